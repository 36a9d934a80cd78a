package consumer

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/spec"
	"github.com/netclaim/netclaim/internal/network/zone"
)

// A Problem is a need of the cluster that the network does not meet.
type Problem struct {
	// ID is set where the problem must not stop a running network, as that of a spec.Doubt is.
	ID string
	// Field is the field of the spec that decides it, in a network that netclaim builds.
	Field      string
	Cause, Fix string
}

var (
	// The API server's address, and OVN's join and transit ranges.
	fixedRanges = map[api.ClusterType][]netip.Prefix{api.ROSA: cidr.Must("172.20.0.1/32", "100.64.0.0/16", "100.88.0.0/16")}
	// For pods and services.
	defaultRanges = map[api.ClusterType][]netip.Prefix{
		api.ROSA: cidr.Must("10.128.0.0/14", "172.30.0.0/16"),
		api.KOps: cidr.Must("100.64.0.0/10"),
	}
)

// Reserved lists the ranges that a cluster uses inside itself.
func Reserved(c spec.Cluster) []netip.Prefix {
	if len(c.Internal) > 0 {
		return slices.Concat(fixedRanges[c.Type], c.Internal)
	}
	return slices.Concat(fixedRanges[c.Type], defaultRanges[c.Type])
}

// Check finds what would keep a cluster from working in the network.
func Check(c spec.Cluster, n *Network) []Problem {
	problems := checkRanges(c, n)
	switch c.Type {
	case api.EKS:
		problems = append(problems, checkEKS(n)...)
	case api.ROSA:
		problems = append(problems, checkROSA(n)...)
	case api.CAPA:
		problems = append(problems, checkCAPA(n)...)
	case api.KOps:
		if len(n.given()) == 0 {
			problems = append(problems, Problem{Field: "tiers", Cause: "kops needs a subnet that is not for pods", Fix: "add one"})
		}
	}
	return append(problems, checkPaths(c, n)...)
}

func checkRanges(c spec.Cluster, n *Network) []Problem {
	var problems []Problem
	for i, r := range n.Ranges {
		taken, overlaps := cidr.Overlapping(Reserved(c), r)
		if !overlaps {
			continue
		}
		p := Problem{
			Field: "secondaryCidrBlocks", Fix: "use a range outside it",
			Cause: fmt.Sprintf("%s overlaps %s, which %s uses inside the cluster", r, taken, cmp.Or(string(c.Type), "Kubernetes")),
		}
		if i == 0 {
			p.Field = "cidrBlock"
		}
		if !slices.Contains(fixedRanges[c.Type], taken) {
			p.Fix += ", or give the cluster other ranges and list those in spec.cluster.internalCidrBlocks"
		}
		problems = append(problems, p)
	}
	return problems
}

// smallestForNodes is the smallest subnet that a load balancer takes.
const smallestForNodes = 27

func checkEKS(n *Network) []Problem {
	var problems []Problem
	subnets := n.controlPlane()
	if zones := zonesOf(subnets); len(zones) < 2 {
		p := Problem{Field: "availabilityZones", Cause: fmt.Sprintf("EKS needs subnets in two zones, and these are in %d", len(zones)), Fix: "use two zones or more"}
		if len(n.withRole(api.RoleControlPlane)) > 0 {
			p.Field, p.Fix = "tiers", "put the subnets with role: ControlPlane in two zones or more"
		} else if len(zonesOf(n.given())) >= 2 {
			p.ID, p.Fix = "local zones", "use two zones or more that are not Local Zones"
		}
		problems = append(problems, p)
	}
	for _, s := range subnets {
		if zone.RefusedByEKS(s.Zone.ID) || s.Zone.IsLocal() {
			problems = append(problems, Problem{Field: "availabilityZones", Cause: "EKS does not run in " + cmp.Or(s.Zone.ID, s.Zone.Name), Fix: "use another zone"})
		}
	}
	nodes := n.nodes()
	if len(nodes) == 0 && len(subnets) > 0 {
		problems = append(problems, Problem{Field: "tiers", Cause: "there is no subnet for nodes", Fix: "add a tier with no role"})
	}
	if i := slices.IndexFunc(nodes, func(s Subnet) bool { return s.Primary && s.Range.Bits() > smallestForNodes }); i >= 0 {
		problems = append(problems, Problem{
			ID: "small " + nodes[i].Name, Field: "tiers",
			Cause: fmt.Sprintf("nodes and load balancers would be sent to %s, and a /%d is too small for them", &nodes[i], nodes[i].Range.Bits()),
			Fix: fmt.Sprintf("make it a /%d or larger with a larger VPC range or its prefixLength, "+
				"or give it role: ControlPlane and add a tier for nodes", smallestForNodes),
		})
	}
	if n.OwnDNS {
		problems = append(problems, Problem{
			ID: "dns", Field: "dhcpOptions", Cause: "EKS nodes need Amazon's resolver, and the DHCP options name only other servers",
			Fix: "add AmazonProvidedDNS to the name servers",
		})
	}
	return slices.Compact(problems)
}

func checkCAPA(n *Network) []Problem {
	if len(n.private()) == 0 {
		return []Problem{{Field: "tiers", Cause: "Cluster API puts machines in private subnets, and there are none", Fix: "add a private subnet"}}
	}
	public := zonesOf(n.Primaries(api.Public))
	for _, s := range n.private() {
		if len(public) > 0 && !s.Zone.IsLocal() && !slices.Contains(public, s.Zone.String()) {
			return []Problem{{
				ID: "unbalanced", Field: "tiers", Fix: "give every zone that has a private subnet a public one too",
				Cause: "Cluster API's load balancer reaches machines only in zones that have a public subnet, and " + s.Zone.String() + " has none",
			}}
		}
	}
	return nil
}

func checkROSA(n *Network) []Problem {
	var problems []Problem
	private, public := zonesOf(n.private()), zonesOf(n.Primaries(api.Public))
	if len(private) == 0 || len(public) > 0 && !slices.Equal(public, private) {
		problems = append(problems, Problem{
			Field: "tiers", Fix: "give every zone the same pair",
			Cause: fmt.Sprintf("ROSA needs a private subnet in each zone, with a public one beside each or beside none; private ones are in %v and public ones in %v", private, public),
		})
	}
	machines, ok := n.machineRange()
	smallest := 24
	if len(private) == 1 {
		smallest = 25
	}
	if !ok {
		problems = append(problems, Problem{Field: "tiers", Cause: "ROSA needs all its subnets in one range of the VPC", Fix: "keep the primary subnets in one range"})
	} else if machines.Bits() > smallest {
		problems = append(problems, Problem{Field: "cidrBlock", Cause: fmt.Sprintf("ROSA needs a /%d at least, and has %s", smallest, machines), Fix: "use a larger range"})
	}
	return problems
}

// machineRange is the VPC range that holds every subnet that a cluster is given.
func (n *Network) machineRange() (netip.Prefix, bool) {
	for _, r := range n.Ranges {
		if !slices.ContainsFunc(n.given(), func(s Subnet) bool { return !cidr.Covers(r, s.Range) }) {
			return r, true
		}
	}
	return netip.Prefix{}, false
}
