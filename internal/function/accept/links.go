package accept

import (
	"cmp"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/function/record"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/policy"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// checkLinks holds a new link to another provider config or account to the settings. Which those are may be known
// only once the other side names this network. A link that is running stays, as under any tightened limit.
func checkLinks(snap *observe.Snapshot, limits policy.Policy, built *record.Record, next *api.NetworkSpec, links []spec.Link) (problems field.ErrorList) {
	own := cmp.Or(snap.Resources[plan.VPCKey], &plan.ObservedResource{}).Account
	for _, l := range links {
		name := l.Network.From(snap.Owner.Namespace)
		peer := snap.Peers[name]
		crosses := peer.ProviderConfig != next.ProviderConfigName || own != "" && peer.Account != "" && peer.Account != own
		if why := limits.LinkRefusal(name); peer.Invites(snap.VPCID()) && crosses && !built.Links[name].Agreed && why != "" {
			problems = append(problems, field.Invalid(l.Path, name, "has another provider config or account, and "+why))
		}
	}
	return problems
}
