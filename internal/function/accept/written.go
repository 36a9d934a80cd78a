package accept

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"google.golang.org/protobuf/proto"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/lifecycle"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/function/record"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/schema"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// maxSpecBytes bounds the work spent on a spec, and keeps nearly every record within its own limit.
const maxSpecBytes = 128 << 10

// written judges the composite's own spec. The intent has a record only if that can be carried out now.
func written(snap *observe.Snapshot, life lifecycle.Life) Intent {
	limits := snap.Limits()
	next := &record.Record{}
	schemaErrors, usable := decode(snap, &next.Spec)
	if !usable {
		return refuse(schemaErrors)
	}

	built := committed(snap)
	next.Platform = limits.Platform(cmp.Or(built, next).Platform)
	if built == nil && (next.Spec.Existing != nil || next.Spec.Adopt != nil) && snap.HasVPC() {
		// Such a network builds no VPC, so even one that is still paused would be left behind.
		built = snap.Record.Value
	}
	var was *api.NetworkSpec
	if built != nil {
		was, next.Primaries = &built.Spec, built.Primaries
	}
	ignoreOwnVPC(snap, built, &next.Spec)
	limits.Default(&next.Spec, was)
	forbidden, warnings := limits.Check(&next.Spec, was)
	network, invalid := spec.Parse(&next.Spec, snap.Provider.Lacks)
	invalid = append(invalid, checkInstalled(snap, &next.Spec, was)...)
	forbidden = append(forbidden, checkLinks(snap, limits, cmp.Or(built, next), &next.Spec, network.Links)...)
	immutable := checkEdit(snap, built, &next.Spec)

	j := judgement{snap: snap, life: life, built: built, next: next, network: network, schemaErrors: schemaErrors}
	j.problems, j.warnings, j.plannable = slices.Concat(invalid, forbidden, immutable), warnings, network.Existing == nil && len(immutable) == 0
	return j.conclude(newTakeover(snap, life, limits, built, next))
}

// A judgement is a written spec that has been read, and has yet to be planned.
type judgement struct {
	snap        *observe.Snapshot
	life        lifecycle.Life
	built, next *record.Record
	network     *spec.Network
	plannable   bool

	schemaErrors, problems field.ErrorList
	warnings               []string
}

func (j judgement) refuse(more ...*field.Error) Intent {
	problems := slices.Concat(j.schemaErrors, slices.DeleteFunc(slices.Concat(j.problems, more), followsFrom(j.schemaErrors)))
	return Intent{Refusals: []Refusal{{InSpec, j.inOwnFields(firstOfEachField(problems))}}}
}

// conclude plans the spec. The takeover may be nil.
func (j judgement) conclude(t *takeover) Intent {
	snap, next, sound := j.snap, j.next, len(j.schemaErrors)+len(j.problems) == 0
	in := planInput(snap, j.life, j.network, next.Platform)
	in.AccountZones, in.MayAgree = snap.Survey.Value.Zones(j.network.Region), sound && (!j.life.Deleting || !snap.Record.Known())
	adopts := false
	switch {
	case sound && snap.Adoption().Unfinished() && !j.built.SameSpec(next):
		return Intent{Waits: []string{"the VPC's resources are still being taken over " +
			"(if one keeps failing, set deletionPolicy: Orphan, delete the network and adopt the VPC again)"}}
	case t.mayAdopt() && !sound:
		return j.refuse()
	case t.mayAdopt():
		memory, stop := t.decide(in)
		if stop != nil {
			return *stop
		}
		if adopts = memory != nil; adopts {
			in.Memory, next.Primaries = *memory, nil
		}
	}

	planned, obstacles, warnings := j.plan(in, adopts)
	switch {
	case !sound || len(obstacles.Problems) > 0:
		intent := j.refuse(obstacles.Problems...)
		if snap.FactsProvider == observe.Known && obstacles.UnlistedZones && sound {
			intent.Lookup = &Lookup{Spec: &next.Spec}
		}
		return intent
	case len(obstacles.Waits) > 0:
		return Intent{Waits: slices.Compact(obstacles.Waits)}
	}
	if problems := checkRecord(snap, j.built, next, planned); len(problems) > 0 {
		return refuse(problems)
	}
	if t != nil && !t.mayAdopt() {
		if _, stop := t.decide(in); stop != nil {
			return *stop
		}
	}
	if j.built == nil && !adopts && awaitsZones(snap, j.network) {
		return Intent{Lookup: &Lookup{Spec: &next.Spec}}
	}
	return Intent{Record: next, Plan: planned, Warnings: slices.Concat(j.warnings, warnings)}
}

// plan adds to the obstacles what makes the plan unfit. A VPC that is being adopted is running, and is not being edited.
func (j judgement) plan(in plan.Input, adopts bool) (*plan.Plan, plan.Obstacles, []string) {
	if !j.plannable {
		return nil, plan.Obstacles{}, nil
	}
	planned, obstacles := plan.Build(in)
	if planned == nil {
		return nil, obstacles, nil
	}
	j.next.Memory = planned.Memory
	unfit, doubts := planned.Review()
	fresh, old := j.sortDoubts(doubts, j.earlierDoubts(doubts, adopts))
	obstacles.Problems = slices.Concat(unfit, fresh)
	if adopts {
		return planned, obstacles, slices.Concat(planned.Warnings(), old)
	}
	unaccepted, accepted := checkInterruptions(j.snap, planned)
	obstacles.Problems = append(obstacles.Problems, unaccepted...)
	return planned, obstacles, slices.Concat(planned.Warnings(), zoneWarning(j.built, j.next), old, accepted)
}

func refuse(problems field.ErrorList) Intent {
	return Intent{Refusals: []Refusal{{InSpec, firstOfEachField(problems)}}}
}

func checkEdit(snap *observe.Snapshot, built *record.Record, next *api.NetworkSpec) field.ErrorList {
	if built == nil {
		return nil
	}
	was := &built.Spec
	if !snap.Record.Known() {
		was = lastKnownSpec(was, next)
	}
	return spec.CheckEdit(was, next, plan.BuiltRange(snap.WithMissing(), built.Memory))
}

// checkRecord refuses a valid spec that cannot safely become the record.
func checkRecord(snap *observe.Snapshot, built, next *record.Record, planned *plan.Plan) field.ErrorList {
	switch {
	case !next.Fits():
		detail := fmt.Sprintf("takes more than %d KiB as JSON; use fewer rules or shorter policies", record.MaxBytes>>10)
		return field.ErrorList{field.Forbidden(spec.Root, detail)}
	case built != nil && !snap.Record.Known():
		return checkRemovesNothing(snap, planned)
	}
	return nil
}

// awaitsZones reports whether a new network names zones that provider-netclaim is about to confirm or deny.
func awaitsZones(snap *observe.Snapshot, network *spec.Network) bool {
	names := len(network.Zones.Listed)+len(network.Zones.Subnets) > 0
	if !names || snap.FactsProvider != observe.Known || snap.Composite.Rendered || snap.Record.Known() {
		return false
	}
	survey := &snap.Survey.Value
	if survey.Asked.Region != network.Region {
		return true
	}
	return len(survey.Zones(network.Region)) == 0 && survey.Failure == nil && snap.Now.Sub(survey.AskedAt) < observe.AnswerTimeout
}

// earlierDoubts returns those that the network had before this spec.
func (j judgement) earlierDoubts(doubts []spec.Doubt, adopts bool) []spec.Doubt {
	switch built := committed(j.snap); {
	case len(doubts) == 0 || built == nil && !adopts:
		return nil
	case adopts || !j.snap.Record.Known() || built.SameSpec(j.next):
		return doubts
	}
	_, last := LastAccepted(j.snap, j.life)
	if last == nil {
		return nil
	}
	_, had := last.Review()
	return had
}

// sortDoubts refuses the doubts that a spec brings in, and warns of those that a running network already has.
func (j judgement) sortDoubts(doubts, had []spec.Doubt) (problems field.ErrorList, warnings []string) {
	var known field.ErrorList
	for _, d := range doubts {
		if slices.ContainsFunc(had, func(old spec.Doubt) bool { return old.ID == d.ID }) {
			known = append(known, d.Problem)
		} else {
			problems = append(problems, d.Problem)
		}
	}
	for _, problem := range j.inOwnFields(known) {
		warnings = append(warnings, problem.Error())
	}
	return problems, warnings
}

// checkInstalled refuses a spec that asks for a kind that the cluster does not have, unless the last accepted one did.
func checkInstalled(snap *observe.Snapshot, next, was *api.NetworkSpec) (problems field.ErrorList) {
	if len(snap.Uninstalled) == 0 {
		return nil
	}
	asked, before := plan.RareKinds(next), plan.RareKinds(cmp.Or(was, &api.NetworkSpec{}))
	for _, k := range slices.Sorted(maps.Keys(asked)) {
		if snap.Uninstalled[k] && before[k] == nil {
			apiVersion, kind, _ := snap.Provider.TypeOf(k)
			problems = append(problems, field.Forbidden(asked[k], fmt.Sprintf(
				"needs the kind %s of %s, which is not installed; remove it, or have the platform install the provider package with that kind", kind, apiVersion)))
		}
	}
	return problems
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
	return []string{"the zones have changed, so status.eks will change too; a running EKS cluster keeps the zones that it was created with"}
}
