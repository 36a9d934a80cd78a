package packages

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	rbacv1 "k8s.io/api/rbac/v1"
	"sigs.k8s.io/yaml"

	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

func read(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

var kindConstant = regexp.MustCompile(`Kind = "(.+)"`)

// composed returns the CRD names of the provider's kinds that the function can emit, in order.
func composed(t *testing.T, p *managed.Provider) []string {
	t.Helper()
	var names []string
	for _, constant := range kindConstant.FindAllSubmatch(read(t, "../internal/network/plan/resource.go"), -1) {
		apiVersion, kind, ok := p.TypeOf(plan.Kind(constant[1]))
		if !ok || managed.Serving(apiVersion) != p {
			continue
		}
		plural := strings.ToLower(kind)
		switch {
		case strings.HasSuffix(plural, "ss"):
			plural += "es"
		case strings.HasSuffix(plural, "cy"):
			plural = strings.TrimSuffix(plural, "y") + "ies"
		case !strings.HasSuffix(plural, "s"):
			plural += "s"
		}
		names = append(names, plural+"."+object.Group(apiVersion))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestCrossplanesRoleHasExactlyTheComposedKinds(t *testing.T) {
	var role rbacv1.ClusterRole
	if err := yaml.UnmarshalStrict(read(t, "../install/crossplane-role.yaml"), &role); err != nil {
		t.Fatal(err)
	}
	for _, p := range managed.Providers {
		var granted []string
		for _, rule := range role.Rules {
			for _, group := range rule.APIGroups {
				for _, resource := range rule.Resources {
					if managed.Serving(group+"/v1") == p {
						granted = append(granted, resource+"."+group)
					}
				}
			}
		}
		slices.Sort(granted)
		if diff := cmp.Diff(composed(t, p), granted); diff != "" {
			t.Errorf("%s: -composed, +granted:\n%s", p.Name, diff)
		}
	}
}

func TestExactlyTheComposedKindsAreActivated(t *testing.T) {
	for _, name := range []string{"upjet", "upjet-namespaced"} {
		var policy struct {
			Spec struct {
				Activate []string `json:"activate"`
			} `json:"spec"`
		}
		if err := yaml.Unmarshal(read(t, "configuration/"+name+"/activation.yaml"), &policy); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(composed(t, managed.Named(name)), slices.Sorted(slices.Values(policy.Spec.Activate))); diff != "" {
			t.Errorf("%s: -composed, +activated:\n%s", name, diff)
		}
	}
}

func TestEveryComposedKindIsProtectedFromDeletion(t *testing.T) {
	policy := string(read(t, "../install/resource-policy.yaml"))
	for _, p := range managed.Providers {
		for _, name := range composed(t, p) {
			if _, group, _ := strings.Cut(name, "."); !strings.Contains(policy, "- "+group+"\n") {
				t.Errorf("the policy does not list the group of %s", name)
			}
		}
	}
}
