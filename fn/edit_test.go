package fn_test

import (
	"strings"
	"testing"

	"github.com/netclaim/netclaim/internal/function/managed"
)

// wantRefused checks that what was just changed is refused, and that the network goes on as it was.
func (n *network) wantRefused(reason string, patterns ...string) {
	n.t.Helper()
	before := n.status()
	wantWords(n.t, "touched", n.settle(), "")
	wantFit(n.t, n.last.Problems(), patterns...)
	n.want("Valid=False/" + reason + ": …netclaim keeps running the last valid spec.")
	n.want("Provisioned=True")
	n.want("Ready=True")
	equal(n.t, "status", n.status(), before)
}

type refusedEdit struct{ from, to, want string }

func wantRefusedEdits(t *testing.T, f flavour, table []refusedEdit) {
	t.Helper()
	for _, c := range table {
		name, _, _ := strings.Cut(c.want, ":")
		t.Run(name, func(t *testing.T) {
			n := f.build(t, c.from, open)
			n.write(c.to)
			n.wantRefused("EditRefused", strings.Split(c.want, " | ")...)
			wantWords(t, "putting it back", n.edit(c.from), "")
		})
	}
}

func TestWhatAWSCannotChangeIsRefusedWithTheWayToGetThere(t *testing.T) {
	const (
		two       = "availabilityZones: [eu-west-1a, eu-west-1b], "
		secondary = "secondaryCidrBlocks: [100.64.0.0/16], "
		moveOver  = "put it back, or add a tier or subnet with another name"
	)
	db := func(fields string) string { return small + "tiers: [{name: db, type: Isolated, " + fields + "}], " }
	single := func(fields string) string { return two + "subnets: [{type: Isolated, " + fields + "}]" }
	const a = "name: a, availabilityZone: eu-west-1a, cidrBlock: 10.0.1.0/24"
	onEachProvider(t, func(t *testing.T, f flavour) {
		wantRefusedEdits(t, f, []refusedEdit{
			{small, "availabilityZoneCont: 2", "spec.availabilityZoneCont: …did you mean"},
			{small, small + "region: eu-west-2", `spec.region: …from "eu-west-1"…put it back, or create another network`},
			{small, small + "providerConfigName: other", `spec.providerConfigName: …from "default"…put it back`},
			{small, small + "cidrBlock: 10.1.0.0/16", "spec.cidrBlock: …has 10.0.0.0/16…spec.secondaryCidrBlocks"},
			{small, small + "addressPool: {name: p}", "spec.addressPool.name: …cannot be added…undo this edit"},
			{small, "existing: {vpcId: vpc-1, subnetIds: [subnet-1]}", "spec.existing.vpcId: …cannot be added…undo this edit"},
			{small, db(""), "spec.tiers: …would delete the default tiers…list {name: public, type: Public}"},
			{db(""), small + "tiers: [{name: db, type: Public}]", "spec.tiers[0].type: …built with Isolated…" + moveOver},
			{db(""), db("prefixLength: 24"), "spec.tiers[0].prefixLength: …built with the prefix length 22…" + moveOver},
			{db("") + secondary, db("within: 100.64.0.0/16") + secondary, "spec.tiers[0].within: …built with 10.0.0.0/16…" + moveOver},
			{db("within: 100.64.0.0/16") + secondary, db("within: 100.64.0.0/16"), "spec.secondaryCidrBlocks: …put the range back, or remove db too"},
			{small + secondary, small + "secondaryCidrBlocks: [100.64.0.0/17]", "spec.secondaryCidrBlocks[0]: …remove that in one edit and add this in the next"},
			{single(a), single("name: a, availabilityZone: eu-west-1b"), "spec.subnets[0].availabilityZone: …built with eu-west-1a…" + moveOver},
			{single(a), single("name: a, availabilityZone: eu-west-1a, cidrBlock: 10.0.2.0/24"), "spec.subnets[0].cidrBlock: …built with 10.0.1.0/24…" + moveOver},
			{single(a), single("name: b, availabilityZone: eu-west-1a, cidrBlock: 10.0.1.0/25"), "spec.subnets[0].cidrBlock: …still exists; remove that in one edit"},
			{db("prefixLength: 16"), small + "tiers: [{name: other, type: Isolated}]", "spec.tiers[0]: …no room…remove them in one edit"},
			{small, small + "tiers: [" + defaultTiers + ", {name: big, prefixLength: 16}]", "spec.tiers[2]: …no /16 is left…spec.secondaryCidrBlocks"},
			{small, small + "tiers: [{name: public, type: Public, tags: {a: b}}]", "spec.tiers: …would delete the default tiers"},
			{
				small + "tiers: [" + defaultTiers + "]", small + "tiers: [" + defaultTiers + "], subnets: [{name: db, type: Isolated, availabilityZone: euw1-az2}]",
				"spec.availabilityZoneCount: …would take the place of eu-west-1a; raise availabilityZoneCount",
			},
			{db("") + "cluster: {names: [prod]}", small + "cluster: {names: [prod]}, egress: {mode: None}, tiers: [{name: db, type: Isolated}, {name: more}]", "spec.tiers[1]: …set role: Primary"},
			{small + "tiers: [" + defaultTiers + "]", small + "tiers: [{name: edge, type: Public}, {name: private}]", "spec.tiers: …holds the NAT gateway…first take the gateway away"},
			{small, "availabilityZones: [eu-west-1a, euw1-az1]", "spec.availabilityZones[1]: …same zone as an earlier entry; remove one"},
			{two, two + "egress: {allocationIds: {eu-west-1a: eipalloc-1, euw1-az1: eipalloc-2}}", "spec.egress.allocationIds: …once by name and once by ID; remove one"},
			{two + "egress: {allocationIds: {eu-west-1a: eipalloc-1}}", two + "egress: {allocationIds: {eu-west-1b: eipalloc-1}}", "spec.egress.allocationIds: …take it off in one edit"},
			{
				small, small + "egress: {mode: External, targets: [{natGatewayId: nat-1, availabilityZone: eu-west-1a}, {natGatewayId: nat-2, availabilityZone: euw1-az1}]}",
				"spec.egress.targets: …are the same zone; remove one",
			},
			{small + "securityGroups: [{name: a}]", small + "securityGroups: [{name: a, description: new}]", "spec.securityGroups[0].description: …add a group under another name"},
			{small + "peerings: [{name: a, vpcId: vpc-1}]", small + "peerings: [{name: a, vpcId: vpc-1, ownerId: '111122223333'}]", "spec.peerings[0]: …must accept…remove the peering in one edit"},
		})
	})
}

func TestEditsThatOneProviderCannotMakeAreRefused(t *testing.T) {
	t.Parallel()
	const attached = "transitGateway: {id: tgw-1}"
	wantRefusedEdits(t, claim, []refusedEdit{
		{small + attached, attached, "spec.availabilityZoneCount: …replace the attachment…put the zones back"},
	})
	wantRefusedEdits(t, upjetClaim, []refusedEdit{
		{small + "ipv6: {enabled: true}", small, "spec.ipv6.enabled: …cannot be turned off…put it back"},
		{small + "ipamPool: {id: ipam-pool-1, prefixLength: 20}", small + "ipamPool: {id: ipam-pool-2, prefixLength: 20}", "spec.ipamPool.id: …put it back"},
		{small + "ipamPool: {id: ipam-pool-1, prefixLength: 20}", small + "ipamPool: {id: ipam-pool-1, prefixLength: 19}", "spec.ipamPool.prefixLength: …10.0.0.0/20…put it back"},
	})
	n := upjetClaim.build(t, small+attached, open)
	id := n.id("attachment/tgw-1")
	n.edit(attached)
	equal(t, "the attachment that upjet changes in place", n.id("attachment/tgw-1"), id)
}

func TestTheNetworksOwnAddressCannotBeGivenAsTheUsers(t *testing.T) {
	t.Parallel()
	n := claim.build(t, small, open)
	n.write(small + "egress: {allocationIds: {euw1-az1: " + n.id("address/euw1-az1") + "}}")
	n.wantRefused("EditRefused", "spec.egress.allocationIds: …netclaim allocated…remove it")
}

func TestATypoDoesNotStopAChangeThatIsUnderWay(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, "")
		n.write("egress: {mode: Single}")
		n.stall("route/private/euw1-az2/0.0.0.0/0")
		n.write("egress: {mode: Singel}")
		n.settle()
		n.want("Valid=False/EditRefused")
		n.want("Ready=True")
		n.wantWaysOut("nat/euw1-az1", "nat/euw1-az1", "nat/euw1-az1")
	})
}

func TestWhatIsAddedBackWaitsUntilTheOldOneIsGone(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		const subnet, with = "subnet/db/euw1-az1", small + "tiers: [" + defaultTiers + ", {name: db, type: Isolated}]"
		n := f.build(t, with)
		old := n.id(subnet)
		n.write(small)
		n.stall(subnet)
		n.write(with)
		n.stall(subnet)
		n.want("Valid=True")
		n.want("Provisioned=False/EditWaiting: …" + subnet + " is not gone yet")
		n.want("Ready=True")
		n.settle()
		n.wantSettled()
		if n.id(subnet) == old {
			t.Error("the subnet that was being deleted is published again")
		}
	})
}

func TestTheProviderCannotChangeUnderALiveNetwork(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, small)
		other := map[string]string{"provider-aws": "upjet", "upjet": "provider-aws", "upjet-namespaced": "upjet"}[f.provider]
		n.Input.Set("provider", other)
		n.wantRefused("InvalidInput", "input.provider: the network was built with "+f.provider+"…put the Composition back")
	})
}

func TestAProviderOfTheWrongScopeIsRefused(t *testing.T) {
	t.Parallel()
	for provider, f := range map[string]flavour{"upjet-namespaced": claim, "provider-aws": namespaced} {
		f.provider = provider
		n := f.start(t, "")
		n.settle()
		n.want("Valid=False/InvalidInput: input.provider: …; use ")
		wantWords(t, provider, n.keys(""), "")
	}
}

func TestAnEditReallyDeletesUnderOrphan(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		const rule = "ingress/nodes/tcp:22/0.0.0.0/0"
		n := f.build(t, small+"deletionPolicy: Orphan, securityGroups: [{name: nodes, ingress: [{fromPort: 22, cidrBlocks: [0.0.0.0/0]}]}]")
		ssh := n.Composed[rule]
		equal(t, "the rule is orphaned with the network", managed.Orphans(ssh), true)
		wantWords(t, "touched", n.edit(small+"deletionPolicy: Orphan"), "-"+rule)
		equal(t, "the rule was orphaned by the edit", managed.Orphans(ssh), false)
	})
}

func TestARangeIsNotUsedAgainUntilItsSubnetIsGone(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		with := func(name string) string {
			return small + "tiers: [{name: public, type: Public}], subnets: [{name: " + name + ", type: Isolated, availabilityZone: euw1-az1, cidrBlock: 10.0.99.0/24}]"
		}
		n := f.build(t, with("old"))
		n.write(small + "tiers: [{name: public, type: Public}]")
		n.stall("subnet/old")
		n.write(with("new"))
		n.stall("subnet/old")
		n.want("Provisioned=False/EditWaiting: …subnet/old is not gone yet")
		n.settle()
		n.wantOrder("-subnet/old", "+subnet/new")
	})
}

func TestAZoneUnderAnotherSpellingWaitsForAWSToPairThem(t *testing.T) {
	t.Parallel()
	n := claim.start(t, small)
	n.stall("subnet/public/euw1-az1", "subnet/private/euw1-az1")
	n.write("availabilityZones: [eu-west-1a]")
	n.pass()
	n.want("Provisioned=False…AWS has yet to tell whether eu-west-1a and euw1-az1 are the same zone")
	n.settle()
	n.wantSettled()
	wantWords(t, "subnets", n.keys("subnet/"), "subnet/public/euw1-az1 subnet/private/euw1-az1")
}
