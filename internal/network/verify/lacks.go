package verify

import (
	"slices"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/internal/network/plan"
)

// listed holds, for each kind that a survey reads, whether the VPC has a resource of that ID.
var listed = map[plan.Kind]func(seen *facts.SurveyObservation, id string) bool{
	plan.KindInternetGateway: func(seen *facts.SurveyObservation, id string) bool {
		return slices.Contains(seen.InternetGatewayIDs, id)
	},
	plan.KindSubnet: func(seen *facts.SurveyObservation, id string) bool {
		return slices.ContainsFunc(seen.Subnets, func(s facts.Subnet) bool { return s.ID == id })
	},
	plan.KindTable: func(seen *facts.SurveyObservation, id string) bool {
		return slices.ContainsFunc(seen.RouteTables, func(t facts.RouteTable) bool { return t.ID == id })
	},
	plan.KindNAT:        hasNAT,
	plan.KindPrivateNAT: hasNAT,
	plan.KindEndpoint: func(seen *facts.SurveyObservation, id string) bool {
		return slices.ContainsFunc(seen.Endpoints, func(e facts.Endpoint) bool { return e.ID == id && !isDeleted(e.State) })
	},
	plan.KindGroup: func(seen *facts.SurveyObservation, id string) bool {
		return slices.ContainsFunc(seen.SecurityGroups, func(g facts.SecurityGroup) bool { return g.ID == id })
	},
}

func hasNAT(seen *facts.SurveyObservation, id string) bool {
	return slices.ContainsFunc(seen.NATGateways, func(n facts.NATGateway) bool { return n.ID == id && !isDeleted(n.State) })
}

// Lacks reports whether a survey of a whole VPC would list a resource, and does not.
func Lacks(seen *facts.SurveyObservation, kind plan.Kind, id string) bool {
	has := listed[kind]
	return has != nil && !has(seen, id)
}
