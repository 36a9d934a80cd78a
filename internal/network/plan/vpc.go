package plan

import (
	"cmp"
	"net/netip"
	"slices"

	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/consumer"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// Placeholder stands in for a range that a pool has yet to give, so that sizes
// can be checked and the whole network shown. No real VPC is allowed in it.
var Placeholder = netip.MustParsePrefix("240.0.0.0/16")

const (
	awaitedRange    = "the VPC's range"
	defaultPoolBits = 20
)

// BuiltRange is the VPC's range, once AWS has been asked for it.
func BuiltRange(o Observed, m Memory) netip.Prefix {
	if vpc := o[VPCKey]; vpc != nil && vpc.Started {
		return cmp.Or(vpc.Range, m.Range)
	}
	return netip.Prefix{}
}

func (p *planner) vpc() {
	s, built := p.Spec, BuiltRange(p.Observed, p.Memory)
	if built.IsValid() && s.Range.IsValid() && built != s.Range {
		p.refuse(spec.Root.Child("cidrBlock"), s.Range.String(),
			"the VPC has %s, and AWS cannot change that; put it back, and add a range with spec.secondaryCidrBlocks or create another network", built)
	}
	first, bits := cmp.Or(built, s.Range), 0
	var lease *Resource
	switch {
	case s.IPAM != nil:
		bits = s.IPAM.PrefixLength
	case s.Pool != nil:
		lease = p.add(KindLease.Key(s.Pool.Name), nil)
		if e := p.Observed[lease.Key]; e != nil && !e.Terminating {
			first = cmp.Or(first, e.Range)
		}
		avoid := slices.Concat(consumer.Reserved(s.Cluster), s.Secondary)
		slices.SortFunc(avoid, netip.Prefix.Compare)
		lease.Spec = Lease{Pool: s.Pool.Name, Bits: s.Pool.PrefixLength, Range: first, Avoid: avoid}
		bits = cmp.Or(s.Pool.PrefixLength, p.defaultBits(s.Pool.Name))
	case first.IsValid():
		lease = p.leaseOf(first)
	}
	switch {
	case first.IsValid():
		p.plan.Memory.Range = first
		p.Problems = append(p.Problems, s.CheckSecondary(first)...)
	case bits != 0:
		first, p.plan.Provisional = netip.PrefixFrom(Placeholder.Addr(), bits), true
	default:
		return
	}

	vpc := p.add(VPCKey, VPC{Range: first, IPAM: s.IPAM, IPv6: s.IPv6, NoHostnames: s.NoHostnames})
	if p.plan.Provisional && s.IPAM == nil {
		vpc.Wait = awaitedRange
	}
	p.lease(vpc, lease)
	if e := p.Observed[VPCKey]; e != nil && s.IPv6 {
		p.plan.Memory.RangeV6 = cmp.Or(e.RangeV6, p.Memory.RangeV6)
	}
	p.plan.Layout = consumer.Network{Region: s.Region, VPCID: p.Observed.ID(VPCKey), Ranges: append([]netip.Prefix{first}, s.Secondary...)}

	old := p.Observed.OfKind(KindRange)
	for i, r := range s.Secondary {
		p.lease(p.add(KindRange.Key(r.String()), Range{r}, VPCKey), p.leaseOf(r))
		for _, e := range old {
			if e.Range != r && e.Range.Overlaps(r) {
				p.collide(e, s.SecondaryPaths[i], r.String(), "overlaps %s, which the VPC still has; remove that in one edit and add this in the next", e.Range)
			}
		}
	}
}

func (p *planner) defaultBits(pool string) int {
	if i := slices.IndexFunc(p.Pools, func(known Pool) bool { return known.Name == pool }); i >= 0 {
		return p.Pools[i].DefaultBits
	}
	return defaultPoolBits
}

// leaseOf plans the lease of a range that the spec names: the one it already
// has, or one from the pool that it overlaps.
func (p *planner) leaseOf(r netip.Prefix) *Resource {
	for _, e := range p.Observed.OfKind(KindLease) {
		if e.Range == r && e.ID != "" && !e.Terminating {
			return p.add(e.Key, Lease{Pool: e.Name, Range: r})
		}
	}
	// Pools may overlap, so one that would grant the range comes before one that would refuse it.
	grants := func(pool Pool) bool {
		_, inside := cidr.Containing(pool.Ranges, r)
		_, excluded := cidr.Overlapping(pool.Exclusions, r)
		return inside && !excluded && !pool.Closed
	}
	contains := func(pool Pool) bool { _, ok := cidr.Containing(pool.Ranges, r); return ok }
	overlaps := func(pool Pool) bool { _, ok := cidr.Overlapping(pool.Ranges, r); return ok }
	for _, fits := range []func(Pool) bool{grants, contains, overlaps} {
		if i := slices.IndexFunc(p.Pools, fits); i >= 0 {
			return p.add(KindLease.Key(r.String()), Lease{Pool: p.Pools[i].Name, Range: r})
		}
	}
	return nil
}

// lease makes r wait for its lease, unless r was there before the pool: a new pool stops no running network.
func (p *planner) lease(r, lease *Resource) {
	if lease == nil {
		return
	}
	holder, had := p.Observed[r.Key], p.Observed[lease.Key]
	started, granted := holder != nil && holder.Started, p.Observed.ID(lease.Key) != ""
	if granted || !started {
		r.after(lease.Key)
	}
	// A restored lease that has no answer yet needs no change.
	ungranted := !granted && (had == nil || had.Failure != "" || had.KeepsRange)
	asked := lease.Spec.(Lease)
	asked.InUse = p.ReleasesLeases && (started || granted) || started && ungranted
	lease.Spec, lease.Optional = asked, started
}
