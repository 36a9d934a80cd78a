package compose

import (
	"slices"
	"time"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/order"
	"github.com/netclaim/netclaim/internal/function/protect"
)

// Crossplane's circuit breaker opens during an ordinary create, and then drops
// events for five minutes. The response's TTL gets past it, but every pass
// applies every resource, so the TTL grows with the time since anything happened.
const (
	brisk = 400 * time.Millisecond
	// patient bounds the wait for AWS, such as for a NAT gateway.
	patient = 6 * time.Second
	// alert lets an edit be seen within ten seconds, jitter included, while events are dropped.
	alert = 8 * time.Second
	idle  = time.Minute
	// resigned leaves a failure to the provider, each of whose retries brings a pass anyway.
	resigned = 5 * time.Minute

	breakerOpenFor = 5*time.Minute + 15*time.Second
	// The breaker may open just after a pass has seen it closed.
	aftermath = 20 * time.Second
	// Nothing that AWS does takes longer than this unless something is wrong.
	hopeful = 10 * time.Minute
)

// A pace is how soon to look again.
type pace struct {
	// wait is the time to the next pass, and nudge the least time between two nudges.
	wait, nudge time.Duration
}

// ttl comes back soon after a nudge, for the provider's answer.
func (p pace) ttl(nudged bool) time.Duration {
	if nudged {
		return min(p.wait, 2*brisk)
	}
	return p.wait
}

// quiet is the time since anything happened to the resources.
func (p *pass) quiet() time.Duration {
	if p.isNews(p.provisioned) {
		return 0
	}
	return p.now.Sub(p.xr.Condition(api.ConditionProvisioned).Since())
}

func (p *pass) pace() pace {
	quiet, ceiling := p.quiet(), idle
	// On a quiet network the condition never clears, so go by when it was set.
	if breaker := p.xr.Condition("Responsive"); breaker.False() && p.now.Sub(breaker.Since()) < breakerOpenFor || quiet < aftermath {
		ceiling = alert
	}
	switch {
	case p.settled():
		return pace{wait: ceiling, nudge: idle}
	case quiet < hopeful && p.awaitsAWS():
		ceiling = patient
	case ceiling == idle && p.provisioned.reason == api.ReasonResourceFailed:
		ceiling = resigned
	}
	// Timestamps are in whole seconds, so the first may not have passed at all.
	wait := min(max((quiet-time.Second)/2, brisk), ceiling)
	return pace{wait: wait, nudge: wait * 3 / 4}
}

// settled reports whether only an event from outside can give the next pass anything to do.
func (p *pass) settled() bool {
	if p.deletion.asked || p.isExisting() && !p.ready || p.survey.zonesOnly != nil {
		return false
	}
	// The generation is published in the pass after the verdict.
	if p.isNews(p.provisioned) {
		return false
	}
	// The answer to a survey is an event too. A provider that is down or failing is not waited for.
	if s := &p.survey; p.Plan != nil && p.surveyIsFresh() && s.facts.Revision != s.revision && !s.object.Condition("Synced").False() {
		return false
	}
	// A consumer is protected only once the guard is in place.
	unguarded := p.deletion.users != "" && p.helpers[protect.InUseKey] == nil
	return !unguarded && (p.provisioned.status == yes || p.provisioned.reason == api.ReasonNothingBuilt)
}

// awaitsAWS reports whether something is under way that will end by itself.
func (p *pass) awaitsAWS() bool {
	return slices.ContainsFunc(p.Steps, func(s *order.Step) bool {
		e := s.Existing
		return s.State == order.Creating || s.State == order.Updating || e != nil && e.Dying && e.Failure == ""
	})
}
