package plan

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/consumer"
)

// A Tag is an AWS tag.
type Tag struct{ Key, Value string }

// Tags lists all tags of a resource, sorted by key.
func (p *Plan) Tags(r *Resource) []Tag {
	tags := make([]Tag, 0, 3+len(p.Spec.Tags)+len(r.Tags)+len(p.platformTags))
	tags = append(tags, Tag{api.TagNetwork, p.Name}, Tag{api.TagResource, r.Key})
	for _, layer := range []api.Tags{p.platformTags, r.Tags, p.Spec.Tags} {
		for key, value := range layer {
			tags = append(tags, Tag{key, value})
		}
	}
	tags = append(tags, Tag{api.TagName, strings.ReplaceAll(p.Name+"-"+r.Key, "/", "-")})
	// Of two with the same key, the earlier wins.
	slices.SortStableFunc(tags, func(a, b Tag) int { return cmp.Compare(a.Key, b.Key) })
	return slices.CompactFunc(tags, func(a, b Tag) bool { return a.Key == b.Key })
}

// Karpenter is the value of the discovery tag, or empty where no cluster is declared.
// Karpenter searches the whole account, so it is made from what no tenant can choose twice.
func (p *Plan) Karpenter() string {
	if c := p.Spec.Cluster; c.Type == api.EKS || len(c.Names) > 0 {
		return "netclaim/" + p.Name
	}
	return ""
}

// subnetTags declares what consumers look for and what they would add, since
// providers remove any tag that they were not told about.
func (p *planner) subnetTags(s *subnet) api.Tags {
	tags := api.Tags{}
	if s.tier.Role == api.RolePods {
		tags[api.TagRoleCNI] = "1"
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
	}
	maps.Copy(tags, s.tier.Tags)
	return tags
}
