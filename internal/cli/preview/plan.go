package preview

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/function/record"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/zone"
)

// A Subject is a network, its earlier version, or both.
type Subject struct {
	New, Old *Network
	// Compared says that earlier versions were given, so that a network with none is new.
	Compared bool
}

// specDiffers also sees an edit that changes nothing in AWS, such as of the Secret's name.
func (s Subject) specDiffers() bool {
	return s.Old != nil && !proto.Equal(s.Old.Get("spec").Struct(), s.New.Get("spec").Struct())
}

// Pair matches networks with their earlier versions. Those that have no later one come last.
func Pair(networks, earlier []Network, compared bool) []Subject {
	unmatched := map[string]*Network{}
	for i := range earlier {
		unmatched[earlier[i].ID] = &earlier[i]
	}
	var subjects []Subject
	for i, n := range networks {
		subjects = append(subjects, Subject{New: &networks[i], Old: unmatched[n.ID], Compared: compared})
		delete(unmatched, n.ID)
	}
	for _, n := range earlier {
		if old := unmatched[n.ID]; old != nil {
			subjects = append(subjects, Subject{Old: old, Compared: true})
		}
	}
	return subjects
}

// Plan reports on a network. The error of a refusal holds every problem, and so does the report.
func (s Environment) Plan(subject Subject) (Report, error) {
	n := *cmp.Or(subject.New, subject.Old)
	r := Report{Kind: n.Text("kind"), Namespace: n.Namespace(), Name: n.Name(), Warnings: s.notes(n)}
	var err error
	if subject.New == nil {
		err = s.planDeletion(&r, n)
	} else {
		err = s.planEdit(&r, subject)
	}
	if errors.Is(err, errNeverBuilt) && !s.MustCompare {
		// The edit may be the very one that mends it.
		r.Uncompared, r.Warnings, err = true, append(r.Warnings, "the earlier version is refused, so what this edit removes is not known"), nil
		if subject.New != nil {
			err = s.planEdit(&r, Subject{New: subject.New})
		}
	}
	if err != nil {
		r.Problems = strings.Split(err.Error(), "\n")
	}
	return r, err
}

func (s Environment) planEdit(r *Report, subject Subject) error {
	n := *subject.New
	c, before := s.cluster(n, s.Settings.enforced()), state{}
	var seen plan.Observed
	switch {
	case subject.Old != nil:
		var err error
		if c, before, err = s.build(*subject.Old); err != nil {
			return err
		}
		r.Warnings = append(r.Warnings, s.zoneGuess(n, before)...)
		config := s.Settings.enforced()
		c.Find(config.Text("kind"), "", config.Name()).SetObject("data", config.Get("data"))
		c.Edit(n.Object)
		s.install(c)
		placePeers(c, n, s.peersOf(n))
	case len(c.Composed) > 0:
		before = observedState(c)
		seen = before.resources
	}

	// A record that cannot be read is reported by the pass.
	read, _ := record.Read(c.Composed[observe.SurveyKey])
	w := &watcher{}
	last, err := carryOut(c, w, s.answering(c, n))
	if err := n.judge(last, err); err != nil {
		if p := last.Intent.Plan; p != nil && !(viewer{p, seen}).knowsRange() && strings.Contains(err.Error(), p.Layout.Ranges[0].String()) {
			r.Warnings = append(r.Warnings, standIn(p))
		}
		return err
	}
	r.Warnings = slices.Concat(r.Warnings, last.Intent.Warnings, w.warnings(last), unfinished(c, last), unlinked(last))
	if existing := c.Composite.Get("spec", "existing"); existing != nil {
		r.Existing = &api.Existing{}
		r.Unchanged = read != nil && read.SameSpec(cmp.Or(last.Intent.Record, &record.Record{})) && !subject.specDiffers()
		return existing.Decode(r.Existing)
	}
	if last.Intent.Plan == nil {
		return nil
	}
	after, view := stateAfter(last), viewer{last.Intent.Plan, seen}
	r.Layout = view.layout(managed.Serving(after.objects[plan.VPCKey].Text("apiVersion")).Name)
	r.Warnings = append(r.Warnings, view.openPorts(before)...)
	if subject.Compared || s.Observed != nil {
		d := differ{before: before, after: after, view: view, watched: w}
		r.Edit = &Edit{Creates: len(before.objects) == 0, Changes: d.changes(), Breaks: d.breaks()}
		if !r.Edit.Creates || r.Layout.Adopts == "" {
			r.Edit.MonthlyCents = MonthlyCents(r.Layout.Billed) - MonthlyCents(before.billed)
		}
		r.Unchanged = len(r.Edit.Changes)+len(unfinished(c, last)) == 0 && !subject.specDiffers()
		r.Warnings = append(r.Warnings, standIns(view, r.Edit)...)
	}
	return nil
}

// carryOut runs the function until all is done. The first pass tells all there is to tell of a new network, and of a refusal.
func carryOut(c *offline.Cluster, w *watcher, answer func(offline.Pass)) (offline.Pass, error) {
	first, err := c.Call()
	if err != nil || len(first.Problems()) > 0 || len(c.Composed) == 0 {
		return first, err
	}
	w.first = first.Intent.Warnings
	return c.Settle(func(p offline.Pass) {
		w.see(p)
		answer(p)
	})
}

var errNeverBuilt = errors.New("which would never have been built")

// build settles an earlier version. It is taken to exist, so limits that came since do not apply to it.
func (s Environment) build(old Network) (*offline.Cluster, state, error) {
	c := s.cluster(old, s.Settings.open())
	s.Settings.lease(c)
	last, err := c.Settle(s.answering(c, old))
	if err := old.judge(last, err); err != nil {
		return nil, state{}, fmt.Errorf("%w\n%w, %w", err, old.Problem("cannot compare with this version of "+old.String()), errNeverBuilt)
	}
	markVerified(c, last)
	return c, stateAfter(last), nil
}

func (s Environment) planDeletion(r *Report, old Network) error {
	_, before, err := s.build(old)
	if err != nil {
		return err
	}
	r.Edit = &Edit{Deletes: true, Changes: differ{before: before}.changes()}
	for i, c := range r.Edit.Changes {
		if managed.Orphans(before.objects[c.Key]) {
			r.Edit.Changes[i] = Change{Action: Orphan, Key: c.Key, Kind: c.Kind}
		}
	}
	if !managed.Orphans(before.objects[plan.VPCKey]) {
		r.Edit.MonthlyCents = -MonthlyCents(before.billed)
	}
	return nil
}

// unfinished says what is left to do when nothing more will happen by itself.
func unfinished(c *offline.Cluster, last offline.Pass) []string {
	if len(last.Intent.Waits) > 0 {
		return []string{"the spec is valid, but has to wait: " + strings.Join(last.Intent.Waits, ", ")}
	}
	if provisioned := c.Composite.Condition(api.ConditionProvisioned); provisioned.False() && provisioned.Reason() != api.ReasonWaitingForPeer {
		return []string{"the edit does not finish by itself: " + provisioned.Message()}
	}
	return nil
}

// zoneGuess warns where an answer rests on which zone name has which ID, as that differs between accounts.
func (s Environment) zoneGuess(n Network, before state) []string {
	alone, err := s.alone(n, s.Settings.open()).Call()
	if err != nil || alone.Intent.Plan == nil {
		return nil
	}
	spellings := slices.Clone(alone.Intent.Plan.Memory.Zones)
	for _, e := range before.resources.OfKind(plan.KindSubnet) {
		spellings = append(spellings, e.Zone)
	}
	if slices.ContainsFunc(spellings, func(z string) bool { return zone.IsID(z) != zone.IsID(spellings[0]) }) {
		return []string{"one version has zone names and the other has zone IDs, so this plan guesses how they match in your account; " +
			"use --observed for the real answer"}
	}
	return nil
}

// standIns owns up to the made-up ranges that an edit's keys and fields may show.
func standIns(v viewer, e *Edit) []string {
	var notes []string
	shown := fmt.Sprint(e.Changes)
	if first := v.Layout.Ranges[0]; !v.knowsRange() && strings.Contains(shown, first.String()) {
		notes = append(notes, standIn(v.Plan))
	}
	if v6 := v.Memory.RangeV6; v6.IsValid() && !v.knowsRangeV6() && strings.Contains(shown, "2001:db8:") {
		notes = append(notes, fmt.Sprintf("the IPv6 range is not known until AWS gives one; %s stands in for it", v6))
	}
	if strings.Contains(shown, ":"+offline.Account+":") {
		notes = append(notes, "the account is not known until the VPC is built; "+offline.Account+" stands in for it")
	}
	return notes
}

func standIn(p *plan.Plan) string {
	return fmt.Sprintf("the range is not known until %s gives one; %s stands in for it", rangeSource(p), p.Layout.Ranges[0])
}
