package plan

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/spec"
)

var egressPath = spec.Root.Child("egress")

// natGateways plans the NAT gateways and returns them in the order in which their zones joined.
func (p *planner) natGateways() []*Resource {
	if !p.Spec.Egress.HasNAT() || !p.Spec.Has(api.Private) {
		return nil
	}
	if p.Spec.Egress.Mode == api.EgressRegional {
		return []*Resource{p.add(KindNAT.Key("regional"), NAT{}, VPCKey).after(InternetGatewayKey)}
	}
	own := map[string]string{}
	for _, z := range slices.Sorted(maps.Keys(p.Spec.Egress.AllocationIDs)) {
		if own[p.zoneKey(z)] != "" {
			p.refuse(egressPath.Child("allocationIds"), z, "is listed twice, once by name and once by ID; remove one")
		}
		own[p.zoneKey(z)] = p.Spec.Egress.AllocationIDs[z]
	}
	p.checkNATTier()
	zones := p.natZones(own)
	for _, z := range slices.Sorted(maps.Keys(own)) {
		if p.natSubnet(z) == nil {
			p.refuse(egressPath.Child("allocationIds"), own[z], "is for %s, which has no Public subnet for a NAT gateway; remove it, or add one", z)
		} else if !slices.Contains(zones, z) {
			p.refuse(egressPath.Child("allocationIds"), own[z], "is for %s, where spec.egress puts no NAT gateway; remove it, or name that zone in spec.egress.zones", z)
		}
	}
	var gateways []*Resource
	for _, z := range zones {
		gateways = append(gateways, p.natGateway(z, own[z]))
	}
	return gateways
}

const (
	natCannotMove = "cannot move without a new address and a break in egress; " +
		"put it back, or first take the gateway away with spec.egress.zones or mode None"
	natIsElsewhere = "the NAT gateway of %s is in %s, and " + natCannotMove
)

// checkNATTier refuses a tier that would cost a zone its gateway only by not being in that zone.
func (p *planner) checkNATTier() {
	egress := p.Spec.Egress
	if egress.Tier == "" || len(egress.Zones) > 0 {
		return
	}
	for _, e := range p.Observed.OfKind(KindNAT) {
		i := slices.IndexFunc(p.subnets, func(s *subnet) bool { return e.Uses(s.key) })
		if i >= 0 && e.Stays() && p.natSubnet(e.Zone) == nil {
			p.object(field.Invalid(egressPath.Child("tier"), egress.Tier, fmt.Sprintf(natIsElsewhere, e.Zone, p.subnets[i].tier.Name)))
		}
	}
}

// inZone returns the zone's subnet of this type, the primary one if there are several.
func (p *planner) inZone(zoneKey string, typ api.SubnetType) *subnet {
	var found *subnet
	for _, s := range p.subnets {
		if s.zone.Key == zoneKey && s.tier.Type == typ && (found == nil || s.primary) {
			found = s
		}
	}
	return found
}

// natSubnet returns the subnet for a new gateway in a zone, or nil.
func (p *planner) natSubnet(zoneKey string) *subnet {
	if tier := p.Spec.Egress.Tier; tier != "" {
		return p.inTier(tier, zoneKey)
	}
	return p.inZone(zoneKey, api.Public)
}

// natCandidates lists the zones that can have a gateway, in the order in which they joined. Most Local Zones have no
// NAT gateways, so one counts only if the spec asks for a gateway there, it has one, or there is nowhere else.
func (p *planner) natCandidates(own map[string]string) []string {
	zones := slices.DeleteFunc(slices.Clone(p.plan.Memory.Zones), func(z string) bool { return p.natSubnet(z) == nil })
	likely := slices.DeleteFunc(slices.Clone(zones), func(z string) bool {
		e, asked := p.Observed[NATKey(z, "")], own[z] != "" || len(p.Spec.Egress.Zones) > 0
		return p.natSubnet(z).zone.IsLocal() && !asked && (e == nil || e.ID == "" || e.Leaving)
	})
	if len(likely) == 0 {
		return zones
	}
	return likely
}

func (p *planner) natZones(own map[string]string) []string {
	possible, egress := p.natCandidates(own), p.Spec.Egress
	those := func(keep func(z string) bool) []string {
		return slices.DeleteFunc(slices.Clone(possible), func(z string) bool { return !keep(z) })
	}
	if len(egress.Zones) > 0 {
		var named []string
		for i, z := range egress.Zones {
			if named = append(named, p.zoneKey(z)); p.natSubnet(p.zoneKey(z)) == nil {
				p.refuse(egressPath.Child("zones").Index(i), z, "has no Public subnet for a NAT gateway; add one to spec.subnets, or name another zone")
			}
		}
		return those(func(z string) bool { return slices.Contains(named, z) })
	}
	if egress.Mode == api.EgressPerZone {
		if served := those(func(z string) bool { return p.inZone(z, api.Private) != nil }); len(served) > 0 {
			return served
		}
	}
	candidates := those(func(z string) bool { return len(own) == 0 || own[z] != "" })
	if len(candidates) == 0 {
		return nil
	}
	// A gateway that is being made anew is known by its address.
	gateway := func(z string) *ObservedResource {
		return cmp.Or(p.Observed[NATKey(z, own[z])], p.Observed[KindAddress.Key(z)])
	}
	return []string{slices.MinFunc(candidates, func(a, b string) int { return senior(gateway(a), gateway(b)) })}
}

// senior orders gateways by their claim to be the only one: one that is staying,
// then one that works, then the oldest, whose address others have known longest.
func senior(a, b *ObservedResource) int {
	rank := func(e *ObservedResource) int {
		switch {
		case e == nil || e.Terminating:
			return 3
		case e.Leaving:
			return 2
		case !e.Ready:
			return 1
		}
		return 0
	}
	if a == nil || b == nil || rank(a) != rank(b) {
		return rank(a) - rank(b)
	}
	return a.Created.Compare(b.Created)
}

// NATKey has the user's address in it, so that a change of address builds the
// new gateway before the old one goes.
func NATKey(zoneKey, allocation string) string {
	if allocation == "" {
		return KindNAT.Key(zoneKey)
	}
	return KindNAT.Key(zoneKey, allocation)
}

func (p *planner) natGateway(zoneKey, allocation string) *Resource {
	key, place, address := NATKey(zoneKey, allocation), Place{Zone: zoneKey}, Ref{ID: allocation}
	host := p.natHost(key, zoneKey)
	nat := p.add(key, nil, host).after(InternetGatewayKey).at(place)
	if allocation == "" {
		// Waiting for the VPC keeps a network that cannot be built from holding addresses.
		address.Key = p.add(KindAddress.Key(zoneKey), nil, VPCKey).at(place).Key
		nat.Needs = append(nat.Needs, Need{Key: address.Key})
	} else {
		p.checkAllocation(key, allocation)
	}
	nat.Spec, nat.ImpliedTags = NAT{Subnet: host, Address: address, More: p.moreAddresses(nat)}, p.natTags()
	return nat
}

// moreAddresses plans a gateway's addresses beside the first, and returns their keys.
func (p *planner) moreAddresses(nat *Resource) []string {
	// An address is on one gateway only, so it is named after that.
	key := func(number int) string { return KindAddress.Key(Suffix(nat.Key), strconv.Itoa(number)) }
	var keys []string
	for number := 2; number <= p.Spec.Egress.Addresses; number++ {
		keys = append(keys, p.add(key(number), nil, VPCKey).at(nat.Place).Key)
		nat.Needs = append(nat.Needs, Need{Key: key(number)})
	}
	if e := p.Observed[nat.Key]; len(keys) == 0 && e.Stays() && e.Uses(key(2)) {
		p.collide(e, egressPath.Child("addressesPerGateway"), 1, "this provider cannot reduce a gateway to one address; "+
			"use 2 or more, or replace the gateways by changing spec.egress.zones or allocationIds")
	}
	return keys
}

// natHost is the gateway's subnet: the one that it is in, whichever is primary by now.
func (p *planner) natHost(key, zoneKey string) string {
	host := p.natSubnet(zoneKey).key
	e := p.Observed[key]
	if !e.Stays() {
		return host
	}
	for _, n := range e.Needs {
		if KindOf(n.Key) != KindSubnet {
			continue
		}
		if p.byKey[n.Key] == nil {
			p.collide(e, spec.Root.Child("tiers"), Suffix(n.Key),
				"the subnet %s holds the NAT gateway of %s, which "+natCannotMove, Suffix(n.Key), cmp.Or(e.Zone, zoneKey))
		} else if tier := p.Spec.Egress.Tier; tier != "" && n.Key != host {
			p.collide(e, egressPath.Child("tier"), tier, natIsElsewhere, zoneKey, p.byKey[n.Key].Tier)
		}
		host = n.Key
	}
	return host
}

func (p *planner) checkAllocation(key, allocation string) {
	path := egressPath.Child("allocationIds")
	for _, e := range p.Observed.OfKind(KindNAT) {
		if e.Key != key && e.Key == NATKey(e.Zone, allocation) {
			p.collide(e, path, allocation, "is still on the NAT gateway of %s; take it off in one edit and give it to another zone in the next", e.Zone)
		}
	}
	for _, e := range p.Observed.OfKind(KindAddress) {
		if e.ID == allocation {
			p.refuse(path, allocation, "is an address that netclaim allocated, and would release; remove it here, and the gateway keeps it")
		}
	}
}
