package awsproxy

// associateDHCPOptions first frees the VPC's old set, which moto would take to be in use for ever.
func (r *region) associateDHCPOptions(q request) (*node, error) {
	if id := q.Get("DhcpOptionsId"); id != "default" {
		if err := r.tell(call("DescribeDhcpOptions", "DhcpOptionsId.1", id)); err != nil {
			return nil, err
		}
		if err := r.tell(call(q.action(), "VpcId", q.Get("VpcId"), "DhcpOptionsId", "default")); err != nil {
			return nil, err
		}
	}
	return r.moto(q)
}

// describeVPCs applies the filter on DHCP options itself, because moto fails on a VPC that has none.
func (r *region) describeVPCs(q request) (*node, error) {
	if q.Get("Filter.1.Name") != "dhcp-options-id" || q.Has("Filter.2.Name") {
		return r.moto(q)
	}
	rsp, err := r.moto(q.without("Filter"))
	rsp.find("vpcSet").drop(func(vpc *node) bool { return vpc.text("dhcpOptionsId") != q.Get("Filter.1.Value.1") })
	return rsp, err
}
