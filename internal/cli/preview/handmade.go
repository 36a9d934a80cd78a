package preview

import (
	"maps"
	"slices"

	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/function/managed"
)

// complete makes render's output, with external names and conditions added by
// hand, what a cluster would hold. Such objects are still paused and lack each
// other's IDs, so the function would take every route for one to replace.
func complete(c *offline.Cluster) {
	var handmade []string
	for key, o := range c.Composed {
		if o.Text("metadata", "creationTimestamp") == "" && o.Annotation(managed.AnnotationExternalName) != "" && managed.Serving(o.Text("apiVersion")) != nil {
			handmade = append(handmade, key)
		}
	}
	if len(handmade) == 0 {
		return
	}
	inventory, accepted := lastAccepted(c)
	if accepted == nil {
		return
	}
	for _, r := range accepted.Resources {
		if !slices.Contains(handmade, r.Key) {
			continue
		}
		o := c.Composed[r.Key]
		if managed.Paused(o) {
			maps.Copy(o.Get("spec", "forProvider"), inventory.ForProvider(accepted, r))
			o.Get("metadata", "annotations").Set(managed.AnnotationPaused, "false")
		}
		if o.Condition("Ready").True() && !o.Condition("Synced").False() && o.Get("status", "atProvider") == nil {
			c.Reconcile(o)
		}
	}
}
