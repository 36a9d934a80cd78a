package preview

import (
	"slices"

	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/function/order"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// A state is a network's resources at one time, without its Usages, survey and Secret.
type state struct {
	objects map[string]object.Object
	world   plan.World
	// asked holds what the function asked for, without what providers have filled in.
	asked map[string]object.Object
}

func newState() state {
	return state{objects: map[string]object.Object{}, world: plan.World{}, asked: map[string]object.Object{}}
}

func desired(p offline.Pass, key string) object.Object {
	return object.From(p.Response.GetDesired().GetResources()[key].GetResource())
}

// stateAfter is what a pass leaves.
func stateAfter(p offline.Pass) state {
	s := newState()
	for _, step := range p.Steps {
		if o := desired(p, step.Key); o != nil {
			s.objects[step.Key], s.asked[step.Key] = o, o
		}
		if step.Existing != nil {
			s.world[step.Key] = step.Existing
		}
	}
	return s
}

// lastAccepted returns a pass that carries out the last accepted spec, which the function does when it is offered an empty one.
func lastAccepted(c *offline.Cluster) offline.Pass {
	probe := *c
	probe.Composite = c.Composite.Clone().SetObject("spec", object.Object{}.SetObject("claimRef", c.Composite.Get("spec", "claimRef")))
	// What is fatal here is so in the pass that follows too, and is reported there.
	p, _ := probe.Call()
	return p
}

// observedState is what a cluster holds.
func observedState(c *offline.Cluster) state {
	p := lastAccepted(c)
	s := newState()
	for _, step := range p.Steps {
		if e := step.Existing; e != nil && e.Released && !e.Dying {
			s.objects[step.Key], s.asked[step.Key], s.world[step.Key] = c.Composed[step.Key].Clone(), desired(p, step.Key).Clone(), e
		}
	}
	return s
}

// A watcher notes what only the passes in between show.
type watcher struct {
	// gone holds the keys of resources that were dropped at some time, and cut those that were left without something that they use.
	gone, cut map[string]bool
	// first holds the first pass's warnings. Those about the edit itself are not repeated once it is recorded.
	first []string
}

func (w *watcher) see(p offline.Pass) {
	if w.gone == nil {
		w.gone, w.cut = map[string]bool{}, map[string]bool{}
	}
	dropped := map[string]bool{}
	for _, s := range p.Steps {
		if s.Action == order.Omit && s.Existing != nil && !s.Existing.Dying {
			dropped[s.Key], w.gone[s.Key] = true, true
		}
	}
	for _, s := range p.Steps {
		if s.Existing != nil && slices.ContainsFunc(s.Existing.Needs, func(n plan.Need) bool { return dropped[n.Key] }) {
			w.cut[s.Key] = true
		}
	}
}

// warnings lists those that the last pass no longer gives.
func (w *watcher) warnings(last offline.Pass) []string {
	return slices.DeleteFunc(w.first, func(text string) bool { return slices.Contains(last.Warnings, text) })
}
