package e2e

import (
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/netclaim/netclaim/test/controlplane"
)

func TestUpjetLeavesAStuckSubnetItsWayOut(t *testing.T) {
	onBothUpjetKinds(t, func(t *testing.T, n *upjetNetwork) {
		const subnet, route, nat = "subnet/private/euw1-az1", "route/private/euw1-az1/0.0.0.0/0", "nat/euw1-az1"
		built := len(n.change(oneZone))
		n.waitUsages()
		vacate := n.account.Occupy(n.id(subnet))
		whole := n.keys()

		n.Delete(n.o)
		n.Eventually(func() error {
			return differ("has tried to delete the subnet", true, len(n.log(built).about("Delete "+subnet+" DependencyViolation")) > 0)
		})
		if n.kind == "NetworkClaim" {
			n.shows(subnet, "DependencyViolation")
		}
		// Nothing works by the default group, which deleting its object leaves as it is.
		needed := func(keys []string) []string {
			return slices.DeleteFunc(keys, func(key string) bool { return key == "default-group" })
		}
		n.Consistently(func() error { return differ("what the account holds", needed(slices.Clone(whole)), needed(n.keys())) })

		vacate()
		n.waitEmptyAccount()
		n.waitNoObjects()
		writes := n.log(built)
		writes.has(t, "Delete "+subnet, "Delete "+nat, "Delete subnet/public/euw1-az1", "Delete internet-gateway", "Delete vpc")
		equal(t, "the first of these to go", "Delete "+subnet, slices.DeleteFunc(writes.about(subnet, route), func(line string) bool {
			return lacks(line, "DependencyViolation") == nil
		})[0])
	})
}

func TestUpjetOrphansTheNetworkButNotWhatAnEditRemoved(t *testing.T) {
	onBothUpjetKinds(t, func(t *testing.T, n *upjetNetwork) {
		const orphan = isolated + "deletionPolicy: Orphan\n"
		n.change(orphan + "securityGroups: [{name: spare, egress: []}]")
		n.change(orphan).is(t, "Delete group/spare")
		equal(t, "the policy in the status", "Orphan", controlplane.Field(n.o, "status", "deletionPolicy"))

		was, writes := n.account.Resources(), len(n.account.Writes())
		n.Delete(n.o)
		n.waitNoObjects()
		equal(t, "writes", nil, n.log(writes))
		equal(t, "what the account holds", was, n.account.Resources())
	})
}

func TestNetworkOutlastsItsConsumerEvenWhenItsNamespaceIsDeleted(t *testing.T) {
	n := newUpjetNetwork(t, "Network")
	// The finalizer stands for the time that a cluster takes to go.
	consumer := n.Apply(`
		apiVersion: v1
		kind: ConfigMap
		metadata: {name: cluster, labels: {aws.netclaim.dev/network: net}, finalizers: [example.org/running]}
		---
		apiVersion: apiextensions.crossplane.io/v1beta1
		kind: EnvironmentConfig
		metadata: {name: $NAMESPACE}
		data: {providerConfig: $NAMESPACE, consumers: [{apiVersion: v1, kind: ConfigMap}]}
		---
		apiVersion: apiextensions.crossplane.io/v1
		kind: Composition
		metadata: {name: $NAMESPACE}
		spec:
		  compositeTypeRef: {apiVersion: aws.netclaim.dev/v1alpha1, kind: Network}
		  mode: Pipeline
		  pipeline:
		  - step: network
		    functionRef: {name: function-netclaim}
		    input: {apiVersion: fn.netclaim.dev/v1alpha1, kind: Input, settings: $NAMESPACE}`)
	built := len(n.change(isolated + "crossplane: {compositionRef: {name: $NAMESPACE}}"))
	n.waitUsages()
	refused(t, n.DryRunDelete(n.o), "in use by ConfigMap "+n.Namespace+"/cluster")

	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: n.Namespace}}
	n.Delete(namespace)
	n.Eventually(func() error {
		n.must(n.Plane.Refresh(n.ctx, namespace))
		return differ("has tried to delete all in the namespace", true, len(namespace.Status.Conditions) > 0)
	})
	n.Consistently(func() error { return differ("writes", nil, n.log(built)) })

	n.Patch(consumer, `metadata: {finalizers: null}`)
	n.waitEmptyAccount()
	n.log(built).has(t, "Delete subnet/data/euw1-az1", "Delete group/nodes", "Delete vpc")
	n.WaitGone(namespace)
}

// waitUsages waits until each of a Network's Usages is in force.
func (n *upjetNetwork) waitUsages() {
	n.t.Helper()
	for _, usage := range n.usages() {
		n.WaitReady(usage)
	}
}
