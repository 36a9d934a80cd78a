package cidr

import (
	"flag"
	"net/netip"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// TestMain fixes the seed, unless RAPID_SEED or -rapid.seed gives another.
func TestMain(m *testing.M) {
	if os.Getenv("RAPID_SEED") == "" {
		_ = flag.Set("rapid.seed", "1") // The flag is rapid's, and takes any number.
	}
	m.Run()
}

// A universe is 256 cells: the addresses of an IPv4 /24, or the /64s of an IPv6 /56.
type universe struct {
	base netip.Addr
	// octet is the byte of an address that numbers the cells.
	octet int
}

func (u universe) block(cell, order int) netip.Prefix {
	b := u.base.AsSlice()
	b[u.octet] = byte(cell)
	addr, _ := netip.AddrFromSlice(b)
	return netip.PrefixFrom(addr, 8*(u.octet+1)-order).Masked()
}

func (u universe) cells(blocks ...netip.Prefix) (cells []int) {
	for _, p := range blocks {
		for cell := range 256 {
			if p.Contains(u.block(cell, 0).Addr()) {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}

// The model is a plain set of free cells.
func TestASpaceHandsOutAlignedFreeBlocksWheneverThereIsOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		u := rapid.SampledFrom([]universe{{netip.MustParseAddr("10.1.2.0"), 3}, {netip.MustParseAddr("2001:db8:0:100::"), 7}}).Draw(t, "family")
		blocks := rapid.Custom(func(t *rapid.T) netip.Prefix {
			return u.block(rapid.IntRange(0, 255).Draw(t, "cell"), rapid.IntRange(0, 8).Draw(t, "order"))
		})
		within := rapid.SliceOfN(blocks, 1, 3).Draw(t, "within")
		space, free := NewSpace(within...), slices.Compact(slices.Sorted(slices.Values(u.cells(within...))))
		remove := func(p netip.Prefix) {
			free = slices.DeleteFunc(free, func(cell int) bool { return p.Contains(u.block(cell, 0).Addr()) })
		}
		for _, p := range rapid.SliceOfN(blocks, 1, 12).Draw(t, "blocks") {
			if rapid.Bool().Draw(t, "reserve") {
				space.Reserve(p)
				remove(p)
			} else {
				fits := slices.ContainsFunc(space.Free(), func(gap netip.Prefix) bool { return gap.Bits() <= p.Bits() })
				got, ok := space.Take(p.Bits())
				before := len(free)
				remove(got)
				if ok != fits || ok && (got != got.Masked() || got.Bits() != p.Bits() || before-len(free) != len(u.cells(p))) {
					t.Fatalf("Take(%d) gave %s, %t, which must be aligned and have been wholly free", p.Bits(), got, ok)
				}
			}
			if got := u.cells(space.Free()...); !slices.Equal(got, free) {
				t.Fatalf("after %s the free blocks are %s, and the free cells %v", p, space.Free(), free)
			}
		}
	})
}

func TestTakeKeepsLargeGapsWhole(t *testing.T) {
	space := NewSpace(netip.MustParsePrefix("10.0.0.0/16"))
	space.Reserve(netip.MustParsePrefix("10.0.255.0/24"))
	for _, want := range Must("10.0.254.0/24", "10.0.0.0/17") {
		if got, _ := space.Take(want.Bits()); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestCoversAgreesWithTheAddresses(t *testing.T) {
	u := universe{netip.MustParseAddr("10.1.2.0"), 3}
	rapid.Check(t, func(t *rapid.T) {
		draw := func() netip.Prefix {
			return u.block(rapid.IntRange(0, 31).Draw(t, "cell"), rapid.IntRange(0, 5).Draw(t, "order"))
		}
		outer, inner := draw(), draw()
		held := u.cells(outer)
		outside := slices.ContainsFunc(u.cells(inner), func(cell int) bool { return !slices.Contains(held, cell) })
		if Covers(outer, inner) == outside || Size(outer) != uint64(len(held)) {
			t.Fatalf("Covers(%s, %s) is %t, and the size of the first %d", outer, inner, outside, Size(outer))
		}
	})
}
