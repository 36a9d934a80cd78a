package consumer

import (
	"net/netip"
	"slices"

	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// A Filter is a network ACL, or a security group. A nil one lets everything pass.
type Filter struct {
	// Name says what it is, as in "the ACL public". Field is the field of a spec that has its rules.
	Name, Field string
	// Rules are in the order in which they are tried.
	Rules []Rule
}

// A Rule has a range or a group as its peer. One whose peer cannot be looked into has all addresses.
type Rule struct {
	spec.Traffic
	Egress, Deny bool
	Range        netip.Prefix
	Group        string
}

// A party is the other end of a connection. With no range it is the internet.
type party struct {
	block netip.Prefix
	// groups are the names of the security groups that it is in.
	groups []string
}

var internet = party{}

func (p party) String() string {
	if p.block.IsValid() {
		return p.block.String()
	}
	return "the internet"
}

var notPublic = append(cidr.Must("100.64.0.0/10"), cidr.Private...)

// meets reports whether a rule is about some of the party's addresses, and whether about all.
func (p party) meets(r Rule) (some, all bool) {
	switch {
	case r.Group != "":
		return slices.Contains(p.groups, r.Group), false
	case p.block.IsValid():
		return r.Range.Overlaps(p.block), cidr.Covers(r.Range, p.block)
	}
	_, private := cidr.Containing(notPublic, r.Range)
	return r.Range.Addr().Is4() && !private, r.Range == spec.Anywhere
}

// passes reports whether a TCP port is open for some of the party's addresses. Which of them a service has is not known.
func (f *Filter) passes(egress bool, port int, peer party) bool {
	if f == nil {
		return true
	}
	for _, r := range f.Rules {
		some, all := peer.meets(r)
		switch {
		case r.Egress != egress || !some || !r.Covers(spec.TCP(port)):
		case !r.Deny:
			return true
		case all:
			return false
		}
	}
	return false
}
