package fn_test

import (
	"testing"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/object"
)

const pool = "{apiVersion: netclaim.dev/v1alpha1, kind: AddressPool, metadata: {name: corp}, spec: {cidrBlocks: [10.0.0.0/12]}}"

// withProvider installs provider-netclaim's kinds.
func (n *network) withProvider() *network {
	for _, kind := range []string{facts.KindPool, facts.KindLease, facts.KindSurvey} {
		n.Installed = append(n.Installed, facts.APIVersion+"/"+kind, facts.NamespacedAPIVersion+"/"+kind)
	}
	return n
}

func TestANetworkIsBuiltInItsLeasedRange(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		const lease, spec = "lease/corp", small + "cidrBlock: null, cluster: {type: KOps}"
		n := f.start(t, spec, pool, settings("defaultAddressPool: corp")).withProvider()
		n.stall(lease)
		n.want("Provisioned=False/WaitingForRange: lease/corp: waiting for provider-netclaim")
		equal(t, "made in AWS", len(n.aws), 0)
		equal(t, "the lease avoids", n.Composed[lease].Texts("spec", "forProvider", "avoid"), []string{"100.64.0.0/10"})
		equal(t, "the lease counts against", n.field(lease, "namespace"), "team-a")

		n.SetCondition(n.Composed[lease], "Ready", "False", facts.ReasonPoolFull, "no /20 is left")
		n.pass()
		n.want("Provisioned=False/WaitingForRange: lease/corp: PoolFull: no /20 is left")

		n.Composed[lease].Ensure("status").SetObject("atProvider", object.Object{}.Set("cidrBlock", "10.3.16.0/20"))
		n.settle()
		n.wantSettled()
		equal(t, "ranges", []string{n.status().CIDRBlock, n.field("vpc", "cidrBlock"), n.field("subnet/private/euw1-az1", "cidrBlock")},
			[]string{"10.3.16.0/20", "10.3.16.0/20", "10.3.16.0/24"})
		equal(t, "the range that the lease keeps without its status", n.field(lease, "cidrBlock"), "10.3.16.0/20")

		n.put(settings("defaultAddressPool: another"))
		wantWords(t, "another default pool", n.settle(), "")
		wantWords(t, "the range written out", n.edit(small+"cidrBlock: 10.3.16.0/20, cluster: {type: KOps}"), "")
		wantWords(t, "leases", n.keys("lease/"), lease)
	})
}

func TestALeaseCannotChange(t *testing.T) {
	t.Parallel()
	n := claim.start(t, small+"addressPool: {name: corp}", pool).withProvider()
	n.settle()
	n.write(small + "addressPool: {name: corp, prefixLength: 19}")
	n.wantRefused("EditRefused", "spec.addressPool.prefixLength: …10.0.0.0/20…put it back")
	n.write(small + "addressPool: {name: other}")
	n.wantRefused("EditRefused", `spec.addressPool.name: …from "corp"…put it back`)
}

func TestAPoolNeedsTheProvider(t *testing.T) {
	t.Parallel()
	n := claim.start(t, small+"addressPool: {name: corp}")
	n.settle()
	n.want("Provisioned=False/WaitingForRange: …provider-netclaim is not installed")
	wantWords(t, "kinds that would fail the pass", append(n.keys("lease"), n.keys("survey")...), "")
	equal(t, "made in AWS", len(n.aws), 0)
}

func TestARangeInAPoolWaitsForItsLease(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.start(t, small, pool).withProvider()
		n.stall("lease/10.0.0.0/16")
		equal(t, "the VPC waits", n.paused("vpc"), true)
		n.settle()

		n.write(small + "secondaryCidrBlocks: [10.2.0.0/16, 100.64.0.0/16]")
		n.stall("lease/10.2.0.0/16")
		equal(t, "secondary ranges that wait", []bool{n.paused("range/10.2.0.0/16"), n.paused("range/100.64.0.0/16")}, []bool{true, false})
		n.settle()

		n.write(small)
		n.stall("range/10.2.0.0/16")
		wantWords(t, "leases while the range is dying", n.keys("lease/"), "lease/10.0.0.0/16 lease/10.2.0.0/16")
		n.settle()
		wantWords(t, "leases once it is gone", n.keys("lease/"), "lease/10.0.0.0/16")
	})
}

func TestANewPoolStopsNoRunningNetwork(t *testing.T) {
	t.Parallel()
	const lease = "lease/10.0.0.0/16"
	n := claim.build(t, small).withProvider()
	n.put(pool)
	n.stall(lease)
	n.SetCondition(n.Composed[lease], "Ready", "False", facts.ReasonRangeTaken, "another network has it")
	n.pass()
	n.wantSettled()
	n.want("Valid=True/AcceptedWithWarnings: " + lease + ": RangeTaken")
	equal(t, "the pool is told that the range is in use", n.Composed[lease].At("spec", "forProvider", "inUse").GetBoolValue(), true)
}

func TestALeaseOutlastsItsVPC(t *testing.T) {
	t.Parallel()
	n := claim.start(t, small+"addressPool: {name: corp}, deletionPolicy: Orphan", pool).withProvider()
	n.settle()
	equal(t, "the lease is orphaned with the VPC", managed.Orphans(n.Composed["lease/corp"]), true)

	n.edit(small + "addressPool: {name: corp}")
	n.deleteClaim()
	n.stall("vpc")
	// Crossplane deletes what the composite still lists only when the guard goes.
	equal(t, "the lease and the guard are left while the VPC is dying", n.Composed["lease/corp"] != nil && n.Composed[protect.GuardKey] != nil, true)
}

func TestARangeIsLeasedFromThePoolThatServesItsNamespace(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		pool := func(name, spec string) string {
			return "{apiVersion: netclaim.dev/v1alpha1, kind: AddressPool, metadata: {name: " + name + "}, spec: {" + spec + "}}"
		}
		n := f.start(t, small+"cidrBlock: 10.64.0.0/16",
			pool("all", "cidrBlocks: [10.0.0.0/8]"),
			pool("rest", "cidrBlocks: [10.0.0.0/8], exclusions: [10.64.0.0/10], namespaces: ['*']"),
			pool("teams", "cidrBlocks: [10.64.0.0/10], namespaces: [team-*]")).withProvider()
		n.pass()
		equal(t, "pool", n.field("lease/10.64.0.0/16", "pool"), "teams")
	})
}
