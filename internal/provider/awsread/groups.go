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
			if aws.ToString(g.GroupName) == "default" && aws.ToString(g.OwnerId) == r.obs.VPC.OwnerID {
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

// rules reads only our own groups. A cluster's controllers make many more.
func (r *reading) rules(ctx context.Context) error {
	var ours []string
	for _, g := range r.obs.SecurityGroups {
		if g.Ours {
			ours = append(ours, g.ID)
		}
	}
	return r.rulesOf(ctx, ours)
}

func (r *reading) rulesOf(ctx context.Context, groups []string) error {
	byGroup := map[string][]facts.Rule{}
	for ids := range slices.Chunk(groups, maxFilterValues) {
		in := &ec2.DescribeSecurityGroupRulesInput{Filters: filter("group-id", ids...), MaxResults: aws.Int32(pageSize)}
		err := eachPage(ctx, ec2.NewDescribeSecurityGroupRulesPaginator(r.ec2, in), func(page *ec2.DescribeSecurityGroupRulesOutput) {
			for _, each := range page.SecurityGroupRules {
				id := aws.ToString(each.GroupId)
				byGroup[id] = append(byGroup[id], rule(each))
			}
		})
		if err != nil {
			return err
		}
	}
	for i, g := range r.obs.SecurityGroups {
		sortBy(byGroup[g.ID], func(r facts.Rule) string { return r.ID })
		r.obs.SecurityGroups[i].Rules = byGroup[g.ID]
	}
	return nil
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
