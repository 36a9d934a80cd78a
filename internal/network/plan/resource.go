package plan

import (
	"net/netip"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// A Kind is a sort of resource. It is the first part of a resource's key, and
// keys are permanent: to rename one is to replace the resource.
type Kind string

// Kinds of resource.
const (
	KindLease           Kind = "lease"
	KindVPC             Kind = "vpc"
	KindRange           Kind = "range"
	KindInternetGateway Kind = "internet-gateway"
	KindEgressGateway   Kind = "egress-gateway"
	KindSubnet          Kind = "subnet"
	KindTable           Kind = "table"
	KindAssociation     Kind = "association"
	KindRoute           Kind = "route"
	KindAddress         Kind = "address"
	KindNAT             Kind = "nat"
	KindGroup           Kind = "group"
	KindIngress         Kind = "ingress"
	KindEgress          Kind = "egress"
	KindDefaultGroup    Kind = "default-group"
	KindEndpoint        Kind = "endpoint"
	KindEndpointTable   Kind = "endpoint-table"
	KindEndpointSubnet  Kind = "endpoint-subnet"
	KindEndpointGroup   Kind = "endpoint-group"
	KindAttachment      Kind = "attachment"
	KindPeering         Kind = "peering"
	KindFlowLog         Kind = "flow-log"
	KindACL             Kind = "acl"
	KindACLRule         Kind = "acl-rule"
	KindDHCPOptions     Kind = "dhcp-options"
	KindDHCPAssociation Kind = "dhcp-association"

	KindPrivateNAT       Kind = "private-nat"
	KindAcceptance       Kind = "acceptance"
	KindDefaultACL       Kind = "default-acl"
	KindVPNGateway       Kind = "vpn-gateway"
	KindVPNPropagation   Kind = "vpn-propagation"
	KindHubAssociation   Kind = "hub-association"
	KindHubPropagation   Kind = "hub-propagation"
	KindDBSubnetGroup    Kind = "db-subnet-group"
	KindCacheSubnetGroup Kind = "cache-subnet-group"
	KindLogGroup         Kind = "log-group"
	KindLogRole          Kind = "log-role"
	KindLogPolicy        Kind = "log-policy"
)

// Keys of the resources that a network has one of.
const (
	VPCKey             = string(KindVPC)
	InternetGatewayKey = string(KindInternetGateway)
	EgressGatewayKey   = string(KindEgressGateway)
)

// Key names a resource of this kind.
func (k Kind) Key(parts ...string) string {
	return string(k) + "/" + strings.Join(parts, "/")
}

// KindOf returns the kind that a key names.
func KindOf(key string) Kind {
	kind, _, _ := strings.Cut(key, "/")
	return Kind(kind)
}

// Suffix is a key without its kind. A table shares it with its routes, and with its subnet unless it has several.
func Suffix(key string) string {
	_, rest, _ := strings.Cut(key, "/")
	return rest
}

// NameIn returns the first part of a key's suffix, such as a subnet's tier or a rule's group.
func NameIn(key string) string {
	name, _, _ := strings.Cut(Suffix(key), "/")
	return name
}

// A Place says where in the network a resource belongs.
type Place struct {
	Zone    string // The zone's key.
	Tier    string
	Type    api.SubnetType
	Primary bool
}

// A Need is an edge of the plan. A resource is not created before what it needs
// has an ID, and what it needs is not removed before it is gone.
type Need struct {
	Key string
	// Ready asks for more than an ID: the other resource must work.
	Ready bool
	// Loose lets the other resource be removed first.
	Loose bool
}

// AnySubnet stands in Serves for every subnet that workloads may run in.
const AnySubnet = "*"

// A Resource is one thing to have in AWS.
type Resource struct {
	Key  string
	Kind Kind
	Place
	Needs []Need
	// Serves holds the keys of what works by this resource. While one of them is
	// being removed, this resource stays.
	Serves []string
	// Name is what AWS knows it by, for a kind that gets no ID when it is created.
	Name string
	// Tags are those that the spec gives only this resource, and ImpliedTags those that its cluster looks for.
	Tags, ImpliedTags api.Tags
	// Peer is the full name of the network that it links to.
	Peer string
	// Wait says what it cannot do without, beside its needs.
	Wait string
	// Partial says why it is, for now, less than what the spec asks.
	Partial string
	// Optional resources do not keep the network from being ready.
	Optional bool
	// Bridge says that it only stands in for another resource while that is replaced. It serves that one.
	Bridge bool
	// Remake says that AWS holds something else in its place, which only replacing it can mend.
	Remake bool
	// Spec is one of the types below. They name other resources by key.
	Spec any
}

// IsDefaultRoute reports whether the resource is a subnet's way out.
func (r *Resource) IsDefaultRoute() bool {
	route, _ := r.Spec.(Route)
	return route.Default
}

// A Ref is one of the network's resources by key, or an outside one by ID.
type Ref struct{ Key, ID string }

type (
	// Lease asks a pool for Range, or for any range of a size.
	Lease struct {
		Pool  string
		Bits  int
		Range netip.Prefix
		Avoid []netip.Prefix
		// InUse keeps Range from others, whether or not it was granted, and even if the lease is deleted.
		InUse bool
	}
	// VPC has a Range, unless it takes one from IPAM.
	VPC struct {
		Range netip.Prefix
		IPAM  *api.IPAMPoolRef
		IPv6  bool
		// NoHostnames turns DNS hostnames off.
		NoHostnames bool
	}
	// Range is a secondary range.
	Range struct{ Range netip.Prefix }
	// Subnet is a subnet in the zone of its Place.
	Subnet struct {
		Range, RangeV6 netip.Prefix
		DNS64          bool
		// PublicIPs says that instances get a public address.
		PublicIPs bool
		// Table is the key of its route table.
		Table string
		// Adopted holds the options that it keeps.
		Adopted SubnetOptions
	}
	// Table is a route table, with the keys of its subnets.
	Table struct{ Subnets []string }
	// Link joins two resources, in the order of its kind's name.
	Link struct{ From, To string }
	// Route is one route. Default marks a subnet's way out.
	Route struct {
		Table       string
		Destination spec.Peer
		Via         spec.TargetKind
		Target      Ref
		Default     bool
		// Peer is the full name of the network that a link leads it to.
		Peer string
		// Path is where the spec asks for a route that egress does not give.
		Path *field.Path
	}
	// NAT is a NAT gateway. A regional one has no subnet and no address.
	NAT struct {
		Subnet  string
		Address Ref
		// More holds the keys of its further addresses.
		More []string
	}
	// PrivateNAT is a NAT gateway with no public address.
	PrivateNAT struct{ Subnet string }
	// Group is a security group.
	Group struct{ Name, Description string }
	// Rule is a rule of a security group.
	Rule struct {
		spec.Rule
		Group, PeerGroup string
	}
	// Endpoint has Tables, or Subnets and GroupKeys, where the provider links it to those by itself.
	Endpoint struct {
		spec.Endpoint
		Tables, Subnets, GroupKeys []string
		// BesideGateway says that the VPC's own traffic is left to the service's gateway endpoint.
		BesideGateway bool
		// Links is as in Adopted.
		Links []string
	}
	// Attachment is to a transit gateway.
	Attachment struct {
		Gateway         string
		Subnets         []string
		IPv6, Appliance bool
	}
	// HubLink joins an attachment to a route table of its transit gateway.
	HubLink struct{ Attachment, TableID string }
	// VPNGateway is a virtual private gateway. An ASN of zero is left to AWS. Only an adopted one has a Zone.
	VPNGateway struct {
		ASN  int64
		Zone string
	}
	// SubnetGroup is RDS's or ElastiCache's.
	SubnetGroup struct{ Subnets []string }
	// LogGroup keeps records for so many days, or with zero for ever.
	LogGroup struct{ RetentionDays int }
	// Role is an IAM role.
	Role struct {
		Trust    PolicyDocument
		Boundary string
	}
	// RolePolicy is an inline policy of the role of that name.
	RolePolicy struct {
		Role     string
		Document PolicyDocument
	}
	// Peering is a peering connection.
	Peering = api.Peering
	// Acceptance accepts the peering connection that another network has requested.
	Acceptance struct{ Connection string }
	// FlowLog is the VPC's flow log.
	FlowLog = spec.FlowLog
	// ACL is a network ACL. With no Subnets it leaves those that it holds alone.
	ACL struct{ Subnets []string }
	// ACLRule is one of its rules.
	ACLRule struct {
		spec.ACLRule
		ACL string
	}
	// DefaultACL has all its rules, and lists the subnets that no other ACL has.
	DefaultACL struct {
		Rules   []spec.ACLRule
		Subnets []string
	}
	// DHCPOptions is a set of DHCP options.
	DHCPOptions = api.DHCPOptions
)
