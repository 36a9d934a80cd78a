package awsread

import (
	"cmp"
	"context"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/netclaim/netclaim/apis/provider/facts"
)

// A stocktaking reads one inventory. Each step lists one sort of resource for the whole VPC, so the number of calls
// grows only with the pages.
type stocktaking struct {
	*listing
	region string
	query  facts.InventoryQuery
	facts.Inventory

	dhcpOptionsID string
	allGroups     []types.SecurityGroup
}

func (r *reading) inventory(ctx context.Context) error {
	s := &stocktaking{listing: newListing(r.ec2, r.params.Inventory.VPCID), region: r.params.Region, query: *r.params.Inventory}
	r.obs.Inventory = &s.Inventory
	// Another account's VPC hides most of what it holds, and cannot be adopted anyway.
	if err := inTurn(ctx, s.vpc, s.groups); err != nil || s.VPC.Unsupported == anotherOwner {
		return err
	}
	return inTurn(ctx, s.endpoints, s.rules, s.dns, s.dhcpOptions, s.subnets, s.routeTables, s.internetGateways, s.egressGateways, s.natGateways,
		s.networkACLs, s.attachments, s.transitLinks, s.peerings, s.vpnGateways, s.flowLogs)
}

// others reads what keeps AWS from deleting a VPC, and what a survey does not list otherwise.
func (r *reading) others(ctx context.Context) error {
	s := &stocktaking{listing: r.listing, query: facts.InventoryQuery{VPCID: r.params.VPCID}}
	err := inTurn(ctx, s.networkACLs, s.egressGateways, s.vpnGateways)
	for _, acl := range s.NetworkACLs {
		if !acl.Default {
			r.obs.OtherIDs = append(r.obs.OtherIDs, acl.ID)
		}
	}
	for _, g := range s.EgressGateways {
		r.obs.OtherIDs = append(r.obs.OtherIDs, g.ID)
	}
	for _, g := range s.VPNGateways {
		r.obs.OtherIDs = append(r.obs.OtherIDs, g.ID)
	}
	return err
}

func resource(id *string, tags []types.Tag) facts.Resource {
	r := facts.Resource{ID: aws.ToString(id)}
	if len(tags) > 0 {
		r.Tags = make(map[string]string, len(tags))
	}
	for _, t := range tags {
		r.Tags[aws.ToString(t.Key)] = aws.ToString(t.Value)
	}
	return r
}

func (s *stocktaking) vpc(ctx context.Context) error {
	v, err := describeVPC(ctx, s.listing, s.query.VPCID, s.region)
	vpc := facts.VPCDetail{Resource: resource(v.VpcId, v.Tags), OwnerID: aws.ToString(v.OwnerId), CIDRBlock: aws.ToString(v.CidrBlock)}
	if v.InstanceTenancy != "" && v.InstanceTenancy != types.TenancyDefault {
		vpc.Unsupported = string(v.InstanceTenancy) + " tenancy"
	}
	for _, a := range v.CidrBlockAssociationSet {
		if block := aws.ToString(a.CidrBlock); block != vpc.CIDRBlock && associated(a.CidrBlockState) {
			vpc.SecondaryRanges = append(vpc.SecondaryRanges, facts.SecondaryRange{Resource: resource(a.AssociationId, nil), CIDRBlock: block})
		}
	}
	sortBy(vpc.SecondaryRanges, func(r facts.SecondaryRange) string { return r.CIDRBlock })
	for _, a := range v.Ipv6CidrBlockAssociationSet {
		if associated(a.Ipv6CidrBlockState) {
			vpc.IPv6CIDRBlocks = append(vpc.IPv6CIDRBlocks, aws.ToString(a.Ipv6CidrBlock))
			vpc.AmazonIPv6 = len(vpc.IPv6CIDRBlocks) == 1 && cmp.Or(aws.ToString(a.Ipv6Pool), "Amazon") == "Amazon"
		}
	}
	slices.Sort(vpc.IPv6CIDRBlocks)
	s.VPC, s.dhcpOptionsID = vpc, aws.ToString(v.DhcpOptionsId)
	return err
}

func (s *stocktaking) dns(ctx context.Context) error {
	support, hostnames, err := describeDNS(ctx, s.ec2, s.query.VPCID)
	if s.VPC.DNSHostnames = aws.ToBool(hostnames); !aws.ToBool(support) {
		s.VPC.Unsupported = "DNS resolution turned off"
	}
	return err
}

func (s *stocktaking) dhcpOptions(ctx context.Context) error {
	set, err := describeDHCPOptions(ctx, s.ec2, s.dhcpOptionsID)
	if set == nil || err != nil {
		return err
	}
	options := &facts.DHCPOptions{Resource: resource(set.DhcpOptionsId, set.Tags)}
	for _, option := range set.DhcpConfigurations {
		switch key, values := aws.ToString(option.Key), optionValues(option); key {
		case "domain-name":
			options.DomainName = cmp.Or(values...)
		case nameServersOption:
			options.NameServers = values
		case "ntp-servers":
			options.NTPServers = values
		default:
			options.Unsupported = "the option " + key
		}
	}
	users, err := vpcs.list(ctx, s.ec2, filter("dhcp-options-id", s.dhcpOptionsID))
	if len(users) > 1 {
		options.Unsupported = "other VPCs that use it"
	}
	s.DHCPOptions = options
	return err
}

func (s *stocktaking) subnets(ctx context.Context) error {
	all, err := subnets.in(ctx, s.listing, s.query.VPCID)
	for _, each := range all {
		brief, names := subnet(each), cmp.Or(each.PrivateDnsNameOptionsOnLaunch, &types.PrivateDnsNameOptionsOnLaunch{})
		detail := facts.SubnetDetail{
			Resource: resource(each.SubnetId, each.Tags), Zone: brief.Zone, ZoneID: brief.ZoneID,
			CIDRBlock: brief.CIDRBlock, IPv6CIDRBlock: cmp.Or(brief.IPv6CIDRBlocks...),
			PublicIPs: aws.ToBool(each.MapPublicIpOnLaunch), IPv6Addresses: aws.ToBool(each.AssignIpv6AddressOnCreation), DNS64: aws.ToBool(each.EnableDns64),
			ARecords: aws.ToBool(names.EnableResourceNameDnsARecord), AAAARecords: aws.ToBool(names.EnableResourceNameDnsAAAARecord),
		}
		switch {
		case detail.CIDRBlock == "":
			detail.Unsupported = "no IPv4 range"
		case aws.ToString(each.OutpostArn) != "":
			detail.Unsupported = "its place on an Outpost"
		}
		s.Subnets = append(s.Subnets, detail)
	}
	return err
}

func (s *stocktaking) routeTables(ctx context.Context) error {
	all, err := routeTables.in(ctx, s.listing, s.query.VPCID)
	for _, t := range all {
		table := routeTable(t, func(string) bool { return true })
		s.RouteTables = append(s.RouteTables, facts.RouteTableDetail{RouteTable: table, Tags: resource(t.RouteTableId, t.Tags).Tags})
	}
	return err
}

func (s *stocktaking) flowLogs(ctx context.Context) error {
	in := &ec2.DescribeFlowLogsInput{Filter: filter("resource-id", s.query.VPCID), MaxResults: aws.Int32(pageSize)}
	all, err := listAll(ctx, ec2.NewDescribeFlowLogsPaginator(s.ec2, in),
		func(page *ec2.DescribeFlowLogsOutput) []types.FlowLog { return page.FlowLogs }, func(l types.FlowLog) *string { return l.FlowLogId })
	for _, l := range all {
		files := cmp.Or(l.DestinationOptions, &types.DestinationOptionsResponse{})
		log := facts.FlowLog{
			Resource: resource(l.FlowLogId, l.Tags), Destination: aws.ToString(l.LogDestination), RoleARN: aws.ToString(l.DeliverLogsPermissionArn),
			Traffic: string(l.TrafficType), Format: aws.ToString(l.LogFormat), Interval: aws.ToInt32(l.MaxAggregationInterval),
			Parquet: files.FileFormat == types.DestinationFileFormatParquet,
			Hive:    aws.ToBool(files.HiveCompatiblePartitions), Hourly: aws.ToBool(files.PerHourPartition),
		}
		switch {
		case log.Destination == "":
			log.Unsupported = "a log group that it names without an ARN"
		case aws.ToString(l.DeliverCrossAccountRole) != "":
			log.Unsupported = "a role in another account"
		}
		s.FlowLogs = append(s.FlowLogs, log)
	}
	return err
}
