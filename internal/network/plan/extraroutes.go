package plan

import (
	"slices"

	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// This file plans the routes that the spec lists, beside those that egress gives.

func (s *subnet) gets(r spec.Route) bool {
	return slices.Contains(r.Tiers, s.tier.Name) && among(r.Zones, s.zone)
}

func (p *planner) hasOwnDefault(s *subnet) bool {
	return slices.ContainsFunc(p.Spec.Routes, func(r spec.Route) bool { return r.Destination.Range == spec.Anywhere && s.gets(r) })
}

func (p *planner) extraRoutes() {
	// Shared tables hold the routes of many subnets, and a VPC that cannot be looked at may have them.
	if p.apart || p.unseen() {
		p.plan.limit *= max(len(p.subnets), 1)
	}
	for _, r := range p.routesWithLinks() {
		if own, inside := cidr.Containing(p.plan.Layout.Ranges, r.Destination.Range); inside {
			p.refuse(r.Path, r.Destination.String(), "lies in the VPC's own range %s; route only what is outside it, or use destinationTier", own)
		}
		for _, s := range p.subnets {
			// A plan past its limit is refused, so it need not be finished.
			if s.gets(r) && len(p.plan.Resources) <= p.plan.limit {
				p.extraRoute(s, r)
			}
		}
	}
	for _, r := range p.plan.Resources {
		if route, ok := r.Spec.(Route); ok && KindOf(route.Target.Key) == KindPrivateNAT {
			p.awaitOnwardRoute(r, route)
		}
	}
}

func (p *planner) extraRoute(s *subnet, r spec.Route) {
	for _, tier := range []string{r.DestinationTier, r.Target.NATTier} {
		if tier != "" && p.inTier(tier, s.zone.Key) == nil {
			p.refuse(r.Path, r.Destination.String()+r.DestinationTier, "needs a subnet of %s in %s, and there is none; "+
				"leave that zone out with availabilityZones", tier, s.zone)
			return
		}
	}
	destination, h := r.Destination, p.hopTo(r.Target, s.zone.Key)
	behind := p.inTier(r.DestinationTier, s.zone.Key)
	if behind != nil {
		if destination.Range = behind.block; !behind.block.IsValid() {
			return // It has been refused for want of room.
		}
	}
	if other := p.byKey[routeKey(s.table, destination.String())]; other != nil {
		if other.Spec.(Route).Target != h.target || other.Wait != h.wait {
			p.refuse(r.Path, destination.String(), "already has another route in %s; remove one of them, or narrow their tiers or zones", s.tier.Name)
		}
		return
	}
	added := p.route(s, destination, h)
	route := added.Spec.(Route)
	route.Path = r.Path
	if r.Target.Link != "" {
		link := p.linkNamed(r.Target.Link)
		route.Peer, link.routes = link.network, append(link.routes, added)
	}
	added.Spec = route
	if behind != nil {
		// AWS takes the route only once there is a subnet with that range, whose replies then go by it.
		added.naming(behind.key).serving(behind.key)
	}
}

// privateNAT plans the one private NAT gateway of a subnet.
func (p *planner) privateNAT(host *subnet) *Resource {
	key := KindPrivateNAT.Key(Suffix(host.key))
	if r := p.byKey[key]; r != nil {
		return r
	}
	r := p.add(key, PrivateNAT{Subnet: host.key}, host.key).at(host.place())
	p.afterAssociation(r, host)
	return r
}

// awaitOnwardRoute has a route to a private NAT gateway wait for the one by which the traffic leaves that gateway's subnet.
func (p *planner) awaitOnwardRoute(r *Resource, route Route) {
	gateway := p.byKey[route.Target.Key]
	table := p.subnetOf(gateway.Spec.(PrivateNAT).Subnet).table
	var onward *Resource
	var best Route
	for _, other := range p.plan.Resources {
		next, ok := other.Spec.(Route)
		covers := next.Destination == route.Destination || cidr.Covers(next.Destination.Range, route.Destination.Range) ||
			next.Default && route.Destination.PrefixList != ""
		if ok && next.Table == table && covers && (onward == nil || next.Destination.Range.Bits() > best.Destination.Range.Bits()) {
			onward, best = other, next
		}
	}
	if learns := p.byKey[KindVPNPropagation.Key(Suffix(table))]; learns != nil && (onward == nil || best.Default) {
		// What a VPN announces is not known, so it may well have the destination.
		r.after(learns.Key)
		return
	}
	if onward == nil || KindOf(best.Target.Key) == KindPrivateNAT || best.Target.Key == InternetGatewayKey {
		p.refuse(route.Path, route.Destination.String(), "goes to a private NAT gateway in %s, which has no route onward for all of that range; "+
			"give that tier one, such as to a transit gateway", gateway.Tier)
		return
	}
	r.after(onward.Key)
}
