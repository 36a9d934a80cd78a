package plan

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// This file moves a route where the provider can only delete it and create it again. The longest prefix wins, so
// routes for the two halves of its destination carry its traffic meanwhile. Once the old route is deleted they leave
// the plan, and stay for their successor as any route does.

// So many bridges may exist at once. That leaves room in a table's quota, and in the messages to the function.
const (
	maxBridgesPerTable = 8
	maxBridges         = 64
)

func (p *planner) bridgeRoutes() {
	if !p.Abilities.FixedRoutes {
		return
	}
	for _, r := range slices.Clip(p.plan.Resources) {
		if r.Kind != KindRoute || r.Wait != "" || !p.Observed[r.Key].Stays() {
			continue
		}
		e, route := p.Observed[r.Key], r.Spec.(Route)
		// The provider takes a failed read for a deleted route, and then the new object adopts the old route.
		shown, listed := p.shown(route)
		r.Remake = e.Adopted && listed && !shown.leadsTo(e.Target) && p.isBridged(r)
		target := p.Observed.Resolve(route.Target)
		// A route whose target was made anew is a blackhole, and has no traffic to lose.
		repair := e.Uses(route.Target.Key) && !shown.leadsTo(target) && !p.isBridged(r)
		if r.Remake || e.Target != target && !repair {
			p.bridge(r)
		}
	}
}

// shown returns the route for the same destination that the table had when it was last read.
func (p *planner) shown(route Route) (ShownRoute, bool) {
	if table := p.Observed[route.Table]; table != nil {
		if i := slices.IndexFunc(table.Routes, func(s ShownRoute) bool { return s.Destination == route.Destination.Range }); i >= 0 {
			return table.Routes[i], true
		}
	}
	return ShownRoute{}, false
}

// routeConfirmed asks the table, because such a provider calls a route ready whatever it leads to.
func (p *planner) routeConfirmed(e *ObservedResource, r *Resource) bool {
	if !p.Abilities.FixedRoutes {
		return true
	}
	route := r.Spec.(Route)
	if shown, _ := p.shown(route); shown.Active && shown.leadsTo(e.Target) {
		return true
	}
	p.reread(route.Table)
	return false
}

// halves lists the routes that can stand in for one. The VPC's own ranges need none.
func (p *planner) halves(route Route) []Route {
	if route.Destination.Range.IsSingleIP() {
		return nil
	}
	var halves []Route
	low, high := cidr.Halves(route.Destination.Range)
	for _, half := range []netip.Prefix{low, high} {
		_, local := cidr.Containing(p.plan.Layout.Ranges, half)
		if !local && p.Observed[KindRange.Key(half.String())] == nil {
			halves = append(halves, Route{Table: route.Table, Destination: spec.Peer{Range: half}, Via: route.Via, Target: route.Target})
		}
	}
	return halves
}

func (r Route) key() string { return routeKey(r.Table, r.Destination.String()) }

func (p *planner) isBridged(r *Resource) bool {
	return slices.ContainsFunc(p.halves(r.Spec.(Route)), func(half Route) bool {
		e := p.Observed[half.key()]
		return e != nil && !e.Terminating && e.IsBridge()
	})
}

// bridge makes r wait until both halves of its destination are routed.
func (p *planner) bridge(r *Resource) {
	route := r.Spec.(Route)
	if route.Destination.Range.IsSingleIP() {
		p.objectToMove(r, "one address cannot be routed as two halves")
		return
	}
	if _, local := cidr.Containing(p.plan.Layout.Ranges, route.Destination.Range); local {
		p.objectToMove(r, "AWS does not route half of a subnet")
		return
	}
	if !p.isBridged(r) && (!p.needsAreMet(r) || !p.hasRoomForBridges(route.Table)) {
		r.Wait = "its turn to move"
		return
	}
	for _, half := range p.halves(route) {
		shown, listed := p.shown(half)
		other := p.byKey[half.key()]
		if other == nil && p.Observed[half.key()] == nil && listed {
			// The provider would adopt that route, and later delete it.
			r.Wait = fmt.Sprintf("the route to %s in %s to be deleted, as netclaim needs that destination for the move",
				shown.Destination, p.Observed.ID(half.Table))
			p.reread(half.Table)
			return
		}
		if other == nil {
			other = p.addBridge(r, half)
		}
		if !p.works(other) {
			r.Wait = other.Key + " to carry its traffic"
		}
	}
}

// addBridge leaves a bridge where it leads, unless that fails. It may be the only route that its traffic has.
func (p *planner) addBridge(r *Resource, half Route) *Resource {
	needs := r.Needs
	if e := p.Observed[half.key()]; e.Stays() && !p.isBroken(e, half) {
		half.Via, half.Target, needs = e.Via, Ref{ID: e.Target}, e.Needs
	}
	bridge := p.add(half.key(), half).at(r.Place).serving(r.Serves...).serving(r.Key)
	bridge.Needs, bridge.Bridge = needs, true
	return bridge
}

func (p *planner) isBroken(e *ObservedResource, route Route) bool {
	shown, listed := p.shown(route)
	if !e.Ready {
		p.reread(route.Table)
	}
	if listed {
		return !shown.Active
	}
	return e.Failure != "" && p.Observed[route.Table].Works()
}

func (p *planner) needsAreMet(r *Resource) bool {
	return !slices.ContainsFunc(r.Needs, func(n Need) bool {
		return p.Observed.ID(n.Key) == "" || n.Ready && !p.Observed[n.Key].Works()
	})
}

func (p *planner) hasRoomForBridges(table string) bool {
	bridges := map[string]bool{}
	for key, e := range p.Observed {
		if e.IsBridge() {
			bridges[key] = true
		}
	}
	for _, r := range p.plan.Resources {
		if r.Bridge {
			bridges[r.Key] = true
		}
	}
	inTable := 0
	for key := range bridges {
		if strings.HasPrefix(key, routeKey(table, "")) {
			inTable++
		}
	}
	return len(bridges)+2 <= maxBridges && inTable+2 <= maxBridgesPerTable
}

// objectToMove refuses an edit that moves a route which has no halves. One that has no traffic to lose may be replaced.
func (p *planner) objectToMove(r *Resource, why string) {
	e, route := p.Observed[r.Key], r.Spec.(Route)
	shown, _ := p.shown(route)
	if e.Leaving || e.Uses(route.Target.Key) || !e.Ready && !shown.Active {
		return
	}
	p.object(field.Invalid(route.Path, route.Destination.String(),
		"cannot move to another target without a break, because this provider must replace the route and "+why+" meanwhile; "+
			"put the target back, or remove the route in one edit and add it again in the next"))
}
