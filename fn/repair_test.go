package fn_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/protect"
)

// loseInAWS has the provider find a resource gone, and fail to create another.
func (n *network) loseInAWS(key string) {
	annotate(n.Composed[key], "crossplane.io/external-create-failed", n.Now.Format(time.RFC3339))
	n.fail(key, "create failed: InvalidParameterCombination")
}

// surveyWithout is what AWS holds once a subnet has been deleted there.
func (n *network) surveyWithout(key string) survey {
	s := n.asBuilt()
	s.Subnets = slices.DeleteFunc(s.Subnets, func(subnet facts.Subnet) bool { return subnet.ID == n.id(key) })
	return s
}

func TestAFindingStandsThroughAnEdit(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		const tiers = small + "tiers: [" + defaultTiers
		n := f.verified(t, tiers+", {name: spare}]")
		misrouted := func() survey {
			s := n.asBuilt()
			s.RouteTables[0].Routes[0].Target = n.id("internet-gateway")
			return s
		}
		wantBroken := func() {
			t.Helper()
			n.want("Verified=False/Findings: Route " + privateRoute)
			n.want("Ready=False")
		}
		n.answer(misrouted())
		wantBroken()
		n.write(tiers + "]")
		n.settle()
		n.want("Provisioned=False/Removing")
		wantBroken()
		n.Now = n.Now.Add(2 * time.Hour)
		n.settle()
		wantBroken()

		inUse := n.asBuilt()
		inUse.Subnets[2].ForeignInterfaceID = "eni-1"
		n.answer(inUse)
		n.want("Provisioned=False/RemovalStuck")
		n.want("Ready=True")
		inUse.RouteTables = misrouted().RouteTables
		n.answer(inUse)
		wantBroken()
	})
}

func TestASubnetThatIsDeletedInAWSIsMadeAgain(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.verified(t, small+"cluster: {type: KOps}")
		old, id, block := n.Composed[privateSubnet], n.id(privateSubnet), n.field(privateSubnet, "cidrBlock")
		n.answer(n.surveyWithout(privateSubnet))
		n.want("Verified=False/Findings: Subnet " + privateSubnet + "…is gone")
		equal(t, "the provider is woken", old.Annotation(api.Group+"/nudge") != "", true)
		equal(t, "the object stays until the provider agrees", old.Deleting(), false)
		equal(t, "the dead ID is published", strings.Contains(fmt.Sprint(n.status().SubnetStatus, *n.status().KOps), id), false)

		n.loseInAWS(privateSubnet)
		n.events = nil
		for range 8 {
			n.stall(privateSubnet)
		}
		equal(t, "the object is deleted, and leaves AWS alone", old.Deleting() && managed.Orphans(old), true)
		n.Remove(old)
		n.stall(privateSubnet)
		anew := n.Composed[privateSubnet]
		equal(t, "the new object", []string{anew.Annotation(managed.AnnotationExternalName), n.field(privateSubnet, "cidrBlock")}, []string{id, block})

		// The provider finds that ID gone too, and creates a subnet.
		n.pass()
		annotate(anew, managed.AnnotationExternalName, "subnet-new")
		n.Reconcile(anew)
		n.pass()
		annotate(anew, managed.AnnotationExternalName, "subnet-new")
		n.settle()
		n.answer(n.asBuilt())
		n.wantSettled()
		equal(t, "private subnets", n.status().PrivateSubnetIDs, []string{"subnet-new"})
		wantFit(t, slices.DeleteFunc(n.events, func(e string) bool { return !strings.Contains(e, "works again") }), "the network works again…"+id)
	})
}

func TestNoObjectIsReplacedOnOneWordAlone(t *testing.T) {
	t.Parallel()
	for reason, arrange := range map[string]func(n *network){
		"the survey has the subnet": func(n *network) { n.loseInAWS(privateSubnet) },
		"the provider only fails to read it": func(n *network) {
			n.answer(n.surveyWithout(privateSubnet))
			n.fail(privateSubnet, "observe failed: RequestLimitExceeded")
		},
		"the survey is of another account": func(n *network) {
			n.SetCondition(n.Composed["survey"], "Synced", "False", facts.ReasonWrongAccount, "another account")
			n.loseInAWS(privateSubnet)
		},
	} {
		n := claim.verified(t, small)
		subnet := n.Composed[privateSubnet]
		arrange(n)
		n.stall(privateSubnet)
		equal(t, "replaced when "+reason, subnet.Label(managed.LabelLeaving) != "", false)
	}
}

func TestAVPCThatIsGoneIsReportedAndNotPublished(t *testing.T) {
	t.Parallel()
	n := claim.verified(t, small)
	n.SetCondition(n.Composed["survey"], "Synced", "False", facts.ReasonWrongAccount, "another account")
	wantWords(t, "touched", n.settle(), "")
	n.want("Verified=Unknown/WrongAccount")
	n.wantSettled()

	n.SetCondition(n.Composed["survey"], "Synced", "False", facts.ReasonVPCNotFound, "no such VPC")
	n.settle()
	n.want("Verified=False/VPCNotFound")
	n.want("Ready=False")
	equal(t, "IDs", append(n.status().PrivateSubnetIDs, n.status().VPCID), []string{""})
}

func TestAVPCThatADeletionRemovedRaisesNoAlarm(t *testing.T) {
	t.Parallel()
	n := claim.verified(t, small)
	n.deleteClaim()
	n.events = nil
	n.SetCondition(n.Composed["survey"], "Synced", "False", facts.ReasonVPCNotFound, "check the ID")
	n.pass()
	n.want("Verified=False/VPCNotFound: the VPC is gone from AWS")
	equal(t, "an event has advice", strings.Contains(strings.Join(n.events, " "), "check the ID"), false)
}

func TestAReplacedAttachmentGetsAWarning(t *testing.T) {
	t.Parallel()
	const key = "attachment/tgw-1"
	n := claim.build(t, small+"transitGateway: {id: tgw-1}", open)
	id := n.id(key)
	annotate(n.Composed[key], managed.AnnotationExternalName, "tgw-attach-new")
	n.settle()
	wantFit(t, n.events, key+" ("+id+") was deleted in AWS, and tgw-attach-new…acceptance and the hub's routes", "the network works again")
}

func TestTheReplaceAnnotationActsOnlyOnTheIDThatItNames(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		const nat = "nat/euw1-az1"
		n := f.build(t, small+"deletionPolicy: Orphan")
		old, id := n.Composed[nat], n.id(nat)
		annotate(old, api.AnnotationReplace, id)
		wantWords(t, "touched", n.settle(), "~"+nat+" ~"+privateRoute)
		n.wantSettled()
		equal(t, "deleted in AWS, and made anew", !managed.Orphans(old) && n.id(nat) != id, true)

		annotate(n.Composed[nat], api.AnnotationReplace, id)
		annotate(n.Composed["vpc"], api.AnnotationReplace, n.id("vpc"))
		wantWords(t, "touched by stale advice, or for the VPC", n.settle(), "")
		n.want("Valid=True/AcceptedWithWarnings: vpc: …is ignored")
	})
}

func TestNoEventHoldsAFix(t *testing.T) {
	t.Parallel()
	n := claim.verified(t, small)
	s := n.asBuilt()
	s.NATGateways[0].State, s.RouteTables[1].Routes = facts.StateFailed, nil
	n.answer(s)
	n.want("Verified=False/Findings: …kubectl …aws ec2")
	wantFit(t, n.events, "NAT gateway")
	equal(t, "commands in the event", strings.Contains(n.events[0], "kubectl") || strings.Contains(n.events[0], "aws ec2"), false)
}

func TestAHoldPausesEveryResourceAndNothingChanges(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, small)
		n.write(small + "egress: {mode: None}")
		annotate(n.Composite, api.AnnotationHold, "INC-7")
		wantWords(t, "touched", n.settle(), "")
		n.want(`Provisioned=False/Held: …"INC-7"`)
		n.want("Ready=True")
		for key := range n.aws {
			equal(t, key+" is paused", n.paused(key), true)
		}
		wantFit(t, []string{n.Composed[protect.InUseKey].Text("spec", "reason")}, "on hold")

		wantWords(t, "touched once it is lifted", n.edit(small+"egress: {mode: None}"), "-address/euw1-az1 -nat/euw1-az1 -"+privateRoute)
		equal(t, "the VPC is paused", n.paused("vpc"), false)
	})
}

func TestADenialKeepsOneMessage(t *testing.T) {
	t.Parallel()
	n := claim.build(t, small)
	for i := range 3 {
		n.fail("vpc", fmt.Sprintf("RequestID: %d, api error UnauthorizedOperation: no. Encoded authorization failure message: a-%[1]d", i))
		n.pass()
	}
	equal(t, "events", n.events, []string{"vpc: api error UnauthorizedOperation: no"})
}

func TestAHoldInTheMiddleOfAReplacementIsNotReady(t *testing.T) {
	t.Parallel()
	n := claim.build(t, small)
	annotate(n.Composed[privateRoute], api.AnnotationReplace, n.id(privateRoute))
	n.stall(privateRoute)
	annotate(n.Composite, api.AnnotationHold, "incident")
	n.settle()
	n.want("Provisioned=False/Held: …waiting to create the managed resources for " + privateRoute)
	n.want("Ready=False")
}
