package compose

import (
	"fmt"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/order"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/network/plan"
)

// progress sorts the steps that are not done by what holds them up.
type progress struct {
	failed, unleased, unaccepted, stuck []string
	creating, updating, removing, held  []string
	works                               bool
}

func (p *pass) progress() progress {
	g := progress{works: true}
	for _, s := range p.Steps {
		if s.Resource != nil && s.Resource.Optional {
			continue
		}
		g.works = g.works && s.Works
		e, explained := s.Existing, s.Key+": "+s.Reason
		switch {
		case s.State == order.Ready:
		case s.State == order.Removing && e.Dying && e.Failure != "":
			g.stuck = append(g.stuck, explained)
		case s.Doomed && s.Action == order.Mark && p.usedByOthers(s.Key):
			g.stuck = append(g.stuck, s.Key+": a Usage protects it")
		case s.Reason == stillPublished:
			// The rest only stay for these.
			g.held = slices.Insert(g.held, 0, s.Key+" "+s.Reason)
		case s.State == order.Removing && s.Reason != "":
			g.held = append(g.held, s.Key+" "+s.Reason)
		case s.State == order.Removing:
			g.removing = append(g.removing, s.Key)
		case plan.KindOf(s.Key) == plan.KindLease:
			g.unleased = append(g.unleased, p.awaitedLease(s))
		case s.State == order.Failed:
			g.failed = append(g.failed, explained)
		case e != nil && e.Unaccepted:
			g.unaccepted = append(g.unaccepted, fmt.Sprintf("%s (%s)", s.Key, e.ID))
		case s.Works || s.State == order.Updating || s.Action == order.Keep:
			g.updating = append(g.updating, s.Key)
		case s.Action != order.Pause:
			g.creating = append(g.creating, s.Key)
		}
	}
	return g
}

func (p *pass) usedByOthers(key string) bool {
	return p.objects[key].Label(protect.LabelInUse) == "true" && !p.deletion.chained
}

func (p *pass) awaitedLease(s *order.Step) string {
	switch {
	case !p.survey.installed:
		return s.Key + ": provider-netclaim is not installed, and only it can lease a range"
	case s.State == order.Failed:
		return s.Key + ": " + s.Reason
	}
	return s.Key + ": waiting for provider-netclaim"
}

// summarize decides Ready and the Provisioned condition.
func (p *pass) summarize() {
	p.checkSecret()
	g, d := p.progress(), &p.deletion
	p.ready = g.works && !d.dismantle && p.secretTaken == "" && (p.Plan != nil || p.isExisting() || len(p.was.Subnets) > 0 && len(p.Steps) > 0)

	c := condition{kind: api.ConditionProvisioned, status: no}
	var parts []string
	add := func(applies bool, reason string, warn bool, message string) {
		if applies && c.reason == "" {
			c.reason, c.warn = reason, warn
		}
		if applies {
			parts = append(parts, message)
		}
	}
	add(d.asked && d.users != "", api.ReasonDeletionBlocked, true, "the network stays whole while it is "+d.users)
	add(len(g.failed) > 0, api.ReasonResourceFailed, true, lines(g.failed))
	add(p.secretTaken != "", api.ReasonSecretTaken, true, p.secretTaken)
	add(len(g.unleased) > 0, api.ReasonWaitingForRange, false, lines(g.unleased))
	add(len(g.stuck) > 0, api.ReasonRemovalStuck, true, "cannot delete "+lines(g.stuck))
	add(d.dismantle, api.ReasonDeleting, false, fmt.Sprintf("%d resources are left", len(p.Steps)))
	add(len(g.creating) > 0, api.ReasonCreating, false, "waiting for "+some(g.creating))
	add(len(g.unaccepted) > 0, api.ReasonWaitingForAcceptance, false, "the other side has yet to accept "+some(g.unaccepted))
	add(len(p.Waits) > 0, api.ReasonEditWaiting, false, "the edit is carried out later: "+some(p.Waits))
	add(len(g.updating) > 0, api.ReasonUpdating, false, "updating "+some(g.updating))
	add(len(g.removing) > 0, api.ReasonRemoving, false, "removing "+some(g.removing))
	add(len(g.held) > 0 && len(g.removing)+len(g.stuck) == 0, api.ReasonRemoving, false, some(g.held))
	add(len(parts) == 0 && !g.works, api.ReasonCreating, false, "waiting for the VPC's ranges")
	add(p.accepted == nil && len(p.Steps) == 0 && !d.asked, api.ReasonNothingBuilt, false, "nothing is built until the spec is valid")
	if c.message = strings.Join(parts, "\n"); len(parts) == 0 {
		c.status, c.reason, c.message = yes, api.ReasonAvailable, fmt.Sprintf("all %d resources are ready", len(p.Steps))
		if p.isExisting() {
			c.message = "the network is someone else's, so nothing is built"
		}
	}
	p.provisioned = c
}
