// Package order decides what happens to each resource in this pass. Ordering,
// readiness and "never drop what exists" are written here once, over the plan's
// edges, for every kind and every provider.
package order

import (
	"slices"

	"github.com/netclaim/netclaim/internal/network/plan"
)

// An Action is what the response does with a resource.
type Action int

// Actions.
const (
	// Apply emits it as planned.
	Apply Action = iota
	// Pause emits it as planned, but keeps the provider from creating it.
	Pause
	// Keep emits it as it is.
	Keep
	// Mark emits it as it is, marked so that it can be found while it is dying.
	Mark
	// Omit leaves it out, which deletes it if it is still there.
	Omit
)

// A State is how a resource is doing, as the status shows it.
type State string

// States.
const (
	Ready    State = "Ready"
	Waiting  State = "Waiting"
	Creating State = "Creating"
	Updating State = "Updating"
	Failed   State = "Failed"
	Removing State = "Removing"
)

// A Step is the fate of one resource.
type Step struct {
	Key      string
	Resource *plan.Resource // Nil where the plan does not have it.
	Existing *plan.Existing // Nil where it does not exist yet.
	Action   Action
	State    State
	Reason   string
	// Works says that it does what the plan asks of it, whatever else is still being updated.
	Works bool
	// Needs are the edges to store with an applied resource.
	Needs []plan.Need
	// Doomed says that it is to be really deleted, whatever the deletion policy.
	Doomed bool
}

// A Change is how a planned resource differs from the existing one.
type Change int

// Changes.
const (
	Unchanged Change = iota
	InPlace
	Replace
)

// A Provider knows the objects behind the resources.
type Provider interface {
	// Change compares a planned resource, all of whose needs have IDs, with the existing one.
	Change(r *plan.Resource) Change
	// Lingers reports whether a resource deleted now would outstay its deletion in AWS.
	Lingers(key string) bool
	// Droppable reports whether leaving a resource out would now really delete it,
	// and it could be found while it is dying.
	Droppable(key string) bool
}

// Build decides the steps of the planned resources.
func Build(resources []*plan.Resource, world plan.World, provider Provider) []*Step {
	planned := make(map[string]bool, len(resources))
	for _, r := range resources {
		planned[r.Key] = true
	}
	steps := make([]*Step, len(resources))
	for i, r := range resources {
		s := &Step{Key: r.Key, Resource: r, Existing: world[r.Key], Needs: r.Needs}
		s.build(world, provider)
		if s.Action == Apply && s.State != Ready && s.Existing != nil {
			// Until the provider has carried out the change, the resource still uses what it used.
			for _, n := range s.Existing.Needs {
				if s.Existing.Released && !n.Loose && !planned[n.Key] && world[n.Key] != nil && !needs(s.Needs, n.Key) {
					s.Needs = append(slices.Clip(s.Needs), n)
				}
			}
		}
		steps[i] = s
	}
	return steps
}

func needs(list []plan.Need, key string) bool {
	return slices.ContainsFunc(list, func(n plan.Need) bool { return n.Key == key })
}

func (s *Step) build(world plan.World, provider Provider) {
	e, awaited := s.Existing, s.awaited(world)
	released := e != nil && e.Released
	switch {
	case e != nil && e.Dying:
		// A key is its object's name, so the new one would land on the old.
		s.Action, s.State, s.Reason = Omit, Waiting, "the old one is not gone yet"
		if e.Failure != "" {
			s.State, s.Reason = Failed, s.Reason+": "+e.Failure
		}
	case awaited != "" && !released:
		s.Action, s.State, s.Reason = Pause, Waiting, "waits for "+awaited
	case awaited != "":
		s.Action, s.State, s.Reason = Keep, Waiting, "waits for "+awaited
	case !released:
		s.State = Creating
	default:
		s.update(provider)
	}
}

// awaited names the first thing that the resource cannot be applied without.
func (s *Step) awaited(world plan.World) string {
	for _, n := range s.Resource.Needs {
		// What a resource already uses stays its to use, ready or not.
		inUse := s.Existing.Uses(n.Key) && s.Existing.Released
		if e := world[n.Key]; e == nil || e.ID == "" || !inUse && (e.Dying || n.Ready && !e.Ready) {
			return n.Key
		}
	}
	return s.Resource.Wait
}

func (s *Step) update(provider Provider) {
	e, change := s.Existing, provider.Change(s.Resource)
	switch {
	case change == Replace && provider.Lingers(s.Key):
		s.Action, s.State, s.Reason = Keep, Waiting, "is too new to be replaced without a long gap"
	case change == Replace:
		s.State, s.Reason = Updating, "is being replaced"
		s.leave(provider)
	case e.Failure != "":
		s.State, s.Reason = Failed, e.Failure
	case e.Unaccepted:
		s.State, s.Reason = Waiting, "waits for the other side to accept it"
	case !e.Ready:
		s.State = Creating
	case s.Resource.Partial != "":
		s.State, s.Reason = Updating, s.Resource.Partial
	case change == InPlace || !e.Current:
		s.State, s.Works = Updating, true
	default:
		s.State, s.Works = Ready, true
	}
}

// leave takes two passes: the first marks the resource, the second drops it.
func (s *Step) leave(provider Provider) {
	s.Action, s.Doomed = Mark, true
	if provider.Droppable(s.Key) {
		s.Action = Omit
	}
}

// Freeze keeps everything as it is, for when there is no plan to follow.
func Freeze(world plan.World) []*Step {
	var steps []*Step
	for _, e := range sorted(world, nil) {
		s := &Step{Key: e.Key, Existing: e, Action: Keep, State: Waiting, Works: e.Ready}
		switch {
		case e.Dying:
			s.Action, s.State, s.Reason, s.Works = Omit, Removing, e.Failure, true
		case e.Leaving:
			s.Action, s.State, s.Works = Mark, Removing, true
		case e.Failure != "":
			s.State, s.Reason = Failed, e.Failure
		case e.Ready:
			s.State = Ready
		}
		steps = append(steps, s)
	}
	return steps
}
