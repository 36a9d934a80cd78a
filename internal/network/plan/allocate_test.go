package plan_test

import (
	"flag"
	"fmt"
	"net/netip"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// TestMain fixes the seed, unless RAPID_SEED or -rapid.seed gives another.
func TestMain(m *testing.M) {
	if os.Getenv("RAPID_SEED") == "" {
		_ = flag.Set("rapid.seed", "1") // The flag is rapid's, and takes any number.
	}
	m.Run()
}

// A layout is a network in the region with the most zones.
type layout struct {
	bits, zones int
	tiers       []api.Tier
}

func (l layout) vpc() netip.Prefix { return netip.PrefixFrom(netip.MustParseAddr("10.0.0.0"), l.bits) }

func newTier(name string, typ api.SubnetType, bits int) api.Tier {
	return api.Tier{SubnetShape: api.SubnetShape{Name: name, Type: typ, PrefixLength: bits}}
}

// allocate plans the layout beside what exists, and returns its subnets as built, or nil if they do not fit.
func (l layout) allocate(t rapid.TB, had plan.Observed) plan.Observed {
	network, problems := spec.Parse(&api.NetworkSpec{
		Region: "us-east-1", CIDRBlock: l.vpc().String(), AvailabilityZoneCount: &l.zones, Tiers: l.tiers, Egress: &api.Egress{Mode: api.EgressNone},
	}, nil)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	planned, _ := plan.Build(plan.Input{Spec: network, Observed: had})
	if planned == nil {
		return nil
	}
	built := plan.Observed{}
	for _, r := range planned.Resources {
		if s, ok := r.Spec.(plan.Subnet); ok {
			built[r.Key] = &plan.ObservedResource{Key: r.Key, Kind: r.Kind, Place: r.Place, Range: s.Range, ID: r.Key, Started: true}
		}
	}
	return built
}

// drawLayout gives each tier's name one type and size, so that any two layouts of a run are a sound edit.
func drawLayout(t *rapid.T, bits int, sizes []int) layout {
	l := layout{bits: bits, zones: rapid.IntRange(1, 6).Draw(t, "zones")}
	for _, i := range rapid.SliceOfNDistinct(rapid.IntRange(0, len(sizes)-1), 1, len(sizes), rapid.ID).Draw(t, "tiers") {
		l.tiers = append(l.tiers, newTier(fmt.Sprint("t", i), []api.SubnetType{api.Public, api.Private, api.Isolated}[i%3], sizes[i]))
	}
	return l
}

// drawSizes draws the size of a VPC and of six tiers. Many get the common size, where 0 is the default.
func drawSizes(t *rapid.T, common int) (bits int, sizes []int) {
	bits = rapid.IntRange(16, 22).Draw(t, "bits")
	return bits, rapid.SliceOfN(rapid.OneOf(rapid.IntRange(bits+2, 28), rapid.Just(common)), 6, 6).Draw(t, "sizes")
}

func ranges(w plan.Observed) map[string]netip.Prefix {
	out := map[string]netip.Prefix{}
	for key, e := range w {
		out[key] = e.Range
	}
	return out
}

func TestNewRangesAreAlignedInsideAndClearOfAllThatExists(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		bits, sizes := drawSizes(t, 0)
		var had plan.Observed
		for range 4 {
			l := drawLayout(t, bits, sizes)
			built := l.allocate(t, had)
			if built == nil {
				continue
			}
			if len(built) != l.zones*len(l.tiers) {
				t.Fatalf("%d subnets for %v", len(built), l)
			}
			for key, e := range built {
				if e.Range != e.Range.Masked() || !cidr.Covers(l.vpc(), e.Range) || e.Range.Bits() > spec.Smallest {
					t.Fatalf("%s has %s in %s", key, e.Range, l.vpc())
				}
				if had[key] != nil && had[key].Range != e.Range {
					t.Fatalf("%s moved from %s to %s", key, had[key].Range, e.Range)
				}
				for _, other := range slices.Concat(built.OfKind(plan.KindSubnet), had.OfKind(plan.KindSubnet)) {
					if other.Key != key && other.Range.Overlaps(e.Range) {
						t.Fatalf("%s (%s) overlaps %s (%s)", key, e.Range, other.Key, other.Range)
					}
				}
			}
			had = built
		}
	})
}

func TestTheOrderOfTiersPlaysNoPart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		bits, sizes := drawSizes(t, 0)
		l := drawLayout(t, bits, sizes)
		shuffled := layout{l.bits, l.zones, rapid.Permutation(l.tiers).Draw(t, "order")}
		if diff := cmp.Diff(ranges(l.allocate(t, nil)), ranges(shuffled.allocate(t, nil)), cmpopts.EquateComparable(netip.Prefix{})); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestANewNetworkFitsWheneverItsAddressesDo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		bits, sizes := drawSizes(t, spec.Smallest)
		l := drawLayout(t, bits, sizes)
		needed := 0
		for _, tier := range l.tiers {
			needed += l.zones << (32 - tier.PrefixLength)
		}
		if fits := l.allocate(t, nil) != nil; fits != (needed <= 1<<(32-bits)) {
			t.Fatalf("%d addresses in a /%d: fits is %t", needed, bits, fits)
		}
	})
}

func TestAnExistingRangeWinsOverAnyCalculation(t *testing.T) {
	l := layout{16, 2, []api.Tier{newTier("a", api.Private, 0)}}
	const key = "subnet/a/use1-az1"
	odd := netip.MustParsePrefix("10.0.77.0/24")
	had := l.allocate(t, nil)
	had = plan.Observed{key: had[key]}
	had[key].Range = odd
	got := ranges(l.allocate(t, had))
	if got[key] != odd || got["subnet/a/use1-az2"].Bits() != odd.Bits() {
		t.Errorf("got %v; the old subnet must keep %s, and the new zone get its size", got, odd)
	}
}

func TestDefaultsLeaveRoomForEveryZoneAndForLaterTiers(t *testing.T) {
	for bits := 16; bits <= 22; bits++ {
		for first := 1; first <= 6; first++ {
			l := layout{bits, first, []api.Tier{newTier("public", api.Public, 0), newTier("private", api.Private, 0)}}
			built := l.allocate(t, nil)
			if got := built["subnet/private/use1-az1"].Range; got.Bits() > bits+4 {
				t.Errorf("a private subnet has %s, under a sixteenth of a /%d", got, bits)
			}
			for ; l.zones <= 6 && built != nil; l.zones++ {
				built = l.allocate(t, built)
			}
			l.zones, l.tiers = 6, append(l.tiers, newTier("db", api.Isolated, 0), newTier("batch", api.Private, 0))
			if built == nil || l.allocate(t, built) == nil {
				t.Errorf("a /%d that began with %d zones has no room for six, and two more tiers", bits, first)
			}
		}
	}
}
