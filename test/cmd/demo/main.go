// Command demo starts the local control plane, brings a claim to Ready on it, and stays up to be
// played with. Its AWS is a mock, so it needs no account and costs nothing.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"
	"text/tabwriter"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/tools"
)

const namespace = "team-a"

func main() {
	log.SetFlags(0)
	file := flag.String("claim", "", "A file that holds the claim to create, in place of examples/basic.yaml.")
	once := flag.Bool("once", false, "Exit when the claim is Ready and Verified.")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, *file, *once)
	interrupted := ctx.Err() != nil
	stop()
	if err != nil && !interrupted {
		log.Fatal(err)
	}
}

func run(ctx context.Context, file string, once bool) (err error) {
	claim, err := readClaim(file)
	if err != nil {
		return err
	}
	kubectl, err := tools.Path(ctx, tools.Kubectl)
	if err != nil {
		return err
	}

	fmt.Println("Starting Crossplane, provider-aws, netclaim and a mock of AWS. The first run builds them, which takes some minutes.")
	plane, err := controlplane.Start(ctx, controlplane.Options{WithInstall: true})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, plane.Close()) }()

	if err := create(ctx, plane, claim); err != nil {
		return err
	}
	if err := printSecret(ctx, plane, claim); err != nil || once {
		return err
	}
	fmt.Printf(`
The control plane stays up until you press Ctrl-C. Its logs are in %s. In another terminal:

  export KUBECONFIG=%s PATH="$PATH:%s"
  kubectl get managed
  kubectl -n %[4]s describe networkclaim %[5]s
  kubectl -n %[4]s edit networkclaim %[5]s
`, plane.LogDir, plane.Kubeconfig, filepath.Dir(kubectl), namespace, claim.GetName())
	<-ctx.Done()
	return nil
}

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
	objects[0].SetNamespace(namespace)
	return objects[0], nil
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
	key := client.ObjectKey{Namespace: namespace, Name: controlplane.Field(claim, "spec", "writeConnectionSecretToRef", "name")}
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
