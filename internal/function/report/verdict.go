// Package report is the fifth phase of a pass. It judges the network, and puts the result in words: the conditions,
// the status, the connection details, and when to look again.
package report

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/accept"
	"github.com/netclaim/netclaim/internal/function/lifecycle"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/function/order"
	"github.com/netclaim/netclaim/internal/function/record"
	"github.com/netclaim/netclaim/internal/network/plan"
)

// A Verdict is all that a pass has to say.
type Verdict struct {
	// Ready says that the network works.
	Ready bool
	// Conditions are Valid, Provisioned and Verified. Crossplane forgets any that a pass leaves out.
	Conditions []Condition
	Events     []Event
	// Problems are the refusals, as they are shown.
	Problems []Problem
	Status   api.NetworkStatus
	// Details are the connection details. They are nil until the network has first been ready.
	Details map[string][]byte

	// GuardReason and InUseReason are what the Usages of those names answer to a delete.
	GuardReason, InUseReason string
	// Record is what to leave for the next pass. It may be nil.
	Record *record.Record
	// Survey is what to have read from AWS. Nil leaves that as it is.
	Survey *SurveyRequest
	Pace   Pace
}

// A SurveyRequest is the spec of a NetworkSurvey.
type SurveyRequest struct {
	facts.SurveyParameters
	ProviderConfig string
	// Adopts is the ID of the VPC that the network adopts, if any.
	Adopts string
	// AskedAt is when the question last changed. It is zero where that is not known.
	AskedAt time.Time
}

// A judge holds the results of the earlier phases.
type judge struct {
	snap   *observe.Snapshot
	life   lifecycle.Life
	intent accept.Intent
	order.Decision
}

// An inspection is what a network comes to, whether netclaim built it or only reads it.
type inspection struct {
	// works says that the network can be used, as far as its resources and AWS tell.
	works    bool
	verified Condition
	status   api.NetworkStatus
	// complete says that the status has all that the connection details need.
	complete bool
	// primaries are the subnets to remember in the record.
	primaries []string
	survey    *SurveyRequest
	// awaitsSurvey says that an answer of provider-netclaim's is due.
	awaitsSurvey bool
	// nudges are the resources to wake for a repair.
	nudges map[string]bool
	events []Event
}

// Judge returns the verdict on a pass.
func Judge(snap *observe.Snapshot, life lifecycle.Life, intent accept.Intent, decision order.Decision) Verdict {
	j := judge{snap, life, intent, decision}
	problems := j.problems()
	valid, provisioned := j.valid(problems), j.provisioned()
	found := j.withCapacity(j.inspect(provisioned))

	v := Verdict{
		Ready:       found.works,
		Conditions:  []Condition{valid, provisioned, found.verified},
		Problems:    problems,
		Status:      found.status,
		GuardReason: j.guardReason(provisioned),
		InUseReason: j.describeBlocker(),
		Record:      j.nextRecord(found.primaries),
		Survey:      found.survey,
		Pace:        j.pace(provisioned, found),
	}
	v.Status.ObservedGeneration = j.observedGeneration(valid, provisioned)
	v.Status.Resources, v.Status.ResourceIDs = j.resourceStatuses(), j.resourceIDs()
	v.Status.Settings, v.Status.DeletionRefusal = snap.Composite.Status.Settings, j.deletionRefusal()
	if snap.Settings.Known() {
		v.Status.Settings = snap.SettingsName()
	}
	v.Events = slices.Concat(j.warnings(v.Conditions...), found.events, j.abandoned(v.Status.ResourceIDs))
	if found.complete && (v.Ready || j.detailsPublished()) {
		v.Details = connectionDetails(&v.Status)
	}
	return v
}

func (j judge) inspect(provisioned Condition) inspection {
	if r := j.intent.Record; r != nil && r.Spec.Existing != nil {
		return j.inspectExisting(&r.Spec)
	}
	return j.inspectBuilt(provisioned)
}

// resourcesWork reports whether nothing in the cluster keeps the network from being ready.
func (j judge) resourcesWork() bool {
	blocked := slices.ContainsFunc(j.Steps, func(s *order.Step) bool { return s.BlocksReady })
	blocked = blocked || len(j.unmade())+len(j.awaitedPeers()) > 0
	return !blocked && !j.dismantling() && !j.snap.CannotComposeSecret()
}

func (j judge) awaitedPeers() []string { return cmp.Or(j.intent.Baseline, &plan.Plan{}).AwaitedPeers }

// unmade lists the resources that the network needs, and that have no step because the objects are only being kept.
func (j judge) unmade() []string {
	if j.intent.Plan != nil || j.life.Work == lifecycle.RemoveAll {
		return nil
	}
	keys := slices.Collect(maps.Keys(j.snap.Missing))
	for _, r := range cmp.Or(j.intent.Baseline, &plan.Plan{}).Resources {
		if e := j.snap.Resources[r.Key]; !r.Optional && (e == nil || e.Terminating) {
			keys = append(keys, r.Key)
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}
