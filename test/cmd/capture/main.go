// Command capture builds networks on the local control plane, and saves what the cluster holds of
// each once it has settled. The function's upgrade test reads those files. Run it for each release:
//
//	go -C test run ./cmd/capture RELEASE
//
// It adds only the files that the release lacks, and needs NETCLAIM_CRDS.
package main

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/go-logr/logr"
	"k8s.io/klog/v2"
	"sigs.k8s.io/yaml"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/tools"
	"github.com/netclaim/netclaim/test/upjetstandin"
)

//go:embed networks.yaml
var networks string

const settingsAndPools = `
apiVersion: apiextensions.crossplane.io/v1beta1
kind: EnvironmentConfig
metadata: {name: netclaim}
data:
  tags: {owner: platform}
  access: [{namespaces: [default], providerConfigs: [stand-in], resources: ["tgw-*", "arn:aws:s3:::flows/*"]}]
---
apiVersion: netclaim.dev/v1alpha1
kind: AddressPool
metadata: {name: main}
spec: {cidrBlocks: [10.64.0.0/12], namespaces: [default]}
`

const header = "# Captured by test/cmd/capture. It stands for networks that are running, so never edit or regenerate it.\n"

func main() {
	log.SetFlags(0)
	// The stand-in's watches would each log their end.
	klog.SetLogger(logr.Discard())
	if len(os.Args) != 2 {
		log.Fatal("usage: capture RELEASE")
	}
	if err := run(context.Background(), os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, release string) error {
	root, err := tools.Root()
	if err != nil {
		return err
	}
	dir := filepath.Join(root, "fn", "testdata", "settled", release)
	missing, err := uncaptured(dir)
	if err != nil {
		return err
	}
	if len(missing) == 0 {
		return fmt.Errorf("cannot capture %s: %s has every network, and captures are never replaced", release, dir)
	}

	// Nothing is written until all have settled, so that a failed run can be repeated.
	snapshots, err := build(ctx, missing)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return fmt.Errorf("cannot create the folder for captures: %w", err)
	}
	for name, s := range snapshots {
		content, err := yaml.Marshal(s)
		if err != nil {
			return fmt.Errorf("cannot encode %s: %w", name, err)
		}
		if err := os.WriteFile(file(dir, name), append([]byte(header), content...), 0o600); err != nil {
			return fmt.Errorf("cannot save %s: %w", name, err)
		}
	}
	return nil
}

func file(dir, network string) string { return filepath.Join(dir, network+".yaml") }

// uncaptured returns the names of the networks that have no file in dir.
func uncaptured(dir string) ([]string, error) {
	all, err := controlplane.Decode(networks)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, network := range all {
		switch _, err := os.Stat(file(dir, network.GetName())); {
		case errors.Is(err, fs.ErrNotExist):
			names = append(names, network.GetName())
		case err != nil:
			return nil, fmt.Errorf("cannot look for a capture: %w", err)
		}
	}
	return names, nil
}

// build creates the named networks on a new plane, and returns their snapshots by name.
func build(ctx context.Context, names []string) (snapshots map[string]*snapshot, err error) {
	crds := os.Getenv("NETCLAIM_CRDS")
	if crds == "" {
		return nil, errors.New("cannot find the upjet provider's CRDs: set NETCLAIM_CRDS, as docs/testing.md describes")
	}
	plane, err := controlplane.Start(ctx, controlplane.Options{Manifests: []string{filepath.Join(crds, "upjet")}})
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, plane.Close()) }()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	if _, err := upjetstandin.Start(ctx, plane.Config); err != nil {
		return nil, err
	}

	shared, err := plane.ApplyYAML(ctx, settingsAndPools)
	if err != nil {
		return nil, err
	}
	created, err := create(ctx, plane, names)
	if err != nil {
		return nil, err
	}
	snapshots = map[string]*snapshot{}
	for _, network := range created {
		err := controlplane.Until(ctx, func() (err error) {
			snapshots[network.GetName()], err = take(ctx, plane, network, shared[0], shared[1:])
			return err
		})
		if err != nil {
			return nil, fmt.Errorf("cannot capture %s: %w", network.GetName(), err)
		}
	}
	return snapshots, nil
}

// create applies the named networks, and does not wait for them.
func create(ctx context.Context, plane *controlplane.Plane, names []string) ([]*controlplane.Object, error) {
	owner := plane.DefaultAccount.Client(awsproxy.Test, "eu-west-1")
	made, err := owner.CreateTransitGateway(ctx, &ec2.CreateTransitGatewayInput{})
	if err != nil {
		return nil, fmt.Errorf("cannot create a transit gateway: %w", err)
	}
	all, err := controlplane.Decode(strings.ReplaceAll(networks, "$TRANSIT_GATEWAY", *made.TransitGateway.TransitGatewayId))
	if err != nil {
		return nil, err
	}
	named := slices.DeleteFunc(all, func(o *controlplane.Object) bool { return !slices.Contains(names, o.GetName()) })
	return named, plane.Apply(ctx, named...)
}
