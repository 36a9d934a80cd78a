package cidr

import (
	"net/netip"
	"slices"
)

// A Space hands out aligned, disjoint blocks of some ranges.
type Space struct {
	free []netip.Prefix // Disjoint, in address order.
}

// NewSpace returns a space in which all of the given ranges are free.
func NewSpace(within ...netip.Prefix) *Space {
	s := &Space{}
	for _, p := range slices.SortedFunc(slices.Values(within), func(a, b netip.Prefix) int { return a.Bits() - b.Bits() }) {
		if _, ok := Containing(s.free, p); !ok {
			s.free = append(s.free, p)
		}
	}
	slices.SortFunc(s.free, func(a, b netip.Prefix) int { return a.Addr().Compare(b.Addr()) })
	return s
}

// Reserve takes p out of the space, as far as it lies in it.
func (s *Space) Reserve(p netip.Prefix) {
	for i := 0; i < len(s.free); {
		switch block := s.free[i]; {
		case Covers(p, block):
			s.free = slices.Delete(s.free, i, i+1)
		case Covers(block, p):
			low, high := Halves(block)
			s.free = slices.Replace(s.free, i, i+1, low, high)
		default:
			i++
		}
	}
}

// Take returns a free block of the given prefix length. It cuts it from the
// smallest gap that fits, so that large gaps stay whole for later requests.
func (s *Space) Take(bits int) (netip.Prefix, bool) {
	var best netip.Prefix
	for _, block := range s.free {
		if block.Bits() <= bits && block.Bits() > best.Bits() {
			best = block
		}
	}
	p := netip.PrefixFrom(best.Addr(), bits)
	if !p.IsValid() {
		return netip.Prefix{}, false
	}
	s.Reserve(p)
	return p, true
}

// Free lists the free blocks in address order.
func (s *Space) Free() []netip.Prefix {
	return slices.Clone(s.free)
}
