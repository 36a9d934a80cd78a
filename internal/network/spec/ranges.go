package spec

import (
	"cmp"
	"net/netip"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/netclaim/netclaim/internal/network/cidr"
)

// The sizes that AWS allows for a VPC range or a subnet.
const (
	Largest  = 16
	Smallest = 28
)

var (
	forbidden = cidr.Must("0.0.0.0/8", "127.0.0.0/8", "169.254.0.0/16", "224.0.0.0/4", "240.0.0.0/4")

	// While the VPC has a range in `has`, AWS adds nothing from `not`.
	restrictions = []struct{ has, not netip.Prefix }{
		{netip.MustParsePrefix("10.0.0.0/15"), netip.MustParsePrefix("10.0.0.0/16")},
		{netip.MustParsePrefix("172.16.0.0/12"), netip.MustParsePrefix("172.31.0.0/16")},
		{netip.MustParsePrefix("0.0.0.0/0"), netip.MustParsePrefix("198.19.0.0/16")},
	}
)

// block reads a range that the network itself is to have. The example is one that would do there.
func (p *parser) block(s, example string, path *field.Path) netip.Prefix {
	r, err := cidr.ParseLike(s, example)
	reserved, isReserved := cidr.Overlapping(forbidden, r)
	switch {
	case err != nil:
		p.invalid(path, s, "%v", err)
	case !r.Addr().Is4():
		p.invalid(path, s, "must be an IPv4 range, like %s; for IPv6 set spec.ipv6.enabled", example)
	case r.Bits() < Largest:
		p.invalid(path, s, "is larger than AWS allows; use a /%d at most, like %s", Largest, netip.PrefixFrom(r.Addr(), Largest))
	case r.Bits() > Smallest:
		p.invalid(path, s, "is smaller than AWS allows; use a /%d at least", Smallest)
	case isReserved:
		p.invalid(path, s, "lies in %s, which is reserved; use a private range, like %s", reserved, example)
	default:
		return r
	}
	return netip.Prefix{}
}

// part is an example of a part of the VPC, of at most this size.
func (p *parser) part(bits int) string {
	first := cmp.Or(p.out.Range, netip.MustParsePrefix("10.0.0.0/16"))
	return netip.PrefixFrom(first.Addr(), max(bits, first.Bits())).String()
}

// source reads where the VPC's range comes from.
func (p *parser) source() {
	in := p.in
	var given []string
	if in.CIDRBlock != "" {
		given = append(given, "cidrBlock")
		p.out.Range = p.block(in.CIDRBlock, "10.0.0.0/16", Root.Child("cidrBlock"))
	}
	if p.out.Pool = in.AddressPool; in.AddressPool != nil {
		given = append(given, "addressPool")
		p.objectName(in.AddressPool.Name, Root.Child("addressPool", "name"))
	}
	if p.out.IPAM = in.IPAMPool; in.IPAMPool != nil {
		given = append(given, "ipamPool")
		p.use(IPAM, Root.Child("ipamPool"))
		p.id(in.IPAMPool.ID, "ipam-pool", Root.Child("ipamPool", "id"))
	}
	if in.Existing != nil {
		given = append(given, "existing")
	}
	if p.out.Adopt = in.Adopt; in.Adopt != nil {
		p.id(in.Adopt.VPCID, "vpc", Root.Child("adopt", "vpcId"))
	}
	if len(given) == 0 {
		p.require(Root.Child("cidrBlock"), "give the VPC a range, like 10.0.0.0/16, or set spec.addressPool or spec.existing")
	}
	for i := 1; i < len(given); i++ {
		p.forbid(Root.Child(given[i]), "cannot be used with spec.%s; remove one of them", given[0])
	}
}

func (p *parser) secondaryRanges() {
	for i, s := range p.in.SecondaryCIDRBlocks {
		path := Root.Child("secondaryCidrBlocks").Index(i)
		if r := p.block(s, "100.64.0.0/16", path); r.IsValid() {
			p.out.Secondary, p.out.SecondaryPaths = append(p.out.Secondary, r), append(p.out.SecondaryPaths, path)
		}
	}
}

// CheckSecondary applies AWS's rules for adding ranges to a VPC with this first range.
func (n *Network) CheckSecondary(first netip.Prefix) field.ErrorList {
	p := parser{}
	have := []netip.Prefix{first}
	for i, r := range n.Secondary {
		path := n.SecondaryPaths[i]
		if other, ok := cidr.Overlapping(have, r); ok {
			p.invalid(path, r.String(), "overlaps %s; use a range outside it, like 100.64.0.0/16", other)
		} else if private, ok := cidr.Overlapping(cidr.Private, r); ok && !cidr.Covers(private, first) {
			p.invalid(path, r.String(), "AWS does not allow a range from %s in a VPC whose first range is %s; take it from 100.64.0.0/10", private, first)
		} else {
			for _, rule := range restrictions {
				if rule.not.Overlaps(r) && slices.ContainsFunc(have, rule.has.Overlaps) {
					p.invalid(path, r.String(), "AWS does not allow a range from %s in this VPC; take it from 100.64.0.0/10", rule.not)
				}
			}
		}
		have = append(have, r)
	}
	return p.problems
}

// MayAdd reports whether AWS would add a range to a VPC that has these.
func MayAdd(have []netip.Prefix, r netip.Prefix) bool {
	n := Network{Secondary: append(slices.Clone(have[1:]), r), SecondaryPaths: slices.Repeat([]*field.Path{Root}, len(have))}
	return len(n.CheckSecondary(have[0])) == 0
}

func (p *parser) ipv6() {
	v6 := p.in.IPv6
	if v6 == nil {
		return
	}
	p.out.IPv6, p.out.DNS64 = v6.Enabled, v6.Enabled && v6.DNS64
	if v6.Enabled {
		p.use(IPv6, Root.Child("ipv6"))
	} else if v6.DNS64 {
		p.forbid(Root.Child("ipv6", "dns64"), "needs spec.ipv6.enabled; set that too")
	}
}

// readOnlyFields may stand beside spec.existing. Any other, also one added later, would need a write.
var readOnlyFields = []string{"region", "existing", "cluster", "providerConfigName", "deletionPolicy", "cidrBlock", "addressPool", "ipamPool"}

func (p *parser) existing() {
	p.out.Existing = p.in.Existing
	p.id(p.in.Existing.VPCID, "vpc", Root.Child("existing", "vpcId"))
	for i, id := range p.in.Existing.SubnetIDs {
		p.id(id, "subnet", Root.Child("existing", "subnetIds").Index(i))
	}
	for f, value := range reflect.ValueOf(*p.in).Fields() {
		name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		if !value.IsZero() && !slices.Contains(readOnlyFields, name) {
			p.forbid(Root.Child(name), "cannot be used with spec.existing, since netclaim never modifies that VPC; remove it")
		}
	}
}
