package awsread

import (
	"cmp"
	"context"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

// The largest pages that EC2 allows. It throttles unpaged calls harder.
const (
	pageSize           = 1000
	routeTablePageSize = 100
	maxFilterValues    = 200
)

// A reading is one survey under way.
type reading struct {
	*listing
	params facts.SurveyParameters
	obs    facts.SurveyObservation

	dhcpOptionsID string
	interfaces    []types.NetworkInterface
	// harmless holds the IDs of interfaces that are ours or GuardDuty's, and of their owners.
	harmless map[string]bool
}

// read makes its calls in turn, which spares the account's request quota.
func read(ctx context.Context, lists *listing, params facts.SurveyParameters) (facts.SurveyObservation, error) {
	r := &reading{listing: lists, params: params, harmless: map[string]bool{}}
	steps := []step{r.zones}
	switch {
	case params.VPCID == "":
	case r.whole():
		// Interfaces come before their owners, or a new NAT gateway's would seem foreign.
		steps = append(steps, r.vpc, r.securityGroups, r.dns, r.listInterfaces, r.subnets, r.internetGateways,
			r.natGateways, r.routeTables, r.endpoints, r.attachments, r.rules, r.countInterfaces)
	default:
		steps = append(steps, r.vpc, r.securityGroups, r.dns, r.subnets, r.internetGateways, r.natGateways, r.routeTables, r.endpoints,
			r.endpointGroups, r.networkACLs, r.nameServers)
	}
	if len(params.AdoptedIDs) > 0 && params.VPCID != "" {
		steps = append(steps, r.others)
	}
	if params.Twins != nil {
		steps = append(steps, r.twins)
	}
	if params.Inventory != nil {
		steps = append(steps, r.inventory)
	}
	if err := inTurn(ctx, steps...); err != nil {
		return facts.SurveyObservation{}, err
	}
	return r.obs, nil
}

type step = func(context.Context) error

func inTurn(ctx context.Context, steps ...step) error {
	for _, step := range steps {
		if err := step(ctx); err != nil {
			return err
		}
	}
	return nil
}

// whole reports whether the whole VPC is read, and not only named subnets.
func (r *reading) whole() bool { return len(r.params.SubnetIDs) == 0 }

func (r *reading) zones(ctx context.Context) error {
	out, err := once(r.listing, "zones", func() (*ec2.DescribeAvailabilityZonesOutput, error) {
		return r.ec2.DescribeAvailabilityZones(ctx, &ec2.DescribeAvailabilityZonesInput{})
	})
	if err != nil {
		return err
	}
	for _, z := range out.AvailabilityZones {
		r.obs.Zones = append(r.obs.Zones, facts.Zone{
			Name: aws.ToString(z.ZoneName), ID: aws.ToString(z.ZoneId), Type: aws.ToString(z.ZoneType),
			State: string(z.State), OptIn: string(z.OptInStatus),
		})
	}
	sortBy(r.obs.Zones, func(z facts.Zone) string { return z.Name })
	return nil
}

type pager[Page any] interface {
	HasMorePages() bool
	NextPage(context.Context, ...func(*ec2.Options)) (Page, error)
}

// listAll returns the items of every page, sorted by a key.
func listAll[Page, Item any](ctx context.Context, p pager[Page], items func(Page) []Item, key func(Item) *string) ([]Item, error) {
	var all []Item
	for p.HasMorePages() {
		page, err := p.NextPage(ctx)
		if err != nil {
			return nil, err
		}
		all = append(all, items(page)...)
	}
	sortBy(all, func(item Item) string { return aws.ToString(key(item)) })
	return all, nil
}

func filter(name string, values ...string) []types.Filter {
	return []types.Filter{{Name: &name, Values: values}}
}

// isOurs reports whether netclaim built the resource that has these tags.
func isOurs(tags []types.Tag) bool {
	return slices.ContainsFunc(tags, func(t types.Tag) bool { return aws.ToString(t.Key) == api.TagNetwork })
}

// manages is isOurs for a resource that may have been adopted, and that its provider cannot tag.
func (r *reading) manages(id string, tags []types.Tag) bool {
	return isOurs(tags) || slices.Contains(r.params.AdoptedIDs, id)
}

// first returns the first of the strings that is set.
func first(options ...*string) string { return cmp.Or(aws.ToStringSlice(options)...) }

func sortBy[T any](list []T, key func(T) string) {
	slices.SortFunc(list, func(a, b T) int { return cmp.Compare(key(a), key(b)) })
}
