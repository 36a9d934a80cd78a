package fn_test

import (
	"slices"
	"testing"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
)

// small keeps a network that is about something else from being mostly subnets.
const small = "availabilityZoneCount: 1, "

func TestARuleIsAddedOrRevokedByItself(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		web := func(rules string) string { return small + "securityGroups: [{name: web, ingress: [" + rules + "]}]" }
		n := f.build(t, web("{fromPort: 443, cidrBlocks: [10.1.0.0/16]}"))
		wantWords(t, "a second range", n.edit(web("{fromPort: 443, cidrBlocks: [10.2.0.0/16, 10.1.0.0/16]}")), "+ingress/web/tcp:443/10.2.0.0/16")
		wantWords(t, "another spelling",
			n.edit(web("{protocol: '6', fromPort: 443, toPort: 443, cidrBlocks: [10.1.0.0/16]}, {protocol: TCP, fromPort: 443, cidrBlocks: [10.1.0.0/16, 10.2.0.0/16]}")), "")
		wantWords(t, "without the first", n.edit(web("{fromPort: 443, cidrBlocks: [10.2.0.0/16]}")), "-ingress/web/tcp:443/10.1.0.0/16")
	})
}

func TestGroupsThatAllowEachOtherComeAndGo(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, small+`securityGroups: [
			{name: a, egress: [], ingress: [{fromPort: 1, securityGroups: [b]}]},
			{name: b, egress: [], ingress: [{fromPort: 1, securityGroups: [a]}]}]`)
		wantWords(t, "touched", n.edit(small), "-group/a -group/b -ingress/a/tcp:1/group/b -ingress/b/tcp:1/group/a")
		n.wantOrder("-ingress/a/tcp:1/group/b", "-ingress/b/tcp:1/group/a", "-group/a", "-group/b")
	})
}

func TestNothingComesInUnlessARuleSaysSo(t *testing.T) {
	t.Parallel()
	const self = "/group/nodes "
	for spec, want := range map[string]string{
		"":                       "ingress/nodes/all" + self,
		"cni: {preset: None}":    "",
		"cni: {preset: Flannel}": "ingress/nodes/tcp:10250" + self + "ingress/nodes/udp:8472" + self + "ingress/nodes/udp:8285" + self,
		"cni: {preset: None, ingressRules: [{protocol: icmp, fromPort: 3, toPort: 4}, {protocol: '50'}]}": "ingress/nodes/icmp:3-4" + self + "ingress/nodes/50" + self,
		"cni: {preset: None}, securityGroups: [{name: web}], endpoints: [{service: sts}]":                 "ingress/endpoints/tcp:443/10.0.0.0/16",
	} {
		wantWords(t, spec, claim.build(t, small+spec).keys("ingress/"), want)
	}
	n := claim.build(t, small+"securityGroups: [{name: absent}, {name: empty, egress: []}]")
	wantWords(t, "egress", n.keys("egress/"), "egress/absent/all/0.0.0.0/0 egress/nodes/all/0.0.0.0/0")
}

func TestTheDefaultGroupIsEmptiedWhereTheProviderCan(t *testing.T) {
	t.Parallel()
	wantWords(t, "upjet", upjetClaim.build(t, small).keys("default-group"), "default-group")
	wantWords(t, "Keep", upjetClaim.build(t, small+"defaultSecurityGroup: Keep").keys("default-group"), "")
	wantWords(t, "provider-aws", claim.build(t, small).keys("default-group"), "")
}

// identities lists all by which Kubernetes, a provider or Karpenter could take something for this network's.
func (n *network) identities() []string {
	ids := []string{n.status().KarpenterDiscovery, n.tags("vpc")[api.TagNetwork], n.Composed["vpc"].Label(managed.LabelID)}
	for _, key := range n.keys("group/") {
		ids = append(ids, n.field(key, "groupName")+n.field(key, "name"))
	}
	for _, o := range n.Composed {
		ids = append(ids, o.Namespace()+"/"+o.Name())
	}
	return ids
}

func TestNetworksOfOneNameShareNothing(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		const spec = small + "cluster: {names: [main]}, securityGroups: [{name: web}]"
		ours := f.build(t, spec).identities()
		for _, other := range []flavour{
			{f.provider, f.kind, "team-b", "net"},
			{f.provider, f.kind, "team", "a-net"},
			platform,
			{"provider-aws", api.KindComposite, "", "team-a-net"},
		} {
			shared := slices.DeleteFunc(other.build(t, spec).identities(), func(id string) bool { return !slices.Contains(ours, id) })
			wantWords(t, "shared with "+other.namespace+"/"+other.name, shared, "")
		}
	})
}

func TestAGroupsNameCannotBeAimedByTheCompositesName(t *testing.T) {
	t.Parallel()
	first, second := claim.build(t, small), claim.start(t, small)
	second.Composite.Get("metadata").Set("uid", "another")
	second.settle()
	equal(t, "composite", second.Composite.Name(), first.Composite.Name())
	if name := first.field("group/nodes", "groupName"); name == second.field("group/nodes", "groupName") {
		t.Errorf("both groups are named %s", name)
	}
}
