// Package managed spells a plan's resources as an AWS provider's managed resources,
// and reads those objects back. Each provider is one table of kinds.
package managed

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
	"github.com/netclaim/netclaim/internal/object"
)

// A Provider is an AWS provider, and what it can do.
type Provider struct {
	Name string
	// Group is that of its EC2 kinds.
	Group      string
	Namespaced bool
	Lacks      spec.Lacks
	Abilities  plan.Abilities

	kinds  map[plan.Kind]*kind
	groups map[string]bool
	// policies sets what the provider may do, and what deleting the object does in AWS.
	policies func(spec object.Object, a access, orphan bool)
	// createsInBackground says that it saves a new ID only after the create, as upjet does. See lateinit.go.
	createsInBackground bool
}

// A kind says how a provider spells one kind of resource.
type kind struct {
	version, name string
	// service begins its API group, where that is not ec2.
	service    string
	apiVersion string
	// global kinds have no region.
	global bool
	// named kinds have the plan's Name as their external name, from the pass in which they are started.
	named bool
	// rare kinds need not be installed.
	rare       bool
	controller *controller
	// fields fills spec.forProvider, but for the region and the tags.
	fields func(f form)
	// tags adds the tags, where the kind takes them.
	tags func(f form, tags []plan.Tag)
	// read adds what is particular to the kind, and may take Ready back.
	read func(o observedObject, e *plan.ObservedResource)
	// fixed names the fields that change only by replacing the resource.
	fixed []string
	// lags says that the provider looks again only once a poll, unless it is nudged.
	lags bool
	// pollsRarely says that this poll is so slow that the nudges must go on for as long as the other side may answer.
	pollsRarely bool
	lateInit    lateInit
	// copies names the fields that late initialisation fills in, and that Terraform leaves alone once they are gone.
	copies []string
	// stuckCopies are such fields too, but sets. No apply can remove an item of a set that another manager owns.
	stuckCopies []string
	// leavesAsIs names a field of forProvider that is true once the resource has been set up. An object that is bound to
	// an old resource has it from birth, or the provider would set that up again.
	leavesAsIs string
}

// Providers lists the providers, the default first.
var Providers = []*Provider{providerAWS, upjet, upjetNamespaced}

// Default returns the provider of a composite whose input names none.
func Default(namespaced bool) *Provider {
	if namespaced {
		return upjetNamespaced
	}
	return providerAWS
}

// Named returns the provider of that name, or nil.
func Named(name string) *Provider {
	for _, p := range Providers {
		if p.Name == name {
			return p
		}
	}
	return nil
}

// Serving returns the provider that an apiVersion belongs to, or nil.
func Serving(apiVersion string) *Provider {
	group := object.Group(apiVersion)
	for _, p := range Providers {
		if p.groups[group] {
			return p
		}
	}
	return nil
}

// with gives the provider its kinds, and the lease, which is provider-netclaim's whichever builds the rest.
func (p Provider) with(kinds, rare map[plan.Kind]*kind) *Provider {
	for _, k := range rare {
		k.rare = true
	}
	maps.Copy(kinds, rare)
	aws := awsController(&p)
	p.groups = map[string]bool{}
	for _, k := range kinds {
		group := cmp.Or(k.service, "ec2") + strings.TrimPrefix(p.Group, "ec2")
		k.apiVersion, k.controller, p.groups[group] = group+"/"+k.version, aws, true
		if k.named {
			k.lateInit = never
		}
	}
	kinds[plan.KindLease] = leaseKind(p.FactsAPIVersion())
	p.kinds = kinds
	return &p
}

// TypeOf returns the apiVersion and kind of a kind of resource, if the provider has it.
func (p *Provider) TypeOf(k plan.Kind) (apiVersion, name string, ok bool) {
	if known := p.kinds[k]; known != nil {
		return known.apiVersion, known.name, true
	}
	return "", "", false
}

// HasType reports whether an object is of the kind that its key calls for, at whichever version.
func (p *Provider) HasType(key string, o object.Object) bool {
	apiVersion, kind, _ := p.TypeOf(plan.KindOf(key))
	return o.Text("kind") == kind && object.Group(o.Text("apiVersion")) == object.Group(apiVersion)
}

// A form is spec.forProvider while it is being filled.
type form struct {
	object.Object
	r      *plan.Resource
	kind   *kind
	region string
	owner  Owner
	// referred stands in for the resources that have no object.
	observed, referred plan.Observed
	// was is the object as it is now. It is nil where there is none.
	was observedObject
}

func (f form) idOf(key string) string {
	if e := cmp.Or(f.observed[key], f.referred[key]); e != nil {
		return e.ID
	}
	return ""
}

// id sets a field to another resource's ID, if that has one yet.
func (f form) id(name, key string) form {
	f.Set(name, f.idOf(key))
	return f
}

// ids sets a field to the IDs of other resources, and after those any that are given.
func (f form) ids(name string, keys []string, more ...string) form {
	var ids []string
	for _, key := range keys {
		if id := f.idOf(key); id != "" {
			ids = append(ids, id)
		}
	}
	for _, id := range more {
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	f.SetTexts(name, ids)
	return f
}

func (f form) ref(name string, r plan.Ref) form {
	f.Set(name, r.ID)
	return f.id(name, r.Key)
}

func (f form) inVPC() form { return f.id("vpcId", plan.VPCKey) }

// as adapts a function that fills a form from one type of plan spec.
func as[S any](fill func(f form, s S)) func(form) {
	return func(f form) { fill(f, f.r.Spec.(S)) }
}

// An observedObject is an object as the cluster has it.
type observedObject object.Object

func (o observedObject) annotation(name string) string { return object.Object(o).Annotation(name) }

func (o observedObject) forProvider() object.Object {
	return object.Object(o).Get("spec", "forProvider")
}
func (o observedObject) atProvider() object.Object {
	return object.Object(o).Get("status", "atProvider")
}
