package preview

import (
	"net/netip"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

// A Report is what plan says of one network. Its JSON form is an interface that scripts rely on.
type Report struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
	// Problems says why the network, or the edit, is refused.
	Problems []string `json:"problems,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
	// Existing is someone else's network, which has no Layout.
	Existing *api.Existing `json:"existing,omitempty"`
	Layout   *Layout       `json:"layout,omitempty"`
	// Edit is there when the network is compared with an earlier one.
	Edit *Edit `json:"edit,omitempty"`
	// Unchanged says that it was compared, and that nothing differs.
	Unchanged bool `json:"unchanged,omitempty"`
	// Uncompared says that its earlier version is refused.
	Uncompared bool `json:"uncompared,omitempty"`
}

// A Layout is a network once it has settled.
type Layout struct {
	Provider string `json:"provider"`
	Region   string `json:"region"`
	// Adopts is the ID of the VPC that the network takes over.
	Adopts string `json:"adopts,omitempty"`
	// RangeFrom names the pool that the first range comes from.
	RangeFrom string  `json:"rangeFrom,omitempty"`
	Ranges    []Range `json:"ranges"`
	IPv6      bool    `json:"ipv6"`
	// RangeV6 is known only once AWS has assigned it.
	RangeV6 netip.Prefix `json:"ipv6CidrBlock,omitzero"`
	Zones   []Zone       `json:"zones"`
	// Tiers holds single subnets too. Public ones come first, then private, then isolated.
	Tiers              []Tier       `json:"tiers"`
	NATGateways        []NATGateway `json:"natGateways,omitempty"`
	PrivateNATGateways []NATGateway `json:"privateNatGateways,omitempty"`
	VPNGateway         bool         `json:"vpnGateway,omitempty"`
	// FlowLogs says where the records go.
	FlowLogs           string   `json:"flowLogs,omitempty"`
	InterfaceEndpoints []string `json:"interfaceEndpoints,omitempty"`
	TransitGateways    []string `json:"transitGateways,omitempty"`
	SecurityGroups     []string `json:"securityGroups,omitempty"`
	Billed             []Billed `json:"billedByTheHour,omitempty"`
	Resources          int      `json:"resources"`
}

// A Block is a run of addresses. Where a pool has yet to give the range, only its size is known.
type Block struct {
	CIDR netip.Prefix `json:"cidrBlock,omitzero"`
	Bits int          `json:"prefixLength"`
}

// A Range is one of the VPC's.
type Range struct {
	Block
	Free int `json:"freeAddresses"`
	// LargestFree is the prefix length of the largest subnet that still fits.
	LargestFree int `json:"largestFreePrefixLength,omitempty"`
}

// A Zone has the Key that resource keys use, and a Name where the cluster has told it.
type Zone struct {
	Key  string `json:"key"`
	Name string `json:"name,omitempty"`
}

// A Tier is a row of subnets.
type Tier struct {
	Name    string         `json:"name"`
	Type    api.SubnetType `json:"type"`
	Pods    bool           `json:"pods,omitempty"`
	Role    api.Role       `json:"role,omitempty"`
	Subnets []Subnet       `json:"subnets"`
	// Endpoints are the services whose interfaces it holds, and Attachments the transit gateways.
	Endpoints    []string              `json:"endpoints,omitempty"`
	Attachments  []string              `json:"attachments,omitempty"`
	SubnetGroups []api.SubnetGroupType `json:"subnetGroups,omitempty"`
}

// A Subnet lies Offset addresses into the range with the index Range.
type Subnet struct {
	Key  string `json:"key"`
	Zone string `json:"zone"`
	Block
	RangeV6 netip.Prefix `json:"ipv6CidrBlock,omitzero"`
	IPv6    bool         `json:"ipv6,omitempty"`
	Range   int          `json:"range"`
	Offset  int          `json:"offset"`
	Usable  int          `json:"usableAddresses"`
	Primary bool         `json:"primary"`
	Routes  []Route      `json:"routes,omitempty"`
}

// A Route leads to a range, a prefix list, a tier, or the service of a gateway endpoint.
type Route struct {
	Destination string `json:"destination"`
	Hop
}

// A Hop is one of the network's resources by Key, an outside one by ID, or the link to a Network.
type Hop struct {
	Via     string `json:"via"`
	Key     string `json:"key,omitempty"`
	ID      string `json:"id,omitempty"`
	Network string `json:"network,omitempty"`
}

// A NATGateway has no zone and no subnet when it is regional.
type NATGateway struct {
	Key    string `json:"key"`
	Zone   string `json:"zone,omitempty"`
	Subnet string `json:"subnet,omitempty"`
}

// Billed counts the parts of one sort that AWS bills by the hour.
type Billed struct {
	Part  string `json:"part"`
	Count int    `json:"count"`
	// zones is set for a part that is billed in each zone. It has the number of zones of each gateway or endpoint.
	zones []int
}

// An Edit is what it takes to get from the earlier network to this one.
type Edit struct {
	// Creates says that the network is new, and Deletes that it is no longer in the files.
	Creates bool     `json:"createsNetwork,omitempty"`
	Deletes bool     `json:"deletesNetwork,omitempty"`
	Changes []Change `json:"changes"`
	Breaks  []Break  `json:"egressBreaks,omitempty"`
	// MonthlyCents is the change in the fixed monthly cost, at Prices.
	MonthlyCents int `json:"monthlyCostChangeCents,omitempty"`
}

// An Action is what happens to a resource.
type Action string

// Actions.
const (
	Add     Action = "add"
	Update  Action = "change"
	Replace Action = "replace"
	Remove  Action = "remove"
	// Orphan leaves a resource in AWS when its object goes.
	Orphan Action = "orphan"
)

// A Change is the fate of one resource.
type Change struct {
	Action Action `json:"action"`
	Key    string `json:"key"`
	Kind   string `json:"kind"`
	// ID is there for a resource that was observed.
	ID     string  `json:"id,omitempty"`
	Detail string  `json:"detail,omitempty"`
	Fields []Field `json:"fields,omitempty"`
}

// A Field is one that changes. A value is nil where the field is absent.
type Field struct {
	Path   string `json:"path"`
	Before any    `json:"before"`
	After  any    `json:"after"`
}

// An Effect is what an edit does to a subnet's way out.
type Effect string

// Effects.
const (
	// Lost leaves the subnet with no way out.
	Lost Effect = "lost"
	// Interrupted leaves it without one for a while.
	Interrupted Effect = "interrupted"
	// Moved changes the way with no gap, which still resets open connections.
	Moved Effect = "moved"
)

// A Break is a disturbance of the default route of a subnet that stays.
type Break struct {
	Subnet      string `json:"subnet"`
	Destination string `json:"destination"`
	Effect      Effect `json:"effect"`
	// To is the new way out.
	To *Hop `json:"to,omitempty"`
}

// Count says how many resources meet one of the given fates.
func (e *Edit) Count(actions ...Action) int {
	n := 0
	for _, c := range e.Changes {
		if slices.Contains(actions, c.Action) {
			n++
		}
	}
	return n
}
