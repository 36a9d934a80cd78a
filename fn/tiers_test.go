package fn_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/record"
)

const twoZones = "availabilityZones: [euw1-az1, euw1-az2], "

// on reports whether a boolean of an object's spec.forProvider is true, under any of its spellings.
func (n *network) on(key string, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return n.Composed[key].At("spec", "forProvider", name).GetBoolValue() })
}

func (n *network) givesPublicIPs(key string) bool {
	return n.on(key, "mapPublicIpOnLaunch", "mapPublicIPOnLaunch")
}

func TestAPublicSubnetMayGiveOutNoAddresses(t *testing.T) {
	const subnet, off = "subnet/public/euw1-az1", "mapPublicIpOnLaunch: false"
	tier := func(fields string) string { return small + "tiers: [{name: public, type: Public, " + fields + "}]" }
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, tier(""))
		equal(t, "by default", n.givesPublicIPs(subnet), true)
		wantWords(t, "touched", n.edit(tier(off)), "~"+subnet)
		equal(t, "turned off", n.givesPublicIPs(subnet), false)

		n = f.build(t, tier(""), settings(off))
		equal(t, "turned off by the platform", n.givesPublicIPs(subnet), false)
		n.write(tier("mapPublicIpOnLaunch: true"))
		n.wantRefused("EditRefused", "spec.tiers[0].mapPublicIpOnLaunch: …the platform does not allow subnets")
		equal(t, "beside a refused edit", n.givesPublicIPs(subnet), false)
	})
}

func TestATierHasItsExactRangesAndItsOwnZones(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, `availabilityZoneCount: 3, transitGateway: {id: tgw-1}, tiers: [
			{name: app, type: Isolated, cidrBlocks: {euw1-az1: 10.0.8.0/24, euw1-az3: 10.0.2.0/24}},
			{name: batch, type: Isolated, availabilityZones: [euw1-az2]},
			{name: transit, cidrBlocks: {euw1-az1: 10.0.255.0/28, euw1-az2: 10.0.255.16/28, euw1-az3: 10.0.255.32/28}}]`, open)
		for key, want := range map[string]string{"app/euw1-az1": "10.0.8.0/24", "app/euw1-az3": "10.0.2.0/24", "transit/euw1-az2": "10.0.255.16/28"} {
			equal(t, key, n.field("subnet/"+key, "cidrBlock"), want)
		}
		equal(t, "a zone with no entry has its tier's size", strings.HasSuffix(n.field("subnet/app/euw1-az2", "cidrBlock"), "/24"), true)
		wantWords(t, "batch", n.keys("subnet/batch"), "subnet/batch/euw1-az2")
	})
}

// untagged is what AWS holds, but for tags.
func (n *network) untagged() map[string]string {
	held := map[string]string{}
	for key, o := range n.aws {
		o = o.Clone()
		delete(o, "tags")
		text, _ := o.Struct().MarshalJSON()
		held[key] = strings.Join(strings.Fields(string(text)), "")
	}
	return held
}

func TestListedSubnetsBecomeATierWithNothingChanged(t *testing.T) {
	const (
		listed = `endpoints: [{service: s3}], subnets: [
			{name: edge-a, type: Public, availabilityZone: eu-west-1a, cidrBlock: 10.0.0.0/24},
			{name: edge-b, type: Public, availabilityZone: eu-west-1b, cidrBlock: 10.0.1.0/24},
			{name: app, availabilityZone: eu-west-1a, cidrBlock: 10.0.10.0/24},
			{name: app-b, availabilityZone: eu-west-1b, cidrBlock: 10.0.11.0/24}]`
		tiers = `endpoints: [{service: s3}], tiers: [
			{name: edge, type: Public, cidrBlocks: {eu-west-1a: 10.0.0.0/24, eu-west-1b: 10.0.1.0/24}},
			{name: app, cidrBlocks: {eu-west-1a: 10.0.10.0/24, eu-west-1b: 10.0.11.0/24}}]`
		plain = "availabilityZones: [eu-west-1a, eu-west-1b], endpoints: [{service: s3}], tiers: [{name: edge, type: Public}, {name: app}]"
	)
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, listed)
		before, given := n.untagged(), n.status().PrivateSubnetIDs
		check := func(when string) {
			t.Helper()
			equal(t, when, n.untagged(), before)
			equal(t, when+": the private subnets", n.status().PrivateSubnetIDs, given)
		}
		n.edit(tiers)
		check("as tiers")
		equal(t, "by tier", n.status().SubnetIDsByTier["app"], given)
		equal(t, "the label", n.Composed["subnet/app-b"].Label(api.LabelTier), "app")

		n.edit(plain)
		check("with the ranges left out again")
		n.Remove(n.Composed["subnet/app-b"])
		n.settle()
		equal(t, "after an object was lost", n.id("subnet/app-b"), given[1])

		n.write(plain + ", subnets: [{name: app-b, type: Isolated, availabilityZone: eu-west-1a}]")
		n.wantRefused("EditRefused", "spec.subnets[0].name: …a subnet of app was built under; choose another")

		n.edit(tiers)
		delete(n.Composed["vpc"].Get("metadata", "annotations"), record.Annotation)
		n.settle()
		n.wantSettled()
		n.edit(listed)
		equal(t, "listed again", slices.Sorted(maps.Keys(n.untagged())), slices.Sorted(maps.Keys(before)))
		equal(t, "listed again: the private subnets", n.status().PrivateSubnetIDs, given)
	})
}

func TestUnsoundRangesAndZonesOfATierAreRefused(t *testing.T) {
	t.Parallel()
	tier := func(fields string) string { return twoZones + "tiers: [{name: a, type: Isolated, " + fields + "}]" }
	wantRefusals(t, upjetClaim, []refusal{
		{tier("cidrBlocks: {euw1-az3: 10.0.0.0/24}"), "spec.tiers[0].cidrBlocks[euw1-az3]: …not among the network's zones"},
		{tier("cidrBlocks: {euw1-az1: 10.1.0.0/24}"), "spec.tiers[0].cidrBlocks[euw1-az1]: …outside the VPC"},
		{tier("cidrBlocks: {euw1-az1: 10.0.0.0/24, euw1-az2: 10.0.0.0/25}"), "spec.tiers[0].cidrBlocks[euw1-az2]: …overlaps a"},
		{tier("cidrBlocks: {euw1-az1: 10.0.0.0/24}, prefixLength: 20"), "spec.tiers[0].prefixLength: …contradicts"},
		{tier("cidrBlocks: {euw1-az1: 10.0.0.0/24}, availabilityZones: [euw1-az2]"), "spec.tiers[0].cidrBlocks[euw1-az1]: …leaves out"},
		{tier("availabilityZones: [euw1-az3]"), "spec.tiers[0].availabilityZones[0]: …not among the network's zones"},
		{tier("within: 10.0.0.0/22"), "spec.tiers[0].within: …give exact ranges in cidrBlocks"},
		{tier("mapPublicIpOnLaunch: true"), "spec.tiers[0].mapPublicIpOnLaunch: …only for type Public"},
		{tier("ipv6: DualStack"), "spec.tiers[0].ipv6: …needs spec.ipv6.enabled"},
		{tier("subnetGroups: [RDS], availabilityZones: [euw1-az1]"), "spec.tiers[0].subnetGroups: …two zones"},
	})
	wantRefusedEdits(t, upjetClaim, []refusedEdit{
		{tier("cidrBlocks: {euw1-az1: 10.0.0.0/24}"), tier("cidrBlocks: {euw1-az1: 10.0.9.0/24}"), "spec.tiers[0].cidrBlocks[euw1-az1]: …built with 10.0.0.0/24"},
		{"ipv6: {enabled: true}, " + tier(""), "ipv6: {enabled: true}, " + tier("ipv6: None"), "spec.tiers[0].ipv6: …cannot change in place"},
	})
}

func TestIPv6IsByTier(t *testing.T) {
	t.Parallel()
	spec := func(mode string) string {
		return small + "ipv6: {enabled: true, dns64: true}, tiers: [{name: public, type: Public}, {name: private, ipv6: " + mode + "}]"
	}
	n := upjetClaim.build(t, spec("None"))
	equal(t, "ranges", []bool{n.field(privateSubnet, "ipv6CidrBlock") != "", n.field("subnet/public/euw1-az1", "ipv6CidrBlock") != ""}, []bool{false, true})
	wantWords(t, "the private way out", slices.Concat(n.keys("route/private"), n.keys("egress-gateway")), "route/private/euw1-az1/0.0.0.0/0")
	wantWords(t, "touched", n.edit(spec("DualStack")),
		"+egress-gateway +route/private/euw1-az1/::/0 +route/private/euw1-az1/64:ff9b::/96 ~"+privateSubnet)
}

func TestNamesAndTagsGoByKind(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, small+`nameTemplate: "{network}-{kind}-{name}-{tier}-{zone}", tags: {team: a}, resourceTags: {
			vpc: {Name: "{namespace}/{network}", team: b}, natGateway: {cost: egress}, subnet: {Name: "{tier} {zoneId}"}}`)
		for key, want := range map[string]string{
			"vpc": "team-a/net", privateSubnet: "private euw1-az1", "table/private/euw1-az1": "net-table-private-eu-west-1a",
			"nat/euw1-az1": "net-nat-eu-west-1a", "group/nodes": "net-group-nodes", "internet-gateway": "net-internet-gateway",
		} {
			equal(t, "the name of "+key, n.tags(key)["Name"], want)
		}
		wantWords(t, "the VPC", n.consumerTags("vpc"), "team=b")
		wantWords(t, "the gateway", n.consumerTags("nat/euw1-az1"), "team=a cost=egress")
		wantWords(t, "its address", n.consumerTags("address/euw1-az1"), "team=a")
	})
}

func TestThePlatformsNameTemplateIsADefault(t *testing.T) {
	t.Parallel()
	n := claim.build(t, small, settings(`nameTemplate: "corp-{network}-{tier}", tags: {owner: platform}`))
	equal(t, "the platform's", n.tags(privateSubnet)["Name"], "corp-net-private")
	n.edit(small + `nameTemplate: "{tier}"`)
	equal(t, "the network's own, and where that is empty", []string{n.tags(privateSubnet)["Name"], n.tags("vpc")["Name"]}, []string{"private", "team-a-net-vpc"})
	n.write(small + "resourceTags: {subnet: {owner: me, karpenter.sh/discovery: x}}")
	n.wantRefused("EditRefused", "spec.resourceTags.subnet[karpenter.sh/discovery]: ", "spec.resourceTags.subnet[owner]: …the platform sets this tag")
	wantRefusals(t, claim, []refusal{
		{`nameTemplate: "{teir}"`, `spec.nameTemplate: …did you mean "{tier}"?`},
		{`resourceTags: {securityGroup: {kubernetes.io/cluster/a: shared}}`, "spec.resourceTags.securityGroup[kubernetes.io/cluster/a]: …as its own"},
	})
}

func TestTheControlPlaneAndMoreNodesHaveTiersOfTheirOwn(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, twoZones+"cluster: {type: EKS, names: [main]}, tiers: [{name: control, role: ControlPlane}, {name: more, role: Nodes}, "+defaultTiers+"]")
		s := n.status()
		equal(t, "the control plane", s.EKS.VPCConfig, api.EKSVPCConfig{SubnetIDs: s.SubnetIDsByTier["control"]})
		equal(t, "the primaries", s.PrivateSubnetIDs, s.SubnetIDsByTier["private"])
		wantWords(t, "the nodes", s.NodeSubnetIDs, strings.Join(slices.Concat(s.PrivateSubnetIDs, s.SubnetIDsByTier["more"]), " "))
		wantWords(t, "the control plane's tags", n.consumerTags("subnet/control/euw1-az1"), "")
		wantWords(t, "the nodes' tags", n.consumerTags("subnet/more/euw1-az1"), "karpenter.sh/discovery="+s.KarpenterDiscovery)
		equal(t, "its size", strings.HasSuffix(n.field("subnet/control/euw1-az1", "cidrBlock"), "/28"), true)
	})
}

func TestGatewaysAndEndpointsStayOutOfALocalZone(t *testing.T) {
	const spec = "region: us-west-2, availabilityZones: [us-west-2-lax-1a, us-west-2a, us-west-2b], endpoints: [{service: sts}], cluster: {type: EKS}, "
	onEachProvider(t, func(t *testing.T, f flavour) {
		for mode, gateways := range map[string]string{"PerZone": "nat/us-west-2a nat/us-west-2b", "Single": "nat/us-west-2a"} {
			n := f.build(t, spec+"egress: {mode: "+mode+"}")
			wantWords(t, mode, n.keys("nat/"), gateways)
			wantWords(t, "endpoints", n.keys("subnet/endpoints/"), "subnet/endpoints/us-west-2a subnet/endpoints/us-west-2b")
			equal(t, "the Local Zone's way out", n.field("route/private/us-west-2-lax-1a/0.0.0.0/0", "natGatewayId"), n.id("nat/us-west-2a"))
			equal(t, "the control plane", n.status().EKS.VPCConfig.SubnetIDs, []string{n.id("subnet/private/us-west-2a"), n.id("subnet/private/us-west-2b")})
		}
	})
}

func TestAGatewayThatALocalZoneHasStays(t *testing.T) {
	t.Parallel()
	const spec = "region: us-west-2, availabilityZones: [us-west-2-lax-1a, us-west-2a], "
	n := claim.build(t, spec+"egress: {zones: [us-west-2-lax-1a, us-west-2a]}")
	wantWords(t, "touched", n.edit(spec), "")
}
