package order

import (
	"slices"
	"time"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/lifecycle"
	"github.com/netclaim/netclaim/internal/function/managed"
)

// StallTimeout is longer than anything that AWS does, unless something is wrong.
const StallTimeout = 10 * time.Minute

// policyApplied reports whether every object that is not being removed has the deletion policy.
func (c scheduler) policyApplied(steps []*Step) bool {
	return !slices.ContainsFunc(steps, func(s *Step) bool {
		return s.Stays() && managed.Orphans(c.snap.Objects[s.Key]) != s.Orphaned(c.life.Policy)
	})
}

func (c scheduler) releasesGuard(d Decision) bool {
	switch {
	case !c.life.MayRelease || c.snap.Incomplete:
		return false
	case c.life.Work == lifecycle.RemoveAll && (c.life.Policy == api.Delete || !c.snap.HasVPC()):
		// Crossplane deletes the leases, which by then must say that their ranges are free.
		keepsRange := func(s *Step) bool { return s.Observed.KeepsRange && !s.Observed.Terminating }
		return !c.snap.HasVPC() && !slices.ContainsFunc(d.Steps, keepsRange)
	case !d.PolicyApplied || c.life.Policy == api.Orphan && slices.ContainsFunc(d.Steps, (*Step).UnansweredLease):
		return false
	case c.life.Chained || c.life.State == lifecycle.HandedOver:
		return true
	}
	// What an edit removes must really go, unless that waits for an addition that is not getting anywhere.
	return !slices.ContainsFunc(d.Steps, (*Step).isUnfinishedEdit) || c.stalled(d.Steps)
}

// UnansweredLease reports whether the step is of a lease for a VPC's range that the pool has not seen yet.
// Orphaning that would leave no trace of the range.
func (s *Step) UnansweredLease() bool {
	return s.Stays() && s.Observed.KeepsRange && s.Observed.ID == "" && s.Observed.Failure == ""
}

func (s *Step) isUnfinishedEdit() bool {
	removed := s.Resource == nil && s.State == Removing
	moving := s.Traits().Routes && s.Action != Pause && s.BlocksReady
	return removed || moving || s.DeleteDespiteOrphan
}

// isGoing reports whether the resource's removal waits for no other resource. It may still wait for a person, but then
// giving up would leave in AWS what only that removal holds back.
func (s *Step) isGoing() bool {
	terminating := s.Observed != nil && s.Observed.Terminating
	return terminating || s.Delay == AwaitsSurvey || s.Delay == Occupied || s.DeleteDespiteOrphan && s.Delay == NoDelay
}

// routesAreMoving reports whether some route has a bridge, and no route has failed.
func routesAreMoving(steps []*Step) bool {
	bridge := func(s *Step) bool { return s.Traits().Routes && s.Observed != nil && s.Observed.IsBridge() }
	failed := func(s *Step) bool { return s.Traits().Routes && s.State == Failed }
	return slices.ContainsFunc(steps, bridge) && !slices.ContainsFunc(steps, failed)
}

// stalled reports whether the claim's deletion has long been waiting, no removal or move is under way, and some resource
// needs a person's help.
func (c scheduler) stalled(steps []*Step) bool {
	waited := c.snap.Now.Sub(c.snap.Claim.Value.Time("metadata", "deletionTimestamp"))
	if waited <= StallTimeout || slices.ContainsFunc(steps, (*Step).isGoing) || routesAreMoving(steps) {
		return false
	}
	awaitsPeer := c.intent.Plan != nil && len(c.intent.Plan.AwaitedPeers) > 0
	return awaitsPeer || slices.ContainsFunc(steps, func(s *Step) bool {
		unaccepted := s.Observed != nil && s.Observed.Unaccepted
		return s.BlocksReady && (s.State == Failed || unaccepted || s.Traits().GrantsRange)
	})
}
