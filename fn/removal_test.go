package fn_test

import (
	"testing"

	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/object"
)

func TestARouteInTheTransitTierDoesNotHoldUpItsOwnTarget(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, small+"tiers: ["+defaultTiers+", {name: transit, type: Private}], transitGateway: {id: tgw-1, destinationCidrBlocks: [10.9.0.0/16]}", open)
		n.edit(small + "tiers: [" + defaultTiers + "]")
		n.wantOrder("-route/transit/euw1-az1/10.9.0.0/16", "-attachment/tgw-1", "-subnet/transit/euw1-az1")
	})
}

func TestAPausedResourceIsReleasedBeforeItIsDropped(t *testing.T) {
	t.Parallel()
	n := claim.build(t, small)
	address := n.Composed["address/euw1-az1"]
	address.Get("metadata", "annotations").Set("crossplane.io/paused", "true")
	n.edit(small + "egress: {mode: None}")
	equal(t, "deleted", address.Deleting(), true)
	equal(t, "paused", managed.Paused(address), false)
}

func TestAnACLStaysUntilItsSuccessorWorks(t *testing.T) {
	t.Parallel()
	acl := func(name string) string {
		return small + "networkAcls: [{name: " + name + ", tiers: [private], ingress: [{ruleNumber: 1, protocol: all, cidrBlock: 10.0.0.0/8}]}]"
	}
	n := upjetClaim.build(t, acl("old"))
	n.write(acl("new"))
	n.stall("acl-rule/new/ingress/1")
	wantWords(t, "ACLs", n.keys("acl/"), "acl/old acl/new")
	n.settle()
	wantWords(t, "ACLs", n.keys("acl/"), "acl/new")
}

func TestASingleGatewayThatIsMadeAnewKeepsItsAddress(t *testing.T) {
	t.Parallel()
	n := claim.build(t, "egress: {mode: Single, zones: [euw1-az2]}")
	n.edit("egress: {mode: Single}")
	was := n.id("address/euw1-az2")
	n.Remove(n.Composed["nat/euw1-az2"])
	n.settle()
	wantWords(t, "gateways", n.keys("nat/"), "nat/euw1-az2")
	equal(t, "address", n.field("nat/euw1-az2", "allocationId"), was)
}

func TestWhatKeepsADeletedClaimsNetworkWhole(t *testing.T) {
	t.Parallel()
	for reason, arrange := range map[string]func(n *network){
		"the claim is a later one of the same name": func(n *network) {
			n.Claim.Get("spec", "resourceRef").Set("name", "net-later")
		},
		"a Usage of the older kind": func(n *network) {
			n.Installed = []string{"apiextensions.crossplane.io/v1beta1/Usage"}
			n.put("{apiVersion: apiextensions.crossplane.io/v1beta1, kind: Usage, metadata: {name: keep}," +
				" spec: {of: {apiVersion: aws.netclaim.dev/v1alpha1, kind: XNetwork, resourceRef: {name: " + n.Composite.Name() + "}}}}")
		},
		"a consumer whose schema Crossplane has missed": func(n *network) {
			n.put(listsClusters, cluster("team-a", "network: net"),
				"{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: clusters.example.org},"+
					" spec: {versions: [{name: v1, served: true}]}, status: {conditions: [{type: Established, status: 'True'}]}}")
		},
	} {
		t.Run(reason, func(t *testing.T) {
			n := claim.build(t, small)
			arrange(n)
			n.deleteClaim()
			wantWords(t, "touched", n.settle(), "")
			wantWords(t, "guard", n.keys(protect.GuardKey), protect.GuardKey)
		})
	}
}

func TestNothingIsMadeAnewOnceAnOrphanedNetworkIsLetGo(t *testing.T) {
	t.Parallel()
	n := claim.build(t, small+"deletionPolicy: Orphan")
	n.deleteClaim()
	n.settle()
	p, err := n.Call()
	if err != nil {
		t.Fatal(err)
	}
	vpc := object.From(p.Response.GetDesired().GetResources()["vpc"].GetResource())
	equal(t, "the ID that an apply in flight would carry", vpc.Annotation("crossplane.io/external-name"), n.id("vpc"))

	n.Remove(n.Composed["vpc"])
	n.settle()
	wantWords(t, "VPCs", n.keys("vpc"), "")
	equal(t, "the subnet is still orphaned", managed.Orphans(n.Composed["subnet/private/euw1-az1"]), true)
}

func TestANetworkThatWaitsForItsLeaseCanChangeSize(t *testing.T) {
	t.Parallel()
	n := claim.start(t, "addressPool: {name: main, prefixLength: 16}")
	n.pass()
	n.write("addressPool: {name: main, prefixLength: 20}")
	n.pass()
	n.want("Valid=True")
	equal(t, "range", n.field("subnet/private/euw1-az1", "cidrBlock"), "240.0.0.0/24")
}

func TestOrphanLeavesNothingBehindForAFailureThatTheRemovalDoesNotWaitFor(t *testing.T) {
	t.Parallel()
	const spec, subnet = small + "deletionPolicy: Orphan, tiers: [{name: public, type: Public}", "subnet/private/euw1-az1"
	n := claim.build(t, spec+", {name: private}]")
	stuck := n.Composed[subnet]
	n.write(spec + "]")
	n.stall(subnet)
	n.SetCondition(stuck, "Synced", "False", "ReconcileError", "DependencyViolation")
	n.fail("internet-gateway", "RequestLimitExceeded")

	n.deleteClaim()
	n.stall(subnet, "internet-gateway")
	wantWords(t, "the guard, long after the deletion", n.keys(protect.GuardKey), protect.GuardKey)
	n.settle()
	wantWords(t, "gateways", n.keys("nat/"), "")
	wantWords(t, "Usages", n.keys("usage/"), "")
}
