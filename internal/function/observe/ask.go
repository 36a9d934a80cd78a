package observe

import (
	"cmp"
	"slices"
	"strings"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	kschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/netclaim/netclaim/internal/object"
)

// An asker asks Crossplane for objects, and finds the answers in the request.
//
// Every key holds its selector, because Crossplane answers a pass's first call
// with what the last pass asked for under that key.
type asker struct {
	dialect
	// rendering says that the answers come from files, and not from a cluster.
	rendering  bool
	unanswered bool
}

func (a *asker) require(key string, selector *fnv1.ResourceSelector) Fact[[]object.Object] {
	found, answered := a.requireResources(key, selector)
	if !answered {
		a.unanswered = true
		return Fact[[]object.Object]{}
	}
	objects := make([]object.Object, len(found.GetItems()))
	for i, item := range found.GetItems() {
		objects[i] = object.From(item.GetResource())
	}
	return Is(objects)
}

// get asks for one object. A namespaced one stays Pending where the caller cannot fetch it, and is not waited for.
func (a *asker) get(r object.Ref) Fact[object.Object] {
	if r.Namespace != "" && !a.KnowsNamespaces {
		return Fact[object.Object]{}
	}
	selector := &fnv1.ResourceSelector{
		ApiVersion: r.APIVersion, Kind: r.Kind, Match: &fnv1.ResourceSelector_MatchName{MatchName: r.Name},
	}
	if r.Namespace != "" {
		selector.Namespace = &r.Namespace
	}
	found := a.require(refKey(r), selector)
	if found.Known() && len(found.Value) == 0 {
		return None[object.Object]()
	}
	return convert(found, func(objects []object.Object) object.Object { return objects[0] })
}

func refKey(r object.Ref) string {
	return r.APIVersion + "/" + r.Kind + "/" + r.Namespace + "/" + r.Name
}

// search finds a namespaced object among all those of its kind, for a caller that cannot fetch it by name.
func (a *asker) search(r object.Ref) Fact[object.Object] {
	all := a.list(query{apiVersion: r.APIVersion, kind: r.Kind})
	if !all.Known() {
		return Fact[object.Object]{}
	}
	if i := slices.IndexFunc(all.Value, func(o object.Object) bool { return object.RefTo(o) == r }); i >= 0 {
		return Is(all.Value[i])
	}
	return None[object.Object]()
}

// getIfInstalled is get for a kind that may not exist.
func (a *asker) getIfInstalled(r object.Ref) Fact[object.Object] {
	if kind := a.installed(refKey(r), r.APIVersion, r.Kind); kind != Known {
		return Fact[object.Object]{Presence: kind}
	}
	return a.get(r)
}

// A query asks for the objects of a kind, in every namespace, that have a label. With no label it asks for all.
type query struct{ apiVersion, kind, label, value string }

func (q query) key() string { return q.apiVersion + "/" + q.kind + "?" + q.label + "=" + q.value }

func (a *asker) list(q query) Fact[[]object.Object] {
	return a.labelled(q.key(), q, map[string]string{})
}

// labelled is list with more labels than the query's.
func (a *asker) labelled(key string, q query, labels map[string]string) Fact[[]object.Object] {
	if q.label != "" {
		labels[q.label] = q.value
	}
	return a.require(key, &fnv1.ResourceSelector{
		ApiVersion: q.apiVersion, Kind: q.kind, Match: &fnv1.ResourceSelector_MatchLabels{MatchLabels: &fnv1.MatchLabels{Labels: labels}},
	})
}

// installed says whether a kind exists. Asking for objects of a kind that does not would fail the whole pass,
// but asking for its schema just brings an empty answer. Schemas are large and slow, so an answer under the key
// of the requirement itself is proof enough.
func (a *asker) installed(requirement, apiVersion, kind string) Presence {
	if !a.KnowsSchemas {
		return a.hasCRD(apiVersion, kind)
	}
	if a.hasAnswered(requirement) {
		return Known
	}
	switch schema, probed := a.requireSchema(apiVersion, kind); {
	case schema.GetOpenapiV3() != nil:
		return Known
	case probed:
		return Absent
	}
	a.unanswered = true
	return Pending
}

// builtInKinds have no CRD to be found by. These are the ones that may stand for a consumer.
var builtInKinds = map[string][]string{
	"v1":                           {"ConfigMap", "Namespace", "Node", "PersistentVolume", "PersistentVolumeClaim", "Pod", "Secret", "Service", "ServiceAccount"},
	"apps/v1":                      {"DaemonSet", "Deployment", "StatefulSet"},
	"batch/v1":                     {"CronJob", "Job"},
	"networking.k8s.io/v1":         {"Ingress"},
	"rbac.authorization.k8s.io/v1": {"ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding"},
}

// hasCRD is installed for a caller that knows no schemas. It asks in every call, since to stop would take another.
func (a *asker) hasCRD(apiVersion, kind string) Presence {
	if slices.Contains(builtInKinds[apiVersion], kind) {
		return Known
	}
	switch served := a.servedVersion(apiVersion, kind); {
	case served.Value == apiVersion:
		return Known
	case served.Presence == Pending:
		return Pending
	}
	return Absent
}

// listIfInstalled is list for a kind that may not exist. The fact is Absent if it does not.
func (a *asker) listIfInstalled(q query) Fact[[]object.Object] {
	if kind := a.installed(q.key(), q.apiVersion, q.kind); kind != Known {
		return Fact[[]object.Object]{Presence: kind}
	}
	return a.list(q)
}

// servedVersion returns an apiVersion at which a kind's CRD is served: the given one, if that is. It is also a second
// opinion on a kind that has no schema. The version may be mistyped or no longer served, and Crossplane can cache that
// answer for a kind that was installed a moment before.
func (a *asker) servedVersion(apiVersion, kind string) Fact[string] {
	resource, _ := meta.UnsafeGuessKindToResource(kschema.FromAPIVersionAndKind(apiVersion, kind))
	if stem, misguessed := strings.CutSuffix(resource.Resource, "gatewaies"); misguessed {
		resource.Resource = stem + "gateways"
	}
	ref := object.Ref{APIVersion: "apiextensions.k8s.io/v1", Kind: "CustomResourceDefinition", Name: resource.GroupResource().String()}
	found := a.get(ref)
	if !found.Known() {
		return Fact[string]{Presence: found.Presence}
	}
	crd := found.Value
	var served []string
	for _, v := range crd.List("spec", "versions") {
		if v["served"].GetBoolValue() {
			served = append(served, resource.Group+"/"+v.Text("name"))
		}
	}
	// A CRD from a file has no status.
	established := crd.Condition("Established").True() || a.rendering
	switch {
	case !established || len(served) == 0:
		return None[string]()
	case cmp.Or(crd.Text("spec", "names", "kind"), kind) != kind:
		return None[string]() // Asking for a kind that the CRD spells in another way would fail the pass.
	case slices.Contains(served, apiVersion):
		return Is(apiVersion)
	}
	return Is(served[0])
}
