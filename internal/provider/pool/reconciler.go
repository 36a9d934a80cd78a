// Package pool hands out address ranges.
//
// Every change to a pool, lease or allocation queues the same single request,
// so passes never run side by side: the queue is the lock. A pass reads
// everything past the cache and serves all leases, which makes a burst of
// leases cost a few reads, and lets a refused lease try again whenever anything
// changes. It holds nothing in memory, so it can be killed between any two writes.
package pool

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/controller"
	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"golang.org/x/sync/errgroup"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	namespaced "github.com/netclaim/netclaim/apis/provider/namespaced/v1alpha1"
	"github.com/netclaim/netclaim/apis/provider/v1alpha1"
)

const (
	passTimeout    = 2 * time.Minute
	parallelWrites = 8
)

// Setup adds the controller of pools, leases and allocations to a manager.
func Setup(mgr manager.Manager, o controller.Options, record event.Recorder) error {
	everything := handler.EnqueueRequestsFromMapFunc(func(context.Context, client.Object) []reconcile.Request {
		return []reconcile.Request{{NamespacedName: client.ObjectKey{Name: "all"}}}
	})
	b := builder.ControllerManagedBy(mgr).Named("addresspool").WithOptions(o.ForControllerRuntime())
	for _, kind := range []client.Object{&v1alpha1.AddressPool{}, &v1alpha1.AddressAllocation{}, &v1alpha1.AddressLease{}, &namespaced.AddressLease{}} {
		b = b.WatchesMetadata(kind, everything)
	}
	return b.Complete(&reconciler{kube: mgr.GetClient(), live: mgr.GetAPIReader(), record: record, now: time.Now, writers: parallelWrites})
}

type reconciler struct {
	kube client.Client
	// live reads past the cache, which may not yet hold the last pass's writes.
	live    client.Reader
	record  event.Recorder
	now     func() time.Time
	writers int
}

// Reconcile makes one pass over everything.
func (r *reconciler) Reconcile(ctx context.Context, _ reconcile.Request) (reconcile.Result, error) {
	ctx, cancel := context.WithTimeout(ctx, passTimeout)
	defer cancel()

	b, err := r.read(ctx)
	if err != nil {
		return reconcile.Result{}, err
	}

	var ending []*lease
	var decisions []*decision
	for _, l := range b.leases {
		switch {
		case meta.IsPaused(l.object):
		case !l.deleting():
			decisions = append(decisions, b.decide(l))
		// Another controller's finalizer may have kept a lease that was never answered.
		case l.finalizer() != "", l.orphans() && l.spec.ForProvider.InUse:
			ending = append(ending, l)
		}
	}

	// What a deletion frees is handed out by the pass that the deletion sets off.
	errs := []error{
		each(r.writers, ending, func(l *lease) error { return r.end(ctx, b, l) }),
		r.grant(ctx, b, decisions),
	}
	for _, p := range b.pools {
		errs = append(errs, ignoreStale(r.updatePool(ctx, b, p)))
	}
	if err := errors.Join(errs...); err != nil || len(b.awaited) == 0 {
		return reconcile.Result{}, err
	}
	// No event marks the end of a restore's window.
	return reconcile.Result{RequeueAfter: time.Hour}, nil
}

func (r *reconciler) read(ctx context.Context) (*book, error) {
	var (
		pools   v1alpha1.AddressPoolList
		cluster v1alpha1.AddressLeaseList
		tenants namespaced.AddressLeaseList
	)
	for _, list := range []client.ObjectList{&pools, &cluster, &tenants} {
		if err := r.live.List(ctx, list); err != nil {
			return nil, fmt.Errorf("cannot list pools and leases: %w", err)
		}
	}
	all, err := r.readAllocations(ctx)
	if err != nil {
		return nil, err
	}

	byName := map[string]*pool{}
	for i := range pools.Items {
		byName[pools.Items[i].Name] = parsePool(&pools.Items[i])
	}
	var leases []*lease
	for i := range cluster.Items {
		leases = append(leases, newLease(&cluster.Items[i]))
	}
	for i := range tenants.Items {
		leases = append(leases, newLease(&tenants.Items[i]))
	}
	return newBook(byName, leases, all, r.now()), nil
}

func (r *reconciler) readAllocations(ctx context.Context) (allocations, error) {
	var list v1alpha1.AddressAllocationList
	if err := r.live.List(ctx, &list); err != nil {
		return nil, fmt.Errorf("cannot list allocations: %w", err)
	}
	return parseAllocations(list.Items), nil
}

// each goes through all items even when some fail, so that one lease cannot hold up the rest.
func each[T any](limit int, items []T, do func(T) error) error {
	var g errgroup.Group
	g.SetLimit(limit)
	for _, item := range items {
		g.Go(func() error { return ignoreStale(do(item)) })
	}
	return g.Wait()
}

// ignoreStale drops the errors that only say that something changed during the
// pass. That change has already queued the next pass.
func ignoreStale(err error) error {
	if kerrors.IsConflict(err) || kerrors.IsAlreadyExists(err) || kerrors.IsNotFound(err) {
		return nil
	}
	return err
}
