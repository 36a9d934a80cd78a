package offline

import (
	"errors"
	"maps"
	"slices"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/proto"

	"github.com/netclaim/netclaim/fn"
	"github.com/netclaim/netclaim/internal/function/emit"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/object"
)

// maxCalls is how often Crossplane calls a function whose requirements keep changing.
const maxCalls = 6

// A Pass is the last call of one reconciliation.
type Pass struct {
	Request  *fnv1.RunFunctionRequest
	Response *fnv1.RunFunctionResponse
	emit.Pass
}

// Problems returns the messages of the pass's refusal, if it made one.
func (p Pass) Problems() []string {
	messages := make([]string, len(p.Verdict.Problems))
	for i, problem := range p.Verdict.Problems {
		messages[i] = problem.Message
	}
	return messages
}

// Call runs the function as Crossplane does, until it has all that it asks for.
// It changes no object. A fatal result is returned as an error, beside the pass.
func (c *Cluster) Call() (Pass, error) {
	observed := &fnv1.State{
		Composite: &fnv1.Resource{Resource: c.Composite.Struct(), ConnectionDetails: c.Details},
		Resources: make(map[string]*fnv1.Resource, len(c.Composed)),
	}
	for key, o := range c.Composed {
		if controller := o.Controller(); controller == "" || controller == c.Composite.Text("metadata", "uid") {
			observed.Resources[key] = &fnv1.Resource{Resource: o.Struct()}
		}
	}
	// Crossplane answers the first call with the resources that the last pass asked for.
	asked := &fnv1.Requirements{Resources: c.asked}
	var p Pass
	for range maxCalls {
		context := p.Response.GetContext()
		p = Pass{Request: c.request(observed, asked)}
		p.Request.Context = context
		if c.Legacy {
			c.makeLegacy(p.Request, asked)
		}
		p.Response, p.Pass = fn.Run(p.Request, c.Now)
		for _, r := range p.Response.GetResults() {
			if r.GetSeverity() == fnv1.Severity_SEVERITY_FATAL {
				return p, errors.New(r.GetMessage())
			}
		}
		if p.Response.GetRequirements() == nil || proto.Equal(p.Response.GetRequirements(), asked) {
			c.asked = asked.GetResources()
			return p, nil
		}
		asked = p.Response.GetRequirements()
	}
	return Pass{}, errors.New("the function's requirements did not settle")
}

func (c *Cluster) request(observed *fnv1.State, asked *fnv1.Requirements) *fnv1.RunFunctionRequest {
	req := &fnv1.RunFunctionRequest{
		Meta: &fnv1.RequestMeta{Capabilities: []fnv1.Capability{
			fnv1.Capability_CAPABILITY_CAPABILITIES, fnv1.Capability_CAPABILITY_REQUIRED_RESOURCES,
			fnv1.Capability_CAPABILITY_CONDITIONS, fnv1.Capability_CAPABILITY_REQUIRED_SCHEMAS,
		}},
		Observed: observed, Input: c.Input.Struct(),
		RequiredResources: map[string]*fnv1.Resources{}, RequiredSchemas: map[string]*fnv1.Schema{},
	}
	all := append(c.All(), c.Claim)
	for key, selector := range asked.GetResources() {
		req.RequiredResources[key] = selectFrom(all, selector)
	}
	for key, selector := range asked.GetSchemas() {
		req.RequiredSchemas[key] = &fnv1.Schema{}
		kind := selector.GetApiVersion() + "/" + selector.GetKind()
		ofProvider := managed.Serving(selector.GetApiVersion()) != nil && !slices.Contains(c.Uninstalled, kind)
		if ofProvider || slices.Contains(c.Installed, kind) {
			req.RequiredSchemas[key].OpenapiV3 = object.Object{}.Set("type", "object").Struct()
		}
	}
	return req
}

// makeLegacy rewrites a request as Crossplane v1 sends it. That answers no other field, and knows no namespace.
//
//nolint:staticcheck // It has only the deprecated fields.
func (c *Cluster) makeLegacy(req *fnv1.RunFunctionRequest, asked *fnv1.Requirements) {
	req.Meta, req.RequiredResources, req.RequiredSchemas, req.ExtraResources = nil, nil, nil, map[string]*fnv1.Resources{}
	for key, s := range asked.GetExtraResources() {
		req.ExtraResources[key] = c.Select(&fnv1.ResourceSelector{ApiVersion: s.GetApiVersion(), Kind: s.GetKind(), Match: s.GetMatch()})
	}
}

// Restart has Crossplane forget what the last pass required, so that the next takes the most calls.
func (c *Cluster) Restart() { c.asked = nil }

// Select answers one requirement.
func (c *Cluster) Select(s *fnv1.ResourceSelector) *fnv1.Resources {
	return selectFrom(append(c.All(), c.Claim), s)
}

func selectFrom(all []object.Object, s *fnv1.ResourceSelector) *fnv1.Resources {
	found := &fnv1.Resources{}
	for _, o := range all {
		if matches(s, o) {
			found.Items = append(found.Items, &fnv1.Resource{Resource: o.Struct()})
		}
	}
	return found
}

func matches(s *fnv1.ResourceSelector, o object.Object) bool {
	if o.Text("kind") != s.GetKind() || o.Text("apiVersion") != s.GetApiVersion() {
		return false
	}
	if name := s.GetMatchName(); name != "" {
		return o.Name() == name && o.Namespace() == s.GetNamespace()
	}
	for key, value := range s.GetMatchLabels().GetLabels() {
		if o.Label(key) != value {
			return false
		}
	}
	return s.GetNamespace() == "" || s.GetNamespace() == o.Namespace()
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
