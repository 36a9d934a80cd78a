package v1alpha1

// NetworkSpec describes an AWS network.
// +kubebuilder:validation:XValidation:rule="!(has(self.availabilityZoneCount) && has(self.availabilityZones))",message="set availabilityZoneCount or availabilityZones, not both"
// +kubebuilder:validation:XValidation:rule="[has(self.cidrBlock), has(self.addressPool), has(self.ipamPool), has(self.existing)].filter(x, x).size() <= 1",message="set only one of cidrBlock, addressPool, ipamPool and existing"
type NetworkSpec struct {
	// The AWS region, such as eu-west-1. Immutable.
	// +kubebuilder:validation:MaxLength=32
	Region string `json:"region"`

	// The VPC's address range, from /16 to /28, such as 10.0.0.0/16. Immutable.
	// Set one of cidrBlock, addressPool, ipamPool and existing, unless the
	// platform names a default pool.
	// +kubebuilder:validation:MaxLength=43
	CIDRBlock string `json:"cidrBlock,omitempty"`

	// Lease the VPC's range from an AddressPool. Immutable.
	AddressPool *AddressPoolRef `json:"addressPool,omitempty"`

	// Take the VPC's range from AWS IPAM. Immutable. Needs an upjet provider.
	IPAMPool *IPAMPoolRef `json:"ipamPool,omitempty"`

	// Use a network that someone else built. It is only ever read.
	Existing *Existing `json:"existing,omitempty"`

	// Take over a running VPC, which the rest of the spec describes. Nothing is changed until
	// the two agree. Immutable once it has been taken over.
	Adopt *Adopt `json:"adopt,omitempty"`

	// More address ranges for the VPC.
	// +listType=set
	// +kubebuilder:validation:MaxItems=4
	SecondaryCIDRBlocks []CIDR `json:"secondaryCidrBlocks,omitempty"`

	// How many availability zones to use. With neither a count nor a list: the
	// zones of subnets, else three, or all that the region has.
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=12
	AvailabilityZoneCount *int `json:"availabilityZoneCount,omitempty"`

	// The availability zones to use, by name (eu-west-1a) or by ID (euw1-az1).
	// +listType=set
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=12
	AvailabilityZones []Zone `json:"availabilityZones,omitempty"`

	// Each tier is one subnet in every zone. With no tiers and no subnets, the
	// network has the tiers public and private.
	// +optional
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=16
	Tiers []Tier `json:"tiers,omitzero"`

	// Single subnets, alone or beside tiers.
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=64
	Subnets []Subnet `json:"subnets,omitempty"`

	// How private subnets reach the internet.
	Egress *Egress `json:"egress,omitempty"`

	// Security groups. An entry named nodes or endpoints adds to the built-in
	// group of that name.
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=32
	SecurityGroups []SecurityGroup `json:"securityGroups,omitempty"`

	// What becomes of the rules of the VPC's default security group. Empty is the
	// default on the upjet providers, unless the VPC is adopted; provider-aws can only Keep them.
	// +kubebuilder:validation:Enum=Empty;Keep
	DefaultSecurityGroup string `json:"defaultSecurityGroup,omitempty"`

	// What members of the built-in nodes group may send each other.
	CNI *CNI `json:"cni,omitempty"`

	// The cluster that will run in this network.
	Cluster *Cluster `json:"cluster,omitempty"`

	// VPC endpoints. A service may have one of each type.
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=32
	Endpoints []Endpoint `json:"endpoints,omitempty"`

	// Routes beside the default one.
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=64
	Routes []Route `json:"routes,omitempty"`

	// Attach the VPC to a transit gateway.
	TransitGateway *TransitGateway `json:"transitGateway,omitempty"`

	// A virtual private gateway, for VPN and Direct Connect. Needs an upjet provider.
	VPNGateway *VPNGateway `json:"vpnGateway,omitempty"`

	// Peering connections to other VPCs.
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=16
	Peerings []Peering `json:"peerings,omitempty"`

	// Log the VPC's traffic.
	FlowLogs *FlowLogs `json:"flowLogs,omitempty"`

	// Dual-stack IPv6. Needs an upjet provider.
	IPv6 *IPv6 `json:"ipv6,omitempty"`

	// Network ACLs. Needs an upjet provider.
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=16
	NetworkACLs []NetworkACL `json:"networkAcls,omitempty"`

	// The rules of the VPC's default ACL, which guards every subnet that has no
	// other. Needs an upjet provider.
	DefaultNetworkACL *DefaultNetworkACL `json:"defaultNetworkAcl,omitempty"`

	// Whether instances with a public address get a public host name. The default is true.
	// Clusters and the private names of endpoints need it.
	DNSHostnames *bool `json:"dnsHostnames,omitempty"`

	// The VPC's DHCP options. Needs an upjet provider.
	DHCPOptions *DHCPOptions `json:"dhcpOptions,omitempty"`

	// Tags for every resource that takes tags.
	Tags Tags `json:"tags,omitempty"`

	// Tags for the resources of one kind. They win over tags. A Name here is a template, like nameTemplate.
	ResourceTags *ResourceTags `json:"resourceTags,omitempty"`

	// The Name tag, such as "{network}-{tier}-{zone}". It may also hold {namespace}, {kind}, {name} and {zoneId}.
	// The default is the platform's, or else the network's name and the resource's key.
	// +kubebuilder:validation:MaxLength=128
	NameTemplate string `json:"nameTemplate,omitempty"`

	// The provider config to build with, from those that the platform has opened
	// to this namespace. Immutable.
	// +kubebuilder:validation:MaxLength=253
	ProviderConfigName string `json:"providerConfigName,omitempty"`

	// What deleting the whole network does in AWS: Delete (the default) or Orphan.
	// What an edit removes is always really deleted.
	DeletionPolicy DeletionPolicy `json:"deletionPolicy,omitempty"`
}

// A Name is up to 32 lower-case letters, digits and hyphens.
// +kubebuilder:validation:MaxLength=32
type Name = string

// A CIDR is an address range, such as 10.0.0.0/16.
// +kubebuilder:validation:MaxLength=43
type CIDR = string

// A Zone is the name or the ID of an availability zone.
// +kubebuilder:validation:MaxLength=48
type Zone = string

// An ID is the ID of an AWS resource.
// +kubebuilder:validation:MaxLength=64
type ID = string

// A TagValue is the value of an AWS tag.
// +kubebuilder:validation:MaxLength=256
type TagValue = string

// Tags are AWS tags.
// +kubebuilder:validation:MaxProperties=40
type Tags map[string]TagValue

// A PrefixLength is the size of a range, as the number after its slash.
// +kubebuilder:validation:Minimum=16
// +kubebuilder:validation:Maximum=28
type PrefixLength = int

// A DeletionPolicy says what deleting a network does in AWS.
// +kubebuilder:validation:Enum=Delete;Orphan
type DeletionPolicy string

// Deletion policies.
const (
	Delete DeletionPolicy = "Delete"
	Orphan DeletionPolicy = "Orphan"
)

// AddressPoolRef names an AddressPool.
type AddressPoolRef struct {
	// The pool's name.
	// +kubebuilder:validation:MaxLength=253
	Name string `json:"name"`

	// The size of the range. The default is the pool's.
	PrefixLength PrefixLength `json:"prefixLength,omitempty"`
}

// IPAMPoolRef names a pool of AWS IPAM.
type IPAMPoolRef struct {
	// The pool's ID.
	ID ID `json:"id"`

	// The size of the range.
	PrefixLength PrefixLength `json:"prefixLength"`
}

// Existing names a network that someone else built.
type Existing struct {
	// The VPC's ID. Immutable once its subnets have been published.
	VPCID ID `json:"vpcId"`

	// The subnets to publish.
	// +listType=set
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=64
	SubnetIDs []ID `json:"subnetIds"`

	// Enforce (the default) withholds Ready while there are findings. Warn
	// reports them and goes on.
	// +kubebuilder:validation:Enum=Enforce;Warn
	Verification string `json:"verification,omitempty"`
}

// Adopt names a VPC to take over.
type Adopt struct {
	// The VPC's ID. The platform must have opened it for adoption.
	VPCID ID `json:"vpcId"`
}

// IPv6 configures dual stack.
type IPv6 struct {
	// Gives the VPC a range from Amazon, and a /64 to each subnet that does not say ipv6: None. It cannot be turned off again.
	Enabled bool `json:"enabled"`

	// Lets private subnets reach IPv4 hosts over IPv6, through their NAT gateway.
	DNS64 bool `json:"dns64,omitempty"`
}

// DHCPOptions is what instances are told by DHCP.
type DHCPOptions struct {
	// The search domain. The default is the region's.
	// +kubebuilder:validation:MaxLength=253
	DomainName string `json:"domainName,omitempty"`

	// Addresses of name servers, or AmazonProvidedDNS (the default).
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=4
	// +kubebuilder:validation:items:MaxLength=45
	DomainNameServers []string `json:"domainNameServers,omitempty"`

	// Addresses of time servers.
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=4
	// +kubebuilder:validation:items:MaxLength=45
	NTPServers []string `json:"ntpServers,omitempty"`
}
