package controlplane

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Patience is far more than any one step takes, so that a busy machine fails no test.
const Patience = 6 * time.Minute

const checkEvery = 100 * time.Millisecond

// Until calls check until it returns nil. When the context ends, or after Patience if that has no
// deadline, it returns the last thing that check found wrong.
func Until(ctx context.Context, check func() error) error {
	if _, ok := ctx.Deadline(); !ok {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, Patience)
		defer cancel()
	}
	start := time.Now()
	for {
		err := check()
		if err == nil {
			return nil
		}
		// Checks grow rarer, so that long waits leave the processor to what they wait for.
		select {
		case <-ctx.Done():
			return fmt.Errorf("gave up after %s: %w", time.Since(start).Round(time.Second), err)
		case <-time.After(min(checkEvery+time.Since(start)/20, time.Second)):
		}
	}
}

// Conditions are those in an object's status.
type Conditions []metav1.Condition

// ConditionsOf returns o's conditions.
func ConditionsOf(o *Object) Conditions {
	var typed struct {
		Status struct {
			Conditions Conditions `json:"conditions"`
		} `json:"status"`
	}
	// The API server has checked their shape.
	_ = runtime.DefaultUnstructuredConverter.FromUnstructured(o.Object, &typed)
	return typed.Status.Conditions
}

// Get returns the condition of a type, or an empty one.
func (cs Conditions) Get(conditionType string) metav1.Condition {
	for _, c := range cs {
		if c.Type == conditionType {
			return c
		}
	}
	return metav1.Condition{}
}

func (cs Conditions) String() string {
	var parts []string
	for _, c := range cs {
		detail := strings.TrimSuffix(c.Reason+": "+c.Message, ": ")
		parts = append(parts, fmt.Sprintf("%s=%s (%s)", c.Type, c.Status, detail))
	}
	return strings.Join(parts, ", ")
}

// Holds refreshes o, and returns an error unless its condition has the status.
func (p *Plane) Holds(ctx context.Context, o *Object, conditionType string, status metav1.ConditionStatus) (metav1.Condition, error) {
	if err := p.Refresh(ctx, o); err != nil {
		return metav1.Condition{}, err
	}
	conditions := ConditionsOf(o)
	c := conditions.Get(conditionType)
	if c.Status != status {
		return c, fmt.Errorf("%s is not %s=%s: %s", Name(o), conditionType, status, conditions)
	}
	return c, nil
}

// Gone returns an error while o exists.
func (p *Plane) Gone(ctx context.Context, o client.Object) error {
	if err := p.Refresh(ctx, o); err != nil {
		return client.IgnoreNotFound(err)
	}
	return errors.New(Name(o) + " still exists")
}
