package awsproxy

// A gatewayAttachment joins an internet gateway to a VPC.
type gatewayAttachment struct {
	vpc       string
	attaching bool
}

func (r *region) attachGateway(q request) (*node, error) {
	id, vpc := q.Get("InternetGatewayId"), q.Get("VpcId")
	for other, g := range r.gateways {
		if g.vpc == vpc && other != id {
			return nil, refuse("InvalidParameterValue", "Network %s already has an internet gateway attached", vpc)
		}
	}
	rsp, err := r.moto(q)
	if err != nil {
		return nil, err
	}
	g := &gatewayAttachment{vpc: vpc, attaching: true}
	r.gateways[id] = g
	r.after(&r.account.behaviour.GatewayAttaching, func() error {
		g.attaching = false
		return nil
	})
	return rsp, nil
}

func (r *region) detachGateway(q request) (*node, error) {
	vpc := q.Get("VpcId")
	for _, n := range r.nats {
		if n.vpc == vpc && (n.holdsAddress() || n.regionalIP != "" && n.state != deleted) {
			return nil, refuse("DependencyViolation",
				"Network %s has some mapped public address(es). Please unmap those public address(es) before detaching the gateway.", vpc)
		}
	}
	rsp, err := r.moto(q)
	if err == nil {
		delete(r.gateways, q.Get("InternetGatewayId"))
	}
	return rsp, err
}

func (r *region) amendGateway(item *node) {
	if g := r.gateways[item.text("internetGatewayId")]; g != nil && g.attaching {
		item.find("attachmentSet", "item").set("state", "attaching")
	}
}

func (r *region) reachesInternet(vpc string) bool {
	for _, g := range r.gateways {
		if g.vpc == vpc && !g.attaching {
			return true
		}
	}
	return false
}
