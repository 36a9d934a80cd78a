package order

import (
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// An Action is what the response does with a resource.
type Action int

// Actions.
const (
	// Apply emits it as planned.
	Apply Action = iota
	// Pause emits it as planned, but keeps the provider from creating it.
	Pause
	// Keep emits it as it is.
	Keep
	// Mark emits it as it is, with a label by which it can be found while it is terminating.
	Mark
	// Omit leaves it out, which deletes it if it is still there.
	Omit
)

// A State is how a resource is doing, as the status shows it.
type State string

// States.
const (
	Ready    State = "Ready"
	Waiting  State = "Waiting"
	Creating State = "Creating"
	Updating State = "Updating"
	Failed   State = "Failed"
	Removing State = "Removing"
)

// A Delay is a reason for a step to wait that later phases treat in a way of its own.
type Delay int

// Delays.
const (
	NoDelay Delay = iota
	// StillPublished: the status or a Secret still names the resource.
	StillPublished
	// Protected: someone else's Usage refuses its deletion.
	Protected
	// AwaitsSurvey: no survey has shown the resource empty since it was marked.
	AwaitsSurvey
	// Occupied: other people's network interfaces are in it.
	Occupied
	// NoController: its kind is provider-netclaim's, which is not installed.
	NoController
)

// A Step is what happens to one resource in this pass.
type Step struct {
	Key      string
	Resource *plan.Resource         // Nil where the plan does not have it.
	Observed *plan.ObservedResource // Nil where it does not exist yet.
	Action   Action
	State    State
	Delay    Delay
	// Reason is for people to read. Nothing is decided by it.
	Reason string
	// BlocksReady says that the network does not work until this resource does.
	BlocksReady bool
	// DeleteDespiteOrphan says that the resource is to be deleted in AWS, whatever the deletion policy.
	DeleteDespiteOrphan bool
	// KeepDespiteDelete says the opposite: its object is going, and AWS must not be touched.
	KeepDespiteDelete bool
	// Postponed says that a paused resource gets no object yet.
	Postponed bool
	// Unprotect says that its object is labelled as in use, and no Usage names it. Crossplane can leave that label behind.
	Unprotect bool
	// BoundID is the ID to give its object, which would otherwise have the provider create a second resource.
	BoundID string

	// ForProvider and Needs are what to store with a resource that is emitted as planned.
	ForProvider object.Object
	Needs       []plan.Need
}

// Emitted reports whether the response has the resource's object.
func (s *Step) Emitted() bool { return s.Action != Omit && !s.Postponed }

// Traits are those of the resource's kind.
func (s *Step) Traits() plan.Traits { return plan.KindOf(s.Key).Traits() }

// Stays reports whether the resource has an object, which the function is not deleting.
func (s *Step) Stays() bool {
	return s.Observed != nil && !s.Observed.Terminating && !s.DeleteDespiteOrphan && !s.KeepDespiteDelete
}

// Orphaned reports whether deleting the object is to leave its resource in AWS.
func (s *Step) Orphaned(policy api.DeletionPolicy) bool {
	return policy == api.Orphan && !s.DeleteDespiteOrphan || s.KeepDespiteDelete || s.Traits().NeverDeleted
}

// Optional reports whether the network can do without the resource.
func (s *Step) Optional() bool { return s.Resource != nil && s.Resource.Optional }
