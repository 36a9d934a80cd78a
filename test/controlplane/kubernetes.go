package controlplane

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/netclaim/netclaim/test/internal/process"
	"github.com/netclaim/netclaim/test/tools"
)

func init() {
	// Without a logger, controller-runtime's client prints a stack trace to say so.
	log.SetLogger(logr.Discard())
}

func (p *Plane) startEtcd(ctx context.Context) error {
	var peer process.Port
	if err := process.Reserve(&p.etcd, &peer); err != nil {
		return err
	}
	clients, peers := "http://"+p.etcd.Address(), "http://"+peer.Address()
	return p.run(ctx, tools.Etcd, &process.Process{
		Args: []string{
			"--data-dir", filepath.Join(p.dir, "etcd"), "--unsafe-no-fsync", "--logger", "zap", "--log-level", "warn",
			"--listen-client-urls", clients, "--advertise-client-urls", clients,
			"--listen-peer-urls", peers, "--initial-advertise-peer-urls", peers, "--initial-cluster", "default=" + peers,
		},
		Ready: p.etcd.Serving("/health"),
	})
}

func (p *Plane) startAPIServer(ctx context.Context) error {
	var port process.Port
	if err := process.Reserve(&port); err != nil {
		return err
	}
	certificate, key, err := cert.GenerateSelfSignedCertKey("127.0.0.1", nil, nil)
	if err != nil {
		return fmt.Errorf("cannot make the API server's certificate: %w", err)
	}
	signingKey, err := keyutil.MakeEllipticPrivateKeyPEM()
	if err != nil {
		return fmt.Errorf("cannot make a key for service accounts: %w", err)
	}
	token := rand.Text()
	dir := filepath.Join(p.dir, "apiserver")
	err = writeFiles(dir, map[string][]byte{
		"tls.crt": certificate, "tls.key": key, "signing.key": signingKey,
		"tokens.csv": []byte(token + ",admin,admin,system:masters\n"),
	})
	if err != nil {
		return err
	}

	p.Config = &rest.Config{
		Host:            "https://" + port.Address(),
		BearerToken:     token,
		TLSClientConfig: rest.TLSClientConfig{CAData: certificate},
		QPS:             -1,
		WarningHandler:  rest.NoWarnings{},
	}
	if p.Kubeconfig, err = p.KubeconfigAs(""); err != nil {
		return err
	}
	if p.Client, err = p.ClientAs(""); err != nil {
		return err
	}
	if p.discovery, err = discovery.NewDiscoveryClientForConfig(p.Config); err != nil {
		return fmt.Errorf("cannot create a discovery client: %w", err)
	}

	return p.run(ctx, tools.APIServer, &process.Process{
		Args: []string{
			"--etcd-servers", "http://" + p.etcd.Address(),
			"--bind-address", "127.0.0.1", "--secure-port", port.String(),
			"--advertise-address", "127.0.0.1", "--endpoint-reconciler-type", "none",
			"--tls-cert-file", filepath.Join(dir, "tls.crt"), "--tls-private-key-file", filepath.Join(dir, "tls.key"),
			"--token-auth-file", filepath.Join(dir, "tokens.csv"), "--authorization-mode", "RBAC",
			"--service-account-issuer", p.Config.Host,
			"--service-account-key-file", filepath.Join(dir, "signing.key"),
			"--service-account-signing-key-file", filepath.Join(dir, "signing.key"),
			"--service-cluster-ip-range", "10.96.0.0/24",
			// With this etcd, each estimate waits in vain for the cache and logs an error.
			"--feature-gates", "SizeBasedListCostEstimate=false",
		},
		Ready: func(ctx context.Context) error {
			return p.discovery.RESTClient().Get().AbsPath("/readyz").Do(ctx).Error()
		},
	})
}

// aggregateRoles starts the controller manager early where a component depends on the roles that it fills.
func (p *Plane) aggregateRoles(ctx context.Context) error {
	if len(p.options.Users) == 0 {
		return nil
	}
	return p.startCollector(ctx)
}

func (p *Plane) startCollector(ctx context.Context) error {
	p.Kill(tools.ControllerManager)
	return p.run(ctx, tools.ControllerManager, &process.Process{
		Args: []string{
			"--kubeconfig", p.Kubeconfig, "--leader-elect=false", "--secure-port", "0",
			// Each controller then has the name by which admission policies know it on a real cluster.
			"--use-service-account-credentials",
			// Crossplane's roles are aggregated ones, which stay empty without their controller.
			"--controllers", "garbagecollector,namespace,clusterrole-aggregation",
			"--kube-api-qps", "200", "--kube-api-burst", "400",
		},
		Ready: p.collects,
	})
}

// collects returns nil once an object whose owner does not exist has been deleted. The collector
// starts on that only when it watches every kind.
func (p *Plane) collects(ctx context.Context) error {
	orphan := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{
		GenerateName: "orphan-", Namespace: Namespace,
		OwnerReferences: []metav1.OwnerReference{{APIVersion: "v1", Kind: "ConfigMap", Name: "missing", UID: "missing"}},
	}}
	if err := p.Client.Create(ctx, orphan); err != nil {
		return fmt.Errorf("cannot probe the garbage collector: %w", err)
	}
	return Until(ctx, func() error { return p.Gone(ctx, orphan) })
}

// ClientAs returns a client with only the rights of a user. No name stands for the administrator.
func (p *Plane) ClientAs(user string, groups ...string) (client.Client, error) {
	config := rest.CopyConfig(p.Config)
	config.Impersonate = rest.ImpersonationConfig{UserName: user, Groups: groups}
	c, err := client.New(config, client.Options{})
	if err != nil {
		return nil, fmt.Errorf("cannot create a Kubernetes client: %w", err)
	}
	return c, nil
}

// KubeconfigAs writes a kubeconfig for the same user as ClientAs, and returns its path.
func (p *Plane) KubeconfigAs(user string, groups ...string) (string, error) {
	const name = "netclaim"
	content, err := clientcmd.Write(clientcmdapi.Config{
		CurrentContext: name,
		Contexts:       map[string]*clientcmdapi.Context{name: {Cluster: name, AuthInfo: name}},
		Clusters:       map[string]*clientcmdapi.Cluster{name: {Server: p.Config.Host, CertificateAuthorityData: p.Config.CAData}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{name: {Token: p.Config.BearerToken, Impersonate: user, ImpersonateGroups: groups}},
	})
	if err != nil {
		return "", fmt.Errorf("cannot encode a kubeconfig: %w", err)
	}
	file, err := os.CreateTemp(p.dir, "kubeconfig-")
	if err != nil {
		return "", fmt.Errorf("cannot create a kubeconfig: %w", err)
	}
	_, err = file.Write(content)
	return file.Name(), errors.Join(err, file.Close())
}

func writeFiles(dir string, files map[string][]byte) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return fmt.Errorf("cannot create a folder: %w", err)
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
			return fmt.Errorf("cannot write a file: %w", err)
		}
	}
	return nil
}
