package modeltest

import (
	"net/netip"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// This file plays provider-netclaim in an incident: its surveys, and a pool whose every range a rival is waiting for.

const (
	surveyPoll = time.Minute
	secondLook = 10 * time.Second
	rival      = "the rival"
)

type netclaim struct {
	down bool
	// failure is the reason that each survey fails with, or empty.
	failure string
	// holders has the holder of each range that has ever been leased. It is empty while the range is free.
	holders map[string]string
	// unleased says that the lease was deleted by hand and has no successor, so that only a person can free its range.
	unleased bool
	// hasRead says that a pass has been given a survey of the VPC.
	hasRead bool
}

// question changes when the function asks the survey about a change of its own.
func (n *incident) question() string {
	return n.cluster.Composed["survey"].Annotation(api.Group + "/asked-at")
}

func (n *incident) reconcileSurvey(t *tracked) {
	now := n.cluster.Now
	if t.Deleting() {
		n.removeObject(t) // It has no finalizer.
		return
	}
	changed := t.synced != t.generation()
	if n.netclaim.down || !changed && now.Before(t.nextPoll) {
		return
	}
	asked := t.Get("spec", "forProvider")
	failure, vpc := n.netclaim.failure, n.aws.byID[asked.Text("vpcId")]
	switch {
	case failure == facts.ReasonWrongAccount && vpc == nil:
		failure = "" // Any account has zones.
	case failure == facts.ReasonWrongAccount && t.Text("status", "atProvider", "vpc", "id") != vpc.id:
		failure = facts.ReasonVPCNotFound // Only the last facts tell which account could see it.
	case failure == "" && vpc != nil && vpc.gone:
		failure = facts.ReasonVPCNotFound
	}
	if failure != "" {
		n.cluster.SetCondition(t.Object, "Synced", "False", failure, "cannot read AWS")
		return
	}

	found := n.survey(vpc)
	found.VPCID, found.Revision = asked.Text("vpcId"), asked.Text("revision")
	found.ObservedAt, found.ValidUntil = new(metav1.NewTime(now)), new(metav1.NewTime(now.Add(3*surveyPoll)))
	t.Ensure("status").SetObject("atProvider", must(object.Encode(&found)))
	n.cluster.SetCondition(t.Object, "Synced", "True", "ReconcileSuccess", "")
	n.log("a survey is taken of revision %q", found.Revision)
	// A first look may come before AWS shows what has just been built, so what it lacks proves nothing.
	for _, b := range n.breaks {
		b.shown = !changed && vpc != nil
	}
	t.synced, t.nextPoll = t.generation(), now.Add(surveyPoll)
	if changed {
		t.nextPoll = now.Add(secondLook)
	}
}

// survey reads the model's AWS. With no VPC it reads only the zones.
func (n *incident) survey(vpc *resource) facts.SurveyObservation {
	var found facts.SurveyObservation
	for _, id := range allZones {
		found.Zones = append(found.Zones, facts.Zone{Name: zoneNames[id], ID: id})
	}
	if vpc == nil {
		return found
	}
	found.VPC, found.ForeignInterfaces = &facts.VPC{ID: vpc.id, CIDRBlock: vpc.block.String()}, &facts.Interfaces{}
	for _, res := range n.aws.live {
		switch {
		case res.is("subnet"):
			found.Subnets = append(found.Subnets, surveySubnet(res, found.ForeignInterfaces))
		case res.is("table"):
			found.RouteTables = append(found.RouteTables, n.surveyTable(res))
		case res.is("group"):
			found.SecurityGroups = append(found.SecurityGroups, n.surveyGroup(res))
		case res.is("internet-gateway"):
			found.InternetGatewayIDs = append(found.InternetGatewayIDs, res.id)
		case res.is("nat"):
			found.NATGateways = append(found.NATGateways, facts.NATGateway{ID: res.id, State: facts.StateAvailable})
		case res.kind == "VPCEndpoint":
			found.Endpoints = append(found.Endpoints, facts.Endpoint{ID: res.id, State: facts.StateAvailable, Ours: true})
		}
	}
	return found
}

func surveySubnet(res *resource, foreign *facts.Interfaces) facts.Subnet {
	s := facts.Subnet{ID: res.id, Zone: zoneNames[res.zone()], ZoneID: res.zone(), CIDRBlock: res.block.String()}
	s.FreeAddresses = 1<<(32-res.block.Bits()) - plan.ReservedAddresses
	if res.occupied {
		s.ForeignInterfaces, s.ForeignInterfaceID = 1, "eni-in-"+res.id
		foreign.Count++
		foreign.Sample = append(foreign.Sample, facts.Interface{ID: s.ForeignInterfaceID, SubnetID: res.id})
	}
	return s
}

func (n *incident) surveyTable(res *resource) facts.RouteTable {
	table := facts.RouteTable{ID: res.id}
	for _, inline := range res.List("associations") {
		if id := inline.Text("subnetId"); !n.aws.byID[id].gone {
			table.Associations = append(table.Associations, facts.Association{ID: "rtbassoc-" + id, SubnetID: id})
		}
	}
	for _, other := range n.aws.live {
		switch {
		case other.Text("routetableid") != res.id:
		case other.is("association"):
			table.Associations = append(table.Associations, facts.Association{ID: other.id, SubnetID: other.Text("subnetid")})
		case other.is("route"):
			route := facts.Route{Destination: other.name[strings.LastIndex(other.name, " ")+1:], Target: other.text(targetFields...)}
			route.Blackhole = n.aws.byID[route.Target] != nil && n.aws.byID[route.Target].gone
			table.Routes = append(table.Routes, route)
		}
	}
	return table
}

func (n *incident) surveyGroup(res *resource) facts.SecurityGroup {
	group := facts.SecurityGroup{ID: res.id, Name: res.name, Ours: true}
	for _, rule := range n.aws.live {
		if rule.Text("securitygroupid") == res.id && (rule.is("ingress") || rule.is("egress")) {
			group.Rules = append(group.Rules, facts.Rule{ID: rule.id, Egress: rule.is("egress")})
		}
	}
	return group
}

// reconcileLease keeps the pool's contract: a deleted lease frees its range, unless it orphans it or says inUse.
func (n *incident) reconcileLease(t *tracked) {
	if n.netclaim.down {
		return
	}
	asked, holders := fieldsOf(t.Object), n.netclaim.holders
	block, holder := leased(asked), asked.Text("holder")
	switch {
	case t.Deleting():
		if holders[block] == holder && !t.orphans() && !asked.on("inuse") {
			n.log("the pool frees %s", block)
			holders[block] = ""
		}
		n.removeObject(t)
	case t.paused():
	case holders[block] == "" || holders[block] == holder:
		holders[block], n.netclaim.unleased = holder, false
		n.cluster.Reconcile(t.Object)
	default:
		n.cluster.SetCondition(t.Object, "Ready", "False", facts.ReasonRangeTaken, block+" is taken")
	}
}

// serveRival gives the rival each range that has been freed. It builds a VPC there at once.
func (n *incident) serveRival() {
	for block, holder := range n.netclaim.holders {
		if holder == "" {
			n.netclaim.holders[block] = rival
			n.seen = append(n.seen, rivalServed)
			n.checkRanges()
		}
	}
}

// rivalHas reports whether the rival's VPC overlaps a range.
func (n *incident) rivalHas(block netip.Prefix) bool {
	var ranges []netip.Prefix
	for text, holder := range n.netclaim.holders {
		if holder == rival {
			ranges = append(ranges, prefix(text))
		}
	}
	return slices.ContainsFunc(ranges, block.Overlaps)
}
