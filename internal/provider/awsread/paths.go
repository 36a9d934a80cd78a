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

// This file reads what a cluster's traffic meets in someone else's network, beside the routes.

// ifAllowed drops a denial. An older IAM policy lacks these calls, and the rest of the survey is still of use.
func ifAllowed(err error) error {
	if classify(err) == facts.ReasonDenied {
		return nil
	}
	return err
}

func describeEndpoint(into *facts.Endpoint, e types.VpcEndpoint) {
	into.Type, into.PrivateDNS = string(e.VpcEndpointType), aws.ToBool(e.PrivateDnsEnabled)
	into.SubnetIDs, into.RouteTableIDs = slices.Sorted(slices.Values(e.SubnetIds)), slices.Sorted(slices.Values(e.RouteTableIds))
	for _, g := range e.Groups {
		into.GroupIDs = append(into.GroupIDs, aws.ToString(g.GroupId))
	}
	slices.Sort(into.GroupIDs)
}

func (r *reading) endpointGroups(ctx context.Context) error {
	var ids []string
	for _, e := range r.obs.Endpoints {
		ids = append(ids, e.GroupIDs...)
	}
	slices.Sort(ids)
	ids = slices.Compact(ids)
	for _, id := range ids {
		r.obs.SecurityGroups = append(r.obs.SecurityGroups, facts.SecurityGroup{ID: id})
	}
	byGroup, err := listRules(ctx, r.ec2, ids)
	r.addRules(byGroup, func(facts.SecurityGroup) bool { return true })
	if err != nil {
		// A group that is listed with no rules would be taken to admit nothing.
		r.obs.SecurityGroups = nil
	}
	return ifAllowed(err)
}

func (r *reading) networkACLs(ctx context.Context) error {
	var acls []facts.NetworkACL
	found, err := networkACLs.in(ctx, r.listing, r.params.VPCID)
	for _, a := range found {
		if len(a.Associations) > 0 {
			acls = append(acls, networkACL(a))
		}
	}
	r.obs.NetworkACLs = acls
	return ifAllowed(err)
}

func networkACL(a types.NetworkAcl) facts.NetworkACL {
	acl := facts.NetworkACL{ID: aws.ToString(a.NetworkAclId)}
	for _, association := range a.Associations {
		acl.SubnetIDs = append(acl.SubnetIDs, aws.ToString(association.SubnetId))
	}
	slices.Sort(acl.SubnetIDs)
	entries := slices.SortedStableFunc(slices.Values(a.Entries), func(x, y types.NetworkAclEntry) int {
		return cmp.Compare(aws.ToInt32(x.RuleNumber), aws.ToInt32(y.RuleNumber))
	})
	for _, e := range entries {
		ports := cmp.Or(e.PortRange, &types.PortRange{})
		acl.Rules = append(acl.Rules, facts.ACLRule{
			Egress: aws.ToBool(e.Egress), Deny: e.RuleAction == types.RuleActionDeny,
			Traffic: traffic(e.Protocol, ports.From, ports.To), CIDRBlock: first(e.CidrBlock, e.Ipv6CidrBlock),
		})
	}
	return acl
}

const nameServersOption = "domain-name-servers"

func (r *reading) nameServers(ctx context.Context) error {
	set, err := describeDHCPOptions(ctx, r.ec2, r.dhcpOptionsID)
	for _, option := range cmp.Or(set, &types.DhcpOptions{}).DhcpConfigurations {
		if aws.ToString(option.Key) == nameServersOption {
			r.obs.VPC.NameServers = optionValues(option)
		}
	}
	return ifAllowed(err)
}

// describeDHCPOptions returns nil where there is no such set to see. It asks by filter, since asking by ID fails where
// the set is another account's.
func describeDHCPOptions(ctx context.Context, client describer, id string) (set *types.DhcpOptions, err error) {
	if !strings.HasPrefix(id, "dopt-") {
		return nil, nil
	}
	out, err := client.DescribeDhcpOptions(ctx, &ec2.DescribeDhcpOptionsInput{Filters: filter("dhcp-options-id", id)})
	if err != nil || len(out.DhcpOptions) == 0 {
		return nil, err
	}
	return &out.DhcpOptions[0], nil
}

func optionValues(option types.DhcpConfiguration) []string {
	var values []string
	for _, value := range option.Values {
		values = append(values, aws.ToString(value.Value))
	}
	return values
}
