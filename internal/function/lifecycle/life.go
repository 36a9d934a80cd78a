package lifecycle

import (
	"cmp"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/object"
)

// A Life is a network's state, and what follows from it.
type Life struct {
	State State
	Work  Work
	// Deleting says that the network's deletion has been asked for.
	Deleting bool
	// Policy says what deleting the network does in AWS.
	Policy api.DeletionPolicy
	// Chained says that Usages order the deletion, and not the function.
	Chained bool
	// Blocker is what keeps the network from being deleted, whether or not anyone has asked for that. It may be nil.
	Blocker *Blocker
}

// Of returns the life of the network in a snapshot.
func Of(snap *observe.Snapshot) Life {
	life := Life{Policy: deletionPolicy(snap), Chained: chained(snap)}
	if !snap.Dismantling() {
		life.Blocker = findBlocker(snap, life.Policy)
	}
	empty := !snap.HasVPC() && !snap.Record.Known()
	ownDeletion := empty || snap.HasVPC() && !life.Chained
	r := rowFor(situation{
		restoring:    snap.Restore.Incomplete(),
		dismantling:  snap.Dismantling(),
		claimMissing: claimMissing(snap),
		claimDeleted: snap.ClaimDeleted(),
		inUse:        life.Blocker != nil,
		guarded:      snap.Usages[protect.GuardKey] != nil,
		canDismantle: !snap.Incomplete && life.Policy == api.Delete && ownDeletion,
		empty:        empty,
	})
	life.State, life.Work, life.Deleting = r.state, r.work, r.deleting
	return life
}

func claimMissing(snap *observe.Snapshot) bool {
	asked := snap.Composite.ClaimRef != nil && snap.Composite.DeleteAttempted
	return asked && snap.Claim.Presence != observe.Pending && !snap.Claim.Value.Bound
}

// chained is also true beside other steps: their resources may be what keeps a subnet from going,
// and only Crossplane can delete those.
func chained(snap *observe.Snapshot) bool {
	return snap.Composite.ClaimRef == nil || snap.SharesPipeline || snap.Usages[protect.ChainKey] != nil
}

// subject is the object whose word counts, with the network's spec. A claim that is being deleted
// no longer passes edits on to its composite.
func subject(snap *observe.Snapshot) (o, spec object.Object) {
	if snap.ClaimDeleted() {
		return snap.Claim.Value.Object, snap.Claim.Value.Spec
	}
	return snap.Composite.Object, snap.Composite.Spec
}

// deletionPolicy is read apart from the rest of the spec, so that it holds beside a mistake.
func deletionPolicy(snap *observe.Snapshot) api.DeletionPolicy {
	_, spec := subject(snap)
	switch written := api.DeletionPolicy(spec.Text("deletionPolicy")); {
	case written == api.Orphan, written == api.Delete:
		return written
	case written != "" && snap.Record.Known():
		return cmp.Or(snap.Record.Value.Spec.DeletionPolicy, api.Delete)
	}
	return api.Delete
}
