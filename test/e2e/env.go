// Package e2e tests netclaim on a real control plane, and holds what those tests are written with.
//
// The tests share one plane. Each has a Fixture with a namespace and an AWS account of its own, so
// they can run in parallel. One that stops a component or tightens the settings for everyone must
// not call t.Parallel: Go then runs it alone.
package e2e

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/netclaim/netclaim/test/controlplane"
)

// An Env is a plane and what its tests must share.
type Env struct {
	Plane *controlplane.Plane
	// Patience is how long a Fixture waits for any one thing.
	Patience time.Duration

	settings *sharedSettings
	fixtures atomic.Int32
	installs sync.Map
}

// Start starts a plane with settings that let each Fixture use its own provider config.
func Start(ctx context.Context, o controlplane.Options) (*Env, error) {
	plane, err := controlplane.Start(ctx, o)
	if err != nil {
		return nil, err
	}
	e := &Env{Plane: plane, Patience: controlplane.Patience, settings: &sharedSettings{plane: plane}}
	// One entry serves all fixtures, because every edit of the settings wakes every network.
	_, err = e.settings.add(ctx, func(s *Settings) {
		s.Access = append(s.Access, Access{Namespaces: []string{fixturePrefix + "*"}, ProviderConfigs: []string{fixturePrefix + "*"}})
	})
	if err != nil {
		return nil, errors.Join(err, plane.Close())
	}
	return e, nil
}

// Install installs CRDs, XRDs or other manifests from a file or folder, once for all tests.
func (e *Env) Install(t *testing.T, path string) {
	t.Helper()
	install, _ := e.installs.LoadOrStore(path, sync.OnceValue(func() error {
		return e.Plane.Install(context.WithoutCancel(t.Context()), path)
	}))
	if err := install.(func() error)(); err != nil {
		t.Fatal(err)
	}
}

// OutsideCRDs returns a path under the folder of other projects' CRDs, such as upjet or clusters.
// It skips the test if there is no such folder.
func OutsideCRDs(t *testing.T, path string) string {
	t.Helper()
	dir := os.Getenv("NETCLAIM_CRDS")
	if dir == "" {
		t.Skip("This needs other projects' CRDs. Run make crds, and set NETCLAIM_CRDS as CONTRIBUTING.md says.")
	}
	return filepath.Join(dir, path)
}
