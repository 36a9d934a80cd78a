package managed

import (
	"slices"

	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
	"github.com/netclaim/netclaim/internal/object"
)

var upjetLacks = spec.Lacks{
	spec.InstanceRoutes: "the upjet providers cannot route to an instance, as provider-aws can; name its network interface in networkInterfaceId",
	spec.RemoteDNS:      "netclaim sets this only through provider-aws; remove it, and set the option in AWS, where the upjet providers leave it alone",
}

// The two scopes of crossplane-contrib/provider-upjet-aws. At these versions their fields are the same.
var (
	upjet = Provider{
		Name: "upjet", Group: "ec2.aws.upbound.io", Lacks: upjetLacks, createsInBackground: true,
		policies: func(s object.Object, a access, orphan bool) {
			setDeletionPolicy(s, orphan)
			managementPolicies(s, a, orphan)
		},
	}.with(upjetKinds("v1beta2"), upjetRareKinds("v1beta2"))

	upjetNamespaced = Provider{
		Name: "upjet-namespaced", Group: "ec2.aws.m.upbound.io", Namespaced: true, Lacks: upjetLacks, createsInBackground: true,
		policies: managementPolicies,
	}.with(upjetKinds("v1beta1"), upjetRareKinds("v1beta1"))
)

// upjetCopies is the column copies of the table below.
var upjetCopies = map[plan.Kind][]string{
	plan.KindVPC:          {"enableNetworkAddressUsageMetrics", "ipv6CidrBlockNetworkBorderGroup"},
	plan.KindSubnet:       {"availabilityZone", "ipv6CidrBlock", "privateDnsHostnameTypeOnLaunch"},
	plan.KindAddress:      {"instance", "ipamPoolId", "networkBorderGroup", "networkInterface", "publicIpv4Pool"},
	plan.KindNAT:          {"availabilityMode", "privateIp", "secondaryPrivateIpAddressCount", "vpcId"},
	plan.KindPrivateNAT:   {"availabilityMode", "privateIp", "secondaryPrivateIpAddressCount", "vpcId"},
	plan.KindDefaultGroup: {"egress", "ingress"},
	plan.KindEndpoint:     {"dnsOptions", "ipAddressType", "policy", "serviceRegion"},
	plan.KindPeering:      {"peerOwnerId", "peerRegion"},
	plan.KindAttachment: {
		"securityGroupReferencingSupport", "transitGatewayDefaultRouteTableAssociation", "transitGatewayDefaultRouteTablePropagation",
	},
}

// upjetKinds takes the version of the kinds that have had a second one.
// Booleans are written even when false, since leaving a field out does not reset it.
func upjetKinds(revised string) map[plan.Kind]*kind {
	const first = "v1beta1"
	link := func(name, from, to string, fixed ...string) *kind {
		return &kind{version: first, name: name, fixed: fixed, fields: as(func(f form, l plan.Link) { f.id(from, l.From).id(to, l.To) })}
	}
	endpointLink := func(name, to string) *kind {
		k := link(name, "vpcEndpointId", to, "vpcEndpointId", to)
		k.lateInit = never // With it they flap.
		return k
	}
	groupLink := link("VPCEndpointSecurityGroupAssociation", "vpcEndpointId", "securityGroupId", "vpcEndpointId", "securityGroupId")
	// Only one link can take the place of the VPC's default group.
	groupLink.fields = as(func(f form, l plan.Link) {
		f.id("vpcEndpointId", l.From).id("securityGroupId", l.To).SetBool("replaceDefaultAssociation", l.To == plan.BuiltInGroupKey)
	})
	association := link("RouteTableAssociation", "subnetId", "routeTableId", "subnetId")
	association.read = func(o observedObject, e *plan.ObservedResource) {
		// Updates are asynchronous, and Synced comes first.
		shown := o.atProvider().Text("routeTableId")
		e.Current = e.Current && (shown == "" || shown == o.forProvider().Text("routeTableId"))
	}
	rule := func(name string) *kind {
		return &kind{version: first, name: name, tags: tagMap, fixed: []string{"securityGroupId"}, fields: as(upjetRule)}
	}

	kinds := map[plan.Kind]*kind{
		plan.KindVPC:             {version: first, name: "VPC", tags: tagMap, read: readVPC, fields: as(upjetVPC)},
		plan.KindRange:           {version: first, name: "VPCIPv4CidrBlockAssociation", read: readRanges, fields: as(secondaryRange)},
		plan.KindInternetGateway: {version: first, name: "InternetGateway", tags: tagMap, fields: inVPC},
		plan.KindEgressGateway:   {version: first, name: "EgressOnlyInternetGateway", tags: tagMap, fields: inVPC},
		plan.KindSubnet:          {version: first, name: "Subnet", tags: tagMap, read: readSubnet, fields: as(upjetSubnet)},
		plan.KindTable:           {version: first, name: "RouteTable", tags: tagMap, fields: inVPC},
		plan.KindAssociation:     association,
		// With late initialisation an old target would stay in the spec beside the new.
		plan.KindRoute:   {version: revised, name: "Route", lateInit: never, fixed: []string{"routeTableId"}, fields: as(upjetRoute), read: readUpjetRoute},
		plan.KindAddress: {version: first, name: "EIP", tags: tagMap, fields: address, read: readAddress},
		plan.KindNAT: {
			version: first, name: "NATGateway", tags: tagMap, fields: as(upjetNAT), read: readUpjetNAT,
			stuckCopies: []string{"secondaryAllocationIds", "secondaryPrivateIpAddresses"},
		},
		plan.KindPrivateNAT: {
			version: first, name: "NATGateway", tags: tagMap, fields: as(privateNAT), stuckCopies: []string{"secondaryPrivateIpAddresses"},
		},
		plan.KindGroup: {version: first, name: "SecurityGroup", tags: tagMap,
			fields: as(func(f form, g plan.Group) { f.inVPC().Set("name", g.Name).Set("description", g.Description) }),
			read: func(o observedObject, e *plan.ObservedResource) {
				e.Name, e.Description = o.forProvider().Text("name"), o.forProvider().Text("description")
			}},
		plan.KindIngress: rule("SecurityGroupIngressRule"),
		plan.KindEgress:  rule("SecurityGroupEgressRule"),
		// Adopting the group revokes its rules. An empty list would be dropped by the provider and applied again for ever.
		plan.KindDefaultGroup: {version: first, name: "DefaultSecurityGroup", tags: tagMap, fields: inVPC},
		plan.KindEndpoint: {version: revised, name: "VPCEndpoint", tags: tagMap, read: readEndpoint, fixed: []string{"privateDnsEnabled"},
			fields: as(func(f form, e plan.Endpoint) {
				endpoint(inboundOnly(f, e, upjetInboundOnly), e, "policy").SetBool("privateDnsEnabled", e.PrivateDNS)
			})},
		plan.KindEndpointTable:  endpointLink("VPCEndpointRouteTableAssociation", "routeTableId"),
		plan.KindEndpointSubnet: endpointLink("VPCEndpointSubnetAssociation", "subnetId"),
		plan.KindEndpointGroup:  groupLink,
		plan.KindAttachment: {version: first, name: "TransitGatewayVPCAttachment", tags: tagMap, fields: as(func(f form, a plan.Attachment) {
			f.inVPC().ids("subnetIds", a.Subnets).Set("transitGatewayId", a.Gateway).Set("ipv6Support", pick(a.IPv6, "enable", "disable"))
			if a.Appliance || f.was.forProvider().Text("applianceModeSupport") != "" {
				f.Set("applianceModeSupport", pick(a.Appliance, "enable", "disable"))
			}
		})},
		plan.KindPeering: {
			version: revised, name: "VPCPeeringConnection", tags: tagMap, lags: true, pollsRarely: true,
			fields: as(upjetPeering), read: readUpjetPeering,
		},
		plan.KindFlowLog: {version: revised, name: "FlowLog", tags: tagMap, read: readFlowLog, fixed: append(flowLogFields, "iamRoleArn"),
			fields: as(func(f form, l plan.FlowLog) { flowLog(f, l).Set("iamRoleArn", l.Role) })},
		plan.KindACL: {version: first, name: "NetworkACL", tags: tagMap, fields: as(func(f form, a plan.ACL) {
			f.inVPC().ids("subnetIds", a.Subnets)
		}), read: readACL},
		plan.KindACLRule: {version: first, name: "NetworkACLRule", fields: as(upjetACLRule),
			fixed: []string{"networkAclId", "protocol", "ruleAction", "cidrBlock", "ipv6CidrBlock", "fromPort", "toPort", "icmpType", "icmpCode"},
			read:  readACLRule},
		plan.KindDHCPOptions: {version: first, name: "VPCDHCPOptions", tags: tagMap, fields: as(func(f form, o plan.DHCPOptions) {
			f.Set("domainName", o.DomainName).SetTexts("domainNameServers", o.DomainNameServers).SetTexts("ntpServers", o.NTPServers)
		})},
		plan.KindDHCPAssociation: link("VPCDHCPOptionsAssociation", "vpcId", "dhcpOptionsId"),
	}
	for kind, copies := range upjetCopies {
		kinds[kind].copies, kinds[kind].read = copies, sheddingCopies(kinds[kind].read)
	}
	return kinds
}

func pick(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

func tagMap(f form, tags []plan.Tag) {
	values := make(object.Object, len(tags))
	for _, t := range tags {
		values.SetExactly(t.Key, t.Value)
	}
	f.SetObject("tags", values)
}

func upjetVPC(f form, v plan.VPC) {
	f.SetBool("enableDnsSupport", true).SetBool("enableDnsHostnames", !v.NoHostnames).SetBool("assignGeneratedIpv6CidrBlock", v.IPv6)
	if v.IPAM != nil {
		f.Set("ipv4IpamPoolId", v.IPAM.ID).SetInt("ipv4NetmaskLength", v.IPAM.PrefixLength)
		return
	}
	f.SetRange("cidrBlock", v.Range)
}

func upjetSubnet(f form, s plan.Subnet) {
	subnet(f, s).SetBool("mapPublicIpOnLaunch", s.PublicIPs).SetRange("ipv6CidrBlock", s.RangeV6).
		SetBool("assignIpv6AddressOnCreation", s.RangeV6.IsValid() && !s.Adopted.NoIPv6Addresses).SetBool("enableDns64", s.DNS64)
	// Terraform turns these off unless it is told of them.
	if s.Adopted.ARecords {
		f.SetBool("enableResourceNameDnsARecordOnLaunch", true)
	}
	if s.Adopted.AAAARecords {
		f.SetBool("enableResourceNameDnsAaaaRecordOnLaunch", true)
	}
}

var upjetTargets = [...]string{
	spec.ToGateway: "gatewayId", spec.ToEgressOnlyGateway: "egressOnlyGatewayId", spec.ToNATGateway: "natGatewayId",
	spec.ToTransitGateway: "transitGatewayId", spec.ToInterface: "networkInterfaceId",
	spec.ToEndpoint: "vpcEndpointId", spec.ToPeering: "vpcPeeringConnectionId",
}

func upjetRoute(f form, r plan.Route) {
	to := r.Destination
	f.id("routeTableId", r.Table).ref(upjetTargets[r.Via], r.Target).Set("destinationPrefixListId", to.PrefixList).
		SetRange(pick(to.Range.Addr().Is6(), "destinationIpv6CidrBlock", "destinationCidrBlock"), to.Range)
}

// readUpjetRoute waits for AWS to show the target: updates are asynchronous, and Synced comes first.
func readUpjetRoute(o observedObject, e *plan.ObservedResource) {
	forProvider, atProvider := o.forProvider(), o.atProvider()
	shown := func(name string) bool { return atProvider.Text(name) != "" }
	stale := func(name string) bool {
		return forProvider.Text(name) != "" && forProvider.Text(name) != atProvider.Text(name)
	}
	if slices.ContainsFunc(upjetTargets[:], shown) && slices.ContainsFunc(upjetTargets[:], stale) {
		e.Current = false
	}
	if id := forProvider.Text(upjetTargets[spec.ToPeering]); id != "" {
		e.Via, e.Target = spec.ToPeering, id
	}
}

func upjetNAT(f form, n plan.NAT) {
	if n.Subnet == "" {
		f.inVPC().Set("availabilityMode", "regional")
	}
	natGateway(f.ids("secondaryAllocationIds", n.More), n)
}

func readUpjetNAT(o observedObject, e *plan.ObservedResource) {
	for _, a := range append(o.atProvider().List("regionalNatGatewayAddress"), o.atProvider()) {
		if ip := a.Text("publicIp"); ip != "" && !slices.Contains(e.PublicIPs, ip) {
			e.PublicIPs = append(e.PublicIPs, ip)
		}
	}
}

func upjetRule(f form, r plan.Rule) {
	f.id("securityGroupId", r.Group).ref("referencedSecurityGroupId", plan.Ref{Key: r.PeerGroup, ID: r.Peer.GroupID}).
		Set("ipProtocol", r.Protocol).Set("prefixListId", r.Peer.PrefixList).Set("description", r.Description).
		SetRange(pick(r.Peer.Range.Addr().Is6(), "cidrIpv6", "cidrIpv4"), r.Peer.Range)
	if r.Traffic != spec.Everything {
		f.SetInt("fromPort", r.From).SetInt("toPort", r.To)
	}
}
