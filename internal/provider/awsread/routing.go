package awsread

import (
	"context"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/netclaim/netclaim/apis/provider/facts"
)

func (r *reading) internetGateways(ctx context.Context) error {
	found, err := internetGateways.in(ctx, r.listing, r.params.VPCID)
	for _, g := range found {
		r.obs.InternetGatewayIDs = append(r.obs.InternetGatewayIDs, aws.ToString(g.InternetGatewayId))
	}
	return r.unlessHidden(err)
}

func (r *reading) natGateways(ctx context.Context) error {
	found, err := natGateways.in(ctx, r.listing, r.params.VPCID)
	for _, g := range found {
		nat := facts.NATGateway{
			ID: aws.ToString(g.NatGatewayId), SubnetID: aws.ToString(g.SubnetId), State: string(g.State),
			Private: g.ConnectivityType == types.ConnectivityTypePrivate, Failure: first(g.FailureMessage, g.FailureCode),
		}
		ids := []string{nat.ID}
		for _, a := range g.NatGatewayAddresses {
			ids = append(ids, aws.ToString(a.NetworkInterfaceId))
			if ip := aws.ToString(a.PublicIp); ip != "" {
				nat.PublicIPs = append(nat.PublicIPs, ip)
			}
		}
		if r.manages(nat.ID, g.Tags) {
			r.excuse(ids...)
		}
		slices.Sort(nat.PublicIPs)
		r.obs.NATGateways = append(r.obs.NATGateways, nat)
	}
	return r.unlessHidden(err)
}

// guardDuty is part of the name of the service whose endpoint GuardDuty puts in a VPC.
const guardDuty = ".guardduty-data"

func (r *reading) endpoints(ctx context.Context) error {
	found, err := endpoints.in(ctx, r.listing, r.params.VPCID)
	for _, e := range found {
		endpoint := facts.Endpoint{
			ID: aws.ToString(e.VpcEndpointId), Service: aws.ToString(e.ServiceName),
			State: strings.ToLower(string(e.State)), Ours: r.manages(aws.ToString(e.VpcEndpointId), e.Tags),
		}
		if !r.whole() || len(r.params.AdoptedIDs) > 0 {
			describeEndpoint(&endpoint, e)
		}
		if endpoint.Ours || strings.Contains(endpoint.Service, guardDuty) {
			r.excuse(endpoint.ID)
			r.excuse(e.NetworkInterfaceIds...)
		}
		r.obs.Endpoints = append(r.obs.Endpoints, endpoint)
	}
	return r.unlessHidden(err)
}

// routeTables keeps, of a survey of named subnets, only the tables that serve
// them or a NAT gateway. It needs both to have been read.
func (r *reading) routeTables(ctx context.Context) error {
	matters := func(subnetID string) bool {
		return r.whole() || slices.Contains(r.params.SubnetIDs, subnetID) ||
			slices.ContainsFunc(r.obs.NATGateways, func(n facts.NATGateway) bool { return n.SubnetID == subnetID })
	}
	found, err := routeTables.in(ctx, r.listing, r.params.VPCID)
	for _, t := range found {
		if table := routeTable(t, matters); r.whole() || table.Main || len(table.Associations) > 0 {
			r.obs.RouteTables = append(r.obs.RouteTables, table)
		}
	}
	return err
}

func routeTable(t types.RouteTable, matters func(subnetID string) bool) facts.RouteTable {
	table := facts.RouteTable{ID: aws.ToString(t.RouteTableId)}
	for _, a := range t.Associations {
		if a.AssociationState != nil && a.AssociationState.State != types.RouteTableAssociationStateCodeAssociated {
			continue
		}
		table.Main = table.Main || aws.ToBool(a.Main)
		if id := aws.ToString(a.GatewayId); id != "" {
			table.GatewayIDs = append(table.GatewayIDs, id)
		}
		if id := aws.ToString(a.SubnetId); id != "" && matters(id) {
			table.Associations = append(table.Associations, facts.Association{ID: aws.ToString(a.RouteTableAssociationId), SubnetID: id})
		}
	}
	for _, r := range t.Routes {
		// These two stand for the VPC itself and for what AWS adds for VPC Lattice.
		if gateway := aws.ToString(r.GatewayId); gateway == "local" || gateway == "VpcLattice" {
			continue
		}
		table.Routes = append(table.Routes, facts.Route{
			Destination: first(r.DestinationCidrBlock, r.DestinationIpv6CidrBlock, r.DestinationPrefixListId),
			Target: first(r.GatewayId, r.NatGatewayId, r.TransitGatewayId, r.VpcPeeringConnectionId, r.EgressOnlyInternetGatewayId,
				r.NetworkInterfaceId, r.InstanceId, r.CarrierGatewayId, r.LocalGatewayId, r.CoreNetworkArn, r.OdbNetworkArn, r.IpAddress),
			InstanceID: aws.ToString(r.InstanceId),
			Blackhole:  r.State == types.RouteStateBlackhole,
			Propagated: r.Origin == types.RouteOriginEnableVgwRoutePropagation || r.Origin == types.RouteOriginAdvertisement,
		})
	}
	for _, g := range t.PropagatingVgws {
		table.PropagatingGatewayIDs = append(table.PropagatingGatewayIDs, aws.ToString(g.GatewayId))
	}
	slices.Sort(table.PropagatingGatewayIDs)
	sortBy(table.Associations, func(a facts.Association) string { return a.SubnetID })
	sortBy(table.Routes, func(r facts.Route) string { return r.Destination + " " + r.Target })
	return table
}
