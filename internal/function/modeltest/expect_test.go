package modeltest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

// This file reads a spec as the manual does, and says what AWS must come to hold.

// A subnet is one that a spec asks for.
type subnet struct {
	api.SubnetShape
	// place is TIER/ZONE, or a single subnet's name.
	place, zone, within, block string
}

func listedTiers(s *api.NetworkSpec) []api.Tier {
	if s.Tiers == nil && len(s.Subnets) == 0 {
		return []api.Tier{{SubnetShape: api.SubnetShape{Name: "public", Type: api.Public}}, {SubnetShape: api.SubnetShape{Name: "private"}}}
	}
	return s.Tiers
}

func tierNames(s *api.NetworkSpec) []string {
	var names []string
	for _, t := range listedTiers(s) {
		names = append(names, t.Name)
	}
	for _, single := range s.Subnets {
		names = append(names, single.Name)
	}
	return names
}

// isLink reports whether a tier, or a place in it, holds only the network's own interfaces.
func isLink(place string) bool {
	return strings.HasPrefix(place, "endpoints") || strings.HasPrefix(place, "transit")
}

func isGateway(e api.Endpoint) bool { return e.Service == "s3" && e.Type != "Interface" }

func groupsOf(e api.Endpoint) []string {
	if len(e.SecurityGroups) == 0 && !isGateway(e) {
		return []string{"endpoints"}
	}
	return e.SecurityGroups
}

func attachmentTier(s *api.NetworkSpec, id string) string {
	if t := s.TransitGateway; t != nil && t.ID == id && t.Tier != "" {
		return t.Tier
	}
	return "transit"
}

func egressOf(s *api.NetworkSpec) api.Egress {
	e := *cmp.Or(s.Egress, &api.Egress{})
	e.Mode = cmp.Or(e.Mode, api.EgressPerZone)
	return e
}

func transitGateways(s *api.NetworkSpec) []string {
	ids := []string{cmp.Or(s.TransitGateway, &api.TransitGateway{}).ID}
	for _, t := range egressOf(s).Targets {
		ids = append(ids, t.TransitGatewayID)
	}
	for _, r := range s.Routes {
		ids = append(ids, r.TransitGatewayID)
	}
	return without(ids, func(id string) bool { return id == "" })
}

func subnetsOf(s *api.NetworkSpec, zones []string) []subnet {
	tiers := slices.Clone(listedTiers(s))
	if slices.ContainsFunc(s.Endpoints, func(e api.Endpoint) bool { return !isGateway(e) && e.Tier == "" }) {
		tiers = append(tiers, api.Tier{SubnetShape: api.SubnetShape{Name: "endpoints", Type: api.Isolated}})
	}
	if slices.ContainsFunc(transitGateways(s), func(id string) bool { return attachmentTier(s, id) == "transit" }) {
		tiers = append(tiers, api.Tier{SubnetShape: api.SubnetShape{Name: "transit", Type: api.Isolated}})
	}
	var out []subnet
	for _, t := range tiers {
		t.Type = typeOf(t.SubnetShape)
		for _, z := range zones {
			if inZones(t.AvailabilityZones, z) {
				block := cmp.Or(t.CIDRBlocks[z], t.CIDRBlocks[zoneNames[z]])
				out = append(out, subnet{SubnetShape: t.SubnetShape, place: t.Name + "/" + z, zone: z, within: t.Within, block: block})
			}
		}
	}
	for _, single := range s.Subnets {
		single.Type = typeOf(single.SubnetShape)
		out = append(out, subnet{SubnetShape: single.SubnetShape, place: single.Name, zone: zoneID(single.AvailabilityZone), block: single.CIDRBlock})
	}
	return out
}

// An expectation is what one spec asks of AWS.
type expectation struct {
	picture
	spec *api.NetworkSpec
	choices
	subnets []subnet
	v6      bool
}

func expect(s *api.NetworkSpec, c choices, upjet, pools bool) *expectation {
	x := &expectation{picture: picture{}, spec: s, choices: c, subnets: subnetsOf(s, c.zones), v6: s.IPv6 != nil}
	x.tagged("vpc", fmt.Sprint("v6=", x.v6), cmp.Or(s.ResourceTags, &api.ResourceTags{}).VPC)
	if pools && s.IPAMPool == nil {
		x.picture["lease "+c.first] = ""
	}
	for _, r := range s.SecondaryCIDRBlocks {
		if x.picture["range "+r] = ""; pools && strings.HasPrefix(r, "10.") {
			x.picture["lease "+r] = ""
		}
	}
	if upjet && s.DefaultSecurityGroup != "Keep" {
		x.tagged("default-group", "", nil)
	}
	for _, sub := range x.subnets {
		x.subnet(sub)
		x.egress(sub)
		x.routes(sub)
	}
	x.links()
	x.endpoints()
	x.groups()
	x.acls()
	x.extras()
	x.production()
	return x
}

func (x *expectation) tagged(name, what string, own api.Tags) {
	tags := api.Tags{}
	maps.Copy(tags, x.spec.Tags)
	maps.Copy(tags, own)
	x.picture[name], x.picture["tags of "+name] = what, formatTags(tags, modelled)
}

func (x *expectation) subnet(s subnet) {
	tags := api.Tags{}
	if s.Role == api.RolePods {
		tags["kubernetes.io/role/cni"] = "1"
	}
	roles := map[api.SubnetType]string{api.Public: "elb", api.Private: "internal-elb"}
	cluster := cmp.Or(x.spec.Cluster, &api.Cluster{})
	primary := func(types ...api.SubnetType) bool {
		return slices.ContainsFunc(x.subnets, func(s subnet) bool { return slices.Contains(types, s.Type) && slices.Contains(x.primaries, s.place) })
	}
	if (cluster.Type != "" || len(cluster.Names) > 0) && !primary(api.Public, api.Private) {
		// With nothing else, the cluster runs in the isolated subnets.
		roles[api.Isolated] = "internal-elb"
	}
	if role := roles[s.Type]; role != "" && slices.Contains(x.primaries, s.place) {
		tags["kubernetes.io/role/"+role] = "1"
		if cluster.Type == api.KOps && !primary(api.Private) {
			tags["kubernetes.io/role/internal-elb"] = "1"
		}
	}
	maps.Copy(tags, s.Tags)
	x.tagged("subnet "+s.place, fmt.Sprint(s.zone, " public=", s.Type == api.Public && s.MapPublicIPOnLaunch == nil), tags)
	x.tagged("table "+s.place, "", cmp.Or(x.spec.ResourceTags, &api.ResourceTags{}).RouteTable)
	x.picture["association subnet "+s.place] = "table " + s.place
	if x.dualStack(s) {
		x.picture["ipv6 of subnet "+s.place] = ""
	}
}

func (x *expectation) dualStack(s subnet) bool { return x.v6 && s.IPv6 != api.NoIPv6 }

func (x *expectation) route(s subnet, destination string, targets ...string) {
	x.picture["route table "+s.place+" "+destination] = strings.Join(targets, either)
}

func targetID(t api.Target) string {
	return cmp.Or(t.TransitGatewayID, t.NATGatewayID, t.NetworkInterfaceID, t.InstanceID, t.VPCEndpointID)
}

func (x *expectation) egress(s subnet) {
	if s.Type == api.Public {
		x.tagged("internet-gateway", "", nil)
		if x.route(s, anywhere, "internet-gateway"); x.dualStack(s) {
			x.route(s, "::/0", "internet-gateway")
		}
	}
	egress := egressOf(x.spec)
	if s.Type != api.Private || egress.Mode == api.EgressNone {
		return
	}
	var ways []string
	switch egress.Mode {
	case api.EgressExternal:
		for _, t := range egress.Targets {
			if zoneID(t.AvailabilityZone) == s.zone || t.AvailabilityZone == "" && ways == nil {
				ways = []string{targetID(t.Target)}
			}
		}
	case api.EgressRegional:
		x.tagged("internet-gateway", "", nil)
		x.tagged("nat regional", "", nil)
		ways = []string{"nat regional"}
	default:
		for _, z := range x.natZones {
			ways = append(ways, x.nat(z))
		}
		if slices.Contains(x.natZones, s.zone) {
			ways = []string{x.nat(s.zone)}
		}
	}
	if x.route(s, anywhere, ways...); x.dualStack(s) && egress.Mode != api.EgressExternal {
		x.tagged("egress-gateway", "", nil)
		x.route(s, "::/0", "egress-gateway")
	}
	if x.dualStack(s) && x.spec.IPv6.DNS64 {
		x.route(s, "64:ff9b::/96", ways...)
		x.picture["dns64 of subnet "+s.place] = ""
	}
}

// natName names a zone's gateway, which its address is a part of.
func natName(s *api.NetworkSpec, zone string) string {
	own := egressOf(s).AllocationIDs
	return "nat " + zone + " " + cmp.Or(own[zone], own[zoneNames[zone]], "address "+zone)
}

func (x *expectation) furtherAddress(zone string, number int) string {
	own := egressOf(x.spec).AllocationIDs
	return strings.ReplaceAll(fmt.Sprint("address ", zone, "/", cmp.Or(own[zone], own[zoneNames[zone]]), "/", number), "//", "/")
}

func (x *expectation) nat(zone string) string {
	name := natName(x.spec, zone)
	if x.tagged(name, "", nil); strings.HasSuffix(name, zone) {
		x.tagged("address "+zone, "", nil)
	}
	for number := 2; number <= egressOf(x.spec).AddressesPerGateway; number++ {
		x.tagged(x.furtherAddress(zone, number), "", nil)
		x.picture[name+" with "+x.furtherAddress(zone, number)] = ""
	}
	return name
}

func (x *expectation) routes(s subnet) {
	all := func(destinations []string, target string) {
		for _, d := range destinations {
			if s.Type != api.Isolated {
				x.route(s, d, target)
			}
		}
	}
	if t := x.spec.TransitGateway; t != nil {
		all(t.DestinationCIDRBlocks, t.ID)
	}
	peer := map[string]string{}
	for _, p := range x.spec.Peerings {
		peer[p.Name] = "peering " + p.VPCID
		all(p.DestinationCIDRBlocks, peer[p.Name])
	}
	for _, r := range x.spec.Routes {
		named := slices.Contains(r.Tiers, s.Name) || len(r.Tiers) == 0 && s.Type != api.Isolated
		if !named || !inZones(r.AvailabilityZones, s.zone) {
			continue
		}
		destination, target := r.DestinationCIDRBlock+r.DestinationPrefixListID, cmp.Or(targetID(r.Target), r.VPNGatewayID, r.VPCPeeringConnectionID, peer[r.Peering])
		if r.DestinationTier != "" {
			destination = r.DestinationTier + "/" + s.zone
		}
		if r.PrivateNAT != "" {
			target = "private-nat " + r.PrivateNAT + "/" + s.zone
			x.tagged(target, "", nil)
		}
		x.route(s, destination, target)
	}
}

// join expects a link from something to each subnet of the given tiers.
func (x *expectation) join(name string, tiers ...string) {
	for _, s := range x.subnets {
		if slices.Contains(tiers, s.Name) {
			x.picture[name+" with subnet "+s.place] = ""
		}
	}
}

func (x *expectation) links() {
	for _, id := range transitGateways(x.spec) {
		t := cmp.Or(x.spec.TransitGateway, &api.TransitGateway{})
		x.picture["attachment "+id] = words(t.ID == id && t.ApplianceMode)
		x.join("attachment "+id, attachmentTier(x.spec, id))
	}
	for _, p := range x.spec.Peerings {
		x.picture["peering "+p.VPCID] = words(p.OwnerID, cmp.Or(p.Region, region), p.Accept)
	}
}

func (x *expectation) hosts(e api.Endpoint) []subnet {
	return without(slices.Clone(x.subnets), func(s subnet) bool {
		return s.Name != cmp.Or(e.Tier, "endpoints") || !inZones(e.AvailabilityZones, s.zone)
	})
}

func (x *expectation) endpoints() {
	for _, e := range x.spec.Endpoints {
		name := "endpoint com.amazonaws." + region + "." + e.Service
		if isGateway(e) {
			name += " Gateway"
			for _, s := range x.subnets {
				if !isLink(s.place) {
					x.picture[name+" with table "+s.place] = ""
				}
			}
		} else {
			name += " Interface"
			for _, s := range x.hosts(e) {
				x.picture[name+" with subnet "+s.place] = ""
			}
			for _, group := range groupsOf(e) {
				x.picture[name+" with group "+group] = ""
			}
		}
		x.picture[name] = words(*cmp.Or(e.PrivateDNS, new(e.Service != "s3")), e.Policy == denyAll)
	}
}
