// Package controlplane runs Crossplane on one machine, with no containers: etcd, kube-apiserver, the
// garbage collector, Crossplane core, provider-aws against awsproxy, and netclaim built from this
// checkout. Several planes can run side by side.
package controlplane

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/internal/process"
	"github.com/netclaim/netclaim/test/tools"
)

// Namespace is Crossplane's own.
const Namespace = "crossplane-system"

// A Component is a program of the plane that a test may leave out, stop or kill.
type Component = tools.Program

// The components.
const (
	Crossplane  = tools.Crossplane
	ProviderAWS = tools.ProviderAWS
	Function    = tools.Function
	Provider    = tools.Provider
)

// Options shape a plane. With none it has every part, at its default settings.
type Options struct {
	// LogDir gets a log for each program. By default the logs go when the plane does.
	LogDir string
	// Debug makes every component log in detail.
	Debug bool

	// AWS is a mock that outlives the plane. By default it starts one of its own.
	AWS *awsproxy.Server
	// Crossplane is the version to run. The default is the newest.
	Crossplane tools.CrossplaneVersion
	// Without are the components that are neither built nor run. It cannot hold Crossplane.
	Without []Component
	// WithoutProviderCRDs leaves out provider-netclaim's CRDs, and so the provider too.
	WithoutProviderCRDs bool
	// WithoutDefinitions leaves out netclaim's XRDs and Compositions.
	WithoutDefinitions bool
	// WithInstall applies install/, with its admission policies, and runs Crossplane as CrossplaneUser
	// with only the rights that it has on a real cluster.
	WithInstall bool
	// Manifests are files or folders to apply before any component starts, such as CRDs or RBAC.
	Manifests []string

	// Paths gives components a program other than the one that would be built.
	Paths map[Component]string
	// Users gives components a user other than the cluster's administrator.
	Users map[Component]string

	// ProviderAWSRate is provider-aws's limit on reconciles per second.
	ProviderAWSRate int
	ProviderAWSPoll time.Duration
	ProviderPoll    time.Duration
}

// A Plane is a running control plane.
type Plane struct {
	// Client, Config and the file Kubeconfig are the administrator's.
	Client     client.Client
	Config     *rest.Config
	Kubeconfig string
	LogDir     string

	AWS *awsproxy.Server
	// DefaultAccount is the account behind the provider configs named default.
	DefaultAccount *awsproxy.Account

	// ServerCerts is the folder to give a function as its --tls-certs-dir.
	ServerCerts string
	// FunctionEndpoint is where function-netclaim serves.
	FunctionEndpoint string
	// CrossplaneMetrics and ProviderMetrics are the URLs of the metrics of core and of provider-netclaim.
	CrossplaneMetrics, ProviderMetrics string

	options   Options
	root, dir string
	removeDir func() error
	etcd      process.Port
	discovery discovery.DiscoveryInterface
	paths     map[tools.Program]string
	processes map[tools.Program]*process.Process
}

// Start starts a plane, and returns when it is ready for a claim. The context covers only the start.
func Start(ctx context.Context, o Options) (*Plane, error) {
	o.Crossplane = cmp.Or(o.Crossplane, tools.Newest)
	if o.WithoutProviderCRDs {
		o.Without = slices.Concat(o.Without, []Component{Provider})
	}
	if o.WithInstall {
		users := map[Component]string{Crossplane: CrossplaneUser}
		maps.Copy(users, o.Users)
		o.Users = users
	}
	p := &Plane{options: o, paths: map[tools.Program]string{}, processes: map[tools.Program]*process.Process{}}
	if err := p.findPrograms(ctx); err != nil {
		return nil, err
	}
	if err := p.start(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot start the control plane: %w", err), p.Close())
	}
	return p, nil
}

func (p *Plane) findPrograms(ctx context.Context) (err error) {
	for _, program := range []tools.Program{tools.Etcd, tools.APIServer, tools.ControllerManager, Crossplane, ProviderAWS, Function, Provider} {
		p.paths[program] = p.options.Paths[program]
		if !p.has(program) || p.paths[program] != "" {
			continue
		}
		source := program
		if program == Crossplane {
			source = p.options.Crossplane.Core()
		}
		if p.paths[program], err = tools.Path(ctx, source); err != nil {
			return err
		}
	}
	p.root, err = tools.Root()
	return err
}

func (p *Plane) has(c Component) bool { return !slices.Contains(p.options.Without, c) }

func (p *Plane) start(ctx context.Context) (err error) {
	if p.dir, p.removeDir, err = process.TempDir("netclaim-plane-"); err != nil {
		return err
	}
	if p.LogDir = p.options.LogDir; p.LogDir == "" {
		p.LogDir = filepath.Join(p.dir, "logs")
	}
	if err := os.MkdirAll(p.LogDir, 0o750); err != nil {
		return fmt.Errorf("cannot create the folder for logs: %w", err)
	}

	both, bothCtx := errgroup.WithContext(ctx)
	both.Go(func() (err error) {
		if p.AWS = p.options.AWS; p.AWS == nil {
			p.AWS, err = awsproxy.Start(bothCtx, p.LogDir)
		}
		return err
	})
	both.Go(func() error {
		// The garbage collector is last: it looks for new kinds at its start, and then only twice a minute.
		return steps(bothCtx, p.startEtcd, p.startAPIServer, p.initCrossplane, p.installManifests, p.installPolicies,
			p.aggregateRoles, p.startCrossplane, p.startFunction, p.startProviderAWS, p.startProvider,
			p.installDefinitions, p.startCollector)
	})
	if err := both.Wait(); err != nil {
		return err
	}
	p.DefaultAccount, err = p.NewAccount(ctx, "default")
	return err
}

func steps(ctx context.Context, all ...func(context.Context) error) error {
	for _, step := range all {
		if err := step(ctx); err != nil {
			return err
		}
	}
	return nil
}

// run starts a program as a part of the plane.
func (p *Plane) run(ctx context.Context, program tools.Program, proc *process.Process) error {
	proc.Path = p.paths[program]
	proc.Log = filepath.Join(p.LogDir, string(program)+".log")
	p.processes[program] = proc
	return proc.Start(ctx)
}

// Close ends every program, and removes all that they stored.
func (p *Plane) Close() error {
	// Nothing is worth saving, and the API server takes up to a minute to end by itself.
	for _, proc := range p.processes {
		proc.Kill()
	}
	var errs []error
	if p.AWS != p.options.AWS {
		errs = append(errs, p.AWS.Close())
	}
	if p.removeDir != nil {
		errs = append(errs, p.removeDir())
	}
	return errors.Join(errs...)
}

// Stop ends a component as a rollout would.
func (p *Plane) Stop(c Component) {
	if proc := p.processes[c]; proc != nil {
		proc.Stop()
	}
}

// Kill ends a component as a crash would.
func (p *Plane) Kill(c Component) {
	if proc := p.processes[c]; proc != nil {
		proc.Kill()
	}
}

// Restart stops a component if it is running, and starts it at the same address.
func (p *Plane) Restart(ctx context.Context, c Component) error {
	proc := p.processes[c]
	if proc == nil {
		return fmt.Errorf("cannot restart %s: the plane was started without it", c)
	}
	proc.Stop()
	return proc.Start(ctx)
}

// PID returns a component's process ID, or zero if it is not running.
func (p *Plane) PID(c Component) int {
	if proc := p.processes[c]; proc != nil {
		return proc.PID()
	}
	return 0
}
