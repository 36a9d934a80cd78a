package compose

import (
	"cmp"
	"slices"
	"strings"
	"time"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/verify"
)

// consistency is how long after a change AWS may still answer with what was before.
const consistency = 5 * time.Second

var (
	sound     = condition{kind: api.ConditionVerified, status: yes, reason: api.ReasonSound, message: "AWS holds a network that works"}
	surveying = condition{kind: api.ConditionVerified, status: unknown, reason: api.ReasonSurveying, message: "AWS is read once the network has settled"}
)

// verify judges the survey, and takes Ready back where traffic does not flow.
func (p *pass) verify() condition {
	if p.isExisting() {
		return p.verifyExisting()
	}
	settled := p.Plan != nil && p.provisioned.status == yes
	if settled && p.survey.installed {
		p.survey.revision = p.revision()
	}
	seen := &p.survey.facts
	judged := settled && seen.VPC != nil && seen.Revision == p.survey.revision && p.surveyIsFresh()
	var findings []verify.Finding
	if judged {
		findings = verify.Own(*seen, p.expected())
	}
	// A survey that fails does not unsay what a fresh one found.
	switch trouble, troubled := p.surveyTrouble(); {
	case troubled && (len(findings) == 0 || trouble.status == no):
		return trouble
	case !judged:
		return surveying
	case len(findings) == 0:
		return sound
	}
	if was := p.xr.Condition(api.ConditionProvisioned); !was.True() || seen.ObservedAt.Sub(was.Since()) < consistency {
		return surveying
	}
	for _, f := range findings {
		p.ready = p.ready && !f.Breaks
	}
	return unsound(findings)
}

func unsound(findings []verify.Finding) condition {
	texts := make([]string, len(findings))
	for i, f := range findings {
		texts[i] = f.String()
	}
	return condition{api.ConditionVerified, no, api.ReasonFindings, lines(texts), true}
}

// revision changes with every resource that comes or goes, and every route that moves.
func (p *pass) revision() string {
	parts := make([]string, len(p.Plan.Resources))
	for i, r := range p.Plan.Resources {
		route, _ := r.Spec.(plan.Route)
		parts[i] = r.Key + p.world.ID(r.Key) + p.target(route)
	}
	slices.Sort(parts)
	return managed.Digest(strings.Join(parts, " "), 12)
}

func (p *pass) target(r plan.Route) string {
	return cmp.Or(r.Target.ID, p.world.ID(r.Target.Key))
}

func (p *pass) expected() verify.Expected {
	want := verify.Expected{Region: p.Plan.Spec.Region}
	groups := map[string]*verify.ExpectedGroup{}
	for _, r := range p.Plan.Resources {
		built := verify.Resource{Key: r.Key, ID: p.world.ID(r.Key), Object: managed.Address(p.objects[r.Key])}
		switch s := r.Spec.(type) {
		case plan.Subnet:
			want.Subnets = append(want.Subnets, verify.ExpectedSubnet{Resource: built, RouteTableID: p.world.ID(plan.KindTable.Key(plan.Suffix(r.Key)))})
		case plan.Route:
			want.Routes = append(want.Routes, verify.ExpectedRoute{
				Key: r.Key, Object: built.Object, RouteTableID: p.world.ID(s.Table), Destination: s.Destination.String(), Target: p.target(s),
			})
		case plan.NAT:
			want.NATGateways = append(want.NATGateways, built)
		case plan.Group:
			groups[r.Key] = &verify.ExpectedGroup{Resource: built}
		case plan.Rule:
			groups[s.Group].Rules = append(groups[s.Group].Rules, built)
		default:
			if r.Kind == plan.KindInternetGateway {
				want.InternetGateway = built
			}
		}
	}
	for _, g := range p.Plan.Spec.Groups {
		want.Groups = append(want.Groups, *groups[plan.KindGroup.Key(g.Name)])
	}
	return want
}
