package report

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/verify"
)

// consistencyWindow is how long after a change AWS may still answer with what was before.
const consistencyWindow = 5 * time.Second

// inspectBuilt judges a network that netclaim builds. A survey takes Ready back where traffic does not flow.
func (j judge) inspectBuilt(provisioned Condition) inspection {
	survey, wasPublished := &j.snap.Survey.Value, len(j.snap.Composite.Status.Subnets) > 0
	found := inspection{status: j.builtStatus()}
	found.works = j.resourcesWork() && (j.intent.Plan != nil || wasPublished && len(j.Steps) > 0)
	found.complete = len(found.status.Subnets) > 0 && found.status.VPCID != "" && len(found.status.SecurityGroupIDs) > 0

	params := facts.SurveyParameters{Revision: survey.Asked.Revision}
	settled := j.intent.Plan != nil && provisioned.Status == yes
	if settled && j.snap.FactsProvider == observe.Known {
		params.Revision = j.revision()
	}
	answered := survey.Fresh(j.snap.Now) && survey.Facts.Revision == params.Revision
	// A provider that is down or failing is not waited for.
	found.awaitsSurvey = j.intent.Plan != nil && survey.Fresh(j.snap.Now) && !answered && survey.Failure == nil

	var breaks bool
	found.verified, breaks = j.verifyBuilt(settled && answered && survey.Facts.VPC != nil)
	found.works = found.works && !breaks
	// Until the network can be used, reading it would only slow its creation.
	if survey.Asked.VPCID != "" || found.works || wasPublished {
		params.VPCID = cmp.Or(j.snap.Resources.ID(plan.VPCKey), survey.Asked.VPCID)
	}
	spec := j.intent.ZoneLookup
	if r := j.intent.Record; r != nil && r.Spec.Region != "" {
		spec = &r.Spec
	}
	found.survey = j.surveyOf(spec, params)
	return found
}

// verifyBuilt compares the survey with the plan, if the survey is current: taken of the network as it is now.
func (j judge) verifyBuilt(current bool) (c Condition, breaks bool) {
	seen := &j.snap.Survey.Value.Facts
	var findings []verify.Finding
	if current {
		address := func(key string) string { return managed.Address(j.snap.Objects[key]) }
		findings = verify.Own(*seen, verify.Expect(j.intent.Plan, j.snap.Resources, address))
	}
	waiting := surveying("AWS is read once the network has settled")
	// A survey that fails does not unsay what a fresh one found.
	switch trouble, troubled := j.surveyTrouble(); {
	case troubled && (len(findings) == 0 || trouble.Status == no):
		return trouble, false
	case !current:
		return waiting, false
	case len(findings) == 0:
		return verifiedSound, false
	}
	if was := j.snap.Composite.Condition(api.ConditionProvisioned); !was.True() || seen.ObservedAt.Sub(was.Since()) < consistencyWindow {
		return waiting, false
	}
	return withFindings(findings), slices.ContainsFunc(findings, func(f verify.Finding) bool { return f.Breaks })
}

// revision changes with every resource that comes or goes, and every route that moves.
func (j judge) revision() string {
	observed := j.snap.Resources
	parts := make([]string, len(j.intent.Plan.Resources))
	for i, r := range j.intent.Plan.Resources {
		route, _ := r.Spec.(plan.Route)
		parts[i] = r.Key + observed.ID(r.Key) + observed.Resolve(route.Target)
	}
	slices.Sort(parts)
	return managed.Digest(strings.Join(parts, " "), 12)
}
