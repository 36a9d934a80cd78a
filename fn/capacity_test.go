package fn_test

import (
	"regexp"
	"testing"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/awstest"
)

// withFree is the survey of a network as it was built, in which one subnet has only so many addresses left.
func (n *network) withFree(key string, free int32) survey {
	s := n.asBuilt()
	for i, each := range n.keys("subnet/") {
		if s.Subnets[i].CIDRBlock, s.Subnets[i].FreeAddresses = n.field(each, "cidrBlock"), 960; each == key {
			s.Subnets[i].FreeAddresses = free
		}
	}
	return s
}

func TestASubnetThatRunsOutIsNamedWithTheEditThatAddsRoom(t *testing.T) {
	t.Parallel()
	const private, tiers = "subnet/private/euw1-az1", "{name: public, type: Public}, {name: private}, {name: private-2}"
	const spec = small + "cluster: {names: [prod]}, "
	n := claim.start(t, spec+"tiers: ["+tiers+"]")
	awstest.Install(n.Cluster)
	n.settle()
	n.answer(n.withFree(private, 416))
	n.want("Verified=True/Sound")
	want := api.SubnetCapacity{ID: n.id(private), Name: "private", AvailabilityZone: n.status().Subnets[0].AvailabilityZone, UsableAddresses: 4091, FreeAddresses: 416}
	equal(t, "capacity", n.status().Capacity[0], want)

	n.answer(n.withFree(private, 384))
	n.want("Verified=False/LowOnAddresses: Subnet " + n.id(private) + "…add {name: private-3, type: Private, role: Nodes} to spec.tiers")
	n.want("Ready=True")
	message := n.Composite.Condition(api.ConditionVerified).Message()
	n.answer(n.withFree(private, 0))
	equal(t, "the message when it is full", n.Composite.Condition(api.ConditionVerified).Message(), message)

	n.answer(n.withFree(private, 416))
	n.want("Verified=False/LowOnAddresses")
	n.answer(n.withFree(private, 640))
	n.want("Verified=True/Sound")

	n.edit(spec + "tiers: [" + tiers + ", " + regexp.MustCompile(`\{.*\}`).FindString(message) + "]")
	equal(t, "subnets for nodes", n.status().NodeSubnetIDs, []string{n.id(private), n.id("subnet/private-3/euw1-az1")})
}

func TestTheEditThatAddsRoomKeepsTheDefaultTiers(t *testing.T) {
	t.Parallel()
	n := claim.start(t, small)
	awstest.Install(n.Cluster)
	n.settle()
	n.answer(n.withFree("subnet/private/euw1-az1", 0))
	n.edit(small + "tiers: " + regexp.MustCompile(`\[.*\]`).FindString(n.Composite.Condition(api.ConditionVerified).Message()))
	wantWords(t, "subnets", n.keys("subnet/"), "subnet/private-2/euw1-az1 subnet/private/euw1-az1 subnet/public/euw1-az1")
}
