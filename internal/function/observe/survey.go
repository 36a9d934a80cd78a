package observe

import (
	"cmp"
	"time"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/zone"
	"github.com/netclaim/netclaim/internal/object"
)

// AnnotationAskedAt is when the function last asked a survey about a change of its own.
const AnnotationAskedAt = api.Group + "/asked-at"

// A Survey is the network's NetworkSurvey.
type Survey struct {
	Object object.Object
	// Asked is what the last pass asked to have read.
	Asked   facts.SurveyParameters
	AskedAt time.Time
	// Facts are from the last reading that succeeded.
	Facts facts.SurveyObservation
	// Failure is why the last reading did not, or nil.
	Failure *SurveyFailure
}

// A SurveyFailure has one of provider-netclaim's reasons.
type SurveyFailure struct{ Reason, Message string }

// Passing reports whether the failure is likely to end by itself.
func (f *SurveyFailure) Passing() bool {
	return f.Reason == facts.ReasonThrottled || f.Reason == facts.ReasonAWSError
}

func readSurvey(o object.Object) Survey {
	asked := o.Get("spec", "forProvider")
	s := Survey{Object: o, Asked: facts.SurveyParameters{
		Region: asked.Text("region"), VPCID: asked.Text("vpcId"), SubnetIDs: asked.Texts("subnetIds"), Revision: asked.Text("revision"),
	}}
	s.Asked.AdoptedIDs = asked.Texts("adoptedIds")
	if id := asked.Text("inventory", "vpcId"); id != "" {
		s.Asked.Inventory = &facts.InventoryQuery{VPCID: id}
	}
	s.AskedAt = cmp.Or(o.Time("metadata", "annotations", AnnotationAskedAt), o.Time("metadata", "creationTimestamp"))
	if found := o.Get("status", "atProvider"); found != nil && found.Decode(&s.Facts) != nil {
		s.Facts = facts.SurveyObservation{}
	}
	if synced := o.Condition("Synced"); synced.False() {
		s.Failure = &SurveyFailure{synced.Reason(), synced.Message()}
	}
	return s
}

// Fresh reports whether the facts are new enough to judge by.
func (s *Survey) Fresh(now time.Time) bool {
	return s.Facts.ValidUntil != nil && now.Before(s.Facts.ValidUntil.Time)
}

// FoundNoVPC reports whether the last reading failed because the account has no such VPC.
func (s *Survey) FoundNoVPC() bool {
	return s.Failure != nil && s.Failure.Reason == facts.ReasonVPCNotFound
}

// Zones lists the zones of a region that the account can use. Old facts will do, and
// a zone that is impaired today is still a zone.
func (s *Survey) Zones(region string) []zone.Offer {
	var offers []zone.Offer
	for _, z := range s.Facts.Zones {
		closed := z.OptIn == facts.ZoneNotOptedIn || z.State == "unavailable" || z.State == "constrained"
		if !closed && zone.Check(region, z.Name) == nil {
			local := z.Type != "" && z.Type != facts.ZoneTypeAvailabilityZone
			offers = append(offers, zone.Offer{Name: z.Name, ID: z.ID, Local: local})
		}
	}
	return offers
}
