package e2e

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/tools"
)

var (
	env        *Env
	crossplane = tools.Newest
	debug      = flag.Bool("debug", false, "Have the plane's components log in detail.")
	patience   = flag.Duration("patience", controlplane.Patience, "How long to wait for any one thing.")
)

func TestMain(m *testing.M) {
	flag.Var(&crossplane, "crossplane", "The version of Crossplane to run.")
	flag.Parse()
	if err := run(m); err != nil {
		log.Fatal(err)
	}
}

func run(m *testing.M) error {
	if err := leaveOutLongTests(); err != nil {
		return err
	}
	root, err := tools.Root()
	if err != nil {
		return err
	}
	logs := filepath.Join(root, "bin", "logs", fmt.Sprintf("%s-%d", time.Now().Format("20060102-150405"), os.Getpid()))
	var manifests []string
	if crossplane == tools.V120 {
		manifests = []string{filepath.Join(root, "install", "in-use-policy.yaml")}
	}
	env, err = Start(context.Background(), controlplane.Options{
		Crossplane: crossplane,
		Manifests:  manifests,
		LogDir:     logs,
		Debug:      *debug,
		// Tests in parallel would queue behind the default rate. The poll keeps its default, so that
		// a network that waits for one is slow here too.
		ProviderAWSRate: 50,
		ProviderPoll:    10 * time.Second,
	})
	if err != nil {
		return err
	}
	env.Patience = *patience
	if m.Run() != 0 || *debug {
		log.Printf("The plane's logs are in %s", logs)
		return env.Plane.Close()
	}
	return errors.Join(env.Plane.Close(), os.RemoveAll(logs))
}

// parallel starts a test that disturbs no other.
func parallel(t *testing.T) *Fixture {
	t.Helper()
	t.Parallel()
	return env.NewFixture(t)
}

// needsV2 skips a test of something that Crossplane v1.20 lacks.
func needsV2(t *testing.T, lacked string) {
	t.Helper()
	if crossplane == tools.V120 {
		t.Skip("Crossplane v1.20 has no " + lacked + ".")
	}
}

// differ returns an error unless got equals want. An empty list or map equals none.
func differ[T any](what string, want, got T) error {
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		return fmt.Errorf("%s: -want, +got:\n%s", what, diff)
	}
	return nil
}

func equal[T any](t *testing.T, what string, want, got T) {
	t.Helper()
	if err := differ(what, want, got); err != nil {
		t.Error(err)
	}
}
