package fn_test

import (
	"strings"
	"testing"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/internal/function/awstest"
)

func TestANewRouteDoesNotTakeThePlaceOfOneThatWasLeftAlone(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		vpc := shop(t)
		vpc.RouteTables[1].Routes = append(vpc.RouteTables[1].Routes, facts.Route{Destination: "172.16.0.0/16", Target: "pcx-9"})
		n := f.adopt(t, shopSpec, vpc)
		n.write(shopSpec + "routes: [{name: office, destinationCidrBlock: 172.16.0.0/16, vpnGatewayId: vgw-1}]")
		n.wantRefused("EditRefused", "spec.routes[0]…rtb-2 already has a route to 172.16.0.0/16")
		vpc.RouteTables[1].Routes = vpc.RouteTables[1].Routes[:1]
		n.answer(awstest.Survey(vpc))
		n.wantSettled()
	})
}

func TestANewSubnetAvoidsOneThatWasLeftAlone(t *testing.T) {
	t.Parallel()
	withTier := func(tier string) string { return strings.Replace(shopSpec, shopPrivate, shopPrivate+", "+tier, 1) }
	vpc := shop(t)
	vpc.Subnets = append(vpc.Subnets, facts.SubnetDetail{Resource: facts.Resource{ID: "subnet-9"}, Zone: "eu-west-1a", CIDRBlock: "10.0.8.0/21"})
	n := upjetClaim.adopt(t, shopSpec, vpc)
	n.write(withTier("{name: data, type: Isolated, cidrBlocks: {eu-west-1a: 10.0.9.0/24}}"))
	n.wantRefused("EditRefused", "spec.tiers[2]…overlaps subnet-9 (10.0.8.0/21)")
	n.edit(withTier("{name: data, type: Isolated}"))
	equal(t, "its range", n.field("subnet/data/eu-west-1a", "cidrBlock"), "10.0.16.0/22")
}

func TestAnEndpointsOtherLinksAreKeptWhileTheyLast(t *testing.T) {
	t.Parallel()
	vpc := shop(t)
	vpc.Endpoints = []facts.EndpointDetail{{
		Resource: facts.Resource{ID: "vpce-1"}, Service: "com.amazonaws.eu-west-1.s3", Gateway: true, RouteTableIDs: []string{"rtb-1", "rtb-2", "rtb-9"},
	}}
	n := claim.adopting(t, shopSpec+"endpoints: [{service: s3}]", vpc)
	for _, want := range []string{"rtb-1 rtb-2 rtb-9", "rtb-1 rtb-2"} {
		vpc.Endpoints[0].RouteTableIDs = strings.Fields(want)
		n.answer(awstest.Survey(vpc))
		wantWords(t, "its tables", n.Composed[n.keys("endpoint/")[0]].Texts("spec", "forProvider", "routeTableIds"), want)
	}
}

func TestARuleThatNamesAManagedGroupKeepsTheNetwork(t *testing.T) {
	t.Parallel()
	vpc := shop(t)
	vpc.SecurityGroups[0].Rules = append(vpc.SecurityGroups[0].Rules, facts.RuleDetail{Resource: facts.Resource{ID: "sgr-9"}, Peer: "sg-2"})
	vpc.SecurityGroups = append(vpc.SecurityGroups, facts.GroupDetail{Resource: facts.Resource{ID: "sg-2"}, Name: "web"})
	n := upjetClaim.adopting(t, shopSpec+"securityGroups: [{name: web, egress: []}]", vpc)
	seen := awstest.Survey(vpc)
	seen.SecurityGroups[0].Rules = []facts.Rule{{ID: "sgr-9", Peer: "sg-2"}}
	n.answer(seen)
	equal(t, "left alone", n.status().LeftAlone, []string{"rule for sg-2 in sg-1, sgr-9"})
	wantFit(t, []string{n.last.Verdict.InUseReason}, "holding sgr-9")
}
