package observe

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/types/known/structpb"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	input "github.com/netclaim/netclaim/input/v1alpha1"
	"github.com/netclaim/netclaim/internal/object"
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
	// Watches says that it starts a pass when an object that the function asked for changes.
	Watches bool
}

// No capability tells of watches. But the Crossplane that has them, from v2.4, also answers a pass's first call with what
// the last pass asked for. A first call that has no answers leaves this mark in the context, which lasts for one pass.
const contextUnwatched = api.Group + "/unwatched"

// PassOn returns the context for the pass's next call, and for the pipeline's later steps.
func PassOn(req *fnv1.RunFunctionRequest) *structpb.Struct {
	if c := newDialect(req).Caller; c.Watches || !c.KnowsNamespaces {
		return req.GetContext()
	}
	context := object.Object{}.SetBool(contextUnwatched, true)
	maps.Copy(context, req.GetContext().GetFields())
	return context.Struct()
}

func newDialect(req *fnv1.RunFunctionRequest) dialect {
	lists := func(c fnv1.Capability) bool { return slices.Contains(req.GetMeta().GetCapabilities(), c) }
	answered := false
	for key := range req.GetRequiredResources() {
		// The Composition may have requirements of its own, which every version answers at once.
		answered = answered || strings.HasPrefix(key, input.SettingsAPIVersion+"/"+input.SettingsKind+"//")
	}
	return dialect{req: req, Caller: Caller{
		Watches:         answered && req.GetContext().GetFields()[contextUnwatched] == nil,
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
