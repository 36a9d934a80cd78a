package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"google.golang.org/grpc/credentials/insecure"
)

// capture returns what Crossplane sends for a settled network, which it builds unless a row already has.
func (b *bench) capture(ctx context.Context, manifest string) (exchange, error) {
	var err error
	if _, done := b.captured[manifest]; !done {
		_, err = b.with(ctx, func(n *network) (time.Duration, error) { return n.settle(ctx, manifest) })
	}
	return b.captured[manifest], err
}

// callRow times one call. The goal is to be quicker than the peer, and within 1.5 times an empty function on the
// SDK's own codec.
func callRow(ctx context.Context, b *bench) error {
	ours, err := b.capture(ctx, basic)
	if err != nil {
		return err
	}
	emptyPath, err := buildEmptyFunction(ctx)
	if err != nil {
		return err
	}
	var trials []trial
	for _, start := range []func() (*function, error){
		func() (*function, error) { return startNetclaim(ctx) },
		func() (*function, error) { return startFunction(ctx, emptyPath) },
	} {
		f, err := start()
		if err != nil {
			return err
		}
		defer f.stop()
		trials = append(trials, calling(ctx, f.conn, ours))
	}
	names := []string{"An empty function on the SDK's own codec, with the same request"}
	if b.peerClaim != "" {
		theirs, err1 := b.capture(ctx, b.peerClaim)
		conn, err2 := dial(b.peer.address, insecure.NewCredentials())
		if err := errors.Join(err1, err2); err != nil {
			return err
		}
		defer conn.Close()
		trials = append(trials, calling(ctx, conn, theirs))
		names = append(names, fmt.Sprintf("The peer, on its own %d resources and %s", theirs.resources(), size(len(theirs.request))))
	}
	all, err := inTurns(b.calls, trials...)
	if err != nil {
		return err
	}
	for i, name := range names {
		line(fmt.Sprintf("One call over gRPC, for %d settled resources and %s", ours.resources(), size(len(ours.request))), all[0].String(), all[0].against(name, all[i+1]))
	}
	return nil
}

// largest returns a claim of about so many resources: as many tiers as are allowed, and then rules.
func largest(resources int) string {
	const fixed, perTier, maxTiers, perGroup = 11, 9, 16, 48
	tiers := []string{"{name: public, type: Public, prefixLength: 24}"}
	for len(tiers) < min(max((resources-fixed)/perTier, 2), maxTiers) {
		tiers = append(tiers, fmt.Sprintf("{name: tier-%d, prefixLength: 24}", len(tiers)))
	}
	var groups []string
	for left := resources - fixed - perTier*len(tiers); left > 0; left -= 1 + perGroup {
		var rules []string
		for i := range min(left-1, perGroup) {
			rules = append(rules, fmt.Sprintf("{fromPort: %d, cidrBlocks: [10.0.0.0/8]}", 8000+i))
		}
		groups = append(groups, fmt.Sprintf("{name: group-%d, egress: [], ingress: [%s]}", len(groups), strings.Join(rules, ", ")))
	}
	return claim(fmt.Sprintf(inVPC+"tiers: [%s], securityGroups: [%s]", strings.Join(tiers, ", "), strings.Join(groups, ", ")))
}

func largestRow(ctx context.Context, b *bench) error {
	small, err := b.capture(ctx, basic)
	if err != nil {
		return err
	}
	basics, err := inTurns(b.rounds, b.building(ctx, basic))
	if err != nil {
		return err
	}
	var seen tally
	var used string
	took, err := b.with(ctx, func(n *network) (time.Duration, error) {
		before := b.profile()
		defer func() { seen, used = b.of(n.namespace), b.profile().since(before) }()
		return n.settle(ctx, largest(b.resources))
	})
	if err != nil {
		return err
	}
	costs, err := b.costs(ctx, seen.last, small)
	if err != nil {
		return err
	}
	big, base := costs[0], costs[1]
	name := fmt.Sprintf("The largest network, of %d composed resources: ", seen.last.resources())
	line(name+"claim to Ready", fmt.Sprintf("%s; settled after %d passes", brief(took), seen.passes), timings{took}.against("The basic one", basics[0]))
	line(name+"processor time", used, "")
	line(name+"a call's time for each", brief(big.time), fmt.Sprintf("The basic one: %s; a ratio of %.2f", brief(base.time), ratio(big.time, base.time)))
	line(name+"a call's allocation for each", size(big.bytes), fmt.Sprintf("The basic one: %s; a ratio of %.2f", size(base.bytes), ratio(big.bytes, base.bytes)))
	line(name+"the largest messages", fmt.Sprintf("%s in, %s out", size(seen.largestRequest), size(seen.largestResponse)), "Crossplane's limit: 4 MiB")
	return nil
}

// A cost is that of a call, divided by its resources.
type cost struct {
	time  time.Duration
	bytes float64
}

// costs gives each request a process of its own, so that its allocations can be told apart.
func (b *bench) costs(ctx context.Context, requests ...exchange) ([]cost, error) {
	functions, trials, before := make([]*function, len(requests)), make([]trial, len(requests)), make([]float64, len(requests))
	for i, e := range requests {
		f, err := startNetclaim(ctx)
		if err != nil {
			return nil, err
		}
		defer f.stop()
		functions[i], trials[i] = f, calling(ctx, f.conn, e)
		// The first call also loads the schemas.
		if _, err := trials[i](); err != nil {
			return nil, err
		}
		if before[i], err = f.allocated(ctx); err != nil {
			return nil, err
		}
	}
	all, err := inTurns(b.calls, trials...)
	if err != nil {
		return nil, err
	}
	costs := make([]cost, len(requests))
	for i, e := range requests {
		after, err := functions[i].allocated(ctx)
		if err != nil {
			return nil, err
		}
		costs[i] = cost{median(all[i]) / time.Duration(e.resources()), (after - before[i]) / float64(b.calls*e.resources())}
	}
	return costs, nil
}
