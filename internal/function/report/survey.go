package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/accept"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/function/order"
)

var (
	verifiedSound = Condition{
		Type: api.ConditionVerified, Status: yes, Reason: api.ReasonSound, Message: "the last check found that AWS matches the spec",
	}
	// surveyReasons are those of provider-netclaim's that Verified shows as they are.
	surveyReasons = []string{
		facts.ReasonNoProviderConfig, facts.ReasonNoCredentials, facts.ReasonDenied, facts.ReasonThrottled,
		facts.ReasonVPCNotFound, facts.ReasonWrongAccount,
	}
)

func surveying(message string) Condition {
	return Condition{Type: api.ConditionVerified, Status: unknown, Reason: api.ReasonSurveying, Message: message}
}

// surveyTrouble says why there are no fresh facts to judge by.
func (j judge) surveyTrouble() (c Condition, troubled bool) {
	survey := &j.snap.Survey.Value
	c = Condition{Type: api.ConditionVerified, Status: unknown}
	switch {
	case j.snap.FactsProvider != observe.Known:
		c.Reason, c.Message = api.ReasonProviderNotInstalled, "provider-netclaim is not installed, so nothing checks the network in AWS"
	case survey.Failure != nil:
		c.Reason, c.Message = api.ReasonSurveyFailed, survey.Failure.Message
		if slices.Contains(surveyReasons, survey.Failure.Reason) {
			c.Reason = survey.Failure.Reason
		}
		if c.Reason == facts.ReasonVPCNotFound {
			c.Status, c.Warning = no, c.Message
			if j.life.Deleting {
				c.Message, c.Warning = "the VPC is gone from AWS", ""
			}
		}
	case survey.Facts.ObservedAt == nil:
		c = surveying("provider-netclaim has not answered yet; if this lasts, check that it is running")
	case !survey.Fresh(j.snap.Now):
		c.Reason = api.ReasonSurveyStale
		c.Message = fmt.Sprintf("AWS was last read at %s; check that provider-netclaim is running",
			survey.Facts.ObservedAt.UTC().Format("2006-01-02 15:04 MST"))
	default:
		return Condition{}, false
	}
	return c, true
}

// surveyOf asks for a survey in the region and the account of a spec. It returns nil where none is to be made.
func (j judge) surveyOf(spec *api.NetworkSpec, params facts.SurveyParameters) *SurveyRequest {
	// A deletion that waits for a survey needs one.
	awaited := slices.ContainsFunc(j.Steps, func(s *order.Step) bool { return s.Delay == order.AwaitsSurvey })
	canCreate := j.snap.FactsProvider == observe.Known && (!j.life.MayRelease || awaited)
	if spec == nil || !j.snap.Survey.Known() && !canCreate {
		return nil
	}
	survey := &j.snap.Survey.Value
	was, now := observe.ParseRevision(survey.Asked.Revision), observe.ParseRevision(params.Revision)
	request := &SurveyRequest{SurveyParameters: params}
	if len(params.AdoptedIDs) > 0 {
		request.Adopts = j.adoptedVPC()
	}
	now.Lookup = ""
	if l := j.intent.Lookup; l != nil {
		request.Twins, request.Inventory, now.Lookup = l.Twins, l.Inventory, l.Digest()
		request.Adopts = cmp.Or(l.Inventory, &facts.InventoryQuery{}).VPCID
		if readsAnother(spec, l, params.VPCID) {
			// That VPC may be out of reach, which would fail the whole survey.
			spec, request.VPCID, request.SubnetIDs = l.Spec, "", nil
		}
		if l.Again {
			now.Repair = strconv.FormatInt(survey.Facts.ObservedAt.Unix(), 36)
		}
	}
	request.Region, request.ProviderConfig, request.Revision = spec.Region, spec.ProviderConfigName, now.String()

	was.Repair = now.Repair
	request.AskedAt = survey.Object.Time("metadata", "annotations", observe.AnnotationAskedAt)
	if was != now || survey.Asked.Region != spec.Region {
		request.AskedAt = j.snap.Now
	}
	return request
}

// readsAnother reports whether the last accepted spec reads a VPC other than the one that the written spec is to have.
func readsAnother(accepted *api.NetworkSpec, l *accept.Lookup, vpcID string) bool {
	sameAccount := accepted.Region == l.Spec.Region && accepted.ProviderConfigName == l.Spec.ProviderConfigName
	return accepted.Existing != nil && (l.Inventory == nil || l.Inventory.VPCID != vpcID || !sameAccount)
}
