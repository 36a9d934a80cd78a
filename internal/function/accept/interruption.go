package accept

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// checkInterruptions is about the one break that no order of steps avoids. The upjet providers can neither create an
// endpoint with its subnets, nor turn its private name on afterwards. So the edit is refused unless it accepts the break.
func checkInterruptions(snap *observe.Snapshot, planned *plan.Plan) (problems field.ErrorList, warnings []string) {
	published := len(snap.Composite.Status.Subnets) > 0
	if snap.Provider.Abilities.InlineLinks || !published || len(planned.Spec.Endpoints) == 0 {
		return nil, nil
	}
	takesANameInUse := namesInUse(snap)
	for _, e := range planned.Spec.Endpoints {
		if !e.PrivateDNS || !takesANameInUse(e) {
			continue
		}
		effect := fmt.Sprintf("calls to %s will fail for a minute or more, "+
			"because this provider gives the new endpoint its private name before its interfaces", e.Name)
		if e.AcceptInterruption {
			warnings = append(warnings, effect)
			continue
		}
		problems = append(problems, field.Forbidden(e.Path, effect+
			"; set acceptInterruption: true at a quiet time, or set privateDns: false and use the endpoint's own host name"))
	}
	return problems, warnings
}

// namesInUse finds the endpoints whose private name is new to a network that has another way to the service.
func namesInUse(snap *observe.Snapshot) func(spec.Endpoint) bool {
	if !snap.Record.Known() {
		resources := snap.WithMissing()
		return func(e spec.Endpoint) bool { return resources[plan.KindEndpoint.Key(e.Name)] == nil }
	}
	was, _ := spec.Parse(&snap.Record.Value.Spec, snap.Provider.Lacks)
	egress := was.Has(api.Private) && was.Egress.Mode != api.EgressNone
	closed := !egress && !was.Has(api.Public) && len(was.Routes) == 0
	return func(e spec.Endpoint) bool {
		return !closed && !slices.ContainsFunc(was.Endpoints, func(old spec.Endpoint) bool { return old.Name == e.Name && old.PrivateDNS })
	}
}
