package emit

import (
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/lifecycle"
	"github.com/netclaim/netclaim/internal/function/order"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// usages returns the Usages to emit, by key.
func (p Pass) usages() map[string]object.Object {
	snap := p.Snapshot
	if p.Intent.Record == nil && snap.ComposesNothing() {
		return nil
	}
	set := snap.NewUsages()
	if snap.Composite.ClaimRef != nil && !p.Decision.GuardReleased {
		set.Refuse(protect.GuardKey, object.RefTo(snap.Composite.Object), p.Verdict.GuardReason)
	}
	if p.Life.State == lifecycle.Abandoned {
		p.finishDeletion(set)
	}
	if p.Life.Chained && snap.HasVPC() {
		p.chain(set)
	}
	if p.Life.Blocker != nil && !p.Life.Deleting && !snap.ClaimOutOfReach() {
		p.refuseDeletion(set)
	}

	for key, was := range snap.Usages {
		switch {
		case set.Usages[key] != nil || was.Deleting() || key == protect.InUseKey && p.Life.Deleting:
		case key == protect.GuardKey && p.Life.State == lifecycle.Abandoned:
		case snap.Incomplete || !snap.Composite.Controls(was) || p.lacksVPCObject() && key != protect.GuardKey:
			set.Keep(key, was)
		default:
			set.Retire(key, was)
		}
	}
	return set.Usages
}

// lacksVPCObject reports whether the VPC's object is about to be made again. The chain waits for it as it is.
func (p Pass) lacksVPCObject() bool {
	return p.Snapshot.Missing[plan.VPCKey] != nil && p.Life.Work != lifecycle.RemoveAll
}

// finishDeletion has Crossplane delete a composite that has no claim left to do it. The guard replays the delete
// that it once refused, as it is dropped.
func (p Pass) finishDeletion(set *protect.Set) {
	guard := p.Snapshot.Usages[protect.GuardKey]
	if p.Decision.GuardReleased && guard != nil && !protect.Replays(guard) {
		set.Keep(protect.GuardKey, guard)
		set.Replay(protect.GuardKey)
	}
}

// refuseDeletion makes kubectl delete fail while the network is in use.
func (p Pass) refuseDeletion(set *protect.Set) {
	xr := &p.Snapshot.Composite
	if xr.ClaimRef == nil {
		inUse := set.Refuse(protect.InUseKey, object.RefTo(xr.Object), p.Verdict.InUseReason)
		if xr.Namespace() != "" {
			p.pin(set, inUse)
		}
		return
	}
	// The claim passes its in-use label on. If that came first, the guard would not own the label and would lose it.
	if p.Snapshot.Usages[protect.GuardKey].Condition("Ready").True() && p.Life.State != lifecycle.ClaimMissing {
		set.Refuse(protect.InUseKey, *xr.ClaimRef, p.Verdict.InUseReason)
	}
}

// pin keeps a namespaced network whole while its consumers exist, also when its
// namespace is deleted. That deletes every object in it, and only a Usage with
// a `by` outlasts its own deletion.
func (p Pass) pin(set *protect.Set, inUse object.Ref) {
	for _, c := range p.Snapshot.Users.Consumers {
		set.Until("in-use/by/"+c.Kind+"/"+c.Name, inUse, c)
	}
	for _, s := range p.Decision.Steps {
		if s.Stays() && (s.Traits().Barrier == plan.First || p.isGuest(s)) {
			set.Until("in-use/"+s.Key, object.RefTo(p.Snapshot.Objects[s.Key]), inUse)
		}
	}
}

// chain orders the deletion of a network that the function will not see deleted.
//
// A Usage joins only two objects, so two Usages of the VPC serve as barriers.
// One lasts while any subnet for workloads does, and holds everything back. The
// other lasts while a private one does, and holds back the NAT gateways, which
// must leave the public subnets before those can go. AWS enforces the rest.
//
// An endpoint or an attachment that lies among workloads must leave its subnets
// too. A third barrier holds it back until the other subnets that can go have gone.
func (p Pass) chain(set *protect.Set) {
	const reason = "it belongs to a network; delete or edit that"
	vpc := object.RefTo(p.Snapshot.Objects[plan.VPCKey])
	all, private := set.Refuse(protect.ChainKey, vpc, reason), set.Refuse(protect.PrivateChainKey, vpc, reason)
	set.Replay(protect.ChainKey)
	set.Replay(protect.PrivateChainKey)
	barriers := map[plan.Barrier]object.Ref{plan.AfterSubnets: all, plan.AfterPrivateSubnets: private, plan.AfterVPC: vpc}

	hosts := map[string]bool{}
	for _, s := range p.Decision.Steps {
		for _, key := range p.Snapshot.Resources.Hosts(s.Observed) {
			hosts[key] = true
		}
	}
	var others object.Ref
	if len(hosts) > 0 {
		others = set.Refuse(protect.GuestChainKey, vpc, reason)
		set.Replay(protect.GuestChainKey)
	}

	for _, s := range p.Decision.Steps {
		self := object.RefTo(p.Snapshot.Objects[s.Key])
		barrier, ok := barriers[s.Traits().Barrier]
		if p.isGuest(s) {
			barrier = others
		}
		if ok && s.Stays() {
			set.Replay(set.Until(s.Key, self, barrier))
		}
		if s.Observed == nil || !s.Observed.HoldsWorkloads() {
			continue
		}
		set.Replay(set.Until("subnets/"+s.Key, all, self))
		if s.Observed.Type == api.Private {
			set.Replay(set.Until("private-subnets/"+s.Key, private, self))
		}
		if len(hosts) > 0 && !hosts[s.Key] && s.Observed.Type != api.Public {
			set.Replay(set.Until("other-subnets/"+s.Key, others, self))
		}
	}
}

func (p Pass) isGuest(s *order.Step) bool { return len(p.Snapshot.Resources.Hosts(s.Observed)) > 0 }
