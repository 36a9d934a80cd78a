package e2e

import (
	"strings"
	"testing"
)

func TestDeletingALiveNetworksLeaseGivesItsRangeToNoOther(t *testing.T) {
	f := parallel(t)
	const only = "10.203.0.0/24"
	pool := f.addressPool(only, "")
	fromPool := strings.Replace(isolated, "cidrBlock: 10.0.0.0/16", "addressPool: {name: $NAMESPACE}", 1)
	s := f.build(fromPool)
	leases, since := pool.leases(), f.mark()
	waiting := subject{f, f.Claim("waiting", fromPool)}
	waiting.says("Provisioned", "WaitingForRange", "PoolFull")
	soFar := waiting.follow()

	s.deleteObjects(leases...)
	equal(t, "the ranges that are granted", map[string]string{leases[0].GetName(): only}, pool.granted())
	equal(t, "the waiting claim's states", []string{"WaitingForRange"}, soFar().reasons("Provisioned"))
	equal(t, "writes", nil, since().lines())

	f.Delete(s.o)
	f.WaitReady(waiting.o)
	_, vpc := theOnly(f, f.Picture().VPCs)
	equal(t, "the range of the claim that waited", []string{only}, vpc.CIDRs)
}

func TestAPoolThatRefusesAnOlderNetworkGivesItsRangeToNoOther(t *testing.T) {
	f, other := env.NewFixture(t), env.NewFixture(t)
	const only = "10.204.0.0/24"
	s := f.build(strings.Replace(isolated, "10.0.0.0/16", only, 1) + orphan)
	whole, since := f.Picture(), f.mark()

	// The pool serves only the other namespace, whose lease the provider meets beside the older network's.
	start := stopProvider(f)
	pool := other.addressPool(only, "")
	newcomer := pool.newLeases("new", 1)[0]
	f.must(pool.create(newcomer))
	f.Eventually(func() error { return differ("leases", 2, len(pool.leases())) })
	start()
	f.WaitForReason(newcomer, "Ready", "PoolFull")
	s.shows("NamespaceNotAllowed")
	equal(t, "the older network is Ready", "True", f.Conditions(s.o).Get("Ready").Status)

	s.leavesAWS(whole, since)
	equal(t, "the ranges on record", []string{only}, pool.allocated())
	equal(t, "the range that is granted", nil, pool.granted())
	equal(t, "why the newcomer waits", "PoolFull", f.Conditions(newcomer).Get("Ready").Reason)
}
