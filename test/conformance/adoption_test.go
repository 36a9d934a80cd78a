package conformance

import (
	"maps"
	"strings"
	"testing"

	"github.com/netclaim/netclaim/test/e2e"
	"github.com/netclaim/netclaim/test/writelog"
)

func (n *network) providerName() string {
	if n.scope == namespaced {
		return "upjet-namespaced"
	}
	return "upjet"
}

// adopt imports a VPC, applies the result, and fails the test if that, or a restart of the provider, changes AWS.
func (n *network) adopt(vpc string) e2e.Import {
	n.t.Helper()
	imported, unchanged := n.Import(vpc, n.providerName()), n.KeepsAllButOwnTags()
	n.change(imported.With(""))
	n.rests()
	unchanged()
	return imported
}

func (n *network) deleteAdopted(imported e2e.Import, vpc e2e.Running, edit string) {
	n.t.Helper()
	if vpc.Clear != nil {
		vpc.Clear()
	}
	n.change(imported.With(edit + "\ndeletionPolicy: Delete"))
	n.WaitForReason(n.o, "Verified", "Sound")
	n.delete()
	_, remains := n.Picture().VPCs[vpc.ID]
	equal(n.t, "the VPC remains", false, remains)
}

func anAdoptedSharedTableIsSplitWithNoGap(t *testing.T, n *network) {
	vpc := e2e.Shapes["SharedTables"](n.Fixture)
	imported := n.adopt(vpc.ID)
	const perZone = "egress: {mode: PerZone}"
	from, shared := len(n.AWS.Writes()), n.Picture().Subnets[n.id("subnet/private/eu-west-1a")].RouteTable
	calls := n.change(imported.With(perZone))
	equal(t, "moves", []string{"ReplaceRouteTableAssociation"}, about(calls, "ReplaceRoute", "DeleteRoute", "Disassociate"))
	equal(t, "gaps", nil, writelog.Routes(n.AWS.Writes(), from).Gaps)
	equal(t, "the table of the zone that had the gateway", shared, n.Picture().Subnets[n.id("subnet/private/eu-west-1a")].RouteTable)
	equal(t, "the other zone's routes", map[string]string{"0.0.0.0/0": n.id("nat/eu-west-1b"), "a prefix list": n.id("endpoint/s3/gateway")},
		n.routes("subnet/private/eu-west-1b"))
	n.deleteAdopted(imported, vpc, perZone)
}

func adoptsEditsAndDeletes(shape func(*e2e.Fixture) e2e.Running) func(*testing.T, *network) {
	return func(t *testing.T, n *network) {
		vpc := shape(n.Fixture)
		imported := n.adopt(vpc.ID)
		const edit = "resourceTags: {subnet: {edited: indeed}}"
		for _, call := range n.change(imported.With(edit)) {
			equal(t, "a call of the edit", "CreateTags", strings.TrimSpace(call))
		}
		n.deleteAdopted(imported, vpc, edit)
	}
}

// aNetworkMovesToTheOtherScope is how a claim becomes a Network.
func aNetworkMovesToTheOtherScope(t *testing.T, n *network) {
	spec := oneZone + "deletionPolicy: Orphan\nendpoints: [{service: s3}]\n"
	n.change(spec)
	was := n.status().ResourceIDs
	equal(t, "writes as the old one goes", nil, n.delete())

	n.Allow(e2e.Access{Adopt: []string{was["vpc"]}})
	unchanged := n.KeepsAllButOwnTags()
	n.scope = map[scope]scope{cluster: namespaced, namespaced: cluster}[n.scope]
	n.change(spec + "defaultSecurityGroup: Empty\nadopt: {vpcId: " + was["vpc"] + "}")
	unchanged()
	// A route has an ID only where the provider made one up as it created the route.
	maps.DeleteFunc(was, func(key, _ string) bool {
		return strings.HasPrefix(key, "route/") || strings.HasPrefix(key, "endpoint-table/")
	})
	equal(t, "IDs", was, n.status().ResourceIDs)
}

func aNetworkMovesFromProviderAWS(t *testing.T, n *network) {
	spec := oneZone + "deletionPolicy: Orphan\nendpoints: [{service: s3}]\n"
	old := n.Claim("net", spec)
	n.WaitReady(old)
	was := n.WaitSecret("net")
	n.Delete(old)
	n.WaitGone(old)

	n.Allow(e2e.Access{Adopt: []string{was["vpcId"]}})
	unchanged := n.KeepsAllButOwnTags()
	n.change(spec + "adopt: {vpcId: " + was["vpcId"] + "}")
	n.rests()
	unchanged()
	equal(t, "the subnets", was["subnetIds"], n.id("subnet/public/euw1-az1")+","+n.id("subnet/private/euw1-az1"))
}
