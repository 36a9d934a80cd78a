// Package accept is the third phase of a pass. It checks the written spec and plans it. If the spec is invalid,
// it rejects it and plans the last valid spec instead.
package accept

import (
	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/lifecycle"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/function/record"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// An Intent is what the network is meant to be.
type Intent struct {
	// Record holds the spec that is being carried out. It is nil where there has never been one.
	Record *record.Record
	// Plan is nil where nothing is to be built: for an existing network, and when the resources are only kept or removed.
	Plan *plan.Plan
	// Baseline is the plan to compare AWS with. It is there even while the resources are only kept.
	Baseline *plan.Plan

	// Refusals say why the written spec is rejected.
	Refusals []Refusal
	// SecretProblems keep the connection Secret from being written, but not the network from being built.
	SecretProblems field.ErrorList
	// Waits say why a valid spec is not being carried out yet.
	Waits    []string
	Warnings []string
	// Lookup is set while the written spec cannot be judged for good without something that only AWS can tell.
	Lookup *Lookup
}

// Spec decides which spec to carry out.
func Spec(snap *observe.Snapshot, life lifecycle.Life) Intent {
	var refusals []Refusal
	if problems := checkInput(snap); len(problems) > 0 {
		refusals = append(refusals, Refusal{InInput, problems})
	}
	if problems := snap.SettingsProblems(); len(problems) > 0 {
		refusals = append(refusals, Refusal{InSettings, problems})
	}
	intent := Intent{Refusals: refusals}
	switch life.Work {
	case lifecycle.RemoveAll:
		intent.Record = snap.Record.Value
	case lifecycle.KeepAll:
		intent.Record = snap.Record.Value
		_, intent.Baseline = LastAccepted(snap, life)
	case lifecycle.FollowSpec:
		if len(refusals) == 0 {
			intent = written(snap, life)
		}
		if intent.Record == nil {
			intent.Record, intent.Plan = LastAccepted(snap, life)
		}
		intent.Baseline, intent.SecretProblems = intent.Plan, checkSecret(snap)
	}
	return intent
}

// LastAccepted plans the spec in the record. Either result may be nil.
func LastAccepted(snap *observe.Snapshot, life lifecycle.Life) (*record.Record, *plan.Plan) {
	stored := snap.Record.Value
	if stored == nil || stored.Spec.Existing != nil {
		return stored, nil
	}
	network, problems := spec.Parse(&stored.Spec, snap.Provider.Lacks)
	if len(problems) > 0 {
		return stored, nil
	}
	// It was judged when it was accepted, so what has been learnt of the zones since must not stop it.
	planned, _ := plan.Build(planInput(snap, life, network, stored.Platform))
	if planned == nil {
		return stored, nil
	}
	next := *stored
	next.Memory = planned.Memory
	return &next, planned
}

// committed returns the record of a network that it is too late to start anew, or nil. A lost record is rebuilt in part.
func committed(snap *observe.Snapshot) *record.Record {
	stored, vpc := snap.Record.Value, snap.Resources[plan.VPCKey]
	switch {
	case stored == nil:
		return rebuilt(snap)
	case vpc != nil && vpc.Started, len(stored.Primaries) > 0:
		return stored
	}
	return nil
}

func planInput(snap *observe.Snapshot, life lifecycle.Life, network *spec.Network, platform plan.Platform) plan.Input {
	in := plan.Input{
		Spec: network, Name: snap.Owner.FullName(), Kind: snap.Kind(), Salt: snap.Owner.Salt, Platform: platform,
		Abilities: snap.Provider.Abilities, Observed: snap.WithMissing(), Pools: snap.Pools.Value, ReleasesLeases: !life.Chained,
		Peers: snap.Peers, Offline: snap.Composite.Rendered, Deleting: life.Deleting && life.Policy == api.Delete && life.Blocker == nil,
	}
	if snap.SurveySeesVPC() {
		in.Survey = snap.Survey.Value.Facts
	}
	if built := committed(snap); built != nil {
		in.Memory = built.Memory
	}
	return in
}
