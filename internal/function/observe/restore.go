package observe

import (
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/object"
)

// A Restore is how the composite and its resources fail to match, as they do in the middle of a restore.
type Restore struct {
	// Missing are resources that a restored composite lists, and that are not there yet.
	Missing []object.Ref
	// Strays are labelled as this network's, but belong to no composite or to another.
	Strays []object.Object
	// ListsResources says that the composite has a list of resources, which a response would overwrite.
	ListsResources bool
}

// Incomplete reports whether building now could make a second network beside the first.
func (r Restore) Incomplete() bool { return len(r.Missing)+len(r.Strays) > 0 }

func (r reader) findUnrestored() {
	observed := r.req.GetObserved().GetResources()
	refs := append(r.Composite.List("spec", "resourceRefs"), r.Composite.List("spec", "crossplane", "resourceRefs")...)
	r.Restore.ListsResources = len(refs)+len(observed) > 0

	have := map[string]bool{}
	for _, resource := range observed {
		o := object.From(resource.GetResource())
		if o.Controller() != "" && r.Composite.Controls(o) {
			return // A pass has been through since the restore.
		}
		have[o.Name()] = true
	}
	for _, ref := range refs {
		name := ref.Text("name")
		if managed.Serving(ref.Text("apiVersion")) != nil && !have[name] && r.Owner.MadeBefore(name) {
			r.Restore.Missing = append(r.Restore.Missing, object.Ref{Kind: ref.Text("kind"), Name: name})
		}
	}
}
