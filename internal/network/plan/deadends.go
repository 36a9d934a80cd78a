package plan

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// This file finds what AWS would build without complaint, and then carry no traffic by.

func (p *planner) findDeadEnds() {
	for _, r := range p.plan.Resources {
		if route, ok := r.Spec.(Route); ok && !r.Bridge {
			p.checkGateway(r, route)
		}
	}
	p.checkOwnDefaults()
	p.checkWaysBack()
	for _, acl := range p.Spec.ACLs {
		p.checkIPv6Rules(acl.Path, acl.Rules, func(tier string) bool { return slices.Contains(acl.Tiers, tier) })
	}
	if acl := p.Spec.DefaultACL; acl != nil {
		p.checkIPv6Rules(spec.Root.Child("defaultNetworkAcl"), acl.Rules, p.Spec.OnDefaultACL)
	}
}

func (p *planner) doubt(id string, path *field.Path, format string, args ...any) {
	if !slices.ContainsFunc(p.plan.doubts, func(d spec.Doubt) bool { return d.ID == id }) {
		p.plan.doubts = append(p.plan.doubts, spec.Doubt{ID: id, Problem: field.Forbidden(path, fmt.Sprintf(format, args...))})
	}
}

func (p *planner) warn(path *field.Path, format string, args ...any) {
	if warning := path.String() + ": " + fmt.Sprintf(format, args...); !slices.Contains(p.plan.warnings, warning) {
		p.plan.warnings = append(p.plan.warnings, warning)
	}
}

// attachmentSubnet returns the subnet by which a zone reaches a transit gateway, or nil.
func (p *planner) attachmentSubnet(gateway, zoneKey string) *subnet {
	i := slices.IndexFunc(p.Spec.TransitGateways, func(t spec.TransitGateway) bool { return t.ID == gateway })
	if i < 0 {
		return nil
	}
	return p.inTier(p.Spec.TransitGateways[i].Tier, zoneKey)
}

func (p *planner) checkGateway(r *Resource, route Route) {
	id, tiers := route.Target.ID, spec.Root.Child("tiers")
	if route.Via == spec.ToGateway && id != "" && p.Spec.VPNGateway != nil && !p.unseen() && id != p.Observed.ID(string(KindVPNGateway)) {
		p.doubt("second gateway "+id, cmp.Or(route.Path, spec.Root.Child("routes")),
			"%s is not the gateway of spec.vpnGateway, and a VPC has only one; remove one of them, or use the ID in status.resourceIds once it is there", id)
	}
	if route.Via != spec.ToTransitGateway {
		return
	}
	from := p.inTier(r.Tier, r.Zone)
	switch through := p.attachmentSubnet(id, r.Zone); {
	case through == nil && !from.zone.IsLocal():
		p.doubt("unattached "+id+r.Zone, tiers, "%s routes to %s from %s, where the attachment has no subnet, and AWS would drop that traffic; "+
			"put the attachment's tier in that zone too", r.Tier, id, from.zone)
	case through != nil && route.Destination.Range.Addr().Is6() && !through.dualStack():
		p.doubt("no IPv6 "+id, tiers, "%s routes IPv6 to %s, and the attachment's tier %s has none; give that tier ipv6: DualStack", r.Tier, id, through.tier.Name)
	}
}

// checkOwnDefaults finds a tier that goes out by a route of its own in only some zones, as when a zone is added behind a firewall.
func (p *planner) checkOwnDefaults() {
	own := map[string]bool{}
	for _, s := range p.subnets {
		own[s.tier.Name] = own[s.tier.Name] || p.hasOwnDefault(s)
	}
	for _, s := range p.subnets {
		if own[s.tier.Name] && !p.hasOwnDefault(s) {
			p.warn(spec.Root.Child("routes"), "%s has a default route of its own in other zones, but in %s it follows spec.egress", s.tier.Name, s.zone)
		}
	}
}

// checkWaysBack finds a subnet behind a firewall whose replies arrive at another zone's NAT gateway, and so pass it by.
func (p *planner) checkWaysBack() {
	withNAT := map[string]bool{}
	for _, r := range p.plan.Resources {
		if r.Kind == KindNAT && r.Zone != "" {
			withNAT[r.Zone] = true
		}
	}
	for _, r := range p.Spec.Routes {
		if r.DestinationTier == "" {
			continue
		}
		for _, s := range p.subnets {
			behind := p.inTier(r.DestinationTier, s.zone.Key)
			if behind != nil && s.gets(r) && s.tier.Type == api.Public && p.hasOwnDefault(behind) && len(withNAT) > 0 && !withNAT[s.zone.Key] {
				p.doubt("way back "+s.zone.Key, r.Path, "%s has no NAT gateway, so the replies to %s would come from another zone and miss this route; "+
					"give each zone that has a firewall a gateway", s.zone, r.DestinationTier)
			}
		}
	}
}

func (p *planner) checkIPv6Rules(path *field.Path, rules []spec.ACLRule, guards func(tier string) bool) {
	i := slices.IndexFunc(p.subnets, func(s *subnet) bool { return s.dualStack() && guards(s.tier.Name) })
	if i >= 0 && !slices.ContainsFunc(rules, func(r spec.ACLRule) bool { return r.Range.Addr().Is6() }) {
		p.warn(path, "has no rule for IPv6, so it drops all IPv6 traffic in %s", p.subnets[i].tier.Name)
	}
}
