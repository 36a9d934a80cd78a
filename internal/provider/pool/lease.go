package pool

import (
	"cmp"
	"net/netip"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/netclaim/netclaim/apis/provider/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/cidr"
)

// A lease has at most one of these finalizers.
const (
	// finalizerAllocation is on a lease from just before its allocation is made.
	finalizerAllocation = "netclaim.dev/allocation"
	// finalizerInUse is on a refused lease whose range a VPC has. It is another
	// one because a restore takes the first as proof of a grant.
	finalizerInUse = "netclaim.dev/in-use"
)

// A holder has at most one range that is not orphaned.
type holder struct{ namespace, name string }

// A lease is an AddressLease of either scope.
type lease struct {
	object client.Object
	spec   *v1alpha1.LeaseSpec
	status *v1alpha1.LeaseStatus
}

func newLease(o interface {
	client.Object
	Parts() (*v1alpha1.LeaseSpec, *v1alpha1.LeaseStatus)
},
) *lease {
	spec, status := o.Parts()
	return &lease{object: o, spec: spec, status: status}
}

// ref is how an allocation names the lease.
func (l *lease) ref() string {
	if ns := l.object.GetNamespace(); ns != "" {
		return ns + "/" + l.object.GetName()
	}
	return l.object.GetName()
}

// holder puts the object's own namespace first, so that a namespaced lease
// cannot speak for another namespace or for the platform.
func (l *lease) holder() holder {
	return holder{cmp.Or(l.object.GetNamespace(), l.spec.ForProvider.Namespace), l.spec.ForProvider.Holder}
}

// exact is the one range that will do, if there is one: that which the lease
// asks for, or has already been told.
func (l *lease) exact() string {
	return cmp.Or(l.spec.ForProvider.CIDRBlock, l.status.AtProvider.CIDRBlock)
}

// earlierGrant is the range that the lease was once granted, going by what a
// restore keeps. Its allocation may be yet to come.
func (l *lease) earlierGrant() (netip.Prefix, bool) {
	p, err := cidr.Parse(l.exact())
	return p, err == nil && l.finalized()
}

// usedRange is the range that the lease says a VPC may have, granted or not.
func (l *lease) usedRange() (netip.Prefix, bool) {
	p, err := cidr.Parse(l.exact())
	return p, err == nil && l.spec.ForProvider.InUse
}

// finalizer returns the one that the lease has, or nothing.
func (l *lease) finalizer() string {
	for _, name := range []string{finalizerAllocation, finalizerInUse} {
		if controllerutil.ContainsFinalizer(l.object, name) {
			return name
		}
	}
	return ""
}

func (l *lease) finalized() bool { return l.finalizer() == finalizerAllocation }
func (l *lease) deleting() bool  { return l.object.GetDeletionTimestamp() != nil }
func (l *lease) orphans() bool   { return l.spec.DeletionPolicy == xpv2.DeletionOrphan }

// byPriority lets ranges that are already in use be recorded before any is
// chosen, and otherwise serves the oldest lease first.
func byPriority(a, b *lease) int {
	rank := func(l *lease) int {
		switch {
		case l.exact() == "":
			return 2
		case l.finalized():
			return 0
		}
		return 1
	}
	return cmp.Or(
		rank(a)-rank(b),
		a.object.GetCreationTimestamp().Compare(b.object.GetCreationTimestamp().Time),
		cmp.Compare(a.ref(), b.ref()),
	)
}
