package schemas

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/e2e"
)

// A recipe says which block of the status goes into which field of an example's cluster.
type recipe struct {
	example, from, into string
	// own are the fields there that are the user's to fill in.
	own string
}

func (r recipe) block(t *testing.T, composite *object) map[string]any {
	t.Helper()
	block, found, err := unstructured.NestedMap(composite.Object, strings.Split(r.from, ".")...)
	if !found {
		t.Fatalf("cannot find %s: %v", r.from, err)
	}
	return block
}

// fill returns the cluster with only the user's own fields, and the block.
func (r recipe) fill(t *testing.T, cluster *object, block map[string]any) *object {
	t.Helper()
	filled, path, fields := cluster.DeepCopy(), strings.Split(r.into, "."), maps.Clone(block)
	for name := range strings.FieldsSeq(r.own) {
		fields[name], _, _ = unstructured.NestedFieldCopy(cluster.Object, append(path, name)...)
	}
	if err := unstructured.SetNestedMap(filled.Object, fields, path...); err != nil {
		t.Fatal(err)
	}
	return filled
}

// readable replaces made-up IDs with those that the examples show, such as subnet-private-a.
func readable(t *testing.T, o, composite *object) *object {
	t.Helper()
	var status struct {
		Subnets []struct {
			AvailabilityZone string
			All              []struct{ Name, ID string }
		}
	}
	if err := json.Unmarshal(must(json.Marshal(composite.Object["status"])), &status); err != nil {
		t.Fatal(err)
	}
	pairs := []string{controlplane.Field(composite, "status", "vpcId"), "vpc-example"}
	for _, z := range status.Subnets {
		for _, s := range z.All {
			pairs = append(pairs, s.ID, "subnet-"+s.Name+"-"+z.AvailabilityZone[len(z.AvailabilityZone)-1:])
		}
	}
	return decode(strings.NewReplacer(pairs...).Replace(string(must(o.MarshalJSON()))))
}

func TestEachClusterTakesItsBlockFieldForField(t *testing.T) {
	const rosa = "rosaClusterName version channelGroup versionGate rosaRoleConfigRef"
	recipes := []recipe{
		{"eks", "status.eks", "spec.forProvider", "roleArn"},
		{"capa", "status.capa", "spec", ""},
		{"rosa-public", "status.rosa.public", "spec", rosa},
		{"rosa-private", "status.rosa.private", "spec", rosa},
		{"kops", "status.kops", "spec", "cloudProvider"},
	}
	// Other kinds that take the same block.
	alike := map[string]string{
		"eks":  "{apiVersion: eks.aws.m.upbound.io/v1beta1, kind: Cluster}",
		"capa": "{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane}",
	}
	s := serve(t, e2e.OutsideCRDs(t, "clusters/*.yaml"))
	var fixtures []fixture
	for _, r := range recipes {
		fixtures = append(fixtures, scenesOf(t, root+"examples/clusters/"+r.example+".yaml")[0])
	}
	for i, got := range simulate(t, fixtures) {
		r, example := recipes[i], fixtures[i].Others[0]
		t.Run(r.example, func(t *testing.T) {
			filled := r.fill(t, example, r.block(t, got.Composite))
			wantProblem(t, filled.GetKind(), s.admit(t, filled, nil), "")
			if diff := cmp.Diff(readable(t, filled, got.Composite), example); diff != "" {
				t.Errorf("the example is not what the status gives (-status +example):\n%s", diff)
			}
			if got.Versions["usage/in-use"] == nil {
				t.Error("the example's labels do not protect its network")
			}
			if other := alike[r.example]; other != "" {
				filled.SetGroupVersionKind(decode(other).GroupVersionKind())
				filled.SetNamespace("team-a")
				wantProblem(t, filled.GetAPIVersion(), s.admit(t, filled, nil), "")
			}
		})
	}
}
