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

// An interruption is a break in traffic that no order of steps avoids.
type interruption struct {
	path *field.Path
	// otherwise is the way to do without it.
	effect, otherwise string
	accepted          bool
}

// checkInterruptions refuses an edit that causes one, unless the edit accepts it. Only the upjet providers have such edits.
func checkInterruptions(snap *observe.Snapshot, planned *plan.Plan) (problems field.ErrorList, warnings []string) {
	next, published := planned.Spec, len(snap.Composite.Status.Subnets) > 0
	concerned := len(next.Endpoints)+len(next.TransitGateways) > 0 || next.DefaultACL != nil
	if snap.Provider.Abilities.InlineLinks || !published || !concerned {
		return nil, nil
	}
	var found []interruption
	if snap.Record.Known() {
		was, _ := spec.Parse(&snap.Record.Value.Spec, snap.Provider.Lacks)
		found = slices.Concat(newNames(next, takesANameInUse(was)), movedEndpoints(snap, was, planned), newAssociations(was, next), newDefaultRules(was, next))
	} else {
		resources := snap.WithMissing()
		found = newNames(next, func(e spec.Endpoint) bool { return resources[plan.KindEndpoint.Key(e.Name)] == nil })
	}
	for _, i := range found {
		if i.accepted {
			warnings = append(warnings, i.effect)
		} else {
			problems = append(problems, field.Forbidden(i.path, i.effect+"; set acceptInterruption: true at a quiet time, or "+i.otherwise))
		}
	}
	return problems, warnings
}

// newNames is about providers that can neither create an endpoint with its subnets, nor turn its private name on afterwards.
func newNames(next *spec.Network, inUse func(spec.Endpoint) bool) (found []interruption) {
	for _, e := range next.Endpoints {
		if e.PrivateDNS && inUse(e) {
			found = append(found, interruption{e.Path, fmt.Sprintf("calls to %s will fail for a minute or more, "+
				"because this provider gives the new endpoint its private name before its interfaces", e.Name),
				"set privateDns: false and use the endpoint's own host name", e.AcceptInterruption})
		}
	}
	return found
}

// takesANameInUse finds the endpoints whose private name is new to a network that has another way to the service.
func takesANameInUse(was *spec.Network) func(spec.Endpoint) bool {
	egress := was.Has(api.Private) && was.Egress.Mode != api.EgressNone
	closed := !egress && !was.Has(api.Public) && len(was.Routes) == 0
	return func(e spec.Endpoint) bool {
		has := func(match func(spec.Endpoint) bool) bool {
			return slices.ContainsFunc(was.Endpoints, func(old spec.Endpoint) bool { return old.Name == e.Name && match(old) })
		}
		reached := !closed || has(func(old spec.Endpoint) bool { return old.Gateway })
		return reached && !has(func(old spec.Endpoint) bool { return old.PrivateDNS })
	}
}

// movedEndpoints finds those whose old interfaces must go before the new ones come, since AWS allows one in each zone.
func movedEndpoints(snap *observe.Snapshot, was *spec.Network, planned *plan.Plan) (found []interruption) {
	for _, e := range planned.Spec.Endpoints {
		otherTier := func(old spec.Endpoint) bool {
			return old.Name == e.Name && !old.Gateway && !e.Gateway && old.Tier != e.Tier
		}
		newInterface := func(r *plan.Resource) bool {
			link, _ := r.Spec.(plan.Link)
			return r.Kind == plan.KindEndpointSubnet && link.From == plan.KindEndpoint.Key(e.Name) && snap.Resources[r.Key] == nil
		}
		if slices.ContainsFunc(was.Endpoints, otherTier) && slices.ContainsFunc(planned.Resources, newInterface) {
			found = append(found, interruption{e.Path.Child("tier"), fmt.Sprintf("calls to %s will fail for a minute or more, "+
				"because this provider removes the endpoint's interfaces before it adds the new ones", e.Name), "put the tier back", e.AcceptInterruption})
		}
	}
	return found
}

func newAssociations(was, next *spec.Network) (found []interruption) {
	for _, t := range next.TransitGateways {
		if !slices.ContainsFunc(was.TransitGateways, func(old spec.TransitGateway) bool { return old.ID == t.ID && old.Association != t.Association }) {
			continue
		}
		until := "the attachment has a route table again, because AWS must first take it out of the old one"
		if t.Association == "" {
			until = "its owner gives the attachment a route table, because AWS does not bring the default one back"
		}
		found = append(found, interruption{
			spec.Root.Child("transitGateway", "associationRouteTableId"), t.ID + " will drop this VPC's traffic until " + until, "put it back", t.AcceptInterruption,
		})
	}
	return found
}
