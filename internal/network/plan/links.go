package plan

import (
	"slices"

	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// links plans the ways to other networks.
func (p *planner) links() {
	for _, t := range p.Spec.TransitGateways {
		p.attachment(t)
	}
	for _, peering := range p.Spec.Peerings {
		key := KindPeering.Key(peering.VPCID)
		p.add(key, peering.Peering, VPCKey).serving(AnySubnet)
		if e := p.Observed[key]; e != nil && e.Started && !e.Terminating && e.Name != PeerSide(peering.OwnerID, peering.Region) {
			p.collide(e, peering.Path, peering.Name, "its ownerId or region cannot change without a new connection, which the other side must accept and route again; "+
				"put it back, or remove the peering in one edit and add it in the next")
		}
	}
}

// PeerSide is the Name of an existing peering: what cannot change about it, beside the VPC.
func PeerSide(owner, region string) string {
	return owner + "/" + region
}

func (p *planner) attachment(t spec.TransitGateway) {
	key, subnets := KindAttachment.Key(t.ID), p.tierKeys(spec.TransitTier)
	e := p.Observed[key]
	if e != nil && e.Started && !e.Terminating && p.Abilities.FixedAttachments {
		had := slices.DeleteFunc(slices.Clone(e.Needs), func(n Need) bool { return KindOf(n.Key) != KindSubnet })
		if len(had) != len(subnets) || slices.ContainsFunc(subnets, func(s string) bool { return !e.Uses(s) }) {
			p.collide(e, spec.Root.Child("availabilityZones"), p.plan.Memory.Zones,
				"cannot change while %s attaches the VPC to %s: this provider would have to replace the attachment, and the other side's acceptance and routes would be lost; "+
					"put the zones back, or remove every use of the gateway in one edit, and change the zones and add it back in the next", t.Path, t.ID)
		}
	}
	// A zone reaches the gateway only through its own subnet of the attachment.
	for _, old := range p.lingering {
		inUse := slices.ContainsFunc(p.lingering, func(s *ObservedResource) bool { return s.Zone == old.Zone && s.HoldsWorkloads() })
		if inUse && !old.Terminating && e.Uses(old.Key) && e.Started {
			subnets = append(subnets, old.Key)
		}
	}
	slices.Sort(subnets)
	p.add(key, Attachment{Gateway: t.ID, Subnets: subnets, IPv6: p.Spec.IPv6}, VPCKey).after(subnets...).serving(AnySubnet)
}

func (p *planner) endpoints() {
	interfaces := 0
	for _, e := range p.Spec.Endpoints {
		p.plan.Layout.Endpoints = append(p.plan.Layout.Endpoints, e.Name)
		if e.Gateway {
			p.gatewayEndpoint(e)
		} else {
			p.interfaceEndpoint(e)
			interfaces++
		}
	}
	for _, s := range p.subnets {
		if s.tier.Name == spec.EndpointTier && s.block.IsValid() && int(cidr.Size(s.block))-ReservedAddresses < interfaces { //nolint:gosec // At most a /16.
			p.refuse(spec.Root.Child("endpoints"), interfaces, "interface endpoints do not fit the /%d subnets of the tier %s; use fewer, or list that tier in spec.tiers with a shorter prefixLength",
				s.block.Bits(), spec.EndpointTier)
		}
	}
}

func (p *planner) gatewayEndpoint(e spec.Endpoint) {
	endpoint := Endpoint{Endpoint: e}
	r := p.add(KindEndpoint.Key(e.Name, "gateway"), nil, VPCKey).serving(AnySubnet)
	for _, s := range p.subnets {
		switch {
		case spec.IsLinkTier(s.tier.Name):
		case p.Abilities.InlineLinks:
			endpoint.Tables = append(endpoint.Tables, s.table)
		default:
			p.add(KindEndpointTable.Key(e.Name, Suffix(s.key)), Link{r.Key, s.table}, s.table).naming(r.Key).at(s.place()).serving(s.key, r.Key)
		}
	}
	// A subnet that is not gone yet keeps its way to the service.
	for _, s := range p.lingering {
		if table := KindTable.Key(Suffix(s.Key)); p.Observed[r.Key].Uses(table) && p.Observed.ID(table) != "" {
			endpoint.Tables = append(endpoint.Tables, table)
		}
	}
	slices.Sort(endpoint.Tables)
	for _, table := range endpoint.Tables {
		r.Needs = append(r.Needs, Need{Key: table})
	}
	r.Spec = endpoint
}

func (p *planner) interfaceEndpoint(e spec.Endpoint) {
	key, group, subnets := KindEndpoint.Key(e.Name), KindGroup.Key(spec.EndpointsGroup), p.tierKeys(spec.EndpointTier)
	// Private DNS needs the VPC's DNS attributes, which a ready VPC has.
	r := p.add(key, Endpoint{Endpoint: e}).after(VPCKey).serving(AnySubnet)
	if p.Abilities.InlineLinks {
		r.Spec = Endpoint{Endpoint: e, Subnets: subnets, Group: group}
		r.after(group).after(subnets...)
		return
	}
	p.add(KindEndpointGroup.Key(e.Name), Link{key, group}, group).naming(key).serving(key)
	for _, s := range subnets {
		p.add(KindEndpointSubnet.Key(e.Name, Suffix(s)), Link{key, s}, s).naming(key).serving(key)
	}
}

// extras plans what belongs to the VPC as a whole.
func (p *planner) extras() {
	if log := p.Spec.FlowLog; log != nil {
		p.add(string(KindFlowLog), *log, VPCKey).serving(AnySubnet)
	}
	p.dhcpOptions()
}
