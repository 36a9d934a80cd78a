package spec

import (
	"net/netip"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/schema"
)

// A targetField is one way of naming a target. It has no prefix if it names something of the network's own.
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
	switch {
	case chosen.prefix == "" && chosen.kind == ToPeering:
		return p.ownPeering(chosen.value, at)
	case chosen.prefix == "":
		return p.privateNAT(chosen.value, at)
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
		if peering.Name == name && peering.Network != nil {
			return Target{Kind: ToPeering, Link: name}
		}
		if peering.Name == name {
			return Target{Kind: ToPeering, PeerVPC: peering.VPCID}
		}
		known = append(known, peering.Name)
	}
	p.invalid(path, name, "names no entry of spec.peerings; %s", schema.Suggest(name, known))
	return Target{Kind: ToPeering}
}

func (p *parser) privateNAT(tier string, path *field.Path) Target {
	if p.tierNamed(tier, path) != nil && IsLinkTier(tier) {
		p.invalid(path, tier, "is reserved for the interfaces of endpoints and attachments; name another tier")
	}
	return Target{Kind: ToNATGateway, NATTier: tier}
}

func (p *parser) routes() {
	for i, in := range p.in.Routes {
		path := Root.Child("routes").Index(i)
		p.name(in.Name, path.Child("name"))
		p.tierNames(in.Tiers, path.Child("tiers"))
		r := Route{Tiers: in.Tiers, Zones: p.mentionAll(in.AvailabilityZones, path.Child("availabilityZones"))}
		r.Target = p.target(append(targetFields(in.Target),
			targetField{"vpcPeeringConnectionId", in.VPCPeeringConnectionID, "pcx", ToPeering},
			targetField{"vpnGatewayId", in.VPNGatewayID, "vgw", ToGateway},
			targetField{"peering", in.Peering, "", ToPeering},
			targetField{"privateNat", in.PrivateNAT, "", ToNATGateway}), path)
		if p.destination(in, &r, path) {
			p.addRoute(r)
		}
	}
}

// destination reads where a route leads into r, and reports whether it could.
func (p *parser) destination(in api.Route, r *Route, path *field.Path) (ok bool) {
	block, list, tier := path.Child("destinationCidrBlock"), path.Child("destinationPrefixListId"), path.Child("destinationTier")
	switch {
	case in.DestinationCIDRBlock != "" && in.DestinationPrefixListID != "":
		p.forbid(list, "cannot be used with %s; remove one of them", block)
	case in.DestinationTier != "" && in.DestinationCIDRBlock+in.DestinationPrefixListID != "":
		p.forbid(tier, "cannot be used with another destination; remove one of them")
	case in.DestinationCIDRBlock != "":
		r.Path = block
		r.Destination.Range, ok = p.prefix(in.DestinationCIDRBlock, block)
	case in.DestinationPrefixListID != "":
		p.use(PrefixListRoutes, list)
		p.id(in.DestinationPrefixListID, "pl", list)
		r.Path, r.Destination.PrefixList, ok = list, in.DestinationPrefixListID, true
		if r.Target.Kind == ToEndpoint {
			p.doubt("prefix list to an endpoint", list, in.DestinationPrefixListID,
				"AWS cannot route a prefix list to a VPC endpoint; write a route for each of its ranges")
		}
	case in.DestinationTier != "":
		r.Path, r.DestinationTier = tier, in.DestinationTier
		ok = p.tierNamed(in.DestinationTier, tier) != nil && p.checkWayBack(*r)
	default:
		p.require(block, "say which traffic takes this route, like 10.20.0.0/16")
	}
	return ok
}

// checkWayBack applies AWS's rules for a route to one of the VPC's own subnets.
func (p *parser) checkWayBack(r Route) bool {
	switch {
	case !slices.Contains([]TargetKind{ToEndpoint, ToInterface, ToInstance, ToNATGateway}, r.Target.Kind) || r.Target.NATTier != "":
		p.invalid(r.Path, r.DestinationTier, "lies in the VPC, so AWS routes it only to a firewall endpoint, an interface, an instance "+
			"or a NAT gateway; set vpcEndpointId, networkInterfaceId, instanceId or natGatewayId")
	case len(r.Tiers) == 0 || slices.Contains(r.Tiers, r.DestinationTier):
		p.invalid(r.Path, r.DestinationTier, "needs tiers to list the tiers whose traffic takes this route; list only tiers other than this one")
	default:
		return true
	}
	return false
}

func (p *parser) routeAll(destinations []string, target Target, path *field.Path) {
	for i, d := range destinations {
		at := path.Child("destinationCidrBlocks").Index(i)
		if r, ok := p.prefix(d, at); ok {
			p.addRoute(Route{Destination: Peer{Range: r}, Target: target, Path: at})
		}
	}
}

// Destinations that egress decides.
var (
	Anywhere   = netip.MustParsePrefix("0.0.0.0/0")
	AnywhereV6 = netip.MustParsePrefix("::/0")
	NAT64      = netip.MustParsePrefix("64:ff9b::/96")
)

func (p *parser) addRoute(r Route) {
	if r.Destination.Range == Anywhere && !p.mayReplaceDefault(r) {
		return
	}
	if len(r.Tiers) == 0 {
		r.Tiers = p.routedTiers(r.Target.NATTier)
	}
	if len(r.Tiers) == 0 {
		p.invalid(r.Path, r.Destination.String(), "would be routed in no subnet, since all are Isolated; write it in spec.routes and name the tiers")
	}
	p.out.Routes = append(p.out.Routes, r)
}

// routedTiers lists the tiers that get a route which names none.
func (p *parser) routedTiers(except string) (names []string) {
	for _, t := range p.out.Tiers {
		if t.Type != api.Isolated && t.Name != except {
			names = append(names, t.Name)
		}
	}
	return names
}

func (p *parser) mayReplaceDefault(r Route) bool {
	if len(r.Tiers) == 0 {
		p.invalid(r.Path, Anywhere.String(), "is the default route, which spec.egress decides; use spec.egress.mode External with a target, "+
			"or write it in spec.routes and name the tiers that it is for")
		return false
	}
	for _, name := range r.Tiers {
		if t := p.tier(name); t != nil && t.Type != api.Private {
			p.invalid(r.Path, Anywhere.String(), "would replace the default route of %s, which is %s because of it; name only Private tiers", name, t.Type)
			return false
		}
	}
	return true
}
