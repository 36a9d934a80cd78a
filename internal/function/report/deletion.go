package report

import (
	"cmp"
	"fmt"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/lifecycle"
)

// describeBlocker ends the sentence "the network is ...".
func describeBlocker(b *lifecycle.Blocker) string {
	if b == nil {
		return ""
	}
	switch b.Cause {
	case lifecycle.UnreadableSettings:
		return "possibly in use: that cannot be checked until the platform's settings are mended"
	case lifecycle.Interfaces:
		return fmt.Sprintf("in use by network interfaces that are not its own, such as %s; "+
			"remove what owns them, or annotate the network with %s=true", cmp.Or(b.Names...), api.AnnotationAllowDeletion)
	default:
		return "in use by " + some(b.Names)
	}
}

// guardReason is all that a claim shows while it is being deleted.
func (j judge) guardReason(provisioned Condition) string {
	claim := j.snap.Composite.ClaimRef
	switch {
	case claim == nil:
		return ""
	case j.life.State == lifecycle.ClaimMissing:
		return fmt.Sprintf("its claim, %s, is missing; restore that, or remove spec.claimRef to manage the composite by itself", claim)
	case !j.life.Deleting:
		return fmt.Sprintf("it belongs to %s; delete that, and the network is taken apart in order", claim)
	case provisioned.Reason == api.ReasonDeleting:
		return "the network is being taken apart in order"
	case j.life.State == lifecycle.HandingOver || j.life.State == lifecycle.HandedOver:
		return "the last edit is finished first: " + provisioned.Message
	}
	return provisioned.Message
}
