package spec

import (
	"cmp"
	"maps"
	"net/netip"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/schema"
)

func (p *parser) egress() {
	in, path := cmp.Or(p.in.Egress, &api.Egress{}), Root.Child("egress")
	e := Egress{Mode: cmp.Or(in.Mode, api.EgressPerZone), Zones: in.Zones, AllocationIDs: in.AllocationIDs}
	zonal := e.Mode == api.EgressPerZone || e.Mode == api.EgressSingle
	onlyWith := func(name string, given, fits bool, modes string) {
		if given && !fits {
			p.forbid(path.Child(name), "cannot be used with spec.egress.mode %s; remove it, or choose %s", e.Mode, modes)
		} else if given && !p.out.Has(api.Private) {
			p.forbid(path.Child(name), "has no use, since spec.tiers and spec.subnets have no Private subnet; remove it or add one")
		}
	}
	onlyWith("zones", len(in.Zones) > 0, zonal, "PerZone or Single")
	onlyWith("allocationIds", len(in.AllocationIDs) > 0, zonal, "PerZone or Single")
	onlyWith("targets", len(in.Targets) > 0, e.Mode == api.EgressExternal, "External")

	switch {
	case zonal && p.out.Has(api.Private) && !p.out.Has(api.Public):
		p.invalid(path.Child("mode"), e.Mode, "puts NAT gateways in public subnets, and there are none; add a Public tier or subnet, or choose None or External")
	case e.Mode == api.EgressSingle && len(in.Zones) > 1:
		p.invalid(path.Child("zones"), in.Zones, "spec.egress.mode Single has one NAT gateway; list one zone, or choose PerZone")
	case e.Mode == api.EgressExternal && len(in.Targets) == 0:
		p.require(path.Child("targets"), "spec.egress.mode External needs somewhere to send traffic; add a target such as transitGatewayId")
	case e.Mode == api.EgressRegional:
		p.use(RegionalNAT, path.Child("mode"))
	}

	for i, z := range in.Zones {
		p.mention(z, path.Child("zones").Index(i))
	}
	usedBy := map[string]string{}
	for _, z := range slices.Sorted(maps.Keys(in.AllocationIDs)) {
		id, at := in.AllocationIDs[z], path.Child("allocationIds").Key(z)
		p.mention(z, at)
		p.id(id, "eipalloc", at)
		if other, twice := usedBy[id]; twice {
			p.invalid(at, id, "is also given to %s; each NAT gateway needs an address of its own", other)
		}
		usedBy[id] = z
	}
	if e.Mode == api.EgressExternal {
		e.Targets = p.egressTargets(in.Targets, path.Child("targets"))
	}
	p.out.Egress = e
	p.checkDNS64()
}

func (p *parser) mention(z string, path *field.Path) {
	p.out.Zones.Others = append(p.out.Zones.Others, p.zone(z, path)...)
}

func (p *parser) egressTargets(in []api.EgressTarget, path *field.Path) map[string]Target {
	targets := map[string]Target{}
	for i, t := range in {
		at := path.Index(i)
		if t.AvailabilityZone != "" {
			p.mention(t.AvailabilityZone, at.Child("availabilityZone"))
		}
		if _, twice := targets[t.AvailabilityZone]; twice && t.AvailabilityZone == "" {
			p.require(at.Child("availabilityZone"), "an earlier target is already for all zones; give each zone one, and at most one without a zone")
		} else if twice {
			p.invalid(at.Child("availabilityZone"), t.AvailabilityZone, "already has a target; give each zone one, and at most one without a zone")
		}
		targets[t.AvailabilityZone] = p.target(targetFields(t.Target), at)
	}
	return targets
}

// checkDNS64 refuses DNS64 with no NAT gateway: names would resolve to addresses that lead nowhere.
func (p *parser) checkDNS64() {
	e := p.out.Egress
	translates := p.out.Has(api.Private) && e.Mode != api.EgressNone
	for _, t := range e.Targets {
		translates = translates && t.Kind == ToNATGateway
	}
	if p.out.DNS64 && !translates {
		p.forbid(Root.Child("ipv6", "dns64"), "needs Private subnets that go out through a NAT gateway, which spec.egress does not give; choose mode PerZone, Single or Regional, or turn dns64 off")
	}
}

// A targetField is one way of naming a target.
type targetField struct {
	name, value, prefix string
	kind                TargetKind
}

func targetFields(t api.Target) []targetField {
	return []targetField{
		{"transitGatewayId", t.TransitGatewayID, "tgw", ToTransitGateway},
		{"natGatewayId", t.NATGatewayID, "nat", ToNATGateway},
		{"networkInterfaceId", t.NetworkInterfaceID, "eni", ToInterface},
		{"instanceId", t.InstanceID, "i", ToInstance},
		{"vpcEndpointId", t.VPCEndpointID, "vpce", ToEndpoint},
	}
}

func (p *parser) target(fields []targetField, path *field.Path) Target {
	var names []string
	var chosen *targetField
	for _, f := range fields {
		names = append(names, f.name)
		if f.value != "" && chosen != nil {
			p.forbid(path.Child(f.name), "cannot be used with %s; a route has one target", path.Child(chosen.name))
		} else if f.value != "" {
			chosen = &f
		}
	}
	if chosen == nil {
		p.require(path, "names no target; set one of "+strings.Join(names, ", "))
		return Target{}
	}
	at := path.Child(chosen.name)
	if chosen.prefix == "" {
		return p.ownPeering(chosen.value, at)
	}
	p.id(chosen.value, chosen.prefix, at)
	if chosen.kind == ToInstance {
		p.use(InstanceRoutes, at)
	}
	if chosen.kind == ToTransitGateway {
		p.attach(chosen.value, at)
	}
	return Target{Kind: chosen.kind, ID: chosen.value}
}

func (p *parser) ownPeering(name string, path *field.Path) Target {
	var known []string
	for _, peering := range p.in.Peerings {
		if peering.Name == name {
			return Target{Kind: ToPeering, PeerVPC: peering.VPCID}
		}
		known = append(known, peering.Name)
	}
	p.invalid(path, name, "names no entry of spec.peerings; %s", schema.Suggest(name, known))
	return Target{Kind: ToPeering}
}

// attach notes a transit gateway: a route can lead to one only through an attachment.
func (p *parser) attach(id string, path *field.Path) {
	if !slices.ContainsFunc(p.out.TransitGateways, func(t TransitGateway) bool { return t.ID == id }) {
		p.out.TransitGateways = append(p.out.TransitGateways, TransitGateway{ID: id, Path: path})
	}
}

func (p *parser) routes() {
	if t := p.in.TransitGateway; t != nil {
		path := Root.Child("transitGateway")
		p.id(t.ID, "tgw", path.Child("id"))
		p.attach(t.ID, path.Child("id"))
		p.routeAll(t.DestinationCIDRBlocks, Target{Kind: ToTransitGateway, ID: t.ID}, path)
	}
	for i, r := range p.in.Routes {
		path := Root.Child("routes").Index(i)
		p.name(r.Name, path.Child("name"))
		p.tierNames(r.Tiers, path.Child("tiers"))
		target := p.target(append(targetFields(r.Target),
			targetField{"vpcPeeringConnectionId", r.VPCPeeringConnectionID, "pcx", ToPeering},
			targetField{"vpnGatewayId", r.VPNGatewayID, "vgw", ToGateway},
			targetField{"peering", r.Peering, "", ToPeering}), path)
		switch list := path.Child("destinationPrefixListId"); {
		case r.DestinationPrefixListID == "" && r.DestinationCIDRBlock == "":
			p.require(path.Child("destinationCidrBlock"), "say which traffic takes this route, like 10.20.0.0/16")
		case r.DestinationPrefixListID == "":
			p.route(r.DestinationCIDRBlock, r.Tiers, target, path.Child("destinationCidrBlock"))
		case r.DestinationCIDRBlock != "":
			p.forbid(list, "cannot be used with %s; remove one of them", path.Child("destinationCidrBlock"))
		default:
			p.use(PrefixListRoutes, list)
			p.id(r.DestinationPrefixListID, "pl", list)
			p.addRoute(Route{Tiers: r.Tiers, Destination: Peer{PrefixList: r.DestinationPrefixListID}, Target: target, Path: list})
		}
	}
}

func (p *parser) routeAll(destinations []string, target Target, path *field.Path) {
	for i, d := range destinations {
		p.route(d, nil, target, path.Child("destinationCidrBlocks").Index(i))
	}
}

func (p *parser) route(destination string, tiers []string, target Target, path *field.Path) {
	if r, ok := p.prefix(destination, path); ok {
		p.addRoute(Route{Tiers: tiers, Destination: Peer{Range: r}, Target: target, Path: path})
	}
}

// Destinations that egress decides.
var (
	Anywhere   = netip.MustParsePrefix("0.0.0.0/0")
	AnywhereV6 = netip.MustParsePrefix("::/0")
	NAT64      = netip.MustParsePrefix("64:ff9b::/96")
)

func (p *parser) addRoute(r Route) {
	if r.Destination.Range == Anywhere {
		p.invalid(r.Path, Anywhere.String(), "is the default route, which spec.egress decides; use spec.egress.mode External with a target")
		return
	}
	if len(r.Tiers) == 0 {
		for _, t := range p.out.Tiers {
			if t.Type != api.Isolated {
				r.Tiers = append(r.Tiers, t.Name)
			}
		}
	}
	if len(r.Tiers) == 0 {
		p.invalid(r.Path, r.Destination.String(), "would be routed in no subnet, since all are Isolated; write it in spec.routes and name the tiers")
	}
	p.out.Routes = append(p.out.Routes, r)
}
