package plan

import (
	"cmp"
	"net/netip"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/consumer"
	"github.com/netclaim/netclaim/internal/network/spec"
	"github.com/netclaim/netclaim/internal/network/zone"
)

// A subnet is a subnet while it is being planned.
type subnet struct {
	key, table     string
	tier           *spec.Tier
	zone           zone.Zone
	exact          spec.ExactRange   // Zero where the spec names no range.
	had            *ObservedResource // Nil where it is new.
	block, blockV6 netip.Prefix
	primary        bool
	// leaves is the key of the shared table that it is to leave for its own.
	leaves string
}

func (s *subnet) String() string { return s.tier.Name + " in " + s.zone.String() }

func (s *subnet) place() Place {
	return Place{Zone: s.zone.Key, Tier: s.tier.Name, Type: s.tier.Type}
}

func (s *subnet) dualStack() bool { return s.tier.IPv6 == api.DualStack }

// SubnetKey is the key of a subnet that is new to a tier.
func SubnetKey(t *spec.Tier, z zone.Zone) string {
	if t.Zone != "" {
		return KindSubnet.Key(t.Name)
	}
	return KindSubnet.Key(t.Name, z.Key)
}

// layOut lists the subnets, and matches them with those that exist.
func (p *planner) layOut() {
	for _, z := range p.zones {
		for i := range p.Spec.Tiers {
			t := &p.Spec.Tiers[i]
			exact := p.exactRange(t, z)
			switch {
			case t.Zone != "" && !z.Is(t.Zone):
			case !among(t.Zones, z) && exact.Range.IsValid():
				p.refuse(exact.Path, exact.Range.String(), "is for a zone that %s leaves out; remove it, or list the zone there", t.Path.Child("availabilityZones"))
			case among(t.Zones, z) && (exact.Range.IsValid() || !p.staysInRegion(t, z)):
				p.subnets = append(p.subnets, &subnet{key: SubnetKey(t, z), tier: t, zone: z, exact: exact})
			}
		}
	}
	p.match()
}

func (p *planner) exactRange(t *spec.Tier, z zone.Zone) (found spec.ExactRange) {
	for _, r := range t.Ranges {
		if z.Is(r.Zone) && found.Range.IsValid() {
			p.refuse(r.Path, r.Range.String(), "is for the same zone as %s; remove one", found.Path)
		} else if z.Is(r.Zone) {
			found = r
		}
	}
	return found
}

// staysInRegion reports whether a tier for endpoints or attachments leaves out a Local Zone, where AWS mostly has none.
func (p *planner) staysInRegion(t *spec.Tier, z zone.Zone) bool {
	if !spec.IsLinkTier(t.Name) || len(t.Zones) > 0 || !z.IsLocal() {
		return false
	}
	e := p.Observed[SubnetKey(t, z)]
	return (e == nil || e.ID == "" || e.Leaving) && slices.ContainsFunc(p.zones, func(z zone.Zone) bool { return !z.IsLocal() })
}

func (p *planner) within(t *spec.Tier) netip.Prefix {
	return cmp.Or(t.Within, p.plan.Layout.Ranges[0])
}

func (p *planner) addSubnets() {
	layout := &p.plan.Layout
	p.plan.Memory.Subnets = make(map[string]SubnetMemory, len(p.subnets))
	for _, s := range p.subnets {
		memory := SubnetMemory{Zone: s.zone.Key, Type: s.tier.Type, Primary: s.primary, Range: s.block, RangeV6: s.blockV6}
		if s.key != SubnetKey(s.tier, s.zone) {
			memory.Tier = s.tier.Name
		}
		p.plan.Memory.Subnets[s.key] = memory
		publicIPs := s.tier.Type == api.Public && *cmp.Or(s.tier.MapPublicIPOnLaunch, new(!p.Platform.NoPublicIPs))
		planned := Subnet{Range: s.block, RangeV6: s.blockV6, Table: s.table, Adopted: p.Memory.Adoption.Of(s.key).Options}
		planned.PublicIPs = publicIPs || planned.Adopted.PublicIPs && s.tier.MapPublicIPOnLaunch == nil
		planned.DNS64 = planned.Adopted.DNS64
		r := p.add(s.key, planned, VPCKey).at(s.place())
		r.Primary, r.Tags, r.ImpliedTags = s.primary, s.tier.Tags, p.subnetTags(s)
		if secondary, ok := cidr.Containing(p.Spec.Secondary, s.block); ok {
			r.after(KindRange.Key(secondary.String()))
		}
		if p.plan.Provisional {
			r.Wait = awaitedRange
		} else if s.dualStack() && !s.blockV6.IsValid() {
			r.Wait = "the VPC's IPv6 range"
		}
		p.addTable(s)

		layout.Subnets = append(layout.Subnets, consumer.Subnet{
			Key: s.key, Name: s.tier.Name, InTier: s.tier.Zone == "", ID: p.Observed.ID(s.key), Zone: s.zone, Type: s.tier.Type,
			Primary: s.primary, Role: s.tier.Role, Range: s.block, RangeV6: s.blockV6, NoPublicIPs: !publicIPs,
		})
	}
}

// tierKeys lists the subnets of a tier, in an order that zone names do not change.
func (p *planner) tierKeys(tiers ...string) []string {
	var keys []string
	for _, s := range p.subnets {
		if slices.Contains(tiers, s.tier.Name) {
			keys = append(keys, s.key)
		}
	}
	slices.Sort(keys)
	return keys
}

// inTier returns a tier's subnet in a zone, or nil.
func (p *planner) inTier(tier, zoneKey string) *subnet {
	if i := slices.IndexFunc(p.subnets, func(s *subnet) bool { return s.tier.Name == tier && s.zone.Key == zoneKey }); i >= 0 {
		return p.subnets[i]
	}
	return nil
}

// hostKeys lists the subnets of a tier that get the interfaces of an endpoint or an attachment.
// Those of workloads in a Local Zone get one only where the zone is named.
func (p *planner) hostKeys(tier string, zones []string) []string {
	var keys []string
	for _, s := range p.subnets {
		local := s.zone.IsLocal() && len(zones) == 0 && !spec.IsLinkTier(tier)
		if s.tier.Name == tier && among(zones, s.zone) && !local {
			keys = append(keys, s.key)
		}
	}
	slices.Sort(keys)
	return keys
}

// subnetOf returns the planned subnet that has a key, or nil.
func (p *planner) subnetOf(key string) *subnet {
	if i := slices.IndexFunc(p.subnets, func(s *subnet) bool { return s.key == key }); i >= 0 {
		return p.subnets[i]
	}
	return nil
}
