package plan

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// This file keeps edits away from what an adoption left alone.

// A Leftover is something in an adopted VPC that netclaim does not manage.
type Leftover struct {
	// ID is AWS's. That of a route is its table's ID, a space and its destination.
	ID   string `json:"id"`
	What string `json:"what"`
	// Range and RangeV6 are a subnet's.
	Range   netip.Prefix `json:"range,omitzero"`
	RangeV6 netip.Prefix `json:"rangeV6,omitzero"`
}

// RouteID is the ID of a route, or of a link to a table, as a Leftover has it.
func RouteID(tableID, destination string) string { return tableID + " " + destination }

func (l Leftover) String() string { return l.What + " " + l.ID }

// leftSubnets lists the subnets that were left alone, but for those that a survey has found gone.
func (in *Input) leftSubnets() (subnets []Leftover) {
	if in.Memory.Adoption == nil {
		return nil
	}
	for _, l := range in.Memory.Adoption.LeftAlone {
		seen := slices.ContainsFunc(in.Survey.Subnets, func(s facts.Subnet) bool { return s.ID == l.ID })
		if (l.Range.IsValid() || l.RangeV6.IsValid()) && (seen || len(in.Survey.Subnets) == 0) {
			subnets = append(subnets, l)
		}
	}
	return subnets
}

// liveLinks returns those of an endpoint's other links that it still has, and that lead to nothing that is being removed.
func (in *Input) liveLinks(r Adopted) []string {
	return slices.DeleteFunc(slices.Clone(r.Links), func(id string) bool {
		for _, e := range in.Observed {
			if e.ID == id && (e.Leaving || e.Terminating) {
				return true
			}
		}
		return slices.ContainsFunc(in.Survey.Endpoints, func(e facts.Endpoint) bool {
			return e.ID == r.ID && e.Type != "" && !slices.Contains(slices.Concat(e.RouteTableIDs, e.SubnetIDs, e.GroupIDs), id)
		})
	})
}

// keepLeftRoutes objects to a new route in the place of one that was left alone. One provider would take that for its own.
func (p *planner) keepLeftRoutes() {
	if p.Memory.Adoption == nil {
		return
	}
	for _, r := range p.plan.Resources {
		route, isRoute := r.Spec.(Route)
		if !isRoute || p.Observed[r.Key] != nil || p.isReferred(r) {
			continue
		}
		id, destination := p.Observed.ID(route.Table), route.Destination.String()
		table := p.surveyed(id)
		remains := table.ID == "" || slices.ContainsFunc(table.Routes, func(seen facts.Route) bool { return seen.Destination == destination && !seen.Propagated })
		if remains && slices.ContainsFunc(p.Memory.Adoption.LeftAlone, func(l Leftover) bool { return l.ID == RouteID(id, destination) }) {
			p.object(field.Forbidden(cmp.Or(route.Path, spec.Root), fmt.Sprintf("%s already has a route to %s, which netclaim does not manage; "+
				"delete that first, or adopt the VPC again with this spec", id, destination)))
		}
	}
}

// keepTargets objects to the removal of a gateway that a route still leads to, where netclaim will not move that route.
func (p *planner) keepTargets() {
	if p.Memory.Adoption == nil {
		return
	}
	going, tables := map[string]string{}, map[string]string{}
	for key, e := range p.Observed {
		switch {
		case e.Kind == KindTable:
			tables[e.ID] = key
		case p.byKey[key] != nil || !e.inAWS() || e.Leaving || p.Memory.Adoption.Of(key).Tenure == Referred:
		case e.Kind == KindAttachment:
			going[Suffix(key)] = key
		default:
			going[e.ID] = key
		}
	}
	for _, t := range p.Survey.RouteTables {
		for _, r := range t.Routes {
			key := routeKey(tables[t.ID], r.Destination)
			stays := p.Observed[key] == nil || p.byKey[key] != nil && p.byKey[key].Spec.(Route).Target.ID == r.Target
			inUse := len(t.Associations)+len(t.GatewayIDs) > 0 || t.Main
			if going[r.Target] != "" && stays && inUse && !r.Propagated && KindOf(going[r.Target]) != KindEndpoint {
				p.object(field.Forbidden(spec.Root, fmt.Sprintf("this edit would delete %s, and the route to %s in %s would still lead there; "+
					"move or delete that route first", going[r.Target], r.Destination, t.ID)))
			}
		}
	}
}
