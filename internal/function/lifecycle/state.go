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
	// Live: nobody has asked for the network's deletion.
	Live State = "Live"
	// ClaimMissing: the composite names a claim that is not there.
	ClaimMissing State = "ClaimMissing"
	// DeletionBlocked: the claim is being deleted, but the network is in use.
	DeletionBlocked State = "DeletionBlocked"
	// Reguarding: the same, and the guard has to be put back.
	Reguarding State = "Reguarding"
	// Dismantling: the function is removing every resource.
	Dismantling State = "Dismantling"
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
	restoring bool
	// dismantling says that an earlier pass has begun to take the network apart.
	dismantling                bool
	claimMissing, claimDeleted bool
	inUse                      bool
	guarded                    bool
	// canDismantle says that everything is known, and that the function, not Crossplane, is to delete the resources.
	canDismantle bool
	// empty says that no VPC and no record are left.
	empty bool
}

type row struct {
	state State
	when  func(situation) bool
	work  Work
	// deleting says that the network's deletion has been asked for.
	deleting bool
}

// table gives the state: that of the first row that applies.
var table = []row{
	{Restoring, func(s situation) bool { return s.restoring }, KeepAll, false},
	{Dismantling, func(s situation) bool { return s.dismantling }, RemoveAll, true},
	{ClaimMissing, func(s situation) bool { return s.claimMissing }, FollowSpec, false},
	{Live, func(s situation) bool { return !s.claimDeleted }, FollowSpec, false},
	{DeletionBlocked, func(s situation) bool { return s.inUse && s.guarded && !s.empty }, FollowSpec, true},
	{Reguarding, func(s situation) bool { return s.inUse }, KeepAll, true},
	{Dismantling, func(s situation) bool { return s.canDismantle }, RemoveAll, true},
	{HandingOver, func(s situation) bool { return s.guarded && !s.empty }, FollowSpec, true},
	{HandedOver, func(situation) bool { return true }, KeepAll, true},
}

func rowFor(s situation) row {
	return table[slices.IndexFunc(table, func(r row) bool { return r.when(s) })]
}
