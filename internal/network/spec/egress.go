package spec

import (
	"cmp"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

func (p *parser) egress() {
	in, path := cmp.Or(p.in.Egress, &api.Egress{}), Root.Child("egress")
	e := Egress{Mode: cmp.Or(in.Mode, api.EgressPerZone), Zones: in.Zones, AllocationIDs: in.AllocationIDs}
	e.Tier, e.Addresses = in.Tier, cmp.Or(in.AddressesPerGateway, 1)
	zonal := e.Mode == api.EgressPerZone || e.Mode == api.EgressSingle
	onlyWith := func(name string, given, fits bool, modes string) {
		switch {
		case !given:
		case !fits && in.Mode == "":
			p.forbid(path.Child(name), "needs mode: %s; add that, or remove it", modes)
		case !fits:
			p.forbid(path.Child(name), "cannot be used with spec.egress.mode %s; remove it, or choose %s", e.Mode, modes)
		case !p.out.Has(api.Private):
			p.forbid(path.Child(name), "has no effect, since the network has no Private subnet; remove it or add one")
		}
	}
	onlyWith("zones", len(in.Zones) > 0, zonal, "PerZone or Single")
	onlyWith("allocationIds", len(in.AllocationIDs) > 0, zonal, "PerZone or Single")
	onlyWith("tier", in.Tier != "", zonal, "PerZone or Single")
	onlyWith("addressesPerGateway", e.Addresses > 1, zonal, "PerZone or Single")
	onlyWith("targets", len(in.Targets) > 0, e.Mode == api.EgressExternal, "External")

	lacksPublic := p.out.Has(api.Private) && !p.out.Has(api.Public)
	switch {
	case in.Mode == "" && lacksPublic:
		p.forbid(path.Child("mode"), "Private subnets use NAT gateways by default, and there is no Public subnet to hold one; "+
			"add a Public tier or subnet, use type: Isolated, or set spec.egress.mode to None or External")
	case zonal && lacksPublic:
		p.invalid(path.Child("mode"), e.Mode, "puts NAT gateways in public subnets, and there are none; add a Public tier or subnet, or choose None or External")
	case e.Mode == api.EgressSingle && len(in.Zones) > 1:
		p.invalid(path.Child("zones"), in.Zones, "spec.egress.mode Single has one NAT gateway; list one zone, or choose PerZone")
	case e.Mode == api.EgressExternal && len(in.Targets) == 0:
		p.require(path.Child("targets"), "spec.egress.mode External needs somewhere to send traffic; add a target such as transitGatewayId")
	case e.Mode == api.EgressRegional:
		p.use(RegionalNAT, path.Child("mode"))
	}

	p.mentionAll(in.Zones, path.Child("zones"))
	p.checkGateways(e, path)
	usedBy := map[string]string{}
	for _, z := range slices.Sorted(maps.Keys(in.AllocationIDs)) {
		id, at := in.AllocationIDs[z], path.Child("allocationIds").Key(z)
		p.mention(z, at)
		p.id(id, "eipalloc", at)
		if other, twice := usedBy[id]; twice {
			p.invalid(at, id, "is also given to %s; each NAT gateway needs an address of its own", other)
		}
		usedBy[id] = z
	}
	if e.Mode == api.EgressExternal {
		e.Targets = p.egressTargets(in.Targets, path.Child("targets"))
	}
	p.out.Egress = e
	p.checkDNS64()
}

func (p *parser) checkGateways(e Egress, path *field.Path) {
	if e.Addresses > 1 {
		p.use(NATAddresses, path.Child("addressesPerGateway"))
	}
	if e.Tier == "" {
		return
	}
	if t := p.tierNamed(e.Tier, path.Child("tier")); t != nil && t.Type != api.Public {
		p.invalid(path.Child("tier"), e.Tier, "is %s, and a NAT gateway needs a route to the internet gateway; name a Public tier", t.Type)
	}
}

// mentionAll checks zones that must be among the network's, and returns them.
func (p *parser) mentionAll(zones []string, path *field.Path) []string {
	for i, z := range zones {
		p.mention(z, path.Index(i))
	}
	return zones
}

func (p *parser) mention(z string, path *field.Path) {
	p.out.Zones.Others = append(p.out.Zones.Others, p.zone(z, path)...)
}

func (p *parser) egressTargets(in []api.EgressTarget, path *field.Path) map[string]Target {
	targets := map[string]Target{}
	for i, t := range in {
		at := path.Index(i)
		if t.AvailabilityZone != "" {
			p.mention(t.AvailabilityZone, at.Child("availabilityZone"))
		}
		if _, twice := targets[t.AvailabilityZone]; twice && t.AvailabilityZone == "" {
			p.require(at.Child("availabilityZone"), "an earlier target is already for all zones; give each zone one, and at most one without a zone")
		} else if twice {
			p.invalid(at.Child("availabilityZone"), t.AvailabilityZone, "already has a target; give each zone one, and at most one without a zone")
		}
		targets[t.AvailabilityZone] = p.target(targetFields(t.Target), at)
	}
	return targets
}

// checkDNS64 refuses DNS64 with no NAT gateway: names would resolve to addresses that lead nowhere.
func (p *parser) checkDNS64() {
	e := p.out.Egress
	translates := p.out.Has(api.Private) && e.Mode != api.EgressNone
	for _, t := range e.Targets {
		translates = translates && t.Kind == ToNATGateway
	}
	if p.out.DNS64 && !translates {
		p.forbid(Root.Child("ipv6", "dns64"), "needs Private subnets that reach the internet through a NAT gateway, and there are none; "+
			"set spec.egress.mode to PerZone, Single or Regional, or turn dns64 off")
	}
}
