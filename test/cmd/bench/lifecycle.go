package main

import (
	"context"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/controlplane"
)

func readyRow(ctx context.Context, b *bench) error {
	var passes []int
	settling := func(manifest string) trial {
		return func() (time.Duration, error) {
			return b.with(ctx, func(n *network) (time.Duration, error) {
				took, err := n.settle(ctx, manifest)
				if manifest == basic {
					passes = append(passes, b.of(n.namespace).passes)
				}
				return took, err
			})
		}
	}
	var names []string
	trials := []trial{settling(basic)}
	if b.peerClaim != "" {
		names, trials = append(names, "The peer"), append(trials, settling(b.peerClaim))
	}
	if b.command.timed != "" {
		names, trials = append(names, "The command"), append(trials, b.commanding(ctx))
	}
	all, err := inTurns(b.rounds, trials...)
	if err != nil {
		return err
	}
	var compared []string
	for i, name := range names {
		compared = append(compared, all[0].against(name, all[i+1]))
	}
	line("Claim to Ready", fmt.Sprintf("%s; settled after %d passes", all[0], median(passes)), strings.Join(compared, ". "))
	return nil
}

func slowNATRow(ctx context.Context, b *bench) error {
	var passes []int
	all, err := inTurns(b.longRounds, func() (time.Duration, error) {
		return b.with(ctx, func(n *network) (time.Duration, error) {
			n.account.Set(func(aws *awsproxy.Behaviour) { aws.NATPending = b.natTime })
			took, err := n.build(ctx, basic)
			passes = append(passes, b.of(n.namespace).passes)
			return took - b.natTime, err
		})
	})
	if err == nil {
		line("Claim to Ready, when NAT gateways take "+brief(b.natTime), fmt.Sprintf("%s more than that, in %d passes", all[0], median(passes)), "")
	}
	return err
}

func deleteRow(ctx context.Context, b *bench) error {
	all, err := inTurns(b.rounds, func() (time.Duration, error) {
		return b.with(ctx, func(n *network) (time.Duration, error) {
			if _, err := n.build(ctx, basic); err != nil {
				return 0, err
			}
			if err := n.age(ctx); err != nil {
				return 0, err
			}
			return timed(func() error {
				if err := b.plane.Client.Delete(ctx, n.claim); err != nil {
					return fmt.Errorf("cannot delete the claim: %w", err)
				}
				return b.await(ctx, func() error { return b.plane.Gone(ctx, n.claim) })
			})
		})
	})
	if err == nil {
		line("Deleting a settled claim", all[0].String(), "")
	}
	return err
}

func loadRow(ctx context.Context, b *bench) error {
	// A new process has a peak of memory that is this row's alone.
	if err := b.plane.Restart(ctx, controlplane.Function); err != nil {
		return err
	}
	few := max(b.claims/10, 1)
	networks, fewTook, err := b.buildAtOnce(ctx, few)
	if err != nil {
		return err
	}
	for _, n := range networks {
		if err := n.pause(ctx); err != nil {
			return err
		}
	}
	before := b.profile()
	_, took, err := b.buildAtOnce(ctx, b.claims)
	if err != nil {
		return err
	}
	line(fmt.Sprintf("%d claims at once: processor time", b.claims), b.profile().since(before), "")
	peak, err := peakMemory(b.plane.PID(controlplane.Function))
	if err != nil {
		return err
	}
	each, eachOfFew := timings{took / time.Duration(b.claims)}, timings{fewTook / time.Duration(few)}
	line(fmt.Sprintf("%d claims at once", b.claims),
		fmt.Sprintf("all Ready in %s, or %s for each; the function's memory peaks at %s", brief(took), each, size(peak)),
		fmt.Sprintf("%d at once: %s for each; a ratio of %.2f", few, eachOfFew, ratio(each[0], eachOfFew[0])))
	return nil
}

func (b *bench) buildAtOnce(ctx context.Context, count int) (networks []*network, took time.Duration, err error) {
	networks = make([]*network, count)
	for i := range networks {
		if networks[i], err = b.newNetwork(ctx); err != nil {
			return nil, 0, err
		}
	}
	took, err = buildAll(ctx, networks)
	return networks, took, err
}

func buildAll(ctx context.Context, networks []*network) (time.Duration, error) {
	return timed(func() error {
		for _, n := range networks {
			if err := n.submit(ctx, basic); err != nil {
				return err
			}
		}
		for _, n := range networks {
			if err := n.awaitReady(ctx); err != nil {
				return err
			}
		}
		return nil
	})
}

// peakMemory is the most bytes that a process has had resident.
func peakMemory(pid int) (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		return 0, fmt.Errorf("cannot read the function's memory: %w", err)
	}
	kibibytes, err := numberAfter(status, "VmHWM:")
	return kibibytes * 1024, err
}
