package pool

import (
	"net/netip"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/netclaim/netclaim/apis/provider/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/cidr"
)

// An allocation is an AddressAllocation with its range parsed.
type allocation struct {
	*v1alpha1.AddressAllocation
	block netip.Prefix
}

// newAllocation names the record after its range, so that the API server
// itself refuses a second one, and a restore does not double it.
func newAllocation(l *lease, block netip.Prefix) *allocation {
	return &allocation{block: block, AddressAllocation: &v1alpha1.AddressAllocation{
		ObjectMeta: metav1.ObjectMeta{Name: strings.NewReplacer(".", "-", "/", "-").Replace(block.String())},
		Spec: v1alpha1.AllocationSpec{
			CIDRBlock: block.String(),
			Pool:      l.spec.ForProvider.Pool,
			Namespace: l.holder().namespace,
			Holder:    l.holder().name,
			Lease:     l.ref(),
		},
	}}
}

func (a *allocation) holder() holder { return holder{a.Spec.Namespace, a.Spec.Holder} }

// allocations are all records, of every pool.
type allocations []*allocation

func parseAllocations(items []v1alpha1.AddressAllocation) allocations {
	var all allocations
	for i := range items {
		if p, err := netip.ParsePrefix(items[i].Spec.CIDRBlock); err == nil {
			all = append(all, &allocation{AddressAllocation: &items[i], block: p.Masked()})
		}
	}
	return all
}

// overlapping returns a record that shares an address with p, other than the named one.
func (all allocations) overlapping(p netip.Prefix, except string) *allocation {
	for _, a := range all {
		if a.block.Overlaps(p) && a.Name != except {
			return a
		}
	}
	return nil
}

// cover reports whether one of the records holds every address of p.
func (all allocations) cover(p netip.Prefix) bool {
	return slices.ContainsFunc(all, func(a *allocation) bool { return cidr.Covers(a.block, p) })
}

// where returns the records that pass a test.
func (all allocations) where(passes func(*allocation) bool) allocations {
	return slices.DeleteFunc(slices.Clone(all), func(a *allocation) bool { return !passes(a) })
}

// of returns a holder's records. An orphaned one belongs to nobody.
func (all allocations) of(h holder) allocations {
	var own allocations
	for _, a := range all {
		if !a.Spec.Orphaned && a.holder() == h {
			own = append(own, a)
		}
	}
	return own
}

// count returns how many ranges a namespace has from a pool, orphaned or not.
func (all allocations) count(pool, namespace string) (total, orphaned int32) {
	for _, a := range all {
		if a.Spec.Pool == pool && a.Spec.Namespace == namespace {
			total++
			if a.Spec.Orphaned {
				orphaned++
			}
		}
	}
	return total, orphaned
}
