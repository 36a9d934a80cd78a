package awsproxy

import (
	"maps"
	"slices"
)

// An attachment's route table is kept here. moto lets it have several, and gives it none by default.

func (r *region) setAssociation(q request, associated bool) (*node, error) {
	id, a, err := r.attachment(q)
	if err != nil {
		return nil, err
	}
	table := q.Get("TransitGatewayRouteTableId")
	switch {
	case associated && a.table != "":
		return nil, refuse("Resource.AlreadyAssociated", "Transit Gateway Attachment %s is already associated to a route table.", id)
	case associated:
		a.table = table
	case a.table != table:
		return nil, refuse("InvalidAssociation.NotFound", "Transit Gateway Attachment %s is not associated with %s.", id, table)
	default:
		a.table = ""
	}
	return q.done(), nil
}

// listLinks lists the attachments that have a link of some kind to the route table that q names.
func (r *region) listLinks(q request, name, state string, linked func(a *transitAttachment, table string) bool) *node {
	ids := slices.Sorted(maps.Keys(r.attachments))
	if q.Get("Filter.1.Name") == "transit-gateway-attachment-id" {
		ids = q.list("Filter.1.Value")
	}
	list := element(name)
	for _, id := range ids {
		if a := r.attachments[id]; a != nil && linked(a, q.Get("TransitGatewayRouteTableId")) {
			list.Children = append(list.Children, element("item",
				leaf("transitGatewayAttachmentId", id), leaf("resourceId", a.vpc), leaf("resourceType", "vpc"), leaf("state", state)))
		}
	}
	return element(q.action()+"Response", list)
}

func (r *region) listAssociations(q request) *node {
	return r.listLinks(q, "associations", "associated", func(a *transitAttachment, table string) bool { return a.table == table })
}
