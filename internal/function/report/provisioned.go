package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/lifecycle"
	"github.com/netclaim/netclaim/internal/function/order"
)

// progress sorts the steps that are not done by what holds them up.
type progress struct {
	failed, unleased, unaccepted, stuck []string
	creating, updating, removing, held  []string
}

func (g *progress) add(s *order.Step) {
	e, explained := s.Observed, s.Key+": "+s.Reason
	switch {
	case s.State == order.Ready || s.Optional():
	case s.State == order.Removing && e.Terminating && e.Failure != "":
		g.stuck = append(g.stuck, explained)
	case s.Delay == order.Protected:
		g.stuck = append(g.stuck, s.Key+": a Usage protects it")
	case s.Delay == order.Occupied:
		g.stuck = append(g.stuck, explained)
	case s.Delay == order.StillPublished || s.Delay == order.AwaitsSurvey:
		// The rest only stay for these.
		g.held = slices.Insert(g.held, 0, s.Key+" "+s.Reason)
	case s.State == order.Removing && s.Reason != "":
		g.held = append(g.held, s.Key+" "+s.Reason)
	case s.State == order.Removing:
		g.removing = append(g.removing, s.Key)
	case s.Traits().GrantsRange:
		g.unleased = append(g.unleased, awaitedRange(s))
	case s.State == order.Failed:
		g.failed = append(g.failed, explained)
	case e != nil && e.Unaccepted:
		g.unaccepted = append(g.unaccepted, fmt.Sprintf("%s (%s)", s.Key, e.ID))
	case s.Action == order.Keep && s.Resource != nil && s.Resource.Wait != "":
		g.updating = append(g.updating, fmt.Sprintf("%s (%s)", s.Key, s.Reason))
	case s.State == order.Updating || s.Action == order.Keep:
		g.updating = append(g.updating, s.Key)
	case s.Action != order.Pause:
		g.creating = append(g.creating, s.Key)
	}
}

func awaitedRange(s *order.Step) string {
	switch {
	case s.Delay == order.NoController:
		return s.Key + ": provider-netclaim is not installed, and only it can lease a range"
	case s.State == order.Failed:
		return s.Key + ": " + s.Reason
	}
	return s.Key + ": waiting for provider-netclaim"
}

// A note is one thing that keeps Provisioned from being true.
type note struct {
	applies         bool
	reason, message string
}

// notes lists them, the most pressing first.
func (j judge) notes() []note {
	var g progress
	for _, s := range j.Steps {
		g.add(s)
	}
	nothing := j.intent.Record == nil && len(j.Steps) == 0 && j.life.State == lifecycle.Live
	refused, unmade, peers := len(j.intent.Refusals) > 0, j.unmade(), j.awaitedPeers()
	return []note{
		j.lifecycleNote(),
		{len(g.failed) > 0, api.ReasonResourceFailed, lines(g.failed)},
		{j.snap.CannotComposeSecret(), api.ReasonSecretTaken,
			"the Secret " + j.snap.SecretName() + " is not this network's; name another in spec.writeConnectionSecretToRef"},
		{len(g.unleased) > 0, api.ReasonWaitingForRange, lines(g.unleased)},
		{len(g.stuck) > 0, api.ReasonRemovalStuck, "cannot delete " + lines(g.stuck)},
		{j.life.Work == lifecycle.RemoveAll, api.ReasonDeleting, fmt.Sprintf("%d resources are left", len(j.Steps))},
		{len(g.creating) > 0, api.ReasonCreating, "waiting for " + some(g.creating)},
		{len(peers) > 0, api.ReasonWaitingForPeer, lines(peers)},
		{len(g.unaccepted) > 0, api.ReasonWaitingForAcceptance, "the other side has yet to accept " + some(g.unaccepted)},
		{len(j.intent.Waits) > 0, api.ReasonEditWaiting, "the edit is waiting: " + some(j.intent.Waits)},
		{len(g.updating) > 0, api.ReasonUpdating, "updating " + some(g.updating)},
		{len(g.removing) > 0, api.ReasonRemoving, "removing " + some(g.removing)},
		{len(g.held) > 0 && len(g.removing)+len(g.stuck) == 0, api.ReasonRemoving, some(g.held)},
		{len(unmade) > 0, api.ReasonCreating, "waiting to create the managed resources for " + some(unmade)},
		j.lookupNote(),
		{nothing && refused, api.ReasonNothingBuilt, "nothing is built until the spec is valid"},
	}
}

func (j judge) provisioned() Condition {
	c := Condition{Type: api.ConditionProvisioned, Status: no}
	var messages []string
	for _, n := range j.notes() {
		if n.applies {
			c.Reason, messages = cmp.Or(c.Reason, n.reason), append(messages, n.message)
		}
	}
	switch {
	case len(messages) > 0:
		c.Message = strings.Join(messages, "\n")
		if api.NeedsAttention(c.Reason) {
			c.Warning = c.Message
		}
	case !j.resourcesWork():
		c.Reason, c.Message = api.ReasonCreating, "waiting for the VPC's ranges"
	case len(j.Steps) == 0 && j.intent.Record != nil:
		c.Status, c.Reason, c.Message = yes, api.ReasonAvailable, "spec.existing names a VPC that netclaim only reads, so nothing is built"
	default:
		c.Status, c.Reason, c.Message = yes, api.ReasonAvailable, fmt.Sprintf("all %d resources are ready", len(j.Steps))
	}
	return c
}
