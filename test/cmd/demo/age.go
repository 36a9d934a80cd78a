package main

import (
	"context"
	"errors"
	"log"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/netclaim/netclaim/test/controlplane"
)

const (
	createPending   = "crossplane.io/external-create-pending"
	createSucceeded = "crossplane.io/external-create-succeeded"
)

// keepAging makes new managed resources look an hour old, until the context ends. For up to three minutes after
// provider-aws creates a resource, it does not believe that it is gone. That would hold up every repair and deletion.
func keepAging(ctx context.Context, plane *controlplane.Plane) {
	for ctx.Err() == nil {
		if err := age(ctx, plane); err != nil && ctx.Err() == nil {
			log.Printf("cannot age the managed resources, so a repair or a deletion may take minutes: %v", err)
		}
		select {
		case <-ctx.Done():
		case <-time.After(2 * time.Second):
		}
	}
}

func age(ctx context.Context, plane *controlplane.Plane) error {
	objects, err := plane.List(ctx, "managed")
	if err != nil {
		return err
	}
	longAgo := time.Now().Add(-time.Hour).Format(time.RFC3339)
	var errs []error
	for _, o := range objects {
		if !isNew(o) || isBeingCreated(o) {
			continue
		}
		patch := client.MergeFromWithOptions(o.DeepCopy(), client.MergeFromWithOptimisticLock{})
		annotations := o.GetAnnotations()
		annotations[createPending], annotations[createSucceeded] = longAgo, longAgo
		o.SetAnnotations(annotations)
		// An object that has changed meanwhile is left for the next round.
		if err := plane.Client.Patch(ctx, o, patch); !apierrors.IsConflict(err) {
			errs = append(errs, client.IgnoreNotFound(err))
		}
	}
	return errors.Join(errs...)
}

func isNew(o *controlplane.Object) bool {
	created, err := time.Parse(time.RFC3339, o.GetAnnotations()[createSucceeded])
	return err == nil && time.Since(created) < 3*time.Minute
}

func isBeingCreated(o *controlplane.Object) bool {
	return o.GetDeletionTimestamp() == nil && controlplane.ConditionsOf(o).Get("Ready").Status != metav1.ConditionTrue
}
