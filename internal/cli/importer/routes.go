package importer

import (
	"cmp"
	"slices"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/adopt"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
)

const maxRoutes = 64

// A way is a destination and a target, as one entry of spec.routes has them.
type way struct {
	api.Target
	block, prefixList, tier              string
	peering, connection, vpn, privateNAT string
}

// An entry is a way, and the subnets that have it.
type entry struct {
	way
	tiers, zones []string
	// sources are what must be left out if it cannot be had.
	sources []string
}

// isImplied reports whether a spec gives a subnet a route without listing it, or cannot be said to own it.
func (d *draft) isImplied(s facts.SubnetDetail, r facts.Route) bool {
	t, table := d.tierOf[s.ID], d.TableOf(s.ID)
	switch r.Destination {
	case spec.Anywhere.String():
		return t.typ == api.Public || r.Target == d.ways[s.Zone]
	case spec.AnywhereV6.String():
		return facts.KindOfID(r.Target) == "igw" || facts.KindOfID(r.Target) == "eigw"
	case spec.NAT64.String():
		return d.spec.IPv6 != nil && d.spec.IPv6.DNS64 && t.typ == api.Private
	}
	// A cluster adds and removes the routes to its nodes' pods by itself.
	toNode := r.InstanceID != "" && builtKind(table.Base()) == ""
	return toNode || r.IsEndpoints()
}

// wayOf returns the reason for which a route cannot be written, if there is one.
func (d *draft) wayOf(s facts.SubnetDetail, r facts.Route) (w way, whyNot string) {
	behind := adopt.First(d.Subnets, func(other facts.SubnetDetail) bool { return other.CIDRBlock == r.Destination && other.Zone == s.Zone })
	switch {
	case facts.KindOfID(r.Destination) == "pl":
		w.prefixList = r.Destination
	case behind != nil && d.tierOf[behind.ID] != nil:
		w.tier = d.tierOf[behind.ID].name
	default:
		w.block = r.Destination
	}
	var can bool
	switch own := adopt.ByID(d.Peerings, r.Target); {
	case own != nil && d.leftOut[own.ID] == "":
		w.peering = adopt.First(d.spec.Peerings, func(p api.Peering) bool { return p.VPCID == own.VPCID }).Name
	case facts.KindOfID(r.Target) == "pcx":
		w.connection = r.Target
	case facts.KindOfID(r.Target) == "vgw":
		w.vpn = r.Target
	case d.isOwnPrivateNAT(r.Target, s):
		w.privateNAT = d.tierOf[adopt.ByID(d.NATGateways, r.Target).SubnetID].name
	default:
		if w.Target, can = d.outsideTarget(r.Target); !can {
			return w, cmp.Or(d.leftOut[r.Target], "a spec cannot route to a target like "+r.Target)
		}
	}
	return w, ""
}

// entriesOf lists a tier's routes, each with the zones in which it has it.
func (d *draft) entriesOf(t *tier) []entry {
	var entries []entry
	for _, s := range t.subnets {
		table := d.TableOf(s.ID)
		for _, r := range table.Routes {
			source := plan.RouteID(table.ID, r.Destination)
			if r.Destination == spec.Anywhere.String() {
				source = s.ID
			}
			if r.Propagated || r.Blackhole || d.isImplied(s, r) || d.leftOut[source] != "" {
				continue
			}
			w, whyNot := d.wayOf(s, r)
			if whyNot != "" {
				d.leftOut[source], d.outdated = whyNot, true
				continue
			}
			if w.privateNAT != "" {
				source = r.Target
			}
			i := slices.IndexFunc(entries, func(e entry) bool { return e.way == w })
			if i < 0 {
				i, entries = len(entries), append(entries, entry{way: w, tiers: []string{t.name}})
			}
			entries[i].zones, entries[i].sources = append(entries[i].zones, s.Zone), append(entries[i].sources, source)
		}
	}
	for i, e := range entries {
		if slices.Sort(e.zones); len(e.zones) == len(t.subnets) {
			entries[i].zones = nil
		}
	}
	return entries
}

func (d *draft) addRoutes() {
	var entries []entry
	for _, t := range d.tiers {
		for _, e := range d.entriesOf(t) {
			if same := adopt.First(entries, func(other entry) bool { return other.way == e.way && slices.Equal(other.zones, e.zones) }); same != nil {
				same.tiers, same.sources = append(same.tiers, t.name), append(same.sources, e.sources...)
			} else {
				entries = append(entries, e)
			}
		}
	}
	// A subnet cannot be described without its default route, so those are the last to be left out.
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(isOptional(a), isOptional(b)) })
	routed := d.tiersWhere(func(s facts.SubnetDetail) bool { return d.tierOf[s.ID].typ != api.Isolated })
	taken := map[string]bool{}
	for _, e := range entries {
		if slices.Equal(e.tiers, routed) && e.block != spec.Anywhere.String() && e.tier+e.privateNAT == "" {
			e.tiers = nil
		}
		if !d.addToLink(e) {
			d.addRoute(e, uniqueName(taken, routeName(e.way), "route"))
		}
	}
}

func isOptional(e entry) int {
	if e.block == spec.Anywhere.String() {
		return 0
	}
	return 1
}

func routeName(w way) string {
	if w.block == spec.Anywhere.String() {
		return "default"
	}
	return "to-" + cmp.Or(w.tier, w.prefixList, w.block)
}

// addToLink writes a route that every tier has beside its peering or transit gateway, and reports whether it could.
func (d *draft) addToLink(e entry) bool {
	const limit = 32
	var list *[]api.CIDR
	path := spec.Root.Child("transitGateway")
	if i := slices.IndexFunc(d.spec.Peerings, func(p api.Peering) bool { return p.Name == e.peering }); i >= 0 {
		list, path = &d.spec.Peerings[i].DestinationCIDRBlocks, spec.Root.Child("peerings").Index(i)
	} else if t := d.spec.TransitGateway; t != nil && t.ID == e.TransitGatewayID {
		list = &t.DestinationCIDRBlocks
	}
	if list == nil || len(*list) == limit || e.block == "" || len(e.tiers)+len(e.zones) > 0 {
		return false
	}
	d.describes(path.Child("destinationCidrBlocks").Index(len(*list)), e.sources...)
	*list = append(*list, e.block)
	return true
}

func (d *draft) addRoute(e entry, name string) {
	if len(d.spec.Routes) == maxRoutes {
		for _, source := range e.sources {
			d.leftOut[source], d.outdated = "a spec has no room for more routes", true
		}
		return
	}
	d.describes(spec.Root.Child("routes").Index(len(d.spec.Routes)), e.sources...)
	d.spec.Routes = append(d.spec.Routes, api.Route{
		Target: e.Target, Name: name, Tiers: e.tiers, AvailabilityZones: e.zones,
		DestinationCIDRBlock: e.block, DestinationTier: e.tier, DestinationPrefixListID: e.prefixList,
		Peering: e.peering, PrivateNAT: e.privateNAT, VPCPeeringConnectionID: e.connection, VPNGatewayID: e.vpn,
	})
}
