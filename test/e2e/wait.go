package e2e

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/netclaim/netclaim/test/controlplane"
)

// Eventually waits until check returns nil. When the Env's patience ends, it fails the test
// with the last error.
func (f *Fixture) Eventually(check func() error) {
	f.t.Helper()
	ctx, cancel := context.WithTimeout(f.ctx, f.env.Patience)
	defer cancel()
	f.must(controlplane.Until(ctx, check))
}

// WaitFor waits until o's condition has the status, and returns it. Straight after an edit that may
// still be the verdict on the old spec: wait for what the edit changes.
func (f *Fixture) WaitFor(o *Object, conditionType string, status metav1.ConditionStatus) (c metav1.Condition) {
	f.t.Helper()
	f.Eventually(func() (err error) {
		c, err = f.Plane.Holds(f.ctx, o, conditionType, status)
		return err
	})
	return c
}

// WaitForReason waits until o's condition has the reason, and returns it.
func (f *Fixture) WaitForReason(o *Object, conditionType, reason string) metav1.Condition {
	f.t.Helper()
	f.Eventually(func() error {
		if conditions := f.Conditions(o); conditions.Get(conditionType).Reason != reason {
			return fmt.Errorf("%s has no %s condition with the reason %s: %s", controlplane.Name(o), conditionType, reason, conditions)
		}
		return nil
	})
	return controlplane.ConditionsOf(o).Get(conditionType)
}

// WaitReady waits until o is Ready.
func (f *Fixture) WaitReady(o *Object) {
	f.t.Helper()
	f.WaitFor(o, "Ready", metav1.ConditionTrue)
}

// WaitGone waits until o no longer exists.
func (f *Fixture) WaitGone(o client.Object) {
	f.t.Helper()
	f.Eventually(func() error { return f.Plane.Gone(f.ctx, o) })
}

// WaitSecret waits until a Secret in the fixture's namespace has data, and returns it.
func (f *Fixture) WaitSecret(name string) (data map[string]string) {
	f.t.Helper()
	f.Eventually(func() error {
		if data = f.Secret(name); len(data) == 0 {
			return fmt.Errorf("the Secret %s has no data", name)
		}
		return nil
	})
	return data
}

// Conditions refreshes o, and returns its conditions.
func (f *Fixture) Conditions(o *Object) controlplane.Conditions {
	f.t.Helper()
	f.must(f.Plane.Refresh(f.ctx, o))
	return controlplane.ConditionsOf(o)
}
