package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/ec2"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/writelog"
)

// A moment is a point in a route's move, known by the write that comes just before it.
type moment struct{ name, action, destination string }

var moments = []moment{
	{"with half a bridge", "CreateRoute", "/1"},
	{"with the old route gone", "DeleteRoute", "/0"},
	{"with the new route unconfirmed", "CreateRoute", "/0"},
}

func (m moment) follows(w awsproxy.Write) bool {
	return w.Action == m.action && w.Error == "" && strings.HasSuffix(w.Params.Get("DestinationCidrBlock"), m.destination)
}

// The changes take each component to each moment. It kills components, so it runs alone.
func TestNoChangeOfEgressLeavesASubnetWithoutARoute(t *testing.T) {
	f := env.NewFixture(t)
	const base = inVPC + "availabilityZones: [eu-west-1a, eu-west-1b]\ncni: {preset: None}\n"
	owner := accountOwner{f}
	address, transit := owner.address(), owner.transitGateway()
	f.Allow(Access{Resources: []string{address, transit, "eni-*", "vpce-*"}})
	s := f.build(base + "egress: {mode: Single}")
	status := s.published()
	appliance := owner.networkInterface(status.Public[0])
	firewall := *Call(f, f.EC2.CreateVpcEndpoint, &ec2.CreateVpcEndpointInput{
		VpcId: &status.VPCID, VpcEndpointType: "GatewayLoadBalancer", SubnetIds: status.Public[:1],
		ServiceName: new("com.amazonaws.vpce.eu-west-1.vpce-svc-0123456789abcdef0"),
	}).VpcEndpoint.VpcEndpointId
	a, b := status.Private[0], status.Private[1]

	for i, change := range []struct {
		egress string
		moved  []string
	}{
		{"{mode: PerZone}", []string{b}},
		{"{zones: [eu-west-1b]}", []string{a}},
		{"{zones: [eu-west-1b], allocationIds: {eu-west-1b: " + address + "}}", []string{a, b}},
		{"{mode: External, targets: [{transitGatewayId: " + transit + "}]}", []string{a, b}},
		{"{mode: External, targets: [{networkInterfaceId: " + appliance + "}, {vpcEndpointId: " + firewall + ", availabilityZone: eu-west-1b}]}", []string{a, b}},
		{"{mode: Single}", []string{a, b}},
	} {
		component := []controlplane.Component{controlplane.Function, controlplane.Crossplane}[i%2]
		at, spec := moments[i%len(moments)], base+"egress: "+change.egress
		t.Logf("Changing to %s, and killing %s %s.", change.egress, component, at.name)
		foretold, before, start := s.planned(spec), s.objectsByKey(), len(f.AWS.Writes())

		s.submit(spec)
		f.Eventually(func() error {
			return differ("the move is "+at.name, true, slices.ContainsFunc(f.AWS.Writes()[start:], at.follows))
		})
		f.Plane.Kill(component)
		killed := len(f.AWS.Writes())
		f.must(f.Plane.Restart(f.ctx, component))
		s.settle()

		writes := f.AWS.Writes()
		result := writelog.Routes(writes, start)
		equal(t, "times without a route", "[]", fmt.Sprint(result.Gaps))
		equal(t, "the subnets that moved", sorted(change.moved), result.Moved)
		equal(t, "the move went on after the kill", true, slices.ContainsFunc(writes[killed:], moment{action: "DeleteRoute", destination: "/1"}.follows))
		got := f.Picture()
		for _, subnet := range status.Private {
			equal(t, "the routes that are left", map[string]string{"0.0.0.0/0": got.Egress(subnet)}, targetsOf(got, subnet))
		}
		equal(t, "what the cluster did, against netclaim plan", foretold, fates(before, s.objectsByKey()))
	}
}

func TestAWidenedRuleStaysWhileItsSuccessorFailsAndANarrowedOneGoes(t *testing.T) {
	f := parallel(t)
	const rules = isolated + `cni: {preset: None}
		securityGroups: [{name: nodes, ingress: [{fromPort: 443, cidrBlocks: [%s]}, {fromPort: 22, cidrBlocks: [%s]}]}]`
	s := f.build(fmt.Sprintf(rules, "10.1.0.0/16", "0.0.0.0/0"))
	open := func() (ports []string) {
		for _, r := range f.Picture().Groups[s.published().Groups["nodes"]].Ingress {
			ports = append(ports, fmt.Sprint(r.From, " ", r.Peer))
		}
		return sorted(ports)
	}

	f.AWS.Set(func(b *awsproxy.Behaviour) {
		b.Faults = []awsproxy.Fault{{Action: "AuthorizeSecurityGroupIngress", Error: awsproxy.ErrDenied}}
	})
	s.submit(fmt.Sprintf(rules, "10.0.0.0/8", "10.1.0.0/16"))
	s.says("Provisioned", "ResourceFailed", "ingress/nodes/tcp:443/10.1.0.0/16 stays for ingress/nodes/tcp:443/10.0.0.0/8")
	onlyTheOld := func() error { return differ("rules while the new ones fail", []string{"443 10.1.0.0/16"}, open()) }
	f.Eventually(onlyTheOld)
	f.Consistently(onlyTheOld)

	f.AWS.Set(func(b *awsproxy.Behaviour) { b.Faults = nil })
	f.prod(s.providerObjects()...)
	s.settle()
	equal(t, "rules in the end", []string{"22 10.1.0.0/16", "443 10.0.0.0/8"}, open())
}
