package awsread

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

// twins leaves out other installations' VPCs here, because a tenant may be able to read its own survey.
func (r *reading) twins(ctx context.Context) error {
	asked := r.params.Twins
	vpcs, err := listVPCs(ctx, r.ec2, filter("tag:"+api.TagNetwork, asked.Network))
	for _, v := range vpcs {
		found := resource(v.VpcId, v.Tags)
		twin := facts.Twin{ID: found.ID, Installation: found.Tags[api.TagInstallation], Kind: found.Tags[api.TagKind]}
		// A filter takes * and ? for wildcards, so the name is compared again.
		if found.Tags[api.TagNetwork] == asked.Network && (twin.Installation == "" || twin.Installation == asked.Installation) {
			r.obs.Twins = append(r.obs.Twins, twin)
		}
	}
	return err
}

func listVPCs(ctx context.Context, client describer, filters []types.Filter) ([]types.Vpc, error) {
	return listAll(ctx, ec2.NewDescribeVpcsPaginator(client, &ec2.DescribeVpcsInput{Filters: filters, MaxResults: aws.Int32(pageSize)}),
		func(page *ec2.DescribeVpcsOutput) []types.Vpc { return page.Vpcs }, func(v types.Vpc) *string { return v.VpcId })
}
