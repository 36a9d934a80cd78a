package fn_test

import (
	"strings"
	"testing"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

func TestANetworkThatDoesNotSuitItsClusterIsRefused(t *testing.T) {
	const (
		eks, rosa = "cluster: {type: EKS}, ", "cluster: {type: ROSA}, "
		unsuited  = "Forbidden: does not suit spec.cluster.type: "
	)
	onEachProvider(t, func(t *testing.T, f flavour) {
		wantRefusals(t, f, []refusal{
			{rosa + "cidrBlock: 172.20.0.0/16", "spec.cidrBlock: " + unsuited + "…172.20.0.1…use a range outside"},
			{rosa + "secondaryCidrBlocks: [100.64.0.0/16]", "spec.secondaryCidrBlocks: " + unsuited + "…ROSA uses"},
			{rosa + "cidrBlock: 10.0.0.0/25", "spec.cidrBlock: …a /24 at least…use a larger range"},
			{rosa + "tiers: [{name: a, type: Public}]", "spec.tiers: …a private subnet in each zone…same pair"},
			{rosa + "secondaryCidrBlocks: [10.1.0.0/16], tiers: [{name: a, type: Public}, {name: b, within: 10.1.0.0/16}]", "spec.tiers: …in one range"},
			{"cluster: {type: KOps}, cidrBlock: 100.64.0.0/16", "spec.cidrBlock: " + unsuited + "…100.64.0.0/10"},
			{"cluster: {type: KOps}, tiers: [{name: a, type: Isolated, role: Pods}]", "spec.tiers: …not for pods; add one"},
			{"cluster: {type: CAPA}, tiers: [{name: a, type: Public}]", "spec.tiers: …add a private subnet"},
			{eks + "region: us-east-1, availabilityZones: [use1-az1, use1-az3]", "spec.availabilityZones: " + unsuited + "EKS does not run in use1-az3; use another zone"},
			{eks + small, "spec.availabilityZone…use two zones or more"},
			{eks + "egress: {mode: None}, endpoints: [{service: s3}]", "spec.endpoints: …add endpoints for ec2, ecr.api, ecr.dkr, sts"},
			{eks + "tiers: [{name: a, type: Isolated}]", "spec.cluster: …add endpoints for"},
		})
	})
}

// consumerTags lists the tags of a resource that are not netclaim's own, as KEY=VALUE.
func (n *network) consumerTags(key string) []string {
	var tags []string
	for name, value := range n.tags(key) {
		if name != "Name" && !strings.HasPrefix(name, api.Group) {
			tags = append(tags, name+"="+value)
		}
	}
	return tags
}

func TestTheTagsThatAClusterWouldAddAreDeclared(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		const shared, karpenter = "kubernetes.io/cluster/main=shared ", "karpenter.sh/discovery="
		n := f.build(t, small+"cluster: {type: KOps, names: [main]}, tiers: ["+defaultTiers+", {name: db, type: Isolated}, {name: pods, role: Pods}]")
		discovery := karpenter + n.status().KarpenterDiscovery
		for key, want := range map[string]string{
			"subnet/public/euw1-az1":  shared + "kubernetes.io/role/elb=1 SubnetType=Utility",
			"subnet/private/euw1-az1": shared + "kubernetes.io/role/internal-elb=1 SubnetType=Private " + discovery,
			"subnet/pods/euw1-az1":    "kubernetes.io/role/cni=1",
			"subnet/db/euw1-az1":      "",
			"group/nodes":             discovery,
			"vpc":                     "",
		} {
			wantWords(t, key, n.consumerTags(key), want)
		}
	})
}

func TestNoTenantCanDrawInAnotherNetworksKarpenter(t *testing.T) {
	t.Parallel()
	const tag, fix = "tags: {karpenter.sh/discovery: netclaim/team-b/net}", "[karpenter.sh/discovery]: …select on status.karpenterDiscovery"
	for _, f := range []flavour{claim, namespaced} {
		wantRefusals(t, f, []refusal{
			{tag, "spec.tags" + fix},
			{"tiers: [{name: a, type: Public, " + tag + "}]", "spec.tiers[0].tags" + fix},
			{"subnets: [{name: a, type: Public, availabilityZone: eu-west-1a, " + tag + "}]", "spec.subnets[0].tags" + fix},
		})
	}
	wantWords(t, "with no cluster", claim.build(t, small).consumerTags("group/nodes"), "")
}

func TestKarpenterFindsTheSubnetsOfAnIsolatedCluster(t *testing.T) {
	t.Parallel()
	n := claim.build(t, "cluster: {type: EKS}, tiers: [{name: nodes, type: Isolated}], "+
		"endpoints: [{service: ec2}, {service: ecr.api}, {service: ecr.dkr}, {service: s3}, {service: sts}]")
	equal(t, "subnets", n.status().EKS.VPCConfig.SubnetIDs, n.status().SubnetIDsByTier["nodes"])
	equal(t, "tag", n.tags("subnet/nodes/euw1-az1")["karpenter.sh/discovery"], n.status().KarpenterDiscovery)
}

func TestALaterTierChangesNothingThatAClusterWasGiven(t *testing.T) {
	t.Parallel()
	blocks := func(s api.NetworkStatus) []any { return []any{s.EKS, s.ROSA, s.CAPA, s.KOps} }
	for _, cluster := range []string{"EKS", "ROSA", "CAPA", "KOps"} {
		spec := "availabilityZoneCount: 2, cluster: {type: " + cluster + "}, "
		n := claim.build(t, spec)
		given := blocks(n.status())
		equal(t, "the status has a block for "+cluster, n.Composite.Get("status", strings.ToLower(cluster)) != nil, true)
		n.edit(spec + "tiers: [{name: batch}, {name: db, type: Isolated}, {name: pods, role: Pods}, " + defaultTiers + "], endpoints: [{service: sts}]")
		equal(t, cluster, blocks(n.status()), given)
	}
}

func TestAROSANetworkWithNoPublicSubnetsHasOnlyThePrivateForm(t *testing.T) {
	t.Parallel()
	n := claim.build(t, small+"cluster: {type: ROSA}, cidrBlock: 10.0.0.0/25, tiers: [{name: private}], egress: {mode: None}, "+
		"endpoints: [{service: ecr.api}, {service: ecr.dkr}, {service: s3}, {service: sts}]")
	equal(t, "status", n.status().ROSA, &api.ROSAStatus{Private: &api.ROSAForm{
		Region: "eu-west-1", EndpointAccess: "Private", Subnets: n.status().PrivateSubnetIDs,
		AvailabilityZones: []string{"eu-west-1a"}, Network: api.ROSANetwork{MachineCIDR: "10.0.0.0/25"},
	}})
}

func TestChangingTheZonesOfAnEKSNetworkWarns(t *testing.T) {
	t.Parallel()
	n := claim.build(t, "cluster: {type: EKS}, availabilityZoneCount: 2")
	n.edit("cluster: {type: EKS}")
	wantFit(t, n.events, "the zones have changed…keeps the zones that it was created with")
}
