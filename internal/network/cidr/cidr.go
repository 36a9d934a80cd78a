// Package cidr is arithmetic on address ranges.
package cidr

import (
	"encoding/binary"
	"errors"
	"fmt"
	"net/netip"
	"slices"
)

// Private holds the ranges of RFC 1918.
var Private = Must("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16")

// Parse reads a range. It refuses host bits, which AWS would clear silently.
func Parse(s string) (netip.Prefix, error) { return ParseLike(s, "10.0.0.0/16") }

// ParseLike is Parse with the example to give in an error.
func ParseLike(s, example string) (netip.Prefix, error) {
	p, err := netip.ParsePrefix(s)
	if err != nil {
		return netip.Prefix{}, errors.New("is not an address range; write it like " + example)
	}
	if p != p.Masked() {
		return netip.Prefix{}, fmt.Errorf("has host bits set; use %s", p.Masked())
	}
	return p, nil
}

// OrZero reads a range that a program wrote. Text that is absent or is no range gives the zero range.
func OrZero(s string) netip.Prefix {
	if s == "" {
		return netip.Prefix{} // This spares making an error.
	}
	p, _ := netip.ParsePrefix(s)
	return p.Masked()
}

// Valid returns those of the texts that are ranges.
func Valid(texts []string) []netip.Prefix {
	var ranges []netip.Prefix
	for _, text := range texts {
		if r, err := Parse(text); err == nil {
			ranges = append(ranges, r)
		}
	}
	return ranges
}

// Size is the number of addresses in an IPv4 range.
func Size(p netip.Prefix) uint64 {
	return 1 << (32 - p.Bits())
}

// Covers reports whether inner lies wholly in outer.
func Covers(outer, inner netip.Prefix) bool {
	return outer.Bits() <= inner.Bits() && outer.Contains(inner.Addr())
}

// Containing returns the first of ranges that covers p.
func Containing(ranges []netip.Prefix, p netip.Prefix) (netip.Prefix, bool) {
	return first(ranges, func(r netip.Prefix) bool { return Covers(r, p) })
}

// Overlapping returns the first of ranges that shares an address with p.
func Overlapping(ranges []netip.Prefix, p netip.Prefix) (netip.Prefix, bool) {
	return first(ranges, p.Overlaps)
}

func first(ranges []netip.Prefix, match func(netip.Prefix) bool) (netip.Prefix, bool) {
	if i := slices.IndexFunc(ranges, match); i >= 0 {
		return ranges[i], true
	}
	return netip.Prefix{}, false
}

// Must parses ranges that are constants of the program.
func Must(ranges ...string) []netip.Prefix {
	out := make([]netip.Prefix, len(ranges))
	for i, r := range ranges {
		out[i] = netip.MustParsePrefix(r)
	}
	return out
}

// Strings spells ranges out.
func Strings(ranges []netip.Prefix) []string {
	var out []string
	for _, r := range ranges {
		out = append(out, r.String())
	}
	return out
}

// Halves splits a range of either family, down to an IPv6 /64.
func Halves(p netip.Prefix) (low, high netip.Prefix) {
	b := p.Addr().AsSlice()
	if len(b) == 4 {
		binary.BigEndian.PutUint32(b, binary.BigEndian.Uint32(b)|1<<(31-p.Bits()))
	} else {
		binary.BigEndian.PutUint64(b, binary.BigEndian.Uint64(b)|1<<(63-p.Bits()))
	}
	upper, _ := netip.AddrFromSlice(b)
	return netip.PrefixFrom(p.Addr(), p.Bits()+1), netip.PrefixFrom(upper, p.Bits()+1)
}
