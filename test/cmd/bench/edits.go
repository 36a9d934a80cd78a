package main

import (
	"context"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/writelog"
)

// edits are made one after another, each as a merge patch of the spec.
var edits = []struct{ name, patch string }{
	{"add a tag", "tags: {team: payments}"},
	{"add a group with a rule", "securityGroups: [{name: web, ingress: [{fromPort: 443, cidrBlocks: [10.0.0.0/8]}]}]"},
	{"add a zone", "availabilityZoneCount: 3"},
	{"move routes, from Single to PerZone", "egress: {mode: PerZone}"},
	{"remove a zone", "availabilityZoneCount: 2"},
}

// editsRow edits a new network, which is the worst case: Crossplane's circuit breaker is still dropping its events.
func editsRow(ctx context.Context, b *bench) error {
	took, gaps, moved := make([]timings, len(edits)), make([]timings, len(edits)), make([]bool, len(edits))
	_, err := inTurns(b.longRounds, func() (time.Duration, error) {
		return b.with(ctx, func(n *network) (time.Duration, error) {
			if _, err := n.build(ctx, claim(inVPC+"availabilityZoneCount: 2, egress: {mode: Single}")); err != nil {
				return 0, err
			}
			for i, e := range edits {
				if err := n.age(ctx); err != nil {
					return 0, err
				}
				written := len(n.account.Writes())
				d, err := n.edit(ctx, e.patch)
				if err != nil {
					return 0, err
				}
				routes := writelog.Routes(n.account.Writes(), written)
				took[i], moved[i] = append(took[i], d), moved[i] || len(routes.Moved) > 0
				for _, gap := range routes.Gaps {
					gaps[i] = append(gaps[i], gap.Until.Time.Sub(gap.From.Time))
				}
			}
			return 0, nil
		})
	})
	if err != nil {
		return err
	}
	for i, e := range edits {
		result := took[i].String()
		if len(gaps[i]) > 0 {
			result += "; a moved route is missing for " + gaps[i].String()
		} else if moved[i] {
			result += "; no subnet is ever without a route"
		}
		line("Edit to Provisioned: "+e.name, result, "")
	}
	return nil
}

func (n *network) edit(ctx context.Context, patch string) (time.Duration, error) {
	return timed(func() error {
		if err := n.patch(ctx, n.claim, "spec: {"+patch+"}"); err != nil {
			return err
		}
		return n.await(ctx, func() error {
			_, err := n.plane.Holds(ctx, n.claim, "Provisioned", "True")
			seen, _, _ := unstructured.NestedInt64(n.claim.Object, "status", "observedGeneration")
			if conditions := controlplane.ConditionsOf(n.claim); err == nil && (seen != n.claim.GetGeneration() || conditions.Get("Valid").Status != "True") {
				return fmt.Errorf("the edit has not been accepted: %s", conditions)
			}
			return err
		})
	})
}
