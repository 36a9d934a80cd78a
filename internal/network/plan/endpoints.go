package plan

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// gatewaySuffix ends the key of a gateway endpoint.
const gatewaySuffix = "gateway"

// BuiltInGroupKey is the key of the group that interface endpoints are in, unless they name others.
var BuiltInGroupKey = KindGroup.Key(spec.EndpointsGroup)

func (p *planner) endpoints() {
	interfaces := map[string]int{}
	for _, e := range p.Spec.Endpoints {
		if e.Gateway {
			p.gatewayEndpoint(e)
			continue
		}
		subnets := p.hostKeys(e.Tier, e.Zones)
		p.checkHosts(e, subnets)
		p.interfaceEndpoint(e, subnets)
		for _, key := range subnets {
			interfaces[key]++
		}
	}
	p.holdEndpointRules()
	for _, s := range p.subnets {
		if s.block.IsValid() && int(cidr.Size(s.block))-ReservedAddresses < interfaces[s.key] { //nolint:gosec // At most a /16.
			p.refuse(spec.Root.Child("endpoints"), interfaces[s.key], "interface endpoints do not fit the /%d subnets of the tier %s; "+
				"use fewer, or list that tier in spec.tiers with a shorter prefixLength", s.block.Bits(), s.tier.Name)
		}
	}
}

func (p *planner) checkHosts(e spec.Endpoint, subnets []string) {
	if len(p.Problems) > 0 || !slices.ContainsFunc(p.Spec.Tiers, func(t spec.Tier) bool { return t.Name == e.Tier }) {
		return
	}
	for i, z := range e.Zones {
		if p.inTier(e.Tier, p.zoneKey(z)) == nil {
			p.refuse(e.Path.Child("availabilityZones").Index(i), z, "has no subnet of the tier %s; remove it, or name another tier", e.Tier)
			return
		}
	}
	if len(subnets) == 0 {
		p.refuse(e.Path.Child("tier"), e.Tier, "the tier %s has no subnet outside a Local Zone; "+
			"name another tier, or list the zone in availabilityZones", e.Tier)
	}
}

func (p *planner) gatewayEndpoint(e spec.Endpoint) {
	r := p.add(KindEndpoint.Key(e.Name, gatewaySuffix), nil, VPCKey).serving(AnySubnet)
	endpoint := Endpoint{Endpoint: e, Links: p.Memory.Adoption.Of(r.Key).Links}
	for _, s := range p.subnets {
		switch link := KindEndpointTable.Key(e.Name, Suffix(s.table)); {
		case !e.Routes(s.tier.Name) || p.byKey[link] != nil:
		case p.Abilities.InlineLinks:
			endpoint.Tables = append(endpoint.Tables, s.table)
		default:
			p.add(link, Link{r.Key, s.table}, s.table).naming(r.Key).at(s.place()).serving(p.served(s)...).serving(r.Key)
		}
	}
	// A subnet that is not gone yet keeps its way to the service.
	for _, s := range p.lingering {
		if table := p.tableNow(s.Key); p.Observed[r.Key].Uses(table) && p.Observed.ID(table) != "" {
			endpoint.Tables = append(endpoint.Tables, table)
		}
	}
	slices.Sort(endpoint.Tables)
	endpoint.Tables = slices.Compact(endpoint.Tables)
	for _, table := range endpoint.Tables {
		r.Needs = append(r.Needs, Need{Key: table})
	}
	r.Spec, r.Tags = endpoint, e.Tags
}

func (p *planner) interfaceEndpoint(e spec.Endpoint, subnets []string) {
	var groups []string
	for _, name := range slices.Sorted(slices.Values(e.Groups)) {
		groups = append(groups, KindGroup.Key(name))
	}
	// Private DNS needs the VPC's DNS attributes, which a ready VPC has.
	r := p.add(KindEndpoint.Key(e.Name), nil).after(VPCKey).serving(AnySubnet)
	adopted := p.Memory.Adoption.Of(r.Key)
	endpoint := Endpoint{Endpoint: e, Links: adopted.Links}
	if e.PrivateDNS {
		p.awaitInterfaces(r, subnets, groups)
		endpoint.BesideGateway = p.leaveToGateway(r, e)
	}
	if p.Abilities.InlineLinks {
		endpoint.Subnets, endpoint.GroupKeys = subnets, groups
		p.awaitNewGroups(r.after(groups...).after(subnets...), r.Key, groups)
	} else {
		p.linkEndpoint(r.Key, subnets, groups)
		// Such a provider creates an endpoint in the default group, and only the built-in group takes that one's place.
		if adopted.ID == "" && !p.unseen() && !slices.Contains(groups, BuiltInGroupKey) && !p.Spec.EmptyDefaultGroup {
			p.object(field.Forbidden(e.Path.Child("securityGroups"),
				"this provider also leaves the endpoint in the VPC's default group, whose members could then reach it; set spec.defaultSecurityGroup to Empty"))
		}
	}
	r.Spec, r.Tags = endpoint, e.Tags
}

// leaveToGateway reports whether the VPC's own traffic is to pass an interface endpoint by, and has it wait for the gateway.
func (p *planner) leaveToGateway(r *Resource, e spec.Endpoint) bool {
	gateway := slices.IndexFunc(p.Spec.Endpoints, func(other spec.Endpoint) bool { return other.Gateway && other.Name == e.Name })
	beside, was := gateway >= 0, p.Observed[r.Key]
	running := was.Stays()
	if running && p.Abilities.InlineLinks && was.BesideGateway != beside {
		// The provider sets this only as it creates an endpoint.
		if was.BesideGateway {
			p.object(field.Forbidden(e.Path, "relies on the Gateway endpoint for traffic from inside the VPC, "+
				"and this provider would have to replace it to change that; "+
				"put the Gateway endpoint back, or first set privateDns: false"))
		}
		return false
	}
	if !beside {
		return false
	}
	r.after(KindEndpoint.Key(e.Name, gatewaySuffix))
	for _, s := range p.subnets {
		if running && !was.BesideGateway && p.Spec.Endpoints[gateway].Routes(s.tier.Name) {
			r.Needs = append(r.Needs, Need{Key: KindEndpointTable.Key(e.Name, Suffix(s.table)), Ready: true, Loose: true})
		}
	}
	return true
}

func (p *planner) linkEndpoint(key string, subnets, groups []string) {
	for _, group := range groups {
		linkKey := KindEndpointGroup.Key(Suffix(key))
		if group != BuiltInGroupKey {
			linkKey += "/" + Suffix(group)
		}
		p.awaitNewGroups(p.add(linkKey, Link{key, group}, group).naming(key).serving(key), key, []string{group})
	}
	for _, s := range subnets {
		p.add(KindEndpointSubnet.Key(Suffix(key), Suffix(s)), Link{key, s}, s).naming(key).serving(key)
	}
}
