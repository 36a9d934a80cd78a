package managed

import (
	"cmp"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// FactsAPIVersion is that of provider-netclaim's kinds, in the provider's scope.
func (p *Provider) FactsAPIVersion() string {
	return pick(p.Namespaced, facts.NamespacedAPIVersion, facts.APIVersion)
}

func leaseKind(apiVersion string) *kind {
	return &kind{
		apiVersion: apiVersion, name: facts.KindLease, controller: netclaimController,
		// The granted range is written back, so that the lease keeps it through a restore without status.
		fields: as(func(f form, l plan.Lease) {
			f.Set("pool", l.Pool).SetRange("cidrBlock", l.Range).SetTexts("avoid", cidr.Strings(l.Avoid))
			if l.InUse {
				f.SetBool("inUse", true)
			}
			if l.Bits != 0 {
				f.SetInt("prefixLength", l.Bits)
			}
		}),
		read: func(o observedObject, e *plan.ObservedResource) {
			ready := object.Object(o).Condition("Ready")
			e.ID, e.Name = o.atProvider().Text("cidrBlock"), o.forProvider().Text("pool")
			e.Range = cidr.OrZero(cmp.Or(e.ID, o.forProvider().Text("cidrBlock")))
			e.KeepsRange = o.forProvider()["inUse"].GetBoolValue()
			e.Ready, e.Current = ready.True() && e.ID != "", true
			if ready.False() && !object.Object(o).Deleting() {
				e.Failure = ready.Reason() + ": " + ready.Message()
			}
		},
	}
}
