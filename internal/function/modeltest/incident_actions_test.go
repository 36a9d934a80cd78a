package modeltest

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	input "github.com/netclaim/netclaim/input/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/object"
)

const annotationRecord = api.Group + "/record"

// An action is one thing that an operator does. It reports whether it could be done now.
type action struct {
	name   string
	weight int
	do     func(n *incident) bool
}

var actions = []action{
	{"edit the spec", 8, (*incident).editSpec},
	{"delete the claim", 6, (*incident).requestDeletion},
	{"try a deletion as a dry run", 2, (*incident).dryRun},
	{"pause the claim", 2, (*incident).pauseClaim},
	{"hold the network", 1, (*incident).hold},
	{"remove the claim's finalizer", 8, (*incident).removeClaim},
	{"add a consumer", 3, (*incident).addConsumer},
	{"add a network interface", 3, (*incident).addInterface},

	{"remove the settings", 2, (*incident).removeSettings},
	{"corrupt the settings", 2, (*incident).corruptSettings},
	{"remove the record", 3, func(n *incident) bool { return n.changeRecord(func(string) string { return "" }) }},
	{"garble the record", 1, func(n *incident) bool { return n.changeRecord(func(s string) string { return s[:len(s)/2] }) }},
	{"edit the record", 2, func(n *incident) bool { return n.changeRecord(forge) }},

	{"delete an object", 4, (*incident).deleteByHand},
	{"remove an object and its finalizer", 4, (*incident).removeByForce},
	{"corrupt an object", 3, (*incident).corruptObject},
	{"delete the lease", 4, func(n *incident) bool { return n.withLease(n.deleteObject) }},
	{"remove the lease and its finalizer", 2, func(n *incident) bool { return n.withLease(n.removeObject) }},
	{"delete the survey", 2, (*incident).deleteSurvey},

	{"delete a subnet in AWS", 3, func(n *incident) bool { return n.deleteInAWS("subnet") }},
	{"delete a NAT gateway in AWS", 2, func(n *incident) bool { return n.deleteInAWS("nat") }},
	{"delete a route in AWS", 2, func(n *incident) bool { return n.deleteInAWS("route") }},
	{"revoke a rule in AWS", 1, func(n *incident) bool { return n.deleteInAWS(pick(n.dice, "ingress", "egress")) }},
	{"delete the VPC in AWS", 1, (*incident).deleteVPC},
	{"redirect a route in AWS", 3, (*incident).redirectRoute},

	{"stop provider-netclaim", 2, func(n *incident) bool { n.netclaim.down = true; return true }},
	{"make surveys fail", 1, func(n *incident) bool { return n.failSurveys(facts.ReasonDenied, facts.ReasonThrottled) }},
	{"survey the wrong account", 1, func(n *incident) bool { return n.failSurveys(facts.ReasonWrongAccount) }},
	{"put the platform right", 2, func(n *incident) bool { n.mendPlatform(); return true }},
}

// act does one action that can be done.
func (n *incident) act() {
	var hat []action
	for _, a := range actions {
		hat = append(hat, slices.Repeat([]action{a}, a.weight)...)
	}
	for done := n.collected; !done; {
		a := pick(n.dice, hat...)
		done = n.try(a.name, a.do)
	}
}

func (n *incident) try(name string, do func(*incident) bool) bool {
	mark := len(n.history)
	if n.log("* %s", name); !do(n) {
		n.history = n.history[:mark]
		return false
	}
	n.seen = append(n.seen, name)
	return true
}

// smallEdits are those that take something away, or move it, in a network that stays small.
var smallEdits = []string{"zone count", "zone list", "tier", "egress", "tags", "deletion policy"}

func (n *incident) editSpec() bool {
	// A claim passes on no edit while it is paused or being deleted.
	if n.requested || n.claimPaused() || n.hasLostObjects() {
		return false
	}
	name := pick(n.dice, smallEdits...)
	e, chosen := n.editor(n.accepted), edits[slices.IndexFunc(edits, func(e edit) bool { return e.name == name })]
	chosen.apply(e)
	e.mend()
	d := &draft{NetworkSpec: e.NetworkSpec, edit: name}
	if n.chance(15) {
		d.wrong = true
		pick(n.dice, mistakes...).apply(e)
	}
	n.rewrite(d)
	return true
}

// hasLostObjects reports whether AWS has a resource that no object stands for, or soon none will.
func (n *incident) hasLostObjects() bool {
	return slices.ContainsFunc(n.aws.live, func(res *resource) bool {
		t := n.find(res.key)
		return t == nil || t.byHand
	})
}

// requestDeletion does not ask the Usage of the claim, which may not be in place yet.
func (n *incident) requestDeletion() bool {
	if n.kind != api.KindClaim || n.requested {
		return false
	}
	// Few deletions would meet an obstacle by chance.
	switch n.IntN(6) {
	case 0:
		n.try(overConsumer, (*incident).addConsumer)
	case 1:
		n.try(overConsumer, (*incident).addConsumer)
		n.try("remove the settings", (*incident).removeSettings)
	case 2:
		n.try(overInterface, (*incident).addInterface)
	case 3:
		n.dryRun()
		n.try(overPause, (*incident).pauseClaim)
	}
	n.requested = true
	n.cluster.Claim.Get("metadata").Set("deletionTimestamp", n.timestamp())
	return true
}

func (n *incident) dryRun() bool {
	if n.kind != api.KindClaim || n.attempted() {
		return false
	}
	annotate(n.cluster.Composite, protect.AnnotationAttempt, "Background")
	return true
}

func (n *incident) pauseClaim() bool {
	if n.cluster.Claim == nil || n.claimPaused() || n.unguarded() {
		return false
	}
	annotate(n.cluster.Claim, annotationPaused, "true")
	return true
}

// unguarded reports whether the function has handed the composite over to Crossplane.
func (n *incident) unguarded() bool {
	return n.requested && n.cluster.Composed[protect.GuardKey] == nil
}

// subject is the object that the user writes, or nil once that is gone.
func (n *incident) subject() object.Object {
	if n.kind == api.KindClaim {
		return n.cluster.Claim
	}
	return n.cluster.Composite
}

func (n *incident) hold() bool {
	if n.subject() == nil || n.unguarded() {
		return false
	}
	annotate(n.subject(), api.AnnotationHold, "an incident")
	return true
}

func (n *incident) removeClaim() bool {
	if !n.cluster.Claim.Deleting() {
		return false
	}
	n.removedClaim, n.cluster.Claim = n.cluster.Claim, nil
	return true
}

func (n *incident) consumer() object.Object {
	return n.cluster.Find(consumerKind.Kind, namespace, "workloads")
}

func (n *incident) addConsumer() bool {
	if n.kind != api.KindClaim || n.requested || n.consumer() != nil {
		return false
	}
	o := object.New(consumerKind.APIVersion, consumerKind.Kind)
	o.Ensure("metadata").Set("name", "workloads").Set("namespace", namespace).Ensure("labels").Set(api.LabelNetwork, "payments")
	n.cluster.Others = append(n.cluster.Others, o)
	return true
}

// addInterface picks a subnet that nobody has asked to have removed, in a VPC that a survey has read.
func (n *incident) addInterface() bool {
	res := n.anyResource("subnet")
	if res == nil || n.requested || !n.netclaim.hasRead || n.written != n.accepted {
		return false
	}
	res.occupied = true
	return true
}

// anyResource picks a resource of a sort that the accepted spec has, and that is not on its way out. It may be nil.
func (n *incident) anyResource(sort string) *resource {
	candidates := without(slices.Clone(n.aws.live), func(res *resource) bool {
		t := n.find(res.key)
		return !res.is(sort) || t == nil || t.Deleting() || t.leaving() || !n.wanted(t, res)
	})
	if len(candidates) == 0 {
		return nil
	}
	res := pick(n.dice, candidates...)
	n.log("* that is, %s", res.name)
	return res
}

func (t *tracked) leaving() bool { return t.Label(api.Group+"/leaving") != "" }

func (n *incident) replaceSettings(with object.Object) bool {
	n.cluster.Others = without(n.cluster.Others, func(o object.Object) bool { return o.Text("kind") == input.SettingsKind })
	if with != nil {
		n.cluster.Others = append(n.cluster.Others, with)
	}
	return true
}

func (n *incident) removeSettings() bool { return n.replaceSettings(nil) }

func (n *incident) corruptSettings() bool {
	settings := n.settings.Clone()
	if data := settings.Get("data"); n.chance(50) {
		data["consumer"] = data["consumers"]
		delete(data, "consumers")
	} else {
		data.List("consumers")[0].Set("apiVersion", "eks.example.org/v9")
	}
	return n.replaceSettings(settings)
}

func (n *incident) changeRecord(change func(string) string) bool {
	vpc := n.cluster.Composed["vpc"]
	if !json.Valid([]byte(vpc.Annotation(annotationRecord))) {
		return false
	}
	annotate(vpc, annotationRecord, change(vpc.Annotation(annotationRecord)))
	return true
}

// forge makes a record say that the network has no tier but one that it never had, and is being taken apart.
func forge(record string) string {
	return strings.Replace(record, `{"spec":{`, `{"dismantling":true,"spec":{"tiers":[{"name":"forged","type":"Isolated"}],`, 1)
}

// anyObject picks the object of a resource that is to stay. It may be nil.
func (n *incident) anyObject() *tracked {
	sort := pick(n.dice, "vpc", "vpc", "subnet", "subnet", "table", "route", "nat", "address", "group", "internet-gateway")
	res := n.anyResource(sort)
	if res == nil || n.requested || n.written != n.accepted {
		return nil
	}
	// The function knows a resource by the ID that a pass has put in the status.
	if !res.is("route") && n.cluster.Composite.Text("status", "resourceIds", res.key) != res.id {
		return nil
	}
	return n.find(res.key)
}

// deleteByHand leaves the function one pass to save the resource. Only behind a claim's guard does it try.
func (n *incident) deleteByHand() bool {
	t := n.anyObject()
	if t == nil || protect.InUse(t.Object) || n.kind != api.KindClaim && !t.orphans() {
		return false
	}
	n.deleteObject(t)
	t.byHand, t.unnoticed = true, true
	return true
}

func (n *incident) removeByForce() bool {
	t := n.anyObject()
	if t == nil || protect.InUse(t.Object) {
		return false
	}
	n.removeObject(t)
	return true
}

func (n *incident) corruptObject() bool {
	t := n.anyObject()
	switch how := pick(n.dice, "status", "labels", "ID", "range"); {
	case t == nil, how == "range" && t.kind != "Subnet":
		return false
	case how == "status":
		delete(t.Object, "status")
		t.lookAgainAt(n.cluster.Now)
	case how == "labels":
		labels := t.Get("metadata", "labels")
		for name := range labels {
			if strings.HasPrefix(name, api.Group) {
				delete(labels, name)
			}
		}
	case how == "ID":
		annotate(t.Object, annotationID, "")
		t.id, t.unnoticed = "", true
	default:
		t.Get("spec", "forProvider").Set("cidrBlock", "10.0.15.240/28")
	}
	return true
}

func (n *incident) withLease(do func(*tracked)) bool {
	i := slices.IndexFunc(n.tracked, func(t *tracked) bool { return t.kind == kindLease && !t.Deleting() })
	if i < 0 || protect.InUse(n.tracked[i].Object) {
		return false
	}
	n.netclaim.unleased = true
	do(n.tracked[i])
	return true
}

func (n *incident) deleteSurvey() bool {
	t := n.find("survey")
	if t != nil {
		n.removeObject(t)
	}
	return t != nil
}

func (n *incident) deleteInAWS(sort string) bool {
	res := n.anyResource(sort)
	if res == nil || n.requested || n.aws.obstacle(res) != "" {
		return false
	}
	n.destroy(res)
	n.noteGone(res)
	return true
}

// deleteVPC takes all that is in the VPC with it, as AWS's console does.
func (n *incident) deleteVPC() bool {
	vpc := n.anyResource("vpc")
	if vpc == nil || n.requested || n.anyOccupied() {
		return false
	}
	for _, res := range slices.Clone(n.aws.live) {
		if !res.is("address") {
			n.aws.remove(res)
		}
	}
	n.noteGone(vpc)
	return true
}

// redirectRoute sends a private subnet's traffic to the internet gateway.
func (n *incident) redirectRoute() bool {
	res, gateway := n.anyResource("route"), n.aws.named("internet-gateway")
	if res == nil || gateway == nil || n.requested || res.Text("natgatewayid") == "" {
		return false
	}
	delete(res.Object, "natgatewayid")
	res.Set("gatewayid", gateway.id)
	n.breaks = append(n.breaks, &breakage{what: res.name + " leads to the internet gateway", lasts: func() bool {
		return !res.gone && res.Text("gatewayid") != "" && n.want.has(res.name)
	}})
	return true
}

func (n *incident) failSurveys(reasons ...string) bool {
	n.netclaim.failure = pick(n.dice, reasons...)
	return true
}

func (n *incident) mendPlatform() {
	n.netclaim.down, n.netclaim.failure = false, ""
	n.replaceSettings(n.settings)
	if vpc := n.find("vpc"); vpc != nil && !json.Valid([]byte(vpc.Annotation(annotationRecord))) {
		annotate(vpc.Object, annotationRecord, "") // As the error advises.
	}
}

// undo does what only a person can.
func (n *incident) undo() {
	c := n.cluster
	n.mendPlatform()
	c.Others = without(c.Others, func(o object.Object) bool { return o.Text("kind") == consumerKind.Kind })
	for _, res := range n.aws.live {
		res.occupied = false
	}
	annotate(c.Composite, api.AnnotationHold, "")
	if c.Claim != nil {
		annotate(c.Claim, api.AnnotationHold, "")
		annotate(c.Claim, annotationPaused, "")
	}
	// The first pass may still refuse a sound spec for the platform's sake.
	if !n.requested && n.written != n.accepted && n.refused && n.calmSteps == 1 {
		n.rewrite(&draft{NetworkSpec: n.accepted.NetworkSpec, edit: "put back"})
	}
	n.calmSteps++
	n.reclaim()
	n.mendRoutes()
}

// reclaim sees to a composite whose claim has gone, where the function cannot.
func (n *incident) reclaim() {
	switch c := n.cluster; {
	case n.removedClaim == nil || n.collected:
	case c.Composite.Condition(api.ConditionProvisioned).Reason() == api.ReasonClaimMissing:
		n.log("* apply the claim again, and delete it")
		c.Claim, n.removedClaim = n.removedClaim, nil
		c.Claim.Get("metadata").Set("deletionTimestamp", n.timestamp())
	case n.find(protect.GuardKey) == nil:
		// The claim went after the guard, before it had deleted the composite.
		n.log("* delete the composite")
		n.deleteComposite()
	}
}

// mendRoutes runs the command that a finding gives, because provider-aws never changes a route's target.
func (n *incident) mendRoutes() {
	for _, finding := range n.cluster.Composite.List("status", "findings") {
		t := n.find(finding.Text("resource"))
		if n.upjet || t == nil || !strings.HasPrefix(finding.Text("fix"), "aws ec2 replace-route ") {
			continue
		}
		if res := n.resourceOf(t); res != nil {
			res.fields = fieldsOf(t.Object)
		}
	}
}
