package main

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/validate"
	"sigs.k8s.io/yaml"
)

var sample = Release{Root: "../..", Registry: "example.org/acme/net", Version: "v1.2.3", Architectures: []string{"amd64", "arm64"}}

// outline tells in a line each what a package holds and what that refers to.
func outline(t *testing.T, stream string) []string {
	t.Helper()
	var lines []string
	for document := range strings.SplitSeq(stream, "\n---\n") {
		var o struct {
			Kind     string
			Metadata struct{ Name string }
			Spec     struct {
				DependsOn []struct{ Package, Version string }
				Pipeline  []struct {
					FunctionRef struct{ Name string }
					Input       struct{ Provider string }
				}
			}
		}
		if err := yaml.Unmarshal([]byte(document), &o); err != nil {
			t.Fatal(err)
		}
		lines = append(lines, o.Kind+" "+o.Metadata.Name)
		for _, d := range o.Spec.DependsOn {
			lines = append(lines, "needs "+d.Package+" "+d.Version)
		}
		for _, step := range o.Spec.Pipeline {
			lines = append(lines, "calls "+step.FunctionRef.Name+" for "+step.Input.Provider)
		}
	}
	return lines
}

func TestAConfigurationHoldsOneAWSProvider(t *testing.T) {
	const (
		function = "needs example.org/acme/net/function-netclaim >=v1.2.3"
		provider = "needs example.org/acme/net/provider-netclaim >=v1.2.3"
		upjet    = "needs xpkg.crossplane.io/crossplane-contrib/provider-aws-ec2 >=v2.6.0"
	)
	want := map[string][]string{
		"provider-aws": {
			"Configuration configuration-netclaim", function, provider, "needs xpkg.crossplane.io/crossplane-contrib/provider-aws >=v0.58.0",
			"CompositeResourceDefinition xnetworks.aws.netclaim.dev",
			"Composition xnetworks.aws.netclaim.dev", "calls acme-net-function-netclaim for provider-aws",
		},
		"upjet": {
			"Configuration configuration-netclaim-upjet", function, provider, upjet,
			"ManagedResourceActivationPolicy netclaim-upjet", "CompositeResourceDefinition xnetworks.aws.netclaim.dev",
			"Composition xnetworks.aws.netclaim.dev", "calls acme-net-function-netclaim for upjet",
		},
		"upjet-v1": {
			"Configuration configuration-netclaim-upjet", function, provider, upjet,
			"CompositeResourceDefinition xnetworks.aws.netclaim.dev",
			"Composition xnetworks.aws.netclaim.dev", "calls acme-net-function-netclaim for upjet",
		},
		"upjet-namespaced": {
			"Configuration configuration-netclaim-upjet-namespaced", function, provider, upjet,
			"ManagedResourceActivationPolicy netclaim-upjet-namespaced", "CompositeResourceDefinition networks.aws.netclaim.dev",
			"Composition networks.aws.netclaim.dev", "calls acme-net-function-netclaim for upjet-namespaced",
		},
	}
	got := map[string][]string{}
	for name, source := range Configurations {
		stream, err := sample.Stream(source)
		if err != nil {
			t.Fatal(err)
		}
		got[name] = outline(t, stream)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want, +got:\n%s", diff)
	}
}

func TestEachArchitectureHasASoundFile(t *testing.T) {
	p, err := sample.Build(t.Context(), Configurations["upjet"])
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := p.Write(dir); err != nil {
		t.Fatal(err)
	}
	for _, architecture := range sample.Architectures {
		image, err := tarball.ImageFromPath(dir+"/configuration-netclaim-upjet-"+architecture+".xpkg", nil)
		if err != nil {
			t.Fatal(err)
		}
		if err := validate.Image(image); err != nil {
			t.Error(err)
		}
		if config, err := image.ConfigFile(); err != nil || config.Architecture != architecture {
			t.Errorf("the file for %s has the configuration %+v: %v", architecture, config, err)
		}
	}
}

func TestWhatCrossplaneCouldNotInstallIsRefused(t *testing.T) {
	for reason, tc := range map[string]struct{ registry, version, want string }{
		"a dependency is resolved by semantic version": {"example.org/acme", "latest", "such as v1.2.3"},
		"Crossplane has no default registry":           {"acme", "v1.2.3", "give a host and a path"},
		"a registry is not a URL":                      {"https://example.org/acme", "v1.2.3", "give a host and a path"},
		"a repository is in lower case":                {"example.org/Acme", "v1.2.3", "give a host and a path"},
		"a path has no empty part":                     {"example.org/acme/", "v1.2.3", "give a host and a path"},
	} {
		if _, err := (Release{Registry: tc.registry, Version: tc.version}).Tag(Function); err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("%s: got %v, want an error with %q", reason, err, tc.want)
		}
	}
}
