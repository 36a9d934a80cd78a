package plan

import (
	"cmp"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/netclaim/netclaim/internal/network/spec"
)

// links plans the ways to other networks.
func (p *planner) links() {
	p.attached = map[string][]string{}
	for _, t := range p.Spec.TransitGateways {
		p.attachment(t)
	}
	for _, peering := range p.Spec.Peerings {
		key := KindPeering.Key(peering.VPCID)
		p.add(key, peering.Peering, VPCKey).serving(AnySubnet)
		switch e := p.Observed[key]; {
		case e != nil && !e.Terminating && e.Name == PeerSide(peering.OwnerID, peering.Region):
		case p.Abilities.PeersInRegion && peering.Region != p.Spec.Region:
			p.object(field.Invalid(peering.Path.Child("region"), peering.Region,
				"this provider cannot keep a peering to another region, because it also writes to the other side at every poll; "+
					"make the connection elsewhere and name it in spec.routes[].vpcPeeringConnectionId, or build with the provider upjet or upjet-namespaced"))
		case e.Stays():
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
	key, subnets := KindAttachment.Key(t.ID), p.hostKeys(t.Tier, nil)
	e := p.Observed[key]
	if e.Stays() && p.Abilities.FixedAttachments {
		p.checkAttachmentUnchanged(t, e, subnets)
	}
	dualStack := !slices.ContainsFunc(p.subnets, func(s *subnet) bool { return s.tier.Name == t.Tier && !s.dualStack() })
	if len(subnets) == 0 && len(p.Problems) == 0 {
		p.refuse(spec.Root.Child("transitGateway", "tier"), t.Tier,
			"the tier %s has no subnet outside a Local Zone; name another tier", t.Tier)
	}
	for _, old := range p.lingering {
		if !old.Terminating && e.Uses(old.Key) && e.Started && p.zoneStillNeeds(old, t.Tier) {
			subnets = append(subnets, old.Key)
		}
	}
	slices.Sort(subnets)
	attachment := Attachment{Gateway: t.ID, Subnets: subnets, IPv6: p.Spec.IPv6 && dualStack, Appliance: t.Appliance}
	p.add(key, attachment, VPCKey).after(subnets...).serving(AnySubnet)

	keys := []string{key}
	link := func(linkKey, table string) {
		keys = append(keys, p.add(linkKey, HubLink{key, table}).after(key).serving(AnySubnet).Key)
	}
	if t.Association != "" {
		link(KindHubAssociation.Key(t.ID), t.Association)
	}
	for _, table := range slices.Sorted(slices.Values(t.Propagations)) {
		link(KindHubPropagation.Key(t.ID, table), table)
	}
	p.attached[t.ID] = keys
}

// zoneStillNeeds reports whether an attachment must keep a subnet that is being removed. A zone reaches the gateway
// only through its own subnet of the attachment, of which AWS allows one.
func (p *planner) zoneStillNeeds(old *ObservedResource, tier string) bool {
	gateways := p.Observed.OfKind(KindNAT)
	return p.inTier(tier, old.Zone) == nil && slices.ContainsFunc(p.lingering, func(s *ObservedResource) bool {
		// These may be unable to go before the attachment has left its own subnet, so only a survey can tell that they are in use.
		holdsNAT := slices.ContainsFunc(gateways, func(nat *ObservedResource) bool { return nat.Uses(s.Key) })
		waits := old.HoldsWorkloads() && (holdsNAT || p.Observed.isHost(s.Key))
		return s.Zone == old.Zone && s.HoldsWorkloads() && (s.Occupied || !waits)
	})
}

func (p *planner) checkAttachmentUnchanged(t spec.TransitGateway, e *ObservedResource, subnets []string) {
	const replacement = "cannot change while %s attaches the VPC to %s: this provider would have to replace the attachment, " +
		"and the other side's acceptance and routes would be lost; put %s back, or remove every use of the gateway in one edit, and %s and add it back in the next"
	had := slices.DeleteFunc(slices.Clone(e.Needs), func(n Need) bool { return KindOf(n.Key) != KindSubnet })
	moves := len(had) != len(subnets) || slices.ContainsFunc(subnets, func(s string) bool { return !e.Uses(s) })
	otherTier := slices.ContainsFunc(had, func(n Need) bool { return p.Observed[n.Key] != nil && p.Observed[n.Key].Tier != t.Tier })
	switch path := spec.Root.Child("transitGateway"); {
	case moves && otherTier:
		p.collide(e, path.Child("tier"), t.Tier, replacement, t.Path, t.ID, "it", "change this")
	case moves:
		p.collide(e, spec.Root.Child("availabilityZones"), p.plan.Memory.Zones, replacement, t.Path, t.ID, "the zones", "change the zones")
	case e.Appliance != t.Appliance:
		p.collide(e, path.Child("applianceMode"), t.Appliance, replacement, t.Path, t.ID, "it", "change this")
	}
}

const defaultASN = "64512"

func (p *planner) vpnGateway() {
	in := p.Spec.VPNGateway
	if in == nil {
		return
	}
	key := string(KindVPNGateway)
	if e := p.Observed[key]; e.inAWS() && in.AmazonSideASN != 0 && cmp.Or(e.Name, defaultASN) != strconv.FormatInt(in.AmazonSideASN, 10) {
		p.collide(e, spec.Root.Child("vpnGateway", "amazonSideAsn"), in.AmazonSideASN,
			"the gateway was built with %s, and AWS cannot change that; put it back, or remove the gateway in one edit and add it in the next", cmp.Or(e.Name, defaultASN))
	}
	p.add(key, VPNGateway{in.AmazonSideASN, p.Memory.Adoption.Of(key).GatewayZone}, VPCKey).serving(AnySubnet)
	for _, s := range p.subnets {
		if link := KindVPNPropagation.Key(Suffix(s.table)); slices.Contains(in.PropagateTo, s.tier.Name) && p.byKey[link] == nil {
			p.add(link, Link{key, s.table}, s.table).after(key).at(s.place()).serving(p.served(s)...)
		}
	}
}
