package conformance

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/e2e"
)

const externalName = "crossplane.io/external-name"

func aRestartAtEachStepOfACreateOrARepairLosesNothing(t *testing.T, n *network) {
	const withSSH = oneZone + "securityGroups: [{name: web, ingress: [{fromPort: 22, cidrBlocks: [0.0.0.0/0]}]}]"
	const rule, address = "ingress/web/tcp:22/0.0.0.0/0", "address/euw1-az1"
	n.provider.RestartAtEachStep()
	calls := n.change(withSSH)
	equal(t, "creates", []string{"AllocateAddress", "CreateInternetGateway", "CreateNatGateway", "CreateSubnet", "CreateSubnet", "CreateVpc"},
		slices.Sorted(slices.Values(about(calls, "AllocateAddress", "CreateInternetGateway", "CreateNat", "CreateSubnet", "CreateVpc"))))
	built, group, was := len(n.holdings()), n.id("group/web"), n.status().ResourceIDs

	n.closeSSH(group)
	n.deleteNAT(was[natKey])
	e2e.Call(n.Fixture, n.EC2.ReleaseAddress, &ec2.ReleaseAddressInput{AllocationId: new(was[address])})
	n.provider.Poll()
	for _, key := range []string{rule, address, natKey} {
		n.waitReplaced(key, was[key])
	}
	equal(t, "the ports after the repair", []int32{22}, n.openPorts(group))
	equal(t, "the way out", n.id(natKey), n.routes(private)["0.0.0.0/0"])
	n.rests()
	equal(t, "how much the account holds", built, len(n.holdings()))

	n.change(oneZone + "securityGroups: [{name: web}]")
	equal(t, "the ports after the edit", nil, n.openPorts(group))
}

// A NAT gateway takes minutes, so its provider has long stopped allowing for an ID that is not yet saved.
func theProviderSavesANewIDWhileTheFunctionIsAway(t *testing.T, n *network) {
	n.provider.RestartAtEachStep()
	gone := ""
	for _, cause := range []func(){func() { n.submit(oneZone) }, func() { gone = n.id(natKey); n.deleteNAT(gone) }} {
		n.AWS.Set(func(b *awsproxy.Behaviour) { b.NATPending = awsproxy.Forever })
		since := n.mark()
		cause()
		n.Eventually(func() error {
			if len(about(since(), "CreateNatGateway")) == 0 {
				return errors.New("no NAT gateway has been asked for")
			}
			return nil
		})
		nat := n.objects()[natKey]
		n.Eventually(func() error {
			policies, _, _ := unstructured.NestedStringSlice(n.refresh(nat).Object, "spec", "managementPolicies")
			return differ("the provider may save the ID", true, slices.Contains(policies, "LateInitialize"))
		})

		resume := n.pause()
		n.AWS.Set(func(b *awsproxy.Behaviour) { b.NATPending = 0 })
		n.Eventually(func() error {
			if id := n.refresh(nat).GetAnnotations()[externalName]; !strings.HasPrefix(id, "nat-") || id == gone {
				return fmt.Errorf("the NAT gateway's object has the external name %q", id)
			}
			return nil
		})
		n.restart()
		resume()
		n.waitReplaced(natKey, gone)
		equal(t, "creates", []string{"CreateNatGateway"}, about(since(), "CreateNatGateway"))
		equal(t, "the way out", n.id(natKey), n.routes(private)["0.0.0.0/0"])
	}
}

// pause keeps Crossplane from calling the function for this network.
func (n *network) pause() (resume func()) {
	n.t.Helper()
	xr := n.composite()
	n.Patch(xr, `metadata: {annotations: {crossplane.io/paused: "true"}}`)
	n.WaitForReason(xr, "Synced", "ReconcilePaused")
	return func() {
		n.t.Helper()
		// Crossplane's circuit breaker may drop the event, and a paused composite has no TTL to fall back on.
		n.Eventually(func() error {
			n.Patch(xr, fmt.Sprintf(`metadata: {annotations: {crossplane.io/paused: null, poked: %q}}`, time.Now().Format(time.TimeOnly)))
			return differ("paused", false, controlplane.ConditionsOf(xr).Get("Synced").Reason == "ReconcilePaused")
		})
	}
}

// composite returns the network's composite.
func (n *network) composite() *e2e.Object {
	n.t.Helper()
	n.must(n.Plane.Refresh(n.t.Context(), n.o))
	xr := n.o.DeepCopy()
	if n.scope == cluster {
		xr = &e2e.Object{}
		xr.SetGroupVersionKind(n.o.GroupVersionKind().GroupVersion().WithKind("XNetwork"))
		xr.SetName(controlplane.Field(n.o, "spec", "resourceRef", "name"))
	}
	return xr
}
