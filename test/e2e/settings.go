package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"github.com/netclaim/netclaim/test/controlplane"
)

// Settings are the data of the EnvironmentConfig netclaim.
type Settings struct {
	ProviderConfig     string            `json:"providerConfig,omitempty"`
	AllowedRegions     []string          `json:"allowedRegions,omitempty"`
	AllowedRanges      []string          `json:"allowedRanges,omitempty"`
	Tags               map[string]string `json:"tags,omitempty"`
	DefaultAddressPool string            `json:"defaultAddressPool,omitempty"`
	Roles              *Roles            `json:"roles,omitempty"`
	Installation       string            `json:"installation,omitempty"`
	Recovery           []string          `json:"recovery,omitempty"`
	Consumers          []Consumer        `json:"consumers,omitempty"`
	Access             []Access          `json:"access,omitempty"`
}

// Roles says which IAM roles a network may make.
type Roles struct {
	Create bool `json:"create"`
}

// A Consumer is a kind whose objects can hold a network.
type Consumer struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
}

// Access opens things to namespaces. Every value is a pattern.
type Access struct {
	Namespaces      []string `json:"namespaces,omitempty"`
	ProviderConfigs []string `json:"providerConfigs,omitempty"`
	Resources       []string `json:"resources,omitempty"`
	Adopt           []string `json:"adopt,omitempty"`
	AcceptPeering   []string `json:"acceptPeering,omitempty"`
	PeerWith        []string `json:"peerWith,omitempty"`
}

// EditSettings changes the settings until the test ends or calls undo. Other tests' edits are kept,
// by running every edit in force afresh on each change: so edit must do nothing but edit.
func (f *Fixture) EditSettings(edit func(*Settings)) (undo func()) {
	f.t.Helper()
	remove, err := f.env.settings.add(f.ctx, edit)
	f.must(err)
	undo = func() { f.must(remove()) }
	f.t.Cleanup(undo)
	return undo
}

// Allow opens things to the fixture's namespace, until the test ends or calls undo.
func (f *Fixture) Allow(access Access) (undo func()) {
	f.t.Helper()
	access.Namespaces = []string{f.Namespace}
	return f.EditSettings(func(s *Settings) { s.Access = append(s.Access, access) })
}

// AllowRoles lets networks make IAM roles, until the test ends.
func (f *Fixture) AllowRoles() {
	f.t.Helper()
	f.EditSettings(func(s *Settings) { s.Roles = &Roles{Create: true} })
}

type settingsEdit struct{ apply func(*Settings) }

type sharedSettings struct {
	plane *controlplane.Plane

	mu    sync.Mutex
	edits []*settingsEdit
}

func (s *sharedSettings) add(ctx context.Context, apply func(*Settings)) (remove func() error, err error) {
	edit := &settingsEdit{apply}
	remove = func() error {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.edits = slices.DeleteFunc(s.edits, func(e *settingsEdit) bool { return e == edit })
		return s.store(ctx)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.edits = append(s.edits, edit)
	return remove, s.store(ctx)
}

const environmentConfig = `
apiVersion: apiextensions.crossplane.io/v1beta1
kind: EnvironmentConfig
metadata: {name: netclaim}
data: %s
`

func (s *sharedSettings) store(ctx context.Context) error {
	var settings Settings
	for _, edit := range s.edits {
		edit.apply(&settings)
	}
	data, err := json.Marshal(settings)
	if err != nil {
		return fmt.Errorf("cannot encode the settings: %w", err)
	}
	_, err = s.plane.ApplyYAML(ctx, fmt.Sprintf(environmentConfig, data))
	return err
}
