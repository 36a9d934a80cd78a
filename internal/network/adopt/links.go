package adopt

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/service"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// This file finds endpoints, the ways to other networks, the flow log and the DHCP options.

func (m *matcher) endpoint(r *plan.Resource, want plan.Endpoint) find {
	fits := func(e facts.EndpointDetail) bool { return e.Service == want.Service && e.Gateway == want.Gateway }
	e := cmp.Or(First(m.Endpoints, func(e facts.EndpointDetail) bool { return fits(e) && e.PrivateDNS == want.PrivateDNS }), First(m.Endpoints, fits))
	if e == nil {
		return m.differ(r, "the VPC has no endpoint of this type for %s", want.Service)
	}
	m.compare(r, e.ID, "privateDns", e.PrivateDNS, want.PrivateDNS)
	if !service.SamePolicy(e.Policy, want.Policy) && e.Policy != "" {
		m.differ(r, "%s has another policy: %.300s", e.ID, strings.Join(strings.Fields(e.Policy), " "))
	}
	beside := slices.ContainsFunc(m.in.Spec.Endpoints, func(other spec.Endpoint) bool { return other.Gateway && other.Name == want.Name })
	inboundOnly := e.InboundOnly && want.PrivateDNS && want.Name == "s3"
	if want.Name == "s3" && want.PrivateDNS && (inboundOnly || !m.in.Abilities.InlineLinks) {
		m.compare(r, e.ID, "private DNS only for inbound endpoints", inboundOnly, beside)
	}
	f := find{Resource: e.Resource, Unbound: plan.Unbound{BesideGateway: inboundOnly}}
	if m.in.Abilities.InlineLinks {
		wanted := m.ids(slices.Concat(want.Tables, want.Subnets, want.GroupKeys))
		for _, id := range wanted {
			m.checkLink(r, e, id)
		}
		f.Links = slices.DeleteFunc(linksOf(e), func(id string) bool { return slices.Contains(wanted, id) })
	}
	return f
}

func linksOf(e *facts.EndpointDetail) []string {
	return slices.Concat(e.RouteTableIDs, e.SubnetIDs, e.GroupIDs)
}

func (m *matcher) checkLink(r *plan.Resource, e *facts.EndpointDetail, id string) bool {
	has := slices.Contains(linksOf(e), id)
	if !has {
		m.differ(r, "%s is not in %s, where the spec puts it; it is in %s", e.ID, id, cmp.Or(strings.Join(linksOf(e), ", "), "nothing"))
	}
	m.routes = append(m.routes, plan.RouteID(id, e.ID))
	return has
}

func (m *matcher) endpointLink(r *plan.Resource, want plan.Link) find {
	e, to := ByID(m.Endpoints, m.id(want.From)), m.ids([]string{want.To})[0]
	switch {
	case !m.checkLink(r, e, to):
		return find{}
	case m.in.Memory.Adoption.Tables[want.To].Frozen:
		return find{added: true}
	}
	return link(e.ID + "/" + to)
}

func (m *matcher) attachment(r *plan.Resource, want plan.Attachment) find {
	a := First(m.Attachments, func(a facts.Attachment) bool { return a.GatewayID == want.Gateway })
	if a == nil {
		return m.differ(r, "the VPC is not attached to %s", want.Gateway)
	}
	m.compare(r, a.ID, "the subnets", a.SubnetIDs, m.ids(want.Subnets))
	m.compare(r, a.ID, "applianceMode", a.Appliance, want.Appliance)
	if !m.in.Abilities.IgnoresIPv6 {
		m.compare(r, a.ID, "IPv6 support", a.IPv6, want.IPv6)
	}
	return find{Resource: a.Resource, Unbound: plan.Unbound{Appliance: a.Appliance}}
}

func (m *matcher) hubLink(r *plan.Resource, want plan.HubLink) find {
	a := ByID(m.Attachments, m.id(want.Attachment))
	switch {
	case r.Kind == plan.KindHubAssociation && a.AssociationTableID != want.TableID:
		return m.differ(r, "%s is not associated with %s", a.ID, want.TableID)
	case r.Kind == plan.KindHubPropagation && !slices.Contains(a.PropagationTableIDs, want.TableID):
		return m.differ(r, "%s does not propagate to %s", a.ID, want.TableID)
	}
	return link(want.TableID + "_" + a.ID)
}

func (m *matcher) peering(r *plan.Resource, want plan.Peering) find {
	c := First(m.Peerings, func(c facts.Peering) bool { return c.VPCID == want.VPCID })
	if c == nil {
		return m.differ(r, "the VPC has not asked %s for a peering; if that VPC asked, name the connection in spec.routes[].vpcPeeringConnectionId", want.VPCID)
	}
	owner := m.Inventory.VPC.OwnerID
	m.compare(r, c.ID, "ownerId", cmp.Or(c.OwnerID, owner), cmp.Or(want.OwnerID, owner))
	m.compare(r, c.ID, "region", c.Region, want.Region)
	if m.in.Abilities.PeersInRegion {
		m.compare(r, c.ID, "remoteDnsResolution", c.RemoteDNS, want.RemoteDNSResolution)
		if c.PeerRemoteDNS || c.Region != m.in.Spec.Region {
			c.Unsupported = "options on its other side that this provider would overwrite"
		}
	}
	return find{Resource: c.Resource, Unbound: plan.Unbound{Name: plan.PeerSide(want.OwnerID, want.Region)}}
}

func (m *matcher) vpnGateway(r *plan.Resource, _ plan.VPNGateway) find {
	if len(m.VPNGateways) == 0 {
		return m.differ(r, "the VPC has no virtual private gateway")
	}
	g := m.VPNGateways[0]
	f := find{Resource: g.Resource, Adopted: plan.Adopted{GatewayZone: g.Zone}}
	if g.ASN != 0 {
		f.Name = strconv.FormatInt(g.ASN, 10)
	}
	return f
}

func (m *matcher) vpnPropagation(r *plan.Resource, want plan.Link) find {
	gateway, t := m.id(want.From), ByID(m.RouteTables, m.id(want.To))
	m.routes = append(m.routes, plan.RouteID(t.ID, gateway))
	switch {
	case !slices.Contains(t.PropagatingGatewayIDs, gateway):
		return m.differ(r, "%s, the route table of %s in %s, does not learn the routes of %s", t.ID, r.Tier, r.Zone, gateway)
	case m.in.Memory.Adoption.Tables[want.To].Frozen:
		return find{added: true}
	}
	return link(gateway + "_" + t.ID)
}

// flowLog adds a log that AWS lacks, since that touches no traffic.
func (m *matcher) flowLog(r *plan.Resource, want plan.FlowLog) find {
	l := First(m.FlowLogs, func(l facts.FlowLog) bool { return strings.TrimSuffix(l.Destination, ":*") == want.Destination })
	if l == nil {
		return find{added: true}
	}
	m.compare(r, l.ID, "the role", l.RoleARN, want.Role)
	m.compare(r, l.ID, "trafficType", l.Traffic, want.Traffic)
	m.compare(r, l.ID, "the format", cmp.Or(l.Format, spec.DefaultLogFormat), want.Format)
	m.compare(r, l.ID, "maxAggregationInterval", cmp.Or(int(l.Interval), spec.DefaultLogInterval), want.Interval)
	m.compare(r, l.ID, "Parquet", l.Parquet, want.Files.Parquet)
	m.compare(r, l.ID, "hiveCompatiblePartitions", l.Hive, want.Files.Hive)
	m.compare(r, l.ID, "perHourPartition", l.Hourly, want.Files.Hourly)
	return find{Resource: l.Resource, Unbound: plan.Unbound{Name: want.Destination}}
}

func (m *matcher) dhcpOptions(r *plan.Resource, want plan.DHCPOptions) find {
	set := m.DHCPOptions
	if set == nil {
		return m.differ(r, "the VPC has no DHCP options")
	}
	// A plan leaves out the domain name, as the spec does, once it is told that AWS has such a set.
	if written := m.in.Spec.DHCP; written.DomainName == "" && set.DomainName == "" && want.DomainName != "" {
		m.resources[plan.DHCPKey(*written)] = plan.Adopted{ID: set.ID, Unbound: &plan.Unbound{}}
	}
	m.compare(r, set.ID, "domainName", set.DomainName, want.DomainName)
	m.compare(r, set.ID, "domainNameServers", set.NameServers, want.DomainNameServers)
	m.compare(r, set.ID, "ntpServers", set.NTPServers, want.NTPServers)
	return find{Resource: set.Resource}
}

func (m *matcher) dhcpAssociation(_ *plan.Resource, want plan.Link) find {
	return link(m.id(want.To) + "-" + m.id(want.From))
}
