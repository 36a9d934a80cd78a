package order

import (
	"slices"

	"github.com/netclaim/netclaim/internal/network/plan"
)

// holders maps the key of each resource that must stay to the keys of those that it stays for.
type holders map[string][]string

func (h holders) hold(key, by string) {
	if by != "" && by != key {
		h[key] = append(h[key], by)
	}
}

func (h holders) holdNeeds(needs []plan.Need, by string) {
	for _, n := range needs {
		if !n.Loose {
			h.hold(n.Key, by)
		}
	}
}

// first returns the key of one resource that another stays for, or nothing.
func (h holders) first(key string) string {
	if len(h[key]) == 0 {
		return ""
	}
	return slices.Min(h[key])
}

// awaited returns all that a resource stays for, however indirectly.
func (h holders) awaited(key string) map[string]bool {
	found := map[string]bool{}
	for todo := []string{key}; len(todo) > 0; todo = todo[1:] {
		for _, by := range h[todo[0]] {
			if !found[by] {
				found[by], todo = true, append(todo, by)
			}
		}
	}
	return found
}

// untangle is for an endpoint, an attachment or a private NAT gateway that lies among workloads. It stays for the subnets
// that work by it, and AWS keeps its own subnet until it has gone. So once a subnet in such a circle is known to be empty,
// what that subnet waits for stops waiting for it: first the guest, then the routes to it, and only then the rest.
// It returns the subnets of a circle that are not known to be empty.
func (r removal) untangle(h holders, empty func(*plan.ObservedResource) bool) (entangled map[string]bool) {
	if !slices.ContainsFunc(r.unwanted, func(e *plan.ObservedResource) bool { return len(r.observed.Hosts(e)) > 0 }) {
		return nil
	}
	entangled = map[string]bool{}
	isGuest := func(key string) bool { return plan.KindOf(key).Traits().Guest }
	usesGuest := func(key string) bool {
		return r.observed[key] != nil && slices.ContainsFunc(r.observed[key].Needs, func(n plan.Need) bool { return isGuest(n.Key) })
	}
	for _, letsGo := range []func(key string) bool{isGuest, usesGuest, func(string) bool { return true }} {
		circles := map[*plan.ObservedResource]map[string]bool{}
		for _, s := range r.unwanted {
			if s.HoldsWorkloads() {
				circles[s] = h.awaited(s.Key)
			}
		}
		for s, awaited := range circles {
			if !awaited[s.Key] {
				continue
			}
			if !empty(s) {
				entangled[s.Key] = true
				continue
			}
			for key := range awaited {
				if letsGo(key) {
					h[key] = slices.DeleteFunc(h[key], func(by string) bool { return by == s.Key })
				}
			}
		}
	}
	return entangled
}
