package e2e

import (
	"fmt"
	"net/netip"
	"testing"

	"github.com/netclaim/netclaim/test/controlplane"
)

func TestUpjetMovesRoutesInPlaceAndRemovesOnlyAZonesOwn(t *testing.T) {
	n := newUpjetNetwork(t, "NetworkClaim")
	const twoZones = inVPC + "availabilityZones: [euw1-az1, euw1-az2]\n"

	writes := n.change(twoZones + "egress: {mode: Single}")
	equal(t, "writes of a new network", len(n.keys()), len(writes))
	equal(t, "routes", map[string]string{
		"public/euw1-az1/0.0.0.0/0": "internet-gateway", "private/euw1-az1/0.0.0.0/0": "nat/euw1-az1",
		"public/euw1-az2/0.0.0.0/0": "internet-gateway", "private/euw1-az2/0.0.0.0/0": "nat/euw1-az1",
	}, n.routes())
	kept := n.id("subnet/private/euw1-az1")
	equal(t, "the Secret's private subnets", kept+","+n.id("subnet/private/euw1-az2"), n.WaitSecret("net")["privateSubnetIds"])

	equal(t, "a gateway in each zone", upjetLog{
		"Create address/euw1-az2", "Create nat/euw1-az2", "Update route/private/euw1-az2/0.0.0.0/0 natGatewayId",
	}, n.change(twoZones))

	const firstZone = inVPC + "availabilityZones: [euw1-az1]\n"
	writes = n.change(firstZone)
	equal(t, "writes to the zone that stays", writes, writes.about("euw1-az2"))
	equal(t, "what is left of the other zone", nil, upjetLog(n.keys()).about("euw1-az2"))
	writes.has(t, "Delete subnet/private/euw1-az2", "Delete nat/euw1-az2", "Delete subnet/public/euw1-az2")
	equal(t, "the Secret's private subnets", kept, n.Secret("net")["privateSubnetIds"])

	equal(t, "a regional gateway", upjetLog{
		"Create nat/regional", "Update route/private/euw1-az1/0.0.0.0/0 natGatewayId", "Delete nat/euw1-az1", "Delete address/euw1-az1",
	}, n.change(firstZone+"egress: {mode: Regional}"))
	equal(t, "the way out", "nat/regional", n.routes()["private/euw1-az1/0.0.0.0/0"])
	n.restsUntouched()

	built := len(n.account.Writes())
	n.Delete(n.o)
	n.waitNoObjects()
	equal(t, "what the account holds", nil, n.keys())
	writes = n.log(built)
	equal(t, "refused deletes", nil, writes.about("DependencyViolation"))
	writes.has(t, "Delete subnet/private/euw1-az1", "Delete route/private/euw1-az1/0.0.0.0/0", "Delete nat/regional", "Delete internet-gateway", "Delete vpc")
}

func TestNetworkGainsIPv6AndAnACLWithNothingReplaced(t *testing.T) {
	n := newUpjetNetwork(t, "Network")
	const private, public = "subnet/private/euw1-az1", "subnet/public/euw1-az1"

	n.change(oneZone)
	secret := map[string]string{
		"region": Region, "vpcId": n.id("vpc"), "cidrBlock": "10.0.0.0/16", "availabilityZones": "eu-west-1b",
		"subnetIds": n.id(public) + "," + n.id(private), "publicSubnetIds": n.id(public), "privateSubnetIds": n.id(private),
		"isolatedSubnetIds": "", "podSubnetIds": "", "securityGroupIds": fmt.Sprintf(`{"nodes":%q}`, n.id("group/nodes")),
		"subnetsByZone": fmt.Sprintf(`{"eu-west-1b":{"private":%q,"public":%q}}`, n.id(private), n.id(public)),
	}
	equal(t, "the Secret", secret, n.Secret("net"))

	const dualStack = oneZone + "ipv6: {enabled: true, dns64: true}\n"
	writes := n.change(dualStack)
	equal(t, "routes", map[string]string{
		"public/euw1-az1/0.0.0.0/0": "internet-gateway", "public/euw1-az1/::/0": "internet-gateway",
		"private/euw1-az1/0.0.0.0/0": "nat/euw1-az1", "private/euw1-az1/::/0": "egress-gateway", "private/euw1-az1/64:ff9b::/96": "nat/euw1-az1",
	}, n.routes())
	equal(t, "deletes and refusals", nil, writes.about("Delete", ": "))
	if dns64 := writes.about("enableDns64", "64:ff9b::/96"); len(dns64) != 2 || dns64[0] != "Create route/private/euw1-az1/64:ff9b::/96" {
		t.Errorf("want the NAT64 route and then DNS64, got %q", dns64)
	}
	for key, dns64 := range map[string]bool{private: true, public: false} {
		subnet := n.account.Resources()[key].Fields
		block, _ := netip.ParsePrefix(subnet.Text("ipv6CidrBlock"))
		equal(t, key+": the IPv6 range's length, and DNS64", []any{64, dns64}, []any{block.Bits(), subnet["enableDns64"]})
	}

	const acl = dualStack + `networkAcls:
		- name: private
		  ingress: [{ruleNumber: 100, fromPort: %d, cidrBlock: 10.0.0.0/16}]
		  egress: [{ruleNumber: 100, protocol: all, cidrBlock: 0.0.0.0/0}]`
	const ingress, egress = "acl-rule/private/ingress/100", "acl-rule/private/egress/100"
	writes = n.change(fmt.Sprintf(acl, 443))
	writes.is(t, "Create acl/private", "Create "+ingress, "Create "+egress, "Update acl/private subnetIds")
	writes.has(t, "Create "+ingress, "Update acl/private subnetIds")
	writes.has(t, "Create "+egress, "Update acl/private subnetIds")
	equal(t, "the ACL's subnets", []string{n.id(private)}, n.account.Resources()["acl/private"].Fields.Texts("subnetIds"))
	equal(t, "a rule that cannot change in place", upjetLog{"Delete " + ingress, "Create " + ingress}, n.change(fmt.Sprintf(acl, 8443)))

	n.restsUntouched()
	equal(t, "the Secret after the edits", secret, n.Secret("net"))
}

func TestNetworkMovesItsRouteAndDropsAZone(t *testing.T) {
	n := newUpjetNetwork(t, "Network")
	const tiers = inVPC + "tiers: [{name: private}]\negress: {mode: Regional}\n"
	n.change(tiers + "availabilityZones: [euw1-az1, euw1-az2]")

	writes := n.change(inVPC + "availabilityZones: [euw1-az1]\ntiers: [{name: private}, {name: public, type: Public}]")
	writes.has(t, "Create nat/euw1-az1", "Update route/private/euw1-az1/0.0.0.0/0 natGatewayId", "Delete nat/regional")
	writes.has(t, "Delete subnet/private/euw1-az2", "Delete route/private/euw1-az2/0.0.0.0/0", "Delete nat/regional")
	equal(t, "what is left of the other zone", nil, upjetLog(n.keys()).about("euw1-az2"))
	equal(t, "the Secret's private subnets", n.id("subnet/private/euw1-az1"), n.Secret("net")["privateSubnetIds"])
}

func TestUpjetKeepsItsAddressWhenANATGatewayIsMadeAnew(t *testing.T) {
	n := newUpjetNetwork(t, "NetworkClaim")
	n.change(oneZone)
	was := n.account.Resources()
	byKind := map[string]*Object{}
	for _, o := range n.Managed("net") {
		byKind[o.GetKind()] = o
	}
	// At this look the provider could copy the gateway's interface into the address's spec, for good.
	address := byKind["EIP"]
	n.Patch(address, `metadata: {annotations: {poked: "once"}}`)
	n.Eventually(func() error {
		n.must(n.Plane.Refresh(n.ctx, address))
		return differ("the address shows an interface", true, controlplane.Field(address, "status", "atProvider", "networkInterface") != "")
	})
	equal(t, "the interface in the address's spec", "", controlplane.Field(address, "spec", "forProvider", "networkInterface"))

	n.Patch(byKind["NATGateway"], `metadata: {annotations: {aws.netclaim.dev/allow-deletion: "true"}}`)
	n.Delete(byKind["NATGateway"])
	n.Eventually(func() error {
		return differ("the route has a new gateway", true, n.id("nat/euw1-az1") != was["nat/euw1-az1"].ID && n.routes()["private/euw1-az1/0.0.0.0/0"] != "")
	})
	n.change(oneZone)
	equal(t, "the new gateway's address", was["address/euw1-az1"].ID, n.account.Resources()["nat/euw1-az1"].Fields.Text("allocationId"))
}
