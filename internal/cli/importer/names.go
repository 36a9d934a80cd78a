package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/adopt"
)

var (
	// camelCase finds where a word begins in a name such as PublicSubnet1.
	camelCase  = regexp.MustCompile(`([a-z])([A-Z0-9])`)
	separators = regexp.MustCompile(`[^a-z0-9]+`)
	// filler matches the words that say that it is a subnet, or tell one zone from another.
	filler = regexp.MustCompile(`^(subnets?|sn|vpc|az|zone|one|two|three|[a-f]|(az)?[0-9]+[a-f]?)$`)
	number = regexp.MustCompile(`^[0-9]+$`)
)

func words(name string) []string {
	text := strings.ToLower(camelCase.ReplaceAllString(name, "$1 $2"))
	return strings.Fields(separators.ReplaceAllString(text, " "))
}

// tierNames names each subnet's tier, by the subnet's ID. A number in a name is kept where it tells tiers apart, and not zones.
func tierNames(subnets []facts.SubnetDetail, vpcName string) map[string]string {
	names, numbered, inZone, zones := map[string]string{}, map[string]string{}, map[[2]string]int{}, map[string]map[string]bool{}
	for _, s := range subnets {
		short, long := tierName(s, vpcName, false), tierName(s, vpcName, true)
		if names[s.ID], numbered[s.ID] = short, long; zones[long] == nil {
			zones[long] = map[string]bool{}
		}
		inZone[[2]string{short, s.Zone}]++
		zones[long][s.Zone] = true
	}
	for _, s := range subnets {
		if inZone[[2]string{names[s.ID], s.Zone}] > 1 && len(zones[numbered[s.ID]]) > 1 {
			names[s.ID] = numbered[s.ID]
		}
	}
	return names
}

// tierName finds the tier in a subnet's name: what is left of it without the VPC's name and the zone. It may be empty.
func tierName(s facts.SubnetDetail, vpcName string, keepNumbers bool) string {
	if name := cmp.Or(adopt.TierOf(s), s.Tags["aws-cdk:subnet-name"]); name != "" {
		return api.NameFrom(name)
	}
	name := s.Tags[api.TagName]
	for _, spelling := range []string{s.Zone, s.ZoneID} {
		if spelling != "" {
			name = regexp.MustCompile("(?i)"+strings.ReplaceAll(regexp.QuoteMeta(spelling), "-", "[-_]?")).ReplaceAllString(name, " ")
		}
	}
	own := words(name)
	for _, word := range words(vpcName) {
		if len(own) > 1 && own[0] == word {
			own = own[1:]
		}
	}
	own = slices.DeleteFunc(own, func(word string) bool { return filler.MatchString(word) && (!keepNumbers || !number.MatchString(word)) })
	return api.NameFrom(strings.Join(own, "-"))
}

// NetworkName is the name to give a VPC's network unless the user has one.
func NetworkName(vpc facts.VPCDetail) string {
	_, built := api.SplitName(vpc.Tags[api.TagNetwork])
	return cmp.Or(api.NameFrom(built), api.NameFrom(vpc.Tags[api.TagName]), vpc.ID)
}
