package plan

import (
	"maps"
	"slices"
)

// Traits are all that the function needs to know of a kind in order to remove and publish it.
// The zero value suits most kinds.
type Traits struct {
	// Backbone kinds are looked for by label when a composite lists no VPC.
	Backbone bool
	// HasVPCRange says that the resource's range is one of the VPC's.
	HasVPCRange bool
	// GrantsRange says that the resource's ID is a range for the VPC. It outlives the VPC.
	GrantsRange bool
	// Routes says that the resource leads its subnet's traffic somewhere.
	Routes bool
	// HoldsInterfaces says that other people's network interfaces may be in it. A survey must show it empty before it goes.
	HoldsInterfaces bool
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
	KindInternetGateway: {Backbone: true},
	KindSubnet:          {Backbone: true, HoldsInterfaces: true, Gates: GateSubnets, Published: true, Barrier: First},
	KindTable:           {Backbone: true, Gates: GateSubnets},
	KindAssociation:     {Replaceable: true, Gates: GateSubnets},
	KindRoute:           {Backbone: true, Routes: true, Replaceable: true, Gates: GateNewSubnet},
	KindAddress:         {Backbone: true, LostWithIt: "Its public address has changed, so update any list that allows it."},
	KindNAT: {
		Backbone: true, Replaceable: true, Gates: GateNATAddresses, Published: true,
		StaysFor: ForDefaultRoutes, Barrier: AfterPrivateSubnets,
	},
	KindAttachment: {
		Replaceable: true, StaysFor: ForDefaultRoutes,
		LostWithIt: "Its acceptance and the hub's routes to it were lost: have the gateway's owner accept, associate and route the new one.",
	},
	KindPeering: {
		Replaceable: true,
		LostWithIt:  "Its acceptance and the peer's routes to it were lost: have the other side accept and route the new one.",
	},
	KindEndpoint: {Replaceable: true},
	KindFlowLog:  {Replaceable: true},
	KindACLRule:  {Replaceable: true},
	// A rule that an edit revokes goes at once, but deleting the network revokes none.
	KindGroup:   {Backbone: true, Gates: GateGroups, Published: true, StaysFor: ForLastSubnet},
	KindIngress: {Replaceable: true, StaysFor: ForLastSubnet},
	KindEgress:  {Replaceable: true, StaysFor: ForLastSubnet},
}

// Traits returns the kind's row of the table.
func (k Kind) Traits() Traits { return traits[k] }

// Backbone lists the kinds that have that trait.
func Backbone() []Kind {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(traits)), func(k Kind) bool { return !traits[k].Backbone })
}
