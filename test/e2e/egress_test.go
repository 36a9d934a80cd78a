package e2e

import (
	"slices"
	"testing"

	"github.com/netclaim/netclaim/test/awsproxy"
)

func TestNATWaitsForTheInternetGatewayAndQuotesAFailure(t *testing.T) {
	f := parallel(t)
	const failure = "The zone has no capacity for a NAT gateway"
	f.AWS.Set(func(b *awsproxy.Behaviour) { b.GatewayAttaching, b.NATFailure = awsproxy.Forever, failure })
	since := f.mark()
	s := subject{f, f.Claim("net", oneZone)}

	for _, line := range []string{"AttachInternetGateway internet-gateway", "AssociateRouteTable table/public/euw1-az1", "AllocateAddress address/euw1-az1"} {
		f.waitWrite(since, line)
	}
	f.Eventually(func() error {
		return differ("what is awaited", "waiting for internet-gateway", f.Conditions(s.o).Get("Provisioned").Message)
	})
	f.Consistently(func() error { return differ("NAT gateways", false, slices.Contains(since().touched(), "nat/euw1-az1")) })

	f.AWS.Set(func(b *awsproxy.Behaviour) { b.GatewayAttaching = 0 })
	nat := s.resource("nat/euw1-az1")
	s.says("Provisioned", "ResourceFailed", "nat/euw1-az1", failure,
		"kubectl annotate --overwrite natgateway.ec2.aws.crossplane.io/"+nat.GetName()+" aws.netclaim.dev/replace=nat-")
	equal(t, "Ready", "False", f.Conditions(s.o).Get("Ready").Status)
	equal(t, "the Secret", nil, f.Secret("net"))

	// The way out that the message gives works.
	f.AWS.Set(func(b *awsproxy.Behaviour) { b.NATFailure = "" })
	f.ageOne(s.resource("nat/euw1-az1"))
	f.followAdvice(f.Conditions(s.o).Get("Provisioned").Message)
	s.settle()
	p := f.Picture()
	equal(t, "the state of the private subnet's gateway", "available", p.NATs[p.Egress(f.WaitSecret("net")["privateSubnetIds"])].State)
}

func TestRoutesMoveOnlyToReadyGatewaysEvenThroughATypo(t *testing.T) {
	f := parallel(t)
	const (
		twoZones = inVPC + "availabilityZoneCount: 2\n"
		single   = twoZones + "egress: {mode: Single}\n"
		table    = " table/private/euw1-az2"
	)
	s := f.build(single)
	before := f.Picture()
	first, moving := before.idsByKey()["nat/euw1-az1"], before.idsByKey()["subnet/private/euw1-az2"]
	equal(t, "the second zone's way out", first, before.Egress(moving))
	defer f.keepsRoutes()()
	changed := []string{"address/euw1-az2", "nat/euw1-az2", "table/private/euw1-az2"}

	f.AWS.Set(func(b *awsproxy.Behaviour) { b.NATPending = awsproxy.Forever })
	since := f.mark()
	s.submit(twoZones + "egress: {mode: PerZone}")
	f.waitWrite(since, "CreateNatGateway nat/euw1-az2")
	f.Consistently(func() error {
		return differ("what is touched while the gateway is pending", changed[:2], since().touched())
	})
	f.AWS.Set(func(b *awsproxy.Behaviour) { b.NATPending = 0 })
	s.settle()
	writes, perZone := since(), f.Picture()
	equal(t, "what PerZone touched", changed, writes.touched())
	equal(t, "the second zone's way out", perZone.idsByKey()["nat/euw1-az2"], perZone.Egress(moving))

	// A finalizer stops the move at its worst moment, when the old route is gone and the new one is not made.
	route := s.resource("route/private/euw1-az2/0.0.0.0/0")
	f.Patch(route, "metadata: {finalizers: ["+route.GetFinalizers()[0]+", example.org/hold]}")
	since = f.mark()
	s.submit(single)
	f.waitWrite(since, "DeleteRoute"+table)
	equal(t, "the routes meanwhile", map[string]string{"0.0.0.0/1": first, "128.0.0.0/1": first}, targetsOf(f.Picture(), moving))
	s.submit(single + "tiers: [{name: public, type: Public}, {name: private, prefixLength: 28}]")
	s.says("Valid", "EditRefused", "spec.tiers[1].prefixLength")
	f.Patch(route, "metadata: {finalizers: null}")
	s.settle()
	since().inOrder(t, "CreateRoute"+table, "DeleteRoute"+table, "DeleteNatGateway nat/euw1-az2", "ReleaseAddress address/euw1-az2")
	equal(t, "what Single touched", changed, since().touched())
	equal(t, "AWS with one gateway again", before, f.Picture())
}
