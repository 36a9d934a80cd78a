package modeltest

import (
	"slices"
	"strings"
)

// This file holds the checks of the order in which things go.

// routed notes where a default route leads, so that this is known while the route is being replaced.
func (r *run) routed(res *resource) {
	if res.is("route") && strings.HasSuffix(res.name, " "+anywhere) && r.want.has(res.name) {
		r.lastWayOut[res.Text("routetableid")] = r.gateway(res)
	}
}

// gateway is the resource of the network's that a route leads through, or nil.
func (r *run) gateway(route *resource) *resource {
	if id := route.Text("transitgatewayid"); id != "" {
		return r.aws.named("attachment " + id)
	}
	return r.aws.byID[route.text(targetFields...)]
}

// checkUnused is for a resource that is going for good.
func (r *run) checkUnused(res *resource) {
	for _, other := range r.aws.live {
		switch {
		case other.is("route") && r.gateway(other) == res:
			r.fail(gatewayIsLast, "%s goes while %s leads to it", res.name, other.name)
		case other.is("table") && r.lastWayOut[other.id] == res && r.want.has("route "+other.name+" "+anywhere):
			if !other.doomed && r.aws.named("route "+other.name+" "+anywhere) == nil && r.aws.named("subnet "+strings.TrimPrefix(other.name, "table ")) != nil {
				r.fail(gatewayIsLast, "%s goes before %s has its new way out", res.name, other.name)
			}
		case res.is("range") && other.is("subnet"), res.is("lease") && (other.is("range") || other.is("vpc")):
			if res.block.Overlaps(other.block) {
				r.fail(rangesFit, "%s goes while %s is in it", res.name, other.name)
			}
		}
	}
	if res.is("acl-rule") && r.want.has(r.aws.nameOf(res.Text("networkaclid"))) {
		return // A rule that an edit itself revokes goes at once.
	}
	for _, s := range r.leavingSubnets() {
		if s != res && !r.waitsForAGuest(s) && slices.Contains(r.worksBy(s), res) {
			r.fail(stuckKeepsAll, "%s goes while %s is still there", res.name, s.name)
		}
	}
}

// checkUnlink is for a link that goes by a change to one of its ends.
func (r *run) checkUnlink(from, to *resource) {
	for _, s := range r.leavingSubnets() {
		// An interface endpoint answers from its other zones, and a subnet that leaves an ACL is only more open.
		if needs := r.worksBy(s); (to.is("table") || from.is("attachment")) && slices.Contains(needs, from) && slices.Contains(needs, to) && !r.waitsForAGuest(s) {
			r.fail(stuckKeepsAll, "%s lets go of %s while %s is still there", from.name, to.name, s.name)
		}
	}
}

// waitsForAGuest reports whether AWS keeps a subnet until an endpoint or an attachment among workloads has gone. That is so
// of their own subnets, and of those whose NAT gateways serve these. No survey here tells whether they are still in use.
func (r *run) waitsForAGuest(s *resource) bool {
	hosts := without(r.leavingSubnets(), func(host *resource) bool { return !host.hosted })
	return slices.Contains(hosts, s) || len(hosts) > 0 && slices.ContainsFunc(r.aws.users(s), func(user *resource) bool { return user.is("nat") })
}

func (r *run) leavingSubnets() []*resource {
	return without(slices.Clone(r.aws.live), func(res *resource) bool { return !res.holdsWorkloads() || r.want.has(res.name) && !res.doomed })
}

// worksBy follows the ways that traffic from a subnet takes.
func (r *run) worksBy(s *resource) []*resource {
	var needs []*resource
	own := "table " + strings.TrimPrefix(s.name, "subnet ")
	var follow func(res *resource)
	follow = func(res *resource) {
		if res == nil || res.gone || slices.Contains(needs, res) {
			return
		}
		needs = append(needs, res)
		for _, next := range r.nextHops(res, s.zone()) {
			// Of the routes of a NAT gateway's subnet, only the way out is this subnet's concern.
			if !next.is("route") || res.name == own || strings.HasSuffix(next.name, " "+anywhere) {
				follow(next)
			}
		}
	}
	follow(s)
	for _, res := range r.aws.live {
		// Deleting the network revokes no rule, though an edit may.
		rule := r.deleting && (res.is("group") || res.is("ingress") || res.is("egress")) && len(r.want.picture) == 0
		if rule || res.is("endpoint") && res.Text("vpcendpointtype") == "Interface" {
			needs = append(needs, res)
		}
	}
	return needs
}

func (r *run) nextHops(res *resource, zone string) []*resource {
	switch {
	case res.is("subnet") && res.holdsWorkloads():
		return without(r.aws.users(res), func(user *resource) bool { return !user.is("table") && !user.is("association") && !user.is("acl") })
	case res.is("table"), res.is("acl"):
		return without(r.aws.users(res), func(user *resource) bool { return user.is("association") })
	case res.is("route"):
		return []*resource{r.gateway(res)}
	case res.is("association"):
		return []*resource{r.aws.byID[res.Text("routetableid")]}
	case res.is("nat"):
		return append(r.aws.uses(res.fields), r.aws.named("internet-gateway"))
	case res.is("attachment"):
		return without(r.aws.uses(res.fields), func(used *resource) bool { return used.zone() != zone })
	case res.is("endpoint"):
		return []*resource{r.aws.byID[res.Text("vpcendpointid")]}
	}
	return nil
}
