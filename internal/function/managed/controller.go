package managed

import (
	"cmp"
	"maps"
	"slices"

	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// A controller is the program that reconciles a kind: the AWS provider, or provider-netclaim.
// It holds what is the same for all kinds of that program.
type controller struct {
	// optional says that the program, and so its CRDs, may not be installed.
	optional   bool
	objectName func(w Owner, key string) string
	// commonFields adds to spec.forProvider what every kind has.
	commonFields func(f form)
	// manage writes the rest of the spec.
	manage func(spec object.Object, k *kind, d Desired, was object.Object)
}

func awsController(p *Provider) *controller {
	return &controller{
		objectName: Owner.resourceName,
		commonFields: func(f form) {
			if !f.kind.global {
				f.Set("region", f.region)
			}
		},
		manage: func(spec object.Object, k *kind, d Desired, was object.Object) {
			a := write
			if p.createsInBackground {
				a = limitCopying(spec, k, d, observedObject(was))
			}
			p.policies(spec, a, d.Orphan)
			config := object.Object{}.Set("name", cmp.Or(d.ProviderConfig, was.Text("spec", "providerConfigRef", "name")))
			if p.Namespaced {
				// A ProviderConfig in the tenant's namespace would get round the platform's list.
				config.Set("kind", "ClusterProviderConfig")
			}
			spec.SetObject("providerConfigRef", config)
		},
	}
}

var netclaimController = &controller{
	optional:   true,
	objectName: Owner.LastingName,
	commonFields: func(f form) {
		if had := f.was.forProvider(); had.Text("holder") != "" {
			// These cannot change, though the network's name does when it loses its claim.
			f.Set("holder", had.Text("holder")).Set("namespace", had.Text("namespace"))
			return
		}
		f.Set("holder", f.owner.Name+"/"+f.owner.ID+"/"+f.r.Key).Set("namespace", f.owner.Namespace)
	},
	manage: func(spec object.Object, _ *kind, d Desired, _ object.Object) {
		setDeletionPolicy(spec, d.Orphan)
		if d.Deleted && spec.At("forProvider", "inUse").GetBoolValue() {
			spec.SetObject("forProvider", spec.Get("forProvider").Clone().SetBool("inUse", false))
		}
	},
}

// NeedsFactsProvider reports whether a kind is provider-netclaim's, which a platform need not install.
func (p *Provider) NeedsFactsProvider(k plan.Kind) bool {
	return p.kinds[k] != nil && p.kinds[k].controller.optional
}

// IsRare reports whether a kind is one of the AWS provider's that a platform need not install.
func (p *Provider) IsRare(k plan.Kind) bool { return p.kinds[k] != nil && p.kinds[k].rare }

// Bindable reports whether a new object of a kind takes over an AWS resource by being given its ID.
// The others find their resource by what their spec says.
func (p *Provider) Bindable(k plan.Kind) bool {
	known := p.kinds[k]
	return known != nil && !known.controller.optional && known.lateInit != never
}

// Kinds lists the provider's kinds.
func (p *Provider) Kinds() []plan.Kind { return slices.Sorted(maps.Keys(p.kinds)) }
