package consumer

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"

	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/service"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// This file follows a connection from a node, hop by hop, and its replies back.

// A blockage is the hop at which a path breaks.
type blockage struct {
	// id is the same for the same fault in another zone, or on the way to another service.
	id                string
	field, cause, fix string
}

// noWayOut is the blockage of a node whose own subnet has no route to the internet.
var noWayOut = &blockage{id: "no way out"}

// A connection goes to a port, and its replies to any of a range of ports.
type connection struct{ port, firstReply, lastReply int }

const kubeletPort = 10250

var (
	fromNode  = connection{service.HTTPS, 32768, 60999}
	fromNAT   = connection{service.HTTPS, 1024, 65535}
	toKubelet = connection{kubeletPort, 32768, 60999}
)

const (
	outward = true
	inward  = false
)

// admits checks a connection that leaves or enters what the filter guards. A security group lets replies pass by itself.
func (f *Filter) admits(egress bool, c connection, peer party) *blockage {
	if f.passes(egress, c.port, peer) {
		return nil
	}
	return f.blocks(egress, fmt.Sprint("TCP ", c.port), peer)
}

// carries is admits for an ACL, which needs a rule for the replies too.
func (f *Filter) carries(egress bool, c connection, peer party) *blockage {
	if b := f.admits(egress, c, peer); b != nil {
		return b
	}
	if f.passes(!egress, c.firstReply, peer) && f.passes(!egress, c.lastReply, peer) {
		return nil
	}
	return f.blocks(!egress, fmt.Sprintf("the replies on TCP %d-%d", c.firstReply, c.lastReply), peer)
}

func (f *Filter) blocks(egress bool, traffic string, peer party) *blockage {
	way, list := "in from", "ingress"
	if egress {
		way, list = "out to", "egress"
	}
	return &blockage{
		id: f.Name, field: f.Field,
		cause: fmt.Sprintf("%s does not let %s %s %s", f.Name, traffic, way, peer), fix: "allow that in its " + list + " rules",
	}
}

func (s *Subnet) party(groups ...string) party { return party{cmp.Or(s.Range, spec.Anywhere), groups} }

// between checks the ACLs on the way from one subnet to another.
func between(from, to *Subnet, c connection) *blockage {
	if from.Key == to.Key {
		return nil
	}
	return cmp.Or(from.ACL.carries(outward, c, to.party()), to.ACL.carries(inward, c, from.party()))
}

// lowerHalf stands for the internet in a route table. VPN appliances claim that as two halves.
var lowerHalf = netip.MustParsePrefix("0.0.0.0/1")

// routeTo returns the route with the longest prefix that has all of a party's addresses.
func (s *Subnet) routeTo(peer party) (best Route, found bool) {
	for _, r := range s.Routes {
		if cidr.Covers(r.Destination, cmp.Or(peer.block, lowerHalf)) && (!found || r.Destination.Bits() > best.Destination.Bits()) {
			best, found = r, true
		}
	}
	return best, found
}

// outside follows the path from a node to the internet or to another network, as far as that lies in this one.
func (n *Network) outside(node *Subnet, peer party) *blockage {
	if _, routed := node.routeTo(peer); !routed && !peer.block.IsValid() {
		return noWayOut
	}
	if b := n.NodeGroup.admits(outward, fromNode, peer); b != nil {
		return b
	}
	at, c, passed := node, fromNode, map[string]bool{}
	for !passed[at.Key] {
		passed[at.Key] = true
		r, routed := at.routeTo(peer)
		if !routed || r.Internet && peer.block.IsValid() {
			return &blockage{"route " + at.Name, "routes", fmt.Sprintf("%s has no route to %s", at, peer), "add one"}
		}
		if r.Peering && !peer.block.IsValid() {
			return &blockage{"peering " + at.Name, "routes", at.String() + " routes to a peering, which leads no further than the other VPC",
				"give it another way out, or name the range of a VPC that has endpoints in spec.cluster.sharedEndpointsCidrBlock"}
		}
		if r.Internet && at == node && node.NoPublicIPs {
			return &blockage{"address " + at.Name, "tiers", at.String() + " gives instances no public address",
				"add a private subnet for the nodes, or let this one give out public addresses"}
		}
		next := n.subnet(r.NATSubnet)
		if b := cmp.Or(at.ACL.carries(outward, c, peer), n.intoAttachment(at, r, c)); b != nil || next == nil {
			return b
		}
		if b := next.ACL.carries(inward, c, at.party()); b != nil {
			return b
		}
		at, c = next, fromNAT
	}
	return &blockage{"loop " + at.Name, "routes", "the routes lead in a circle through the NAT gateway in " + at.String(), "give that subnet another way out"}
}

// intoAttachment checks the ACL of an attachment's subnet, which AWS applies only to traffic from and to other subnets.
func (n *Network) intoAttachment(from *Subnet, r Route, c connection) *blockage {
	if host := n.subnet(r.AttachmentSubnet); host != nil && host.Key != from.Key {
		return host.ACL.carries(inward, c, from.party())
	}
	return nil
}

// toInterfaces follows the path to each interface of an endpoint, since its name resolves to them all.
func (n *Network) toInterfaces(node *Subnet, e Endpoint) *blockage {
	for _, key := range e.Subnets {
		host := cmp.Or(n.subnet(key), &Subnet{Key: key})
		b := cmp.Or(
			n.NodeGroup.admits(outward, fromNode, host.party(e.Groups...)),
			between(node, host, fromNode),
			e.Group.admits(inward, fromNode, node.party(spec.NodesGroup)),
		)
		if b != nil {
			return b
		}
	}
	return nil
}

// toService follows the path that a service's usual host name leads a node on. Shared is the range of another network's endpoints.
func (n *Network) toService(node *Subnet, name string, shared netip.Prefix) *blockage {
	own := slices.DeleteFunc(slices.Clone(n.Endpoints), func(e Endpoint) bool { return e.Service != name })
	if slices.ContainsFunc(own, func(e Endpoint) bool { return e.Gateway && slices.Contains(e.Subnets, node.Key) }) {
		return cmp.Or(n.NodeGroup.admits(outward, fromNode, internet), node.ACL.carries(outward, fromNode, internet))
	}
	if i := slices.IndexFunc(own, func(e Endpoint) bool { return e.PrivateDNS }); i >= 0 {
		return n.toInterfaces(node, own[i])
	}
	b := n.outside(node, party{block: shared})
	switch {
	case b != noWayOut || len(own) == 0:
		return b
	case own[0].Gateway:
		return &blockage{"gateway " + name, "endpoints", "its gateway endpoint is not in their route table", "add the table to the endpoint"}
	}
	return &blockage{"name " + name, "endpoints", "its endpoint has no private DNS, so its name still leads to the internet", "set privateDns: true"}
}

// toControlPlane checks the ACLs between a node and the interfaces of EKS, each way. EKS brings a group of its own.
func (n *Network) toControlPlane(node *Subnet) *blockage {
	for _, s := range n.controlPlane() {
		if b := cmp.Or(between(node, &s, fromNode), between(&s, node, toKubelet)); b != nil {
			return b
		}
	}
	return nil
}

// closed reports whether some nodes cannot reach the internet.
func (n *Network) closed() bool {
	return slices.ContainsFunc(n.nodes(), func(s Subnet) bool { return n.outside(&s, internet) != nil })
}
