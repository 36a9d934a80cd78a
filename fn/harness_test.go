package fn_test

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"
	"sigs.k8s.io/yaml"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// In these tests a spec is the inside of a YAML flow map. It is in eu-west-1 and
// has 10.0.0.0/16, unless it says otherwise; null takes a field away.

// A flavour is a way of asking for a network.
type flavour struct{ provider, kind, namespace, name string }

var (
	claim      = flavour{"provider-aws", api.KindClaim, "team-a", "net"}
	upjetClaim = flavour{"upjet", api.KindClaim, "team-a", "net"}
	namespaced = flavour{"upjet-namespaced", api.KindNetwork, "team-a", "net"}
	platform   = flavour{"provider-aws", api.KindComposite, "", "net"}
)

func onEachProvider(t *testing.T, test func(t *testing.T, f flavour)) {
	t.Helper()
	t.Parallel()
	for _, f := range []flavour{claim, upjetClaim, namespaced} {
		t.Run(f.provider, func(t *testing.T) { test(t, f) })
	}
}

func parse(t *testing.T, text string) object.Object {
	t.Helper()
	s := &structpb.Struct{}
	if err := yaml.Unmarshal([]byte(text), s); err != nil {
		t.Fatalf("cannot parse %s: %v", text, err)
	}
	return object.From(s)
}

func (f flavour) manifest(t *testing.T, spec string) object.Object {
	t.Helper()
	fields := parse(t, "{region: eu-west-1, cidrBlock: 10.0.0.0/16, writeConnectionSecretToRef: {name: net}}")
	written := parse(t, "{"+strings.ReplaceAll(spec, "\t", " ")+"}")
	if written["addressPool"] != nil || written["ipamPool"] != nil || written["existing"] != nil {
		delete(fields, "cidrBlock")
	}
	maps.Copy(fields, written)
	meta := object.Object{}.Set("name", f.name).Set("namespace", f.namespace)
	return object.New(api.APIVersion, f.kind).SetObject("metadata", meta).SetObject("spec", fields)
}

func settings(data string) string {
	return "{apiVersion: apiextensions.crossplane.io/v1beta1, kind: EnvironmentConfig, metadata: {name: netclaim}, data: {" + data + "}}"
}

// open lets every tenant name anything, and create roles.
var open = settings(`roles: {create: true}, access: [{namespaces: ["*"], resources: ["*"], providerConfigs: ["*"], acceptPeering: ["*"]}]`)

// A network is a cluster that holds one network, and what has happened to it.
type network struct {
	*offline.Cluster
	t       *testing.T
	flavour flavour
	last    offline.Pass
	// events are the messages of all results so far.
	events []string
	// aws is what the providers have made, by key, and history each change to it: +KEY, -KEY or ~KEY.
	aws     map[string]object.Object
	history []string
	// neighbours are the names of other networks' objects.
	neighbours []string
}

// start stores a network and the other objects, and runs nothing yet.
func (f flavour) start(t *testing.T, spec string, others ...string) *network {
	t.Helper()
	n := &network{Cluster: offline.New(f.manifest(t, spec), f.provider), t: t, flavour: f}
	n.Store()
	n.put(others...)
	return n
}

// build brings a network to Ready.
func (f flavour) build(t *testing.T, spec string, others ...string) *network {
	t.Helper()
	n := f.start(t, spec, others...)
	n.settle()
	n.wantSettled()
	return n
}

// put stores objects, in place of any of the same kind and name.
func (n *network) put(manifests ...string) {
	n.t.Helper()
	for _, text := range manifests {
		o := parse(n.t, text)
		n.Remove(o)
		n.Others = append(n.Others, o)
	}
}

func (n *network) note(p offline.Pass) {
	n.last = p
	for _, r := range p.Response.GetResults() {
		n.events = append(n.events, r.GetMessage())
	}
	now := map[string]object.Object{}
	for _, o := range n.All() {
		if id := o.Annotation("crossplane.io/external-name"); id != "" && !slices.Contains(n.neighbours, o.Name()) {
			now[o.Annotation(managed.AnnotationKey)] = o.Get("spec", "forProvider").Clone().Set("id", id)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(now)) {
		if n.aws[key] == nil {
			n.history = append(n.history, "+"+key)
		} else if !proto.Equal(n.aws[key].Struct(), now[key].Struct()) {
			n.history = append(n.history, "~"+key)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(n.aws)) {
		if now[key] == nil {
			n.history = append(n.history, "-"+key)
		}
	}
	n.aws = now
}

// pass is one reconciliation by Crossplane, in which no provider acts.
func (n *network) pass() (changed bool) {
	n.t.Helper()
	p, err := n.Call()
	if err == nil {
		n.note(p)
		changed, err = n.Apply(p.Response)
	}
	if err != nil {
		n.t.Fatal(err)
	}
	return changed
}

// stall runs for as long as any change takes, while the providers leave the given keys alone.
func (n *network) stall(keys ...string) {
	n.t.Helper()
	for range 16 {
		n.round(keys...)
	}
}

// round is one pass, after which the providers act on all but the given keys.
func (n *network) round(except ...string) {
	n.t.Helper()
	n.pass()
	n.SyncClaim()
	for _, o := range n.All() {
		if !slices.Contains(except, o.Annotation(managed.AnnotationKey)) {
			n.Reconcile(o)
		}
	}
	n.Now = n.Now.Add(time.Minute)
}

// settle runs until nothing changes. It returns every resource that was touched
// on the way, less the links that only some providers have an object for.
func (n *network) settle() []string {
	n.t.Helper()
	before := n.aws
	n.history = nil
	n.Restart()
	if _, err := n.Settle(n.note); err != nil {
		n.t.Fatal(err)
	}
	var touched []string
	for _, event := range n.history {
		switch key := event[1:]; {
		case isLink(key):
		case before[key] == nil:
			touched = append(touched, "+"+key)
		case n.aws[key] == nil:
			touched = append(touched, "-"+key)
		default:
			touched = append(touched, "~"+key)
		}
	}
	slices.Sort(touched)
	return slices.Compact(touched)
}

func isLink(key string) bool {
	return plan.KindOf(key) == plan.KindAssociation || strings.HasPrefix(key, "endpoint-")
}

func (n *network) write(spec string) {
	n.t.Helper()
	n.Edit(n.flavour.manifest(n.t, spec))
}

// edit carries out a sound edit, and returns what it touched.
func (n *network) edit(spec string) []string {
	n.t.Helper()
	n.write(spec)
	touched := n.settle()
	n.wantSettled()
	return touched
}

func (n *network) status() api.NetworkStatus {
	n.t.Helper()
	var s api.NetworkStatus
	if err := n.Composite.Get("status").Decode(&s); err != nil {
		n.t.Fatal(err)
	}
	return s
}

// keys lists the composed resources whose keys start so.
func (n *network) keys(prefix string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(n.Composed)), func(key string) bool { return !strings.HasPrefix(key, prefix) })
}

func (n *network) id(key string) string { return n.aws[key].Text("id") }

func (n *network) field(key, name string) string {
	return n.Composed[key].Text("spec", "forProvider", name)
}

func (n *network) paused(key string) bool {
	return n.Composed[key].Annotation("crossplane.io/paused") == "true"
}

func (n *network) tags(key string) map[string]string {
	tags := map[string]string{}
	for _, pair := range n.Composed[key].List("spec", "forProvider", "tags") {
		tags[pair.Text("key")] = pair.Text("value")
	}
	for name, value := range n.Composed[key].Get("spec", "forProvider", "tags") {
		tags[name] = value.GetStringValue()
	}
	return tags
}

// fail has a provider report an error.
func (n *network) fail(key, message string) {
	n.SetCondition(n.Composed[key], "Synced", "False", "ReconcileError", message)
}

// want checks one of the composite's conditions, written "TYPE=STATUS/REASON: MESSAGE", against a pattern.
func (n *network) want(pattern string) {
	n.t.Helper()
	kind, _, _ := strings.Cut(pattern, "=")
	c := n.Composite.Condition(kind)
	got := kind + "=" + object.Object(c).Text("status") + "/" + c.Reason() + ": " + c.Message()
	if !fits(got, pattern) {
		n.t.Fatalf("got %s\nwant %s\nproblems: %q", got, pattern, n.last.Problems())
	}
}

func (n *network) wantSettled() {
	n.t.Helper()
	n.want("Valid=True")
	n.want("Provisioned=True/Available")
	n.want("Ready=True")
}

// wantOrder checks that these changes happened, and first happened in this order.
func (n *network) wantOrder(events ...string) {
	n.t.Helper()
	last := -1
	for _, event := range events {
		i := slices.Index(n.history, event)
		if i <= last {
			n.t.Fatalf("want the order %q in %q", events, n.history)
		}
		last = i
	}
}

// fits reports whether a text starts with a pattern, in which … stands for anything.
func fits(text, pattern string) bool {
	for i, part := range strings.Split(pattern, "…") {
		before, after, found := strings.Cut(text, part)
		if !found || i == 0 && before != "" {
			return false
		}
		text = after
	}
	return true
}

func wantFit(t *testing.T, got []string, patterns ...string) {
	t.Helper()
	if !slices.EqualFunc(got, patterns, fits) {
		t.Errorf("got:\n\t%s\nwant:\n\t%s", strings.Join(got, "\n\t"), strings.Join(patterns, "\n\t"))
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// wantWords compares a list with words between spaces, in any order.
func wantWords(t *testing.T, what string, got []string, words string) {
	t.Helper()
	equal(t, what, slices.Sorted(slices.Values(got)), slices.Sorted(strings.FieldsSeq(words)))
}
