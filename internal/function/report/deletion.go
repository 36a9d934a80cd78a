package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/lifecycle"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/function/order"
	"github.com/netclaim/netclaim/internal/network/verify"
	"github.com/netclaim/netclaim/internal/object"
)

const allowDeletion = "annotate the network with " + api.AnnotationAllowDeletion + "=true"

// describeBlocker ends the sentence "the network is ...".
func (j judge) describeBlocker() string {
	b := j.life.Blocker
	if b == nil {
		return ""
	}
	switch b.Cause {
	case lifecycle.UnreadableSettings:
		return "possibly in use: that cannot be checked until the platform's settings are fixed"
	case lifecycle.LostSurvey:
		return "possibly in use: provider-netclaim has yet to read it again; wait for that, or " + allowDeletion
	case lifecycle.Hold:
		return "on hold; remove the annotation " + api.AnnotationHold
	case lifecycle.Interfaces:
		return "in use by network interfaces that are not its own, such as " + cmp.Or(b.Names...) + "; remove what owns them, or " + allowDeletion
	case lifecycle.Readers:
		return "read through spec.existing by " + some(b.Names) + "; delete those first, or " + allowDeletion
	case lifecycle.Links:
		return "linked to " + some(b.Names) + "; remove the peering from the other side's spec, " +
			"or delete the connection in AWS if that network has left this control plane, or " + allowDeletion
	case lifecycle.Recovery:
		return "possibly still managed by the control plane that it was recovered from; " +
			"once that is gone for good, ask the platform team to remove this namespace from recovery in the settings"
	case lifecycle.LeftAlone:
		return "holding " + some(b.Names) + ", which netclaim does not manage and which would block the VPC's deletion; " +
			"delete those, or set deletionPolicy: Orphan"
	case lifecycle.Leftovers:
		const shown = 10
		var commands []string
		for _, id := range b.Names[:min(len(b.Names), shown)] {
			commands = append(commands, "`"+verify.DeleteCommand(j.snap.Survey.Value.Asked.Region, id)+"`")
		}
		return "holding endpoints or security groups that are not its own, which would block the VPC's deletion; " +
			"if nothing needs them, run " + strings.Join(commands, ", ")
	default:
		return "in use by " + some(b.Names)
	}
}

// deletionRefusal stands in for the Usage of a claim, where Crossplane has none. An admission policy reads it.
func (j judge) deletionRefusal() string {
	switch {
	case !j.snap.ClaimOutOfReach() || j.life.Deleting || j.snap.ComposesNothing():
		return ""
	case j.snap.Incomplete:
		return j.snap.Composite.Status.DeletionRefusal
	}
	return j.describeBlocker()
}

// lifecycleNote says what the network's state keeps from happening.
func (j judge) lifecycleNote() note {
	switch state := j.life.State; {
	case state == lifecycle.Held:
		message := fmt.Sprintf("every resource is paused by the annotation %s: %.200q", api.AnnotationHold, j.life.HoldReason)
		if j.life.Deleting {
			// A claim that is being deleted no longer passes its annotations on.
			message += "; remove it from the claim, and from " + object.RefTo(j.snap.Composite.Object).String()
		}
		return note{true, api.ReasonHeld, message}
	case state == lifecycle.ClaimMissing:
		return note{true, api.ReasonClaimMissing, j.missingClaim()}
	case state == lifecycle.DeletionPaused:
		return note{true, api.ReasonDeletionBlocked, "nothing is deleted while the claim is paused"}
	case j.life.Deleting && j.life.Blocker != nil:
		return note{true, api.ReasonDeletionBlocked, "nothing is deleted while the network is " + j.describeBlocker()}
	case j.life.Deleting && j.life.Policy == api.Orphan && slices.ContainsFunc(j.Steps, (*order.Step).UnansweredLease):
		return note{true, api.ReasonWaitingForRange, "waiting for provider-netclaim to record the network's range"}
	case state != lifecycle.Checking && state != lifecycle.Reguarding:
		return note{}
	case j.surveyOverdue():
		return note{true, api.ReasonDeletionBlocked, "nothing is deleted until provider-netclaim confirms that the network is unused; " +
			"see the condition Verified of the XNetwork, or " + allowDeletion}
	}
	return note{true, api.ReasonDeleting, "checking that nothing uses the network"}
}

func (j judge) surveyOverdue() bool {
	survey := &j.snap.Survey.Value
	asked := observe.ParseRevision(survey.Asked.Revision).Removal == j.snap.RemovalDigest()
	return asked && j.snap.RemovalSurvey() == observe.Pending && j.snap.Now.Sub(survey.AskedAt) > observe.AnswerTimeout
}

func (j judge) missingClaim() string {
	return fmt.Sprintf("its claim, %s, is missing; restore that, or remove spec.claimRef to manage the composite by itself",
		j.snap.Composite.ClaimRef)
}

// guardReason is all that a claim shows while it is being deleted.
func (j judge) guardReason(provisioned Condition) string {
	claim := j.snap.Composite.ClaimRef
	switch {
	case claim == nil:
		return ""
	case j.life.State == lifecycle.ClaimMissing:
		return j.missingClaim()
	case !j.life.Deleting:
		return fmt.Sprintf("it belongs to %s; delete that, and the network is taken apart in order", claim)
	case j.life.Work == lifecycle.RemoveAll && provisioned.Reason == api.ReasonDeleting:
		return "netclaim is deleting the network's resources"
	case j.life.MayRelease && j.life.Work != lifecycle.RemoveAll:
		return "the deletion waits for the last edit to finish: " + provisioned.Message
	}
	return provisioned.Message
}
