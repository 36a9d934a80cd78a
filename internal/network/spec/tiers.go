package spec

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/schema"
)

// HasDefaultTiers reports whether a spec leaves its subnets to the defaults.
func HasDefaultTiers(s *api.NetworkSpec) bool {
	return s.Tiers == nil && len(s.Subnets) == 0
}

func (p *parser) tiers() {
	in, zones := p.in, &p.out.Zones
	if in.AvailabilityZoneCount != nil {
		zones.Count = *in.AvailabilityZoneCount
		if in.AvailabilityZones != nil {
			p.forbid(Root.Child("availabilityZoneCount"), "cannot be used with spec.availabilityZones; remove one of them")
		}
	}
	for i, z := range in.AvailabilityZones {
		zones.Listed = append(zones.Listed, p.zone(z, Root.Child("availabilityZones").Index(i))...)
	}

	if HasDefaultTiers(in) {
		p.imply("public", api.Public)
		p.imply("private", api.Private)
	} else if len(in.Tiers)+len(in.Subnets) == 0 {
		p.require(Root.Child("tiers"), "the network would have no subnets; list a tier, or remove the field to get public and private")
	}
	for i, t := range in.Tiers {
		p.listedTier(t, Root.Child("tiers").Index(i))
	}
	zones.HasTiers = len(p.out.Tiers) > 0
	for i, s := range in.Subnets {
		p.subnet(s, Root.Child("subnets").Index(i))
	}
}

func (p *parser) listedTier(t api.Tier, path *field.Path) {
	tier := p.shape(t.SubnetShape, path)
	tier.Zones, tier.SubnetGroups = p.mentionAll(t.AvailabilityZones, path.Child("availabilityZones")), t.SubnetGroups
	if len(t.SubnetGroups) > 0 && strings.Contains(t.Name, "--") {
		p.forbid(path.Child("subnetGroups"), "a group is named after its tier, and AWS allows no two hyphens in a row there; rename the tier")
	}
	if t.Within != "" {
		tier.Within = p.block(t.Within, p.part(Largest), path.Child("within"))
	}
	for _, z := range slices.Sorted(maps.Keys(t.CIDRBlocks)) {
		at := path.Child("cidrBlocks").Key(z)
		p.out.Zones.Subnets = append(p.out.Zones.Subnets, p.zone(z, at)...)
		p.exactRange(&tier, z, t.CIDRBlocks[z], at)
	}
	p.addTier(tier)
}

func (p *parser) exactRange(t *Tier, zone, block string, path *field.Path) {
	r := p.block(block, p.part(24), path)
	if !r.IsValid() {
		return
	}
	t.Ranges = append(t.Ranges, ExactRange{zone, r, path})
	if t.PrefixLength != 0 && t.PrefixLength != r.Bits() {
		p.invalid(t.Path.Child("prefixLength"), t.PrefixLength, "contradicts %s; remove one of them", path)
	}
	if t.Within.IsValid() && !t.Within.Overlaps(r) {
		p.invalid(t.Path.Child("within"), t.Within.String(), "contradicts %s; remove one of them", path)
	}
}

func (p *parser) subnet(s api.Subnet, path *field.Path) {
	tier := p.shape(s.SubnetShape, path)
	tier.Zone = cmp.Or(s.AvailabilityZone, "?")
	p.out.Zones.Subnets = append(p.out.Zones.Subnets, p.zone(s.AvailabilityZone, path.Child("availabilityZone"))...)
	if IsLinkTier(s.Name) {
		p.invalid(path.Child("name"), s.Name, "is the name of a built-in tier; choose another")
	}
	if s.CIDRBlock != "" {
		p.exactRange(&tier, tier.Zone, s.CIDRBlock, path.Child("cidrBlock"))
	}
	p.addTier(tier)
}

func (p *parser) shape(s api.SubnetShape, path *field.Path) Tier {
	p.name(s.Name, path.Child("name"))
	if IsLinkTier(s.Name) {
		if s.Type = cmp.Or(s.Type, api.Isolated); s.Type == api.Public || s.Role != "" {
			p.invalid(path.Child("name"), s.Name, "is reserved for the interfaces of endpoints and attachments, so it cannot be Public or have a role; choose another name")
		}
	}
	s.Type = cmp.Or(s.Type, api.Private)
	s.Tags = p.tags(s.Tags, path.Child("tags"), false)
	if s.MapPublicIPOnLaunch != nil && *s.MapPublicIPOnLaunch && s.Type != api.Public {
		p.forbid(path.Child("mapPublicIpOnLaunch"), "is only for type Public, since no other subnet can use a public address; remove it")
	}
	if s.IPv6 == api.DualStack && !p.out.IPv6 {
		p.forbid(path.Child("ipv6"), "needs spec.ipv6.enabled; set that too")
	}
	s.IPv6 = cmp.Or(s.IPv6, p.defaultIPv6())
	return Tier{SubnetShape: s, Path: path}
}

func (p *parser) defaultIPv6() api.IPv6Mode {
	if p.out.IPv6 {
		return api.DualStack
	}
	return api.NoIPv6
}

func (p *parser) addTier(t Tier) {
	if other := p.tier(t.Name); other != nil {
		p.invalid(t.Path.Child("name"), t.Name, "is also the name of %s; rename one", other.Path)
		return
	}
	p.out.Tiers = append(p.out.Tiers, t)
}

func (p *parser) imply(name string, typ api.SubnetType) {
	if p.tier(name) == nil {
		p.addTier(Tier{SubnetShape: api.SubnetShape{Name: name, Type: typ, IPv6: p.defaultIPv6()}, Path: Root.Child("tiers")})
	}
}

func (p *parser) tier(name string) *Tier {
	if i := slices.IndexFunc(p.out.Tiers, func(t Tier) bool { return t.Name == name }); i >= 0 {
		return &p.out.Tiers[i]
	}
	return nil
}

// Has reports whether the network has a subnet of this type.
func (n *Network) Has(typ api.SubnetType) bool {
	return slices.ContainsFunc(n.Tiers, func(t Tier) bool { return t.Type == typ })
}

// HasCluster reports whether a cluster is declared.
func (n *Network) HasCluster() bool {
	return n.Cluster.Type != "" || len(n.Cluster.Names) > 0
}

// UsesEndpointsGroup reports whether some interface endpoint is in the built-in security group.
func (n *Network) UsesEndpointsGroup() bool {
	return slices.ContainsFunc(n.Endpoints, func(e Endpoint) bool { return slices.Contains(e.Groups, EndpointsGroup) })
}

func (p *parser) linkTiers() {
	if slices.ContainsFunc(p.out.Endpoints, func(e Endpoint) bool { return e.Tier == EndpointTier }) {
		p.imply(EndpointTier, api.Isolated)
	}
	if slices.ContainsFunc(p.out.TransitGateways, func(t TransitGateway) bool { return t.Tier == TransitTier }) {
		p.imply(TransitTier, api.Isolated)
	}
}

// hostTier reads the name of the tier that holds an endpoint or an attachment. A built-in one need not be listed.
func (p *parser) hostTier(name, otherwise string, path *field.Path) string {
	if name != "" && name != otherwise {
		p.tierNamed(name, path)
	}
	return cmp.Or(name, otherwise)
}

// tierNames checks references to tiers and single subnets.
func (p *parser) tierNames(names []string, path *field.Path) {
	for i, name := range names {
		p.tierNamed(name, path.Index(i))
	}
}

// tierNamed returns nil for a name that it has refused.
func (p *parser) tierNamed(name string, path *field.Path) *Tier {
	t := p.tier(name)
	if t == nil {
		var known []string
		for _, t := range p.out.Tiers {
			known = append(known, t.Name)
		}
		p.invalid(path, name, "names no tier or subnet; %s", schema.Suggest(name, known))
	}
	return t
}
