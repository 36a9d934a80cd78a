package plan

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// Traits are all that the function needs to know of a kind in order to remove and publish it.
// The zero value suits most kinds.
type Traits struct {
	// Backbone kinds are looked for by label when a composite lists no VPC.
	Backbone bool
	// Numerous says that a network has many, and that nothing is chosen for one that its object would have to remember.
	Numerous bool
	// HasVPCRange says that the resource's range is one of the VPC's.
	HasVPCRange bool
	// GrantsRange says that the resource's ID is a range for the VPC. It outlives the VPC.
	GrantsRange bool
	// Routes says that the resource leads its subnet's traffic somewhere.
	Routes bool
	// HoldsInterfaces says that other people's network interfaces may be in it. A survey must show it empty before it goes.
	HoldsInterfaces bool
	// Guest says that it has interfaces in the subnets that it needs, which may be ones that workloads run in.
	Guest bool
	// NeverDeleted says that it stays in AWS when its object goes.
	NeverDeleted bool
	// RewritesTags says that a provider with AllTags writes every tag whenever one differs, and so fails on those of AWS.
	RewritesTags bool
	// TaggedOnce says that a provider with AllTags tags it only as it creates it.
	TaggedOnce bool
	// RarelyTagged says that most tools, and some providers, give it no tags.
	RarelyTagged bool
	// Replaceable says that AWS deletes it whatever uses it, so that an administrator may have it replaced.
	Replaceable bool
	// LostWithIt says what else is lost when it is deleted in AWS and made again.
	LostWithIt string
	// Gates is the part of the status that waits for the resource.
	Gates Gate
	// Published resources are named in the status and the Secret, and stay until they have left both.
	Published bool
	// StaysFor is what an unwanted resource waits for, beside the resources that need it.
	StaysFor Retention
	// Barrier is its place in a deletion that Crossplane carries out by itself.
	Barrier Barrier
}

// A Gate is a part of the status that changes only while all of its resources work.
type Gate int

// Gates.
const (
	NoGate Gate = iota
	// GateSubnets is the lists of subnets.
	GateSubnets
	// GateNewSubnet is those lists too, but only for the default route of a subnet that they do not have yet.
	GateNewSubnet
	// GateGroups is the IDs of the security groups.
	GateGroups
	// GateNATAddresses is the public addresses of the NAT gateways.
	GateNATAddresses
	// GateSubnetGroups is the names of the subnet groups.
	GateSubnetGroups
)

// A Retention is a reason for an unwanted resource to stay.
type Retention int

// Retentions.
const (
	NoRetention Retention = iota
	// ForDefaultRoutes keeps an old way out until every subnet has its new one.
	ForDefaultRoutes
	// ForLastSubnet keeps it, while the whole network is deleted, until no workload can be left.
	ForLastSubnet
	// ForRangeHolder keeps it while the VPC has its range.
	ForRangeHolder
)

// A Barrier says what must be gone before a resource goes.
type Barrier int

// Barriers.
const (
	// AfterSubnets waits for every subnet that workloads may run in.
	AfterSubnets Barrier = iota
	// AfterPrivateSubnets waits only for the private ones. The resource lies in a public one.
	AfterPrivateSubnets
	// AfterVPC waits for the VPC.
	AfterVPC
	// First waits for nothing.
	First
	// Last is for the VPC, which AWS itself keeps until it is empty.
	Last
)

var traits = map[Kind]Traits{
	KindLease:           {GrantsRange: true, StaysFor: ForRangeHolder, Barrier: AfterVPC},
	KindVPC:             {Backbone: true, HasVPCRange: true, Gates: GateSubnets, Barrier: Last},
	KindRange:           {HasVPCRange: true},
	KindInternetGateway: {Backbone: true, RewritesTags: true},
	KindSubnet:          {Backbone: true, HoldsInterfaces: true, Gates: GateSubnets, Published: true, Barrier: First},
	KindTable:           {Numerous: true, Backbone: true, Gates: GateSubnets},
	KindAssociation:     {Numerous: true, Replaceable: true, Gates: GateSubnets},
	KindRoute:           {Numerous: true, Backbone: true, Routes: true, Replaceable: true, Gates: GateNewSubnet},
	KindAddress: {
		Backbone: true, RewritesTags: true, Gates: GateNATAddresses,
		LostWithIt: "Its public address has changed, so update any list that allows it.",
	},
	KindNAT: {
		Backbone: true, Replaceable: true, Gates: GateNATAddresses, Published: true,
		StaysFor: ForDefaultRoutes, Barrier: AfterPrivateSubnets,
	},
	KindPrivateNAT: {Guest: true, Replaceable: true, StaysFor: ForDefaultRoutes},
	KindAttachment: {
		Guest: true, Replaceable: true, TaggedOnce: true, StaysFor: ForDefaultRoutes,
		LostWithIt: "Its acceptance and the hub's routes to it were lost: have the gateway's owner accept, associate and route the new one.",
	},
	KindPeering: {
		Replaceable: true, TaggedOnce: true,
		LostWithIt: "Its acceptance and the peer's routes to it were lost: have the other side accept and route the new one.",
	},
	KindAcceptance:       {NeverDeleted: true},
	KindVPNGateway:       {LostWithIt: "Its VPN connections were lost: make them again for the new one."},
	KindEndpoint:         {Guest: true, Replaceable: true, TaggedOnce: true},
	KindEndpointSubnet:   {Guest: true},
	KindFlowLog:          {Replaceable: true},
	KindLogGroup:         {NeverDeleted: true},
	KindDBSubnetGroup:    {Gates: GateSubnetGroups, Published: true},
	KindCacheSubnetGroup: {Gates: GateSubnetGroups, Published: true},
	KindACLRule:          {Numerous: true, Replaceable: true},
	// A rule that an edit revokes goes at once, but deleting the network revokes none.
	KindGroup:   {Backbone: true, Gates: GateGroups, Published: true, StaysFor: ForLastSubnet},
	KindIngress: {Numerous: true, Replaceable: true, RarelyTagged: true, StaysFor: ForLastSubnet},
	KindEgress:  {Numerous: true, Replaceable: true, RarelyTagged: true, StaysFor: ForLastSubnet},
}

// Traits returns the kind's row of the table.
func (k Kind) Traits() Traits { return traits[k] }

// Backbone lists the kinds that have that trait.
func Backbone() []Kind {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(traits)), func(k Kind) bool { return !traits[k].Backbone })
}

// RareKinds maps each kind that a platform need not have installed to the first field of a spec that asks for it.
func RareKinds(s *api.NetworkSpec) map[Kind]*field.Path {
	kinds := map[Kind]*field.Path{}
	for i, t := range slices.Backward(s.Tiers) {
		for _, service := range t.SubnetGroups {
			kinds[subnetGroupKinds[service]] = spec.Root.Child("tiers").Index(i).Child("subnetGroups")
		}
	}
	if s.FlowLogs != nil && s.FlowLogs.DestinationARN == "" {
		for _, k := range []Kind{KindLogGroup, KindLogRole, KindLogPolicy} {
			kinds[k] = spec.Root.Child("flowLogs")
		}
	}
	if s.VPNGateway != nil {
		kinds[KindVPNGateway] = spec.Root.Child("vpnGateway")
	}
	if s.VPNGateway != nil && len(s.VPNGateway.PropagateTo) > 0 {
		kinds[KindVPNPropagation] = spec.Root.Child("vpnGateway", "propagateTo")
	}
	if s.TransitGateway != nil && s.TransitGateway.AssociationRouteTableID != "" {
		kinds[KindHubAssociation] = spec.Root.Child("transitGateway", "associationRouteTableId")
	}
	if s.TransitGateway != nil && len(s.TransitGateway.PropagationRouteTableIDs) > 0 {
		kinds[KindHubPropagation] = spec.Root.Child("transitGateway", "propagationRouteTableIds")
	}
	if i := slices.IndexFunc(s.Peerings, func(p api.Peering) bool { return p.Network != nil }); i >= 0 {
		kinds[KindAcceptance] = spec.Root.Child("peerings").Index(i).Child("network")
	}
	if s.DefaultNetworkACL != nil {
		kinds[KindDefaultACL] = spec.Root.Child("defaultNetworkAcl")
	}
	return kinds
}

// RareFields are the fields of a spec that RareKinds reads.
var RareFields = []string{"tiers", "flowLogs", "vpnGateway", "transitGateway", "defaultNetworkAcl", "peerings"}
