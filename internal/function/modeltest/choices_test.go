package modeltest

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/plan"
)

// choices are what a spec may leave to the function. They are all that the model
// takes from the plan, and it holds each to the rules before it builds on it.
type choices struct {
	first           string
	zones, natZones []string
	// zoneKeys are the zones as the keys of resources spell them.
	zoneKeys  []string
	primaries []string
}

func choicesOf(p *plan.Plan) choices {
	c := choices{first: p.Layout.Ranges[0].String(), zoneKeys: p.Memory.Zones}
	for _, key := range p.Memory.Zones {
		c.zones = append(c.zones, zoneID(key))
	}
	for _, res := range p.Resources {
		if res.Kind == plan.KindNAT && res.Zone != "" {
			c.natZones = append(c.natZones, zoneID(res.Zone))
		}
		if res.Primary {
			c.primaries = append(c.primaries, zoneID(plan.Suffix(res.Key)))
		}
	}
	slices.Sort(c.zones)
	slices.Sort(c.natZones)
	slices.Sort(c.primaries)
	return c
}

func (c choices) equal(other choices) bool {
	return c.first == other.first && slices.Equal(c.zoneKeys, other.zoneKeys) && slices.Equal(c.natZones, other.natZones) && slices.Equal(c.primaries, other.primaries)
}

func zoneIDs(spellings []string) []string {
	var ids []string
	for _, s := range spellings {
		ids = append(ids, zoneID(s))
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// checkZones wants the zones that are named, and of the rest as many of the old ones as the count has room for.
func (r *run) checkZones(was, now *expectation) {
	s := now.spec
	named := slices.Clone(s.AvailabilityZones)
	for _, single := range s.Subnets {
		named = append(named, single.AvailabilityZone)
	}
	for _, t := range s.Tiers {
		named = slices.AppendSeq(named, maps.Keys(t.CIDRBlocks))
	}
	named = zoneIDs(named)
	if len(zoneIDs(now.zones)) != len(now.zones) || len(zoneIDs(slices.Concat(named, now.zones))) != len(now.zones) ||
		s.AvailabilityZones != nil && len(now.zones) != len(s.AvailabilityZones) || s.AvailabilityZoneCount != nil && len(now.zones) != *s.AvailabilityZoneCount {
		r.fail(holdsItsSpec, "the zones are %v", now.zones)
	}
	if was == nil {
		return
	}
	built := func(z string) bool {
		return slices.ContainsFunc(r.aws.live, func(res *resource) bool { return res.is("subnet") && res.zone() == z })
	}
	lost := slices.ContainsFunc(was.zones, func(z string) bool { return built(z) && !slices.Contains(now.zones, z) })
	if lost && slices.ContainsFunc(now.zones, func(z string) bool { return !slices.Contains(was.zones, z) && !slices.Contains(named, z) }) {
		r.fail(unnamedStays, "the zones went from %v to %v", was.zones, now.zones)
	}
}

// checkGateways wants NAT gateways where the spec says. Where it leaves one to be chosen, that is one that already stands.
func (r *run) checkGateways(was, now *expectation) {
	egress, has := egressOf(now.spec), func(z string, typ api.SubnetType) bool {
		return slices.ContainsFunc(now.subnets, func(s subnet) bool {
			return s.zone == z && s.Type == typ && (typ != api.Public || cmp.Or(egressOf(now.spec).Tier, s.Name) == s.Name)
		})
	}
	private := without(slices.Clone(now.zones), func(z string) bool { return !has(z, api.Private) })
	var want []string
	switch {
	case len(private) == 0 || egress.Mode != api.EgressPerZone && egress.Mode != api.EgressSingle:
	case len(egress.Zones) > 0:
		want = zoneIDs(egress.Zones)
	default:
		if want = without(private, func(z string) bool { return !has(z, api.Public) }); egress.Mode == api.EgressPerZone && len(want) > 0 {
			break
		}
		want = now.natZones[:min(1, len(now.natZones))]
		stood := func(z string) bool {
			name := natName(now.spec, z)
			return was != nil && was.has(name) && has(z, api.Public) && r.aws.named(name) != nil
		}
		if len(want) == 1 && len(egress.AllocationIDs) == 0 && !was.wanted(natName(now.spec, want[0])) && slices.ContainsFunc(now.zones, stood) {
			r.fail(unnamedStays, "the only NAT gateway is to be a new one in %s, though one stood in %v", want[0], was.natZones)
		}
	}
	if !slices.Equal(want, now.natZones) {
		r.fail(holdsItsSpec, "NAT gateways are planned in %v, not %v", now.natZones, want)
	}
}

func (x *expectation) wanted(name string) bool { return x != nil && x.has(name) }

// A slot has one primary subnet.
type slot struct {
	zone string
	typ  api.SubnetType
}

// checkPrimaries wants the subnet that is named, or else the one that has been published.
func (r *run) checkPrimaries(now *expectation) {
	candidates := map[slot][]subnet{}
	for _, s := range now.subnets {
		if at := (slot{s.zone, s.Type}); (s.Role == "" || s.Role == api.RolePrimary) && !isLink(s.place) {
			candidates[at] = append(candidates[at], s)
		}
	}
	for at, place := range r.primaries {
		displaced := slices.ContainsFunc(candidates[at], func(s subnet) bool { return s.Role == api.RolePrimary && s.place != place })
		if displaced || !slices.ContainsFunc(candidates[at], func(s subnet) bool { return s.place == place }) {
			delete(r.primaries, at)
		} else if !slices.Contains(now.primaries, place) {
			r.fail(unnamedStays, "%s is no longer primary; now %v are", place, now.primaries)
		}
	}
	for at, subnets := range candidates {
		chosen := without(slices.Clone(subnets), func(s subnet) bool { return !slices.Contains(now.primaries, s.place) })
		if len(chosen) != 1 || chosen[0].Role == "" && slices.ContainsFunc(subnets, func(s subnet) bool { return s.Role == api.RolePrimary }) {
			r.fail(holdsItsSpec, "the primaries are %v, which is wrong for %v", now.primaries, at)
		}
	}
}

// checkBuildable refuses to believe in a spec that would need a standing resource to be another.
func (r *run) checkBuildable(x *expectation) {
	s, vpc := x.spec, r.aws.named("vpc")
	if vpc == nil {
		return
	}
	if s.Region != vpc.Text("region") || s.CIDRBlock != "" && s.CIDRBlock != vpc.block.String() || s.ProviderConfigName != "" && s.ProviderConfigName != vpc.config {
		r.fail(fixedStays, "the spec is accepted, but the VPC is %s in %s by %s", vpc.block, vpc.Text("region"), vpc.config)
	}
	for _, want := range x.subnets {
		res := r.aws.named("subnet " + want.place)
		if res == nil {
			continue
		}
		home := vpc.block
		if want.within != "" {
			home = prefix(want.within)
		}
		if res.zone() != want.zone || res.subnetType != string(want.Type) || want.block != "" && want.block != res.block.String() ||
			want.PrefixLength != 0 && want.PrefixLength != res.block.Bits() || strings.Contains(want.place, "/") && !home.Overlaps(res.block) {
			r.fail(fixedStays, "the spec is accepted, but %s is %s, %s in %s", res.name, res.subnetType, res.block, res.zone())
		}
	}
	for _, g := range s.SecurityGroups {
		if res := r.aws.named("group " + g.Name); res != nil && g.Description != "" && g.Description != res.Text("description") {
			r.fail(fixedStays, "the spec is accepted, but %s has the description %q", res.name, res.Text("description"))
		}
	}
}
