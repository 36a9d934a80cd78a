package importer

import (
	"maps"
	"slices"
	"strings"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/adopt"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// privateSubnets lists those of one zone, or with no zone of all.
func (d *draft) privateSubnets(zone string) []facts.SubnetDetail {
	var subnets []facts.SubnetDetail
	for _, t := range d.tiers {
		for _, s := range t.subnets {
			if t.typ == api.Private && (zone == "" || s.Zone == zone) {
				subnets = append(subnets, s)
			}
		}
	}
	return subnets
}

// users counts the Private subnets of a zone, or of all, that go out by a target.
func (d *draft) users(zone, target string) int {
	return len(slices.DeleteFunc(d.privateSubnets(zone), func(s facts.SubnetDetail) bool { return d.WayOut(s.ID) != target }))
}

// ownGateways picks, by zone, the NAT gateway that the network is to manage there. A regional one is under no zone.
func (d *draft) ownGateways() map[string]facts.NATDetail {
	own := map[string]facts.NATDetail{}
	for _, nat := range d.NATGateways {
		host, users := d.tierOf[nat.SubnetID], d.users("", nat.ID)
		switch {
		case !d.keeps(nat.Resource) || nat.Private || users == 0 && adopt.BuiltAs(nat.Resource) == "":
		case nat.SubnetID == "" && d.can(spec.RegionalNAT, nat.ID):
			return map[string]facts.NATDetail{"": nat}
		case host != nil && host.typ == api.Public && len(nat.Addresses) > 0:
			zone := adopt.ByID(host.subnets, nat.SubnetID).Zone
			if other, taken := own[zone]; !taken || users > d.users("", other.ID) {
				own[zone] = nat
			}
		}
	}
	return own
}

func (d *draft) addEgress() {
	if len(d.privateSubnets("")) == 0 {
		return
	}
	own := d.ownGateways()
	if len(own) == 0 {
		d.addExternalEgress()
		return
	}
	gateways := slices.SortedFunc(maps.Values(own), func(a, b facts.NATDetail) int { return strings.Compare(a.ID, b.ID) })
	for _, z := range d.zones {
		nat, has := own[z]
		if !has {
			nat = slices.MaxFunc(gateways, func(a, b facts.NATDetail) int { return d.users(z, a.ID) - d.users(z, b.ID) })
		}
		// With no route to tell it which gateway a zone uses, a plan picks one by itself.
		if has || d.users(z, nat.ID) > 0 {
			d.ways[z] = nat.ID
		}
	}
	for _, nat := range gateways {
		d.describes(spec.Root.Child("egress"), nat.ID)
	}
	d.spec.Egress = d.natEgress(own)
	d.addDNS64()
}

func (d *draft) natEgress(own map[string]facts.NATDetail) *api.Egress {
	if _, regional := own[""]; regional {
		return &api.Egress{Mode: api.EgressRegional}
	}
	egress, zones := &api.Egress{Mode: api.EgressPerZone, AllocationIDs: map[string]api.ID{}}, slices.Sorted(maps.Keys(own))
	served := slices.DeleteFunc(slices.Clone(d.zones), func(z string) bool {
		return len(d.privateSubnets(z)) == 0 || !slices.ContainsFunc(d.tiers, func(t *tier) bool { return t.typ == api.Public && t.in(z) != nil })
	})
	if !slices.Equal(zones, served) {
		egress.Zones = zones
	}
	if len(zones) == 1 && len(d.zones) > 1 {
		egress.Mode = api.EgressSingle
	}
	counts := map[int]bool{}
	for z, nat := range own {
		counts[len(nat.Addresses)] = true
		// netclaim has the user's own address in the gateway's key, and must still never release it.
		if address := nat.Addresses[0].ID; strings.HasSuffix(adopt.BuiltAs(nat.Resource), "/"+address) {
			egress.AllocationIDs[z] = address
		}
	}
	if count := len(own[zones[0]].Addresses); len(counts) == 1 && count > 1 && d.Provider.Lacks[spec.NATAddresses] == "" {
		egress.AddressesPerGateway = count
	}
	return egress
}

// addExternalEgress needs a target for every zone. Otherwise each default route is written as a route.
func (d *draft) addExternalEgress() {
	d.spec.Egress = &api.Egress{Mode: api.EgressNone}
	ways := map[string]string{}
	for _, s := range d.privateSubnets("") {
		way := d.WayOut(s.ID)
		if _, can := d.outsideTarget(way); can && !d.isOwnPrivateNAT(way, s) && d.users(s.Zone, way) > d.users(s.Zone, ways[s.Zone]) {
			ways[s.Zone] = way
		}
	}
	if slices.ContainsFunc(d.privateSubnets(""), func(s facts.SubnetDetail) bool { return ways[s.Zone] == "" }) {
		return
	}
	d.ways, d.spec.Egress.Mode = ways, api.EgressExternal
	alike := len(slices.Compact(slices.Sorted(maps.Values(ways)))) == 1
	for _, z := range slices.Sorted(maps.Keys(ways)) {
		target, _ := d.outsideTarget(ways[z])
		d.describes(spec.Root.Child("egress", "targets").Index(len(d.spec.Egress.Targets)), ways[z])
		if alike {
			d.spec.Egress.Targets = []api.EgressTarget{{Target: target}}
			break
		}
		d.spec.Egress.Targets = append(d.spec.Egress.Targets, api.EgressTarget{Target: target, AvailabilityZone: z})
	}
	if !slices.ContainsFunc(slices.Collect(maps.Values(ways)), func(way string) bool { return facts.KindOfID(way) != "nat" }) {
		d.addDNS64()
	}
}

// outsideTarget spells a target that both egress and routes can have.
func (d *draft) outsideTarget(id string) (target api.Target, can bool) {
	field := map[string]*api.ID{
		"tgw": &target.TransitGatewayID, "nat": &target.NATGatewayID, "eni": &target.NetworkInterfaceID, "vpce": &target.VPCEndpointID,
	}[facts.KindOfID(id)]
	if field == nil || d.leftOut[id] != "" && facts.KindOfID(id) == "tgw" {
		return target, false
	}
	*field = id
	return target, true
}

// addDNS64 needs it in every subnet where a spec would turn it on. Otherwise each subnet just keeps what it has.
func (d *draft) addDNS64() {
	dualStack := slices.DeleteFunc(d.privateSubnets(""), func(s facts.SubnetDetail) bool { return !d.tierOf[s.ID].ipv6 })
	lacks := func(s facts.SubnetDetail) bool {
		return !s.DNS64 || d.ways[s.Zone] == "" || adopt.RouteTo(d.TableOf(s.ID), spec.NAT64.String()).Target != d.ways[s.Zone]
	}
	if len(dualStack) > 0 && !slices.ContainsFunc(dualStack, lacks) {
		d.spec.IPv6.DNS64 = true
	}
}

// isOwnPrivateNAT reports whether a target is a private NAT gateway that a spec can put in a subnet's own zone.
func (d *draft) isOwnPrivateNAT(id string, from facts.SubnetDetail) bool {
	nat := adopt.ByID(d.NATGateways, id)
	if nat == nil || !nat.Private || !d.keeps(nat.Resource) {
		return false
	}
	host := d.tierOf[nat.SubnetID]
	return host != nil && !spec.IsLinkTier(host.name) && adopt.ByID(host.subnets, nat.SubnetID).Zone == from.Zone
}

// builtKind is the kind that netclaim last managed a resource as, or nothing.
func builtKind(r facts.Resource) plan.Kind { return plan.KindOf(adopt.BuiltAs(r)) }
