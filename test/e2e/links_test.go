package e2e

import (
	"maps"
	"slices"
	"testing"
)

func TestTwoClaimsLinkByNameAndAreDeletedOnlyTogether(t *testing.T) {
	f := parallel(t)
	const tier = "region: eu-west-1\navailabilityZoneCount: 1\ntiers: [{name: app}]\negress: {mode: None}\n"
	web := subject{f, f.Claim("web", tier+"cidrBlock: 10.0.0.0/16\npeerings: [{name: db, network: {name: db}}]")}
	web.says("Provisioned", "WaitingForPeer", "waiting for "+f.Namespace+"/db to name")
	db := subject{f, f.Claim("db", tier+"cidrBlock: 10.1.0.0/16\npeerings: [{name: web, network: {name: web}}]")}
	web.settle()
	db.settle()

	linked := f.Picture()
	connections := slices.Collect(maps.Keys(linked.Peerings))
	if len(connections) != 1 || linked.Peerings[connections[0]].State != "active" {
		t.Fatalf("want one active connection, got %+v", linked.Peerings)
	}
	var routed []string
	for _, table := range linked.RouteTables {
		for destination, route := range table.Routes {
			routed = append(routed, linked.VPCs[table.VPC].CIDRs[0]+" to "+destination+" by "+route.Target)
		}
	}
	slices.Sort(routed)
	equal(t, "the routes", []string{"10.0.0.0/16 to 10.1.0.0/16 by " + connections[0], "10.1.0.0/16 to 10.0.0.0/16 by " + connections[0]}, routed)

	f.Delete(web.o)
	subject{f, web.composite()}.says("Provisioned", "DeletionBlocked", "linked to "+f.Namespace+"/db")
	equal(t, "AWS while only one is deleted", linked, f.Picture())

	f.Delete(db.o)
	f.WaitGone(web.o)
	f.WaitGone(db.o)
	left := f.Picture()
	equal(t, "the VPCs and connections that are left", 0, len(left.VPCs)+len(left.Peerings))
}
