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

	// Use a VPC that someone else manages. netclaim checks it and publishes its IDs, and never modifies it.
	Existing *Existing `json:"existing,omitempty"`

	// Take over a running VPC, which the rest of the spec must describe. netclaim changes nothing until the spec
	// matches the VPC. Immutable once the VPC has been taken over.
	Adopt *Adopt `json:"adopt,omitempty"`

	// More address ranges for the VPC.
	// +listType=set
	// +kubebuilder:validation:MaxItems=4
	SecondaryCIDRBlocks []CIDR `json:"secondaryCidrBlocks,omitempty"`

	// How many availability zones to use. If you set neither this nor availabilityZones, netclaim uses the zones that
	// your subnets name. If they name none, it uses three zones, or all in a region that has fewer.
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=12
	AvailabilityZoneCount *int `json:"availabilityZoneCount,omitempty"`

	// The availability zones to use, by name (eu-west-1a) or by ID (euw1-az1).
	// +listType=set
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=12
	AvailabilityZones []Zone `json:"availabilityZones,omitempty"`

	// A tier is a set of subnets, one in each zone. If you list no tiers and no subnets, you get the tiers public and
	// private.
	// +optional
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=16
	Tiers []Tier `json:"tiers,omitzero"`

	// Individual subnets, each in one zone. You can use them with tiers or instead of tiers.
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=64
	Subnets []Subnet `json:"subnets,omitempty"`

	// How private subnets reach the internet.
	Egress *Egress `json:"egress,omitempty"`

	// Security groups to create. An entry named nodes or endpoints adds rules to the built-in group of that name.
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=32
	SecurityGroups []SecurityGroup `json:"securityGroups,omitempty"`

	// What to do with the rules of the VPC's default security group: Empty removes them, and Keep leaves them. On the
	// upjet providers the default is Empty, unless the VPC is adopted. provider-aws supports only Keep.
	// +kubebuilder:validation:Enum=Empty;Keep
	DefaultSecurityGroup string `json:"defaultSecurityGroup,omitempty"`

	// The traffic that is allowed between members of the built-in security group nodes.
	CNI *CNI `json:"cni,omitempty"`

	// The cluster that will run in this network.
	Cluster *Cluster `json:"cluster,omitempty"`

	// VPC endpoints. Each service can have one Gateway endpoint and one Interface endpoint.
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=32
	Endpoints []Endpoint `json:"endpoints,omitempty"`

	// Extra routes, in addition to each subnet's default route.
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

	// The rules of the VPC's default network ACL, which applies to every subnet that has no other ACL. Needs an upjet
	// provider.
	DefaultNetworkACL *DefaultNetworkACL `json:"defaultNetworkAcl,omitempty"`

	// Whether instances with a public address get a public host name. The default is true. It must stay true if you
	// set cluster.type or have an endpoint with private DNS.
	DNSHostnames *bool `json:"dnsHostnames,omitempty"`

	// The VPC's DHCP options. Needs an upjet provider.
	DHCPOptions *DHCPOptions `json:"dhcpOptions,omitempty"`

	// Tags for every resource that takes tags.
	Tags Tags `json:"tags,omitempty"`

	// Tags for each kind of resource. They override spec.tags. A Name tag here can use the placeholders of
	// nameTemplate.
	ResourceTags *ResourceTags `json:"resourceTags,omitempty"`

	// A template for each resource's Name tag, such as "{network}-{tier}-{zone}". It can also use {namespace}, {kind},
	// {name} and {zoneId}. The default is the platform's template. If there is none, the tag is the network's name and
	// the resource's key.
	// +kubebuilder:validation:MaxLength=128
	NameTemplate string `json:"nameTemplate,omitempty"`

	// The name of the provider config to build with. The platform's settings must allow this namespace to use it.
	// Immutable.
	// +kubebuilder:validation:MaxLength=253
	ProviderConfigName string `json:"providerConfigName,omitempty"`

	// What happens in AWS when you delete the network: Delete (the default) deletes its resources, and Orphan leaves
	// them. A resource that you remove by editing the spec is always deleted.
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

	// The size of the range, such as 20 for a /20. The pool sets the default.
	PrefixLength PrefixLength `json:"prefixLength,omitempty"`
}

// IPAMPoolRef names a pool of AWS IPAM.
type IPAMPoolRef struct {
	// The pool's ID.
	ID ID `json:"id"`

	// The size of the range, such as 20 for a /20.
	PrefixLength PrefixLength `json:"prefixLength"`
}

// Existing names a network that someone else built.
type Existing struct {
	// The VPC's ID. Immutable once its subnets have been published.
	VPCID ID `json:"vpcId"`

	// The IDs of the subnets to check and to publish in the status.
	// +listType=set
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=64
	SubnetIDs []ID `json:"subnetIds"`

	// What happens when netclaim finds a problem in the VPC. With Enforce (the default), the network is not Ready
	// until it is fixed. Warn only reports it.
	// +kubebuilder:validation:Enum=Enforce;Warn
	Verification string `json:"verification,omitempty"`
}

// Adopt names a VPC to take over.
type Adopt struct {
	// The VPC's ID. The platform's settings must allow this namespace to adopt it.
	VPCID ID `json:"vpcId"`
}

// IPv6 configures dual stack.
type IPv6 struct {
	// Gives the VPC an IPv6 range from Amazon, and each subnet a /64 unless it has ipv6: None. You cannot turn this
	// off again.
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
