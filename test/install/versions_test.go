package install

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"
	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/tools"
)

const (
	labelNetwork = "aws.netclaim.dev/network"

	// These two are running when Crossplane is upgraded.
	keptClaim = `{apiVersion: aws.netclaim.dev/v1alpha1, kind: NetworkClaim, metadata: {name: kept, namespace: team-a},
		spec: {region: eu-west-1, availabilityZoneCount: 1}}`
	keptComposite = `{apiVersion: aws.netclaim.dev/v1alpha1, kind: XNetwork, metadata: {name: shared},
		spec: {region: eu-west-1, availabilityZoneCount: 1, tiers: [{name: public, type: Public}]}}`
)

func TestCrossplaneV23(t *testing.T) {
	t.Parallel()
	s, claim := newSite(t, tools.V23), decode(t, payments)
	s.installOnOlder(t, "configuration-netclaim-upjet:"+first)
	s.testClaim(t, claim)
	s.wantPartsKept(t, "ClusterUsage")
	s.editAndDelete(t, claim)
}

func TestCrossplaneV120AndItsUpgrade(t *testing.T) {
	t.Parallel()
	s, claim := newSite(t, tools.V120), decode(t, payments)
	s.installOnOlder(t, "configuration-netclaim-upjet:"+first+"-crossplane-v1")
	s.wantNetworksRefused(t)
	s.testClaim(t, claim)
	kept := []*object{s.apply(t, keptClaim), s.apply(t, keptComposite)}
	consumers := []*object{s.use(t, kept[0]), s.use(t, kept[1])}
	for _, network := range kept {
		s.waitFor(t, network, "Verified")
	}
	s.wantPartsKept(t, "Usage")
	s.editAndDelete(t, claim)

	for _, network := range kept {
		s.waitUntilInUse(t, network)
	}
	writes, resources, usages := s.settledWrites(t), s.managedVersions(t), s.legacyUsages(t)
	s.upgradeCrossplane(t)
	for _, network := range kept {
		s.waitForPass(t, network)
		s.waitUntilInUse(t, network)
	}
	if diff := cmp.Diff(resources, s.managedVersions(t)); diff != "" {
		t.Errorf("the managed resources: -before, +after:\n%s", diff)
	}
	if diff := cmp.Diff(usages, s.legacyUsages(t)); diff != "" || len(usages) == 0 {
		t.Errorf("the %d Usages: -before, +after:\n%s", len(usages), diff)
	}
	if added := s.settledWrites(t)[len(writes):]; len(added) > 0 {
		t.Errorf("the upgrade wrote to AWS: %v", added)
	}

	for _, consumer := range consumers {
		check(t, s.Client.Delete(t.Context(), consumer))
	}
	s.erase(t, kept...)
}

// installOnOlder first shows that the version takes its upjet package, and then follows the manual.
func (s *site) installOnOlder(t *testing.T, upjetPackage string) {
	t.Helper()
	defer s.beginInstall(t)()
	s.push(t, first)
	upjet := s.apply(t, fmt.Sprintf(`{apiVersion: pkg.crossplane.io/v1, kind: Configuration, metadata: {name: upjet},
		spec: {package: "%s/%s", skipDependencyResolution: true}}`, s.registry, upjetPackage))
	s.waitFor(t, upjet, "Healthy")
	definition := decode(t, `{apiVersion: apiextensions.crossplane.io/v1, kind: CompositeResourceDefinition, metadata: {name: xnetworks.aws.netclaim.dev}}`)
	s.waitFor(t, definition, "Offered")
	check(t, s.Client.Delete(t.Context(), upjet))
	s.waitUntilGone(t, definition)

	s.testManual(t, nil)
	s.waitFor(t, definition, "Offered")
	check(t, s.Restart(t.Context(), tools.ControllerManager))
}

// wantNetworksRefused tries to install the namespaced kind, which needs Crossplane v2.
func (s *site) wantNetworksRefused(t *testing.T) {
	t.Helper()
	namespaced := s.apply(t, fmt.Sprintf(`{apiVersion: pkg.crossplane.io/v1, kind: Configuration, metadata: {name: namespaced},
		spec: {package: "%s/configuration-netclaim-upjet-namespaced:%s"}}`, s.registry, first))
	eventually(t, func() error {
		healthy, err := s.Holds(t.Context(), namespaced, "Healthy", metav1.ConditionFalse)
		if err == nil && !strings.Contains(healthy.Message, "cannot parse package") {
			return errors.New(healthy.Message)
		}
		return err
	})
	check(t, s.Client.Delete(t.Context(), namespaced))
}

func (s *site) editAndDelete(t *testing.T, claim *object) {
	t.Helper()
	const tiers = "spec: {tiers: [{name: public, type: Public}, {name: private}%s]}"
	wantSubnets := func(want int) {
		t.Helper()
		eventually(t, func() error {
			if got := len(s.subnetsOf(t, claim)); got != want {
				return fmt.Errorf("AWS has %d subnets, want %d: %s", got, want, controlplane.ConditionsOf(claim))
			}
			return nil
		})
		s.waitForHealth(t, claim, healthy)
	}
	before := s.subnetsOf(t, claim)
	s.edit(t, claim, fmt.Sprintf(tiers, ", {name: data, type: Isolated}"))
	wantSubnets(len(before) + 2)

	t.Log("A refused edit.")
	writes := s.settledWrites(t)
	s.edit(t, claim, `spec: {secondaryCidrBlocks: [100.64.0.0/16]}`)
	s.waitForReason(t, claim, "Valid", "EditRefused")
	s.waitForHealth(t, claim, degraded)
	s.waitFor(t, claim, "Ready")
	consumer := s.use(t, claim)
	s.edit(t, claim, `spec: {secondaryCidrBlocks: null}`)
	s.waitForHealth(t, claim, healthy)

	t.Log("A refused delete, of the claim and of its composite.")
	s.waitUntilInUse(t, claim)
	for o, cause := range map[*object]string{claim: "ConfigMap team-a/payments", s.composite(t, claim): "NetworkClaim team-a/payments"} {
		if err := s.Client.Delete(t.Context(), o); !strings.Contains(fmt.Sprint(err), cause) {
			t.Fatalf("deleting %s: got %v, want a refusal that names %s", controlplane.Name(o), err, cause)
		}
	}
	if added := s.settledWrites(t)[len(writes):]; len(added) > 0 {
		t.Errorf("the refusals wrote to AWS: %v", added)
	}

	t.Log("An edit that removes, and the deletion.")
	check(t, s.Client.Delete(t.Context(), consumer))
	s.age(t, client.MatchingLabels{labelNetwork: claim.GetName()})
	s.edit(t, claim, fmt.Sprintf(tiers, ""))
	wantSubnets(len(before))
	if diff := cmp.Diff(before, s.subnetsOf(t, claim)); diff != "" {
		t.Errorf("the subnets that no edit named: -before, +after:\n%s", diff)
	}
	writes = s.DefaultAccount.Writes()
	s.erase(t, claim)
	for _, w := range s.DefaultAccount.Writes()[len(writes):] {
		if w.Error == "DependencyViolation" {
			t.Errorf("the deletion was out of order: %v", w)
		}
	}
}

// use gives a network a consumer.
func (s *site) use(t *testing.T, network *object) *object {
	t.Helper()
	return s.apply(t, fmt.Sprintf(`{apiVersion: v1, kind: ConfigMap, metadata: {namespace: team-a, name: %[1]s, labels: {%[2]s: %[1]s}}}`,
		network.GetName(), labelNetwork))
}

func (s *site) waitUntilInUse(t *testing.T, network *object) {
	t.Helper()
	eventually(t, func() error {
		err := s.Client.Delete(t.Context(), network, client.DryRunAll)
		if !strings.Contains(fmt.Sprint(err), "in use by ConfigMap team-a/"+network.GetName()) {
			return fmt.Errorf("deleting %s would be answered with: %w", controlplane.Name(network), err)
		}
		return nil
	})
}

func (s *site) subnetsOf(t *testing.T, network *object) []string {
	t.Helper()
	check(t, s.Refresh(t.Context(), network))
	inVPC := []types.Filter{{Name: new("vpc-id"), Values: []string{controlplane.Field(network, "status", "vpcId")}}}
	var ids []string
	for _, subnet := range must(s.ec2().DescribeSubnets(t.Context(), &ec2.DescribeSubnetsInput{Filters: inVPC}))(t).Subnets {
		ids = append(ids, *subnet.SubnetId)
	}
	slices.Sort(ids)
	return ids
}

// erase deletes networks as soon as that is allowed, and waits until neither the cluster nor AWS has anything of them.
func (s *site) erase(t *testing.T, networks ...*object) {
	t.Helper()
	var vpcs []string
	for _, network := range networks {
		check(t, s.Refresh(t.Context(), network))
		vpcs = append(vpcs, controlplane.Field(network, "status", "vpcId"))
		s.age(t, client.MatchingLabels{labelNetwork: network.GetName()})
		// Before v2.4 Crossplane does not watch consumers, and would notice only at its next pass.
		check(t, s.Client.Patch(t.Context(), network, merge(t, `metadata: {annotations: {example.org/leaving: "true"}}`)))
		eventually(t, func() error { return s.Client.Delete(t.Context(), network) })
	}
	for _, network := range networks {
		s.waitUntilGone(t, network)
		eventually(t, func() error {
			parts := must(s.List(t.Context(), "crossplane", client.HasLabels{labelID}, client.MatchingLabels{labelNetwork: network.GetName()}))(t)
			if len(parts) > 0 {
				return fmt.Errorf("%s and %d more are left", controlplane.Name(parts[0]), len(parts)-1)
			}
			return nil
		})
	}
	for _, vpc := range must(s.ec2().DescribeVpcs(t.Context(), &ec2.DescribeVpcsInput{}))(t).Vpcs {
		if slices.Contains(vpcs, *vpc.VpcId) {
			t.Errorf("AWS still has %s", *vpc.VpcId)
		}
	}
}

// legacyUsages returns the names and UIDs of the Usages of Crossplane v1's kind.
func (s *site) legacyUsages(t *testing.T) []string {
	t.Helper()
	list := &metav1.PartialObjectMetadataList{TypeMeta: metav1.TypeMeta{APIVersion: "apiextensions.crossplane.io/v1beta1", Kind: "UsageList"}}
	check(t, s.Client.List(t.Context(), list))
	names := map[string]bool{}
	for _, usage := range list.Items {
		names[fmt.Sprint(usage.Name, " ", usage.UID)] = true
	}
	return slices.Sorted(maps.Keys(names))
}

// upgradeCrossplane leaves netclaim's packages as they are. The new version gives each a new revision.
func (s *site) upgradeCrossplane(t *testing.T) {
	t.Helper()
	old := []*object{
		s.revision(t, "Function", "function-netclaim", first),
		s.revision(t, "Provider", "provider-netclaim", first),
		s.revision(t, "Configuration", "configuration-netclaim", first),
	}
	check(t, s.UpgradeCrossplane(t.Context(), tools.Newest))
	defer s.beginInstall(t)()
	for _, revision := range old {
		eventually(t, func() error {
			if err := s.Refresh(t.Context(), revision); err != nil || controlplane.Field(revision, "spec", "desiredState") != "Active" {
				return client.IgnoreNotFound(err)
			}
			return errors.New(controlplane.Name(revision) + " is still active")
		})
	}
	s.runFunction(t, first)
	s.runProvider(t, first)
	s.revision(t, "Configuration", "configuration-netclaim", first)
}

// waitForPass waits until the function has run for a network under the newest Crossplane, and found it sound.
func (s *site) waitForPass(t *testing.T, network *object) {
	t.Helper()
	// A refusal and its end are edits that change nothing else.
	check(t, s.Client.Patch(t.Context(), network, merge(t, `spec: {secondaryCidrBlocks: [100.64.0.0/16]}`)))
	s.waitForReason(t, network, "Valid", "EditRefused")
	check(t, s.Client.Patch(t.Context(), network, merge(t, `spec: {secondaryCidrBlocks: null}`)))
	s.waitForReason(t, network, "Valid", "Accepted")
	s.waitForHealth(t, network, healthy)
}

func (s *site) ec2() *ec2.Client { return s.DefaultAccount.Client(awsproxy.Test, "eu-west-1") }
