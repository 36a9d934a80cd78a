package modeltest

import (
	"slices"
	"time"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/object"
)

// This file plays Crossplane and the API server in an incident.

// A tracked is a composed object, with what its controller and the checks remember of it.
type tracked struct {
	managed
	// id and zone are what the provider has written in it. A field that the function leaves out stays the provider's.
	id, zone string
	// lastAnnotations and lastGeneration are what its controller last saw, and nextPoll is when that looks again unasked.
	lastAnnotations object.Object
	lastGeneration  float64
	nextPoll        time.Time

	// neededBy says why its resource was in use when the object was deleted. It is empty if it was not.
	neededBy string
	// byHand says that the operator deleted it, and unnoticed that no pass has ended since the operator touched it.
	byHand, unnoticed bool
}

// due reports whether the object has changed since its controller last looked, or its poll has come.
func (t *tracked) due(now time.Time) bool {
	changed := t.lastGeneration != t.generation() || !object.Equal(t.lastAnnotations.Value(), t.At("metadata", "annotations"))
	return changed || t.Deleting() || !now.Before(t.nextPoll)
}

func (t *tracked) lookAgainAt(next time.Time) {
	t.lastAnnotations, t.lastGeneration, t.nextPoll = t.Get("metadata", "annotations").Clone(), t.generation(), next
}

func (n *incident) find(key string) *tracked {
	if i := slices.IndexFunc(n.tracked, func(t *tracked) bool { return t.key == key }); i >= 0 {
		return n.tracked[i]
	}
	return nil
}

// reconcileComposite runs a pass, and reports whether any object changed.
func (n *incident) reconcileComposite() bool {
	n.passes++
	undo := n.fault.tamperWithRequest(n.run)
	p, err := n.cluster.Call()
	undo()
	if n.faulty = err != nil; n.faulty {
		n.log("the function fails: %v", err)
		return false
	}
	n.judge(p)
	n.fault.tamperWithResponse(n.run, p)
	question := n.question()
	changed, err := n.cluster.Apply(p.Response)
	if err != nil {
		n.fail(recovers, "Crossplane fails: %v", err)
	}
	n.log("%s, Ready=%t: %.160s", p.Life.State, n.ready(), n.cluster.Composite.Condition(api.ConditionProvisioned).Message())
	n.track()
	n.checkReady(question == n.question())
	return changed
}

// track takes note of the objects that a pass has made or deleted.
func (n *incident) track() {
	for _, o := range n.cluster.All() {
		key, kind := o.Annotation(annotationKey), o.Text("kind")
		if key != "" && n.find(key) == nil {
			n.tracked = append(n.tracked, &tracked{managed: managed{Object: o, kind: kind, key: key}})
		}
	}
	for _, t := range n.tracked {
		t.unnoticed = false
		if t.Annotation(annotationID) == "" {
			t.Get("metadata", "annotations").Set(annotationID, t.id)
		}
		if t.zone != "" {
			t.fillInZone(t.zone)
		}
		if t.Deleting() && !t.dying {
			n.log("the function drops %s", t.key)
			n.deleteObject(t)
		}
	}
}

func (n *incident) deleteObject(t *tracked) {
	if t.dying {
		return
	}
	if t.dying = true; !t.Deleting() {
		t.Get("metadata").Set("deletionTimestamp", n.timestamp())
	}
	if res := n.resourceOf(t); res != nil {
		t.neededBy = n.neededBy(t, res)
	}
}

func (n *incident) removeObject(t *tracked) {
	n.cluster.Remove(t.Object)
	n.tracked = without(n.tracked, func(other *tracked) bool { return other == t })
}

func (n *incident) timestamp() string { return n.cluster.Now.Format(time.RFC3339) }

func (n *incident) ready() bool { return n.cluster.Composite.Condition("Ready").True() }

// reconcileUsage also serves for a Secret, which only has to go when it is deleted.
func (n *incident) reconcileUsage(t *tracked) {
	if !t.Deleting() {
		if t.Condition("Ready") == nil {
			n.cluster.Reconcile(t.Object)
		}
		return
	}
	n.removeObject(t)
	if t.key == protect.GuardKey && t.At("spec", "replayDeletion").GetBoolValue() && n.attempted() {
		n.deleteComposite()
	}
}

func (n *incident) attempted() bool {
	return n.cluster.Composite.Annotation(protect.AnnotationAttempt) != ""
}

// deleteComposite is refused by the guard. Without one, every object is deleted at once, and no pass runs again.
func (n *incident) deleteComposite() {
	switch {
	case n.collected:
	case n.find(protect.GuardKey) != nil:
		annotate(n.cluster.Composite, protect.AnnotationAttempt, "Foreground")
	default:
		n.log("the composite is deleted")
		for _, t := range n.tracked {
			n.deleteObject(t)
		}
		n.collected = true
	}
}

// syncClaim is the claim's controller.
func (n *incident) syncClaim() {
	switch c := n.cluster; {
	case c.Claim == nil || n.claimPaused():
	case c.Claim.Deleting():
		n.deleteComposite()
	default:
		annotate(c.Composite, api.AnnotationHold, c.Claim.Annotation(api.AnnotationHold))
		c.SyncClaim()
	}
}

func (n *incident) claimPaused() bool { return n.cluster.Claim.Annotation(annotationPaused) == "true" }

// rewrite edits the spec, and keeps what others have written in the metadata.
func (n *incident) rewrite(d *draft) {
	claim, composite := n.cluster.Claim.Get("metadata"), n.cluster.Composite.Get("metadata")
	n.write(d)
	n.cluster.Composite.SetObject("metadata", composite)
	if claim != nil {
		n.cluster.Claim.SetObject("metadata", claim)
	}
}

// annotate removes the annotation if the value is empty.
func annotate(o object.Object, name, value string) {
	annotations := o.Get("metadata").Ensure("annotations")
	delete(annotations, name)
	annotations.Set(name, value)
}
