package v1alpha1

import (
	"cmp"
	"strings"
)

// An EgressMode is a way out for private subnets.
// +kubebuilder:validation:Enum=PerZone;Single;Regional;External;None
type EgressMode string

// Egress modes.
const (
	EgressPerZone  EgressMode = "PerZone"
	EgressSingle   EgressMode = "Single"
	EgressRegional EgressMode = "Regional"
	EgressExternal EgressMode = "External"
	EgressNone     EgressMode = "None"
)

// Egress says how private subnets reach the internet.
type Egress struct {
	// PerZone (the default) has a NAT gateway in each zone, Single has one, and
	// Regional has one that AWS spreads over the zones (upjet providers only).
	// External routes to targets. None has no default route.
	Mode EgressMode `json:"mode,omitempty"`

	// The only zones that get a NAT gateway. Other zones go out through one of them.
	// +listType=set
	// +kubebuilder:validation:MaxItems=12
	Zones []Zone `json:"zones,omitempty"`

	// The Public tier that holds the NAT gateways. The default is each zone's primary
	// public subnet. A gateway cannot move.
	Tier Name `json:"tier,omitempty"`

	// How many addresses each NAT gateway has. Each allows about 55,000 connections to one
	// destination. The default is 1. More need an upjet provider.
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=8
	AddressesPerGateway int `json:"addressesPerGateway,omitempty"`

	// Your own Elastic IPs, from zone to allocation ID. They are never changed or released.
	// +kubebuilder:validation:MaxProperties=12
	AllocationIDs map[string]ID `json:"allocationIds,omitempty"`

	// Where External sends traffic.
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=13
	Targets []EgressTarget `json:"targets,omitempty"`
}

// A Target is something outside the claim that takes traffic. Set one field.
type Target struct {
	// A transit gateway. The VPC is attached to it.
	TransitGatewayID ID `json:"transitGatewayId,omitempty"`

	// Your own NAT gateway.
	NATGatewayID ID `json:"natGatewayId,omitempty"`

	// A network interface.
	NetworkInterfaceID ID `json:"networkInterfaceId,omitempty"`

	// An instance. On the upjet providers name its network interface.
	InstanceID ID `json:"instanceId,omitempty"`

	// A Gateway Load Balancer or firewall endpoint.
	VPCEndpointID ID `json:"vpcEndpointId,omitempty"`
}

// An EgressTarget is the way out for one zone, or for all the rest.
type EgressTarget struct {
	Target `json:",inline"`

	// The zone that uses this target. Without it: every zone that has no target of its own.
	AvailabilityZone Zone `json:"availabilityZone,omitempty"`
}

// A Route sends one destination to one target.
type Route struct {
	Target `json:",inline"`

	// A name for this entry. Renaming it changes nothing in AWS.
	Name Name `json:"name"`

	// The tiers and subnets that get the route. The default is all that are not Isolated.
	// +listType=set
	// +kubebuilder:validation:MaxItems=80
	Tiers []Name `json:"tiers,omitempty"`

	// The only zones whose subnets get the route. The default is all.
	// +listType=set
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=12
	AvailabilityZones []Zone `json:"availabilityZones,omitempty"`

	// The destination. 0.0.0.0/0 replaces the default route of the Private tiers that the route names.
	DestinationCIDRBlock CIDR `json:"destinationCidrBlock,omitempty"`

	// As the destination, that tier's subnet in the same zone: the way back through a firewall.
	DestinationTier Name `json:"destinationTier,omitempty"`

	// A prefix list as the destination. Needs an upjet provider.
	DestinationPrefixListID ID `json:"destinationPrefixListId,omitempty"`

	// As the target, the entry of peerings with this name.
	Peering Name `json:"peering,omitempty"`

	// As the target, a private NAT gateway that netclaim builds in that tier, in the same zone.
	PrivateNAT Name `json:"privateNat,omitempty"`

	// As the target, a peering connection that someone else made.
	VPCPeeringConnectionID ID `json:"vpcPeeringConnectionId,omitempty"`

	// As the target, a virtual private gateway.
	VPNGatewayID ID `json:"vpnGatewayId,omitempty"`
}

// TransitGateway is an attachment to a transit gateway.
type TransitGateway struct {
	// The gateway's ID.
	ID ID `json:"id"`

	// Destinations that every subnet that is not Isolated reaches through it.
	// +listType=set
	// +kubebuilder:validation:MaxItems=32
	DestinationCIDRBlocks []CIDR `json:"destinationCidrBlocks,omitempty"`

	// The tier that holds the attachment's interfaces. The default is transit.
	Tier Name `json:"tier,omitempty"`

	// Keep both directions of a connection in one zone, as a firewall in this VPC needs.
	ApplianceMode bool `json:"applianceMode,omitempty"`

	// The gateway's route table that routes this VPC's traffic. The default is left to the
	// gateway. Needs an upjet provider.
	AssociationRouteTableID ID `json:"associationRouteTableId,omitempty"`

	// The gateway's route tables that learn this VPC's ranges. Needs an upjet provider.
	// +listType=set
	// +kubebuilder:validation:MaxItems=20
	PropagationRouteTableIDs []ID `json:"propagationRouteTableIds,omitempty"`

	// Lets associationRouteTableId change while the attachment works. The gateway then drops
	// this VPC's traffic until the new association is there.
	AcceptInterruption bool `json:"acceptInterruption,omitempty"`
}

// VPNGateway is a virtual private gateway.
type VPNGateway struct {
	// The BGP number of AWS's side: 64512 to 65534, or 4200000000 to 4294967294.
	// The default is AWS's. Immutable.
	AmazonSideASN int64 `json:"amazonSideAsn,omitempty"`

	// The tiers and subnets that learn the gateway's routes.
	// +listType=set
	// +kubebuilder:validation:MaxItems=80
	PropagateTo []Name `json:"propagateTo,omitempty"`
}

// A Peering is a connection to another VPC.
type Peering struct {
	// A name for this entry. Renaming it changes nothing in AWS.
	Name Name `json:"name"`

	// Another netclaim network, in place of vpcId. Once that network lists this one too, netclaim
	// makes one connection, accepts it, and routes both ways.
	Network *NetworkRef `json:"network,omitempty"`

	// The ID of the other VPC, in place of network.
	VPCID ID `json:"vpcId,omitempty"`

	// The account that owns it. The default is this network's.
	// +kubebuilder:validation:MaxLength=12
	OwnerID string `json:"ownerId,omitempty"`

	// Its region. The default is this network's.
	// +kubebuilder:validation:MaxLength=32
	Region string `json:"region,omitempty"`

	// Accept the request on the other VPC's behalf. Only within one account and
	// region, and only where the platform allows it.
	Accept bool `json:"accept,omitempty"`

	// Let the other VPC resolve this network's public host names to their private
	// addresses. Only on provider-aws, which otherwise keeps that turned off.
	RemoteDNSResolution bool `json:"remoteDnsResolution,omitempty"`

	// Destinations that every subnet that is not Isolated reaches through it. With network, and if no
	// entry of routes names this peering, the default is the IPv4 ranges that the other network had
	// when both agreed.
	// +listType=set
	// +kubebuilder:validation:MaxItems=32
	DestinationCIDRBlocks []CIDR `json:"destinationCidrBlocks,omitempty"`
}

// A NetworkRef names another network of the same control plane.
type NetworkRef struct {
	// The name of the NetworkClaim, Network or XNetwork.
	// +kubebuilder:validation:MaxLength=63
	Name string `json:"name"`

	// Its namespace. The default is this network's. The platform's settings must allow any other.
	// +kubebuilder:validation:MaxLength=63
	Namespace string `json:"namespace,omitempty"`

	// XNetwork names one of the platform's own networks, which have no namespace.
	// +kubebuilder:validation:Enum=XNetwork
	Kind string `json:"kind,omitempty"`
}

// From returns NAMESPACE/NAME, or an XNetwork's NAME, given the namespace in which the reference is written.
func (r NetworkRef) From(namespace string) string {
	if namespace = cmp.Or(r.Namespace, namespace); namespace == "" || r.Kind == KindComposite {
		return r.Name
	}
	return namespace + "/" + r.Name
}

// SplitName takes apart what From returns.
func SplitName(full string) (namespace, name string) {
	if namespace, name, namespaced := strings.Cut(full, "/"); namespaced {
		return namespace, name
	}
	return "", full
}

// An Endpoint is a private way to a service.
type Endpoint struct {
	// The service, such as s3 or ecr.api, or its full name.
	// +kubebuilder:validation:MaxLength=128
	Service string `json:"service"`

	// The default is Gateway for s3 and dynamodb, and Interface for the rest.
	// +kubebuilder:validation:Enum=Gateway;Interface
	Type string `json:"type,omitempty"`

	// Whether the service's usual host name leads to an Interface endpoint. The
	// default is true for AWS's own services, but for s3. dynamodb cannot have it.
	PrivateDNS *bool `json:"privateDns,omitempty"`

	// The tiers and subnets that get a route to a Gateway endpoint. The default is all but
	// endpoints and transit.
	// +listType=set
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=80
	RoutedTiers []Name `json:"routedTiers,omitempty"`

	// The tier that holds an Interface endpoint. The default is endpoints.
	Tier Name `json:"tier,omitempty"`

	// The only zones in which an Interface endpoint has an interface. The default is all of its tier's.
	// +listType=set
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=12
	AvailabilityZones []Zone `json:"availabilityZones,omitempty"`

	// The security groups that say who may reach an Interface endpoint. The default is
	// endpoints, which admits the whole VPC.
	// +listType=set
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=4
	SecurityGroups []Name `json:"securityGroups,omitempty"`

	// Tags for the endpoint.
	Tags Tags `json:"tags,omitempty"`

	// On upjet, lets the endpoint move to another tier, or be added with private DNS to a network
	// that already reaches the service. Calls to the service then fail for a minute or more.
	AcceptInterruption bool `json:"acceptInterruption,omitempty"`

	// The endpoint policy, as JSON. The default allows everything.
	// +kubebuilder:validation:MaxLength=20480
	Policy string `json:"policy,omitempty"`
}
