package plan

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/spec"
	"github.com/netclaim/netclaim/internal/network/zone"
)

// An ObservedResource is a resource that the network has, in the plan's terms.
type ObservedResource struct {
	Key  string
	Kind Kind
	Place
	// Needs and Serves are as they were last applied.
	Needs  []Need
	Serves []string

	ID             string
	Range, RangeV6 netip.Prefix
	ZoneName       string
	ZoneID         string
	// Name is a group's name, a lease's pool, a peering's PeerSide, a flow log's destination, a VPN gateway's ASN,
	// or the ID of a rule's ACL.
	Name string
	// Description is a group's.
	Description string
	PublicIPs   []string
	// Account and DefaultACL are a VPC's owner, and the ID of its default ACL.
	Account, DefaultACL string
	Created             time.Time
	// Via and Target are where a route was asked to lead, and Routes what a table held when it was last read.
	// Only a provider with FixedRoutes tells these. Any tells the first two of a route to a peering.
	Via    spec.TargetKind
	Target string
	Routes []ShownRoute
	// Members are the IDs of the subnets that an ACL held when it was last read.
	Members []string
	ACLRule spec.ACLRule

	// Started says that the provider has been allowed to create it.
	Started bool
	// Ready says that it works.
	Ready bool
	// Current says that the provider has acted on its latest spec.
	Current bool
	// Unaccepted says that the other side has yet to accept it.
	Unaccepted bool
	// Failure is the provider's or AWS's error.
	Failure string
	// Lost says that the provider has not found it by its ID, and has failed to create another.
	Lost bool
	// KeepsRange says that a lease keeps its range even if it is deleted.
	KeepsRange bool
	// Adopted says that the provider found a route in place, and did not create it.
	Adopted bool
	// HasList says that an ACL's spec lists subnets, which its provider then enforces.
	HasList bool
	// BesideGateway is as in an Endpoint.
	BesideGateway bool
	// Appliance says that an attachment was asked for in appliance mode.
	Appliance bool
	// Occupied says that the last survey found other people's interfaces in a subnet.
	Occupied bool

	// Leaving says that it has been marked for removal.
	Leaving bool
	// Terminating says that it has been deleted and is not yet gone.
	Terminating bool
}

// A ShownRoute is a route as AWS shows it in its table.
type ShownRoute struct {
	Destination netip.Prefix
	// Targets has two IDs for a route to an instance, which also names its interface.
	Targets []string
	// Active is false for a blackhole.
	Active bool
}

func (r ShownRoute) leadsTo(id string) bool { return slices.Contains(r.Targets, id) }

// Stays reports whether there is such a resource, which has been started and not been deleted.
func (e *ObservedResource) Stays() bool { return e != nil && e.Started && !e.Terminating }

func (e *ObservedResource) inAWS() bool { return e.Stays() && e.ID != "" }

// IsBridge reports whether e was made to stand in for another resource of its kind.
func (e *ObservedResource) IsBridge() bool {
	return slices.ContainsFunc(e.Serves, func(key string) bool { return KindOf(key) == e.Kind })
}

// IsPeered reports whether e is a peering connection, its acceptance or a route to one.
func (e *ObservedResource) IsPeered() bool {
	return e.Kind == KindPeering || e.Kind == KindAcceptance || e.Via == spec.ToPeering
}

// Uses reports whether e was last applied with a need of key.
func (e *ObservedResource) Uses(key string) bool {
	return e != nil && slices.ContainsFunc(e.Needs, func(n Need) bool { return n.Key == key })
}

// Works reports whether there is such a resource, and it is ready.
func (e *ObservedResource) Works() bool {
	return e != nil && e.Ready && !e.Terminating
}

// HoldsWorkloads reports whether e is a subnet that other people's things may run in.
func (e *ObservedResource) HoldsWorkloads() bool {
	return e.Kind == KindSubnet && !spec.IsLinkTier(e.Tier)
}

// Observed is all that a network has, by key.
type Observed map[string]*ObservedResource

// OfKind lists the resources of a kind, sorted by key.
func (o Observed) OfKind(k Kind) []*ObservedResource {
	var out []*ObservedResource
	for _, e := range o {
		if e.Kind == k {
			out = append(out, e)
		}
	}
	slices.SortFunc(out, func(a, b *ObservedResource) int { return cmp.Compare(a.Key, b.Key) })
	return out
}

// ID is the AWS ID of a resource that others may use, or empty.
func (o Observed) ID(key string) string {
	if e := o[key]; e != nil && !e.Terminating {
		return e.ID
	}
	return ""
}

// Hosts lists the subnets for workloads in which e has interfaces.
func (o Observed) Hosts(e *ObservedResource) []string {
	if e == nil || !e.Kind.Traits().Guest {
		return nil
	}
	var keys []string
	for _, n := range e.Needs {
		if host := o[n.Key]; host != nil && !n.Loose && host.HoldsWorkloads() {
			keys = append(keys, n.Key)
		}
	}
	return keys
}

// isHost reports whether a subnet is among the Hosts of any resource.
func (o Observed) isHost(key string) bool {
	for _, e := range o {
		if slices.Contains(o.Hosts(e), key) {
			return true
		}
	}
	return false
}

// Resolve is the AWS ID of what a Ref names, or empty.
func (o Observed) Resolve(r Ref) string { return cmp.Or(r.ID, o.ID(r.Key)) }

func usedZones(subnets []*ObservedResource) []zone.Used {
	var used []zone.Used
	for _, s := range subnets {
		i := slices.IndexFunc(used, func(u zone.Used) bool { return u.Key == s.Zone })
		if i < 0 {
			i, used = len(used), append(used, zone.Used{Zone: zone.Spelt(s.Zone)})
		}
		u := &used[i]
		u.Name, u.ID = cmp.Or(u.Name, s.ZoneName), cmp.Or(u.ID, s.ZoneID)
		u.Built = u.Built || s.ID != ""
		u.Building = u.Building || s.Started && (s.Failure == "" || s.ID != "")
	}
	return used
}

// Memory is what the resources alone do not tell, and must outlast their status.
type Memory struct {
	// Zones holds the keys of the zones, in the order in which they joined.
	Zones []string `json:"zones,omitempty"`
	// Range and RangeV6 are the VPC's.
	Range   netip.Prefix `json:"range,omitzero"`
	RangeV6 netip.Prefix `json:"rangeV6,omitzero"`
	// Account is the VPC's owner, in a network that writes ARNs of its own.
	Account string `json:"account,omitempty"`
	// Subnets lets a subnet whose object is lost be planned as it was. It is by key.
	Subnets map[string]SubnetMemory `json:"subnets,omitempty"`
	// Links is by the full name of the other network.
	Links map[string]PeerLink `json:"links,omitempty"`
	// Adoption is nil for a network that this control plane built.
	Adoption *Adoption `json:"adoption,omitempty"`
}

// SubnetMemory is what was chosen for one subnet.
type SubnetMemory struct {
	Zone    string         `json:"zone"`
	Type    api.SubnetType `json:"type"`
	Primary bool           `json:"primary,omitempty"`
	Range   netip.Prefix   `json:"range,omitzero"`
	RangeV6 netip.Prefix   `json:"rangeV6,omitzero"`
	// Tier is set where the subnet has moved to another tier than the one in its key.
	Tier string `json:"tier,omitempty"`
}
