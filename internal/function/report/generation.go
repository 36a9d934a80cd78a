package report

import (
	"cmp"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/schema"
	"github.com/netclaim/netclaim/internal/object"
)

// observedGeneration lets a GitOps tool tell old conditions from new. The conditions' own will not do, because
// Crossplane stamps a claim's new generation on the composite's old conditions.
func (j judge) observedGeneration(valid, provisioned Condition) int64 {
	xr, claim := &j.snap.Composite, &j.snap.Claim.Value
	last := xr.Status.ObservedGeneration
	hasResult := provisioned.Status == yes || provisioned.Warning != "" || valid.Status == no
	switch {
	case j.snap.ClaimOutOfReach():
		return 0
	case j.isNews(valid) || j.isNews(provisioned):
		// Crossplane writes the status before the conditions, so the generation waits until they are there.
		return last
	case xr.ClaimRef == nil:
		return xr.Generation()
	case !hasResult:
		return last
	case !sameNetwork(claim.Spec, xr.Spec):
		return cmp.Or(last, max(claim.Generation()-1, 0))
	}
	return claim.Generation()
}

// sameNetwork reports whether the claim's last edit has reached its composite.
func sameNetwork(a, b object.Object) bool {
	for name := range schema.Network().Properties["spec"].Properties {
		if !api.IsCrossplaneField(name) && name != api.FieldSecretRef && !object.Equal(a[name], b[name]) {
			return false
		}
	}
	return true
}
