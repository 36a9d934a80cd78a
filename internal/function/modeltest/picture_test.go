package modeltest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/netclaim/netclaim/internal/object"
)

// A picture describes a network in words that are no provider's, with names in
// place of IDs. The first word of a name is its sort, such as "subnet".
type picture map[string]string

// either parts the descriptions of which any one will do.
const either = " | "

const anywhere = "0.0.0.0/0"

// allows reports whether the picture has this thing, so described.
func (p picture) allows(name, what string) bool {
	want, ok := p[name]
	return ok && (want == what || slices.Contains(strings.Split(want, either), what))
}

func (p picture) has(name string) bool {
	_, ok := p[name]
	return ok
}

// differences lists how another picture falls short of this one, or goes beyond it.
func (p picture) differences(got picture) []string {
	var lines []string
	for name, want := range p {
		if what, ok := got[name]; !ok {
			lines = append(lines, "missing "+name)
		} else if !p.allows(name, what) {
			lines = append(lines, fmt.Sprintf("%s is %q, not %q", name, what, want))
		}
	}
	for name := range got {
		if !p.has(name) {
			lines = append(lines, "left over "+name)
		}
	}
	slices.Sort(lines)
	return lines
}

func words(values ...any) string { return strings.TrimSuffix(fmt.Sprintln(values...), "\n") }

// fields is a copy of spec.forProvider with its names in lower case, which is most of how providers differ.
type fields struct{ object.Object }

func fieldsOf(o object.Object) fields {
	f := fields{object.Object{}}
	for name, value := range o.Get("spec", "forProvider").Clone() {
		f.Object[strings.ToLower(name)] = value
	}
	return f
}

// text is the first of these fields that is set.
func (f fields) text(names ...string) string {
	for _, name := range names {
		if s := f.Text(name); s != "" {
			return s
		}
	}
	return ""
}

func (f fields) on(name string) bool { return f.Object[name].GetBoolValue() }

func (f fields) number(names ...string) int {
	for _, name := range names {
		if v := f.Object[name]; v != nil {
			return int(v.GetNumberValue())
		}
	}
	return -1
}

func (f fields) zone() string { return zoneID(f.text("availabilityzoneid", "availabilityzone")) }

var targetFields = []string{
	"gatewayid", "egressonlygatewayid", "natgatewayid", "transitgatewayid", "networkinterfaceid", "instanceid", "vpcendpointid", "vpcpeeringconnectionid",
}

func (f fields) tags() map[string]string {
	tags, pairs := map[string]string{}, f.List("tags")
	for _, s := range f.List("tagspecifications") {
		pairs = s.List("tags")
	}
	for _, pair := range pairs {
		tags[pair.Text("key")] = pair.Text("value")
	}
	for key, value := range f.Get("tags") {
		tags[key] = value.GetStringValue()
	}
	return tags
}

// modelled picks the tags that the model of edits follows.
func modelled(key string) bool {
	return key == "team" || key == "env" || strings.HasPrefix(key, "kubernetes.io/role/")
}

// formatTags passes over blank tags, which is how provider-aws is told to forget some.
func formatTags(tags map[string]string, keep func(key string) bool) string {
	var pairs []string
	for key, value := range tags {
		if value != "" && keep(key) {
			pairs = append(pairs, key+"="+value)
		}
	}
	slices.Sort(pairs)
	return strings.Join(pairs, " ")
}

// untagged are the sorts whose tags some provider cannot set, or cannot change.
var untagged = []string{"ingress", "egress", "endpoint", "attachment", "peering", "db-subnet-group", "cache-subnet-group"}

// describe names what an object's fields ask for, and draws it. The key tells only what AWS has no field for.
func (a *account) describe(kind, key string, f fields) (string, picture) {
	name, what := a.identify(kind, key, f)
	p := picture{name: what}
	if sort, _, _ := strings.Cut(name, " "); f.Object["tags"] != nil && !slices.Contains(untagged, sort) {
		p["tags of "+name] = formatTags(f.tags(), modelled)
	}
	for _, id := range slices.Concat(f.Texts("subnetids"), f.Texts("routetableids"), f.Texts("securitygroupids"), f.Texts("secondaryallocationids")) {
		p[name+" with "+a.nameOf(id)] = ""
	}
	for _, association := range f.List("associations") {
		p["association "+a.nameOf(association.Text("subnetId"))] = name
	}
	if kind == "Subnet" && f.Text("ipv6cidrblock") != "" && f.on("assignipv6addressoncreation") {
		p["ipv6 of "+name] = ""
	}
	if f.on("enabledns64") {
		p["dns64 of "+name] = ""
	}
	return name, p
}

func (a *account) identify(kind, key string, f fields) (name, what string) {
	ref := func(names ...string) string { return a.nameOf(f.text(names...)) }
	sort, suffix, _ := strings.Cut(toZoneIDs.Replace(key), "/")
	switch kind {
	case "VPC":
		return "vpc", fmt.Sprint("v6=", f.on("assigngeneratedipv6cidrblock"))
	case "VPCCIDRBlock", "VPCIPv4CidrBlockAssociation":
		return "range " + f.Text("cidrblock"), ""
	case kindLease:
		return "lease " + leased(f), ""
	case "Subnet":
		return "subnet " + suffix, fmt.Sprint(f.zone(), " public=", f.on("mappubliciponlaunch"))
	case "RouteTableAssociation":
		return "association " + ref("subnetid"), ref("routetableid")
	case "Route":
		destination := f.text("destinationcidrblock", "destinationipv6cidrblock", "destinationprefixlistid")
		return words("route", ref("routetableid"), cmp.Or(a.places[destination], destination)), ref(targetFields...)
	case "NATGateway":
		if f.Text("connectivitytype") == "private" {
			return "private-nat" + strings.TrimPrefix(ref("subnetid"), "subnet"), ""
		}
		if f.Text("availabilitymode") == "regional" {
			return "nat regional", ""
		}
		return words("nat", a.byID[f.Text("subnetid")].zone(), ref("allocationid")), ""
	case "SecurityGroupRule", "SecurityGroupIngressRule", "SecurityGroupEgressRule":
		direction := cmp.Or(f.Text("type"), strings.ToLower(strings.TrimSuffix(strings.TrimPrefix(kind, "SecurityGroup"), "Rule")))
		return words(direction, ref("securitygroupid"), f.text("protocol", "ipprotocol"), f.number("fromport"), f.number("toport"),
			ref("cidrblock", "cidripv4", "cidripv6", "prefixlistid", "sourcesecuritygroupid", "referencedsecuritygroupid")), f.Text("description")
	case "VPCEndpoint":
		return words("endpoint", f.Text("servicename"), f.Text("vpcendpointtype")), words(f.on("privatednsenabled"), strings.Contains(f.text("policy", "policydocument"), `"Deny"`))
	case "VPCEndpointRouteTableAssociation", "VPCEndpointSubnetAssociation", "VPCEndpointSecurityGroupAssociation":
		return ref("vpcendpointid") + " with " + ref("routetableid", "subnetid", "securitygroupid"), ""
	case "TransitGatewayVPCAttachment":
		return "attachment " + f.Text("transitgatewayid"), words(cmp.Or(f.Text("appliancemodesupport"), f.Text("options", "applianceModeSupport")) == "enable")
	case "TransitGatewayRouteTableAssociation":
		return "hub-association " + ref("transitgatewayattachmentid"), f.Text("transitgatewayroutetableid")
	case "TransitGatewayRouteTablePropagation":
		return words("hub-propagation", ref("transitgatewayattachmentid"), f.Text("transitgatewayroutetableid")), ""
	case "VPNGatewayRoutePropagation":
		return "vpn-propagation " + ref("routetableid"), ""
	case "DefaultNetworkACL":
		return "default-acl", words(len(f.List("ingress")), len(f.List("egress")))
	case "LogGroup", "Group":
		return "log-group", words(max(f.number("retentionindays"), 0))
	case "RolePolicy":
		return "log-policy", ref("role", "rolename")
	case "VPCPeeringConnection":
		return "peering " + f.Text("peervpcid"), words(f.Text("peerownerid"), f.text("peerregion", "region"), f.on("acceptrequest") || f.on("autoaccept"))
	case "FlowLog":
		format, _, _ := strings.Cut(f.Text("logformat"), " ")
		return "flow-log", words(a.nameInARN(f.Text("logdestination")), a.nameInARN(f.text("iamrolearn", "deliverlogspermissionarn")),
			f.Text("traffictype"), f.number("maxaggregationinterval"), format, f.Text("destinationoptions", "fileFormat") == "parquet")
	case "NetworkACLRule":
		return words("acl-rule", ref("networkaclid"), f.on("egress"), f.number("rulenumber")),
			words(f.Text("ruleaction"), f.Text("protocol"), f.number("fromport", "icmptype"), f.number("toport", "icmpcode"), f.text("cidrblock", "ipv6cidrblock"))
	case "VPCDHCPOptions":
		return words("dhcp-options", f.Text("domainname"), strings.Join(f.Texts("domainnameservers"), ","), strings.Join(f.Texts("ntpservers"), ",")), ""
	case "VPCDHCPOptionsAssociation":
		return "dhcp-association", ref("dhcpoptionsid")
	}
	return strings.TrimSpace(sort + " " + suffix), ""
}

// picture draws all that the account holds.
func (a *account) picture() picture {
	whole := picture{}
	for _, res := range a.live {
		name, p := a.describe(res.kind, res.key, res.fields)
		// A set with the region's defaults is the same as the one that AWS gives a new VPC.
		if strings.HasSuffix(strings.TrimSpace(cmp.Or(p["dhcp-association"], name)), ".compute.internal AmazonProvidedDNS") {
			continue
		}
		if whole.has(name) {
			whole["a second "+name] = ""
		}
		maps.Copy(whole, p)
	}
	return whole
}
