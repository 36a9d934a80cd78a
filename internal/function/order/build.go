package order

import (
	"cmp"
	"slices"

	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/network/plan"
)

// build decides the steps of the planned resources.
func (c scheduler) build() []*Step {
	resources := c.intent.Plan.Resources
	planned := make(map[string]bool, len(resources))
	for _, r := range resources {
		planned[r.Key] = true
	}
	steps := make([]*Step, len(resources))
	for i, r := range resources {
		s := &Step{
			Key: r.Key, Resource: r, Observed: c.snap.Resources[r.Key], BlocksReady: !r.Optional,
			ForProvider: c.snap.ForProvider(c.intent.Plan, r), Needs: r.Needs,
		}
		c.buildOne(s)
		if s.Action == Apply && s.State != Ready {
			s.Needs = append(slices.Clip(s.Needs), c.oldNeeds(s, planned)...)
		}
		steps[i] = s
	}
	return steps
}

// oldNeeds lists what the resource goes on using until the provider has carried out its change.
func (c scheduler) oldNeeds(s *Step, planned map[string]bool) []plan.Need {
	if s.Observed == nil || !s.Observed.Started {
		return nil
	}
	var old []plan.Need
	for _, n := range s.Observed.Needs {
		listed := slices.ContainsFunc(s.Needs, func(other plan.Need) bool { return other.Key == n.Key })
		if !n.Loose && !listed && !planned[n.Key] && c.snap.Resources[n.Key] != nil {
			old = append(old, n)
		}
	}
	return old
}

func (c scheduler) buildOne(s *Step) {
	e, awaited := s.Observed, c.awaited(s)
	if awaited == "" && !c.mayChange(s) {
		awaited = "the spec to be recorded"
	}
	started := e != nil && e.Started
	switch {
	case e == nil && c.snap.Provider.NeedsFactsProvider(s.Resource.Kind) && c.snap.FactsProvider != observe.Known:
		// Composing a kind that has no CRD would fail the whole pass.
		s.Action, s.State, s.Delay = Omit, Creating, NoController
	case e == nil && c.snap.Uninstalled[s.Resource.Kind]:
		s.Action, s.State, s.Reason = Omit, Failed, "its kind is no longer installed"
	case e != nil && e.Terminating:
		// A key is its object's name, so the new one would land on the old.
		s.Action, s.State, s.Reason = Omit, Waiting, "the old one is not gone yet"
		if e.Failure != "" {
			s.State, s.Reason = Failed, s.Reason+": "+e.Failure
		}
	case e == nil && (c.snap.Missing[s.Key] != nil || c.adopted(s.Key).Unbound != nil):
		c.restoreObject(s, awaited)
	case awaited != "" && !started:
		s.Action, s.State, s.Reason = Pause, Waiting, "waits for "+awaited
		s.Postponed = e == nil && s.Traits().Numerous && c.isFirstBuild()
	case awaited != "":
		s.Action, s.State, s.Reason = Keep, Waiting, "waits for "+awaited
	case !started:
		s.State = Creating
	default:
		c.update(s)
	}
}

// isFirstBuild is when most resources wait, and each object would cost the API server a write in every pass.
// Rendering costs nothing, and should show the whole network.
func (c scheduler) isFirstBuild() bool {
	return len(c.snap.Composite.Status.Subnets) == 0 && !c.snap.Composite.Rendered
}

// mayChange keeps a spec from being carried out before it is recorded, or on facts that Crossplane has yet to supply.
// The VPC carries the record, so both change together. A lease that comes before any VPC changes nothing in AWS.
func (c scheduler) mayChange(s *Step) bool {
	exempt := s.Key == plan.VPCKey || !c.snap.HasVPC() && s.Traits().GrantsRange
	// Rendering carries nothing out, and should show the whole edit.
	if !c.snap.Incomplete && (c.recorded || exempt || c.snap.Composite.Rendered) {
		return true
	}
	return s.Observed != nil && s.Observed.Started && c.snap.Compare(s.Key, s.ForProvider) == managed.Unchanged
}

// awaited names the first thing that the resource cannot be applied without.
func (c scheduler) awaited(s *Step) string {
	for _, n := range s.Resource.Needs {
		needed := cmp.Or(c.snap.Resources[n.Key], c.intent.Plan.Referred[n.Key])
		if needed == nil || needed.ID == "" {
			return n.Key
		}
		// What a resource already uses stays its to use, ready or not.
		inUse := s.Observed.Uses(n.Key) && s.Observed.Started
		if !inUse && (needed.Terminating || n.Ready && !needed.Ready) {
			return n.Key
		}
	}
	return s.Resource.Wait
}

func (c scheduler) update(s *Step) {
	e, change := s.Observed, c.snap.Compare(s.Key, s.ForProvider)
	if s.Resource.Remake {
		change = managed.Replace
	}
	newObject, newResource := c.replacement(s)
	switch {
	case newObject && !e.Lost:
		s.State, s.Reason, s.KeepDespiteDelete = Updating, "its object is being made again", true
		c.dropObject(s)
	case newObject:
		s.State, s.Reason, s.KeepDespiteDelete = Updating, "is gone from AWS, and is being made again", true
		c.dropObject(s)
	case newResource:
		s.State, s.Reason = Updating, "is being replaced, as its annotation asks"
		c.deleteInAWS(s)
	case change == managed.Replace && e.ID != "" && c.snap.Lingers(s.Key, c.snap.Now):
		s.Action, s.State, s.Reason = Keep, Waiting, "is too new to be replaced without a long gap"
	case change == managed.Replace:
		s.State, s.Reason = Updating, "is being replaced"
		c.deleteInAWS(s)
	case e.Failure != "":
		s.State, s.Reason = Failed, e.Failure
	case e.Unaccepted:
		s.State, s.Reason = Waiting, "waits for the other side to accept it"
	case !e.Ready:
		s.State = Creating
	case s.Resource.Partial != "":
		s.State, s.Reason = Updating, s.Resource.Partial
	case change == managed.InPlace || !e.Current:
		s.State, s.BlocksReady = Updating, false
	default:
		s.State, s.BlocksReady = Ready, false
	}
}
