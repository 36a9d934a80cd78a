package awsread

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/netclaim/netclaim/apis/provider/facts"
)

func (r *reading) listInterfaces(ctx context.Context) (err error) {
	r.interfaces, err = interfaces.in(ctx, r.listing, r.params.VPCID)
	return err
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
	found, err := attachments.in(ctx, r.listing, r.params.VPCID)
	for _, a := range found {
		if r.manages(aws.ToString(a.TransitGatewayAttachmentId), a.Tags) {
			r.excuse(aws.ToString(a.TransitGatewayAttachmentId))
		}
	}
	return r.unlessHidden(err)
}

func (r *reading) countInterfaces(context.Context) error {
	byID := map[string]*facts.Subnet{}
	for i, s := range r.obs.Subnets {
		byID[s.ID] = &r.obs.Subnets[i]
	}
	foreign := &facts.Interfaces{}
	for _, i := range r.interfaces {
		id := aws.ToString(i.NetworkInterfaceId)
		if r.harmless[id] || r.harmless[owner(i)] {
			continue
		}
		if s, ok := byID[aws.ToString(i.SubnetId)]; ok {
			s.ForeignInterfaces++
			s.ForeignInterfaceID = cmp.Or(s.ForeignInterfaceID, id)
		}
		foreign.Count++
		if foreign.Count > facts.SampleSize {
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
