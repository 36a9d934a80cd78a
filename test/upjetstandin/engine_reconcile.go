package upjetstandin

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	xpv1 "github.com/crossplane/crossplane-runtime/apis/common/v1"
	"github.com/crossplane/crossplane-runtime/pkg/meta"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/netclaim/netclaim/test/upjetstandin/terraform"
)

// This file follows crossplane-runtime's managed reconciler and upjet's asynchronous client, in the order of their
// writes to an object. That order decides what a restart loses.

const (
	// creationGrace is how long after starting a create the provider disbelieves that the resource is absent.
	creationGrace = 30 * time.Second
	// recheck stands for the back-off with which the provider looks at what it is waiting for.
	recheck = time.Second

	// missingIdentity is the error for a security group rule that is gone. upjet too knows it by these words.
	missingIdentity = "Missing Resource Identity After Read"

	conditionLastOperation xpv1.ConditionType = "LastAsyncOperation"
)

// A step is one reconcile of one object.
type step struct {
	*managed
	session *Session
	tracker *tracker
	shape   *shape
}

// reconcile leaves alone the objects of accounts that are not connected.
func (e *Engine) reconcile(ctx context.Context, req request) (time.Duration, error) {
	m, err := e.load(ctx, req)
	if err != nil {
		return 0, err
	}
	session := e.session(m.Spec.ProviderConfigRef.Name)
	switch {
	case session == nil:
		return 0, nil
	case meta.IsPaused(m):
		return 0, m.report(ctx, xpv1.ReconcilePaused())
	case meta.WasDeleted(m) && !m.deletes():
		session.untrack(m)
		return 0, m.release(ctx)
	}
	s := step{managed: m, session: session, tracker: session.track(m, req)}
	if s.shape, err = session.shape(ctx, req.kind); err != nil {
		return 0, err
	}
	s.tracker.mu.Lock()
	defer s.tracker.mu.Unlock()
	next, gone, err := s.run(ctx)
	if session.forgetful.Load() {
		s.tracker.forget()
	}
	if gone {
		session.untrack(m)
		return 0, m.release(ctx)
	}
	return next, err
}

// run also reports whether the object is deleted and its resource gone.
func (s step) run(ctx context.Context) (next time.Duration, gone bool, err error) {
	if s.tracker.running {
		// upjet calls a resource up to date for as long as it is working on it.
		return enginePoll, false, s.report(ctx, xpv1.ReconcileSuccess())
	}
	if !meta.WasDeleted(s) {
		if err := s.save(ctx); err != nil {
			return 0, false, err
		}
	}
	plan, err := s.observe(ctx)
	exists := s.tracker.state != nil
	switch {
	case err != nil:
		return 0, false, s.conclude(ctx, "observe", err)
	case !exists && meta.ExternalCreateSucceededDuring(s, creationGrace):
		return recheck, false, nil
	case meta.WasDeleted(s) && !exists:
		return 0, true, nil
	case meta.WasDeleted(s):
		return enginePoll, false, s.destroy(ctx)
	case !exists:
		return enginePoll, false, s.create(ctx, plan)
	}
	return enginePoll, false, s.update(ctx, plan)
}

// observe reads the resource into the tracker, and compares it with the spec.
func (s step) observe(ctx context.Context) (*terraform.Plan, error) {
	if s.tracker.deleted {
		return nil, nil
	}
	arguments, state := s.arguments(s.Spec.ForProvider), s.tracker.state
	if state == nil {
		state = s.recall()
	}
	if state != nil {
		var err error
		state, err = s.session.plugin.Read(ctx, s.shape.Schema, state)
		if err != nil && !strings.Contains(err.Error(), missingIdentity) {
			return nil, err
		}
	}
	s.tracker.state, s.tracker.unrecorded = state, s.tracker.unrecorded && state != nil
	plan, err := s.session.plugin.Plan(ctx, s.shape.Schema, state, arguments)
	if err != nil {
		return nil, fmt.Errorf("cannot compute the instance diff: %w", err)
	}
	return plan, nil
}

func (s step) arguments(fields Fields) terraform.Values {
	values := s.shape.arguments(fields)
	if s.kind().named {
		values["name"] = meta.GetExternalName(s)
	}
	return values
}

// recall makes a state from the object alone. The ID in its status does not count: only the external name does.
func (s step) recall() terraform.Values {
	id := s.kind().id(s.GetName(), meta.GetExternalName(s), s.Spec.ForProvider)
	if id == "" {
		return nil
	}
	known := s.Status.AtProvider
	if len(known) == 0 {
		known = s.Spec.ForProvider
	}
	state := s.arguments(known)
	state["id"] = id
	return state
}

func (s step) create(ctx context.Context, plan *terraform.Plan) error {
	if !s.may(xpv1.ManagementActionCreate) {
		return s.conclude(ctx, "observe", errors.New("external resource does not exist"))
	}
	// The real provider makes two writes, before and just after it starts the operation.
	meta.SetExternalCreatePending(s, time.Now())
	if s.tracker.failure == nil {
		meta.SetExternalCreateSucceeded(s, time.Now())
	} else {
		meta.SetExternalCreateFailed(s, time.Now())
	}
	if err := s.save(ctx); err != nil {
		return err
	}
	s.Status.SetConditions(xpv1.Creating())
	return s.begin(ctx, "Create", func() (func(*memory), error) {
		state, err := s.session.plugin.Apply(ctx, plan)
		if id, _ := state["id"].(string); id == "" {
			state = nil
		}
		return func(m *memory) { m.state, m.unrecorded = state, state != nil }, err
	})
}

func (s step) update(ctx context.Context, plan *terraform.Plan) error {
	saved, err := s.lateInitialize(ctx)
	if err != nil {
		return err
	}
	// Saving the spec puts the stored status back, so the new one waits for the next reconcile.
	if !saved {
		s.Status.AtProvider = s.shape.observation(s.tracker.state)
		s.Status.SetConditions(xpv1.Available())
	}
	switch {
	case len(plan.Changed) == 0:
		s.tracker.failure = nil
		s.tracker.due.Store(false)
		s.Status.SetConditions(lastOperation("", nil))
		err = s.report(ctx, xpv1.ReconcileSuccess())
	case !s.may(xpv1.ManagementActionUpdate):
		err = s.report(ctx, xpv1.ReconcileSuccess())
	default:
		err = s.begin(ctx, "Update", func() (func(*memory), error) { return s.apply(ctx, plan) })
	}
	s.tracker.unrecorded = s.tracker.unrecorded && !saved && err != nil
	return err
}

// lateInitialize copies AWS's values into the spec. That is also the only write that saves an external name.
func (s step) lateInitialize(ctx context.Context) (saved bool, err error) {
	if !s.may(xpv1.ManagementActionLateInitialize) {
		return false, nil
	}
	for name, value := range s.shape.copied(s.tracker.state, s.kind()) {
		s.Spec.ForProvider.offer(name, value)
	}
	if !s.kind().named {
		meta.SetExternalName(s, Fields(s.tracker.state).Text("id"))
	}
	version := s.GetResourceVersion()
	err = s.save(ctx)
	return err == nil && s.GetResourceVersion() != version, err
}

func (s step) apply(ctx context.Context, plan *terraform.Plan) (func(*memory), error) {
	if len(plan.Replace) > 0 {
		return nil, fmt.Errorf("refuse to update the external resource because the following update requires replacing it: "+
			"cannot change the value of the argument %q", plan.Replace[0])
	}
	state, err := s.session.plugin.Apply(ctx, plan)
	if err != nil {
		return nil, err
	}
	return func(m *memory) { m.state = state }, nil
}

func (s step) destroy(ctx context.Context) error {
	state := s.tracker.state
	s.Status.SetConditions(xpv1.Deleting())
	return s.begin(ctx, "Delete", func() (func(*memory), error) {
		if err := s.session.plugin.Destroy(ctx, s.shape.Schema, state); err != nil {
			return nil, err
		}
		return func(m *memory) { *m = memory{deleted: true} }, nil
	})
}

// begin starts an operation in the background. Meanwhile the object shows the error of the one before, if any.
func (s step) begin(ctx context.Context, operation string, do func() (remember func(*memory), err error)) error {
	s.tracker.running = true
	go func() {
		remember, err := do()
		s.end(ctx, operation, remember, err)
	}()
	if s.tracker.failure != nil {
		return s.report(ctx, xpv1.ReconcileError(s.tracker.failure))
	}
	return s.report(ctx, xpv1.ReconcileSuccess())
}

// end is upjet's callback. It writes only conditions, and asks for a reconcile.
func (s step) end(ctx context.Context, operation string, remember func(*memory), err error) {
	t, engine := s.tracker, s.session.engine
	t.mu.Lock()
	defer t.mu.Unlock()
	if remember != nil {
		remember(&t.memory)
	}
	synced, delay := xpv1.ReconcileSuccess(), time.Duration(0)
	if err != nil {
		err = fmt.Errorf("async %s failed: %w", strings.ToLower(operation), err)
		synced, delay = xpv1.ReconcileError(err), lastRetry
	}
	t.running, t.failure = false, err
	if m, loadErr := engine.load(ctx, t.request); loadErr == nil {
		m.Status.SetConditions(lastOperation(operation, err), synced)
		_ = m.saveStatus(ctx) // upjet only logs a conflict here.
	}
	engine.queue.AddAfter(t.request, delay)
}

func lastOperation(operation string, err error) xpv1.Condition {
	c := xpv1.Condition{Type: conditionLastOperation, Status: corev1.ConditionTrue, Reason: "Success", LastTransitionTime: metav1.Now()}
	if err != nil {
		c.Status, c.Reason, c.Message = corev1.ConditionFalse, xpv1.ConditionReason("Async"+operation+"Failure"), err.Error()
	}
	return c
}
