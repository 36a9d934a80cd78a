package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/tools"
)

// removeFactsConfig leaves the fixture's networks no way to look for a twin, so that they build without waiting for that.
func removeFactsConfig(f *Fixture) {
	f.t.Helper()
	config := clusterObject(providerAPI, "ProviderConfig", f.Namespace)
	f.Delete(config)
	f.WaitGone(config)
}

// livesUnverified takes a plain claim through its life, with Verified Unknown for a reason.
func livesUnverified(f *Fixture, reason, phrase string) {
	f.t.Helper()
	removeFactsConfig(f)
	s := f.build(isolated)
	s.says("Verified", reason, phrase)
	equal(f.t, "Verified", "Unknown", string(f.Conditions(s.o).Get("Verified").Status))
	vpc, _ := theOnly(f, f.Picture().VPCs)
	equal(f.t, "the VPC in the Secret", vpc, f.WaitSecret("net")["vpcId"])
	f.Delete(s.o)
	s.waitErased()
}

// stopProvider stops provider-netclaim until the test ends or calls start.
func stopProvider(f *Fixture) (start func()) {
	f.Plane.Stop(controlplane.Provider)
	start = func() {
		if f.Plane.PID(controlplane.Provider) == 0 {
			f.must(f.Plane.Restart(f.ctx, controlplane.Provider))
		}
	}
	f.t.Cleanup(start)
	return start
}

func TestPlainClaimNeedsNoCredentialsForTheProvider(t *testing.T) {
	f := parallel(t)
	livesUnverified(f, "NoProviderConfig", f.Namespace)
}

func TestOnlyARangeInAPoolWaitsWhileTheProviderIsStopped(t *testing.T) {
	f, pooled := env.NewFixture(t), env.NewFixture(t)
	pool := pooled.addressPool("10.201.0.0/16", "")
	pooled.WaitReady(pool.o)
	removeFactsConfig(pooled)
	start := stopProvider(f)
	waiting := subject{pooled, pooled.Claim("net", strings.Replace(isolated, "10.0.0.0/16", "10.201.0.0/20", 1))}

	livesUnverified(f, "Surveying", "check that it is running")

	waiting.says("Provisioned", "WaitingForRange", "waiting for provider-netclaim")
	equal(t, "writes for a range that is not leased yet", nil, pooled.writeLog().lines())
	start()
	waiting.settle()
	equal(t, "the pool's allocations", []string{"10.201.0.0/20"}, pool.allocated())
	pooled.Delete(waiting.o)
	waiting.waitErased()
}

func TestPlainClaimNeedsNoneOfTheProvidersCRDs(t *testing.T) {
	f := env.NewFixture(t)
	root, err := tools.Root()
	f.must(err)
	// The function never looks for the provider's other kinds, and the fixtures need ProviderConfigs.
	var files []string
	for _, plural := range []string{"networksurveys", "addresspools", "addressleases"} {
		files = append(files, filepath.Join(root, "apis", "crds", "netclaim.dev_"+plural+".yaml"))
	}
	crds, err := controlplane.ReadFiles(files...)
	f.must(err)

	// Removing them costs a fraction of what a plane of its own would. Crossplane remembers kinds that
	// have gone, and would wait minutes for its cache of one to fill.
	forget := func() { f.must(f.Plane.Restart(f.ctx, controlplane.Crossplane)) }
	stopProvider(f)
	t.Cleanup(func() {
		f.must(f.Plane.Install(f.ctx, files...))
		forget()
	})
	for _, crd := range crds {
		f.Delete(crd)
	}
	for _, crd := range crds {
		f.WaitGone(crd)
	}
	forget()
	livesUnverified(f, "ProviderNotInstalled", "not installed")
}
