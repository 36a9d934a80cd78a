// Package lifecycle is the second phase of a pass. It names the state that the network is in, and so decides whether
// the network is built, kept as it is or taken apart.
//
// Crossplane does not call the function for a composite that is being deleted. So a claim's composite has a guard:
// a Usage that refuses its deletion. The function then sees that the claim is being deleted, takes the network apart
// as it would for an edit, and drops the guard last. A composite with no claim has a chain of Usages instead.
package lifecycle

import (
	"slices"
)

// A State is where a network is in its life.
type State string

// The states.
const (
	// Restoring: the composite and its resources do not match yet.
	Restoring State = "Restoring"
	// Held: someone has asked for every resource to be paused.
	Held State = "Held"
	// Live: nobody has asked for the network's deletion.
	Live State = "Live"
	// ClaimMissing: the composite names a claim that is not there.
	ClaimMissing State = "ClaimMissing"
	// DeletionPaused: the claim is being deleted, but is paused.
	DeletionPaused State = "DeletionPaused"
	// DeletionBlocked: the claim is being deleted, but the network is in use.
	DeletionBlocked State = "DeletionBlocked"
	// Checking: the claim is being deleted, and it is not known yet whether the network is in use.
	Checking State = "Checking"
	// Reguarding: DeletionBlocked or Checking, but the guard has to be put back.
	Reguarding State = "Reguarding"
	// Dismantling: the function is removing every resource.
	Dismantling State = "Dismantling"
	// Abandoned: the claim went in the middle of its deletion, and no VPC is left.
	Abandoned State = "Abandoned"
	// HandingOver: the last edit is being finished, before Crossplane deletes or orphans the resources by itself.
	HandingOver State = "HandingOver"
	// HandedOver: the guard is gone, so Crossplane may be deleting the resources already.
	HandedOver State = "HandedOver"
)

// Work is what the function does with the resources.
type Work int

// Sorts of work.
const (
	// KeepAll creates and removes nothing.
	KeepAll Work = iota
	// FollowSpec makes the resources match the spec.
	FollowSpec
	// RemoveAll deletes them in order.
	RemoveAll
)

// A situation is all that the state depends on.
type situation struct {
	restoring, held bool
	// begun says that an earlier pass has begun to take the network apart.
	begun                                   bool
	claimMissing, claimDeleted, claimPaused bool
	// attempted says that something has tried to delete the composite.
	attempted bool
	inUse     bool
	// checked says that all that could show the network in use has been read, since its deletion was asked for.
	checked bool
	guarded bool
	// ownDeletion says that the function, not Crossplane, is to delete the resources.
	ownDeletion bool
	// empty says that there is nothing to build on: no record, and no resource but leases.
	empty bool
}

type row struct {
	state State
	when  func(situation) bool
	work  Work
	// mayRelease says that the guard may go, once the work is done.
	mayRelease bool
}

// table gives the state: that of the first row that applies.
var table = []row{
	{Restoring, func(s situation) bool { return s.restoring }, KeepAll, false},
	{Held, func(s situation) bool { return s.held }, KeepAll, false},
	{DeletionPaused, func(s situation) bool { return s.claimDeleted && s.claimPaused }, KeepAll, false},
	{Dismantling, func(s situation) bool { return s.begun && (s.claimDeleted || s.claimMissing) }, RemoveAll, true},
	{Abandoned, func(s situation) bool { return s.claimMissing && s.attempted && s.empty }, RemoveAll, true},
	{ClaimMissing, func(s situation) bool { return s.claimMissing }, KeepAll, false},
	{Live, func(s situation) bool { return !s.claimDeleted }, FollowSpec, false},
	{Reguarding, func(s situation) bool { return (s.inUse || !s.checked) && (!s.guarded || s.empty) }, KeepAll, false},
	{DeletionBlocked, func(s situation) bool { return s.inUse }, FollowSpec, false},
	{Checking, func(s situation) bool { return !s.checked }, FollowSpec, false},
	{Dismantling, func(s situation) bool { return s.ownDeletion }, RemoveAll, true},
	{HandingOver, func(s situation) bool { return s.guarded && !s.empty }, FollowSpec, true},
	{HandedOver, func(situation) bool { return true }, KeepAll, true},
}

func rowFor(s situation) row {
	return table[slices.IndexFunc(table, func(r row) bool { return r.when(s) })]
}
