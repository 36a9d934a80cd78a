package plan

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// choosePrimaries picks one subnet of each zone and type: the one named so, else
// the one that already is, else the one whose tier is elsewhere, else the first listed.
func (p *planner) choosePrimaries() {
	primaryTiers := map[string]bool{}
	for _, s := range p.subnets {
		primaryTiers[s.tier.Name] = primaryTiers[s.tier.Name] || s.had != nil && s.had.Primary
	}
	claim := func(s *subnet) int {
		switch {
		case s.tier.Role == api.RolePrimary:
			return 4
		case s.had != nil && s.had.Primary && !s.had.Leaving:
			return 3
		case s.had != nil && s.had.Primary: // It was being removed, and another may have taken its place.
			return 2
		case primaryTiers[s.tier.Name]:
			return 1
		}
		return 0
	}
	best := map[Place]*subnet{}
	for _, s := range p.subnets {
		if s.tier.Role != "" && s.tier.Role != api.RolePrimary || spec.IsLinkTier(s.tier.Name) {
			continue
		}
		slot := Place{Zone: s.zone.Key, Type: s.tier.Type}
		switch other := best[slot]; {
		case other == nil || claim(s) > claim(other):
			best[slot] = s
		case s.tier.Role == api.RolePrimary:
			p.refuse(s.tier.Path.Child("role"), s.tier.Role, "%s is also Primary and %s in the same zone; remove one of the roles", other.tier.Path, s.tier.Type)
		}
	}
	p.hasPrimary = map[api.SubnetType]bool{}
	for _, s := range best {
		s.primary, p.hasPrimary[s.tier.Type] = true, true
	}
	p.keepIsolatedCluster()
}

// keepIsolatedCluster objects to a first public or private subnet under a cluster that was given
// isolated ones, since those serve only while there are no others.
func (p *planner) keepIsolatedCluster() {
	was := func(types ...api.SubnetType) bool {
		return slices.ContainsFunc(p.subnets, func(s *subnet) bool {
			return s.had != nil && s.had.Primary && slices.Contains(types, s.had.Type)
		})
	}
	newcomer := func(s *subnet) bool { return s.primary && s.tier.Type != api.Isolated }
	meant := slices.ContainsFunc(p.subnets, func(s *subnet) bool { return newcomer(s) && s.tier.Role == api.RolePrimary })
	if i := slices.IndexFunc(p.subnets, newcomer); i >= 0 && !meant && p.Spec.HasCluster() && was(api.Isolated) && !was(api.Public, api.Private) {
		t := p.subnets[i].tier
		p.object(field.Invalid(t.Path.Child("type"), t.Type,
			"would take the place of the Isolated subnets that the cluster was given; make it Isolated, or set role: Primary to move the cluster"))
	}
}
