// Package spec turns what a user wrote into a Network: defaulted, typed, and
// checked as far as that is possible without knowing what exists.
package spec

import (
	"net/netip"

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

	Endpoints       []Endpoint
	TransitGateways []TransitGateway
	Peerings        []Peering
	FlowLog         *FlowLog
	DHCP            *api.DHCPOptions

	IPv6, DNS64 bool
	Cluster     api.Cluster
	Tags        api.Tags
}

// Names of the tiers that hold the interfaces of endpoints and attachments.
// Those interfaces keep a subnet from being deleted, so in a subnet shared with
// workloads they would have to go while the workloads still need them.
const (
	EndpointTier = "endpoints"
	TransitTier  = "transit"
)

// IsLinkTier reports whether a tier is kept for endpoints or attachments.
func IsLinkTier(name string) bool {
	return name == EndpointTier || name == TransitTier
}

// A Tier is a subnet in every zone, or a single one in Zone.
type Tier struct {
	api.SubnetShape
	Zone   string
	Range  netip.Prefix
	Within netip.Prefix
	Path   *field.Path
	// Implied says that the user did not write it.
	Implied bool
}

// Egress is the way out for private subnets.
type Egress struct {
	Mode          api.EgressMode
	Zones         []string
	AllocationIDs map[string]string
	// Targets is by zone, where "" stands for all the rest.
	Targets map[string]Target
}

// HasNAT reports whether the mode makes NAT gateways.
func (e Egress) HasNAT() bool {
	return e.Mode != api.EgressExternal && e.Mode != api.EgressNone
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

// A Target is something outside the network, or one of its own peerings.
type Target struct {
	Kind TargetKind
	ID   string
	// PeerVPC names one of the network's own peerings, in place of an ID.
	PeerVPC string
}

// A Peer is an address range, a prefix list, or one of the network's groups.
type Peer struct {
	Range      netip.Prefix
	PrefixList string
	Group      string
}

// String is the peer as the user would write it.
func (p Peer) String() string {
	if p.Range.IsValid() {
		return p.Range.String()
	}
	return p.PrefixList + p.Group
}

// A Route is a route beside the default one.
type Route struct {
	Tiers       []string
	Destination Peer
	Target      Target
	Path        *field.Path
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
	// AcceptInterruption lets the private name lead nowhere for a time.
	AcceptInterruption bool
	Path               *field.Path
}

// A TransitGateway is one that the VPC is attached to.
type TransitGateway struct {
	ID   string
	Path *field.Path
}

// A Peering is a connection to another VPC.
type Peering struct {
	api.Peering
	Path *field.Path
}

// A FlowLog says where traffic records go, in AWS's words.
type FlowLog struct {
	DestinationType, Destination, Role string
	Traffic, Format                    string
	Interval                           int
}
