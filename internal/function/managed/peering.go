package managed

import (
	"cmp"
	"fmt"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/plan"
)

// annotationFirstRequest is the ID of a peering's first request, for as long as none has been accepted. Terraform takes
// a rejected request for gone, and upjet asks again at once, so another ID is the only sign of the answer.
const annotationFirstRequest = api.Group + "/first-request"

// upjetPeering leaves out the network's own region, because the provider refuses peerRegion beside autoAccept.
func upjetPeering(f form, p plan.Peering) {
	f.inVPC().Set("peerVpcId", p.VPCID).Set("peerOwnerId", p.OwnerID).
		Set("peerRegion", pick(p.Region == f.region, "", p.Region)).SetBool("autoAccept", p.Accept)
}

func readUpjetPeering(o observedObject, e *plan.ObservedResource) {
	e.Name = o.askedFor()
	readState(e, o.atProvider().Text("acceptStatus"), "")
	e.Unaccepted = e.Unaccepted && !o.forProvider()["autoAccept"].GetBoolValue()
	if first := o.annotation(annotationFirstRequest); e.Unaccepted && first != "" && first != e.ID {
		e.Failure = cmp.Or(e.Failure, fmt.Sprintf("the other side rejected %s, unless it expired or was deleted, and the provider has asked again; "+
			"have the other side accept %s, or remove the peering", first, e.ID))
	}
}

// firstRequest is the value of annotationFirstRequest after this pass.
func firstRequest(was observedObject, e *plan.ObservedResource, k *kind) string {
	switch {
	case !k.pollsRarely, e == nil, e.Ready:
		return ""
	case e.Unaccepted:
		return cmp.Or(was.annotation(annotationFirstRequest), e.ID)
	}
	return was.annotation(annotationFirstRequest)
}

// PollsRarely reports whether the provider would take minutes to see that the other side has answered.
func (v *Inventory) PollsRarely(key string) bool {
	return v.Provider.kinds[plan.KindOf(key)].pollsRarely
}
