// Command clusterapi runs Cluster API AWS's own network code once, against a mock AWS.
// It reads an AWSCluster on standard input, and prints it as that code leaves it.
//
// It is a module of its own, because Cluster API and provider-aws need different Kubernetes libraries.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"

	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"k8s.io/apimachinery/pkg/runtime"
	infrav1 "sigs.k8s.io/cluster-api-provider-aws/v2/api/v1beta2"
	"sigs.k8s.io/cluster-api-provider-aws/v2/pkg/cloud/scope"
	"sigs.k8s.io/cluster-api-provider-aws/v2/pkg/cloud/services/network"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
)

func main() {
	endpoint := flag.String("endpoint", "", "The URL of the mock AWS.")
	key := flag.String("key", "", "The access key of an account there.")
	flag.Parse()
	if err := run(*endpoint, *key); err != nil {
		log.Fatal(err)
	}
}

func run(endpoint, key string) error {
	if endpoint == "" || key == "" {
		return errors.New("cannot run without -endpoint and -key")
	}
	cluster := &infrav1.AWSCluster{}
	decoder := json.NewDecoder(os.Stdin)
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(cluster); err != nil {
		return fmt.Errorf("cannot read the AWSCluster: %w", err)
	}
	scheme := runtime.NewScheme()
	if err := infrav1.AddToScheme(scheme); err != nil {
		return fmt.Errorf("cannot register Cluster API's kinds: %w", err)
	}
	clusterScope, err := scope.NewClusterScope(scope.ClusterScopeParams{
		Client:     fake.NewClientBuilder().WithScheme(scheme).WithObjects(cluster).WithStatusSubresource(cluster).Build(),
		Cluster:    &clusterv1.Cluster{ObjectMeta: *cluster.ObjectMeta.DeepCopy()},
		AWSCluster: cluster,
		// That is the controller's default.
		TagUnmanagedNetworkResources: true,
	})
	if err != nil {
		return fmt.Errorf("cannot make the cluster's scope: %w", err)
	}
	service := network.NewService(clusterScope)
	service.EC2Client = ec2.New(ec2.Options{
		Region: cluster.Spec.Region, BaseEndpoint: &endpoint, Credentials: credentials.NewStaticCredentialsProvider(key, "dummy", ""),
	})
	if err := service.ReconcileNetwork(); err != nil {
		return fmt.Errorf("cannot reconcile the network: %w", err)
	}
	return json.NewEncoder(os.Stdout).Encode(cluster)
}
