package compose

import (
	"slices"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	kschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/object"
)

// Every key holds its selector, since Crossplane answers a pass's first call
// with what the last pass asked for under that key.

func (p *pass) requirements() *fnv1.Requirements {
	if p.rsp.GetRequirements() == nil {
		p.rsp.Requirements = &fnv1.Requirements{Resources: map[string]*fnv1.ResourceSelector{}}
	}
	return p.rsp.GetRequirements()
}

func (p *pass) require(key string, selector *fnv1.ResourceSelector) []object.Object {
	p.requirements().Resources[key] = selector
	found, fetched := p.req.GetRequiredResources()[key]
	p.unfetched = p.unfetched || !fetched
	objects := make([]object.Object, len(found.GetItems()))
	for i, item := range found.GetItems() {
		objects[i] = object.From(item.GetResource())
	}
	return objects
}

// get asks for one object. It returns nil where there is none.
func (p *pass) get(r protect.Ref) object.Object {
	selector := &fnv1.ResourceSelector{ApiVersion: r.APIVersion, Kind: r.Kind, Match: &fnv1.ResourceSelector_MatchName{MatchName: r.Name}}
	if r.Namespace != "" {
		selector.Namespace = &r.Namespace
	}
	if found := p.require(r.APIVersion+"/"+r.Kind+"/"+r.Namespace+"/"+r.Name, selector); len(found) > 0 {
		return found[0]
	}
	return nil
}

// A query asks for the objects of a kind, in every namespace, that have a label. With no label it asks for all.
type query struct{ apiVersion, kind, label, value string }

func (q query) key() string { return q.apiVersion + "/" + q.kind + "?" + q.label + "=" + q.value }

func (p *pass) list(q query) []object.Object {
	labels := map[string]string{}
	if q.label != "" {
		labels[q.label] = q.value
	}
	return p.require(q.key(), &fnv1.ResourceSelector{
		ApiVersion: q.apiVersion, Kind: q.kind, Match: &fnv1.ResourceSelector_MatchLabels{MatchLabels: &fnv1.MatchLabels{Labels: labels}},
	})
}

// listIfInstalled is list for a kind that may have no CRD, which would fail the
// whole pass. It first asks for the kind's schema, which just comes back empty.
// Schemas are large and slow, so an answer to the query itself is proof enough.
func (p *pass) listIfInstalled(q query) (objects []object.Object, installed bool) {
	if _, answered := p.req.GetRequiredResources()[q.key()]; answered {
		return p.list(q), true
	}
	key := q.apiVersion + "/" + q.kind
	schema, probed := p.req.GetRequiredSchemas()[key]
	if schema.GetOpenapiV3() != nil {
		return p.list(q), true
	}
	if p.requirements().GetSchemas() == nil {
		p.requirements().Schemas = map[string]*fnv1.SchemaSelector{}
	}
	p.requirements().Schemas[key] = &fnv1.SchemaSelector{ApiVersion: q.apiVersion, Kind: q.kind}
	// A caller that knows no schemas will never answer.
	p.unfetched = p.unfetched || !probed && slices.Contains(p.req.GetMeta().GetCapabilities(), fnv1.Capability_CAPABILITY_REQUIRED_SCHEMAS)
	return nil, false
}

// hasCRD is a second opinion on a kind that has no schema: Crossplane can cache
// that answer for a kind that was installed a moment before. It makes Crossplane
// watch every CRD, so it is only for when a wrong answer would destroy something.
func (p *pass) hasCRD(q query) bool {
	resource, _ := meta.UnsafeGuessKindToResource(kschema.FromAPIVersionAndKind(q.apiVersion, q.kind))
	crd := p.get(protect.Ref{APIVersion: "apiextensions.k8s.io/v1", Kind: "CustomResourceDefinition", Name: resource.GroupResource().String()})
	return crd.Condition("Established").True() && slices.ContainsFunc(crd.List("spec", "versions"), func(v object.Object) bool {
		return v.Text("name") == resource.Version && v["served"].GetBoolValue()
	})
}
