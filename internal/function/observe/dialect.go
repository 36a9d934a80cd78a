package observe

import (
	"cmp"
	"slices"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
)

// A dialect asks in the fields that the caller knows, and finds the answers there.
//
// A caller compares the requirements of two calls to see whether they have settled. It compares the fields that it
// does not know as bytes, in which a map has no fixed order. So one such field keeps it from ever finishing.
type dialect struct {
	Caller
	req          *fnv1.RunFunctionRequest
	requirements *fnv1.Requirements
}

// A Caller is what the Crossplane that made the request can do. Before v2.2 it lists no capabilities, and is taken to
// have none of these.
type Caller struct {
	// KnowsNamespaces says that it fetches a namespaced object by name, and has the Usages that can protect one.
	KnowsNamespaces bool
	// KnowsSchemas says that it fetches a kind's schema.
	KnowsSchemas bool
	// ShowsConditions says that it shows the function's conditions, even when it only renders.
	ShowsConditions bool
}

func newDialect(req *fnv1.RunFunctionRequest) dialect {
	lists := func(c fnv1.Capability) bool { return slices.Contains(req.GetMeta().GetCapabilities(), c) }
	return dialect{req: req, Caller: Caller{
		KnowsNamespaces: lists(fnv1.Capability_CAPABILITY_REQUIRED_RESOURCES),
		KnowsSchemas:    lists(fnv1.Capability_CAPABILITY_REQUIRED_SCHEMAS),
		ShowsConditions: lists(fnv1.Capability_CAPABILITY_CONDITIONS),
	}}
}

// fields returns where to put selectors, and where their answers are.
//
//nolint:staticcheck // The deprecated fields are the only ones that older callers have.
func (d *dialect) fields() (asked *map[string]*fnv1.ResourceSelector, answers map[string]*fnv1.Resources) {
	d.requirements = cmp.Or(d.requirements, &fnv1.Requirements{})
	if d.KnowsNamespaces {
		return &d.requirements.Resources, d.req.GetRequiredResources()
	}
	return &d.requirements.ExtraResources, d.req.GetExtraResources()
}

func (d *dialect) hasAnswered(key string) bool {
	_, answers := d.fields()
	_, answered := answers[key]
	return answered
}

func (d *dialect) requireResources(key string, selector *fnv1.ResourceSelector) (found *fnv1.Resources, answered bool) {
	asked, answers := d.fields()
	if *asked == nil {
		*asked = map[string]*fnv1.ResourceSelector{}
	}
	(*asked)[key] = selector
	found, answered = answers[key]
	return found, answered
}

// requireSchema does not ask again for a schema that has come. Dropping that requirement later would take another call,
// and Crossplane makes only six in a pass.
func (d *dialect) requireSchema(apiVersion, kind string) (found *fnv1.Schema, answered bool) {
	key := apiVersion + "/" + kind
	found, answered = d.req.GetRequiredSchemas()[key]
	if found.GetOpenapiV3() != nil {
		return found, true
	}
	d.requirements = cmp.Or(d.requirements, &fnv1.Requirements{})
	if d.requirements.GetSchemas() == nil {
		d.requirements.Schemas = map[string]*fnv1.SchemaSelector{}
	}
	d.requirements.Schemas[key] = &fnv1.SchemaSelector{ApiVersion: apiVersion, Kind: kind}
	return found, answered
}
