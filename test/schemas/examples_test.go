package schemas

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	ec2manualv1alpha1 "github.com/crossplane-contrib/provider-aws/apis/ec2/manualv1alpha1"
	ec2v1alpha1 "github.com/crossplane-contrib/provider-aws/apis/ec2/v1alpha1"
	ec2v1beta1 "github.com/crossplane-contrib/provider-aws/apis/ec2/v1beta1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"

	"github.com/netclaim/netclaim/test/e2e"
	"github.com/netclaim/netclaim/test/tools"
)

const root = "../../"

// These two are what hack/simulate reads and writes.
type (
	fixture struct {
		Network  *object
		Provider string
		Others   []*object
		name     string
	}
	outcome struct {
		Problems  []string
		Composite *object
		Versions  map[string][]*object
	}
)

func simulate(t *testing.T, fixtures []fixture) []outcome {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", "-C", root, "run", "./hack/simulate")
	cmd.Stdin, cmd.Stderr = bytes.NewReader(must(json.Marshal(fixtures))), t.Output()
	out, err := cmd.Output()
	var outcomes []outcome
	if err == nil {
		err = json.Unmarshal(out, &outcomes)
	}
	if err != nil {
		t.Fatalf("cannot simulate: %v", err)
	}
	return outcomes
}

// scenesOf lists a file's network on each provider that can build it. The rest of the file comes
// before the examples' settings, and so wins.
func scenesOf(t *testing.T, file string) []fixture {
	t.Helper()
	objects := read(t, file)
	network, others := objects[0], slices.Concat(objects[1:], read(t, root+"examples/settings/*.yaml"))
	var fixtures []fixture
	add := func(provider string, network *object) {
		fixtures = append(fixtures, fixture{network, provider, others, strings.TrimPrefix(file, root) + "/" + provider})
	}
	if network.GetKind() != "Network" {
		if !bytes.HasPrefix(must(os.ReadFile(file)), []byte("# provider: upjet\n")) {
			add("provider-aws", network)
		}
		add("upjet", network)
	}
	if network.GetKind() != "XNetwork" {
		namespaced := network.DeepCopy()
		namespaced.SetKind("Network")
		add("upjet-namespaced", namespaced)
	}
	return fixtures
}

// ownFields is a network without what Crossplane adds to the XRD's schema.
func ownFields(network *object) *object {
	o := network.DeepCopy()
	unstructured.RemoveNestedField(o.Object, "status", "conditions")
	if o.GetKind() != "Network" {
		unstructured.RemoveNestedField(o.Object, "spec", "claimRef")
		unstructured.RemoveNestedField(o.Object, "spec", "writeConnectionSecretToRef")
	}
	return o
}

func strictDecoder(t *testing.T) runtime.Decoder {
	t.Helper()
	scheme := runtime.NewScheme()
	kinds := runtime.NewSchemeBuilder(corev1.AddToScheme, ec2v1beta1.SchemeBuilder.AddToScheme, ec2v1alpha1.SchemeBuilder.AddToScheme, ec2manualv1alpha1.SchemeBuilder.AddToScheme)
	if err := kinds.AddToScheme(scheme); err != nil {
		t.Fatal(err)
	}
	return serializer.NewCodecFactory(scheme, serializer.EnableStrict).UniversalDeserializer()
}

func TestAllThatTheExamplesComposeIsAdmitted(t *testing.T) {
	crossplane, providerAWS := must(tools.Newest.Manifests(t.Context())), must(tools.ProviderAWSCRDs(t.Context()))
	s := serve(t, e2e.OutsideCRDs(t, "upjet*/*.yaml"), providerAWS+"/ec2.*.yaml", providerAWS+"/iam.*_role*.yaml",
		providerAWS+"/*_*subnetgroups.yaml", providerAWS+"/*_loggroups.yaml",
		crossplane+"/crds/protection.*.yaml", crossplane+"/crds/*_environmentconfigs.yaml", root+"apis/crds/*.yaml", root+"apis/definitions/*.yaml")
	decoder := strictDecoder(t)
	check := func(t *testing.T, what string, o, old *object) {
		t.Helper()
		if o.GetAPIVersion() == "v1" || o.GroupVersionKind().Group == ec2v1beta1.Group {
			if _, _, err := decoder.Decode(must(o.MarshalJSON()), nil, nil); err != nil {
				t.Errorf("%s does not decode: %v", what, err)
			}
		}
		if o.GetAPIVersion() != "v1" {
			for _, problem := range s.admit(t, o, old) {
				t.Errorf("%s: %s", what, problem)
			}
		}
	}
	for _, o := range read(t, root+"examples/settings/*.yaml") {
		check(t, o.GetKind(), o, nil)
	}

	var fixtures []fixture
	for _, pattern := range []string{root + "examples/*.yaml", root + "examples/clusters/*.yaml", "testdata/*.yaml", "testdata/*/*.yaml"} {
		for _, file := range must(filepath.Glob(pattern)) {
			fixtures = append(fixtures, scenesOf(t, file)...)
		}
	}
	for i, got := range simulate(t, fixtures) {
		t.Run(fixtures[i].name, func(t *testing.T) {
			t.Parallel()
			if len(got.Problems) > 0 || len(got.Versions) == 0 {
				t.Fatalf("composed %d resources, with the problems %q", len(got.Versions), got.Problems)
			}
			check(t, "the manifest", ownFields(fixtures[i].Network), nil)
			check(t, "the settled composite", ownFields(got.Composite), nil)
			for key, versions := range got.Versions {
				var old *object
				for _, o := range versions {
					check(t, key, o, old)
					old = o
				}
			}
		})
	}
}

func TestEachKindOfMistakeWouldBeNoticed(t *testing.T) {
	s := serve(t, e2e.OutsideCRDs(t, "upjet/*.yaml"))
	for spec, want := range map[string]string{
		"forProvider: {region: r, cidrblock: x}":   "spec.forProvider.cidrblock: unknown field",
		"forProvider: {region: r, ruleNumber: a}":  "must be of type number",
		"forProvider: {region: r, ruleAction: ok}": "spec.forProvider.protocol is a required parameter",
	} {
		rule := decode("{apiVersion: ec2.aws.upbound.io/v1beta1, kind: NetworkACLRule, metadata: {name: a}, spec: {" + spec + "}}")
		wantProblem(t, spec, s.admit(t, rule, nil), want)
	}
	vpc := decode("{apiVersion: ec2.aws.crossplane.io/v1beta1, kind: VPC, spec: {forProvider: {enableDnsHostnames: true}}}")
	if _, _, err := strictDecoder(t).Decode(must(vpc.MarshalJSON()), nil, nil); !runtime.IsStrictDecodingError(err) {
		t.Errorf("a field in the wrong case decodes with the error %v", err)
	}
}
