package e2e

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/controlplane"
)

// Region is where a Fixture's EC2 client and Picture look.
const Region = "eu-west-1"

const fixturePrefix = "e2e-"

// An Object is a Kubernetes object of any kind.
type Object = controlplane.Object

// A Fixture is one test's share of the plane. Its methods fail the test on an error.
type Fixture struct {
	Plane *controlplane.Plane
	// Namespace is also the name of both providers' ProviderConfig for AWS. It is unique on the
	// plane, so it is a good start for the names of cluster-scoped objects too.
	Namespace string
	AWS       *awsproxy.Account
	// EC2 calls as the account's owner, whom no fault hits.
	EC2 *ec2.Client

	t   *testing.T
	env *Env
	// ctx outlives the test's own, for the clean-up.
	ctx context.Context
}

var notInName = regexp.MustCompile(`[^a-z0-9]+`)

// NewFixture gives a test a namespace and an AWS account. If the test fails, they are described in
// its log.
func (e *Env) NewFixture(t *testing.T) *Fixture {
	t.Helper()
	hint := notInName.ReplaceAllString(strings.ToLower(strings.TrimPrefix(t.Name(), "Test")), "-")
	f := &Fixture{
		Plane:     e.Plane,
		Namespace: strings.TrimRight(fmt.Sprintf("%s%d-%.20s", fixturePrefix, e.fixtures.Add(1), hint), "-"),
		t:         t,
		env:       e,
		ctx:       context.WithoutCancel(t.Context()),
	}
	var err error
	f.AWS, err = e.Plane.NewAccount(f.ctx, f.Namespace)
	f.must(err)
	f.EC2 = f.AWS.Client(awsproxy.Test, Region)
	f.Apply(`{apiVersion: v1, kind: Namespace, metadata: {name: $NAMESPACE}}`)

	t.Cleanup(func() {
		objects := f.objects()
		if t.Failed() {
			f.dump(objects)
		}
		f.retire(objects)
	})
	return f
}

func (f *Fixture) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

// Call makes an EC2 call that must succeed: Call(f, f.EC2.CreateVpc, &ec2.CreateVpcInput{...}).
func Call[In, Out any](f *Fixture, op func(context.Context, *In, ...func(*ec2.Options)) (*Out, error), in *In) *Out {
	f.t.Helper()
	out, err := op(f.ctx, in)
	f.must(err)
	return out
}

// Services reads what the account holds beside EC2.
func (f *Fixture) Services() awsproxy.Services {
	f.t.Helper()
	services, err := f.AWS.Services(Region)
	f.must(err)
	return services
}

// objects returns the fixture's claims, composites and managed resources, each before what it makes.
func (f *Fixture) objects() []*Object {
	f.t.Helper()
	var objects []*Object
	for _, category := range []string{"claim", "composite", "managed"} {
		objects = append(objects, f.list(category)...)
	}
	return objects
}

// retire pauses what the test leaves behind. Left alone it would be polled for the rest of the run,
// and deleting it would cost as much as creating it did.
func (f *Fixture) retire(objects []*Object) {
	f.t.Helper()
	for _, o := range objects {
		f.must(client.IgnoreNotFound(f.TryPatch(o, `metadata: {annotations: {crossplane.io/paused: "true"}}`)))
	}
}
