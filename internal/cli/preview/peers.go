package preview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/function/record"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// This file stands in for the networks that one links to. Each is taken to do its part of the link at once.

// A peer is another network's VPC, with the record that its spec comes to.
type peer struct {
	name   string
	vpc    object.Object
	record record.Record
}

// peersOf finds the networks that n names among the files of its own version, or else among the observed objects.
func (s Environment) peersOf(n Network) (peers []peer) {
	namespace, _ := api.SplitName(n.fullName)
	for _, name := range observe.NamedPeers(n.Get("spec"), namespace) {
		vpc := s.Observed.vpcOf(name).Clone()
		if other, given := n.siblings[name]; given {
			vpc = s.withNewRecord(other, vpc)
		}
		if stored, err := record.Read(vpc); err == nil && stored != nil && name != n.fullName {
			peers = append(peers, peer{name, vpc, *stored})
		}
	}
	return peers
}

// withNewRecord returns a network's VPC after one pass. A spec that is refused is reported under its own name.
func (s Environment) withNewRecord(n Network, observed object.Object) object.Object {
	pass, err := s.alone(n, s.Settings.open()).Call()
	if vpc := desired(pass, plan.VPCKey); err == nil && vpc != nil {
		return vpc.Clone().SetObject("status", observed.Get("status"))
	}
	return observed
}

// answering returns a function that brings a network's peers up to date with it, for use between passes.
func (s Environment) answering(c *offline.Cluster, n Network) func(offline.Pass) {
	peers := s.peersOf(n)
	return func(offline.Pass) {
		if len(peers) > 0 {
			placePeers(c, n, peers)
		}
	}
}

// placePeers puts the peers in a network's cluster, in place of any earlier ones.
func placePeers(c *offline.Cluster, n Network, peers []peer) {
	c.Others = slices.DeleteFunc(c.Others, func(o object.Object) bool {
		return o.Annotation(record.Annotation) != "" && o.Label(managed.LabelID) != n.ID
	})
	vpc := c.Composed[plan.VPCKey]
	// A record that cannot be read is reported by the pass.
	own, _ := record.Read(vpc)
	own = cmp.Or(own, &record.Record{})
	for _, p := range peers {
		// Other made-up IDs start with a zero, so this one is the higher, and the network requests unless its peer does.
		id := cmp.Or(p.vpc.Annotation(managed.AnnotationExternalName), own.Links[p.name].VPCID, formerID(n, own, p.name), "vpc-of-"+strings.ReplaceAll(p.name, "/", "-"))
		shown := p.vpc.Clone()
		shown.Get("metadata", "annotations").Set(managed.AnnotationExternalName, id)
		status := shown.Ensure("status").Ensure("atProvider")
		status.Set("ownerId", cmp.Or(status.Text("ownerId"), vpc.Text("status", "atProvider", "ownerId")))
		if link := p.record.Links[n.fullName]; !link.Routed {
			link = plan.PeerLink{VPCID: vpc.Annotation(managed.AnnotationExternalName), Agreed: true, Active: true, Routed: true}
			if link.Requests = c.Composed[plan.KindPeering.Key(id)] == nil && (p.name < n.fullName || id < link.VPCID); link.Requests {
				link.Connection = "pcx-0" + managed.Digest(p.name+" "+n.fullName, 16)
			}
			link.Connection = cmp.Or(link.Connection, own.Links[p.name].Connection)
			p.record.Links = map[string]plan.PeerLink{n.fullName: link}
		}
		p.record.Write(shown)
		c.Others = append(c.Others, shown)
	}
}

// formerID is the VPC that the entry for a network gave by its ID, before this edit.
func formerID(n Network, own *record.Record, network string) string {
	namespace, _ := api.SplitName(n.fullName)
	var written api.NetworkSpec
	// A spec that cannot be read is refused by the pass.
	_ = n.Get("spec").Decode(&written)
	for _, now := range written.Peerings {
		i := slices.IndexFunc(own.Spec.Peerings, func(was api.Peering) bool { return was.Name == now.Name })
		if i >= 0 && now.Network != nil && now.Network.From(namespace) == network {
			return own.Spec.Peerings[i].VPCID
		}
	}
	return ""
}

// unlinked warns of the links that the plan leaves out.
func unlinked(p offline.Pass) (warnings []string) {
	for _, name := range observe.NamedPeers(p.Snapshot.Composite.Spec, p.Snapshot.Owner.Namespace) {
		switch other, seen := p.Snapshot.Peers[name]; {
		case p.Intent.Plan == nil || p.Intent.Plan.Memory.Links[name].Agreed:
		case seen && !other.Lists:
			warnings = append(warnings, fmt.Sprintf("%s does not name this network in its spec.peerings, so that link is not made", name))
		default:
			warnings = append(warnings, fmt.Sprintf("the link to %s is neither shown nor checked; to see it, put both networks in the files and give each a range", name))
		}
	}
	return warnings
}
