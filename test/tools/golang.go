package tools

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// A toolModule is a Crossplane command, pinned by the module in a folder beside this file.
type toolModule struct{ folder, module, command string }

func (m toolModule) provide(ctx context.Context, p Program) (string, error) {
	root, err := Root()
	if err != nil {
		return "", err
	}
	pins, err := os.ReadFile(filepath.Join(root, m.dir(), "go.mod"))
	if err != nil {
		return "", fmt.Errorf("cannot read the tool's module: %w", err)
	}
	dir, err := cached(fmt.Sprintf("%s-%.6x", p, sha256.Sum256(pins)), func(dir string) error {
		version, err := goCommand(ctx, m.dir(), "list", "-m", "-f", "{{.Version}}", m.module)
		if err != nil {
			return err
		}
		// Core checks its own version against each package's constraint. v1 keeps it in another place than v2.
		flags := "-s -X github.com/crossplane/crossplane-runtime/v2/pkg/version.version=" + version +
			" -X github.com/crossplane/crossplane/internal/version.version=" + version
		_, err = goCommand(ctx, m.dir(), "build", "-ldflags", flags, "-o", filepath.Join(dir, "crossplane"), m.module+"/"+m.command)
		return err
	})
	return filepath.Join(dir, "crossplane"), err
}

func (m toolModule) dir() string { return filepath.Join("test", "tools", m.folder) }

// An ownCommand is built from this checkout on every call. Go does nothing when it is up to date.
type ownCommand struct{ module, pkg string }

func (c ownCommand) provide(ctx context.Context, p Program) (string, error) {
	root, err := Root()
	if err != nil {
		return "", err
	}
	path := filepath.Join(root, "bin", "test", string(p))
	return path, locked(path, func() error {
		_, err := goCommand(ctx, c.module, "build", "-o", path, c.pkg)
		return err
	})
}

// ProviderAWSCRDs returns the folder that holds provider-aws's CRDs.
func ProviderAWSCRDs(ctx context.Context) (string, error) {
	dir, err := moduleSource(ctx, "test", "github.com/crossplane-contrib/provider-aws")
	return filepath.Join(dir, "package", "crds"), err
}

func moduleSource(ctx context.Context, dir, module string) (string, error) {
	if _, err := goCommand(ctx, dir, "mod", "download", module); err != nil {
		return "", err
	}
	return goCommand(ctx, dir, "list", "-m", "-f", "{{.Dir}}", module)
}

// goCommand runs go in a folder of the checkout.
func goCommand(ctx context.Context, dir string, args ...string) (string, error) {
	root, err := Root()
	if err != nil {
		return "", err
	}
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = filepath.Join(root, dir)
	// Crossplane needs a newer Go than netclaim does. Without cgo, all builds share one build cache.
	cmd.Env = append(os.Environ(), "GOTOOLCHAIN=auto", "CGO_ENABLED=0")
	return output(cmd)
}
