package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"
)

// keysOfZone are those of what a default network has in a zone.
func keysOfZone(zone string) []string {
	var keys []string
	for _, kind := range []string{"address", "nat", "subnet/private", "subnet/public", "table/private", "table/public"} {
		keys = append(keys, kind+"/"+zone)
	}
	return keys
}

func TestZonesComeAndGoWithoutDisturbingTheRest(t *testing.T) {
	f := parallel(t)
	s := f.build(inVPC + "availabilityZones: [eu-west-1a, eu-west-1b, eu-west-1c]")
	three := f.Picture()

	writes := s.edit(inVPC + "availabilityZones: [eu-west-1a, eu-west-1c]")
	two := f.Picture()
	equal(t, "what removing a zone touched", keysOfZone("eu-west-1b"), writes.touched())
	equal(t, "AWS without the zone", three.without(keysOfZone("eu-west-1b")...), two)

	idOf := func(zone string) string { return two.Subnets[two.idsByKey()["subnet/public/"+zone]].ZoneID }
	since := f.mark()
	s.edit(inVPC + "availabilityZones: [" + idOf("eu-west-1c") + ", " + idOf("eu-west-1a") + "]")
	s.edit(inVPC + "availabilityZoneCount: 2")
	equal(t, "writes for the same zones by ID and by count", nil, since().lines())

	added := keysOfZone(three.Subnets[three.idsByKey()["subnet/public/eu-west-1b"]].ZoneID)
	equal(t, "what a count of three touched", added, s.edit(inVPC+"availabilityZoneCount: 3").touched())
	three = f.Picture()
	equal(t, "the first two zones", two, three.without(added...))
	leaving := three.idsByKey()[added[2]]
	f.Eventually(func() error { return lacks(f.Secret("net")["privateSubnetIds"], leaving) })

	needsV2(t, "way for a function to see that a claim is paused")
	// While the claim is paused its Secret is not updated, and an edit has to be made on its composite.
	f.Patch(s.o, `metadata: {annotations: {crossplane.io/paused: "true"}}`)
	f.WaitForReason(s.o, "Synced", "ReconcilePaused")
	since = f.mark()
	xr := subject{f, s.composite()}
	f.Patch(xr.o, "spec: {availabilityZoneCount: 2}")
	xr.says("Provisioned", "Removing", "stays until it has left the status and the Secret")
	s.staysWhole(three)

	f.Claim("net", inVPC+"availabilityZoneCount: 2")
	f.Patch(s.o, `metadata: {annotations: {crossplane.io/paused: null}}`)
	s.settle()
	equal(t, "what a count of two touched", added, since().touched())
	equal(t, "AWS with two zones again", two, f.Picture())
	equal(t, "the Secret's subnets", sorted(ids(two.Subnets)), sorted(strings.Split(f.Secret("net")["subnetIds"], ",")))
}

func TestNewTiersTakeFreeSpaceAndARefusedEditChangesNothing(t *testing.T) {
	f := parallel(t)
	s := f.build(isolated)
	before := f.Picture()
	equal(t, "internet gateways", 0, len(before.Gateways))

	added := sorted(append(keysOfZone("euw1-az1"), "internet-gateway"))
	writes := s.edit(oneZone + "tiers: [{name: public, type: Public}, {name: private}, {name: data, type: Isolated}]")
	after := f.Picture()
	equal(t, "what the new tiers touched", added, writes.touched())
	equal(t, "what was there before", before, after.without(added...))

	since := f.mark()
	secret := f.Secret("net")
	// Beside what is refused, this drops a tier and adds a tag.
	s.submit(oneZone + "tags: {team: a}\ntiers: [{name: public, type: Public, prefixLength: 27}, {name: private, type: Isolated}]")
	s.says("Valid", "EditRefused", "spec.tiers[0].prefixLength", "spec.tiers[1].type", "add a tier or subnet with another name")
	s.leavesAlone(since)
	equal(t, "Ready", "True", f.Conditions(s.o).Get("Ready").Status)
	equal(t, "the Secret's isolated subnet", secret["isolatedSubnetIds"], f.Secret("net")["isolatedSubnetIds"])

	s.edit(inVPC + `availabilityZones: [euw1-az1]
		tiers: [{name: data, type: Isolated}, {name: private, type: Private}, {name: public, type: Public}]
		egress: {mode: PerZone}
		cni: {preset: AmazonVPC}
		deletionPolicy: Delete`)
	s.leavesAlone(since)
	equal(t, "AWS after reordering, with the defaults written out", after, f.Picture())
}

func TestRulesChangeOneByOneAndGroupsMayAllowEachOther(t *testing.T) {
	f := parallel(t)
	const db = "{name: db, egress: [], ingress: [{protocol: tcp, fromPort: 5432, securityGroups: [web]}]}"
	web := func(ranges string) string {
		return "{name: web, egress: [], ingress: [{protocol: tcp, fromPort: 8080, securityGroups: [db]}, {protocol: tcp, fromPort: 443, cidrBlocks: [" + ranges + "]}]}"
	}
	groups := func(all ...string) string { return isolated + "securityGroups: [" + strings.Join(all, ", ") + "]" }
	s := f.build(groups(web("10.0.0.0/8"), db))
	p := f.Picture()
	webID, dbID := p.idsByKey()["group/web"], p.idsByKey()["group/db"]
	first, second, fromDB := Rule{"tcp", 443, 443, "10.0.0.0/8", ""}, Rule{"tcp", 443, 443, "192.168.0.0/16", ""}, Rule{"tcp", 8080, 8080, dbID, ""}
	equal(t, "web's rules", []Rule{first, fromDB}, slices.Concat(p.Groups[webID].Ingress, p.Groups[webID].Egress))
	equal(t, "db's rules", []Rule{{"tcp", 5432, 5432, webID, ""}}, slices.Concat(p.Groups[dbID].Ingress, p.Groups[dbID].Egress))

	// An ordinary create opens the circuit breaker, and more events make sure of it.
	f.Eventually(func() error {
		_, err := f.Plane.Holds(f.ctx, s.composite(), "Responsive", "False")
		if err != nil {
			f.prod(s.providerObjects()...)
		}
		return err
	})
	edited := time.Now()
	writes := s.edit(groups(web("192.168.0.0/16, 10.0.0.0/8"), db))
	equal(t, "writes for a second range", []string{"AuthorizeSecurityGroupIngress group/web"}, writes.lines())
	equal(t, "web's rules", []Rule{first, second, fromDB}, f.Picture().Groups[webID].Ingress)
	t.Logf("With the circuit breaker open, the edit reached AWS in %s.", writes[0].Time.Sub(edited).Round(time.Second/10))

	since := f.mark()
	s.submit(groups(web("10.0.0.0/8"), db))
	f.waitWrite(since, "RevokeSecurityGroupIngress group/web")
	s.edit(groups(db, web("10.0.0.0/8, 192.168.0.0/16")))
	equal(t, "writes", []string{"RevokeSecurityGroupIngress group/web", "AuthorizeSecurityGroupIngress group/web"}, since().lines())
	equal(t, "web's rules with one removed and added straight back", []Rule{first, second, fromDB}, f.Picture().Groups[webID].Ingress)

	equal(t, "what removing both groups touched", []string{"group/db", "group/web"}, s.edit(isolated).touched())
	equal(t, "AWS without the groups", p.without("group/db", "group/web"), f.Picture())
}
