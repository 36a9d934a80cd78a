package preview

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"net/netip"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// Sorts of hop that are drawn or worded in their own way.
const (
	ViaInternetGateway = "internet gateway"
	ViaNATGateway      = "NAT gateway"
	ViaTransitGateway  = "transit gateway"
	ViaPrivateNAT      = "private NAT gateway"
	ViaVPNGateway      = "VPN gateway"
	ViaGatewayEndpoint = "gateway endpoint"
)

var vias = map[spec.TargetKind]string{
	spec.ToGateway: ViaVPNGateway, spec.ToEgressOnlyGateway: "egress-only gateway", spec.ToNATGateway: ViaNATGateway,
	spec.ToTransitGateway: ViaTransitGateway, spec.ToInterface: "network interface", spec.ToInstance: "instance",
	spec.ToEndpoint: "VPC endpoint", spec.ToPeering: "peering",
}

func hopOf(r plan.Route) Hop {
	if r.Peer != "" {
		return Hop{Via: vias[r.Via], Network: r.Peer}
	}
	if r.Target.Key == plan.InternetGatewayKey {
		return Hop{Via: ViaInternetGateway, Key: r.Target.Key}
	}
	if plan.KindOf(r.Target.Key) == plan.KindPrivateNAT {
		return Hop{Via: ViaPrivateNAT, Key: r.Target.Key}
	}
	return Hop{Via: vias[r.Via], Key: r.Target.Key, ID: r.Target.ID}
}

func rangeSource(p *plan.Plan) string {
	switch {
	case p.Spec.Pool != nil:
		return "the pool " + p.Spec.Pool.Name
	case p.Spec.IPAM != nil:
		return "the IPAM pool " + p.Spec.IPAM.ID
	}
	return ""
}

// A viewer describes a plan without what was made up in place of AWS's answers.
type viewer struct {
	*plan.Plan
	// seen is what was observed in a cluster.
	seen plan.Observed
}

// knowsRange reports whether the VPC's first range is the real one.
func (v viewer) knowsRange() bool {
	for _, e := range v.seen {
		if e.Range == v.Layout.Ranges[0] && e.ID != "" {
			return true
		}
	}
	return v.Spec.Range.IsValid()
}

func (v viewer) knowsRangeV6() bool {
	vpc := v.seen[plan.VPCKey]
	return vpc != nil && vpc.RangeV6.IsValid()
}

func (v viewer) block(r netip.Prefix) Block {
	if cidr.Covers(v.Layout.Ranges[0], r) && !v.knowsRange() {
		return Block{Bits: r.Bits()}
	}
	return Block{CIDR: r, Bits: r.Bits()}
}

func (v viewer) layout(provider string) *Layout {
	l := &Layout{Provider: provider, Region: v.Spec.Region, RangeFrom: rangeSource(v.Plan), IPv6: v.Spec.IPv6, Resources: len(v.Resources)}
	if v.knowsRangeV6() {
		l.RangeV6 = v.Memory.RangeV6
	}
	for _, r := range v.Layout.Ranges {
		l.Ranges = append(l.Ranges, v.space(r))
	}
	for _, key := range slices.Sorted(slices.Values(v.Memory.Zones)) {
		z := Zone{Key: key}
		for _, e := range v.seen.OfKind(plan.KindSubnet) {
			if e.Zone == key {
				z.Name = cmp.Or(z.Name, e.ZoneName)
			}
		}
		l.Zones = append(l.Zones, z)
	}
	l.Tiers = v.tiers()
	for _, r := range v.Resources {
		switch s := r.Spec.(type) {
		case plan.NAT:
			l.NATGateways = append(l.NATGateways, NATGateway{Key: r.Key, Zone: r.Zone, Subnet: s.Subnet})
		case plan.PrivateNAT:
			l.PrivateNATGateways = append(l.PrivateNATGateways, NATGateway{Key: r.Key, Zone: r.Zone, Subnet: s.Subnet})
		case plan.Endpoint:
			if !s.Gateway {
				l.InterfaceEndpoints = append(l.InterfaceEndpoints, s.Name)
				l.tier(s.Tier).Endpoints = append(l.tier(s.Tier).Endpoints, s.Name)
			}
		case plan.Attachment:
			l.TransitGateways = append(l.TransitGateways, s.Gateway)
		case plan.Group:
			l.SecurityGroups = append(l.SecurityGroups, plan.Suffix(r.Key))
		case plan.FlowLog:
			l.FlowLogs = cmp.Or(v.Spec.FlowLog.Destination, "a log group of its own")
		}
	}
	for _, t := range v.Spec.TransitGateways {
		l.tier(t.Tier).Attachments = append(l.tier(t.Tier).Attachments, t.ID)
	}
	l.VPNGateway, l.Billed = v.Spec.VPNGateway != nil, billed(v.Plan)
	if v.Spec.Adopt != nil {
		l.Adopts = v.Spec.Adopt.VPCID
	}
	return l
}

func (l *Layout) tier(name string) *Tier {
	return &l.Tiers[slices.IndexFunc(l.Tiers, func(t Tier) bool { return t.Name == name })]
}

func (v viewer) space(r netip.Prefix) Range {
	space := cidr.NewSpace(r)
	for _, s := range v.Layout.Subnets {
		space.Reserve(s.Range)
	}
	out := Range{Block: v.block(r)}
	for _, free := range space.Free() {
		out.Free += Block{Bits: free.Bits()}.Size()
		out.LargestFree = min(cmp.Or(out.LargestFree, free.Bits()), free.Bits())
	}
	return out
}

var typeOrder = []api.SubnetType{api.Public, api.Private, api.Isolated}

func (v viewer) tiers() []Tier {
	number := func(r netip.Prefix) int { return int(binary.BigEndian.Uint32(r.Addr().AsSlice())) }
	routes, subnets, tables := v.routes(), map[string][]Subnet{}, map[string]string{}
	for _, r := range v.Resources {
		if s, ok := r.Spec.(plan.Subnet); ok {
			tables[r.Key] = s.Table
		}
	}
	for _, s := range v.Layout.Subnets {
		key := s.Key
		subnet := Subnet{Key: key, Zone: s.Zone.Key, Block: v.block(s.Range), Primary: s.Primary, Routes: routes[tables[key]]}
		subnet.Range = slices.IndexFunc(v.Layout.Ranges, s.Range.Overlaps)
		subnet.Offset, subnet.Usable = number(s.Range)-number(v.Layout.Ranges[subnet.Range]), subnet.Size()-plan.ReservedAddresses
		subnet.IPv6 = slices.ContainsFunc(v.Spec.Tiers, func(t spec.Tier) bool { return t.Name == s.Name && t.IPv6 == api.DualStack })
		if v.knowsRangeV6() {
			subnet.RangeV6 = s.RangeV6
		}
		subnets[s.Name] = append(subnets[s.Name], subnet)
	}
	var tiers []Tier
	for _, t := range v.Spec.Tiers {
		slices.SortFunc(subnets[t.Name], func(a, b Subnet) int { return cmp.Compare(a.Zone, b.Zone) })
		tiers = append(tiers, Tier{
			Name: t.Name, Type: t.Type, Role: t.Role, Pods: t.Role == api.RolePods, SubnetGroups: t.SubnetGroups, Subnets: subnets[t.Name],
		})
	}
	slices.SortStableFunc(tiers, func(a, b Tier) int { return slices.Index(typeOrder, a.Type) - slices.Index(typeOrder, b.Type) })
	return tiers
}

// routes lists them by table.
func (v viewer) routes() map[string][]Route {
	routes, services := map[string][]Route{}, map[string]string{}
	add := func(table, destination string, hop Hop) {
		routes[table] = append(routes[table], Route{destination, hop})
	}
	for _, r := range slices.Concat(v.Resources, v.Objectless) {
		switch s := r.Spec.(type) {
		case plan.Route:
			add(s.Table, v.destination(s), hopOf(s))
		case plan.Endpoint:
			services[r.Key] = s.Name
			for _, table := range s.Tables {
				add(table, s.Name, Hop{Via: ViaGatewayEndpoint, Key: r.Key})
			}
		case plan.Link:
			switch r.Kind {
			case plan.KindEndpointTable:
				add(s.To, services[s.From], Hop{Via: ViaGatewayEndpoint, Key: s.From})
			case plan.KindVPNPropagation:
				add(s.To, "learnt routes", Hop{Via: ViaVPNGateway, Key: s.From})
			default:
			}
		}
	}
	return routes
}

// destination names one of the VPC's own subnets by its tier, since its range may not be known yet.
func (v viewer) destination(r plan.Route) string {
	for _, s := range v.Layout.Subnets {
		if s.Range == r.Destination.Range {
			return s.Name
		}
	}
	return r.Destination.String()
}

// openPorts warns of each new rule that admits the internet, or a large part of it.
func (v viewer) openPorts(before state) (warnings []string) {
	const large = 7
	for _, r := range v.Resources {
		rule, isRule := r.Spec.(plan.Rule)
		if from := rule.Peer.Range; isRule && !rule.Egress && from.IsValid() && from.Bits() <= large && !from.Addr().IsPrivate() && before.objects[r.Key] == nil {
			warnings = append(warnings, fmt.Sprintf("the security group %s is open to the internet: it admits %s from %s", plan.Suffix(rule.Group), rule.Traffic, from))
		}
	}
	return warnings
}
