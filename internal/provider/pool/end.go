package pool

import (
	"context"
	"fmt"
	"slices"
)

// end settles the range of a deleted lease, and then lets the lease go.
func (r *reconciler) end(ctx context.Context, b *book, l *lease) error {
	for _, a := range b.owned(l) {
		if err := r.endAllocation(ctx, l, a); err != nil {
			return err
		}
	}
	if a := b.missingRecord(l); a != nil {
		if err := r.kube.Create(ctx, a.AddressAllocation); err != nil {
			return fmt.Errorf("cannot create allocation %s: %w", a.Name, err)
		}
	}
	if l.finalizer() == "" {
		return nil
	}
	return r.setFinalizer(ctx, l, "")
}

func (r *reconciler) endAllocation(ctx context.Context, l *lease, a *allocation) error {
	switch {
	case l.orphans():
		orphan := a.DeepCopy()
		orphan.Spec.Orphaned = true
		if err := r.kube.Update(ctx, orphan); err != nil {
			return fmt.Errorf("cannot mark allocation %s orphaned: %w", a.Name, err)
		}
		return nil
	case l.spec.ForProvider.InUse:
		// The network lives on, and its next lease adopts the record.
		return nil
	}
	return r.release(ctx, a)
}

// missingRecord returns the record that must outlast a deleted lease whose
// range has none, because the lease was refused or the record was lost.
func (b *book) missingRecord(l *lease) *allocation {
	block, used := l.usedRange()
	if used && l.orphans() {
		recorded := b.allocations.where(func(a *allocation) bool { return a.Spec.Orphaned && a.holder() == l.holder() })
		if recorded.cover(block) || b.owned(l).cover(block) {
			return nil
		}
		// The VPC has the range whoever else does, and may keep it for longer than they do.
		orphan := newAllocation(l, block)
		orphan.Spec.Orphaned = true
		if slices.ContainsFunc(b.allocations, func(a *allocation) bool { return a.Name == orphan.Name }) {
			orphan.Name += "-" + l.holder().digest()
		}
		return orphan
	}

	// A refused lease under Delete leaves nothing. That of a Network says inUse
	// even after its VPC has gone, and a record would turn a refusal into a grant.
	block, granted := l.earlierGrant()
	lost := granted && len(b.allocations.of(l.holder())) == 0 && b.allocations.overlapping(block, "") == nil
	if !lost || !used && !l.orphans() {
		return nil
	}
	record := newAllocation(l, block)
	record.Spec.Orphaned = l.orphans()
	return record
}
