package awsproxy

import (
	"maps"
	"slices"
)

// An attachment's propagations are kept here. moto makes none by default, and cannot list them.

// defaultPropagation returns the route table to which a gateway's new attachments propagate, if there is one.
func (r *region) defaultPropagation(gateway string) ([]string, error) {
	rsp, err := r.moto(call("DescribeTransitGateways"))
	for _, item := range rsp.items("transitGatewaySet") {
		if item.text("transitGatewayId") == gateway && item.text("options", "defaultRouteTablePropagation") == "enable" {
			return []string{item.text("options", "propagationDefaultRouteTableId")}, nil
		}
	}
	return nil, err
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
	ids := slices.Sorted(maps.Keys(r.attachments))
	if q.Get("Filter.1.Name") == "transit-gateway-attachment-id" {
		ids = q.list("Filter.1.Value")
	}
	list := element("transitGatewayRouteTablePropagations")
	for _, id := range ids {
		if a := r.attachments[id]; a != nil && slices.Contains(a.propagations, q.Get("TransitGatewayRouteTableId")) {
			list.Children = append(list.Children, element("item",
				leaf("transitGatewayAttachmentId", id), leaf("resourceId", a.vpc), leaf("resourceType", "vpc"), leaf("state", "enabled")))
		}
	}
	return element(q.action()+"Response", list)
}
