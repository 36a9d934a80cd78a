package awsread

import (
	"context"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

// twins leaves out other installations' VPCs here, because a tenant may be able to read its own survey.
func (r *reading) twins(ctx context.Context) error {
	asked := r.params.Twins
	named, err := vpcs.list(ctx, r.ec2, filter("tag:"+api.TagNetwork, asked.Network))
	for _, v := range named {
		found := resource(v.VpcId, v.Tags)
		twin := facts.Twin{ID: found.ID, Installation: found.Tags[api.TagInstallation], Kind: found.Tags[api.TagKind]}
		// A filter takes * and ? for wildcards, so the name is compared again.
		if found.Tags[api.TagNetwork] == asked.Network && (twin.Installation == "" || twin.Installation == asked.Installation) {
			r.obs.Twins = append(r.obs.Twins, twin)
		}
	}
	return err
}
