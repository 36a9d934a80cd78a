package managed

import (
	"strconv"
	"strings"
	"time"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// Desired is what one managed resource should be like after this pass.
type Desired struct {
	Key string
	// Resource is what to ask the provider for, with its ForProvider and Needs. Nil keeps the object as it is.
	Resource    *plan.Resource
	ForProvider object.Object
	Needs       []plan.Need

	// Paused is the value of Crossplane's annotation. Empty leaves that to others.
	Paused string
	// Origin is empty for a network that built its VPC.
	Origin Origin
	// Leaving labels the object, so that it can be found once the composite no longer lists it.
	Leaving bool
	// Deleted says that the object is about to be deleted, with its resource.
	Deleted bool
	// Orphan leaves the resource in AWS when the object is deleted.
	Orphan bool
	// ProviderConfig is empty to keep the object's own.
	ProviderConfig string
	// BoundID is the ID of the AWS resource that the object must stand for, where it may not know that by itself.
	BoundID string
	// ExternalName is the ID that the object already has, in case it is gone by the time it is applied.
	ExternalName string
	// IDMayChange is false just after a create, when the object changes often but its provider creates no other resource.
	IDMayChange bool
	// NudgeAt, if set, changes an annotation. That makes the provider look at AWS now and not at its next poll.
	NudgeAt time.Time
}

// Object returns the object to put in the response.
func (v *Inventory) Object(d Desired) object.Object {
	k, was := v.Provider.kinds[plan.KindOf(d.Key)], v.Objects[d.Key]
	name := was.Name()
	if name == "" {
		name = k.controller.objectName(v.Owner, d.Key)
	}
	o := v.Owner.NewObject(k.apiVersion, k.name, name)
	labels, annotations, spec := o.Get("metadata", "labels"), o.Get("metadata").Ensure("annotations"), o.Ensure("spec")

	if r := d.Resource; r != nil {
		spec.SetObject("forProvider", d.ForProvider)
		setPlace(labels, r.Kind, r.Place)
		setEdges(annotations, d.Needs, r.Serves)
		annotations.Set(annotationAskedFor, askedFor(r, observedObject(was)))
	} else {
		e := v.Resources[d.Key]
		spec.SetObject("forProvider", observedObject(was).forProvider())
		setPlace(labels, e.Kind, e.Place)
		setEdges(annotations, e.Needs, e.Serves)
		annotations.Set(annotationAskedFor, observedObject(was).askedFor())
	}
	labels.Set(LabelOrigin, string(d.Origin))
	if d.Leaving {
		labels.Set(LabelLeaving, v.Owner.ID)
	}
	annotations.Set(AnnotationPaused, d.Paused).Set(AnnotationExternalName, d.ExternalName)
	annotations.Set(annotationFirstRequest, firstRequest(observedObject(was), v.Resources[d.Key], k))
	if d.BoundID != "" {
		annotations.Set(AnnotationExternalName, d.BoundID).Set(annotationBoundID, d.BoundID)
	}
	if d.BoundID != "" && k.leavesAsIs != "" {
		spec.SetObject("forProvider", spec.Get("forProvider").Clone().SetBool(k.leavesAsIs, true))
	}
	if v.mayOverwrite(d, annotations) {
		o.Get("metadata").Set("resourceVersion", was.Text("metadata", "resourceVersion"))
	}
	if k.named {
		annotations.Set(AnnotationExternalName, externalNameOf(d, was))
	}
	annotations.Set(annotationNudge, was.Annotation(annotationNudge))
	if !d.NudgeAt.IsZero() {
		annotations.Set(annotationNudge, d.NudgeAt.UTC().Format("2006-01-02T15:04:05.000Z"))
	}
	k.controller.manage(spec, k, d, was)
	return o
}

// mayOverwrite reports whether an apply could undo what someone else writes after the object was read. Crossplane
// applies with force, so such an apply carries the version that was read, and fails instead.
func (v *Inventory) mayOverwrite(d Desired, annotations object.Object) bool {
	was := v.Objects[d.Key]
	// If the provider has just created another resource and saved its ID, the old one would have it create a third.
	recreating := v.Provider.createsInBackground && observedObject(was).recreating()
	undoesID := (d.IDMayChange || recreating) && annotations.Text(AnnotationExternalName) != ""
	undoesPause := d.IDMayChange && d.Paused == "false" && v.Resources[d.Key].Works()
	return undoesID || undoesPause
}

// externalNameOf leaves a paused object without its name, because one that has an ID counts as started.
func externalNameOf(d Desired, was object.Object) string {
	if name := was.Annotation(AnnotationExternalName); name != "" || d.Resource == nil || d.Paused == "true" {
		return name
	}
	return d.Resource.Name
}

// DropNudge takes the nudge off an object.
func DropNudge(o object.Object) { delete(o.Get("metadata", "annotations"), annotationNudge) }

func setPlace(labels object.Object, kind plan.Kind, place plan.Place) {
	labels.Set(api.LabelZone, place.Zone).Set(api.LabelTier, place.Tier).Set(api.LabelType, string(place.Type))
	if kind == plan.KindSubnet {
		labels.Set(api.LabelPrimary, strconv.FormatBool(place.Primary))
	}
}

func setEdges(annotations object.Object, needs []plan.Need, serves []string) {
	annotations.Set(annotationNeeds, formatNeeds(needs)).Set(annotationServes, strings.Join(serves, " "))
}
