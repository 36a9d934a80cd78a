package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"text/tabwriter"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/tools"
)

const namespace = "team-a"

func readClaim(file string) (*controlplane.Object, error) {
	if file == "" {
		root, err := tools.Root()
		if err != nil {
			return nil, err
		}
		file = filepath.Join(root, "examples", "basic.yaml")
	}
	objects, err := controlplane.ReadFiles(file)
	if err != nil {
		return nil, err
	}
	if len(objects) != 1 {
		return nil, fmt.Errorf("cannot use %s: it holds %d objects, not one claim", file, len(objects))
	}
	claim := objects[0]
	claim.SetNamespace(namespace)

	// Without this annotation the reader's first kubectl apply would warn, and could not remove a field.
	applied, err := claim.MarshalJSON()
	if err != nil {
		return nil, fmt.Errorf("cannot encode the claim: %w", err)
	}
	annotations := map[string]string{corev1.LastAppliedConfigAnnotation: string(applied)}
	maps.Copy(annotations, claim.GetAnnotations())
	claim.SetAnnotations(annotations)
	return claim, nil
}

// create applies the claim, and prints each change of its progress until it is Ready and Verified.
func create(ctx context.Context, plane *controlplane.Plane, claim *controlplane.Object) error {
	if err := plane.Client.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}}); err != nil {
		return fmt.Errorf("cannot create a namespace: %w", err)
	}
	fmt.Printf("\nCreating %s\n", controlplane.Name(claim))
	start := time.Now()
	if err := plane.Apply(ctx, claim); err != nil {
		return err
	}

	var shown string
	var refusal error
	err := controlplane.Until(ctx, func() error {
		_, notReady := plane.Holds(ctx, claim, "Ready", metav1.ConditionTrue)
		conditions := controlplane.ConditionsOf(claim)
		if valid := conditions.Get("Valid"); valid.Status == metav1.ConditionFalse {
			refusal = fmt.Errorf("the claim was refused: %s", valid.Message)
			return nil
		}
		progress := conditions.Get("Provisioned").Message
		if notReady == nil {
			progress = "Ready"
		}
		if progress != shown {
			fmt.Printf("%5.1fs  %s\n", time.Since(start).Seconds(), progress)
			shown = progress
		}
		return notReady
	})
	if err := errors.Join(err, refusal); err != nil {
		return err
	}
	return controlplane.Until(ctx, func() error {
		verified, err := plane.Holds(ctx, claim, "Verified", metav1.ConditionTrue)
		if err == nil {
			fmt.Printf("%5.1fs  Verified: %s\n", time.Since(start).Seconds(), verified.Message)
		}
		return err
	})
}

func printSecret(ctx context.Context, plane *controlplane.Plane, claim *controlplane.Object) error {
	key := client.ObjectKey{Namespace: namespace}
	key.Name = controlplane.Field(claim, "spec", "writeConnectionSecretToRef", "name")
	if key.Name == "" {
		return nil
	}
	var secret corev1.Secret
	if err := controlplane.Until(ctx, func() error { return plane.Client.Get(ctx, key, &secret) }); err != nil {
		return fmt.Errorf("cannot read the connection Secret: %w", err)
	}
	fmt.Printf("\nSecret %s\n", key)
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, name := range slices.Sorted(maps.Keys(secret.Data)) {
		fmt.Fprintf(table, "  %s\t%s\n", name, secret.Data[name])
	}
	return table.Flush()
}
