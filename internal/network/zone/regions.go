package zone

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A region's zones are listed by ID: letters differ between accounts and have gaps.
type region struct {
	prefix  string // Empty where the IDs are not known.
	numbers []int  // In the order of choice. The default is 1, 2, 3.
}

var regions = map[string]region{
	"af-south-1":     {prefix: "afs1"},
	"ap-east-1":      {prefix: "ape1"},
	"ap-east-2":      {prefix: "ape2"},
	"ap-northeast-1": {"apne1", []int{1, 2, 4}},
	"ap-northeast-2": {"apne2", []int{1, 2, 3, 4}},
	"ap-northeast-3": {prefix: "apne3"},
	"ap-south-1":     {prefix: "aps1"},
	"ap-south-2":     {prefix: "aps2"},
	"ap-southeast-1": {prefix: "apse1"},
	"ap-southeast-2": {prefix: "apse2"},
	"ap-southeast-3": {prefix: "apse3"},
	"ap-southeast-4": {prefix: "apse4"},
	"ap-southeast-5": {prefix: "apse5"},
	"ap-southeast-6": {prefix: "apse6"},
	"ap-southeast-7": {prefix: "apse7"},
	"ca-central-1":   {"cac1", []int{1, 2, 4}},
	"ca-west-1":      {prefix: "caw1"},
	"eu-central-1":   {prefix: "euc1"},
	"eu-central-2":   {prefix: "euc2"},
	"eu-north-1":     {prefix: "eun1"},
	"eu-south-1":     {prefix: "eus1"},
	"eu-south-2":     {prefix: "eus2"},
	"eu-west-1":      {prefix: "euw1"},
	"eu-west-2":      {"euw2", []int{1, 2, 3, 4}},
	"eu-west-3":      {prefix: "euw3"},
	"il-central-1":   {prefix: "ilc1"},
	"me-central-1":   {prefix: "mec1"},
	"me-south-1":     {prefix: "mes1"},
	"mx-central-1":   {prefix: "mxc1"},
	"sa-east-1":      {prefix: "sae1"},
	"us-east-1":      {"use1", []int{1, 2, 4, 5, 6, 3}},
	"us-east-2":      {prefix: "use2"},
	"us-west-1":      {"usw1", []int{1, 3}},
	"us-west-2":      {"usw2", []int{1, 2, 3, 4}},

	"cn-north-1":     {numbers: []int{1, 2}},
	"cn-northwest-1": {},
	"eusc-de-east-1": {numbers: []int{1, 2}},
	"us-gov-east-1":  {},
	"us-gov-west-1":  {},
	"us-iso-east-1":  {},
	"us-isob-east-1": {},
}

var regionShape = regexp.MustCompile(`^[a-z]{2,4}(-[a-z]+)+-[0-9]+$`)

// IsRegion reports whether s is spelt like a region. It may be one that is newer than the table.
func IsRegion(s string) bool {
	return regionShape.MatchString(s)
}

// Regions lists the regions in the built-in table.
func Regions() []string {
	return slices.Sorted(maps.Keys(regions))
}

// RefusedByEKS reports whether EKS cannot put a control plane in the zone with this ID.
func RefusedByEKS(id string) bool {
	return id == "use1-az3" || id == "usw1-az2" || id == "cac1-az3"
}

func knownPrefix(prefix string) bool {
	for _, r := range regions {
		if r.prefix == prefix {
			return true
		}
	}
	return false
}

// builtIn lists a region's zones in the order of choice. With byName it guesses
// their letters, where the region has no gaps that make a guess unsafe.
func builtIn(name string, byName bool) []Zone {
	r, ok := regions[name]
	if !ok {
		return nil
	}
	if r.numbers == nil {
		r.numbers = []int{1, 2, 3}
	}
	var zones []Zone
	for i, n := range r.numbers {
		switch {
		case r.prefix != "" && !byName:
			zones = append(zones, Spelt(ID(name, n)))
		case n != i+1:
			return nil
		default:
			zones = append(zones, Spelt(name+"abcdef"[i:i+1]))
		}
	}
	return zones
}

// ID spells a zone's ID. For a region whose prefix is not known it makes one up.
func ID(region string, number int) string {
	return cmp.Or(regions[region].prefix, "zone1") + "-az" + strconv.Itoa(number)
}

// partitions maps the start of a region's name to its partition. Any other region is in aws.
var partitions = map[string]string{
	"cn-": "aws-cn", "us-gov-": "aws-us-gov", "eusc-": "aws-eusc",
	"us-iso-": "aws-iso", "us-isob-": "aws-iso-b", "eu-isoe-": "aws-iso-e", "us-isof-": "aws-iso-f",
}

// Partition returns the partition of a region, as ARNs spell it.
func Partition(region string) string {
	for start, partition := range partitions {
		if strings.HasPrefix(region, start) {
			return partition
		}
	}
	return "aws"
}
