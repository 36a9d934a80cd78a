package observe

import (
	"cmp"
	"slices"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	kschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/netclaim/netclaim/internal/object"
)

// An asker asks Crossplane for objects, and finds the answers in the request.
//
// Every key holds its selector, because Crossplane answers a pass's first call
// with what the last pass asked for under that key.
type asker struct {
	req          *fnv1.RunFunctionRequest
	requirements *fnv1.Requirements
	unanswered   bool
}

func (a *asker) ensure() *fnv1.Requirements {
	if a.requirements == nil {
		a.requirements = &fnv1.Requirements{Resources: map[string]*fnv1.ResourceSelector{}}
	}
	return a.requirements
}

func (a *asker) require(key string, selector *fnv1.ResourceSelector) Fact[[]object.Object] {
	a.ensure().Resources[key] = selector
	found, answered := a.req.GetRequiredResources()[key]
	if !answered {
		a.unanswered = true
		return Fact[[]object.Object]{}
	}
	objects := make([]object.Object, len(found.GetItems()))
	for i, item := range found.GetItems() {
		objects[i] = object.From(item.GetResource())
	}
	return Is(objects)
}

// get asks for one object.
func (a *asker) get(r object.Ref) Fact[object.Object] {
	selector := &fnv1.ResourceSelector{
		ApiVersion: r.APIVersion, Kind: r.Kind, Match: &fnv1.ResourceSelector_MatchName{MatchName: r.Name},
	}
	if r.Namespace != "" {
		selector.Namespace = &r.Namespace
	}
	found := a.require(refKey(r), selector)
	if found.Known() && len(found.Value) == 0 {
		return None[object.Object]()
	}
	return convert(found, func(objects []object.Object) object.Object { return objects[0] })
}

func refKey(r object.Ref) string {
	return r.APIVersion + "/" + r.Kind + "/" + r.Namespace + "/" + r.Name
}

// getIfInstalled is get for a kind that may not exist.
func (a *asker) getIfInstalled(r object.Ref) Fact[object.Object] {
	if kind := a.installed(refKey(r), r.APIVersion, r.Kind); kind != Known {
		return Fact[object.Object]{Presence: kind}
	}
	return a.get(r)
}

// A query asks for the objects of a kind, in every namespace, that have a label. With no label it asks for all.
type query struct{ apiVersion, kind, label, value string }

func (q query) key() string { return q.apiVersion + "/" + q.kind + "?" + q.label + "=" + q.value }

func (a *asker) list(q query) Fact[[]object.Object] {
	labels := &fnv1.MatchLabels{Labels: map[string]string{}}
	if q.label != "" {
		labels.Labels[q.label] = q.value
	}
	return a.require(q.key(), &fnv1.ResourceSelector{
		ApiVersion: q.apiVersion, Kind: q.kind, Match: &fnv1.ResourceSelector_MatchLabels{MatchLabels: labels},
	})
}

// installed says whether a kind exists. Asking for objects of a kind that does not would fail the whole pass,
// but asking for its schema just brings an empty answer. Schemas are large and slow, so an answer under the key
// of the requirement itself is proof enough.
func (a *asker) installed(requirement, apiVersion, kind string) Presence {
	_, answered := a.req.GetRequiredResources()[requirement]
	key := apiVersion + "/" + kind
	schema, probed := a.req.GetRequiredSchemas()[key]
	if answered || schema.GetOpenapiV3() != nil {
		return Known
	}
	if a.ensure().GetSchemas() == nil {
		a.requirements.Schemas = map[string]*fnv1.SchemaSelector{}
	}
	a.requirements.Schemas[key] = &fnv1.SchemaSelector{ApiVersion: apiVersion, Kind: kind}
	// A caller that knows no schemas will never answer.
	if probed || !slices.Contains(a.req.GetMeta().GetCapabilities(), fnv1.Capability_CAPABILITY_REQUIRED_SCHEMAS) {
		return Absent
	}
	a.unanswered = true
	return Pending
}

// listIfInstalled is list for a kind that may not exist. The fact is Absent if it does not.
func (a *asker) listIfInstalled(q query) Fact[[]object.Object] {
	if kind := a.installed(q.key(), q.apiVersion, q.kind); kind != Known {
		return Fact[[]object.Object]{Presence: kind}
	}
	return a.list(q)
}

// servedVersion is a second opinion on a kind that has no schema. The version may be mistyped or no longer served, and
// Crossplane can cache that answer for a kind that was installed a moment before. It returns an apiVersion at which
// the kind's CRD is served, or nothing.
func (a *asker) servedVersion(apiVersion, kind string) string {
	resource, _ := meta.UnsafeGuessKindToResource(kschema.FromAPIVersionAndKind(apiVersion, kind))
	ref := object.Ref{APIVersion: "apiextensions.k8s.io/v1", Kind: "CustomResourceDefinition", Name: resource.GroupResource().String()}
	crd := a.get(ref).Value
	// Asking for a kind that the CRD spells in another way would fail the pass.
	if !crd.Condition("Established").True() || cmp.Or(crd.Text("spec", "names", "kind"), kind) != kind {
		return ""
	}
	var served []string
	for _, v := range crd.List("spec", "versions") {
		if v["served"].GetBoolValue() {
			served = append(served, resource.Group+"/"+v.Text("name"))
		}
	}
	if slices.Contains(served, apiVersion) {
		return apiVersion
	}
	return cmp.Or(served...)
}
