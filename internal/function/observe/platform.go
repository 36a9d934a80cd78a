package observe

import (
	"cmp"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/netclaim/netclaim/apis/provider/facts"
	input "github.com/netclaim/netclaim/input/v1alpha1"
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

func (r reader) readSettings() {
	config := r.ask.get(object.Ref{APIVersion: input.SettingsAPIVersion, Kind: input.SettingsKind, Name: r.SettingsName()})
	r.Settings = convert(config, func(o object.Object) Settings {
		settings, problems := policy.Decode(o.Get("data").Struct().AsMap())
		return Settings{settings, problems}
	})
}

func (r reader) readPools() {
	q := query{apiVersion: facts.APIVersion, kind: facts.KindPool}
	r.FactsProvider = r.ask.installed(q)
	r.Pools = convert(r.ask.listIfInstalled(q), func(objects []object.Object) []plan.Pool {
		pools := make([]plan.Pool, len(objects))
		for i, o := range objects {
			pools[i] = readPool(o)
		}
		return pools
	})
}

func readPool(o object.Object) plan.Pool {
	var spec facts.PoolSpec
	// A pool that cannot be read refuses its leases, and says why there.
	_ = o.Get("spec").Decode(&spec)
	pool := plan.Pool{Name: o.Name(), DefaultBits: int(spec.PrefixLength.OrDefaults().Default)}
	for _, text := range spec.CIDRBlocks {
		if r, err := cidr.Parse(text); err == nil {
			pool.Ranges = append(pool.Ranges, r)
		}
	}
	return pool
}
