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

	// Public routes to the internet gateway, Private (the default) as egress says,
	// and Isolated has no default route. Immutable.
	Type SubnetType `json:"type,omitempty"`

	// The size of each subnet. Immutable. The default is a sixteenth of the range
	// for Private and for pods, an eighth for pods in a secondary range, a /28 for
	// the control plane, and a sixty-fourth otherwise.
	PrefixLength PrefixLength `json:"prefixLength,omitempty"`

	// Primary makes this the subnet of its type that clusters are given. Nodes is more room
	// for nodes. Pods keeps it for pod addresses, and ControlPlane for the interfaces of EKS.
	Role Role `json:"role,omitempty"`

	// Whether instances in a Public subnet get a public address. The default is true,
	// unless the platform has turned that off.
	MapPublicIPOnLaunch *bool `json:"mapPublicIpOnLaunch,omitempty"`

	// DualStack gives the subnets a /64, and is the default with spec.ipv6.enabled.
	// None gives them no IPv6 range. A subnet that has one keeps it.
	IPv6 IPv6Mode `json:"ipv6,omitempty"`

	// Tags for the subnets.
	Tags Tags `json:"tags,omitempty"`
}

// A Tier is one subnet in each zone.
type Tier struct {
	SubnetShape `json:",inline"`

	// The VPC range to take the subnets from: one of secondaryCidrBlocks. The
	// default is the first range. Immutable.
	Within CIDR `json:"within,omitempty"`

	// Exact ranges, from a zone's name or ID to its subnet's range. A zone with no entry
	// gets a free range. A subnet's range is immutable.
	// +kubebuilder:validation:MaxProperties=12
	CIDRBlocks map[string]CIDR `json:"cidrBlocks,omitempty"`

	// The only zones of the network that the tier is in. The default is all.
	// +listType=set
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=12
	AvailabilityZones []Zone `json:"availabilityZones,omitempty"`

	// The services that get a subnet group of this tier: RDS and ElastiCache.
	// Their names are in status.subnetGroups.
	// +listType=set
	// +kubebuilder:validation:MaxItems=2
	SubnetGroups []SubnetGroupType `json:"subnetGroups,omitempty"`
}

// A Subnet is a single subnet.
type Subnet struct {
	SubnetShape `json:",inline"`

	// The zone's name or ID. Immutable.
	AvailabilityZone Zone `json:"availabilityZone"`

	// The subnet's range. The default is a free one. Immutable.
	CIDRBlock CIDR `json:"cidrBlock,omitempty"`
}
