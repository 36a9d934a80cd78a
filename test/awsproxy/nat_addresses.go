package awsproxy

import (
	"fmt"
	"slices"
)

// changeNATAddresses gives a NAT gateway secondary addresses, or takes them away. moto has neither call.
func (r *region) changeNATAddresses(q request) (*node, error) {
	n := r.nats[q.Get("NatGatewayId")]
	if n == nil || n.state != available {
		return nil, natNotFound(q.Get("NatGatewayId"))
	}
	for _, id := range q.list("AllocationId") {
		if err := r.tell(call("DescribeAddresses", "AllocationId.1", id)); err != nil {
			return nil, err
		}
	}
	n.secondaries = slices.DeleteFunc(append(n.secondaries, q.list("AllocationId")...), func(id string) bool {
		return slices.Contains(q.list("AssociationId"), secondaryAssociation(id))
	})
	return q.done(), nil
}

func secondaryAssociation(allocation string) string { return "eipassoc-" + allocation }

func (n *natGateway) amendAddresses(set *node) {
	set.find("item").set("isPrimary", "true")
	for i, id := range n.secondaries {
		set.Children = append(set.Children, element("item",
			leaf("allocationId", id), leaf("associationId", secondaryAssociation(id)), leaf("networkInterfaceId", n.networkInterface),
			leaf("privateIp", fmt.Sprint("192.0.2.", i+1)), leaf("isPrimary", "false"), leaf("status", "succeeded")))
	}
}
