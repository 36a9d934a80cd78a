package fn_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/internal/function/awstest"
)

const (
	perZone  = adoptsShop + "egress: {mode: PerZone}, "
	ownRoute = "route/private/eu-west-1b/0.0.0.0/0"
	movedB   = "association/private/eu-west-1b"
)

func toOffice(zone string) string {
	return "{name: " + zone + ", tiers: [private], availabilityZones: [eu-west-1" + zone + "], destinationCidrBlock: 172.16.0.0/16, vpnGatewayId: vgw-" + zone + "}"
}

// surveyWithNewTables answers with the VPC as it was adopted, and the tables that have been built in it since.
func (n *network) surveyWithNewTables(vpc *facts.Inventory) {
	n.t.Helper()
	seen := awstest.Survey(vpc)
	for _, key := range slices.Concat(n.keys("table/public"), n.keys("table/private")) {
		seen.RouteTables = append(seen.RouteTables, facts.RouteTable{ID: n.id(key)})
	}
	n.answer(seen)
}

func TestASubnetLeavesASharedTableOnlyOnceItsOwnWorks(t *testing.T) {
	t.Parallel()
	vpc := shop(t)
	n := upjetClaim.adopt(t, shopSpec, vpc)
	n.write(perZone)
	for _, slow := range []string{"nat/eu-west-1b", ownRoute} {
		n.stall(slow)
		equal(t, "the subnet's table while "+slow+" is slow", n.field(movedB, "routeTableId"), "rtb-2")
	}
	n.settle()
	equal(t, "the subnet's table on a survey from before the edit", n.field(movedB, "routeTableId"), "rtb-2")
	vpc.RouteTables[1].Routes = append(vpc.RouteTables[1].Routes, facts.Route{Destination: "172.16.0.0/16", Target: "pcx-9"})
	n.surveyWithNewTables(vpc)
	equal(t, "the subnet's table when that has gained a route", n.field(movedB, "routeTableId"), "rtb-2")
	n.want("Valid=False/…would lack the route to 172.16.0.0/16")
	vpc.RouteTables[1].Routes = vpc.RouteTables[1].Routes[:1]
	n.surveyWithNewTables(vpc)
	n.want("Provisioned=True")
	equal(t, "the subnet's table", n.field(movedB, "routeTableId"), n.id("table/private/eu-west-1b"))
	equal(t, "its way out", n.targets(ownRoute), []string{"nat/eu-west-1b"})
	equal(t, "the other subnet's", n.targets(sharedRoute), []string{"nat/eu-west-1a"})
	n.write(shopSpec)
	wantWords(t, "touched by going back", n.settle(), "-address/eu-west-1b -nat/eu-west-1b ~"+ownRoute)
}

func TestASplitCanBeTakenBack(t *testing.T) {
	t.Parallel()
	n := upjetClaim.adopt(t, shopSpec, shop(t))
	n.write(perZone)
	n.stall("nat/eu-west-1b")
	n.edit(shopSpec)
	wantWords(t, "tables", n.keys("table/"), "table/shared/rtb-2")
	equal(t, "the subnet's table", n.field(movedB, "routeTableId"), "rtb-2")
}

func TestATableThatAllLeaveStaysWholeUntilTheLastHas(t *testing.T) {
	t.Parallel()
	vpc := shop(t)
	n := upjetClaim.adopt(t, shopSpec, vpc)
	n.write(shopSpec + "routes: [" + toOffice("a") + ", " + toOffice("b") + "]")
	for _, slow := range []string{ownRoute, movedB} {
		n.stall(slow)
		wantWords(t, "the shared table's routes while "+slow+" is slow", n.keys("route/shared/rtb-2"), sharedRoute)
	}
	n.surveyWithNewTables(vpc)
	n.want("Provisioned=True")
	wantWords(t, "tables", n.keys("table/"), "table/private/eu-west-1a table/private/eu-west-1b")
}

func TestASubnetOnTheMainTableGetsAnAssociationAsItLeaves(t *testing.T) {
	t.Parallel()
	vpc := shop(t)
	n := upjetClaim.adopt(t, shopSpec, vpc)
	wantWords(t, "associations", n.keys("association/public"), "")
	n.write(shopSpec + "routes: [" + strings.Replace(toOffice("b"), "private", "public", 1) + "]")
	n.settle()
	wantWords(t, "built before a survey", n.history, "+table/public/eu-west-1b +route/public/eu-west-1b/0.0.0.0/0 +route/public/eu-west-1b/172.16.0.0/16")
	n.surveyWithNewTables(vpc)
	n.wantOrder("+association/public/eu-west-1b")
	wantWords(t, "associations", n.keys("association/public"), "association/public/eu-west-1b")
}

func TestTheSameChangeForAllIsMadeInPlace(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.adopt(t, shopSpec, shop(t))
		wantWords(t, "touched", n.edit(shopSpec+"routes: [{name: office, destinationCidrBlock: 172.16.0.0/16, vpnGatewayId: vgw-1}]"),
			"+route/shared/rtb-1/172.16.0.0/16 +route/shared/rtb-2/172.16.0.0/16")
	})
}

func TestASplitThatCannotBeSafeIsRefused(t *testing.T) {
	t.Parallel()
	n := claim.adopt(t, shopSpec, shop(t))
	n.write(perZone)
	n.wantRefused("EditRefused", "spec.tiers[1]: Forbidden: private in eu-west-1b shares the route table rtb-2…provider-aws cannot move a subnet")

	for want, change := range map[string]func(*facts.RouteTableDetail){
		"would lack the route to 172.16.0.0/16 by pcx-9": func(t *facts.RouteTableDetail) {
			t.Routes = append(t.Routes, facts.Route{Destination: "172.16.0.0/16", Target: "pcx-9"})
		},
		"would lack the route to pl-1 by vpce-9": func(t *facts.RouteTableDetail) {
			t.Routes = append(t.Routes, facts.Route{Destination: "pl-1", Target: "vpce-9"})
		},
		"would not learn the routes of vgw-9": func(t *facts.RouteTableDetail) { t.PropagatingGatewayIDs = []string{"vgw-9"} },
	} {
		vpc := shop(t)
		change(&vpc.RouteTables[1])
		n := upjetClaim.adopt(t, shopSpec, vpc)
		n.write(perZone)
		n.wantRefused("EditRefused", "spec.tiers[1]: Forbidden: this edit would move private in eu-west-1b…"+want)
	}
}

func TestAGatewayStaysForARouteThatNetclaimDoesNotManage(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		vpc := shop(t)
		vpc.Subnets = append(vpc.Subnets, facts.SubnetDetail{Resource: facts.Resource{ID: "subnet-9"}, Zone: "eu-west-1a", CIDRBlock: "10.0.9.0/24"})
		vpc.RouteTables = append(vpc.RouteTables, facts.RouteTableDetail{RouteTable: facts.RouteTable{
			ID: "rtb-9", Associations: []facts.Association{{ID: "rtbassoc-9", SubnetID: "subnet-9"}}, Routes: []facts.Route{{Destination: "0.0.0.0/0", Target: "nat-1"}},
		}})
		n := f.adopt(t, shopSpec, vpc)
		n.write(adoptsShop + "egress: {mode: None}")
		n.wantRefused("EditRefused", "spec: Forbidden: this edit would delete nat/eu-west-1a, and the route to 0.0.0.0/0 in rtb-9 would still lead there")
	})
}

func TestARemovedSubnetKeepsItsSharedTableUntilItIsEmpty(t *testing.T) {
	t.Parallel()
	vpc := shop(t)
	n := claim.adopt(t, shopSpec, vpc)
	n.write("adopt: {vpcId: vpc-1}, egress: {mode: Single}, tiers: [" + shopPublic + ", {name: private, availabilityZones: [eu-west-1a]}]")
	n.settle()
	associated := func() int { return len(n.Composed["table/shared/rtb-2"].List("spec", "forProvider", "associations")) }
	equal(t, "subnets on the table while one awaits a survey", associated(), 2)
	n.answer(awstest.Survey(vpc))
	equal(t, "subnets on the table", associated(), 1)
	wantWords(t, "routes", n.keys("route/shared/rtb-2"), sharedRoute)
}

func TestAGatewayEndpointIsRoutedInTheNamedTiers(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, small+"endpoints: [{service: s3, routedTiers: [private]}]")
		equal(t, "its tables", awstest.Inventory(n.Cluster).Endpoints[0].RouteTableIDs, []string{n.id("table/private/euw1-az1")})
		n.write(small + "endpoints: [{service: s3, routedTiers: [privat]}, {service: sts, privateDns: false, routedTiers: [private]}]")
		n.wantRefused("EditRefused", "spec.endpoints[0].routedTiers[0]…private", "spec.endpoints[1].routedTiers: Forbidden")
	})
}

func TestASplitKeepsLinksThatTheSpecDoesNotHave(t *testing.T) {
	t.Parallel()
	withEndpoint, withGateway := shop(t), shop(t)
	withEndpoint.Endpoints = []facts.EndpointDetail{{
		Resource: facts.Resource{ID: "vpce-1"}, Service: "com.amazonaws.eu-west-1.s3", Gateway: true, RouteTableIDs: []string{"rtb-1", "rtb-2"},
	}}
	withGateway.VPNGateways = []facts.VPNGateway{{Resource: facts.Resource{ID: "vgw-1"}}}
	for i := range 2 {
		withEndpoint.RouteTables[i].Routes = append(withEndpoint.RouteTables[i].Routes, facts.Route{Destination: "pl-1", Target: "vpce-1"})
		withGateway.RouteTables[i].PropagatingGatewayIDs = []string{"vgw-1"}
	}
	for _, c := range []struct {
		vpc                 *facts.Inventory
		spec, left, refusal string
	}{
		{withEndpoint, "endpoints: [{service: s3, routedTiers: [public]}]", "route by vpce-1 in rtb-2 pl-1", "would lack the route to pl-1"},
		{withGateway, "vpnGateway: {propagateTo: [public]}", "route propagation of rtb-2 vgw-1", "would not learn the routes of vgw-1"},
	} {
		n := upjetClaim.adopt(t, shopSpec+c.spec, c.vpc)
		equal(t, "left alone", n.status().LeftAlone, []string{c.left})
		n.write(perZone + c.spec)
		n.wantRefused("EditRefused", "spec.tiers[1]…"+c.refusal)
		n.write(perZone + strings.Replace(c.spec, "[public]", "[public, private]", 1))
		n.settle()
		n.want("Valid=True")
	}
}

func TestASplitNeitherGivesNorTakesAWayOutForIPv6(t *testing.T) {
	t.Parallel()
	const ipv6 = "ipv6: {enabled: true}, "
	vpc := shop(t)
	vpc.VPC.IPv6CIDRBlocks, vpc.VPC.AmazonIPv6 = []string{"2001:db8::/56"}, true
	for i := range vpc.Subnets {
		vpc.Subnets[i].IPv6CIDRBlock = fmt.Sprintf("2001:db8:0:%d::/64", i+1)
	}
	vpc.RouteTables[1].Routes = append(vpc.RouteTables[1].Routes, facts.Route{Destination: "::/0", Target: "tgw-9"})
	n := upjetClaim.adopt(t, shopSpec+ipv6, vpc)
	n.write(perZone + ipv6)
	n.wantRefused("EditRefused", "spec.tiers[1]…would lack the route to ::/0 by tgw-9")

	n.write(shopSpec + ipv6 + "routes: [" + strings.Replace(toOffice("b"), "private", "public", 1) + "]")
	n.settle()
	n.surveyWithNewTables(vpc)
	n.want("Provisioned=True")
	wantWords(t, "routes", n.keys("route/public"), "route/public/eu-west-1b/0.0.0.0/0 route/public/eu-west-1b/172.16.0.0/16")
}
