package plan

import (
	"cmp"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// match pairs the planned subnets with those that exist. A subnet keeps its key for good, even when the spec moves it
// to another tier by naming its range there.
func (p *planner) match() {
	// A subnet that never reached AWS binds only while it lies in a VPC that has.
	unbuilt := p.Observed[VPCKey] != nil && !p.Observed[VPCKey].Started
	p.had = slices.DeleteFunc(p.had, func(e *ObservedResource) bool {
		_, inside := cidr.Containing(p.plan.Layout.Ranges, e.Range)
		return !e.Started && (unbuilt || !inside)
	})
	p.lingering = slices.Clone(p.had)
	for _, same := range []func(*subnet, *ObservedResource) bool{
		func(s *subnet, e *ObservedResource) bool {
			return e.Key == s.key && cmp.Or(p.movedTo(e), s.tier.Name) == s.tier.Name
		},
		func(s *subnet, e *ObservedResource) bool { return e.Zone == s.zone.Key && p.movedTo(e) == s.tier.Name },
		func(s *subnet, e *ObservedResource) bool {
			return s.exact.Range.IsValid() && e.Range == s.exact.Range && e.Zone == s.zone.Key && e.Type == s.tier.Type && !e.Terminating
		},
		func(s *subnet, e *ObservedResource) bool { return e.Key == s.key },
	} {
		for _, s := range p.subnets {
			if s.had != nil {
				continue
			}
			if i := slices.IndexFunc(p.lingering, func(e *ObservedResource) bool { return same(s, e) }); i >= 0 {
				s.had = p.lingering[i]
				p.lingering = slices.Delete(p.lingering, i, i+1)
				s.key, s.block, s.blockV6 = s.had.Key, s.had.Range, s.had.RangeV6
			}
		}
	}
	for _, s := range p.subnets {
		s.table = ownTableKey(s.key)
		if s.had != nil {
			p.checkUnchanged(s)
		} else if i := slices.IndexFunc(p.subnets, func(other *subnet) bool { return other.had != nil && other.key == s.key }); i >= 0 {
			p.refuse(s.tier.Path.Child("name"), s.tier.Name, "is the name that a subnet of %s was built under; choose another", p.subnets[i].tier.Name)
		}
	}
}

// movedTo returns the tier of a subnet that an earlier edit has moved, and else nothing.
func (p *planner) movedTo(e *ObservedResource) string {
	if remembered, ok := p.Memory.Subnets[e.Key]; ok {
		return remembered.Tier
	}
	if NameIn(e.Key) != e.Tier {
		return e.Tier
	}
	return ""
}

// checkUnchanged refuses what AWS cannot change in place. Providers would ignore it silently.
func (p *planner) checkUnchanged(s *subnet) {
	t, e := s.tier, s.had
	fixed := func(path *field.Path, value, was any) {
		p.collide(e, path, value,
			"%s was built with %v, which cannot change in place; put it back, "+
				"or add a tier or subnet with another name, move your workloads to it, and then remove this one", t.Name, was)
	}
	within, inside := cidr.Containing(p.plan.Layout.Ranges, e.Range)
	switch {
	case e.Terminating:
		p.Waits = append(p.Waits, e.Key+" is not gone yet")
	case e.Type != "" && e.Type != t.Type: // Its label, the record and the status may all be lost.
		fixed(t.Path.Child("type"), t.Type, e.Type)
	case e.Zone != s.zone.Key:
		fixed(t.Path.Child("availabilityZone"), t.Zone, cmp.Or(e.ZoneName, e.Zone))
	case s.exact.Range.IsValid() && s.exact.Range != e.Range:
		fixed(s.exact.Path, s.exact.Range.String(), e.Range)
	case t.PrefixLength != 0 && t.PrefixLength != e.Range.Bits():
		fixed(t.Path.Child("prefixLength"), t.PrefixLength, "the prefix length "+strconv.Itoa(e.Range.Bits()))
	case !inside:
		p.collide(e, spec.Root.Child("secondaryCidrBlocks"), cidr.Strings(p.Spec.Secondary), "%s lies in a range that this edit removes; put the range back, or remove %[1]s too", t.Name)
	case t.IPv6 == api.NoIPv6 && p.Spec.IPv6 && e.RangeV6.IsValid() && e.Started:
		fixed(t.Path.Child("ipv6"), t.IPv6, e.RangeV6)
	case t.Zone == "" && !s.exact.Range.IsValid() && within != p.within(t):
		fixed(t.Path.Child("within"), p.within(t).String(), within)
	}
}
