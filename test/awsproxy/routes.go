package awsproxy

import (
	"slices"
	"strings"
)

// routeTargets are the fields in which a route names its target, in a request and in a response,
// and the code with which AWS refuses a route to a target that is not there.
var routeTargets = []struct{ param, field, code string }{
	{"GatewayId", "gatewayId", "InvalidGatewayID.NotFound"},
	{"NatGatewayId", "natGatewayId", "InvalidNatGatewayID.NotFound"},
	{"TransitGatewayId", "transitGatewayId", "InvalidTransitGatewayID.NotFound"},
	{"NetworkInterfaceId", "networkInterfaceId", "InvalidNetworkInterfaceID.NotFound"},
	{"InstanceId", "instanceId", "InvalidInstanceID.NotFound"},
	{"VpcPeeringConnectionId", "vpcPeeringConnectionId", "InvalidVpcPeeringConnectionID.NotFound"},
}

func (r *region) createRoute(q request) (*node, error) {
	tables, err := r.moto(call("DescribeRouteTables", "RouteTableId.1", q.Get("RouteTableId")))
	if err != nil {
		return nil, err
	}
	table := tables.find("routeTableSet", "item")
	for _, target := range routeTargets {
		if id := q.Get(target.param); id != "" && !r.serves(id, table.text("vpcId")) {
			return nil, refuse(target.code, "The ID '%s' does not exist in %s", id, table.text("vpcId"))
		}
	}
	// moto overwrites the old route when the new one leads to an interface.
	if to := q.Get("DestinationCidrBlock"); to != "" && table.has("routeSet", "destinationCidrBlock", to) {
		return nil, refuse("RouteAlreadyExists", "The route identified by %s already exists.", to)
	}
	return r.moto(q)
}

// serves reports whether a route in the VPC can lead to the target.
func (r *region) serves(target, vpc string) bool {
	kind, _, _ := strings.Cut(target, "-")
	switch kind {
	case "igw":
		g := r.gateways[target]
		return g != nil && g.vpc == vpc
	case "nat":
		n := r.nats[target]
		return n != nil && n.vpc == vpc && (n.state == pending || n.state == available)
	case "tgw":
		return r.isAttached(target, vpc)
	default:
		return !r.gone[target]
	}
}

func (r *region) amendRouteTable(table *node) {
	r.amendPropagating(table)
	for _, route := range table.items("routeSet") {
		for _, target := range routeTargets {
			if id := route.text(target.field); id != "" && !r.serves(id, table.text("vpcId")) {
				route.set("state", "blackhole")
			}
		}
	}
	for id, e := range r.endpoints {
		if slices.Contains(e.routeTables, table.text("routeTableId")) {
			routes := table.find("routeSet")
			routes.Children = append(routes.Children, element("item",
				leaf("destinationPrefixListId", e.prefixList()), leaf("gatewayId", id),
				leaf("origin", "CreateRoute"), leaf("state", "active")))
		}
	}
}

func (r *region) deleteRouteTable(q request) (*node, error) {
	rsp, err := r.moto(q)
	if err == nil {
		for _, e := range r.endpoints {
			e.routeTables = edited(e.routeTables, nil, []string{q.Get("RouteTableId")})
		}
	}
	return rsp, err
}

// deleteTargets passes on a call that deletes things which routes may lead to.
func (r *region) deleteTargets(q request, ids ...string) (*node, error) {
	rsp, err := r.moto(q)
	if err == nil {
		for _, id := range ids {
			r.gone[id] = true
		}
	}
	return rsp, err
}
