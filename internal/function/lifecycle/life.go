package lifecycle

import (
	"cmp"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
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
	// MayRelease says that the guard may go, once the work is done.
	MayRelease bool
	// NeedsSurvey says that nothing that may hold network interfaces goes before a survey has shown it empty.
	NeedsSurvey bool
	// HoldReason is the value of the annotation that holds the network.
	HoldReason string
	// Policy says what deleting the network does in AWS.
	Policy api.DeletionPolicy
	// Chained says that Usages order the deletion, and not the function.
	Chained bool
	// Blocker is what keeps the network from being deleted, whether or not anyone has asked for that. It may be nil.
	Blocker *Blocker
}

// Of returns the life of the network in a snapshot.
func Of(snap *observe.Snapshot) Life {
	life := Life{Policy: deletionPolicy(snap), Chained: chained(snap), NeedsSurvey: !allowsDeletion(snap), HoldReason: holdReason(snap)}
	life.Blocker = findBlocker(snap, life.Policy)
	empty := isEmpty(snap)
	r := rowFor(situation{
		restoring:    snap.Restore.Incomplete(),
		held:         held(snap),
		begun:        snap.Dismantling(),
		claimMissing: claimMissing(snap),
		claimDeleted: snap.ClaimDeleted(),
		claimPaused:  managed.Paused(snap.Claim.Value.Object),
		attempted:    snap.Composite.DeleteAttempted,
		inUse:        life.Blocker != nil,
		checked:      !snap.Incomplete && (empty || life.Policy == api.Orphan || readyToDelete(snap, life)),
		guarded:      snap.Usages[protect.GuardKey] != nil,
		ownDeletion:  life.Policy == api.Delete && (empty || snap.HasVPC() && !life.Chained),
		empty:        empty,
	})
	life.State, life.Work, life.MayRelease = r.state, r.work, r.mayRelease
	life.Deleting = snap.ClaimDeleted() || life.Work == RemoveAll
	if life.Work == RemoveAll {
		life.Blocker = nil // What comes now is too late.
	}
	return life
}

// readyToDelete reports whether AWS has been looked at, and each resource has an object through which to delete it.
func readyToDelete(snap *observe.Snapshot, life Life) bool {
	surveyed := !life.NeedsSurvey || snap.RemovalSurvey() != observe.Pending
	whole := len(snap.Missing) == 0 && snap.Adoption().ReadyToDelete() && (life.Chained || !losesAnObject(snap))
	return surveyed && (whole || snap.Usages[protect.GuardKey] == nil)
}

// losesAnObject reports whether an object that was deleted by a slip has yet to go, and to be made again.
func losesAnObject(snap *observe.Snapshot) bool {
	for key, o := range snap.Objects {
		if managed.DeletedBySlip(o) && !snap.Resources[key].Terminating {
			return true
		}
	}
	return false
}

func isEmpty(snap *observe.Snapshot) bool {
	for _, e := range snap.Resources {
		if !e.Kind.Traits().GrantsRange {
			return false
		}
	}
	return !snap.Record.Known()
}

func claimMissing(snap *observe.Snapshot) bool {
	xr := &snap.Composite
	expected := xr.ClaimRef != nil && (!xr.Rendered || xr.DeleteAttempted)
	return expected && snap.Claim.Presence != observe.Pending && !snap.Claim.Value.Ours
}

// holdReason reads the composite too: an administrator may have held that, and its claim may be deleted afterwards.
func holdReason(snap *observe.Snapshot) string {
	claim, _ := subject(snap)
	return cmp.Or(managed.HoldReason(claim), managed.HoldReason(snap.Composite.Object))
}

func held(snap *observe.Snapshot) bool { return holdReason(snap) != "" }

func allowsDeletion(snap *observe.Snapshot) bool {
	o, _ := subject(snap)
	return o.Annotation(api.AnnotationAllowDeletion) == "true"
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
	case written != "" && len(snap.Resources) > 0:
		return api.Orphan // With no record either, only this loses nothing.
	}
	return api.Delete
}
