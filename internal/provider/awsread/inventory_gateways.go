package awsread

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/netclaim/netclaim/apis/provider/facts"
)

// This file reads an inventory's ways out of the VPC.

func (s *stocktaking) internetGateways(ctx context.Context) error {
	all, err := internetGateways.in(ctx, s.listing, s.query.VPCID)
	for _, g := range all {
		s.InternetGateways = append(s.InternetGateways, resource(g.InternetGatewayId, g.Tags))
	}
	return err
}

// egressGateways lists the whole region, since EC2 has no filter for their VPC.
func (s *stocktaking) egressGateways(ctx context.Context) error {
	type gateway = types.EgressOnlyInternetGateway
	all, err := once(s.listing, "egressGateways", func() ([]gateway, error) {
		const largestPage = 255
		in := &ec2.DescribeEgressOnlyInternetGatewaysInput{MaxResults: aws.Int32(largestPage)}
		return listAll(ctx, ec2.NewDescribeEgressOnlyInternetGatewaysPaginator(s.ec2, in),
			func(page *ec2.DescribeEgressOnlyInternetGatewaysOutput) []gateway {
				return page.EgressOnlyInternetGateways
			},
			func(g gateway) *string { return g.EgressOnlyInternetGatewayId })
	})
	for _, g := range all {
		if slices.ContainsFunc(g.Attachments, func(a types.InternetGatewayAttachment) bool { return aws.ToString(a.VpcId) == s.query.VPCID }) {
			s.EgressGateways = append(s.EgressGateways, resource(g.EgressOnlyInternetGatewayId, g.Tags))
		}
	}
	return err
}

func (s *stocktaking) natGateways(ctx context.Context) error {
	all, err := natGateways.in(ctx, s.listing, s.query.VPCID)
	all = slices.DeleteFunc(all, func(g types.NatGateway) bool { return g.State != facts.StateAvailable && g.State != facts.StatePending })
	if err != nil || len(all) == 0 {
		return err
	}
	addresses, err := s.ec2.DescribeAddresses(ctx, &ec2.DescribeAddressesInput{})
	if err != nil {
		return err
	}
	tags := map[string][]types.Tag{}
	for _, a := range addresses.Addresses {
		tags[aws.ToString(a.AllocationId)] = a.Tags
	}
	for _, g := range all {
		nat := facts.NATDetail{
			Resource: resource(g.NatGatewayId, g.Tags), SubnetID: aws.ToString(g.SubnetId), Private: g.ConnectivityType == types.ConnectivityTypePrivate,
		}
		rank := func(a types.NatGatewayAddress) string {
			if aws.ToBool(a.IsPrimary) {
				return ""
			}
			return aws.ToString(a.AllocationId)
		}
		sortBy(g.NatGatewayAddresses, rank)
		for _, a := range g.NatGatewayAddresses {
			if id := aws.ToString(a.AllocationId); id != "" && nat.SubnetID != "" {
				nat.Addresses = append(nat.Addresses, resource(&id, tags[id]))
			}
		}
		s.NATGateways = append(s.NATGateways, nat)
	}
	return nil
}

func (s *stocktaking) endpoints(ctx context.Context) error {
	all, err := endpoints.in(ctx, s.listing, s.query.VPCID)
	for _, e := range all {
		var brief facts.Endpoint
		describeEndpoint(&brief, e)
		detail := facts.EndpointDetail{
			Resource: resource(e.VpcEndpointId, e.Tags), Service: aws.ToString(e.ServiceName), Gateway: e.VpcEndpointType == types.VpcEndpointTypeGateway,
			PrivateDNS: brief.PrivateDNS, InboundOnly: e.DnsOptions != nil && aws.ToBool(e.DnsOptions.PrivateDnsOnlyForInboundResolverEndpoint),
			Policy: aws.ToString(e.PolicyDocument), SubnetIDs: brief.SubnetIDs, RouteTableIDs: brief.RouteTableIDs, GroupIDs: brief.GroupIDs,
		}
		switch state := strings.ToLower(string(e.State)); {
		case state == "deleting" || state == "deleted":
			continue
		case state != facts.StateAvailable && state != facts.StatePending:
			detail.Unsupported = "the state " + state
		case !detail.Gateway && e.VpcEndpointType != types.VpcEndpointTypeInterface:
			detail.Unsupported = "the type " + brief.Type
		case aws.ToBool(e.RequesterManaged) || strings.Contains(detail.Service, guardDuty):
			detail.Unsupported = "an AWS service that manages it"
		case cmp.Or(aws.ToString(e.ServiceRegion), s.region) != s.region:
			detail.Unsupported = "its service in another region"
		}
		s.Endpoints = append(s.Endpoints, detail)
	}
	return err
}

func (s *stocktaking) attachments(ctx context.Context) error {
	all, err := attachments.in(ctx, s.listing, s.query.VPCID)
	for _, a := range all {
		if !slices.Contains([]string{"available", "pending", "pendingAcceptance", "modifying"}, string(a.State)) {
			continue
		}
		options := cmp.Or(a.Options, &types.TransitGatewayVpcAttachmentOptions{})
		attachment := facts.Attachment{
			Resource: resource(a.TransitGatewayAttachmentId, a.Tags), GatewayID: aws.ToString(a.TransitGatewayId),
			SubnetIDs: slices.Sorted(slices.Values(a.SubnetIds)), IPv6: options.Ipv6Support == "enable", Appliance: options.ApplianceModeSupport == "enable",
		}
		if options.DnsSupport == "disable" {
			attachment.Unsupported = "DNS support turned off"
		}
		s.Attachments = append(s.Attachments, attachment)
	}
	return err
}

func (s *stocktaking) transitLinks(ctx context.Context) error {
	for i := range s.Attachments {
		a := &s.Attachments[i]
		only := filter("transit-gateway-attachment-id", a.ID)
		for _, table := range s.query.TransitTableIDs {
			associations, err := s.ec2.GetTransitGatewayRouteTableAssociations(ctx,
				&ec2.GetTransitGatewayRouteTableAssociationsInput{TransitGatewayRouteTableId: &table, Filters: only})
			if err != nil {
				return err
			}
			if len(associations.Associations) > 0 {
				a.AssociationTableID = table
			}
			propagations, err := s.ec2.GetTransitGatewayRouteTablePropagations(ctx,
				&ec2.GetTransitGatewayRouteTablePropagationsInput{TransitGatewayRouteTableId: &table, Filters: only})
			if err != nil {
				return err
			}
			if len(propagations.TransitGatewayRouteTablePropagations) > 0 {
				a.PropagationTableIDs = append(a.PropagationTableIDs, table)
			}
		}
	}
	return nil
}

func (s *stocktaking) peerings(ctx context.Context) error {
	asked, err := peerings.in(ctx, s.listing, s.query.VPCID)
	if err != nil {
		return err
	}
	for _, c := range asked {
		s.Peerings = s.appendPeering(s.Peerings, c, c.RequesterVpcInfo, c.AccepterVpcInfo)
	}
	if !s.query.AcceptedPeerings {
		return nil
	}
	answered, err := peerings.list(ctx, s.ec2, filter("accepter-vpc-info.vpc-id", s.query.VPCID))
	for _, c := range answered {
		s.AcceptedPeerings = s.appendPeering(s.AcceptedPeerings, c, c.AccepterVpcInfo, c.RequesterVpcInfo)
	}
	return err
}

func (s *stocktaking) appendPeering(list []facts.Peering, c types.VpcPeeringConnection, own, other *types.VpcPeeringConnectionVpcInfo) []facts.Peering {
	resolves := func(side *types.VpcPeeringConnectionVpcInfo) bool {
		return side.PeeringOptions != nil && aws.ToBool(side.PeeringOptions.AllowDnsResolutionFromRemoteVpc)
	}
	alive := c.Status != nil && slices.Contains([]string{"active", "pending-acceptance", "provisioning"}, string(c.Status.Code))
	if !alive || own == nil || other == nil || aws.ToString(own.VpcId) != s.query.VPCID {
		return list
	}
	return append(list, facts.Peering{
		Resource: resource(c.VpcPeeringConnectionId, c.Tags), VPCID: aws.ToString(other.VpcId), OwnerID: aws.ToString(other.OwnerId),
		Region: cmp.Or(aws.ToString(other.Region), s.region), RemoteDNS: resolves(own), PeerRemoteDNS: resolves(other),
		Pending: c.Status.Code == types.VpcPeeringConnectionStateReasonCodePendingAcceptance,
	})
}

func (s *stocktaking) vpnGateways(ctx context.Context) error {
	out, err := s.ec2.DescribeVpnGateways(ctx, &ec2.DescribeVpnGatewaysInput{Filters: filter("attachment.vpc-id", s.query.VPCID)})
	if err != nil {
		return err
	}
	attached := func(a types.VpcAttachment) bool {
		return aws.ToString(a.VpcId) == s.query.VPCID && a.State == types.AttachmentStatusAttached
	}
	for _, g := range out.VpnGateways {
		if slices.ContainsFunc(g.VpcAttachments, attached) {
			s.VPNGateways = append(s.VPNGateways, facts.VPNGateway{
				Resource: resource(g.VpnGatewayId, g.Tags), ASN: aws.ToInt64(g.AmazonSideAsn), Zone: aws.ToString(g.AvailabilityZone),
			})
		}
	}
	return nil
}
