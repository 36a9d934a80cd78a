package awsread

import (
	"cmp"
	"context"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

// This file reads an inventory's security groups and network ACLs.

const anotherOwner = "another account for its owner"

// groups tells a shared VPC as securityGroups does.
func (s *stocktaking) groups(ctx context.Context) error {
	all, err := securityGroups.in(ctx, s.listing, s.query.VPCID)
	if s.allGroups = all; !hasDefaultGroupOf(all, s.VPC.OwnerID) {
		s.VPC.Unsupported = anotherOwner
	}
	return err
}

// rules needs the groups and the endpoints to have been read.
func (s *stocktaking) rules(ctx context.Context) error {
	var wanted []string
	for _, g := range s.allGroups {
		group := facts.GroupDetail{Resource: resource(g.GroupId, nil), Name: aws.ToString(g.GroupName)}
		guards := slices.ContainsFunc(s.Endpoints, func(e facts.EndpointDetail) bool { return slices.Contains(e.GroupIDs, group.ID) })
		if guards || isOurs(g.Tags) || group.Name == facts.DefaultGroupName || slices.Contains(s.query.Groups, api.NameFrom(group.Name)) {
			group.Resource, group.Description, wanted = resource(g.GroupId, g.Tags), aws.ToString(g.Description), append(wanted, group.ID)
		}
		s.SecurityGroups = append(s.SecurityGroups, group)
	}
	rules, err := listRules(ctx, s.ec2, wanted)
	for i, g := range s.SecurityGroups {
		for _, each := range rules[g.ID] {
			brief := rule(each)
			s.SecurityGroups[i].Rules = append(s.SecurityGroups[i].Rules, facts.RuleDetail{
				Resource: resource(each.SecurityGroupRuleId, each.Tags),
				Traffic:  facts.Traffic{Protocol: aws.ToString(each.IpProtocol), From: aws.ToInt32(each.FromPort), To: aws.ToInt32(each.ToPort)},
				Egress:   brief.Egress, Peer: brief.Peer, Kubernetes: brief.Kubernetes, Description: aws.ToString(each.Description),
			})
		}
	}
	return err
}

// AWS ends every ACL with rules that deny all, from this number on.
const firstFinalRule = 32767

func (s *stocktaking) networkACLs(ctx context.Context) error {
	all, err := networkACLs.in(ctx, s.listing, s.query.VPCID)
	for _, a := range all {
		acl := facts.ACLDetail{Resource: resource(a.NetworkAclId, a.Tags), Default: aws.ToBool(a.IsDefault), SubnetIDs: networkACL(a).SubnetIDs}
		for _, e := range a.Entries {
			if aws.ToInt32(e.RuleNumber) < firstFinalRule {
				acl.Rules = append(acl.Rules, aclRule(e))
			}
		}
		slices.SortStableFunc(acl.Rules, func(x, y facts.ACLRuleDetail) int { return cmp.Compare(x.Number, y.Number) })
		s.NetworkACLs = append(s.NetworkACLs, acl)
	}
	return err
}

func aclRule(e types.NetworkAclEntry) facts.ACLRuleDetail {
	traffic := facts.Traffic{Protocol: aws.ToString(e.Protocol), From: -1, To: -1}
	if ports := e.PortRange; ports != nil && ports.From != nil {
		traffic.From, traffic.To = aws.ToInt32(ports.From), aws.ToInt32(ports.To)
	}
	if icmp := e.IcmpTypeCode; icmp != nil && icmp.Type != nil && (traffic.Protocol == "1" || traffic.Protocol == "58") {
		traffic.From, traffic.To = aws.ToInt32(icmp.Type), aws.ToInt32(icmp.Code)
	}
	return facts.ACLRuleDetail{
		Traffic: traffic, Number: aws.ToInt32(e.RuleNumber), Egress: aws.ToBool(e.Egress), Deny: e.RuleAction == types.RuleActionDeny,
		CIDRBlock: first(e.CidrBlock, e.Ipv6CidrBlock),
	}
}
