package awsproxy

import (
	"cmp"
	"net/netip"
	"slices"
	"strconv"
	"strings"
)

// A subnetIPv6 is kept here and never shown to moto, which gives it no state, cannot find it, and has no DNS64.
type subnetIPv6 struct {
	association, cidr string
	dns64             bool
}

func (s *subnetIPv6) node(name string) *node {
	return element(name, leaf("associationId", s.association), leaf("ipv6CidrBlock", s.cidr),
		element("ipv6CidrBlockState", leaf("state", "associated")))
}

// checkIPv6Range refuses a range that is not the VPC's, or that another subnet has.
func (r *region) checkIPv6Range(vpc, cidr string) error {
	vpcs, err := r.moto(call("DescribeVpcs", "VpcId.1", vpc))
	if err != nil {
		return err
	}
	wanted, _ := netip.ParsePrefix(cidr) // An invalid prefix overlaps nothing.
	if !slices.ContainsFunc(vpcs.items("vpcSet", "item", "ipv6CidrBlockAssociationSet"), func(association *node) bool {
		block, _ := netip.ParsePrefix(association.text("ipv6CidrBlock"))
		return block.Overlaps(wanted)
	}) {
		return refuse("InvalidSubnet.Range", "The IPv6 CIDR '%s' is invalid.", cidr)
	}
	for id, other := range r.ipv6 {
		if other.cidr == cidr && r.subnets[id].vpc == vpc {
			return refuse("InvalidSubnet.Conflict", "The IPv6 CIDR '%s' conflicts with another subnet", cidr)
		}
	}
	return nil
}

func (r *region) giveIPv6Range(subnet, cidr string) {
	r.ipv6[subnet] = &subnetIPv6{association: strings.Replace(subnet, "subnet-", "subnet-cidr-assoc-", 1), cidr: cidr}
}

func (r *region) associateIPv6Range(q request) (*node, error) {
	id, cidr := q.Get("SubnetId"), q.Get("Ipv6CidrBlock")
	s, err := r.subnet(id)
	if err != nil {
		return nil, err
	}
	if r.ipv6[id] != nil {
		return nil, refuse("CidrLimitExceeded", "The subnet %s already has an IPv6 CIDR block", id)
	}
	if err := r.checkIPv6Range(s.vpc, cidr); err != nil {
		return nil, err
	}
	r.giveIPv6Range(id, cidr)
	return element(q.action()+"Response", leaf("subnetId", id), r.ipv6[id].node("ipv6CidrBlockAssociation")), nil
}

func (r *region) disassociateIPv6Range(q request) (*node, error) {
	id := r.subnetWithAssociation(q.Get("AssociationId"))
	if id == "" {
		return nil, refuse("InvalidSubnetCidrBlockAssociationID.NotFound", "The association '%s' does not exist", q.Get("AssociationId"))
	}
	delete(r.ipv6, id)
	return element(q.action()+"Response", leaf("subnetId", id)), nil
}

func (r *region) subnetWithAssociation(association string) string {
	for id, s := range r.ipv6 {
		if s.association == association {
			return id
		}
	}
	return ""
}

func (r *region) modifySubnet(q request) (*node, error) {
	s, dns64 := r.ipv6[q.Get("SubnetId")], q.Get("EnableDns64.Value")
	switch {
	case s == nil && (dns64 == "true" || q.Get("AssignIpv6AddressOnCreation.Value") == "true"):
		return nil, refuse("InvalidParameterValue", "The subnet %s has no IPv6 CIDR block", q.Get("SubnetId"))
	case s != nil && dns64 != "":
		s.dns64 = dns64 == "true"
	}
	return r.moto(q)
}

func (r *region) describeSubnets(q request) (*node, error) {
	if q.Get("Filter.1.Name") == "ipv6-cidr-block-association.association-id" {
		q = where(q.action(), "subnet-id", cmp.Or(r.subnetWithAssociation(q.Get("Filter.1.Value.1")), "subnet-none"))
	}
	return r.amend(q, "subnetSet", r.amendSubnet)
}

func (r *region) amendSubnet(item *node) {
	if s := r.ipv6[item.text("subnetId")]; s != nil {
		item.put(element("ipv6CidrBlockAssociationSet", s.node("item")))
		item.set("enableDns64", strconv.FormatBool(s.dns64))
	}
}
