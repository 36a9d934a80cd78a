package fn_test

import (
	"slices"
	"testing"

	"github.com/netclaim/netclaim/apis/provider/facts"
)

func (n *network) firewallOf(route string) string {
	return n.field(route, "vpcEndpointId") + n.field(route, "vpcEndpointID")
}

const firewalled = twoZones + `tiers: [{name: public, type: Public}, {name: firewall, prefixLength: 28},
	{name: private, role: Primary, cidrBlocks: {euw1-az1: 10.0.16.0/20, euw1-az2: 10.0.32.0/20}}], `

func throughFirewall(zone, endpoint string) string {
	both := ", availabilityZones: [euw1-" + zone + "], vpcEndpointId: " + endpoint + "}, "
	return "{name: out-" + zone + ", tiers: [private], destinationCidrBlock: 0.0.0.0/0" + both + "{name: back-" + zone + ", tiers: [public], destinationTier: private" + both
}

func TestTrafficGoesThroughAFirewallThereAndBack(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, firewalled, open)
		n.edit(firewalled + "routes: [" + throughFirewall("az1", "vpce-1") + throughFirewall("az2", "vpce-2") + "]")
		for route, want := range map[string]string{
			"private/euw1-az1/0.0.0.0/0": "vpce-1", "public/euw1-az1/10.0.16.0/20": "vpce-1",
			"private/euw1-az2/0.0.0.0/0": "vpce-2", "public/euw1-az2/10.0.32.0/20": "vpce-2",
		} {
			equal(t, route, n.firewallOf("route/"+route), want)
		}
		equal(t, "the firewall's way out", n.field("route/firewall/euw1-az1/0.0.0.0/0", "natGatewayId"), n.id("nat/euw1-az1"))
		equal(t, "the public routes", len(n.keys("route/public/")), 4)

		n.edit(firewalled + "routes: [" + throughFirewall("az1", "vpce-1") + "]")
		equal(t, "with its own route gone", n.field("route/private/euw1-az2/0.0.0.0/0", "natGatewayId"), n.id("nat/euw1-az2"))
		n.want("Valid=True/AcceptedWithWarnings: spec.routes: private has a default route of its own in other zones")
	})
}

func TestOnProviderAWSTheWayBackCannotMove(t *testing.T) {
	t.Parallel()
	wantRefusedEdits(t, claim, []refusedEdit{{
		firewalled + "routes: [" + throughFirewall("az1", "vpce-1") + "]", firewalled + "routes: [" + throughFirewall("az1", "vpce-2") + "]",
		"spec.routes[1].destinationTier: …does not route half of a subnet",
	}})
}

const podsBehindNAT = twoZones + `secondaryCidrBlocks: [100.64.0.0/16], egress: {mode: None}, transitGateway: {id: tgw-1},
	tiers: [{name: private}, {name: pods, role: Pods, within: 100.64.0.0/16}],
	routes: [{name: pods, tiers: [pods], destinationCidrBlock: 10.8.0.0/16, privateNat: private}`

func TestPodsReachAHubThroughPrivateNAT(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, podsBehindNAT+", {name: hub, tiers: [private], destinationCidrBlock: 10.8.0.0/13, transitGatewayId: tgw-1}]", open)
		const gateway = "private-nat/private/euw1-az2"
		equal(t, "the gateway", []string{n.field(gateway, "connectivityType"), n.field(gateway, "subnetId"), n.field(gateway, "allocationId")},
			[]string{"private", n.id("subnet/private/euw1-az2"), ""})
		equal(t, "the pods' route", n.field("route/pods/euw1-az2/10.8.0.0/16", "natGatewayId"), n.id(gateway))
		n.wantOrder("+route/private/euw1-az2/10.8.0.0/13", "+route/pods/euw1-az2/10.8.0.0/16")
		wantWords(t, "public addresses", slices.Concat(n.status().NATPublicIPs, n.keys("address/"), n.keys("internet-gateway")), "")
		if f.kind == claim.kind {
			n.deleteClaim()
			n.settle()
			n.wantOrder("-subnet/pods/euw1-az2", "-"+gateway, "-subnet/private/euw1-az2", "-attachment/tgw-1")
		}
	})
}

func TestPrivateNATMayLeadOnByRoutesThatAVPNAnnounces(t *testing.T) {
	t.Parallel()
	n := upjetClaim.build(t, podsBehindNAT+"], vpnGateway: {propagateTo: [private]}", open)
	n.wantOrder("+vpn-propagation/private/euw1-az2", "+route/pods/euw1-az2/10.8.0.0/16")
}

func TestNATGatewaysLieInTheTierThatIsNamed(t *testing.T) {
	const tiers = small + "tiers: [" + defaultTiers + ", {name: edge, type: Public}], "
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, tiers+"egress: {tier: edge}")
		equal(t, "the subnet", n.field("nat/euw1-az1", "subnetId"), n.id("subnet/edge/euw1-az1"))
		wantWords(t, "touched when it is left out", n.edit(tiers), "")
		n.write(tiers + "egress: {tier: public}")
		n.wantRefused("EditRefused", "spec.egress.tier: …is in edge, and cannot move")

		const apart = twoZones + "tiers: [" + defaultTiers + ", {name: edge, type: Public, availabilityZones: [euw1-az2]}], "
		wantRefusedEdits(t, f, []refusedEdit{
			{apart + "egress: {mode: Single}", apart + "egress: {mode: Single, tier: edge}", "spec.egress.tier: …of euw1-az1 is in public, and cannot move"},
		})
	})
}

func TestANATGatewayMayHaveSeveralAddresses(t *testing.T) {
	t.Parallel()
	n := upjetClaim.build(t, small)
	first := n.status().NATPublicIPs
	wantWords(t, "touched", n.edit(small+"egress: {addressesPerGateway: 3}"), "+address/euw1-az1/2 +address/euw1-az1/3 ~nat/euw1-az1")
	equal(t, "further addresses", n.Composed["nat/euw1-az1"].Texts("spec", "forProvider", "secondaryAllocationIds"),
		[]string{n.id("address/euw1-az1/2"), n.id("address/euw1-az1/3")})
	equal(t, "published", []any{len(n.status().NATPublicIPs), slices.Contains(n.status().NATPublicIPs, first[0])}, []any{3, true})

	n.edit(small + "egress: {addressesPerGateway: 2}")
	n.wantOrder("~nat/euw1-az1", "-address/euw1-az1/3")
	n.write(small)
	n.wantRefused("EditRefused", "spec.egress.addressesPerGateway: …cannot reduce a gateway to one address")
}

func TestAVPNGatewayPropagatesToItsTiers(t *testing.T) {
	t.Parallel()
	const spec, propagation = small + "vpnGateway: {amazonSideAsn: 64600, propagateTo: [private]}", "vpn-propagation/private/euw1-az1"
	n := upjetClaim.verified(t, small)
	wantWords(t, "touched", n.edit(spec), "+vpn-gateway +"+propagation)
	equal(t, "the gateway", []string{n.field("vpn-gateway", "amazonSideAsn"), n.field("vpn-gateway", "vpcId")}, []string{"64600", n.id("vpc")})

	found := n.asBuilt()
	n.answer(found)
	n.answer(found)
	n.want("Verified=False/Findings: Route table …does not learn the routes of " + n.id("vpn-gateway"))
	i := slices.IndexFunc(found.RouteTables, func(t facts.RouteTable) bool { return t.ID == n.field(propagation, "routeTableId") })
	found.RouteTables[i].PropagatingGatewayIDs = []string{n.id("vpn-gateway")}
	n.answer(found)
	n.want("Verified=True")

	wantRefusedEdits(t, upjetClaim, []refusedEdit{
		{spec, small + "vpnGateway: {amazonSideAsn: 64601}", "spec.vpnGateway.amazonSideAsn: …built with 64600"},
		{small + "vpnGateway: {}", spec, "spec.vpnGateway.amazonSideAsn: …built with 64512"},
	})
}

func TestASpokeJoinsItsHubsTablesBeforeItRoutes(t *testing.T) {
	t.Parallel()
	spoke := func(fields string) string {
		return small + "transitGateway: {id: tgw-1, destinationCidrBlocks: [10.8.0.0/16], " + fields + "}"
	}
	const associated, route = "associationRouteTableId: tgw-rtb-1, ", "+route/private/euw1-az1/10.8.0.0/16"
	n := upjetClaim.build(t, spoke(associated+"propagationRouteTableIds: [tgw-rtb-2], applianceMode: true"), open)
	n.wantOrder("+attachment/tgw-1", "+hub-association/tgw-1", route)
	n.wantOrder("+hub-propagation/tgw-1/tgw-rtb-2", route)
	equal(t, "appliance mode", n.field("attachment/tgw-1", "applianceModeSupport"), "enable")

	n.edit(spoke(associated + "propagationRouteTableIds: [tgw-rtb-3]"))
	n.wantOrder("+hub-propagation/tgw-1/tgw-rtb-3", "-hub-propagation/tgw-1/tgw-rtb-2")
	equal(t, "appliance mode, left out", n.field("attachment/tgw-1", "applianceModeSupport"), "disable")

	n.write(spoke(""))
	n.wantRefused("EditRefused", "spec.transitGateway.associationRouteTableId: …until its owner gives the attachment a route table")
	n.write(spoke("associationRouteTableId: tgw-rtb-9"))
	n.wantRefused("EditRefused", "spec.transitGateway.associationRouteTableId: …acceptInterruption: true")
	n.edit(spoke("associationRouteTableId: tgw-rtb-9, acceptInterruption: true"))
	equal(t, "the table", n.field("hub-association/tgw-1", "transitGatewayRouteTableId"), "tgw-rtb-9")

	wantRefusedEdits(t, claim, []refusedEdit{
		{spoke(""), spoke("applianceMode: true"), "spec.transitGateway.applianceMode: …would have to replace the attachment"},
		{spoke(""), spoke("tier: private"), "spec.transitGateway.tier: …would have to replace the attachment"},
	})
}

func TestUnsoundFirewallsAndGatewaysAreRefused(t *testing.T) {
	t.Parallel()
	route := func(fields string) string { return twoZones + "routes: [{name: a, " + fields + "}]" }
	toHub := func(destination, transit string) string {
		return twoZones + "tiers: [" + defaultTiers + ", {name: transit, type: Isolated, " + transit + "}], " +
			"transitGateway: {id: tgw-1, destinationCidrBlocks: ['" + destination + "']}"
	}
	wantRefusals(t, upjetClaim, []refusal{
		{route("tiers: [public], destinationCidrBlock: 0.0.0.0/0, vpcEndpointId: vpce-1"), "spec.routes[0].destinationCidrBlock: …name only Private tiers"},
		{route("tiers: [public], destinationTier: private, transitGatewayId: tgw-1"), "spec.routes[0].destinationTier: …only to a firewall endpoint"},
		{route("destinationTier: private, vpcEndpointId: vpce-1"), "spec.routes[0].destinationTier: …list only tiers other than this one"},
		{route("destinationTier: private, destinationCidrBlock: 10.9.0.0/16, vpcEndpointId: vpce-1"), "spec.routes[0].destinationTier: …another destination"},
		{route("destinationCidrBlock: 10.9.0.0/16, availabilityZones: [euw1-az3], natGatewayId: nat-1"), "spec.routes[0].availabilityZones[0]: …not among"},
		{route("destinationPrefixListId: pl-1, vpcEndpointId: vpce-1"), "spec.routes[0].destinationPrefixListId: …cannot route a prefix list to a VPC endpoint"},
		{
			firewalled + "egress: {mode: Single}, routes: [" + throughFirewall("az2", "vpce-2") + "]",
			"spec.routes[1].destinationTier: …euw1-az2 has no NAT gateway",
		},
		{"vpnGateway: {}, " + route("destinationCidrBlock: 10.9.0.0/16, vpnGatewayId: vgw-1"), "spec.routes[0].destinationCidrBlock: …a VPC has only one"},
		{toHub("10.8.0.0/16", "availabilityZones: [euw1-az1]"), "spec.tiers: …from euw1-az2, where the attachment has no subnet"},
		{"ipv6: {enabled: true}, " + toHub("2001:db8::/32", "ipv6: None"), "spec.tiers: …the attachment's tier transit has none"},
		{podsBehindNAT + "]", "spec.routes[0].destinationCidrBlock: …has no route onward"},
		{"egress: {tier: private}", "spec.egress.tier: …name a Public tier"},
		{"peerings: [{name: a, vpcId: vpc-1, region: cn-north-1}]", "spec.peerings[0].region: …across partitions"},
	})
	const lacks = ": Forbidden: provider-aws cannot build this"
	wantRefusals(t, claim, []refusal{
		{"vpnGateway: {}", "spec.vpnGateway" + lacks},
		{"egress: {addressesPerGateway: 2}", "spec.egress.addressesPerGateway" + lacks},
		{"transitGateway: {id: tgw-1, associationRouteTableId: tgw-rtb-1}", "spec.transitGateway.associationRouteTableId" + lacks},
		{"transitGateway: {id: tgw-1, propagationRouteTableIds: [tgw-rtb-1]}", "spec.transitGateway.propagationRouteTableIds" + lacks},
		{"defaultNetworkAcl: {}", "spec.defaultNetworkAcl" + lacks},
	})
}
