// Package tools fetches, builds and caches the programs that the tests run.
//
// The cache is the folder netclaim in the user's cache folder, or $NETCLAIM_TOOLS. To use a copy of
// your own, name it in NETCLAIM_ and the program's name: NETCLAIM_ETCD, NETCLAIM_KUBE_APISERVER.
package tools

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
)

// A Program is something that Path can provide.
type Program string

// The programs.
const (
	Etcd              Program = "etcd"
	APIServer         Program = "kube-apiserver"
	ControllerManager Program = "kube-controller-manager"
	Kubectl           Program = "kubectl"
	Moto              Program = "moto_server"
	AWS               Program = "aws"
	GolangciLint      Program = "golangci-lint"
	Actionlint        Program = "actionlint"
	Prometheus        Program = "prometheus"
	Crossplane        Program = "crossplane-core"
	Crossplane120     Program = "crossplane-core-v1-20"
	Crossplane23      Program = "crossplane-core-v2-3"
	CrossplaneCLI     Program = "crossplane-cli"
	CrossplaneCLI116  Program = "crossplane-cli-v1-16"
	CrossplaneCLI120  Program = "crossplane-cli-v1-20"
	ProviderAWS       Program = "provider-aws"
	ClusterAPI        Program = "clusterapi"
	Function          Program = "function-netclaim"
	Provider          Program = "provider-netclaim"
	Netclaim          Program = "netclaim"
	Demo              Program = "demo"
)

type source interface {
	// provide returns the path of the program, which it fetches or builds if need be.
	provide(ctx context.Context, p Program) (string, error)
}

var sources = map[Program]source{
	Etcd:              condaPackage{"etcd", "3.4.16"},
	APIServer:         kubernetesServer,
	ControllerManager: kubernetesServer,
	Kubectl:           condaPackage{"kubernetes-client", kubernetesServer.version},
	Moto:              condaPackage{"moto", "5.1.22"},
	AWS:               condaPackage{"awscli", "2.36.47"},
	GolangciLint:      condaPackage{"golangci-lint", "2.12.2"},
	Actionlint:        condaPackage{"actionlint", "1.7.12"},
	Prometheus:        condaPackage{"prometheus", "2.34.0"},
	Crossplane:        crossplaneCore,
	Crossplane120:     toolModule{"crossplane-v1.20", "github.com/crossplane/crossplane", "cmd/crossplane"},
	Crossplane23:      toolModule{"crossplane-v2.3", "github.com/crossplane/crossplane/v2", "cmd/crossplane"},
	CrossplaneCLI:     toolModule{"cli", "github.com/crossplane/cli/v2", "cmd/crossplane"},
	CrossplaneCLI116:  toolModule{"cli-v1.16", "github.com/crossplane/crossplane", "cmd/crank"},
	CrossplaneCLI120:  toolModule{"crossplane-v1.20", "github.com/crossplane/crossplane", "cmd/crank"},
	PatchAndTransform: functionModule{"patch-and-transform", "github.com/crossplane-contrib/function-patch-and-transform"},
	ProviderAWS:       ownCommand{"test", "./cmd/provider-aws"},
	ClusterAPI:        ownCommand{"test/clusterapi", "."},
	Function:          ownCommand{".", "./cmd/function"},
	Provider:          ownCommand{".", "./cmd/provider"},
	Netclaim:          ownCommand{".", "./cmd/netclaim"},
	Demo:              ownCommand{"test", "./cmd/demo"},
}

var (
	kubernetesServer = condaPackage{"kubernetes-server", "1.34.3"}
	crossplaneCore   = toolModule{"crossplane", "github.com/crossplane/crossplane/v2", "cmd/crossplane"}
)

// Path returns where a program is. The first call on a machine can take minutes.
func Path(ctx context.Context, p Program) (string, error) {
	src, ok := sources[p]
	if !ok {
		return "", fmt.Errorf("cannot provide %s: it is not a known tool", p)
	}
	if path := os.Getenv(p.variable()); path != "" {
		return path, nil
	}
	path, err := src.provide(ctx, p)
	if err != nil {
		return "", fmt.Errorf("cannot provide %s: %w", p, err)
	}
	return path, nil
}

func (p Program) variable() string {
	return "NETCLAIM_" + strings.ToUpper(strings.ReplaceAll(string(p), "-", "_"))
}

// Root returns the top of the checkout that holds the working directory.
func Root() (string, error) {
	dir, err := os.Getwd()
	if err != nil {
		return "", fmt.Errorf("cannot find the working directory: %w", err)
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "test", "tools", crossplaneCore.folder, "go.mod")); err == nil {
			return dir, nil
		}
	}
	return "", errors.New("cannot find the netclaim checkout: run this from inside it")
}

// cached returns the cache's folder for key, and first has fill create it unless an earlier call did.
func cached(key string, fill func(dir string) error) (string, error) {
	cache := os.Getenv("NETCLAIM_TOOLS")
	if cache == "" {
		user, err := os.UserCacheDir()
		if err != nil {
			return "", fmt.Errorf("cannot find a cache folder; set NETCLAIM_TOOLS: %w", err)
		}
		cache = filepath.Join(user, "netclaim")
	}
	dir, err := filepath.Abs(filepath.Join(cache, key))
	if err != nil {
		return "", fmt.Errorf("cannot resolve the cache folder: %w", err)
	}

	// A conda prefix holds its own path, so it cannot be filled elsewhere and renamed into place.
	marker := filepath.Join(dir, ".complete")
	return dir, locked(dir, func() error {
		if _, err := os.Stat(marker); err == nil {
			return nil
		}
		fmt.Fprintf(os.Stderr, "Installing %s, once\n", dir)
		if err := os.RemoveAll(dir); err != nil {
			return fmt.Errorf("cannot remove an unfinished install: %w", err)
		}
		if err := fill(dir); err != nil {
			return err
		}
		return os.WriteFile(marker, nil, 0o600)
	})
}

// locked runs do while no other process does the same for path.
func locked(path string, do func() error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return fmt.Errorf("cannot create a folder for tools: %w", err)
	}
	lock, err := os.Create(path + ".lock")
	if err != nil {
		return fmt.Errorf("cannot create a lock file: %w", err)
	}
	defer lock.Close()
	if err := syscall.Flock(int(lock.Fd()), syscall.LOCK_EX); err != nil {
		return fmt.Errorf("cannot lock %s: %w", lock.Name(), err)
	}
	return do()
}

// output runs cmd and returns what it printed. An error quotes its standard error.
func output(cmd *exec.Cmd) (string, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("cannot run %s: %w\n%s", cmd, err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}
