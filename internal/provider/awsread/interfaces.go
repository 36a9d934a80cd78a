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

const sampleSize = 5

func (r *reading) listInterfaces(ctx context.Context) error {
	in := &ec2.DescribeNetworkInterfacesInput{Filters: r.inVPC(), MaxResults: aws.Int32(pageSize)}
	return eachPage(ctx, ec2.NewDescribeNetworkInterfacesPaginator(r.ec2, in), func(page *ec2.DescribeNetworkInterfacesOutput) {
		r.interfaces = append(r.interfaces, page.NetworkInterfaces...)
	})
}

// excuse marks interfaces, or the things that own them, as no users of the network.
func (r *reading) excuse(ids ...string) {
	for _, id := range ids {
		if id != "" {
			r.harmless[id] = true
		}
	}
}

// owner returns the last word of an interface's description, where AWS puts the
// ID of its NAT gateway, endpoint or attachment. An attachment has no other link.
func owner(i types.NetworkInterface) string {
	description := aws.ToString(i.Description)
	return description[strings.LastIndex(description, " ")+1:]
}

func (r *reading) attachments(ctx context.Context) error {
	if !slices.ContainsFunc(r.interfaces, func(i types.NetworkInterface) bool { return strings.HasPrefix(owner(i), "tgw-attach-") }) {
		return nil
	}
	in := &ec2.DescribeTransitGatewayVpcAttachmentsInput{Filters: r.inVPC(), MaxResults: aws.Int32(pageSize)}
	return r.unlessHidden(eachPage(ctx, ec2.NewDescribeTransitGatewayVpcAttachmentsPaginator(r.ec2, in), func(page *ec2.DescribeTransitGatewayVpcAttachmentsOutput) {
		for _, a := range page.TransitGatewayVpcAttachments {
			if r.manages(aws.ToString(a.TransitGatewayAttachmentId), a.Tags) {
				r.excuse(aws.ToString(a.TransitGatewayAttachmentId))
			}
		}
	}))
}

func (r *reading) countInterfaces(context.Context) error {
	sortBy(r.interfaces, func(i types.NetworkInterface) string { return aws.ToString(i.NetworkInterfaceId) })
	subnets := map[string]*facts.Subnet{}
	for i, s := range r.obs.Subnets {
		subnets[s.ID] = &r.obs.Subnets[i]
	}
	foreign := &facts.Interfaces{}
	for _, i := range r.interfaces {
		id := aws.ToString(i.NetworkInterfaceId)
		if r.harmless[id] || r.harmless[owner(i)] {
			continue
		}
		if s, ok := subnets[aws.ToString(i.SubnetId)]; ok {
			s.ForeignInterfaces++
			s.ForeignInterfaceID = cmp.Or(s.ForeignInterfaceID, id)
		}
		foreign.Count++
		if foreign.Count > sampleSize {
			continue
		}
		seen := facts.Interface{ID: id, SubnetID: aws.ToString(i.SubnetId), Description: aws.ToString(i.Description)}
		if i.Attachment != nil {
			seen.InstanceID = aws.ToString(i.Attachment.InstanceId)
		}
		foreign.Sample = append(foreign.Sample, seen)
	}
	r.obs.ForeignInterfaces = foreign
	return nil
}
