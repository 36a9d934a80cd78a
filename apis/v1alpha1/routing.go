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
	// PerZone (the default) creates a NAT gateway in each zone. Single creates one for the whole network. Regional
	// creates one that AWS spreads over the zones, and needs an upjet provider. External sends traffic to your own
	// targets. None creates no default route.
	Mode EgressMode `json:"mode,omitempty"`

	// Limits NAT gateways to these zones. The other zones use one of those gateways.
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

	// Your own Elastic IPs for the NAT gateways, as a map from zone to allocation ID. netclaim never modifies or
	// releases them.
	// +kubebuilder:validation:MaxProperties=12
	AllocationIDs map[string]ID `json:"allocationIds,omitempty"`

	// Where private subnets send internet traffic when mode is External.
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=13
	Targets []EgressTarget `json:"targets,omitempty"`
}

// A Target is something outside the claim that takes traffic. Set one field.
type Target struct {
	// The ID of a transit gateway. netclaim attaches the VPC to it.
	TransitGatewayID ID `json:"transitGatewayId,omitempty"`

	// Your own NAT gateway.
	NATGatewayID ID `json:"natGatewayId,omitempty"`

	// A network interface.
	NetworkInterfaceID ID `json:"networkInterfaceId,omitempty"`

	// The ID of an instance. On the upjet providers, use networkInterfaceId instead.
	InstanceID ID `json:"instanceId,omitempty"`

	// A Gateway Load Balancer or firewall endpoint.
	VPCEndpointID ID `json:"vpcEndpointId,omitempty"`
}

// An EgressTarget is the way out for one zone, or for all the rest.
type EgressTarget struct {
	Target `json:",inline"`

	// The zone that uses this target. If you leave it out, the target serves every zone that has none of its own.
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

	// Limits the route to the subnets in these zones. The default is all zones.
	// +listType=set
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=12
	AvailabilityZones []Zone `json:"availabilityZones,omitempty"`

	// The destination range. 0.0.0.0/0 replaces the default route of the Private tiers that you list in tiers.
	DestinationCIDRBlock CIDR `json:"destinationCidrBlock,omitempty"`

	// Use this tier's subnet in the same zone as the destination. This sends return traffic through a firewall.
	DestinationTier Name `json:"destinationTier,omitempty"`

	// A prefix list as the destination. Needs an upjet provider.
	DestinationPrefixListID ID `json:"destinationPrefixListId,omitempty"`

	// Send the traffic to the entry of spec.peerings that has this name.
	Peering Name `json:"peering,omitempty"`

	// Send the traffic to a private NAT gateway, which netclaim creates in this tier's subnet in the same zone.
	PrivateNAT Name `json:"privateNat,omitempty"`

	// Send the traffic to a peering connection that netclaim does not manage.
	VPCPeeringConnectionID ID `json:"vpcPeeringConnectionId,omitempty"`

	// Send the traffic to a virtual private gateway.
	VPNGatewayID ID `json:"vpnGatewayId,omitempty"`
}

// TransitGateway is an attachment to a transit gateway.
type TransitGateway struct {
	// The gateway's ID.
	ID ID `json:"id"`

	// Ranges to route to the transit gateway, from every subnet that is not Isolated.
	// +listType=set
	// +kubebuilder:validation:MaxItems=32
	DestinationCIDRBlocks []CIDR `json:"destinationCidrBlocks,omitempty"`

	// The tier that holds the attachment's network interfaces. The default is the built-in tier transit.
	Tier Name `json:"tier,omitempty"`

	// Keep both directions of a connection in one zone, as a firewall in this VPC needs.
	ApplianceMode bool `json:"applianceMode,omitempty"`

	// The transit gateway route table to associate the attachment with. If you leave it out, the gateway's own default
	// applies. Needs an upjet provider.
	AssociationRouteTableID ID `json:"associationRouteTableId,omitempty"`

	// The transit gateway route tables to propagate this VPC's ranges to. Needs an upjet provider.
	// +listType=set
	// +kubebuilder:validation:MaxItems=20
	PropagationRouteTableIDs []ID `json:"propagationRouteTableIds,omitempty"`

	// Allows changing associationRouteTableId on a working attachment. The gateway drops this VPC's traffic until the
	// new association is ready.
	AcceptInterruption bool `json:"acceptInterruption,omitempty"`
}

// VPNGateway is a virtual private gateway.
type VPNGateway struct {
	// The ASN of Amazon's side: 64512 to 65534, or 4200000000 to 4294967294. By default AWS chooses it. Immutable.
	AmazonSideASN int64 `json:"amazonSideAsn,omitempty"`

	// The tiers and subnets whose route tables the gateway propagates its routes to.
	// +listType=set
	// +kubebuilder:validation:MaxItems=80
	PropagateTo []Name `json:"propagateTo,omitempty"`
}

// A Peering is a connection to another VPC.
type Peering struct {
	// A name for this entry. Renaming it changes nothing in AWS.
	Name Name `json:"name"`

	// Another netclaim network to peer with, instead of vpcId. Once that network lists this one too, netclaim creates
	// the connection, accepts it, and adds routes on both sides.
	Network *NetworkRef `json:"network,omitempty"`

	// The ID of the other VPC, in place of network.
	VPCID ID `json:"vpcId,omitempty"`

	// The account that owns the other VPC. The default is this network's account.
	// +kubebuilder:validation:MaxLength=12
	OwnerID string `json:"ownerId,omitempty"`

	// The other VPC's region. The default is this network's region.
	// +kubebuilder:validation:MaxLength=32
	Region string `json:"region,omitempty"`

	// Accept the request on the other VPC's behalf. Both VPCs must be in the same account and region, and the
	// platform's settings must allow it.
	Accept bool `json:"accept,omitempty"`

	// Let the other VPC resolve this network's public host names to private addresses. Works only on provider-aws,
	// which turns the option off unless you set this.
	RemoteDNSResolution bool `json:"remoteDnsResolution,omitempty"`

	// Ranges to route over the peering, from every subnet that is not Isolated. If you set network, and no entry of
	// spec.routes uses this peering, the default is the IPv4 ranges that the other network had when the two were
	// linked.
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

	// Set this to XNetwork to name one of the platform's own networks, which have no namespace.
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

	// Whether the service's usual host name resolves to this Interface endpoint. The default is true for AWS's own
	// services except s3. dynamodb does not support it.
	PrivateDNS *bool `json:"privateDns,omitempty"`

	// The tiers and subnets that get a route to a Gateway endpoint. The default is all of them except the built-in
	// tiers endpoints and transit.
	// +listType=set
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=80
	RoutedTiers []Name `json:"routedTiers,omitempty"`

	// The tier that holds an Interface endpoint's network interfaces. The default is the built-in tier endpoints.
	Tier Name `json:"tier,omitempty"`

	// Limits an Interface endpoint to these zones. The default is every zone of its tier.
	// +listType=set
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=12
	AvailabilityZones []Zone `json:"availabilityZones,omitempty"`

	// The names of an Interface endpoint's security groups. The default is the built-in group endpoints, which admits
	// the whole VPC.
	// +listType=set
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=4
	SecurityGroups []Name `json:"securityGroups,omitempty"`

	// Tags for the endpoint.
	Tags Tags `json:"tags,omitempty"`

	// On the upjet providers, allows two edits that make calls to the service fail for a minute or more: moving the
	// endpoint to another tier, and adding it with private DNS to a network that can already reach the service.
	AcceptInterruption bool `json:"acceptInterruption,omitempty"`

	// The endpoint policy, as JSON. The default allows everything.
	// +kubebuilder:validation:MaxLength=20480
	Policy string `json:"policy,omitempty"`
}
