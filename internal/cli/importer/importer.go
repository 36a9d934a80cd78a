// Package importer writes the spec that describes a running VPC. It drafts one, holds that against the VPC as
// an adoption would, and leaves out whatever does not agree. So what it returns adopts with no difference.
package importer

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/network/adopt"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/schema"
	"github.com/netclaim/netclaim/internal/network/spec"
	"github.com/netclaim/netclaim/internal/object"
)

// A Request is a VPC, and the network that is to adopt it.
type Request struct {
	Inventory *facts.Inventory
	Region    string
	// Name is NAMESPACE/NAME.
	Name     string
	Provider *managed.Provider
}

// An Import is a spec, and what adopting with it would do.
type Import struct {
	Spec     *api.NetworkSpec
	Plan     *plan.Plan
	Warnings []string
	// Inexpressible maps the ID of each thing that had to be left out to the reason.
	Inexpressible map[string]string
}

// Describe fails only where no part of the VPC can be adopted.
func Describe(r Request) (Import, error) {
	if len(r.Inventory.Subnets) == 0 {
		return Import{}, fmt.Errorf("%s has no subnets, and a network needs at least one", r.Inventory.VPC.ID)
	}
	vpc, leftOut := adopt.Index(r.Inventory), map[string]string{}
	for {
		d := newDraft(r, vpc, leftOut)
		if d.outdated {
			continue
		}
		_, result := r.match(d.spec)
		if len(result.Differences) == 0 {
			d.addTags(result)
			return r.finish(d)
		}
		if !d.leaveOut(result.Differences) {
			return Import{}, r.failure(result.Differences)
		}
	}
}

func (r Request) match(s *api.NetworkSpec) (plan.Input, adopt.Result) {
	network, problems := spec.Parse(s, r.Provider.Lacks)
	in := plan.Input{Spec: network, Name: r.Name, Abilities: r.Provider.Abilities, Offline: true}
	// A spec holds only what JSON can.
	fields, _ := object.Encode(s)
	if limits, _ := schema.Network().Properties["spec"].Decode(fields.Struct().AsMap(), spec.Root, &api.NetworkSpec{}); len(limits)+len(problems) > 0 {
		return in, adopt.Result{Differences: append(limits, problems...)}
	}
	result := adopt.Match(in, r.Inventory, adopt.Options{})
	in.Memory = result.Memory
	return in, result
}

func (r Request) finish(d *draft) (Import, error) {
	in, result := r.match(d.spec)
	if len(result.Differences) > 0 {
		return Import{}, r.failure(result.Differences)
	}
	planned, obstacles := plan.Build(in)
	if planned == nil {
		return Import{}, r.failure(obstacles.Problems)
	}
	warnings := planned.Warnings()
	_, doubts := planned.Review()
	for _, doubt := range doubts {
		warnings = append(warnings, doubt.Problem.Error())
	}
	return Import{Spec: d.spec, Plan: planned, Warnings: warnings, Inexpressible: d.leftOut}, nil
}

func (r Request) failure(problems field.ErrorList) error {
	lines := []string{fmt.Sprintf("cannot describe %s for %s:", r.Inventory.VPC.ID, r.Provider.Name)}
	for _, problem := range problems {
		lines = append(lines, "  "+problem.Detail)
	}
	return errors.New(strings.Join(lines, "\n"))
}

// A draft is one attempt at the spec.
type draft struct {
	Request
	*adopt.VPC
	spec *api.NetworkSpec
	// leftOut is as Inexpressible. It lasts from one draft to the next.
	leftOut map[string]string
	// sources maps the path of each entry of the spec to the IDs of what it describes.
	sources map[string][]string
	// outdated says that something was left out after other parts of the spec had been written with it.
	outdated bool

	zones []string
	tiers []*tier
	// names holds the name of each subnet's tier, by the subnet's ID, before those are made unique.
	names map[string]string
	// tierOf is by the subnet's ID.
	tierOf map[string]*tier
	// ways holds the target of each zone's default route, as egress gives it.
	ways map[string]string
}

func newDraft(r Request, vpc *adopt.VPC, leftOut map[string]string) *draft {
	d := &draft{Request: r, VPC: vpc, leftOut: leftOut, sources: map[string][]string{}, tierOf: map[string]*tier{}, ways: map[string]string{}}
	own := r.Inventory.VPC
	d.spec = &api.NetworkSpec{Region: r.Region, CIDRBlock: own.CIDRBlock, Adopt: &api.Adopt{VPCID: own.ID}, DeletionPolicy: api.Orphan}
	for i, secondary := range own.SecondaryRanges {
		if d.leftOut[secondary.ID] == "" {
			d.describes(spec.Root.Child("secondaryCidrBlocks").Index(len(d.spec.SecondaryCIDRBlocks)), own.SecondaryRanges[i].ID)
			d.spec.SecondaryCIDRBlocks = append(d.spec.SecondaryCIDRBlocks, secondary.CIDRBlock)
		}
	}
	if !own.DNSHostnames {
		d.spec.DNSHostnames = new(false)
	}
	if len(own.IPv6CIDRBlocks) > 0 && d.can(spec.IPv6, own.IPv6CIDRBlocks[0]) {
		d.spec.IPv6 = &api.IPv6{Enabled: true}
	}
	d.addTiers()
	d.addLinks()
	d.addEgress()
	d.addRoutes()
	d.addEndpoints()
	d.addGroups()
	d.addACLs()
	d.addFlowLog()
	d.addDHCPOptions()
	return d
}

// can reports whether the provider has a feature, and else notes that what needs it is left out.
func (d *draft) can(feature spec.Feature, id string) bool {
	if _, lacks := d.Provider.Lacks[feature]; lacks {
		d.leftOut[id] = d.Provider.Name + " cannot manage this, and --provider upjet can"
	}
	return d.leftOut[id] == ""
}

// keeps reports whether a resource is still to be described.
func (d *draft) keeps(r facts.Resource) bool {
	if r.Unsupported != "" {
		d.leftOut[r.ID] = "it has " + r.Unsupported
	}
	return d.leftOut[r.ID] == ""
}

func (d *draft) describes(path *field.Path, ids ...string) {
	d.sources[path.String()] = append(d.sources[path.String()], ids...)
}

// leaveOut marks what the differences are about, and reports whether that leaves anything new out. Subnets go only
// when nothing else can, since a difference in a subnet may follow from another.
func (d *draft) leaveOut(differences field.ErrorList) bool {
	before := len(d.leftOut)
	for _, subnetsToo := range []bool{false, true} {
		for _, difference := range differences {
			for _, id := range d.sourcesOf(difference) {
				if d.leftOut[id] == "" && (subnetsToo || d.tierOf[id] == nil) {
					d.leftOut[id] = strings.TrimPrefix(difference.Detail, id+" ")
				}
			}
		}
		if len(d.leftOut) > before {
			return true
		}
	}
	return false
}

func (d *draft) sourcesOf(difference *field.Error) []string {
	if difference.Field == spec.Root.String() && len(d.tiers) > 1 {
		// The network as a whole is too large.
		return d.tiers[len(d.tiers)-1].ids()
	}
	for _, path := range slices.Backward(slices.Sorted(maps.Keys(d.sources))) {
		if rest, ok := strings.CutPrefix(difference.Field, path); ok && (rest == "" || rest[0] == '.' || rest[0] == '[') {
			return d.sources[path]
		}
	}
	return nil
}

// uniqueName returns a Name that is not taken, made from a text or else from a fallback, and takes it.
func uniqueName(taken map[string]bool, text, fallback string) string {
	base := api.NameFrom(text)
	if base == "" {
		base = fallback
	}
	name := base
	for n := 2; taken[name]; n++ {
		const stem = 28
		name = api.NameFrom(fmt.Sprintf("%.*s-%d", stem, base, n))
	}
	taken[name] = true
	return name
}
