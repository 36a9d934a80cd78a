package fn_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/function/awstest"
	"github.com/netclaim/netclaim/internal/function/lifecycle"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/object"
)

const (
	webAlone = "availabilityZoneCount: 1, "
	dbAlone  = "availabilityZoneCount: 1, cidrBlock: 10.1.0.0/16, "
	namesDB  = "peerings: [{name: db, network: {name: db}}], "
	namesWeb = "peerings: [{name: web, network: {name: net}}], "
	toDB     = "route/private/euw1-az1/10.1.0.0/16"
	toWeb    = "route/private/euw1-az1/10.0.0.0/16"
)

func (f flavour) named(namespace, name string) flavour {
	f.namespace, f.name = namespace, name
	return f
}

// sees has a network's cluster hold the VPCs and surveys of just these others.
func (n *network) sees(others ...*network) {
	n.Others = slices.DeleteFunc(n.Others, func(o object.Object) bool { return slices.Contains(n.neighbours, o.Name()) })
	for _, other := range others {
		for _, key := range []string{"vpc", "survey"} {
			if o := other.Composed[key]; o != nil {
				n.Others, n.neighbours = append(n.Others, o.Clone()), append(n.neighbours, o.Name())
			}
		}
	}
}

// together has two networks take turns, a pass each, for longer than any link takes. It returns what was touched.
func together(a, b *network) []string {
	a.t.Helper()
	a.history, b.history = nil, nil
	for range 20 {
		a.sees(b)
		a.round()
		b.sees(a)
		b.round()
	}
	return slices.Concat(a.history, b.history)
}

// wantLink checks that there is one connection, that both sides route to it, and returns the side that requested it.
func wantLink(web, db *network) (requester, other *network) {
	web.t.Helper()
	if requester, other = web, db; len(db.keys("peering/")) > 0 {
		requester, other = db, web
	}
	key, back := "peering/"+other.id("vpc"), "route/private/"+db.status().Subnets[0].AvailabilityZoneID+"/10.0.0.0/16"
	equal(web.t, "the connections", slices.Concat(web.keys("peering/"), db.keys("peering/")), []string{key})
	equal(web.t, "the routes' targets", []string{web.field(toDB, "vpcPeeringConnectionId"), db.field(back, "vpcPeeringConnectionId")},
		[]string{requester.id(key), requester.id(key)})
	web.wantSettled()
	db.wantSettled()
	return requester, other
}

func (f flavour) linked(t *testing.T, others ...string) (web, db *network) {
	t.Helper()
	web, db = f.start(t, webAlone+namesDB, others...), f.named("team-a", "db").start(t, dbAlone+namesWeb, others...)
	together(web, db)
	wantLink(web, db)
	return web, db
}

func (n *network) wantNoLink() {
	n.t.Helper()
	wantWords(n.t, "the link's resources", slices.Concat(n.keys("peering"), n.keys("acceptance"), n.keys(toDB), n.keys(toWeb)), "")
}

func TestALinkIsMadeOnlyWhileBothSidesNameEachOther(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		web := f.start(t, webAlone+namesDB)
		web.settle()
		web.want("Provisioned=False/WaitingForPeer: waiting for team-a/db to name team-a/net")
		web.want("Ready=False")
		alone := web.Composite.Get("status").Clone()
		stored := web.Composed["vpc"].Annotation("aws.netclaim.dev/record")

		db := f.named("team-a", "db").build(t, dbAlone)
		wantWords(t, "touched", together(web, db), "")
		equal(t, "the status tells nothing of the other side", object.Equal(alone.Value(), web.Composite["status"]), true)
		equal(t, "the record", web.Composed["vpc"].Annotation("aws.netclaim.dev/record"), stored)
		equal(t, "the other side is held", db.last.Verdict.InUseReason, "")

		db.write(dbAlone + namesWeb)
		together(web, db)
		wantLink(web, db)

		for n, spec := range map[*network][2]string{web: {webAlone, namesDB}, db: {dbAlone, namesWeb}} {
			n.write(spec[0])
			together(web, db)
			web.wantNoLink()
			db.wantNoLink()
			n.write(spec[0] + spec[1])
			together(web, db)
			wantLink(web, db)
		}
	})
}

func TestALinkIsNotReadyWithNoRouteBack(t *testing.T) {
	t.Parallel()
	web, db := claim.start(t, webAlone+namesDB), claim.named("team-a", "db").start(t, dbAlone+namesWeb)
	for range 20 {
		web.sees(db)
		web.round()
		db.sees(web)
		db.round(toWeb)
	}
	web.want("Provisioned=False/WaitingForPeer: waiting for team-a/db to route back")
	web.want("Ready=False")
}

func TestALinkOutlastsASideThatCannotBeSeen(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		web, db := f.linked(t)
		for _, n := range []*network{web, db} {
			n.sees()
			wantWords(t, "touched", n.settle(), "")
			n.wantSettled()
		}
		for _, n := range []*network{web, db} {
			delete(n.Composed["vpc"].Get("metadata", "annotations"), "aws.netclaim.dev/record")
			wantWords(t, "touched once a record is lost", together(web, db), "")
			wantLink(web, db)
		}
	})
}

func TestConsentIsToOneVPCAndItsRanges(t *testing.T) {
	t.Parallel()
	web, db := claim.linked(t)
	db.write(dbAlone + namesWeb + "secondaryCidrBlocks: [10.9.0.0/16]")
	wantWords(t, "touched by a new range", together(web, db), "+range/10.9.0.0/16")
	web.want("Valid=True/AcceptedWithWarnings: …has gained the range 10.9.0.0/16")

	db.write(dbAlone)
	together(web, db)
	heir := db.flavour.start(t, dbAlone+namesWeb)
	heir.Composite.Get("metadata").Set("uid", "another")
	together(web, heir)
	web.wantNoLink()
	wantWords(t, "the newcomer's connections", heir.keys("peering"), "")
	web.want("Provisioned=False/WaitingForPeer: team-a/db now has another VPC")

	web.edit(webAlone)
	web.write(webAlone + namesDB)
	together(web, heir)
	wantLink(web, heir)
}

func TestWhatALinkRefuses(t *testing.T) {
	t.Parallel()
	const abroad = "region: eu-central-1, "
	for _, c := range []struct{ spec, want string }{
		{"peerings: [{name: a}]", "spec.peerings[0].vpcId: Required"},
		{"peerings: [{name: a, network: {name: db}}]", `spec.peerings[0].network: …"team-a/db": is this network`},
		{"peerings: [{name: a, network: {name: net}, accept: true}]", "spec.peerings[0].accept: …cannot be used with"},
		{"peerings: [{name: a, network: {name: 'a b'}}]", "spec.peerings[0].network.name: "},
		{"peerings: [{name: a, network: {name: net}}, {name: b, network: {name: net, namespace: team-a}}]", "spec.peerings[1].network: …already named"},
		{"peerings: [{name: a, network: {name: net, namespace: team-b}}]", `spec.peerings[0].network: …is not open…peerWith: ["team-b/net"]`},
		{"peerings: [{name: a, network: {name: hub, kind: XNetwork}}]", `spec.peerings[0].network: …is not open…peerWith: ["hub"]`},
		{namesWeb + "cidrBlock: 10.0.128.0/17", "spec.peerings[0].network: …has the range 10.0.0.0/16, which overlaps"},
		{namesWeb + "secondaryCidrBlocks: [100.64.0.0/17]", "spec.peerings[0].network: …has the range 100.64.0.0/16, which overlaps"},
		{namesWeb + "providerConfigName: other", `spec.peerings[0].network: …another provider config…peerWith: ["team-a/net"]`},
		{namesWeb + "tiers: [{name: data, type: Isolated}]", "spec.peerings[0].network: …would be routed in no subnet"},
		{namesWeb + abroad, "spec.peerings[0].network: …needs an upjet provider"},
	} {
		t.Run(c.spec, func(t *testing.T) {
			web := claim.start(t, webAlone+namesDB+"secondaryCidrBlocks: [100.64.0.0/16]")
			spec := dbAlone + c.spec
			if strings.Contains(c.spec, "cidrBlock:") {
				spec = webAlone + c.spec
			}
			db := claim.named("team-a", "db").start(t, spec, settings(`access: [{namespaces: ["*"], providerConfigs: ["*"]}]`))
			web.settle()
			together(db, web)
			db.want("Valid=False/InvalidSpec: " + c.want)
			web.want("Valid=True")
			web.wantNoLink()
		})
	}
}

func TestALinkTakesNoDestinationFromAnotherRoute(t *testing.T) {
	t.Parallel()
	const hub = "transitGateway: {id: tgw-1, destinationCidrBlocks: [10.1.0.0/16]}"
	web, db := claim.start(t, webAlone+namesDB+hub, open), claim.named("team-a", "db").build(t, dbAlone)
	web.settle()
	db.write(dbAlone + namesWeb)
	wantWords(t, "touched", together(web, db), "")
	web.want("Valid=False/EditRefused: spec.peerings[0].network: …already has another route")
}

func TestRoutesThatNameALinkReplaceItsDefaultOnes(t *testing.T) {
	t.Parallel()
	web, db := claim.linked(t)
	web.write(webAlone + namesDB + "routes: [{name: sql, peering: db, tiers: [private], destinationCidrBlock: 10.1.4.0/24}]")
	wantWords(t, "touched", together(web, db), "+route/private/euw1-az1/10.1.4.0/24 -"+toDB+" -route/public/euw1-az1/10.1.0.0/16")
}

func TestALinkAcrossAccountsIsAcceptedByTheOtherSide(t *testing.T) {
	onUpjet(t, func(t *testing.T, f flavour) {
		opens := settings(`access: [{namespaces: [team-*], providerConfigs: [other], peerWith: ["team-*/*"]}]`)
		web, db := f.build(t, webAlone, opens), namespaced.named("team-b", "db").build(t, dbAlone+"providerConfigName: other", opens)
		db.Composed["vpc"].Get("status", "atProvider").Set("ownerId", "222222222222")
		web.write(webAlone + "peerings: [{name: db, network: {namespace: team-b, name: db}}]")
		db.write(dbAlone + "peerings: [{name: web, network: {namespace: team-a, name: net}}]")
		together(web, db)
		requester, other := wantLink(web, db)
		request, acceptance := "peering/"+other.id("vpc"), "acceptance/"+requester.id("vpc")
		accounts := map[*network]string{web: offline.Account, db: "222222222222"}
		equal(t, "the owner", requester.field(request, "peerOwnerId"), accounts[other])
		equal(t, "the requester accepts", requester.Composed[request].At("spec", "forProvider", "autoAccept").GetBoolValue(), false)
		equal(t, "what is accepted", other.field(acceptance, "vpcPeeringConnectionId"), requester.id(request))
		equal(t, "its provider config", other.Composed[acceptance].Text("spec", "providerConfigRef", "name"), other.status().ProviderConfigName)
	})
}

func TestALinkAcrossRegionsIsAcceptedInTheOtherRegion(t *testing.T) {
	onUpjet(t, func(t *testing.T, f flavour) {
		web, db := f.start(t, webAlone+namesDB), f.named("team-a", "db").start(t, dbAlone+namesWeb+"region: eu-central-1")
		together(web, db)
		requester, other := wantLink(web, db)
		request, acceptance := "peering/"+other.id("vpc"), "acceptance/"+requester.id("vpc")
		regions := map[*network]string{web: "eu-west-1", db: "eu-central-1"}
		equal(t, "the regions", []string{requester.field(request, "region"), requester.field(request, "peerRegion"), other.field(acceptance, "region")},
			[]string{regions[requester], regions[other], regions[other]})
		equal(t, "the requester accepts", requester.Composed[request].At("spec", "forProvider", "autoAccept").GetBoolValue(), false)
		equal(t, "what is accepted", other.field(acceptance, "vpcPeeringConnectionId"), requester.id(request))
	})
}

func TestAPeeringByIDBecomesALinkWithNoChangeOfAConnectionOrARoute(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		// The first made the peering by ID, and the others then write the link in turn.
		for _, names := range [][]string{{"web", "web", "db"}, {"web", "db", "web"}, {"db", "db", "web"}, {"db", "web", "db"}} {
			web, db := f.build(t, webAlone, open), f.named("team-a", "db").build(t, dbAlone, open)
			networks, specs := map[string]*network{"web": web, "db": db}, map[string]string{"web": webAlone + namesDB, "db": dbAlone + namesWeb}
			order, asks, answers := strings.Join(names, " "), web, db
			byID := []string{webAlone, "10.1.0.0/16", dbAlone, "10.0.0.0/16"}
			if names[0] == "db" {
				asks, answers, byID = db, web, slices.Concat(byID[2:], byID[:2])
			}
			key := "peering/" + answers.id("vpc")
			asks.edit(byID[0] + "peerings: [{name: x, accept: true, vpcId: " + answers.id("vpc") + ", destinationCidrBlocks: [" + byID[1] + "]}]")
			answers.edit(byID[2] + "routes: [{name: x, vpcPeeringConnectionId: " + asks.id(key) + ", destinationCidrBlock: " + byID[3] + "}]")
			for _, name := range names[1:] {
				networks[name].write(specs[name])
				// The connection gains a tag.
				wantWords(t, order+": touched", slices.DeleteFunc(together(web, db), func(event string) bool { return event == "~"+key }), "")
			}
			wantLink(web, db)
		}
	})
}

func TestALinkKeepsAClaimsNetworkUntilBothAreDeleted(t *testing.T) {
	t.Parallel()
	for reason, release := range map[string]func(web, db *network){
		"both are deleted":      func(_, db *network) { db.deleteClaim() },
		"the other side leaves": func(_, db *network) { db.write(dbAlone) },
		"it is forced":          func(web, _ *network) { annotate(web.Claim, api.AnnotationAllowDeletion, "true") },
	} {
		t.Run(reason, func(t *testing.T) {
			web, db := claim.linked(t)
			web.deleteClaim()
			wantWords(t, "touched", together(web, db), "")
			web.want("Provisioned=False/DeletionBlocked: …linked to team-a/db")
			db.wantSettled()
			web.sees()
			web.settle()
			equal(t, "the state while the other side cannot be seen", web.last.Life.State, lifecycle.DeletionBlocked)

			release(web, db)
			together(web, db)
			wantWords(t, "what is left", web.keys("vpc"), "")
			db.wantNoLink()
		})
	}
}

func TestALinkRefusesTheDeletionOfANetwork(t *testing.T) {
	t.Parallel()
	web, db := namespaced.linked(t)
	wantFit(t, []string{web.Composed[protect.InUseKey].Text("spec", "reason")}, "linked to team-a/db")
	db.write(dbAlone)
	together(web, db)
	wantWords(t, "Usages", web.keys(protect.InUseKey), "")
}

func TestOnlyAReaderThatWasLetInHoldsANetwork(t *testing.T) {
	t.Parallel()
	owner := claim.verified(t, small)
	subnet := owner.id("subnet/private/euw1-az1")
	reader := namespaced.named("team-b", "app").start(t, "existing: {vpcId: "+owner.id("vpc")+", subnetIds: ["+subnet+"], verification: Warn}").withProvider()
	held := func() string {
		reader.settle()
		owner.sees(reader)
		owner.settle()
		return owner.Composed[protect.InUseKey].Text("spec", "reason")
	}
	equal(t, "by a reader that is refused", held(), "")
	reader.put(open)
	equal(t, "by a reader that has seen nothing", held(), "")
	seen := owner.asBuilt()
	seen.Subnets = []facts.Subnet{{ID: subnet, Zone: "eu-west-1a", ZoneID: "euw1-az1", CIDRBlock: "10.0.0.0/20", FreeAddresses: 99}}
	reader.answer(seen)
	wantFit(t, []string{held()}, "read through spec.existing by team-b/app")
}

func TestLinkedNetworksAreRecoveredInEitherOrder(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		web, db := f.linked(t, settings(named))
		requester, other := wantLink(web, db)
		vpcs := map[*network]*facts.Inventory{web: awstest.Inventory(web.Cluster), db: awstest.Inventory(db.Cluster)}
		accepted := vpcs[requester].Peerings[0]
		accepted.VPCID = requester.id("vpc")
		vpcs[other].AcceptedPeerings = []facts.Peering{accepted}

		specs := map[*network]string{web: webAlone + namesDB, db: dbAlone + namesWeb}
		for _, order := range [][]*network{{web, db}, {db, web}} {
			var back []*network
			for _, was := range order {
				n := was.flavour.start(t, specs[was], settings(recovering))
				n.Composite.Get("metadata").Set("uid", "another")
				awstest.Install(n.Cluster, "default")
				n.sees(back...)
				n.settleOver(vpcs[was])
				n.wantSettled()
				equal(t, "the resources", n.keys("route/"), was.keys("route/"))
				equal(t, "the connection", n.id("peering/"+accepted.VPCID)+n.id("peering/"+other.id("vpc")), was.id("peering/"+other.id("vpc")))
				equal(t, "left alone", n.status().LeftAlone, nil)
				back = append(back, n)
			}
			wantWords(t, "touched once both are back", together(back[0], back[1]), "")
		}
	})
}
