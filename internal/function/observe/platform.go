package observe

import (
	"cmp"
	"maps"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	input "github.com/netclaim/netclaim/input/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/glob"
	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/policy"
	"github.com/netclaim/netclaim/internal/object"
)

// Settings are the platform's, with the mistakes that were found in them.
type Settings struct {
	input.Settings
	Problems field.ErrorList
}

// SettingsName is the name of the EnvironmentConfig that holds the settings.
func (s *Snapshot) SettingsName() string { return cmp.Or(s.Input.Settings, input.DefaultSettings) }

// Limits are the settings, as they apply to this network.
func (s *Snapshot) Limits() policy.Policy {
	return policy.Policy{Settings: s.Settings.Value.Settings, Name: s.SettingsName(), Namespace: s.Owner.Namespace}
}

func (r reader) readSettings() {
	config := r.ask.get(object.Ref{APIVersion: input.SettingsAPIVersion, Kind: input.SettingsKind, Name: r.SettingsName()})
	r.Settings = convert(config, func(o object.Object) Settings {
		settings, problems := policy.Decode(o.Get("data").Struct().AsMap())
		return Settings{settings, problems}
	})
	r.HadSettings = r.Composite.Status.Settings != "" || r.anchor().Label(managed.LabelHasSettings) != ""
	if r.Settings.Absent() && !r.expectsSettings() && !r.Record.Known() {
		// A new network can tell only from the others.
		apiVersion, kind, _ := r.Provider.TypeOf(plan.KindVPC)
		r.HadSettings = len(r.ask.list(query{apiVersion, kind, managed.LabelHasSettings, "true"}).Value) > 0
	}
}

// expectsSettings is false only on a platform that has never had any, which runs with the defaults.
func (s *Snapshot) expectsSettings() bool {
	return s.HadSettings || s.SettingsName() != input.DefaultSettings
}

// SettingsProblems says why the settings cannot be used.
func (s *Snapshot) SettingsProblems() field.ErrorList {
	if s.Settings.Absent() && s.expectsSettings() {
		return field.ErrorList{field.Required(field.NewPath("data"), "the EnvironmentConfig is missing; "+
			"put it back, or correct the Composition's input.settings. To run with the defaults, create it with no data")}
	}
	return s.Settings.Value.Problems
}

func (r reader) readPools() {
	q := query{apiVersion: facts.APIVersion, kind: facts.KindPool}
	r.FactsProvider = r.ask.installed(q.key(), q.apiVersion, q.kind)
	r.Pools = convert(r.ask.listIfInstalled(q), func(objects []object.Object) []plan.Pool {
		pools := make([]plan.Pool, len(objects))
		for i, o := range objects {
			pools[i] = readPool(o, r.Owner.Namespace)
		}
		return pools
	})
}

// findUninstalledKinds looks for the rare kinds of the written spec and of the last accepted one.
// Composing a kind that has no CRD would fail the whole pass.
func (r reader) findUninstalledKinds() {
	if r.Composite.Rendered {
		return
	}
	fields := object.Object{}
	for _, name := range plan.RareFields {
		if value := r.Composite.Spec[name]; value != nil {
			fields[name] = value
		}
	}
	var written api.NetworkSpec
	if len(fields) > 0 {
		// The next phase refuses a spec that cannot be read.
		_ = fields.Decode(&written)
	}
	asked := plan.RareKinds(&written)
	if r.Record.Known() {
		maps.Copy(asked, plan.RareKinds(&r.Record.Value.Spec))
	}
	r.Uninstalled = map[plan.Kind]bool{}
	for k := range asked {
		if apiVersion, kind, known := r.Provider.TypeOf(k); known && len(r.Resources.OfKind(k)) == 0 {
			r.Uninstalled[k] = r.ask.listIfInstalled(query{apiVersion, kind, managed.LabelLeaving, r.Owner.ID}).Absent()
		}
	}
}

func readPool(o object.Object, namespace string) plan.Pool {
	var spec facts.PoolSpec
	// A pool that cannot be read refuses its leases, and says why there.
	_ = o.Get("spec").Decode(&spec)
	return plan.Pool{
		Name: o.Name(), DefaultBits: int(spec.PrefixLength.OrDefaults().Default),
		Ranges: cidr.Valid(spec.CIDRBlocks), Exclusions: cidr.Valid(spec.Exclusions),
		Closed: namespace != "" && !glob.Any(spec.Namespaces, namespace),
	}
}
