package awsproxy

import (
	"fmt"
	"hash/crc32"
	"slices"
)

const defaultEndpointPolicy = `{"Version":"2008-10-17","Statement":[{"Effect":"Allow","Principal":"*","Action":"*","Resource":"*"}]}`

// An endpoint's members are kept here and never shown to moto, which changes neither routes nor
// interfaces when they change, and then cannot delete the endpoint.
type endpoint struct {
	vpc, service                 string
	routeTables, subnets, groups []string
}

func (e *endpoint) prefixList() string {
	return fmt.Sprintf("pl-%08x", crc32.ChecksumIEEE([]byte(e.service)))
}

func (r *region) createEndpoint(q request) (*node, error) {
	e := &endpoint{
		vpc: q.Get("VpcId"), service: q.Get("ServiceName"),
		routeTables: q.list("RouteTableId"), subnets: q.list("SubnetId"), groups: q.list("SecurityGroupId"),
	}
	q = q.without("RouteTableId", "SubnetId", "SecurityGroupId")
	if !q.Has("VpcEndpointType") {
		q.Set("VpcEndpointType", "Gateway")
	}
	if !q.Has("PolicyDocument") {
		q.Set("PolicyDocument", defaultEndpointPolicy)
	}
	if q.Get("VpcEndpointType") != "Interface" {
		q.Set("PrivateDnsEnabled", "false")
	}
	if q.Get("PrivateDnsEnabled") != "false" {
		if err := r.checkDNS(e.vpc); err != nil {
			return nil, err
		}
	}
	if q.Get("VpcEndpointType") == "Interface" && len(e.groups) == 0 {
		groups, err := r.moto(where("DescribeSecurityGroups", "vpc-id", e.vpc))
		if err != nil {
			return nil, err
		}
		for _, group := range groups.items("securityGroupInfo") {
			if group.text("groupName") == "default" {
				e.groups = []string{group.text("groupId")}
			}
		}
	}
	if err := r.checkMembers(e); err != nil {
		return nil, err
	}
	rsp, err := r.moto(q)
	if err != nil {
		return nil, err
	}
	id := rsp.text("vpcEndpoint", "vpcEndpointId")
	r.endpoints[id] = e
	if err := r.placeInterfaces(id, endpointInterface, e.subnets); err != nil {
		return nil, err
	}
	r.amendEndpoint(rsp.find("vpcEndpoint"))
	return rsp, nil
}

func (r *region) checkDNS(vpc string) error {
	for _, attribute := range []string{"enableDnsSupport", "enableDnsHostnames"} {
		rsp, err := r.moto(call("DescribeVpcAttribute", "VpcId", vpc, "Attribute", attribute))
		if err != nil {
			return err
		}
		if rsp.text(attribute, "value") != "true" {
			return refuse("InvalidParameter",
				"Enabling private DNS requires both enableDnsSupport and enableDnsHostnames VPC attributes set to true for %s", vpc)
		}
	}
	return nil
}

func (r *region) checkMembers(e *endpoint) error {
	for _, id := range e.routeTables {
		if err := r.tell(call("DescribeRouteTables", "RouteTableId.1", id)); err != nil {
			return err
		}
	}
	for _, id := range e.groups {
		if err := r.tell(call("DescribeSecurityGroups", "GroupId.1", id)); err != nil {
			return err
		}
	}
	return r.checkOnePerZone(e.subnets)
}

func (r *region) modifyEndpoint(q request) (*node, error) {
	id := q.Get("VpcEndpointId")
	if r.endpoints[id] == nil {
		return nil, endpointNotFound(id)
	}
	e := *r.endpoints[id]
	e.routeTables = edited(e.routeTables, q.list("AddRouteTableId"), q.list("RemoveRouteTableId"))
	e.subnets = edited(e.subnets, q.list("AddSubnetId"), q.list("RemoveSubnetId"))
	e.groups = edited(e.groups, q.list("AddSecurityGroupId"), q.list("RemoveSecurityGroupId"))
	if err := r.checkMembers(&e); err != nil {
		return nil, err
	}
	if q.Has("PolicyDocument") {
		if err := r.tell(call(q.action(), "VpcEndpointId", id, "PolicyDocument", q.Get("PolicyDocument"))); err != nil {
			return nil, err
		}
	}
	r.endpoints[id] = &e
	return q.done(), r.placeInterfaces(id, endpointInterface, e.subnets)
}

func (r *region) deleteEndpoints(q request) (*node, error) {
	for _, id := range q.list("VpcEndpointId") {
		delete(r.endpoints, id)
		if err := r.placeInterfaces(id, endpointInterface, nil); err != nil {
			return nil, err
		}
	}
	return r.moto(q)
}

// describeEndpoints hides deleted endpoints. moto lists them for ever, and provider-aws takes any
// endpoint that is listed to exist.
func (r *region) describeEndpoints(q request) (*node, error) {
	for _, id := range q.list("VpcEndpointId") {
		if r.endpoints[id] == nil {
			return nil, endpointNotFound(id)
		}
	}
	rsp, err := r.moto(q)
	rsp.find("vpcEndpointSet").drop(func(item *node) bool { return r.endpoints[item.text("vpcEndpointId")] == nil })
	for _, item := range rsp.items("vpcEndpointSet") {
		r.amendEndpoint(item)
	}
	return rsp, err
}

func (r *region) amendEndpoint(item *node) {
	id := item.text("vpcEndpointId")
	e := r.endpoints[id]
	item.put(idSet("routeTableIdSet", e.routeTables))
	item.put(idSet("subnetIdSet", e.subnets))
	item.put(idSet("networkInterfaceIdSet", r.interfacesOf(id)))
	item.put(groupSet(e.groups))
	r.rewritePolicy(item)
}

func idSet(name string, ids []string) *node {
	set := element(name)
	for _, id := range ids {
		set.Children = append(set.Children, leaf("item", id))
	}
	return set
}

// edited returns a new, sorted set.
func edited(set, add, remove []string) []string {
	set = slices.DeleteFunc(slices.Concat(set, add), func(id string) bool { return slices.Contains(remove, id) })
	slices.Sort(set)
	return slices.Compact(set)
}

func endpointNotFound(id string) Error {
	return refuse("InvalidVpcEndpointId.NotFound", "The Vpc Endpoint Id '%s' does not exist", id)
}
