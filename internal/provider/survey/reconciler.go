// Package survey keeps the status of NetworkSurveys up to date.
//
// It does not use crossplane-runtime's managed reconciler, which would add a
// finalizer: a survey owns nothing in AWS, and must not keep its network from
// being deleted while this provider is down.
package survey

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"k8s.io/apimachinery/pkg/api/equality"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/apis/provider/v1alpha1"
)

const (
	// secondLook is the wait after a change. AWS is eventually consistent, so
	// the first survey may not show what was just built.
	secondLook  = 10 * time.Second
	readTimeout = time.Minute
	// sharesPerPoll is how many times in a poll the lists that surveys share are read.
	sharesPerPoll = 3
)

// An object is a NetworkSurvey of either scope.
type object interface {
	client.Object
	Parts() (*v1alpha1.SurveySpec, *v1alpha1.SurveyStatus)
}

type reconciler struct {
	kube   client.Client
	empty  object
	aws    Reader
	record event.Recorder
	poll   time.Duration
	now    func() time.Time
}

// Reconcile takes one survey.
func (r *reconciler) Reconcile(ctx context.Context, req reconcile.Request) (reconcile.Result, error) {
	o := r.empty.DeepCopyObject().(object)
	if err := r.kube.Get(ctx, req.NamespacedName, o); err != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	if meta.WasDeleted(o) || meta.IsPaused(o) {
		return reconcile.Result{}, nil
	}
	spec, status := o.Parts()
	before := o.DeepCopyObject().(object)
	_, was := before.Parts()

	answered := was.ObservedGeneration == o.GetGeneration() && was.AtProvider.FirstObservedAt != nil
	routine := answered && isRoutine(was)
	obs, failure := r.take(ctx, spec, &was.AtProvider, routine)
	if answered {
		obs.FirstObservedAt = was.AtProvider.FirstObservedAt
	}
	if failure == nil && (!routine || r.isNews(&was.AtProvider, &obs)) {
		status.AtProvider, status.ObservedGeneration = obs, o.GetGeneration()
	}
	for _, c := range conditions(failure) {
		status.SetConditions(c.WithObservedGeneration(o.GetGeneration()))
	}
	if !equality.Semantic.DeepEqual(was, status) {
		// A patch made against a stale cache would mix old facts with new, hence the lock.
		err := r.kube.Status().Patch(ctx, o, client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{}))
		if err != nil {
			return afterFailedWrite(err)
		}
		r.announce(o, was.GetCondition(xpv2.TypeReady), status.GetCondition(xpv2.TypeReady))
	}

	switch {
	case failure != nil:
		return reconcile.Result{}, failure
	case !answered:
		return reconcile.Result{RequeueAfter: min(secondLook, r.poll)}, nil
	}
	return reconcile.Result{RequeueAfter: r.poll}, nil
}

// take reads AWS. last is from the last good survey that was written, if any.
func (r *reconciler) take(ctx context.Context, spec *v1alpha1.SurveySpec, last *facts.SurveyObservation, routine bool) (facts.SurveyObservation, error) {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()

	access, err := resolveAccess(ctx, r.kube, spec.ProviderConfigRef.Name)
	if err != nil {
		return facts.SurveyObservation{}, err
	}
	began, params := r.now(), spec.ForProvider
	var obs facts.SurveyObservation
	// Lists from before the last survey could bring back what that found gone.
	if since := began.Add(-r.poll / sharesPerPoll); routine && params.VPCID != "" && since.Sub(last.ObservedAt.Time) >= time.Second {
		obs, began, err = r.aws.ReadShared(ctx, access, params, since)
	} else {
		obs, err = r.aws.Read(ctx, access, params)
	}
	if err != nil {
		return facts.SurveyObservation{}, r.doubtAbsence(ctx, access, params, last.VPC, err)
	}
	if obs.VPC != nil && obs.VPC.Shared {
		// The survey is good without the answer, which only doubtAbsence needs.
		obs.VPC.ParticipantID, _ = r.aws.Account(ctx, access, params.Region)
	}
	obs.VPCID, obs.SubnetIDs, obs.Revision = params.VPCID, params.SubnetIDs, params.Revision
	obs.ObservedAt, obs.ValidUntil = new(metav1.NewTime(began)), new(metav1.NewTime(r.now().Add(r.validity())))
	obs.FirstObservedAt = obs.ObservedAt
	return obs, nil
}

// afterFailedWrite tries again soon, and quietly, when the survey changed meanwhile.
func afterFailedWrite(err error) (reconcile.Result, error) {
	switch {
	case kerrors.IsNotFound(err):
		return reconcile.Result{}, nil
	case kerrors.IsConflict(err):
		return reconcile.Result{RequeueAfter: time.Second}, nil
	}
	return reconcile.Result{}, fmt.Errorf("cannot update the survey's status: %w", err)
}

// conditions gives Ready and Synced the same reason, since a survey does nothing but read.
func conditions(err error) []xpv2.Condition {
	if err == nil {
		return []xpv2.Condition{xpv2.Available(), xpv2.ReconcileSuccess()}
	}
	synced := xpv2.ReconcileError(err)
	if failure, ok := errors.AsType[*Error](err); ok {
		synced.Reason = xpv2.ConditionReason(failure.Reason)
	}
	ready := synced
	ready.Type = xpv2.TypeReady
	return []xpv2.Condition{ready, synced}
}

// announce emits an event when a failure begins, changes its cause or ends.
func (r *reconciler) announce(o object, was, is xpv2.Condition) {
	switch {
	case was.Reason == is.Reason:
	case is.Reason != xpv2.ReasonAvailable:
		r.record.Event(o, event.Warning(event.Reason(is.Reason), errors.New(is.Message)))
	case was.Reason != "":
		r.record.Event(o, event.Normal("Recovered", "AWS can be read again"))
	}
}
