package report

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
	"github.com/netclaim/netclaim/internal/network/verify"
)

// This file tells how full the published subnets are.

// withCapacity adds the last survey's counts to an inspection. A subnet that is running out does not take Ready away.
func (j judge) withCapacity(found inspection) inspection {
	found.status.Capacity = nil
	var warnings []string
	for _, z := range found.status.Subnets {
		for _, s := range z.All {
			c, surveyed := j.capacityOf(z, s)
			if !surveyed {
				continue
			}
			found.status.Capacity = append(found.status.Capacity, c)
			if c.Low {
				warnings = append(warnings, fmt.Sprintf("Subnet %s (%s in %s) is running out of addresses. Fix: %s", c.ID, c.Name, c.AvailabilityZone, j.moreRoom(s)))
			}
		}
	}
	if len(warnings) > 0 && found.verified == verifiedSound {
		// The message has no counts, so that it stays the same while they change.
		found.verified = trouble(api.ConditionVerified, no, api.ReasonLowOnAddresses, lines(warnings))
	}
	return found
}

func (j judge) capacityOf(z api.ZoneStatus, s api.SubnetEntry) (c api.SubnetCapacity, surveyed bool) {
	seen := j.snap.Survey.Value.Facts.Subnets
	i := slices.IndexFunc(seen, func(other facts.Subnet) bool { return other.ID == s.ID })
	if i < 0 {
		return c, false
	}
	block, err := netip.ParsePrefix(seen[i].CIDRBlock)
	if err != nil {
		return c, false // It has only IPv6.
	}
	usable, free := int(cidr.Size(block))-plan.ReservedAddresses, int(seen[i].FreeAddresses) //nolint:gosec // At most a /16.
	c = api.SubnetCapacity{ID: s.ID, Name: s.Name, AvailabilityZone: z.AvailabilityZone, UsableAddresses: usable, FreeAddresses: free}
	mark := max(usable/10, min(verify.MinFreeAddresses, usable/2))
	if slices.ContainsFunc(j.snap.Composite.Status.Capacity, func(was api.SubnetCapacity) bool { return was.ID == s.ID && was.Low }) {
		// A count that hovers at the mark must not turn the warning on and off.
		mark += mark / 2
	}
	c.Low = free < mark
	return c, true
}

// moreRoom is the edit that adds addresses, since AWS cannot enlarge a subnet.
func (j judge) moreRoom(s api.SubnetEntry) string {
	planned := j.intent.Baseline
	if planned == nil {
		return "have the VPC's owner add a subnet in that zone, and list it in spec.existing.subnetIds"
	}
	role := func(name string) (api.Role, bool) {
		i := slices.IndexFunc(planned.Spec.Tiers, func(t spec.Tier) bool { return t.Name == name })
		if i < 0 {
			return "", false
		}
		return planned.Spec.Tiers[i].Role, true
	}
	own, _ := role(s.Name)
	if s.Type == api.Private {
		own = cmp.Or(own, api.RoleNodes)
	}
	name := s.Name
	for n, taken := 2, true; taken; n++ {
		name = fmt.Sprintf("%.28s-%d", s.Name, n)
		_, taken = role(name)
	}
	entry := fmt.Sprintf("name: %s, type: %s", name, s.Type)
	if own == api.RoleNodes || own == api.RolePods {
		entry += ", role: " + string(own)
	}
	edit := "add {" + entry + "} to spec.tiers"
	if r := j.intent.Record; r != nil && r.Spec.Tiers == nil && len(r.Spec.Subnets) == 0 {
		edit = "set spec.tiers to [{name: public, type: Public}, {name: private}, {" + entry + "}]"
	}
	return edit + "; if the VPC has no room, add a range to spec.secondaryCidrBlocks and name it in within"
}
