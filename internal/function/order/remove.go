package order

import (
	"slices"

	"github.com/netclaim/netclaim/internal/function/lifecycle"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
	"github.com/netclaim/netclaim/internal/network/verify"
)

// remove decides the steps of what exists and is not planned. Each goes once nothing that is left needs it or is
// served by it. Built holds the steps of the planned resources. With none, the whole network goes.
func (c scheduler) remove(built []*Step) []*Step {
	r := removal{observed: c.snap.Resources, built: built, planned: make(map[string]bool, len(built))}
	for _, s := range built {
		r.planned[s.Key] = true
	}
	r.unwanted = sorted(r.observed, r.planned)
	if len(r.unwanted) == 0 {
		return nil
	}
	holders, published := r.holders(), c.published()
	if c.intent.Plan != nil {
		for key, successor := range c.intent.Plan.Holds {
			holders.hold(key, successor)
		}
	}
	entangled := r.untangle(holders, func(e *plan.ObservedResource) bool {
		delay, _ := c.emptiness(e)
		return delay == NoDelay && !c.isPublished(e, published)
	})
	steps := make([]*Step, len(r.unwanted))
	for i, e := range r.unwanted {
		s := &Step{Key: e.Key, Observed: e, Action: Mark, State: Removing}
		switch holder := holders.first(e.Key); {
		case e.Terminating:
			s.Action, s.Reason = Omit, e.Failure
		case holder != "" && !entangled[e.Key]:
			s.Reason = "stays for " + holder
		case c.isPublished(e, published):
			s.Delay, s.Reason = StillPublished, "stays until it has left the status and the Secret"
		default:
			if s.Delay, s.Reason = c.emptiness(e); s.Delay == NoDelay {
				c.deleteInAWS(s)
			}
		}
		steps[i] = s
	}
	return steps
}

// emptiness keeps a subnet's object until a survey shows the subnet empty. Deleting an object cannot be undone,
// and AWS would carry it out whenever the last interface went. A whole network has been checked as one.
func (c scheduler) emptiness(e *plan.ObservedResource) (_ Delay, reason string) {
	checks := c.life.NeedsSurvey && c.life.Work != lifecycle.RemoveAll && e.Kind.Traits().HoldsInterfaces && e.ID != ""
	if !checks {
		return NoDelay, ""
	}
	occupant := verify.Occupant(&c.snap.Survey.Value.Facts, e.ID)
	switch survey := c.snap.RemovalSurvey(); {
	case survey == observe.Absent:
	case occupant != "":
		return Occupied, "it holds network interfaces, such as " + occupant + "; remove what owns them, or put it back in the spec"
	case survey == observe.Pending || !e.Leaving:
		return AwaitsSurvey, "stays until provider-netclaim has found it empty"
	}
	return NoDelay, ""
}

// A removal is the state of things when resources are taken away.
type removal struct {
	observed plan.Observed
	built    []*Step
	planned  map[string]bool
	unwanted []*plan.ObservedResource
}

func (r removal) holders() holders {
	h := holders{}
	for _, e := range r.observed {
		h.holdNeeds(e.Needs, e.Key)
		if !e.Kind.Traits().GrantsRange {
			h.hold(plan.VPCKey, e.Key)
		}
	}
	for _, s := range r.built {
		h.holdNeeds(s.Needs, s.Key)
	}
	subnets := slices.DeleteFunc(slices.Clone(r.unwanted), func(e *plan.ObservedResource) bool { return !e.HoldsWorkloads() })
	for _, e := range r.unwanted {
		if e.Kind.Traits().Routes && spec.IsLinkTier(e.Tier) {
			continue // No workload runs there, and the subnet may be waiting for the route's own target to go.
		}
		for _, served := range e.Serves {
			if served == plan.AnySubnet {
				for _, s := range subnets {
					h.hold(e.Key, s.Key)
				}
			} else if r.observed[served] != nil && !r.planned[served] {
				h.hold(e.Key, served)
			}
		}
		h.hold(e.Key, r.staysFor(e))
	}
	return h
}

// staysFor returns the key of what the Retention of e's kind waits for, or nothing.
func (r removal) staysFor(e *plan.ObservedResource) string {
	switch e.Kind.Traits().StaysFor {
	case plan.ForDefaultRoutes:
		return r.firstPending(func(s *Step) bool { return s.Resource.IsDefaultRoute() && r.underWay(s) })
	case plan.ForLastSubnet:
		if len(r.built) == 0 {
			return r.firstUnwanted((*plan.ObservedResource).HoldsWorkloads)
		}
	case plan.ForRangeHolder:
		// The edge is missing while a restored lease has yet to be granted again.
		return r.firstUnwanted(func(other *plan.ObservedResource) bool {
			return other.Kind.Traits().HasVPCRange && other.Range == e.Range
		})
	case plan.NoRetention:
	}
	return ""
}

// underWay is false for a paused resource, which may be waiting for what is being removed, unless it waits for one
// that AWS is creating.
func (r removal) underWay(s *Step) bool {
	return s.Action != Pause || slices.ContainsFunc(r.built, func(target *Step) bool {
		return target.State == Creating && slices.ContainsFunc(s.Needs, func(n plan.Need) bool { return n.Key == target.Key })
	})
}

func (r removal) firstUnwanted(match func(*plan.ObservedResource) bool) string {
	if i := slices.IndexFunc(r.unwanted, match); i >= 0 {
		return r.unwanted[i].Key
	}
	return ""
}

// firstPending names the first planned resource that does not work yet and matches.
func (r removal) firstPending(match func(*Step) bool) string {
	if i := slices.IndexFunc(r.built, func(s *Step) bool { return s.BlocksReady && match(s) }); i >= 0 {
		return r.built[i].Key
	}
	return ""
}
