package awsread

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"
)

// A listing reads each sort of resource at most once, for one VPC or for many. Surveys may use it at the same time,
// and must not change what it returns.
type listing struct {
	ec2    describer
	vpcIDs []string

	mu      sync.Mutex
	answers map[string]any
}

func newListing(client describer, vpcIDs ...string) *listing {
	return &listing{ec2: client, vpcIDs: vpcIDs, answers: map[string]any{}}
}

// once returns the first result of read that is no error. One survey's error is not held against the next.
func once[T any](l *listing, name string, read func() (T, error)) (T, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if known, done := l.answers[name].(T); done {
		return known, nil
	}
	answer, err := read()
	if err == nil {
		l.answers[name] = answer
	}
	return answer, err
}

// A sort says how to list one sort of resource by VPC.
type sort[Page, Item any] struct {
	name string
	// filter names the VPC in a request. The default is vpc-id.
	filter string
	pages  func(client describer, filters []types.Filter) pager[Page]
	items  func(Page) []Item
	// ids returns those of an item and of its VPC.
	ids func(Item) (own, vpc *string)
}

// in returns a VPC's resources of this sort, in the order of their IDs.
func (s sort[Page, Item]) in(ctx context.Context, l *listing, vpcID string) ([]Item, error) {
	byVPC, err := s.all(ctx, l)
	return slices.Clone(byVPC[vpcID]), err
}

func (s sort[Page, Item]) all(ctx context.Context, l *listing) (map[string][]Item, error) {
	return once(l, s.name, func() (map[string][]Item, error) {
		byVPC := map[string][]Item{}
		for ids := range slices.Chunk(l.vpcIDs, maxFilterValues) {
			found, err := s.list(ctx, l.ec2, filter(cmp.Or(s.filter, "vpc-id"), ids...))
			if err != nil {
				return nil, err
			}
			for _, item := range found {
				// An item that names no VPC can be placed only if one was asked for.
				_, vpc := s.ids(item)
				if len(ids) == 1 {
					vpc = &ids[0]
				}
				byVPC[aws.ToString(vpc)] = append(byVPC[aws.ToString(vpc)], item)
			}
		}
		return byVPC, nil
	})
}

// list returns what fits the filters, in the order of the IDs.
func (s sort[Page, Item]) list(ctx context.Context, client describer, filters []types.Filter) ([]Item, error) {
	return listAll(ctx, s.pages(client, filters), s.items, func(item Item) *string {
		own, _ := s.ids(item)
		return own
	})
}
