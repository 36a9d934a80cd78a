package e2e

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/upjetstandin"
)

// The upjet tests run on the real API server, Crossplane and CRDs, but on a stand-in for the provider.

var startStandIn = sync.OnceValues(func() (*upjetstandin.Provider, error) {
	return upjetstandin.Start(context.Background(), env.Plane.Config)
})

// An upjetNetwork is a claim on the upjet provider, or a Network. It is named net, as is its Secret.
type upjetNetwork struct {
	subject
	kind    string
	account *upjetstandin.Account
}

// newUpjetNetwork starts a parallel test of a NetworkClaim or a Network. It creates nothing yet.
func newUpjetNetwork(t *testing.T, kind string) *upjetNetwork {
	t.Helper()
	if kind == "Network" {
		needsV2(t, "namespaced composites")
	}
	crds := OutsideCRDs(t, "upjet")
	f := parallel(t)
	env.Install(t, crds)
	provider, err := startStandIn()
	f.must(err)
	n := &upjetNetwork{subject{Fixture: f}, kind, provider.Account(f.Namespace)}
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("The stand-in's writes:\n%s", strings.Join(n.log(0), "\n"))
		}
	})
	return n
}

func onBothUpjetKinds(t *testing.T, test func(*testing.T, *upjetNetwork)) {
	t.Helper()
	t.Parallel()
	for _, kind := range []string{"NetworkClaim", "Network"} {
		t.Run(kind, func(t *testing.T) { test(t, newUpjetNetwork(t, kind)) })
	}
}

// change gives the network a spec, waits until that has been carried out, and returns the writes that it took.
func (n *upjetNetwork) change(spec string) upjetLog {
	n.t.Helper()
	start := len(n.account.Writes())
	if n.kind == "Network" {
		n.o = n.Apply(`
			apiVersion: aws.netclaim.dev/v1alpha1
			kind: Network
			metadata: {name: net}
			spec:
			  providerConfigName: $NAMESPACE
			  writeConnectionSecretToRef: {name: net}
			  ` + strings.ReplaceAll(n.expand(spec), "\n", "\n  "))
	} else {
		n.o = n.Claim("net", spec+"\ncompositionRef: {name: "+controlplane.UpjetComposition+"}")
	}
	n.settle()
	n.WaitFor(n.o, "Valid", "True")
	return n.log(start)
}

func (n *upjetNetwork) id(key string) string { return n.account.Resources()[key].ID }

func (n *upjetNetwork) keys() []string { return slices.Sorted(maps.Keys(n.account.Resources())) }

// routes maps each route, less the prefix of its key, to the key of its target.
func (n *upjetNetwork) routes() map[string]string {
	resources, routes := n.account.Resources(), map[string]string{}
	for _, route := range resources {
		for _, target := range resources {
			if slices.ContainsFunc([]string{"gatewayId", "natGatewayId", "egressOnlyGatewayId"}, func(field string) bool { return route.Fields.Text(field) == target.ID }) {
				routes[strings.TrimPrefix(route.Key, "route/")] = target.Key
			}
		}
	}
	return routes
}

// restsUntouched has the provider and the function look at everything again, and fails the test if
// that changes a spec or the account.
func (n *upjetNetwork) restsUntouched() {
	n.t.Helper()
	generations := func() map[string]int64 {
		all := map[string]int64{}
		for _, o := range n.Managed("net") {
			if upjetstandin.Serves(o.GroupVersionKind().Group) {
				all[controlplane.Name(o)] = o.GetGeneration()
			}
		}
		return all
	}
	before, writes := generations(), len(n.account.Writes())
	equal(n.t, "managed resources", len(n.keys()), len(before))
	for _, o := range append(n.Managed("net"), n.o) {
		n.Patch(o, fmt.Sprintf(`metadata: {annotations: {poked: %q}}`, time.Now()))
	}
	n.Consistently(func() error { return differ("writes", nil, n.log(writes)) })
	equal(n.t, "generations", before, generations())
}

// waitNoObjects waits until nothing is left of the network in the cluster.
func (n *upjetNetwork) waitNoObjects() {
	n.t.Helper()
	n.WaitGone(n.o)
	n.Eventually(func() error { return differ("the Secret", nil, n.Secret("net")) })
	n.Eventually(func() error { return differ("objects left", nil, namesOf(n.objects())) })
}

func (n *upjetNetwork) waitEmptyAccount() {
	n.t.Helper()
	n.Eventually(func() error { return differ("what the account holds", nil, n.keys()) })
}

// An upjetLog has a line for each of the stand-in's writes, oldest first.
type upjetLog []string

func (n *upjetNetwork) log(from int) upjetLog {
	var log upjetLog
	for _, w := range n.account.Writes()[from:] {
		log = append(log, w.String())
	}
	return log
}

// is fails the test unless the log has just these lines, in any order.
func (l upjetLog) is(t *testing.T, lines ...string) {
	t.Helper()
	equal(t, "writes", sorted(lines), sorted(l))
}

// has fails the test unless each line is in the log, after the one before.
func (l upjetLog) has(t *testing.T, lines ...string) {
	t.Helper()
	rest := l
	for _, line := range lines {
		i := slices.Index(rest, line)
		if i < 0 {
			t.Errorf("want in this order %q, got:\n%s", lines, strings.Join(l, "\n"))
			return
		}
		rest = rest[i+1:]
	}
}

// about returns the lines that hold any of the phrases.
func (l upjetLog) about(phrases ...string) upjetLog {
	return slices.DeleteFunc(slices.Clone(l), func(line string) bool {
		return !slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(line, phrase) })
	})
}
