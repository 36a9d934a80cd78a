package plan

import (
	"maps"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// A hop is where a route leads.
type hop struct {
	via    spec.TargetKind
	target Ref
	// through holds the keys of an attachment and its links to the hub's tables, which must work first.
	through []string
	// wait says why there is no target yet.
	wait string
}

func (p *planner) hopTo(t spec.Target, zoneKey string) hop {
	switch {
	case t.NATTier != "":
		return hop{via: t.Kind, target: Ref{Key: p.privateNAT(p.inTier(t.NATTier, zoneKey)).Key}}
	case t.Link != "":
		return p.linkNamed(t.Link).hop
	case t.PeerVPC != "":
		return hop{via: t.Kind, target: Ref{Key: KindPeering.Key(t.PeerVPC)}}
	case t.Kind == spec.ToTransitGateway:
		return hop{via: t.Kind, target: Ref{ID: t.ID}, through: p.attached[t.ID]}
	}
	return hop{via: t.Kind, target: Ref{ID: t.ID}}
}

// routeKey leaves out the target: AWS has one route for a table and a destination,
// so there must never be two resources for it.
func routeKey(table, destination string) string {
	return KindRoute.Key(Suffix(table), destination)
}

func (p *planner) route(s *subnet, destination spec.Peer, h hop) *Resource {
	key := routeKey(s.table, destination.String())
	if shared := p.byKey[key]; shared != nil {
		return shared
	}
	route := Route{Table: s.table, Destination: destination, Via: h.via, Target: h.target, Default: destination.Range == spec.Anywhere}
	r := p.add(key, route, s.table).at(s.place()).serving(p.served(s)...)
	r.Wait = h.wait
	for _, key := range append([]string{h.target.Key}, h.through...) {
		if key != "" {
			r.after(key)
		}
	}
	// A route that carries traffic moves only to a gateway whose own way out is there.
	nat, e := p.byKey[h.target.Key], p.Observed[r.Key]
	if nat != nil && nat.Kind == KindNAT && (s.leaves != "" || e != nil && e.Started && !e.Uses(nat.Key)) {
		if host := p.subnetOf(nat.Spec.(NAT).Subnet); host != nil {
			p.afterAssociation(r.after(routeKey(host.table, spec.Anywhere.String())), host)
		}
	}
	return r
}

// afterAssociation makes r wait until a subnet is on its table, where that takes a resource of its own.
func (p *planner) afterAssociation(r *Resource, s *subnet) {
	if key := AssociationKey(s.key); p.byKey[key] != nil {
		r.after(key)
	}
}

// egress plans the gateways and each subnet's way out.
func (p *planner) egress() {
	s := p.Spec
	if s.Has(api.Public) || s.Egress.Mode == api.EgressRegional && s.Has(api.Private) {
		p.add(InternetGatewayKey, nil, VPCKey)
	}
	gateways := p.natGateways()
	if len(gateways) > 0 && slices.ContainsFunc(p.subnets, func(s *subnet) bool { return s.tier.Type == api.Private && s.dualStack() }) {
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
			ways[z.Key] = p.hopTo(p.targetFor(z.Key), z.Key)
		}
	}

	for _, sub := range p.subnets {
		if way, hasWay := ways[sub.zone.Key]; sub.tier.Type == api.Private && hasWay {
			p.privateRoutes(sub, way)
		} else if sub.tier.Type == api.Public {
			p.publicRoutes(sub)
		}
	}
}

func (p *planner) publicRoutes(s *subnet) {
	internet := hop{via: spec.ToGateway, target: Ref{Key: InternetGatewayKey}}
	p.route(s, spec.Peer{Range: spec.Anywhere}, internet)
	if s.dualStack() {
		p.route(s, spec.Peer{Range: spec.AnywhereV6}, internet)
	}
}

func (p *planner) privateRoutes(s *subnet, way hop) {
	if !p.hasOwnDefault(s) {
		p.route(s, spec.Peer{Range: spec.Anywhere}, way)
	}
	if p.byKey[EgressGatewayKey] != nil && s.dualStack() {
		p.route(s, spec.Peer{Range: spec.AnywhereV6}, hop{via: spec.ToEgressOnlyGateway, target: Ref{Key: EgressGatewayKey}})
	}
	if p.Spec.DNS64 && s.dualStack() {
		p.dns64(s, p.route(s, spec.Peer{Range: spec.NAT64}, way))
	}
}

// dns64 turns DNS64 on once the route is there: before that its answers would lead nowhere.
func (p *planner) dns64(s *subnet, route *Resource) {
	r := p.byKey[s.key]
	if p.Observed.ID(route.Key) == "" && !p.sharedTables()[s.table].Frozen {
		r.Partial = "DNS64 waits for " + route.Key
		return
	}
	planned := r.Spec.(Subnet)
	planned.DNS64 = true
	r.Spec = planned
}

// gatewayFor picks a zone's own gateway, else the one that it already uses, else the first.
func (p *planner) gatewayFor(zoneKey string, gateways []*Resource) string {
	if i := slices.IndexFunc(gateways, func(g *Resource) bool { return g.Zone == zoneKey }); i >= 0 {
		return gateways[i].Key
	}
	for _, g := range gateways {
		for _, s := range p.subnets {
			if s.zone.Key == zoneKey && p.Observed[routeKey(p.tableNow(s.key), spec.Anywhere.String())].Uses(g.Key) {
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
