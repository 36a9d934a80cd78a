package plan

import (
	"slices"
	"strings"

	"github.com/netclaim/netclaim/internal/network/service"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// This file keeps an interface endpoint reachable. Its private name takes the service's traffic from the moment that
// the endpoint exists until it is gone.

// awaitInterfaces keeps a new endpoint from taking the name before its subnets and its groups' rules are there.
func (p *planner) awaitInterfaces(r *Resource, subnets, groups []string) {
	if e := p.Observed[r.Key]; e == nil || !e.Started && e.ID == "" {
		p.await(r, slices.Concat(subnets, p.waysIn(groups)))
	}
}

// awaitNewGroups keeps r from putting a running endpoint in a group whose rules are not there yet.
func (p *planner) awaitNewGroups(r *Resource, endpoint string, groups []string) {
	e := p.Observed[r.Key]
	joins := slices.ContainsFunc(groups, func(group string) bool { return !e.Stays() || !e.Uses(group) })
	if joins && p.Observed[endpoint].inAWS() {
		p.await(r, p.waysIn(groups))
	}
}

func (p *planner) await(r *Resource, keys []string) {
	if i := slices.IndexFunc(keys, func(key string) bool { return !p.Observed[key].Works() }); i >= 0 {
		r.Wait = keys[i]
	}
}

// waysIn lists the rules that let traffic into the groups. Of the built-in one, those are netclaim's own.
func (p *planner) waysIn(groups []string) []string {
	var keys []string
	if slices.Contains(groups, BuiltInGroupKey) {
		keys = p.builtInRules()
	}
	for _, r := range p.plan.Resources {
		if rule, ok := r.Spec.(Rule); ok && !rule.Egress && rule.Group != BuiltInGroupKey && slices.Contains(groups, rule.Group) {
			keys = append(keys, r.Key)
		}
	}
	return keys
}

func (p *planner) builtInRules() []string {
	var keys []string
	for _, block := range p.plan.Layout.Ranges {
		keys = append(keys, KindIngress.Key(spec.EndpointsGroup, spec.TCP(service.HTTPS).String(), block.String()))
	}
	return keys
}

// holdEndpointRules keeps the way to an interface endpoint open while that is being removed, or is leaving a group that goes.
func (p *planner) holdEndpointRules() {
	rules := p.unplanned(KindIngress)
	if len(rules) == 0 {
		return
	}
	users := slices.Concat(p.Observed.OfKind(KindEndpoint), p.Observed.OfKind(KindEndpointGroup))
	for _, rule := range rules {
		name := NameIn(rule.Key)
		group, builtIn := KindGroup.Key(name), slices.Contains(p.builtInRules(), rule.Key)
		if !builtIn && p.byKey[group] != nil {
			continue
		}
		for _, e := range users {
			removed := e.Kind == KindEndpoint && p.byKey[e.Key] == nil && !strings.HasSuffix(e.Key, "/"+gatewaySuffix)
			if e.Started && (builtIn && removed || e.Uses(group)) {
				p.hold(rule.Key, e.Key)
			}
		}
	}
}
