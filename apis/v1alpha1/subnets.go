package v1alpha1

import "slices"

// Subnet finds a subnet by its ID.
func (s *SubnetStatus) Subnet(id string) (ZoneStatus, SubnetEntry, bool) {
	for _, z := range s.Subnets {
		if i := slices.IndexFunc(z.All, func(e SubnetEntry) bool { return e.ID == id }); i >= 0 {
			return z, z.All[i], true
		}
	}
	return ZoneStatus{}, SubnetEntry{}, false
}
