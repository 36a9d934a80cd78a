package observe

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// This file reads what it takes to look for a twin, and to adopt a VPC.

// LabelAdopts is on the survey of a network that adopts a VPC, and holds that VPC's ID.
const LabelAdopts = api.Group + "/adopts"

// Kind is that of the object that asks for the network.
func (s *Snapshot) Kind() string {
	if ref := s.Composite.ClaimRef; ref != nil {
		return ref.Kind
	}
	return s.Composite.Text("kind")
}

// Adoption is nil for a network that was not adopted, or whose record is lost.
func (s *Snapshot) Adoption() *plan.Adoption {
	if !s.Record.Known() {
		return nil
	}
	return s.Record.Value.Adoption
}

func (r reader) readOrigin() {
	for _, o := range r.Objects {
		r.Origin = cmp.Or(r.Origin, managed.Origin(o.Label(managed.LabelOrigin)))
	}
}

// readFactsConfigs tells a new network whether provider-netclaim can look for its twin.
func (r reader) readFactsConfigs() {
	if r.HasVPC() || r.Record.Known() && len(r.Record.Value.Primaries) > 0 || r.Composite.Rendered {
		return
	}
	for _, o := range r.ask.listIfInstalled(query{apiVersion: facts.APIVersion, kind: facts.KindConfig}).Value {
		r.FactsConfigs = append(r.FactsConfigs, o.Name())
	}
}

// findRivals looks for another network that has the VPC which this one is about to adopt. One that manages it has put
// its name on it. One that has yet to do so shows in its survey, and of two that are waiting the older goes first.
func (r reader) findRivals() {
	own, inventory := r.Survey.Value.Object, r.Survey.Value.Facts.Inventory
	if inventory == nil || r.Survey.Value.Asked.Inventory == nil {
		return
	}
	list := func(q query) []object.Object {
		found := r.ask.listIfInstalled(q).Value
		return slices.DeleteFunc(slices.Clone(found), func(o object.Object) bool { return o.Label(managed.LabelID) == r.Owner.ID })
	}
	vpc := inventory.VPC.ID
	_, name := api.SplitName(inventory.VPC.Tags[api.TagNetwork])
	for _, p := range managed.Providers {
		apiVersion, kind, _ := p.TypeOf(plan.KindVPC)
		if name != "" && len(validation.IsValidLabelValue(name)) == 0 {
			r.HasRival = slices.ContainsFunc(list(query{apiVersion, kind, api.LabelNetwork, name}), func(o object.Object) bool {
				return o.Annotation(managed.AnnotationExternalName) == vpc
			}) || r.HasRival
		}
		r.HasRival = slices.ContainsFunc(list(query{p.FactsAPIVersion(), facts.KindSurvey, LabelAdopts, vpc}), func(o object.Object) bool {
			created := func(o object.Object) string { return o.Text("metadata", "creationTimestamp") }
			older := cmp.Or(cmp.Compare(created(o), created(own)), cmp.Compare(o.Name(), own.Name())) < 0
			return o.Get("spec", "forProvider", "inventory") == nil || older && !r.HasVPC()
		}) || r.HasRival
	}
}
