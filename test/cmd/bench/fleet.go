package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/ec2"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/controlplane"
)

// fleetRow follows many networks of one account: built, at rest, broken, and recovered on a new control plane.
func fleetRow(ctx context.Context, b *bench) error {
	alone, err := inTurns(b.rounds, b.building(ctx, basic))
	if err != nil {
		return err
	}
	account, err := b.openAccount(ctx)
	if err != nil {
		return err
	}
	fleet := make([]*network, b.fleet)
	for i := range fleet {
		fleet[i] = &network{bench: b, namespace: fmt.Sprint("bench-fleet-", i), config: "bench-fleet", account: account}
	}
	built, err := inBatches(ctx, fleet)
	if err != nil {
		return err
	}
	line(fmt.Sprintf("Building %d networks in one account", len(fleet)), built.String(), "")
	log.Print("the fleet is built, and is left to rest")
	if err := b.measureRest(ctx, fleet); err != nil {
		return err
	}

	// These have accounts of their own, because the mock slows down as an account grows.
	beside, err := inTurns(b.rounds, b.building(ctx, basic))
	if err != nil {
		return err
	}
	line(fmt.Sprintf("A new claim beside %d settled networks", len(fleet)), beside[0].String(), beside[0].against("Alone", alone[0]))
	return errors.Join(measureDrift(ctx, fleet[:min(len(fleet), 5)]), b.measureRecovery(ctx, fleet, built))
}

// batches are the times that a fleet took, ten networks at a time.
type batches struct {
	each  timings
	total time.Duration
}

func (t batches) String() string {
	return fmt.Sprintf("%s, ten at a time; %s for each of the first ten, and %s for each of the last", brief(t.total), brief(t.each[0]), brief(t.each[len(t.each)-1]))
}

func inBatches(ctx context.Context, fleet []*network) (t batches, err error) {
	for _, n := range fleet {
		if err := n.prepare(ctx); err != nil {
			return t, err
		}
	}
	for batch := range slices.Chunk(fleet, 10) {
		took, err := buildAll(ctx, batch)
		if err != nil {
			return t, err
		}
		t.each, t.total = append(t.each, took/time.Duration(len(batch))), t.total+took
	}
	return t, nil
}

// measureDrift deletes a route of each network, and times how long it is missing.
func measureDrift(ctx context.Context, networks []*network) error {
	account, anywhere := networks[0].account, "0.0.0.0/0"
	written, deleted := len(account.Writes()), map[string]time.Time{}
	for _, n := range networks {
		if err := n.plane.Refresh(ctx, n.claim); err != nil {
			return err
		}
		table := controlplane.Field(n.claim, "status", "resourceIds", "table/private/euw1-az1")
		if _, err := account.Client(awsproxy.Test, region).DeleteRoute(ctx, &ec2.DeleteRouteInput{RouteTableId: &table, DestinationCidrBlock: &anywhere}); err != nil {
			return fmt.Errorf("cannot delete a route: %w", err)
		}
		deleted[table] = time.Now()
	}
	var took timings
	err := networks[0].await(ctx, func() error {
		took = nil
		for _, w := range account.Writes()[written:] {
			if w.Action == "CreateRoute" && w.Error == "" {
				took = append(took, w.Time.Sub(deleted[w.Params.Get("RouteTableId")]))
			}
		}
		if len(took) < len(networks) {
			return fmt.Errorf("%d routes of %d are back", len(took), len(networks))
		}
		return nil
	})
	if err == nil {
		line("A deleted route is back after", took.String(), "")
	}
	return err
}

func (b *bench) measureRecovery(ctx context.Context, fleet []*network, built batches) error {
	// The old plane keeps only its mock running.
	for _, program := range profiled {
		b.plane.Kill(program)
	}
	written := len(fleet[0].account.Writes())
	if err := b.startPlane(ctx, b.plane.AWS); err != nil {
		return err
	}
	recovered, err := inBatches(ctx, fleet)
	if err == nil {
		line(fmt.Sprintf("Recovering %d networks from their files", len(fleet)), fmt.Sprintf("%s; %d EC2 writes", recovered, len(fleet[0].account.Writes())-written),
			timings{recovered.total}.against("Building them", timings{built.total}))
	}
	return err
}
