package e2e

import (
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/discovery"

	"github.com/netclaim/netclaim/test/controlplane"
)

// namespacedPlatformFeedsItsCluster needs function-patch-and-transform to be running.
func namespacedPlatformFeedsItsCluster(t *testing.T) {
	const example, clusterAPI = "../../examples/platform-namespaced/", "eks.aws.m.upbound.io/v1beta1"
	clusterCRD := OutsideCRDs(t, "clusters/eks.aws.m.upbound.io_clusters.yaml")
	n := newUpjetNetwork(t, "Network")
	n.installConsumerKind(clusterCRD, clusterAPI)
	n.EditSettings(func(s *Settings) { s.Consumers = append(s.Consumers, Consumer{clusterAPI, "Cluster"}) })
	applyFile(n.Fixture, example+"composition.yaml")
	n.WaitFor(applyFile(n.Fixture, example+"definition.yaml"), "Established", "True")

	composite, err := controlplane.ReadFiles(example + "cluster.yaml")
	n.must(err)
	composite[0].SetNamespace(n.Namespace)
	n.must(unstructured.SetNestedField(composite[0].Object, n.Namespace, "spec", "providerConfigName"))
	n.must(n.Plane.Apply(n.ctx, composite...))

	cluster, network := clusterObject(clusterAPI, "Cluster", "payments"), clusterObject("aws.netclaim.dev/v1alpha1", "Network", "payments")
	cluster.SetNamespace(n.Namespace)
	network.SetNamespace(n.Namespace)
	n.Eventually(func() error { return n.Plane.Refresh(n.ctx, cluster) })
	subnets, _, err := unstructured.NestedStringSlice(cluster.Object, "spec", "forProvider", "vpcConfig", "subnetIds")
	n.must(err)
	equal(t, "the cluster's subnets", []string{n.id("subnet/private/euw1-az1"), n.id("subnet/private/euw1-az2")}, subnets)
	equal(t, "the cluster's provider config", n.Namespace, controlplane.Field(cluster, "spec", "providerConfigRef", "name"))
	equal(t, "the cluster's generation", 1, cluster.GetGeneration())

	n.Eventually(func() error {
		var refusal string
		if err := n.DryRunDelete(network); err != nil {
			refusal = err.Error()
		}
		return lacks(refusal, "in use by Cluster "+n.Namespace+"/payments")
	})
}

// installConsumerKind installs a CRD so that the function can find its schema. Crossplane caches the
// list of schemas until a CRD changes, and the API server lists a new one up to a second after that.
func (f *Fixture) installConsumerKind(path, apiVersion string) {
	f.t.Helper()
	crd := applyFile(f, path)
	server, err := discovery.NewDiscoveryClientForConfig(f.Plane.Config)
	f.must(err)
	f.Eventually(func() error {
		schemas, err := server.OpenAPIV3().Paths()
		f.must(err)
		return differ("has a schema for "+apiVersion, true, schemas["apis/"+apiVersion] != nil)
	})
	f.Patch(crd, `metadata: {annotations: {listed: "true"}}`)
}
