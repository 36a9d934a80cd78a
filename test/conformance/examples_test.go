package conformance

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/e2e"
)

func theProductionExampleMeetsTheCISControls(t *testing.T, n *network) {
	n.AllowRoles()
	empty := n.holdings()
	equal(t, "refused calls", nil, about(n.change(n.Example("production.yaml")), " "))
	vpc, p, services := n.id("vpc"), n.Picture(), n.Services()

	equal(t, "flow logs", 1, len(p.FlowLogs))
	for _, log := range p.FlowLogs {
		equal(t, "what is logged", []string{vpc, "ALL"}, []string{log.Resource, log.Traffic})
	}
	equal(t, "the roles' policies", 1, len(services.Roles["netclaim-flow-logs-"+vpc].Policies))
	groups := e2e.Call(n.Fixture, n.EC2.DescribeSecurityGroups, &ec2.DescribeSecurityGroupsInput{Filters: filter("vpc-id", vpc)})
	for _, g := range groups.SecurityGroups {
		if str(g.GroupName) == "default" {
			equal(t, "rules of the default group", 0, len(g.IpPermissions)+len(g.IpPermissionsEgress))
		}
		for _, rule := range g.IpPermissions {
			equal(t, "ranges that "+str(g.GroupName)+" admits", nil, rule.IpRanges)
		}
	}
	for _, key := range []string{"subnet/public/euw1-az1", "subnet/nodes/euw1-az2"} {
		equal(t, "the ACL of "+key, []string{
			"egress=false 100 allow 10.20.0.0/16", "egress=false 110 allow 0.0.0.0/0 443", "egress=false 120 allow 0.0.0.0/0 1024",
			"egress=false 130 allow 0.0.0.0/0 3390", "egress=true 100 allow 0.0.0.0/0",
		}, n.aclRules(key))
	}
	public := p.Subnets[n.id("subnet/public/euw1-az2")]
	equal(t, "a public subnet", []any{"10.20.1.0/24", false, "net-subnet-public-euw1-az2"}, []any{public.CIDR, public.PublicIPs, public.Tags["Name"]})
	data := slices.Sorted(slices.Values([]string{n.id("subnet/data/euw1-az1"), n.id("subnet/data/euw1-az2")}))
	equal(t, "subnet groups", [][]string{data, data}, slices.Collect(maps.Values(services.SubnetGroups)))
	n.rests()

	n.delete()
	equal(t, "what is left in EC2", empty, n.holdings())
	equal(t, "what is left beside it", awsproxy.Services{LogGroups: map[string]int{"/netclaim/flow-logs/" + vpc: 365}}, n.Services())
}

// joinHub makes the transit gateway that the hub and the spoke share, and returns an example's spec with its IDs.
func (n *network) joinHub(example string) (spec, gateway string, tables []string) {
	n.t.Helper()
	hub, _ := n.neighbours()
	gateway = str(hub.TransitGatewayId)
	spec = strings.ReplaceAll(n.Example(example), "tgw-0123456789abcdef0", gateway)
	for i := range 2 {
		made := e2e.Call(n.Fixture, n.EC2.CreateTransitGatewayRouteTable, &ec2.CreateTransitGatewayRouteTableInput{TransitGatewayId: &gateway})
		tables = append(tables, str(made.TransitGatewayRouteTable.TransitGatewayRouteTableId))
		spec = strings.ReplaceAll(spec, fmt.Sprint("tgw-rtb-0123456789abcdef", i), tables[i])
	}
	return spec, gateway, tables
}

func (n *network) attachment() types.TransitGatewayAttachment {
	n.t.Helper()
	return e2e.Call(n.Fixture, n.EC2.DescribeTransitGatewayAttachments, nil).TransitGatewayAttachments[0]
}

func theHubExampleTakesItsSpokesOutAndBack(t *testing.T, n *network) {
	spec, gateway, tables := n.joinHub("hub.yaml")
	empty := n.holdings()
	equal(t, "refused calls", nil, about(n.change(spec), " "))

	equal(t, "the attachment's table", tables[0], str(n.attachment().Association.TransitGatewayRouteTableId))
	options := e2e.Call(n.Fixture, n.EC2.DescribeTransitGatewayVpcAttachments, nil).TransitGatewayVpcAttachments[0].Options
	equal(t, "appliance mode", types.ApplianceModeSupportValueEnable, options.ApplianceModeSupport)
	equal(t, "the way out", map[string]string{"0.0.0.0/0": n.id("nat/euw1-az2")}, n.routes("subnet/transit/euw1-az2"))
	equal(t, "the way back", map[string]string{"0.0.0.0/0": n.id("internet-gateway"), "10.0.0.0/8": gateway}, n.routes("subnet/edge/euw1-az2"))
	for _, nat := range e2e.Call(n.Fixture, n.EC2.DescribeNatGateways, nil).NatGateways {
		equal(t, "a gateway's addresses", 2, len(nat.NatGatewayAddresses))
	}
	var learning []string
	for _, table := range e2e.Call(n.Fixture, n.EC2.DescribeRouteTables, nil).RouteTables {
		for _, from := range table.PropagatingVgws {
			equal(t, "the gateway that a table learns from", n.id("vpn-gateway"), str(from.GatewayId))
			learning = append(learning, str(table.Associations[0].SubnetId))
		}
	}
	transit := []string{n.id("subnet/transit/euw1-az1"), n.id("subnet/transit/euw1-az2")}
	equal(t, "the subnets that learn the VPN's routes", slices.Sorted(slices.Values(transit)), slices.Sorted(slices.Values(learning)))
	n.rests()

	equal(t, "deletions of the VPN gateway", []string{"DeleteVpnGateway"}, about(n.delete(), "DeleteVpnGateway"))
	equal(t, "what is left", empty, n.holdings())
}

func theSpokeExampleHidesItsPodsBehindPrivateNAT(t *testing.T, n *network) {
	spec, gateway, tables := n.joinHub("spoke.yaml")
	empty := n.holdings()
	equal(t, "refused calls", nil, about(n.change(spec), " "))

	equal(t, "the attachment's table", tables[1], str(n.attachment().Association.TransitGatewayRouteTableId))
	learnt := e2e.Call(n.Fixture, n.EC2.GetTransitGatewayRouteTablePropagations,
		&ec2.GetTransitGatewayRouteTablePropagationsInput{TransitGatewayRouteTableId: &tables[0]})
	equal(t, "attachments that the hub's table learns from", 1, len(learnt.TransitGatewayRouteTablePropagations))
	p := n.Picture()
	for _, zone := range []string{"euw1-az1", "euw1-az2"} {
		nodes, nat := n.id("subnet/nodes/"+zone), p.NATs[p.Egress(n.id("subnet/pods/"+zone))]
		equal(t, "the pods' gateway in "+zone, e2e.NATGateway{Subnet: nodes, State: "available", Tags: nat.Tags}, nat)
		equal(t, "the way on from it", gateway, p.Egress(nodes))
	}
	n.rests()

	n.delete()
	equal(t, "what is left", empty, n.holdings())
}
