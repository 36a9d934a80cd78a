package lifecycle

import (
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/function/protect"
)

// A Cause is a sort of thing that keeps a network from being deleted.
type Cause int

// Causes.
const (
	// Users are consumers, and Usages that were written by hand.
	Users Cause = iota + 1
	// UnreadableSettings hide which kinds are consumers.
	UnreadableSettings
	// Interfaces are other people's network interfaces.
	Interfaces
)

// A Blocker keeps a network from being deleted.
type Blocker struct {
	Cause Cause
	// Names are those of the users, or the IDs of some of the interfaces.
	Names []string
}

func findBlocker(snap *observe.Snapshot, policy api.DeletionPolicy) *Blocker {
	var users []string
	for _, ref := range slices.Concat(snap.Users.Consumers, snap.Users.Usages) {
		users = append(users, ref.String())
	}
	if len(users) > 0 {
		slices.Sort(users)
		return &Blocker{Users, slices.Compact(users)}
	}
	atStake := snap.Record.Known() && (snap.ClaimDeleted() || snap.Usages[protect.InUseKey] != nil)
	if atStake && len(snap.Settings.Value.Problems) > 0 {
		return &Blocker{Cause: UnreadableSettings}
	}
	if o, _ := subject(snap); policy == api.Orphan || o.Annotation(api.AnnotationAllowDeletion) == "true" {
		return nil
	}
	return foreignInterfaces(snap)
}

func foreignInterfaces(snap *observe.Snapshot) *Blocker {
	survey := &snap.Survey.Value
	found := survey.Facts.ForeignInterfaces
	if found == nil || found.Count == 0 || !survey.Fresh(snap.Now) || !snap.HasVPC() {
		return nil
	}
	b := &Blocker{Cause: Interfaces}
	for _, i := range found.Sample {
		b.Names = append(b.Names, i.ID)
	}
	return b
}
