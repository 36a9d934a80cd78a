package conformance

import (
	"fmt"
	"slices"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/e2e"
	"github.com/netclaim/netclaim/test/writelog"
)

// It kills components, so it runs alone. Without -all it makes only the first change.
func TestNoChangeOfEgressLeavesASubnetWithoutARoute(t *testing.T) {
	n := newNetwork(t, cluster)
	const base = "region: eu-west-1\ncidrBlock: 10.0.0.0/16\navailabilityZones: [euw1-az1, euw1-az2]\ncni: {preset: None}\negress: "
	hub, _ := n.neighbours()
	n.change(base + "{mode: Single, zones: [euw1-az1]}")
	a, b, edge := n.id(private), n.id("subnet/private/euw1-az2"), n.id(public)
	address := str(e2e.Call(n.Fixture, n.EC2.AllocateAddress, &ec2.AllocateAddressInput{Domain: types.DomainTypeVpc}).AllocationId)
	appliance := str(e2e.Call(n.Fixture, n.EC2.CreateNetworkInterface, &ec2.CreateNetworkInterfaceInput{SubnetId: &edge}).NetworkInterface.NetworkInterfaceId)

	changes := []struct {
		egress string
		moved  []string
	}{
		{"{mode: Single, zones: [euw1-az2], allocationIds: {euw1-az2: " + address + "}}", []string{a, b}},
		{"{mode: PerZone, allocationIds: {euw1-az2: " + address + "}}", []string{a}},
		{"{mode: Regional}", []string{a, b}},
		{"{mode: External, targets: [{transitGatewayId: " + str(hub.TransitGatewayId) + "}]}", []string{a, b}},
		{"{mode: External, targets: [{networkInterfaceId: " + appliance + "}]}", []string{a, b}},
		{"{mode: Single}", []string{a, b}},
	}
	if !*all {
		changes = changes[:1]
	}
	components := []controlplane.Component{controlplane.Function, controlplane.Crossplane}
	for _, change := range changes {
		t.Logf("Changing to %s, and killing %s at the first write and %s at the first moved route.", change.egress, components[0], components[1])
		start := len(n.AWS.Writes())
		n.submit(base + change.egress)
		n.killAt(components[0], start, func(awsproxy.Write) bool { return true })
		n.killAt(components[1], start, func(w awsproxy.Write) bool { return w.Action == "ReplaceRoute" })
		n.settle()

		result := writelog.Routes(n.AWS.Writes(), start)
		equal(t, "times without a route", "[]", fmt.Sprint(result.Gaps))
		equal(t, "the subnets that moved", slices.Sorted(slices.Values(change.moved)), result.Moved)
		slices.Reverse(components)
	}
}

// killAt kills a component as soon as a write since start matches, and starts it again.
func (n *network) killAt(c controlplane.Component, start int, matches func(awsproxy.Write) bool) {
	n.t.Helper()
	n.Eventually(func() error {
		return differ("whether the write has come", true, slices.ContainsFunc(n.AWS.Writes()[start:], matches))
	})
	n.Plane.Kill(c)
	n.must(n.Plane.Restart(n.t.Context(), c))
}

func aTierIsNeverOnTheDefaultACL(t *testing.T, n *network) {
	const base = oneZone + "cni: {preset: None}\ntiers: [{name: a, type: Isolated}, {name: b, type: Isolated}]\n"
	// Each ACL is known by the one port that it opens.
	type acl struct {
		port  int
		tiers string
	}
	change := func(want map[string]int, acls ...acl) {
		t.Helper()
		spec := base + "networkAcls:"
		for _, a := range acls {
			spec += fmt.Sprintf("\n- {name: port-%[1]d, tiers: [%[2]s], ingress: [{ruleNumber: 1, fromPort: %[1]d, cidrBlock: 10.0.0.0/8}]}", a.port, a.tiers)
		}
		n.change(spec)
		for tier, port := range want {
			equal(t, "the rules of "+tier, []string{fmt.Sprint("egress=false 1 allow 10.0.0.0/8 ", port)}, n.aclRules("subnet/"+tier+"/euw1-az1"))
		}
	}
	change(map[string]int{"a": 1, "b": 1}, acl{1, "a, b"})
	start := len(n.AWS.Writes())

	t.Log("A rename, a tier that moves to a new ACL, and two that swap.")
	change(map[string]int{"a": 2, "b": 2}, acl{2, "a, b"})
	change(map[string]int{"a": 2, "b": 3}, acl{2, "a"}, acl{3, "b"})
	change(map[string]int{"a": 3, "b": 2}, acl{2, "b"}, acl{3, "a"})

	ours := map[string]bool{}
	for _, w := range n.AWS.Writes() {
		ours[w.Created] = w.Action == "CreateNetworkAcl"
	}
	moves := 0
	for _, w := range n.AWS.Writes()[start:] {
		if w.Action == "ReplaceNetworkAclAssociation" && w.Error == "" {
			moves++
			equal(t, fmt.Sprint("whether the ACL is the network's own in ", w), true, ours[w.Params.Get("NetworkAclId")])
		}
	}
	equal(t, "moves of a subnet", 5, moves)
}
