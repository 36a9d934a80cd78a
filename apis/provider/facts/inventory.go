package facts

import "strings"

// A TwinQuery asks for the VPCs that carry a network's name.
type TwinQuery struct {
	// Network is the value of the tag aws.netclaim.dev/network.
	Network string `json:"network"`
	// Installation is the control plane's name. A VPC that is tagged with any other is left out of the answer.
	Installation string `json:"installation,omitempty"`
}

// A Twin is a VPC that carries a network's name.
type Twin struct {
	ID string `json:"id"`
	// Installation and Kind are from its tags. A control plane with no name writes neither.
	Installation string `json:"installation,omitempty"`
	Kind         string `json:"kind,omitempty"`
}

// An InventoryQuery asks for all that it takes to adopt a VPC.
type InventoryQuery struct {
	VPCID string `json:"vpcId"`
	// Groups are names of a spec's security groups. Rules and tags are read for those, for netclaim's own groups,
	// for the default group and for the groups of endpoints.
	// +kubebuilder:validation:MaxItems=64
	Groups []string `json:"groups,omitempty"`
	// TransitTableIDs are route tables of transit gateways. An attachment's links are read only for those.
	// +kubebuilder:validation:MaxItems=32
	TransitTableIDs []string `json:"transitTableIds,omitempty"`
	// AcceptedPeerings also asks for the peering connections that other VPCs have requested.
	AcceptedPeerings bool `json:"acceptedPeerings,omitempty"`
}

// An Inventory is a VPC with all that it holds, in the detail that adopting it needs. Every list is sorted.
type Inventory struct {
	VPC              VPCDetail          `json:"vpc"`
	Subnets          []SubnetDetail     `json:"subnets,omitempty"`
	RouteTables      []RouteTableDetail `json:"routeTables,omitempty"`
	InternetGateways []Resource         `json:"internetGateways,omitempty"`
	EgressGateways   []Resource         `json:"egressOnlyGateways,omitempty"`
	NATGateways      []NATDetail        `json:"natGateways,omitempty"`
	Endpoints        []EndpointDetail   `json:"endpoints,omitempty"`
	SecurityGroups   []GroupDetail      `json:"securityGroups,omitempty"`
	NetworkACLs      []ACLDetail        `json:"networkAcls,omitempty"`
	Attachments      []Attachment       `json:"attachments,omitempty"`
	Peerings         []Peering          `json:"peerings,omitempty"`
	AcceptedPeerings []Peering          `json:"acceptedPeerings,omitempty"`
	VPNGateways      []VPNGateway       `json:"vpnGateways,omitempty"`
	FlowLogs         []FlowLog          `json:"flowLogs,omitempty"`
	DHCPOptions      *DHCPOptions       `json:"dhcpOptions,omitempty"`
}

// A Resource is what every entry of an inventory has.
type Resource struct {
	ID   string            `json:"id"`
	Tags map[string]string `json:"tags,omitempty"`
	// Unsupported names a trait of the resource that netclaim cannot manage, such as "dedicated tenancy".
	Unsupported string `json:"unsupported,omitempty"`
}

// Base lets code that is the same for every sort of entry reach its Resource.
func (r Resource) Base() Resource { return r }

// VPCDetail is the VPC of an inventory.
type VPCDetail struct {
	Resource  `json:",inline"`
	OwnerID   string `json:"ownerId"`
	CIDRBlock string `json:"cidrBlock"`
	// SecondaryRanges have the IDs of their associations.
	SecondaryRanges []SecondaryRange `json:"secondaryRanges,omitempty"`
	IPv6CIDRBlocks  []string         `json:"ipv6CidrBlocks,omitempty"`
	// AmazonIPv6 says that its only IPv6 range is one that Amazon provides.
	AmazonIPv6   bool `json:"amazonIpv6,omitempty"`
	DNSHostnames bool `json:"dnsHostnames,omitempty"`
}

// A SecondaryRange is a further IPv4 range of a VPC.
type SecondaryRange struct {
	Resource  `json:",inline"`
	CIDRBlock string `json:"cidrBlock"`
}

// SubnetDetail is a subnet of an inventory.
type SubnetDetail struct {
	Resource      `json:",inline"`
	Zone          string `json:"zone"`
	ZoneID        string `json:"zoneId,omitempty"`
	CIDRBlock     string `json:"cidrBlock,omitempty"`
	IPv6CIDRBlock string `json:"ipv6CidrBlock,omitempty"`
	// PublicIPs and IPv6Addresses say which addresses a new instance gets.
	PublicIPs     bool `json:"publicIps,omitempty"`
	IPv6Addresses bool `json:"ipv6Addresses,omitempty"`
	DNS64         bool `json:"dns64,omitempty"`
	// ARecords and AAAARecords say which DNS records an instance's resource name gets.
	ARecords    bool `json:"aRecords,omitempty"`
	AAAARecords bool `json:"aaaaRecords,omitempty"`
}

// RouteTableDetail is a route table of an inventory.
type RouteTableDetail struct {
	RouteTable `json:",inline"`
	Tags       map[string]string `json:"tags,omitempty"`
}

// Base is as for a Resource.
func (t RouteTableDetail) Base() Resource { return Resource{ID: t.ID, Tags: t.Tags} }

// NATDetail is a NAT gateway that is available or pending.
type NATDetail struct {
	Resource `json:",inline"`
	// SubnetID is absent for a regional gateway.
	SubnetID string `json:"subnetId,omitempty"`
	Private  bool   `json:"private,omitempty"`
	// Addresses are its Elastic IPs, the primary one first.
	Addresses []Resource `json:"addresses,omitempty"`
}

// EndpointDetail is a VPC endpoint of an inventory.
type EndpointDetail struct {
	Resource   `json:",inline"`
	Service    string `json:"service"`
	Gateway    bool   `json:"gateway,omitempty"`
	PrivateDNS bool   `json:"privateDns,omitempty"`
	// InboundOnly says that its private name serves only inbound resolver endpoints.
	InboundOnly   bool     `json:"inboundOnly,omitempty"`
	Policy        string   `json:"policy,omitempty"`
	SubnetIDs     []string `json:"subnetIds,omitempty"`
	RouteTableIDs []string `json:"routeTableIds,omitempty"`
	GroupIDs      []string `json:"groupIds,omitempty"`
}

// GroupDetail is a security group of an inventory. The query says which have their tags and rules.
type GroupDetail struct {
	Resource    `json:",inline"`
	Name        string       `json:"name"`
	Description string       `json:"description,omitempty"`
	Rules       []RuleDetail `json:"rules,omitempty"`
}

// Traffic is a protocol, as AWS spells it, with its ports or its ICMP type and code.
type Traffic struct {
	Protocol string `json:"protocol"`
	From     int32  `json:"from,omitempty"`
	To       int32  `json:"to,omitempty"`
}

// RuleDetail is one rule of a security group.
type RuleDetail struct {
	Resource `json:",inline"`
	Traffic  `json:",inline"`
	Egress   bool `json:"egress,omitempty"`
	// Peer and Kubernetes are as in Rule.
	Peer        string `json:"peer"`
	Kubernetes  bool   `json:"kubernetes,omitempty"`
	Description string `json:"description,omitempty"`
}

// ACLDetail is a network ACL of an inventory.
type ACLDetail struct {
	Resource  `json:",inline"`
	Default   bool     `json:"default,omitempty"`
	SubnetIDs []string `json:"subnetIds,omitempty"`
	// Rules leaves out the last ones, by which AWS denies all else.
	Rules []ACLRuleDetail `json:"rules,omitempty"`
}

// ACLRuleDetail is one rule of a network ACL.
type ACLRuleDetail struct {
	Traffic   `json:",inline"`
	Number    int32  `json:"number"`
	Egress    bool   `json:"egress,omitempty"`
	Deny      bool   `json:"deny,omitempty"`
	CIDRBlock string `json:"cidrBlock"`
}

// An Attachment joins the VPC to a transit gateway.
type Attachment struct {
	Resource  `json:",inline"`
	GatewayID string   `json:"gatewayId"`
	SubnetIDs []string `json:"subnetIds,omitempty"`
	IPv6      bool     `json:"ipv6,omitempty"`
	Appliance bool     `json:"appliance,omitempty"`
	// AssociationTableID and PropagationTableIDs are read only where the query names tables.
	AssociationTableID  string   `json:"associationTableId,omitempty"`
	PropagationTableIDs []string `json:"propagationTableIds,omitempty"`
}

// A Peering is a connection to another VPC that is active or awaits an answer.
type Peering struct {
	Resource `json:",inline"`
	// VPCID, OwnerID and Region are the other side's.
	VPCID   string `json:"vpcId"`
	OwnerID string `json:"ownerId,omitempty"`
	Region  string `json:"region,omitempty"`
	// RemoteDNS and PeerRemoteDNS are the option to resolve host names from the other VPC, on each side.
	RemoteDNS     bool `json:"remoteDns,omitempty"`
	PeerRemoteDNS bool `json:"peerRemoteDns,omitempty"`
	// Pending says that it has yet to be accepted.
	Pending bool `json:"pending,omitempty"`
}

// A VPNGateway is a virtual private gateway that is attached to the VPC.
type VPNGateway struct {
	Resource `json:",inline"`
	ASN      int64  `json:"asn,omitempty"`
	Zone     string `json:"zone,omitempty"`
}

// A FlowLog records the traffic of the whole VPC. Its words are AWS's.
type FlowLog struct {
	Resource    `json:",inline"`
	Destination string `json:"destination,omitempty"`
	RoleARN     string `json:"roleArn,omitempty"`
	Traffic     string `json:"traffic,omitempty"`
	Format      string `json:"format,omitempty"`
	Interval    int32  `json:"interval,omitempty"`
	Parquet     bool   `json:"parquet,omitempty"`
	Hive        bool   `json:"hive,omitempty"`
	Hourly      bool   `json:"hourly,omitempty"`
}

// DHCPOptions is the VPC's set of options.
type DHCPOptions struct {
	Resource    `json:",inline"`
	DomainName  string   `json:"domainName,omitempty"`
	NameServers []string `json:"nameServers,omitempty"`
	NTPServers  []string `json:"ntpServers,omitempty"`
}

// IsEndpoints reports whether AWS put a route there for a gateway endpoint.
func (r Route) IsEndpoints() bool {
	return strings.HasPrefix(r.Destination, "pl-") && strings.HasPrefix(r.Target, "vpce-")
}

// DefaultGroupName is that of the security group that every VPC has.
const DefaultGroupName = "default"

// KindOfID returns the prefix of an AWS ID, such as igw.
func KindOfID(id string) string {
	kind, _, _ := strings.Cut(id, "-")
	return kind
}
