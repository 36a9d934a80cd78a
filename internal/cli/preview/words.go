package preview

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/plan"
)

// This file holds the wording that the table and the picture share.

// FullName is NAMESPACE/NAME, or NAME.
func (r Report) FullName() string { return strings.TrimPrefix(r.Namespace+"/"+r.Name, "/") }

// Size is the number of addresses.
func (b Block) Size() int { return 1 << (32 - b.Bits) }

// String is the range, or its size alone where no more is known.
func (b Block) String() string {
	if b.CIDR.IsValid() {
		return b.CIDR.String()
	}
	return fmt.Sprintf("?.?.?.?/%d", b.Bits)
}

// Room says what is left of the range.
func (r Range) Room() string {
	if r.Free == 0 {
		return "full"
	}
	return fmt.Sprintf("%s of %s addresses free (%d%%), largest block /%d", Number(r.Free), Number(r.Size()), 100*r.Free/r.Size(), r.LargestFree)
}

// String has both spellings, where both are known.
func (z Zone) String() string {
	if z.Name == "" || z.Name == z.Key {
		return z.Key
	}
	return z.Key + " (" + z.Name + ")"
}

// String tells the hop from others of its sort.
func (h Hop) String() string {
	if h.Via == ViaGatewayEndpoint {
		return h.Via
	}
	return strings.TrimSpace(h.Via + " " + cmp.Or(h.Network, h.ID, plan.Suffix(h.Key)))
}

var roleWords = map[api.Role]string{api.RolePods: ", pods", api.RoleNodes: ", nodes", api.RoleControlPlane: ", control plane"}

// Sort is the tier's type, and what it is kept for.
func (t Tier) Sort() string { return string(t.Type) + roleWords[t.Role] }

// Groups lists the services that have a subnet group of the tier.
func (t Tier) Groups() string {
	names := make([]string, len(t.SubnetGroups))
	for i, service := range t.SubnetGroups {
		names[i] = string(service)
	}
	return strings.Join(names, ", ")
}

// In returns the tier's subnet in a zone.
func (t Tier) In(z Zone) (Subnet, bool) {
	if i := slices.IndexFunc(t.Subnets, func(s Subnet) bool { return s.Zone == z.Key }); i >= 0 {
		return t.Subnets[i], true
	}
	return Subnet{}, false
}

// Summary lists the network's headline facts.
func (l *Layout) Summary() []string {
	facts := []string{l.Region}
	for _, r := range l.Ranges {
		facts = append(facts, r.String())
	}
	if !l.Ranges[0].CIDR.IsValid() {
		facts[1] = fmt.Sprintf("a /%d from %s", l.Ranges[0].Bits, l.RangeFrom)
	}
	if l.RangeV6.IsValid() {
		facts = append(facts, l.RangeV6.String())
	} else if l.IPv6 {
		facts = append(facts, "an IPv6 /56 from AWS")
	}
	return append(facts, Plural(len(l.Zones), "zone"))
}

// Bill lists what AWS bills by the hour.
func (l *Layout) Bill() string {
	var parts []string
	for _, b := range l.Billed {
		parts = append(parts, b.words()...)
	}
	return cmp.Or(strings.Join(parts, ", "), "nothing")
}

// words counts gateways and endpoints that span the same number of zones together: "2 interface endpoints in 3 zones".
func (b Billed) words() []string {
	if len(b.zones) == 0 {
		return []string{Plural(b.Count, b.Part)}
	}
	spanning := map[int]int{}
	for _, n := range b.zones {
		spanning[n]++
	}
	var words []string
	for _, n := range slices.Backward(slices.Sorted(maps.Keys(spanning))) {
		words = append(words, Plural(spanning[n], strings.TrimSuffix(b.Part, " zone"))+" in "+Plural(n, "zone"))
	}
	return words
}

// Number writes a count with commas.
func Number(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Number(n/1000), n%1000)
}

// Plural counts things.
func Plural(n int, thing string) string {
	switch {
	case n == 1:
	case strings.HasSuffix(thing, "s"):
		thing += "es"
	default:
		thing += "s"
	}
	return Number(n) + " " + thing
}
