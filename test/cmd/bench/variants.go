package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/tools"
	"github.com/netclaim/netclaim/test/upjetstandin"
)

// A variant is a kind of network whose time to Ready is a line of the table.
type variant struct {
	name  string
	build trial
}

func (b *bench) compare(variants ...variant) error {
	var trials []trial
	for _, v := range variants {
		trials = append(trials, v.build)
	}
	all, err := inTurns(b.longRounds, trials...)
	for i, took := range all {
		line("Claim to Ready: "+variants[i].name, took.String(), "")
	}
	return err
}

// egressRow leaves Regional to providersRow, since only upjet has it.
func egressRow(ctx context.Context, b *bench) error {
	external := func() (time.Duration, error) {
		return b.with(ctx, func(n *network) (time.Duration, error) {
			created, err := n.account.Client(awsproxy.Test, region).CreateTransitGateway(ctx, nil)
			if err != nil {
				return 0, fmt.Errorf("cannot create a transit gateway: %w", err)
			}
			return n.build(ctx, claim(inVPC+"egress: {mode: External, targets: [{transitGatewayId: "+*created.TransitGateway.TransitGatewayId+"}]}"))
		})
	}
	return b.compare(
		variant{"egress PerZone", b.building(ctx, claim(inVPC+"egress: {mode: PerZone}"))},
		variant{"egress Single", b.building(ctx, basic)},
		variant{"egress External, to a transit gateway", external},
		variant{"egress None", b.building(ctx, claim(inVPC+"egress: {mode: None}"))})
}

const pool = `
apiVersion: netclaim.dev/v1alpha1
kind: AddressPool
metadata: {name: bench}
spec: {cidrBlocks: [10.64.0.0/10], namespaces: ["bench-*"]}
`

func poolRow(ctx context.Context, b *bench) error {
	if _, err := b.plane.ApplyYAML(ctx, pool); err != nil {
		return err
	}
	return b.compare(variant{"a range from a pool", b.building(ctx, claim("addressPool: {name: bench}, egress: {mode: Single}"))})
}

// existingRow has one claim build the network that a second then only reads.
func existingRow(ctx context.Context, b *bench) error {
	return b.compare(variant{"an existing network", func() (time.Duration, error) {
		return b.with(ctx, func(n *network) (time.Duration, error) {
			if _, err := n.build(ctx, basic); err != nil {
				return 0, err
			}
			public, _, err1 := unstructured.NestedStringSlice(n.claim.Object, "status", "publicSubnetIds")
			private, _, err2 := unstructured.NestedStringSlice(n.claim.Object, "status", "privateSubnetIds")
			if err := errors.Join(err1, err2, n.pause(ctx)); err != nil {
				return 0, err
			}
			reader := claim(fmt.Sprintf("existing: {vpcId: %s, subnetIds: [%s]}", controlplane.Field(n.claim, "status", "vpcId"), strings.Join(append(public, private...), ", ")))
			return n.build(ctx, strings.ReplaceAll(reader, "{name: net}", "{name: reader}"))
		})
	}})
}

// featuresRow times examples as they are shipped, a link, and an adoption.
func featuresRow(ctx context.Context, b *bench) error {
	root, err := tools.Root()
	if err != nil {
		return err
	}
	example := func(name string) variant {
		return variant{"examples/" + name, func() (time.Duration, error) {
			text, err := os.ReadFile(filepath.Join(root, "examples", name))
			if err != nil {
				return 0, err
			}
			return b.building(ctx, strings.Replace(string(text), "\nspec:\n", "\nspec:\n  providerConfigName: $PROVIDER_CONFIG\n", 1))()
		}}
	}
	return b.compare(example("databases.yaml"), example("eks-private.yaml"), example("pods.yaml"),
		variant{"two new networks that link", b.linking(ctx)}, variant{"a running VPC that is adopted", b.adopting(ctx)})
}

func (b *bench) linking(ctx context.Context) trial {
	side := func(name, block, other string) string {
		return strings.ReplaceAll(claim("cidrBlock: "+block+", egress: {mode: Single}, peerings: [{name: other, network: {name: "+other+"}}]"), "{name: net}", "{name: "+name+"}")
	}
	return func() (time.Duration, error) {
		return b.with(ctx, func(web *network) (time.Duration, error) {
			db := *web
			took, err := timed(func() error {
				if err := errors.Join(web.submit(ctx, side("web", "10.0.0.0/16", "db")), db.submit(ctx, side("db", "10.1.0.0/16", "web"))); err != nil {
					return err
				}
				return errors.Join(web.awaitReady(ctx), db.awaitReady(ctx))
			})
			return took, errors.Join(err, db.pause(ctx))
		})
	}
}

// adopting has one claim build the VPC and let go of it, and a second take it over.
func (b *bench) adopting(ctx context.Context) trial {
	const spec = inVPC + "egress: {mode: Single}, deletionPolicy: Orphan"
	return func() (time.Duration, error) {
		return b.with(ctx, func(n *network) (time.Duration, error) {
			if _, err := n.build(ctx, claim(spec)); err != nil {
				return 0, err
			}
			vpc := controlplane.Field(n.claim, "status", "vpcId")
			if err := errors.Join(b.plane.Client.Delete(ctx, n.claim), b.await(ctx, func() error { return b.plane.Gone(ctx, n.claim) })); err != nil {
				return 0, err
			}
			return n.build(ctx, claim(spec+", adopt: {vpcId: "+vpc+"}"))
		})
	}
}

func providersRow(ctx context.Context, b *bench) error {
	crds := os.Getenv("NETCLAIM_CRDS")
	if crds == "" {
		line("Claim to Ready: upjet", "not measured: run make crds, and set NETCLAIM_CRDS as it says", "")
		return nil
	}
	if err := b.plane.Install(ctx, filepath.Join(crds, "upjet")); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	if _, err := upjetstandin.Start(ctx, b.plane.Config); err != nil {
		return err
	}
	onUpjet := inVPC + "compositionRef: {name: " + controlplane.UpjetComposition + "}, "
	return b.compare(
		variant{"upjet, on a stand-in with no waits", b.building(ctx, claim(onUpjet+"egress: {mode: Single}"))},
		variant{"the same with egress Regional", b.building(ctx, claim(onUpjet+"egress: {mode: Regional}"))},
		variant{"a Network, on the same stand-in", b.building(ctx, manifest("Network", inVPC+"egress: {mode: Single}"))})
}
