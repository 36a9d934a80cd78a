package verify

import (
	"cmp"
	"slices"
	"strings"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/consumer"
	"github.com/netclaim/netclaim/internal/network/service"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// DescribePaths adds to the layout of someone else's network what a cluster's traffic meets on its way.
func DescribePaths(layout *consumer.Network, obs facts.SurveyObservation) {
	j := &judge{obs: obs}
	var passed []string
	for _, nat := range obs.NATGateways {
		passed = append(passed, nat.SubnetID)
	}
	for _, e := range obs.Endpoints {
		if e.State == facts.StateAvailable {
			layout.Endpoints = append(layout.Endpoints, j.endpoint(e, layout.Region))
			passed = append(passed, e.SubnetIDs...)
		}
	}
	slices.Sort(passed)
	for _, id := range slices.Compact(passed) {
		if _, named := j.subnet(id); !named && id != "" {
			layout.Beside = append(layout.Beside, consumer.Subnet{Key: id, Name: id})
		}
	}
	for _, subnets := range [][]consumer.Subnet{layout.Subnets, layout.Beside} {
		for i := range subnets {
			j.describeWays(&subnets[i])
		}
	}
	servers := cmp.Or(obs.VPC, &facts.VPC{}).NameServers
	layout.OwnDNS = len(servers) > 0 && !consumer.NamesAmazonDNS(servers, layout.Ranges[0])
}

func (j *judge) describeWays(s *consumer.Subnet) {
	seen, _ := j.subnet(s.Key)
	s.NoPublicIPs = seen.PublicIPs != nil && !*seen.PublicIPs
	table, _, _ := j.tableOf(s.Key)
	for _, r := range table.Routes {
		if best, _ := routeTo(table, r.Destination); best == r {
			nat, _ := j.nat(r.Target)
			s.Routes = append(s.Routes, consumer.Route{
				Destination: cidr.OrZero(r.Destination), Internet: isKind(r.Target, "igw"), Peering: isKind(r.Target, "pcx"), NATSubnet: nat.SubnetID,
			})
		}
	}
	if acl, ok := find(j.obs.NetworkACLs, func(a facts.NetworkACL) bool { return slices.Contains(a.SubnetIDs, s.Key) }); ok {
		s.ACL = &consumer.Filter{Name: "the ACL " + acl.ID}
		for _, r := range acl.Rules {
			s.ACL.Rules = append(s.ACL.Rules, consumer.Rule{Traffic: trafficOf(r.Traffic), Egress: r.Egress, Deny: r.Deny, Range: cidr.OrZero(r.CIDRBlock)})
		}
	}
}

func (j *judge) endpoint(e facts.Endpoint, region string) consumer.Endpoint {
	name, _ := service.Short(region, e.Service)
	// An older provider-netclaim does not tell the type, and then the endpoint is taken to work.
	out := consumer.Endpoint{Service: name, Gateway: e.Type == "Gateway", PrivateDNS: e.Type == "" || e.PrivateDNS, Subnets: e.SubnetIDs}
	if out.Gateway {
		out.PrivateDNS = false
		for _, s := range j.obs.Subnets {
			if table, _, _ := j.tableOf(s.ID); slices.Contains(e.RouteTableIDs, table.ID) {
				out.Subnets = append(out.Subnets, s.ID)
			}
		}
	}
	for _, g := range j.obs.SecurityGroups {
		if !slices.Contains(e.GroupIDs, g.ID) {
			continue
		}
		out.Group = cmp.Or(out.Group, &consumer.Filter{Name: "the security group " + strings.Join(e.GroupIDs, " or ")})
		for _, r := range g.Rules {
			// Which groups the nodes are in is not known, so a rule for any group may be for them.
			peer := cmp.Or(cidr.OrZero(r.Peer), spec.Anywhere)
			out.Group.Rules = append(out.Group.Rules, consumer.Rule{Traffic: trafficOf(r.Traffic), Egress: r.Egress, Range: peer})
		}
	}
	return out
}

// trafficOf reads a survey's spelling, such as tcp/443.
func trafficOf(text string) spec.Traffic { return spec.TrafficOf(strings.Replace(text, "/", ":", 1)) }
