package preview

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/cli/manifest"
	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// Observed is what a cluster holds, of any number of networks.
type Observed struct {
	// byNetwork holds composed objects by the ID in their label.
	byNetwork map[string][]object.Object
	// statuses holds the status of any composite that came with them, by UID.
	statuses map[string]object.Object
	// vpcs is by the network's full name.
	vpcs map[string]object.Object
}

// NewObserved sorts documents by network, and passes over what is no network's.
func NewObserved(docs []manifest.Document) (*Observed, error) {
	o := &Observed{byNetwork: map[string][]object.Object{}, statuses: map[string]object.Object{}, vpcs: map[string]object.Object{}}
	var problems []error
	live := map[[2]string]manifest.Document{}
	for _, d := range docs {
		id, key := d.Label(managed.LabelID), d.Annotation(managed.AnnotationKey)
		first, twice := live[[2]string{id, key}]
		switch {
		case d.Text("apiVersion") == api.APIVersion:
			o.statuses[d.Text("metadata", "uid")] = d.Get("status")
		case id == "" && key != "" && d.Controller() == "" && managed.Serving(d.Text("apiVersion")) != nil:
			problems = append(problems, d.Problem(fmt.Sprintf("metadata.labels: nothing says which network %q belongs to; keep the labels that render gives it", key)))
		case id == "":
		case key == "":
			problems = append(problems, d.Problem("metadata.annotations: has no "+managed.AnnotationKey+"; keep the annotations that render gives it"))
		case twice && !d.Deleting():
			problems = append(problems, d.Problem(fmt.Sprintf("%q is also in %s; remove one", key, first.Where())))
		default:
			delete(d.Get("metadata"), "managedFields")
			if o.byNetwork[id] = append(o.byNetwork[id], d.Object); !d.Deleting() {
				live[[2]string{id, key}] = d
			}
			if key == plan.VPCKey {
				o.vpcs[api.NetworkRef{Name: d.Label(api.LabelNetwork)}.From(d.Label(api.LabelNetworkNamespace))] = d.Object
			}
		}
	}
	return o, errors.Join(problems...)
}

// Has reports whether any of the objects is a network's.
func (o *Observed) Has(n Network) bool { return len(o.of(n)) > 0 }

// of returns a network's objects.
func (o *Observed) of(n Network) []object.Object {
	if o == nil {
		return nil
	}
	return o.byNetwork[n.ID]
}

func (o *Observed) vpcOf(fullName string) object.Object {
	if o == nil {
		return nil
	}
	return o.vpcs[fullName]
}

// provider names the one that the network was built with, if it was.
func (o *Observed) provider(n Network) string {
	for _, obj := range o.of(n) {
		if p := managed.Serving(obj.Text("apiVersion")); p != nil {
			return p.Name
		}
	}
	return ""
}

// restore puts a network's objects in its cluster, and makes the composite the one that owns them.
func (o *Observed) restore(c *offline.Cluster, n Network) {
	objects := o.of(n)
	if len(objects) == 0 {
		return
	}
	meta := c.Composite.Get("metadata")
	for _, obj := range objects {
		obj = obj.Clone()
		c.Now = slices.MaxFunc(append(times(obj), c.Now), time.Time.Compare)
		if obj.Deleting() {
			c.Others = append(c.Others, obj)
			continue
		}
		c.Composed[obj.Annotation(managed.AnnotationKey)] = obj
		meta.Set("name", obj.Label("crossplane.io/composite"))
		for _, owner := range obj.List("metadata", "ownerReferences") {
			if owner["controller"].GetBoolValue() {
				meta.Set("name", cmp.Or(owner.Text("name"), c.Composite.Name())).Set("uid", owner.Text("uid"))
			}
		}
	}
	if status := o.statuses[meta.Text("uid")]; status != nil {
		c.Composite.SetObject("status", status.Clone())
	}
}

// times lists moments that the clock must have passed. The real time would make the output differ from run to run.
func times(o object.Object) []time.Time {
	// A resource that is only seconds old is not replaced.
	out := []time.Time{o.Time("metadata", "annotations", "crossplane.io/external-create-succeeded").Add(time.Minute)}
	if o.Text("kind") == facts.KindSurvey {
		out = append(out, o.Time("status", "atProvider", "observedAt"))
	}
	return out
}
