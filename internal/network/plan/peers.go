package plan

import (
	"cmp"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// This file plans the connections and routes to networks that the spec names.

// A linkPlan is one link while it is being planned.
type linkPlan struct {
	spec.Link
	// network is the other side's full name.
	network string
	PeerLink
	hop    hop
	routes []*Resource
}

func (p *planner) peerLinks() {
	namespace, _ := api.SplitName(p.Name)
	for _, asked := range p.Spec.Links {
		l := &linkPlan{Link: asked, network: asked.Network.From(namespace)}
		switch {
		case l.network == p.Name:
			p.refuse(l.Path, l.network, "is this network; name another")
		case slices.ContainsFunc(p.peers, func(other *linkPlan) bool { return other.network == l.network }):
			p.refuse(l.Path, l.network, "is already named by an earlier entry; remove one")
		default:
			l.PeerLink = p.Memory.Links[l.network]
			p.negotiate(l)
			p.connect(l)
			p.peers = append(p.peers, l)
		}
	}
}

// connect plans this side's part of the connection, and where its routes lead.
func (p *planner) connect(l *linkPlan) {
	key, remote := KindPeering.Key(l.VPCID), p.isRemote(l.Account, l.Region)
	l.hop = hop{via: spec.ToPeering, target: Ref{ID: l.Connection}}
	switch {
	case !l.Agreed:
	case p.byKey[key] != nil:
		p.refuse(l.Path, l.network, "has the VPC %s, which another entry names in vpcId; remove that one", l.VPCID)
	case l.Requests:
		request := Peering{Name: l.Name, VPCID: l.VPCID, Region: l.Region, Accept: !remote}
		if p.isForeign(l.Account) {
			request.OwnerID = l.Account
		}
		p.add(key, request, VPCKey).serving(AnySubnet).Peer = l.network
		l.use(cmp.Or(p.Observed.ID(key), l.Connection), p.Observed[key].Works())
		l.hop.target = Ref{Key: key}
	case l.Connection != "" && remote:
		acceptance := p.add(KindAcceptance.Key(l.VPCID), Acceptance{l.Connection}, VPCKey).serving(AnySubnet)
		acceptance.Peer, l.hop.through = l.network, []string{acceptance.Key}
	case !l.Active:
		l.hop.target, l.hop.wait = Ref{}, l.network+" to make the connection"
	}
}

func (p *planner) linkNamed(name string) *linkPlan {
	if i := slices.IndexFunc(p.peers, func(l *linkPlan) bool { return l.Name == name }); i >= 0 {
		return p.peers[i]
	}
	return &linkPlan{}
}

// routesWithLinks lists the spec's routes, less those of links that are not agreed, and then the links' default ones.
func (p *planner) routesWithLinks() []spec.Route {
	routes := slices.DeleteFunc(slices.Clone(p.Spec.Routes), func(r spec.Route) bool {
		return r.Target.Link != "" && !p.linkNamed(r.Target.Link).Agreed
	})
	for _, l := range p.peers {
		if !l.Agreed {
			continue
		}
		for _, r := range l.Ranges {
			target := spec.Target{Kind: spec.ToPeering, Link: l.Name}
			routes = append(routes, spec.Route{Tiers: l.Tiers, Destination: spec.Peer{Range: r}, Target: target, Path: l.Path})
		}
	}
	return routes
}

// concludeLinks notes in the plan what to remember of each link, and what it waits for.
func (p *planner) concludeLinks() {
	for _, l := range p.peers {
		unrouted := slices.ContainsFunc(l.routes, func(r *Resource) bool {
			e := p.Observed[r.Key]
			return !p.isReferred(r) && (!e.Works() || !e.Current || e.Target != l.Connection)
		})
		l.Routed = l.Routed || l.Active && !unrouted
		if _, known := p.Memory.Links[l.network]; !known && !l.Agreed {
			l.Holds = p.droppedPeerings()
		}
		for _, key := range l.Holds {
			p.hold(key, "the link to "+l.network)
		}
		p.plan.Memory.Links = withEntry(p.plan.Memory.Links, l.network, l.PeerLink)
		if awaited := p.awaitedOf(l); awaited != "" {
			p.plan.AwaitedPeers = append(p.plan.AwaitedPeers, awaited)
		}
	}
}

// droppedPeerings lists what an edit has dropped that a new link may take over: the connection may be the same one,
// written by ID until now, and only the other side's agreement can show that. What another link had is not among it.
func (p *planner) droppedPeerings() (keys []string) {
	for key, e := range p.Observed {
		linked := false
		for _, l := range p.Memory.Links {
			linked = linked || l.Connection != "" && (e.ID == l.Connection || e.Target == l.Connection)
		}
		if p.byKey[key] == nil && e.inAWS() && !e.Leaving && e.IsPeered() && !linked {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

func withEntry[V any](m map[string]V, key string, value V) map[string]V {
	if m == nil {
		m = map[string]V{}
	}
	m[key] = value
	return m
}
