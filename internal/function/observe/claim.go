package observe

import (
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/object"
)

// A Claim is the object that the composite's claimRef names.
type Claim struct {
	object.Object
	// Spec is the network's part of it.
	Spec object.Object
	// Ours says that it names this composite. A later claim of the same name has a composite of its own.
	Ours bool
}

// ClaimDeleted reports whether the claim is being deleted, and has tried to delete its composite.
func (s *Snapshot) ClaimDeleted() bool {
	return s.Composite.DeleteAttempted && s.Claim.Value.Ours && s.Claim.Value.Deleting()
}

// ClaimOutOfReach reports whether there is a claim that Crossplane can neither fetch by name nor protect with a Usage.
// Its Secret cannot be read either.
func (s *Snapshot) ClaimOutOfReach() bool {
	return s.Composite.ClaimRef != nil && !s.Caller.KnowsNamespaces
}

// readClaim asks for the claim only in the passes that need it, because watching it would add passes to every change.
// Where that takes a list of every claim, only a deletion is worth it.
func (r reader) readClaim() {
	deletion := r.Composite.DeleteAttempted || r.Dismantling()
	switch {
	case r.Composite.ClaimRef == nil:
		r.Claim = None[Claim]()
	case r.ClaimOutOfReach() && deletion:
		r.Claim = convert(r.ask.search(*r.Composite.ClaimRef), r.asClaim)
	case deletion || !r.Record.Known() || r.showsResult() || r.removesPublished():
		r.Claim = convert(r.ask.get(*r.Composite.ClaimRef), r.asClaim)
	}
}

func (r reader) asClaim(o object.Object) Claim {
	named := o.Text("spec", "resourceRef", "name")
	// In a new composite's first pass, Crossplane's cache may not show the binding yet.
	binding := named == "" && r.Composite.Condition(api.ConditionProvisioned) == nil
	return Claim{Object: o, Spec: r.part(o, "spec"), Ours: named == r.Composite.Name() || binding}
}

// showsResult reports whether the last pass came to a success, a failure or a refusal.
// The status then says which generation of the claim that is about.
func (r reader) showsResult() bool {
	provisioned := r.Composite.Condition(api.ConditionProvisioned)
	return provisioned.True() || api.NeedsAttention(provisioned.Reason()) || r.Composite.Condition(api.ConditionValid).False()
}

// removesPublished reports whether something is marked for removal that the claim's Secret may still name.
func (r reader) removesPublished() bool {
	for _, e := range r.Resources {
		if e.Leaving && !e.Terminating && e.Kind.Traits().Published {
			return true
		}
	}
	return false
}
