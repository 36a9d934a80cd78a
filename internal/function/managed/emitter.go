package managed

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/order"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// An Emitter makes the objects of one network in one pass.
type Emitter struct {
	Provider *Provider
	Owner    Owner
	// Plan is nil where resources are only kept or removed.
	Plan           *plan.Plan
	ProviderConfig string
	Orphan         bool
	// Parting says that the composite may be deleted, with all its objects, in the middle of this pass.
	Parting bool
	World   plan.World
	// Objects holds what World was read from, by key.
	Objects map[string]object.Object
	Now     time.Time

	forms map[string]object.Object
}

// forProvider fills in a planned resource's fields, once.
func (m *Emitter) forProvider(r *plan.Resource) object.Object {
	if done := m.forms[r.Key]; done != nil {
		return done
	}
	k := m.Provider.kinds[r.Kind]
	f := form{Object: object.Object{}, r: r, region: m.Plan.Spec.Region, world: m.World, was: observed(m.Objects[r.Key])}
	k.fields(f)
	if k.tags != nil {
		k.tags(f, m.Plan.Tags(r))
	}
	switch had := f.was.wanted(); {
	case r.Kind != plan.KindLease:
		f.Set("region", f.region)
	case had.Text("holder") != "":
		// These cannot change, though the network's name does when it loses its claim.
		f.Set("holder", had.Text("holder")).Set("namespace", had.Text("namespace"))
	default:
		f.Set("holder", m.Owner.Name+"/"+m.Owner.ID+"/"+r.Key).Set("namespace", m.Owner.Namespace)
	}
	if m.forms == nil {
		m.forms = make(map[string]object.Object, len(m.Plan.Resources))
	}
	m.forms[r.Key] = f.Object
	return f.Object
}

// Change compares a planned resource with its object.
func (m *Emitter) Change(r *plan.Resource) order.Change {
	want, have := m.forProvider(r), observed(m.Objects[r.Key]).wanted()
	switch {
	case object.Contains(have.Value(), want.Value()):
		return order.Unchanged
	case slices.ContainsFunc(m.Provider.kinds[r.Kind].fixed, func(name string) bool { return !object.Contains(have[name], want[name]) }):
		return order.Replace
	}
	return order.InPlace
}

// Lingers reports whether the provider would hold on to the object after deleting it in AWS.
func (m *Emitter) Lingers(key string) bool {
	return m.Now.Before(m.Objects[key].Time("metadata", "annotations", annotationCreateSucceeded).Add(creationGrace))
}

// Object returns what the response holds for a step that is not omitted.
func (m *Emitter) Object(s *order.Step) object.Object {
	k, was := m.Provider.kinds[plan.KindOf(s.Key)], m.Objects[s.Key]
	name := was.Name()
	if name == "" && plan.KindOf(s.Key) == plan.KindLease {
		name = m.Owner.LastingName(s.Key)
	} else if name == "" {
		name = m.Owner.resourceName(s.Key)
	}
	o := m.Owner.NewObject(k.apiVersion, k.name, name)
	labels, annotations, spec := o.Get("metadata", "labels"), o.Ensure("metadata").Ensure("annotations"), o.Ensure("spec")

	var place plan.Place
	if r, e := s.Resource, s.Existing; s.Action == order.Apply || s.Action == order.Pause {
		place = r.Place
		spec.SetObject("forProvider", m.forProvider(r))
		annotations.Set(annotationNeeds, formatNeeds(s.Needs)).Set(annotationServes, strings.Join(r.Serves, " ")).Set(annotationAskedFor, askedFor(r, observed(was)))
	} else {
		place = e.Place
		spec.SetObject("forProvider", observed(was).wanted())
		annotations.Set(annotationNeeds, formatNeeds(e.Needs)).Set(annotationServes, strings.Join(e.Serves, " ")).Set(annotationAskedFor, observed(was).askedFor())
	}
	labels.Set(api.LabelZone, place.Zone).Set(api.LabelTier, place.Tier).Set(api.LabelType, string(place.Type))
	if plan.KindOf(s.Key) == plan.KindSubnet {
		labels.Set(api.LabelPrimary, strconv.FormatBool(place.Primary))
	}
	if s.Action == order.Mark {
		labels.Set(LabelLeaving, m.Owner.ID)
	}
	annotations.Set(annotationPaused, paused(s, was)).Set(annotationNudge, was.Annotation(annotationNudge))
	if m.Parting {
		// Applying to an object that has just gone makes it anew. With its ID it adopts the resource, and creates no second one.
		annotations.Set(annotationExternalName, was.Annotation(annotationExternalName))
	}
	m.manage(spec, k, s, was)
	return o
}

// paused is "false" once we release a resource, so that this takes no second
// write. A pause that an operator adds afterwards is not ours, and is left alone.
func paused(s *order.Step, was object.Object) string {
	unreleased := s.Existing != nil && !s.Existing.Released
	switch {
	case s.Action == order.Pause, unreleased && s.Action != order.Apply:
		return "true"
	case unreleased, was.Annotation(annotationPaused) == "false":
		return "false"
	case s.Doomed && Paused(was):
		return "false" // A paused object cannot finish its deletion.
	}
	return ""
}

func (m *Emitter) manage(spec object.Object, k *kind, s *order.Step, was object.Object) {
	orphan := m.Orphan && !s.Doomed
	if plan.KindOf(s.Key) == plan.KindLease {
		setDeletionPolicy(spec, orphan)
		return
	}
	m.Provider.policies(spec, k.lateInit == always || k.lateInit == untilNamed && was.Annotation(annotationExternalName) == "", orphan)
	config := object.Object{}.Set("name", cmp.Or(m.ProviderConfig, was.Text("spec", "providerConfigRef", "name")))
	if m.Provider.Namespaced {
		// A ProviderConfig in the tenant's namespace would get round the platform's list.
		config.Set("kind", "ClusterProviderConfig")
	}
	spec.SetObject("providerConfigRef", config)
}

// halfPoll is the interval from which a nudge gains little over a provider's own poll.
const halfPoll = 30 * time.Second

// Nudge changes an annotation of o, which makes the provider look at AWS now
// and not at its next poll. It does so at most once in each interval.
func (m *Emitter) Nudge(s *order.Step, o object.Object, interval time.Duration) bool {
	was, e := m.Objects[s.Key], s.Existing
	awaitsAWS := s.Action == order.Apply && e != nil && e.ID != "" && e.Current && (s.State == order.Creating || e.Unaccepted)
	if !awaitsAWS || interval >= halfPoll || !m.Provider.kinds[s.Existing.Kind].lags || m.Now.Sub(was.Time("metadata", "annotations", annotationNudge)) < interval {
		return false
	}
	o.Get("metadata", "annotations").Set(annotationNudge, m.Now.UTC().Format("2006-01-02T15:04:05.000Z"))
	return true
}
