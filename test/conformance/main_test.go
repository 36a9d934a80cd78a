package conformance

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/e2e"
	"github.com/netclaim/netclaim/test/tools"
	"github.com/netclaim/netclaim/test/upjetstandin"
)

var (
	all      = flag.Bool("all", false, "Run the slow parts of the suite too.")
	patience = flag.Duration("patience", 8*time.Minute, "How long to wait for any one thing.")
)

// A rig is the plane and the engine that all tests share.
type rig struct {
	*e2e.Env
	engine *upjetstandin.Engine
}

var (
	logDir  string
	started *rig
	once    sync.Once
	errRig  error
)

func TestMain(m *testing.M) {
	flag.Parse()
	if err := run(m); err != nil {
		log.Fatal(err)
	}
}

func run(m *testing.M) error {
	root, err := tools.Root()
	if err != nil {
		return err
	}
	logDir = filepath.Join(root, "bin", "logs", fmt.Sprintf("%s-%d", time.Now().Format("20060102-150405"), os.Getpid()))
	failed := m.Run() != 0
	if started == nil {
		return nil
	}
	if failed {
		log.Printf("The plane's logs are in %s", logDir)
		return started.Plane.Close()
	}
	return errors.Join(started.Plane.Close(), os.RemoveAll(logDir))
}

// sharedRig starts the rig for the first test that needs it.
func sharedRig(t *testing.T) *rig {
	t.Helper()
	crds := []string{e2e.OutsideCRDs(t, "upjet"), e2e.OutsideCRDs(t, "upjet-extra")}
	once.Do(func() { errRig = startRig(context.WithoutCancel(t.Context()), crds) })
	if errRig != nil {
		t.Fatal(errRig)
	}
	return started
}

func startRig(ctx context.Context, crds []string) error {
	// The first fetch is long, and must not count against any test's patience.
	if _, err := tools.TerraformAWS(ctx); err != nil {
		return err
	}
	env, err := e2e.Start(ctx, controlplane.Options{
		LogDir: logDir, Manifests: crds, ProviderPoll: 15 * time.Second,
	})
	if err != nil {
		return err
	}
	env.Patience, started = *patience, &rig{Env: env}
	started.engine, err = upjetstandin.StartEngine(ctx, env.Plane.Config, logDir)
	return err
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
