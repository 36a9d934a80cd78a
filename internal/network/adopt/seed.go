package adopt

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
	"github.com/netclaim/netclaim/internal/network/zone"
)

// This file finds what must be known before anything can be planned: the VPC's ranges, and the subnets that
// the spec names by range or that carry netclaim's tags.

// checkVPC finds the differences beside which no other is worth telling.
func checkVPC(in plan.Input, v *VPC) (differences field.ErrorList) {
	s, vpc, first := in.Spec, v.VPC, cidr.OrZero(v.VPC.CIDRBlock)
	differ := func(name, format string, args ...any) {
		differences = append(differences, field.Forbidden(spec.Root.Child(name), vpc.ID+" "+fmt.Sprintf(format, args...)))
	}
	inPool := func(pool plan.Pool) bool {
		_, inside := cidr.Containing(pool.Ranges, first)
		return pool.Name == s.Pool.Name && inside
	}
	switch {
	case vpc.Unsupported != "":
		differ("adopt", "has %s, which netclaim cannot manage; use spec.existing, which only reads it", vpc.Unsupported)
	case s.Range.IsValid() && s.Range != first:
		differ("cidrBlock", "has the range %s; write that", first)
	case s.Pool != nil && !slices.ContainsFunc(in.Pools, inPool):
		differ("addressPool", "has the range %s, which is not in the pool %s; write the range in spec.cidrBlock", first, s.Pool.Name)
	case s.Pool != nil && cmp.Or(s.Pool.PrefixLength, first.Bits()) != first.Bits():
		differ("addressPool", "has the range %s; write its prefixLength", first)
	case s.IPAM != nil && s.IPAM.PrefixLength != first.Bits():
		differ("ipamPool", "has the range %s; write its prefixLength", first)
	}
	switch has := len(vpc.IPv6CIDRBlocks) > 0; {
	case s.IPv6 && !has:
		differ("ipv6", "has no IPv6 range; remove this, and add it again in a later edit")
	case !has || in.Abilities.IgnoresIPv6:
	case !vpc.AmazonIPv6:
		differ("ipv6", "has IPv6 ranges other than one of Amazon's, which this provider would not leave alone; adopt it with provider-aws")
	case !s.IPv6:
		differ("ipv6", "has the IPv6 range %s, which this provider would remove; set spec.ipv6.enabled", vpc.IPv6CIDRBlocks[0])
	}
	return differences
}

func seed(in plan.Input, v *VPC, options Options) plan.Memory {
	memory := plan.Memory{Range: cidr.OrZero(v.VPC.CIDRBlock), Account: v.VPC.OwnerID, Subnets: map[string]plan.SubnetMemory{}}
	if in.Spec.IPv6 {
		memory.RangeV6 = cidr.OrZero(v.VPC.IPv6CIDRBlocks[0])
	}
	memory.Adoption = &plan.Adoption{Resources: map[string]plan.Adopted{plan.VPCKey: {ID: v.VPC.ID, Unbound: &plan.Unbound{}}}}
	for _, s := range v.Subnets {
		z := zone.Zone{Key: zoneKey(in.Spec, v, s), Name: s.Zone, ID: s.ZoneID}
		tier := tierFor(in.Spec, s, z)
		if tier == nil || memory.Adoption.Of(plan.SubnetKey(tier, z)).ID != "" {
			continue
		}
		key := plan.SubnetKey(tier, z)
		remembered := plan.SubnetMemory{Zone: z.Key, Type: tier.Type, Primary: wasPrimary(s, tier.Type, options), Range: cidr.OrZero(s.CIDRBlock)}
		if in.Spec.IPv6 {
			remembered.RangeV6 = cidr.OrZero(s.IPv6CIDRBlock)
		}
		memory.Subnets[key] = remembered
		memory.Adoption.Resources[key] = plan.Adopted{ID: s.ID, Unbound: &plan.Unbound{ZoneName: s.Zone, ZoneID: s.ZoneID}}
		memory.Zones = append(memory.Zones, z.Key)
		if value := s.Tags[api.TagKarpenter]; value != plan.OwnKarpenter(in.Name) {
			memory.Adoption.Karpenter = cmp.Or(memory.Adoption.Karpenter, value)
		}
	}
	slices.Sort(memory.Zones)
	memory.Zones = slices.Compact(memory.Zones)
	return memory
}

// zoneKey spells a subnet's zone as netclaim last did, or else as the spec does.
func zoneKey(n *spec.Network, v *VPC, s facts.SubnetDetail) string {
	builtByID := func(other facts.SubnetDetail) bool { return strings.HasSuffix(BuiltAs(other.Resource), "/"+s.ZoneID) }
	namedByID := func(m zone.Mention) bool { return m.Zone == s.ZoneID }
	if s.ZoneID != "" && (slices.ContainsFunc(v.Subnets, builtByID) || slices.ContainsFunc(slices.Concat(n.Zones.Listed, n.Zones.Subnets), namedByID)) {
		return s.ZoneID
	}
	return s.Zone
}

// tierFor returns the tier that names a subnet's range, or else the one that it is tagged with and that leaves its range open.
func tierFor(n *spec.Network, s facts.SubnetDetail, z zone.Zone) *spec.Tier {
	var tagged *spec.Tier
	for i, t := range n.Tiers {
		exact := First(t.Ranges, func(r spec.ExactRange) bool { return z.Is(r.Zone) })
		switch {
		case exact != nil && exact.Range.String() == s.CIDRBlock:
			return &n.Tiers[i]
		case exact == nil && t.Name == TierOf(s) && (t.Zone == "" || z.Is(t.Zone)):
			tagged = &n.Tiers[i]
		}
	}
	return tagged
}

// wasPrimary goes by what was published, then by netclaim's tag, and then by the tags that load balancers look for.
func wasPrimary(s facts.SubnetDetail, typ api.SubnetType, options Options) bool {
	switch place := s.Tags[api.TagPlace]; {
	case len(options.Primaries) > 0:
		return slices.Contains(options.Primaries, s.ID)
	case place != "":
		return strings.HasSuffix(place, plan.PrimarySuffix)
	}
	role := api.TagRoleInternal
	if typ == api.Public {
		role = api.TagRoleELB
	}
	_, tagged := s.Tags[role]
	return tagged
}
