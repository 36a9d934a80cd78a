package plan

import (
	"cmp"
	"net/netip"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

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
	had            *ObservedResource // Nil where it is new.
	block, blockV6 netip.Prefix
	primary        bool
}

func (s *subnet) place() Place {
	return Place{Zone: s.zone.Key, Tier: s.tier.Name, Type: s.tier.Type}
}

// layOut lists the subnets, and matches them with those that exist.
func (p *planner) layOut() {
	// A subnet that never reached AWS binds only while it lies in a VPC that has.
	unbuilt := p.Observed[VPCKey] != nil && !p.Observed[VPCKey].Started
	p.had = slices.DeleteFunc(p.had, func(e *ObservedResource) bool {
		_, inside := cidr.Containing(p.plan.Layout.Ranges, e.Range)
		return !e.Started && (unbuilt || !inside)
	})
	unmatched := make(map[string]*ObservedResource, len(p.had))
	for _, e := range p.had {
		unmatched[e.Key] = e
	}
	for _, z := range p.zones {
		for i := range p.Spec.Tiers {
			t := &p.Spec.Tiers[i]
			suffix := t.Name
			if t.Zone == "" {
				suffix += "/" + z.Key
			} else if !z.Is(t.Zone) {
				continue
			}
			s := &subnet{key: KindSubnet.Key(suffix), table: KindTable.Key(suffix), tier: t, zone: z}
			if s.had = unmatched[s.key]; s.had != nil {
				delete(unmatched, s.key)
				s.block, s.blockV6 = s.had.Range, s.had.RangeV6
				p.checkUnchanged(s)
			}
			p.subnets = append(p.subnets, s)
		}
	}
	for _, e := range p.had {
		if unmatched[e.Key] != nil {
			p.lingering = append(p.lingering, e)
		}
	}
}

// checkUnchanged refuses what AWS cannot change in place. Providers would ignore it silently.
func (p *planner) checkUnchanged(s *subnet) {
	t, e := s.tier, s.had
	fixed := func(name string, value, was any) {
		p.collide(e, t.Path.Child(name), value,
			"%s was built with %v, which cannot change in place; put it back, or add one under another name, move over, and then remove this one", t.Name, was)
	}
	within, inside := cidr.Containing(p.plan.Layout.Ranges, e.Range)
	switch {
	case e.Terminating:
		p.Waits = append(p.Waits, e.Key+" is not gone yet")
	case e.Type != "" && e.Type != t.Type: // Its label, the record and the status may all be lost.
		fixed("type", t.Type, e.Type)
	case e.Zone != s.zone.Key:
		fixed("availabilityZone", t.Zone, cmp.Or(e.ZoneName, e.Zone))
	case t.Range.IsValid() && t.Range != e.Range:
		fixed("cidrBlock", t.Range.String(), e.Range)
	case t.PrefixLength != 0 && t.PrefixLength != e.Range.Bits():
		fixed("prefixLength", t.PrefixLength, e.Range.Bits())
	case !inside:
		p.collide(e, spec.Root.Child("secondaryCidrBlocks"), cidr.Strings(p.Spec.Secondary), "%s lies in a range that this leaves out; put the range back, or remove %[1]s too", t.Name)
	case t.Zone == "" && within != p.within(t):
		fixed("within", p.within(t).String(), within)
	}
}

func (p *planner) within(t *spec.Tier) netip.Prefix {
	return cmp.Or(t.Within, p.plan.Layout.Ranges[0])
}

// choosePrimaries picks one subnet of each zone and type: the one named so, else
// the one that already is, else the one whose tier is elsewhere, else the first listed.
func (p *planner) choosePrimaries() {
	primaryTiers := map[string]bool{}
	for _, s := range p.subnets {
		primaryTiers[s.tier.Name] = primaryTiers[s.tier.Name] || s.had != nil && s.had.Primary
	}
	claim := func(s *subnet) int {
		switch {
		case s.tier.Role == api.RolePrimary:
			return 4
		case s.had != nil && s.had.Primary && !s.had.Leaving:
			return 3
		case s.had != nil && s.had.Primary: // It was being removed, and another may have taken its place.
			return 2
		case primaryTiers[s.tier.Name]:
			return 1
		}
		return 0
	}
	best := map[Place]*subnet{}
	for _, s := range p.subnets {
		if s.tier.Role == api.RolePods || spec.IsLinkTier(s.tier.Name) {
			continue
		}
		slot := Place{Zone: s.zone.Key, Type: s.tier.Type}
		switch other := best[slot]; {
		case other == nil || claim(s) > claim(other):
			best[slot] = s
		case s.tier.Role == api.RolePrimary:
			p.refuse(s.tier.Path.Child("role"), s.tier.Role, "%s is also Primary and %s in the same zone; remove one of the roles", other.tier.Path, s.tier.Type)
		}
	}
	p.hasPrimary = map[api.SubnetType]bool{}
	for _, s := range best {
		s.primary, p.hasPrimary[s.tier.Type] = true, true
	}
	p.keepIsolatedCluster()
}

// keepIsolatedCluster objects to a first public or private subnet under a cluster that was given
// isolated ones, since those serve only while there are no others.
func (p *planner) keepIsolatedCluster() {
	was := func(types ...api.SubnetType) bool {
		return slices.ContainsFunc(p.subnets, func(s *subnet) bool {
			return s.had != nil && s.had.Primary && slices.Contains(types, s.had.Type)
		})
	}
	newcomer := func(s *subnet) bool { return s.primary && s.tier.Type != api.Isolated }
	meant := slices.ContainsFunc(p.subnets, func(s *subnet) bool { return newcomer(s) && s.tier.Role == api.RolePrimary })
	if i := slices.IndexFunc(p.subnets, newcomer); i >= 0 && !meant && p.Spec.HasCluster() && was(api.Isolated) && !was(api.Public, api.Private) {
		t := p.subnets[i].tier
		p.object(field.Invalid(t.Path.Child("type"), t.Type,
			"would take the place of the Isolated subnets that the cluster was given; make it Isolated, or set role: Primary to move the cluster"))
	}
}

func (p *planner) addSubnets() {
	layout := &p.plan.Layout
	p.plan.Memory.Subnets = make(map[string]SubnetMemory, len(p.subnets))
	for _, s := range p.subnets {
		p.plan.Memory.Subnets[s.key] = SubnetMemory{s.zone.Key, s.tier.Type, s.primary, s.block, s.blockV6}
		r := p.add(s.key, Subnet{Range: s.block, RangeV6: s.blockV6}, VPCKey).at(s.place())
		r.Primary, r.Tags = s.primary, p.subnetTags(s)
		if secondary, ok := cidr.Containing(p.Spec.Secondary, s.block); ok {
			r.after(KindRange.Key(secondary.String()))
		}
		if p.plan.Provisional {
			r.Wait = awaitedRange
		} else if p.Spec.IPv6 && !s.blockV6.IsValid() {
			r.Wait = "the VPC's IPv6 range"
		}

		// Each subnet has a table of its own, so that no edit ever moves a subnet between tables.
		table := p.add(s.table, Table{Subnet: s.key}, VPCKey).at(s.place()).serving(s.key)
		if p.Abilities.InlineLinks {
			table.naming(s.key)
		} else {
			p.add(KindAssociation.Key(Suffix(s.key)), Link{s.key, s.table}, s.table).naming(s.key).at(s.place()).serving(s.key)
		}

		p.plan.SubnetKeys = append(p.plan.SubnetKeys, s.key)
		layout.Subnets = append(layout.Subnets, consumer.Subnet{
			Name: s.tier.Name, InTier: s.tier.Zone == "", ID: p.Observed.ID(s.key), Zone: s.zone, Type: s.tier.Type,
			Primary: s.primary, Pods: s.tier.Role == api.RolePods, Range: s.block, RangeV6: s.blockV6,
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
