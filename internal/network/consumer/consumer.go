// Package consumer knows what each kind of cluster needs of a network, and the
// shape in which it takes one. It treats built and existing networks alike.
package consumer

import (
	"net/netip"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/zone"
)

// A Network is what a cluster can see of a network.
type Network struct {
	Region string
	VPCID  string
	// Ranges starts with the VPC's first range.
	Ranges []netip.Prefix
	// Subnets are sorted by zone.
	Subnets []Subnet
	// Closed says that private subnets have no way out.
	Closed bool
	// Endpoints holds the short names of the services that have one.
	Endpoints []string
	// EndpointsHidden says that they belong to another account and cannot be seen.
	EndpointsHidden bool
}

// A Subnet is one subnet of a Network.
type Subnet struct {
	// Name is its tier's, or its own.
	Name           string
	InTier         bool
	ID             string
	Zone           zone.Zone
	Type           api.SubnetType
	Primary, Pods  bool
	Range, RangeV6 netip.Prefix
}

// Primaries returns the primary subnets of the given types, in zone order.
func (n *Network) Primaries(types ...api.SubnetType) []Subnet {
	var out []Subnet
	for _, s := range n.Subnets {
		if s.Primary && slices.Contains(types, s.Type) {
			out = append(out, s)
		}
	}
	return out
}

// private returns the subnets for nodes without public addresses. Isolated ones
// serve only in a network that has nothing else.
func (n *Network) private() []Subnet {
	if len(n.Primaries(api.Public, api.Private)) == 0 {
		return n.Primaries(api.Isolated)
	}
	return n.Primaries(api.Private)
}

// given returns every subnet that a cluster is told of.
func (n *Network) given() []Subnet {
	return append(n.Primaries(api.Public), n.private()...)
}

// controlPlane returns the subnets for an EKS control plane's interfaces.
func (n *Network) controlPlane() []Subnet {
	if private := n.private(); len(private) >= 2 {
		return private
	}
	return n.given()
}

// IDs lists the IDs of subnets.
func IDs(subnets []Subnet) []string {
	var ids []string
	for _, s := range subnets {
		ids = append(ids, s.ID)
	}
	return ids
}

func zonesOf(subnets []Subnet) []string {
	var names []string
	for _, s := range subnets {
		names = append(names, s.Zone.String())
	}
	slices.Sort(names)
	return slices.Compact(names)
}
