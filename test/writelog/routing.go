package writelog

import (
	"cmp"
	"fmt"
	"net/netip"

	"github.com/netclaim/netclaim/test/awsproxy"
)

// routing is the state of an account's route tables and of what they lead to. Everything is by ID.
type routing struct {
	// tableOf is by subnet, and subnetOf by association.
	tableOf, subnetOf map[string]string
	// routes has each table's targets, by destination.
	routes map[string]map[string]string
	// hostOf has the subnet of each public NAT gateway, and gatewayOf the transit gateway of each attachment.
	hostOf, gatewayOf map[string]string
	gone              map[string]bool
}

func newRouting() *routing {
	return &routing{
		tableOf: map[string]string{}, subnetOf: map[string]string{}, routes: map[string]map[string]string{},
		hostOf: map[string]string{}, gatewayOf: map[string]string{}, gone: map[string]bool{},
	}
}

// removals names the parameter that holds the target which each of these calls takes away.
var removals = map[string]string{
	"DeleteNatGateway":                "NatGatewayId",
	"DetachInternetGateway":           "InternetGatewayId",
	"DeleteEgressOnlyInternetGateway": "EgressOnlyInternetGatewayId",
	"DeleteVpcPeeringConnection":      "VpcPeeringConnectionId",
	"DeleteNetworkInterface":          "NetworkInterfaceId",
	"DetachVpnGateway":                "VpnGatewayId",
	"DeleteVpcEndpoints":              "VpcEndpointId",
	"TerminateInstances":              "InstanceId",
}

func destinationOf(w awsproxy.Write) string {
	if !w.Params.Has("RouteTableId") {
		return ""
	}
	get := w.Params.Get
	return cmp.Or(get("DestinationCidrBlock"), get("DestinationIpv6CidrBlock"), get("DestinationPrefixListId"))
}

func targetOf(w awsproxy.Write) string {
	get := w.Params.Get
	return cmp.Or(get("GatewayId"), get("EgressOnlyInternetGatewayId"), get("NatGatewayId"), get("TransitGatewayId"),
		get("NetworkInterfaceId"), get("InstanceId"), get("VpcEndpointId"), get("VpcPeeringConnectionId"))
}

func (r *routing) apply(w awsproxy.Write) {
	if w.Error != "" {
		return
	}
	get := w.Params.Get
	switch table := get("RouteTableId"); w.Action {
	case "CreateRoute", "ReplaceRoute":
		if r.routes[table] == nil {
			r.routes[table] = map[string]string{}
		}
		r.routes[table][destinationOf(w)] = targetOf(w)
	case "DeleteRoute":
		delete(r.routes[table], destinationOf(w))
	case "DeleteRouteTable":
		delete(r.routes, table)
	case "AssociateRouteTable":
		r.tableOf[get("SubnetId")], r.subnetOf[w.Created] = table, get("SubnetId")
	case "ReplaceRouteTableAssociation":
		subnet := r.subnetOf[get("AssociationId")]
		r.tableOf[subnet], r.subnetOf[w.Created] = table, subnet
	case "DisassociateRouteTable":
		delete(r.tableOf, r.subnetOf[get("AssociationId")])
	case "DeleteSubnet":
		delete(r.tableOf, get("SubnetId"))
	case "CreateNatGateway":
		if get("ConnectivityType") != "private" {
			r.hostOf[w.Created] = get("SubnetId")
		}
	case "AttachInternetGateway":
		delete(r.gone, get("InternetGatewayId"))
	case "CreateTransitGatewayVpcAttachment":
		r.gatewayOf[w.Created] = get("TransitGatewayId")
		delete(r.gone, get("TransitGatewayId"))
	case "DeleteTransitGatewayVpcAttachment":
		r.gone[r.gatewayOf[get("TransitGatewayAttachmentId")]] = true
	default:
		r.remove(w, removals[w.Action])
	}
}

// remove takes away the targets in a parameter, which may be a list.
func (r *routing) remove(w awsproxy.Write, parameter string) {
	if w.Params.Has(parameter) {
		r.gone[w.Params.Get(parameter)] = true
	}
	for i := 1; w.Params.Has(fmt.Sprint(parameter, ".", i)); i++ {
		r.gone[w.Params.Get(fmt.Sprint(parameter, ".", i))] = true
	}
}

// target is where a path leads. It is empty where no route works.
func (r *routing) target(p path) string {
	target := r.match(p)
	if host := r.hostOf[target]; host != "" {
		onward := path{host, p.destination}
		if address, err := netip.ParseAddr(p.destination); err != nil || address.Is6() {
			// A NAT gateway sends everything on as IPv4.
			onward.destination = netip.IPv4Unspecified().String()
		}
		if next := r.match(onward); next == "" || next == target {
			return ""
		}
	}
	return target
}

// match returns the target of the longest match, unless that is a blackhole.
func (r *routing) match(p path) string {
	routes := r.routes[r.tableOf[p.subnet]]
	target, longest := routes[p.destination], -1
	address, _ := netip.ParseAddr(p.destination) // A prefix list is in no range.
	for destination, to := range routes {
		if block, err := netip.ParsePrefix(destination); err == nil && block.Contains(address) && block.Bits() > longest {
			target, longest = to, block.Bits()
		}
	}
	if r.gone[target] {
		return ""
	}
	return target
}
