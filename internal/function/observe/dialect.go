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
	req          *fnv1.RunFunctionRequest
	requirements *fnv1.Requirements
}

// knows reports whether the caller lists a capability. Before v2.2 Crossplane lists none, and is spoken to as v1.16 is.
func (d *dialect) knows(c fnv1.Capability) bool {
	return slices.Contains(d.req.GetMeta().GetCapabilities(), c)
}

func (d *dialect) knowsNamespaces() bool {
	return d.knows(fnv1.Capability_CAPABILITY_REQUIRED_RESOURCES)
}
func (d *dialect) knowsSchemas() bool    { return d.knows(fnv1.Capability_CAPABILITY_REQUIRED_SCHEMAS) }
func (d *dialect) knowsConditions() bool { return d.knows(fnv1.Capability_CAPABILITY_CONDITIONS) }

// fields returns where to put selectors, and where their answers are.
//
//nolint:staticcheck // The deprecated fields are the only ones that older callers have.
func (d *dialect) fields() (asked *map[string]*fnv1.ResourceSelector, answers map[string]*fnv1.Resources) {
	d.requirements = cmp.Or(d.requirements, &fnv1.Requirements{})
	if d.knowsNamespaces() {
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
