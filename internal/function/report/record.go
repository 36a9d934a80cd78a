package report

import (
	"cmp"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	input "github.com/netclaim/netclaim/input/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/lifecycle"
	"github.com/netclaim/netclaim/internal/function/order"
	"github.com/netclaim/netclaim/internal/function/record"
	"github.com/netclaim/netclaim/internal/network/plan"
)

// nextRecord is the accepted record, with what this pass has learnt.
func (j judge) nextRecord(primaries []string) *record.Record {
	dismantling := j.dismantling()
	if j.intent.Record == nil && !dismantling {
		return nil
	}
	next := *cmp.Or(j.intent.Record, &record.Record{})
	next.Dismantling, next.Surveyed = dismantling, j.snap.WasSurveyed()
	next.Deleting = len(next.Links) > 0 && j.life.Deleting && j.life.Policy == api.Delete && j.life.Work != lifecycle.KeepAll
	next.Leaving, next.Consumers = j.leavingKinds(), j.consumerKinds()
	if primaries != nil {
		next.Primaries = primaries
	}
	return &next
}

// dismantling reports whether the network is being taken apart. A pause does not take back the decision.
func (j judge) dismantling() bool {
	return j.life.Work == lifecycle.RemoveAll || j.snap.Dismantling() && j.life.Work == lifecycle.KeepAll
}

func (j judge) leavingKinds() []plan.Kind {
	var kinds []plan.Kind
	for _, s := range j.Steps {
		// While the resources are only kept, none has a planned resource.
		unplanned := s.Resource == nil && s.State == order.Removing
		if e := s.Observed; e != nil && (unplanned || !s.Stays() || e.Leaving) {
			kinds = append(kinds, e.Kind)
		}
	}
	if j.snap.Incomplete && j.snap.Record.Known() {
		kinds = append(kinds, j.snap.Record.Value.Leaving...)
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

func (j judge) consumerKinds() []input.ConsumerKind {
	if j.snap.Incomplete && j.snap.Record.Known() {
		return j.snap.Record.Value.Consumers
	}
	var kinds []input.ConsumerKind
	for _, c := range j.snap.Users.Consumers {
		if kind := (input.ConsumerKind{APIVersion: c.APIVersion, Kind: c.Kind}); !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}
