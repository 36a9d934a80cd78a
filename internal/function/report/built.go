package report

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/accept"
	"github.com/netclaim/netclaim/internal/function/lifecycle"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/function/order"
	"github.com/netclaim/netclaim/internal/network/plan"
)

// inspectBuilt judges a network that netclaim builds. A survey takes Ready back where traffic does not flow.
func (j judge) inspectBuilt(provisioned Condition) inspection {
	survey, wasPublished := &j.snap.Survey.Value, len(j.snap.Composite.Status.Subnets) > 0
	usable := j.resourcesWork() && (j.intent.Plan != nil || wasPublished && len(j.Steps) > 0)

	planned := map[string]*plan.Resource{}
	for _, r := range cmp.Or(j.intent.Baseline, &plan.Plan{}).Resources {
		planned[r.Key] = r
	}
	revision := observe.ParseRevision(survey.Asked.Revision)
	revision.Removal = j.snap.RemovalDigest()
	params := facts.SurveyParameters{AdoptedIDs: j.adoptedIDs()}
	// Until the network can be used, reading it would only slow its creation.
	building := j.intent.Plan != nil && !usable && !wasPublished
	if survey.Asked.VPCID != "" || !building || j.lostAResource() || revision.Removal != "" {
		params.VPCID = cmp.Or(j.snap.VPCID(), survey.Asked.VPCID)
	}
	compares := j.intent.Baseline != nil && params.VPCID != ""
	if compares {
		revision.Resources = j.resourcesDigest(planned)
	}
	answered := observe.ParseRevision(survey.Facts.Revision).Resources == revision.Resources
	review := j.review(planned, compares && answered && j.snap.SurveySeesVPC() && survey.Facts.ObservedAt != nil)

	found := inspection{status: j.builtStatus(), verified: j.verified(review, provisioned), nudges: j.repairNudges(review.findings)}
	found.works = usable && !breaksTraffic(review.findings) && !j.uncompared(review)
	found.status.Findings, found.status.LeftAlone = review.findings, j.leftAlone()
	found.status.Repaired, found.events = j.repairs(review, found.works)
	found.status = j.withoutDeadIDs(found.status)
	found.complete = len(found.status.Subnets) > 0 && found.status.VPCID != "" && len(found.status.SecurityGroupIDs) > 0

	if len(found.nudges) > 0 {
		revision.Repair = strconv.FormatInt(j.snap.Now.Unix(), 36)
	}
	params.Revision = revision.String()
	found.survey = j.surveyOf(j.surveyedSpec(), params)
	// A provider that is down or failing is not waited for.
	found.awaitsSurvey = compares && survey.Fresh(j.snap.Now) && survey.Facts.Revision != params.Revision && survey.Failure == nil
	return found
}

// surveyedSpec has the region and the account to read. With no record, those of the objects do.
func (j judge) surveyedSpec() *api.NetworkSpec {
	if r := j.intent.Record; r != nil && r.Spec.Region != "" {
		return &r.Spec
	}
	if region, config := j.snap.Account(); region != "" {
		return &api.NetworkSpec{Region: region, ProviderConfigName: config}
	}
	return cmp.Or(j.intent.Lookup, &accept.Lookup{}).Spec
}

// uncompared reports whether AWS is being read with no plan to hold it against, so that a break would go unnoticed.
// That lasts until a survey has been held against every resource of a plan again, unless AWS cannot be read at all.
func (j judge) uncompared(r review) bool {
	if j.snap.FactsProvider == observe.Absent || j.snap.VPCID() == "" || j.life.Work == lifecycle.RemoveAll {
		return false
	}
	if j.intent.Baseline == nil && !j.snap.Record.Known() {
		return true
	}
	was := j.snap.Composite.Condition(api.ConditionVerified).Reason() == api.ReasonNotCompared
	unreadable := j.snap.Survey.Value.Failure != nil && !j.snap.SurveySeesVPC()
	compared := r.conclusive && j.resourcesWork()
	return was && !compared && !unreadable
}

// lostAResource reports whether a provider cannot make a resource again. That is repaired only once a survey agrees.
func (j judge) lostAResource() bool {
	return slices.ContainsFunc(j.Steps, func(s *order.Step) bool { return s.Observed != nil && s.Observed.Lost })
}

func (j judge) verified(r review, provisioned Condition) Condition {
	// A survey that fails or is late does not unsay what an earlier one found.
	switch c, troubled := j.surveyTrouble(); {
	case j.uncompared(r):
		c = surveying("netclaim has lost its record of the last valid spec; " +
			"the network is Ready again once a spec is accepted and AWS has been compared with it")
		c.Reason = api.ReasonNotCompared
		return c
	case troubled && (len(r.findings) == 0 || c.Status == no):
		return c
	case len(r.findings) > 0:
		return withFindings(r.findings)
	case r.conclusive && provisioned.Status == yes:
		return verifiedSound
	}
	return surveying("provider-netclaim checks AWS once all resources are ready")
}
