package offline

import (
	"slices"
	"strings"

	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/object"
)

// This file is about what one resource's status shows of others.

// showRoutes lists a table's routes in its status, as provider-aws does.
func (c *Cluster) showRoutes(table object.Object) {
	var routes []object.Object
	for _, o := range c.Composed {
		asked := o.Get("spec", "forProvider")
		if asked.Text("routeTableId") != table.Annotation(managed.AnnotationExternalName) || o.Annotation(managed.AnnotationExternalName) == "" {
			continue
		}
		route := object.Object{}.Set("state", "active").Set("destinationCidrBlock", asked.Text("destinationCIDRBlock"))
		for name, shownAs := range shownTargets {
			route.Set(shownAs, asked.Text(name))
		}
		routes = append(routes, route)
	}
	slices.SortFunc(routes, func(a, b object.Object) int {
		return strings.Compare(a.Text("destinationCidrBlock"), b.Text("destinationCidrBlock"))
	})
	table.Get("status", "atProvider").SetList("routes", routes...)
}

// shownTargets maps each field of a Route that names a target to the field in which its table shows that.
var shownTargets = map[string]string{
	"gatewayId": "gatewayId", "vpcEndpointID": "gatewayId", "natGatewayId": "natGatewayId", "transitGatewayId": "transitGatewayId",
	"networkInterfaceID": "networkInterfaceId", "instanceId": "instanceId", "vpcPeeringConnectionId": "vpcPeeringConnectionId",
}

// showSubnets has an ACL that lists no subnets lose those that another has taken.
func (c *Cluster) showSubnets(acl object.Object) {
	if len(acl.Texts("spec", "forProvider", "subnetIds")) > 0 {
		return
	}
	found := acl.Get("status", "atProvider")
	held := found.Texts("subnetIds")
	for _, o := range c.Composed {
		if o.Text("kind") == acl.Text("kind") && o.Name() != acl.Name() {
			taken := o.Texts("status", "atProvider", "subnetIds")
			held = slices.DeleteFunc(held, func(id string) bool { return slices.Contains(taken, id) })
		}
	}
	delete(found, "subnetIds")
	found.SetTexts("subnetIds", held)
}
