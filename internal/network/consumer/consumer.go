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

	// The rest is only for following paths. What is not known is left out, and then stands in no one's way.

	// Beside are subnets that are not published, but that traffic passes through.
	Beside    []Subnet
	Endpoints []Endpoint
	// EndpointsHidden says that they belong to another account and cannot be seen.
	EndpointsHidden bool
	// NodeGroup is the security group that nodes are in.
	NodeGroup *Filter
	// OwnDNS says that the DHCP options do not name Amazon's resolver.
	OwnDNS bool
}

// A Subnet is one subnet of a Network.
type Subnet struct {
	// Key tells it from the others, even before it has an ID.
	Key string
	// Name is its tier's, or its own.
	Name           string
	InTier         bool
	ID             string
	Zone           zone.Zone
	Type           api.SubnetType
	Primary        bool
	Role           api.Role
	Range, RangeV6 netip.Prefix

	// NoPublicIPs says that instances get no public address.
	NoPublicIPs bool
	Routes      []Route
	ACL         *Filter
}

// A Route leads to the internet gateway, to a NAT gateway of the network, or to something that cannot be looked into.
type Route struct {
	Destination       netip.Prefix
	Internet, Peering bool
	// These are the keys of the subnet of its NAT gateway, and of the one by which it reaches a transit gateway.
	NATSubnet, AttachmentSubnet string
}

// An Endpoint is a VPC endpoint.
type Endpoint struct {
	// Service is its short name.
	Service             string
	Gateway, PrivateDNS bool
	// Subnets holds the keys of those that a gateway serves, or that have an interface.
	Subnets []string
	// Groups are the names of its security groups, and Group has the rules of them all.
	Groups []string
	Group  *Filter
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
	if own := n.withRole(api.RoleControlPlane); len(own) > 0 {
		return own
	}
	// EKS has no control plane in a Local Zone.
	local := func(s Subnet) bool { return s.Zone.IsLocal() }
	if private := slices.DeleteFunc(n.private(), local); len(private) >= 2 {
		return private
	}
	return slices.DeleteFunc(n.given(), local)
}

// nodes returns the subnets that nodes run in, in zone order.
func (n *Network) nodes() []Subnet {
	primaries := n.private()
	if len(primaries) == 0 {
		primaries = n.given()
	}
	return slices.DeleteFunc(slices.Clone(n.Subnets), func(s Subnet) bool {
		return s.Role != api.RoleNodes && !slices.ContainsFunc(primaries, func(p Subnet) bool { return p.Key == s.Key })
	})
}

func (n *Network) withRole(role api.Role) []Subnet {
	return slices.DeleteFunc(slices.Clone(n.Subnets), func(s Subnet) bool { return s.Role != role })
}

// subnet returns nil for a key that it does not know.
func (n *Network) subnet(key string) *Subnet {
	for _, list := range [][]Subnet{n.Subnets, n.Beside} {
		if i := slices.IndexFunc(list, func(s Subnet) bool { return s.Key == key }); i >= 0 {
			return &list[i]
		}
	}
	return nil
}

// String names the subnet in a message.
func (s *Subnet) String() string {
	if s.InTier {
		return s.Name + " in " + s.Zone.String()
	}
	return s.Name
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
