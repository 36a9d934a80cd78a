// Package observe is the first phase of a pass. It reads Crossplane's request into a Snapshot, and it alone asks
// Crossplane for more. No later phase sees the request or changes the snapshot.
package observe

import (
	"time"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	input "github.com/netclaim/netclaim/input/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/record"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// A Snapshot is all that is known of one network at one time.
type Snapshot struct {
	Now       time.Time
	Caller    Caller
	Input     input.Input
	Composite Composite
	// Claim is Absent where the composite has none, and Pending in a pass that does not ask for it.
	Claim Fact[Claim]

	// Inventory has the provider that built the network, or else RequestedProvider.
	managed.Inventory
	RequestedProvider *managed.Provider
	// Missing are the resources whose IDs are known, but whose objects are not there.
	Missing plan.Observed
	// Usages and Secrets are those that the network composes, by key.
	Usages, Secrets map[string]object.Object
	// SharesPipeline says that another step composes resources too.
	SharesPipeline bool
	Record         Fact[*record.Record]
	Restore        Restore
	// Origin says, as the objects do, how an adopted network came by its VPC. It is empty for one that built it.
	Origin managed.Origin

	Settings Fact[Settings]
	// HadSettings says that this network, or another, has been held to settings before.
	HadSettings bool
	// FactsProvider says whether provider-netclaim's kinds are installed.
	FactsProvider Presence
	// FactsConfigs are the names of its ProviderConfigs. They are read only for a new network.
	FactsConfigs []string
	// HasRival says that another network has the VPC that this one is about to adopt.
	HasRival bool
	// Uninstalled holds the kinds that a spec asks for, and that the cluster does not have.
	Uninstalled map[plan.Kind]bool
	Pools       Fact[[]plan.Pool]
	Survey      Fact[Survey]
	Users       Users
	// Peers are the networks that this one names and that can be seen, by their full names.
	Peers map[string]plan.Peer
	// NamedSecret is the connection Secret, where the network does not compose it.
	NamedSecret Fact[object.Object]

	// Incomplete says that Crossplane has yet to answer something that was asked.
	Incomplete bool
}

// A Composite is the XNetwork, the Network, or a platform's own composite.
type Composite struct {
	object.Object
	// Spec and Status are the network's part of it. Status is what the last pass published.
	Spec   object.Object
	Status api.NetworkStatus
	// Details are its connection details.
	Details  map[string][]byte
	ClaimRef *object.Ref
	// DeleteAttempted says that a Usage has refused to let it be deleted.
	DeleteAttempted bool
	// Rendered says that no API server has stored it. No provider is running, and there may be no claim to find.
	Rendered bool
}

// Controls reports whether the composite is o's controller. Crossplane deletes nothing else.
func (c *Composite) Controls(o object.Object) bool {
	return o.Controller() == c.Text("metadata", "uid")
}

// HasVPC reports whether the VPC's object is there, even if it is terminating.
func (s *Snapshot) HasVPC() bool { return s.Resources[plan.VPCKey] != nil }

// Dismantling reports whether an earlier pass has begun to take the network apart.
func (s *Snapshot) Dismantling() bool { return s.Record.Known() && s.Record.Value.Dismantling }

// ComposesNothing reports whether the network has no object at all.
func (s *Snapshot) ComposesNothing() bool {
	return len(s.Resources)+len(s.Usages)+len(s.Secrets) == 0 && !s.Survey.Known()
}

// part returns the network's part of an object's spec or status.
func (s *Snapshot) part(o object.Object, name string) object.Object {
	if s.Input.Field != "" {
		return o.Get(name, s.Input.Field)
	}
	return o.Get(name)
}
