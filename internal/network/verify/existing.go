package verify

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

// MinFreeAddresses is what a load balancer needs in each of its subnets.
const MinFreeAddresses = 8

// Options are what Existing needs to know beyond the survey.
type Options struct {
	// Region goes into the commands of fixes.
	Region string
	// Primaries are the IDs of the subnets that were primary before. They stay so.
	Primaries []string
	// ClusterNames are the clusters that will use the network.
	ClusterNames []string
}

// Existing describes a network that someone else built, and finds what would
// keep a cluster from working in it. What the owner of a shared VPC does not
// show is no finding. A survey with no VPC gives nothing.
func Existing(obs facts.SurveyObservation, opts Options) (Network, []Finding) {
	if obs.VPC == nil {
		return Network{}, nil
	}
	j := &judge{obs: obs, region: opts.Region}
	n := j.describe(opts.Primaries)

	j.checkDNS()
	j.checkNamedSubnets()
	for _, s := range n.Subnets {
		seen, _ := j.subnet(s.ID)
		j.checkAddresses(seen)
		j.checkEgress(seen)
		if !n.Shared {
			j.checkRoleTags(s, seen, n.Subnets)
			j.checkClusterTags(s, seen, opts.ClusterNames)
		}
	}
	return n, j.verdict()
}

func (j *judge) checkNamedSubnets() {
	for _, id := range j.obs.MissingSubnetIDs {
		j.broken("Subnet "+id, "does not exist in this account and region",
			"correct spec.existing.subnetIds, or have its owner share it with this account")
	}
	for _, id := range j.obs.StraySubnetIDs {
		j.broken("Subnet "+id, "is not in "+j.obs.VPC.ID, "correct spec.existing.subnetIds")
	}
	if len(j.obs.Subnets) == 0 && len(j.obs.SubnetIDs) == 0 {
		j.broken("VPC "+j.obs.VPC.ID, "has no subnets that this account can see",
			"have its owner create subnets, or share them with this account")
	}
}

func (j *judge) checkAddresses(s facts.Subnet) {
	if s.CIDRBlock != "" && s.FreeAddresses < MinFreeAddresses {
		j.amiss("Subnet "+s.ID, fmt.Sprintf("has too few free addresses: %d, where a load balancer needs %d", s.FreeAddresses, MinFreeAddresses),
			"free some addresses, or list a larger subnet in spec.existing.subnetIds")
		j.findings[len(j.findings)-1].SparesRunning = true
	}
}

func (j *judge) checkEgress(s facts.Subnet) {
	table, _, ok := j.tableOf(s.ID)
	if !ok {
		if !j.obs.VPC.Shared {
			j.broken("Subnet "+s.ID, "has no route table",
				j.ec2("associate-route-table --subnet-id %s --route-table-id TABLE", s.ID))
		}
		return
	}
	if r, ok := defaultRoute(table); ok && s.CIDRBlock != "" {
		j.checkTarget(table, r)
	}
	if r, ok := routeTo(table, everywhereV6); ok && len(s.IPv6CIDRBlocks) > 0 {
		j.checkTarget(table, r)
	}
}

// checkTarget follows a default route. AWS marks it a blackhole when its
// instance stops or its attachment goes, so targets that cannot be seen, such
// as NAT boxes and transit gateways, are judged by that alone.
func (j *judge) checkTarget(table facts.RouteTable, r facts.Route) {
	reaim := "point the route at a working target: " + j.ec2("replace-route %s TARGET", routeFlags(table.ID, r.Destination))
	nat, isNAT := j.nat(r.Target)
	switch {
	case isNAT && nat.State == facts.StatePending:
		j.broken("NAT gateway "+nat.ID, natProblem(nat), j.ec2("wait nat-gateway-available --nat-gateway-ids %s", nat.ID))
	case isNAT && natProblem(nat) != "":
		j.broken(fmt.Sprintf("NAT gateway %s, which %s routes to,", nat.ID, table.ID), natProblem(nat), reaim)
	case r.Blackhole:
		j.broken("Route table "+table.ID, fmt.Sprintf("drops traffic for %s: the route to %s is a blackhole", r.Destination, r.Target), reaim)
	case isKind(r.Target, "igw") && !j.obs.VPC.Shared && !slices.Contains(j.obs.InternetGatewayIDs, r.Target):
		j.broken("Internet gateway "+r.Target, "is not attached to "+j.obs.VPC.ID,
			j.ec2("attach-internet-gateway --internet-gateway-id %s --vpc-id %s", r.Target, j.obs.VPC.ID))
	case isNAT && !nat.Private && nat.SubnetID != "":
		j.checkNATSubnet(nat)
	}
}

// checkNATSubnet finds a public NAT gateway that cannot get out itself. Any
// live target but another NAT gateway will do, since a firewall may stand
// between it and the internet gateway.
func (j *judge) checkNATSubnet(nat facts.NATGateway) {
	table, _, ok := j.tableOf(nat.SubnetID)
	if !ok {
		return
	}
	r, routed := defaultRoute(table)
	if routed && !isKind(r.Target, "nat") {
		j.checkTarget(table, r)
		return
	}
	fix := "put the NAT gateway in a public subnet"
	if !routed && len(j.obs.InternetGatewayIDs) > 0 {
		fix += ", or " + j.ec2("create-route %s --gateway-id %s", routeFlags(table.ID, everywhereV4), j.obs.InternetGatewayIDs[0])
	}
	j.broken("NAT gateway "+nat.ID, fmt.Sprintf("lies in %s, which has no route to an internet gateway", nat.SubnetID), fix)
}

func (j *judge) checkRoleTags(s Subnet, seen facts.Subnet, all []Subnet) {
	covered := slices.ContainsFunc(all, func(o Subnet) bool { return o.Zone == s.Zone && o.Type == s.Type && j.tagged(o) })
	if tag, needed := roleTags[s.Type]; needed && s.Primary && !covered {
		j.amiss("Subnet "+s.ID, fmt.Sprintf("lacks the tag %s, by which load balancers find it", tag),
			j.ec2("create-tags --resources %s --tags Key=%s,Value=1", s.ID, tag))
	}
	// Behind a firewall endpoint, a subnet can face the internet with no route to the gateway.
	if s.Type != api.Public && hasRole(seen, api.TagRoleELB) && !isKind(s.Egress, "vpce") {
		j.amiss("Subnet "+s.ID, fmt.Sprintf("is tagged %s, but has no route to an internet gateway", api.TagRoleELB),
			"give it that route, or "+j.ec2("delete-tags --resources %s --tags Key=%s", s.ID, api.TagRoleELB))
	}
}

func (j *judge) checkClusterTags(s Subnet, seen facts.Subnet, clusters []string) {
	var tagged []string
	for _, key := range slices.Sorted(maps.Keys(seen.Tags)) {
		if name, ok := strings.CutPrefix(key, api.TagClusterPrefix); ok {
			tagged = append(tagged, name)
		}
	}
	if len(tagged) == 0 || !s.Primary || (s.Type == api.Isolated && !j.tagged(s)) {
		return
	}
	for _, name := range clusters {
		if !slices.Contains(tagged, name) {
			j.amiss("Subnet "+s.ID, fmt.Sprintf("is tagged only for other clusters (%s), so the load balancers of %s skip it", strings.Join(tagged, ", "), name),
				j.ec2("create-tags --resources %s --tags Key=%s%s,Value=shared", s.ID, api.TagClusterPrefix, name))
		}
	}
}
