// Command demo starts the local control plane, brings a claim to Ready on it, and stays up for the reader of
// docs/tutorial.md. Its AWS is a mock, so it needs no account and costs nothing.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/netclaim/netclaim/test/controlplane"
)

type options struct {
	claim, dir, logs string
	once             bool
}

func main() {
	log.SetFlags(0)
	var o options
	flag.StringVar(&o.claim, "claim", "", "A file that holds the claim to create, in place of examples/basic.yaml.")
	flag.StringVar(&o.dir, "dir", "bin/demo", "The folder for the file env, which points a shell at the demo.")
	flag.StringVar(&o.logs, "logs", "", "A folder to keep the logs in. By default they are removed when the demo ends.")
	flag.BoolVar(&o.once, "once", false, "Exit when the claim is Ready and Verified.")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, o)
	interrupted := ctx.Err() != nil
	stop()
	if err != nil && !interrupted {
		log.Fatal(err)
	}
	if interrupted {
		log.Print("\nThe demo has stopped, and its cluster and mock account are gone.")
	}
}

const instructions = `
The demo runs until you press Ctrl-C. Its logs are in %s.
Its mock AWS is at %s, with the account %s.

In another terminal, point kubectl, aws and netclaim at the demo, and go on with docs/tutorial.md:

  source %s
  kubectl get networkclaims
  aws ec2 describe-vpcs
`

func run(ctx context.Context, o options) (err error) {
	claim, err := readClaim(o.claim)
	if err != nil {
		return err
	}

	fmt.Println("Starting Crossplane, provider-aws, netclaim and a mock of AWS.")
	fmt.Println("The first run downloads and builds them, which takes some minutes.")
	plane, err := controlplane.Start(ctx, controlplane.Options{
		WithInstall: true,
		LogDir:      o.logs,
		// At the default polls, the reader would wait up to a minute for a repair, or for an adopted route to be Ready.
		ProviderPoll:    10 * time.Second,
		ProviderAWSPoll: 15 * time.Second,
		ProviderAWSRate: 50,
	})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, plane.Close()) }()

	if err := installPlatformNeeds(ctx, plane); err != nil {
		return err
	}
	if err := create(ctx, plane, claim); err != nil {
		return err
	}
	if err := printSecret(ctx, plane, claim); err != nil || o.once {
		return err
	}

	stopFunction, err := startPatchAndTransform(ctx, plane)
	if err != nil {
		return err
	}
	defer stopFunction()
	envFile, err := writeEnv(ctx, plane, o.dir)
	if err != nil {
		return err
	}
	fmt.Printf(instructions, plane.LogDir, plane.AWS.URL, plane.DefaultAccount.ID, envFile)
	keepAging(ctx, plane)
	return nil
}
