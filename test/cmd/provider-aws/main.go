// Command provider-aws runs the real crossplane-contrib/provider-aws controllers for the kinds that
// netclaim composes, with that provider's own defaults. The whole provider takes several times as
// long to build, and needs hundreds of CRDs to start.
package main

import (
	"flag"
	"fmt"
	"log"
	"time"

	cachev1alpha1 "github.com/crossplane-contrib/provider-aws/apis/cache/v1alpha1"
	logsv1alpha1 "github.com/crossplane-contrib/provider-aws/apis/cloudwatchlogs/v1alpha1"
	databasev1beta1 "github.com/crossplane-contrib/provider-aws/apis/database/v1beta1"
	ec2manualv1alpha1 "github.com/crossplane-contrib/provider-aws/apis/ec2/manualv1alpha1"
	ec2v1alpha1 "github.com/crossplane-contrib/provider-aws/apis/ec2/v1alpha1"
	ec2v1beta1 "github.com/crossplane-contrib/provider-aws/apis/ec2/v1beta1"
	iamv1beta1 "github.com/crossplane-contrib/provider-aws/apis/iam/v1beta1"
	awsv1beta1 "github.com/crossplane-contrib/provider-aws/apis/v1beta1"
	"github.com/crossplane-contrib/provider-aws/pkg/controller/cache/cachesubnetgroup"
	"github.com/crossplane-contrib/provider-aws/pkg/controller/cloudwatchlogs/loggroup"
	"github.com/crossplane-contrib/provider-aws/pkg/controller/database/dbsubnetgroup"
	"github.com/crossplane-contrib/provider-aws/pkg/controller/ec2/address"
	"github.com/crossplane-contrib/provider-aws/pkg/controller/ec2/flowlog"
	"github.com/crossplane-contrib/provider-aws/pkg/controller/ec2/internetgateway"
	"github.com/crossplane-contrib/provider-aws/pkg/controller/ec2/natgateway"
	"github.com/crossplane-contrib/provider-aws/pkg/controller/ec2/route"
	"github.com/crossplane-contrib/provider-aws/pkg/controller/ec2/routetable"
	"github.com/crossplane-contrib/provider-aws/pkg/controller/ec2/securitygroup"
	"github.com/crossplane-contrib/provider-aws/pkg/controller/ec2/securitygrouprule"
	"github.com/crossplane-contrib/provider-aws/pkg/controller/ec2/subnet"
	"github.com/crossplane-contrib/provider-aws/pkg/controller/ec2/transitgatewayvpcattachment"
	"github.com/crossplane-contrib/provider-aws/pkg/controller/ec2/vpc"
	"github.com/crossplane-contrib/provider-aws/pkg/controller/ec2/vpccidrblock"
	"github.com/crossplane-contrib/provider-aws/pkg/controller/ec2/vpcendpoint"
	"github.com/crossplane-contrib/provider-aws/pkg/controller/ec2/vpcpeeringconnection"
	"github.com/crossplane-contrib/provider-aws/pkg/controller/iam/role"
	"github.com/crossplane-contrib/provider-aws/pkg/controller/iam/rolepolicy"
	"github.com/crossplane-contrib/provider-aws/pkg/utils/setup"
	"github.com/crossplane/crossplane-runtime/pkg/controller"
	"github.com/crossplane/crossplane-runtime/pkg/feature"
	"github.com/crossplane/crossplane-runtime/pkg/logging"
	"github.com/crossplane/crossplane-runtime/pkg/ratelimiter"
	"k8s.io/apimachinery/pkg/runtime"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"
	metrics "sigs.k8s.io/controller-runtime/pkg/metrics/server"
)

func main() {
	poll := flag.Duration("poll", time.Minute, "How often each resource is checked for drift.")
	rate := flag.Int("max-reconcile-rate", 10, "The most reconciles per second, over all resources.")
	debug := flag.Bool("debug", false, "Log every reconcile.")
	health := flag.String("health-address", "", "Where to serve /readyz, if anywhere.")
	flag.Parse()

	if err := run(*poll, *rate, *debug, *health); err != nil {
		log.Fatal(err)
	}
}

func run(poll time.Duration, rate int, debug bool, health string) error {
	logger := zap.New(zap.UseDevMode(debug))
	ctrl.SetLogger(logger)

	cfg, err := ctrl.GetConfig()
	if err != nil {
		return fmt.Errorf("cannot load the kubeconfig: %w", err)
	}
	mgr, err := ctrl.NewManager(cfg, ctrl.Options{
		Cache:                  cache.Options{SyncPeriod: new(time.Hour)},
		Metrics:                metrics.Options{BindAddress: "0"},
		HealthProbeBindAddress: health,
	})
	if err != nil {
		return fmt.Errorf("cannot create the controller manager: %w", err)
	}
	kinds := runtime.NewSchemeBuilder(
		awsv1beta1.SchemeBuilder.AddToScheme,
		ec2v1beta1.SchemeBuilder.AddToScheme,
		ec2v1alpha1.SchemeBuilder.AddToScheme,
		ec2manualv1alpha1.SchemeBuilder.AddToScheme,
		cachev1alpha1.SchemeBuilder.AddToScheme,
		databasev1beta1.SchemeBuilder.AddToScheme,
		iamv1beta1.SchemeBuilder.AddToScheme,
		logsv1alpha1.SchemeBuilder.AddToScheme,
	)
	if err := kinds.AddToScheme(mgr.GetScheme()); err != nil {
		return fmt.Errorf("cannot register the provider's kinds: %w", err)
	}

	// controlplane installs the CRDs of exactly these kinds.
	err = setup.SetupControllers(mgr, controller.Options{
		Logger:                  logging.NewLogrLogger(logger.WithName("provider-aws")),
		MaxConcurrentReconciles: rate,
		PollInterval:            poll,
		GlobalRateLimiter:       ratelimiter.NewGlobal(rate),
		Features:                &feature.Flags{},
	},
		address.SetupAddress,
		flowlog.SetupFlowLog,
		internetgateway.SetupInternetGateway,
		natgateway.SetupNatGateway,
		route.SetupRoute,
		routetable.SetupRouteTable,
		securitygroup.SetupSecurityGroup,
		securitygrouprule.SetupSecurityGroupRule,
		subnet.SetupSubnet,
		transitgatewayvpcattachment.SetupTransitGatewayVPCAttachment,
		vpc.SetupVPC,
		vpccidrblock.SetupVPCCIDRBlock,
		vpcendpoint.SetupVPCEndpoint,
		vpcpeeringconnection.SetupVPCPeeringConnection,
		cachesubnetgroup.SetupCacheSubnetGroup,
		dbsubnetgroup.SetupDBSubnetGroup,
		loggroup.SetupLogGroup,
		role.SetupRole,
		rolepolicy.SetupRolePolicy,
	)
	if err != nil {
		return fmt.Errorf("cannot set up the controllers: %w", err)
	}
	if err := mgr.AddReadyzCheck("ping", healthz.Ping); err != nil {
		return fmt.Errorf("cannot add a readiness check: %w", err)
	}
	return mgr.Start(ctrl.SetupSignalHandler())
}
