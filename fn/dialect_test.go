package fn_test

import (
	"testing"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/proto"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/object"
)

// callAsOlder calls the function as Crossplane did before it listed capabilities, until the requirements settle.
//
//nolint:staticcheck // Those releases have only the deprecated fields.
func (n *network) callAsOlder() *fnv1.RunFunctionResponse {
	n.t.Helper()
	n.last, _ = n.Call() // Only its request is used.
	var asked *fnv1.Requirements
	// v1.16 gives up after five calls.
	for range 5 {
		rsp := n.again(func(req *fnv1.RunFunctionRequest) {
			req.Meta, req.RequiredResources, req.RequiredSchemas, req.ExtraResources = nil, nil, nil, map[string]*fnv1.Resources{}
			for key, selector := range asked.GetExtraResources() {
				req.ExtraResources[key] = n.Select(selector)
			}
		})
		now := rsp.GetRequirements()
		equal(n.t, "requirements in fields that it does not know", len(now.GetResources())+len(now.GetSchemas()), 0)
		for key, selector := range now.GetExtraResources() {
			equal(n.t, "the namespace of "+key, selector.GetNamespace(), "")
		}
		if proto.Equal(now, asked) {
			return rsp
		}
		asked = now
	}
	n.t.Fatal("the requirements did not settle")
	return nil
}

func crd(plural, group, version string) string {
	return "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: " + plural + "." + group + "}, " +
		"spec: {versions: [{name: " + version + ", served: true}]}}"
}

func TestAnOlderRenderIsAskedInItsOwnFields(t *testing.T) {
	t.Parallel()
	n := platform.start(t, small, listsClusters, cluster("", "network: net"), pool,
		crd("clusters", "example.org", "v1"), crd("addresspools", facts.Group, facts.Version))
	delete(n.Composite.Get("metadata"), "creationTimestamp")
	desired := n.callAsOlder().GetDesired().GetResources()
	equal(t, "a consumer is found", desired[protect.InUseKey] != nil, true)
	lease := object.From(desired["lease/10.0.0.0/16"].GetResource())
	equal(t, "the range is leased from", lease.Text("spec", "forProvider", "pool"), "corp")
	equal(t, "the lease is paused", managed.Paused(lease), false)
}

func TestAnOlderRenderFailsOnARefusalThatItWouldNotShow(t *testing.T) {
	t.Parallel()
	n := platform.start(t, "cidrBlock: bad")
	delete(n.Composite.Get("metadata"), "creationTimestamp")
	wantFit(t, fatal(n.callAsOlder()), "spec.cidrBlock: ")
}

func TestAnOlderCrossplaneThatCannotReadTheClaimStartsNothing(t *testing.T) {
	t.Parallel()
	n := claim.start(t, small)
	vpc := object.From(n.callAsOlder().GetDesired().GetResources()["vpc"].GetResource())
	equal(t, "the VPC is paused", managed.Paused(vpc), true)
}
