package v1alpha1

// Tags that netclaim puts on the AWS resources that it builds.
const (
	TagNetwork  = Group + "/network"
	TagResource = Group + "/resource"
	TagName     = "Name"
	// TagPeer is on the connection of a link, and holds the name of the network on its other side.
	TagPeer = Group + "/peer"
)

// Tags by which a network is recovered. They are written only where the settings name an installation.
const (
	// TagInstallation and TagKind are on the VPC.
	TagInstallation = Group + "/installation"
	TagKind         = Group + "/kind"
	// TagPlace is on each subnet. It holds the tier, and after it " primary" if the subnet is that.
	TagPlace = Group + "/place"
)

// Tags by which clusters and their controllers find subnets and security groups.
const (
	TagRoleELB       = "kubernetes.io/role/elb"
	TagRoleInternal  = "kubernetes.io/role/internal-elb"
	TagRoleCNI       = "kubernetes.io/role/cni"
	TagClusterPrefix = "kubernetes.io/cluster/"
	TagKarpenter     = "karpenter.sh/discovery"
)

// ResourceTags are tags by kind of resource.
type ResourceTags struct {
	// Tags for the VPC.
	VPC Tags `json:"vpc,omitempty"`
	// Tags for subnets.
	Subnet Tags `json:"subnet,omitempty"`
	// Tags for route tables.
	RouteTable Tags `json:"routeTable,omitempty"`
	// Tags for the internet gateway and the egress-only gateway.
	InternetGateway Tags `json:"internetGateway,omitempty"`
	// Tags for NAT gateways, public and private.
	NATGateway Tags `json:"natGateway,omitempty"`
	// Tags for Elastic IPs.
	ElasticIP Tags `json:"elasticIp,omitempty"`
	// Tags for security groups, the default one included.
	SecurityGroup Tags `json:"securityGroup,omitempty"`
	// Tags for VPC endpoints.
	Endpoint Tags `json:"endpoint,omitempty"`
	// Tags for transit gateway attachments.
	TransitGatewayAttachment Tags `json:"transitGatewayAttachment,omitempty"`
	// Tags for the virtual private gateway.
	VPNGateway Tags `json:"vpnGateway,omitempty"`
	// Tags for peering connections.
	Peering Tags `json:"peering,omitempty"`
	// Tags for network ACLs, the default one included.
	NetworkACL Tags `json:"networkAcl,omitempty"`
	// Tags for the DHCP options.
	DHCPOptions Tags `json:"dhcpOptions,omitempty"`
	// Tags for the flow log, and the log group and role that netclaim makes for it.
	FlowLog Tags `json:"flowLog,omitempty"`
	// Tags for RDS and ElastiCache subnet groups.
	SubnetGroup Tags `json:"subnetGroup,omitempty"`
}
