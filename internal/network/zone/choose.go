package zone

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/netclaim/netclaim/internal/network/schema"
)

// A Mention is a place in the spec that names a zone.
type Mention struct {
	Zone string
	Path *field.Path
}

// A Request is what a spec says about zones.
type Request struct {
	Region   string
	Count    int       // Zero where not given.
	Listed   []Mention // availabilityZones.
	Subnets  []Mention // The zones of single subnets, and of exact ranges.
	Others   []Mention // Zones that must be among the network's.
	HasTiers bool
}

// A Used zone is one that the network has subnets in.
type Used struct {
	Zone
	// Built says that AWS has made a subnet there, so the zone is real.
	Built bool
	// Building says that AWS has been asked and has not refused.
	Building bool
}

// An Offer is a zone that the account can use.
type Offer struct {
	Name, ID string
	// Local zones are used only when named.
	Local bool
}

// Knowledge is what is known beside the spec.
type Knowledge struct {
	Used []Used
	// Order holds the keys of the zones that were last chosen, the oldest first.
	Order []string
	// Account lists the account's real zones, where they could be read.
	Account []Offer
}

// A Choice is a network's zones.
type Choice struct {
	// Zones are in the order in which they joined the network, so that a smaller
	// count gives up the newest.
	Zones []Zone
	// Wait says why no choice can be made yet.
	Wait string
	// Unlisted says that only the account's own list of zones could help.
	Unlisted bool
}

type chooser struct {
	Request
	Knowledge
	Choice
	problems field.ErrorList
}

const defaultCount = 3

var countPath = field.NewPath("spec", "availabilityZoneCount")

// Choose picks the zones. Zones in use stay in use, under whichever spelling.
func Choose(r Request, k Knowledge) (Choice, field.ErrorList) {
	c := chooser{Request: r, Knowledge: k}
	for _, m := range r.Listed {
		if z := c.resolve(m); c.has(z) {
			c.problems = append(c.problems, field.Invalid(m.Path, m.Zone, "is the same zone as an earlier entry; remove one"))
		} else {
			c.Zones = append(c.Zones, z)
		}
	}
	for _, m := range r.Subnets {
		if z := c.resolve(m); !c.has(z) {
			if len(r.Listed) > 0 {
				c.notAmong(m)
			}
			c.Zones = append(c.Zones, z)
		}
	}
	switch {
	case len(r.Listed) > 0:
	case r.Count > 0 || len(r.Subnets) == 0:
		c.fill()
	case r.HasTiers:
		// Adding a single subnet must not take the tiers out of the other zones.
		c.take(c.chosenBefore(), len(c.Zones)+len(k.Order))
	}
	for _, m := range r.Others {
		if !c.has(c.resolve(m)) && len(c.problems) == 0 {
			c.notAmong(m)
		}
	}
	c.checkSpelling()
	slices.SortFunc(c.Zones, func(a, b Zone) int {
		return cmp.Or(cmp.Compare(c.rank(a), c.rank(b)), cmp.Compare(a.Key, b.Key))
	})
	return c.Choice, c.problems
}

func (c *chooser) rank(z Zone) uint {
	return uint(slices.Index(c.Order, z.Key)) //nolint:gosec // A zone that is not found wraps round to the end.
}

func (c *chooser) has(z Zone) bool {
	return slices.ContainsFunc(c.Zones, func(have Zone) bool { return have.Is(z.Name) || have.Is(z.ID) })
}

func (c *chooser) notAmong(m Mention) {
	keys := make([]string, len(c.Zones))
	for i, z := range c.Zones {
		keys[i] = z.String()
	}
	c.problems = append(c.problems, field.Invalid(m.Path, m.Zone,
		fmt.Sprintf("is not among the network's zones (%s); name one of those, or list it in spec.availabilityZones", strings.Join(keys, ", "))))
}

// complete fills in what the account and the subnets tell of a zone, and
// reports whether the zone can be real.
func (c *chooser) complete(z Zone) (Zone, bool) {
	isReal := c.Account == nil
	for _, o := range c.Account {
		if z.Is(o.Name) || z.Is(o.ID) {
			z.Name, z.ID, isReal = o.Name, o.ID, true
		}
	}
	for _, u := range c.Used {
		if u.Is(z.Name) || u.Is(z.ID) {
			return Zone{Key: u.Key, Name: cmp.Or(u.Name, z.Name), ID: cmp.Or(u.ID, z.ID)}, isReal || u.Built
		}
	}
	return z, isReal
}

func (c *chooser) resolve(m Mention) Zone {
	z, isReal := c.complete(Spelt(m.Zone))
	if !isReal {
		var names []string
		for _, o := range c.offers() {
			names = append(names, o.Name)
		}
		c.problems = append(c.problems, field.Invalid(m.Path, m.Zone, "is not a zone that this account can use; it has "+strings.Join(names, ", ")))
	}
	c.awaitTwin(z)
	return z
}

// awaitTwin waits where z might be a zone in use, under the spelling that AWS has not told yet.
func (c *chooser) awaitTwin(z Zone) {
	if z.Name != "" && z.ID != "" {
		return
	}
	for _, u := range c.Used {
		if u.Building && (z.ID == "" && u.Name == "" || z.Name == "" && u.ID == "") {
			c.Wait = fmt.Sprintf("AWS has yet to tell whether %s and %s are the same zone", z, u.Key)
		}
	}
}

func (c *chooser) offers() []Zone {
	var zones []Zone
	for _, o := range c.Account {
		if !o.Local {
			zones = append(zones, Zone{Key: o.ID, Name: o.Name, ID: o.ID})
		}
	}
	last := func(z Zone) string {
		if RefusedByEKS(z.ID) {
			return "~"
		}
		return z.ID
	}
	slices.SortFunc(zones, func(a, b Zone) int { return cmp.Compare(last(a), last(b)) })
	return zones
}

func (c *chooser) chosenBefore() []Zone {
	var zones []Zone
	for _, key := range c.Order {
		zones = append(zones, Spelt(key))
	}
	return zones
}

func (c *chooser) take(candidates []Zone, upTo int) {
	for _, z := range candidates {
		if z, isReal := c.complete(z); isReal && len(c.Zones) < upTo && !c.has(z) {
			c.awaitTwin(z)
			c.Zones = append(c.Zones, z)
		}
	}
}

func (c *chooser) fill() {
	want := cmp.Or(c.Count, defaultCount)
	if len(c.Zones) > want {
		c.problems = append(c.problems, field.Invalid(countPath, c.Count, fmt.Sprintf("the subnets and exact ranges already use %d zones; raise availabilityZoneCount", len(c.Zones))))
		return
	}
	c.take(c.chosenBefore(), want)
	if c.displaced(want) {
		return
	}
	// Until AWS pairs names with IDs, only one spelling can be used.
	nameOnly := func(z Zone) bool { z, _ = c.complete(z); return z.ID == "" }
	byName := slices.ContainsFunc(c.Zones, nameOnly) ||
		len(c.Zones) == 0 && slices.ContainsFunc(c.Others, func(m Mention) bool { return nameOnly(Spelt(m.Zone)) })
	candidates := c.offers()
	if c.Account == nil {
		candidates = builtIn(c.Region, byName)
	}
	c.take(candidates, want)

	_, known := regions[c.Region]
	switch {
	case len(c.Zones) == want || c.Count == 0 && len(candidates) > 0:
	case len(candidates) > 0:
		c.Unlisted = c.Account == nil
		c.problems = append(c.problems, field.Invalid(countPath, c.Count,
			fmt.Sprintf("%s has %d usable zones; use a count of at most %[2]d", c.Region, len(c.Zones))))
	case known:
		c.Unlisted = true
		c.problems = append(c.problems, field.Required(field.NewPath("spec", "availabilityZones"),
			fmt.Sprintf("zone letters in %s differ between accounts, so netclaim cannot add zones to those that you named; "+
				"list them all", c.Region)))
	default:
		c.Unlisted = true
		c.problems = append(c.problems, field.Invalid(field.NewPath("spec", "region"), c.Region,
			"is not a region whose zones are known; check the spelling, or list spec.availabilityZones; "+schema.Suggest(c.Region, Regions())))
	}
}

// displaced refuses a single subnet in a new zone that would push the tiers out of an old one.
func (c *chooser) displaced(count int) bool {
	i := slices.IndexFunc(c.Used, func(u Used) bool { return u.Built && slices.Contains(c.Order, u.Key) && !c.has(u.Zone) })
	if i < 0 || !c.HasTiers || len(c.Order) > count {
		return false
	}
	c.problems = append(c.problems, field.Invalid(countPath, c.Count,
		fmt.Sprintf("a subnet or an exact range names a new zone, which would take the place of %s; raise availabilityZoneCount, or use a zone that the network has", c.Used[i].Zone)))
	return true
}

// checkSpelling refuses a name beside an ID where they could be one zone.
func (c *chooser) checkSpelling() {
	name := slices.IndexFunc(c.Zones, func(z Zone) bool { return z.ID == "" })
	id := slices.IndexFunc(c.Zones, func(z Zone) bool { return z.Name == "" })
	if name >= 0 && id >= 0 {
		c.problems = append(c.problems, field.Invalid(field.NewPath("spec", "availabilityZones"), field.OmitValueType{},
			fmt.Sprintf("%s and %s may be the same zone; write every zone by name, or every zone by ID", c.Zones[name], c.Zones[id])))
	}
}
