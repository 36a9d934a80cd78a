package consumer

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/zone"
)

// A Problem is a need of the cluster that the network does not meet.
type Problem struct {
	// Field is the field of the spec that decides it, in a network that netclaim builds.
	Field      string
	Cause, Fix string
}

var reserved = map[api.ClusterType][]netip.Prefix{
	// The API server's address, OVN's join and transit ranges, and the default pod and service ranges.
	api.ROSA: cidr.Must("172.20.0.1/32", "100.64.0.0/16", "100.88.0.0/16", "10.128.0.0/14", "172.30.0.0/16"),
	// Pods and services.
	api.KOps: cidr.Must("100.64.0.0/10"),
}

// Reserved lists the ranges that a cluster of this type uses inside itself.
func Reserved(t api.ClusterType) []netip.Prefix {
	return reserved[t]
}

// Check finds what would keep a cluster of this type from working in the network.
func Check(t api.ClusterType, n *Network) []Problem {
	var problems []Problem
	for i, r := range n.Ranges {
		if taken, ok := cidr.Overlapping(reserved[t], r); ok {
			p := Problem{"secondaryCidrBlocks", fmt.Sprintf("%s overlaps %s, which %s uses inside the cluster", r, taken, t), "use a range apart from it, like 10.0.0.0/16"}
			if i == 0 {
				p.Field = "cidrBlock"
			}
			problems = append(problems, p)
		}
	}
	switch t {
	case api.EKS:
		problems = append(problems, checkEKS(n)...)
	case api.ROSA:
		problems = append(problems, checkROSA(n)...)
	case api.CAPA:
		if len(n.private()) == 0 {
			problems = append(problems, Problem{"tiers", "Cluster API puts machines in private subnets, and there are none", "add a private subnet"})
		}
	case api.KOps:
		if len(n.given()) == 0 {
			problems = append(problems, Problem{"tiers", "kops needs a subnet that is not for pods", "add one"})
		}
	}
	return problems
}

// eksEndpoints are what nodes need to join a cluster and pull its images.
var eksEndpoints = []string{"ec2", "ecr.api", "ecr.dkr", "s3", "sts"}

func checkEKS(n *Network) []Problem {
	var problems []Problem
	subnets := n.controlPlane()
	if zones := zonesOf(subnets); len(zones) < 2 {
		problems = append(problems, Problem{"availabilityZones", fmt.Sprintf("EKS needs subnets in two zones, and these are in %d", len(zones)), "use two zones or more"})
	}
	for _, s := range subnets {
		if zone.RefusedByEKS(s.Zone.ID) {
			problems = append(problems, Problem{"availabilityZones", "EKS does not run in " + s.Zone.ID, "use another zone"})
		}
	}
	private := n.private()
	if len(private) > 0 && (n.Closed || private[0].Type == api.Isolated) && !n.EndpointsHidden {
		missing := slices.DeleteFunc(slices.Clone(eksEndpoints), func(s string) bool { return slices.Contains(n.Endpoints, s) })
		if len(missing) > 0 {
			problems = append(problems, Problem{"endpoints", "with no egress, EKS nodes reach AWS only through endpoints", "add endpoints for " + strings.Join(missing, ", ")})
		}
	}
	return slices.Compact(problems)
}

func checkROSA(n *Network) []Problem {
	var problems []Problem
	private, public := zonesOf(n.private()), zonesOf(n.Primaries(api.Public))
	if len(private) == 0 || len(public) > 0 && !slices.Equal(public, private) {
		problems = append(problems, Problem{"tiers",
			fmt.Sprintf("ROSA needs a private subnet in each zone, with a public one beside each or beside none; private ones are in %v and public ones in %v", private, public),
			"give every zone the same pair"})
	}
	machines, ok := n.machineRange()
	smallest := 24
	if len(private) == 1 {
		smallest = 25
	}
	if !ok {
		problems = append(problems, Problem{"tiers", "ROSA needs all its subnets in one range of the VPC", "keep the primary subnets in one range"})
	} else if machines.Bits() > smallest {
		problems = append(problems, Problem{"cidrBlock", fmt.Sprintf("ROSA needs a /%d at least, and has %s", smallest, machines), "use a larger range"})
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
