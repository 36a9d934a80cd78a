package plan

import (
	"cmp"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/service"
	"github.com/netclaim/netclaim/internal/network/spec"
)

func (p *planner) groups() {
	for _, g := range p.Spec.Groups {
		key := KindGroup.Key(g.Name)
		// A provider may adopt a group by name from any VPC, so the name must be one that nobody can aim at.
		group := Group{Name: "netclaim-" + g.Name + "-" + p.Salt, Description: cmp.Or(g.Description, "Managed by netclaim")}
		if e := p.Observed[key]; e.Stays() {
			group = Group{Name: e.Name, Description: e.Description}
			if g.Description != "" && g.Description != e.Description {
				p.collide(e, g.Path.Child("description"), g.Description,
					"the group was built with %q, and AWS cannot change that; put it back, or add a group under another name", e.Description)
			}
		}
		r := p.add(key, group, VPCKey)
		// A running Karpenter that found another group would replace every node.
		if g.Name == spec.NodesGroup && p.plan.Karpenter() == OwnKarpenter(p.Name) {
			r.ImpliedTags = api.Tags{api.TagKarpenter: p.plan.Karpenter()}
		}
		for _, rule := range g.Rules {
			p.rule(g.Name, rule)
		}
		if g.Name == spec.EndpointsGroup && p.Spec.UsesEndpointsGroup() {
			p.openEndpoints()
		}
	}
	if p.Spec.EmptyDefaultGroup {
		p.add(string(KindDefaultGroup), nil, VPCKey)
	}
}

// openEndpoints lets the whole VPC reach its interface endpoints.
func (p *planner) openEndpoints() {
	ports := []int{service.HTTPS}
	for _, e := range p.Spec.Endpoints {
		if slices.Contains(e.Groups, spec.EndpointsGroup) {
			ports = append(ports, service.Ports(e.Name)...)
		}
	}
	slices.Sort(ports)
	for _, port := range slices.Compact(ports) {
		for i, r := range p.plan.Layout.Ranges {
			rule := p.rule(spec.EndpointsGroup, spec.Rule{Traffic: spec.TCP(port), Peer: spec.Peer{Range: r}}).serving(AnySubnet)
			if i == 0 && p.plan.Provisional {
				rule.Wait = awaitedRange
			}
		}
	}
}

// rule keys a rule by what it allows, and not by its description or position.
func (p *planner) rule(group string, in spec.Rule) *Resource {
	kind := directionOf(in.Egress)
	traffic, peer := in.Traffic, in.Peer.String()
	rule := Rule{Rule: in, Group: KindGroup.Key(group)}
	if in.Peer.Group != "" {
		rule.PeerGroup = KindGroup.Key(in.Peer.Group)
		peer = rule.PeerGroup
	}
	key := kind.Key(group, traffic.String(), peer)
	if twin := p.byKey[key]; twin != nil {
		rule.Description = max(rule.Description, twin.Spec.(Rule).Description)
		twin.Spec = rule
		return twin
	}
	// A new group has its default egress rule revoked; only a ready one is past that.
	r := p.add(key, rule).after(rule.Group)
	if rule.PeerGroup != "" && rule.PeerGroup != rule.Group {
		r.Needs = append(r.Needs, Need{Key: rule.PeerGroup})
	}
	return r
}

func directionOf(egress bool) Kind {
	if egress {
		return KindEgress
	}
	return KindIngress
}
