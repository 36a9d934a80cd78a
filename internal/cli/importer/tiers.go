package importer

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/adopt"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// The API's limits.
const (
	maxTiers   = 16
	maxSubnets = 64
)

// A shape is what the subnets of one tier must have in common.
type shape struct {
	name            string
	typ             api.SubnetType
	publicIPs, ipv6 bool
	// links names the ACL, the attachments, the gateway endpoints and the VPN gateway that the subnet has.
	links string
}

// A tier has at most one subnet in each zone.
type tier struct {
	shape
	subnets []facts.SubnetDetail
	// single says that it is written as an entry of spec.subnets.
	single bool
	// entry is its part of the spec.
	entry *api.SubnetShape
}

func (t *tier) ids() []string {
	ids := make([]string, len(t.subnets))
	for i, s := range t.subnets {
		ids[i] = s.ID
	}
	return ids
}

func (t *tier) zones() []string {
	zones := make([]string, len(t.subnets))
	for i, s := range t.subnets {
		zones[i] = s.Zone
	}
	return slices.Sorted(slices.Values(zones))
}

func (t *tier) in(zone string) *facts.SubnetDetail {
	return adopt.First(t.subnets, func(s facts.SubnetDetail) bool { return s.Zone == zone })
}

// typeOf goes by a subnet's default route. Where nothing in the VPC goes out but by the internet gateway,
// a subnet that calls itself private is Private.
func (d *draft) typeOf(s facts.SubnetDetail, name string) api.SubnetType {
	goesOut := func(other facts.SubnetDetail) bool {
		return d.WayOut(other.ID) != "" && facts.KindOfID(d.WayOut(other.ID)) != "igw"
	}
	switch way := d.WayOut(s.ID); {
	case facts.KindOfID(way) == "igw":
		return api.Public
	case way != "", strings.Contains(name, "private") && !slices.ContainsFunc(d.Subnets, goesOut):
		return api.Private
	}
	return api.Isolated
}

func (d *draft) shapeOf(s facts.SubnetDetail) shape {
	name, table := d.names[s.ID], d.TableOf(s.ID)
	links := slices.Clone(table.PropagatingGatewayIDs)
	for _, acl := range d.NetworkACLs {
		if slices.Contains(acl.SubnetIDs, s.ID) && d.Provider.Lacks[spec.NetworkACLs] == "" {
			links = append(links, acl.ID)
		}
	}
	for _, a := range d.Attachments {
		if slices.Contains(a.SubnetIDs, s.ID) && d.leftOut[a.GatewayID] == "" {
			links = append(links, a.ID)
		}
	}
	for _, e := range d.Endpoints {
		if slices.Contains(e.RouteTableIDs, table.ID) {
			links = append(links, e.ID)
		}
	}
	typ := d.typeOf(s, name)
	return shape{name: name, typ: typ, publicIPs: s.PublicIPs && typ == api.Public, ipv6: s.IPv6CIDRBlock != "" && d.spec.IPv6 != nil, links: fmt.Sprint(links)}
}

// groupSubnets puts subnets of one shape in one tier, by the order of their ranges.
func (d *draft) groupSubnets() {
	subnets := slices.DeleteFunc(slices.Clone(d.Subnets), func(s facts.SubnetDetail) bool { return !d.keeps(s.Resource) })
	slices.SortFunc(subnets, func(a, b facts.SubnetDetail) int {
		return netip.MustParsePrefix(a.CIDRBlock).Compare(netip.MustParsePrefix(b.CIDRBlock))
	})
	for _, s := range subnets {
		shape := d.shapeOf(s)
		i := slices.IndexFunc(d.tiers, func(t *tier) bool { return t.shape == shape && t.in(s.Zone) == nil })
		if i < 0 {
			i, d.tiers = len(d.tiers), append(d.tiers, &tier{shape: shape})
		}
		d.tiers[i].subnets = append(d.tiers[i].subnets, s)
		d.zones = append(d.zones, s.Zone)
	}
	slices.Sort(d.zones)
	d.zones = slices.Compact(d.zones)
	// Of several tiers of a type, the first is the one that clusters are given, unless tags say otherwise.
	order := func(t *tier) int {
		rank := 2 * slices.Index([]api.SubnetType{api.Public, api.Private, api.Isolated}, t.typ)
		if t.name != strings.ToLower(string(t.typ)) {
			rank++
		}
		return rank
	}
	slices.SortStableFunc(d.tiers, func(a, b *tier) int { return order(a) - order(b) })
}

// fitLimits writes as single subnets the tiers that have only one, and those for which there is no room.
func (d *draft) fitLimits() {
	var tiers, singles []*tier
	for _, t := range d.tiers {
		builtAsTier := strings.Contains(plan.Suffix(adopt.BuiltAs(t.subnets[0].Resource)), "/")
		if len(tiers) < maxTiers && (len(t.subnets) > 1 || len(d.zones) == 1 || builtAsTier || spec.IsLinkTier(t.name)) {
			tiers = append(tiers, t)
			continue
		}
		for _, s := range t.subnets {
			if len(singles) < maxSubnets {
				singles = append(singles, &tier{shape: t.shape, subnets: []facts.SubnetDetail{s}, single: true})
			} else {
				d.leftOut[s.ID] = fmt.Sprintf("there is no room for %s: a spec has at most %d tiers and %d single subnets", s.CIDRBlock, maxTiers, maxSubnets)
			}
		}
	}
	d.tiers = slices.Concat(tiers, singles)
}

func (d *draft) addTiers() {
	d.names = tierNames(d.Subnets, d.Request.Inventory.VPC.Tags[api.TagName])
	d.groupSubnets()
	d.fitLimits()
	d.spec.AvailabilityZones = d.zones
	// The entries must not move, since tags are added to them later.
	d.spec.Tiers, d.spec.Subnets = make([]api.Tier, 0, maxTiers), make([]api.Subnet, 0, maxSubnets)
	taken, count := map[string]bool{}, map[string]int{}
	for _, t := range d.tiers {
		count[t.name]++
	}
	for _, t := range d.tiers {
		if t.single && count[t.name] > 1 && t.name != "" {
			t.name += "-" + strings.TrimLeft(strings.TrimPrefix(t.subnets[0].Zone, d.Region), "-")
		}
		if spec.IsLinkTier(t.name) && (t.single || t.typ == api.Public) {
			t.name += "-subnet"
		}
		t.name = uniqueName(taken, t.name, strings.ToLower(string(t.typ)))
		for _, s := range t.subnets {
			d.tierOf[s.ID] = t
		}
		d.addEntry(t)
	}
	if len(d.spec.Tiers) == 0 && len(d.spec.Subnets) > 0 {
		d.spec.Tiers = nil
	}
}

func (d *draft) addEntry(t *tier) {
	entry := api.SubnetShape{Name: t.name, Type: t.typ}
	if t.typ == api.Public && !t.publicIPs {
		entry.MapPublicIPOnLaunch = new(false)
	}
	if d.spec.IPv6 != nil && !t.ipv6 {
		entry.IPv6 = api.NoIPv6
	}
	if !spec.IsLinkTier(t.name) && !slices.ContainsFunc(t.subnets, func(s facts.SubnetDetail) bool { return s.Tags[api.TagRoleCNI] != "1" }) {
		entry.Role = api.RolePods
	}
	if t.single {
		d.describes(spec.Root.Child("subnets").Index(len(d.spec.Subnets)), t.ids()...)
		d.spec.Subnets = append(d.spec.Subnets, api.Subnet{SubnetShape: entry, AvailabilityZone: t.subnets[0].Zone, CIDRBlock: t.subnets[0].CIDRBlock})
		t.entry = &d.spec.Subnets[len(d.spec.Subnets)-1].SubnetShape
		return
	}
	listed := api.Tier{SubnetShape: entry, CIDRBlocks: map[string]api.CIDR{}}
	for _, s := range t.subnets {
		listed.CIDRBlocks[s.Zone] = s.CIDRBlock
	}
	if len(t.subnets) < len(d.zones) {
		listed.AvailabilityZones = t.zones()
	}
	d.describes(spec.Root.Child("tiers").Index(len(d.spec.Tiers)), t.ids()...)
	d.spec.Tiers = append(d.spec.Tiers, listed)
	t.entry = &d.spec.Tiers[len(d.spec.Tiers)-1].SubnetShape
}

// tiersWhere names the tiers of which every subnet has some trait.
func (d *draft) tiersWhere(has func(s facts.SubnetDetail) bool) []string {
	var names []string
	for _, t := range d.tiers {
		if !slices.ContainsFunc(t.subnets, func(s facts.SubnetDetail) bool { return !has(s) }) {
			names = append(names, t.name)
		}
	}
	return names
}

// hostTier returns the tier that holds most of some subnets, or nil.
func (d *draft) hostTier(ids []string) *tier {
	count := func(t *tier) int {
		return len(slices.DeleteFunc(t.ids(), func(id string) bool { return !slices.Contains(ids, id) }))
	}
	if len(d.tiers) == 0 {
		return nil
	}
	if most := slices.MaxFunc(d.tiers, func(a, b *tier) int { return cmp.Compare(count(a), count(b)) }); count(most) > 0 {
		return most
	}
	return nil
}
