package e2e

import (
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	privateSubnet = "subnet/private/euw1-az1"
	subnetRefused = "DeleteSubnet " + privateSubnet + " DependencyViolation"

	// Built-in kinds stand in for clusters. Nothing defines the last kind.
	consumerSettings = `access: [{namespaces: [$NAMESPACE], providerConfigs: [$NAMESPACE]}], consumers: [` +
		`{apiVersion: v1, kind: ConfigMap}, {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole}, {apiVersion: example.org/v1, kind: Cluster}]`
	clusterScopedConsumer = `
		apiVersion: rbac.authorization.k8s.io/v1
		kind: ClusterRole
		metadata: {name: $NAMESPACE, labels: {aws.netclaim.dev/network: net, aws.netclaim.dev/network-namespace: $NAMESPACE}}`
	// Like a cluster, it takes a while to go.
	namespacedConsumer = `
		apiVersion: v1
		kind: ConfigMap
		metadata: {name: cluster, labels: {aws.netclaim.dev/network: net}, finalizers: [example.org/hold]}`
)

// occupy starts something in the private subnet, so that AWS refuses to delete that.
func (s subject) occupy() (leave func()) {
	s.t.Helper()
	// Otherwise the survey would find the interface, and deletion would not even begin.
	s.Patch(s.o, `metadata: {annotations: {aws.netclaim.dev/allow-deletion: "true"}}`)
	id, subnet := s.Picture().idsByKey(), s.resource(privateSubnet)
	made := Call(s.Fixture, s.EC2.CreateNetworkInterface, &ec2.CreateNetworkInterfaceInput{SubnetId: new(id[privateSubnet]), Groups: []string{id["group/nodes"]}})
	return func() {
		s.t.Helper()
		Call(s.Fixture, s.EC2.DeleteNetworkInterface, &ec2.DeleteNetworkInterfaceInput{NetworkInterfaceId: made.NetworkInterface.NetworkInterfaceId})
		s.prod(subnet)
	}
}

// staysWhole fails the test if AWS comes to differ from the picture in the next few passes.
func (s subject) staysWhole(want Picture) {
	s.t.Helper()
	since := s.mark()
	s.Consistently(func() error {
		for _, w := range since() {
			if err := differ("the answer to "+w.line(), "DependencyViolation", w.Error); err != nil {
				return err
			}
		}
		return nil
	})
	equal(s.t, "AWS", want, s.Picture())
}

// waitRefusal waits until a deletion of the subject would be refused with all the phrases.
func (s subject) waitRefusal(phrases ...string) {
	s.t.Helper()
	s.Eventually(func() error {
		var answer string
		if err := s.DryRunDelete(s.o); err != nil {
			answer = err.Error()
		}
		return lacks(answer, phrases...)
	})
}

// deleteOnceFree deletes the subject as soon as that is no longer refused.
func (s subject) deleteOnceFree() {
	s.t.Helper()
	s.Eventually(func() error { return s.TryDelete(s.o) })
}

func (f *Fixture) erase(o *Object) {
	f.t.Helper()
	f.Patch(o, "metadata: {finalizers: null}")
	f.must(client.IgnoreNotFound(f.TryDelete(o)))
}

func TestAStuckSubnetKeepsWhatItWorksByThroughAnEditAndADeletion(t *testing.T) {
	f := parallel(t)
	const both = oneZone + "tiers: [{name: public, type: Public}, {name: private}]"
	s := f.build(both)
	whole, leave, since := f.Picture(), s.occupy(), f.mark()

	s.submit(oneZone + "tiers: [{name: public, type: Public}]")
	s.says("Provisioned", "RemovalStuck", privateSubnet, "DependencyViolation")
	s.staysWhole(whole)
	equal(t, "Ready", "True", f.Conditions(s.o).Get("Ready").Status)
	equal(t, "the Secret's private subnets", "", f.Secret("net")["privateSubnetIds"])

	// Added back, it has to wait until the old one is gone.
	s.submit(both)
	s.shows("the edit is waiting", privateSubnet)
	leave()
	s.settle()
	since().inOrder(t, subnetRefused, "DeleteSubnet "+privateSubnet, "CreateSubnet "+privateSubnet)
	whole = f.Picture()
	equal(t, "the state of the new subnet's gateway", "available", whole.NATs[whole.Egress(whole.idsByKey()[privateSubnet])].State)

	leave = s.occupy()
	f.Delete(s.o)
	s.shows(privateSubnet, "DependencyViolation")
	s.staysWhole(whole)
	leave()
	s.waitErased()
}

func TestAnXNetworkIsHeldByAConsumerAndThenByAStuckSubnet(t *testing.T) {
	f := parallel(t)
	spec := f.ownSettings(consumerSettings) + oneZone + "providerConfigName: $NAMESPACE"
	consumer := f.Apply(`{apiVersion: v1, kind: ConfigMap, metadata: {name: cluster, labels: {aws.netclaim.dev/network: $NAMESPACE}}}`)
	s := subject{f, f.Apply(`
		apiVersion: aws.netclaim.dev/v1alpha1
		kind: XNetwork
		metadata: {name: $NAMESPACE}
		spec:
		  ` + strings.ReplaceAll(spec, "\n", "\n  "))}
	s.settle()
	whole, leave, since := f.Picture(), s.occupy(), f.mark()
	s.waitRefusal("ConfigMap " + f.Namespace + "/cluster")

	f.Delete(consumer)
	s.deleteOnceFree()
	f.waitWrite(since, subnetRefused)
	s.staysWhole(whole)
	leave()
	s.waitErased()
}

func TestDeletingTheNamespaceWaitsForConsumersAndThenForAStuckSubnet(t *testing.T) {
	f := parallel(t)
	near, far := f.Apply(namespacedConsumer), f.Apply(clusterScopedConsumer)
	s := f.build(f.ownSettings(consumerSettings) + oneZone)
	whole, leave, since := f.Picture(), s.occupy(), f.mark()
	s.waitRefusal("ConfigMap", "ClusterRole")

	namespace := f.Apply(`{apiVersion: v1, kind: Namespace, metadata: {name: $NAMESPACE}}`)
	f.Delete(namespace)
	s.shows("nothing is deleted", "ConfigMap "+f.Namespace+"/cluster", "ClusterRole "+f.Namespace)
	f.erase(near)
	xr := subject{f, s.composite()}
	xr.says("Provisioned", "DeletionBlocked", "in use by ClusterRole "+f.Namespace)
	f.Eventually(func() error {
		return differ("whether the ConfigMap still counts", false, strings.Contains(f.Conditions(xr.o).Get("Provisioned").Message, "ConfigMap"))
	})
	s.staysWhole(whole)
	equal(t, "writes", nil, since().lines())

	f.erase(far)
	xr.says("Provisioned", "RemovalStuck", privateSubnet)
	s.staysWhole(whole)
	leave()
	s.waitErased()
	f.WaitGone(namespace)
}

func TestAClaimInUseIsNotDeleted(t *testing.T) {
	needsV2(t, "Usage of a claim")
	f := parallel(t)
	near, far := f.Apply(namespacedConsumer), f.Apply(clusterScopedConsumer)
	// It uses another namespace's network of the same name, and stays to the end.
	f.Apply(`
		apiVersion: rbac.authorization.k8s.io/v1
		kind: ClusterRole
		metadata: {name: $NAMESPACE-other, labels: {aws.netclaim.dev/network: net, aws.netclaim.dev/network-namespace: other}}`)
	s := f.build(f.ownSettings(consumerSettings) + oneZone)
	whole, since := f.Picture(), f.mark()

	s.waitRefusal("ConfigMap "+f.Namespace+"/cluster", "ClusterRole "+f.Namespace)
	refused(t, f.TryDelete(s.o), "ConfigMap "+f.Namespace+"/cluster")
	refused(t, f.TryDelete(s.composite()), "NetworkClaim "+f.Namespace+"/net")

	ofClaim := f.Apply(`
		apiVersion: protection.crossplane.io/v1beta1
		kind: Usage
		metadata: {name: by-hand}
		spec: {reason: held by hand, of: {apiVersion: aws.netclaim.dev/v1alpha1, kind: NetworkClaim, resourceRef: {name: net}}}`)
	ofComposite := f.Apply(`
		apiVersion: protection.crossplane.io/v1beta1
		kind: ClusterUsage
		metadata: {name: $NAMESPACE}
		spec: {reason: held by hand, of: {apiVersion: aws.netclaim.dev/v1alpha1, kind: XNetwork, resourceRef: {name: ` + s.composite().GetName() + `}}}`)
	f.WaitReady(ofClaim)
	f.WaitReady(ofComposite)
	f.erase(near)
	f.erase(far)
	s.waitRefusal("in-use by 1 usage", "held by hand")

	f.Delete(ofClaim)
	s.deleteOnceFree()
	subject{f, s.composite()}.says("Provisioned", "DeletionBlocked", "ClusterUsage "+f.Namespace)
	s.staysWhole(whole)
	equal(t, "writes", nil, since().lines())

	f.Delete(ofComposite)
	s.waitErased()
}
