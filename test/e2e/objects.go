package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/netclaim/netclaim/test/controlplane"
)

// The labels of what a network composes.
const (
	LabelNetwork   = "aws.netclaim.dev/network"
	LabelNamespace = "aws.netclaim.dev/network-namespace"
)

var leadingTabs = regexp.MustCompile(`(?m)^\t+`)

// expand lets YAML be indented with tabs like the Go around it, and name the fixture as $NAMESPACE.
func (f *Fixture) expand(text string) string {
	return strings.ReplaceAll(leadingTabs.ReplaceAllString(text, ""), "$NAMESPACE", f.Namespace)
}

// Apply applies YAML documents and returns the first. Namespaced objects go in the fixture's namespace
// unless they name another. Tabs at the start of a line are dropped, and $NAMESPACE is replaced.
func (f *Fixture) Apply(manifests string) *Object {
	f.t.Helper()
	o, err := f.TryApply(manifests)
	f.must(err)
	return o
}

// TryApply is Apply for what the API server may refuse.
func (f *Fixture) TryApply(manifests string) (*Object, error) {
	f.t.Helper()
	objects, err := controlplane.Decode(f.expand(manifests))
	f.must(err)
	for _, o := range objects {
		if o.GetNamespace() == "" {
			// The client and the server ignore it on a cluster-scoped object.
			o.SetNamespace(f.Namespace)
		}
	}
	return objects[0], f.Plane.Apply(f.ctx, objects...)
}

const claim = `
apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: %[1]s}
spec:
  providerConfigName: $NAMESPACE
  writeConnectionSecretToRef: {name: %[1]s}
  %[2]s`

// Claim applies a NetworkClaim in the fixture's account, with a connection Secret of the same name.
// The spec is YAML with a field on each line. Calling it again replaces the spec.
func (f *Fixture) Claim(name, spec string) *Object {
	f.t.Helper()
	o, err := f.TryClaim(name, spec)
	f.must(err)
	return o
}

// TryClaim is Claim for what the API server may refuse.
func (f *Fixture) TryClaim(name, spec string) (*Object, error) {
	f.t.Helper()
	return f.TryApply(fmt.Sprintf(claim, name, strings.ReplaceAll(f.expand(spec), "\n", "\n  ")))
}

// Patch changes o by a merge patch, written in YAML as for Apply.
func (f *Fixture) Patch(o *Object, patch string) {
	f.t.Helper()
	f.must(f.TryPatch(o, patch))
}

// TryPatch is Patch for what the API server may refuse.
func (f *Fixture) TryPatch(o *Object, patch string) error {
	f.t.Helper()
	data, err := yaml.YAMLToJSON([]byte(f.expand(patch)))
	f.must(err)
	return f.Plane.Client.Patch(f.ctx, o, client.RawPatch(types.MergePatchType, data), client.FieldValidation("Strict"))
}

// Delete asks for o's deletion, and does not wait for it.
func (f *Fixture) Delete(o client.Object) {
	f.t.Helper()
	f.must(f.TryDelete(o))
}

// TryDelete is Delete for what the API server may refuse.
func (f *Fixture) TryDelete(o client.Object) error { return f.Plane.Client.Delete(f.ctx, o) }

// DryRunDelete returns what the API server would say to a delete.
func (f *Fixture) DryRunDelete(o client.Object) error {
	return f.Plane.Client.Delete(f.ctx, o, client.DryRunAll)
}

// Read refreshes o, and decodes a top-level field, such as status, into a struct with JSON tags.
func (f *Fixture) Read(o *Object, field string, into any) {
	f.t.Helper()
	f.must(f.Plane.Refresh(f.ctx, o))
	value, _ := o.Object[field].(map[string]any)
	f.must(runtime.DefaultUnstructuredConverter.FromUnstructured(value, into))
}

// Secret returns the data of a Secret in the fixture's namespace, or nil if there is none.
func (f *Fixture) Secret(name string) map[string]string {
	f.t.Helper()
	var secret corev1.Secret
	if err := f.Plane.Client.Get(f.ctx, client.ObjectKey{Namespace: f.Namespace, Name: name}, &secret); err != nil {
		f.must(client.IgnoreNotFound(err))
		return nil
	}
	data := map[string]string{}
	for key, value := range secret.Data {
		data[key] = string(value)
	}
	return data
}

// Managed returns the managed resources of the fixture's network of that name.
func (f *Fixture) Managed(network string) []*Object {
	f.t.Helper()
	return f.list("managed", client.MatchingLabels{LabelNetwork: network})
}

func (f *Fixture) list(category string, options ...client.ListOption) []*Object {
	f.t.Helper()
	objects, err := f.Plane.List(f.ctx, category, options...)
	f.must(err)
	return slices.DeleteFunc(objects, func(o *Object) bool {
		return !slices.Contains([]string{
			o.GetNamespace(),
			o.GetLabels()[LabelNamespace],
			o.GetLabels()["crossplane.io/claim-namespace"],
			controlplane.Field(o, "spec", "providerConfigName"),
			controlplane.Field(o, "spec", "providerConfigRef", "name"),
		}, f.Namespace)
	})
}

// Age makes the Ready managed resources of a network look an hour old. For three minutes after it
// creates something, provider-aws does not believe that it is gone, and so holds up its deletion.
func (f *Fixture) Age(network string) {
	f.t.Helper()
	for _, o := range f.Managed(network) {
		if controlplane.ConditionsOf(o).Get("Ready").Status == "True" {
			f.ageOne(o)
		}
	}
}

const createPending, createSucceeded = "crossplane.io/external-create-pending", "crossplane.io/external-create-succeeded"

func (f *Fixture) ageOne(o *Object) {
	f.t.Helper()
	if o.GetAnnotations()[createSucceeded] != "" {
		longAgo := time.Now().Add(-time.Hour).Format(time.RFC3339)
		f.must(client.IgnoreNotFound(f.TryPatch(o, fmt.Sprintf("metadata: {annotations: {%s: %[3]q, %[2]s: %[3]q}}", createPending, createSucceeded, longAgo))))
	}
}

// prod has the objects' controllers look at them now, and not at a poll or after a back-off.
func (f *Fixture) prod(objects ...*Object) {
	f.t.Helper()
	for _, o := range objects {
		f.must(client.IgnoreNotFound(f.TryPatch(o, fmt.Sprintf(`metadata: {annotations: {poked: %q}}`, time.Now()))))
	}
}
