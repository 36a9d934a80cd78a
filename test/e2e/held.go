package e2e

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/tools"
)

// deletionsAreHeld returns an error while Kubernetes or Crossplane has more to delete of a network whose
// composite is gone or going. A Usage that waits writes no status, so this goes by what is left: each
// object must be protected by a Usage, be a Usage whose user exists, or be with its provider for deletion.
func (f *Fixture) deletionsAreHeld() error {
	f.t.Helper()
	live := map[string]bool{}
	for _, xr := range f.list("composite") {
		live[xr.GetName()] = xr.GetDeletionTimestamp() == nil
	}
	usages := f.usages()
	var errs []error
	for _, o := range slices.Concat(f.list("managed"), usages) {
		composite := o.GetLabels()["crossplane.io/composite"]
		if composite != "" && !live[composite] && !f.isHeld(o, usages) {
			errs = append(errs, fmt.Errorf("nothing holds %s, but it has yet to be deleted", controlplane.Name(o)))
		}
	}
	return errors.Join(errs...)
}

func (f *Fixture) isHeld(o *Object, usages []*Object) bool {
	f.t.Helper()
	if controlplane.Field(o, "spec", "by", "kind") != "" {
		return f.exists(endOf(o, "by"))
	}
	if o.GetDeletionTimestamp() != nil {
		return !strings.HasSuffix(o.GetKind(), "Usage")
	}
	return slices.ContainsFunc(usages, func(usage *Object) bool {
		return controlplane.Name(endOf(usage, "of")) == controlplane.Name(o)
	})
}

// clusterUsage returns the type of a cluster-scoped Usage on the plane's version of Crossplane.
func (f *Fixture) clusterUsage() (apiVersion, kind string) {
	if f.Plane.CrossplaneVersion() == tools.V120 {
		return "apiextensions.crossplane.io/v1beta1", "Usage"
	}
	return "protection.crossplane.io/v1beta1", "ClusterUsage"
}

// usages returns the fixture's Usages and ClusterUsages.
func (f *Fixture) usages() []*Object {
	f.t.Helper()
	networks := map[string]bool{}
	for _, o := range f.list("managed") {
		networks[o.GetLabels()["crossplane.io/composite"]] = true
	}
	apiVersion, clusterKind := f.clusterUsage()
	var usages []*Object
	for _, kind := range slices.Compact([]string{"Usage", clusterKind}) {
		var list unstructured.UnstructuredList
		list.SetAPIVersion(apiVersion)
		list.SetKind(kind + "List")
		f.must(f.Plane.Client.List(f.ctx, &list))
		for i := range list.Items {
			usage := &list.Items[i]
			isOurs := usage.GetNamespace() == f.Namespace
			if kind == clusterKind {
				isOurs = networks[usage.GetLabels()["crossplane.io/composite"]]
			}
			if isOurs {
				usages = append(usages, usage)
			}
		}
	}
	return usages
}

// endOf returns an empty object with the kind and name that a Usage has in "of" or "by".
func endOf(usage *Object, end string) *Object {
	o := &Object{}
	o.SetAPIVersion(controlplane.Field(usage, "spec", end, "apiVersion"))
	o.SetKind(controlplane.Field(usage, "spec", end, "kind"))
	o.SetNamespace(usage.GetNamespace())
	o.SetName(controlplane.Field(usage, "spec", end, "resourceRef", "name"))
	return o
}
