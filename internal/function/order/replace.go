package order

import (
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/lifecycle"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/verify"
)

// This file is about objects that something other than an edit has happened to.

// restoreObject makes a missing object again, bound to the AWS resource that it had. The provider then reads that
// ID, and creates another resource only if AWS says that it is gone.
func (c scheduler) restoreObject(s *Step, awaited string) {
	s.State, s.Reason = Creating, "its object is being made again"
	if c.adopted(s.Key).Unbound != nil {
		s.Reason = "it is being taken over"
	}
	if awaited != "" {
		// An object with an ID counts as started, so it must be whole from its birth.
		s.Action, s.State, s.Reason = Omit, Waiting, "waits for "+awaited
	}
}

func (c scheduler) adopted(key string) plan.Adopted {
	if c.intent.Plan == nil {
		return plan.Adopted{}
	}
	return c.intent.Plan.Memory.Adoption.Of(key)
}

// boundID is the ID to write in an object that may lack its own, or that may be gone by the time it is applied.
func (c scheduler) boundID(key string) string {
	e, o := c.snap.Resources[key], c.snap.Objects[key]
	switch {
	case e == nil && c.adopted(key).Unbound != nil && c.snap.Provider.Bindable(plan.KindOf(key)):
		return c.adopted(key).ID
	case e == nil, e.ID == "" && e.Started:
		return c.snap.KnownID(key)
	case (o.Deleting() || o.Annotation(managed.AnnotationExternalName) == "") && c.snap.Provider.Bindable(e.Kind):
		return c.snap.AWSID(key)
	}
	if bound := managed.BoundID(o); bound == c.snap.Provider.ExternalName(o) {
		return bound
	}
	return ""
}

// rescues reports whether to keep in AWS the resource of an object that someone else has deleted. Only behind the
// guard is it certain that this was not Crossplane, deleting the whole network.
func (c scheduler) rescues(s *Step) bool {
	o := c.snap.Objects[s.Key]
	guarded := !c.life.Chained && c.snap.Usages[protect.GuardKey] != nil && c.life.Work != lifecycle.RemoveAll
	return guarded && managed.DeletedBySlip(o) && !s.DeleteDespiteOrphan && !s.Traits().GrantsRange
}

// replacement says whether the resource, or only its object, is to be made anew.
func (c scheduler) replacement(s *Step) (object, resource bool) {
	e, o := s.Observed, c.snap.Objects[s.Key]
	asked := e.ID != "" && o.Annotation(api.AnnotationReplace) == e.ID
	// What a provider copied into the spec from a resource that is gone can make every create fail.
	// An object that has never seen its resource is free of that, so one try is enough.
	neverSeen := managed.BoundID(o) != "" && len(o.Get("status", "atProvider")) == 0
	surveyAgrees := c.snap.SurveySeesVPC() && verify.Lacks(&c.snap.Survey.Value.Facts, e.Kind, e.ID)
	if e.Lost && s.Key != plan.VPCKey && (asked || surveyAgrees && !neverSeen) {
		return true, false
	}
	resource = asked && s.Traits().Replaceable
	return !resource && c.snap.HoldsStuckCopies(s.Key, s.ForProvider), resource
}
