package spec

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

const moveOver = "create another network and move to it"

// CheckEdit refuses changes to what is fixed once a network is built. Built is
// the VPC's range, where that is known.
func CheckEdit(old, next *api.NetworkSpec, built netip.Prefix) field.ErrorList {
	p := parser{}
	fixed := func(path *field.Path, was, now string) {
		switch was {
		case now:
		case "":
			p.invalid(path, now, "cannot be added once the network is built; undo this edit, or %s", moveOver)
		default:
			p.invalid(path, now, "cannot change from %q once the network is built; put it back, or %s", was, moveOver)
		}
	}
	size := func(path *field.Path, bits int) {
		if bits != 0 && built.IsValid() && bits != built.Bits() {
			p.invalid(path, bits, "the VPC has %s, and AWS cannot change that; put it back, or add a range with spec.secondaryCidrBlocks", built)
		}
	}
	fixed(Root.Child("region"), old.Region, next.Region)
	fixed(Root.Child("providerConfigName"), old.ProviderConfigName, next.ProviderConfigName)
	switch read, adopted := cmp.Or(old.Existing, &api.Existing{}).VPCID, cmp.Or(old.Adopt, &api.Adopt{}).VPCID; {
	case next.Adopt == nil:
		fixed(Root.Child("existing", "vpcId"), read, cmp.Or(next.Existing, &api.Existing{}).VPCID)
	case read != "":
		fixed(Root.Child("adopt", "vpcId"), read, next.Adopt.VPCID)
		return p.problems
	case adopted != "":
		fixed(Root.Child("adopt", "vpcId"), adopted, next.Adopt.VPCID)
	default:
		p.invalid(Root.Child("adopt", "vpcId"), next.Adopt.VPCID, "the network already has a VPC of its own; remove spec.adopt, or adopt that VPC with another network")
	}
	fixed(Root.Child("ipamPool", "id"), cmp.Or(old.IPAMPool, &api.IPAMPoolRef{}).ID, cmp.Or(next.IPAMPool, &api.IPAMPoolRef{}).ID)
	switch {
	case next.IPAMPool != nil:
		size(Root.Child("ipamPool", "prefixLength"), next.IPAMPool.PrefixLength)
	case next.AddressPool != nil:
		fixed(Root.Child("addressPool", "name"), cmp.Or(old.AddressPool, &api.AddressPoolRef{}).Name, next.AddressPool.Name)
		size(Root.Child("addressPool", "prefixLength"), next.AddressPool.PrefixLength)
	}

	if old.IPv6 != nil && old.IPv6.Enabled && (next.IPv6 == nil || !next.IPv6.Enabled) {
		p.forbid(Root.Child("ipv6", "enabled"), "cannot be turned off, since the subnets would be replaced; put it back, or %s", moveOver)
	}

	everywhere := []string{Anywhere.String()}
	if next.IPv6 != nil && next.IPv6.Enabled {
		everywhere = append(everywhere, AnywhereV6.String())
	}
	filters := func(peer string) bool { return !allowsAll(old.DefaultNetworkACL, peer) }
	if old.DefaultNetworkACL != nil && next.DefaultNetworkACL == nil && slices.ContainsFunc(everywhere, filters) {
		p.forbid(Root.Child("defaultNetworkAcl"), "cannot be removed while it filters traffic, because its rules would stay in AWS; "+
			"first give it only rules that allow all protocols to and from %s", strings.Join(everywhere, " and "))
	}

	// Writing the first tier or subnet switches the default tiers off, which few would mean.
	omits := func(name string) bool {
		return !slices.ContainsFunc(next.Tiers, func(t api.Tier) bool { return t.Name == name })
	}
	if HasDefaultTiers(old) && !HasDefaultTiers(next) && (omits("public") || omits("private")) && old.Existing == nil {
		p.forbid(Root.Child("tiers"), "this edit would delete the default tiers without naming them; list {name: public, type: Public} and {name: private} too. To delete them, remove them in a later edit")
	}
	return p.problems
}

func allowsAll(acl *api.DefaultNetworkACL, peer string) bool {
	open := func(rules []api.ACLRule) bool {
		denies := slices.ContainsFunc(rules, func(r api.ACLRule) bool { return r.Action == "Deny" })
		return !denies && slices.ContainsFunc(rules, func(r api.ACLRule) bool {
			return ProtocolName(r.Protocol) == Everything.Protocol && r.CIDRBlock == peer
		})
	}
	return open(acl.Ingress) && open(acl.Egress)
}
