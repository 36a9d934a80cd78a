package fn_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/netclaim/netclaim/internal/object"
)

// targets lists where a route leads, as keys of the network's resources or as outside IDs.
func (n *network) targets(route string) []string {
	var targets []string
	for name, value := range n.Composed[route].Get("spec", "forProvider") {
		if name == "region" || name == "routeTableId" || strings.HasPrefix(name, "destination") {
			continue
		}
		target := value.GetStringValue()
		for key := range n.aws {
			if n.id(key) == value.GetStringValue() {
				target = key
			}
		}
		targets = append(targets, target)
	}
	return targets
}

// wantWaysOut checks the default route of each private subnet, in zone order.
func (n *network) wantWaysOut(targets ...string) {
	n.t.Helper()
	var got []string
	for _, key := range n.keys("route/private/") {
		if strings.HasSuffix(key, "/0.0.0.0/0") {
			got = append(got, n.targets(key)...)
		}
	}
	equal(n.t, "ways out", got, targets)
}

// withoutBridges leaves out the halves of the default route, which only provider-aws needs.
func withoutBridges(events []string) []string {
	return slices.DeleteFunc(events, func(event string) bool { return strings.HasSuffix(event, ".0.0.0/1") })
}

func TestARouteMovesOnlyToAReadyGatewayAndTheOldOneGoesLast(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		const two, route = "availabilityZoneCount: 2, ", "route/private/euw1-az2/0.0.0.0/0"
		n := f.build(t, two+"egress: {mode: Single}")
		first := n.status().NATPublicIPs

		n.write(two)
		n.stall("nat/euw1-az2")
		n.wantWaysOut("nat/euw1-az1", "nat/euw1-az1")
		wantWords(t, "once the gateway is ready", withoutBridges(n.settle()), "+nat/euw1-az2 ~"+route)
		n.wantWaysOut("nat/euw1-az1", "nat/euw1-az2")

		n.write(two + "egress: {mode: Single}")
		n.stall(route)
		wantWords(t, "gateways while the route is moving", n.keys("nat/"), "nat/euw1-az1 nat/euw1-az2")
		touched := slices.DeleteFunc(withoutBridges(n.settle()), func(event string) bool { return event == "~"+route })
		wantWords(t, "once the route has moved", touched, "-nat/euw1-az2 -address/euw1-az2")
		n.wantOrder("-nat/euw1-az2", "-address/euw1-az2")
		n.wantWaysOut("nat/euw1-az1", "nat/euw1-az1")
		equal(t, "addresses", n.status().NATPublicIPs, first)
	})
}

func TestAZoneWithNoGatewayAlwaysUsesTheSameOne(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, abc+"egress: {zones: [eu-west-1a, eu-west-1c]}")
		n.wantWaysOut("nat/eu-west-1a", "nat/eu-west-1a", "nat/eu-west-1c")
		wantWords(t, "reordered", n.edit(abc+"egress: {zones: [eu-west-1c, euw1-az1]}"), "")

		n = f.build(t, abc+"egress: {zones: [eu-west-1c]}")
		n.edit(abc + "egress: {zones: [eu-west-1a, eu-west-1c]}")
		n.wantWaysOut("nat/eu-west-1a", "nat/eu-west-1c", "nat/eu-west-1c")
	})
}

func TestExternalEgressBuildsNoGateway(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, "tiers: [{name: private}], egress: {mode: External, targets: [{networkInterfaceId: eni-1}, {natGatewayId: nat-2, availabilityZone: euw1-az2}]}", open)
		wantWords(t, "gateways", slices.Concat(n.keys("internet-gateway"), n.keys("nat/"), n.keys("address/")), "")
		n.wantWaysOut("eni-1", "nat-2", "eni-1")
	})
}

func TestEgressMovesToATransitGatewayOnceItIsAttached(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, "availabilityZoneCount: 2", open)
		n.write("availabilityZoneCount: 2, egress: {mode: External, targets: [{transitGatewayId: tgw-1}]}")
		n.stall("attachment/tgw-1")
		n.wantWaysOut("nat/euw1-az1", "nat/euw1-az2")
		n.settle()
		n.wantSettled()
		n.wantWaysOut("tgw-1", "tgw-1")
		wantWords(t, "what is left", slices.Concat(n.keys("nat/"), n.keys("address/"), n.status().NATPublicIPs), "")
	})
}

func TestOwnAddressesAreOnlyUsed(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, "availabilityZoneCount: 1, egress: {allocationIds: {euw1-az1: eipalloc-1}}", open)
		wantWords(t, "addresses", n.keys("address/"), "")
		equal(t, "the gateway's address", n.field("nat/euw1-az1/eipalloc-1", "allocationId"), "eipalloc-1")
		n.edit("availabilityZoneCount: 1, egress: {allocationIds: {euw1-az1: eipalloc-2}}")
		n.wantOrder("+nat/euw1-az1/eipalloc-2", "-nat/euw1-az1/eipalloc-1")
	})
}

func TestANATGatewayWaitsForTheInternetGateway(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.start(t, "availabilityZoneCount: 1")
		n.stall("internet-gateway")
		equal(t, "the NAT gateway waits", n.paused("nat/euw1-az1"), true)
		n.want("Provisioned=False/Creating: waiting for internet-gateway")
		n.want("Ready=False")

		if f == claim {
			// provider-aws calls the gateway ready before it has attached it.
			gateway := n.Composed["internet-gateway"]
			n.Reconcile(gateway)
			delete(gateway.Get("status", "atProvider"), "attachments")
			n.pass()
			equal(t, "the NAT gateway waits for the attachment", n.paused("nat/euw1-az1"), true)
		}
		n.settle()
		n.wantSettled()
	})
}

func TestAFailureQuotesAWSOnce(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.start(t, "availabilityZoneCount: 1")
		n.stall("nat/euw1-az1")
		for _, request := range []string{"1", "2"} {
			n.fail("nat/euw1-az1", "StatusCode: 400, RequestID: "+request+", api error NatGatewayLimitExceeded: The maximum has been reached.")
			n.pass()
		}
		n.want("Provisioned=False/ResourceFailed: nat/euw1-az1: …NatGatewayLimitExceeded: The maximum has been reached.")
		n.want("Ready=False")
		wantFit(t, n.events, "nat/euw1-az1: …NatGatewayLimitExceeded")
		equal(t, "subnets that have no way out", n.status().PrivateSubnetIDs, nil)
	})
}

func TestANATGatewayThatFailedInAWSIsNotReady(t *testing.T) {
	t.Parallel()
	n := claim.build(t, "availabilityZoneCount: 1")
	n.Composed["nat/euw1-az1"].Get("status", "atProvider").Set("state", "failed").Set("failureMessage", "Subnet has insufficient free addresses")
	n.pass()
	n.want("Provisioned=False/ResourceFailed: nat/euw1-az1: …insufficient free addresses…kubectl annotate --overwrite natgateway.…/replace=" + n.id("nat/euw1-az1"))
	n.want("Ready=False")
}

func TestRoutesWaitForAPeeringToBeAccepted(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		const peering, route = "peering/vpc-1", "route/private/euw1-az1/10.9.0.0/16"
		n := f.start(t, "availabilityZoneCount: 1, peerings: [{name: hub, vpcId: vpc-1}], routes: [{name: r, peering: hub, destinationCidrBlock: 10.9.0.0/16}]", open)
		n.stall(peering)
		n.Reconcile(n.Composed[peering])
		setState := func(state string) {
			n.Composed[peering].Get("status", "atProvider").Set("acceptStatus", state).SetObject("status", object.Object{}.Set("code", state))
			n.settle()
		}
		setState("pending-acceptance")
		n.want("Provisioned=False/WaitingForAcceptance: …" + n.id(peering))
		equal(t, "the route waits", n.paused(route), true)
		setState("active")
		n.wantSettled()
		wantWords(t, "target", n.targets(route), peering)
	})
}

func TestDNS64ComesAfterItsRoute(t *testing.T) {
	t.Parallel()
	const subnet, nat64 = "subnet/private/euw1-az1", "route/private/euw1-az1/64:ff9b::/96"
	for _, f := range []flavour{upjetClaim, namespaced} {
		n := f.start(t, "availabilityZoneCount: 1, ipv6: {enabled: true, dns64: true}")
		dns64 := func() bool { return n.Composed[subnet].At("spec", "forProvider", "enableDns64").GetBoolValue() }
		n.stall(nat64)
		equal(t, "DNS64 before the route", dns64(), false)
		n.settle()
		equal(t, "DNS64 after the route", dns64(), true)
		wantWords(t, "NAT64", n.targets(nat64), "nat/euw1-az1")
		wantWords(t, "IPv6 egress", n.targets("route/private/euw1-az1/::/0"), "egress-gateway")
	}
}
