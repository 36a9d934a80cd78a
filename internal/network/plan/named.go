package plan

import (
	"cmp"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

// This file is about resources that AWS knows by a name. A provider takes over whatever has that name, so each is made
// from the VPC's ID, which no tenant can choose.

// vpcID returns a stand-in until the VPC has an ID. What needs the VPC is paused until then.
func (p *planner) vpcID() string { return cmp.Or(p.Observed.ID(VPCKey), "vpc-pending") }

// named gives r its name, or has it wait for one. A VPC that was made anew gets new resources.
func (p *planner) named(r *Resource, name string) *Resource {
	if r.Name = name; name == "" {
		r.Wait = "the VPC to be read"
	}
	e := p.Observed[r.Key]
	r.Remake = e.inAWS() && name != "" && p.Observed.ID(VPCKey) != "" && e.ID != name
	return r
}

var subnetGroupKinds = map[api.SubnetGroupType]Kind{api.RDS: KindDBSubnetGroup, api.ElastiCache: KindCacheSubnetGroup}

func (p *planner) subnetGroups() {
	for _, t := range p.Spec.Tiers {
		if len(t.SubnetGroups) == 0 {
			continue
		}
		subnets := p.tierKeys(t.Name)
		if slices.Contains(t.SubnetGroups, api.RDS) && len(subnets) < 2 {
			p.refuse(t.Path.Child("subnetGroups"), api.RDS, "RDS needs subnets in two zones, and %s is in %d; use two zones or more", t.Name, len(subnets))
		}
		for _, service := range slices.Sorted(slices.Values(t.SubnetGroups)) {
			// AWS deletes a subnet that is in a group, and a group only once no database is in it.
			r := p.add(subnetGroupKinds[service].Key(t.Name), SubnetGroup{subnets}, VPCKey).naming(subnets...).serving(subnets...)
			p.named(r.at(Place{Tier: t.Name}), strings.Join([]string{"netclaim", strings.ToLower(string(service)), p.vpcID(), t.Name}, "-"))
		}
	}
}
