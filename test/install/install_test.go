package install

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/tools"
)

const first, second = "v1.0.0", "v1.1.0"

const platform = `
apiVersion: apiextensions.crossplane.io/v1beta1
kind: EnvironmentConfig
metadata: {name: netclaim}
data:
  allowedRanges: [10.0.0.0/8]
  defaultAddressPool: main
  tags: {cost-centre: platform}
  consumers: [{apiVersion: v1, kind: ConfigMap}]
---
apiVersion: netclaim.dev/v1alpha1
kind: AddressPool
metadata: {name: main}
spec: {cidrBlocks: [10.64.0.0/10], namespaces: [team-a]}
---
apiVersion: netclaim.dev/v1alpha1
kind: ProviderConfig
metadata: {name: default}
spec:
  credentials:
    source: Secret
    secretRef: {namespace: crossplane-system, name: aws-default, key: provider-netclaim}
  endpoint: {url: %q}
`

const payments = `
apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: payments, namespace: team-a}
spec:
  region: eu-west-1
  availabilityZoneCount: 2
  egress: {mode: Single}
  writeConnectionSecretToRef: {name: payments-network}
`

func TestInstall(t *testing.T) {
	s, claim := newSite(t, tools.Newest), decode(t, payments)
	s.beginInstall(t)
	step := func(name string, run func(*testing.T, *object)) bool {
		return t.Run(name, func(t *testing.T) { run(t, claim) })
	}
	installed := step("AConfigurationBringsItsDependencies", s.testDependencies) &&
		step("TheManualInstalls", s.testManual) &&
		step("ATeamGetsItsNetwork", s.testClaim)
	if !installed {
		t.Fatal(s.shell(t, "kubectl get pkg"))
	}
	step("TheProviderFreesARange", s.testRelease)
	step("ATeamCannotTouchWhatIsComposed", s.testRole)
	step("ATenantIsRefusedAtEachDoor", s.testDoors)
	step("ApplyingAgainPasses", s.testReapply)
	step("ARestoreMayBind", s.testRestore)
	step("DeletionWaitsForOrphan", s.testOrphan)
	step("ANetworksPartsCannotBeDeleted", s.testParts)
	step("TheSettingsCannotBeDeleted", s.testSettings)
	step("CascadeOrphanIsRefused", s.testCascade)
	step("ControllersStillDelete", s.testControllers)
	step("AnUpgradeKeepsTheSettingsAndChangesNothing", s.testUpgrade)
	step("AClaimDoesNotOverwriteASecret", s.testSecret)
	// This one leaves provider-aws stopped.
	step("OnlyACarriedOutSpecIsGreen", s.testHealth)
}

func (s *site) testDependencies(t *testing.T, _ *object) {
	s.push(t, first)
	const name = "configuration-netclaim-upjet-namespaced"
	s.waitFor(t, s.apply(t, fmt.Sprintf(`{apiVersion: pkg.crossplane.io/v1, kind: Configuration, metadata: {name: namespaced}, spec: {package: "%s/%s:%s"}}`,
		s.registry, name, first)), "Healthy")

	want := []string{
		"function.pkg.crossplane.io/acme-networks-v1-function-netclaim",
		"provider.pkg.crossplane.io/acme-networks-v1-provider-netclaim",
		"provider.pkg.crossplane.io/crossplane-contrib-provider-aws-ec2",
		"managedresourceactivationpolicy.apiextensions.crossplane.io/netclaim-upjet-namespaced",
	}
	got := strings.Fields(s.shell(t, "kubectl get functions.pkg,providers.pkg,managedresourceactivationpolicies -o name"))
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("what was installed: -want, +got:\n%s", diff)
	}
}

// deploy follows the manual, for an install and for an upgrade alike.
func (s *site) deploy(t *testing.T, version string) {
	t.Helper()
	commands := s.manual(t, "install.md", "Apply", "sh")
	s.shell(t, commands[0])
	s.runFunction(t, version)
	s.runProvider(t, version)
	s.revision(t, "Configuration", "configuration-netclaim", version)
	s.shell(t, commands[1])
}

func (s *site) testManual(t *testing.T, _ *object) {
	s.deploy(t, first)
	check(t, os.WriteFile(filepath.Join(s.dir, "aws.ini"), []byte("[default]\n"), 0o600))
	s.shell(t, s.manual(t, "install.md", "Credentials", "sh")[0])
	s.shell(t, s.manual(t, "install.md", "Let a team in", "sh")[0])
	s.apply(t, s.manual(t, "install.md", "Consumer kinds", "yaml")[0])

	// These would aim the providers at the real AWS, so the server only checks them.
	for _, o := range must(controlplane.Decode(strings.Join(s.manual(t, "install.md", "Credentials", "yaml"), "---\n")))(t) {
		if o.GetKind() == "ImageConfig" && s.CrossplaneVersion() == tools.V120 {
			continue
		}
		eventually(t, func() error {
			return s.Client.Patch(t.Context(), o, client.Apply, client.FieldOwner("manual"), client.ForceOwnership, client.DryRunAll)
		})
	}
	eventually(t, func() error {
		_, err := s.ApplyYAML(t.Context(), fmt.Sprintf(platform, s.AWS.URL))
		return err
	})
}

func (s *site) testClaim(t *testing.T, claim *object) {
	eventually(t, func() error { return s.team.Create(t.Context(), claim) })
	s.wantHealth(t, claim, progressing)
	s.waitForHealth(t, claim, healthy)
	s.waitFor(t, claim, "Verified")

	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: "team-a", Name: "payments-network"}}
	eventually(t, func() error { return s.Refresh(t.Context(), secret) })
	if got, want := string(secret.Data["cidrBlock"]), "10.64.0.0/20"; got != want {
		t.Errorf("the Secret has the range %q, want the pool's first, %s", got, want)
	}
}

func (s *site) testRelease(t *testing.T, _ *object) {
	lease := s.apply(t, `{apiVersion: netclaim.dev/v1alpha1, kind: AddressLease, metadata: {name: brief},
		spec: {forProvider: {pool: main, holder: brief, cidrBlock: 10.100.0.0/20}}}`)
	s.waitFor(t, lease, "Ready")
	allocation := decode(t, `{apiVersion: netclaim.dev/v1alpha1, kind: AddressAllocation, metadata: {name: 10-100-0-0-20}}`)
	check(t, s.Refresh(t.Context(), allocation))
	check(t, s.Client.Delete(t.Context(), lease))
	eventually(t, func() error { return s.Gone(t.Context(), allocation) })
}

func (s *site) testUpgrade(t *testing.T, claim *object) {
	before := s.settledWrites(t)
	resources := s.managedVersions(t)
	s.push(t, second)
	s.deploy(t, second)

	// The old function has been stopped, so only the new one can refuse this, and only by the settings.
	s.edit(t, claim, `spec: {secondaryCidrBlocks: [100.64.0.0/16]}`)
	s.waitForHealth(t, claim, degraded)
	if valid := controlplane.ConditionsOf(claim).Get("Valid"); !strings.Contains(valid.Message, "10.0.0.0/8") {
		t.Errorf("the refusal does not name the platform's ranges: %s", valid.Message)
	}
	s.waitFor(t, claim, "Ready")
	s.edit(t, claim, `spec: {secondaryCidrBlocks: null}`)
	s.waitForHealth(t, claim, healthy)
	s.waitFor(t, claim, "Verified")

	if diff := cmp.Diff(resources, s.managedVersions(t)); diff != "" {
		t.Errorf("the managed resources: -before, +after:\n%s", diff)
	}
	if writes := s.settledWrites(t)[len(before):]; len(writes) > 0 {
		t.Errorf("the upgrade wrote to AWS: %v", writes)
	}
}

// settledWrites returns the writes to AWS, once provider-aws has polled a few times and made no more.
func (s *site) settledWrites(t *testing.T) []awsproxy.Write {
	t.Helper()
	aws, enough := s.DefaultAccount, 3*len(s.managedVersions(t))
	writes, reads := aws.Writes(), aws.Reads(awsproxy.ProviderAWS)
	eventually(t, func() error {
		if now := aws.Writes(); len(now) > len(writes) {
			writes, reads = now, aws.Reads(awsproxy.ProviderAWS)
		}
		if aws.Reads(awsproxy.ProviderAWS) < reads+enough {
			return fmt.Errorf("AWS has not been left alone since %v", writes[len(writes)-1])
		}
		return nil
	})
	return writes
}

// managedVersions returns the UID and generation of every managed resource, by name.
func (s *site) managedVersions(t *testing.T) map[string]string {
	t.Helper()
	versions := map[string]string{}
	for _, o := range must(s.List(t.Context(), "managed"))(t) {
		versions[controlplane.Name(o)] = fmt.Sprint(o.GetUID(), "@", o.GetGeneration())
	}
	return versions
}

func (s *site) edit(t *testing.T, claim *object, patch string) {
	t.Helper()
	check(t, s.team.Patch(t.Context(), claim, merge(t, patch)))
}

func (s *site) testSecret(t *testing.T, claim *object) {
	secret := s.apply(t, `{apiVersion: v1, kind: Secret, metadata: {namespace: team-a, name: database}, stringData: {password: dummy}}`)
	want := secret.GetResourceVersion()
	s.edit(t, claim, `spec: {writeConnectionSecretToRef: {name: database}}`)
	eventually(t, func() error {
		synced, err := s.Holds(t.Context(), claim, "Synced", metav1.ConditionFalse)
		if err == nil && !strings.Contains(synced.Message, "secret") {
			return errors.New(synced.Message)
		}
		return err
	})
	check(t, s.Refresh(t.Context(), secret))
	if secret.GetResourceVersion() != want {
		t.Errorf("the claim wrote to a Secret that is not its own: %v", secret.Object)
	}
	s.edit(t, claim, `spec: {writeConnectionSecretToRef: {name: payments-network}}`)
	s.waitForHealth(t, claim, healthy)
}
