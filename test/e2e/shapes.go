package e2e

import (
	"fmt"
	"strings"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/netclaim/netclaim/test/awsproxy"
)

// This file builds, through the EC2 API, VPCs of the shapes that other tools leave.

// A Running VPC is one that netclaim did not build.
type Running struct {
	ID string
	// Clear deletes what an import leaves alone. It is nil where there is no such thing.
	Clear func()
}

// Shapes are by name.
var Shapes = map[string]func(f *Fixture) Running{
	"SharedTables": sharedTables, "CloudFormation": cloudFormation, "MainTable": onTheMainTable,
	"UnevenTiers": unevenTiers, "TransitGateway": behindTransit, "Leftovers": withLeftovers,
}

// table makes one for some subnets, with a default route to the target unless that is empty.
func (o accountOwner) table(vpc, target string, subnets ...string) string {
	o.t.Helper()
	table := *Call(o.Fixture, o.EC2.CreateRouteTable, &ec2.CreateRouteTableInput{VpcId: &vpc}).RouteTable.RouteTableId
	for _, subnet := range subnets {
		Call(o.Fixture, o.EC2.AssociateRouteTable, &ec2.AssociateRouteTableInput{RouteTableId: &table, SubnetId: &subnet})
	}
	if target != "" {
		o.route(table, "0.0.0.0/0", target)
	}
	return table
}

// tier makes a /24 in each zone, from a third byte on. In the name, %s is the zone's letter.
func (o accountOwner) tier(vpc, letters string, third int, name string, tags ...string) []string {
	o.t.Helper()
	var ids []string
	for i, letter := range strings.Split(letters, "") {
		ids = append(ids, o.subnet(vpc, letter, fmt.Sprintf("10.0.%d.0/24", third+i), append(tags, "Name="+fmt.Sprintf(name, letter))...))
	}
	return ids
}

func (o accountOwner) givePublicIPs(subnets ...string) {
	o.t.Helper()
	for _, id := range subnets {
		Call(o.Fixture, o.EC2.ModifySubnetAttribute, &ec2.ModifySubnetAttributeInput{SubnetId: &id, MapPublicIpOnLaunch: &types.AttributeBooleanValue{Value: new(true)}})
	}
}

func (o accountOwner) group(vpc, name string) string {
	o.t.Helper()
	id := Call(o.Fixture, o.EC2.CreateSecurityGroup, &ec2.CreateSecurityGroupInput{VpcId: &vpc, GroupName: &name, Description: &name}).GroupId
	Call(o.Fixture, o.EC2.AuthorizeSecurityGroupIngress, &ec2.AuthorizeSecurityGroupIngressInput{GroupId: id, IpPermissions: []types.IpPermission{{
		IpProtocol: new("tcp"), FromPort: new(int32(443)), ToPort: new(int32(443)), IpRanges: []types.IpRange{{CidrIp: new("10.0.0.0/16"), Description: new("the VPC")}},
	}}})
	return *id
}

// sharedTables is as terraform-aws-vpc builds it with one NAT gateway, under a running cluster.
func sharedTables(f *Fixture) Running {
	o := accountOwner{f}
	vpc := o.vpc("10.0.0.0/16")
	public := o.tier(vpc, "ab", 0, "shop-public-eu-west-1%s", "kubernetes.io/role/elb=1", "team=shop")
	private := o.tier(vpc, "ab", 10, "shop-private-eu-west-1%s", "karpenter.sh/discovery=shop", "kubernetes.io/cluster/shop=owned", "team=shop")
	o.tag(vpc, "Name=shop")
	o.givePublicIPs(public...)
	o.table(vpc, o.internetGateway(vpc), public...)
	table := o.table(vpc, o.publicNAT(public[0]), private...)
	Call(f, f.EC2.CreateVpcEndpoint, &ec2.CreateVpcEndpointInput{VpcId: &vpc, ServiceName: new("com.amazonaws.eu-west-1.s3"), RouteTableIds: []string{table, o.mainTable(vpc)}})
	return Running{ID: vpc}
}

// cloudFormation has a table for each subnet, and AWS's own tags on everything.
func cloudFormation(f *Fixture) Running {
	o := accountOwner{f}
	vpc := o.vpc("10.0.0.0/16")
	public, private := o.subnet(vpc, "a", "10.0.0.0/24", "Name=Stack/Vpc/PublicSubnet1"), o.subnet(vpc, "a", "10.0.10.0/24", "Name=Stack/Vpc/PrivateSubnet1")
	o.tag(vpc, "Name=Stack/Vpc")
	o.table(vpc, o.internetGateway(vpc), public)
	o.table(vpc, o.publicNAT(public), private)
	Call(f, f.AWS.Client(awsproxy.CloudFormation, Region).CreateTags, &ec2.CreateTagsInput{Resources: f.Picture().IDs(), Tags: []types.Tag{
		{Key: new("aws:cloudformation:stack-name"), Value: new("Stack")}, {Key: new("cost-centre"), Value: new("42")},
	}})
	return Running{ID: vpc}
}

// onTheMainTable was made by hand: it has no names, no DNS hostnames, and its public subnets have no association.
func onTheMainTable(f *Fixture) Running {
	o := accountOwner{f}
	vpc := *Call(f, f.EC2.CreateVpc, &ec2.CreateVpcInput{CidrBlock: new("10.0.0.0/16")}).Vpc.VpcId
	o.subnet(vpc, "a", "10.0.0.0/24")
	public := o.subnet(vpc, "b", "10.0.1.0/25")
	o.route(o.mainTable(vpc), "0.0.0.0/0", o.internetGateway(vpc))
	o.table(vpc, o.publicNAT(public), o.subnet(vpc, "a", "10.0.16.0/20"))
	return Running{ID: vpc}
}

// unevenTiers keeps its NAT gateway in a second public tier, has a zone with no public subnet, and a range for pods.
func unevenTiers(f *Fixture) Running {
	o := accountOwner{f}
	vpc := o.vpc("10.0.0.0/16")
	Call(f, f.EC2.AssociateVpcCidrBlock, &ec2.AssociateVpcCidrBlockInput{VpcId: &vpc, CidrBlock: new("100.64.0.0/16")})
	edge, public := o.tier(vpc, "b", 5, "edge-%s"), o.tier(vpc, "ab", 0, "public-%s", "kubernetes.io/role/elb=1")
	apps, pods := o.tier(vpc, "ac", 10, "apps-%s"), o.subnet(vpc, "c", "100.64.0.0/18", "Name=pods-c", "kubernetes.io/role/cni=1")
	o.table(vpc, o.internetGateway(vpc), append(public, edge...)...)
	nat := o.publicNAT(edge[0])
	o.table(vpc, nat, apps[0])
	o.table(vpc, nat, apps[1], pods)
	return Running{ID: vpc}
}

// behindTransit goes out by a transit gateway, and has a peering and an interface endpoint with a group of its own.
func behindTransit(f *Fixture) Running {
	o := accountOwner{f}
	vpc, hub, peer := o.vpc("10.0.0.0/16"), o.transitGateway(), o.vpc("10.9.0.0/16")
	apps := o.tier(vpc, "ab", 10, "apps-%s")
	Call(f, f.EC2.CreateTransitGatewayVpcAttachment, &ec2.CreateTransitGatewayVpcAttachmentInput{TransitGatewayId: &hub, VpcId: &vpc, SubnetIds: apps})
	peering := Call(f, f.EC2.CreateVpcPeeringConnection, &ec2.CreateVpcPeeringConnectionInput{VpcId: &vpc, PeerVpcId: &peer}).VpcPeeringConnection.VpcPeeringConnectionId
	Call(f, f.EC2.AcceptVpcPeeringConnection, &ec2.AcceptVpcPeeringConnectionInput{VpcPeeringConnectionId: peering})
	table := o.table(vpc, hub, apps...)
	Call(f, f.EC2.CreateRoute, &ec2.CreateRouteInput{RouteTableId: &table, DestinationCidrBlock: new("10.9.0.0/16"), VpcPeeringConnectionId: peering})
	Call(f, f.EC2.CreateVpcEndpoint, &ec2.CreateVpcEndpointInput{
		VpcId: &vpc, ServiceName: new("com.amazonaws.eu-west-1.sts"), VpcEndpointType: types.VpcEndpointTypeInterface,
		SubnetIds: apps[:1], SecurityGroupIds: []string{o.group(vpc, "Shop endpoints")}, PrivateDnsEnabled: new(true),
	})
	return Running{ID: vpc}
}

// withLeftovers holds a blackhole, a route that no spec can have, an unused table and a workload's group.
func withLeftovers(f *Fixture) Running {
	o := accountOwner{f}
	vpc := o.vpc("10.0.0.0/16")
	data, gateway := o.tier(vpc, "a", 20, "data-%s"), o.internetGateway(vpc)
	o.table(vpc, gateway, o.tier(vpc, "a", 0, "web-%s")...)
	table, appliance := o.table(vpc, "", data...), o.networkInterface(data[0])
	o.route(table, "203.0.113.0/24", gateway)
	o.route(table, "192.168.0.0/16", appliance)
	o.deleteInterface(appliance)
	unused, group := o.table(vpc, ""), o.group(vpc, "database")
	return Running{ID: vpc, Clear: func() {
		Call(f, f.EC2.DeleteRouteTable, &ec2.DeleteRouteTableInput{RouteTableId: &unused})
		Call(f, f.EC2.DeleteSecurityGroup, &ec2.DeleteSecurityGroupInput{GroupId: &group})
	}}
}

// DualStack has what only the upjet providers manage: IPv6, an ACL, DHCP options and a VPN gateway.
func DualStack(f *Fixture) Running {
	o := accountOwner{f}
	made := Call(f, f.EC2.CreateVpc, &ec2.CreateVpcInput{CidrBlock: new("10.0.0.0/16"), AmazonProvidedIpv6CidrBlock: new(true)}).Vpc
	vpc := *made.VpcId
	o.setDNS(vpc, true)
	web := o.tier(vpc, "ab", 0, "web-%s")
	block := strings.TrimSuffix(*made.Ipv6CidrBlockAssociationSet[0].Ipv6CidrBlock, "/56") + "/64"
	Call(f, f.EC2.AssociateSubnetCidrBlock, &ec2.AssociateSubnetCidrBlockInput{SubnetId: &web[0], Ipv6CidrBlock: &block})
	Call(f, f.EC2.ModifySubnetAttribute, &ec2.ModifySubnetAttributeInput{SubnetId: &web[0], EnableDns64: &types.AttributeBooleanValue{Value: new(true)}})
	table := o.table(vpc, o.internetGateway(vpc), web...)

	vpn := Call(f, f.EC2.CreateVpnGateway, &ec2.CreateVpnGatewayInput{Type: types.GatewayTypeIpsec1, AmazonSideAsn: new(int64(64600))}).VpnGateway.VpnGatewayId
	Call(f, f.EC2.AttachVpnGateway, &ec2.AttachVpnGatewayInput{VpnGatewayId: vpn, VpcId: &vpc})
	Call(f, f.EC2.EnableVgwRoutePropagation, &ec2.EnableVgwRoutePropagationInput{GatewayId: vpn, RouteTableId: &table})
	options := Call(f, f.EC2.CreateDhcpOptions, &ec2.CreateDhcpOptionsInput{DhcpConfigurations: []types.NewDhcpConfiguration{
		{Key: new("domain-name"), Values: []string{"corp.example"}}, {Key: new("domain-name-servers"), Values: []string{"10.0.0.2"}},
	}}).DhcpOptions.DhcpOptionsId
	Call(f, f.EC2.AssociateDhcpOptions, &ec2.AssociateDhcpOptionsInput{DhcpOptionsId: options, VpcId: &vpc})

	acl := Call(f, f.EC2.CreateNetworkAcl, &ec2.CreateNetworkAclInput{VpcId: &vpc}).NetworkAcl.NetworkAclId
	for _, egress := range []bool{false, true} {
		Call(f, f.EC2.CreateNetworkAclEntry, &ec2.CreateNetworkAclEntryInput{
			NetworkAclId: acl, Egress: &egress, RuleNumber: new(int32(100)), RuleAction: types.RuleActionAllow,
			Protocol: new("6"), PortRange: &types.PortRange{From: new(int32(443)), To: new(int32(443))}, CidrBlock: new("0.0.0.0/0"),
		})
	}
	byDefault := &ec2.DescribeNetworkAclsInput{Filters: []types.Filter{{Name: new("association.subnet-id"), Values: web[:1]}}}
	for _, a := range Call(f, f.EC2.DescribeNetworkAcls, byDefault).NetworkAcls[0].Associations {
		Call(f, f.EC2.ReplaceNetworkAclAssociation, &ec2.ReplaceNetworkAclAssociationInput{AssociationId: a.NetworkAclAssociationId, NetworkAclId: acl})
	}
	return Running{ID: vpc}
}
