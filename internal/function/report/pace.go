package report

import (
	"maps"
	"slices"
	"time"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/function/order"
)

// Crossplane's circuit breaker opens during an ordinary create, and then drops
// events for five minutes. The response's TTL gets past it, but every pass
// applies every resource, so the TTL grows with the time since anything happened.
const (
	minTTL = 400 * time.Millisecond
	// ttlPerResource leaves the API server to the provider while that has many resources to create.
	ttlPerResource = 25 * time.Millisecond
	// awsWaitTTL bounds the wait for AWS, such as for a NAT gateway.
	awsWaitTTL = 6 * time.Second
	// breakerTTL lets an edit be seen within ten seconds, jitter included, while events are dropped.
	breakerTTL = 8 * time.Second
	// An open breaker lets an event through 30 s after the last. So on a quiet network few are dropped, and probeTTL finds those.
	probeTTL   = 25 * time.Second
	restoreTTL = 10 * time.Second
	idleTTL    = time.Minute
	// restTTL is for a settled network, where every change brings an event. With jitter it stays under ten minutes.
	restTTL = 8*time.Minute + 30*time.Second
	// failureTTL leaves a failure to the provider, each of whose retries brings a pass anyway.
	failureTTL = 5 * time.Minute

	breakerOpenFor = 5*time.Minute + 15*time.Second
	// The breaker may open just after a pass has seen it closed.
	breakerLag = 20 * time.Second
	// halfPoll is the interval from which a nudge gains little over a provider's own poll.
	halfPoll = 30 * time.Second
)

// A Pace says when Crossplane and the providers should look again.
type Pace struct {
	TTL time.Duration
	// Nudge holds the keys of the resources that their provider should look at now.
	Nudge map[string]bool
}

func (j judge) pace(provisioned Condition, found inspection) Pace {
	// quiet is the time since anything happened to the resources.
	var quiet time.Duration
	if !j.isNews(provisioned) {
		quiet = j.snap.Now.Sub(j.snap.Composite.Condition(api.ConditionProvisioned).Since())
	}
	ceiling, settled := idleTTL, !found.awaitsSurvey && len(found.nudges) == 0 && j.settled(provisioned)
	switch {
	case j.breakerOpen() && settled && quiet >= idleTTL:
		ceiling = probeTTL
	case j.breakerOpen() || quiet < breakerLag:
		ceiling = breakerTTL
	case settled:
		ceiling = j.rest()
	}
	switch {
	case settled:
		return Pace{TTL: ceiling}
	case quiet < order.StallTimeout && slices.ContainsFunc(j.Steps, underWay):
		ceiling = awsWaitTTL
	case slices.ContainsFunc(j.Steps, j.awaitsAnswerUnseen):
		ceiling = min(ceiling, halfPoll)
	case ceiling == idleTTL && provisioned.Reason == api.ReasonResourceFailed:
		ceiling = failureTTL
	}
	// Timestamps are in whole seconds, so the first may not have passed at all.
	busy := time.Duration(len(slices.DeleteFunc(slices.Clone(j.Steps), func(s *order.Step) bool { return !underWay(s) }))) * ttlPerResource
	ttl := min(max((quiet-time.Second)/2, minTTL, busy), ceiling)
	p := Pace{TTL: ttl, Nudge: j.nudges(ttl * 3 / 4)}
	maps.Copy(p.Nudge, found.nudges)
	if len(p.Nudge) > 0 {
		// Come back soon, for the provider's answer.
		p.TTL = min(ttl, max(2*minTTL, busy))
	}
	return p
}

// rest is the TTL of a settled network. It ends when the survey expires. Crossplane tells of no kind that is installed later.
func (j judge) rest() time.Duration {
	awaitsKind := j.snap.FactsProvider != observe.Known || len(j.snap.Users.UnseenKinds)+len(j.intent.Refusals) > 0
	if survey := &j.snap.Survey.Value; j.snap.Caller.Watches && !awaitsKind && survey.Fresh(j.snap.Now) {
		return min(max(survey.Facts.ValidUntil.Sub(j.snap.Now)+time.Second, breakerTTL), restTTL)
	}
	return idleTTL
}

// breakerOpen goes by when the condition was set, because on a quiet network it never clears.
func (j judge) breakerOpen() bool {
	responsive := j.snap.Composite.Condition("Responsive")
	return responsive.False() && j.snap.Now.Sub(responsive.Since()) < breakerOpenFor
}

// settled reports whether only an event from outside can give the next pass anything to do.
func (j judge) settled(provisioned Condition) bool {
	// A consumer is protected only once its Usage is in place.
	unprotected := j.life.Blocker != nil && !j.snap.RefusesDeletion()
	// The generation is published in the pass after a new condition.
	if j.life.Deleting || j.intent.Lookup != nil || unprotected || j.isNews(provisioned) {
		return false
	}
	return provisioned.Status == yes || provisioned.Reason == api.ReasonNothingBuilt
}

// underWay reports whether a step will end by itself.
func underWay(s *order.Step) bool {
	going := s.Observed != nil && s.Observed.Terminating && s.Observed.Failure == ""
	return s.State == order.Creating || s.State == order.Updating || going
}

// awaitsAnswerUnseen reports whether only a nudge would show in time that the other side has accepted a resource.
func (j judge) awaitsAnswerUnseen(s *order.Step) bool {
	return s.Observed != nil && s.Observed.Unaccepted && j.snap.PollsRarely(s.Key)
}

// nudges picks the resources that wait for AWS and have not been nudged within the interval.
func (j judge) nudges(interval time.Duration) map[string]bool {
	keys := map[string]bool{}
	for _, s := range j.Steps {
		e := s.Observed
		if interval >= halfPoll || s.Action != order.Apply || e == nil || e.ID == "" {
			continue
		}
		awaitsAWS := e.Current && (s.State == order.Creating || e.Unaccepted) && j.snap.Lags(s.Key)
		awaitsRead := slices.Contains(j.intent.Plan.Rereads, s.Key)
		if (awaitsAWS || awaitsRead) && j.snap.Now.Sub(j.snap.LastNudge(s.Key)) >= interval {
			keys[s.Key] = true
		}
	}
	return keys
}
