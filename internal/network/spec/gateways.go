package spec

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"
)

// attach notes a transit gateway, since a route can lead to one only through an attachment. It returns its entry.
func (p *parser) attach(id string, path *field.Path) *TransitGateway {
	i := slices.IndexFunc(p.out.TransitGateways, func(t TransitGateway) bool { return t.ID == id })
	if i < 0 {
		i = len(p.out.TransitGateways)
		p.out.TransitGateways = append(p.out.TransitGateways, TransitGateway{ID: id, Tier: TransitTier, Path: path})
	}
	return &p.out.TransitGateways[i]
}

func (p *parser) transitGateway() {
	in, path := p.in.TransitGateway, Root.Child("transitGateway")
	if in == nil {
		return
	}
	p.id(in.ID, "tgw", path.Child("id"))
	t := p.attach(in.ID, path.Child("id"))
	t.Tier, t.Appliance = p.hostTier(in.Tier, TransitTier, path.Child("tier")), in.ApplianceMode
	t.Association, t.Propagations, t.AcceptInterruption = in.AssociationRouteTableID, in.PropagationRouteTableIDs, in.AcceptInterruption
	if at := path.Child("associationRouteTableId"); t.Association != "" {
		p.use(TransitTables, at)
		p.id(t.Association, "tgw-rtb", at)
	}
	at := path.Child("propagationRouteTableIds")
	if len(t.Propagations) > 0 {
		p.use(TransitTables, at)
	}
	for i, id := range t.Propagations {
		p.id(id, "tgw-rtb", at.Index(i))
	}
	p.routeAll(in.DestinationCIDRBlocks, Target{Kind: ToTransitGateway, ID: in.ID}, path)
}

func (p *parser) vpnGateway() {
	in, path := p.in.VPNGateway, Root.Child("vpnGateway")
	if in == nil {
		return
	}
	p.use(VPNGateways, path)
	p.tierNames(in.PropagateTo, path.Child("propagateTo"))
	asn := in.AmazonSideASN
	if private := asn >= 64512 && asn <= 65534 || asn >= 4200000000 && asn <= 4294967294; asn != 0 && !private {
		p.invalid(path.Child("amazonSideAsn"), asn, "must be from 64512 to 65534, or from 4200000000 to 4294967294, like 64512")
	}
	p.out.VPNGateway = in
}
