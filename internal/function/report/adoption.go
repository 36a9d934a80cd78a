package report

import (
	"cmp"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/verify"
)

// This file is about a network that looks for its VPC, or has adopted one.

func (j judge) adoption() *plan.Adoption {
	if j.intent.Record == nil {
		return nil
	}
	return j.intent.Record.Adoption
}

// lookupNote says what a spec waits for before it can be carried out.
func (j judge) lookupNote() note {
	lookup, failure := j.intent.Lookup, j.snap.Survey.Value.Failure
	if lookup == nil || len(j.intent.Refusals) > 0 || j.life.Deleting {
		return note{}
	}
	task := "read the account's zones"
	switch {
	case lookup.Inventory != nil:
		task = "read " + lookup.Inventory.VPCID
	case lookup.Twins != nil:
		task = "check that no VPC has this network's name yet"
	}
	switch {
	case lookup.Inventory == nil && lookup.Twins == nil:
		// The network goes on without the zones.
	case j.snap.FactsProvider == observe.Absent:
		return note{true, api.ReasonCannotReadAWS, "provider-netclaim is not installed, and nothing is built or adopted until it can " + task}
	case failure != nil:
		return note{true, api.ReasonCannotReadAWS, "nothing is built or adopted until provider-netclaim can " + task + ": " + failure.Message}
	}
	return note{true, api.ReasonCreating, "waiting for provider-netclaim to " + task}
}

// adoptedIDs tells a survey which of the VPC's interfaces are the network's own.
func (j judge) adoptedIDs() []string {
	adoption := j.adoption()
	if adoption == nil {
		return j.snap.Survey.Value.Asked.AdoptedIDs
	}
	var ids []string
	for key, r := range adoption.Resources {
		if kind := plan.KindOf(key); r.ID != "" && (kind.Traits().TaggedOnce || kind == plan.KindNAT || kind == plan.KindPrivateNAT) {
			ids = append(ids, r.ID)
		}
	}
	slices.Sort(ids)
	return append(ids, j.adoptedVPC())
}

// adoptedVPC knows the ID in the pass that makes the VPC's object, too.
func (j judge) adoptedVPC() string { return cmp.Or(j.snap.VPCID(), j.adoption().Of(plan.VPCKey).ID) }

// leftAlone passes over what a survey has found gone.
func (j judge) leftAlone() []string {
	adoption := j.adoption()
	if adoption == nil {
		return j.snap.Composite.Status.LeftAlone
	}
	survey := &j.snap.Survey.Value
	complete := j.snap.SurveySeesVPC() && survey.Facts.ForeignInterfaces != nil
	var list []string
	for _, l := range adoption.LeftAlone {
		if !complete || !verify.IsGone(&survey.Facts, l.ID) {
			list = append(list, l.String())
		}
	}
	return list
}
