package awsread

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/provider/survey"
)

func describeVPC(ctx context.Context, l *listing, id, region string) (types.Vpc, error) {
	found, err := vpcs.in(ctx, l, id)
	if classify(err) == facts.ReasonVPCNotFound || (err == nil && len(found) == 0) {
		return types.Vpc{}, &survey.Error{Reason: facts.ReasonVPCNotFound, Message: fmt.Sprintf(
			"this account sees no VPC %s in %s: check the ID, the region and the account", id, region)}
	}
	if err != nil {
		return types.Vpc{}, err
	}
	return found[0], nil
}

func associated(s *types.VpcCidrBlockState) bool {
	return s == nil || s.State == types.VpcCidrBlockStateCodeAssociated
}

func (r *reading) vpc(ctx context.Context) error {
	v, err := describeVPC(ctx, r.listing, r.params.VPCID, r.params.Region)
	if err != nil {
		return err
	}
	vpc := &facts.VPC{ID: aws.ToString(v.VpcId), OwnerID: aws.ToString(v.OwnerId), CIDRBlock: aws.ToString(v.CidrBlock)}
	for _, a := range v.CidrBlockAssociationSet {
		if block := aws.ToString(a.CidrBlock); block != vpc.CIDRBlock && associated(a.CidrBlockState) {
			vpc.SecondaryCIDRBlocks = append(vpc.SecondaryCIDRBlocks, block)
		}
	}
	for _, a := range v.Ipv6CidrBlockAssociationSet {
		if associated(a.Ipv6CidrBlockState) {
			vpc.IPv6CIDRBlocks = append(vpc.IPv6CIDRBlocks, aws.ToString(a.Ipv6CidrBlock))
		}
	}
	slices.Sort(vpc.SecondaryCIDRBlocks)
	slices.Sort(vpc.IPv6CIDRBlocks)
	r.obs.VPC, r.dhcpOptionsID = vpc, aws.ToString(v.DhcpOptionsId)
	return nil
}

func (r *reading) dns(ctx context.Context) (err error) {
	r.obs.VPC.DNSSupport, r.obs.VPC.DNSHostnames, err = describeDNS(ctx, r.ec2, r.params.VPCID)
	return r.unlessHidden(err)
}

// describeDNS takes two calls that no surveys can share, since EC2 tells one attribute of one VPC at a time.
func describeDNS(ctx context.Context, client describer, vpcID string) (support, hostnames *bool, err error) {
	for _, name := range []types.VpcAttributeName{types.VpcAttributeNameEnableDnsSupport, types.VpcAttributeNameEnableDnsHostnames} {
		out, err := client.DescribeVpcAttribute(ctx, &ec2.DescribeVpcAttributeInput{VpcId: &vpcID, Attribute: name})
		switch {
		case err != nil:
			return support, hostnames, err
		case out.EnableDnsSupport != nil:
			support = out.EnableDnsSupport.Value
		case out.EnableDnsHostnames != nil:
			hostnames = out.EnableDnsHostnames.Value
		}
	}
	return support, hostnames, nil
}

// unlessHidden drops a refusal to show what belongs to the owner of a shared VPC.
func (r *reading) unlessHidden(err error) error {
	if reason := classify(err); r.obs.VPC.Shared && (reason == facts.ReasonDenied || reason == facts.ReasonVPCNotFound) {
		return nil
	}
	return err
}

func (r *reading) listSubnets(ctx context.Context) ([]types.Subnet, error) {
	if r.whole() {
		return subnets.in(ctx, r.listing, r.params.VPCID)
	}
	// Asking by ID fails whole when one is missing.
	return subnets.list(ctx, r.ec2, filter("subnet-id", r.params.SubnetIDs...))
}

func (r *reading) subnets(ctx context.Context) error {
	found, err := r.listSubnets(ctx)
	seen := map[string]bool{}
	for _, s := range found {
		id := aws.ToString(s.SubnetId)
		seen[id] = true
		if aws.ToString(s.VpcId) == r.params.VPCID {
			r.obs.Subnets = append(r.obs.Subnets, subnet(s))
		} else {
			r.obs.StraySubnetIDs = append(r.obs.StraySubnetIDs, id)
		}
	}
	for _, id := range slices.Compact(slices.Sorted(slices.Values(r.params.SubnetIDs))) {
		if !seen[id] {
			r.obs.MissingSubnetIDs = append(r.obs.MissingSubnetIDs, id)
		}
	}
	return err
}

var keptTags = []string{api.TagName, api.TagRoleELB, api.TagRoleInternal, api.TagRoleCNI, api.TagKarpenter}

// coarse keeps a count's four highest bits, so that a survey does not change with every pod that comes or goes.
func coarse(count int32) int32 {
	step := int32(1)
	for count/step >= 16 {
		step *= 2
	}
	return count - count%step
}

func subnet(s types.Subnet) facts.Subnet {
	sub := facts.Subnet{
		ID: aws.ToString(s.SubnetId), Zone: aws.ToString(s.AvailabilityZone), ZoneID: aws.ToString(s.AvailabilityZoneId),
		CIDRBlock: aws.ToString(s.CidrBlock), FreeAddresses: coarse(aws.ToInt32(s.AvailableIpAddressCount)), PublicIPs: s.MapPublicIpOnLaunch,
	}
	for _, a := range s.Ipv6CidrBlockAssociationSet {
		if a.Ipv6CidrBlockState == nil || a.Ipv6CidrBlockState.State == types.SubnetCidrBlockStateCodeAssociated {
			sub.IPv6CIDRBlocks = append(sub.IPv6CIDRBlocks, aws.ToString(a.Ipv6CidrBlock))
		}
	}
	slices.Sort(sub.IPv6CIDRBlocks)
	for _, t := range s.Tags {
		if key := aws.ToString(t.Key); slices.Contains(keptTags, key) || strings.HasPrefix(key, api.TagClusterPrefix) {
			if sub.Tags == nil {
				sub.Tags = map[string]string{}
			}
			sub.Tags[key] = aws.ToString(t.Value)
		}
	}
	return sub
}
