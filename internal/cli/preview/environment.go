package preview

import (
	"cmp"
	"maps"
	"slices"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/object"
)

// An Environment is the cluster that networks are applied to. Its methods may be called concurrently.
type Environment struct {
	// Provider is empty for the one that a network was built with, or else the default.
	Provider string
	Settings Settings
	// Observed is nil where nothing exists.
	Observed *Observed
	// MustCompare makes it an error that an earlier version is refused, and so cannot be compared with.
	MustCompare bool
}

// cluster holds the network, all that is observed of it and the networks that it links to, under the given EnvironmentConfig.
func (s Environment) cluster(n Network, config object.Object) *offline.Cluster {
	c := s.alone(n, config)
	placePeers(c, n, s.peersOf(n))
	return c
}

func (s Environment) alone(n Network, config object.Object) *offline.Cluster {
	provider := cmp.Or(s.Provider, s.Observed.provider(n))
	if provider == "upjet" && n.Text("kind") == api.KindNetwork && len(n.siblings) > 1 {
		// A folder may hold both claims and Networks.
		provider = managed.Default(true).Name
	}
	c := offline.New(n.Object, provider)
	c.Input.Set("settings", config.Name())
	c.Others = append([]object.Object{config}, s.Settings.pools...)
	s.Observed.restore(c, n)
	s.install(c)
	complete(c)
	return c
}

// install has provider-netclaim be there only where something calls for it, since it adds a survey to every network.
func (s Environment) install(c *offline.Cluster) {
	spec := c.Composite.Get("spec")
	isFact := func(o object.Object) bool {
		return slices.Contains([]string{facts.KindPool, facts.KindLease, facts.KindSurvey}, o.Text("kind"))
	}
	if spec.Get("addressPool") != nil || spec.Get("existing") != nil || s.Settings.config.Text("data", "defaultAddressPool") != "" || slices.ContainsFunc(c.All(), isFact) {
		c.Installed = []string{
			facts.APIVersion + "/" + facts.KindPool, facts.APIVersion + "/" + facts.KindLease, facts.NamespacedAPIVersion + "/" + facts.KindLease,
		}
	}
}

// notes lists what a reader should know about how a pass came about.
func (s Environment) notes(n Network) []string {
	var notes []string
	if s.Observed != nil && len(s.Observed.of(n)) == 0 {
		notes = append(notes, "none of the observed objects is this network's, so it is shown as new; if it exists, check its name and namespace")
	}
	if id := n.Text("spec", "adopt", "vpcId"); id != "" && len(s.Observed.of(n)) == 0 {
		notes = append(notes, "this shows the network as if it were built anew; a cluster compares it with "+id+", and takes that over as it is")
	}
	if n.held {
		notes = append(notes, "the network is on hold; this is what happens once the annotation "+api.AnnotationHold+" is removed")
	}
	return notes
}

// A Rendering is one pass of the function.
type Rendering struct {
	// Objects holds the composite, and then what it composes by key.
	Objects  []object.Object
	Warnings []string
}

// Render runs one pass. The error of a refusal holds every problem.
func (s Environment) Render(n Network) (Rendering, error) {
	c := s.cluster(n, s.Settings.enforced())
	pass, err := c.Call()
	if err := n.judge(pass, err); err != nil {
		return Rendering{}, err
	}
	// What is shown is what the function asks for, not that merged with what providers have written.
	c.Composed, c.Others = map[string]object.Object{}, nil
	if _, err := c.Apply(pass.Response); err != nil {
		return Rendering{}, n.Problem(err.Error())
	}
	r := Rendering{Objects: []object.Object{c.Composite}, Warnings: slices.Concat(pass.Intent.Warnings, s.notes(n))}
	for _, key := range slices.Sorted(maps.Keys(c.Composed)) {
		o := c.Composed[key]
		delete(o.Get("metadata"), "creationTimestamp")
		delete(o.Get("metadata"), "generation")
		r.Objects = append(r.Objects, o)
	}
	if p := pass.Intent.Plan; p != nil && p.Provisional {
		r.Warnings = append(r.Warnings, standIn(p))
	}
	return r, nil
}
