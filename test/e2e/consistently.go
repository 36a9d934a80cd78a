package e2e

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/netclaim/netclaim/test/controlplane"
)

const (
	// A removal takes two passes, and may first wait for one that publishes the status.
	passes = 3
	// The first sweep of a namespace may have begun before the check did.
	sweeps = 2

	staleMark = " [awaiting a reconcile]"
	// Crossplane's circuit breaker drops events, so one prod may not be enough. Frequent ones would
	// make a provider's own writes conflict.
	prodEvery = 5 * time.Second
)

// Consistently fails the test if check returns an error before all that could break it has had its turn.
// The AWS provider reconciles each of the fixture's resources, Crossplane applies three passes of the
// function to each composite, and the provider reconciles each resource again. For a composite that
// is being deleted there are no passes, so it waits until the deletion can get no further.
//
// Crossplane, the function and the AWS provider must be running, and no composite may be paused.
func (f *Fixture) Consistently(check func() error) {
	f.t.Helper()
	w := watch{f, check}
	composites, resources := f.list("composite"), f.awsResources()
	if len(composites)+len(resources) == 0 {
		f.t.Fatal("cannot check that nothing happens: the fixture has no composite and no managed resource")
	}
	w.reconcile(resources...)
	w.sweepNamespace()
	for _, xr := range composites {
		for range passes {
			w.pass(xr)
		}
	}
	w.until(f.deletionsAreHeld)
	w.reconcile(f.awsResources()...)
	f.must(check())
}

// awsResources returns the fixture's resources of either AWS provider, except those that are paused.
func (f *Fixture) awsResources() []*Object {
	f.t.Helper()
	return slices.DeleteFunc(f.list("managed"), func(o *Object) bool {
		return !strings.Contains(o.GetAPIVersion(), ".aws.") || o.GetAnnotations()["crossplane.io/paused"] == "true"
	})
}

// A watch waits for things while it runs a check that must never fail.
type watch struct {
	*Fixture
	check func() error
}

func (w watch) until(done func() error) {
	w.t.Helper()
	w.Eventually(func() error {
		w.t.Helper()
		w.must(w.check())
		return done()
	})
}

// pass waits until Crossplane has called the function for a composite and applied the result, or until
// the composite is being deleted.
func (w watch) pass(xr *Object) {
	w.t.Helper()
	r := w.requestReconcile(xr)
	w.until(func() error {
		if !w.exists(xr) || xr.GetDeletionTimestamp() != nil {
			return nil
		}
		if err := r.done(); err != nil {
			return err
		}
		// In a namespace that is being deleted, a Network's pass gets as far as creating its Secret again.
		synced := syncedOf(xr)
		if synced.Status != metav1.ConditionTrue && !strings.Contains(synced.Message, "because it is being terminated") {
			return fmt.Errorf("the last pass of %s failed: %s: %s", controlplane.Name(xr), synced.Reason, synced.Message)
		}
		return nil
	})
}

// reconcile waits until each object has been reconciled, even if that failed, or is gone.
func (w watch) reconcile(objects ...*Object) {
	w.t.Helper()
	var pending []*reconcileRequest
	for _, o := range objects {
		pending = append(pending, w.requestReconcile(o))
	}
	w.until(func() error {
		var errs []error
		pending = slices.DeleteFunc(pending, func(r *reconcileRequest) bool {
			if !w.exists(r.o) {
				return true
			}
			err := r.done()
			errs = append(errs, err)
			return err == nil
		})
		return errors.Join(errs...)
	})
}

// sweepNamespace waits, if the namespace is being deleted, until Kubernetes has tried again to empty it.
// Each try ends by writing the namespace's conditions.
func (w watch) sweepNamespace() {
	w.t.Helper()
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: w.Namespace}}
	for range sweeps {
		if !w.exists(namespace) || namespace.DeletionTimestamp == nil {
			return
		}
		patch := client.MergeFrom(namespace.DeepCopy())
		namespace.Status.Conditions = nil
		w.must(client.IgnoreNotFound(w.Plane.Client.Status().Patch(w.ctx, namespace, patch)))
		w.until(func() error {
			if w.exists(namespace) && len(namespace.Status.Conditions) == 0 {
				return errors.New("the namespace has not been swept again")
			}
			return nil
		})
	}
}

// exists refreshes o, and reports whether it is still there.
func (f *Fixture) exists(o client.Object) bool {
	f.t.Helper()
	err := f.Plane.Refresh(f.ctx, o)
	f.must(client.IgnoreNotFound(err))
	return err == nil
}

// A reconcileRequest gets proof that an object's controller has run, though it had nothing to change.
//
// A reconcile ends by setting the Synced condition, which gets a new time only if it differs from the
// one that the controller read. So the request adds a mark to the message, and waits for a later time.
// Crossplane's own crossplane.io/reconcile-requested-at proves nothing here: provider-aws predates it,
// and a composite's schema has no status.lastHandledReconcileAt for the answer.
type reconcileRequest struct {
	*Fixture
	o *Object
	// before is the time that the Synced condition had when the request was made.
	before  time.Time
	prodded time.Time
}

func (f *Fixture) requestReconcile(o *Object) *reconcileRequest {
	f.t.Helper()
	r := &reconcileRequest{Fixture: f, o: o}
	if f.exists(o) {
		r.before = syncedOf(o).LastTransitionTime.Time
	}
	return r
}

func syncedOf(o *Object) metav1.Condition { return controlplane.ConditionsOf(o).Get("Synced") }

// done returns nil if the object, as last refreshed, has been reconciled. Otherwise it asks for that.
func (r *reconcileRequest) done() error {
	r.t.Helper()
	synced := syncedOf(r.o)
	marked := strings.HasSuffix(synced.Message, staleMark)
	switch {
	case !marked && synced.LastTransitionTime.After(r.before):
		return nil
	case !marked:
		// A reconcile that was under way may have put the old condition back.
		r.mark()
	case time.Since(r.prodded) > prodEvery:
		r.wake()
	}
	return fmt.Errorf("%s has not been reconciled again", controlplane.Name(r.o))
}

func (r *reconcileRequest) mark() {
	r.t.Helper()
	conditions, _, err := unstructured.NestedSlice(r.o.Object, "status", "conditions")
	r.must(err)
	for _, item := range conditions {
		if c := item.(map[string]any); c["type"] == "Synced" {
			c["message"] = syncedOf(r.o).Message + staleMark
		}
	}
	r.must(unstructured.SetNestedSlice(r.o.Object, conditions, "status", "conditions"))
	// After a conflict the next look finds no mark, and tries again.
	if err := r.Plane.Client.Status().Update(r.ctx, r.o); !kerrors.IsConflict(err) {
		r.must(client.IgnoreNotFound(err))
		r.wake()
	}
}

func (r *reconcileRequest) wake() {
	r.t.Helper()
	r.prod(r.o)
	r.prodded = time.Now()
}
