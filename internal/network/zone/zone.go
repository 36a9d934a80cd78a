// Package zone knows AWS's regions and availability zones, and chooses a network's zones.
package zone

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A Zone is an availability zone, of which the name or the ID may not be known yet.
type Zone struct {
	// Key is the spelling under which the network first used the zone. It is
	// part of resource keys, so it never changes.
	Key  string
	Name string
	ID   string
}

// IsID tells a zone's ID from its name.
func IsID(s string) bool {
	return strings.Contains(s, "-az")
}

// Spelt returns the zone of which only this name or ID is known.
func Spelt(s string) Zone {
	if IsID(s) {
		return Zone{Key: s, ID: s}
	}
	return Zone{Key: s, Name: s}
}

// Is reports whether s is the zone's name or ID.
func (z Zone) Is(s string) bool {
	return s != "" && (s == z.Name || s == z.ID)
}

// String is the zone's name, as far as it is known.
func (z Zone) String() string {
	return cmp.Or(z.Name, z.ID)
}

var localName = regexp.MustCompile(`-[0-9]+-`)

// IsLocal reports whether it is a Local or Wavelength Zone, such as us-west-2-lax-1a or usw2-lax1-az1.
func (z Zone) IsLocal() bool { return localName.MatchString(z.Name) || strings.Count(z.ID, "-") > 1 }

// Find returns the zone that has this name or ID.
func Find(zones []Zone, s string) (Zone, bool) {
	if i := slices.IndexFunc(zones, func(z Zone) bool { return z.Is(s) }); i >= 0 {
		return zones[i], true
	}
	return Zone{}, false
}

var (
	// What follows the region in a name: a letter, or a Local Zone's -lax-1a.
	nameSuffix = regexp.MustCompile(`^([a-z]|-[a-z0-9-]+-[0-9]+[a-z])$`)
	idShape    = regexp.MustCompile(`^([a-z]+[0-9]+)(-[a-z0-9]+)*-az[0-9]+$`)
)

// Check says why s cannot be a zone of the region.
func Check(region, s string) error {
	prefix := regions[region].prefix
	if suffix, ok := strings.CutPrefix(s, region); ok && nameSuffix.MatchString(suffix) {
		return nil
	}
	if id := idShape.FindStringSubmatch(s); id != nil && (id[1] == prefix || prefix == "" && !knownPrefix(id[1])) {
		return nil
	}
	if prefix == "" {
		return fmt.Errorf("is not a zone of %s; use a name like %sa", region, region)
	}
	return fmt.Errorf("is not a zone of %s; use a name like %sa or an ID like %s-az1", region, region, prefix)
}
