package managed

import (
	"slices"

	"google.golang.org/protobuf/types/known/structpb"

	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// upjet creates in the background, and saves the new ID only by late initialisation. That also copies whatever AWS
// holds into the spec, and the provider enforces those values from then on. So late initialisation is on only while an
// ID is awaited, and the pass that turns it off begins to shed the copies.
//
// Leaving a field out of an apply removes it only if no one else owns it, and the provider owns what it copied. One
// pass therefore takes each copy over by writing another value, and the next leaves it out. In between, the provider
// may not create or update, so it never acts on those values.

// A lateInit says for how long the provider may copy AWS's values into the spec.
type lateInit int

const (
	// untilNamed lets it save the ID of a resource that it has just created, and no more.
	untilNamed lateInit = iota
	// never is for the kinds that it finds by their spec, and so need no ID.
	never
)

// An access is what upjet may do with a resource, beside observing and deleting it.
type access int

const (
	write access = iota
	writeAndCopy
	// readOnly is for the pass in which the spec holds values that no one wants.
	readOnly
)

const (
	policyUpdate   = "Update"
	policyLateInit = "LateInitialize"
)

func (o observedObject) access() access {
	policies := object.Object(o).Texts("spec", "managementPolicies")
	switch {
	case slices.Contains(policies, policyLateInit):
		return writeAndCopy
	case len(policies) > 0 && policies[0] != "*" && !slices.Contains(policies, policyUpdate):
		return readOnly
	}
	return write
}

// managementPolicies is always written out: a list that holds Delete wins over deletionPolicy: Orphan.
func managementPolicies(spec object.Object, a access, orphan bool) {
	policies := []string{"Observe"}
	if a != readOnly {
		policies = append(policies, "Create", policyUpdate)
	}
	if !orphan {
		policies = append(policies, "Delete")
	}
	if a == writeAndCopy {
		policies = append(policies, policyLateInit)
	}
	spec.SetTexts("managementPolicies", policies)
}

// limitCopying returns the provider's access after this pass, and takes over in spec the copies that are to go.
func limitCopying(spec object.Object, k *kind, d Desired, was observedObject) access {
	switch {
	case k.lateInit != untilNamed:
		return write
	case was.awaitsID() && (d.BoundID == "" || was != nil):
		return writeAndCopy
	case d.Resource == nil && len(k.copies) > 0:
		// Without a plan, nothing tells a copy from what was asked for.
		return was.access()
	case was.access() != writeAndCopy:
		return write
	}
	forProvider, a := spec.Get("forProvider").Clone(), write
	for _, name := range k.copies {
		if copied := was.forProvider()[name]; copied != nil && forProvider[name] == nil {
			forProvider[name], a = blank(copied), readOnly
		}
	}
	spec.SetObject("forProvider", forProvider)
	return a
}

// blank returns the zero of a value's type. That differs from any copy, because upjet copies no zero.
func blank(v *structpb.Value) *structpb.Value {
	switch v.GetKind().(type) {
	case *structpb.Value_BoolValue:
		return structpb.NewBoolValue(false)
	case *structpb.Value_NumberValue:
		return structpb.NewNumberValue(0)
	case *structpb.Value_ListValue:
		return structpb.NewListValue(&structpb.ListValue{})
	case *structpb.Value_StructValue:
		fields := object.Object{}
		for name, field := range v.GetStructValue().GetFields() {
			fields[name] = blank(field)
		}
		return fields.Value()
	}
	return structpb.NewStringValue("")
}

// sheddingCopies wraps a kind's read. An object is not current until the provider enforces just what was asked for.
func sheddingCopies(read func(observedObject, *plan.ObservedResource)) func(observedObject, *plan.ObservedResource) {
	return func(o observedObject, e *plan.ObservedResource) {
		if read != nil {
			read(o, e)
		}
		e.Current = e.Current && o.access() == write
	}
}

// HoldsStuckCopies reports whether only a new object can be rid of what the provider has copied into this one.
// A field that the function itself asks for is no copy.
func (v *Inventory) HoldsStuckCopies(key string, asked object.Object) bool {
	o := observedObject(v.Objects[key])
	return !o.awaitsID() && slices.ContainsFunc(v.Provider.kinds[plan.KindOf(key)].stuckCopies, func(name string) bool {
		return len(o.forProvider().Texts(name)) > 0 && asked[name] == nil
	})
}
