package plan

import (
	"maps"
	"net/netip"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// A hop is where a route leads.
type hop struct {
	via    spec.TargetKind
	target Ref
	// through is the key of an attachment that must work first.
	through string
}

func hopTo(t spec.Target) hop {
	switch {
	case t.PeerVPC != "":
		return hop{via: t.Kind, target: Ref{Key: KindPeering.Key(t.PeerVPC)}}
	case t.Kind == spec.ToTransitGateway:
		return hop{via: t.Kind, target: Ref{ID: t.ID}, through: KindAttachment.Key(t.ID)}
	}
	return hop{via: t.Kind, target: Ref{ID: t.ID}}
}

// routeKey leaves out the target: AWS has one route for a table and a destination,
// so there must never be two resources for it.
func routeKey(subnetKey, destination string) string {
	return KindRoute.Key(Suffix(subnetKey), destination)
}

func (p *planner) route(s *subnet, destination spec.Peer, h hop) *Resource {
	route := Route{Table: s.table, Destination: destination, Via: h.via, Target: h.target, Default: destination.Range == spec.Anywhere}
	r := p.add(routeKey(s.key, destination.String()), route, s.table).at(s.place()).serving(s.key)
	for _, key := range []string{h.target.Key, h.through} {
		if key != "" {
			r.after(key)
		}
	}
	// A route that carries traffic moves only to a gateway whose own way out is there.
	if nat, e := p.byKey[h.target.Key], p.Observed[r.Key]; nat != nil && nat.Kind == KindNAT && e != nil && e.Started && !e.Uses(nat.Key) {
		if host := nat.Spec.(NAT).Subnet; host != "" {
			r.after(routeKey(host, spec.Anywhere.String()))
			if !p.Abilities.InlineLinks {
				r.after(KindAssociation.Key(Suffix(host)))
			}
		}
	}
	return r
}

// egress plans the gateways and each subnet's way out.
func (p *planner) egress() {
	s := p.Spec
	p.plan.Layout.Closed = s.Egress.Mode == api.EgressNone
	if s.Has(api.Public) || s.Egress.Mode == api.EgressRegional && s.Has(api.Private) {
		p.add(InternetGatewayKey, nil, VPCKey)
	}
	gateways := p.natGateways()
	if s.IPv6 && len(gateways) > 0 {
		p.add(EgressGatewayKey, nil, VPCKey)
	}
	ways := map[string]hop{}
	for _, z := range p.zones {
		if p.inZone(z.Key, api.Private) == nil {
			continue
		}
		if len(gateways) > 0 {
			ways[z.Key] = hop{via: spec.ToNATGateway, target: Ref{Key: p.gatewayFor(z.Key, gateways)}}
		} else if s.Egress.Mode == api.EgressExternal {
			ways[z.Key] = hopTo(p.targetFor(z.Key))
		}
	}

	internet := hop{via: spec.ToGateway, target: Ref{Key: InternetGatewayKey}}
	for _, sub := range p.subnets {
		to := func(r netip.Prefix, h hop) *Resource { return p.route(sub, spec.Peer{Range: r}, h) }
		way, hasWay := ways[sub.zone.Key]
		switch {
		case sub.tier.Type == api.Public:
			to(spec.Anywhere, internet)
			if s.IPv6 {
				to(spec.AnywhereV6, internet)
			}
		case sub.tier.Type == api.Private && hasWay:
			to(spec.Anywhere, way)
			if p.byKey[EgressGatewayKey] != nil {
				to(spec.AnywhereV6, hop{via: spec.ToEgressOnlyGateway, target: Ref{Key: EgressGatewayKey}})
			}
			if s.DNS64 {
				p.dns64(sub, to(spec.NAT64, way))
			}
		}
	}
}

// dns64 turns DNS64 on once the route is there: before that its answers would lead nowhere.
func (p *planner) dns64(s *subnet, route *Resource) {
	r := p.byKey[s.key]
	if p.Observed.ID(route.Key) == "" {
		r.Partial = "DNS64 waits for " + route.Key
		return
	}
	r.Spec = Subnet{Range: s.block, RangeV6: s.blockV6, DNS64: true}
}

// gatewayFor picks a zone's own gateway, else the one that it already uses, else the first.
func (p *planner) gatewayFor(zoneKey string, gateways []*Resource) string {
	if i := slices.IndexFunc(gateways, func(g *Resource) bool { return g.Zone == zoneKey }); i >= 0 {
		return gateways[i].Key
	}
	for _, g := range gateways {
		for _, s := range p.subnets {
			if s.zone.Key == zoneKey && p.Observed[routeKey(s.key, spec.Anywhere.String())].Uses(g.Key) {
				return g.Key
			}
		}
	}
	return gateways[0].Key
}

func (p *planner) targetFor(zoneKey string) spec.Target {
	targets := p.Spec.Egress.Targets
	named := slices.DeleteFunc(slices.Sorted(maps.Keys(targets)), func(z string) bool { return p.zoneKey(z) != zoneKey })
	if len(named) > 1 {
		p.refuse(egressPath.Child("targets"), named, "are the same zone; remove one")
	}
	target, ok := targets[append(named, "")[0]]
	if !ok && len(targets) > 0 {
		p.refuse(egressPath.Child("targets"), zoneKey, "has Private subnets and no target; add one for it, or one without availabilityZone")
	}
	return target
}

func (p *planner) extraRoutes() {
	for _, r := range p.Spec.Routes {
		if own, inside := cidr.Containing(p.plan.Layout.Ranges, r.Destination.Range); inside {
			p.refuse(r.Path, r.Destination.String(), "lies in the VPC's own range %s; route only what is outside it", own)
		}
		destination, h := r.Destination.String(), hopTo(r.Target)
		for _, s := range p.subnets {
			if !slices.Contains(r.Tiers, s.tier.Name) || len(p.plan.Resources) > MaxResources {
				continue
			}
			if other := p.byKey[routeKey(s.key, destination)]; other == nil {
				added := p.route(s, r.Destination, h)
				route := added.Spec.(Route)
				route.Path = r.Path
				added.Spec = route
			} else if other.Spec.(Route).Target != h.target {
				p.refuse(r.Path, destination, "already has another route in %s; remove one of them, or narrow their tiers", s.tier.Name)
			}
		}
	}
}
