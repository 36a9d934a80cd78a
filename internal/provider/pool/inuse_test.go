package pool

import (
	"fmt"
	"net/netip"
	"slices"
	"testing"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/netclaim/netclaim/apis/provider/facts"
)

const low, high = "10.0.0.0/20", "10.0.16.0/20"

func (w *world) edit(ref string, change func(*lease)) {
	w.t.Helper()
	l := w.lease(ref)
	change(l)
	w.must(w.kube.Update(ctx, l.object))
}

func (w *world) setInUse(ref string, inUse bool) {
	w.t.Helper()
	w.edit(ref, func(l *lease) { l.spec.ForProvider.InUse = inUse })
}

// expectRecords takes each allocation as "RANGE HOLDER", with "orphaned" after it if it is.
func (w *world) expectRecords(want ...string) {
	w.t.Helper()
	var got []string
	for _, a := range w.book().allocations {
		record := a.Spec.CIDRBlock + " " + a.Spec.Holder
		if a.Spec.Orphaned {
			record += " orphaned"
		}
		got = append(got, record)
	}
	if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))); diff != "" {
		w.t.Errorf("allocations: -want +got:\n%s", diff)
	}
}

func TestARangeInUseOutlastsItsLease(t *testing.T) {
	for _, recordLost := range []bool{false, true} {
		t.Run(fmt.Sprint("recordLost=", recordLost), func(t *testing.T) {
			w := newWorld(t, aPool("main", low), aLease("live", ask{}), aLease("waiting", ask{}))
			w.settle()
			w.setInUse("live", true)
			if recordLost {
				w.must(w.kube.Delete(ctx, w.book().allocations[0].AddressAllocation))
			}
			w.remove("live")
			w.settle()
			w.expect("waiting", facts.ReasonPoolFull)
			w.expectRecords(low + " live")

			w.add(aLease("live", ask{CIDRBlock: low, InUse: true}))
			w.settle()
			w.expect("live", low, "waiting", facts.ReasonPoolFull)
			w.checkNoLeak()

			w.setInUse("live", false)
			w.remove("live")
			w.settle()
			w.expect("waiting", low)
			w.checkNoLeak()
		})
	}
}

func TestDeletingARefusedLease(t *testing.T) {
	refused := ask{Namespace: "guest", CIDRBlock: low, InUse: true}
	for name, tc := range map[string]struct {
		lease client.Object
		// inUse is what the lease says when it is deleted.
		inUse bool
		want  []string
	}{
		"orphaned":              {orphaning("older", refused), true, []string{low + " older orphaned"}},
		"orphaned with no VPC":  {orphaning("older", refused), false, []string{low + " waiting"}},
		"deleted after its VPC": {aLease("older", refused), false, []string{low + " waiting"}},
		"deleted, still in use": {aLease("older", refused), true, []string{low + " waiting"}},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, aPool("main", low), aLease("waiting", ask{}), tc.lease)
			w.settle()
			w.expect("older", facts.ReasonNamespaceNotAllowed, "waiting", facts.ReasonPoolFull)
			w.setInUse("older", tc.inUse)
			w.remove("older")
			w.settle()
			w.expectRecords(tc.want...)
			w.checkNoLeak()
		})
	}
}

func TestAnOrphanIsRecordedThoughAnotherNetworkHasItsRange(t *testing.T) {
	for _, block := range []string{low, "10.0.0.0/19", "10.0.1.0/24"} {
		t.Run(block, func(t *testing.T) {
			w := newWorld(t, aPool("main", "10.0.0.0/19"), aLease("granted", ask{CIDRBlock: low, InUse: true}))
			w.settle()
			w.add(orphaning("older", ask{CIDRBlock: block, InUse: true}))
			w.settle()
			w.expect("older", facts.ReasonRangeTaken)
			w.remove("older")
			w.remove("granted")
			w.settle()
			w.add(aLease("granted", ask{CIDRBlock: low, InUse: true}))
			w.settle()
			w.expect("granted", low)

			w.setInUse("granted", false)
			w.remove("granted")
			w.add(aLease("new", ask{CIDRBlock: low}))
			w.settle()
			w.expect("new", facts.ReasonRangeTaken)
			w.expectRecords(block + " older orphaned")
		})
	}
}

func TestAnUnansweredLeaseIsOrphanedIfItIsStillThere(t *testing.T) {
	older := orphaning("older", ask{CIDRBlock: low, InUse: true})
	older.SetFinalizers([]string{"foregroundDeletion"})
	w := newWorld(t, aPool("main", "10.0.0.0/16"), aLease("new", ask{}), older)
	w.remove("older")
	w.settle()
	w.expectRecords(low+" older orphaned", high+" new")
}

func TestARefusedLeaseFromBeforeItsFinalizerGetsIt(t *testing.T) {
	w := newWorld(t, aPool("main", low), orphaning("older", ask{Namespace: "guest", CIDRBlock: low, InUse: true}))
	w.settle()
	w.edit("older", func(l *lease) { l.object.SetFinalizers(nil) })
	w.settle()
	w.remove("older")
	w.settle()
	w.expectRecords(low + " older orphaned")
}

func TestARangeInUseIsKeptThoughItsHolderHasAnother(t *testing.T) {
	w := newWorld(t, aPool("main", "10.0.0.0/19"), aLease("a", ask{CIDRBlock: low, InUse: true}))
	w.settle()
	w.remove("a")
	w.settle()
	w.add(aLease("a", ask{CIDRBlock: high, InUse: true}), aLease("new", ask{}))
	w.settle()
	w.expect("a", facts.ReasonRangeChanged, "new", facts.ReasonPoolFull)
}

// A site plays the function and AWS: it builds a VPC for each grant, and keeps the leases as the function does.
type site struct {
	*world
	t *rapid.T
	// vpcs holds every VPC in AWS, by network. live holds the networks that are neither deleted nor orphaned.
	vpcs map[string]netip.Prefix
	live []string
}

func (s *site) find(name string) *lease {
	leases := s.book().leases
	if i := slices.IndexFunc(leases, func(l *lease) bool { return l.ref() == name }); i >= 0 {
		return leases[i]
	}
	return nil
}

// compose is the function's pass over one network.
func (s *site) compose(name string) {
	l := s.find(name)
	block, built := s.vpcs[name]
	switch {
	case l == nil && built:
		s.add(aLease(name, ask{CIDRBlock: block.String(), InUse: true}))
	case l == nil || built || l.deleting() || l.status.AtProvider.CIDRBlock == "":
	default:
		block = netip.MustParsePrefix(l.status.AtProvider.CIDRBlock)
		for other, theirs := range s.vpcs {
			if theirs.Overlaps(block) {
				s.t.Fatalf("%s is granted %s, and the VPC of %s has %s", name, block, other, theirs)
			}
		}
		s.edit(name, func(l *lease) { l.spec.ForProvider.CIDRBlock, l.spec.ForProvider.InUse = block.String(), true })
		s.vpcs[name] = block
	}
}

// drop deletes or orphans a network, once the provider has answered its lease.
func (s *site) drop(name string, orphan bool) {
	if l := s.find(name); l == nil || l.deleting() || outcome(l) == "" {
		return
	}
	if _, built := s.vpcs[name]; built && orphan {
		s.edit(name, func(l *lease) { l.spec.DeletionPolicy = xpv2.DeletionOrphan })
	} else {
		delete(s.vpcs, name)
		s.setInUse(name, false)
	}
	s.remove(name)
	s.live = slices.DeleteFunc(s.live, func(n string) bool { return n == name })
}

func TestNoVPCGetsTheRangeOfAnother(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := &site{world: newWorld(t, aPool("main", "10.0.0.0/18")), t: t, vpcs: map[string]netip.Prefix{}}
		// These are older than the pool, which refuses them. They may overlap each other.
		for _, name := range []string{"older0", "older1"} {
			block := rapid.SampledFrom([]string{low, high, "10.0.0.0/19"}).Draw(t, name)
			s.vpcs[name], s.live = netip.MustParsePrefix(block), append(s.live, name)
			s.add(aLease(name, ask{Namespace: "guest", CIDRBlock: block, InUse: true}))
		}
		for i := range 10 {
			s.live = append(s.live, fmt.Sprint("n", i))
			s.add(aLease(s.live[len(s.live)-1], ask{}))
			// The oldest networks are the ones that have ranges.
			name := rapid.SampledFrom(s.live[:min(5, len(s.live))]).Draw(t, "network")
			l := s.find(name)
			switch rapid.SampledFrom([]string{"slip", "delete", "orphan"}).Draw(t, "step") {
			case "slip":
				if l != nil && l.finalized() && l.spec.ForProvider.InUse {
					s.remove(name)
				}
			case "delete":
				s.drop(name, false)
			case "orphan":
				s.drop(name, true)
			}
			for range 2 {
				s.kill(rapid.IntRange(0, 12).Draw(t, "writes"))
			}
			for _, name := range s.live[:min(6, len(s.live))] {
				s.compose(name)
			}
		}
		s.settle()
		for _, a := range s.book().allocations {
			if _, built := s.vpcs[a.Spec.Holder]; !built && !slices.Contains(s.live, a.Spec.Holder) {
				t.Errorf("%s outlasts the VPC of %s", a.Name, a.Spec.Holder)
			}
		}
	})
}
