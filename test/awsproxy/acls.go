package awsproxy

// describeACLs corrects moto's code for an ACL that is not there, which is that of a route table.
func (r *region) describeACLs(q request) (*node, error) {
	rsp, err := r.moto(q)
	if err != nil && asError(err).Code == "InvalidRouteTableID.NotFound" {
		return nil, refuse("InvalidNetworkAclID.NotFound", "The network ACL '%s' does not exist", q.Get("NetworkAclId.1"))
	}
	return rsp, err
}
