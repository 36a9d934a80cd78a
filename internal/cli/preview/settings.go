package preview

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/netclaim/netclaim/apis/provider/facts"
	input "github.com/netclaim/netclaim/input/v1alpha1"
	"github.com/netclaim/netclaim/internal/cli/manifest"
	"github.com/netclaim/netclaim/internal/network/policy"
	"github.com/netclaim/netclaim/internal/object"
)

// Settings are the platform's side of the cluster. The zero value sets no limits.
type Settings struct {
	config object.Object
	pools  []object.Object
}

// NewSettings picks the EnvironmentConfig and the address pools out of a file's documents.
func NewSettings(file string, docs []manifest.Document) (Settings, error) {
	var s Settings
	var configs []manifest.Document
	for _, d := range docs {
		switch {
		case d.Text("kind") == input.SettingsKind:
			configs = append(configs, d)
		case d.Text("kind") == facts.KindPool && d.Text("apiVersion") == facts.APIVersion:
			s.pools = append(s.pools, d.Object)
		}
	}
	if len(configs) > 1 {
		configs = slices.DeleteFunc(configs, func(d manifest.Document) bool { return d.Name() != input.DefaultSettings })
		if len(configs) != 1 {
			return s, fmt.Errorf("%s: holds several %ss; name just one of them %s", file, input.SettingsKind, input.DefaultSettings)
		}
	}
	switch {
	case len(configs)+len(s.pools) == 0:
		return s, fmt.Errorf("%s: holds no settings; give an %s, and any %ss beside it", file, input.SettingsKind, facts.KindPool)
	case len(configs) == 0:
		// As in a cluster that has pools and no settings.
		s.config = newConfig(input.DefaultSettings, object.Object{})
		return s, nil
	}
	d := configs[0]
	if data := d.Object["data"]; d.Object["spec"] != nil || data.GetStructValue() == nil && data.AsInterface() != nil {
		return s, d.Problem("data: must be the map that holds the settings, at the top of the object and not under spec")
	}
	_, found := policy.Decode(d.Get("data").Struct().AsMap())
	problems := make([]error, len(found))
	for i, problem := range found {
		problems[i] = d.ProblemAt(problem.Field, problem.Error())
	}
	s.config = newConfig(d.Name(), d.Get("data"))
	return s, errors.Join(problems...)
}

func newConfig(name string, data object.Object) object.Object {
	name = cmp.Or(name, input.DefaultSettings)
	return object.New(input.SettingsAPIVersion, input.SettingsKind).SetObject("metadata", object.Object{}.Set("name", name)).SetObject("data", data)
}

// open returns the settings' defaults without their limits.
func (s Settings) open() object.Object {
	access := object.Object{}
	for _, list := range []string{"namespaces", "providerConfigs", "resources", "adopt", "acceptPeering", "peerWith"} {
		access.SetTexts(list, []string{"*"})
	}
	data := object.Object{}.SetList("access", access)
	for name, value := range s.config.Get("data") {
		if name != "access" && name != "allowedRegions" && name != "allowedRanges" {
			data[name] = value
		}
	}
	data.SetObject("roles", object.Object{}.SetBool("create", true).Set("permissionsBoundary", data.Text("roles", "permissionsBoundary")))
	return newConfig(s.config.Name(), data)
}

// enforced returns the EnvironmentConfig that networks are held to.
func (s Settings) enforced() object.Object {
	if s.config == nil {
		return s.open()
	}
	return s.config
}
