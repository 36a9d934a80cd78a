package modeltest

import (
	"cmp"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

// An editor changes a spec as a user might. Its words are few, so that edits often meet.
type editor struct {
	dice
	*api.NetworkSpec
	// zones are the IDs of those that the network has, or is likely to get.
	zones  []string
	byName bool
	upjet  bool
	// theme names the edit that most are, if any. Make before break shows only when an edit meets the one before.
	theme string
}

type edit struct {
	name   string
	weight int
	// sure edits of an accepted spec are never refused. Others may clash with what is there.
	sure bool
	// upjetOnly edits need more than provider-aws can do.
	upjetOnly bool
	apply     func(*editor)
}

var edits = append([]edit{
	{name: "zone count", weight: 3, apply: func(e *editor) { e.AvailabilityZones, e.AvailabilityZoneCount = nil, new(pick(e.dice, 1, 1, 2, 2, 3)) }},
	{name: "zone list", weight: 3, apply: (*editor).listZones},
	{name: "tier", weight: 6, apply: (*editor).tier},
	{name: "subnet", weight: 4, apply: (*editor).subnet},
	{name: "role", weight: 2, apply: (*editor).role},
	{name: "egress", weight: 8, apply: (*editor).egress},
	{name: "secondary range", weight: 3, apply: (*editor).secondary},
	{name: "endpoint", weight: 4, apply: (*editor).endpoint},
	{name: "route", weight: 3, apply: (*editor).route},
	{name: "transit gateway", weight: 2, apply: (*editor).transitGateway},
	{name: "peering", weight: 2, apply: (*editor).peering},
	{name: "flow logs", weight: 1, sure: true, apply: (*editor).flowLogs},
	{name: "group", weight: 3, apply: (*editor).group},
	{name: "cni", weight: 1, sure: true, apply: (*editor).cni},
	{name: "cluster", weight: 1, apply: func(e *editor) {
		e.Cluster = &api.Cluster{Type: pick(e.dice, "", api.EKS, api.ROSA, api.CAPA, api.KOps), Names: pick(e.dice, nil, []string{"blue"}, []string{"blue", "green"})}
	}},
	{name: "tags", weight: 2, sure: true, apply: (*editor).tags},
	{name: "deletion policy", weight: 2, sure: true, apply: func(e *editor) { e.DeletionPolicy = pick(e.dice, "", api.Delete, api.Orphan, api.Orphan) }},
	{name: "ipv6", weight: 2, upjetOnly: true, apply: func(e *editor) { e.IPv6 = &api.IPv6{Enabled: true, DNS64: e.chance(50)} }},
	{name: "acl", weight: 3, upjetOnly: true, apply: (*editor).acl},
	{name: "acl change", weight: 1, upjetOnly: true, apply: (*editor).changeACLs},
	{name: "dhcp", weight: 1, upjetOnly: true, apply: func(e *editor) {
		e.DHCPOptions = pick(e.dice, nil, &api.DHCPOptions{DomainName: "corp.example"}, &api.DHCPOptions{DomainNameServers: []string{"10.9.0.2"}, NTPServers: []string{"10.9.0.3"}})
	}},
	{name: "default group", weight: 1, upjetOnly: true, apply: func(e *editor) { e.DefaultSecurityGroup = pick(e.dice, "", "Empty", "Keep") }},
}, productionEdits...)

// edit makes one random edit, and mends whatever referred to something that it took away.
func (e *editor) edit() edit {
	var hat []edit
	for _, candidate := range edits {
		if e.upjet || !candidate.upjetOnly {
			hat = append(hat, slices.Repeat([]edit{candidate}, candidate.weight)...)
		}
	}
	if themed := without(slices.Clone(hat), func(c edit) bool { return c.name != e.theme }); len(themed) > 0 && e.chance(80) {
		hat = themed
	}
	chosen := pick(e.dice, hat...)
	chosen.apply(e)
	e.mend()
	return chosen
}

func (e *editor) spell(zoneID string) string {
	if e.byName != e.chance(5) {
		return zoneNames[zoneID]
	}
	return zoneID
}

func (e *editor) anyZone() string { return e.spell(pick(e.dice, e.zones...)) }

func (e *editor) listZones() {
	e.zones, e.AvailabilityZoneCount, e.AvailabilityZones = some(e.dice, allZones...), nil, nil
	e.zones = e.zones[:min(len(e.zones), pick(e.dice, 2, 2, 3))]
	for _, z := range e.zones {
		e.AvailabilityZones = append(e.AvailabilityZones, e.spell(z))
	}
	e.Subnets = without(e.Subnets, func(s api.Subnet) bool { return !slices.Contains(e.zones, zoneID(s.AvailabilityZone)) })
	if e.Egress != nil && e.Egress.Mode != api.EgressExternal {
		e.Egress.Zones, e.Egress.AllocationIDs = nil, nil
	}
}

func (e *editor) writeOutTiers() { e.Tiers = listedTiers(e.NetworkSpec) }

func (e *editor) tier() {
	e.writeOutTiers()
	t := api.Tier{SubnetShape: pick(e.dice,
		api.SubnetShape{Name: "public", Type: api.Public}, api.SubnetShape{Name: "edge", Type: api.Public},
		api.SubnetShape{Name: "private"}, api.SubnetShape{Name: "app", Type: api.Private},
		api.SubnetShape{Name: "db", Type: api.Isolated}, api.SubnetShape{Name: "pods", Role: api.RolePods},
	)}
	t.PrefixLength, t.Within = pick(e.dice, 0, 0, 22, 24), pick(e.dice, append([]string{""}, e.SecondaryCIDRBlocks...)...)
	e.Tiers = toggle(e.dice, e.Tiers, t, func(t api.Tier) string { return t.Name })
}

func (e *editor) subnet() {
	e.writeOutTiers()
	s := api.Subnet{AvailabilityZone: e.anyZone(), SubnetShape: pick(e.dice,
		api.SubnetShape{Name: "dmz", Type: api.Public}, api.SubnetShape{Name: "jobs"}, api.SubnetShape{Name: "vault", Type: api.Isolated},
	)}
	if e.CIDRBlock != "" && e.chance(50) {
		s.CIDRBlock = pick(e.dice, "10.0.15.0/25", "10.0.15.0/26", "10.0.15.128/26")
	} else {
		s.PrefixLength = pick(e.dice, 0, 26)
	}
	e.Subnets = toggle(e.dice, e.Subnets, s, func(s api.Subnet) string { return s.Name })
}

// shapes returns what the spec lists of tiers and single subnets, to change.
func (e *editor) shapes() []*api.SubnetShape {
	e.writeOutTiers()
	var shapes []*api.SubnetShape
	for i := range e.Tiers {
		shapes = append(shapes, &e.Tiers[i].SubnetShape)
	}
	for i := range e.Subnets {
		shapes = append(shapes, &e.Subnets[i].SubnetShape)
	}
	return shapes
}

func (e *editor) role() {
	chosen := pick(e.dice, e.shapes()...)
	for _, s := range e.shapes() {
		if s.Role == api.RolePrimary && typeOf(*s) == typeOf(*chosen) {
			s.Role = ""
		}
	}
	chosen.Role = pick(e.dice, "", api.RolePrimary, api.RolePrimary, api.RolePods, api.RoleNodes, api.RoleControlPlane)
}

func (e *editor) target() api.Target {
	targets := []api.Target{
		{TransitGatewayID: "tgw-0a"}, {TransitGatewayID: "tgw-0b"}, {NATGatewayID: "nat-0a"}, {NetworkInterfaceID: "eni-0a"}, {VPCEndpointID: "vpce-0a"},
	}
	if !e.upjet {
		targets = append(targets, api.Target{InstanceID: "i-0a"})
	}
	return pick(e.dice, targets...)
}

func (e *editor) egress() {
	out := &api.Egress{Mode: pick(e.dice, "", api.EgressPerZone, api.EgressSingle, api.EgressSingle, api.EgressExternal, api.EgressNone)}
	switch {
	case e.upjet && e.chance(15):
		out.Mode = api.EgressRegional
	case out.Mode == api.EgressExternal:
		out.Targets = []api.EgressTarget{{Target: e.target()}}
		if e.chance(40) {
			out.Targets = append(out.Targets, api.EgressTarget{Target: e.target(), AvailabilityZone: e.anyZone()})
		}
	case out.Mode != api.EgressNone:
		zones := some(e.dice, e.zones...)
		if out.Mode == api.EgressSingle {
			zones = zones[:1]
		}
		if e.chance(35) {
			for _, z := range zones {
				out.Zones = append(out.Zones, e.spell(z))
			}
		}
		if e.chance(25) {
			out.AllocationIDs = map[string]string{e.spell(zones[0]): pick(e.dice, "eipalloc-0a", "eipalloc-0b")}
		}
	}
	e.Egress = out
}

func (e *editor) secondary() {
	r := pick(e.dice, "100.64.0.0/16", "100.64.0.0/20", "10.1.0.0/20")
	e.SecondaryCIDRBlocks = toggle(e.dice, e.SecondaryCIDRBlocks, r, func(r string) string { return r[:4] })
	if slices.Contains(e.SecondaryCIDRBlocks, r) && !slices.Contains(tierNames(e.NetworkSpec), "pods") {
		e.Tiers = append(listedTiers(e.NetworkSpec), api.Tier{SubnetShape: api.SubnetShape{Name: "pods", Role: api.RolePods}, Within: r})
	}
}

func (e *editor) tags() {
	tags := pick(e.dice, nil, api.Tags{"team": "a"}, api.Tags{"team": "b", "env": "prod"})
	if e.chance(60) {
		e.Tags = tags
	} else {
		pick(e.dice, e.shapes()...).Tags = tags
	}
}

func (e *editor) mend() {
	e.Tiers = without(e.Tiers, func(t api.Tier) bool { return t.Within != "" && !slices.Contains(e.SecondaryCIDRBlocks, t.Within) })
	if len(e.Tiers) == 0 {
		e.Tiers = nil
	}
	names := tierNames(e.NetworkSpec)
	missing := func(tier string) bool { return !slices.Contains(names, tier) }
	e.mendPlaces(missing)
	e.NetworkACLs = without(e.NetworkACLs, func(a api.NetworkACL) bool { return slices.ContainsFunc(a.Tiers, missing) })
	e.Routes = without(e.Routes, func(r api.Route) bool {
		return slices.ContainsFunc(r.Tiers, missing) || r.Peering != "" && !slices.ContainsFunc(e.Peerings, func(p api.Peering) bool { return p.Name == r.Peering })
	})
	for i := range e.SecurityGroups {
		g := &e.SecurityGroups[i]
		g.Ingress, g.Egress = without(g.Ingress, e.namesNoGroup), without(g.Egress, e.namesNoGroup)
	}

	types := map[api.SubnetType]bool{}
	for _, s := range subnetsOf(e.NetworkSpec, e.zones) {
		types[s.Type] = true
	}
	switch mode := egressOf(e.NetworkSpec).Mode; {
	case !types[api.Private]:
		e.Egress = nil
	case !types[api.Public] && (mode == api.EgressPerZone || mode == api.EgressSingle):
		e.Egress = &api.Egress{Mode: api.EgressNone}
	}
	if mode := egressOf(e.NetworkSpec).Mode; e.IPv6 != nil && (!types[api.Private] || mode == api.EgressNone || mode == api.EgressExternal) {
		e.IPv6.DNS64 = false
	}
}

// firstSpec is a small network with a few features.
func firstSpec(d dice, upjet, pools bool, features int) *editor {
	e := &editor{dice: d, NetworkSpec: &api.NetworkSpec{Region: region}, upjet: upjet, byName: d.chance(40)}
	switch {
	case pools && d.chance(60):
		e.AddressPool = &api.AddressPoolRef{Name: "shared", PrefixLength: pick(d, 0, 18)}
	case upjet && d.chance(10):
		e.IPAMPool = &api.IPAMPoolRef{ID: "ipam-pool-0a", PrefixLength: 18}
	default:
		e.CIDRBlock = pick(d, "10.0.0.0/16", "10.0.0.0/16", "10.0.0.0/20")
	}
	e.ProviderConfigName, e.DeletionPolicy = pick(d, "", "", "other"), pick(d, "", "", api.Orphan)
	if e.zones = allZones[:pick(d, 1, 2, 2)]; e.byName {
		for _, z := range e.zones {
			e.AvailabilityZones = append(e.AvailabilityZones, zoneNames[z])
		}
	} else {
		e.AvailabilityZoneCount = new(len(e.zones))
	}
	for range features {
		e.edit()
	}
	return e
}

func typeOf(s api.SubnetShape) api.SubnetType { return cmp.Or(s.Type, api.Private) }
