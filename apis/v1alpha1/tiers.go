package v1alpha1

// A SubnetType says where a subnet's default route leads.
// +kubebuilder:validation:Enum=Public;Private;Isolated
type SubnetType string

// Subnet types.
const (
	Public   SubnetType = "Public"
	Private  SubnetType = "Private"
	Isolated SubnetType = "Isolated"
)

// A Role says what a subnet is for.
// +kubebuilder:validation:Enum=Primary;Pods;Nodes;ControlPlane
type Role string

// Roles.
const (
	RolePrimary      Role = "Primary"
	RolePods         Role = "Pods"
	RoleNodes        Role = "Nodes"
	RoleControlPlane Role = "ControlPlane"
)

// An IPv6Mode says whether a subnet has an IPv6 range.
// +kubebuilder:validation:Enum=DualStack;None
type IPv6Mode string

// IPv6 modes.
const (
	DualStack IPv6Mode = "DualStack"
	NoIPv6    IPv6Mode = "None"
)

// A SubnetGroupType is a service that takes its subnets as a named group.
// +kubebuilder:validation:Enum=RDS;ElastiCache
type SubnetGroupType string

// Types of subnet group.
const (
	RDS         SubnetGroupType = "RDS"
	ElastiCache SubnetGroupType = "ElastiCache"
)

// SubnetShape is what tiers and single subnets have in common.
type SubnetShape struct {
	// Up to 32 lower-case letters, digits and hyphens, unique among tiers and subnets.
	Name Name `json:"name"`

	// Where the default route goes. Public subnets use the internet gateway, Private subnets (the default) follow
	// spec.egress, and Isolated subnets have no default route. Immutable.
	Type SubnetType `json:"type,omitempty"`

	// The size of each subnet, such as 24 for a /24. Immutable. By default, a Private or Pods subnet gets 1/16 of the
	// VPC range, a Pods subnet in a secondary range gets 1/8 of that range, a ControlPlane subnet gets a /28, and
	// others get 1/64.
	PrefixLength PrefixLength `json:"prefixLength,omitempty"`

	// What clusters use the subnets for. Primary picks the subnets that clusters get when a zone has several of the
	// same type. Nodes adds room for nodes. Pods reserves them for pod addresses, and ControlPlane for the network
	// interfaces of the EKS control plane.
	Role Role `json:"role,omitempty"`

	// Whether instances in a Public subnet get a public address. The default is true,
	// unless the platform has turned that off.
	MapPublicIPOnLaunch *bool `json:"mapPublicIpOnLaunch,omitempty"`

	// DualStack gives each subnet an IPv6 /64, and is the default when spec.ipv6.enabled is set. None gives it no IPv6
	// range. You cannot remove a range that a subnet already has.
	IPv6 IPv6Mode `json:"ipv6,omitempty"`

	// Tags for the subnets.
	Tags Tags `json:"tags,omitempty"`
}

// A Tier is one subnet in each zone.
type Tier struct {
	SubnetShape `json:",inline"`

	// The VPC range to take the subnets from, which must be one of spec.secondaryCidrBlocks. The default is the VPC's
	// primary range. Immutable.
	Within CIDR `json:"within,omitempty"`

	// Exact ranges for the subnets, as a map from a zone's name or ID to a range. netclaim picks a free range for any
	// zone that you leave out. A subnet's range is immutable.
	// +kubebuilder:validation:MaxProperties=12
	CIDRBlocks map[string]CIDR `json:"cidrBlocks,omitempty"`

	// Limits the tier to these of the network's zones. The default is all of them.
	// +listType=set
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=12
	AvailabilityZones []Zone `json:"availabilityZones,omitempty"`

	// Creates a subnet group from this tier for each service listed: RDS or ElastiCache. The groups' names appear in
	// status.subnetGroups.
	// +listType=set
	// +kubebuilder:validation:MaxItems=2
	SubnetGroups []SubnetGroupType `json:"subnetGroups,omitempty"`
}

// A Subnet is a single subnet.
type Subnet struct {
	SubnetShape `json:",inline"`

	// The zone's name or ID. Immutable.
	AvailabilityZone Zone `json:"availabilityZone"`

	// The subnet's range. By default netclaim picks a free one. Immutable.
	CIDRBlock CIDR `json:"cidrBlock,omitempty"`
}
