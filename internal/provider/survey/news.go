package survey

import (
	"time"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/apis/provider/v1alpha1"
)

// This file decides whether a survey is worth writing. Each write makes Crossplane apply every object of the network.

const (
	// At the default poll, facts are renewed every six minutes, and a provider that is down is noticed after eight.
	validPolls  = 8
	maxValidity = 8 * time.Minute
	// renewPolls leaves two surveys in which to renew the facts before they expire.
	renewPolls = 2
)

func (r *reconciler) validity() time.Duration {
	return max((renewPolls+1)*r.poll, min(validPolls*r.poll, maxValidity))
}

// isRoutine reports whether the second look has been written, and no survey has failed since.
func isRoutine(was *v1alpha1.SurveyStatus) bool {
	seen := &was.AtProvider
	return was.GetCondition(xpv2.TypeSynced).Status == corev1.ConditionTrue && seen.ObservedAt.Sub(seen.FirstObservedAt.Time) >= secondLook
}

// isNews reports whether the stored facts are about to expire, or differ from the new ones by more than pods that come and go.
func (r *reconciler) isNews(stored, found *facts.SurveyObservation) bool {
	if stored.ValidUntil.Sub(r.now()) <= renewPolls*r.poll || len(stored.Subnets) != len(found.Subnets) {
		return true
	}
	steadied := found.DeepCopy()
	steadied.ObservedAt, steadied.ValidUntil = stored.ObservedAt, stored.ValidUntil
	busy := isBusy(stored) && isBusy(found)
	if busy {
		steadied.ForeignInterfaces = stored.ForeignInterfaces
	}
	for i, was := range stored.Subnets {
		s := &steadied.Subnets[i]
		if busy && was.ForeignInterfaces > 0 && s.ForeignInterfaces > 0 {
			s.ForeignInterfaces, s.ForeignInterfaceID = was.ForeignInterfaces, was.ForeignInterfaceID
		}
		// A count that hovers at a step of the rounding changes by at most an eighth.
		if change := s.FreeAddresses - was.FreeAddresses; max(change, -change) <= was.FreeAddresses/8 {
			s.FreeAddresses = was.FreeAddresses
		}
	}
	return !equality.Semantic.DeepEqual(stored, steadied)
}

// isBusy reports whether a VPC has more of other people's interfaces than a message would name.
func isBusy(seen *facts.SurveyObservation) bool {
	return seen.ForeignInterfaces != nil && seen.ForeignInterfaces.Count > facts.SampleSize
}
