package modeltest

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	input "github.com/netclaim/netclaim/input/v1alpha1"
	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/object"
)

const (
	namespace  = "team-a"
	secretName = "network"
)

// A setup is a kind of network and the provider that builds it.
type setup struct{ kind, provider string }

var setups = []setup{
	{api.KindClaim, "provider-aws"}, {api.KindClaim, "upjet"}, {"Network", "upjet-namespaced"},
	{api.KindClaim, "provider-aws"}, {api.KindComposite, "provider-aws"},
	{api.KindClaim, "provider-aws"}, {api.KindClaim, "upjet"}, {"Network", "upjet-namespaced"},
	{api.KindClaim, "upjet"}, {api.KindComposite, "upjet"},
}

// A draft is a spec as the user wrote it.
type draft struct {
	*api.NetworkSpec
	edit string
	// wrong drafts must be refused, and sure ones accepted.
	wrong, sure bool
}

// A run is one network, with all that the model knows of it.
type run struct {
	dice
	setup
	upjet, pools bool
	cluster      *offline.Cluster
	aws          *account
	objects      []*managed // The oldest first.
	byName       map[string]*managed
	// desired is what was last applied.
	desired map[string]*fnv1.Resource

	theme             string
	written, accepted *draft
	// want is what the accepted spec asks for.
	want *expectation
	// refused and waiting say why the last pass did not take up what is written.
	refused, waiting bool
	rough, deleting  bool
	// emptying says that the claim is being deleted under the policy Delete.
	emptying bool

	published publication
	// whole holds each value that a list has rightly had.
	whole      map[string]bool
	primaries  map[slot]string
	lastWayOut map[string]*resource
	// guarded holds the IDs of the subnets that an ACL took, and that every spec since has given one.
	guarded map[string]bool

	fault   *fault
	passes  int
	history []event
	// seen names the edits and the fields that were accepted, and the other things that happened.
	seen []string
}

type event struct {
	pass   int
	format string
	args   []any
}

// A violation ends a run, as a panic that attempt recovers.
type violation struct {
	check  check
	detail string
}

func (r *run) fail(c check, format string, args ...any) {
	panic(&violation{c, fmt.Sprintf(format, args...)})
}

func (r *run) attempt(steps func()) (v *violation) {
	defer func() {
		if caught := recover(); caught != nil {
			var ok bool
			if v, ok = caught.(*violation); !ok {
				panic(fmt.Sprintf("%v\n%s", caught, r.story(0)))
			}
		}
	}()
	steps()
	return nil
}

func (r *run) log(format string, args ...any) {
	r.history = append(r.history, event{r.passes, format, args})
}

// story tells all that the user did, and the last few things that happened.
func (r *run) story(last int) string {
	lines := []string{fmt.Sprintf("%s on %s, pools=%t", r.kind, r.provider, r.pools)}
	for i, e := range r.history {
		if strings.HasPrefix(e.format, "* ") || i >= len(r.history)-last {
			lines = append(lines, fmt.Sprintf("%4d ", e.pass)+fmt.Sprintf(e.format, e.args...))
		}
	}
	return strings.Join(lines, "\n")
}

func newRun(d dice, s setup, pools bool) *run {
	r := &run{
		dice: d, setup: s, upjet: s.provider != "provider-aws", pools: pools,
		aws: &account{byID: map[string]*resource{}, places: map[string]string{}}, byName: map[string]*managed{},
		published: publication{}, whole: map[string]bool{}, primaries: map[slot]string{}, lastWayOut: map[string]*resource{},
		guarded: map[string]bool{},
	}
	r.cluster = offline.New(r.manifest(&api.NetworkSpec{}), s.provider)
	r.cluster.Store()
	all := []string{"*"}
	settings := object.New(input.SettingsAPIVersion, input.SettingsKind).SetObject("metadata", object.Object{}.Set("name", input.DefaultSettings)).
		SetObject("data", must(object.Encode(&input.Settings{
			Access: []input.Access{{Namespaces: all, ProviderConfigs: all, Resources: all, AcceptPeering: all}}, Roles: &input.Roles{Create: true},
		})))
	r.cluster.Others = append(r.cluster.Others, settings)
	if pools {
		pool := object.New(facts.APIVersion, facts.KindPool).SetObject("metadata", object.Object{}.Set("name", "shared")).
			SetObject("spec", object.Object{}.SetTexts("cidrBlocks", []string{"10.0.0.0/12"}))
		r.cluster.Others = append(r.cluster.Others, pool)
		r.cluster.Installed = []string{facts.APIVersion + "/" + facts.KindPool, facts.APIVersion + "/" + kindLease, facts.NamespacedAPIVersion + "/" + kindLease}
	}
	return r
}

func (r *run) manifest(s *api.NetworkSpec) object.Object {
	meta, spec := object.Object{}.Set("name", "payments"), must(object.Encode(s))
	if r.kind != api.KindComposite {
		meta.Set("namespace", namespace)
		spec.SetObject("writeConnectionSecretToRef", object.Object{}.Set("name", secretName))
	}
	return object.New(api.APIVersion, r.kind).SetObject("metadata", meta).SetObject("spec", spec)
}

// specText puts off encoding a spec until a story is told.
type specText struct{ spec *api.NetworkSpec }

func (s specText) String() string { return strings.ReplaceAll(asJSON(s.spec), `"`, "") }

func (r *run) write(d *draft) {
	r.written = d
	for _, m := range r.objects {
		m.unwantedFor = 0
	}
	r.log("* %s: %s", d.edit, specText{d.NetworkSpec})
	r.cluster.Edit(r.manifest(d.NetworkSpec))
}

// pass runs the function once, and holds what it did to every check. It reports whether any object changed.
func (r *run) pass() bool {
	if r.rough && r.chance(4) {
		r.log("Crossplane is stopped halfway")
		r.compose(false)
		r.tick()
	}
	return r.compose(true)
}

// interrupt leaves some objects, and the status, as they were. Crossplane deletes first, and writes the status last.
func (r *run) interrupt(rsp *fnv1.RunFunctionResponse) (status object.Object) {
	desired := rsp.GetDesired()
	for _, key := range slices.Sorted(maps.Keys(desired.GetResources())) {
		switch {
		case r.chance(50):
		case r.cluster.Composed[key] == nil:
			delete(desired.Resources, key)
		default:
			desired.Resources[key] = r.desired[key]
		}
	}
	desired.Composite.ConnectionDetails = nil
	return r.cluster.Composite.Get("status").Clone()
}

func (r *run) compose(toTheEnd bool) bool {
	r.passes++
	undo := r.fault.tamperWithRequest(r)
	p, err := r.cluster.Call()
	if undo(); err != nil {
		r.fail(settles, "the function fails: %v", err)
	}
	r.judge(p)
	r.fault.tamperWithResponse(r, p)
	var status object.Object
	if !toTheEnd {
		status = r.interrupt(p.Response)
	}
	changed, err := r.cluster.Apply(p.Response)
	if err != nil {
		r.fail(settles, "Crossplane fails: %v", err)
	}
	if r.desired = p.Response.GetDesired().GetResources(); !toTheEnd {
		// A composed Secret may have got what the status has not.
		r.checkStatus(false)
		r.cluster.Composite.SetObject("status", status)
		r.published = statusLists(status)
	}
	if changed {
		r.inspect()
	}
	if toTheEnd && r.want != nil {
		r.checkRevocations()
	}
	r.checkPublished(false)
	return changed || len(p.Response.GetResults()) > 0
}

// judge follows which spec is being carried out.
func (r *run) judge(p offline.Pass) {
	refused, waiting := len(p.Problems()) > 0, len(p.Intent.Waits) > 0
	if refused && !r.refused || waiting && !r.waiting {
		r.log("* not taken up: %.200s", strings.Join(slices.Concat(p.Problems(), p.Intent.Waits), "; "))
	}
	r.refused, r.waiting = refused, waiting
	// A network that is being deleted follows its spec until a survey has found it unused.
	if r.emptying && p.Intent.Plan == nil {
		r.want = &expectation{spec: r.want.spec}
		clear(r.guarded)
	}
	if p.Intent.Plan == nil || r.deleting && len(r.want.picture) == 0 {
		return
	}
	if !refused && !waiting && r.accepted != r.written {
		if r.accepted = r.written; r.written.wrong {
			r.fail(verdictIsRight, "%q is accepted", r.written.edit)
		}
		r.seen = slices.AppendSeq(append(r.seen, r.written.edit), maps.Keys(r.cluster.Composite.Get("spec")))
	}
	c := choicesOf(p.Intent.Plan)
	if r.want != nil && r.want.spec == r.accepted.NetworkSpec && r.want.equal(c) {
		return
	}
	was, now := r.want, expect(r.accepted.NetworkSpec, c, r.upjet, r.pools)
	r.checkZones(was, now)
	r.checkGateways(was, now)
	r.checkPrimaries(now)
	r.checkBuildable(now)
	r.want = now
	maps.DeleteFunc(r.guarded, func(id string, _ bool) bool { return !r.guards(id) })
	// A route that an edit takes away is not on its way anywhere.
	maps.DeleteFunc(r.lastWayOut, func(table string, _ *resource) bool { return !now.has(words("route", r.aws.nameOf(table), anywhere)) })
}
