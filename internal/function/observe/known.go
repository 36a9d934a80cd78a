package observe

import (
	"cmp"
	"maps"
	"net/netip"
	"slices"
	"strings"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/zone"
)

// This file is about what is known of a resource apart from its object, which anyone may have edited or deleted.

// KnownID is the ID that a resource had in an earlier pass, if a new object could be bound to it.
func (s *Snapshot) KnownID(key string) string {
	if !s.Provider.Bindable(plan.KindOf(key)) {
		return ""
	}
	id := s.Composite.Status.ResourceIDs[key]
	if key == plan.VPCKey && id == "" {
		return s.VPCIDInUse()
	}
	return id
}

// WithMissing returns the resources, and beside them those whose objects are missing.
func (s *Snapshot) WithMissing() plan.Observed {
	if len(s.Missing) == 0 {
		return s.Resources
	}
	all := maps.Clone(s.Resources)
	maps.Copy(all, s.Missing)
	return all
}

// findMissingObjects notes the resources that have lost their objects. AWS may still have them.
func (r reader) findMissingObjects() {
	r.Missing = plan.Observed{}
	for _, key := range append(slices.Collect(maps.Keys(r.Composite.Status.ResourceIDs)), plan.VPCKey) {
		if r.Resources[key] != nil {
			continue
		}
		if id := r.KnownID(key); id != "" {
			r.Missing[key] = r.recall(key, id)
		}
	}
}

// recallUnlabelled gives a subnet whose labels were removed its place again. No spec would match it without.
func (r reader) recallUnlabelled() {
	for _, e := range r.Resources {
		if e.Kind == plan.KindSubnet && (e.Type == "" || e.Zone == "" || e.Tier == "") {
			r.recallSubnet(e)
		}
	}
}

func (r reader) recall(key, id string) *plan.ObservedResource {
	e := &plan.ObservedResource{Key: key, Kind: plan.KindOf(key), ID: id, Started: key == plan.VPCKey}
	if e.Kind == plan.KindSubnet {
		r.recallSubnet(e)
	}
	return e
}

func (r reader) recallSubnet(e *plan.ObservedResource) {
	e.Tier, e.Zone, _ = strings.Cut(plan.Suffix(e.Key), "/")
	status := &r.Composite.Status
	if z, entry, ok := status.Subnet(e.ID); ok {
		e.Zone, e.Type, e.Tier = cmp.Or(e.Zone, r.zoneKey(z)), entry.Type, entry.Name
		e.Primary = slices.Contains(slices.Concat(status.PublicSubnetIDs, status.PrivateSubnetIDs, status.IsolatedSubnetIDs), e.ID)
	}
	if r.Record.Known() {
		if m, ok := r.Record.Value.Subnets[e.Key]; ok {
			e.Zone, e.Type, e.Primary, e.Range, e.RangeV6 = m.Zone, m.Type, m.Primary, m.Range, m.RangeV6
			e.Tier = cmp.Or(m.Tier, e.Tier)
		}
	}
	for _, z := range status.Subnets {
		if e.Zone == z.AvailabilityZone || e.Zone == z.AvailabilityZoneID {
			e.ZoneName, e.ZoneID = z.AvailabilityZone, z.AvailabilityZoneID
		}
	}
}

// zoneKey spells a zone as the other resources do.
func (r reader) zoneKey(z api.ZoneStatus) string {
	for _, e := range r.Resources {
		if e.Zone != "" && e.Zone == z.AvailabilityZoneID {
			return e.Zone
		}
	}
	return z.AvailabilityZone
}

// correctRanges takes the ranges and zones from what AWS has said, because providers ignore a change to those
// in an object. The status stands in for a survey.
func (r reader) correctRanges() {
	seen, status := &r.Survey.Value.Facts, &r.Composite.Status
	subnets := map[string]facts.Subnet{}
	for _, z := range status.Subnets {
		for _, s := range z.All {
			subnets[s.ID] = facts.Subnet{
				CIDRBlock: s.CIDRBlock, IPv6CIDRBlocks: []string{s.IPv6CIDRBlock}, Zone: z.AvailabilityZone, ZoneID: z.AvailabilityZoneID,
			}
		}
	}
	for _, s := range seen.Subnets {
		if s.CIDRBlock != "" {
			subnets[s.ID] = s
		}
	}
	for _, e := range r.WithMissing() {
		s, isSubnet := subnets[e.ID]
		switch {
		case e.ID == "":
		case isSubnet && e.Kind == plan.KindSubnet:
			e.Range, e.RangeV6 = rangeOr(s.CIDRBlock, e.Range), cmp.Or(e.RangeV6, rangeOr(cmp.Or(s.IPv6CIDRBlocks...), e.RangeV6))
			e.Occupied = s.ForeignInterfaces > 0
			if !zone.IsID(s.Zone) {
				e.ZoneName, e.ZoneID = cmp.Or(s.Zone, e.ZoneName), cmp.Or(s.ZoneID, e.ZoneID)
			}
		case e.Key == plan.VPCKey && seen.VPC != nil && seen.VPC.ID == e.ID:
			e.Range = rangeOr(seen.VPC.CIDRBlock, e.Range)
		case e.Key == plan.VPCKey && status.VPCID == e.ID:
			e.Range = rangeOr(status.CIDRBlock, e.Range)
		}
	}
}

func rangeOr(text string, otherwise netip.Prefix) netip.Prefix {
	if r, err := netip.ParsePrefix(text); err == nil && r == r.Masked() && (!otherwise.IsValid() || r.Addr().Is4() == otherwise.Addr().Is4()) {
		return r
	}
	return otherwise
}
