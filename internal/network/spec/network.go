// Package spec turns what a user wrote into a Network: defaulted, typed, and
// checked as far as that is possible without knowing what exists.
package spec

import (
	"maps"
	"net/netip"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/zone"
)

// Root is the path of the spec, for messages.
var Root = field.NewPath("spec")

// A Network is a spec with its defaults filled in.
type Network struct {
	Region string
	// Range is invalid where it comes from Pool, IPAM or Existing.
	Range     netip.Prefix
	Pool      *api.AddressPoolRef
	IPAM      *api.IPAMPoolRef
	Existing  *api.Existing
	Adopt     *api.Adopt
	Secondary []netip.Prefix
	// SecondaryPaths says where each was written.
	SecondaryPaths []*field.Path

	Zones zone.Request
	// Tiers holds the tiers and then the single subnets, as listed.
	Tiers  []Tier
	Egress Egress
	Routes []Route

	Groups            []Group
	EmptyDefaultGroup bool
	ACLs              []ACL
	DefaultACL        *DefaultACL

	Endpoints       []Endpoint
	TransitGateways []TransitGateway
	VPNGateway      *api.VPNGateway
	Peerings        []Peering
	Links           []Link
	FlowLog         *FlowLog
	DHCP            *api.DHCPOptions

	IPv6, DNS64 bool
	// NoHostnames turns the VPC's DNS hostnames off.
	NoHostnames bool
	Cluster     Cluster

	Tags         api.Tags
	ResourceTags api.ResourceTags
	NameTemplate string

	Doubts []Doubt
	// Warnings are about what is allowed, but likely to be a slip.
	Warnings []string
}

// A Doubt is a problem that does not stop a running network. It refuses a new network, and an edit that brings it in.
// A network that has it already is only warned, because it may have been built before there was such a check.
type Doubt struct {
	// ID is the same for the same problem in another version of the spec.
	ID      string
	Problem *field.Error
}

// Cluster is what will run in the network.
type Cluster struct {
	Type  api.ClusterType
	Names []string
	// SharedEndpoints is the range of a network whose endpoints serve this one, if any.
	SharedEndpoints netip.Prefix
	// Internal are the cluster's own ranges, where they are not the defaults of its type.
	Internal []netip.Prefix
}

// Names of the tiers that hold the interfaces of endpoints and attachments, unless the spec names another.
// Those interfaces keep a subnet from being deleted, so in a subnet shared with
// workloads they have to go before AWS can say whether the subnet is still in use.
const (
	EndpointTier = "endpoints"
	TransitTier  = "transit"
)

// IsLinkTier reports whether a tier is kept for endpoints or attachments.
func IsLinkTier(name string) bool {
	return name == EndpointTier || name == TransitTier
}

// A Tier is a subnet in each of its zones, or a single one in Zone. Its IPv6 is never empty.
type Tier struct {
	api.SubnetShape
	Zone string
	// Zones is empty for a tier that is in all of the network's.
	Zones []string
	// Ranges are the exact ones, sorted by zone.
	Ranges       []ExactRange
	Within       netip.Prefix
	SubnetGroups []api.SubnetGroupType
	Path         *field.Path
}

// An ExactRange is the range that the spec gives to a tier's subnet in one zone.
type ExactRange struct {
	Zone  string
	Range netip.Prefix
	Path  *field.Path
}

// Egress is the way out for private subnets.
type Egress struct {
	Mode  api.EgressMode
	Zones []string
	// Tier holds the NAT gateways. It is empty where the primary public subnets do.
	Tier string
	// Addresses is how many each gateway has.
	Addresses     int
	AllocationIDs map[string]string
	// Targets is by zone, where "" stands for all the rest.
	Targets map[string]Target
}

// HasNAT reports whether the mode makes NAT gateways.
func (e Egress) HasNAT() bool {
	return e.Mode != api.EgressExternal && e.Mode != api.EgressNone
}

// Owns reports whether an address is one of the user's own.
func (e Egress) Owns(allocationID string) bool {
	return slices.Contains(slices.Collect(maps.Values(e.AllocationIDs)), allocationID)
}

// A TargetKind is a sort of thing that a route can lead to.
type TargetKind int

// Kinds of target.
const (
	ToGateway TargetKind = iota
	ToEgressOnlyGateway
	ToNATGateway
	ToTransitGateway
	ToInterface
	ToInstance
	ToEndpoint
	ToPeering
)

// A Target is something outside the network, or one of its own peerings or private NAT gateways.
type Target struct {
	Kind TargetKind
	ID   string
	// PeerVPC names one of the network's own peerings, in place of an ID.
	PeerVPC string
	// Link is the name of one of its links, in place of an ID.
	Link string
	// NATTier is the tier of a private NAT gateway, in place of an ID.
	NATTier string
}

// A Peer is an address range, a prefix list, one of the network's groups, or a group from outside.
type Peer struct {
	Range      netip.Prefix
	PrefixList string
	Group      string
	GroupID    string
}

// String is the peer as the user would write it.
func (p Peer) String() string {
	if p.Range.IsValid() {
		return p.Range.String()
	}
	return p.PrefixList + p.Group + p.GroupID
}

// A Route is a route beside the one that egress gives, or in its place.
type Route struct {
	Tiers []string
	// Zones is empty for all.
	Zones       []string
	Destination Peer
	// DestinationTier stands in place of Destination.
	DestinationTier string
	Target          Target
	Path            *field.Path
}

// Names of the built-in security groups.
const (
	NodesGroup     = "nodes"
	EndpointsGroup = "endpoints"
)

// A Group is a security group.
type Group struct {
	Name        string
	Description string // Empty where the user gave none.
	Rules       []Rule
	Path        *field.Path
}

// A Rule allows one kind of traffic with one peer.
type Rule struct {
	Traffic
	Egress      bool
	Peer        Peer
	Description string
}

// An ACL is a network ACL.
type ACL struct {
	Name  string
	Tiers []string
	Rules []ACLRule
	Path  *field.Path
}

// DefaultACL is the VPC's default network ACL.
type DefaultACL struct {
	Rules              []ACLRule
	AcceptInterruption bool
}

// An ACLRule is one entry of a network ACL.
type ACLRule struct {
	Traffic
	Egress, Deny bool
	Number       int
	Range        netip.Prefix
}

// An Endpoint is a VPC endpoint.
type Endpoint struct {
	// Name is the short name of an AWS service, or another's full name.
	Name, Service       string
	Gateway, PrivateDNS bool
	Policy              string
	// RoutedTiers are a gateway endpoint's. It is empty for the default.
	RoutedTiers []string
	// Tier, Zones and Groups are an interface endpoint's. Zones is empty for all of the tier's.
	Tier          string
	Zones, Groups []string
	Tags          api.Tags
	// AcceptInterruption lets the private name lead nowhere for a time.
	AcceptInterruption bool
	Path               *field.Path
}

// A TransitGateway is one that the VPC is attached to.
type TransitGateway struct {
	ID, Tier  string
	Appliance bool
	// Association and Propagations are IDs of the gateway's route tables.
	Association        string
	Propagations       []string
	AcceptInterruption bool
	Path               *field.Path
}

// A Peering is a connection to another VPC.
type Peering struct {
	api.Peering
	Path *field.Path
}

// A Link is a peering with another network of the same control plane, which is named and not given by ID.
type Link struct {
	Name    string
	Network api.NetworkRef
	// Tiers get a route to each of the other network's ranges. It is empty where the spec writes the routes out.
	Tiers []string
	Path  *field.Path
}

// A FlowLog says where traffic records go, in AWS's words.
type FlowLog struct {
	// Destination and Role are empty where the network is to make its own log group.
	DestinationType, Destination, Role string
	Traffic, Format                    string
	Interval, RetentionDays            int
	Files                              LogFiles
}

// LogFiles says how records are stored in a bucket. The zero value is AWS's default.
type LogFiles struct{ Parquet, Hive, Hourly bool }
