package adopt

import (
	"cmp"
	"maps"
	"slices"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/plan"
)

// maxLeftAlone keeps the record small. A cluster can make thousands of security groups, so those come last.
const maxLeftAlone = 300

type leftovers struct {
	taken map[string]bool
	list  []plan.Leftover
}

func (l *leftovers) add(id, what string) {
	if !l.taken[id] {
		l.list = append(l.list, plan.Leftover{ID: id, What: what})
	}
}

func addEach[T interface{ Base() facts.Resource }](l *leftovers, entries []T, what func(T) string) {
	for _, entry := range entries {
		l.add(entry.Base().ID, what(entry))
	}
}

func called[T any](name string) func(T) string { return func(T) string { return name } }

// leftAlone lists what the VPC holds beside the plan's resources. What AWS makes and deletes with the VPC is left out.
func (m *matcher) leftAlone() []plan.Leftover {
	l := &leftovers{taken: map[string]bool{m.DefaultACL().ID: true}}
	for r := range maps.Values(m.resources) {
		l.taken[r.ID] = true
	}
	for _, id := range m.routes {
		l.taken[id] = true
	}
	for _, s := range m.Subnets {
		if !l.taken[s.ID] {
			what := "subnet " + cmp.Or(s.CIDRBlock, s.IPv6CIDRBlock) + ","
			l.list = append(l.list, plan.Leftover{ID: s.ID, What: what, Range: cidr.OrZero(s.CIDRBlock), RangeV6: cidr.OrZero(s.IPv6CIDRBlock)})
		}
	}
	for _, t := range m.RouteTables {
		m.leftInTable(l, t)
	}
	for _, g := range m.SecurityGroups {
		for _, r := range g.Rules {
			if l.taken[g.ID] || l.taken[r.Peer] {
				l.add(r.ID, "rule for "+r.Peer+" in "+g.ID+",")
			}
		}
	}
	addEach(l, m.Inventory.VPC.SecondaryRanges, func(r facts.SecondaryRange) string { return "range " + r.CIDRBlock + "," })
	addEach(l, m.InternetGateways, called[facts.Resource]("internet gateway"))
	addEach(l, m.EgressGateways, called[facts.Resource]("egress-only gateway"))
	addEach(l, m.NATGateways, called[facts.NATDetail]("NAT gateway"))
	addEach(l, m.Endpoints, func(e facts.EndpointDetail) string { return "endpoint for " + e.Service + "," })
	addEach(l, m.NetworkACLs, called[facts.ACLDetail]("network ACL"))
	addEach(l, m.Attachments, func(a facts.Attachment) string { return "attachment to " + a.GatewayID + "," })
	addEach(l, m.Peerings, func(p facts.Peering) string { return "peering with " + p.VPCID + "," })
	addEach(l, m.VPNGateways, called[facts.VPNGateway]("virtual private gateway"))
	addEach(l, m.FlowLogs, called[facts.FlowLog]("flow log"))
	if set := m.DHCPOptions; set != nil && !IsRegionsDefault(set, m.in.Spec.Region) {
		l.add(set.ID, "DHCP options")
	}
	others := slices.DeleteFunc(slices.Clone(m.SecurityGroups), func(g facts.GroupDetail) bool { return g.Name == facts.DefaultGroupName })
	addEach(l, others, func(g facts.GroupDetail) string { return "security group " + g.Name + "," })
	return l.list[:min(len(l.list), maxLeftAlone)]
}

func (m *matcher) leftInTable(l *leftovers, t facts.RouteTableDetail) {
	if !l.taken[t.ID] {
		if !t.Main {
			l.add(t.ID, "route table")
		}
		return
	}
	for _, r := range t.Routes {
		// An endpoint that is left alone is listed itself.
		if !r.Propagated && (!r.IsEndpoints() || l.taken[r.Target] && !l.taken[plan.RouteID(t.ID, r.Target)]) {
			l.add(plan.RouteID(t.ID, r.Destination), "route by "+describeTarget(r)+" in")
		}
	}
	for _, gateway := range t.PropagatingGatewayIDs {
		if l.taken[gateway] {
			l.add(plan.RouteID(t.ID, gateway), "route propagation of")
		}
	}
}

// IsRegionsDefault reports whether DHCP options are those that AWS gives a new VPC.
func IsRegionsDefault(set *facts.DHCPOptions, region string) bool {
	defaults := plan.DefaultDHCPOptions(region)
	return BuiltAs(set.Resource) == "" && set.DomainName == defaults.DomainName &&
		slices.Equal(set.NameServers, defaults.DomainNameServers) && len(set.NTPServers) == 0
}
