package lifecycle_test

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/lifecycle"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/function/record"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

var now = time.Date(2025, time.January, 1, 0, 0, 0, 0, time.UTC)

// A change makes a snapshot differ from that of a settled claim.
type change func(*observe.Snapshot)

func settledClaim() *observe.Snapshot {
	return &observe.Snapshot{
		Now:           now,
		Composite:     observe.Composite{Object: object.Object{}, Spec: object.Object{}, ClaimRef: &object.Ref{Name: "net"}},
		Claim:         observe.Is(observe.Claim{Object: object.Object{}, Spec: object.Object{}, Ours: true}),
		Inventory:     managed.Inventory{Resources: plan.Observed{plan.VPCKey: {Key: plan.VPCKey, ID: "vpc-1", Started: true}}},
		Usages:        map[string]object.Object{protect.GuardKey: {}},
		Record:        observe.Is(&record.Record{}),
		Settings:      observe.None[observe.Settings](),
		FactsProvider: observe.Absent,
	}
}

func deleted(s *observe.Snapshot) {
	s.Claim.Value.Ensure("metadata").Set("deletionTimestamp", now.Format(time.RFC3339))
	attempted(s)
}

func attempted(s *observe.Snapshot)   { s.Composite.DeleteAttempted = true }
func claimGone(s *observe.Snapshot)   { s.Claim = observe.None[observe.Claim]() }
func laterClaim(s *observe.Snapshot)  { s.Claim.Value.Ours = false }
func unclaimed(s *observe.Snapshot)   { s.Composite.ClaimRef = nil }
func unguarded(s *observe.Snapshot)   { delete(s.Usages, protect.GuardKey) }
func incomplete(s *observe.Snapshot)  { s.Incomplete = true }
func otherSteps(s *observe.Snapshot)  { s.SharesPipeline = true }
func begun(s *observe.Snapshot)       { s.Record.Value.Dismantling = true }
func orphanClaim(s *observe.Snapshot) { s.Claim.Value.Spec.Set("deletionPolicy", "Orphan") }
func consumed(s *observe.Snapshot)    { s.Users.Consumers = []object.Ref{{Kind: "Cluster", Name: "prod"}} }
func strays(s *observe.Snapshot)      { s.Restore.Strays = []object.Object{{}} }

func empty(s *observe.Snapshot) { s.Resources, s.Record = nil, observe.None[*record.Record]() }

func badSettings(s *observe.Snapshot) {
	s.Settings = observe.Is(observe.Settings{Problems: field.ErrorList{field.Required(field.NewPath("data"), "")}})
}

func surveyed(s *observe.Snapshot) {
	s.FactsProvider = observe.Known
	s.Survey = observe.Is(observe.Survey{Facts: facts.SurveyObservation{
		VPCID: "vpc-1", VPC: &facts.VPC{ID: "vpc-1"}, ValidUntil: &metav1.Time{Time: now.Add(time.Minute)},
	}})
}

func occupied(s *observe.Snapshot) {
	surveyed(s)
	s.Survey.Value.Facts.ForeignInterfaces = &facts.Interfaces{Count: 1, Sample: []facts.Interface{{ID: "eni-1"}}}
}

// asked has the survey be asked about the deletion, and answered has its facts follow that.
func asked(s *observe.Snapshot) {
	s.Survey.Value.Asked = facts.SurveyParameters{VPCID: "vpc-1", Revision: observe.Revision{Removal: s.RemovalDigest()}.String()}
	s.Survey.Value.AskedAt = s.Now
}

func answered(s *observe.Snapshot) {
	asked(s)
	s.Survey.Value.Facts.Revision = s.Survey.Value.Asked.Revision
}

func failing(reason string) change {
	return func(s *observe.Snapshot) { s.Survey.Value.Failure = &observe.SurveyFailure{Reason: reason} }
}

func neverRead(s *observe.Snapshot) {
	s.FactsProvider, s.Survey = observe.Known, observe.Is(observe.Survey{})
}
func readOnce(s *observe.Snapshot)      { s.Record.Value.Surveyed = true }
func later(s *observe.Snapshot)         { s.Now = s.Now.Add(time.Hour) }
func refusing(s *observe.Snapshot)      { s.Usages[protect.InUseKey] = object.Object{} }
func hadSettings(s *observe.Snapshot)   { s.HadSettings = true }
func namesSettings(s *observe.Snapshot) { s.Input.Settings = "mistyped" }

func heldComposite(s *observe.Snapshot) {
	s.Composite.Ensure("metadata").Ensure("annotations").Set(api.AnnotationHold, "incident")
}

func guardDuty(s *observe.Snapshot) {
	s.Survey.Value.Facts.SecurityGroups = []facts.SecurityGroup{{ID: "sg-1", Name: "default"}, {ID: "sg-2", Name: "GuardDuty"}}
}

func lostVPCObject(s *observe.Snapshot) {
	s.Missing, s.Resources = s.Resources, plan.Observed{"subnet/a": {Kind: plan.KindSubnet}}
}

func annotated(name, value string) change {
	return func(s *observe.Snapshot) {
		s.Claim.Value.Ensure("metadata").Ensure("annotations").Set(name, value)
		s.Composite.Ensure("metadata").Ensure("annotations").Set(name, value)
	}
}

var (
	allowed     = annotated(api.AnnotationAllowDeletion, "true")
	pausedClaim = annotated(managed.AnnotationPaused, "true")
	onHold      = annotated(api.AnnotationHold, "incident")
)

type outcome struct {
	State lifecycle.State
	Work  lifecycle.Work
	Cause lifecycle.Cause
}

func TestOf(t *testing.T) {
	var (
		live        = outcome{State: lifecycle.Live, Work: lifecycle.FollowSpec}
		missing     = outcome{State: lifecycle.ClaimMissing, Work: lifecycle.KeepAll}
		checking    = outcome{State: lifecycle.Checking, Work: lifecycle.FollowSpec}
		paused      = outcome{State: lifecycle.DeletionPaused, Work: lifecycle.KeepAll}
		dismantling = outcome{State: lifecycle.Dismantling, Work: lifecycle.RemoveAll}
		handingOver = outcome{State: lifecycle.HandingOver, Work: lifecycle.FollowSpec}
		handedOver  = outcome{State: lifecycle.HandedOver, Work: lifecycle.KeepAll}
	)
	blocked := func(c lifecycle.Cause) outcome { return outcome{lifecycle.DeletionBlocked, lifecycle.FollowSpec, c} }
	for _, c := range []struct {
		reason  string
		changes []change
		want    outcome
	}{
		{"a settled claim", nil, live},
		{"a composite with no claim", []change{unclaimed, claimGone, attempted}, live},
		{"a consumer is noted before anyone deletes", []change{consumed}, outcome{lifecycle.Live, lifecycle.FollowSpec, lifecycle.Users}},
		{"a refused delete of the composite deletes nothing", []change{attempted}, live},
		{"a restore comes before all else", []change{strays, deleted, begun}, outcome{State: lifecycle.Restoring, Work: lifecycle.KeepAll}},
		{"the claim is gone", []change{attempted, claimGone}, missing},
		{"a later claim of the same name is deleted", []change{deleted, laterClaim}, missing},
		{"a deleted claim", []change{deleted}, dismantling},
		{"a consumer", []change{deleted, consumed}, blocked(lifecycle.Users)},
		{"settings that cannot be read", []change{deleted, badSettings}, blocked(lifecycle.UnreadableSettings)},
		{"a foreign interface", []change{deleted, occupied}, blocked(lifecycle.Interfaces)},
		{"an interface, and the annotation", []change{deleted, occupied, allowed}, dismantling},
		{"the annotation does not lift a consumer", []change{deleted, consumed, allowed}, blocked(lifecycle.Users)},
		{"Orphan hurts no interface", []change{deleted, occupied, orphanClaim}, handingOver},
		{"a consumer after the guard has gone", []change{deleted, consumed, unguarded}, outcome{lifecycle.Reguarding, lifecycle.KeepAll, lifecycle.Users}},
		{"an unanswered requirement starts nothing", []change{deleted, incomplete}, checking},
		{"Orphan is read from the deleted claim", []change{deleted, orphanClaim}, handingOver},
		{"other steps leave the deletion to Crossplane", []change{deleted, otherSteps}, handingOver},
		{"the guard has gone", []change{deleted, orphanClaim, unguarded}, handedOver},
		{"nothing is left, so nothing is built", []change{deleted, empty}, dismantling},
		{"the same under Orphan", []change{deleted, empty, orphanClaim}, handedOver},
		{"a consumer comes too late", []change{deleted, begun, consumed}, dismantling},
		{"so does Orphan", []change{deleted, begun, orphanClaim}, dismantling},
		{"a paused claim", []change{deleted, pausedClaim}, paused},
		{"a pause stops what has begun", []change{deleted, begun, pausedClaim}, paused},
		{"a hold, even during a deletion", []change{deleted, begun, onHold}, outcome{lifecycle.Held, lifecycle.KeepAll, lifecycle.Hold}},
		{"a hold on the composite alone", []change{deleted, heldComposite}, outcome{lifecycle.Held, lifecycle.KeepAll, lifecycle.Hold}},
		{"the record alone deletes no live claim's network", []change{begun}, live},
		{"what has begun goes on without the claim", []change{attempted, begun, claimGone}, dismantling},
		{"and then nothing is built", []change{attempted, claimGone, empty}, outcome{State: lifecycle.Abandoned, Work: lifecycle.RemoveAll}},
		{"nor for a claim that never came", []change{claimGone, empty}, missing},
		{"settings that were there", []change{deleted, hadSettings}, blocked(lifecycle.UnreadableSettings)},
		{"settings that the input names", []change{deleted, namesSettings}, blocked(lifecycle.UnreadableSettings)},
		{"a survey from before the deletion", []change{deleted, surveyed, asked}, checking},
		{"a survey from after it", []change{deleted, surveyed, answered}, dismantling},
		{"that survey, gone stale", []change{deleted, surveyed, answered, later}, checking},
		{"an interface in a stale survey", []change{deleted, occupied, answered, later}, blocked(lifecycle.Interfaces)},
		{"GuardDuty's group", []change{deleted, surveyed, answered, guardDuty}, blocked(lifecycle.Leftovers)},
		{"a refusal whose survey is lost", []change{deleted, neverRead, readOnce, refusing}, blocked(lifecycle.LostSurvey)},
		{"credentials that once worked", []change{deleted, surveyed, asked, failing(facts.ReasonDenied), later}, checking},
		{"the same after a restore", []change{deleted, neverRead, readOnce, asked, failing(facts.ReasonVPCNotFound), later}, checking},
		{"the wrong account", []change{deleted, surveyed, asked, failing(facts.ReasonWrongAccount), later}, checking},
		{"a VPC that is gone", []change{deleted, occupied, asked, failing(facts.ReasonVPCNotFound)}, dismantling},
		{"credentials that never worked", []change{deleted, neverRead, asked, failing(facts.ReasonNoProviderConfig)}, dismantling},
		{"a throttled first survey", []change{deleted, neverRead, asked, failing(facts.ReasonThrottled)}, checking},
		{"one that never gets through", []change{deleted, neverRead, asked, failing(facts.ReasonAWSError), later}, dismantling},
		{"a provider that has yet to answer", []change{deleted, neverRead, asked}, checking},
		{"a provider that never does", []change{deleted, neverRead, asked, later}, dismantling},
		{"Orphan needs no survey", []change{deleted, surveyed, orphanClaim}, handingOver},
		{"Crossplane's own deletion does", []change{deleted, surveyed, otherSteps}, checking},
		{"the VPC gets its object back first", []change{deleted, lostVPCObject}, checking},
	} {
		t.Run(c.reason, func(t *testing.T) {
			snap := settledClaim()
			for _, change := range c.changes {
				change(snap)
			}
			life := lifecycle.Of(snap)
			got := outcome{State: life.State, Work: life.Work}
			if life.Blocker != nil {
				got.Cause = life.Blocker.Cause
			}
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Errorf("-want +got:\n%s", diff)
			}
		})
	}
}
