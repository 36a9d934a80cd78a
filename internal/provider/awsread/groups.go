package awsread

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/netclaim/netclaim/apis/provider/facts"
)

// securityGroups also tells whether the VPC is shared, with no call outside
// EC2: every VPC has a default group, which only its owner can see.
func (r *reading) securityGroups(ctx context.Context) error {
	in := &ec2.DescribeSecurityGroupsInput{Filters: r.inVPC(), MaxResults: aws.Int32(pageSize)}
	if !r.whole() {
		in.Filters = append(in.Filters, filter("group-name", "default")...)
	}
	r.obs.VPC.Shared = true
	err := eachPage(ctx, ec2.NewDescribeSecurityGroupsPaginator(r.ec2, in), func(page *ec2.DescribeSecurityGroupsOutput) {
		for _, g := range page.SecurityGroups {
			if isDefaultGroupOf(g, r.obs.VPC.OwnerID) {
				r.obs.VPC.Shared = false
			}
			if r.whole() {
				r.obs.SecurityGroups = append(r.obs.SecurityGroups, facts.SecurityGroup{
					ID: aws.ToString(g.GroupId), Name: aws.ToString(g.GroupName), Ours: isOurs(g.Tags),
				})
			}
		}
	})
	sortBy(r.obs.SecurityGroups, func(g facts.SecurityGroup) string { return g.ID })
	return err
}

// rules reads only our own groups, and an adopted VPC's default one. A cluster's controllers make many more.
func (r *reading) rules(ctx context.Context) error {
	var ours []string
	for _, g := range r.obs.SecurityGroups {
		if g.Ours || g.Name == "default" && len(r.params.AdoptedIDs) > 0 {
			ours = append(ours, g.ID)
		}
	}
	return r.rulesOf(ctx, ours)
}

func (r *reading) rulesOf(ctx context.Context, groups []string) error {
	byGroup, err := listRules(ctx, r.ec2, groups)
	for i, g := range r.obs.SecurityGroups {
		for _, each := range byGroup[g.ID] {
			r.obs.SecurityGroups[i].Rules = append(r.obs.SecurityGroups[i].Rules, rule(each))
		}
	}
	return err
}

// listRules returns the rules of some groups, by group and in the order of their IDs.
func listRules(ctx context.Context, client describer, groups []string) (map[string][]types.SecurityGroupRule, error) {
	byGroup := map[string][]types.SecurityGroupRule{}
	for ids := range slices.Chunk(groups, maxFilterValues) {
		in := &ec2.DescribeSecurityGroupRulesInput{Filters: filter("group-id", ids...), MaxResults: aws.Int32(pageSize)}
		rules, err := listAll(ctx, ec2.NewDescribeSecurityGroupRulesPaginator(client, in),
			func(page *ec2.DescribeSecurityGroupRulesOutput) []types.SecurityGroupRule {
				return page.SecurityGroupRules
			},
			func(each types.SecurityGroupRule) *string { return each.SecurityGroupRuleId })
		if err != nil {
			return nil, err
		}
		for _, each := range rules {
			id := aws.ToString(each.GroupId)
			byGroup[id] = append(byGroup[id], each)
		}
	}
	return byGroup, nil
}

func isDefaultGroupOf(g types.SecurityGroup, owner string) bool {
	return aws.ToString(g.GroupName) == "default" && aws.ToString(g.OwnerId) == owner
}

func rule(r types.SecurityGroupRule) facts.Rule {
	var group *string
	if r.ReferencedGroupInfo != nil {
		group = r.ReferencedGroupInfo.GroupId
	}
	description := aws.ToString(r.Description)
	return facts.Rule{
		ID: aws.ToString(r.SecurityGroupRuleId), Egress: aws.ToBool(r.IsEgress), Traffic: traffic(r.IpProtocol, r.FromPort, r.ToPort),
		Peer:       first(r.CidrIpv4, r.CidrIpv6, r.PrefixListId, group),
		Kubernetes: strings.HasPrefix(description, "elbv2.k8s.aws/") || strings.HasPrefix(description, "kubernetes.io/rule/"),
	}
}

// An ACL gives its protocols by number.
var protocolNames = map[string]string{"6": "tcp", "17": "udp"}

func traffic(written *string, fromPort, toPort *int32) string {
	protocol, from, to := cmp.Or(protocolNames[aws.ToString(written)], aws.ToString(written)), aws.ToInt32(fromPort), aws.ToInt32(toPort)
	switch {
	case protocol == "-1":
		return "all"
	case protocol != "tcp" && protocol != "udp":
		return protocol
	case from == to:
		return fmt.Sprintf("%s/%d", protocol, from)
	}
	return fmt.Sprintf("%s/%d-%d", protocol, from, to)
}
