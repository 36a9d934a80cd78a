package upjetstandin

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/types"

	"github.com/netclaim/netclaim/test/upjetstandin/terraform"
)

// A Session is the provider as one account sees it: a plugin, and what upjet holds in memory.
type Session struct {
	plugin       *terraform.Provider
	engine       *Engine
	name, region string
	forgetful    atomic.Bool

	mu       sync.Mutex
	trackers map[types.UID]*tracker
}

// Close ends the session, and its plugin.
func (s *Session) Close() error {
	s.engine.mu.Lock()
	delete(s.engine.sessions, s.name)
	s.engine.mu.Unlock()
	return s.plugin.Close()
}

// Restart has the provider lose all that it holds in memory. It refuses while an operation is under way or
// unrecorded, because upjet then loses a new resource whatever its object says.
func (s *Session) Restart() error {
	var errs []error
	for _, t := range s.all() {
		t.mu.Lock()
		if !t.forget() {
			errs = append(errs, fmt.Errorf("%s is in the middle of an operation", t.request.name))
		}
		t.mu.Unlock()
	}
	return errors.Join(errs...)
}

// RestartAtEachStep has the provider lose its memory of an object after each reconcile from now on,
// with the same exception as Restart.
func (s *Session) RestartAtEachStep() { s.forgetful.Store(true) }

// Poll has the provider look at every object now. The function that it returns gives nil once it has
// found each resource as its spec says, if need be after putting it right.
func (s *Session) Poll() (done func() error) {
	trackers := s.all()
	for _, t := range trackers {
		t.mu.Lock()
		t.due.Store(true)
		t.mu.Unlock()
		s.engine.queue.Add(t.request)
	}
	return func() error {
		for _, t := range trackers {
			if t.due.Load() {
				return fmt.Errorf("the provider is not done with %s", t.request.name)
			}
		}
		return nil
	}
}

func (s *Session) all() []*tracker {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Values(s.trackers))
}

func (s *Session) track(m *managed, req request) *tracker {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.trackers[m.GetUID()] == nil {
		s.trackers[m.GetUID()] = &tracker{request: req}
	}
	return s.trackers[m.GetUID()]
}

func (s *Session) untrack(m *managed) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if t := s.trackers[m.GetUID()]; t != nil {
		t.due.Store(false)
	}
	delete(s.trackers, m.GetUID())
}
