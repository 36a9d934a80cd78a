package emit

import (
	"cmp"
	"encoding/base64"
	"strings"
	"time"

	"github.com/netclaim/netclaim/apis/provider/facts"
	input "github.com/netclaim/netclaim/input/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/lifecycle"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/function/order"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// longestApply is how long after a call Crossplane may still be applying its response.
const longestApply = 10 * time.Second

// A composed is one object of the response.
type composed struct {
	object.Object
	blocksReady bool
}

// resources returns every object that the network composes, by key.
func (p Pass) resources() map[string]composed {
	all := make(map[string]composed, len(p.Decision.Steps)+len(p.Snapshot.Usages)+2)
	origin := p.origin()
	for _, s := range p.Decision.Steps {
		if !s.Emitted() {
			continue
		}
		all[s.Key] = composed{p.Snapshot.Object(p.desired(s, origin)), s.BlocksReady}
		if s.Unprotect {
			protect.Unprotect(all[s.Key].Object)
		}
	}
	if survey := p.survey(); survey != nil {
		all[observe.SurveyKey] = composed{Object: survey}
	}
	for _, objects := range []map[string]object.Object{p.usages(), p.secrets()} {
		for key, o := range objects {
			all[key] = composed{Object: o}
		}
	}

	if r := p.Verdict.Record; r != nil && all[observe.AnchorKey(r)].Object != nil {
		r.Write(all[observe.AnchorKey(r)].Object)
	}
	usesDefaultSettings := p.Snapshot.SettingsName() == input.DefaultSettings
	if vpc := all[plan.VPCKey].Object; vpc != nil && usesDefaultSettings && (p.Snapshot.Settings.Known() || p.Snapshot.HadSettings) {
		vpc.Get("metadata", "labels").Set(managed.LabelHasSettings, "true")
	}
	return all
}

func (p Pass) origin() managed.Origin {
	switch r := p.Intent.Record; {
	case r == nil:
		return p.Snapshot.Origin
	case r.Adoption == nil:
		return ""
	case r.Adoption.Recovered:
		return managed.Recovered
	}
	return managed.Adopted
}

func (p Pass) desired(s *order.Step, origin managed.Origin) managed.Desired {
	was := p.Snapshot.Objects[s.Key]
	d := managed.Desired{
		Key: s.Key, Paused: paused(s, was), Leaving: s.Action == order.Mark,
		Deleted: s.DeleteDespiteOrphan, BoundID: s.BoundID,
		Orphan: s.Orphaned(p.Life.Policy), Origin: origin,
	}
	if p.Life.State == lifecycle.Held {
		d.Paused = "true"
	}
	if s.Action == order.Apply || s.Action == order.Pause {
		d.Resource, d.ForProvider, d.Needs = s.Resource, s.ForProvider, s.Needs
	}
	if p.Intent.Record != nil {
		d.ProviderConfig = p.Intent.Record.Spec.ProviderConfigName
	}
	// The object or the composite may be deleted in the middle of this pass, and applying to an object that has just gone
	// makes it anew. With its ID it adopts the resource, and creates no second one. This holds in every state: after a
	// restore the function is the field's only owner, so an apply without the ID would remove it.
	id := was.Annotation(managed.AnnotationExternalName)
	bindable := id != was.Name() && p.Snapshot.Provider.Bindable(plan.KindOf(s.Key))
	switch {
	case bindable:
		d.ExternalName = p.Snapshot.Provider.ExternalName(was)
	case p.Decision.GuardReleased:
		d.ExternalName = id
	}
	d.IDMayChange = !p.Snapshot.Lingers(s.Key, p.Snapshot.Now.Add(longestApply))
	if p.Verdict.Pace.Nudge[s.Key] {
		d.NudgeAt = p.Snapshot.Now
	}
	return d
}

// paused is "false" once we start a resource, so that this takes no second
// write. A pause that an operator adds afterwards is not ours, and is left alone.
func paused(s *order.Step, was object.Object) string {
	unstarted := s.Observed != nil && !s.Observed.Started
	switch {
	case s.Action == order.Pause, unstarted && s.Action != order.Apply:
		return "true"
	case unstarted, was.Annotation(managed.AnnotationPaused) == "false":
		return "false"
	case s.Action == order.Mark && !s.Stays() && managed.Paused(was):
		return "false" // A paused object cannot finish its deletion.
	}
	return ""
}

// survey returns the NetworkSurvey, or nil.
func (p Pass) survey() object.Object {
	snap, ask := p.Snapshot, p.Verdict.Survey
	was := snap.Survey.Value.Object
	if ask == nil && was == nil {
		return nil
	}
	o := snap.Owner.NewObject(snap.Provider.FactsAPIVersion(), facts.KindSurvey, cmp.Or(was.Name(), snap.Owner.LastingName(observe.SurveyKey)))
	labels, annotations := o.Get("metadata", "labels"), o.Get("metadata").Ensure("annotations")
	if r := p.Verdict.Record; r != nil && r.Spec.Existing != nil && len(r.Primaries) > 0 {
		labels.Set(observe.LabelReads, r.Spec.Existing.VPCID)
	}
	if ask == nil {
		annotations.Set(observe.AnnotationAskedAt, was.Annotation(observe.AnnotationAskedAt))
		labels.Set(observe.LabelAdopts, was.Label(observe.LabelAdopts))
		return o.SetObject("spec", was.Get("spec"))
	}
	if !ask.AskedAt.IsZero() {
		annotations.Set(observe.AnnotationAskedAt, ask.AskedAt.UTC().Format(time.RFC3339))
	}
	spec := o.Ensure("spec")
	spec.Ensure("providerConfigRef").Set("name", ask.ProviderConfig)
	asked := spec.Ensure("forProvider").Set("region", ask.Region).Set("revision", ask.Revision).
		Set("vpcId", ask.VPCID).SetTexts("subnetIds", ask.SubnetIDs).SetTexts("adoptedIds", ask.AdoptedIDs)
	if q := ask.Twins; q != nil {
		asked.Ensure("twins").Set("network", q.Network).Set("installation", q.Installation)
	}
	if q := ask.Inventory; q != nil {
		// A query holds only text.
		inventory, _ := object.Encode(q)
		asked.SetObject("inventory", inventory)
	}
	labels.Set(observe.LabelAdopts, ask.Adopts)
	return o
}

// secrets returns a namespaced composite's connection Secret. Until there is a new one, the old one stays.
func (p Pass) secrets() map[string]object.Object {
	snap := p.Snapshot
	secret := func(name string, data object.Object) object.Object {
		return snap.Owner.NewObject("v1", "Secret", name).SetObject("data", data)
	}
	if snap.Owner.Home == "" {
		return nil
	}
	if p.Verdict.Details != nil && !snap.SecretTaken() {
		data := object.Object{}
		for name, value := range p.Verdict.Details {
			data.SetExactly(name, base64.StdEncoding.EncodeToString(value))
		}
		return map[string]object.Object{observe.SecretKeyPrefix + snap.SecretName(): secret(snap.SecretName(), data)}
	}
	kept := map[string]object.Object{}
	for key, was := range snap.Secrets {
		kept[key] = secret(strings.TrimPrefix(key, observe.SecretKeyPrefix), was.Get("data"))
	}
	return kept
}
