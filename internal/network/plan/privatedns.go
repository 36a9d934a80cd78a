package plan

import (
	"slices"
	"strings"

	"github.com/netclaim/netclaim/internal/network/spec"
)

// This file is about an interface endpoint's private name, which takes the service's traffic from the moment that
// the endpoint exists until it is gone.

// awaitInterfaces keeps a new endpoint from taking the name before its subnets and its group's rules are there.
func (p *planner) awaitInterfaces(r *Resource, subnets []string) {
	if e := p.Observed[r.Key]; e != nil && (e.Started || e.ID != "") {
		return
	}
	awaited := slices.Clone(subnets)
	for _, block := range p.plan.Layout.Ranges {
		awaited = append(awaited, endpointRuleKey(block.String()))
	}
	if i := slices.IndexFunc(awaited, func(key string) bool { return !p.Observed[key].Works() }); i >= 0 {
		r.Wait = awaited[i]
	}
}

func endpointRuleKey(block string) string {
	return KindIngress.Key(spec.EndpointsGroup, spec.TCP(https).String(), block)
}

// holdEndpointRules keeps the way to an interface endpoint open while the endpoint is being removed.
func (p *planner) holdEndpointRules() {
	for _, block := range p.plan.Layout.Ranges {
		key := endpointRuleKey(block.String())
		if p.Observed[key] == nil || p.byKey[key] != nil {
			continue
		}
		for _, e := range p.unplanned(KindEndpoint) {
			if e.Started && !strings.HasSuffix(e.Key, "/"+gatewaySuffix) {
				p.hold(key, e.Key)
			}
		}
	}
}
