package plan

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	"github.com/netclaim/netclaim/internal/network/consumer"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// describePaths adds to the layout what a cluster's traffic meets on its way.
func (p *planner) describePaths() {
	if p.Spec.Cluster.Type == "" {
		return
	}
	layout := &p.plan.Layout
	routes := p.routesByTable()
	for i, s := range p.subnets {
		layout.Subnets[i].Routes, layout.Subnets[i].ACL = routes[s.table], p.aclFilter(s.tier.Name)
	}
	layout.NodeGroup = p.groupFilter(spec.NodesGroup)
	layout.OwnDNS = p.Spec.DHCP != nil && !consumer.NamesAmazonDNS(p.Spec.DHCP.DomainNameServers, layout.Ranges[0])
	for _, e := range p.Spec.Endpoints {
		endpoint := consumer.Endpoint{Service: e.Name, Gateway: e.Gateway, PrivateDNS: e.PrivateDNS}
		for _, s := range p.subnets {
			if e.Routes(s.tier.Name) {
				endpoint.Subnets = append(endpoint.Subnets, s.key)
			}
		}
		if !e.Gateway {
			endpoint.Subnets, endpoint.Groups, endpoint.Group = p.hostKeys(e.Tier, e.Zones), e.Groups, p.groupFilter(e.Groups...)
		}
		layout.Endpoints = append(layout.Endpoints, endpoint)
	}
}

func (p *planner) routesByTable() map[string][]consumer.Route {
	routes := map[string][]consumer.Route{}
	for _, r := range p.plan.Resources {
		planned, isRoute := r.Spec.(Route)
		if !isRoute || r.Bridge {
			continue
		}
		route := consumer.Route{Destination: planned.Destination.Range, Internet: planned.Target.Key == InternetGatewayKey, Peering: planned.Via == spec.ToPeering}
		if s := p.attachmentSubnet(planned.Target.ID, r.Zone); s != nil {
			route.AttachmentSubnet = s.key
		}
		switch gateway := cmp.Or(p.byKey[planned.Target.Key], r).Spec.(type) {
		case NAT:
			route.NATSubnet = gateway.Subnet
		case PrivateNAT:
			route.NATSubnet = gateway.Subnet
		}
		routes[planned.Table] = append(routes[planned.Table], route)
	}
	return routes
}

func (p *planner) aclFilter(tier string) *consumer.Filter {
	var f *consumer.Filter
	var rules []spec.ACLRule
	if own := p.Spec.ACLOf(tier); own != nil {
		f, rules = &consumer.Filter{Name: "the ACL " + own.Name, Field: "networkAcls"}, own.Rules
	} else if p.Spec.DefaultACL != nil {
		f, rules = &consumer.Filter{Name: "the default ACL", Field: "defaultNetworkAcl"}, p.Spec.DefaultACL.Rules
	}
	for _, r := range slices.SortedFunc(slices.Values(rules), func(a, b spec.ACLRule) int { return a.Number - b.Number }) {
		if peer, known := p.asPeer(r.Range, r.Deny); known {
			f.Rules = append(f.Rules, consumer.Rule{Traffic: r.Traffic, Egress: r.Egress, Deny: r.Deny, Range: peer})
		}
	}
	return f
}

// asPeer gives a rule the benefit of the doubt while the VPC's range is not known: it may turn out to be about that.
func (p *planner) asPeer(r netip.Prefix, deny bool) (peer netip.Prefix, counts bool) {
	if !p.plan.Provisional || r == spec.Anywhere {
		return r, true
	}
	return spec.Anywhere, !deny
}

func (p *planner) groupFilter(names ...string) *consumer.Filter {
	f := &consumer.Filter{Name: "the security group " + strings.Join(names, " or "), Field: "securityGroups"}
	for _, r := range p.plan.Resources {
		if rule, ok := r.Spec.(Rule); ok && slices.Contains(names, Suffix(rule.Group)) {
			peer, _ := p.asPeer(cmp.Or(rule.Peer.Range, spec.Anywhere), false)
			if rule.Egress && rule.Peer.GroupID != "" {
				// Nodes may be in an outside group. Of all that they must reach, only another network's endpoints can be.
				peer = p.Spec.Cluster.SharedEndpoints
			}
			f.Rules = append(f.Rules, consumer.Rule{Traffic: rule.Traffic, Egress: rule.Egress, Range: peer, Group: rule.Peer.Group})
		}
	}
	return f
}
