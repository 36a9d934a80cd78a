package modeltest

import (
	"net/netip"
	"slices"
	"time"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/object"
)

// This file plays the AWS provider in an incident. It finds a resource only by what its object says.

const (
	annotationCreatePending = "crossplane.io/external-create-pending"
	annotationCreateFailed  = "crossplane.io/external-create-failed"
)

// resourceOf is the live resource that an object stands for, or nil. A route has no ID, and is found by its place.
func (n *incident) resourceOf(t *tracked) *resource {
	if t.kind == "Route" {
		name, _ := n.aws.identify(t.kind, t.key, fieldsOf(t.Object))
		if i := slices.IndexFunc(n.aws.live, func(res *resource) bool { return res.name == name }); i >= 0 {
			return n.aws.live[i]
		}
		return nil
	}
	if res := n.aws.byID[t.Annotation(annotationID)]; res != nil && !res.gone {
		return res
	}
	return nil
}

func (n *incident) reconcileResource(t *tracked) {
	now := n.cluster.Now
	if t.unnoticed || !t.due(now) {
		return
	}
	poll := time.Minute
	if n.upjet {
		poll = 10 * time.Minute
	}
	switch res := n.resourceOf(t); {
	case t.Deleting() && t.Condition("Ready") == nil && t.id == "" && t.paused():
		// It was never started, so it has no finalizer.
		n.removeObject(t)
	case t.paused():
		n.cluster.SetCondition(t.Object, "Synced", "False", "ReconcilePaused", "")
	case t.Deleting():
		n.deleteResource(t, res)
	case res == nil:
		n.createResource(t)
	default:
		n.updateResource(t, res)
	}
	if t.Condition("Synced").Reason() == "ReconcileError" || n.pending(t) {
		poll = 0
	}
	t.lookAgainAt(now.Add(poll))
}

func (n *incident) pending(t *tracked) bool { return t.Condition("Ready").Reason() == "Creating" }

func (n *incident) deleteResource(t *tracked, res *resource) {
	if res != nil && !t.orphans() {
		if t.byHand {
			t.neededBy = n.neededBy(t, res)
		}
		if t.neededBy != "" {
			n.fail(inUseStays, "AWS is asked to delete %s, though %s", res.name, t.neededBy)
		}
		if res.doomed = true; n.aws.obstacle(res) != "" {
			n.refuse(&t.managed, "delete failed: DependencyViolation: "+n.aws.obstacle(res))
			return
		}
		if n.destroy(res); res.is("subnet") && n.requested {
			n.noteGone(res)
		}
		n.log("AWS deletes %s", res.name)
	}
	if !n.rough || n.chance(70) {
		n.removeObject(t)
	}
}

// destroy also removes what AWS does not keep without the resource.
func (n *incident) destroy(res *resource) {
	for _, user := range n.aws.users(res) {
		rule := user.Text("securitygroupid") == res.id && (user.is("ingress") || user.is("egress"))
		if rule || user.is("association") || user.is("route") && res.is("table") {
			n.aws.remove(user)
		}
	}
	n.aws.remove(res)
}

// rejection is what AWS answers to fields that it cannot act on, or empty.
func (n *incident) rejection(asked, had fields) string {
	for _, used := range n.aws.uses(asked) {
		if used.gone && !slices.Contains(n.aws.uses(had), used) {
			return "NotFound: something that it refers to is gone"
		}
	}
	return ""
}

func (n *incident) createResource(t *tracked) {
	annotate(t.Object, annotationCreatePending, n.timestamp())
	asked := fieldsOf(t.Object)
	rejection := n.rejection(asked, fields{})
	if asked.Text("availabilityzone") != "" && asked.Text("availabilityzoneid") != "" {
		rejection = "InvalidParameterCombination: a zone's name and its ID cannot both be given"
	}
	if rejection != "" {
		n.failCreation(t, rejection)
		return
	}
	res := &resource{kind: t.kind, key: t.key, fields: asked, subnetType: t.Label(api.LabelType)}
	res.config = t.Text("spec", "providerConfigRef", "name")
	res.name, _ = n.aws.identify(t.kind, t.key, asked)
	if res.is("vpc") || res.is("range") || res.is("subnet") {
		res.block = netip.MustParsePrefix(leased(asked))
	}
	n.checkIsNew(res)

	delete(t.Object, "status")
	annotate(t.Object, annotationID, "")
	n.cluster.Reconcile(t.Object)
	res.id = t.Annotation(annotationID)
	n.aws.add(res)
	n.log("AWS creates %s as %s", res.name, res.id)
	n.checkRanges()
	if t.id = res.id; t.kind == "Route" && !n.upjet {
		t.id = t.Name()
		annotate(t.Object, annotationID, t.id)
	}
	if n.show(t, res); res.is("nat") && n.rough {
		n.cluster.SetCondition(t.Object, "Ready", "False", "Creating", "")
	}
}

func (n *incident) failCreation(t *tracked, message string) {
	n.log("AWS does not create %s: %s", t.key, message)
	n.refuse(&t.managed, "create failed: "+message)
	if n.upjet {
		n.cluster.SetCondition(t.Object, "LastAsyncOperation", "False", "AsyncCreateFailure", message)
	} else {
		annotate(t.Object, annotationCreateFailed, n.timestamp())
	}
}

// updateResource passes over what cannot change, as provider-aws does.
func (n *incident) updateResource(t *tracked, res *resource) {
	asked := fieldsOf(t.Object)
	if rejection := n.rejection(asked, res.fields); rejection != "" {
		n.refuse(&t.managed, "update failed: "+rejection)
		return
	}
	t.res, res.doomed = res, false
	n.update(&t.managed, asked)
	if t.kind == "Route" && !n.upjet {
		annotate(t.Object, annotationID, t.Name())
	} else if t.kind == "Route" {
		annotate(t.Object, annotationID, res.id)
	}
	n.show(t, res)
}

// show writes the status, and fills in a subnet's zone.
func (n *incident) show(t *tracked, res *resource) {
	if t.kind == "Subnet" {
		t.zone = res.zone()
		t.fillInZone(t.zone)
	}
	isAsync := func(c object.Object) bool { return c.Text("type") == "LastAsyncOperation" }
	conditions := without(t.List("status", "conditions"), isAsync)
	t.Ensure("status").SetList("conditions", conditions...)
	n.cluster.Reconcile(t.Object)
	t.Get("status", "atProvider").SetRange("cidrBlock", res.block)
	n.showOthers(t.Object, res)
}
