package observe

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/function/record"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// Keys of what a network composes beside its managed resources and its Usages.
const (
	SurveyKey       = "survey"
	SecretKeyPrefix = "secret/"
)

// readComposed reads what the network composes, and the record that one of those objects carries.
func (r reader) readComposed() error {
	if err := r.sortComposed(); err != nil {
		return err
	}
	r.chooseProvider()
	for _, key := range slices.Sorted(maps.Keys(r.Objects)) {
		o := r.Objects[key]
		e := r.Provider.Read(key, o)
		if e == nil || !r.Provider.HasType(key, o) || o.Get("spec", "forProvider") == nil {
			// Leaving out what cannot be understood would delete it.
			return fmt.Errorf("cannot read the composed resource %q: it is damaged, or was made by a later release", key)
		}
		r.Resources[key] = e
	}
	if !r.HasVPC() && r.anchor().Annotation(record.Annotation) == "" {
		r.findUnlisted(plan.Backbone(), managed.LabelID)
	}
	stored, err := record.Read(r.anchor())
	switch {
	case err != nil:
		return err
	case stored != nil:
		r.Record = Is(stored)
		r.findUnlisted(stored.Leaving, managed.LabelLeaving)
	case len(r.Resources) > 0:
		// Only the record said which kinds are being removed, and a platform need not have them all.
		r.Record = None[*record.Record]()
		for _, k := range r.Provider.Kinds() {
			r.addUnlistedOfKind(r.ask.listIfInstalled, k, managed.LabelLeaving)
		}
	default:
		r.Record = None[*record.Record]()
	}
	return nil
}

func (r reader) sortComposed() error {
	observed := r.req.GetObserved().GetResources()
	r.Resources, r.Objects = make(plan.Observed, len(observed)), make(map[string]object.Object, len(observed))
	r.Usages, r.Secrets, r.Survey = map[string]object.Object{}, map[string]object.Object{}, None[Survey]()
	r.SharesPipeline = len(r.req.GetDesired().GetResources()) > 0
	for key, resource := range observed {
		switch o := object.From(resource.GetResource()); {
		case o.Name() == "":
			return fmt.Errorf("cannot read the composed resource %q: it has no name", key)
		case !r.isOurs(key, o):
			r.SharesPipeline = true
		case protect.IsUsage(key):
			r.Usages[key] = o
		case key == SurveyKey:
			r.Survey = Is(readSurvey(o))
		case strings.HasPrefix(key, SecretKeyPrefix):
			r.Secrets[key] = o
		default:
			r.Objects[key] = o
		}
	}
	return nil
}

// isOurs also knows a resource that has lost its labels.
func (r reader) isOurs(key string, o object.Object) bool {
	if o.Label(managed.LabelID) != "" || r.Owner.Made(o.Name()) || r.Owner.MadeBefore(o.Name()) {
		return true
	}
	return key == plan.VPCKey && managed.Serving(o.Text("apiVersion")) != nil
}

// AnchorKey is the key of the object that is to carry a record. An existing network has no VPC object.
func AnchorKey(r *record.Record) string {
	if r.Spec.Existing != nil {
		return SurveyKey
	}
	return plan.VPCKey
}

// anchor is the object that carries the record.
func (r reader) anchor() object.Object {
	if vpc := r.Objects[plan.VPCKey]; vpc != nil {
		return vpc
	}
	return r.Survey.Value.Object
}

// chooseProvider goes by what exists, whatever the input says.
func (r reader) chooseProvider() {
	r.RequestedProvider = cmp.Or(managed.Named(r.Input.Provider), managed.Default(r.Composite.Namespace() != ""))
	r.Provider = r.RequestedProvider
	keys := []string{plan.VPCKey}
	if r.Objects[plan.VPCKey] == nil {
		keys = slices.Sorted(maps.Keys(r.Objects))
	}
	for _, key := range keys {
		r.Provider = cmp.Or(managed.Serving(r.Objects[key].Text("apiVersion")), r.Provider)
	}
}

// findUnlisted looks for resources that the composite does not list. A dropped
// resource leaves that list at once, long before AWS has deleted it.
func (r reader) findUnlisted(kinds []plan.Kind, label string) {
	for _, k := range kinds {
		list := r.ask.list
		if r.Provider.NeedsFactsProvider(k) || r.Provider.IsRare(k) {
			list = r.ask.listIfInstalled
		}
		r.addUnlistedOfKind(list, k, label)
	}
}

func (r reader) addUnlistedOfKind(list func(query) Fact[[]object.Object], k plan.Kind, label string) {
	if apiVersion, kind, ok := r.Provider.TypeOf(k); ok {
		for _, o := range list(query{apiVersion, kind, label, r.Owner.ID}).Value {
			r.addUnlisted(o)
		}
	}
}

// deletionGrace is how long a deletion may fail before that counts. The failure may be from before the deletion,
// or last only until AWS has noticed that what used the resource is gone.
const deletionGrace = 20 * time.Second

func (r reader) addUnlisted(o object.Object) {
	key := o.Annotation(managed.AnnotationKey)
	switch {
	case o.Namespace() != r.Owner.Home || r.Objects[key].Name() == o.Name():
	case !r.Composite.Controls(o) && (!o.Deleting() || !r.Record.Known()):
		r.Restore.Strays = append(r.Restore.Strays, o)
	case r.Resources[key] == nil && r.Provider.HasType(key, o):
		if e := r.Provider.Read(key, o); e != nil {
			e.Terminating = o.Deleting()
			if e.Terminating && r.Now.Sub(o.Time("metadata", "deletionTimestamp")) < deletionGrace {
				e.Failure = ""
			}
			r.Resources[key], r.Objects[key] = e, o
		}
	}
}
