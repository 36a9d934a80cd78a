package importer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/adopt"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/service"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// This file describes endpoints, the ways to other networks, the flow log and the DHCP options.

func (d *draft) addLinks() {
	d.addTransitGateway()
	taken := map[string]bool{}
	for _, c := range d.Peerings {
		if !d.keeps(c.Resource) {
			continue
		}
		peering := api.Peering{VPCID: c.VPCID, RemoteDNSResolution: c.RemoteDNS && d.Provider.Lacks[spec.RemoteDNS] == ""}
		if builtKind(c.Resource) == "" {
			peering.Name = c.Tags[api.TagName]
		}
		peering.Name = uniqueName(taken, peering.Name, "peer")
		if c.OwnerID != d.Request.Inventory.VPC.OwnerID {
			peering.OwnerID = c.OwnerID
		}
		if c.Region != d.Region {
			peering.Region = c.Region
		}
		d.describes(spec.Root.Child("peerings").Index(len(d.spec.Peerings)), c.ID)
		d.spec.Peerings = append(d.spec.Peerings, peering)
	}
	for _, g := range d.VPNGateways {
		if d.can(spec.VPNGateways, g.ID) {
			d.describes(spec.Root.Child("vpnGateway"), g.ID)
			learns := func(s facts.SubnetDetail) bool { return slices.Contains(d.TableOf(s.ID).PropagatingGatewayIDs, g.ID) }
			d.spec.VPNGateway = &api.VPNGateway{AmazonSideASN: g.ASN, PropagateTo: d.tiersWhere(learns)}
		}
	}
}

// addTransitGateway writes the one attachment that a spec can say anything of. Any other is implied by its routes,
// in the tier transit. A gateway whose attachment cannot be described is left out, and so are the routes to it.
func (d *draft) addTransitGateway() {
	implied := func(a facts.Attachment) int {
		routed := slices.ContainsFunc(d.RouteTables, func(t facts.RouteTableDetail) bool {
			return slices.ContainsFunc(t.Routes, func(r facts.Route) bool { return r.Target == a.GatewayID })
		})
		if host := d.hostTier(a.SubnetIDs); host != nil && host.name == spec.TransitTier && !a.Appliance && routed {
			return 1
		}
		return 0
	}
	for _, a := range slices.SortedStableFunc(slices.Values(d.Attachments), func(a, b facts.Attachment) int { return implied(a) - implied(b) }) {
		host := d.hostTier(a.SubnetIDs)
		switch {
		case !d.keeps(a.Resource) || d.leftOut[a.GatewayID] != "":
			d.leftOut[a.GatewayID] = cmp.Or(d.leftOut[a.GatewayID], d.leftOut[a.ID])
		case host == nil || !slices.Equal(slices.Sorted(slices.Values(host.ids())), a.SubnetIDs):
			// The tiers need not be kept apart for its sake.
			d.leftOut[a.GatewayID], d.outdated = "the subnets of its attachment "+a.ID+" are not those of one tier", true
		case d.spec.TransitGateway == nil:
			d.describes(spec.Root.Child("transitGateway"), a.GatewayID)
			d.spec.TransitGateway = &api.TransitGateway{ID: a.GatewayID, ApplianceMode: a.Appliance}
			if host.name != spec.TransitTier {
				d.spec.TransitGateway.Tier = host.name
			}
		case implied(a) == 0:
			d.leftOut[a.GatewayID] = "a spec has one transitGateway, and any other attachment must be in the tier transit"
		}
	}
}

func (d *draft) addEndpoints() {
	const limit = 32
	for _, e := range d.Endpoints {
		if !d.keeps(e.Resource) {
			continue
		}
		entry, whyNot := d.endpoint(e)
		if chosen := d.firstFor(e); chosen != e.ID {
			whyNot = "a spec has one endpoint of this type for " + e.Service + ", which is " + chosen
		}
		if len(d.spec.Endpoints) == limit {
			whyNot = "a spec has no room for more endpoints"
		}
		if whyNot != "" {
			d.leftOut[e.ID] = whyNot
			continue
		}
		d.describes(spec.Root.Child("endpoints").Index(len(d.spec.Endpoints)), e.ID)
		d.spec.Endpoints = append(d.spec.Endpoints, entry)
	}
}

// firstFor returns the ID of the endpoint that stands for all of one service and type: the one with private DNS, if any.
func (d *draft) firstFor(e facts.EndpointDetail) string {
	alike := slices.DeleteFunc(slices.Clone(d.Endpoints), func(other facts.EndpointDetail) bool {
		return other.Service != e.Service || other.Gateway != e.Gateway
	})
	return cmp.Or(adopt.First(alike, func(other facts.EndpointDetail) bool { return other.PrivateDNS }), &alike[0]).ID
}

// endpoint writes only what differs from the defaults.
func (d *draft) endpoint(e facts.EndpointDetail) (entry api.Endpoint, whyNot string) {
	name, own := service.Short(d.Region, e.Service)
	if entry.Service = name; service.Full(d.Region, name, e.Gateway) != e.Service {
		entry.Service = e.Service
	}
	if e.Policy != "" && !service.SamePolicy(e.Policy, "") {
		entry.Policy = e.Policy
	}
	if gatewayByDefault := spec.IsGatewayByDefault(name); gatewayByDefault != e.Gateway {
		entry.Type = map[bool]string{true: "Gateway", false: "Interface"}[e.Gateway]
	}
	if e.Gateway {
		entry.RoutedTiers = d.tiersWhere(func(s facts.SubnetDetail) bool { return slices.Contains(e.RouteTableIDs, d.TableOf(s.ID).ID) })
		if len(entry.RoutedTiers) == 0 {
			return entry, "it is in the route table of no subnet that the spec has"
		}
		if slices.Equal(entry.RoutedTiers, d.tiersWhere(func(s facts.SubnetDetail) bool { return !spec.IsLinkTier(d.tierOf[s.ID].name) })) {
			entry.RoutedTiers = nil
		}
		return entry, ""
	}
	if e.PrivateDNS != (own && !spec.IsGatewayByDefault(name)) {
		entry.PrivateDNS = &e.PrivateDNS
	}
	return d.placeEndpoint(entry, e)
}

func (d *draft) placeEndpoint(entry api.Endpoint, e facts.EndpointDetail) (_ api.Endpoint, whyNot string) {
	host := d.hostTier(e.SubnetIDs)
	if host == nil {
		return entry, "it is in no subnet that the spec has"
	}
	if host.name != spec.EndpointTier {
		entry.Tier = host.name
	}
	for _, z := range host.zones() {
		if slices.Contains(e.SubnetIDs, host.in(z).ID) {
			entry.AvailabilityZones = append(entry.AvailabilityZones, z)
		}
	}
	if len(entry.AvailabilityZones) == len(host.subnets) {
		entry.AvailabilityZones = nil
	}
	for _, id := range e.GroupIDs {
		if g := adopt.ByID(d.SecurityGroups, id); g != nil && adopt.GroupName(*g) != "" && d.leftOut[id] == "" {
			entry.SecurityGroups = append(entry.SecurityGroups, adopt.GroupName(*g))
		}
	}
	slices.Sort(entry.SecurityGroups)
	switch {
	case len(entry.SecurityGroups) == 0:
		return entry, "a spec can name none of its security groups, such as the VPC's default one"
	case slices.Equal(entry.SecurityGroups, []string{spec.EndpointsGroup}):
		entry.SecurityGroups = nil
	}
	return entry, ""
}

func (d *draft) addFlowLog() {
	for _, l := range d.FlowLogs {
		if d.spec.FlowLogs != nil {
			d.leftOut[l.ID] = "a spec can have only one flow log"
		}
		if !d.keeps(l.Resource) {
			continue
		}
		logs := &api.FlowLogs{DestinationARN: strings.TrimSuffix(l.Destination, ":*"), RoleARN: l.RoleARN, HiveCompatiblePartitions: l.Hive, PerHourPartition: l.Hourly}
		logs.TrafficType = map[string]string{"ACCEPT": "Accept", "REJECT": "Reject"}[l.Traffic]
		if l.Format != spec.DefaultLogFormat {
			logs.Format = l.Format
		}
		if l.Interval != spec.DefaultLogInterval {
			logs.MaxAggregationInterval = int(l.Interval)
		}
		if l.Parquet {
			logs.FileFormat = "Parquet"
		}
		d.describes(spec.Root.Child("flowLogs"), l.ID)
		d.spec.FlowLogs = logs
	}
}

func (d *draft) addDHCPOptions() {
	set := d.DHCPOptions
	if set == nil || adopt.IsRegionsDefault(set, d.Region) || !d.keeps(set.Resource) || !d.can(spec.DHCPOptions, set.ID) {
		return
	}
	d.describes(spec.Root.Child("dhcpOptions"), set.ID)
	d.spec.DHCPOptions = &api.DHCPOptions{DomainName: set.DomainName, NTPServers: set.NTPServers}
	if !slices.Equal(set.NameServers, plan.DefaultDHCPOptions(d.Region).DomainNameServers) {
		d.spec.DHCPOptions.DomainNameServers = set.NameServers
	}
}
