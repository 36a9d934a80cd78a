package conformance

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/e2e"
	"github.com/netclaim/netclaim/test/upjetstandin"
	"github.com/netclaim/netclaim/test/upjetstandin/terraform"
)

// A scope is the kind that asks for a network, and so which of upjet's two sets of CRDs builds it.
type scope string

const (
	cluster    scope = "NetworkClaim"
	namespaced scope = "Network"
)

// Parts of specs.
const (
	oneZone  = "region: eu-west-1\ncidrBlock: 10.0.0.0/16\navailabilityZones: [euw1-az1]\n"
	isolated = oneZone + "tiers: [{name: data, type: Isolated}]\n"
)

// A network is named net, and has an account and a Terraform provider of its own.
type network struct {
	*e2e.Fixture
	provider *upjetstandin.Session

	t     *testing.T
	scope scope
	o     *e2e.Object
}

func newNetwork(t *testing.T, s scope) *network {
	t.Helper()
	r := sharedRig(t)
	n := &network{Fixture: r.NewFixture(t), t: t, scope: s}
	n.AWS.Set(func(b *awsproxy.Behaviour) { b.DeletedAttachmentsLinger = true })
	access := terraform.Access{URL: r.Plane.AWS.URL, Region: e2e.Region}
	access.Key, access.Secret = n.AWS.Keys(awsproxy.Terraform)
	var err error
	n.provider, err = r.engine.Connect(t.Context(), n.Namespace, access)
	n.must(err)
	t.Cleanup(func() { n.must(n.provider.Close()) })
	return n
}

func (n *network) must(err error) {
	n.t.Helper()
	if err != nil {
		n.t.Fatal(err)
	}
}

// submit replaces the network's spec, and does not wait.
func (n *network) submit(spec string) {
	n.t.Helper()
	if n.scope == cluster {
		n.o = n.Claim("net", spec+"\ncompositionRef: {name: "+controlplane.UpjetComposition+"}")
		return
	}
	n.o = n.Apply("apiVersion: aws.netclaim.dev/v1alpha1\nkind: Network\nmetadata: {name: net}\nspec:\n  providerConfigName: $NAMESPACE\n  " +
		strings.ReplaceAll(strings.ReplaceAll(spec, "\t", ""), "\n", "\n  "))
}

// change carries out a spec, and returns the calls that this took.
func (n *network) change(spec string) []string {
	n.t.Helper()
	since := n.mark()
	n.submit(spec)
	n.settle()
	return since()
}

type status struct {
	ObservedGeneration int64             `json:"observedGeneration"`
	ResourceIDs        map[string]string `json:"resourceIds"`
}

func (n *network) status() (s status) {
	n.t.Helper()
	n.Read(n.o, "status", &s)
	return s
}

// id returns the ID that the network publishes for a resource.
func (n *network) id(key string) string {
	n.t.Helper()
	id := n.status().ResourceIDs[key]
	if id == "" {
		n.t.Fatalf("the status has no ID for %s", key)
	}
	return id
}

// settle waits until the network is Ready, and neither netclaim nor the provider has anything left to do.
func (n *network) settle() {
	n.t.Helper()
	n.Eventually(n.settled)
	n.poll()
	n.Eventually(n.settled)
}

func (n *network) settled() error {
	n.t.Helper()
	generation, c := n.status().ObservedGeneration, controlplane.ConditionsOf(n.o)
	if c.Get("Valid").Status == "False" && generation == n.o.GetGeneration() {
		n.t.Fatalf("the spec is refused: %s", c)
	}
	if generation != n.o.GetGeneration() || c.Get("Provisioned").Reason != "Available" || c.Get("Ready").Status != "True" {
		return fmt.Errorf("the network has not settled: its status is of generation %d of %d, and %s", generation, n.o.GetGeneration(), c)
	}
	return nil
}

// poll has the provider compare every resource with its spec, and carry out what it finds.
func (n *network) poll() {
	n.t.Helper()
	n.Eventually(n.provider.Poll())
}

// restart restarts the provider, and waits until it has looked at everything.
func (n *network) restart() {
	n.t.Helper()
	n.Eventually(n.provider.Restart)
	n.poll()
}

// rests fails the test if a restart of the provider or the function's next passes write to AWS or change a spec.
func (n *network) rests() {
	n.t.Helper()
	since := n.mark()
	before := n.generations()
	n.restart()
	n.Consistently(func() error { return differ("writes at rest", nil, since()) })
	equal(n.t, "generations at rest", before, n.generations())
	equal(n.t, "fields that the provider has copied and enforces", nil, n.copies())
	n.must(n.settled())
}

// objects returns the network's upjet objects, by key.
func (n *network) objects() map[string]*e2e.Object {
	n.t.Helper()
	byKey := map[string]*e2e.Object{}
	for _, o := range n.Managed("net") {
		if upjetstandin.Serves(o.GroupVersionKind().Group) {
			byKey[o.GetAnnotations()["crossplane.io/composition-resource-name"]] = o
		}
	}
	return byKey
}

// refresh updates an object, unless it is gone. A wait does that to spare the API server a list of every kind.
func (n *network) refresh(o *e2e.Object) *e2e.Object {
	n.t.Helper()
	n.must(client.IgnoreNotFound(n.Plane.Refresh(n.t.Context(), o)))
	return o
}

func (n *network) generations() map[string]int64 {
	n.t.Helper()
	byKey := map[string]int64{}
	for key, o := range n.objects() {
		byKey[key] = o.GetGeneration()
	}
	return byKey
}

// fields returns the names in an object's spec.forProvider.
func fields(o *e2e.Object) []string {
	return slices.Sorted(maps.Keys(o.Object["spec"].(map[string]any)["forProvider"].(map[string]any)))
}

// mark returns a function that lists the provider's writes from now on. Each is an action, with AWS's error if any.
func (n *network) mark() (since func() []string) {
	from := len(n.AWS.Writes(awsproxy.Terraform))
	return func() []string {
		var calls []string
		for _, w := range n.AWS.Writes(awsproxy.Terraform)[from:] {
			calls = append(calls, strings.TrimSpace(w.Action+" "+w.Error))
		}
		return calls
	}
}

// about returns the calls that hold any of the phrases.
func about(calls []string, phrases ...string) []string {
	return slices.DeleteFunc(slices.Clone(calls), func(call string) bool {
		return !slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(call, phrase) })
	})
}

// delete deletes the network, waits until its objects are gone, and returns the calls that this took.
func (n *network) delete() []string {
	n.t.Helper()
	since := n.mark()
	n.Delete(n.o)
	n.WaitGone(n.o)
	n.Eventually(func() error { return differ("objects left", nil, slices.Sorted(maps.Keys(n.objects()))) })
	return since()
}
