package managed

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// An Inventory is one network's managed resources, as the cluster has them.
type Inventory struct {
	Provider *Provider
	Owner    Owner
	// Resources includes those that are terminating. Objects holds what each was read from, by the same key.
	Resources plan.Observed
	Objects   map[string]object.Object
}

// ForProvider returns the spec.forProvider that a planned resource should have.
func (v *Inventory) ForProvider(p *plan.Plan, r *plan.Resource) object.Object {
	k := v.Provider.kinds[r.Kind]
	f := form{
		Object: object.Object{}, r: r, kind: k, region: p.Spec.Region,
		owner: v.Owner, observed: v.Resources, referred: p.Referred, was: observedObject(v.Objects[r.Key]),
	}
	k.fields(f)
	if k.tags != nil {
		k.tags(f, p.Tags(r))
	}
	k.controller.commonFields(f)
	return f.Object
}

// A Change is how a planned resource differs from its object.
type Change int

// Changes.
const (
	Unchanged Change = iota
	InPlace
	Replace
)

// Compare says what it takes to give a resource's object this spec.forProvider.
func (v *Inventory) Compare(key string, want object.Object) Change {
	have := observedObject(v.Objects[key]).forProvider()
	differs := func(name string) bool { return !object.Contains(have[name], want[name]) }
	switch {
	case object.Contains(have.Value(), want.Value()):
		return Unchanged
	case slices.ContainsFunc(v.Provider.kinds[plan.KindOf(key)].fixed, differs):
		return Replace
	}
	return InPlace
}

// creationGrace is how long after creating a resource a provider disbelieves
// that it is gone, for the kinds that are ever replaced.
const creationGrace = 30 * time.Second

// Lingers reports whether the provider would hold on to the object after deleting its resource in AWS.
func (v *Inventory) Lingers(key string, now time.Time) bool {
	created := v.Objects[key].Time("metadata", "annotations", annotationCreateSucceeded)
	return now.Before(created.Add(creationGrace))
}

// Lags reports whether the provider looks at a pending resource only once a poll, unless it is nudged.
// It does so for any kind that it has found in AWS without saying whether it is ready, as for an adopted route.
func (v *Inventory) Lags(key string) bool {
	return v.Provider.kinds[plan.KindOf(key)].lags || v.Objects[key].Condition("Ready") == nil
}

// LastNudge is when the object was last nudged, or else the zero time.
func (v *Inventory) LastNudge(key string) time.Time {
	return v.Objects[key].Time("metadata", "annotations", annotationNudge)
}

// AWSID returns a resource's ID, unless AWS gives none and the provider uses the object's name.
func (v *Inventory) AWSID(key string) string {
	if e := v.Resources[key]; e != nil && e.ID != v.Objects[key].Name() {
		return e.ID
	}
	return ""
}

// Account returns the region and the provider config that the objects have, the VPC's before the others'.
func (v *Inventory) Account() (region, providerConfig string) {
	for _, key := range slices.Insert(slices.Sorted(maps.Keys(v.Objects)), 0, plan.VPCKey) {
		spec := v.Objects[key].Get("spec")
		region = cmp.Or(region, spec.Text("forProvider", "region"))
		providerConfig = cmp.Or(providerConfig, spec.Text("providerConfigRef", "name"))
	}
	return region, providerConfig
}

// VPCIDInUse is the ID of the VPC that the other resources lie in, or empty.
func (v *Inventory) VPCIDInUse() string {
	for _, key := range slices.Sorted(maps.Keys(v.Objects)) {
		if id := v.Objects[key].Text("spec", "forProvider", "vpcId"); id != "" {
			return id
		}
	}
	return ""
}
