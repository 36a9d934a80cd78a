package awsread

import (
	"cmp"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"
)

// This file is the table of what can be listed by VPC.

var vpcs = sort[*ec2.DescribeVpcsOutput, types.Vpc]{
	name: "vpcs",
	pages: func(c describer, f []types.Filter) pager[*ec2.DescribeVpcsOutput] {
		return ec2.NewDescribeVpcsPaginator(c, &ec2.DescribeVpcsInput{Filters: f, MaxResults: aws.Int32(pageSize)})
	},
	items: func(page *ec2.DescribeVpcsOutput) []types.Vpc { return page.Vpcs },
	ids:   func(i types.Vpc) (own, vpc *string) { return i.VpcId, i.VpcId },
}

var subnets = sort[*ec2.DescribeSubnetsOutput, types.Subnet]{
	name: "subnets",
	pages: func(c describer, f []types.Filter) pager[*ec2.DescribeSubnetsOutput] {
		return ec2.NewDescribeSubnetsPaginator(c, &ec2.DescribeSubnetsInput{Filters: f, MaxResults: aws.Int32(pageSize)})
	},
	items: func(page *ec2.DescribeSubnetsOutput) []types.Subnet { return page.Subnets },
	ids:   func(i types.Subnet) (own, vpc *string) { return i.SubnetId, i.VpcId },
}

var routeTables = sort[*ec2.DescribeRouteTablesOutput, types.RouteTable]{
	name: "routeTables",
	pages: func(c describer, f []types.Filter) pager[*ec2.DescribeRouteTablesOutput] {
		return ec2.NewDescribeRouteTablesPaginator(c, &ec2.DescribeRouteTablesInput{Filters: f, MaxResults: aws.Int32(routeTablePageSize)})
	},
	items: func(page *ec2.DescribeRouteTablesOutput) []types.RouteTable { return page.RouteTables },
	ids:   func(i types.RouteTable) (own, vpc *string) { return i.RouteTableId, i.VpcId },
}

var natGateways = sort[*ec2.DescribeNatGatewaysOutput, types.NatGateway]{
	name: "natGateways",
	pages: func(c describer, f []types.Filter) pager[*ec2.DescribeNatGatewaysOutput] {
		return ec2.NewDescribeNatGatewaysPaginator(c, &ec2.DescribeNatGatewaysInput{Filter: f, MaxResults: aws.Int32(pageSize)})
	},
	items: func(page *ec2.DescribeNatGatewaysOutput) []types.NatGateway { return page.NatGateways },
	ids:   func(i types.NatGateway) (own, vpc *string) { return i.NatGatewayId, i.VpcId },
}

var endpoints = sort[*ec2.DescribeVpcEndpointsOutput, types.VpcEndpoint]{
	name: "endpoints",
	pages: func(c describer, f []types.Filter) pager[*ec2.DescribeVpcEndpointsOutput] {
		return ec2.NewDescribeVpcEndpointsPaginator(c, &ec2.DescribeVpcEndpointsInput{Filters: f, MaxResults: aws.Int32(pageSize)})
	},
	items: func(page *ec2.DescribeVpcEndpointsOutput) []types.VpcEndpoint { return page.VpcEndpoints },
	ids:   func(i types.VpcEndpoint) (own, vpc *string) { return i.VpcEndpointId, i.VpcId },
}

var securityGroups = sort[*ec2.DescribeSecurityGroupsOutput, types.SecurityGroup]{
	name: "securityGroups",
	pages: func(c describer, f []types.Filter) pager[*ec2.DescribeSecurityGroupsOutput] {
		return ec2.NewDescribeSecurityGroupsPaginator(c, &ec2.DescribeSecurityGroupsInput{Filters: f, MaxResults: aws.Int32(pageSize)})
	},
	items: func(page *ec2.DescribeSecurityGroupsOutput) []types.SecurityGroup { return page.SecurityGroups },
	ids:   func(i types.SecurityGroup) (own, vpc *string) { return i.GroupId, i.VpcId },
}

var networkACLs = sort[*ec2.DescribeNetworkAclsOutput, types.NetworkAcl]{
	name: "networkACLs",
	pages: func(c describer, f []types.Filter) pager[*ec2.DescribeNetworkAclsOutput] {
		return ec2.NewDescribeNetworkAclsPaginator(c, &ec2.DescribeNetworkAclsInput{Filters: f, MaxResults: aws.Int32(pageSize)})
	},
	items: func(page *ec2.DescribeNetworkAclsOutput) []types.NetworkAcl { return page.NetworkAcls },
	ids:   func(i types.NetworkAcl) (own, vpc *string) { return i.NetworkAclId, i.VpcId },
}

var interfaces = sort[*ec2.DescribeNetworkInterfacesOutput, types.NetworkInterface]{
	name: "interfaces",
	pages: func(c describer, f []types.Filter) pager[*ec2.DescribeNetworkInterfacesOutput] {
		return ec2.NewDescribeNetworkInterfacesPaginator(c, &ec2.DescribeNetworkInterfacesInput{Filters: f, MaxResults: aws.Int32(pageSize)})
	},
	items: func(page *ec2.DescribeNetworkInterfacesOutput) []types.NetworkInterface {
		return page.NetworkInterfaces
	},
	ids: func(i types.NetworkInterface) (own, vpc *string) { return i.NetworkInterfaceId, i.VpcId },
}

var attachments = sort[*ec2.DescribeTransitGatewayVpcAttachmentsOutput, types.TransitGatewayVpcAttachment]{
	name: "attachments",
	pages: func(c describer, f []types.Filter) pager[*ec2.DescribeTransitGatewayVpcAttachmentsOutput] {
		return ec2.NewDescribeTransitGatewayVpcAttachmentsPaginator(c, &ec2.DescribeTransitGatewayVpcAttachmentsInput{Filters: f, MaxResults: aws.Int32(pageSize)})
	},
	items: func(page *ec2.DescribeTransitGatewayVpcAttachmentsOutput) []types.TransitGatewayVpcAttachment {
		return page.TransitGatewayVpcAttachments
	},
	ids: func(i types.TransitGatewayVpcAttachment) (own, vpc *string) {
		return i.TransitGatewayAttachmentId, i.VpcId
	},
}

var internetGateways = sort[*ec2.DescribeInternetGatewaysOutput, types.InternetGateway]{
	name: "internetGateways", filter: "attachment.vpc-id",
	pages: func(c describer, f []types.Filter) pager[*ec2.DescribeInternetGatewaysOutput] {
		return ec2.NewDescribeInternetGatewaysPaginator(c, &ec2.DescribeInternetGatewaysInput{Filters: f, MaxResults: aws.Int32(pageSize)})
	},
	items: func(page *ec2.DescribeInternetGatewaysOutput) []types.InternetGateway { return page.InternetGateways },
	ids: func(i types.InternetGateway) (own, vpc *string) {
		for _, a := range i.Attachments {
			vpc = a.VpcId
		}
		return i.InternetGatewayId, vpc
	},
}

var peerings = sort[*ec2.DescribeVpcPeeringConnectionsOutput, types.VpcPeeringConnection]{
	name: "peerings", filter: "requester-vpc-info.vpc-id",
	pages: func(c describer, f []types.Filter) pager[*ec2.DescribeVpcPeeringConnectionsOutput] {
		return ec2.NewDescribeVpcPeeringConnectionsPaginator(c, &ec2.DescribeVpcPeeringConnectionsInput{Filters: f, MaxResults: aws.Int32(pageSize)})
	},
	items: func(page *ec2.DescribeVpcPeeringConnectionsOutput) []types.VpcPeeringConnection {
		return page.VpcPeeringConnections
	},
	ids: func(i types.VpcPeeringConnection) (own, vpc *string) {
		return i.VpcPeeringConnectionId, cmp.Or(i.RequesterVpcInfo, &types.VpcPeeringConnectionVpcInfo{}).VpcId
	},
}
