package modeltest

import (
	"cmp"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

// mistakes are wrong whatever has been built.
var mistakes = []edit{
	{name: "count beside list", apply: func(e *editor) { e.AvailabilityZoneCount, e.AvailabilityZones = new(2), allZones[:2] }},
	{name: "too many zones", apply: func(e *editor) { e.AvailabilityZoneCount, e.AvailabilityZones = new(7), nil }},
	{name: "zone of another region", apply: func(e *editor) { e.AvailabilityZoneCount, e.AvailabilityZones = nil, []string{"us-east-1a"} }},
	{name: "reserved tag", apply: func(e *editor) { e.Tags = api.Tags{"aws:x": "1"} }},
	{name: "host bits", apply: func(e *editor) { e.SecondaryCIDRBlocks = append(e.SecondaryCIDRBlocks, "100.65.0.5/16") }},
	{name: "unknown egress mode", apply: func(e *editor) { e.Egress = &api.Egress{Mode: "Singel"} }},
	{name: "external with no target", apply: func(e *editor) { e.Egress = &api.Egress{Mode: api.EgressExternal} }},
	{name: "no subnets", apply: func(e *editor) { e.Tiers, e.Subnets = []api.Tier{}, nil }},
	{name: "subnet outside the VPC", apply: func(e *editor) {
		e.Subnets = append(e.Subnets, api.Subnet{SubnetShape: api.SubnetShape{Name: "far"}, AvailabilityZone: e.anyZone(), CIDRBlock: "10.77.0.0/24"})
	}},
	{name: "rule with no peer", apply: func(e *editor) {
		e.SecurityGroups = append(e.SecurityGroups, api.SecurityGroup{Name: "open", Ingress: []api.Rule{{NodeRule: api.NodeRule{Traffic: e.traffic()}}}})
	}},
	{name: "what the provider lacks", apply: func(e *editor) {
		if e.Egress = (&api.Egress{Mode: api.EgressRegional}); e.upjet {
			e.Egress = &api.Egress{Mode: api.EgressExternal, Targets: []api.EgressTarget{{Target: api.Target{InstanceID: "i-0a"}}}}
		}
	}},
}

// rebuilds ask for what AWS cannot change in place. They are sound only while that is not built.
var rebuilds = []edit{
	{name: "region", apply: func(e *editor) { e.Region = "eu-west-2" }},
	{name: "provider config", apply: func(e *editor) { e.ProviderConfigName = "third" }},
	{name: "first range", apply: func(e *editor) { e.CIDRBlock, e.AddressPool, e.IPAMPool = "10.0.0.0/17", nil, nil }},
	{name: "subnet size", apply: func(e *editor) { pick(e.dice, e.shapes()...).PrefixLength = 27 }},
	{name: "subnet type", apply: func(e *editor) {
		pick(e.dice, e.shapes()...).Type = pick(e.dice, api.Public, api.Private, api.Isolated)
	}},
	{name: "subnet zone", apply: func(e *editor) {
		for i := range e.Subnets {
			e.Subnets[i].AvailabilityZone = e.anyZone()
		}
	}},
	{name: "range under a tier", apply: func(e *editor) {
		for i := range e.Tiers {
			e.Tiers[i].Within = ""
		}
		e.SecondaryCIDRBlocks = nil
	}},
	{name: "group description", apply: func(e *editor) {
		for i := range e.SecurityGroups {
			e.SecurityGroups[i].Description = "renamed"
		}
	}},
	{name: "ipv6 off", apply: func(e *editor) { e.IPv6 = nil }},
}

// respell says the same thing another way: in another order, with the other
// spelling of each zone, and with defaults written out.
func (e *editor) respell() {
	other := func(zone string) string { return cmp.Or(zoneNames[zone], zoneID(zone)) }
	if e.AvailabilityZoneCount, e.AvailabilityZones = new(len(e.zones)), nil; e.chance(70) {
		e.AvailabilityZoneCount = nil
		for _, z := range e.zones {
			e.AvailabilityZones = append(e.AvailabilityZones, pick(e.dice, z, other(z)))
		}
	}
	for _, s := range e.shapes() {
		s.Type = typeOf(*s)
	}
	for i := range e.Subnets {
		e.Subnets[i].AvailabilityZone = other(e.Subnets[i].AvailabilityZone)
	}
	egress := egressOf(e.NetworkSpec)
	addresses := map[string]string{}
	for z, id := range egress.AllocationIDs {
		addresses[other(z)] = id
	}
	e.Egress, egress.AllocationIDs = &egress, addresses
	for i, z := range egress.Zones {
		egress.Zones[i] = other(z)
	}
	for i, t := range egress.Targets {
		egress.Targets[i].AvailabilityZone = other(t.AvailabilityZone)
	}
	for _, g := range e.SecurityGroups {
		shuffle(e.dice, g.Ingress)
		for i := range g.Ingress {
			r := &g.Ingress[i]
			if slices.Reverse(r.CIDRBlocks); r.Protocol == "" {
				r.Protocol, r.ToPort = pick(e.dice, "tcp", "6"), r.FromPort
			}
		}
	}
	for i := range e.Routes {
		e.Routes[i].Name += "-renamed"
	}
	e.CNI = cmp.Or(e.CNI, &api.CNI{})
	e.CNI.Preset, e.DeletionPolicy = cmp.Or(e.CNI.Preset, "AmazonVPC"), cmp.Or(e.DeletionPolicy, api.Delete)
	shuffle(e.dice, egress.Zones)
	shuffle(e.dice, egress.Targets)
	shuffle(e.dice, e.AvailabilityZones)
	shuffle(e.dice, e.Tiers)
	shuffle(e.dice, e.Subnets)
	shuffle(e.dice, e.SecondaryCIDRBlocks)
	shuffle(e.dice, e.SecurityGroups)
	shuffle(e.dice, e.Endpoints)
	shuffle(e.dice, e.Routes)
	shuffle(e.dice, e.NetworkACLs)
}
