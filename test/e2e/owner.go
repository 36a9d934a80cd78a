package e2e

import (
	"strings"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"
)

// An accountOwner builds in AWS what a network team or a cluster would. Methods return IDs.
type accountOwner struct{ *Fixture }

func (o accountOwner) vpc(cidr string) string {
	o.t.Helper()
	id := *Call(o.Fixture, o.EC2.CreateVpc, &ec2.CreateVpcInput{CidrBlock: &cidr}).Vpc.VpcId
	o.setDNS(id, true)
	return id
}

func (o accountOwner) setDNS(vpc string, on bool) {
	o.t.Helper()
	value := &types.AttributeBooleanValue{Value: &on}
	Call(o.Fixture, o.EC2.ModifyVpcAttribute, &ec2.ModifyVpcAttributeInput{VpcId: &vpc, EnableDnsSupport: value})
	Call(o.Fixture, o.EC2.ModifyVpcAttribute, &ec2.ModifyVpcAttributeInput{VpcId: &vpc, EnableDnsHostnames: value})
}

// subnet creates one in the zone with a letter. Its tags are written KEY=VALUE.
func (o accountOwner) subnet(vpc, letter, cidr string, tags ...string) string {
	o.t.Helper()
	id := *Call(o.Fixture, o.EC2.CreateSubnet, &ec2.CreateSubnetInput{VpcId: &vpc, AvailabilityZone: new(Region + letter), CidrBlock: &cidr}).Subnet.SubnetId
	for _, tag := range tags {
		o.tag(id, tag)
	}
	return id
}

func (o accountOwner) tag(id, tag string) {
	o.t.Helper()
	key, value, _ := strings.Cut(tag, "=")
	Call(o.Fixture, o.EC2.CreateTags, &ec2.CreateTagsInput{Resources: []string{id}, Tags: []types.Tag{{Key: &key, Value: &value}}})
}

// routeOut gives a subnet a table of its own, with a default route to the target.
func (o accountOwner) routeOut(vpc, subnet, target string) string {
	o.t.Helper()
	return o.table(vpc, target, subnet)
}

func (o accountOwner) route(table, destination, target string) {
	o.t.Helper()
	in := &ec2.CreateRouteInput{RouteTableId: &table, DestinationCidrBlock: &destination}
	kind, _, _ := strings.Cut(target, "-")
	*map[string]**string{"igw": &in.GatewayId, "nat": &in.NatGatewayId, "tgw": &in.TransitGatewayId, "eni": &in.NetworkInterfaceId, "i": &in.InstanceId}[kind] = &target
	Call(o.Fixture, o.EC2.CreateRoute, in)
}

func (o accountOwner) mainTable(vpc string) string {
	o.t.Helper()
	return *Call(o.Fixture, o.EC2.DescribeRouteTables, &ec2.DescribeRouteTablesInput{Filters: []types.Filter{
		{Name: new("vpc-id"), Values: []string{vpc}}, {Name: new("association.main"), Values: []string{"true"}},
	}}).RouteTables[0].RouteTableId
}

func (o accountOwner) internetGateway(vpc string) string {
	o.t.Helper()
	id := Call(o.Fixture, o.EC2.CreateInternetGateway, nil).InternetGateway.InternetGatewayId
	Call(o.Fixture, o.EC2.AttachInternetGateway, &ec2.AttachInternetGatewayInput{InternetGatewayId: id, VpcId: &vpc})
	return *id
}

func (o accountOwner) address() string {
	o.t.Helper()
	return *Call(o.Fixture, o.EC2.AllocateAddress, &ec2.AllocateAddressInput{Domain: types.DomainTypeVpc}).AllocationId
}

func (o accountOwner) publicNAT(subnet string) string {
	o.t.Helper()
	return *Call(o.Fixture, o.EC2.CreateNatGateway, &ec2.CreateNatGatewayInput{SubnetId: &subnet, AllocationId: new(o.address())}).NatGateway.NatGatewayId
}

func (o accountOwner) privateNAT(subnet string) string {
	o.t.Helper()
	return *Call(o.Fixture, o.EC2.CreateNatGateway, &ec2.CreateNatGatewayInput{SubnetId: &subnet, ConnectivityType: types.ConnectivityTypePrivate}).NatGateway.NatGatewayId
}

func (o accountOwner) networkInterface(subnet string) string {
	o.t.Helper()
	return *Call(o.Fixture, o.EC2.CreateNetworkInterface, &ec2.CreateNetworkInterfaceInput{SubnetId: &subnet}).NetworkInterface.NetworkInterfaceId
}

func (o accountOwner) deleteInterface(id string) {
	o.t.Helper()
	Call(o.Fixture, o.EC2.DeleteNetworkInterface, &ec2.DeleteNetworkInterfaceInput{NetworkInterfaceId: &id})
}

func (o accountOwner) instance(subnet string) string {
	o.t.Helper()
	return *Call(o.Fixture, o.EC2.RunInstances, &ec2.RunInstancesInput{
		SubnetId: &subnet, ImageId: new("ami-12345678"), MinCount: new(int32(1)), MaxCount: new(int32(1)),
	}).Instances[0].InstanceId
}

func (o accountOwner) transitGateway() string {
	o.t.Helper()
	return *Call(o.Fixture, o.EC2.CreateTransitGateway, nil).TransitGateway.TransitGatewayId
}
