// Package writelog replays the mock AWS's log of writes, to check what held between any two calls.
//
// It knows only what the log tells. It takes a target to work from its creation until its deletion, so a test must
// show in another way that a route waits for a pending gateway.
package writelog

import (
	"fmt"
	"maps"
	"net/netip"
	"slices"

	"github.com/netclaim/netclaim/test/awsproxy"
)

// A Gap is a time in which a subnet had no working route to a destination.
type Gap struct {
	// Subnet is an ID, and Destination an address or a prefix list.
	Subnet, Destination string
	// From is the write that opened the gap, and Until the one that closed it.
	From, Until awsproxy.Write
}

func (g Gap) String() string {
	return fmt.Sprintf("%s had no route to %s from [%s] until [%s]", g.Subnet, g.Destination, g.From, g.Until)
}

// A Result is what a replay found.
type Result struct {
	// Gaps are in the order in which they closed.
	Gaps []Gap
	// Moved holds the sorted IDs of the subnets that end with another target for some destination.
	// A test should check it: an edit that moved nothing has no gaps either.
	Moved []string
}

// A path is a subnet's traffic to one destination.
type path struct{ subnet, destination string }

// Routes checks the edit that begins at writes[start]. Wherever a subnet had a working route both before the edit and
// after the last write, it must have had one after every write in between. The log must be an account's whole log.
//
// A route works if it is the longest match in the subnet's table and its target is there. A route to a public NAT
// gateway also needs a working route from that gateway's subnet.
func Routes(writes []awsproxy.Write, start int) Result {
	state, destinations := newRouting(), probes(writes)
	for _, w := range writes[:start] {
		state.apply(w)
	}
	var paths []path
	before := map[path]string{}
	for _, subnet := range slices.Sorted(maps.Keys(state.tableOf)) {
		for _, destination := range destinations {
			p := path{subnet, destination}
			if before[p] = state.target(p); before[p] != "" {
				paths = append(paths, p)
			}
		}
	}

	var result Result
	opened := map[path]*awsproxy.Write{}
	for _, w := range writes[start:] {
		state.apply(w)
		for _, p := range paths {
			switch routed := state.target(p) != ""; {
			case !routed && opened[p] == nil:
				opened[p] = &w
			case routed && opened[p] != nil:
				result.Gaps = append(result.Gaps, Gap{p.subnet, p.destination, *opened[p], w})
				delete(opened, p)
			}
		}
	}
	for _, p := range paths {
		if after := state.target(p); after != "" && after != before[p] {
			result.Moved = append(result.Moved, p.subnet)
		}
	}
	result.Moved = slices.Compact(result.Moved)
	return result
}

// probes returns an address from each stretch that the log's routes treat alike, and each prefix list.
func probes(writes []awsproxy.Write) []string {
	found := map[string]bool{}
	for _, w := range writes {
		destination := destinationOf(w)
		r, err := netip.ParsePrefix(destination)
		if err != nil {
			found[destination] = true
			continue
		}
		found[r.Addr().String()] = true
		if next := last(r).Next(); next.IsValid() {
			found[next.String()] = true
		}
	}
	delete(found, "")
	return slices.Sorted(maps.Keys(found))
}

func last(r netip.Prefix) netip.Addr {
	bytes := r.Addr().AsSlice()
	for bit := r.Bits(); bit < r.Addr().BitLen(); bit++ {
		bytes[bit/8] |= 0x80 >> (bit % 8)
	}
	address, _ := netip.AddrFromSlice(bytes) // The length is that of an address.
	return address
}
