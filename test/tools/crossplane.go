package tools

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
)

// A CrossplaneVersion is a minor release of Crossplane that the tests can run. It is a flag.Value.
type CrossplaneVersion string

// The versions.
const (
	V120   CrossplaneVersion = "v1.20"
	V23    CrossplaneVersion = "v2.3"
	Newest CrossplaneVersion = "v2.4"
)

var cores = map[CrossplaneVersion]Program{V120: Crossplane120, V23: Crossplane23, Newest: Crossplane}

// Core is the version's core program.
func (v CrossplaneVersion) Core() Program { return cores[v] }

// Manifests returns the folder that holds the version's crds, webhookconfigurations and charts.
func (v CrossplaneVersion) Manifests(ctx context.Context) (string, error) {
	core, ok := sources[v.Core()].(toolModule)
	if !ok {
		return "", v.unknown()
	}
	dir, err := moduleSource(ctx, core.dir(), core.module)
	return filepath.Join(dir, "cluster"), err
}

func (v CrossplaneVersion) String() string { return string(v) }

// Set reads a version from a flag.
func (v *CrossplaneVersion) Set(text string) error {
	*v = CrossplaneVersion(text)
	if v.Core() == "" {
		return v.unknown()
	}
	return nil
}

func (v CrossplaneVersion) unknown() error {
	return fmt.Errorf("cannot run Crossplane %q: choose one of %v", v, slices.Sorted(maps.Keys(cores)))
}
