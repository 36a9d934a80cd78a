package lifecycle

import (
	"cmp"
	"maps"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/verify"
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
	// Leftovers are other people's endpoints and security groups. AWS deletes no VPC that has one.
	Leftovers
	// LeftAlone is what an adopted VPC holds beside the network's resources, and what AWS would not delete it with.
	LeftAlone
	// Recovery means that the control plane from which the network was recovered may still be running.
	Recovery
	// LostSurvey means that the network was in use, and the survey that could clear it is gone.
	LostSurvey
	// Hold is the annotation that pauses every resource.
	Hold
	// Readers are other networks that have the VPC in spec.existing.
	Readers
	// Links are other networks that this one is peered with by name.
	Links
)

// A Blocker keeps a network from being deleted.
type Blocker struct {
	Cause Cause
	// Names are those of the users, or the AWS IDs of what is in the way.
	Names []string
}

func findBlocker(snap *observe.Snapshot, policy api.DeletionPolicy) *Blocker {
	if b := findUse(snap, policy); b != nil || policy == api.Orphan || allowsDeletion(snap) || snap.VPCIsGone() {
		return b
	}
	if len(snap.Users.Readers) > 0 {
		return &Blocker{Readers, snap.Users.Readers}
	}
	// If a link refused the deletion of a claim outright, two linked claims could never be deleted together.
	if names := linked(snap); len(names) > 0 && (snap.Composite.ClaimRef == nil || snap.ClaimDeleted()) {
		return &Blocker{Links, names}
	}
	return nil
}

// linked lists the networks that a working link leads to, and that are not being deleted.
func linked(snap *observe.Snapshot) (names []string) {
	if !snap.Record.Known() {
		return mayBeLinked(snap)
	}
	for name, link := range snap.Record.Value.Links {
		peer := snap.Peers[name]
		holds := (peer.Lists || peer.ListsByID) && !peer.Deleting
		if peer.VPCID != link.VPCID {
			// The other network has left this control plane, and only AWS can tell whether it is gone.
			holds = !snap.SurveySeesVPC() || verify.RoutesTo(&snap.Survey.Value.Facts, link.Connection)
		}
		if link.Active && holds {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// mayBeLinked is linked for a network whose record is lost.
func mayBeLinked(snap *observe.Snapshot) []string {
	if !slices.ContainsFunc(slices.Collect(maps.Values(snap.Resources)), (*plan.ObservedResource).IsPeered) {
		return nil
	}
	return slices.DeleteFunc(observe.NamedPeers(snap.Composite.Spec, snap.Owner.Namespace), func(name string) bool {
		peer, seen := snap.Peers[name]
		return seen && (peer.Deleting || !peer.Lists)
	})
}

// findUse looks for all that is not another network.
func findUse(snap *observe.Snapshot, policy api.DeletionPolicy) *Blocker {
	var users []string
	for _, ref := range slices.Concat(snap.Users.Consumers, snap.Users.Usages) {
		users = append(users, ref.String())
	}
	slices.Sort(users)
	wasBlocked, built := snap.RefusesDeletion(), snap.Record.Known() || len(snap.Resources) > 0
	switch {
	case len(users) > 0:
		return &Blocker{Users, slices.Compact(users)}
	case built && len(snap.SettingsProblems()) > 0:
		return &Blocker{Cause: UnreadableSettings}
	case held(snap):
		return &Blocker{Cause: Hold}
	case policy == api.Delete && mayHaveAnotherOwner(snap):
		return &Blocker{Cause: Recovery}
	case policy == api.Orphan || allowsDeletion(snap) || snap.VPCIsGone():
		return nil
	case snap.SurveySeesVPC() && snap.Origin != "":
		return cmp.Or(leftAlone(snap), foreignInterfaces(snap))
	case snap.SurveySeesVPC():
		return cmp.Or(foreignInterfaces(snap), leftovers(snap))
	case wasBlocked && snap.WasSurveyed():
		return &Blocker{Cause: LostSurvey}
	}
	return nil
}

// foreignInterfaces goes by the last survey, however old: only a newer one can say that they are gone.
func foreignInterfaces(snap *observe.Snapshot) *Blocker {
	found := snap.Survey.Value.Facts.ForeignInterfaces
	if found == nil || found.Count == 0 {
		return nil
	}
	b := &Blocker{Cause: Interfaces}
	for _, i := range found.Sample {
		b.Names = append(b.Names, i.ID)
	}
	return b
}

func leftovers(snap *observe.Snapshot) *Blocker {
	ids := verify.Leftovers(&snap.Survey.Value.Facts)
	for _, e := range snap.Resources {
		// A provider may tag a resource only some time after creating it.
		ids = slices.DeleteFunc(ids, func(id string) bool { return id == e.ID })
	}
	if len(ids) == 0 {
		return nil
	}
	return &Blocker{Leftovers, ids}
}

func mayHaveAnotherOwner(snap *observe.Snapshot) bool {
	return snap.Origin == managed.Recovered && snap.Limits().Recovers()
}

func leftAlone(snap *observe.Snapshot) *Blocker {
	ours, adoption := map[string]bool{}, cmp.Or(snap.Adoption(), &plan.Adoption{})
	for _, e := range snap.WithMissing() {
		ours[e.ID] = true
	}
	for key, r := range adoption.Resources {
		// The function is not called while a composite with no claim is deleted, so it could not take that one over in time.
		ours[r.ID] = ours[r.ID] || r.Unbound != nil || adoption.AwaitsDeletion(key) && snap.Composite.ClaimRef != nil
	}
	ids := verify.Contents(&snap.Survey.Value.Facts)
	for _, g := range snap.Survey.Value.Facts.SecurityGroups {
		for _, rule := range g.Rules {
			// AWS deletes no group that another's rule names.
			if ours[rule.Peer] && rule.Peer != g.ID {
				ids = append(ids, rule.ID)
			}
		}
	}
	ids = slices.DeleteFunc(ids, func(id string) bool { return ours[id] })
	if len(ids) == 0 {
		return nil
	}
	return &Blocker{LeftAlone, ids}
}
