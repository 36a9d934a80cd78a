package compose

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/zone"
	"github.com/netclaim/netclaim/internal/object"
)

const surveyKey = "survey"

// A survey is what provider-netclaim tells, if it is there.
type survey struct {
	installed bool
	pools     []plan.Pool
	object    object.Object
	facts     facts.SurveyObservation
	// zonesOnly is a refused spec that the account's own zones might put right.
	zonesOnly *api.NetworkSpec
	// revision asks for a new survey when it changes.
	revision string
}

func (p *pass) readSurvey() {
	s := &p.survey
	pools, installed := p.listIfInstalled(query{apiVersion: facts.APIVersion, kind: facts.KindPool})
	s.installed, s.object = installed, p.helpers[surveyKey]
	s.revision = s.object.Text("spec", "forProvider", "revision")
	for _, o := range pools {
		var in facts.PoolSpec
		// A pool that cannot be read refuses its leases, and says why there.
		_ = o.Get("spec").Decode(&in)
		pool := plan.Pool{Name: o.Name(), DefaultBits: int(in.PrefixLength.OrDefaults().Default)}
		for _, text := range in.CIDRBlocks {
			if r, err := cidr.Parse(text); err == nil {
				pool.Ranges = append(pool.Ranges, r)
			}
		}
		s.pools = append(s.pools, pool)
	}
	if found := s.object.Get("status", "atProvider"); found != nil && found.Decode(&s.facts) != nil {
		s.facts = facts.SurveyObservation{}
	}
}

func (p *pass) surveyIsFresh() bool {
	return p.survey.facts.ValidUntil != nil && p.now.Before(p.survey.facts.ValidUntil.Time)
}

// accountZones lists the zones that the account can use. Old facts will do, and
// a zone that is impaired today is still a zone.
func (p *pass) accountZones(region string) []zone.Offer {
	var offers []zone.Offer
	for _, z := range p.survey.facts.Zones {
		if zone.Check(region, z.Name) == nil && z.OptIn != facts.ZoneNotOptedIn && z.State != "unavailable" && z.State != "constrained" {
			offers = append(offers, zone.Offer{Name: z.Name, ID: z.ID, Local: cmp.Or(z.Type, facts.ZoneTypeAvailabilityZone) != facts.ZoneTypeAvailabilityZone})
		}
	}
	return offers
}

// surveyTrouble says why there are no facts to judge by.
func (p *pass) surveyTrouble() (condition, bool) {
	c := condition{kind: api.ConditionVerified, status: unknown}
	synced := p.survey.object.Condition("Synced")
	switch {
	case !p.survey.installed:
		c.reason, c.message = api.ReasonProviderNotInstalled, "provider-netclaim is not installed, so AWS is not read"
	case synced.False():
		c.reason, c.message = api.ReasonSurveyFailed, synced.Message()
		if slices.Contains(surveyReasons, synced.Reason()) {
			c.reason = synced.Reason()
		}
		if c.reason == facts.ReasonVPCNotFound {
			c.status, c.warn = no, true
		}
	case p.survey.facts.ObservedAt == nil:
		c.reason, c.message = api.ReasonSurveying, "provider-netclaim has not answered yet; if this lasts, check that it is running"
	case !p.surveyIsFresh():
		c.reason = api.ReasonSurveyStale
		c.message = fmt.Sprintf("AWS was last read at %s; check that provider-netclaim is running", p.survey.facts.ObservedAt.UTC().Format("2006-01-02 15:04 MST"))
	default:
		return c, false
	}
	return c, true
}

var surveyReasons = []string{facts.ReasonNoProviderConfig, facts.ReasonNoCredentials, facts.ReasonDenied, facts.ReasonThrottled, facts.ReasonVPCNotFound}

// surveyObject is the survey to emit, or nil.
func (p *pass) surveyObject() object.Object {
	wanted := p.survey.zonesOnly
	if p.accepted != nil && p.accepted.Spec.Region != "" {
		wanted = &p.accepted.Spec
	}
	o := p.owner.NewObject(p.provider.FactsAPIVersion(), facts.KindSurvey, cmp.Or(p.survey.object.Name(), p.owner.LastingName(surveyKey)))
	switch {
	case p.survey.object == nil && (wanted == nil || !p.survey.installed || p.deletion.asked):
		return nil
	case wanted == nil:
		return o.SetObject("spec", p.survey.object.Get("spec"))
	}
	ask := object.Object{}.Set("region", wanted.Region).Set("revision", p.survey.revision)
	if wanted.Existing != nil {
		ask.Set("vpcId", wanted.Existing.VPCID).SetTexts("subnetIds", wanted.Existing.SubnetIDs)
	} else if had := p.survey.object.Text("spec", "forProvider", "vpcId"); had != "" || p.ready || len(p.was.Subnets) > 0 {
		// Until the network can be used, reading it would only slow its creation.
		ask.Set("vpcId", cmp.Or(p.world.ID(plan.VPCKey), had))
	}
	return o.SetObject("spec", object.Object{}.SetObject("forProvider", ask).SetObject("providerConfigRef", object.Object{}.Set("name", wanted.ProviderConfigName)))
}
