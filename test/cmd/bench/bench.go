package main

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"time"

	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/controlplane"
)

// A bench is a run, and the plane that it is on by now.
type bench struct {
	options
	plane *controlplane.Plane
	setup setup
	traffic
	closers []func() error

	networks int
	// peerClaim is empty where there is no peer.
	peerClaim string
	// captured holds the request for a settled network, by its claim.
	captured map[string]exchange
}

const settings = `
apiVersion: apiextensions.crossplane.io/v1beta1
kind: EnvironmentConfig
metadata: {name: netclaim}
data:
  installation: bench
  recovery: [%s]
  roles: {create: true}
  access: [{namespaces: ["bench-*"], providerConfigs: ["bench-*"], resources: ["*"], adopt: ["*"]}]
`

// usePlane starts a plane unless the running one is of the right sort.
func (b *bench) usePlane(ctx context.Context, s setup) error {
	if b.plane != nil && b.setup == s {
		return nil
	}
	if err := b.closePlane(); err != nil {
		return err
	}
	b.setup = s
	return b.startPlane(ctx, nil)
}

// startPlane gives the plane a mock of its own, unless it is to recover the networks that are in another.
func (b *bench) startPlane(ctx context.Context, recovered *awsproxy.Server) error {
	o, start := controlplane.Options{AWS: recovered}, time.Now()
	if b.logs != "" {
		o.LogDir = filepath.Join(b.logs, string(b.setup))
	}
	if b.setup != defaults {
		o.ProviderAWSRate = b.raisedRate
	}
	if b.setup == recommended {
		o.ProviderAWSPoll = 10 * time.Minute
	}
	recovery := ""
	if recovered != nil {
		recovery = `"bench-*"`
	}
	plane, err := controlplane.Start(ctx, o)
	if err != nil {
		return err
	}
	b.plane, b.closers = plane, append(b.closers, plane.Close)
	if _, err := plane.ApplyYAML(ctx, fmt.Sprintf(settings, recovery)); err != nil {
		return err
	}
	crossplane, err := b.certificates(ctx, "crossplane-tls-client")
	if err != nil {
		return err
	}
	if err := b.tap(ctx, string(controlplane.Function), plane.FunctionEndpoint, crossplane); err != nil {
		return err
	}
	if b.peer.claim != "" && b.setup == defaults {
		err = b.installPeer(ctx)
	}
	log.Printf("starting the plane took %s", time.Since(start).Round(time.Second))
	return err
}

func (b *bench) installPeer(ctx context.Context) error {
	claim, err := os.ReadFile(b.peer.claim)
	if err != nil {
		return fmt.Errorf("cannot read the peer's claim: %w", err)
	}
	b.peerClaim = string(claim)
	if err := b.tap(ctx, b.peer.function, b.peer.address, insecure.NewCredentials()); err != nil {
		return err
	}
	return b.plane.Install(ctx, list(b.peer.manifests)...)
}

func (b *bench) closePlane() error {
	var errs []error
	for _, closeOne := range b.closers {
		errs = append(errs, closeOne())
	}
	b.plane, b.closers = nil, nil
	return errors.Join(errs...)
}

// certificates serve either side of mTLS, from one of Crossplane's Secrets.
func (b *bench) certificates(ctx context.Context, name string) (credentials.TransportCredentials, error) {
	var secret corev1.Secret
	if err := b.plane.Client.Get(ctx, client.ObjectKey{Namespace: controlplane.Namespace, Name: name}, &secret); err != nil {
		return nil, fmt.Errorf("cannot read the plane's certificates: %w", err)
	}
	pair, err := tls.X509KeyPair(secret.Data["tls.crt"], secret.Data["tls.key"])
	if err != nil {
		return nil, fmt.Errorf("cannot load the plane's certificates: %w", err)
	}
	authority := x509.NewCertPool()
	authority.AppendCertsFromPEM(secret.Data["ca.crt"])
	return credentials.NewTLS(&tls.Config{
		Certificates: []tls.Certificate{pair}, RootCAs: authority, ClientCAs: authority, ClientAuth: tls.RequireAndVerifyClientCert,
	}), nil
}

// await is controlplane.Until at a pace that can time what it waits for to a hundredth. Asking more often would itself
// load the API server.
func (b *bench) await(ctx context.Context, check func() error) error {
	ctx, cancel := context.WithTimeout(ctx, b.patience)
	defer cancel()
	for start := time.Now(); ; {
		err := check()
		if err == nil {
			return nil
		}
		if stopped := sleep(ctx, max(50*time.Millisecond, time.Since(start)/100)); stopped != nil {
			return errors.Join(stopped, err)
		}
	}
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
