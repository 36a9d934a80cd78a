package observe

import (
	"cmp"
	"net/netip"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/record"
	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// This file reads other networks: those that this one links to, and those that read it through spec.existing.

// LabelReads is on the survey of an existing network that has been accepted and published, and holds the VPC's ID.
const LabelReads = api.Group + "/reads"

// maxPeerings is the schema's limit, which a platform's own composite need not enforce.
const maxPeerings = 16

// NamedPeers lists the full names of the networks that a written spec names, which may yet be refused.
func NamedPeers(spec object.Object, namespace string) (names []string) {
	written := spec.List("peerings")
	for _, peering := range written[:min(len(written), maxPeerings)] {
		if n := peering.Get("network"); n.Text("name") != "" {
			names = append(names, api.NetworkRef{Name: n.Text("name"), Namespace: n.Text("namespace"), Kind: n.Text("kind")}.From(namespace))
		}
	}
	return names
}

// linkedNames adds those of the last accepted spec.
func (s *Snapshot) linkedNames() []string {
	names := NamedPeers(s.Composite.Spec, s.Owner.Namespace)
	for _, peering := range cmp.Or(s.Record.Value, &record.Record{}).Spec.Peerings {
		if peering.Network != nil {
			names = append(names, peering.Network.From(s.Owner.Namespace))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (r reader) readPeers() {
	r.Peers = map[string]plan.Peer{}
	for _, name := range r.linkedNames() {
		if peer := r.findPeer(name, cmp.Or(r.Record.Value, &record.Record{}).Links[name]); peer.VPCID != "" {
			r.Peers[name] = peer
		}
	}
}

// findPeer looks among the VPCs of the network's own provider, and only then among those of the others.
// A claim and a Network can have the same name, so it goes on until it has the VPC that was agreed to.
func (r reader) findPeer(fullName string, link plan.PeerLink) (found plan.Peer) {
	namespace, name := api.SplitName(fullName)
	if len(validation.IsValidLabelValue(namespace))+len(validation.IsValidLabelValue(name)) > 0 {
		return found // Such a selector would fail the pass. The next phase refuses the name.
	}
	others := slices.DeleteFunc(slices.Clone(managed.Providers), func(p *managed.Provider) bool { return p == r.Provider })
	for _, p := range slices.Insert(others, 0, r.Provider) {
		apiVersion, kind, _ := p.TypeOf(plan.KindVPC)
		q := query{apiVersion, kind, api.LabelNetwork, name}
		key := q.key() + "&" + api.LabelNetworkNamespace + "=" + namespace
		if p != r.Provider && r.ask.installed(key, apiVersion, kind) != Known {
			continue
		}
		for _, o := range r.ask.labelled(key, q, map[string]string{api.LabelNetworkNamespace: namespace}).Value {
			// Whoever may write VPCs in one namespace cannot speak for another.
			peer, known := r.asPeer(p, o, link.Connection)
			if known && (o.Namespace() == "" || o.Namespace() == namespace) && (found.VPCID == "" || peer.VPCID == link.VPCID) {
				found = peer
			}
		}
		if found.VPCID != "" && found.VPCID == cmp.Or(link.VPCID, found.VPCID) {
			break
		}
	}
	return found
}

// asPeer knows nothing of a network whose VPC has no ID yet, or whose record is lost.
func (r reader) asPeer(p *managed.Provider, o object.Object, connection string) (peer plan.Peer, known bool) {
	vpc := p.Read(plan.VPCKey, o)
	stored, err := record.Read(o)
	if err != nil || stored == nil || vpc.ID == "" || !stored.Range.IsValid() && !stored.Dismantling {
		return peer, false
	}
	peer = plan.Peer{
		VPCID: vpc.ID, Account: vpc.Account, Region: stored.Spec.Region, ProviderConfig: stored.Spec.ProviderConfigName,
		Ranges:   append([]netip.Prefix{stored.Range}, cidr.Valid(stored.Spec.SecondaryCIDRBlocks)...),
		Deleting: stored.Deleting, LocalOnly: p.Abilities.PeersInRegion,
		Link: stored.Links[r.Owner.FullName()],
	}
	// Crossplane takes apart a network with no claim by itself. A claim's VPC object may also be deleted by a slip.
	unclaimed := o.Label("crossplane.io/claim-name") == ""
	if stored.Dismantling || o.Deleting() && !managed.Orphans(o) && (stored.Deleting || unclaimed) {
		return peer, true
	}
	peer.ListsByID = connection != "" && slices.ContainsFunc(stored.Spec.Routes, func(route api.Route) bool { return route.VPCPeeringConnectionID == connection })
	for _, peering := range stored.Spec.Peerings {
		switch {
		case peering.Network != nil:
			peer.Lists = peer.Lists || peering.Network.From(o.Label(api.LabelNetworkNamespace)) == r.Owner.FullName()
		case peering.VPCID == r.VPCID():
			peer.ListsByID = true
		}
	}
	return peer, true
}

func (r reader) readReaders() {
	id := r.VPCID()
	if id == "" || r.FactsProvider != Known || r.Composite.Rendered || len(validation.IsValidLabelValue(id)) > 0 {
		return
	}
	for _, apiVersion := range []string{facts.APIVersion, facts.NamespacedAPIVersion} {
		for _, o := range r.ask.list(query{apiVersion, facts.KindSurvey, LabelReads, id}).Value {
			if o.Label(managed.LabelID) != r.Owner.ID && o.Controller() != "" {
				r.Users.Readers = append(r.Users.Readers, api.NetworkRef{Name: o.Label(api.LabelNetwork)}.From(o.Label(api.LabelNetworkNamespace)))
			}
		}
	}
	slices.Sort(r.Users.Readers)
}
