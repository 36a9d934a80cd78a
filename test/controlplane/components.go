package controlplane

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/netclaim/netclaim/test/internal/process"
)

// runComponent starts a component, as its user, unless the options leave it out.
func (p *Plane) runComponent(ctx context.Context, c Component, proc *process.Process) error {
	if !p.has(c) {
		return nil
	}
	if p.options.Debug {
		proc.Args = append(proc.Args, "--debug")
	}
	// A function has no credentials.
	if c != Function {
		kubeconfig, err := p.KubeconfigAs(p.options.Users[c])
		if err != nil {
			return err
		}
		proc.Env = slices.Concat(proc.Env, []string{"KUBECONFIG=" + kubeconfig})
	}
	return p.run(ctx, c, proc)
}

func (p *Plane) startFunction(ctx context.Context) error {
	var port process.Port
	if err := process.Reserve(&port); err != nil {
		return err
	}
	err := p.runComponent(ctx, Function, &process.Process{
		Args:  []string{"--address", port.Address(), "--tls-certs-dir", p.ServerCerts, "--metrics-address="},
		Ready: port.Listening,
	})
	if err != nil || !p.has(Function) {
		return err
	}
	p.FunctionEndpoint = "localhost:" + port.String()
	return p.RegisterFunction(ctx, string(Function), p.FunctionEndpoint)
}

func (p *Plane) startProviderAWS(ctx context.Context) error {
	var health process.Port
	if err := process.Reserve(&health); err != nil {
		return err
	}
	args := append(pollFlag(p.options.ProviderAWSPoll), "--health-address", health.Address())
	if rate := p.options.ProviderAWSRate; rate != 0 {
		args = append(args, "--max-reconcile-rate", strconv.Itoa(rate))
	}
	return p.runComponent(ctx, ProviderAWS, &process.Process{Args: args, Ready: health.Serving("/readyz")})
}

func (p *Plane) startProvider(ctx context.Context) error {
	var metrics, health process.Port
	if err := process.Reserve(&metrics, &health); err != nil {
		return err
	}
	p.ProviderMetrics = "http://" + metrics.Address() + "/metrics"
	return p.runComponent(ctx, Provider, &process.Process{
		Args:  append(pollFlag(p.options.ProviderPoll), "--metrics-address", metrics.Address(), "--health-address", health.Address()),
		Ready: health.Serving("/readyz"),
	})
}

func pollFlag(poll time.Duration) []string {
	if poll == 0 {
		return nil
	}
	return []string{"--poll", poll.String()}
}
