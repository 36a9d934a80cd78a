package plan

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/zone"
)

// This file has two networks agree to a link. The two sides talk only through their records:
//
//  1. Each lists the other in its accepted spec.
//  2. Each then agrees to the other's VPC, by its ID.
//  3. One of them requests the connection, and tells its ID. The other accepts it, where that takes a resource.
//  4. Each routes to it, and tells that it has.
//
// A link ends only when the other side is seen not to list this one. While that side cannot be seen, nothing changes.

// A Peer is another network, as the object of its VPC shows it.
type Peer struct {
	VPCID, Account, Region, ProviderConfig string
	Ranges                                 []netip.Prefix
	// Lists says that its accepted spec names this network, and ListsByID that it names the ID of this VPC or of the connection.
	Lists, ListsByID bool
	// Deleting says that its deletion in AWS has been asked for.
	Deleting bool
	// LocalOnly says that its provider links only within one account and region.
	LocalOnly bool
	// Link is what it remembers of this network.
	Link PeerLink
}

// Invites reports whether the peer lists the network, and has not agreed to another VPC of that name.
func (p Peer) Invites(vpcID string) bool { return p.Lists && cmp.Or(p.Link.VPCID, vpcID) == vpcID }

// A PeerLink is what a network remembers of a link. It is stored in the record, so these names are permanent.
type PeerLink struct {
	// VPCID is the VPC that this side has agreed to. It stays for as long as the spec names the network.
	VPCID string `json:"vpcId,omitempty"`
	// Ranges are those that it had then, and stay as long. If they followed its edits, it could draw off any of this side's traffic.
	Ranges []netip.Prefix `json:"ranges,omitempty"`
	// Holds are the keys of what the edit that named the network dropped, and what stays until both sides first agree.
	Holds []string `json:"holds,omitempty"`

	// Agreed says that both sides list each other. The rest is set only then.
	Agreed  bool   `json:"agreed,omitempty"`
	Account string `json:"account,omitempty"`
	Region  string `json:"region,omitempty"`
	// Requests says that this side has the connection's object.
	Requests   bool   `json:"requests,omitempty"`
	Connection string `json:"connection,omitempty"`
	// Active, Routed and RoutedBack say that the connection, this side's routes and the other side's have come to work.
	Active     bool `json:"active,omitempty"`
	Routed     bool `json:"routed,omitempty"`
	RoutedBack bool `json:"routedBack,omitempty"`
}

// negotiate brings what is remembered of a link up to date with the other side.
func (p *planner) negotiate(l *linkPlan) {
	peer, seen := p.Peers[l.network]
	switch own := p.Observed.ID(VPCKey); {
	case !seen || l.VPCID != "" && l.VPCID != peer.VPCID || peer.ListsByID && !peer.Lists || own == "" && l.Agreed:
		return
	case !peer.Invites(own):
		l.PeerLink = PeerLink{VPCID: l.VPCID, Ranges: l.Ranges, Holds: l.Holds}
		return
	}
	fits := p.checkRanges(l, peer) && (l.Agreed || p.checkReach(l, peer))
	knowsAccounts := p.Offline || peer.Account != "" && p.account() != ""
	if !l.Agreed && p.MayAgree && fits && knowsAccounts {
		l.PeerLink = PeerLink{VPCID: peer.VPCID, Ranges: l.Ranges, Agreed: true, Account: peer.Account, Region: peer.Region}
	}
	if !l.Agreed {
		return
	}
	if len(l.Ranges) == 0 && p.MayAgree && fits {
		l.Ranges = peer.Ranges
	}
	for _, r := range peer.Ranges {
		if len(l.Tiers) > 0 && len(l.Ranges) > 0 && !slices.Contains(l.Ranges, r) {
			p.warn(l.Path, "%s has gained the range %s, which is not routed; to route it, list all of its ranges in destinationCidrBlocks", l.network, r)
		}
	}
	p.takeSides(l, peer.Link)
}

// takeSides has the side that already has a connection request it, and otherwise the one whose VPC has the lower ID.
func (p *planner) takeSides(l *linkPlan, other PeerLink) {
	own := p.Observed.ID(VPCKey)
	l.Requests = l.Requests || p.Observed[KindPeering.Key(l.VPCID)].Stays()
	if !other.Agreed || other.VPCID != own {
		return
	}
	switch {
	case !other.Requests:
		l.Requests = l.Requests || own < l.VPCID
	case !l.Active && (other.Active || l.VPCID < own):
		l.Requests = false
	}
	if other.Requests && !l.Requests && other.Connection != "" {
		l.use(other.Connection, other.Active)
	}
	l.RoutedBack = l.RoutedBack || other.Routed && other.Connection == l.Connection
}

// use notes a connection. One that has worked is not given up because its object has a moment's trouble.
func (l *PeerLink) use(connection string, active bool) {
	if connection != l.Connection {
		l.Connection, l.Active, l.Routed, l.RoutedBack = connection, false, false, false
	}
	l.Active = l.Active || active
}

func (p *planner) checkRanges(l *linkPlan, peer Peer) bool {
	if p.plan.Provisional {
		return false
	}
	for _, r := range p.plan.Layout.Ranges {
		if theirs, overlaps := cidr.Overlapping(peer.Ranges, r); overlaps {
			p.objectTo(l, "has the range %s, which overlaps this network's %s, and AWS peers no VPCs that overlap; use another range, or remove the peering", theirs, r)
			return false
		}
	}
	return true
}

func (p *planner) checkReach(l *linkPlan, peer Peer) bool {
	switch {
	case zone.Partition(peer.Region) != zone.Partition(p.Spec.Region):
		p.objectTo(l, "is in the partition %s, and AWS peers no VPCs across partitions; use a VPN", zone.Partition(peer.Region))
	case p.isRemote(peer.Account, peer.Region) && (peer.LocalOnly || p.Abilities.PeersInRegion):
		p.objectTo(l, "is in another account or region, and such a link needs an upjet provider on both sides; "+
			"make the connection elsewhere, and name it in spec.routes[].vpcPeeringConnectionId")
	default:
		return true
	}
	return false
}

func (p *planner) objectTo(l *linkPlan, format string, args ...any) {
	p.object(field.Invalid(l.Path, l.network, fmt.Sprintf(format, args...)))
}

func (p *planner) account() string {
	return cmp.Or(cmp.Or(p.Observed[VPCKey], &ObservedResource{}).Account, p.Memory.Account)
}

func (p *planner) isForeign(account string) bool {
	return account != "" && p.account() != "" && account != p.account()
}

// isRemote reports whether a connection to a VPC must be accepted from that VPC's side.
func (p *planner) isRemote(account, region string) bool {
	return p.isForeign(account) || region != p.Spec.Region
}

// awaitedOf tells nothing of a network that does not list this one, not even whether it exists.
func (p *planner) awaitedOf(l *linkPlan) string {
	peer := p.Peers[l.network]
	replaced := peer.Lists && l.VPCID != "" && l.VPCID != peer.VPCID
	const again = "%s now has another VPC than %s, which this network agreed to; to link to the new one, remove the peering in one edit and add it in the next"
	switch {
	case replaced && l.Agreed && l.RoutedBack:
		p.warn(l.Path, again, l.network, l.VPCID)
	case replaced:
		return fmt.Sprintf(again, l.network, l.VPCID)
	case !l.Agreed && !peer.Invites(p.Observed.ID(VPCKey)):
		return fmt.Sprintf("waiting for %s to name %s in its spec.peerings", l.network, p.Name)
	case !l.Agreed || l.Connection == "":
		return fmt.Sprintf("waiting for both sides to agree to the link with %s; if this lasts, see the conditions of both", l.network)
	case !l.RoutedBack:
		return "waiting for " + l.network + " to route back"
	}
	return ""
}
