package observe

import (
	"cmp"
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
	// Usages were written by hand. They are looked for only while the claim is being deleted.
	Usages []object.Ref
	// UnseenKinds are the kinds of consumer that Crossplane does not know.
	UnseenKinds []input.ConsumerKind
}

func (r reader) readUsers() {
	if r.Dismantling() {
		return
	}
	for _, kind := range r.Settings.Value.Consumers {
		r.readConsumers(kind)
	}
	if r.ClaimDeleted() {
		r.readForeignUsages()
	}
}

func (r reader) readConsumers(kind input.ConsumerKind) {
	q := query{kind.APIVersion, kind.Kind, api.LabelNetwork, r.Owner.Name}
	if r.ask.installed(q) != Known && (!r.ClaimDeleted() || !r.ask.hasCRD(q)) {
		r.Users.UnseenKinds = append(r.Users.UnseenKinds, kind)
		return
	}
	for _, o := range r.ask.list(q).Value {
		if r.consumes(o) {
			r.Users.Consumers = append(r.Users.Consumers, object.RefTo(o))
		}
	}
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

func (r reader) readForeignUsages() {
	// Crossplane still obeys the kind that ClusterUsage replaced.
	older := r.ask.listIfInstalled(query{apiVersion: "apiextensions.crossplane.io/v1beta1", kind: protect.KindUsage})
	newer := r.ask.list(query{apiVersion: protect.APIVersion, kind: protect.KindCluster})
	for _, usage := range slices.Concat(older.Value, newer.Value) {
		if usage.Label(managed.LabelID) == "" && protect.Protects(usage, object.RefTo(r.Composite.Object)) {
			r.Users.Usages = append(r.Users.Usages, object.RefTo(usage))
		}
	}
}
