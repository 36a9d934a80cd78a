package fn_test

import (
	"slices"
	"strings"
	"testing"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/network/plan"
)

const (
	defaultTiers = "{name: public, type: Public}, {name: private}"
	abc          = "availabilityZones: [eu-west-1a, eu-west-1b, eu-west-1c], "
)

// tier is what a tier with a default route has in a zone, each key after a sign.
func tier(sign, name, zone string) string {
	return strings.NewReplacer("±", sign, "@", name+"/"+zone).Replace("±subnet/@ ±table/@ ±route/@/0.0.0.0/0 ")
}

// wholeZone is all that the default network has in a zone.
func wholeZone(sign, zone string) string {
	return tier(sign, "public", zone) + tier(sign, "private", zone) + sign + "nat/" + zone + " " + sign + "address/" + zone + " "
}

func (n *network) zoneIDs() []string {
	var ids []string
	for _, z := range n.status().Subnets {
		ids = append(ids, z.AvailabilityZoneID)
	}
	return ids
}

func TestTheFirstPassInAClusterStoresEveryRangeAndNoTableRouteOrRule(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.start(t, "")
		n.pass()
		equal(t, "subnets", len(n.keys("subnet/")), 6)
		wantWords(t, "composed", slices.Concat(n.keys("table/"), n.keys("route/"), n.keys("ingress/"), n.keys("association/")), "")
		n.want("Ready=False")
	})
}

func TestTheFirstRenderShowsTheWholeNetworkAndReleasesOnlyTheVPC(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.start(t, "")
		delete(n.Composite.Get("metadata"), "creationTimestamp")
		n.pass()
		first := slices.DeleteFunc(n.keys(""), func(key string) bool {
			return managed.Serving(n.Composed[key].Text("apiVersion")) == nil || isLink(key) || key == string(plan.KindDefaultGroup)
		})
		wantWords(t, "composed", first, "vpc internet-gateway group/nodes ingress/nodes/all/group/nodes egress/nodes/all/0.0.0.0/0 "+
			wholeZone("", "euw1-az1")+wholeZone("", "euw1-az2")+wholeZone("", "euw1-az3"))
		wantWords(t, "released", slices.DeleteFunc(first, n.paused), "vpc")
		n.want("Provisioned=False/Creating: waiting for vpc")
		n.want("Ready=False")
	})
}

func TestAChangeOfZonesTouchesOnlyThoseZones(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, "availabilityZoneCount: 2")
		wantWords(t, "a third zone", n.edit("availabilityZoneCount: 3"), wholeZone("+", "euw1-az3"))
		wantWords(t, "two again", n.edit("availabilityZoneCount: 2"), wholeZone("-", "euw1-az3"))

		n = f.build(t, abc)
		equal(t, "zones of a list with no count", len(n.status().Subnets), 3)
		if desired := n.last.Response.GetDesired().GetComposite().GetResource().GetFields(); desired["spec"] != nil {
			t.Errorf("the function wrote to the spec: %v", desired["spec"])
		}
		wantWords(t, "without the middle zone", n.edit("availabilityZones: [eu-west-1a, eu-west-1c]"), wholeZone("-", "eu-west-1b"))
	})
}

func TestSayingTheSameThingAnotherWayTouchesNothing(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, "")
		status := n.status()
		for _, spec := range []string{
			"availabilityZoneCount: 3",
			abc,
			"availabilityZones: [euw1-az3, eu-west-1b, euw1-az1]",
			"tiers: [{name: private, type: Private, prefixLength: 20, role: Primary}, {name: public, type: Public, within: 10.0.0.0/16}]",
			"cni: {preset: AmazonVPC}",
			"cni: {}, egress: {mode: PerZone}, deletionPolicy: Delete, providerConfigName: default, ipv6: {enabled: false}, tags: {}",
			"securityGroups: [{name: nodes, egress: [{protocol: '-1', cidrBlocks: [0.0.0.0/0]}]}]",
		} {
			wantWords(t, spec, n.edit(spec), "")
			equal(t, spec, n.status(), status)
		}
	})
}

func TestLaterTiersTakeFreeSpace(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, "availabilityZoneCount: 1, tiers: [{name: db, type: Isolated}]")
		wantWords(t, "gateways and routes", slices.Concat(n.keys("internet"), n.keys("nat"), n.keys("route")), "")
		touched := n.edit("availabilityZoneCount: 1, tiers: [" + defaultTiers + ", {name: db, type: Isolated}]")
		wantWords(t, "touched", touched, "+internet-gateway "+wholeZone("+", "euw1-az1"))
	})
}

func TestZonesAreChosenByID(t *testing.T) {
	t.Parallel()
	for spec, want := range map[string]string{
		"region: ap-northeast-1, availabilityZoneCount: 3": "apne1-az1 apne1-az2 apne1-az4",
		"region: us-east-1, availabilityZoneCount: 5":      "use1-az1 use1-az2 use1-az4 use1-az5 use1-az6",
		"region: us-east-1, availabilityZoneCount: 6":      "use1-az1 use1-az2 use1-az3 use1-az4 use1-az5 use1-az6",
		"region: us-west-1":                                "usw1-az1 usw1-az3",
		"cidrBlock: 10.0.0.0/22, availabilityZoneCount: 2": "euw1-az1 euw1-az2",
	} {
		wantWords(t, spec, claim.build(t, spec).zoneIDs(), want)
	}
	wantWords(t, "a region whose IDs are not known", claim.build(t, "region: cn-north-1").keys("nat/"), "nat/cn-north-1a nat/cn-north-1b")
	wantWords(t, "a region newer than the table", claim.build(t, "region: eu-east-9, availabilityZones: [eu-east-9b]").keys("nat/"), "nat/eu-east-9b")
}

func TestSingleSubnetsAreCreatedAsGiven(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, `subnets: [
			{name: edge, type: Public, cidrBlock: 10.0.7.0/24, availabilityZone: eu-west-1b, tags: {use: edge}},
			{name: app, type: Private, cidrBlock: 10.0.64.0/18, availabilityZone: eu-west-1b, tags: {use: app}}]`)
		wantWords(t, "subnets", n.keys("subnet/"), "subnet/app subnet/edge")
		equal(t, "status", n.status().Subnets, []api.ZoneStatus{{
			AvailabilityZone: "eu-west-1b", AvailabilityZoneID: "euw1-az2", PublicSubnet: n.id("subnet/edge"), PrivateSubnet: n.id("subnet/app"),
			All: []api.SubnetEntry{
				{Name: "app", Type: api.Private, ID: n.id("subnet/app"), CIDRBlock: "10.0.64.0/18"},
				{Name: "edge", Type: api.Public, ID: n.id("subnet/edge"), CIDRBlock: "10.0.7.0/24"},
			},
		}})
		equal(t, "range", n.field("subnet/app", "cidrBlock"), "10.0.64.0/18")
		equal(t, "tag", n.tags("subnet/app")["use"], "app")
		equal(t, "the NAT gateway's subnet", n.field("nat/eu-west-1b", "subnetId"), n.id("subnet/edge"))
	})
}

func TestASecondaryRangeOutlivesItsSubnets(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		const secondary, subnet = "range/100.64.0.0/16", "subnet/pods/euw1-az1"
		n := f.build(t, "availabilityZoneCount: 1")
		n.write("availabilityZoneCount: 1, secondaryCidrBlocks: [100.64.0.0/16], tiers: [" + defaultTiers + ", {name: pods, role: Pods, within: 100.64.0.0/16}]")
		n.stall(secondary)
		equal(t, "the subnet waits", n.paused(subnet), true)
		n.settle()
		equal(t, "pod subnets", n.status().PodSubnetIDs, []string{n.id(subnet)})

		n.write("availabilityZoneCount: 1")
		n.history = nil
		n.stall(subnet)
		wantWords(t, "while the subnet is dying", n.history, "")
		wantWords(t, "touched", n.settle(), "-"+secondary+" "+tier("-", "pods", "euw1-az1"))
	})
}

func TestPrimariesStayUntilAnEditNamesOthers(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		const public = "{name: public, type: Public}"
		n := f.start(t, "")
		for _, step := range []struct{ reason, zones, tiers, want string }{
			{"the first listed that is not for pods", "1", "{name: pods, role: Pods}, {name: b}", "b"},
			{"one listed before it does not take over", "1", "{name: a}, {name: pods, role: Pods}, {name: b}", "b"},
			{"a new zone follows the others", "2", "{name: a}, {name: b}", "b"},
			{"the role names another", "2", "{name: b}, {name: a, role: Primary}", "a"},
			{"it stays when the role is taken off", "2", "{name: b}, {name: a}", "a"},
			{"another takes over when it is removed", "2", "{name: b}", "b"},
		} {
			n.edit("availabilityZoneCount: " + step.zones + ", cluster: {names: [c]}, tiers: [" + public + ", " + step.tiers + "]")
			s := n.status()
			equal(t, step.reason, s.PrivateSubnetIDs, s.SubnetIDsByTier[step.want])
			for _, key := range n.keys("subnet/") {
				tags, want := n.tags(key), strings.HasPrefix(key, "subnet/"+step.want+"/")
				equal(t, step.reason+": the load balancer's tag on "+key, tags["kubernetes.io/role/internal-elb"] == "1", want)
				equal(t, step.reason+": Karpenter's tag on "+key, tags["karpenter.sh/discovery"] != "", want)
			}
		}
	})
}
