package compose

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/consumer"
	"github.com/netclaim/netclaim/internal/network/spec"
	"github.com/netclaim/netclaim/internal/network/verify"
	"github.com/netclaim/netclaim/internal/network/zone"
)

func (p *pass) isExisting() bool {
	return p.accepted != nil && p.accepted.Spec.Existing != nil
}

// verifyExisting judges someone else's network, and publishes it as if it were our own.
func (p *pass) verifyExisting() condition {
	want, seen := &p.accepted.Spec, &p.survey.facts
	trouble, troubled := p.surveyTrouble()
	answered := seen.VPC != nil && seen.VPCID == want.Existing.VPCID && slices.Equal(seen.SubnetIDs, want.Existing.SubnetIDs)
	if troubled || !answered {
		// Not knowing is no finding: what was ready stays so.
		p.ready = p.ready && answered && trouble.status != no && p.xr.Condition("Ready").True()
		if troubled {
			return trouble
		}
		return condition{kind: api.ConditionVerified, status: unknown, reason: api.ReasonSurveying, message: "provider-netclaim is reading " + want.Existing.VPCID}
	}

	cluster := cmp.Or(want.Cluster, &api.Cluster{})
	found, findings := verify.Existing(*seen, verify.Options{Region: want.Region, Primaries: p.accepted.Primaries, ClusterNames: cluster.Names})
	findings = append(retyped(&p.was, found), findings...)
	layout := layoutOf(want.Region, found)
	for _, c := range consumer.Check(cluster.Type, layout) {
		findings = append(findings, verify.Finding{Resource: found.VPCID, Problem: "does not suit spec.cluster.type: " + c.Cause, Fix: c.Fix})
	}
	if p.ready = p.ready && len(layout.Subnets) > 0 && (len(findings) == 0 || want.Existing.Verification == "Warn"); p.ready {
		next := *p.accepted
		next.Primaries = consumer.IDs(layout.Primaries(api.Public, api.Private, api.Isolated))
		p.accepted = &next
		p.status = api.NetworkStatus{
			Region: want.Region, ProviderConfigName: want.ProviderConfigName, DeletionPolicy: p.deletion.policy,
			VPCID: found.VPCID, CIDRBlock: found.CIDRBlock, NATPublicIPs: found.NATPublicIPs,
			IPv6CIDRBlock: cmp.Or(found.IPv6CIDRBlocks...), SubnetStatus: consumer.Status(cluster.Type, layout),
		}
	}
	if len(findings) > 0 {
		return unsound(findings)
	}
	return sound
}

// retyped finds the published subnets whose default route has changed so that they would leave their list.
func retyped(was *api.NetworkStatus, found verify.Network) []verify.Finding {
	published := map[verify.SubnetType][]string{verify.Public: was.PublicSubnetIDs, verify.Private: was.PrivateSubnetIDs, verify.Isolated: was.IsolatedSubnetIDs}
	var findings []verify.Finding
	for _, s := range found.Subnets {
		for typ, ids := range published {
			if typ != s.Type && slices.Contains(ids, s.ID) {
				findings = append(findings, verify.Finding{
					Resource: "Subnet " + s.ID, Problem: fmt.Sprintf("was published as %s, and its route table %s now makes it %s", typ, s.RouteTableID, s.Type),
					Fix: "put its default route back, or set spec.existing.verification to Warn once to accept the change",
				})
			}
		}
	}
	return findings
}

// layoutOf names the subnets as the default tiers would be named, and the rest by their IDs.
func layoutOf(region string, found verify.Network) *consumer.Network {
	parse := func(texts ...string) netip.Prefix { r, _ := netip.ParsePrefix(cmp.Or(texts...)); return r }
	n := &consumer.Network{Region: region, VPCID: found.VPCID, Ranges: []netip.Prefix{parse(found.CIDRBlock)}, EndpointsHidden: found.Shared}
	for _, r := range found.SecondaryCIDRBlocks {
		n.Ranges = append(n.Ranges, parse(r))
	}
	for _, service := range found.EndpointServices {
		short, _, _ := spec.ServiceName(region, service)
		n.Endpoints = append(n.Endpoints, short)
	}
	hasPods := map[string]bool{}
	for _, s := range found.Subnets {
		subnet := consumer.Subnet{
			Name: s.ID, ID: s.ID, Zone: zone.Zone{Name: s.Zone, ID: s.ZoneID}, Type: api.SubnetType(s.Type),
			Primary: s.Primary, Pods: s.Pods, Range: parse(s.CIDRBlock), RangeV6: parse(s.IPv6CIDRBlocks...),
		}
		if s.Primary {
			subnet.Name, subnet.InTier = strings.ToLower(string(s.Type)), true
		} else if s.Pods && !hasPods[s.Zone] {
			subnet.Name, subnet.InTier, hasPods[s.Zone] = "pods", true, true
		}
		n.Subnets = append(n.Subnets, subnet)
	}
	return n
}
