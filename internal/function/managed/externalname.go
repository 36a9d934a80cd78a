package managed

import (
	"github.com/netclaim/netclaim/internal/object"
)

func (o observedObject) externalName() string { return o.annotation(AnnotationExternalName) }

// awaitsID reports whether upjet has yet to create the resource, or is creating another in place of one that is gone.
func (o observedObject) awaitsID() bool { return o.externalName() == "" || o.recreating() }

// recreating reports whether upjet is creating a resource while the object still has the ID of the one before.
func (o observedObject) recreating() bool {
	name := o.externalName()
	old := name == o.atProvider().Text("id") || name == o.annotation(annotationBoundID)
	return name != "" && old && object.Object(o).Condition("Ready").Reason() == "Creating"
}

// ExternalName returns the ID that an object should carry.
//
// Unless late initialisation was on in time, upjet shows the ID of a resource that it has made again only in the status.
// A restart would send it back to the external name, and it would then create a third.
func (p *Provider) ExternalName(o object.Object) string {
	was := observedObject(o)
	if shown := was.atProvider().Text("id"); p.createsInBackground && shown != "" && o.Condition("Ready").True() {
		return shown
	}
	return was.externalName()
}
