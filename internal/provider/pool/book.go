package pool

import (
	"cmp"
	"maps"
	"net/netip"
	"slices"
	"time"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/internal/network/cidr"
)

// A book is everything that is known at the start of a pass, and what the pass
// has decided so far. It makes no calls.
type book struct {
	pools       map[string]*pool
	leases      []*lease
	allocations allocations

	// present holds the ref of every lease.
	present map[string]bool
	// awaited maps ranges whose allocations a restore has yet to bring to a
	// digest of their holder, as restored pools remember them.
	awaited map[netip.Prefix]string
	// claimed holds the ranges that leases remember but no allocation records.
	claimed map[*lease]netip.Prefix
	// wished holds ranges that wait for their pool, which may overlap another.
	wished []netip.Prefix
}

func newBook(pools map[string]*pool, leases []*lease, all allocations, now time.Time) *book {
	slices.SortFunc(leases, byPriority)
	b := &book{
		pools: pools, leases: leases, allocations: all,
		present: map[string]bool{}, awaited: map[netip.Prefix]string{}, claimed: map[*lease]netip.Prefix{},
	}
	for _, p := range pools {
		maps.Copy(b.awaited, p.awaited(all, now).Ranges)
	}
	for _, l := range leases {
		b.present[l.ref()] = true
		own := all.of(l.holder())
		if block, ok := l.earlierGrant(); ok && len(own) == 0 {
			b.claimed[l] = block
		}
		if block, ok := l.usedRange(); ok && !own.cover(block) {
			b.claimed[l] = block
		}
	}
	return b
}

// A decision is what becomes of a lease that is not being deleted.
type decision struct {
	lease *lease
	// allocation is the lease's record, and may be set beside a refusal.
	allocation *allocation
	// fresh says that the record is yet to be made.
	fresh bool
	// adopts says that the record was that of a lease which is gone.
	adopts  bool
	refusal *refusal
	// err is why the decision could not be carried out.
	err error
}

// finalizer returns the one that the lease should have, or nothing.
func (d *decision) finalizer() string {
	if d.mayHoldRange() {
		return finalizerAllocation
	}
	if _, ok := d.lease.usedRange(); ok {
		return finalizerInUse
	}
	return ""
}

// mayHoldRange reports whether the lease has, or may again have, a range to
// release. One that is refused by its pool's rules in the middle of a restore
// does, since its allocation may be yet to come.
func (d *decision) mayHoldRange() bool {
	if d.allocation != nil {
		return true
	}
	_, had := d.lease.earlierGrant()
	return had && d.refusal.reason != facts.ReasonRangeTaken && d.refusal.reason != facts.ReasonHolderInUse
}

// owned returns the records of l's holder that no other living lease has.
func (b *book) owned(l *lease) allocations {
	return slices.DeleteFunc(b.allocations.of(l.holder()), func(a *allocation) bool {
		return a.Spec.Lease != l.ref() && b.present[a.Spec.Lease]
	})
}

// decide finds a lease its range, and keeps that from the leases that follow.
func (b *book) decide(l *lease) *decision {
	if own := b.owned(l); len(own) > 0 {
		return keep(l, own)
	}
	if len(b.allocations.of(l.holder())) > 0 {
		// The other lease may be about to orphan its range, so it is not handed over.
		return &decision{lease: l, refusal: refuse(facts.ReasonHolderInUse,
			"An earlier network of this name still holds its range. Wait until its AddressLease is deleted.")}
	}
	block, no := b.choose(l)
	if no != nil {
		return &decision{lease: l, refusal: no}
	}
	a := newAllocation(l, block)
	b.allocations = append(b.allocations, a)
	return &decision{lease: l, allocation: a, fresh: true}
}

// keep gives a lease the range that it has, whatever has become of its pool.
func keep(l *lease, own allocations) *decision {
	i := slices.IndexFunc(own, func(a *allocation) bool { return a.block.String() == l.exact() })
	d := &decision{lease: l, allocation: own[max(i, 0)]}
	d.adopts, d.allocation.Spec.Lease = d.allocation.Spec.Lease != l.ref(), l.ref()
	if i < 0 && l.exact() != "" {
		d.refusal = refuse(facts.ReasonRangeChanged,
			"This network holds %s, and a range cannot be changed to %s. Put the range back, or make a new network.", d.allocation.block, l.exact())
	}
	return d
}

func (b *book) choose(l *lease) (netip.Prefix, *refusal) {
	if block, ok := b.remembered(l); ok {
		return block, nil
	}
	var exact netip.Prefix
	if l.exact() != "" {
		var err error
		if exact, err = cidr.Parse(l.exact()); err != nil {
			return exact, refuse(facts.ReasonRangeInvalid, "The range %q %v.", l.exact(), err)
		}
	}

	name := l.spec.ForProvider.Pool
	p, ok := b.pools[name]
	switch {
	case !ok:
		if exact.IsValid() {
			b.wished = append(b.wished, exact)
		}
		return exact, refuse(facts.ReasonPoolNotFound, "There is no AddressPool %s. Correct the name, or ask the platform team to create the pool.", name)
	case p.invalid != nil:
		return exact, refuse(facts.ReasonPoolInvalid, "AddressPool %s is not valid: %v. Ask the platform team to correct it.", name, p.invalid)
	}
	if no := p.admitNamespace(l.holder().namespace, b.allocations); no != nil {
		return exact, no
	}
	if exact.IsValid() {
		return exact, cmp.Or(p.admitRange(exact), b.checkFree(l, exact))
	}
	return b.take(l, p)
}

// remembered returns the range that a restored pool had granted to l's holder.
func (b *book) remembered(l *lease) (netip.Prefix, bool) {
	digest := l.holder().digest()
	for block, owner := range b.awaited {
		if owner == digest && (l.exact() == "" || l.exact() == block.String()) && b.checkFree(l, block) == nil {
			return block, true
		}
	}
	return netip.Prefix{}, false
}

func (b *book) checkFree(l *lease, block netip.Prefix) *refusal {
	taken := func(other netip.Prefix, by string) *refusal {
		return refuse(facts.ReasonRangeTaken,
			"%s overlaps %s, which is %s. Choose another range, or let the pool choose with spec.addressPool.", block, other, by)
	}
	const leased = "leased to another network"
	if a := b.allocations.overlapping(block, ""); a != nil {
		if a.Spec.Orphaned {
			return taken(a.block, "kept for an orphaned network until the platform team deletes AddressAllocation "+a.Name)
		}
		return taken(a.block, leased)
	}
	for _, other := range b.leases {
		if theirs, ok := b.claimed[other]; ok && other.holder() != l.holder() && theirs.Overlaps(block) {
			return taken(theirs, leased)
		}
	}
	// The lowest is named so that the message is the same on every pass.
	for _, theirs := range slices.SortedFunc(maps.Keys(b.awaited), netip.Prefix.Compare) {
		if theirs.Overlaps(block) && b.awaited[theirs] != l.holder().digest() {
			return taken(theirs, "kept for a network that is being restored")
		}
	}
	return nil
}

func (b *book) take(l *lease, p *pool) (netip.Prefix, *refusal) {
	bits := int(cmp.Or(l.spec.ForProvider.PrefixLength, p.sizes.Default))
	if no := p.admitSize(bits); no != nil {
		return netip.Prefix{}, no
	}
	avoid, err := parseRanges("avoid", l.spec.ForProvider.Avoid)
	if err != nil {
		return netip.Prefix{}, refuse(facts.ReasonRangeInvalid, "In the lease's %v.", err)
	}
	free := b.free(p)
	for _, block := range slices.Concat(avoid, b.wished) {
		free.Reserve(block)
	}
	block, ok := free.Take(bits)
	if !ok {
		return block, p.full(bits, free)
	}
	return block, nil
}

// free returns what nobody holds of a pool, through whichever pool.
func (b *book) free(p *pool) *cidr.Space {
	s := p.space()
	for _, a := range b.allocations {
		s.Reserve(a.block)
	}
	for block := range b.awaited {
		s.Reserve(block)
	}
	for _, block := range b.claimed {
		s.Reserve(block)
	}
	return s
}
