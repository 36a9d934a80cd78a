package awsproxy

// describePeerings shows each account the tags that it gave a connection. moto shows both the requester's.
func (r *region) describePeerings(q request) (*node, error) {
	rsp, err := r.moto(q)
	for _, connection := range rsp.items("vpcPeeringConnectionSet") {
		own, err := r.moto(call("DescribeTags", "Filter.1.Name", "resource-id", "Filter.1.Value.1", connection.text("vpcPeeringConnectionId")))
		if err != nil {
			return nil, err
		}
		tags := element("tagSet")
		for _, tag := range own.items("tagSet") {
			tags.Children = append(tags.Children, element("item", leaf("key", tag.text("key")), leaf("value", tag.text("value"))))
		}
		connection.put(tags)
	}
	return rsp, err
}
