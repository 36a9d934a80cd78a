package order

import (
	"cmp"
	"net/netip"
	"slices"

	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// A Removal is the state of things when resources are taken away.
type Removal struct {
	World    plan.World
	Provider Provider
	// Built holds the steps of the planned resources. With none, the whole network goes.
	Built []*Step
	// Held says why a resource must stay, for reasons from outside the plan.
	Held func(*plan.Existing) string
}

// Remove decides the steps of what exists and is not planned. Each goes once
// nothing that is left needs it or works by it.
func Remove(r Removal) []*Step {
	planned := make(map[string]bool, len(r.Built))
	for _, s := range r.Built {
		planned[s.Key] = true
	}
	unwanted := sorted(r.World, planned)
	if len(unwanted) == 0 {
		return nil
	}
	holders := r.needed()
	r.holdServing(holders, unwanted, planned)
	steps := make([]*Step, len(unwanted))
	for i, e := range unwanted {
		s := &Step{Key: e.Key, Existing: e, Action: Mark, State: Removing, Works: true}
		if holder := holders[e.Key]; e.Dying {
			s.Action, s.Reason = Omit, e.Failure
		} else if holder != "" {
			s.Reason = "stays for " + holder
		} else if s.Reason = r.Held(e); s.Reason == "" {
			s.leave(r.Provider)
		}
		steps[i] = s
	}
	return steps
}

// holders maps the key of each resource that must stay to the key of one that it stays for.
type holders map[string]string

func (h holders) hold(key, by string) {
	if by != "" && by != key && (h[key] == "" || by < h[key]) {
		h[key] = by
	}
}

func (h holders) holdNeeds(needs []plan.Need, by string) {
	for _, n := range needs {
		if !n.Loose {
			h.hold(n.Key, by)
		}
	}
}

// needed holds whatever is needed by something that exists or is planned.
func (r Removal) needed() holders {
	h := holders{}
	for _, e := range r.World {
		h.holdNeeds(e.Needs, e.Key)
		if e.Kind != plan.KindLease {
			h.hold(plan.VPCKey, e.Key)
		}
	}
	for _, s := range r.Built {
		h.holdNeeds(s.Needs, s.Key)
	}
	return h
}

// holdServing holds whatever something that is not gone yet works by.
func (r Removal) holdServing(h holders, unwanted []*plan.Existing, planned map[string]bool) {
	var subnet string
	if i := slices.IndexFunc(unwanted, (*plan.Existing).HoldsWorkloads); i >= 0 {
		subnet = unwanted[i].Key
	}
	unrouted := r.pending(func(s *Step) bool {
		route, _ := s.Resource.Spec.(plan.Route)
		return route.Default && s.Action != Pause
	})
	unguarded := r.pending(func(s *Step) bool { return s.Resource.Kind == plan.KindACL })
	for _, e := range unwanted {
		if e.Kind == plan.KindRoute && spec.IsLinkTier(e.Tier) {
			continue // No workload runs there, and the subnet may be waiting for the route's own target to go.
		}
		for _, served := range e.Serves {
			if served == plan.AnySubnet {
				h.hold(e.Key, subnet)
			} else if r.World[served] != nil && !planned[served] {
				h.hold(e.Key, served)
			}
		}
		switch e.Kind {
		case plan.KindNAT, plan.KindAttachment:
			// The old way out goes last, when every subnet has its new one.
			h.hold(e.Key, unrouted)
		case plan.KindGroup, plan.KindIngress, plan.KindEgress:
			// A rule that an edit revokes goes at once, but deleting the network revokes none.
			if len(r.Built) == 0 {
				h.hold(e.Key, subnet)
			}
		case plan.KindACL:
			// Its subnets would fall to the default ACL, which allows everything.
			h.hold(e.Key, unguarded)
		case plan.KindLease:
			// The edge is missing while a restored lease has yet to be granted again.
			h.hold(e.Key, holderOf(e.Range, unwanted))
		default:
		}
	}
}

// holderOf names the VPC or the secondary range that has a range.
func holderOf(r netip.Prefix, among []*plan.Existing) string {
	for _, e := range among {
		if (e.Kind == plan.KindVPC || e.Kind == plan.KindRange) && e.Range == r {
			return e.Key
		}
	}
	return ""
}

// pending names the first planned resource that does not work yet and matches.
func (r Removal) pending(match func(*Step) bool) string {
	if i := slices.IndexFunc(r.Built, func(s *Step) bool { return !s.Works && match(s) }); i >= 0 {
		return r.Built[i].Key
	}
	return ""
}

func sorted(world plan.World, except map[string]bool) []*plan.Existing {
	var out []*plan.Existing
	for key, e := range world {
		if !except[key] {
			out = append(out, e)
		}
	}
	slices.SortFunc(out, func(a, b *plan.Existing) int { return cmp.Compare(a.Key, b.Key) })
	return out
}
