package adopt

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// fields names the field of a spec that asks for a kind, where that is always the same.
var fields = map[plan.Kind]string{
	plan.KindVPC: "adopt", plan.KindRange: "secondaryCidrBlocks", plan.KindInternetGateway: "tiers",
	plan.KindEgressGateway: "egress", plan.KindNAT: "egress", plan.KindAddress: "egress", plan.KindPrivateNAT: "routes",
	plan.KindDefaultGroup: "defaultSecurityGroup", plan.KindDefaultACL: "defaultNetworkAcl", plan.KindFlowLog: "flowLogs",
	plan.KindVPNGateway: "vpnGateway", plan.KindVPNPropagation: "vpnGateway",
	plan.KindHubAssociation: "transitGateway", plan.KindHubPropagation: "transitGateway",
	plan.KindDHCPOptions: "dhcpOptions", plan.KindDHCPAssociation: "dhcpOptions",
}

func (m *matcher) tier(name string) *spec.Tier {
	return cmp.Or(First(m.in.Spec.Tiers, func(t spec.Tier) bool { return t.Name == name }), &spec.Tier{Path: spec.Root})
}

// pathOf returns the place in the spec that asks for a resource.
func (m *matcher) pathOf(r *plan.Resource) *field.Path {
	n := m.in.Spec
	name := plan.NameIn(r.Key)
	if fields[r.Kind] != "" {
		return spec.Root.Child(fields[r.Kind])
	}
	switch s := r.Spec.(type) {
	case plan.Route:
		return cmp.Or(s.Path, m.tier(r.Tier).Path)
	case plan.Endpoint:
		return s.Path
	case plan.Link:
		if i := slices.IndexFunc(m.plan.Resources, func(e *plan.Resource) bool { return e.Kind == plan.KindEndpoint && e.Key == s.From }); i >= 0 {
			return m.pathOf(m.plan.Resources[i])
		}
	case plan.Group, plan.Rule:
		return First(n.Groups, func(g spec.Group) bool { return g.Name == name }).Path
	case plan.ACL, plan.ACLRule:
		return First(n.ACLs, func(a spec.ACL) bool { return a.Name == name }).Path
	case plan.Attachment:
		return First(n.TransitGateways, func(t spec.TransitGateway) bool { return t.ID == name }).Path
	case plan.Peering:
		if link := First(n.Links, func(l spec.Link) bool { return l.Name == s.Name }); link != nil {
			return link.Path
		}
		return First(n.Peerings, func(p spec.Peering) bool { return p.VPCID == name }).Path
	}
	return m.tier(r.Tier).Path
}
