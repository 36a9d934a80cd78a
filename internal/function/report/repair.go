package report

import (
	"fmt"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/lifecycle"
	"github.com/netclaim/netclaim/internal/function/order"
	"github.com/netclaim/netclaim/internal/network/plan"
)

// An Event tells of something that has happened.
type Event struct {
	Warning         bool
	Reason, Message string
}

// repairNudges picks the resources whose provider should look at AWS now, because a survey has newly found them
// changed. The cause may lie in a neighbour, as when a route is a blackhole because its gateway is gone.
func (j judge) repairNudges(findings []api.Finding) map[string]bool {
	nudges := map[string]bool{}
	for _, f := range findings {
		if slices.Contains(j.snap.Composite.Status.Findings, f) {
			continue
		}
		for _, s := range j.Steps {
			neighbour := s.Observed.Uses(f.Resource) || j.snap.Resources[f.Resource].Uses(s.Key)
			suspect := f.BreaksTraffic && neighbour && f.Resource != plan.VPCKey && s.Key != plan.VPCKey
			if s.Action == order.Apply && s.Observed != nil && (s.Key == f.Resource || suspect) {
				nudges[s.Key] = true
			}
		}
	}
	return nudges
}

// repairs collects what has been repaired until the network works again, so that one event can tell it all.
func (j judge) repairs(r review, works bool) (pending []string, events []Event) {
	pending = slices.Concat(j.snap.Composite.Status.Repaired, r.repaired)
	for _, s := range j.Steps {
		was, now := j.snap.Composite.Status.ResourceIDs[s.Key], j.snap.AWSID(s.Key)
		if was == "" || was == now || !j.snap.Provider.Bindable(plan.KindOf(s.Key)) || now == "" {
			continue
		}
		reported := func(f api.Finding) bool { return f.GoneID == was }
		if !slices.ContainsFunc(j.snap.Composite.Status.Findings, reported) {
			pending = append(pending, fmt.Sprintf("%s (%s) is gone", s.Key, was))
		}
		if lost := s.Traits().LostWithIt; lost != "" {
			message := fmt.Sprintf("%s (%s) was deleted in AWS, and %s has taken its place. %s", s.Key, was, now, lost)
			events = append(events, Event{true, api.ReasonReplaced, message})
		}
	}
	slices.Sort(pending)
	pending = slices.Compact(pending)
	pending = pending[:min(len(pending), maxFindings)]
	if works && len(pending) > 0 {
		return nil, append(events, Event{false, api.ReasonRepaired, "the network works again, after these faults in AWS:\n" + lines(pending)})
	}
	return pending, events
}

// abandoned warns of resources that the spec no longer has, and whose objects went before netclaim had deleted them.
func (j judge) abandoned(ids map[string]string) []Event {
	var names []string
	for key, e := range j.snap.Missing {
		if ids[key] == "" {
			names = append(names, fmt.Sprintf("%s (%s)", key, e.ID))
		}
	}
	if len(names) == 0 || j.life.Work != lifecycle.FollowSpec {
		return nil
	}
	slices.Sort(names)
	return []Event{{true, api.ReasonUnmanaged, "AWS may still have " + some(names) + ", whose objects were deleted by hand"}}
}
