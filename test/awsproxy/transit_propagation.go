package awsproxy

import "slices"

// An attachment's propagations are kept here. moto makes none by default, and cannot list them.

// linkByDefault gives a new attachment the route tables that its gateway gives to all.
func (r *region) linkByDefault(a *transitAttachment) error {
	rsp, err := r.moto(call("DescribeTransitGateways"))
	for _, item := range rsp.items("transitGatewaySet") {
		if item.text("transitGatewayId") != a.gateway {
			continue
		}
		if item.text("options", "defaultRouteTablePropagation") == "enable" {
			a.propagations = []string{item.text("options", "propagationDefaultRouteTableId")}
		}
		if item.text("options", "defaultRouteTableAssociation") == "enable" {
			a.table = item.text("options", "associationDefaultRouteTableId")
		}
	}
	return err
}

func (r *region) setPropagation(q request, enabled bool) (*node, error) {
	_, a, err := r.attachment(q)
	if err != nil {
		return nil, err
	}
	if table := []string{q.Get("TransitGatewayRouteTableId")}; enabled {
		a.propagations = edited(a.propagations, table, nil)
	} else {
		a.propagations = edited(a.propagations, nil, table)
	}
	return q.done(), nil
}

func (r *region) listPropagations(q request) *node {
	return r.listLinks(q, "transitGatewayRouteTablePropagations", "enabled",
		func(a *transitAttachment, table string) bool { return slices.Contains(a.propagations, table) })
}
