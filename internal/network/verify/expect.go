package verify

import (
	"github.com/netclaim/netclaim/internal/network/plan"
)

// Expect says what AWS should hold of a plan. Address names a resource's object for kubectl.
func Expect(p *plan.Plan, observed plan.Observed, address func(key string) string) Expected {
	want := Expected{Region: p.Spec.Region}
	groups := map[string]*ExpectedGroup{}
	for _, r := range p.Resources {
		built := Resource{Key: r.Key, ID: observed.ID(r.Key), Object: address(r.Key)}
		switch s := r.Spec.(type) {
		case plan.Subnet:
			table := observed.ID(plan.KindTable.Key(plan.Suffix(r.Key)))
			want.Subnets = append(want.Subnets, ExpectedSubnet{Resource: built, RouteTableID: table})
		case plan.Route:
			want.Routes = append(want.Routes, ExpectedRoute{
				Key: r.Key, Object: built.Object, RouteTableID: observed.ID(s.Table),
				Destination: s.Destination.String(), Target: observed.Resolve(s.Target),
			})
		case plan.NAT:
			want.NATGateways = append(want.NATGateways, built)
		case plan.Group:
			groups[r.Key] = &ExpectedGroup{Resource: built}
		case plan.Rule:
			groups[s.Group].Rules = append(groups[s.Group].Rules, built)
		default:
			if r.Kind == plan.KindInternetGateway {
				want.InternetGateway = built
			}
		}
	}
	for _, g := range p.Spec.Groups {
		want.Groups = append(want.Groups, *groups[plan.KindGroup.Key(g.Name)])
	}
	return want
}
