package awsproxy

// The VPN gateways that propagate to a route table are kept here. moto has neither call.

func (r *region) setVPNPropagation(q request, enabled bool) (*node, error) {
	table, gateway := q.Get("RouteTableId"), []string{q.Get("GatewayId")}
	if err := r.tell(call("DescribeRouteTables", "RouteTableId.1", table)); err != nil {
		return nil, err
	}
	if enabled {
		r.propagating[table] = edited(r.propagating[table], gateway, nil)
	} else {
		r.propagating[table] = edited(r.propagating[table], nil, gateway)
	}
	return q.done(), nil
}

func (r *region) amendPropagating(table *node) {
	gateways := element("propagatingVgwSet")
	for _, id := range r.propagating[table.text("routeTableId")] {
		gateways.Children = append(gateways.Children, element("item", leaf("gatewayId", id)))
	}
	table.put(gateways)
}
