package modeltest

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/cli/importer"
	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/function/awstest"
	provider "github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// These tests build and edit a network, throw its control plane away, and give what AWS holds to another.

// A plane is a control plane whose providers succeed at once.
type plane struct {
	*run
	// aws is the VPC that was there before it.
	aws []*facts.Inventory
}

func newPlane(d dice, s setup, pools bool, aws ...*facts.Inventory) plane {
	r := newRun(d, s, pools)
	data := r.cluster.Others[0].Get("data").Set("installation", "prod").SetTexts("recovery", []string{"*"})
	data.List("access")[0].SetTexts("adopt", []string{"*"})
	awstest.Install(r.cluster)
	return plane{r, aws}
}

// apply returns the problems of a spec that is refused. Each pass is shown to see.
func (p plane) apply(spec *api.NetworkSpec, see func(offline.Pass)) []string {
	p.cluster.Edit(p.manifest(spec))
	last := must(p.cluster.Settle(func(pass offline.Pass) {
		see(pass)
		awstest.AnswerLookup(p.cluster, p.aws...)
	}))
	if provisioned := p.cluster.Composite.Condition(api.ConditionProvisioned); len(last.Problems()) == 0 && !provisioned.True() {
		return []string{provisioned.Message()}
	}
	return last.Problems()
}

// builtNetwork returns nil for a seed whose first spec is refused, or whose last edit is unfinished.
func builtNetwork(seed int) (p plane, spec *api.NetworkSpec) {
	d, s := newDice(seed), setups[seed%len(setups)]
	p = newPlane(d, s, d.chance(15))
	e := firstSpec(d, p.upjet, p.pools, 2+d.IntN(10))
	for i := range 1 + d.IntN(3) {
		if i > 0 {
			e.NetworkSpec = deepCopy(e.NetworkSpec)
			e.edit()
		}
		if len(p.apply(e.NetworkSpec, func(offline.Pass) {})) > 0 {
			return p, nil
		}
	}
	return p, e.NetworkSpec
}

// eachResource visits every entry of an inventory.
func eachResource(v reflect.Value, visit func(tags reflect.Value)) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			eachResource(v.Elem(), visit)
		}
	case reflect.Slice:
		for i := range v.Len() {
			eachResource(v.Index(i), visit)
		}
	case reflect.Struct:
		for f, inner := range v.Fields() {
			if f.Name == "Tags" {
				visit(inner)
			}
			eachResource(inner, visit)
		}
	default:
	}
}

func withoutOwnTags(inv *facts.Inventory) *facts.Inventory {
	inv = deepCopy(inv)
	eachResource(reflect.ValueOf(inv), func(tags reflect.Value) {
		maps.DeleteFunc(tags.Interface().(map[string]string), func(key, _ string) bool { return strings.HasPrefix(key, api.Group+"/") })
	})
	return inv
}

// takeOver carries out a spec over a VPC, and fails if any pass would have a provider create or delete what AWS has.
func (p plane) takeOver(spec *api.NetworkSpec, mayAdd func(key string) bool) error {
	var faults []string
	problems := p.apply(spec, func(pass offline.Pass) {
		for _, step := range pass.Decision.Steps {
			o := object.From(pass.Response.GetDesired().GetResources()[step.Key].GetResource())
			born := o != nil && step.Observed == nil && pass.Snapshot.Provider.Bindable(plan.KindOf(step.Key))
			if born && o.Annotation(annotationID) == "" && !mayAdd(step.Key) {
				faults = append(faults, step.Key+" is created")
			}
			if step.Observed != nil && (step.Resource == nil || !step.Stays()) {
				faults = append(faults, step.Key+" is removed")
			}
			adopted := o != nil && step.Observed.Stays() && !step.Traits().GrantsRange && !mayAdd(step.Key)
			// provider-aws is given a shared table's subnets only in a second step.
			asked := o.Get("spec", "forProvider").Clone()
			delete(asked, "associations")
			if adopted && pass.Snapshot.Compare(step.Key, asked) != provider.Unchanged {
				faults = append(faults, step.Key+" changes after its birth")
			}
		}
	})
	holders := map[string]string{}
	for key, o := range p.cluster.Composed {
		if id := o.Annotation(annotationID); id != "" && holders[id] != "" {
			faults = append(faults, key+" and "+holders[id]+" are one resource")
		} else {
			holders[id] = key
		}
	}
	if faults = append(faults, problems...); len(faults) > 0 {
		return fmt.Errorf("%s", strings.Join(faults, "\n"))
	}
	return nil
}

func (p plane) sameInventory(want, got *facts.Inventory, options ...gocmp.Option) error {
	if !p.upjet {
		// provider-aws sends the tags of these only as it creates them.
		options = append(options, cmpopts.IgnoreFields(facts.EndpointDetail{}, "Tags"), cmpopts.IgnoreFields(facts.Attachment{}, "Tags"),
			cmpopts.IgnoreFields(facts.Peering{}, "Tags"))
	}
	if diff := gocmp.Diff(withoutOwnTags(want), withoutOwnTags(got), append(options, cmpopts.EquateEmpty())...); diff != "" {
		return fmt.Errorf("AWS changes, -before +after:\n%s", diff)
	}
	return nil
}

// forBuiltNetworks runs a check on many networks.
func forBuiltNetworks(t *testing.T, check func(old plane, spec *api.NetworkSpec) error) {
	t.Helper()
	var built, failed atomic.Int64
	seeds := max(scaled(*sequences)/10, 20)
	inParallel(seeds, func(i int) {
		old, spec := builtNetwork(*firstSeed + i)
		if spec == nil {
			return
		}
		built.Add(1)
		if err := check(old, spec); err != nil && failed.Add(1) <= 8 {
			t.Errorf("-from %d, on %s: %s\n%.3000s", *firstSeed+i, old.provider, specText{spec}, err)
		}
	})
	if n := int(built.Load()); n < seeds/4 {
		t.Errorf("only %d of %d networks were built", n, seeds)
	}
}

func (p plane) importOf(inv *facts.Inventory) (importer.Import, error) {
	return importer.Describe(importer.Request{Inventory: inv, Region: region, Name: namespace + "/payments", Provider: provider.Named(p.provider)})
}

func TestAnImportOfWhatNetclaimBuiltAdoptsAllOfIt(t *testing.T) {
	forBuiltNetworks(t, func(old plane, _ *api.NetworkSpec) error {
		before := awstest.Inventory(old.cluster)
		found, err := old.importOf(before)
		if err != nil {
			return err
		}
		next := newPlane(old.dice, old.setup, false, before)
		if err := next.takeOver(found.Spec, func(string) bool { return false }); err != nil {
			return fmt.Errorf("%w\nof %s", err, specText{found.Spec})
		}
		// An import leaves a gateway's own route tables to the gateway's owner.
		hubLinks := cmpopts.IgnoreFields(facts.Attachment{}, "AssociationTableID", "PropagationTableIDs")
		if err := old.sameInventory(before, awstest.Inventory(next.cluster), hubLinks); err != nil || len(found.Inexpressible) > 0 {
			return fmt.Errorf("it leaves out %v: %w\nof %s", found.Inexpressible, err, specText{found.Spec})
		}
		return nil
	})
}

// shareTables has subnets with the same routes share a table, as most tools do. It may be the main one.
func shareTables(d dice, inv *facts.Inventory) {
	var tables []facts.RouteTableDetail
	endpointsOf := func(t facts.RouteTableDetail) (in []bool) {
		for _, e := range inv.Endpoints {
			in = append(in, slices.Contains(e.RouteTableIDs, t.ID))
		}
		return in
	}
	for _, t := range slices.DeleteFunc(inv.RouteTables, func(t facts.RouteTableDetail) bool { return t.Main }) {
		i := slices.IndexFunc(tables, func(other facts.RouteTableDetail) bool {
			sameLinks := slices.Equal(endpointsOf(t), endpointsOf(other)) && slices.Equal(t.PropagatingGatewayIDs, other.PropagatingGatewayIDs)
			return sameLinks && slices.Equal(t.Routes, other.Routes)
		})
		if i >= 0 && d.chance(80) {
			tables[i].Associations = append(tables[i].Associations, t.Associations...)
		} else {
			tables = append(tables, t)
		}
	}
	main := &tables[d.IntN(len(tables))]
	main.Main, main.Associations = true, main.Associations[:d.IntN(len(main.Associations)+1)]
	inv.RouteTables = tables
}

func TestAnImportAdoptsWithNoDifferenceWhoeverBuiltTheVPC(t *testing.T) {
	forBuiltNetworks(t, func(old plane, _ *api.NetworkSpec) error {
		before := withoutOwnTags(awstest.Inventory(old.cluster))
		shareTables(old.dice, before)
		found, err := old.importOf(before)
		if err != nil {
			return err
		}
		next := newPlane(old.dice, old.setup, false, before)
		if err := next.takeOver(found.Spec, func(key string) bool { return strings.Contains(key+"/", "/nodes/") }); err != nil {
			return fmt.Errorf("%w\nof %s", err, specText{found.Spec})
		}
		if len(found.Inexpressible) > 0 {
			return fmt.Errorf("it leaves out %v", found.Inexpressible)
		}
		// Nothing says whose the groups are, so an import has only those of the endpoints.
		after := awstest.Inventory(next.cluster)
		return old.sameInventory(
			&facts.Inventory{VPC: before.VPC, Subnets: before.Subnets, InternetGateways: before.InternetGateways},
			&facts.Inventory{VPC: after.VPC, Subnets: after.Subnets, InternetGateways: after.InternetGateways})
	})
}

func TestTheSameSpecRecoversTheSameNetwork(t *testing.T) {
	forBuiltNetworks(t, func(old plane, spec *api.NetworkSpec) error {
		before := awstest.Inventory(old.cluster)
		next := newPlane(old.dice, old.setup, old.pools, before)
		if err := next.takeOver(spec, func(string) bool { return false }); err != nil {
			return err
		}
		published := func(p plane) (status api.NetworkStatus) {
			_ = must(0, p.cluster.Composite.Get("status").Decode(&status))
			// The offline providers make addresses up anew, and a recovered network lists what it left alone.
			status.NATPublicIPs, status.ResourceIDs, status.ObservedGeneration, status.LeftAlone = nil, nil, 0, nil
			return status
		}
		if diff := gocmp.Diff(published(old), published(next)); diff != "" {
			return fmt.Errorf("the status changes, -before +after:\n%s", diff)
		}
		after := awstest.Inventory(next.cluster)
		if spec.DHCPOptions == nil {
			// What an earlier edit put back to the region's defaults is left alone.
			after.DHCPOptions = cmp.Or(after.DHCPOptions, before.DHCPOptions)
		}
		return old.sameInventory(before, after)
	})
}
