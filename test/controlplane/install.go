package controlplane

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/netclaim/netclaim/test/tools"
)

// UpjetComposition is the name on the plane of XNetwork's Composition for the upjet provider. As
// shipped it has the name of the one for provider-aws, since a platform installs only one of them.
const UpjetComposition = "upjet.xnetworks.aws.netclaim.dev"

// providerAWSKinds are those that cmd/provider-aws has controllers for, by service.
var providerAWSKinds = map[string][]string{
	"ec2": {
		"addresses", "flowlogs", "internetgateways", "natgateways", "routes", "routetables", "securitygrouprules",
		"securitygroups", "subnets", "transitgatewayvpcattachments", "vpccidrblocks", "vpcendpoints",
		"vpcpeeringconnections", "vpcs",
	},
	"cache":          {"cachesubnetgroups"},
	"cloudwatchlogs": {"loggroups"},
	"database":       {"dbsubnetgroups"},
	"iam":            {"rolepolicies", "roles"},
}

// Install applies the files or folders, and waits until the kinds that their CRDs and XRDs define
// can be used and are known to the garbage collector.
func (p *Plane) Install(ctx context.Context, paths ...string) error {
	if err := p.installFiles(ctx, paths...); err != nil {
		return err
	}
	return p.Restart(ctx, tools.ControllerManager)
}

func (p *Plane) installManifests(ctx context.Context) error {
	crds, err := tools.ProviderAWSCRDs(ctx)
	if err != nil {
		return err
	}
	paths := []string{
		filepath.Join(crds, "aws.crossplane.io_providerconfigs.yaml"),
		filepath.Join(crds, "aws.crossplane.io_providerconfigusages.yaml"),
	}
	for service, kinds := range providerAWSKinds {
		for _, kind := range kinds {
			paths = append(paths, filepath.Join(crds, service+".aws.crossplane.io_"+kind+".yaml"))
		}
	}
	if !p.options.WithoutProviderCRDs {
		paths = append(paths, filepath.Join(p.root, "apis", "crds"))
	}
	return p.installFiles(ctx, slices.Concat(paths, p.options.Manifests)...)
}

func (p *Plane) installDefinitions(ctx context.Context) error {
	if p.options.WithoutDefinitions {
		return nil
	}
	compositions := filepath.Join(p.root, "apis", "compositions")
	upjet, err := ReadFiles(filepath.Join(compositions, "upjet.yaml"))
	if err != nil {
		return err
	}
	upjet[0].SetName(UpjetComposition)
	if err := p.Apply(ctx, upjet...); err != nil {
		return err
	}
	definitions := filepath.Join(p.root, "apis", "definitions")
	paths := []string{filepath.Join(compositions, "provider-aws.yaml"), filepath.Join(definitions, "xnetworks.yaml")}
	if p.options.Crossplane != tools.V120 {
		paths = append(paths, filepath.Join(compositions, "upjet-namespaced.yaml"), filepath.Join(definitions, "networks.yaml"))
	}
	return p.installFiles(ctx, paths...)
}

func (p *Plane) installFiles(ctx context.Context, paths ...string) error {
	objects, err := ReadFiles(paths...)
	if err != nil {
		return err
	}
	if err := p.Apply(ctx, objects...); err != nil {
		return err
	}
	for _, o := range objects {
		if err := Until(ctx, func() error { return p.served(ctx, o) }); err != nil {
			return fmt.Errorf("cannot install %s: %w", Name(o), err)
		}
	}
	return nil
}

// served returns nil once the kinds that o defines, if any, can be used.
func (p *Plane) served(ctx context.Context, o *unstructured.Unstructured) error {
	if kind := o.GetKind(); kind != "CustomResourceDefinition" && kind != "CompositeResourceDefinition" {
		return nil
	}
	if _, err := p.Holds(ctx, o, "Established", "True"); err != nil {
		return err
	}
	if Field(o, "spec", "claimNames", "kind") == "" {
		return nil
	}
	_, err := p.Holds(ctx, o, "Offered", "True")
	return err
}
