package verify

import (
	"cmp"

	"github.com/netclaim/netclaim/internal/network/plan"
)

// Expect says what AWS should hold of a plan. Describe names a resource's object for kubectl, and says whether
// the resource should be in AWS as planned by now. One that should not is given no ID, and so is passed over.
func Expect(p *plan.Plan, observed plan.Observed, describe func(key string) (object string, due bool)) Expected {
	observed = p.WithReferred(observed)
	resource := func(key string) Resource {
		object, due := describe(key)
		if !due && p.Referred[key] == nil {
			return Resource{Key: key}
		}
		return Resource{Key: key, ID: observed.ID(key), Object: object}
	}
	want := Expected{Region: p.Spec.Region, NoHostnames: p.Spec.NoHostnames, Managed: map[string]bool{}}
	groups := map[string]*ExpectedGroup{}
	for _, r := range p.Resources {
		built := resource(r.Key)
		switch s := r.Spec.(type) {
		case plan.Subnet:
			table, association := resource(s.Table), plan.AssociationKey(r.Key)
			if observed[association] != nil && resource(association).ID == "" {
				table.ID = ""
			}
			want.Subnets = append(want.Subnets, ExpectedSubnet{Resource: built, RouteTableKey: s.Table, RouteTableID: table.ID, PublicIPs: s.PublicIPs})
		case plan.Route:
			if built.ID != "" {
				want.Routes = append(want.Routes, ExpectedRoute{
					Key: r.Key, ID: built.ID, Object: built.Object, RouteTableID: observed.ID(s.Table),
					Destination: s.Destination.String(), Target: observed.Resolve(s.Target),
				})
			}
		case plan.Link:
			if r.Kind == plan.KindVPNPropagation && built.ID != "" {
				want.Propagations = append(want.Propagations, ExpectedPropagation{r.Key, observed.ID(s.From), observed.ID(s.To)})
			}
		case plan.NAT, plan.PrivateNAT:
			want.NATGateways = append(want.NATGateways, built)
		case plan.Endpoint:
			want.Endpoints = append(want.Endpoints, built)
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
	for key, e := range observed {
		want.Managed[key], want.Managed[e.ID] = true, true
	}
	for _, l := range cmp.Or(p.Memory.Adoption, &plan.Adoption{}).LeftAlone {
		want.Managed[l.ID] = true
	}
	return want
}
