package awsproxy

import "fmt"

const regional = "regional"

// createRegionalNAT has moto, which knows no such gateway, keep a private one in the default VPC. The proxy shows it in its own.
func (r *region) createRegionalNAT(q request) (*node, error) {
	vpc := q.Get("VpcId")
	if !r.reachesInternet(vpc) {
		return nil, refuse("Gateway.NotAttached", "Network %s has no Internet gateway attached", vpc)
	}
	subnets, err := r.moto(where("DescribeSubnets", "default-for-az", "true"))
	if err != nil {
		return nil, err
	}
	q = q.without("VpcId", "AvailabilityMode", "ConnectivityType")
	q.Set("SubnetId", subnets.text("subnetSet", "item", "subnetId"))
	q.Set("ConnectivityType", "private")
	rsp, err := r.moto(q)
	if err != nil {
		return nil, err
	}
	item := rsp.find("natGateway")
	n := &natGateway{vpc: vpc, state: pending, regionalIP: fmt.Sprint("203.0.113.", len(r.nats)+1)}
	r.nats[item.text("natGatewayId")] = n
	r.after(&r.account.behaviour.NATPending, func() error {
		if n.state == pending {
			n.state = available
		}
		return nil
	})
	placeholder := item.text("natGatewayAddressSet", "item", "networkInterfaceId")
	r.amendNAT(item)
	return rsp, r.tell(call("DeleteNetworkInterface", "NetworkInterfaceId", placeholder))
}

func (n *natGateway) amendRegional(item *node) {
	item.remove("subnetId")
	item.set("vpcId", n.vpc)
	item.set("availabilityMode", regional)
	item.set("connectivityType", "public")
	item.set("autoProvisionZones", "enabled")
	item.set("autoScalingIps", "enabled")
	item.put(element("natGatewayAddressSet", element("item", leaf("publicIp", n.regionalIP), leaf("status", "succeeded"))))
}
