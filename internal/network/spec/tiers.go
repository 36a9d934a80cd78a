package spec

import (
	"cmp"
	"slices"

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
		tier := p.shape(t.SubnetShape, Root.Child("tiers").Index(i))
		if t.Within != "" {
			tier.Within = p.block(t.Within, tier.Path.Child("within"))
		}
		p.addTier(tier)
	}
	zones.HasTiers = len(p.out.Tiers) > 0
	for i, s := range in.Subnets {
		p.subnet(s, Root.Child("subnets").Index(i))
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
		tier.Range = p.block(s.CIDRBlock, path.Child("cidrBlock"))
	}
	if tier.Range.IsValid() && s.PrefixLength != 0 && s.PrefixLength != tier.Range.Bits() {
		p.invalid(path.Child("prefixLength"), s.PrefixLength, "contradicts %s; remove one of them", path.Child("cidrBlock"))
	}
	p.addTier(tier)
}

func (p *parser) shape(s api.SubnetShape, path *field.Path) Tier {
	p.name(s.Name, path.Child("name"))
	if IsLinkTier(s.Name) {
		if s.Type = cmp.Or(s.Type, api.Isolated); s.Type == api.Public || s.Role != "" {
			p.invalid(path.Child("name"), s.Name, "is kept for the interfaces of endpoints and attachments, so it cannot be Public or have a role; choose another name")
		}
	}
	s.Type = cmp.Or(s.Type, api.Private)
	s.Tags = p.tags(s.Tags, path.Child("tags"), false)
	return Tier{SubnetShape: s, Path: path}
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
		p.addTier(Tier{SubnetShape: api.SubnetShape{Name: name, Type: typ}, Path: Root.Child("tiers"), Implied: true})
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

// HasInterfaceEndpoints reports whether any endpoint needs subnets and a security group.
func (n *Network) HasInterfaceEndpoints() bool {
	return slices.ContainsFunc(n.Endpoints, func(e Endpoint) bool { return !e.Gateway })
}

func (p *parser) linkTiers() {
	if p.out.HasInterfaceEndpoints() {
		p.imply(EndpointTier, api.Isolated)
	}
	if len(p.out.TransitGateways) > 0 {
		p.imply(TransitTier, api.Isolated)
	}
}

// tierNames checks references to tiers and single subnets.
func (p *parser) tierNames(names []string, path *field.Path) {
	for i, name := range names {
		if p.tier(name) == nil {
			var known []string
			for _, t := range p.out.Tiers {
				known = append(known, t.Name)
			}
			p.invalid(path.Index(i), name, "names no tier or subnet; %s", schema.Suggest(name, known))
		}
	}
}
