package preview

import (
	"maps"
	"slices"

	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/order"
)

// complete makes render's output, with external names and conditions added by
// hand, what a cluster would hold. Such objects are still paused and lack each
// other's IDs, so the function would take every route for one to replace.
func complete(c *offline.Cluster) {
	var handmade []string
	for key, o := range c.Composed {
		if o.Text("metadata", "creationTimestamp") == "" && o.Annotation("crossplane.io/external-name") != "" && managed.Serving(o.Text("apiVersion")) != nil {
			handmade = append(handmade, key)
		}
	}
	if len(handmade) == 0 {
		return
	}
	p := lastAccepted(c)
	if p.Plan == nil {
		return
	}
	emitter := managed.Emitter{Provider: managed.Serving(c.Composed[handmade[0]].Text("apiVersion")), Plan: p.Plan, World: stateAfter(p).world, Objects: c.Composed}
	for _, r := range p.Plan.Resources {
		if !slices.Contains(handmade, r.Key) {
			continue
		}
		o := c.Composed[r.Key]
		if managed.Paused(o) {
			maps.Copy(o.Get("spec", "forProvider"), emitter.Object(&order.Step{Key: r.Key, Resource: r}).Get("spec", "forProvider"))
			o.Get("metadata", "annotations").Set("crossplane.io/paused", "false")
		}
		if o.Condition("Ready").True() && !o.Condition("Synced").False() && o.Get("status", "atProvider") == nil {
			c.Reconcile(o)
		}
	}
}
