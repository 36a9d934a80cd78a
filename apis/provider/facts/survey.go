package facts

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// SurveyParameters say what to read.
type SurveyParameters struct {
	// Region to read.
	// +kubebuilder:validation:Pattern=`^[a-z][a-z0-9-]{1,62}$`
	Region string `json:"region"`

	// VPCID names the VPC to read. Without it only the zones are read, beside any twins or inventory.
	VPCID string `json:"vpcId,omitempty"`

	// SubnetIDs limits the survey to these subnets and what they route through.
	// Network interfaces are then left out.
	// +kubebuilder:validation:MaxItems=200
	SubnetIDs []string `json:"subnetIds,omitempty"`

	// AdoptedIDs lists an adopted VPC, and the NAT gateways, endpoints and attachments that netclaim manages in it.
	// They are listed by ID because some of them never get netclaim's tag.
	// +kubebuilder:validation:MaxItems=400
	AdoptedIDs []string `json:"adoptedIds,omitempty"`

	// Twins asks for the VPCs that are tagged with a network's name.
	Twins *TwinQuery `json:"twins,omitempty"`

	// Inventory asks for a full description of a VPC that is to be adopted.
	Inventory *InventoryQuery `json:"inventory,omitempty"`

	// Revision is any string. Changing it starts a survey at once. The status repeats it, so you can tell which
	// request the result answers.
	Revision string `json:"revision,omitempty"`
}

// SurveyObservation is what AWS held at one time. Every list is sorted.
type SurveyObservation struct {
	// VPCID is the VPC that was asked for.
	VPCID string `json:"vpcId,omitempty"`
	// SubnetIDs are the subnets that were asked for, in the order given.
	SubnetIDs []string `json:"subnetIds,omitempty"`
	// Revision is the revision that was asked for.
	Revision string `json:"revision,omitempty"`
	// ObservedAt is when AWS was read. If later surveys find no change, it is updated only shortly before validUntil,
	// because each write makes Crossplane apply the whole network.
	ObservedAt *metav1.Time `json:"observedAt,omitempty"`
	// FirstObservedAt is when AWS was first read for this version of the spec.
	FirstObservedAt *metav1.Time `json:"firstObservedAt,omitempty"`
	// ValidUntil is when this result becomes too old to rely on.
	ValidUntil *metav1.Time `json:"validUntil,omitempty"`

	// Zones are the region's zones as this account sees them.
	Zones []Zone `json:"zones,omitempty"`
	// VPC is absent when only the zones were read.
	VPC *VPC `json:"vpc,omitempty"`
	// Subnets are the named subnets that lie in the VPC, or all of its subnets.
	Subnets []Subnet `json:"subnets,omitempty"`
	// MissingSubnetIDs were named, but the account sees no such subnets.
	MissingSubnetIDs []string `json:"missingSubnetIds,omitempty"`
	// StraySubnetIDs were asked for, but are in another VPC. That VPC's ID is not disclosed.
	StraySubnetIDs []string `json:"straySubnetIds,omitempty"`
	// RouteTables serve the subnets and the NAT gateways.
	RouteTables []RouteTable `json:"routeTables,omitempty"`
	// InternetGatewayIDs are the gateways attached to the VPC.
	InternetGatewayIDs []string `json:"internetGatewayIds,omitempty"`
	// NATGateways include failed and deleted ones, while AWS lists them.
	NATGateways []NATGateway `json:"natGateways,omitempty"`
	// Endpoints are the VPC's endpoints.
	Endpoints []Endpoint `json:"endpoints,omitempty"`
	// SecurityGroups are all of the VPC's groups. If subnetIds is set, they are only the groups of its endpoints.
	SecurityGroups []SecurityGroup `json:"securityGroups,omitempty"`
	// NetworkACLs are read only when subnets are named, and where the credentials allow it.
	NetworkACLs []NetworkACL `json:"networkAcls,omitempty"`
	// ForeignInterfaces are read only when no subnets are named.
	ForeignInterfaces *Interfaces `json:"foreignInterfaces,omitempty"`
	// OtherIDs lists an adopted VPC's egress-only gateways, VPN gateways and network ACLs, except the default ACL. It
	// is empty for other VPCs.
	OtherIDs []string `json:"otherIds,omitempty"`

	// Twins and Inventory answer the parameters of those names.
	Twins     []Twin     `json:"twins,omitempty"`
	Inventory *Inventory `json:"inventory,omitempty"`
}

// AWS's words for the types and states that readers compare against.
const (
	ZoneTypeAvailabilityZone = "availability-zone"
	ZoneNotOptedIn           = "not-opted-in"

	StateAvailable = "available"
	StatePending   = "pending"
	StateFailed    = "failed"
)

// A Zone is an Availability Zone, Local Zone or Wavelength Zone.
type Zone struct {
	Name string `json:"name"`
	ID   string `json:"id"`
	// Type is availability-zone, local-zone or wavelength-zone.
	Type string `json:"type,omitempty"`
	// State is available, information, impaired, unavailable or constrained.
	State string `json:"state,omitempty"`
	// OptIn is opt-in-not-required, opted-in or not-opted-in.
	OptIn string `json:"optIn,omitempty"`
}

// A VPC is the surveyed VPC.
type VPC struct {
	ID      string `json:"id"`
	OwnerID string `json:"ownerId,omitempty"`
	// Shared says that another account owns the VPC, whose tags, NAT gateways
	// and endpoints cannot be seen.
	Shared bool `json:"shared,omitempty"`

	// ParticipantID is the account that read a shared VPC, if STS could tell.
	ParticipantID string `json:"participantId,omitempty"`
	// CIDRBlock is the primary range.
	CIDRBlock           string   `json:"cidrBlock,omitempty"`
	SecondaryCIDRBlocks []string `json:"secondaryCidrBlocks,omitempty"`
	IPv6CIDRBlocks      []string `json:"ipv6CidrBlocks,omitempty"`
	// DNSSupport is absent when the owner of a shared VPC does not show it.
	DNSSupport *bool `json:"dnsSupport,omitempty"`
	// DNSHostnames is absent when the owner of a shared VPC does not show it.
	DNSHostnames *bool `json:"dnsHostnames,omitempty"`
	// NameServers are those of its DHCP options. They are read as NetworkACLs are.
	NameServers []string `json:"nameServers,omitempty"`
}

// A Subnet is a subnet of the surveyed VPC.
type Subnet struct {
	ID             string   `json:"id"`
	Zone           string   `json:"zone"`
	ZoneID         string   `json:"zoneId,omitempty"`
	CIDRBlock      string   `json:"cidrBlock,omitempty"`
	IPv6CIDRBlocks []string `json:"ipv6CidrBlocks,omitempty"`
	// PublicIPs says whether instances get a public address.
	PublicIPs *bool `json:"publicIps,omitempty"`
	// FreeAddresses counts unused IPv4 addresses. From 16 up it is rounded down, by less than an eighth.
	FreeAddresses int32 `json:"freeAddresses"`

	// ForeignInterfaces counts the subnet's network interfaces that are neither
	// netclaim's nor GuardDuty's. They are read only when no subnets are named.
	ForeignInterfaces int32 `json:"foreignInterfaces,omitempty"`

	// ForeignInterfaceID is the first of those interfaces by ID.
	ForeignInterfaceID string `json:"foreignInterfaceId,omitempty"`
	// Tags holds only Name and the tags by which clusters find subnets.
	Tags map[string]string `json:"tags,omitempty"`
}

// A RouteTable is a route table of the surveyed VPC.
type RouteTable struct {
	ID string `json:"id"`
	// Main says that the table serves every subnet with no association.
	Main         bool          `json:"main,omitempty"`
	Associations []Association `json:"associations,omitempty"`
	// GatewayIDs are the gateways whose incoming traffic the table routes.
	GatewayIDs []string `json:"gatewayIds,omitempty"`
	// Routes leaves out the VPC's own local routes.
	Routes []Route `json:"routes,omitempty"`
	// PropagatingGatewayIDs are the virtual private gateways whose routes the table learns.
	PropagatingGatewayIDs []string `json:"propagatingGatewayIds,omitempty"`
}

// An Association ties a subnet to a route table.
type Association struct {
	ID       string `json:"id"`
	SubnetID string `json:"subnetId"`
}

// A Route is one entry of a route table.
type Route struct {
	// Destination is an IPv4 range, an IPv6 range or the ID of a prefix list.
	Destination string `json:"destination"`
	// Target is the ID or ARN of where the traffic goes.
	Target string `json:"target,omitempty"`
	// InstanceID is the instance behind a target that is a network interface.
	InstanceID string `json:"instanceId,omitempty"`
	// Blackhole says that the target is gone, and the traffic dropped.
	Blackhole bool `json:"blackhole,omitempty"`
	// Propagated says that a gateway or route server put the route there.
	Propagated bool `json:"propagated,omitempty"`
}

// A NATGateway is a NAT gateway of the surveyed VPC.
type NATGateway struct {
	ID string `json:"id"`
	// SubnetID is absent for a regional gateway.
	SubnetID string `json:"subnetId,omitempty"`
	// State is pending, available, failed, deleting or deleted.
	State string `json:"state"`
	// Private says that the gateway has no way to the internet of its own.
	Private bool `json:"private,omitempty"`
	// Failure is AWS's account of why the gateway failed.
	Failure   string   `json:"failure,omitempty"`
	PublicIPs []string `json:"publicIps,omitempty"`
}

// An Endpoint is a VPC endpoint.
type Endpoint struct {
	ID string `json:"id"`
	// Service is the full name, such as com.amazonaws.eu-west-1.s3.
	Service string `json:"service"`
	// State is in lower case.
	State string `json:"state,omitempty"`

	// Type is Gateway, Interface or another of AWS's words. It and the next four are read only when subnets
	// are named, or the VPC was adopted.
	Type          string   `json:"type,omitempty"`
	PrivateDNS    bool     `json:"privateDns,omitempty"`
	SubnetIDs     []string `json:"subnetIds,omitempty"`
	RouteTableIDs []string `json:"routeTableIds,omitempty"`
	GroupIDs      []string `json:"groupIds,omitempty"`

	// Ours says that the endpoint carries netclaim's tag, or was adopted.
	Ours bool `json:"ours,omitempty"`
}

// A SecurityGroup is a security group of the surveyed VPC.
type SecurityGroup struct {
	ID string `json:"id"`

	// Name is "default" for the group that AWS creates and deletes with the VPC.
	Name string `json:"name,omitempty"`
	// Ours says that the group carries netclaim's tag. A survey of a whole VPC reads the rules of only
	// such groups, and of an adopted VPC's default group.
	Ours  bool   `json:"ours,omitempty"`
	Rules []Rule `json:"rules,omitempty"`
}

// A Rule is one rule of a security group.
type Rule struct {
	ID     string `json:"id"`
	Egress bool   `json:"egress,omitempty"`
	// Traffic is "all", or a protocol with its ports, such as tcp/443.
	Traffic string `json:"traffic,omitempty"`
	// Peer is a range, or the ID of a group or a prefix list.
	Peer string `json:"peer,omitempty"`
	// Kubernetes says that the description marks the rule as that of the load
	// balancer controller or the cloud controller.
	Kubernetes bool `json:"kubernetes,omitempty"`
}

// A NetworkACL is a network ACL of the surveyed VPC.
type NetworkACL struct {
	ID        string   `json:"id"`
	SubnetIDs []string `json:"subnetIds,omitempty"`
	// Rules are in the order of their numbers.
	Rules []ACLRule `json:"rules,omitempty"`
}

// An ACLRule is one rule of a network ACL.
type ACLRule struct {
	Egress bool `json:"egress,omitempty"`
	Deny   bool `json:"deny,omitempty"`
	// Traffic is as in Rule.
	Traffic   string `json:"traffic"`
	CIDRBlock string `json:"cidrBlock"`
}

// SampleSize is the most interfaces that a survey names.
const SampleSize = 5

// Interfaces are the network interfaces that are neither netclaim's nor GuardDuty's.
type Interfaces struct {
	Count int32 `json:"count"`
	// Sample holds the first few by ID.
	Sample []Interface `json:"sample,omitempty"`
}

// An Interface is a network interface.
type Interface struct {
	ID          string `json:"id"`
	SubnetID    string `json:"subnetId,omitempty"`
	InstanceID  string `json:"instanceId,omitempty"`
	Description string `json:"description,omitempty"`
}
