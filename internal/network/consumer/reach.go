package consumer

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// services are what a node must reach in order to join its cluster.
var services = map[api.ClusterType][]string{
	api.EKS:  {"ec2", "ecr.api", "ecr.dkr", "s3", "sts"},
	api.ROSA: {"ecr.api", "ecr.dkr", "s3", "sts"},
	// A machine reads its bootstrap data from Secrets Manager.
	api.CAPA: {"ec2", "secretsmanager"},
	// A node reads its configuration from the state store.
	api.KOps: {"ec2", "s3"},
}

// A cut is one blockage, with the first subnet that was found behind it and all that cannot be reached.
type cut struct {
	*blockage
	node    *Subnet
	targets []string
}

// checkPaths finds the hops that keep nodes from what their cluster needs. Each is told once.
func checkPaths(cluster spec.Cluster, n *Network) []Problem {
	if cluster.Type == "" {
		return nil
	}
	var cuts []*cut
	note := func(node *Subnet, target string, b *blockage) {
		if b == nil || b == noWayOut && n.EndpointsHidden {
			return
		}
		i := slices.IndexFunc(cuts, func(c *cut) bool { return c.id == b.id })
		if i < 0 {
			i, cuts = len(cuts), append(cuts, &cut{blockage: b, node: node})
		}
		if !slices.Contains(cuts[i].targets, target) {
			cuts[i].targets = append(cuts[i].targets, target)
		}
	}
	for _, node := range n.nodes() {
		for _, name := range services[cluster.Type] {
			note(&node, name, n.toService(&node, name, cluster.SharedEndpoints))
		}
		if cluster.Type == api.EKS {
			note(&node, "the control plane", n.toControlPlane(&node))
		}
	}
	var problems []Problem
	for _, c := range cuts {
		problems = append(problems, c.problem(cluster.Type))
	}
	return problems
}

func (c *cut) problem(t api.ClusterType) Problem {
	targets := strings.Join(c.targets, ", ")
	if c.blockage != noWayOut {
		return Problem{ID: c.id, Field: c.field, Cause: fmt.Sprintf("nodes of %s cannot reach %s: %s", c.node, targets, c.cause), Fix: c.fix}
	}
	p := Problem{
		ID: c.id, Field: "endpoints", Cause: fmt.Sprintf("with no egress, %s nodes reach AWS only through endpoints", t),
		Fix: "add endpoints for " + targets + ", or name the range of a network that has them in spec.cluster.sharedEndpointsCidrBlock",
	}
	if t == api.EKS && c.node.Primary {
		p.ID = ""
	}
	return p
}

// NamesAmazonDNS reports whether one of the name servers is the VPC's own resolver, which also has two addresses.
func NamesAmazonDNS(servers []string, first netip.Prefix) bool {
	resolver := []string{"AmazonProvidedDNS", "169.254.169.253", first.Addr().Next().Next().String()}
	return slices.ContainsFunc(servers, func(s string) bool { return slices.Contains(resolver, s) })
}
