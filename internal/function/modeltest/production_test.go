package modeltest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

// This file holds the edits that production networks have: address plans, placement, hubs, and other services.

var productionEdits = []edit{
	{name: "public addresses", weight: 1, apply: func(e *editor) {
		pick(e.dice, e.shapes()...).MapPublicIPOnLaunch = pick(e.dice, nil, new(false), new(false))
	}},
	{name: "planned tier", weight: 2, apply: (*editor).plannedTier},
	{name: "subnet groups", weight: 2, apply: func(e *editor) {
		if e.writeOutTiers(); len(e.Tiers) > 0 {
			e.Tiers[e.IntN(len(e.Tiers))].SubnetGroups = pick(e.dice, nil, some(e.dice, api.RDS, api.ElastiCache), []api.SubnetGroupType{api.ElastiCache})
		}
	}},
	{name: "placed endpoint", weight: 3, apply: (*editor).placedEndpoint},
	{name: "placed attachment", weight: 2, apply: (*editor).placedAttachment},
	{name: "firewall", weight: 2, apply: (*editor).firewall},
	{name: "private NAT", weight: 2, apply: (*editor).privateNAT},
	{name: "names", weight: 1, sure: true, apply: func(e *editor) {
		e.NameTemplate = pick(e.dice, "", "{network}-{kind}-{tier}")
		e.ResourceTags = pick(e.dice, nil, &api.ResourceTags{VPC: api.Tags{"env": "vpc"}, RouteTable: api.Tags{"team": "routing"}})
	}},
	{name: "gateway placement", weight: 2, apply: (*editor).gateways},
	{name: "tier without IPv6", weight: 1, upjetOnly: true, apply: func(e *editor) { pick(e.dice, e.shapes()...).IPv6 = pick(e.dice, "", api.NoIPv6, api.NoIPv6) }},
	{name: "vpn gateway", weight: 2, upjetOnly: true, apply: func(e *editor) {
		e.VPNGateway = pick(e.dice, nil, &api.VPNGateway{}, &api.VPNGateway{AmazonSideASN: 64600, PropagateTo: some(e.dice, tierNames(e.NetworkSpec)...)})
	}},
	{name: "default acl", weight: 2, upjetOnly: true, apply: func(e *editor) {
		rules := []api.ACLRule{{RuleNumber: 100, Traffic: api.Traffic{Protocol: "all"}, CIDRBlock: anywhere}}
		if e.chance(50) {
			rules = append(rules, api.ACLRule{RuleNumber: 90, Action: "Deny", Traffic: api.Traffic{FromPort: new(22)}, CIDRBlock: anywhere})
		}
		e.DefaultNetworkACL = pick(e.dice, nil, &api.DefaultNetworkACL{Ingress: rules, Egress: rules[:1]}, &api.DefaultNetworkACL{Ingress: rules, Egress: rules})
	}},
}

func (e *editor) plannedTier() {
	e.writeOutTiers()
	t := api.Tier{SubnetShape: api.SubnetShape{Name: "planned", Type: api.Isolated}}
	zones := some(e.dice, e.zones...)
	if e.chance(60) {
		for _, z := range zones {
			t.AvailabilityZones = append(t.AvailabilityZones, e.spell(z))
		}
	}
	if e.CIDRBlock != "" && e.chance(60) {
		t.CIDRBlocks = map[string]string{e.spell(zones[0]): fmt.Sprintf("10.0.14.%d/26", 64*slices.Index(allZones, zones[0]))}
	}
	e.Tiers = put(e.dice, e.Tiers, t, func(t api.Tier) string { return t.Name })
}

func (e *editor) placedEndpoint() {
	endpoint := api.Endpoint{Service: "sts", AcceptInterruption: true, Tier: pick(e.dice, append(tierNames(e.NetworkSpec), "")...)}
	if e.chance(30) {
		endpoint.AvailabilityZones = []string{e.anyZone()}
	}
	if e.chance(40) {
		endpoint.SecurityGroups = some(e.dice, "nodes", "endpoints")
	}
	e.Endpoints = put(e.dice, e.Endpoints, endpoint, func(e api.Endpoint) string { return e.Service })
}

func (e *editor) placedAttachment() {
	t := cmp.Or(e.TransitGateway, &api.TransitGateway{ID: "tgw-0a", DestinationCIDRBlocks: []string{"172.17.0.0/16"}})
	t.Tier, t.ApplianceMode = pick(e.dice, append(tierNames(e.NetworkSpec), "")...), e.chance(30)
	if e.upjet {
		t.AssociationRouteTableID, t.AcceptInterruption = pick(e.dice, "", "tgw-rtb-0a", "tgw-rtb-0b"), true
		t.PropagationRouteTableIDs = pick(e.dice, nil, some(e.dice, "tgw-rtb-0a", "tgw-rtb-0b"))
	}
	e.TransitGateway = t
}

func (e *editor) putRoute(r api.Route) {
	e.Routes = put(e.dice, e.Routes, r, func(r api.Route) string { return r.Name })
}

func (e *editor) firewall() {
	r := api.Route{Name: "there", Tiers: []string{"private"}, DestinationCIDRBlock: anywhere}
	if e.chance(50) {
		r = api.Route{Name: "back", Tiers: []string{"public"}, DestinationTier: "private"}
	}
	if r.VPCEndpointID = pick(e.dice, "vpce-0a", "vpce-0b"); e.chance(50) {
		r.AvailabilityZones = []string{e.anyZone()}
	}
	e.putRoute(r)
}

func (e *editor) privateNAT() {
	if e.writeOutTiers(); !slices.Contains(tierNames(e.NetworkSpec), "pods") {
		e.Tiers = append(e.Tiers, api.Tier{SubnetShape: api.SubnetShape{Name: "pods", Role: api.RolePods}})
	}
	e.putRoute(api.Route{Name: "hidden", Tiers: []string{"pods"}, DestinationCIDRBlock: "172.19.0.0/16", PrivateNAT: "private"})
}

func (e *editor) gateways() {
	e.Egress = cmp.Or(e.Egress, &api.Egress{})
	if e.Egress.Tier = pick(e.dice, "", "public"); e.upjet {
		e.Egress.AddressesPerGateway = pick(e.dice, 0, 2, 2, 3)
	}
}

// mendPlaces takes away what named a tier that is gone.
func (e *editor) mendPlaces(missing func(tier string) bool) {
	gone := func(tier string) bool { return tier != "" && missing(tier) }
	e.Endpoints = without(e.Endpoints, func(endpoint api.Endpoint) bool { return gone(endpoint.Tier) })
	e.Routes = without(e.Routes, func(r api.Route) bool { return gone(r.DestinationTier) || gone(r.PrivateNAT) })
	if e.TransitGateway != nil && gone(e.TransitGateway.Tier) {
		e.TransitGateway = nil
	}
	if e.VPNGateway != nil {
		e.VPNGateway.PropagateTo = without(e.VPNGateway.PropagateTo, missing)
	}
}

// production expects what those edits add to a network.
func (x *expectation) production() {
	for _, t := range x.spec.Tiers {
		for _, service := range t.SubnetGroups {
			name := map[api.SubnetGroupType]string{api.RDS: "db", api.ElastiCache: "cache"}[service] + "-subnet-group " + t.Name
			x.picture[name] = ""
			x.join(name, t.Name)
		}
	}
	if t := x.spec.TransitGateway; t != nil {
		if t.AssociationRouteTableID != "" {
			x.picture["hub-association attachment "+t.ID] = t.AssociationRouteTableID
		}
		for _, table := range t.PropagationRouteTableIDs {
			x.picture[words("hub-propagation attachment", t.ID, table)] = ""
		}
	}
	if g := x.spec.VPNGateway; g != nil {
		x.tagged("vpn-gateway", "", nil)
		for _, s := range x.subnets {
			if slices.Contains(g.PropagateTo, s.Name) {
				x.picture["vpn-propagation table "+s.place] = ""
			}
		}
	}
	if a := x.spec.DefaultNetworkACL; a != nil {
		x.tagged("default-acl", words(len(a.Ingress), len(a.Egress)), nil)
		for _, s := range x.subnets {
			if !slices.ContainsFunc(x.spec.NetworkACLs, func(a api.NetworkACL) bool { return slices.Contains(a.Tiers, s.Name) }) {
				x.picture["default-acl with subnet "+s.place] = ""
			}
		}
	}
}

func inZones(listed []string, zone string) bool {
	return len(listed) == 0 || slices.Contains(zoneIDs(listed), zone)
}

// noteHosts marks the subnets in which an object asks for interfaces, unless it is a public NAT gateway.
func (a *account) noteHosts(m *managed) {
	if sort, _, _ := strings.Cut(m.key, "/"); slices.Contains([]string{"endpoint", "endpoint-subnet", "attachment", "private-nat"}, sort) {
		for _, used := range a.uses(m.asked) {
			used.hosted = true
		}
	}
}
