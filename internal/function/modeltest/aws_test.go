package modeltest

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/netclaim/netclaim/apis/provider/facts"
)

const (
	region    = "eu-west-1"
	kindLease = facts.KindLease
)

// As in most accounts, the letters are not in the order of the IDs.
var (
	allZones  = []string{"euw1-az1", "euw1-az2", "euw1-az3"}
	zoneNames = map[string]string{"euw1-az1": "eu-west-1c", "euw1-az2": "eu-west-1a", "euw1-az3": "eu-west-1b"}
	toZoneIDs = strings.NewReplacer("eu-west-1c", "euw1-az1", "eu-west-1a", "euw1-az2", "eu-west-1b", "euw1-az3")
)

func zoneID(spelling string) string { return toZoneIDs.Replace(spelling) }

// A resource is something that AWS holds, or once held.
type resource struct {
	id, kind, key, name string
	// fields are what it was created with, and such changes as AWS can make.
	fields
	block netip.Prefix
	// subnetType and config are what a subnet was built as, and which provider config built it.
	subnetType, config string
	publicIP           string
	// available says that AWS has finished making it, doomed that its object has been deleted, and gone that it has.
	available, doomed, gone bool
	// occupied subnets hold someone else's network interface.
	occupied bool
	// hosted subnets have held an endpoint, an attachment or a private NAT gateway.
	hosted bool
	// changed tables have gained or lost a route since they were last read.
	changed bool
}

func (res *resource) is(sort string) bool {
	return res != nil && (res.name == sort || strings.HasPrefix(res.name, sort+" "))
}

func (res *resource) holdsWorkloads() bool {
	return res.is("subnet") && !isLink(strings.TrimPrefix(res.name, "subnet "))
}

// An account is the model's own idea of AWS.
type account struct {
	live []*resource // The oldest first.
	byID map[string]*resource
	// places maps the range of each subnet that there has been to its place.
	places map[string]string
	// writes counts what has been created, changed and deleted.
	writes int
}

// nameOf turns the ID of one of the network's resources into its name, and leaves other words alone.
func (a *account) nameOf(id string) string {
	res := a.byID[id]
	switch {
	case res == nil:
		return id
	case res.gone:
		return res.name + " (gone)"
	}
	return res.name
}

// nameInARN is nameOf for the ARN of the network's log group or role.
func (a *account) nameInARN(arn string) string {
	for id, res := range a.byID {
		if (res.is("log-group") || res.is("log-role")) && strings.HasSuffix(arn, id) {
			return res.name
		}
	}
	return arn
}

// named finds a resource that is not on its way out.
func (a *account) named(name string) *resource {
	if i := slices.IndexFunc(a.live, func(res *resource) bool { return res.name == name && !res.doomed }); i >= 0 {
		return a.live[i]
	}
	return nil
}

// uses lists the network's resources whose IDs are in some fields.
func (a *account) uses(f fields) []*resource {
	var used []*resource
	for name, value := range f.Object {
		ids := []string{value.GetStringValue()}
		for _, item := range value.GetListValue().GetValues() {
			if name == "associations" {
				item = item.GetStructValue().GetFields()["subnetId"]
			}
			ids = append(ids, item.GetStringValue())
		}
		for _, id := range ids {
			// A log group's spec holds its own name.
			if res := a.byID[id]; res != nil && name != "loggroupname" {
				used = append(used, res)
			}
		}
	}
	return used
}

func (a *account) users(res *resource) []*resource {
	return without(slices.Clone(a.live), func(other *resource) bool { return !slices.Contains(a.uses(other.fields), res) })
}

// obstacle names what makes AWS answer a deletion with DependencyViolation.
func (a *account) obstacle(res *resource) string {
	if res.occupied {
		return "a network interface"
	}
	for _, other := range a.live {
		var blocks bool
		switch {
		case other == res:
		case res.is("range"):
			blocks = other.is("subnet") && res.block.Overlaps(other.block)
		case res.is("internet-gateway"):
			blocks = other.is("nat")
		case res.is("vpc"), res.is("address"), res.is("log-role"), res.is("group") && other.Text("securitygroupid") != res.id,
			res.is("subnet") && (other.is("nat") || other.is("private-nat") || other.is("endpoint") || other.is("attachment")):
			blocks = slices.Contains(a.uses(other.fields), res)
		}
		if blocks {
			return other.name
		}
	}
	return ""
}

func (a *account) write(res *resource) {
	a.writes++
	if table := a.byID[res.Text("routetableid")]; table != nil {
		table.changed = true
	}
}

func (a *account) add(res *resource) {
	a.write(res)
	a.live, a.byID[res.id] = append(a.live, res), res
	if res.is("subnet") {
		a.places[res.block.String()] = strings.TrimPrefix(res.name, "subnet ")
	}
}

func (a *account) remove(res *resource) {
	a.write(res)
	res.gone, a.live = true, without(a.live, func(other *resource) bool { return other == res })
}

// leased is the range that a pool gives, which holds no other network.
func leased(f fields) string {
	bits := f.number("prefixlength", "ipv4netmasklength")
	if bits < 0 {
		bits = 20
	}
	return cmp.Or(f.Text("cidrblock"), fmt.Sprint("10.0.0.0/", bits))
}

// changeable lists the fields that a provider can change in place, beside tags. All others are fixed at creation.
var changeable = map[string][]string{
	"VPC":                       {"assigngeneratedipv6cidrblock"},
	"Subnet":                    {"ipv6cidrblock", "assignipv6addressoncreation", "enabledns64", "availabilityzone", "availabilityzoneid", "mappubliciponlaunch"},
	"RouteTable":                {"associations"},
	"RouteTableAssociation":     {"routetableid"},
	"SecurityGroup":             {"ignoreegress"},
	"SecurityGroupRule":         {"description"},
	"SecurityGroupIngressRule":  {"description"},
	"SecurityGroupEgressRule":   {"description"},
	"VPCEndpoint":               {"routetableids", "subnetids", "securitygroupids", "policy", "policydocument"},
	"VPCPeeringConnection":      {"acceptrequest", "autoaccept"},
	"NetworkACL":                {"subnetids"},
	"VPCDHCPOptionsAssociation": {"dhcpoptionsid"},
	"DefaultNetworkACL":         {"subnetids", "ingress", "egress"},
	"SubnetGroup":               {"subnetids"},
	"DBSubnetGroup":             {"subnetids"},
	"CacheSubnetGroup":          {"subnetids"},
	"LogGroup":                  {"retentionindays"},
	"Group":                     {"retentionindays"},
	"VPNGateway":                {"amazonsideasn"},
	kindLease:                   {"cidrblock", "prefixlength", "avoid", "inuse"},
}

var changeableOnUpjet = map[string][]string{
	"Route":                       targetFields,
	"TransitGatewayVPCAttachment": {"subnetids", "ipv6support", "appliancemodesupport"},
	"NATGateway":                  {"secondaryallocationids"},
}

func canChange(kind, field string, upjet bool) bool {
	return field == "tags" || slices.Contains(changeable[kind], field) || upjet && slices.Contains(changeableOnUpjet[kind], field)
}
