package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/controlplane"
)

const (
	region              = "eu-west-1"
	claimNamespaceLabel = "crossplane.io/claim-namespace"
)

func manifest(kind, spec string) string {
	return fmt.Sprintf(`
apiVersion: aws.netclaim.dev/v1alpha1
kind: %s
metadata: {name: net}
spec: {region: %s, providerConfigName: $PROVIDER_CONFIG, writeConnectionSecretToRef: {name: net}, %s}
`, kind, region, spec)
}

func claim(spec string) string { return manifest("NetworkClaim", spec) }

const inVPC = "cidrBlock: 10.0.0.0/16, "

// basic has three zones, six subnets and one NAT gateway.
var basic = claim(inVPC + "egress: {mode: Single}")

// A network has a namespace to itself.
type network struct {
	*bench
	// config is the name of its provider configs.
	namespace, config string
	account           *awsproxy.Account
	claim             *controlplane.Object
}

func (b *bench) openAccount(ctx context.Context) (*awsproxy.Account, error) {
	account := b.plane.AWS.NewAccount()
	// The mock sets up an account at its first call, which is no part of any figure.
	if _, err := account.Client(awsproxy.Test, region).DescribeVpcs(ctx, nil); err != nil {
		return nil, fmt.Errorf("cannot open an account: %w", err)
	}
	return account, nil
}

// newNetwork gives it an AWS account to itself too.
func (b *bench) newNetwork(ctx context.Context) (n *network, err error) {
	b.networks++
	name := fmt.Sprint("bench-", b.networks)
	n = &network{bench: b, namespace: name, config: name}
	if n.account, err = b.openAccount(ctx); err != nil {
		return nil, err
	}
	return n, n.prepare(ctx)
}

func (n *network) prepare(ctx context.Context) error {
	_, err := n.plane.ApplyYAML(ctx, "kind: Namespace\napiVersion: v1\nmetadata: {name: "+n.namespace+"}")
	return errors.Join(err, n.plane.UseAccount(ctx, n.config, n.account))
}

// with runs do on a new network, and then pauses what it made, so that this weighs on no later figure.
func (b *bench) with(ctx context.Context, do func(*network) (time.Duration, error)) (time.Duration, error) {
	n, err := b.newNetwork(ctx)
	if err != nil {
		return 0, err
	}
	took, err := do(n)
	return took, errors.Join(err, n.pause(ctx))
}

// building is a trial of the time from a claim to Ready.
func (b *bench) building(ctx context.Context, manifest string) trial {
	return func() (time.Duration, error) {
		return b.with(ctx, func(n *network) (time.Duration, error) { return n.build(ctx, manifest) })
	}
}

func (n *network) submit(ctx context.Context, manifest string) error {
	objects, err := controlplane.Decode(strings.ReplaceAll(manifest, "$PROVIDER_CONFIG", n.config))
	if err != nil || len(objects) != 1 {
		return errors.Join(errors.New("cannot read a claim: want one object"), err)
	}
	n.claim = objects[0]
	n.claim.SetNamespace(n.namespace)
	return n.plane.Apply(ctx, n.claim)
}

// awaitReady gives up at once on a claim that was refused.
func (n *network) awaitReady(ctx context.Context) error {
	var refusal error
	err := n.await(ctx, func() error {
		_, err := n.plane.Holds(ctx, n.claim, "Ready", "True")
		if valid := controlplane.ConditionsOf(n.claim).Get("Valid"); valid.Status == "False" {
			refusal = errors.New("the claim was refused: " + valid.Message)
			return nil
		}
		return err
	})
	return errors.Join(err, refusal)
}

func (n *network) build(ctx context.Context, manifest string) (time.Duration, error) {
	return timed(func() error {
		if err := n.submit(ctx, manifest); err != nil {
			return err
		}
		return n.awaitReady(ctx)
	})
}

// settle builds a network, waits for a lull in its passes, and keeps the last request.
func (n *network) settle(ctx context.Context, manifest string) (time.Duration, error) {
	took, err := n.build(ctx, manifest)
	if err != nil {
		return 0, err
	}
	ready := time.Now()
	err = n.await(ctx, func() error {
		if time.Since(ready) < time.Second || time.Since(n.of(n.namespace).last.end) < 2*time.Second {
			return errors.New("the function is still being called")
		}
		return nil
	})
	if n.captured == nil {
		n.captured = map[string]exchange{}
	}
	n.captured[manifest] = n.of(n.namespace).last
	return took, err
}

// objects returns the claim, and what is made from it.
func (n *network) objects(ctx context.Context) ([]*controlplane.Object, error) {
	if n.claim == nil {
		return nil, nil
	}
	var theirs client.ListOption = client.MatchingLabels{claimNamespaceLabel: n.namespace}
	if n.claim.GetKind() == "Network" {
		theirs = client.InNamespace(n.namespace)
	}
	composites, err1 := n.plane.List(ctx, "composite", theirs)
	managed, err2 := n.plane.List(ctx, "managed", theirs)
	objects := []*controlplane.Object{n.claim}
	for _, o := range append(composites, managed...) {
		// A cluster-scoped kind is listed whole, whatever namespace is asked for.
		if o.GetNamespace() == n.namespace || o.GetLabels()[claimNamespaceLabel] == n.namespace {
			objects = append(objects, o)
		}
	}
	return objects, errors.Join(err1, err2, client.IgnoreNotFound(n.plane.Refresh(ctx, n.claim)))
}

func (n *network) patch(ctx context.Context, o *controlplane.Object, patch string) error {
	data, err := yaml.YAMLToJSON([]byte(patch))
	if err == nil {
		err = client.IgnoreNotFound(n.plane.Client.Patch(ctx, o, client.RawPatch(types.MergePatchType, data)))
	}
	if err != nil {
		return fmt.Errorf("cannot patch %s: %w", controlplane.Name(o), err)
	}
	return nil
}

func (n *network) pause(ctx context.Context) error {
	objects, err := n.objects(ctx)
	for _, o := range objects {
		err = errors.Join(err, n.patch(ctx, o, `metadata: {annotations: {crossplane.io/paused: "true"}}`))
	}
	return err
}

// age makes the resources look an hour old: provider-aws holds up the deletion of any that is under
// three minutes old. It returns when the provider has stopped looking at them.
func (n *network) age(ctx context.Context) error {
	const pending, succeeded = "crossplane.io/external-create-pending", "crossplane.io/external-create-succeeded"
	patch := fmt.Sprintf("metadata: {annotations: {%s: %[3]q, %[2]s: %[3]q}}", pending, succeeded, time.Now().Add(-time.Hour).Format(time.RFC3339))
	objects, err := n.objects(ctx)
	for _, o := range objects {
		if created, _ := time.Parse(time.RFC3339, o.GetAnnotations()[succeeded]); time.Since(created) < time.Hour {
			err = errors.Join(err, n.patch(ctx, o, patch))
		}
	}
	for reads := -1; err == nil && reads != n.account.Reads(awsproxy.ProviderAWS); {
		reads, err = n.account.Reads(awsproxy.ProviderAWS), sleep(ctx, 500*time.Millisecond)
	}
	return err
}
