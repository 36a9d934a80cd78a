package controlplane

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/netclaim/netclaim/test/internal/process"
	"github.com/netclaim/netclaim/test/tools"
)

const (
	serverSecret = "crossplane-tls-server"
	clientSecret = "crossplane-tls-client"
)

var secretNames = []string{
	"TLS_CA_SECRET_NAME=crossplane-root-ca",
	"TLS_SERVER_SECRET_NAME=" + serverSecret,
	"TLS_CLIENT_SECRET_NAME=" + clientSecret,
}

// initCrossplane does the work of the chart's init container and of its Secret volumes.
func (p *Plane) initCrossplane(ctx context.Context) error {
	if _, err := p.ApplyYAML(ctx, "{apiVersion: v1, kind: Namespace, metadata: {name: "+Namespace+"}}"); err != nil {
		return err
	}
	manifests, err := p.options.Crossplane.Manifests(ctx)
	if err != nil {
		return err
	}
	program := p.paths[Crossplane]
	if p.options.Crossplane == tools.V120 {
		// Its own init reads the manifests from fixed folders under /. A later one can be given them.
		if program, err = tools.Path(ctx, tools.Crossplane); err != nil {
			return err
		}
	}
	// Core's init uses its CRDs without waiting for them. In a Pod it is restarted until that works.
	if err := p.installFiles(ctx, filepath.Join(manifests, "crds")); err != nil {
		return err
	}
	initialise := &process.Process{
		Path: program,
		Args: []string{"core", "init"},
		Log:  filepath.Join(p.LogDir, "crossplane-init.log"),
		Env: append([]string{
			"KUBECONFIG=" + p.Kubeconfig,
			"CRDS_PATH=" + filepath.Join(manifests, "crds"),
			"WEBHOOK_CONFIGS_PATH=" + filepath.Join(manifests, "webhookconfigurations"),
			// With this name one certificate serves the webhook and every function.
			"WEBHOOK_SERVICE_NAME=localhost",
			"WEBHOOK_SERVICE_NAMESPACE=" + Namespace,
			"WEBHOOK_SERVICE_PORT=9443",
		}, secretNames...),
	}
	if err := initialise.Run(ctx); err != nil {
		return err
	}
	if p.options.Crossplane == tools.V120 {
		if err := p.renameV1Webhooks(ctx); err != nil {
			return err
		}
	}

	p.ServerCerts = filepath.Join(p.dir, serverSecret)
	for _, name := range []string{serverSecret, clientSecret} {
		var secret corev1.Secret
		if err := p.Client.Get(ctx, client.ObjectKey{Namespace: Namespace, Name: name}, &secret); err != nil {
			return fmt.Errorf("cannot read Crossplane's certificates: %w", err)
		}
		if err := writeFiles(filepath.Join(p.dir, name), secret.Data); err != nil {
			return err
		}
	}
	return nil
}

// renameV1Webhooks gives them the name that v1's own init would, and by which an upgrade finds and removes them.
func (p *Plane) renameV1Webhooks(ctx context.Context) error {
	config := &admissionv1.ValidatingWebhookConfiguration{ObjectMeta: metav1.ObjectMeta{Name: "validating-webhook-configuration"}}
	if err := errors.Join(p.Refresh(ctx, config), p.Client.Delete(ctx, config)); err != nil {
		return fmt.Errorf("cannot rename Crossplane's webhooks: %w", err)
	}
	config.ObjectMeta = metav1.ObjectMeta{Name: "crossplane"}
	return p.Client.Create(ctx, config)
}

// Core has no setting for the interface that it listens on: it takes them all.
func (p *Plane) startCrossplane(ctx context.Context) error {
	var webhook, metrics, health process.Port
	if err := process.Reserve(&webhook, &metrics, &health); err != nil {
		return err
	}
	if err := p.redirectWebhooks(ctx, webhook); err != nil {
		return err
	}
	packageCache := filepath.Join(p.dir, "packages")
	if err := os.MkdirAll(packageCache, 0o700); err != nil {
		return fmt.Errorf("cannot create the package cache: %w", err)
	}
	p.CrossplaneMetrics = "http://" + metrics.Address() + "/metrics"
	return p.runComponent(ctx, Crossplane, &process.Process{
		Args: []string{
			"core", "start", "--package-runtime", "External", "--xpkg-cache-dir", packageCache,
			"--webhook-port", webhook.String(), "--metrics-port", metrics.String(), "--health-probe-port", health.String(),
			"--tls-server-certs-dir", p.ServerCerts, "--tls-client-certs-dir", filepath.Join(p.dir, clientSecret),
		},
		Env:   secretNames,
		Ready: health.Serving("/readyz"),
	})
}

// redirectWebhooks points Crossplane's webhooks at a URL, as there are no Services here.
func (p *Plane) redirectWebhooks(ctx context.Context, port process.Port) error {
	var configs admissionv1.ValidatingWebhookConfigurationList
	if err := p.Client.List(ctx, &configs); err != nil {
		return fmt.Errorf("cannot read Crossplane's webhooks: %w", err)
	}
	for _, config := range configs.Items {
		for i := range config.Webhooks {
			target := &config.Webhooks[i].ClientConfig
			target.URL, target.Service = new("https://localhost:"+port.String()+*target.Service.Path), nil
		}
		if err := p.Client.Update(ctx, &config); err != nil {
			return fmt.Errorf("cannot redirect Crossplane's webhooks: %w", err)
		}
	}
	return nil
}

// CrossplaneVersion is the version that the plane runs.
func (p *Plane) CrossplaneVersion() tools.CrossplaneVersion { return p.options.Crossplane }

// UpgradeCrossplane does what upgrading the chart does: it replaces the roles, the CRDs, the webhooks and the program.
func (p *Plane) UpgradeCrossplane(ctx context.Context, version tools.CrossplaneVersion) (err error) {
	p.Stop(Crossplane)
	p.options.Crossplane = version
	if p.paths[Crossplane], err = tools.Path(ctx, version.Core()); err != nil {
		return err
	}
	roles, err := ChartRoles(ctx, version)
	if err != nil {
		return err
	}
	if _, err := p.ApplyYAML(ctx, roles); err != nil {
		return err
	}
	return steps(ctx, p.initCrossplane, p.startCrossplane, p.startCollector)
}

// The revision is paused so that the package manager does not try to pull its image.
const functionRevision = `
apiVersion: pkg.crossplane.io/v1
kind: FunctionRevision
metadata:
  name: %[1]s
  labels: {pkg.crossplane.io/package: %[1]s}
  annotations: {crossplane.io/paused: "true"}
spec: {desiredState: Active, revision: 1, image: "localhost/%[1]s:v0.0.0"}
`

// RegisterFunction has Crossplane call a running function by a name. The endpoint is localhost:PORT,
// and the function serves with ServerCerts.
func (p *Plane) RegisterFunction(ctx context.Context, name, endpoint string) error {
	revision, err := p.ApplyYAML(ctx, fmt.Sprintf(functionRevision, name))
	if err != nil {
		return err
	}
	// Passed through, the name is looked up as by any program, and not in DNS for a service config too.
	status := fmt.Appendf(nil, `{"status": {"endpoint": %q, "capabilities": ["composition"]}}`, "passthrough:///"+endpoint)
	if err := p.Client.Status().Patch(ctx, revision[0], client.RawPatch(types.MergePatchType, status)); err != nil {
		return fmt.Errorf("cannot register the function %s: %w", name, err)
	}
	return nil
}
