package report

import (
	"cmp"
	"slices"
	"strings"
	"time"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/order"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/verify"
)

const (
	// consistencyWindow is how long after a change AWS may still answer with what was before.
	consistencyWindow = 5 * time.Second
	// maxFindings keeps the status small. Those that break traffic come first.
	maxFindings = 50
)

// A review is what is known to be wrong in AWS with a network that netclaim built.
type review struct {
	findings []api.Finding
	// repaired describes the breaks that the survey has just cleared.
	repaired []string
	// conclusive says that a survey has seen every resource as it is now, and left no doubt.
	conclusive bool
}

// isDue reports whether AWS should hold a resource just as the plan has it: it is not on its way there.
func isDue(s *order.Step) bool {
	switch {
	case s.Observed == nil || s.Observed.ID == "" || s.Observed.Terminating || s.DeleteDespiteOrphan:
		return false
	case s.Traits().Routes:
		return s.State == order.Ready
	}
	return !s.BlocksReady || s.Observed.Lost
}

// resourcesDigest changes with every resource that comes to work, stops working or goes, and every route that moves.
func (j judge) resourcesDigest(planned map[string]*plan.Resource) string {
	var parts []string
	for _, s := range j.Steps {
		switch r := planned[s.Key]; {
		case r == nil:
			parts = append(parts, "-"+s.Key)
		case isDue(s):
			route, _ := r.Spec.(plan.Route)
			parts = append(parts, s.Key+s.Observed.ID+j.snap.Resources.Resolve(route.Target))
		}
	}
	slices.Sort(parts)
	return managed.Digest(strings.Join(parts, " "), 12)
}

// review compares a survey that is current with the plan. A finding stands until such a survey has seen its resource
// without it, whatever else is being changed and however old it is.
func (j judge) review(planned map[string]*plan.Resource, current bool) review {
	before := j.snap.Composite.Status.Findings
	about := func(findings []api.Finding, key string) bool {
		return slices.ContainsFunc(findings, func(f api.Finding) bool { return f.Resource == key })
	}
	compared, moving := map[string]bool{}, map[string]bool{}
	for _, s := range j.Steps {
		// A route that is being moved may lead to either target. That can show a new break, but cannot clear an old one.
		moving[s.Key] = s.Traits().Routes && s.State == order.Updating && !s.BlocksReady && !about(before, s.Key)
		compared[s.Key] = current && (isDue(s) || moving[s.Key])
	}
	var found []api.Finding
	if current {
		found = j.compare(compared, moving)
	}

	r := review{conclusive: current}
	survey := &j.snap.Survey.Value
	for _, f := range found {
		if about(before, f.Resource) || survey.Facts.ObservedAt.Sub(survey.AskedAt) >= consistencyWindow {
			r.findings = append(r.findings, f)
		} else {
			r.conclusive = false
		}
	}
	for _, f := range before {
		switch {
		case j.intent.Baseline != nil && planned[f.Resource] == nil:
		case !compared[f.Resource]:
			r.findings = append(r.findings, f)
		case f.BreaksTraffic && !about(found, f.Resource):
			r.repaired = append(r.repaired, f.Problem)
		}
	}
	if j.snap.VPCIsGone() {
		id := j.snap.VPCID()
		r.findings = []api.Finding{{
			Resource: plan.VPCKey, GoneID: id, BreaksTraffic: true, Problem: "VPC " + id + " is gone",
			Fix: "the provider builds a new VPC, with new IDs; move what used the old ones, or delete the network",
		}}
	}
	slices.SortStableFunc(r.findings, func(a, b api.Finding) int { return cmp.Compare(severity(b), severity(a)) })
	r.findings = r.findings[:min(len(r.findings), maxFindings)]
	return r
}

func severity(f api.Finding) int {
	if f.BreaksTraffic {
		return 1
	}
	return 0
}

func (j judge) compare(compared, moving map[string]bool) []api.Finding {
	want := verify.Expect(j.intent.Baseline, j.snap.Resources, func(key string) (string, bool) {
		return managed.Address(j.snap.Objects[key]), compared[key]
	})
	for i, route := range want.Routes {
		if moving[route.Key] {
			want.Routes[i].Target = ""
		}
	}
	var findings []api.Finding
	for _, f := range verify.Own(j.snap.Survey.Value.Facts, want) {
		if compared[f.Key] {
			findings = append(findings, f.Status())
		}
	}
	return findings
}

func breaksTraffic(findings []api.Finding) bool {
	return slices.ContainsFunc(findings, func(f api.Finding) bool { return f.BreaksTraffic })
}

// withFindings is the Verified condition. Its event has no fixes, because an event stays after it has stopped being true.
func withFindings(findings []api.Finding) Condition {
	var problems, withFixes []string
	for _, f := range findings {
		problems, withFixes = append(problems, f.Problem), append(withFixes, f.Problem+". Fix: "+f.Fix)
	}
	return Condition{
		Type: api.ConditionVerified, Status: no, Reason: api.ReasonFindings, Message: lines(withFixes),
		Warning: lines(problems) + "\nWhile this lasts, the condition Verified says what to do.",
	}
}
