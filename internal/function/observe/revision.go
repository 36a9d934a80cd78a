package observe

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/network/plan"
)

// A Revision is what the function writes in a survey's revision. provider-netclaim takes a survey whenever that
// changes, and repeats it in the facts. So it shows, with no clock, what a survey was taken after.
type Revision struct {
	// Resources is a digest of the resources that work.
	Resources string
	// Removal is a digest of the deletion, or else of the subnets that are marked for removal.
	Removal string
	// Repair changes when a provider has been woken to repair something.
	Repair string
	// Lookup is a digest of what a spec needs read before it is carried out.
	Lookup string
}

// ParseRevision is the inverse of String.
func ParseRevision(text string) Revision {
	var r Revision
	r.Resources, text, _ = strings.Cut(text, "/")
	r.Removal, text, _ = strings.Cut(text, "/")
	r.Repair, r.Lookup, _ = strings.Cut(text, "/")
	return r
}

func (r Revision) String() string {
	return strings.TrimRight(r.Resources+"/"+r.Removal+"/"+r.Repair+"/"+r.Lookup, "/")
}

// RemovalDigest names what is waiting to be deleted. It is empty when nothing is.
func (s *Snapshot) RemovalDigest() string {
	var parts []string
	for _, e := range s.Resources {
		if e.Leaving && e.Kind.Traits().HoldsInterfaces {
			parts = append(parts, e.ID)
		}
	}
	if s.ClaimDeleted() {
		parts = []string{s.Claim.Value.Text("metadata", "deletionTimestamp")}
	}
	if len(parts) == 0 {
		return ""
	}
	slices.Sort(parts)
	return managed.Digest(strings.Join(parts, " "), 8)
}

// How long a provider-netclaim that has never read the VPC is waited for.
const (
	// AnswerTimeout is for one that says nothing.
	AnswerTimeout = 15 * time.Second
	// retryTimeout is for one that meets errors which may pass.
	retryTimeout = 5 * time.Minute
)

// RemovalSurvey says whether there is a survey that was taken after the deletion or the removal was asked for.
// It is Absent where AWS cannot be read, and so none will come.
func (s *Snapshot) RemovalSurvey() Presence {
	survey, digest := &s.Survey.Value, s.RemovalDigest()
	installed := s.FactsProvider != Absent || s.Survey.Known()
	switch {
	case !installed || s.Composite.Rendered || s.VPCID() == "":
		return Absent
	case digest == "" || ParseRevision(survey.Asked.Revision).Removal != digest:
		return Pending
	case s.SurveySeesVPC() && survey.Fresh(s.Now) && ParseRevision(survey.Facts.Revision).Removal == digest:
		return Known
	case s.VPCIsGone():
		return Absent
	case s.WasSurveyed():
		return Pending
	case survey.Failure != nil && (!survey.Failure.Passing() || s.Now.Sub(survey.AskedAt) > retryTimeout):
		return Absent
	case survey.Failure == nil && s.Now.Sub(survey.AskedAt) > AnswerTimeout:
		return Absent
	}
	return Pending
}

// VPCID is the ID of the network's own VPC, even while its object is missing.
func (s *Snapshot) VPCID() string {
	if vpc := cmp.Or(s.Resources[plan.VPCKey], s.Missing[plan.VPCKey]); vpc != nil {
		return vpc.ID
	}
	return ""
}

// SurveySeesVPC reports whether the last facts, of whatever age, are of the network's own VPC.
func (s *Snapshot) SurveySeesVPC() bool {
	seen := s.Survey.Value.Facts.VPC
	return seen != nil && seen.ID != "" && seen.ID == s.VPCID()
}

// VPCIsGone reports whether AWS no longer has a VPC that provider-netclaim has read before, in the same account.
func (s *Snapshot) VPCIsGone() bool {
	survey := &s.Survey.Value
	return survey.FoundNoVPC() && s.SurveySeesVPC() && survey.Asked.VPCID == s.VPCID()
}

// WasSurveyed reports whether provider-netclaim has ever read the network's own VPC.
func (s *Snapshot) WasSurveyed() bool {
	return s.SurveySeesVPC() || s.Record.Known() && s.Record.Value.Surveyed
}
