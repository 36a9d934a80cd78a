package fn_test

import (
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

func TestASubnetLeavesASharedTableOnlyOnceItsOwnWorks(t *testing.T) {
	t.Parallel()
	n := upjetClaim.adopt(t, shopSpec, shop(t))
	n.write(perZone)
	for _, slow := range []string{"nat/eu-west-1b", ownRoute} {
		n.stall(slow)
		equal(t, "the subnet's table while "+slow+" is slow", n.field(movedB, "routeTableId"), "rtb-2")
	}
	n.settle()
	n.wantSettled()
	equal(t, "the subnet's table", n.field(movedB, "routeTableId"), n.id("table/private/eu-west-1b"))
	equal(t, "its way out", n.targets(ownRoute), []string{"nat/eu-west-1b"})
	equal(t, "the other subnet's", n.targets(sharedRoute), []string{"nat/eu-west-1a"})
	wantWords(t, "touched by going back", n.edit(shopSpec), "-address/eu-west-1b -nat/eu-west-1b ~"+ownRoute)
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
	n := upjetClaim.adopt(t, shopSpec, shop(t))
	n.write(shopSpec + "routes: [" + toOffice("a") + ", " + toOffice("b") + "]")
	for _, slow := range []string{ownRoute, movedB} {
		n.stall(slow)
		wantWords(t, "the shared table's routes while "+slow+" is slow", n.keys("route/shared/rtb-2"), sharedRoute)
	}
	n.settle()
	n.wantSettled()
	wantWords(t, "tables", n.keys("table/"), "table/private/eu-west-1a table/private/eu-west-1b")
}

func TestASubnetOnTheMainTableGetsAnAssociationAsItLeaves(t *testing.T) {
	t.Parallel()
	n := upjetClaim.adopt(t, shopSpec, shop(t))
	wantWords(t, "associations", n.keys("association/public"), "")
	n.edit(shopSpec + "routes: [" + strings.Replace(toOffice("b"), "private", "public", 1) + "]")
	n.wantOrder("+route/public/eu-west-1b/0.0.0.0/0", "+association/public/eu-west-1b")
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
