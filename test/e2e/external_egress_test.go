package e2e

import (
	"fmt"
	"slices"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/ec2"

	"github.com/netclaim/netclaim/test/awsproxy"
)

func TestExternalEgressMovesBetweenTheUsersOwnTargets(t *testing.T) {
	f := parallel(t)
	const base = inVPC + "availabilityZones: [eu-west-1a, eu-west-1b]\ntiers: [{name: private}]\n"
	// Such targets live in the network, so it starts with no way out.
	s := f.build(base + noEgress)
	owner, private := accountOwner{f}, s.published().Private
	defaults := func(p Picture) []string { return []string{p.Egress(private[0]), p.Egress(private[1])} }

	appliance, since := owner.networkInterface(private[0]), f.mark()
	s.submit(base + "egress: {mode: External, targets: [{networkInterfaceId: " + appliance + "}]}")
	s.says("Valid", "EditRefused", "spec.egress.targets[0].networkInterfaceId", "is not open to namespace "+f.Namespace, `resources: ["`+appliance+`"]`)
	equal(t, "writes while the interface is closed to the namespace", nil, since().lines())

	f.Allow(Access{Resources: []string{appliance, "nat-*", "i-*", "vpce-*", "vgw-*"}})
	f.WaitFor(s.o, "Valid", "True")
	got := s.prove(since)
	equal(t, "default routes to one interface", []string{appliance, appliance}, defaults(got))
	equal(t, "gateways and addresses", nil, slices.Concat(ids(got.Gateways), ids(got.NATs), ids(got.Addresses)))

	checkRoutes := f.keepsRoutes()
	nat, box := owner.privateNAT(private[0]), owner.instance(private[1])
	got, writes := s.change(base+"egress: {mode: External, targets: [{natGatewayId: %s}, {instanceId: %s, availabilityZone: eu-west-1b}]}", nat, box)
	equal(t, "default routes by zone", []string{nat, box}, defaults(got))
	equal(t, "writes that name the NAT gateway or the instance", slices.Repeat([]string{"CreateRoute"}, 6), append(writes.naming(nat), writes.naming(box)...))

	vpc := s.published().VPCID
	firewall := *Call(f, f.EC2.CreateVpcEndpoint, &ec2.CreateVpcEndpointInput{
		VpcId: &vpc, VpcEndpointType: "GatewayLoadBalancer", ServiceName: new("com.amazonaws.vpce.eu-west-1.vpce-svc-0123456789abcdef0"), SubnetIds: private[:1],
	}).VpcEndpoint.VpcEndpointId
	vpn := *Call(f, f.EC2.CreateVpnGateway, &ec2.CreateVpnGatewayInput{Type: "ipsec.1"}).VpnGateway.VpnGatewayId
	Call(f, f.EC2.AttachVpnGateway, &ec2.AttachVpnGatewayInput{VpnGatewayId: &vpn, VpcId: &vpc})
	got, _ = s.change(base+`
		egress: {mode: External, targets: [{vpcEndpointId: %s}]}
		routes: [{name: office, destinationCidrBlock: 192.168.0.0/16, vpnGatewayId: %s}]`, firewall, vpn)
	for _, subnet := range private {
		equal(t, "routes to a firewall and a VPN", map[string]string{"0.0.0.0/0": firewall, "192.168.0.0/16": vpn}, targetsOf(got, subnet))
	}

	checkRoutes()

	got, writes = s.change(base + noEgress)
	equal(t, "default routes with no egress", []string{"", ""}, defaults(got))
	equal(t, "writes that remove them", slices.Repeat([]string{"DeleteRoute"}, 4), writes.actions())
}

func TestNATInChosenZonesUsesTheUsersAddressesAndLeavesThemAlone(t *testing.T) {
	f := parallel(t)
	const base = inVPC + "availabilityZones: [eu-west-1a, eu-west-1b, eu-west-1c]\n"
	first, second := accountOwner{f}.address(), accountOwner{f}.address()
	own := f.Picture().Addresses
	f.Allow(Access{Resources: []string{first, second}})
	s, got := f.buildProven(base+"egress: {zones: [eu-west-1a, eu-west-1c], allocationIds: {eu-west-1c: %s}}", first)
	private := s.published().Private
	exits := func(p Picture) (zones []string) {
		for _, subnet := range private {
			zones = append(zones, p.Subnets[p.NATs[p.Egress(subnet)].Subnet].Zone)
		}
		return zones
	}
	equal(t, "the zones that traffic leaves by", []string{"eu-west-1a", "eu-west-1a", "eu-west-1c"}, exits(got))
	defer f.keepsRoutes()()
	shared := got.Egress(private[1])
	ours := got.NATs[shared].Address
	equal(t, "the address in zone c", first, got.NATs[got.Egress(private[2])].Address)
	equal(t, "addresses", sorted([]string{ours, first, second}), sorted(ids(got.Addresses)))
	equal(t, "published addresses", []string{got.Addresses[ours].IP, own[first].IP}, s.published().NATPublicIPs)

	got, writes := s.change(base+"egress: {zones: [eu-west-1c, eu-west-1a], allocationIds: {eu-west-1c: %s}}", second)
	equal(t, "zone b's gateway, with the zones listed in another order", shared, got.Egress(private[1]))
	equal(t, "the address in zone c", second, got.NATs[got.Egress(private[2])].Address)
	equal(t, "writes that change the address", []string{
		"CreateNatGateway", "CreateRoute", "CreateRoute", "DeleteRoute", "CreateRoute", "DeleteNatGateway", "DeleteRoute", "DeleteRoute",
	}, slices.Concat(writes.actions()[:5], sorted(writes.actions()[5:])))

	got, _ = s.change(base + "egress: {zones: [eu-west-1a]}")
	equal(t, "the zones that traffic leaves by", []string{"eu-west-1a", "eu-west-1a", "eu-west-1a"}, exits(got))
	equal(t, "NAT gateways", []string{shared}, ids(got.NATs))

	delete(got.Addresses, ours)
	equal(t, "the user's addresses", own, got.Addresses)
	writes = f.writeLog()
	equal(t, "all writes that name them", []string{"CreateNatGateway", "CreateNatGateway"}, append(writes.naming(first), writes.naming(second)...))
}

func TestEgressMovesFromNATToATransitGatewayOnceThatHasAccepted(t *testing.T) {
	f := parallel(t)
	const attached = inVPC + `
		availabilityZoneCount: %d
		egress: {mode: External, targets: [{transitGatewayId: %s}]}
		transitGateway: {id: %[2]s, destinationCidrBlocks: [%s]}`
	transit := accountOwner{f}.transitGateway()
	f.Allow(Access{Resources: []string{transit}})
	f.AWS.Set(func(b *awsproxy.Behaviour) { b.AttachmentsNeedAcceptance = true })
	s := f.build(oneZone)
	public, private := s.published().Public[0], s.published().Private[0]

	since := f.mark()
	s.submit(fmt.Sprintf(attached, 1, transit, "10.8.0.0/16"))
	s.says("Provisioned", "WaitingForAcceptance", "tgw-attach-")
	got := f.Picture()
	id, attachment := theOnly(f, got.Attachments)
	nat, _ := theOnly(f, got.NATs)
	internet, _ := theOnly(f, got.Gateways)
	equal(t, "routes until it is accepted", map[string]string{"0.0.0.0/0": nat}, targetsOf(got, private))

	Call(f, f.EC2.AcceptTransitGatewayVpcAttachment, &ec2.AcceptTransitGatewayVpcAttachmentInput{TransitGatewayAttachmentId: &id})
	got = s.prove(since)
	equal(t, "the attachment's subnets", s.published().ByTier["transit"], attachment.Subnets)
	equal(t, "private routes", map[string]string{"0.0.0.0/0": transit, "10.8.0.0/16": transit}, targetsOf(got, private))
	equal(t, "public routes", map[string]string{"0.0.0.0/0": internet, "10.8.0.0/16": transit}, targetsOf(got, public))
	equal(t, "NAT gateways and addresses", nil, append(ids(got.NATs), ids(got.Addresses)...))
	since().allBefore(t, "CreateRoute", "DeleteNatGateway")

	since = f.mark()
	s.submit(fmt.Sprintf(attached, 2, transit, "10.8.0.0/16"))
	s.says("Valid", "EditRefused", "would have to replace the attachment", "remove every use of the gateway in one edit")
	s.says("Provisioned", "Available")
	equal(t, "writes after a refused change of zones", nil, since().lines())

	got, _ = s.change(attached, 1, transit, "10.9.0.0/16")
	equal(t, "private routes", map[string]string{"0.0.0.0/0": transit, "10.9.0.0/16": transit}, targetsOf(got, private))
	equal(t, "attachments after an edit of routes", []string{id}, ids(got.Attachments))

	got, writes := s.change(oneZone + noEgress)
	equal(t, "private routes", nil, targetsOf(got, private))
	equal(t, "attachments", nil, got.Attachments)
	equal(t, "subnets", sorted([]string{public, private}), sorted(ids(got.Subnets)))
	writes.allBefore(t, "DeleteRoute", "DeleteTransitGatewayVpcAttachment")
}
