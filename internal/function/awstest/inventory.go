// Package awstest plays AWS and provider-netclaim for tests of adoption that run with no cluster.
package awstest

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// A resource is a managed resource, read whichever way its provider spells the fields.
type resource struct {
	facts.Resource
	kind plan.Kind
	// fields are those of its spec, and the ranges and zones that AWS chose. Their names are in lower case.
	fields object.Object
}

func inLowerCase(o object.Object) object.Object {
	fields := object.Object{}
	for name, value := range o {
		fields[strings.ToLower(name)] = value
	}
	return fields
}

func read(key string, o object.Object) resource {
	r := resource{kind: plan.KindOf(key), fields: object.Object{}}
	if r.kind == plan.KindVPC || r.kind == plan.KindSubnet {
		r.fields = inLowerCase(o.Get("status", "atProvider"))
	}
	maps.Copy(r.fields, inLowerCase(o.Get("spec", "forProvider")))
	r.ID, r.Tags = o.Annotation(managed.AnnotationExternalName), map[string]string{}
	pairs := r.fields.List("tags")
	for _, s := range r.fields.List("tagspecifications") {
		pairs = s.List("tags")
	}
	for _, pair := range pairs {
		r.Tags[pair.Text("key")] = pair.Text("value")
	}
	for name, value := range r.fields.Get("tags") {
		r.Tags[name] = value.GetStringValue()
	}
	return r
}

// text returns the first of some fields that is set.
func (r resource) text(names ...string) string {
	for _, name := range names {
		if text := r.fields.Text(name); text != "" {
			return text
		}
	}
	return ""
}

func (r resource) is(name string) bool { return r.fields.At(name).GetBoolValue() }

func number(o object.Object, names ...string) int32 {
	for _, name := range names {
		if v := o.At(name); v != nil {
			return int32(v.GetNumberValue())
		}
	}
	return -1
}

type resources []resource

func (all resources) of(kinds ...plan.Kind) resources {
	return slices.DeleteFunc(slices.Clone(all), func(r resource) bool { return !slices.Contains(kinds, r.kind) })
}

// linked lists a field of each resource of a kind that names an ID in another field.
func (all resources) linked(kind plan.Kind, from, id, to string) []string {
	var ids []string
	for _, r := range all.of(kind) {
		if r.text(from) == id {
			ids = append(ids, r.text(to))
		}
	}
	return ids
}

func sorted(lists ...[]string) []string { return slices.Sorted(slices.Values(slices.Concat(lists...))) }

// Inventory returns what AWS would hold if it had just what a network's objects ask for.
func Inventory(c *offline.Cluster) *facts.Inventory {
	var all resources
	for _, key := range slices.Sorted(maps.Keys(c.Composed)) {
		if r := read(key, c.Composed[key]); r.ID != "" {
			all = append(all, r)
		}
	}
	slices.SortStableFunc(all, func(a, b resource) int { return cmp.Compare(a.ID, b.ID) })
	vpc := all.of(plan.KindVPC)[0]
	inv := &facts.Inventory{VPC: facts.VPCDetail{
		Resource: vpc.Resource, OwnerID: offline.Account, CIDRBlock: vpc.text("cidrblock"), DNSHostnames: vpc.is("enablednshostnames"),
	}}
	if block := vpc.text("ipv6cidrblock"); block != "" {
		inv.VPC.IPv6CIDRBlocks, inv.VPC.AmazonIPv6 = []string{block}, true
	}
	for _, r := range all {
		all.add(inv, r)
	}
	all.addDefaults(inv, vpc)
	return inv
}

func (all resources) add(inv *facts.Inventory, r resource) {
	switch r.kind {
	case plan.KindRange:
		inv.VPC.SecondaryRanges = append(inv.VPC.SecondaryRanges, facts.SecondaryRange{Resource: r.Resource, CIDRBlock: r.text("cidrblock")})
	case plan.KindSubnet:
		inv.Subnets = append(inv.Subnets, facts.SubnetDetail{
			Resource: r.Resource, Zone: r.text("availabilityzone"), ZoneID: r.text("availabilityzoneid"), CIDRBlock: r.text("cidrblock"),
			IPv6CIDRBlock: r.text("ipv6cidrblock"), PublicIPs: r.is("mappubliciponlaunch"), IPv6Addresses: r.is("assignipv6addressoncreation"),
			DNS64: r.is("enabledns64"), ARecords: r.is("enableresourcenamednsarecordonlaunch"), AAAARecords: r.is("enableresourcenamednsaaaarecordonlaunch"),
		})
	case plan.KindTable:
		inv.RouteTables = append(inv.RouteTables, all.table(r))
	case plan.KindInternetGateway:
		inv.InternetGateways = append(inv.InternetGateways, r.Resource)
	case plan.KindEgressGateway:
		inv.EgressGateways = append(inv.EgressGateways, r.Resource)
	case plan.KindNAT, plan.KindPrivateNAT:
		inv.NATGateways = append(inv.NATGateways, all.nat(r))
	case plan.KindEndpoint:
		inv.Endpoints = append(inv.Endpoints, all.endpoint(r))
	case plan.KindGroup:
		inv.SecurityGroups = append(inv.SecurityGroups, all.group(r))
	case plan.KindACL:
		inv.NetworkACLs = append(inv.NetworkACLs, all.acl(r))
	case plan.KindAttachment:
		inv.Attachments = append(inv.Attachments, all.attachment(r))
	case plan.KindPeering:
		inv.Peerings = append(inv.Peerings, facts.Peering{
			Resource: r.Resource, VPCID: r.text("peervpcid"), OwnerID: cmp.Or(r.text("peerownerid"), offline.Account), Region: r.text("peerregion", "region"),
			RemoteDNS: r.fields.At("requesterpeeringoptions", "allowDNSResolutionFromRemoteVPC").GetBoolValue(),
		})
	case plan.KindVPNGateway:
		asn, _ := strconv.ParseInt(cmp.Or(r.text("amazonsideasn"), "64512"), 10, 64) // The function wrote a number.
		inv.VPNGateways = append(inv.VPNGateways, facts.VPNGateway{Resource: r.Resource, ASN: asn})
	case plan.KindFlowLog:
		files := r.fields.Get("destinationoptions")
		inv.FlowLogs = append(inv.FlowLogs, facts.FlowLog{
			Resource: r.Resource, Destination: r.text("logdestination"), RoleARN: r.text("iamrolearn", "deliverlogspermissionarn"),
			Traffic: r.text("traffictype"), Format: r.text("logformat"), Interval: number(r.fields, "maxaggregationinterval"),
			Parquet: files.Text("fileFormat") == "parquet", Hive: files["hiveCompatiblePartitions"].GetBoolValue(), Hourly: files["perHourPartition"].GetBoolValue(),
		})
	case plan.KindDHCPOptions:
		inv.DHCPOptions = &facts.DHCPOptions{
			Resource: r.Resource, DomainName: r.text("domainname"), NameServers: r.fields.Texts("domainnameservers"), NTPServers: r.fields.Texts("ntpservers"),
		}
	default:
	}
}

func (all resources) table(r resource) facts.RouteTableDetail {
	t := facts.RouteTableDetail{Tags: r.Tags, RouteTable: facts.RouteTable{
		ID: r.ID, PropagatingGatewayIDs: all.linked(plan.KindVPNPropagation, "routetableid", r.ID, "vpngatewayid"),
	}}
	subnets := all.linked(plan.KindAssociation, "routetableid", r.ID, "subnetid")
	for _, a := range r.fields.List("associations") {
		subnets = append(subnets, a.Text("subnetId"))
	}
	for _, id := range sorted(subnets) {
		t.Associations = append(t.Associations, facts.Association{ID: "rtbassoc-" + id, SubnetID: id})
	}
	for _, route := range all.of(plan.KindRoute) {
		if route.text("routetableid") == r.ID {
			t.Routes = append(t.Routes, route.route())
		}
	}
	slices.SortFunc(t.Routes, func(a, b facts.Route) int { return cmp.Compare(a.Destination, b.Destination) })
	return t
}

func (r resource) route() facts.Route {
	route := facts.Route{
		Destination: r.text("destinationcidrblock", "destinationipv6cidrblock", "destinationprefixlistid"), InstanceID: r.text("instanceid"),
		Target: r.text("gatewayid", "egressonlygatewayid", "natgatewayid", "transitgatewayid", "networkinterfaceid", "vpcendpointid", "vpcpeeringconnectionid"),
	}
	// AWS shows a route to an instance as one to its interface.
	route.Target = cmp.Or(route.Target, "eni-of-"+route.InstanceID)
	if instance, ok := strings.CutPrefix(route.Target, "eni-of-"); ok {
		route.InstanceID = instance
	}
	return route
}

func (all resources) nat(r resource) facts.NATDetail {
	nat := facts.NATDetail{Resource: r.Resource, SubnetID: r.text("subnetid"), Private: r.text("connectivitytype") == "private"}
	for _, id := range append([]string{r.text("allocationid")}, sorted(r.fields.Texts("secondaryallocationids"))...) {
		if i := slices.IndexFunc(all, func(a resource) bool { return a.ID == id }); i >= 0 {
			nat.Addresses = append(nat.Addresses, all[i].Resource)
		} else if id != "" {
			nat.Addresses = append(nat.Addresses, facts.Resource{ID: id})
		}
	}
	return nat
}

func (all resources) endpoint(r resource) facts.EndpointDetail {
	links := func(kind plan.Kind, field string) []string {
		return sorted(r.fields.Texts(field+"s"), all.linked(kind, "vpcendpointid", r.ID, field))
	}
	e := facts.EndpointDetail{
		Resource: r.Resource, Service: r.text("servicename"), Gateway: r.text("vpcendpointtype") == "Gateway", PrivateDNS: r.is("privatednsenabled"),
		Policy: r.text("policy", "policydocument"), SubnetIDs: links(plan.KindEndpointSubnet, "subnetid"),
		RouteTableIDs: links(plan.KindEndpointTable, "routetableid"), GroupIDs: links(plan.KindEndpointGroup, "securitygroupid"),
	}
	for _, option := range r.fields.Get("dnsoptions") {
		e.InboundOnly = option.GetBoolValue()
	}
	return e
}

func (all resources) group(r resource) facts.GroupDetail {
	g := facts.GroupDetail{Resource: r.Resource, Name: r.text("name", "groupname"), Description: r.text("description")}
	for _, rule := range all.of(plan.KindIngress, plan.KindEgress) {
		if rule.text("securitygroupid") == r.ID {
			g.Rules = append(g.Rules, facts.RuleDetail{
				Resource: rule.Resource, Egress: rule.kind == plan.KindEgress, Description: rule.text("description"),
				Traffic: facts.Traffic{Protocol: rule.text("protocol", "ipprotocol"), From: number(rule.fields, "fromport"), To: number(rule.fields, "toport")},
				Peer:    rule.text("cidrblock", "cidripv4", "cidripv6", "prefixlistid", "sourcesecuritygroupid", "referencedsecuritygroupid"),
			})
		}
	}
	return g
}

func aclRule(o object.Object, egress bool) facts.ACLRuleDetail {
	r := resource{fields: inLowerCase(o)}
	return facts.ACLRuleDetail{
		Traffic: facts.Traffic{Protocol: r.text("protocol"), From: number(r.fields, "icmptype", "fromport"), To: number(r.fields, "icmpcode", "toport")},
		Number:  number(r.fields, "rulenumber", "ruleno"), Egress: egress || r.is("egress"), Deny: r.text("ruleaction", "action") == "deny",
		CIDRBlock: r.text("cidrblock", "ipv6cidrblock"),
	}
}

func (all resources) acl(r resource) facts.ACLDetail {
	acl := facts.ACLDetail{Resource: r.Resource, SubnetIDs: sorted(r.fields.Texts("subnetids"))}
	for _, rule := range all.of(plan.KindACLRule) {
		if rule.text("networkaclid") == r.ID {
			acl.Rules = append(acl.Rules, aclRule(rule.fields, false))
		}
	}
	slices.SortFunc(acl.Rules, func(a, b facts.ACLRuleDetail) int {
		return cmp.Or(cmp.Compare(a.Number, b.Number), cmp.Compare(strconv.FormatBool(a.Egress), strconv.FormatBool(b.Egress)))
	})
	return acl
}

func (all resources) attachment(r resource) facts.Attachment {
	tables := func(kind plan.Kind) []string {
		return sorted(all.linked(kind, "transitgatewayattachmentid", r.ID, "transitgatewayroutetableid"))
	}
	return facts.Attachment{
		Resource: r.Resource, GatewayID: r.text("transitgatewayid"), SubnetIDs: sorted(r.fields.Texts("subnetids")), IPv6: r.text("ipv6support") == "enable",
		Appliance:          cmp.Or(r.text("appliancemodesupport"), r.fields.Text("options", "applianceModeSupport")) == "enable",
		AssociationTableID: cmp.Or(tables(plan.KindHubAssociation)...), PropagationTableIDs: tables(plan.KindHubPropagation),
	}
}

// addDefaults adds the table, the group and the ACL that AWS makes with a VPC.
func (all resources) addDefaults(inv *facts.Inventory, vpc resource) {
	inv.RouteTables = append(inv.RouteTables, facts.RouteTableDetail{RouteTable: facts.RouteTable{ID: "rtb-main", Main: true}})
	everything := facts.Traffic{Protocol: "-1", From: -1, To: -1}
	group := facts.GroupDetail{Resource: facts.Resource{ID: "sg-default"}, Name: "default"}
	group.Rules = []facts.RuleDetail{{Resource: facts.Resource{ID: "sgr-default"}, Traffic: everything, Egress: true, Peer: "0.0.0.0/0"}}
	for _, r := range all.of(plan.KindDefaultGroup) {
		group.Resource, group.Rules = r.Resource, nil
	}
	acl := facts.ACLDetail{Resource: facts.Resource{ID: cmp.Or(vpc.text("defaultnetworkaclid"), "acl-default")}, Default: true}
	for _, egress := range []bool{false, true} {
		acl.Rules = append(acl.Rules, facts.ACLRuleDetail{Traffic: everything, Number: 100, Egress: egress, CIDRBlock: "0.0.0.0/0"})
	}
	for _, r := range all.of(plan.KindDefaultACL) {
		acl.Resource, acl.Rules = r.Resource, nil
		for _, list := range []string{"ingress", "egress"} {
			for _, rule := range r.fields.List(list) {
				acl.Rules = append(acl.Rules, aclRule(rule, list == "egress"))
			}
		}
	}
	for _, s := range inv.Subnets {
		if !slices.ContainsFunc(inv.NetworkACLs, func(own facts.ACLDetail) bool { return slices.Contains(own.SubnetIDs, s.ID) }) {
			acl.SubnetIDs = append(acl.SubnetIDs, s.ID)
		}
	}
	inv.SecurityGroups, inv.NetworkACLs = append(inv.SecurityGroups, group), append(inv.NetworkACLs, acl)
}
