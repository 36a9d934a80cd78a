// Command provider is provider-netclaim. It surveys networks in AWS, only ever
// reading, and hands out address ranges.
package main

import (
	"errors"
	"fmt"
	"time"

	"github.com/alecthomas/kong"
	"github.com/crossplane/crossplane-runtime/v2/pkg/controller"
	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/ratelimiter"
	"go.uber.org/zap/zapcore"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/klog/v2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	namespaced "github.com/netclaim/netclaim/apis/provider/namespaced/v1alpha1"
	"github.com/netclaim/netclaim/apis/provider/v1alpha1"
	"github.com/netclaim/netclaim/internal/provider/awsread"
	"github.com/netclaim/netclaim/internal/provider/metrics"
	"github.com/netclaim/netclaim/internal/provider/pool"
	"github.com/netclaim/netclaim/internal/provider/survey"
)

const name = "provider-netclaim"

type cli struct {
	Debug            bool          `help:"Log at debug level." short:"d"`
	Poll             time.Duration `default:"1m" help:"How often each network is surveyed."`
	MaxReconcileRate int           `default:"10" help:"How many surveys may start each second, and run at once."`
	LeaderElection   bool          `env:"LEADER_ELECTION" help:"Work only while holding the leader's lease." short:"l"`
	Namespace        string        `env:"POD_NAMESPACE" help:"Where the leader's lease is kept. In a pod, its own namespace by default."`
	MetricsAddress   string        `default:":8080" help:"The address to serve /metrics at; 0 turns it off."`
	HealthAddress    string        `default:":8081" help:"The address to serve /healthz and /readyz at; 0 turns them off."`
}

func main() {
	command := kong.Parse(&cli{}, kong.Name(name), kong.Description("Surveys AWS networks and hands out address ranges for netclaim."))
	command.FatalIfErrorf(command.Run())
}

// Validate refuses the values that would stop surveys without a word.
func (c *cli) Validate() error {
	if c.Poll < time.Second {
		return errors.New("--poll must be at least 1s")
	}
	if c.MaxReconcileRate < 1 {
		return errors.New("--max-reconcile-rate must be at least 1")
	}
	return nil
}

// Run runs the controllers until a signal comes.
func (c *cli) Run() error {
	log := zap.New(zap.UseDevMode(c.Debug), zap.StacktraceLevel(zapcore.PanicLevel))
	ctrl.SetLogger(log)
	klog.SetLogger(log)

	mgr, err := c.newManager()
	if err != nil {
		return fmt.Errorf("cannot create the controller manager: %w", err)
	}
	options := controller.Options{
		PollInterval:            c.Poll,
		MaxConcurrentReconciles: c.MaxReconcileRate,
		GlobalRateLimiter:       ratelimiter.NewGlobal(c.MaxReconcileRate),
	}
	record := event.NewAPIRecorder(mgr.GetEventRecorderFor(name)) //nolint:staticcheck,nolintlint // crossplane-runtime takes only this recorder.
	if err := errors.Join(
		survey.Setup(mgr, options, record, &awsread.Reader{}),
		pool.Setup(mgr, options, record),
		ctrlmetrics.Registry.Register(metrics.Collector{Kube: mgr.GetClient(), Log: log, Now: time.Now}),
		mgr.AddHealthzCheck("ping", healthz.Ping),
		mgr.AddReadyzCheck("ping", healthz.Ping),
	); err != nil {
		return fmt.Errorf("cannot set up the controllers: %w", err)
	}
	return mgr.Start(ctrl.SetupSignalHandler())
}

func (c *cli) newManager() (ctrl.Manager, error) {
	config, err := ctrl.GetConfig()
	if err != nil {
		return nil, err
	}
	scheme := runtime.NewScheme()
	if err := errors.Join(corev1.AddToScheme(scheme), v1alpha1.AddToScheme(scheme), namespaced.AddToScheme(scheme)); err != nil {
		return nil, err
	}
	return ctrl.NewManager(config, ctrl.Options{
		Scheme: scheme,
		Cache:  cache.Options{DefaultTransform: cache.TransformStripManagedFields()},
		// A cache would hold every Secret of the cluster for the sake of a few.
		Client:                 client.Options{Cache: &client.CacheOptions{DisableFor: []client.Object{&corev1.Secret{}}}},
		Metrics:                metricsserver.Options{BindAddress: c.MetricsAddress},
		HealthProbeBindAddress: c.HealthAddress,

		LeaderElection:                c.LeaderElection,
		LeaderElectionID:              "crossplane-leader-election-" + name,
		LeaderElectionNamespace:       c.Namespace,
		LeaderElectionReleaseOnCancel: true,
	})
}
