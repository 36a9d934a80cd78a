package accept

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/function/record"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// This file is about a network that has resources and no record. The written spec may be an edit that was never
// accepted, so it is trusted only as far as the resources bear it out.

// rebuilt returns as much of a lost record as the resources tell. It returns nil for a network that has built nothing.
func rebuilt(snap *observe.Snapshot) *record.Record {
	resources, status := snap.WithMissing(), &snap.Composite.Status
	vpc := resources[plan.VPCKey]
	if vpc == nil || !vpc.Started {
		return nil
	}
	r := &record.Record{Memory: plan.Memory{Range: vpc.Range, RangeV6: vpc.RangeV6, Zones: zonesInUse(resources)}}
	region, config := snap.Account()
	r.Spec.Region, r.Spec.ProviderConfigName = cmp.Or(region, status.Region), cmp.Or(config, status.ProviderConfigName)
	for _, lease := range resources.OfKind(plan.KindLease) {
		if lease.Key == plan.KindLease.Key(lease.Name) {
			r.Spec.AddressPool = &api.AddressPoolRef{Name: lease.Name}
			return r
		}
	}
	if vpc.Range.IsValid() {
		r.Spec.CIDRBlock = vpc.Range.String()
	}
	return r
}

// zonesInUse lists the zones in the order in which they got their first subnet.
func zonesInUse(resources plan.Observed) []string {
	subnets := resources.OfKind(plan.KindSubnet)
	slices.SortStableFunc(subnets, func(a, b *plan.ObservedResource) int {
		return cmp.Or(a.Created.Compare(b.Created), cmp.Compare(a.Zone, b.Zone))
	})
	var zones []string
	for _, s := range subnets {
		if !s.Leaving && !s.Terminating && !slices.Contains(zones, s.Zone) {
			zones = append(zones, s.Zone)
		}
	}
	return zones
}

// lastKnownSpec is what to compare an edit with when only the region and the account are known of the last spec.
func lastKnownSpec(rebuilt, written *api.NetworkSpec) *api.NetworkSpec {
	last := *written
	last.Region, last.ProviderConfigName = rebuilt.Region, rebuilt.ProviderConfigName
	return &last
}

// checkRemovesNothing refuses a spec that leaves out a resource which no accepted edit has marked for removal.
func checkRemovesNothing(snap *observe.Snapshot, planned *plan.Plan) field.ErrorList {
	unplanned := maps.Clone(snap.Resources)
	maps.DeleteFunc(unplanned, func(_ string, e *plan.ObservedResource) bool { return e.Leaving || !e.Stays() || e.IsBridge() })
	for _, r := range cmp.Or(planned, &plan.Plan{}).Resources {
		delete(unplanned, r.Key)
	}
	for _, link := range cmp.Or(planned, &plan.Plan{}).Memory.Links {
		maps.DeleteFunc(unplanned, func(key string, _ *plan.ObservedResource) bool { return slices.Contains(link.Holds, key) })
	}
	if len(unplanned) == 0 {
		return nil
	}
	keys := slices.Sorted(maps.Keys(unplanned))
	return field.ErrorList{field.Forbidden(spec.Root, fmt.Sprintf(
		"netclaim has lost its record of the last valid spec, and this spec would remove %d resources, such as %s; "+
			"write a spec that has them, and remove them in a later edit", len(keys), keys[len(keys)-1]))}
}
