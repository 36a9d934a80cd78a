// Package order is the fourth phase of a pass. It decides what happens to each resource now. Ordering, readiness and
// "never drop what exists" are written here once, over the plan's edges, for every kind and every provider.
package order

import (
	"cmp"
	"slices"

	"github.com/netclaim/netclaim/internal/function/accept"
	"github.com/netclaim/netclaim/internal/function/lifecycle"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/network/plan"
)

// A Decision is all that this pass does to the resources.
type Decision struct {
	Steps []*Step
	// PolicyApplied says that deleting the composite now would do what the deletion policy says.
	PolicyApplied bool
	// GuardReleased says that Crossplane may now delete the composite, and with it whatever is left.
	GuardReleased bool
}

// A scheduler holds the results of the earlier phases.
type scheduler struct {
	snap   *observe.Snapshot
	life   lifecycle.Life
	intent accept.Intent
	// recorded says that the stored record tells of what is being carried out.
	// Until it does, a refused edit would fall back on an older spec.
	recorded bool
}

// Steps decides the step of every resource that is planned or exists.
func Steps(snap *observe.Snapshot, life lifecycle.Life, intent accept.Intent) Decision {
	c := scheduler{snap, life, intent, isRecorded(snap, life, intent)}
	var d Decision
	switch {
	case intent.Plan != nil:
		built := c.build()
		d.Steps = slices.Concat(built, c.remove(built))
	case life.Work == lifecycle.RemoveAll:
		d.Steps = c.remove(nil)
	default:
		d.Steps = c.freeze()
	}
	for _, s := range d.Steps {
		s.BoundID = c.boundID(s.Key)
		s.KeepDespiteDelete = s.KeepDespiteDelete || c.rescues(s)
	}
	d.PolicyApplied = c.policyApplied(d.Steps)
	d.GuardReleased = c.releasesGuard(d)
	return d
}

// freeze keeps everything as it is, for when there is no plan to follow.
func (c scheduler) freeze() []*Step {
	var steps []*Step
	for _, e := range sorted(c.snap.Resources, nil) {
		s := &Step{Key: e.Key, Observed: e, Action: Keep, State: Waiting}
		switch {
		case e.Terminating:
			s.Action, s.State, s.Reason = Omit, Removing, e.Failure
		case e.Leaving:
			s.Action, s.State = Mark, Removing
		case e.Failure != "":
			s.State, s.Reason, s.BlocksReady = Failed, e.Failure, true
		case e.Ready:
			s.State = Ready
		default:
			s.BlocksReady = true
		}
		steps = append(steps, s)
	}
	return steps
}

// deleteInAWS deletes a resource in AWS, by deleting its object. Of one that is never deleted, only the object goes.
func (c scheduler) deleteInAWS(s *Step) {
	s.KeepDespiteDelete = s.Traits().NeverDeleted
	s.DeleteDespiteOrphan = !s.KeepDespiteDelete
	c.dropObject(s)
}

// dropObject takes two passes: the first marks the object, the second leaves it out.
func (c scheduler) dropObject(s *Step) {
	s.Action = Mark
	o, e := c.snap.Objects[s.Key], s.Observed
	if protect.InUse(o) {
		// Dropping it would fail the whole pass. In a chain the Usage is our own, and goes first.
		switch {
		case c.life.Chained:
		case len(c.snap.Users.Usages) > 0 || c.snap.Incomplete:
			s.Delay = Protected
		default:
			s.Unprotect = true
		}
		return
	}
	// Crossplane deletes before it applies, so the object must already say what is to happen in AWS.
	prepared := managed.Orphans(o) == s.KeepDespiteDelete && !e.KeepsRange
	// A paused object would never finish its deletion.
	deletes := c.snap.Composite.Controls(o) && (!e.Started || !managed.Paused(o))
	findable := e.Leaving && c.snap.Record.Known() && slices.Contains(c.snap.Record.Value.Leaving, e.Kind)
	if prepared && deletes && findable && c.recorded && !c.snap.Incomplete {
		s.Action = Omit
	}
}

func isRecorded(snap *observe.Snapshot, life lifecycle.Life, intent accept.Intent) bool {
	if life.Work == lifecycle.RemoveAll {
		return snap.Dismantling()
	}
	if intent.Record != nil && intent.Record.Adoption != nil && snap.Adoption() == nil {
		return false
	}
	return snap.Record.Known() && intent.Record != nil && snap.Record.Value.SameSpec(intent.Record)
}

func sorted(observed plan.Observed, except map[string]bool) []*plan.ObservedResource {
	var out []*plan.ObservedResource
	for key, e := range observed {
		if !except[key] {
			out = append(out, e)
		}
	}
	slices.SortFunc(out, func(a, b *plan.ObservedResource) int { return cmp.Compare(a.Key, b.Key) })
	return out
}
