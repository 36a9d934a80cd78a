package awsread

import (
	"cmp"
	"context"
	"fmt"
	"maps"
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
	found, err := securityGroups.in(ctx, r.listing, r.params.VPCID)
	r.obs.VPC.Shared = !hasDefaultGroupOf(found, r.obs.VPC.OwnerID)
	for _, g := range found {
		if r.whole() {
			r.obs.SecurityGroups = append(r.obs.SecurityGroups, facts.SecurityGroup{
				ID: aws.ToString(g.GroupId), Name: aws.ToString(g.GroupName), Ours: isOurs(g.Tags),
			})
		}
	}
	return err
}

// rules reads only our own groups, and an adopted VPC's default one. A cluster's controllers make many more.
func (r *reading) rules(ctx context.Context) error {
	groups, err := securityGroups.all(ctx, r.listing)
	if err != nil {
		return err
	}
	byGroup, err := once(r.listing, "rules", func() (map[string][]types.SecurityGroupRule, error) {
		var ids []string
		for _, g := range slices.Concat(slices.Collect(maps.Values(groups))...) {
			if isOurs(g.Tags) || aws.ToString(g.GroupName) == facts.DefaultGroupName {
				ids = append(ids, aws.ToString(g.GroupId))
			}
		}
		return listRules(ctx, r.ec2, ids)
	})
	r.addRules(byGroup, func(g facts.SecurityGroup) bool {
		return g.Ours || g.Name == facts.DefaultGroupName && len(r.params.AdoptedIDs) > 0
	})
	return err
}

func (r *reading) addRules(byGroup map[string][]types.SecurityGroupRule, wanted func(facts.SecurityGroup) bool) {
	for i, g := range r.obs.SecurityGroups {
		if !wanted(g) {
			continue
		}
		for _, each := range byGroup[g.ID] {
			r.obs.SecurityGroups[i].Rules = append(r.obs.SecurityGroups[i].Rules, rule(each))
		}
	}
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

func hasDefaultGroupOf(groups []types.SecurityGroup, owner string) bool {
	return slices.ContainsFunc(groups, func(g types.SecurityGroup) bool {
		return aws.ToString(g.GroupName) == facts.DefaultGroupName && aws.ToString(g.OwnerId) == owner
	})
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
