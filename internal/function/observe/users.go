package observe

import (
	"cmp"
	"maps"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	input "github.com/netclaim/netclaim/input/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/object"
)

// Users are the objects that keep a network from being deleted.
type Users struct {
	// Consumers are labelled as using the network.
	Consumers []object.Ref
	// Usages were written by hand, of the composite or of one of its resources.
	Usages []object.Ref
	// Readers are the full names of the networks that have this one's VPC in spec.existing.
	Readers []string
	// UnseenKinds are the kinds of consumer that the cluster does not have, at any version.
	UnseenKinds []input.ConsumerKind
}

// RefusesDeletion reports whether an earlier pass has found the network in use, and made kubectl delete fail.
func (s *Snapshot) RefusesDeletion() bool {
	return s.Usages[protect.InUseKey] != nil || s.Composite.Status.DeletionRefusal != ""
}

// NewUsages starts the set of Usages for this pass, in the kinds that the caller has.
func (s *Snapshot) NewUsages() *protect.Set {
	return protect.NewSet(s.Owner, s.Usages, s.Caller.KnowsNamespaces)
}

func (r reader) readUsers() {
	listed := r.Settings.Value.Consumers
	for _, kind := range listed {
		if !r.readConsumers(kind) {
			r.Users.UnseenKinds = append(r.Users.UnseenKinds, kind)
		}
	}
	// Settings that are missing or mistyped do not make a consumer go away.
	if r.Record.Known() && len(r.Users.UnseenKinds)+len(r.SettingsProblems()) > 0 {
		for _, kind := range r.Record.Value.Consumers {
			if !slices.Contains(listed, kind) {
				r.readConsumers(kind)
			}
		}
	}
	if r.ClaimDeleted() || r.othersProtectAResource() {
		r.readForeignUsages()
	}
}

// readConsumers reports whether the cluster has the kind.
func (r reader) readConsumers(kind input.ConsumerKind) bool {
	q := query{kind.APIVersion, kind.Kind, api.LabelNetwork, r.Owner.Name}
	presence := r.ask.installed(q.key(), q.apiVersion, q.kind)
	if presence == Absent {
		q.apiVersion = r.ask.servedVersion(q.apiVersion, q.kind).Value
	}
	if presence == Pending || q.apiVersion == "" {
		return false
	}
	for _, o := range r.ask.list(q).Value {
		// Crossplane makes six calls in a pass: enough to find a served version or a namesake, but not both.
		if r.consumes(o) && (presence == Absent || !r.usesNamesake(o)) {
			r.Users.Consumers = append(r.Users.Consumers, object.RefTo(o))
		}
	}
	return true
}

func (r reader) consumes(o object.Object) bool {
	named := o.Label(api.LabelNetworkNamespace)
	switch {
	case o.Label(managed.LabelID) != "", o.Text("metadata", "uid") != "" && r.Composite.Controls(o):
		return false // Resources of this network do not count as its consumers.
	case r.Owner.Namespace == "":
		return named == ""
	}
	return cmp.Or(o.Namespace(), named) == r.Owner.Namespace
}

// usesNamesake is for the platform's own network. An object that names it may mean a tenant's network
// of the same name, in the object's own namespace. Where that cannot be looked up, the object counts as a consumer.
func (r reader) usesNamesake(o object.Object) bool {
	if r.Owner.Namespace != "" || o.Namespace() == "" || !r.Caller.KnowsNamespaces {
		return false
	}
	found := false
	for _, kind := range []string{api.KindClaim, api.KindNetwork} {
		ref := object.Ref{APIVersion: api.APIVersion, Kind: kind, Namespace: o.Namespace(), Name: r.Owner.Name}
		found = r.ask.getIfInstalled(ref).Known() || found
	}
	return found
}

// othersProtectAResource can be told from labels only where the network has no chain of Usages of its own.
func (r reader) othersProtectAResource() bool {
	return r.Usages[protect.ChainKey] == nil && slices.ContainsFunc(slices.Collect(maps.Values(r.Objects)), protect.InUse)
}

func (r reader) readForeignUsages() {
	older := r.ask.listIfInstalled(query{apiVersion: protect.LegacyAPIVersion, kind: protect.KindUsage})
	list := r.ask.list
	if !r.Caller.KnowsNamespaces {
		list = r.ask.listIfInstalled
	}
	newer := list(query{apiVersion: protect.APIVersion, kind: protect.KindCluster})
	ours := append(slices.Collect(maps.Values(r.Objects)), r.Composite.Object)
	for _, usage := range slices.Concat(older.Value, newer.Value) {
		protects := func(o object.Object) bool { return protect.Protects(usage, object.RefTo(o)) }
		// A Usage that another step composes goes with the composite.
		foreign := usage.Label(managed.LabelID) == "" && (usage.Controller() == "" || !r.Composite.Controls(usage))
		if foreign && slices.ContainsFunc(ours, protects) {
			r.Users.Usages = append(r.Users.Usages, object.RefTo(usage))
		}
	}
}
