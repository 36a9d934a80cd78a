package adopt

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// This file finds the connections of the links that a spec names. In a recovery the other network may not be back yet,
// so it goes by the connection's tags first.

// findLinks returns what to remember of each link that AWS has. A link that AWS lacks is made later, as after an edit.
func findLinks(in plan.Input, v *VPC) (links map[string]plan.PeerLink, differences field.ErrorList) {
	namespace, _ := api.SplitName(in.Name)
	// A request that was never accepted may be anyone's.
	accepted := slices.DeleteFunc(slices.Clone(v.AcceptedPeerings), func(c facts.Peering) bool { return c.Pending })
	spare := slices.DeleteFunc(slices.Concat(v.Peerings, accepted), func(c facts.Peering) bool {
		return slices.ContainsFunc(in.Spec.Peerings, func(p spec.Peering) bool { return p.VPCID == c.VPCID }) ||
			slices.ContainsFunc(in.Spec.Routes, func(r spec.Route) bool { return r.Target.ID == c.ID })
	})
	var lacking []spec.Link
	for _, l := range in.Spec.Links {
		name := l.Network.From(namespace)
		i := slices.IndexFunc(spare, func(c facts.Peering) bool { return leadsTo(c, name, in.Peers) })
		if i < 0 {
			lacking = append(lacking, l)
			continue
		}
		if links == nil {
			links = map[string]plan.PeerLink{}
		}
		links[name], spare = v.asLink(spare[i]), slices.Delete(spare, i, i+1)
	}
	for _, l := range lacking {
		if len(spare) > 0 {
			differences = append(differences, field.Forbidden(l.Path, fmt.Sprintf("the VPC has the peering %s with %s, and netclaim cannot tell "+
				"yet whether that is this link; have the other network name this one, or write that peering by its ID", spare[0].ID, spare[0].VPCID)))
		}
	}
	return links, differences
}

func leadsTo(c facts.Peering, network string, peers map[string]plan.Peer) bool {
	if peer, seen := peers[network]; seen {
		return peer.VPCID == c.VPCID && (peer.Lists || peer.ListsByID)
	}
	// Within one account and region, both sides see the requester's tags.
	return c.Tags[api.TagPeer] == network || c.Tags[api.TagNetwork] == network
}

func (v *VPC) asLink(c facts.Peering) plan.PeerLink {
	link := plan.PeerLink{
		VPCID: c.VPCID, Agreed: true, Account: cmp.Or(c.OwnerID, v.VPC.OwnerID), Region: c.Region,
		Requests: ByID(v.Peerings, c.ID) != nil, Connection: c.ID, Active: !c.Pending, Routed: !c.Pending, RoutedBack: !c.Pending,
	}
	for _, t := range v.RouteTables {
		for _, r := range t.Routes {
			if to := cidr.OrZero(r.Destination); r.Target == c.ID && to.Addr().Is4() && !slices.Contains(link.Ranges, to) {
				link.Ranges = append(link.Ranges, to)
			}
		}
	}
	return link
}
