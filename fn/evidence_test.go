package fn_test

import (
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/protect"
)

// These tests are about what must be known before anything is deleted.

// occupied is the survey of a network that has someone else's interface in its private subnet.
func (n *network) occupied() survey {
	s := n.asBuilt()
	s.ForeignInterfaces = &facts.Interfaces{Count: 1, Sample: []facts.Interface{{ID: "eni-1"}}}
	for i := range s.Subnets {
		if s.Subnets[i].ID == n.id(privateSubnet) {
			s.Subnets[i].ForeignInterfaces, s.Subnets[i].ForeignInterfaceID = 1, "eni-1"
		}
	}
	return s
}

func TestAPausedClaimIsNotTakenApart(t *testing.T) {
	t.Parallel()
	n := claim.build(t, small)
	annotate(n.Claim, managed.AnnotationPaused, "true")
	n.deleteClaim()
	wantWords(t, "touched", n.settle(), "")
	n.want("Provisioned=False/DeletionBlocked: nothing is deleted while the claim is paused")

	annotate(n.Claim, managed.AnnotationPaused, "false")
	n.settle()
	wantWords(t, "left", n.keys(""), "")
}

func TestADeletionWaitsForASurveyThatFollowsIt(t *testing.T) {
	t.Parallel()
	n := claim.verified(t, small)
	n.deleteClaim()
	wantWords(t, "touched on the word of the earlier survey", n.settle(), "")
	n.want("Provisioned=False/DeletionBlocked: …until provider-netclaim confirms that the network is unused")

	n.answer(n.occupied())
	n.Now = n.Now.Add(2 * time.Hour)
	wantWords(t, "touched once the survey is stale", n.settle(), "")
	n.want("Provisioned=False/DeletionBlocked: …eni-1")
	n.Remove(n.Composed["survey"])
	wantWords(t, "touched once the survey is gone", n.settle(), "")

	n.answer(n.asBuilt())
	wantWords(t, "left in AWS", slices.Collect(maps.Keys(n.aws)), "")
}

func TestWhatWouldBlockTheVPCIsNamedBeforeAnythingGoes(t *testing.T) {
	t.Parallel()
	n := claim.verified(t, small)
	n.deleteClaim()
	n.settle()
	s := n.asBuilt()
	s.Endpoints = []facts.Endpoint{{ID: "vpce-0", State: "deleted"}, {ID: "vpce-1", State: facts.StateAvailable}}
	s.SecurityGroups = append(s.SecurityGroups, facts.SecurityGroup{ID: "sg-0", Name: "default"}, facts.SecurityGroup{ID: "sg-1", Name: "GuardDuty"})
	n.answer(s)
	wantWords(t, "touched", n.history, "")
	n.want("Provisioned=False/DeletionBlocked: …run `aws ec2 delete-vpc-endpoints --vpc-endpoint-ids vpce-1 --region eu-west-1`, " +
		"`aws ec2 delete-security-group --group-id sg-1 --region eu-west-1`")
}

func TestAUsageOfOneResourceHoldsTheWholeNetwork(t *testing.T) {
	t.Parallel()
	n := claim.build(t, small)
	vpc := n.Composed["vpc"]
	vpc.Get("metadata", "labels").Set(protect.LabelInUse, "true")
	n.settle()
	wantWords(t, "refusals for a label that Crossplane has left behind", n.keys(protect.InUseKey), "")

	n.put("{apiVersion: protection.crossplane.io/v1beta1, kind: ClusterUsage, metadata: {name: keep}, " +
		"spec: {of: {apiVersion: ec2.aws.crossplane.io/v1beta1, kind: VPC, resourceRef: {name: " + vpc.Name() + "}}}}")
	n.settle()
	equal(t, "refusal", n.Composed[protect.InUseKey].Text("spec", "reason"), "in use by ClusterUsage keep")
	n.deleteClaim()
	wantWords(t, "touched", n.settle(), "")
}

func TestACompositeWhoseClaimHasGoneBuildsNothing(t *testing.T) {
	t.Parallel()
	n := claim.build(t, small)
	n.deleteClaim()
	n.stall(privateSubnet)
	guard := n.Composed[protect.GuardKey]
	n.Claim = nil
	for _, event := range n.settle() {
		if event[0] != '-' {
			t.Errorf("%s after the claim has gone", event)
		}
	}
	wantWords(t, "left", n.keys(""), "")
	equal(t, "the guard deletes the composite as it goes", protect.Replays(guard), true)

	n = claim.build(t, small)
	n.Claim = nil
	n.Remove(n.Composed[privateRoute])
	wantWords(t, "touched in a network that was not being deleted", n.settle(), "-"+privateRoute)
	n.want("Provisioned=False/ClaimMissing")
}

func TestARemovalThatIsStuckCanBeUndone(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		const both, public = small + "tiers: [" + defaultTiers + "]", small + "tiers: [{name: public, type: Public}]"
		n := f.verified(t, both)
		before := n.status()
		n.write(public)
		wantWords(t, "touched before any survey", n.settle(), "")
		n.want("Provisioned=False/Removing: " + privateSubnet + " stays until provider-netclaim has found it empty")
		n.answer(n.occupied())
		n.want("Provisioned=False/RemovalStuck: cannot delete " + privateSubnet + ": …eni-1")

		wantWords(t, "touched when it is put back", n.edit(both), "")
		equal(t, "subnets", n.status().SubnetStatus, before.SubnetStatus)

		n.write(public)
		n.settle()
		n.answer(n.asBuilt())
		wantWords(t, "subnets once a survey shows it empty", n.keys("subnet/"), "subnet/public/euw1-az1")
	})
}

func TestAPassingFailureToDeleteIsNotStuck(t *testing.T) {
	t.Parallel()
	const group = "group/web"
	n := claim.build(t, small+"securityGroups: [{name: web, egress: []}]")
	o := n.Composed[group]
	n.fail(group, "DependencyViolation")
	n.write(small)
	for range 6 {
		n.pass()
		n.SyncClaim()
		n.want("Provisioned=False/Removing")
	}
	equal(t, "deleted", o.Deleting(), true)
	n.Now = n.Now.Add(time.Minute)
	n.pass()
	n.want("Provisioned=False/RemovalStuck")
}

func TestATenantsOwnClusterDoesNotHoldThePlatformsNetwork(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{api.KindClaim, api.KindNetwork} {
		n := platform.usedBy(t, cluster("team-a", "network: net"))
		wantWords(t, "refusals", n.keys(protect.InUseKey), protect.InUseKey)
		n.Installed = append(n.Installed, api.APIVersion+"/"+kind)
		n.put("{apiVersion: " + api.APIVersion + ", kind: " + kind + ", metadata: {name: net, namespace: team-a}}")
		n.settle()
		wantWords(t, "refusals once its namespace has a "+kind, n.keys(protect.InUseKey), "")
	}
}

func TestALeaseKeepsItsRangeUntilTheVPCIsGone(t *testing.T) {
	t.Parallel()
	const key = "lease/corp"
	n := claim.start(t, small+"addressPool: {name: corp}", pool).withProvider()
	n.settle()
	inUse := func() bool { return n.Composed[key].At("spec", "forProvider", "inUse").GetBoolValue() }
	block := n.field(key, "cidrBlock")
	n.Remove(n.Composed[key])
	n.pass()
	equal(t, "the range that a new lease asks for", n.field(key, "cidrBlock"), block)
	equal(t, "in use", inUse(), true)

	n.deleteClaim()
	n.stall("vpc")
	n.stall("vpc")
	equal(t, "in use while the VPC is terminating", inUse(), true)
	n.settle()
	equal(t, "in use once Crossplane may delete it", inUse(), false)
	wantWords(t, "guard", n.keys(protect.GuardKey), "")
}

func TestANetworkWithNoRecordAndABadSpecCanBeDeleted(t *testing.T) {
	t.Parallel()
	n := claim.verified(t, small)
	n.write(small + "cidrBlock: bad")
	n.loseRecord()
	n.deleteClaim()
	wantWords(t, "touched before the survey", n.settle(), "")
	n.answer(n.asBuilt())
	wantWords(t, "left in AWS", slices.Collect(maps.Keys(n.aws)), "")
}

func TestRenderingWaitsForNoSurvey(t *testing.T) {
	t.Parallel()
	n := claim.verified(t, "availabilityZoneCount: 2")
	delete(n.Composite.Get("metadata"), "creationTimestamp")
	wantWords(t, "touched", n.edit(small), wholeZone("-", "euw1-az2"))
}

func TestANetworkIsNotOrphanedBeforeItsPoolKnowsOfIt(t *testing.T) {
	t.Parallel()
	const lease = "lease/10.0.0.0/16"
	n := claim.build(t, small+"deletionPolicy: Orphan").withProvider()
	n.put(pool)
	n.stall(lease)
	equal(t, "in use while the provider is down", n.Composed[lease].At("spec", "forProvider", "inUse").GetBoolValue(), true)
	n.deleteClaim()
	n.stall(lease)
	wantFit(t, []string{n.Composed[protect.GuardKey].Text("spec", "reason")}, "…waiting for provider-netclaim to record")

	n.SetCondition(n.Composed[lease], "Ready", "False", facts.ReasonNamespaceNotAllowed, "")
	n.stall(lease)
	wantWords(t, "guard", n.keys(protect.GuardKey), "")
}
