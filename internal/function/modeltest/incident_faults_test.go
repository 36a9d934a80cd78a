package modeltest

import (
	"slices"
	"testing"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	input "github.com/netclaim/netclaim/input/v1alpha1"
	"github.com/netclaim/netclaim/internal/object"
)

// conceal keeps the function from seeing one field of an object, if the cluster has that.
func conceal(in func(r *run) object.Object, field string) func(r *run) func() {
	return func(r *run) func() {
		o := in(r)
		value := o[field]
		if value == nil {
			return func() {}
		}
		delete(o, field)
		return func() { o[field] = value }
	}
}

func compositeStatus(r *run) object.Object { return r.cluster.Composite.Get("status") }

func surveyFacts(r *run) object.Object {
	return r.cluster.Composed["survey"].Get("status", "atProvider")
}

var incidentFaults = map[string]*fault{
	"overlooks consumers": {caughtBy: inUseStays, request: func(r *run) func() {
		all := r.cluster.Others
		r.cluster.Others = without(slices.Clone(all), func(o object.Object) bool { return o.Text("kind") == consumerKind.Kind })
		return func() { r.cluster.Others = all }
	}},
	"takes missing settings for empty ones": {caughtBy: inUseStays, request: func(r *run) func() {
		all := r.cluster.Others
		if r.cluster.Find(input.SettingsKind, "", input.DefaultSettings) == nil {
			empty := object.New(input.SettingsAPIVersion, input.SettingsKind)
			empty.Ensure("metadata").Set("name", input.DefaultSettings)
			r.cluster.Others = append(slices.Clone(all), empty)
		}
		return func() { r.cluster.Others = all }
	}},
	"overlooks a paused claim": {caughtBy: inUseStays, request: conceal(func(r *run) object.Object {
		return r.cluster.Claim.Get("metadata", "annotations")
	}, annotationPaused)},
	"overlooks network interfaces": {caughtBy: inUseStays, request: conceal(surveyFacts, "foreignInterfaces")},
	"believes an edited record": {caughtBy: inUseStays, request: conceal(func(r *run) object.Object {
		return r.cluster.Composed["vpc"].Get("metadata", "annotations")
	}, annotationRecord+"-sum")},
	"does not save what is deleted by hand": {caughtBy: inUseStays, response: func(r *run, a answer) {
		a.each("", func(key string, o object.Object) {
			if r.cluster.Composed[key].Deleting() && !r.upjet && r.written.DeletionPolicy != api.Orphan {
				o.Get("spec").Set("deletionPolicy", string(api.Delete))
			}
		})
	}},

	"makes a missing object again with no ID": {caughtBy: existsOnce, response: func(r *run, a answer) {
		a.each("", func(key string, o object.Object) {
			if r.cluster.Composed[key] == nil {
				delete(o.Get("metadata", "annotations"), annotationID)
			}
		})
	}},
	"forgets the IDs that it knew": {caughtBy: existsOnce, request: conceal(compositeStatus, "resourceIds")},

	"never says that a lease is in use": {caughtBy: rangeIsOwn, response: func(_ *run, a answer) {
		a.each("lease/", func(_ string, o object.Object) { delete(o.Get("spec", "forProvider"), "inUse") })
	}},

	"forgets its findings": {caughtBy: readyIsTrue, request: conceal(compositeStatus, "findings")},
	"goes by the objects alone": {caughtBy: readyIsTrue, response: func(_ *run, a answer) {
		a.Composite.Ready = fnv1.Ready_READY_UNSPECIFIED
	}},

	"never lets go of a subnet's object": {caughtBy: recovers, response: func(_ *run, a answer) {
		a.each("subnet/", func(_ string, o object.Object) { delete(o.Get("metadata", "labels"), api.Group+"/leaving") })
	}},
}

func TestPlantedFaultsAreCaughtInIncidents(t *testing.T) { catchAll(t, startIncident, incidentFaults) }
