package upjetstandin

import (
	"context"
	"fmt"
	"path/filepath"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/netclaim/netclaim/test/upjetstandin/terraform"
)

// enginePoll is upjet's own default, so that a network that waits for a poll is slow here too.
const enginePoll = 10 * time.Minute

// An Engine is a running stand-in that has the real Terraform AWS provider carry out each resource.
// It imitates only what upjet and crossplane-runtime do around that provider: see engine_reconcile.go.
type Engine struct {
	controller
	// live reads past the cache.
	live   client.Client
	logDir string

	mu       sync.Mutex
	sessions map[string]*Session
	shapes   map[schema.GroupVersionKind]*shape
}

// StartEngine runs the stand-in until the context ends. The CRDs must be installed.
func StartEngine(ctx context.Context, config *rest.Config, logDir string) (*Engine, error) {
	live, err := client.New(config, client.Options{})
	if err != nil {
		return nil, fmt.Errorf("cannot create the engine's client: %w", err)
	}
	e := &Engine{live: live, logDir: logDir, sessions: map[string]*Session{}, shapes: map[schema.GroupVersionKind]*shape{}}
	e.controller.reconcile, e.rare = e.reconcile, rareKinds
	return e, e.start(ctx, config)
}

// Connect serves the objects whose provider config has this name, until the session is closed.
func (e *Engine) Connect(ctx context.Context, providerConfig string, access terraform.Access) (*Session, error) {
	plugin, err := terraform.Start(ctx, access, filepath.Join(e.logDir, "terraform-"+providerConfig+".log"))
	if err != nil {
		return nil, err
	}
	s := &Session{plugin: plugin, engine: e, name: providerConfig, region: access.Region, trackers: map[types.UID]*tracker{}}
	e.mu.Lock()
	defer e.mu.Unlock()
	e.sessions[providerConfig] = s
	return s, nil
}

func (e *Engine) session(providerConfig string) *Session {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.sessions[providerConfig]
}
