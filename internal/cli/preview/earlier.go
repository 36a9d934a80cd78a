package preview

import (
	"net/netip"
	"slices"

	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// This file stands in for provider-netclaim while an earlier version is built.

// lease gives a pooled network a range that its pool could have given: of the
// right size, and clear of the other ranges. Any other would be refused for no real cause.
func (s Settings) lease(c *offline.Cluster) {
	// What goes wrong here does so again when the cluster settles, and is reported then.
	p, err := c.Call()
	if err != nil || p.Intent.Plan == nil || p.Intent.Plan.Spec.Pool == nil {
		return
	}
	if _, err := c.Apply(p.Response); err != nil {
		return
	}
	for _, r := range p.Intent.Plan.Resources {
		asked, ok := r.Spec.(plan.Lease)
		if !ok || asked.Range.IsValid() {
			continue
		}
		space := cidr.NewSpace(s.rangesOf(asked.Pool, p.Intent.Plan.Spec.Secondary)...)
		for _, avoid := range asked.Avoid {
			space.Reserve(avoid)
		}
		given, _ := space.Take(p.Intent.Plan.Layout.Ranges[0].Bits())
		c.Composed[r.Key].Ensure("status").Ensure("atProvider").SetRange("cidrBlock", given)
	}
}

// rangesOf returns a pool's ranges. One that the settings do not hold is taken to
// suit the network, whose ranges must all come from one of the private blocks.
func (s Settings) rangesOf(pool string, secondary []netip.Prefix) []netip.Prefix {
	if i := slices.IndexFunc(s.pools, func(o object.Object) bool { return o.Name() == pool }); i >= 0 {
		return cidr.Valid(s.pools[i].Texts("spec", "cidrBlocks"))
	}
	for _, r := range secondary {
		if block, ok := cidr.Containing(cidr.Private, r); ok {
			return []netip.Prefix{block}
		}
	}
	return cidr.Private[:1]
}

// markVerified has an existing network be one that was found sound, which only
// AWS could tell. Until then the function lets it be swapped for any other.
func markVerified(c *offline.Cluster, last offline.Pass) {
	accepted := last.Verdict.Record
	if accepted == nil || accepted.Spec.Existing == nil {
		return
	}
	verified := *accepted
	verified.Primaries = accepted.Spec.Existing.SubnetIDs
	verified.Write(c.Composed[observe.AnchorKey(accepted)])
}
