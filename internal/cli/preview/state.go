package preview

import (
	"cmp"
	"slices"

	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/function/accept"
	"github.com/netclaim/netclaim/internal/function/lifecycle"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/order"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// A state is a network's resources at one time, without its Usages, survey and Secret.
type state struct {
	objects   map[string]object.Object
	resources plan.Observed
	// asked holds what the function asked for, without what providers have filled in.
	asked  map[string]object.Object
	billed []Billed
}

func newState() state {
	return state{objects: map[string]object.Object{}, resources: plan.Observed{}, asked: map[string]object.Object{}}
}

func desired(p offline.Pass, key string) object.Object {
	return object.From(p.Response.GetDesired().GetResources()[key].GetResource())
}

// stateAfter is what a pass leaves.
func stateAfter(p offline.Pass) state {
	s := newState()
	s.billed = billed(p.Intent.Plan)
	for _, step := range p.Decision.Steps {
		if o := desired(p, step.Key); o != nil {
			s.objects[step.Key], s.asked[step.Key] = o, o
		}
		if step.Observed != nil {
			s.resources[step.Key] = step.Observed
		}
	}
	return s
}

// lastAccepted returns the cluster's resources, and the plan that they were built to, which may be nil.
func lastAccepted(c *offline.Cluster) (*managed.Inventory, *plan.Plan) {
	p, err := c.Call()
	if err != nil || p.Life.State == lifecycle.Restoring {
		// The pass that follows meets this too, and reports it.
		return &managed.Inventory{}, nil
	}
	_, accepted := accept.LastAccepted(p.Snapshot, p.Life)
	return &p.Snapshot.Inventory, accepted
}

// observedState is what a cluster holds.
func observedState(c *offline.Cluster) state {
	inventory, accepted := lastAccepted(c)
	s := newState()
	s.billed = billed(accepted)
	for key, e := range inventory.Resources {
		if e.Stays() && !e.IsBridge() {
			s.objects[key], s.resources[key] = inventory.Objects[key].Clone(), e
			s.asked[key] = s.objects[key]
		}
	}
	for _, r := range cmp.Or(accepted, &plan.Plan{}).Resources {
		if s.objects[r.Key] != nil {
			s.asked[r.Key] = inventory.Object(managed.Desired{Key: r.Key, Resource: r, ForProvider: inventory.ForProvider(accepted, r)}).Clone()
		}
	}
	return s
}

// A watcher notes what only the passes in between show.
type watcher struct {
	// gone holds the keys of resources that were dropped at some time, and cut those that were left without something that they use.
	gone, cut map[string]bool
	// bridged holds the keys of those that had a bridge when they were dropped.
	bridged map[string]bool
	// first holds the first pass's warnings. Those about the edit itself are not repeated once it is recorded.
	first []string
}

func (w *watcher) see(p offline.Pass) {
	if w.gone == nil {
		w.gone, w.cut, w.bridged = map[string]bool{}, map[string]bool{}, map[string]bool{}
	}
	dropped := map[string]bool{}
	for _, s := range p.Decision.Steps {
		if s.Action == order.Omit && s.Observed != nil && !s.Observed.Terminating {
			dropped[s.Key], w.gone[s.Key] = true, true
		}
	}
	for _, s := range p.Decision.Steps {
		if s.Observed != nil && slices.ContainsFunc(s.Observed.Needs, func(n plan.Need) bool { return dropped[n.Key] }) {
			w.cut[s.Key] = true
		}
		if s.Resource != nil && s.Resource.Bridge && s.Observed.Works() {
			for _, key := range s.Resource.Serves {
				w.bridged[key] = w.bridged[key] || dropped[key]
			}
		}
	}
}

// warnings lists those that the last pass no longer gives.
func (w *watcher) warnings(last offline.Pass) []string {
	return slices.DeleteFunc(w.first, func(text string) bool { return slices.Contains(last.Intent.Warnings, text) })
}
