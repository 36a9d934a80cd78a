package pool

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"k8s.io/apimachinery/pkg/api/equality"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/netclaim/netclaim/apis/provider/facts"
)

// grant carries out decisions in three steps: record, check, tell. A lease
// hears of its range only once the record is stored and a second read shows no
// rival, so even two providers at once, as in an upgrade, hand out no overlap.
func (r *reconciler) grant(ctx context.Context, b *book, decisions []*decision) error {
	recordErr := each(r.writers, decisions, func(d *decision) error {
		d.err = r.store(ctx, d)
		return d.err
	})
	if slices.ContainsFunc(decisions, (*decision).untold) {
		all, err := r.readAllocations(ctx)
		if err != nil {
			return err
		}
		b.allocations = all
	}
	return errors.Join(recordErr, each(r.writers, decisions, func(d *decision) error {
		if d.err == nil && d.untold() {
			if stands, err := r.confirm(ctx, b.allocations, d); !stands {
				return err
			}
		}
		return r.tell(ctx, d)
	}))
}

// untold reports whether the decision is a grant that is new to the lease or to the records.
func (d *decision) untold() bool {
	return d.refusal == nil && (d.fresh || d.lease.status.AtProvider.CIDRBlock == "")
}

// store writes the finalizer before the allocation, or a lease deleted between
// the two would leak its range.
func (r *reconciler) store(ctx context.Context, d *decision) error {
	// A fresh grant always writes, to prove that the lease still is as it was read.
	if want := d.finalizer(); d.fresh || want != d.lease.finalizer() {
		if err := r.setFinalizer(ctx, d.lease, want); err != nil {
			return err
		}
	}
	switch a := d.allocation; {
	case d.fresh:
		if err := r.kube.Create(ctx, a.AddressAllocation); err != nil {
			return fmt.Errorf("cannot create allocation %s: %w", a.Name, err)
		}
	case d.adopts:
		if err := r.kube.Update(ctx, a.AddressAllocation); err != nil {
			return fmt.Errorf("cannot adopt allocation %s: %w", a.Name, err)
		}
	}
	return nil
}

// confirm reports whether a grant can be told. One with a rival is withdrawn
// if nothing can be using its range yet, and otherwise becomes a refusal.
func (r *reconciler) confirm(ctx context.Context, all allocations, d *decision) (bool, error) {
	a := d.allocation
	own := all.of(a.holder())
	if !slices.ContainsFunc(own, func(o *allocation) bool { return o.Name == a.Name }) {
		return false, nil
	}
	if !d.fresh && d.lease.exact() != "" {
		// A refused network that was orphaned later does not take a range from the one that was granted it.
		all = all.where(func(o *allocation) bool { return !o.Spec.Orphaned })
	}
	rival := all.overlapping(a.block, a.Name)
	switch {
	case rival == nil && (len(own) == 1 || !d.fresh):
		return true, nil
	case d.fresh || d.lease.exact() == "":
		return false, r.release(ctx, a)
	}
	d.refusal = refuse(facts.ReasonRangeTaken,
		"%s overlaps %s, and both are on record, as can happen after a restore. Ask the platform team to look at the AddressAllocations %s and %s.",
		a.block, rival.block, a.Name, rival.Name)
	return true, nil
}

// tell writes a decision to the lease's status, if that says anything new.
func (r *reconciler) tell(ctx context.Context, d *decision) error {
	l := d.lease
	before := l.status.DeepCopy()
	set := func(c xpv2.Condition) { l.status.SetConditions(c.WithObservedGeneration(l.object.GetGeneration())) }

	var news event.Event
	switch {
	case d.err != nil && ignoreStale(d.err) == nil:
		return nil
	case d.err != nil:
		set(xpv2.ReconcileError(d.err))
	case d.refusal != nil:
		set(xpv2.ReconcileSuccess())
		set(notReady(d.refusal.reason, d.refusal.message))
		news = event.Warning(event.Reason(d.refusal.reason), errors.New(d.refusal.message))
	default:
		set(xpv2.ReconcileSuccess())
		set(xpv2.Available())
		l.status.AtProvider.CIDRBlock = d.allocation.block.String()
		news = event.Normal("Granted", fmt.Sprintf("Granted %s from AddressPool %s", d.allocation.block, d.allocation.Spec.Pool))
	}
	if equality.Semantic.DeepEqual(before, l.status) {
		return nil
	}
	if err := r.kube.Status().Update(ctx, l.object); err != nil {
		return fmt.Errorf("cannot update the status of lease %s: %w", l.ref(), err)
	}
	if before.GetCondition(xpv2.TypeReady).Reason != l.status.GetCondition(xpv2.TypeReady).Reason {
		r.record.Event(l.object, news)
	}
	return nil
}

// release deletes a record only as it was read: by now its name may be another holder's.
func (r *reconciler) release(ctx context.Context, a *allocation) error {
	if err := r.kube.Delete(ctx, a.AddressAllocation, client.Preconditions{ResourceVersion: &a.ResourceVersion}); client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("cannot delete allocation %s: %w", a.Name, err)
	}
	return nil
}

// setFinalizer leaves the lease with only the named one of the provider's finalizers, or with none.
func (r *reconciler) setFinalizer(ctx context.Context, l *lease, name string) error {
	patch := client.MergeFromWithOptions(l.object.DeepCopyObject().(client.Object), client.MergeFromWithOptimisticLock{})
	for _, each := range []string{finalizerAllocation, finalizerInUse} {
		if each == name {
			meta.AddFinalizer(l.object, each)
		} else {
			meta.RemoveFinalizer(l.object, each)
		}
	}
	if err := r.kube.Patch(ctx, l.object, patch); err != nil {
		return fmt.Errorf("cannot change the finalizer of lease %s: %w", l.ref(), err)
	}
	return nil
}

func (r *reconciler) updatePool(ctx context.Context, b *book, p *pool) error {
	held, err := p.memo(b.allocations, r.now())
	if err != nil {
		return fmt.Errorf("cannot encode the memo of pool %s: %w", p.Name, err)
	}
	if held != p.Annotations[annotationHeld] {
		patch := client.MergeFromWithOptions(p.DeepCopy(), client.MergeFromWithOptimisticLock{})
		meta.RemoveAnnotations(p, annotationHeld)
		if held != "" {
			meta.AddAnnotations(p, map[string]string{annotationHeld: held})
		}
		if err := r.kube.Patch(ctx, p.AddressPool, patch); err != nil {
			return fmt.Errorf("cannot annotate pool %s: %w", p.Name, err)
		}
	}
	if status := b.usage(p); !equality.Semantic.DeepEqual(status, p.Status) {
		p.Status = status
		if err := r.kube.Status().Update(ctx, p.AddressPool); err != nil {
			return fmt.Errorf("cannot update the status of pool %s: %w", p.Name, err)
		}
	}
	return nil
}
