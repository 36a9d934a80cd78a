package plan

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// ReservedAddresses is how many addresses of each subnet AWS keeps.
const ReservedAddresses = 5

// defaultSize leaves room to grow: in six zones, public and private take under half of the range.
func defaultSize(t *spec.Tier, rangeBits int) int {
	bits := rangeBits + 6
	switch {
	case t.Name == spec.TransitTier || t.Role == api.RoleControlPlane:
		bits = spec.Smallest
	case t.Name == spec.EndpointTier:
		bits = max(rangeBits+8, 26)
	case t.Role == api.RolePods && t.Within.IsValid():
		bits = rangeBits + 3
	case t.Role == api.RolePods || t.Type == api.Private:
		bits = rangeBits + 4
	}
	return min(bits, spec.Smallest)
}

// size is the prefix length of a new subnet. A new zone gets what the tier has elsewhere.
func (p *planner) size(t *spec.Tier) int {
	if i := slices.IndexFunc(p.subnets, func(s *subnet) bool { return s.tier == t && s.had != nil }); i >= 0 {
		return cmp.Or(t.PrefixLength, p.subnets[i].had.Range.Bits())
	}
	if len(t.Ranges) > 0 {
		return t.Ranges[0].Range.Bits()
	}
	return cmp.Or(t.PrefixLength, defaultSize(t, p.within(t).Bits()))
}

// allocate gives each new subnet a range: first those that name one, then the
// rest from the largest down, so that the order of the spec plays no part.
func (p *planner) allocate() {
	var open []*subnet
	sizes := map[*spec.Tier]int{}
	for _, s := range p.subnets {
		switch t := s.tier; {
		case s.had != nil:
		case s.exact.Range.IsValid():
			p.place(s)
		case t.Within.IsValid() && !slices.Contains(p.plan.Layout.Ranges, t.Within):
			p.refuseWithin(t)
		default:
			open = append(open, s)
			if sizes[t] == 0 {
				sizes[t] = p.size(t)
			}
		}
	}
	slices.SortFunc(open, func(a, b *subnet) int { return cmp.Or(sizes[a.tier]-sizes[b.tier], cmp.Compare(a.key, b.key)) })

	spaces := map[netip.Prefix]*cidr.Space{}
	for _, s := range open {
		within := p.within(s.tier)
		if spaces[within] == nil {
			spaces[within] = p.space(within, p.lingering)
		}
		var ok bool
		if s.block, ok = spaces[within].Take(sizes[s.tier]); !ok {
			p.noRoom(s.tier, sizes[s.tier])
			break
		}
	}
	p.allocateV6()
}

func (p *planner) refuseWithin(t *spec.Tier) {
	fix := "add it to spec.secondaryCidrBlocks"
	if whole, overlaps := cidr.Overlapping(p.plan.Layout.Ranges, t.Within); overlaps {
		fix = "give exact ranges in cidrBlocks, or name a whole range, like " + whole.String()
	} else if !p.plan.Provisional && !spec.MayAdd(p.plan.Layout.Ranges, t.Within) {
		fix = "AWS would not add it to this one, so name one that it has, like " + p.plan.Layout.Ranges[0].String()
	}
	p.refuse(t.Path.Child("within"), t.Within.String(), "is not a range of the VPC; %s", fix)
}

// space is what is free of a range, beside the planned subnets and the given others.
func (p *planner) space(within netip.Prefix, others []*ObservedResource) *cidr.Space {
	space := cidr.NewSpace(within)
	for _, s := range p.subnets {
		space.Reserve(s.block)
	}
	for _, e := range others {
		space.Reserve(e.Range)
	}
	for _, l := range p.leftSubnets() {
		space.Reserve(l.Range)
	}
	return space
}

// place checks a range that the user chose.
func (p *planner) place(s *subnet) {
	r, path := s.exact.Range, s.exact.Path
	if _, inside := cidr.Containing(p.plan.Layout.Ranges, r); !inside && p.plan.Provisional {
		p.refuse(path, r.String(), "the VPC's range is not known in advance; give prefixLength instead")
	} else if !inside {
		p.refuse(path, r.String(), "is outside the VPC; choose a part of %s", p.plan.Layout.Ranges[0])
	}
	for _, other := range p.subnets {
		if other.block.Overlaps(r) {
			p.refuse(path, r.String(), "overlaps %s (%s); choose another range, or leave it out to get a free one", other.tier.Name, other.block)
		}
	}
	for _, e := range p.lingering {
		if e.Range.Overlaps(r) {
			p.collide(e, path, r.String(), "overlaps %s (%s), which still exists; remove that in one edit and add this in the next", e.Tier, e.Range)
		}
	}
	for _, l := range p.leftSubnets() {
		if l.Range.Overlaps(r) {
			p.object(field.Invalid(path, r.String(), fmt.Sprintf("overlaps %s (%s), which netclaim does not manage; choose another range, "+
				"or adopt the VPC again with this spec", l.ID, l.Range)))
		}
	}
	s.block = r
}

func (p *planner) noRoom(t *spec.Tier, bits int) {
	within := p.within(t)
	if _, fits := p.space(within, nil).Take(bits); fits {
		for _, e := range p.lingering {
			if e.Range.Overlaps(within) {
				p.collide(e, t.Path, t.Name, "%s has no room in %s while the subnets that this edit removes exist; "+
					"remove them in one edit and add this in the next", t.Name, within)
			}
		}
		return
	}
	vpc := p.Observed[VPCKey]
	if t.Within.IsValid() || vpc != nil && vpc.Started {
		p.refuse(t.Path, t.Name, "no /%d is left in %s for %s; ask for smaller subnets with prefixLength, "+
			"or add a range with spec.secondaryCidrBlocks and name it in within", bits, within, t.Name)
		return
	}
	fix := "use fewer tiers, or smaller subnets with prefixLength"
	for larger := within.Bits() - 1; larger >= spec.Largest; larger-- {
		if p.addressesNeeded(larger) <= 1<<(32-larger) {
			fix = fmt.Sprintf("use a /%d or larger, or fewer or smaller subnets", larger)
			break
		}
	}
	path, value := spec.Root.Child("cidrBlock"), any(within.String())
	if p.Spec.Pool != nil {
		path, value = spec.Root.Child("addressPool", "prefixLength"), within.Bits()
	} else if p.Spec.IPAM != nil {
		path, value = spec.Root.Child("ipamPool", "prefixLength"), within.Bits()
	}
	what := "is"
	if p.Spec.Pool != nil && p.Spec.Pool.PrefixLength == 0 {
		what = fmt.Sprintf("the address pool's default size, a /%d, is", within.Bits())
		fix += "; to ask the pool for another size, set spec.addressPool.prefixLength"
	}
	p.refuse(path, value, "%s too small for %d subnets: no /%d is left for %s; %s", what, len(p.subnets), bits, t.Name, fix)
}

// addressesNeeded is what the subnets would take of a first range of this size.
func (p *planner) addressesNeeded(rangeBits int) uint64 {
	var sum uint64
	for _, s := range p.subnets {
		if t := s.tier; s.exact.Range.IsValid() {
			sum += cidr.Size(s.exact.Range)
		} else if !t.Within.IsValid() {
			sum += 1 << (32 - cmp.Or(t.PrefixLength, defaultSize(t, rangeBits)))
		}
	}
	return sum
}

func (p *planner) allocateV6() {
	if !p.plan.Memory.RangeV6.IsValid() {
		return
	}
	space := cidr.NewSpace(p.plan.Memory.RangeV6)
	for _, e := range p.had {
		space.Reserve(e.RangeV6)
	}
	for _, l := range p.leftSubnets() {
		space.Reserve(l.RangeV6)
	}
	for _, s := range slices.SortedFunc(slices.Values(p.subnets), func(a, b *subnet) int { return cmp.Compare(a.key, b.key) }) {
		if !s.dualStack() {
			s.blockV6 = netip.Prefix{}
		} else if !s.blockV6.IsValid() {
			s.blockV6, _ = space.Take(64) // The VPC has 256, and a network fewer subnets than that.
		}
	}
}
