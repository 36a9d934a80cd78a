package awsproxy

import "strings"

const pendingAcceptance = "pendingAcceptance"

type transitAttachment struct {
	gateway, vpc, state string
	// table is the ID of the gateway's route table that routes what the VPC sends.
	table string
	// propagations are the IDs of the gateway's route tables that learn the VPC's ranges.
	propagations []string
}

func (r *region) createAttachment(q request) (*node, error) {
	// The SDKs spell this list in the plural for this one call.
	subnets := q.list("SubnetIds")
	if err := r.checkOnePerZone(subnets); err != nil {
		return nil, err
	}
	a := &transitAttachment{gateway: q.Get("TransitGatewayId"), vpc: q.Get("VpcId"), state: available}
	if err := r.linkByDefault(a); err != nil {
		return nil, err
	}
	rsp, err := r.moto(q)
	if err != nil {
		return nil, err
	}
	item := rsp.find("transitGatewayVpcAttachment")
	id := item.text("transitGatewayAttachmentId")
	r.attachments[id] = a
	if r.account.behaviour.AttachmentsNeedAcceptance {
		r.attachments[id].state = pendingAcceptance
	}
	r.amendAttachment(item)
	if err := r.tagAttachment(id, q); err != nil {
		return nil, err
	}
	return rsp, r.placeInterfaces(id, attachmentInterface, subnets)
}

// tagAttachment applies the tags of the creating call, which moto drops.
func (r *region) tagAttachment(id string, create request) error {
	tag := call("CreateTags", "ResourceId.1", id)
	for key, values := range create.Values {
		if rest, ok := strings.CutPrefix(key, "TagSpecifications.1.Tag."); ok {
			tag.Values["Tag."+rest] = values
		}
	}
	if !tag.Has("Tag.1.Key") {
		return nil
	}
	return r.tell(tag)
}

func (r *region) attachment(q request) (string, *transitAttachment, error) {
	id := q.Get("TransitGatewayAttachmentId")
	if r.attachments[id] == nil {
		return "", nil, refuse("InvalidTransitGatewayAttachmentID.NotFound", "Transit Gateway Attachment %s was deleted or does not exist.", id)
	}
	return id, r.attachments[id], nil
}

func (r *region) acceptAttachment(q request) (*node, error) {
	id, a, err := r.attachment(q)
	if err != nil {
		return nil, err
	}
	if a.state != pendingAcceptance {
		return nil, refuse("IncorrectState", "%s is in invalid state", id)
	}
	a.state = available
	return element(q.action()+"Response", element("transitGatewayVpcAttachment",
		leaf("transitGatewayAttachmentId", id), leaf("state", a.state))), nil
}

func (r *region) deleteAttachment(q request) (*node, error) {
	id, _, err := r.attachment(q)
	if err != nil {
		return nil, err
	}
	rsp, err := r.moto(q)
	if err != nil {
		return nil, err
	}
	delete(r.attachments, id)
	r.gone[id] = true
	return rsp, r.placeInterfaces(id, attachmentInterface, nil)
}

func (r *region) describeAttachments(q request) (*node, error) {
	const list = "transitGatewayVpcAttachments"
	if id := q.Get("TransitGatewayAttachmentIds.1"); r.gone[id] && r.account.behaviour.DeletedAttachmentsLinger {
		return element(q.action()+"Response", element(list, element("item",
			leaf("transitGatewayAttachmentId", id), leaf("state", deleted), element("options")))), nil
	}
	return r.amend(q, list, r.amendAttachment)
}

func (r *region) amendAttachment(item *node) {
	if a := r.attachments[item.text("transitGatewayAttachmentId")]; a != nil {
		item.set("state", a.state)
		item.remove("association")
		if a.table != "" {
			item.put(element("association", leaf("transitGatewayRouteTableId", a.table), leaf("state", "associated")))
		}
	}
}

func (r *region) isAttached(gateway, vpc string) bool {
	for _, a := range r.attachments {
		if a.gateway == gateway && a.vpc == vpc && a.state == available {
			return true
		}
	}
	return false
}
