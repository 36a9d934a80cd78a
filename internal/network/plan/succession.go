package plan

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// This file holds the rule of make before break: a resource stays until each planned resource that takes over some
// of its work does that work in AWS. Where AWS cannot hold both, a bridge stands in for the new one.

// A succession says how one resource of a kind takes over from another.
type succession struct {
	// takesOver reports whether r is to do some of what old does now.
	takesOver func(p *planner, old *ObservedResource, r *Resource) bool
	// confirmed is for kinds whose object can be ready although AWS holds something other than r.
	confirmed func(p *planner, e *ObservedResource, r *Resource) bool
}

var successions = map[Kind]succession{
	KindRoute:          {takesOver: routeTakesOver, confirmed: (*planner).routeConfirmed},
	KindIngress:        {takesOver: ruleTakesOver},
	KindEgress:         {takesOver: ruleTakesOver},
	KindACLRule:        {takesOver: aclRuleTakesOver, confirmed: (*planner).aclRuleConfirmed},
	KindFlowLog:        {takesOver: func(*planner, *ObservedResource, *Resource) bool { return true }},
	KindEndpoint:       {takesOver: endpointTakesOver},
	KindEndpointSubnet: {takesOver: interfaceTakesOver},
	KindEndpointGroup:  {takesOver: func(_ *planner, old *ObservedResource, r *Resource) bool { return old.Uses(r.Spec.(Link).From) }},
	KindHubPropagation: {takesOver: func(_ *planner, old *ObservedResource, r *Resource) bool {
		return old.Uses(r.Spec.(HubLink).Attachment)
	}},
}

// holdPredecessors applies the rule to the resources that the plan does not have.
func (p *planner) holdPredecessors() {
	for key, old := range p.Observed {
		if p.byKey[key] != nil || !old.inAWS() || successions[old.Kind].takesOver == nil {
			continue
		}
		if pending := p.pendingSuccessors(old); len(pending) > 0 {
			p.hold(key, pending[0].Key)
		}
	}
}

func (p *planner) pendingSuccessors(old *ObservedResource) []*Resource {
	var pending []*Resource
	for _, r := range p.plan.Resources {
		if r.Kind == old.Kind && successions[old.Kind].takesOver(p, old, r) && !p.works(r) {
			pending = append(pending, r)
		}
	}
	return pending
}

// works reports whether AWS is known to hold r. A resource that is marked for removal may be gone at any moment.
func (p *planner) works(r *Resource) bool {
	e, confirmed := p.Observed[r.Key], successions[r.Kind].confirmed
	return e.Works() && e.Current && !e.Leaving && (confirmed == nil || confirmed(p, e, r))
}

func (p *planner) hold(key, staysFor string) {
	p.plan.Holds = withEntry(p.plan.Holds, key, staysFor)
}

func (p *planner) reread(key string) {
	if !slices.Contains(p.plan.Rereads, key) {
		p.plan.Rereads = append(p.plan.Rereads, key)
	}
}

// unplanned lists the resources of a kind that the plan does not have so far.
func (p *planner) unplanned(k Kind) []*ObservedResource {
	return slices.DeleteFunc(p.Observed.OfKind(k), func(e *ObservedResource) bool { return p.byKey[e.Key] != nil })
}

func routeTakesOver(_ *planner, old *ObservedResource, r *Resource) bool {
	route := r.Spec.(Route)
	destination, err := netip.ParsePrefix(strings.TrimPrefix(old.Key, routeKey(route.Table, "")))
	return err == nil && old.Uses(route.Table) && destination.Overlaps(route.Destination.Range)
}

// ruleTakesOver is false where r only narrows the old rule: access that an edit takes away must not wait for anything.
func ruleTakesOver(p *planner, old *ObservedResource, r *Resource) bool {
	rule := r.Spec.(Rule)
	rest, sameGroup := strings.CutPrefix(Suffix(old.Key), Suffix(rule.Group)+"/")
	trafficText, peerText, _ := strings.Cut(rest, "/")
	traffic, peer := spec.TrafficOf(trafficText), peerOf(peerText)
	if !sameGroup || !traffic.Overlaps(rule.Traffic) {
		return false
	}
	wider, narrower := p.peerCovers(rule.Peer, peer), p.peerCovers(peer, rule.Peer)
	return (wider || narrower) && (!narrower || !traffic.Covers(rule.Traffic))
}

// peerOf reads the last part of a rule's key.
func peerOf(text string) spec.Peer {
	if r, err := netip.ParsePrefix(text); err == nil {
		return spec.Peer{Range: r}
	}
	if KindOf(text) == KindGroup {
		return spec.Peer{Group: Suffix(text)}
	}
	if strings.HasPrefix(text, "sg-") {
		return spec.Peer{GroupID: text}
	}
	return spec.Peer{PrefixList: text}
}

// peerCovers takes a group's members to be anywhere in the VPC. Of a prefix list or an outside group
// it knows only that it has addresses.
func (p *planner) peerCovers(outer, inner spec.Peer) bool {
	switch {
	case !outer.Range.IsValid():
		return outer == inner
	case inner.Group != "":
		_, inVPC := cidr.Overlapping(p.plan.Layout.Ranges, outer.Range)
		return inVPC
	case inner.PrefixList+inner.GroupID != "":
		return outer.Range.Bits() == 0
	}
	return cidr.Covers(outer.Range, inner.Range)
}

// endpointTakesOver is for a service whose endpoint changes its type.
func endpointTakesOver(_ *planner, old *ObservedResource, r *Resource) bool {
	service := NameIn(old.Key)
	return service == r.Spec.(Endpoint).Name
}

// interfaceTakesOver keeps an endpoint's last working interface. AWS gives an endpoint only one in each zone.
func interfaceTakesOver(p *planner, old *ObservedResource, r *Resource) bool {
	link := r.Spec.(Link)
	if !old.Uses(link.From) {
		return false
	}
	sameZone := func(s *ObservedResource) bool {
		next := p.Observed[link.To]
		return old.Uses(s.Key) && next != nil && next.ZoneID == s.ZoneID
	}
	answers := func(other *Resource) bool {
		return other.Kind == r.Kind && other.Spec.(Link).From == link.From && p.Observed[other.Key].Works()
	}
	return !slices.ContainsFunc(p.had, sameZone) && !slices.ContainsFunc(p.plan.Resources, answers)
}
