package e2e

import (
	"fmt"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/netclaim/netclaim/test/controlplane"
)

// A history is every version of an object, oldest first.
type history []*Object

// follow watches the subject's composite, so that no passing state is missed. The function that it
// returns gives the versions from the present one on.
func (s subject) follow() (soFar func() history) {
	s.t.Helper()
	xr := s.composite()
	watcher, err := client.NewWithWatch(s.Plane.Config, client.Options{Mapper: s.Plane.Client.RESTMapper()})
	s.must(err)
	var list unstructured.UnstructuredList
	list.SetGroupVersionKind(xr.GroupVersionKind())
	from := &client.ListOptions{Raw: &metav1.ListOptions{ResourceVersion: xr.GetResourceVersion()}}
	changes, err := watcher.Watch(s.t.Context(), &list, from, client.MatchingFields{"metadata.name": xr.GetName()})
	s.must(err)

	var mu sync.Mutex
	versions := history{xr.DeepCopy()}
	go func() {
		for change := range changes.ResultChan() {
			if o, ok := change.Object.(*Object); ok {
				mu.Lock()
				versions = append(versions, o)
				mu.Unlock()
			}
		}
	}()
	return func() (h history) {
		s.t.Helper()
		latest := s.composite().GetResourceVersion()
		s.Eventually(func() error {
			mu.Lock()
			defer mu.Unlock()
			h = slices.Clone(versions)
			caughtUp := slices.ContainsFunc(h, func(o *Object) bool { return o.GetResourceVersion() == latest })
			return differ("the watch has caught up", true, caughtUp)
		})
		return h.withoutEchoes()
	}
}

// withoutEchoes leaves out the versions in which Crossplane has written an old condition back. Each pass first applies
// the conditions that it read from its cache, which may be behind, and only then stores the function's.
func (h history) withoutEchoes() history {
	seen := map[string][]metav1.Condition{}
	return slices.DeleteFunc(h, func(o *Object) bool {
		conditions := controlplane.ConditionsOf(o)
		for _, c := range conditions {
			before := seen[c.Type]
			if len(before) == 0 {
				continue
			}
			same := func(old metav1.Condition) bool {
				return old.Reason == c.Reason && old.Message == c.Message && old.LastTransitionTime.Equal(&c.LastTransitionTime)
			}
			if last := before[len(before)-1]; !same(last) && (c.LastTransitionTime.Before(&last.LastTransitionTime) || slices.ContainsFunc(before, same)) {
				return true
			}
		}
		for _, c := range conditions {
			seen[c.Type] = append(seen[c.Type], c)
		}
		return false
	})
}

// waitPass waits until Crossplane has called the function again, and applied the result.
func (s subject) waitPass() {
	s.t.Helper()
	watch{s.Fixture, func() error { return nil }}.pass(s.composite())
}

// values returns what each version says, with no repeats in a row.
func (h history) values(of func(*Object) string) []string {
	var values []string
	for _, o := range h {
		values = append(values, of(o))
	}
	return slices.Compact(values)
}

func (h history) reasons(conditionType string) []string {
	return h.values(func(o *Object) string { return controlplane.ConditionsOf(o).Get(conditionType).Reason })
}

func (h history) readiness() []string {
	return h.values(func(o *Object) string { return string(controlplane.ConditionsOf(o).Get("Ready").Status) })
}

// events returns the claim's events that have the reason, or all of them, once for each time that they were raised.
func (s subject) events(reason string) []corev1.Event {
	s.t.Helper()
	var list corev1.EventList
	s.must(s.Plane.Client.List(s.ctx, &list, client.MatchingFields{"involvedObject.uid": string(s.o.GetUID())}))
	var events []corev1.Event
	for _, e := range list.Items {
		if reason == "" || e.Reason == reason {
			events = append(events, slices.Repeat([]corev1.Event{e}, max(int(e.Count), 1))...)
		}
	}
	return events
}

// toldOnce waits for an event of the type and the reason, and fails the test unless it is the only one
// with that reason and holds all the phrases.
func (s subject) toldOnce(eventType, reason string, phrases ...string) {
	s.t.Helper()
	var events []corev1.Event
	s.Eventually(func() error {
		events = s.events(reason)
		return differ("whether there is an event "+reason, true, len(events) > 0)
	})
	var told []string
	for _, e := range events {
		told = append(told, fmt.Sprint(e.Type, ": ", e.Message))
	}
	// A pass that starts from Crossplane's cache before that has the new condition raises the event again.
	const mostRepeats = 3
	if len(told) > mostRepeats || len(slices.Compact(slices.Clone(told))) != 1 || lacks(told[0], append(phrases, eventType+": ")...) != nil {
		s.t.Errorf("want one %s event %s with %q, got %q", eventType, reason, phrases, told)
	}
}
