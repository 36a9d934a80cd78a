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
		Now:       now,
		Composite: observe.Composite{Object: object.Object{}, Spec: object.Object{}, ClaimRef: &object.Ref{Name: "net"}},
		Claim:     observe.Is(observe.Claim{Object: object.Object{}, Spec: object.Object{}, Bound: true}),
		Inventory: managed.Inventory{Resources: plan.Observed{plan.VPCKey: {Key: plan.VPCKey, ID: "vpc-1", Started: true}}},
		Usages:    map[string]object.Object{protect.GuardKey: {}},
		Record:    observe.Is(&record.Record{}),
		Settings:  observe.None[observe.Settings](),
	}
}

func deleted(s *observe.Snapshot) {
	s.Claim.Value.Ensure("metadata").Set("deletionTimestamp", now.Format(time.RFC3339))
	attempted(s)
}

func attempted(s *observe.Snapshot)   { s.Composite.DeleteAttempted = true }
func claimGone(s *observe.Snapshot)   { s.Claim = observe.None[observe.Claim]() }
func laterClaim(s *observe.Snapshot)  { s.Claim.Value.Bound = false }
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

func allowed(s *observe.Snapshot) {
	s.Claim.Value.Ensure("metadata").Ensure("annotations").Set(api.AnnotationAllowDeletion, "true")
}

type outcome struct {
	State lifecycle.State
	Work  lifecycle.Work
	Cause lifecycle.Cause
}

func TestOf(t *testing.T) {
	var (
		live        = outcome{State: lifecycle.Live, Work: lifecycle.FollowSpec}
		missing     = outcome{State: lifecycle.ClaimMissing, Work: lifecycle.FollowSpec}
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
		{"an unanswered requirement starts nothing", []change{deleted, incomplete}, handingOver},
		{"Orphan is read from the deleted claim", []change{deleted, orphanClaim}, handingOver},
		{"other steps leave the deletion to Crossplane", []change{deleted, otherSteps}, handingOver},
		{"the guard has gone", []change{deleted, orphanClaim, unguarded}, handedOver},
		{"nothing is left, so nothing is built", []change{deleted, empty}, dismantling},
		{"the same under Orphan", []change{deleted, empty, orphanClaim}, handedOver},
		{"a consumer comes too late", []change{deleted, begun, consumed}, dismantling},
		{"so does Orphan", []change{deleted, begun, orphanClaim}, dismantling},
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
