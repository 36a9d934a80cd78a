package awsproxy

import (
	"net/netip"
	"slices"
)

type subnet struct {
	vpc, zone string
	cidr      netip.Prefix
}

func (r *region) describeZones(q request) (*node, error) {
	rsp, err := r.moto(q)
	rsp.find("availabilityZoneInfo").drop(r.isClosed)
	return rsp, err
}

func (r *region) isClosed(zone *node) bool {
	return slices.Contains(r.account.behaviour.ClosedZones, zone.text("zoneId"))
}

// zoneName returns the name of the zone that a new subnet asks for.
func (r *region) zoneName(q request) (string, error) {
	name, id := q.Get("AvailabilityZone"), q.Get("AvailabilityZoneId")
	if name != "" && id != "" {
		return "", refuse("InvalidParameterCombination", "Only one of availabilityZone and availabilityZoneId can be specified")
	}
	if r.zones == nil {
		rsp, err := r.moto(call("DescribeAvailabilityZones"))
		if err != nil {
			return "", err
		}
		r.zones = rsp.items("availabilityZoneInfo")
	}
	for _, zone := range r.zones {
		if !r.isClosed(zone) && (name+id == "" || zone.text("zoneName") == name || zone.text("zoneId") == id) {
			return zone.text("zoneName"), nil
		}
	}
	return "", refuse("InvalidParameterValue",
		"Value (%s) for parameter availabilityZone is invalid. Subnets cannot currently be created in that zone.", name+id)
}

func (r *region) createSubnet(q request) (*node, error) {
	zone, err := r.zoneName(q)
	if err != nil {
		return nil, err
	}
	ipv6 := q.Get("Ipv6CidrBlock")
	if ipv6 != "" && q.Has("CidrBlock") {
		if err := r.checkIPv6Range(q.Get("VpcId"), ipv6); err != nil {
			return nil, err
		}
		q = q.without("Ipv6CidrBlock")
	}
	// Given an ID, moto makes the first subnet a default one, which hands out public addresses.
	q = q.without("AvailabilityZoneId")
	q.Set("AvailabilityZone", zone)
	rsp, err := r.moto(q)
	if err != nil {
		return nil, err
	}
	cidr, _ := netip.ParsePrefix(q.Get("CidrBlock")) // An IPv6-only subnet has none.
	r.subnets[rsp.text("subnet", "subnetId")] = subnet{vpc: q.Get("VpcId"), zone: zone, cidr: cidr}
	if ipv6 != "" {
		r.giveIPv6Range(rsp.text("subnet", "subnetId"), ipv6)
		r.amendSubnet(rsp.find("subnet"))
	}
	return rsp, nil
}

func (r *region) subnet(id string) (subnet, error) {
	s, ok := r.subnets[id]
	if !ok {
		return s, refuse("InvalidSubnetID.NotFound", "The subnet ID '%s' does not exist", id)
	}
	return s, nil
}

// checkOnePerZone holds for the subnets of an endpoint and of a transit gateway attachment.
func (r *region) checkOnePerZone(ids []string) error {
	taken := map[string]bool{}
	for _, id := range ids {
		s, err := r.subnet(id)
		if err != nil {
			return err
		}
		if taken[s.zone] {
			return refuse("DuplicateSubnetsInSameZone", "Found more than one subnet in the availability zone %s.", s.zone)
		}
		taken[s.zone] = true
	}
	return nil
}

// Whatever holds a subnet, be it a NAT gateway, an endpoint or an attachment, has an interface in it.
func (r *region) deleteSubnet(q request) (*node, error) {
	id := q.Get("SubnetId")
	interfaces, err := r.moto(where("DescribeNetworkInterfaces", "subnet-id", id))
	if err != nil {
		return nil, err
	}
	if len(interfaces.items("networkInterfaceSet")) > 0 {
		return nil, inUse("subnet", id)
	}
	tables, err := r.moto(where("DescribeRouteTables", "association.subnet-id", id))
	if err != nil {
		return nil, err
	}
	for _, association := range tables.items("routeTableSet", "item", "associationSet") {
		if association.text("subnetId") != id {
			continue
		}
		if err := r.tell(call("DisassociateRouteTable", "AssociationId", association.text("routeTableAssociationId"))); err != nil {
			return nil, err
		}
	}
	rsp, err := r.moto(q)
	if err == nil {
		delete(r.subnets, id)
		delete(r.ipv6, id)
	}
	return rsp, err
}
