package awsproxy

import (
	"fmt"
	"slices"
)

// The states of NAT gateways, and of other things that use the same words.
const (
	pending   = "pending"
	available = "available"
	failed    = "failed"
	deleting  = "deleting"
	deleted   = "deleted"
)

type natGateway struct {
	vpc, allocation, association, networkInterface string
	// secondaries are the IDs of its further addresses.
	secondaries []string
	// regionalIP is set only for a regional gateway, whose address AWS chooses.
	regionalIP string

	state string
	// failure is settled at creation, and shown once the gateway is no longer pending.
	failure *Error
}

func (n *natGateway) holdsAddress() bool { return n.association != "" }

func (r *region) createNAT(q request) (*node, error) {
	if q.Get("AvailabilityMode") == regional {
		return r.createRegionalNAT(q)
	}
	if q.Has("VpcId") {
		return nil, refuse("InvalidParameterCombination", "VpcId is not supported for a NAT gateway with availability mode zonal.")
	}
	s, err := r.subnet(q.Get("SubnetId"))
	if err != nil {
		return nil, err
	}
	n := &natGateway{vpc: s.vpc, allocation: q.Get("AllocationId"), secondaries: q.list("SecondaryAllocationId"), state: pending}
	if q.Get("ConnectivityType") != "private" {
		if err := r.foreseeFailure(n); err != nil {
			return nil, err
		}
	}
	if n.failure != nil {
		q = q.without("AllocationId")
	}
	rsp, err := r.moto(q)
	if err != nil {
		return nil, err
	}

	item := rsp.find("natGateway")
	id, address := item.text("natGatewayId"), item.find("natGatewayAddressSet", "item")
	n.association, n.networkInterface = address.text("associationId"), address.text("networkInterfaceId")
	r.nats[id] = n
	r.interfaces[n.networkInterface] = &serviceInterface{owner: id, subnet: q.Get("SubnetId"), kind: natInterface}
	r.after(&r.account.behaviour.NATPending, func() error {
		switch {
		case n.state != pending:
		case n.failure == nil:
			n.state = available
		default:
			n.state = failed
			return r.vacate(n)
		}
		return nil
	})
	r.amendNAT(item)
	return rsp, nil
}

// foreseeFailure looks for the faults that AWS accepts the call despite, and reports only later.
func (r *region) foreseeFailure(n *natGateway) error {
	if n.allocation == "" {
		return refuse("MissingParameter", "The request must contain the parameter AllocationId")
	}
	addresses, err := r.moto(call("DescribeAddresses", "AllocationId.1", n.allocation))
	if err != nil {
		return err
	}
	switch {
	case !r.reachesInternet(n.vpc):
		n.failure = &Error{Code: "Gateway.NotAttached", Message: fmt.Sprintf("Network %s has no Internet gateway attached", n.vpc)}
	case addresses.text("addressesSet", "item", "associationId") != "":
		n.failure = &Error{Code: "Resource.AlreadyAssociated", Message: fmt.Sprintf("Elastic IP address [%s] is already associated", n.allocation)}
	case r.account.behaviour.NATFailure != "":
		n.failure = &Error{Code: "InternalError", Message: r.account.behaviour.NATFailure}
	}
	return nil
}

func (r *region) deleteNAT(q request) (*node, error) {
	id := q.Get("NatGatewayId")
	n := r.nats[id]
	if n == nil {
		return nil, natNotFound(id)
	}
	if n.state != deleting && n.state != deleted {
		n.state = deleting
		r.after(&r.account.behaviour.NATDeleting, func() error {
			n.state = deleted
			return r.vacate(n)
		})
	}
	return r.moto(q)
}

// vacate frees a gateway's address and subnet, which moto never does.
func (r *region) vacate(n *natGateway) error {
	if n.holdsAddress() {
		if err := r.tell(call("DisassociateAddress", "AssociationId", n.association)); err != nil {
			return err
		}
		n.association = ""
	}
	return r.removeServiceInterface(n.networkInterface)
}

func (r *region) describeNATs(q request) (*node, error) {
	for _, id := range q.list("NatGatewayId") {
		if r.nats[id] == nil {
			return nil, natNotFound(id)
		}
	}
	// Only the proxy knows the true state and VPC, so those filters are applied here.
	fields, wanted := map[string]string{"state": "state", "vpc-id": "vpcId"}, map[string][]string{}
	rest, kept := q.without("Filter"), 0
	for i := 1; q.Has(member("Filter", i) + ".Name"); i++ {
		name, values := q.Get(member("Filter", i)+".Name"), q.list(member("Filter", i)+".Value")
		if field := fields[name]; field != "" {
			wanted[field] = values
			continue
		}
		kept++
		rest.Set(member("Filter", kept)+".Name", name)
		rest.setList(member("Filter", kept)+".Value", values)
	}
	rsp, err := r.amend(rest, "natGatewaySet", r.amendNAT)
	for field, values := range wanted {
		rsp.find("natGatewaySet").drop(func(item *node) bool { return !slices.Contains(values, item.text(field)) })
	}
	return rsp, err
}

func (r *region) amendNAT(item *node) {
	n := r.nats[item.text("natGatewayId")]
	item.set("state", n.state)
	item.set("availabilityMode", "zonal")
	if n.allocation != "" {
		item.set("connectivityType", "public")
		item.find("natGatewayAddressSet", "item").set("allocationId", n.allocation)
		n.amendAddresses(item.find("natGatewayAddressSet"))
	}
	if n.regionalIP != "" {
		n.amendRegional(item)
	}
	if n.state == failed {
		item.set("failureCode", n.failure.Code)
		item.set("failureMessage", n.failure.Message)
	}
}

func (r *region) releaseAddress(q request) (*node, error) {
	id := q.Get("AllocationId")
	addresses, err := r.moto(call("DescribeAddresses", "AllocationId.1", id))
	if err != nil {
		return nil, err
	}
	if addresses.text("addressesSet", "item", "associationId") != "" {
		return nil, inUse("address", id)
	}
	return r.moto(q)
}

func natNotFound(id string) Error {
	return refuse("NatGatewayNotFound", "The Nat Gateway %s was not found", id)
}
