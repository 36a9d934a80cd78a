package e2e

import (
	"path/filepath"
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/internal/process"
	"github.com/netclaim/netclaim/test/tools"
)

const eksAPI = "eks.aws.upbound.io/v1beta2"

func TestPlatformFeedsItsClusterTheRealSubnets(t *testing.T) {
	clusterCRD := OutsideCRDs(t, "clusters/eks.aws.upbound.io_clusters.yaml")
	f := parallel(t)
	runPatchAndTransform(f)
	f.installConsumerKind(clusterCRD, eksAPI)

	t.Run("by nesting an XNetwork", func(t *testing.T) {
		f := env.NewFixture(t)
		example := func(name string) string { return f.examplePath("platform/" + name) }
		f.EditSettings(func(s *Settings) { s.Consumers = append(s.Consumers, Consumer{eksAPI, "Cluster"}) })
		applyFile(f, example("composition.yaml"))
		f.WaitFor(applyFile(f, example("definition.yaml")), "Established", "True")

		composite, err := controlplane.ReadFiles(example("cluster.yaml"))
		f.must(err)
		f.must(unstructured.SetNestedField(composite[0].Object, f.Namespace, "spec", "providerConfigName"))
		f.must(f.Plane.Apply(f.ctx, composite...))
		clusterGetsPrivateSubnets(f, "payments")

		network := subject{f, clusterObject("aws.netclaim.dev/v1alpha1", "XNetwork", "payments")}
		network.waitRefusal("in use by", "Cluster", "payments")
	})

	t.Run("by nesting a Network", namespacedPlatformFeedsItsCluster)

	t.Run("or composes a DNS zone beside the network", func(t *testing.T) {
		f := env.NewFixture(t)
		crds, err := tools.ProviderAWSCRDs(f.ctx)
		f.must(err)
		f.WaitFor(applyFile(f, filepath.Join(crds, "route53.aws.crossplane.io_hostedzones.yaml")), "Established", "True")
		applyFile(f, f.examplePath("beside/composition.yaml"))
		s := subject{f, f.Claim("net", isolated+"compositionRef: {name: network-with-dns}")}

		var zones []*Object
		f.Eventually(func() error {
			zones = slices.DeleteFunc(f.list("managed"), func(o *Object) bool { return o.GetKind() != "HostedZone" })
			return differ("zones", 1, len(zones))
		})
		field := func(path ...string) string {
			return controlplane.Field(zones[0], append([]string{"spec", "forProvider"}, path...)...)
		}
		equal(t, "the zone", []string{"net.internal", s.published().VPCID, Region}, []string{field("name"), field("vpc", "vpcId"), field("vpc", "vpcRegion")})
	})

	t.Run("as one step of a pipeline", func(t *testing.T) {
		f := env.NewFixture(t)
		f.WaitFor(f.Apply(pipelinePlatform), "Established", "True")
		composite := f.Apply(`
			apiVersion: pipeline.example.org/v1alpha1
			kind: Stack
			metadata: {name: $NAMESPACE}
			spec:
			  # This one is not the network's. It shows the fixture that the composite is its own.
			  providerConfigName: $NAMESPACE
			  network:
			    {region: eu-west-1, cidrBlock: 10.0.0.0/16, providerConfigName: $NAMESPACE, availabilityZoneCount: 2,
			     egress: {mode: Single}, cluster: {type: EKS}}`)
		clusterGetsPrivateSubnets(f, f.Namespace)

		// No provider runs the cluster, and the network's step must not speak for it.
		f.WaitForReason(composite, "Provisioned", "Available")
		subject{f, composite}.says("Ready", "Creating", "Unready resources: cluster")
	})
}

const pipelinePlatform = `
apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata: {name: stacks.pipeline.example.org}
spec:
  scope: Cluster
  group: pipeline.example.org
  names: {kind: Stack, plural: stacks}
  versions:
  - name: v1alpha1
    served: true
    referenceable: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              providerConfigName: {type: string}
              network: {type: object, x-kubernetes-preserve-unknown-fields: true}
          status:
            type: object
            properties:
              network: {type: object, x-kubernetes-preserve-unknown-fields: true}
---
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata: {name: stacks.pipeline.example.org}
spec:
  compositeTypeRef: {apiVersion: pipeline.example.org/v1alpha1, kind: Stack}
  mode: Pipeline
  pipeline:
  - step: network
    functionRef: {name: function-netclaim}
    input: {apiVersion: fn.netclaim.dev/v1alpha1, kind: Input, field: network}
  - step: cluster
    functionRef: {name: function-patch-and-transform}
    input:
      apiVersion: pt.fn.crossplane.io/v1beta1
      kind: Resources
      resources:
      - name: cluster
        base: {apiVersion: eks.aws.upbound.io/v1beta2, kind: Cluster}
        patches:
        - {fromFieldPath: metadata.name}
        - {fromFieldPath: status.network.eks, toFieldPath: spec.forProvider, policy: {fromFieldPath: Required}}
`

// clusterGetsPrivateSubnets waits for an EKS Cluster, and checks that it was born with the subnets
// that go out through a NAT gateway.
func clusterGetsPrivateSubnets(f *Fixture, name string) {
	f.t.Helper()
	cluster := clusterObject(eksAPI, "Cluster", name)
	f.Eventually(func() error { return f.Plane.Refresh(f.ctx, cluster) })
	got, _, err := unstructured.NestedStringSlice(cluster.Object, "spec", "forProvider", "vpcConfig", "subnetIds")
	f.must(err)

	aws := f.Picture()
	var want []string
	for id := range aws.Subnets {
		if aws.NATs[aws.Egress(id)].State == "available" {
			want = append(want, id)
		}
	}
	equal(f.t, "private subnets in AWS", 2, len(want))
	equal(f.t, "the cluster's subnets", sorted(want), sorted(got))
	equal(f.t, "the cluster's generation", 1, cluster.GetGeneration())
}

func applyFile(f *Fixture, path string) *Object {
	f.t.Helper()
	objects, err := controlplane.ReadFiles(path)
	f.must(err)
	f.must(f.Plane.Apply(f.ctx, objects...))
	return objects[0]
}

// runPatchAndTransform serves that function until the test ends. It has no setting for its metrics,
// which it serves on port 8080 if that is free.
func runPatchAndTransform(f *Fixture) {
	f.t.Helper()
	path, err := tools.Path(f.ctx, tools.PatchAndTransform)
	f.must(err)
	var port process.Port
	f.must(process.Reserve(&port))
	function := &process.Process{
		Path:  path,
		Args:  []string{"--address", port.Address(), "--tls-certs-dir", f.Plane.ServerCerts},
		Log:   filepath.Join(f.Plane.LogDir, string(tools.PatchAndTransform)+".log"),
		Ready: port.Listening,
	}
	f.t.Cleanup(function.Kill)
	f.must(function.Start(f.ctx))
	f.must(f.Plane.RegisterFunction(f.ctx, string(tools.PatchAndTransform), "localhost:"+port.String()))
}
