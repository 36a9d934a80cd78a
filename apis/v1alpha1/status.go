package v1alpha1

// NetworkStatus is what a network publishes. A list of IDs appears only when it is complete. During an edit it
// keeps its last complete value, except for IDs that no longer exist in AWS.
type NetworkStatus struct {
	// The generation of the spec that netclaim last reported as Ready, failed or refused. It is the claim's
	// generation, or the composite's if there is no claim. Use this instead of the conditions' own observedGeneration.
	// On Crossplane v1 it is not set for a claim.
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// The region that the network is built in.
	Region string `json:"region,omitempty"`
	// The provider config that it is built with.
	ProviderConfigName string `json:"providerConfigName,omitempty"`
	// The name of the EnvironmentConfig whose settings apply to this network, if any.
	Settings string `json:"settings,omitempty"`
	// The deletion policy that its resources have been given.
	DeletionPolicy DeletionPolicy `json:"deletionPolicy,omitempty"`
	// Why the claim cannot be deleted now. It is set only on Crossplane v1, where an admission policy reads it.
	DeletionRefusal string `json:"deletionRefusal,omitempty"`
	// The VPC's ID.
	VPCID string `json:"vpcId,omitempty"`
	// The VPC's first range.
	CIDRBlock string `json:"cidrBlock,omitempty"`
	// The VPC's IPv6 range.
	IPv6CIDRBlock string `json:"ipv6CidrBlock,omitempty"`

	SubnetStatus `json:",inline"`

	// The ID of each security group, by name.
	SecurityGroupIDs map[string]string `json:"securityGroupIds,omitempty"`
	// The names of each tier's subnet groups, by tier.
	SubnetGroups map[string]SubnetGroupNames `json:"subnetGroups,omitempty"`
	// The public addresses of the NAT gateways.
	// +listType=atomic
	NATPublicIPs []string `json:"natPublicIps,omitempty"`
	// The value of the karpenter.sh/discovery tag, which no other network has.
	KarpenterDiscovery string `json:"karpenterDiscovery,omitempty"`

	// The AWS ID of each resource, by its key, such as subnet/private/euw1-az1.
	ResourceIDs map[string]string `json:"resourceIds,omitempty"`
	// The resources that are not ready, or are being changed.
	// +listType=atomic
	Resources []ResourceStatus `json:"resources,omitempty"`
	// Problems that provider-netclaim has found in AWS, for a network that netclaim manages. Each stays listed until a
	// later survey shows that it is fixed.
	// +listType=atomic
	Findings []Finding `json:"findings,omitempty"`
	// How many addresses each subnet had free at the last survey.
	// +listType=atomic
	Capacity []SubnetCapacity `json:"capacity,omitempty"`
	// Resources that were in the VPC when it was adopted, and that the spec does not describe. netclaim does not
	// manage them.
	// +listType=atomic
	LeftAlone []string `json:"leftAlone,omitempty"`
	// The problems repaired so far. The list is cleared when the network works again.
	// +listType=atomic
	Repaired []string `json:"repaired,omitempty"`
}

// SubnetGroupNames are the names in AWS of one tier's subnet groups.
type SubnetGroupNames struct {
	// The DB subnet group.
	RDS string `json:"rds,omitempty"`
	// The cache subnet group.
	ElastiCache string `json:"elastiCache,omitempty"`
}

// SubnetCapacity is how full one subnet is.
type SubnetCapacity struct {
	// The subnet's ID.
	ID string `json:"id"`
	// The name of its tier, or the subnet's own name if it is in spec.subnets.
	Name string `json:"name"`
	// Its zone.
	AvailabilityZone string `json:"availabilityZone"`
	// Its IPv4 addresses, less the five that AWS keeps.
	UsableAddresses int `json:"usableAddresses"`
	// How many usable addresses are free. A count of 16 or more is rounded down, by less than an eighth.
	FreeAddresses int `json:"freeAddresses"`
	// Whether the subnet is running out of addresses.
	Low bool `json:"low,omitempty"`
}

// A Finding is one thing that is wrong in AWS.
type Finding struct {
	// The key of the resource that it is about.
	Resource string `json:"resource"`
	// What is wrong.
	Problem string `json:"problem"`
	// The command or the edit that fixes it.
	Fix string `json:"fix"`
	// Whether the problem blocks traffic. If it does, the network is not Ready.
	BreaksTraffic bool `json:"breaksTraffic,omitempty"`
	// The resource's ID, if AWS no longer has it.
	GoneID string `json:"goneId,omitempty"`
}

// SubnetStatus is the part of the status that is made of subnet IDs. It changes as a whole.
type SubnetStatus struct {
	// The subnets, sorted by zone.
	// +listType=atomic
	Subnets []ZoneStatus `json:"subnets,omitempty"`
	// The primary public subnets, in zone order.
	// +listType=atomic
	PublicSubnetIDs []string `json:"publicSubnetIds,omitempty"`
	// The primary private subnets, in zone order.
	// +listType=atomic
	PrivateSubnetIDs []string `json:"privateSubnetIds,omitempty"`
	// The primary isolated subnets, in zone order.
	// +listType=atomic
	IsolatedSubnetIDs []string `json:"isolatedSubnetIds,omitempty"`
	// The subnets for nodes, in zone order: those with role Nodes, and the primary subnets that nodes run in. Set only
	// if a subnet has role Nodes.
	// +listType=atomic
	NodeSubnetIDs []string `json:"nodeSubnetIds,omitempty"`
	// The subnets for pods, in zone order.
	// +listType=atomic
	PodSubnetIDs []string `json:"podSubnetIds,omitempty"`
	// The subnet IDs of each tier, in zone order.
	SubnetIDsByTier map[string][]string `json:"subnetIdsByTier,omitempty"`

	// With cluster.type EKS: fields of an EKS Cluster's spec.forProvider.
	EKS *EKSStatus `json:"eks,omitempty"`
	// With cluster.type ROSA: fields of a ROSAControlPlane's spec.
	ROSA *ROSAStatus `json:"rosa,omitempty"`
	// With cluster.type CAPA: fields of an AWSCluster's or AWSManagedControlPlane's spec.
	CAPA *CAPAStatus `json:"capa,omitempty"`
	// With cluster.type KOps: fields of a kops Cluster's spec.
	KOps *KOpsStatus `json:"kops,omitempty"`
}

// ZoneStatus lists the subnets of one zone.
type ZoneStatus struct {
	// The zone's name.
	AvailabilityZone string `json:"availabilityZone,omitempty"`
	// The zone's primary public subnet.
	PublicSubnet string `json:"publicSubnet,omitempty"`
	// The zone's primary private subnet.
	PrivateSubnet string `json:"privateSubnet,omitempty"`
	// The zone's ID, which is the same in every account.
	AvailabilityZoneID string `json:"availabilityZoneId,omitempty"`
	// Every subnet of the zone, sorted by name.
	// +listType=atomic
	All []SubnetEntry `json:"all,omitempty"`
}

// A SubnetEntry describes one subnet.
type SubnetEntry struct {
	// The name of its tier, or the subnet's own name if it is in spec.subnets.
	Name string `json:"name"`
	// Public, Private or Isolated.
	Type SubnetType `json:"type"`
	// Its ID.
	ID string `json:"id"`
	// Its range.
	CIDRBlock string `json:"cidrBlock,omitempty"`
	// Its IPv6 range.
	IPv6CIDRBlock string `json:"ipv6CidrBlock,omitempty"`
}

// ResourceStatus describes one composed resource.
type ResourceStatus struct {
	// Its key, as in the crossplane.io/composition-resource-name annotation.
	Name string `json:"name"`
	// Its Kubernetes kind.
	Kind string `json:"kind"`
	// Its ID in AWS.
	ID string `json:"id,omitempty"`
	// Waiting, Creating, Updating, Failed or Removing.
	Status string `json:"status"`
	// What it waits for, or AWS's error.
	Reason string `json:"reason,omitempty"`
}

// EKSStatus is in the shape of an EKS Cluster.
type EKSStatus struct {
	// The region.
	Region string `json:"region"`
	// Where the control plane's interfaces go.
	VPCConfig EKSVPCConfig `json:"vpcConfig"`
}

// EKSVPCConfig is an EKS Cluster's vpcConfig.
type EKSVPCConfig struct {
	// The subnets with role ControlPlane. If there are none, these are the primary private subnets, plus the public
	// ones if fewer than two zones have a private subnet.
	// +listType=atomic
	SubnetIDs []string `json:"subnetIds"`
	// True if nodes have no route to the internet, and so cannot reach the cluster's public endpoint.
	EndpointPrivateAccess bool `json:"endpointPrivateAccess,omitempty"`
}

// ROSAStatus has the two forms of a ROSA cluster.
type ROSAStatus struct {
	// For a cluster with a public endpoint. Absent with no public subnets.
	Public *ROSAForm `json:"public,omitempty"`
	// For a private cluster.
	Private *ROSAForm `json:"private,omitempty"`
}

// ROSAForm is in the shape of a ROSAControlPlane.
type ROSAForm struct {
	// The region.
	Region string `json:"region"`
	// Public or Private.
	EndpointAccess string `json:"endpointAccess"`
	// Subnet IDs.
	// +listType=atomic
	Subnets []string `json:"subnets"`
	// Zone names.
	// +listType=atomic
	AvailabilityZones []string `json:"availabilityZones"`
	// The cluster's ranges.
	Network ROSANetwork `json:"network"`
}

// ROSANetwork is a ROSAControlPlane's network.
type ROSANetwork struct {
	// The VPC range that holds the subnets.
	MachineCIDR string `json:"machineCIDR"`
}

// CAPAStatus is in the shape of an AWSCluster.
type CAPAStatus struct {
	// The region.
	Region string `json:"region"`
	// The network, as one that Cluster API does not manage.
	Network CAPANetwork `json:"network"`
}

// CAPANetwork is an AWSCluster's network.
type CAPANetwork struct {
	// The VPC.
	VPC CAPARef `json:"vpc"`
	// The primary public and private subnets.
	// +listType=atomic
	Subnets []CAPARef `json:"subnets"`
}

// A CAPARef names an AWS resource.
type CAPARef struct {
	// Its ID.
	ID string `json:"id"`
}

// KOpsStatus is in the shape of a kops Cluster.
type KOpsStatus struct {
	// The VPC's ID.
	NetworkID string `json:"networkID"`
	// The VPC's first range.
	NetworkCIDR string `json:"networkCIDR"`
	// Its other ranges.
	// +listType=atomic
	AdditionalNetworkCIDRs []string `json:"additionalNetworkCIDRs,omitempty"`
	// The primary public and private subnets.
	// +listType=atomic
	Subnets []KOpsSubnet `json:"subnets"`
}

// A KOpsSubnet is a subnet of a kops Cluster.
type KOpsSubnet struct {
	// The tier and the zone.
	Name string `json:"name"`
	// The subnet's ID.
	ID string `json:"id"`
	// Its zone's name.
	Zone string `json:"zone"`
	// Its range.
	CIDR string `json:"cidr"`
	// Private, Utility, or Public in a network with no private subnets.
	Type string `json:"type"`
	// Always External: kops leaves routing alone.
	Egress string `json:"egress"`
}
