package modeltest

import (
	"maps"
	"slices"
	"strings"
	"testing"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/object"
)

// A fault makes the function seem to have a bug, by changing what it is told or what it answers.
type fault struct {
	caughtBy check
	// theme is for a fault that only one sort of edit brings out.
	theme string
	// request changes the cluster for the length of a call, and returns how to put it back.
	request  func(r *run) (undo func())
	response func(r *run, a answer)
}

func (f *fault) tamperWithRequest(r *run) (undo func()) {
	if f == nil || f.request == nil {
		return func() {}
	}
	return f.request(r)
}

func (f *fault) tamperWithResponse(r *run, p offline.Pass) {
	if f != nil && f.response != nil && r.want != nil {
		f.response(r, answer{p.Response.GetDesired()})
	}
}

// An answer is the desired state of a response.
type answer struct{ *fnv1.State }

// each offers a copy of every desired object whose key starts so: a response shares memory with the cluster.
func (a answer) each(prefix string, change func(key string, o object.Object)) {
	for _, key := range slices.Sorted(maps.Keys(a.GetResources())) {
		if strings.HasPrefix(key, prefix) {
			o := object.From(a.GetResources()[key].GetResource()).Clone()
			a.GetResources()[key].Resource = o.Struct()
			change(key, o)
		}
	}
}

func (a answer) dropLeaving(prefix string) {
	a.each(prefix, func(key string, o object.Object) {
		if o.Label(api.Group+"/leaving") != "" && !(&managed{Object: o}).orphans() && o.Label("crossplane.io/in-use") == "" {
			delete(a.Resources, key)
		}
	})
}

// dropBridges drops the bridges of a kind as soon as they are marked.
func (a answer) dropBridges(prefix string) {
	a.each(prefix, func(key string, o object.Object) {
		if strings.Contains(o.Annotation(api.Group+"/serves"), prefix) {
			a.dropLeaving(key)
		}
	})
}

// dropFor drops an object that nothing keeps Crossplane from deleting.
func (a answer) dropFor(r *run, key string) {
	if o := r.cluster.Composed[key]; o != nil && !(&managed{Object: o}).orphans() && o.Label("crossplane.io/in-use") == "" {
		delete(a.Resources, key)
	}
}

func (a answer) status() object.Object {
	return object.From(a.GetComposite().GetResource()).Get("status")
}

// hide keeps the function from seeing what is being deleted.
func hide(prefix string) func(r *run) func() {
	return func(r *run) func() {
		all := r.cluster.Others
		r.cluster.Others = without(slices.Clone(all), func(o object.Object) bool { return strings.HasPrefix(o.Annotation(annotationKey), prefix) })
		return func() { r.cluster.Others = all }
	}
}

var faults = map[string]*fault{
	"drops a route that is not ready": {caughtBy: unnamedStays, response: func(r *run, a answer) {
		a.each("route/", func(key string, _ object.Object) {
			if was := r.cluster.Composed[key]; was.Condition("Ready").False() && !r.refused {
				delete(a.Resources, key)
			}
		})
	}},
	"renumbers subnets when a tier is added": {caughtBy: fixedStays, response: func(r *run, a answer) {
		a.each("subnet/private/euw1-az1", func(_ string, o object.Object) {
			if r.aws.named("subnet private/euw1-az1") != nil && r.written.edit == "tier" {
				o.Get("spec", "forProvider").Set("cidrBlock", "10.0.14.0/24")
			}
		})
	}},
	"gives a new subnet a range that is taken": {caughtBy: rangesFit, response: func(r *run, a answer) {
		a.each("subnet/", func(key string, o object.Object) {
			if taken := r.aws.named("subnet private/euw1-az1"); taken != nil && r.cluster.Composed[key] == nil {
				o.Get("spec", "forProvider").SetRange("cidrBlock", taken.block)
			}
		})
	}},
	"forgets a route that is being deleted":  {caughtBy: noEarlyReuse, request: hide("route/")},
	"forgets a subnet that is being deleted": {caughtBy: stuckKeepsAll, request: hide("subnet/")},
	"publishes a list that lacks a zone": {caughtBy: listsAreWhole, response: func(_ *run, a answer) {
		if ids := a.status().Texts("privateSubnetIds"); len(ids) == 3 {
			a.status().SetTexts("privateSubnetIds", ids[:2])
		}
	}},
	"deletes a subnet that the Secret names": {caughtBy: publishedLives, response: func(_ *run, a answer) { a.dropLeaving("subnet/") }},
	"pauses what has failed": {caughtBy: staysReleased, response: func(r *run, a answer) {
		a.each("table/", func(key string, o object.Object) {
			if r.cluster.Composed[key].Condition("Synced").Reason() == "ReconcileError" {
				o.Get("metadata", "annotations").Set(annotationPaused, "true")
			}
		})
	}},
	"takes a pending NAT gateway for a ready one": {caughtBy: targetIsReady, request: func(r *run) func() {
		for _, m := range r.objects {
			if m.res.is("nat") && !m.res.available {
				r.cluster.SetCondition(m.Object, "Synced", "True", "ReconcileSuccess", "")
				r.cluster.SetCondition(m.Object, "Ready", "True", "Available", "")
			}
		}
		return func() {}
	}},
	"removes a NAT gateway before its routes": {caughtBy: gatewayIsLast, response: func(_ *run, a answer) { a.dropLeaving("nat/") }},
	"replaces a route before its bridge is there": {caughtBy: alwaysRouted, theme: "egress", response: func(r *run, a answer) {
		a.each("route/", func(key string, _ object.Object) {
			if strings.HasSuffix(key, "/128.0.0.0/1") && r.cluster.Composed[key] == nil {
				a.dropFor(r, strings.TrimSuffix(key, "128.0.0.0/1")+anywhere)
			}
		})
	}},
	"drops a bridge before the new route is there": {caughtBy: alwaysRouted, theme: "egress", response: func(_ *run, a answer) { a.dropBridges("route/") }},
	"revokes a rule before the wider one is there": {caughtBy: alwaysAllowed, theme: "cni", response: func(_ *run, a answer) { a.dropLeaving("ingress/") }},
	"drops an ACL rule's copy too soon":            {caughtBy: alwaysAllowed, theme: "acl change", response: func(_ *run, a answer) { a.dropBridges("acl-rule/") }},
	"keeps a revoked rule": {caughtBy: revokedAtOnce, response: func(r *run, a answer) {
		for key := range r.cluster.Composed {
			if strings.HasPrefix(key, "ingress/") && a.GetResources()[key] == nil && r.desired[key] != nil {
				a.Resources[key] = r.desired[key]
			}
		}
	}},
	"deletes a flow log before the new one is there": {caughtBy: alwaysLogged, theme: "flow logs", response: func(_ *run, a answer) { a.dropLeaving("flow-log") }},
	"deletes an ACL that still has its subnets":      {caughtBy: neverOnDefault, theme: "acl change", response: func(_ *run, a answer) { a.dropLeaving("acl/") }},
	"releases an endpoint before its rule": {caughtBy: nameLeadsOn, response: func(r *run, a answer) {
		a.each("endpoint/sts", func(_ string, o object.Object) {
			if r.aws.named("vpc") != nil {
				o.Get("metadata", "annotations").Set(annotationPaused, "false")
			}
		})
	}},
	"returns early from a refused edit": {caughtBy: refusalIsInert, response: func(r *run, a answer) {
		if r.refused && r.kind == api.KindClaim && r.written.DeletionPolicy != api.Orphan {
			a.each("group/", func(key string, _ object.Object) { delete(a.Resources, key) })
		}
	}},
	"orphans what an edit removes": {caughtBy: reallyDeleted, response: func(r *run, a answer) {
		for _, m := range r.objects {
			if a.GetResources()[m.key] == nil && m.inAWS() && !r.upjet && !r.deleting && r.written.DeletionPolicy == api.Orphan {
				m.Get("spec").Set("deletionPolicy", "Orphan")
			}
		}
	}},
	"ignores Orphan": {caughtBy: policyHolds, response: func(_ *run, a answer) {
		a.each("address/", func(_ string, o object.Object) { o.Get("spec").Set("deletionPolicy", "Delete") })
	}},
	"never releases a route": {caughtBy: settles, response: func(_ *run, a answer) {
		a.each("route/public/", func(_ string, o object.Object) { o.Get("metadata", "annotations").Set(annotationPaused, "true") })
	}},
	"adds a tag that nobody asked for": {caughtBy: holdsItsSpec, response: func(_ *run, a answer) {
		a.each("table/", func(_ string, o object.Object) {
			if tags := o.Get("spec", "forProvider", "tags"); tags != nil && tags["env"] == nil {
				tags.Set("env", "test")
			}
		})
	}},
	"stamps the hour on the VPC": {caughtBy: staysQuiet, response: func(r *run, a answer) {
		a.each("vpc", func(_ string, o object.Object) {
			o.Get("metadata", "annotations").Set("hour", r.cluster.Now.Format("15"))
		})
	}},
	"tags the VPC with the first tier listed": {caughtBy: wordsAreFree, response: func(r *run, a answer) {
		a.each("vpc", func(_ string, o object.Object) {
			if tags := o.Get("spec", "forProvider", "tags"); tags != nil {
				tags.Set("first", tierNames(r.accepted.NetworkSpec)[0])
			}
		})
	}},
}

func TestPlantedFaultsAreCaught(t *testing.T) { catchAll(t, startEdits, faults) }

// A fault may break several promises. The first to notice must, in some sequence, be the one meant for it.
func catchAll(t *testing.T, sequence start, faults map[string]*fault) {
	t.Helper()
	const tries = 400
	for name, f := range faults {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			others := map[check]int{}
			for seed := range tries {
				r, play := sequence(seed)
				r.fault, r.theme = f, f.theme
				v := r.attempt(play)
				if v == nil {
					continue
				}
				// The sequence must be sound without the fault.
				sound, again := sequence(seed)
				sound.theme = f.theme
				if v.check == f.caughtBy && sound.attempt(again) == nil {
					t.Logf("-seed %d: %s", seed, v.detail)
					return
				}
				others[v.check]++
			}
			t.Errorf("%d sequences did not break %q; they broke %v", tries, f.caughtBy, others)
		})
	}
}
