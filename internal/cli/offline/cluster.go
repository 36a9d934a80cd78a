// Package offline stands in for Crossplane and the providers, so that the real
// function can run with no cluster: once to render, or until a network settles.
package offline

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	input "github.com/netclaim/netclaim/input/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/object"
)

// epoch is the time at which a new cluster's clock starts.
var epoch = time.Date(2025, time.January, 1, 0, 0, 0, 0, time.UTC)

// A Cluster holds one network.
type Cluster struct {
	// Claim is nil for an XNetwork or a Network.
	Claim     object.Object
	Composite object.Object
	Input     object.Object
	// Details are the composite's connection details.
	Details map[string][]byte
	// Composed holds what the composite lists, by key.
	Composed map[string]object.Object
	// Others holds all else that the function may ask for: settings, pools,
	// consumers, and composed resources that were dropped and are not yet gone.
	Others []object.Object
	// Installed lists the kinds, as APIVERSION/KIND, that a probe for a schema finds.
	// The AWS providers' kinds need no listing, and are there unless they are in Uninstalled.
	Installed, Uninstalled []string
	// Legacy makes it Crossplane v1, which finds a kind only by its CRD among the Others.
	Legacy bool
	Now    time.Time

	// applied holds what was last applied to each object, to know which fields are the function's.
	applied map[string]object.Object
	// asked is what the last pass required.
	asked map[string]*fnv1.ResourceSelector
	// serial makes each made-up ID differ.
	serial int
}

// New makes a cluster from a manifest of any of the three kinds. An empty provider is the default one.
func New(manifest object.Object, provider string) *Cluster {
	c := &Cluster{
		Input:    object.New(input.APIVersion, input.Kind).Set("provider", provider),
		Composed: map[string]object.Object{}, applied: map[string]object.Object{}, Now: epoch,
	}
	c.Edit(manifest)
	return c
}

// Store makes the composite one that an API server holds. Until then the function takes it for one that is only
// being rendered, and waits for nothing.
func (c *Cluster) Store() { c.Composite.Get("metadata").Set("creationTimestamp", c.timestamp()) }

// Edit replaces the claim or the composite with a new version of it, and keeps its status.
func (c *Cluster) Edit(manifest object.Object) {
	xr := manifest.Clone()
	delete(xr, "status")
	meta, spec := xr.Ensure("metadata"), xr.Ensure("spec")
	if xr.Text("kind") != api.KindComposite {
		meta.Set("namespace", cmp.Or(xr.Namespace(), "default"))
	}
	identity := xr.Text("kind") + "/" + xr.Namespace() + "/" + xr.Name()
	if xr.Text("kind") == api.KindClaim {
		c.Claim = xr.Clone()
		c.Claim.Get("metadata").Set("uid", uid("claim/"+identity))
		spec.SetObject("claimRef", object.New(api.APIVersion, api.KindClaim).Set("namespace", xr.Namespace()).Set("name", xr.Name()))
		meta.Ensure("labels").Set("crossplane.io/claim-name", xr.Name()).Set("crossplane.io/claim-namespace", xr.Namespace())
		meta.Set("name", cmp.Or(spec.Text("resourceRef", "name"), xr.Name()+"-"+managed.Digest(identity, 6)[:5]))
		xr.Set("kind", api.KindComposite)
		for _, f := range api.CrossplaneFields {
			if !f.OnComposite {
				delete(spec, f.Name)
			}
		}
		delete(spec, api.FieldSecretRef)
		delete(meta, "namespace")
		delete(meta, "uid")
	}
	meta.Set("uid", cmp.Or(c.Composite.Text("metadata", "uid"), meta.Text("uid"), uid(identity))).Set("name", c.Composite.Name())
	meta.Set("creationTimestamp", c.Composite.Text("metadata", "creationTimestamp"))
	if c.Claim != nil {
		c.Claim.Get("spec").SetObject("resourceRef", object.New(api.APIVersion, api.KindComposite).Set("name", xr.Name()))
	}
	if status := c.Composite["status"]; status != nil {
		xr["status"] = status
	}
	c.Composite = xr
}

func uid(seed string) string {
	d := managed.Digest(seed, 32)
	return fmt.Sprintf("%s-%s-%s-%s-%s", d[:8], d[8:12], d[12:16], d[16:20], d[20:])
}

// All lists every object but the claim and the composite: the composed ones by key, then the rest.
func (c *Cluster) All() []object.Object {
	all := make([]object.Object, 0, len(c.Composed)+len(c.Others))
	for _, key := range sortedKeys(c.Composed) {
		all = append(all, c.Composed[key])
	}
	return append(all, c.Others...)
}

// Find returns the object of a kind and name, or nil.
func (c *Cluster) Find(kind, namespace, name string) object.Object {
	is := func(o object.Object) bool {
		return o.Name() == name && o.Text("kind") == kind && o.Namespace() == namespace
	}
	for _, o := range c.Composed {
		if is(o) {
			return o
		}
	}
	rest := append(slices.Clip(c.Others), c.Claim, c.Composite)
	if i := slices.IndexFunc(rest, is); i >= 0 {
		return rest[i]
	}
	return nil
}

func (c *Cluster) timestamp() string { return c.Now.UTC().Format(time.RFC3339) }
