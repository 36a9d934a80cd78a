package accept

import (
	"fmt"
	"slices"

	"google.golang.org/protobuf/proto"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/function/record"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/policy"
	"github.com/netclaim/netclaim/internal/network/schema"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// maxSpecBytes keeps the record well within the 256 KiB that an object's annotations may take.
const maxSpecBytes = 128 << 10

// written judges the composite's own spec. The intent has a record only if that can be carried out now.
func written(snap *observe.Snapshot) Intent {
	limits := policy.Policy{Settings: snap.Settings.Value.Settings, Name: snap.SettingsName(), Namespace: snap.Owner.Namespace}
	next := &record.Record{PlatformTags: limits.Tags}
	schemaErrors, usable := decode(snap, &next.Spec)
	if !usable {
		return refuse(schemaErrors)
	}

	built := committed(snap)
	if next.Spec.Existing != nil && snap.HasVPC() {
		// An existing network composes nothing, so even a VPC that is still paused would be left behind.
		built = snap.Record.Value
	}
	var was *api.NetworkSpec
	var immutable field.ErrorList
	if built != nil {
		was, next.Primaries = &built.Spec, built.Primaries
	}
	limits.Default(&next.Spec, was)
	forbidden, warnings := limits.Check(&next.Spec, was)
	network, invalid := spec.Parse(&next.Spec, snap.Provider.Lacks)
	if built != nil {
		immutable = spec.CheckEdit(was, &next.Spec, plan.BuiltRange(snap.Resources, built.Memory))
	}

	var planned *plan.Plan
	var obstacles plan.Obstacles
	if network.Existing == nil && len(immutable) == 0 {
		planned, obstacles = planAndReview(snap, network, next.PlatformTags)
	}
	problems := slices.DeleteFunc(slices.Concat(invalid, forbidden, immutable, obstacles.Problems), followsFrom(schemaErrors))
	if problems = slices.Concat(schemaErrors, problems); len(problems) > 0 {
		intent := refuse(problems)
		onlyZones := obstacles.UnlistedZones && len(schemaErrors)+len(invalid)+len(forbidden) == 0
		if onlyZones && snap.FactsProvider == observe.Known {
			intent.ZoneLookup = &next.Spec
		}
		return intent
	}
	if len(obstacles.Waits) > 0 {
		return Intent{Waits: slices.Compact(obstacles.Waits)}
	}
	if planned != nil {
		next.Memory = planned.Memory
		warnings = slices.Concat(warnings, planned.Warnings(), zoneWarning(built, next))
	}
	return Intent{Record: next, Plan: planned, Warnings: warnings}
}

func refuse(problems field.ErrorList) Intent {
	return Intent{Refusals: []Refusal{{InSpec, firstOfEachField(problems)}}}
}

func planAndReview(snap *observe.Snapshot, network *spec.Network, platformTags api.Tags) (*plan.Plan, plan.Obstacles) {
	in := planInput(snap, network, platformTags)
	in.AccountZones = snap.Survey.Value.Zones(network.Region)
	planned, obstacles := plan.Build(in)
	if planned != nil {
		obstacles.Problems = planned.Review()
	}
	return planned, obstacles
}

// decode reads the spec strictly. Usable is false when further checks would mislead.
func decode(snap *observe.Snapshot, into *api.NetworkSpec) (problems field.ErrorList, usable bool) {
	if len(snap.Owner.Name) > validation.LabelValueMaxLength {
		return field.ErrorList{field.TooLong(field.NewPath("metadata", "name"), "", validation.LabelValueMaxLength)}, false
	}
	fields, size := make(map[string]any, len(snap.Composite.Spec)), 0
	for name, value := range snap.Composite.Spec {
		if api.IsCrossplaneField(name) {
			continue
		}
		size += proto.Size(value)
		if size > maxSpecBytes {
			detail := fmt.Sprintf("is larger than %d KiB; use fewer rules or shorter policies", maxSpecBytes>>10)
			return field.ErrorList{field.Forbidden(spec.Root, detail)}, false
		}
		fields[name] = value.AsInterface()
	}
	return schema.Network().Properties["spec"].Decode(fields, spec.Root, into)
}

func zoneWarning(built, next *record.Record) []string {
	eks := next.Spec.Cluster != nil && next.Spec.Cluster.Type == api.EKS
	if !eks || built == nil || slices.Equal(built.Zones, next.Zones) {
		return nil
	}
	return []string{"the zones have changed, and so will status.eks; a running EKS cluster keeps the zones that it was created with"}
}
