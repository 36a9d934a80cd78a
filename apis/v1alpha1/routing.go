package v1alpha1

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

	// The destination.
	DestinationCIDRBlock CIDR `json:"destinationCidrBlock,omitempty"`

	// A prefix list as the destination. Needs an upjet provider.
	DestinationPrefixListID ID `json:"destinationPrefixListId,omitempty"`

	// As the target, the entry of peerings with this name.
	Peering Name `json:"peering,omitempty"`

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
}

// A Peering is a connection to another VPC.
type Peering struct {
	// A name for this entry. Renaming it changes nothing in AWS.
	Name Name `json:"name"`

	// The other VPC.
	VPCID ID `json:"vpcId"`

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

	// Destinations that every subnet that is not Isolated reaches through it.
	// +listType=set
	// +kubebuilder:validation:MaxItems=32
	DestinationCIDRBlocks []CIDR `json:"destinationCidrBlocks,omitempty"`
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
	// default is true for AWS's own services. s3 and dynamodb cannot have it.
	PrivateDNS *bool `json:"privateDns,omitempty"`

	// On upjet, lets the endpoint be added with private DNS to a network that already reaches
	// the service. Calls to the service then fail for a minute or more.
	AcceptInterruption bool `json:"acceptInterruption,omitempty"`

	// The endpoint policy, as JSON. The default allows everything.
	// +kubebuilder:validation:MaxLength=20480
	Policy string `json:"policy,omitempty"`
}
