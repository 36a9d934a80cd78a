package compose

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// A cluster is what the cluster holds of the network.
type cluster struct {
	// world and objects are the plan's resources, dying ones included.
	world   plan.World
	objects map[string]object.Object
	// helpers are the Usages, the survey and the Secret, by key.
	helpers map[string]object.Object
	// stored is the record of the last pass.
	stored *record
	// shared says that another step of the pipeline composes resources too.
	shared bool
	// strays are labelled as this network's, but belong to no composite or to another.
	strays []object.Object
}

func isHelper(key string) bool {
	return protect.IsUsage(key) || key == surveyKey || strings.HasPrefix(key, secretKeyPrefix)
}

// backbone holds the kinds to look for when the composite lists no VPC.
var backbone = []plan.Kind{plan.KindVPC, plan.KindSubnet, plan.KindInternetGateway, plan.KindAddress, plan.KindNAT, plan.KindTable, plan.KindRoute, plan.KindGroup}

func (p *pass) observe() error {
	observed := p.req.GetObserved().GetResources()
	p.world, p.objects, p.helpers = make(plan.World, len(observed)), make(map[string]object.Object, len(observed)), map[string]object.Object{}
	p.shared = len(p.req.GetDesired().GetResources()) > 0
	for key, r := range observed {
		switch o := object.From(r.GetResource()); {
		case o.Name() == "":
			return fmt.Errorf("cannot read the composed resource %q: it has no name", key)
		case o.Label(managed.LabelID) == "" && !p.looksOurs(key, o):
			p.shared = true
		case isHelper(key):
			p.helpers[key] = o
		default:
			p.objects[key] = o
		}
	}
	p.chooseProvider()
	for _, key := range slices.Sorted(maps.Keys(p.objects)) {
		// Leaving out what cannot be understood would delete it.
		e := p.provider.Read(key, p.objects[key])
		if e == nil || !p.hasType(key, p.objects[key]) || p.objects[key].Get("spec", "forProvider") == nil {
			return fmt.Errorf("cannot read the composed resource %q: it is damaged, or was made by a later release", key)
		}
		p.world[key] = e
	}
	if p.world[plan.VPCKey] == nil && p.anchor().Annotation(annotationRecord) == "" {
		p.findUnlisted(backbone, managed.LabelID)
	}
	if err := p.readRecord(); err != nil {
		return err
	}
	if p.stored != nil {
		p.findUnlisted(p.stored.Leaving, managed.LabelLeaving)
	}
	p.readStatus()
	return nil
}

// looksOurs knows a resource that has lost its labels.
func (p *pass) looksOurs(key string, o object.Object) bool {
	return p.owner.Made(o.Name()) || p.owner.MadeBefore(o.Name()) || key == plan.VPCKey && managed.Serving(o.Text("apiVersion")) != nil
}

func (p *pass) hasType(key string, o object.Object) bool {
	apiVersion, kind, _ := p.provider.TypeOf(plan.KindOf(key))
	return o.Text("kind") == kind && object.Group(o.Text("apiVersion")) == object.Group(apiVersion)
}

// chooseProvider goes by what exists, whatever the input says.
func (p *pass) chooseProvider() {
	asked := managed.Providers[0]
	if p.xr.Namespace() != "" {
		asked = managed.Named("upjet-namespaced")
	}
	asked = cmp.Or(managed.Named(p.input.Provider), asked)
	p.provider = cmp.Or(managed.Serving(p.objects[plan.VPCKey].Text("apiVersion")), asked)
	if p.objects[plan.VPCKey] == nil {
		for _, key := range slices.Sorted(maps.Keys(p.objects)) {
			p.provider = cmp.Or(managed.Serving(p.objects[key].Text("apiVersion")), p.provider)
		}
	}
	switch {
	case p.provider != asked:
		p.refuse(api.ReasonInvalidInput, fmt.Sprintf("input.provider: the network was built with %s, and a change to %s would replace all of it; "+
			"put the Composition back, or create another network and move to it", p.provider.Name, asked.Name))
	case asked.Namespaced && p.xr.Namespace() == "":
		p.refuse(api.ReasonInvalidInput, "input.provider: upjet-namespaced serves namespaced composites; use the kind Network, or the provider upjet")
	case !asked.Namespaced && p.xr.Namespace() != "":
		p.refuse(api.ReasonInvalidInput, fmt.Sprintf("input.provider: a namespaced composite cannot compose the resources of %s; use upjet-namespaced, or a NetworkClaim", asked.Name))
	}
}

// findUnlisted looks for resources that the composite does not list. A dropped
// resource leaves that list at once, long before AWS has deleted it.
func (p *pass) findUnlisted(kinds []plan.Kind, label string) {
	for _, k := range kinds {
		apiVersion, kind, ok := p.provider.TypeOf(k)
		if !ok {
			continue
		}
		q := query{apiVersion, kind, label, p.owner.ID}
		var found []object.Object
		if kind == facts.KindLease {
			found, _ = p.listIfInstalled(q)
		} else {
			found = p.list(q)
		}
		for _, o := range found {
			p.addUnlisted(o)
		}
	}
}

func (p *pass) addUnlisted(o object.Object) {
	key := o.Annotation(managed.AnnotationKey)
	switch {
	case o.Namespace() != p.owner.Home || p.objects[key].Name() == o.Name():
	case !p.controls(o) && (!o.Deleting() || p.stored == nil):
		p.strays = append(p.strays, o)
	case p.world[key] == nil && p.hasType(key, o):
		if e := p.provider.Read(key, o); e != nil {
			e.Dying = o.Deleting()
			p.world[key], p.objects[key] = e, o
		}
	}
}

// controls reports whether the composite is o's controller. Crossplane deletes nothing else.
func (p *pass) controls(o object.Object) bool {
	return o.Controller() == p.xr.Text("metadata", "uid")
}
