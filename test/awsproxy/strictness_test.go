package awsproxy_test

import (
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/netclaim/netclaim/test/awsproxy"
)

const inUse = "DependencyViolation"

func TestNATGatewayStaysPendingForItsTime(t *testing.T) {
	w := newWorld(t)
	w.addGateway()
	early, _ := w.addNAT()
	w.Set(func(b *awsproxy.Behaviour) { b.NATPending = time.Hour })
	slow, _ := w.addNAT()
	equal(t, "a gateway from before the delay", "available", w.nat(early).State)
	equal(t, "a new gateway", "pending", w.nat(slow).State)

	found := do(t, w.ec2.DescribeNatGateways, &ec2.DescribeNatGatewaysInput{Filter: []types.Filter{{Name: new("state"), Values: []string{"pending"}}}})
	equal(t, "gateways found by state", 1, len(found.NatGateways))

	w.Advance(time.Hour)
	equal(t, "after its time", "available", w.nat(slow).State)
}

func TestNATGatewayFails(t *testing.T) {
	w := newWorld(t)
	alone, address := w.addNAT()
	equal(t, "with no internet gateway", "Gateway.NotAttached", *w.nat(alone).FailureCode)
	do(t, w.ec2.ReleaseAddress, &ec2.ReleaseAddressInput{AllocationId: address})

	w.Set(func(b *awsproxy.Behaviour) { b.GatewayAttaching = awsproxy.Forever })
	w.addGateway()
	gateways := do(t, w.ec2.DescribeInternetGateways, &ec2.DescribeInternetGatewaysInput{}).InternetGateways
	equal(t, "a slow attachment", "attaching", gateways[0].Attachments[0].State)
	hasty, _ := w.addNAT()
	equal(t, "during the attachment", "failed", w.nat(hasty).State)

	w.Set(func(b *awsproxy.Behaviour) { b.GatewayAttaching, b.NATFailure = 0, "no capacity" })
	doomed, _ := w.addNAT()
	equal(t, "on request", "no capacity", *w.nat(doomed).FailureMessage)

	do(t, w.ec2.DeleteSubnet, &ec2.DeleteSubnetInput{SubnetId: w.subnet})
}

func TestNATGatewayHoldsWhatItUsesUntilItIsGone(t *testing.T) {
	w := newWorld(t)
	gateway, table := w.addGateway(), w.addTable()
	nat, address := w.addNAT()
	route := &ec2.CreateRouteInput{RouteTableId: table, DestinationCidrBlock: new("0.0.0.0/0"), NatGatewayId: nat}
	do(t, w.ec2.CreateRoute, route)
	refused(t, "RouteAlreadyExists", w.ec2.CreateRoute, route)
	equal(t, "its route", "active", w.routes(table)[0].State)
	interfaces := do(t, w.ec2.DescribeNetworkInterfaces, &ec2.DescribeNetworkInterfacesInput{}).NetworkInterfaces
	equal(t, "its interface", "nat_gateway", interfaces[0].InterfaceType)

	w.Set(func(b *awsproxy.Behaviour) { b.NATDeleting = awsproxy.Forever })
	do(t, w.ec2.DeleteNatGateway, &ec2.DeleteNatGatewayInput{NatGatewayId: nat})
	detach := &ec2.DetachInternetGatewayInput{InternetGatewayId: gateway, VpcId: w.vpc}
	refused(t, inUse, w.ec2.DeleteSubnet, &ec2.DeleteSubnetInput{SubnetId: w.subnet})
	refused(t, inUse, w.ec2.ReleaseAddress, &ec2.ReleaseAddressInput{AllocationId: address})
	refused(t, inUse, w.ec2.DetachInternetGateway, detach)

	w.Set(func(b *awsproxy.Behaviour) { b.NATDeleting = 0 })
	equal(t, "its route afterwards", "blackhole", w.routes(table)[0].State)
	refused(t, "InvalidNatGatewayID.NotFound", w.ec2.CreateRoute, route)
	do(t, w.ec2.DeleteSubnet, &ec2.DeleteSubnetInput{SubnetId: w.subnet})
	do(t, w.ec2.ReleaseAddress, &ec2.ReleaseAddressInput{AllocationId: address})
	do(t, w.ec2.DetachInternetGateway, detach)
}

func TestInterfaceHoldsItsSubnetAndGroup(t *testing.T) {
	w := newWorld(t)
	group := w.addGroup("nodes")
	id := do(t, w.ec2.CreateNetworkInterface, &ec2.CreateNetworkInterfaceInput{SubnetId: w.subnet, Groups: []string{*group}}).NetworkInterface.NetworkInterfaceId
	refused(t, inUse, w.ec2.DeleteSubnet, &ec2.DeleteSubnetInput{SubnetId: w.subnet})
	refused(t, inUse, w.ec2.DeleteSecurityGroup, &ec2.DeleteSecurityGroupInput{GroupId: group})

	do(t, w.ec2.DeleteNetworkInterface, &ec2.DeleteNetworkInterfaceInput{NetworkInterfaceId: id})
	do(t, w.ec2.DeleteSubnet, &ec2.DeleteSubnetInput{SubnetId: w.subnet})
	refused(t, inUse, w.ec2.DeleteVpc, &ec2.DeleteVpcInput{VpcId: w.vpc})
	do(t, w.ec2.DeleteSecurityGroup, &ec2.DeleteSecurityGroupInput{GroupId: group})
	do(t, w.ec2.DeleteVpc, &ec2.DeleteVpcInput{VpcId: w.vpc})
}

func TestOnlyAnotherGroupsRuleHoldsAGroup(t *testing.T) {
	w := newWorld(t)
	source, other := w.addGroup("source"), w.addGroup("other")
	for _, group := range []*string{source, other} {
		do(t, w.ec2.AuthorizeSecurityGroupIngress, &ec2.AuthorizeSecurityGroupIngressInput{
			GroupId:       group,
			IpPermissions: []types.IpPermission{{IpProtocol: new("-1"), UserIdGroupPairs: []types.UserIdGroupPair{{GroupId: source}}}},
		})
	}
	refused(t, inUse, w.ec2.DeleteSecurityGroup, &ec2.DeleteSecurityGroupInput{GroupId: source})
	do(t, w.ec2.DeleteSecurityGroup, &ec2.DeleteSecurityGroupInput{GroupId: other})
	do(t, w.ec2.DeleteSecurityGroup, &ec2.DeleteSecurityGroupInput{GroupId: source})
}

func TestSubnetHoldsItsRangeAndTakesItsAssociationAlong(t *testing.T) {
	w := newWorld(t)
	block := do(t, w.ec2.AssociateVpcCidrBlock, &ec2.AssociateVpcCidrBlockInput{VpcId: w.vpc, CidrBlock: new("100.64.0.0/16")}).CidrBlockAssociation
	subnet, table := w.addSubnet("100.64.0.0/20", "euw1-az2"), w.addTable()
	do(t, w.ec2.AssociateRouteTable, &ec2.AssociateRouteTableInput{RouteTableId: table, SubnetId: subnet})
	refused(t, inUse, w.ec2.DisassociateVpcCidrBlock, &ec2.DisassociateVpcCidrBlockInput{AssociationId: block.AssociationId})

	do(t, w.ec2.DeleteSubnet, &ec2.DeleteSubnetInput{SubnetId: subnet})
	do(t, w.ec2.DeleteRouteTable, &ec2.DeleteRouteTableInput{RouteTableId: table})
	do(t, w.ec2.DisassociateVpcCidrBlock, &ec2.DisassociateVpcCidrBlockInput{AssociationId: block.AssociationId})
}

func TestInterfaceEndpointHoldsItsPresentMembers(t *testing.T) {
	w := newWorld(t)
	second, group := w.addSubnet("10.0.1.0/24", "euw1-az2"), w.addGroup("endpoints")
	create := &ec2.CreateVpcEndpointInput{
		VpcId: w.vpc, ServiceName: new("com.amazonaws.eu-west-1.sts"), VpcEndpointType: types.VpcEndpointTypeInterface,
		SubnetIds: []string{*w.subnet}, SecurityGroupIds: []string{*group},
	}
	refused(t, "InvalidParameter", w.ec2.CreateVpcEndpoint, create)
	do(t, w.ec2.ModifyVpcAttribute, &ec2.ModifyVpcAttributeInput{VpcId: w.vpc, EnableDnsHostnames: &types.AttributeBooleanValue{Value: new(true)}})
	id := do(t, w.ec2.CreateVpcEndpoint, create).VpcEndpoint.VpcEndpointId

	sameZone := w.addSubnet("10.0.2.0/24", "euw1-az1")
	refused(t, "DuplicateSubnetsInSameZone", w.ec2.ModifyVpcEndpoint, &ec2.ModifyVpcEndpointInput{VpcEndpointId: id, AddSubnetIds: []string{*sameZone}})
	do(t, w.ec2.ModifyVpcEndpoint, &ec2.ModifyVpcEndpointInput{VpcEndpointId: id, AddSubnetIds: []string{*second}, RemoveSubnetIds: []string{*w.subnet}})
	do(t, w.ec2.DeleteSubnet, &ec2.DeleteSubnetInput{SubnetId: w.subnet})
	refused(t, inUse, w.ec2.DeleteSubnet, &ec2.DeleteSubnetInput{SubnetId: second})
	refused(t, inUse, w.ec2.DeleteSecurityGroup, &ec2.DeleteSecurityGroupInput{GroupId: group})

	do(t, w.ec2.DeleteVpcEndpoints, &ec2.DeleteVpcEndpointsInput{VpcEndpointIds: []string{*id}})
	do(t, w.ec2.DeleteSubnet, &ec2.DeleteSubnetInput{SubnetId: second})
	do(t, w.ec2.DeleteSecurityGroup, &ec2.DeleteSecurityGroupInput{GroupId: group})
}

func TestGatewayEndpointHoldsItsVPC(t *testing.T) {
	w := newWorld(t)
	id := do(t, w.ec2.CreateVpcEndpoint, &ec2.CreateVpcEndpointInput{
		VpcId: w.vpc, ServiceName: new("com.amazonaws.eu-west-1.s3"),
	}).VpcEndpoint.VpcEndpointId
	do(t, w.ec2.DeleteSubnet, &ec2.DeleteSubnetInput{SubnetId: w.subnet})
	refused(t, inUse, w.ec2.DeleteVpc, &ec2.DeleteVpcInput{VpcId: w.vpc})
	do(t, w.ec2.DeleteVpcEndpoints, &ec2.DeleteVpcEndpointsInput{VpcEndpointIds: []string{*id}})
	do(t, w.ec2.DeleteVpc, &ec2.DeleteVpcInput{VpcId: w.vpc})
}

func TestSubnetNamesItsZoneInOneWay(t *testing.T) {
	w := newWorld(t)
	refused(t, "InvalidParameterCombination", w.ec2.CreateSubnet, &ec2.CreateSubnetInput{
		VpcId: w.vpc, CidrBlock: new("10.0.1.0/24"), AvailabilityZone: new("eu-west-1a"), AvailabilityZoneId: new("euw1-az1"),
	})
}

func TestGatewayEndpointsRouteFollowsItsTables(t *testing.T) {
	w := newWorld(t)
	first, second := w.addTable(), w.addTable()
	id := do(t, w.ec2.CreateVpcEndpoint, &ec2.CreateVpcEndpointInput{
		VpcId: w.vpc, ServiceName: new("com.amazonaws.eu-west-1.s3"), RouteTableIds: []string{*first},
	}).VpcEndpoint.VpcEndpointId
	equal(t, "the first table's route", *id, *w.routes(first)[0].GatewayId)

	do(t, w.ec2.ModifyVpcEndpoint, &ec2.ModifyVpcEndpointInput{VpcEndpointId: id, AddRouteTableIds: []string{*second}, RemoveRouteTableIds: []string{*first}})
	equal(t, "routes in the two tables", []int{0, 1}, []int{len(w.routes(first)), len(w.routes(second))})
}

func TestTransitGatewayCarriesRoutesOnlyWhileAttached(t *testing.T) {
	w := newWorld(t)
	w.Set(func(b *awsproxy.Behaviour) { b.AttachmentsNeedAcceptance = true })
	gateway, table := do(t, w.ec2.CreateTransitGateway, &ec2.CreateTransitGatewayInput{}).TransitGateway.TransitGatewayId, w.addTable()
	id := do(t, w.ec2.CreateTransitGatewayVpcAttachment, &ec2.CreateTransitGatewayVpcAttachmentInput{
		TransitGatewayId: gateway, VpcId: w.vpc, SubnetIds: []string{*w.subnet},
		TagSpecifications: []types.TagSpecification{{ResourceType: "transit-gateway-attachment", Tags: []types.Tag{{Key: new("team"), Value: new("a")}}}},
	}).TransitGatewayVpcAttachment.TransitGatewayAttachmentId
	attachment := do(t, w.ec2.DescribeTransitGatewayVpcAttachments, &ec2.DescribeTransitGatewayVpcAttachmentsInput{}).TransitGatewayVpcAttachments[0]
	equal(t, "its state", "pendingAcceptance", attachment.State)
	equal(t, "its tags", 1, len(attachment.Tags))
	route := &ec2.CreateRouteInput{RouteTableId: table, DestinationCidrBlock: new("0.0.0.0/0"), TransitGatewayId: gateway}
	refused(t, "InvalidTransitGatewayID.NotFound", w.ec2.CreateRoute, route)
	refused(t, inUse, w.ec2.DeleteSubnet, &ec2.DeleteSubnetInput{SubnetId: w.subnet})

	do(t, w.ec2.AcceptTransitGatewayVpcAttachment, &ec2.AcceptTransitGatewayVpcAttachmentInput{TransitGatewayAttachmentId: id})
	do(t, w.ec2.CreateRoute, route)
	do(t, w.ec2.DeleteTransitGatewayVpcAttachment, &ec2.DeleteTransitGatewayVpcAttachmentInput{TransitGatewayAttachmentId: id})
	equal(t, "the route afterwards", "blackhole", w.routes(table)[0].State)
	do(t, w.ec2.DeleteSubnet, &ec2.DeleteSubnetInput{SubnetId: w.subnet})
}

func TestOnlyAWSWritesItsOwnTags(t *testing.T) {
	w := newWorld(t)
	tags := []types.Tag{{Key: new("team"), Value: new("a")}, {Key: new("aws:cloudformation:stack-name"), Value: new("net")}}
	refused(t, "InvalidParameterValue", w.ec2.CreateTags, &ec2.CreateTagsInput{Resources: []string{*w.vpc}, Tags: tags})
	refused(t, "InvalidParameterValue", w.ec2.CreateRouteTable, &ec2.CreateRouteTableInput{
		VpcId: w.vpc, TagSpecifications: []types.TagSpecification{{ResourceType: types.ResourceTypeRouteTable, Tags: tags}},
	})
	do(t, w.Client(awsproxy.CloudFormation, region).CreateTags, &ec2.CreateTagsInput{Resources: []string{*w.vpc}, Tags: tags})
	refused(t, "InvalidParameterValue", w.ec2.DeleteTags, &ec2.DeleteTagsInput{Resources: []string{*w.vpc}, Tags: tags})
	equal(t, "tags", 2, len(do(t, w.ec2.DescribeVpcs, &ec2.DescribeVpcsInput{VpcIds: []string{*w.vpc}}).Vpcs[0].Tags))
}
