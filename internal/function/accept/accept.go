// Package accept is the third phase of a pass. It checks the written spec and plans it. If the spec is invalid,
// it rejects it and plans the last valid spec instead.
package accept

import (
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

	// Refusals say why the written spec is rejected.
	Refusals []Refusal
	// Waits say why a valid spec is not being carried out yet.
	Waits    []string
	Warnings []string
	// ZoneLookup is a spec that cannot be judged for good until the account's own zones are known.
	ZoneLookup *api.NetworkSpec
}

// Spec decides which spec to carry out.
func Spec(snap *observe.Snapshot, life lifecycle.Life) Intent {
	var refusals []Refusal
	if problems := checkInput(snap); len(problems) > 0 {
		refusals = append(refusals, Refusal{InInput, problems})
	}
	if problems := snap.Settings.Value.Problems; len(problems) > 0 {
		refusals = append(refusals, Refusal{InSettings, problems})
	}
	if life.Work != lifecycle.FollowSpec {
		return Intent{Record: snap.Record.Value, Refusals: refusals}
	}
	intent := Intent{Refusals: refusals}
	if len(refusals) == 0 {
		intent = written(snap)
	}
	if intent.Record == nil {
		intent.Record, intent.Plan = LastAccepted(snap)
	}
	return intent
}

// LastAccepted plans the spec in the record. Either result may be nil.
func LastAccepted(snap *observe.Snapshot) (*record.Record, *plan.Plan) {
	stored := snap.Record.Value
	if stored == nil || stored.Spec.Existing != nil {
		return stored, nil
	}
	network, problems := spec.Parse(&stored.Spec, snap.Provider.Lacks)
	if len(problems) > 0 {
		return stored, nil
	}
	// It was judged when it was accepted, so what has been learnt of the zones since must not stop it.
	planned, _ := plan.Build(planInput(snap, network, stored.PlatformTags))
	if planned == nil {
		return stored, nil
	}
	next := *stored
	next.Memory = planned.Memory
	return &next, planned
}

// committed returns the record of a network that it is too late to start anew, or nil.
func committed(snap *observe.Snapshot) *record.Record {
	stored, vpc := snap.Record.Value, snap.Resources[plan.VPCKey]
	if stored != nil && (vpc != nil && vpc.Started || len(stored.Primaries) > 0) {
		return stored
	}
	return nil
}

func planInput(snap *observe.Snapshot, network *spec.Network, platformTags api.Tags) plan.Input {
	in := plan.Input{
		Spec: network, Name: snap.Owner.FullName(), Salt: snap.Owner.Salt, PlatformTags: platformTags,
		Abilities: snap.Provider.Abilities, Observed: snap.Resources, Pools: snap.Pools.Value,
	}
	if built := committed(snap); built != nil {
		in.Memory = built.Memory
	}
	return in
}
