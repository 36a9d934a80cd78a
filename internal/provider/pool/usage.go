package pool

import (
	"fmt"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/apis/provider/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/cidr"
)

// usage returns the status that a pool should show.
func (b *book) usage(p *pool) v1alpha1.PoolStatus {
	s := v1alpha1.PoolStatus{ConditionedStatus: *p.Status.ConditionedStatus.DeepCopy()}
	for _, a := range b.allocations {
		if a.Spec.Pool == p.Name {
			s.Leases++
			if a.Spec.Orphaned {
				s.Orphaned++
			}
		}
	}
	if p.invalid != nil {
		s.SetConditions(notReady(facts.ReasonPoolInvalid, p.invalid.Error()).WithObservedGeneration(p.Generation))
		return s
	}
	s.SetConditions(xpv2.Available().WithObservedGeneration(p.Generation))

	free := b.free(p)
	s.Addresses, s.FreeAddresses = addresses(p.space()), addresses(free)
	s.Used = "100%"
	if s.FreeAddresses > 0 {
		s.Used = fmt.Sprintf("%d%%", 100*(s.Addresses-s.FreeAddresses)/s.Addresses)
	}
	s.LargestFree = "none"
	if bits, ok := largestGap(free); ok {
		s.LargestFree = fmt.Sprintf("/%d", bits)
	}
	return s
}

func addresses(s *cidr.Space) (n int64) {
	for _, block := range s.Free() {
		n += int64(cidr.Size(block))
	}
	return n
}

func notReady(reason, message string) xpv2.Condition {
	return xpv2.Condition{
		Type: xpv2.TypeReady, Status: corev1.ConditionFalse, LastTransitionTime: metav1.Now(),
		Reason: xpv2.ConditionReason(reason), Message: message,
	}
}
