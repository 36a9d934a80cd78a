package plan

import (
	"cmp"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/consumer"
)

// Karpenter is the value of the discovery tag, or empty where no cluster is declared. An adopted VPC keeps its own.
func (p *Plan) Karpenter() string {
	if c := p.Spec.Cluster; c.Type == api.EKS || len(c.Names) > 0 {
		return cmp.Or(cmp.Or(p.Memory.Adoption, &Adoption{}).Karpenter, OwnKarpenter(p.Name))
	}
	return ""
}

// OwnKarpenter is made from what no tenant can choose twice, because Karpenter searches the whole account.
func OwnKarpenter(network string) string { return "netclaim/" + network }

// subnetTags declares what consumers look for and what they would add, since
// providers remove any tag that they were not told about.
func (p *planner) subnetTags(s *subnet) api.Tags {
	tags := api.Tags{}
	if s.tier.Role == api.RolePods {
		tags[api.TagRoleCNI] = "1"
	}
	if value := p.plan.Karpenter(); value != "" && s.tier.Role == api.RoleNodes {
		tags[api.TagKarpenter] = value
	}
	cluster := p.Spec.Cluster
	// Isolated subnets serve a cluster only where one is declared, and there are no others.
	serves := p.Spec.HasCluster() && !p.hasPrimary[api.Public] && !p.hasPrimary[api.Private]
	if s.primary && (s.tier.Type != api.Isolated || serves) {
		role := api.TagRoleELB
		if s.tier.Type != api.Public {
			role = api.TagRoleInternal
			if value := p.plan.Karpenter(); value != "" {
				tags[api.TagKarpenter] = value
			}
		}
		tags[role] = "1"
		for _, name := range cluster.Names {
			tags[api.TagClusterPrefix+name] = "shared"
		}
		if cluster.Type == api.KOps {
			tags["SubnetType"] = consumer.KOpsType(s.tier.Type, p.hasPrimary[api.Private])
		}
		if cluster.Type == api.KOps && !p.hasPrimary[api.Private] {
			tags[api.TagRoleInternal] = "1"
		}
	}
	return tags
}

// natTags declares what Cluster API puts on the NAT gateways of a network that it is given. It does not delete them.
func (p *planner) natTags() api.Tags {
	const prefix = "sigs.k8s.io/cluster-api-provider-aws/"
	cluster := p.Spec.Cluster
	if cluster.Type != api.CAPA || len(cluster.Names) == 0 {
		return nil
	}
	tags := api.Tags{api.TagName: slices.Min(cluster.Names) + "-nat", prefix + "role": "common"}
	for _, name := range cluster.Names {
		tags[prefix+"cluster/"+name] = "owned"
	}
	return tags
}
