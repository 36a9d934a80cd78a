package fn_test

import (
	"testing"
	"time"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/awstest"
	"github.com/netclaim/netclaim/internal/function/managed"
)

// A side is one of two linked networks, with the parts of its spec.
type side struct {
	*network
	alone, link, otherRange string
}

// sides links two networks, and returns first the one that requested the connection.
func (f flavour) sides(t *testing.T) (requester, other side) {
	t.Helper()
	web, db := f.linked(t)
	requester, other = side{web, webAlone, namesDB, "10.1.0.0/16"}, side{db, dbAlone, namesWeb, "10.0.0.0/16"}
	if first, _ := wantLink(web, db); first == db {
		return other, requester
	}
	return requester, other
}

func TestANameThatIsNeverAnsweredKeepsNoOtherLinkFromEnding(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		const unanswered = "{name: later, network: {name: later}}"
		r, o := f.sides(t)
		r.write(r.alone + "peerings: [" + unanswered + ", {name: x, network: {name: " + o.flavour.name + "}}]")
		together(r.network, o.network)
		o.write(o.alone)
		together(r.network, o.network)
		r.wantNoLink()

		r, o = f.sides(t)
		r.write(r.alone + "peerings: [" + unanswered + "]")
		together(r.network, o.network)
		r.wantNoLink()
	})
}

func TestASideThatLeavesAndComesBackGetsNoMoreTraffic(t *testing.T) {
	t.Parallel()
	const public = "secondaryCidrBlocks: [52.94.0.0/16]"
	web, db := claim.linked(t)
	for _, spec := range []string{dbAlone + public, dbAlone + namesWeb + public} {
		db.write(spec)
		together(web, db)
	}
	wantLink(web, db)
	wantWords(t, "routes to the new range", web.keys("route/private/euw1-az1/52."), "")
}

func TestALostRecordLetsNoLinkedNetworkBeDeleted(t *testing.T) {
	t.Parallel()
	web, db := claim.linked(t)
	web.deleteClaim()
	together(web, db)
	web.loseRecord()
	wantWords(t, "touched", together(web, db), "")
	web.want("Provisioned=False/DeletionBlocked")
}

func TestALinkOutlastsTheLossOfBothRecords(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		web, db := f.linked(t)
		web.loseRecord()
		db.loseRecord()
		web.sees(db)
		db.sees(web)
		web.stall()
		wantWords(t, "touched", together(db, web), "")
		wantLink(web, db)
	})
}

func TestANewConnectionNeedsANewRouteBack(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		r, o := f.sides(t)
		annotate(o.Composite, api.AnnotationHold, "maintenance")
		for _, spec := range []string{r.alone, r.alone + r.link} {
			r.write(spec)
			together(r.network, o.network)
		}
		r.want("Provisioned=False/WaitingForPeer: …to route back")

		o.write(o.alone + o.link) // This also ends the hold.
		together(r.network, o.network)
		together(r.network, o.network)
		r.wantSettled()
		equal(t, "the route back", o.field("route/private/euw1-az1/"+o.otherRange, "vpcPeeringConnectionId"), r.id("peering/"+o.id("vpc")))
	})
}

func TestAnotherVPCOfTheSameNameGetsNothingOfTheLink(t *testing.T) {
	t.Parallel()
	r, o := claim.sides(t)
	heir := o.flavour.start(t, o.alone+o.link)
	heir.Composite.Get("metadata").Set("uid", "another")
	together(r.network, heir)
	heir.wantNoLink()
	equal(t, "the VPC that it knows of", heir.last.Verdict.Record.Links["team-a/"+r.flavour.name].VPCID, "")

	// The provider has built the VPC again.
	r.Composed["vpc"].Get("metadata", "annotations").Set(managed.AnnotationExternalName, "vpc-0rebuilt")
	together(r.network, o.network)
	r.wantNoLink()
}

func TestAdoptingOneSideAsImportWritesItKeepsTheConnection(t *testing.T) {
	t.Parallel()
	r, o := claim.sides(t)
	vpc, accepted := awstest.Inventory(o.Cluster), awstest.Inventory(r.Cluster).Peerings[0]
	accepted.VPCID = r.id("vpc")
	vpc.AcceptedPeerings = []facts.Peering{accepted}
	route := "routes: [{name: x, vpcPeeringConnectionId: " + accepted.ID + ", destinationCidrBlock: " + o.otherRange + "}]"
	again := o.flavour.start(t, o.alone+"adopt: {vpcId: "+o.id("vpc")+"}, "+route, settings(`access: [{namespaces: ["*"], resources: ["*"], adopt: ["*"]}]`))
	again.Composite.Get("metadata").Set("uid", "another")
	awstest.Install(again.Cluster)
	again.settleOver(vpc)
	again.wantSettled()
	wantWords(t, "touched", together(r.network, again), "")
}

func TestAClaimOfTheSameNameHidesNoLinkedNetwork(t *testing.T) {
	t.Parallel()
	web, db := upjetClaim.start(t, webAlone+namesDB), namespaced.named("team-a", "db").start(t, dbAlone+namesWeb)
	together(web, db)
	db.edit(dbAlone)
	web.sees(upjetClaim.named("team-a", "db").build(t, webAlone), db)
	web.settle()
	web.wantNoLink()
}

func TestALinkEndsWhenCrossplaneDeletesTheOtherVPC(t *testing.T) {
	t.Parallel()
	for f, ends := range map[flavour]bool{namespaced: true, claim: false} {
		web, db := f.linked(t)
		db.Composed["vpc"].Get("metadata").Set("deletionTimestamp", db.Now.Format(time.RFC3339))
		web.sees(db)
		web.settle()
		// Only netclaim deletes a claim's VPC, and it has not, so this one was deleted by a slip.
		equal(t, "the route of a "+f.kind+" is gone", len(web.keys(toDB)) == 0, ends)
	}
}
