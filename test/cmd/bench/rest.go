package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/controlplane"
)

var noNATGateways = awsproxy.Fault{
	Action: "CreateNatGateway",
	Error:  awsproxy.Error{Status: http.StatusBadRequest, Code: "NatGatewayLimitExceeded", Message: "The maximum number of NAT Gateways has been reached."},
}

// measureRest only counts, so it can share a machine with other work.
func (b *bench) measureRest(ctx context.Context, fleet []*network) error {
	stuck, err := b.newNetwork(ctx)
	if err != nil {
		return err
	}
	if err := errors.Join(stuck.getStuck(ctx, basic), sleep(ctx, b.breaker)); err != nil {
		return err
	}
	before, err1 := b.readCounters(ctx, fleet)
	stuckBefore, started := b.of(stuck.namespace).passes, time.Now()
	err2 := sleep(ctx, b.window)
	stuckPasses, minutes := b.of(stuck.namespace).passes-stuckBefore, time.Since(started).Minutes()
	after, err3 := b.readCounters(ctx, fleet)
	if err := errors.Join(err1, err2, err3, stuck.pause(ctx)); err != nil {
		return err
	}
	each := func(now, then int) float64 { return float64(now-then) / float64(len(fleet)) / minutes }
	name := fmt.Sprintf("A settled network among %d, each minute: ", len(fleet))
	line(name+"objects applied", fmt.Sprintf("%.1f, in %.2f passes", each(after.applied, before.applied), each(after.passes, before.passes)), "")
	line(name+"EC2 calls", fmt.Sprintf("%.1f by provider-aws, and %.1f by surveys",
		each(after.providerReads, before.providerReads), each(after.surveyReads, before.surveyReads)), "")
	line(fmt.Sprintf("All %d, over %s", len(fleet), b.window), fmt.Sprintf("%d EC2 writes, %d changes of a spec",
		after.writes-before.writes, after.generations-before.generations), "")
	line("A claim stuck on an AWS error", fmt.Sprintf("%.1f passes a minute", float64(stuckPasses)/minutes), "")
	return nil
}

func (n *network) getStuck(ctx context.Context, manifest string) error {
	n.account.Set(func(aws *awsproxy.Behaviour) { aws.Faults = []awsproxy.Fault{noNATGateways} })
	if err := n.submit(ctx, manifest); err != nil {
		return err
	}
	return n.await(ctx, func() error {
		c, err := n.plane.Holds(ctx, n.claim, "Provisioned", "False")
		if err == nil && !strings.Contains(c.Message, noNATGateways.Error.Code) {
			return errors.New("the claim does not quote AWS: " + c.Message)
		}
		return err
	})
}

// counters are a fleet's, and only ever go up.
type counters struct {
	passes, applied                    int
	providerReads, surveyReads, writes int
	generations                        int64
}

func (b *bench) readCounters(ctx context.Context, fleet []*network) (counters, error) {
	account := fleet[0].account
	c := counters{
		providerReads: account.Reads(awsproxy.ProviderAWS), surveyReads: account.Reads(awsproxy.ProviderNetclaim), writes: len(account.Writes()),
	}
	for _, n := range fleet {
		c.passes, c.applied = c.passes+b.of(n.namespace).passes, c.applied+b.of(n.namespace).applied
	}
	objects, err := b.plane.List(ctx, "managed")
	for _, o := range objects {
		if controlplane.Field(o, "spec", "providerConfigRef", "name") == fleet[0].config {
			c.generations += o.GetGeneration()
		}
	}
	return c, err
}
