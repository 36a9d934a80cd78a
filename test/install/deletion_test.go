package install

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/netclaim/netclaim/test/controlplane"
)

const (
	labelID       = "aws.netclaim.dev/network-id"
	howToForce    = "aws.netclaim.dev/allow-deletion=true"
	howToReplace  = "aws.netclaim.dev/replace=ITS-AWS-ID"
	orphanCascade = client.PropagationPolicy(metav1.DeletePropagationOrphan)
)

// The plane has no upjet provider, and the policy reads only metadata.
const upjetKind = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: samples.%[1]s}
spec:
  group: %[1]s
  scope: %[2]s
  names: {kind: Sample, plural: samples}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
`

// part creates a paused survey that is labelled as a network's, with more metadata.
func (s *site) part(t *testing.T, namespace, name, metadata string) *object {
	t.Helper()
	return s.apply(t, fmt.Sprintf(`{apiVersion: m.netclaim.dev/v1alpha1, kind: NetworkSurvey,
		metadata: {namespace: %s, name: %s, labels: {%s: sample}, annotations: {crossplane.io/paused: "true"}, %s},
		spec: {providerConfigRef: {name: default}, forProvider: {region: eu-west-1}}}`, namespace, name, labelID, metadata))
}

// wantKept fails unless the administrator can delete o neither by name nor with its collection.
func (s *site) wantKept(t *testing.T, o *object, refusal string) {
	t.Helper()
	err := errors.Join(
		verdict(s.Client.Delete(t.Context(), o), refusal),
		verdict(s.Client.DeleteAllOf(t.Context(), o, client.InNamespace(o.GetNamespace()),
			client.MatchingFields{"metadata.name": o.GetName()}), refusal))
	if err != nil {
		t.Errorf("%s: %v", controlplane.Name(o), err)
	}
}

// force follows the advice at the end of a refusal, and deletes o.
func (s *site) force(t *testing.T, o *object) {
	t.Helper()
	_, command, _ := strings.Cut(fmt.Sprint(s.Client.Delete(t.Context(), o)), "first run: ")
	if !strings.HasSuffix(command, howToForce) {
		t.Fatalf("the refusal to delete %s ends with no command: %q", controlplane.Name(o), command)
	}
	s.shell(t, command)
	check(t, s.Client.Delete(t.Context(), o))
	s.waitUntilGone(t, o)
}

func (s *site) waitUntilGone(t *testing.T, o *object) {
	t.Helper()
	eventually(t, func() error { return s.Gone(t.Context(), o) })
}

// wantPartsKept tries to delete each part of every network.
func (s *site) wantPartsKept(t *testing.T, usageKind string) {
	t.Helper()
	kinds := map[string]bool{}
	for _, o := range must(s.List(t.Context(), "crossplane", client.HasLabels{labelID}))(t) {
		kinds[o.GetKind()] = true
		s.wantKept(t, o, howToForce)
		if strings.HasPrefix(o.GetAPIVersion(), "ec2.") {
			s.wantKept(t, o, o.GetName()+" "+howToReplace)
		}
	}
	for _, kind := range []string{"VPC", "Subnet", "AddressLease", "NetworkSurvey", usageKind} {
		if !kinds[kind] {
			t.Errorf("no %s was tried, only %v", kind, kinds)
		}
	}
}

func (s *site) testParts(t *testing.T, _ *object) {
	s.wantPartsKept(t, "ClusterUsage")

	for group, scope := range map[string]string{"ec2.aws.upbound.io": "Cluster", "ec2.aws.m.upbound.io": "Namespaced"} {
		s.waitFor(t, s.apply(t, fmt.Sprintf(upjetKind, group, scope)), "Established")
		sample := func(name, labels string) *object {
			o := decode(t, fmt.Sprintf(`{apiVersion: %s/v1, kind: Sample, metadata: {name: %s, namespace: team-a, labels: {%s}}}`, group, name, labels))
			eventually(t, func() error { return s.Apply(t.Context(), o) })
			return o
		}
		check(t, s.Client.Delete(t.Context(), sample("not-ours", "")))
		ours := sample("ours", labelID+": sample")
		s.wantKept(t, ours, howToReplace)
		s.force(t, ours)
	}

	part := s.part(t, "team-a", "held", "finalizers: [example.org/hold]")
	trusted := must(s.ClientAs("restore", "system:masters", "netclaim:trusted"))(t)
	check(t, verdict(trusted.Delete(t.Context(), part), howToForce))
	check(t, s.Client.Patch(t.Context(), part, merge(t, `metadata: {annotations: {aws.netclaim.dev/allow-deletion: "false"}}`)))
	s.wantKept(t, part, howToForce)

	// Once a controller has begun a deletion, anyone may repeat it.
	check(t, must(s.ClientAs("system:kube-controller-manager", "system:masters"))(t).Delete(t.Context(), part))
	check(t, s.Client.Delete(t.Context(), part))
	check(t, s.Client.Patch(t.Context(), part, merge(t, `metadata: {finalizers: null}`)))
	s.waitUntilGone(t, part)
}

func (s *site) testSettings(t *testing.T, _ *object) {
	const settings = `{apiVersion: apiextensions.crossplane.io/v1beta1, kind: EnvironmentConfig, metadata: {%s}}`
	s.wantKept(t, decode(t, fmt.Sprintf(settings, "name: netclaim")), howToForce)
	check(t, s.Client.Delete(t.Context(), s.apply(t, fmt.Sprintf(settings, "name: unrelated"))))

	other := s.apply(t, fmt.Sprintf(settings, `name: other, labels: {aws.netclaim.dev/settings: ""}`))
	s.wantKept(t, other, howToForce)
	s.force(t, other)
}

// A Usage that has Crossplane repeat, once it is gone, the delete that it refused.
const replaying = `{apiVersion: protection.crossplane.io/v1beta1, kind: ClusterUsage, metadata: {name: replaying},
	spec: {reason: a test, replayDeletion: true,
		of: {apiVersion: aws.netclaim.dev/v1alpha1, kind: XNetwork, resourceRef: {name: cascade}}}}`

func (s *site) testCascade(t *testing.T, claim *object) {
	const refusal = "spec.deletionPolicy: Orphan"
	composite := s.apply(t, manifest("XNetwork", "cascade", "", ""))
	ending := s.apply(t, manifest("Network", "cascade", "finalizers: [example.org/hold]", ""))
	check(t, s.Client.Delete(t.Context(), ending))
	older := &client.DeleteOptions{Raw: &metav1.DeleteOptions{OrphanDependents: new(true)}}
	for _, o := range []*object{claim, composite, ending} {
		check(t, verdict(s.Client.Delete(t.Context(), o, orphanCascade), refusal))
		check(t, verdict(s.Client.Delete(t.Context(), o, older), refusal))
	}
	check(t, verdict(s.Client.DeleteAllOf(t.Context(), claim, client.InNamespace("team-a"), orphanCascade), refusal))
	check(t, s.Client.Patch(t.Context(), ending, merge(t, `metadata: {finalizers: null}`)))

	// A refusal from before the policy was installed may be on record, and Crossplane replays it as it was.
	usage := s.apply(t, replaying)
	s.waitFor(t, usage, "Ready")
	check(t, s.Client.Patch(t.Context(), composite, merge(t,
		`metadata: {annotations: {usage.crossplane.io/deletion-attempt-with-policy: Orphan}}`)))
	check(t, s.Client.Delete(t.Context(), usage))
	s.waitUntilGone(t, composite)
}

const shortLived = `{apiVersion: aws.netclaim.dev/v1alpha1, kind: NetworkClaim, metadata: {name: %s, namespace: team-c},
	spec: {region: eu-west-1, cidrBlock: %s, availabilityZoneCount: 2, egress: {mode: None}}}`

// age ends provider-aws's three-minute hold on deleting the new resources that have these labels.
func (s *site) age(t *testing.T, labels client.MatchingLabels) {
	t.Helper()
	longAgo := merge(t, fmt.Sprintf(
		`metadata: {annotations: {crossplane.io/external-create-pending: %[1]q, crossplane.io/external-create-succeeded: %[1]q}}`,
		time.Now().Add(-time.Hour).Format(time.RFC3339)))
	for _, o := range must(s.List(t.Context(), "managed", labels))(t) {
		if strings.HasPrefix(o.GetAPIVersion(), "ec2.") {
			check(t, s.Client.Patch(t.Context(), o, longAgo))
		}
	}
}

func (s *site) testControllers(t *testing.T, _ *object) {
	aws := s.ec2()
	// count returns how much there is of networks: their objects, and their VPCs in AWS.
	count := func() [2]int {
		parts := must(s.List(t.Context(), "crossplane", client.HasLabels{labelID}))(t)
		return [2]int{len(parts), len(must(aws.DescribeVpcs(t.Context(), &ec2.DescribeVpcsInput{}))(t).Vpcs)}
	}
	before := count()

	namespace := s.apply(t, `{apiVersion: v1, kind: Namespace, metadata: {name: team-c}}`)
	deleted := s.apply(t, fmt.Sprintf(shortLived, "deleted", "10.1.0.0/16"))
	left := s.apply(t, fmt.Sprintf(shortLived, "left", "10.2.0.0/16"))
	s.waitFor(t, deleted, "Ready")
	s.waitFor(t, left, "Ready")
	s.age(t, client.MatchingLabels{"crossplane.io/claim-namespace": "team-c"})

	removed := must(s.List(t.Context(), "managed",
		client.MatchingLabels{"crossplane.io/claim-name": "deleted", "aws.netclaim.dev/zone": "euw1-az2"}))(t)
	if len(removed) == 0 {
		t.Fatal("the network has nothing in its second zone for an edit to remove")
	}
	check(t, s.Client.Patch(t.Context(), deleted, merge(t, `spec: {availabilityZoneCount: 1}`)))
	for _, o := range removed {
		s.waitUntilGone(t, o)
	}

	// Only the garbage collector deletes the first of these, and only the namespace controller the second.
	owner := s.apply(t, `{apiVersion: v1, kind: ConfigMap, metadata: {name: owner, namespace: team-c}}`)
	owned := s.part(t, "team-c", "owned",
		fmt.Sprintf("ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: owner, uid: %q}]", owner.GetUID()))
	s.part(t, "team-c", "unowned", "")
	check(t, s.Client.Delete(t.Context(), owner))
	check(t, s.Client.Delete(t.Context(), deleted))
	s.waitUntilGone(t, owned)
	s.waitUntilGone(t, deleted)

	check(t, s.Client.Delete(t.Context(), namespace))
	s.waitUntilGone(t, namespace)
	eventually(t, func() error {
		if after := count(); after != before {
			return fmt.Errorf("there are %v objects and VPCs, and there were %v", after, before)
		}
		return nil
	})
}
