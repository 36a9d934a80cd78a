package awsread

import (
	"maps"
	"slices"
	"sync"
	"time"
)

// forgetAfter is how long a VPC stays in the shared lists once no survey asks for it.
const forgetAfter = 30 * time.Minute

// A sharing lets the routine surveys of one session read the same lists.
type sharing struct {
	mu sync.Mutex
	// asked holds when each VPC was last surveyed.
	asked map[string]time.Time
	lists *listing
	began time.Time
}

// join returns a listing that has the VPC and was begun no earlier than since, and when it was begun.
func (s *sharing) join(client describer, vpcID string, since, now time.Time) (*listing, time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.asked == nil {
		s.asked = map[string]time.Time{}
	}
	s.asked[vpcID] = now
	if s.lists == nil || s.began.Before(since) {
		maps.DeleteFunc(s.asked, func(_ string, at time.Time) bool { return now.Sub(at) > forgetAfter })
		s.lists, s.began = newListing(client, slices.Sorted(maps.Keys(s.asked))...), now
	}
	if _, listed := slices.BinarySearch(s.lists.vpcIDs, vpcID); !listed {
		return newListing(client, vpcID), now
	}
	return s.lists, s.began
}
