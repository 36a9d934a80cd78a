package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/tools"
)

// Parts of specs. Each resource costs time in every pass, so tests use the least that shows their point.
const (
	inVPC    = "region: eu-west-1\ncidrBlock: 10.0.0.0/16\n"
	oneZone  = inVPC + "availabilityZoneCount: 1\n"
	isolated = oneZone + "tiers: [{name: data, type: Isolated}]\n"
)

// A subject is the claim, or the XNetwork, that a test follows through its life.
type subject struct {
	*Fixture
	o *Object
}

// build creates a claim and waits until it has settled.
func (f *Fixture) build(spec string) subject {
	f.t.Helper()
	s := subject{f, f.Claim("net", spec)}
	s.settle()
	return s
}

// composite returns the composite as it is now.
func (s subject) composite() *Object {
	s.t.Helper()
	if s.o.GetKind() == "XNetwork" {
		s.must(s.Plane.Refresh(s.ctx, s.o))
		return s.o
	}
	xr := &Object{}
	xr.SetGroupVersionKind(s.o.GroupVersionKind().GroupVersion().WithKind("XNetwork"))
	s.Eventually(func() error {
		s.must(s.Plane.Refresh(s.ctx, s.o))
		xr.SetName(controlplane.Field(s.o, "spec", "resourceRef", "name"))
		return s.Plane.Refresh(s.ctx, xr)
	})
	return xr
}

// submit replaces the claim's spec, and does not wait.
func (s subject) submit(spec string) {
	s.t.Helper()
	s.Claim(s.o.GetName(), spec)
}

// settle waits until nothing is left to do, and then lets everything be deleted without delay.
func (s subject) settle() {
	s.t.Helper()
	hasGeneration := crossplane != tools.V120 || s.o.GetKind() != "NetworkClaim"
	if !hasGeneration {
		s.waitUntilSeen()
	}
	s.Eventually(func() error {
		var status struct {
			ObservedGeneration int64 `json:"observedGeneration"`
		}
		s.Read(s.o, "status", &status)
		c := controlplane.ConditionsOf(s.o)
		unseen := hasGeneration && status.ObservedGeneration != s.o.GetGeneration()
		if unseen || c.Get("Provisioned").Reason != "Available" || c.Get("Ready").Status != "True" {
			if c.Get("Provisioned").Reason == "Removing" {
				s.ageBridges()
			}
			return fmt.Errorf("%s has not settled: its status is of generation %d of %d, and %s", controlplane.Name(s.o), status.ObservedGeneration, s.o.GetGeneration(), c)
		}
		return nil
	})
	for _, o := range s.providerObjects() {
		// Each patch costs a look at AWS, so those that are old already are spared.
		if created, _ := time.Parse(time.RFC3339, o.GetAnnotations()[createSucceeded]); time.Since(created) < time.Hour/2 {
			s.ageOne(o)
		}
	}
}

// waitUntilSeen waits until a claim's spec has gone to the function, and the answer has come back to the claim.
func (s subject) waitUntilSeen() {
	s.t.Helper()
	xr, w := s.composite(), watch{s.Fixture, func() error { return nil }}
	for _, o := range []*Object{xr, s.o} {
		s.WaitForReason(o, "Synced", "ReconcileSuccess")
	}
	w.reconcile(s.o)
	w.pass(xr)
	w.pass(xr)
	w.reconcile(s.o)
}

// edit carries out a sound edit, and returns what that wrote to AWS.
func (s subject) edit(spec string) writeLog {
	s.t.Helper()
	since := s.mark()
	s.submit(spec)
	s.settle()
	s.WaitFor(s.o, "Valid", metav1.ConditionTrue)
	return since()
}

// says waits until a condition has the reason, and a message that holds all the phrases.
func (s subject) says(conditionType, reason string, phrases ...string) {
	s.t.Helper()
	s.Eventually(func() error {
		conditions := s.Conditions(s.o)
		if c := conditions.Get(conditionType); c.Reason != reason || lacks(c.Message, phrases...) != nil {
			return fmt.Errorf("want %s with the reason %s and %q, got %s", conditionType, reason, phrases, conditions)
		}
		return nil
	})
}

// shows waits until any condition holds all the phrases.
func (s subject) shows(phrases ...string) {
	s.t.Helper()
	s.Eventually(func() error { return lacks(s.Conditions(s.o).String(), phrases...) })
}

func lacks(text string, phrases ...string) error {
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			return fmt.Errorf("want %q in: %s", phrase, text)
		}
	}
	return nil
}

// refused fails the test unless err holds all the phrases.
func refused(t *testing.T, err error, phrases ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("want a refusal with %q, got none", phrases)
	}
	if err := lacks(err.Error(), phrases...); err != nil {
		t.Error(err)
	}
}

// leavesAlone has provider-aws look at every resource again, and fails the test if AWS has been
// written to since the mark.
func (s subject) leavesAlone(since func() writeLog) {
	s.t.Helper()
	reads, objects := s.AWS.Reads(awsproxy.ProviderAWS), s.providerObjects()
	s.prod(objects...)
	s.Eventually(func() error {
		return differ("has read each resource again", true, s.AWS.Reads(awsproxy.ProviderAWS) >= reads+len(objects))
	})
	s.Consistently(func() error { return differ("writes", nil, since().lines()) })
}

// resource returns the managed resource that has the key.
func (s subject) resource(key string) *Object {
	s.t.Helper()
	objects := s.providerObjects()
	i := slices.IndexFunc(objects, func(o *Object) bool { return o.GetAnnotations()[keyAnnotation] == key })
	if i < 0 {
		s.t.Fatalf("no managed resource has the key %s", key)
	}
	return objects[i]
}

// providerObjects returns the network's resources of provider-aws.
func (s subject) providerObjects() []*Object {
	s.t.Helper()
	return slices.DeleteFunc(s.Managed(s.o.GetName()), func(o *Object) bool { return !strings.HasSuffix(o.GroupVersionKind().Group, ".aws.crossplane.io") })
}

// waitErased waits until nothing is left of the network, in the cluster or in AWS.
func (s subject) waitErased() {
	s.t.Helper()
	s.WaitGone(s.o)
	s.Eventually(func() error { return differ("objects left", nil, namesOf(s.objects())) })
	equal(s.t, "what is left in AWS", nil, s.Picture().IDs())
}

func namesOf(objects []*Object) []string {
	var names []string
	for _, o := range objects {
		names = append(names, controlplane.Name(o))
	}
	return names
}

// ownSettings gives the fixture settings that no other test shares, and returns the line of a spec
// that picks them. Calling it again replaces them.
func (f *Fixture) ownSettings(data string) string {
	f.t.Helper()
	f.Apply(`
		apiVersion: apiextensions.crossplane.io/v1beta1
		kind: EnvironmentConfig
		metadata: {name: $NAMESPACE}
		data: {` + data + `}
		---
		apiVersion: apiextensions.crossplane.io/v1
		kind: Composition
		metadata: {name: $NAMESPACE}
		spec:
		  compositeTypeRef: {apiVersion: aws.netclaim.dev/v1alpha1, kind: XNetwork}
		  writeConnectionSecretsToNamespace: crossplane-system
		  mode: Pipeline
		  pipeline:
		  - step: network
		    functionRef: {name: function-netclaim}
		    input: {apiVersion: fn.netclaim.dev/v1alpha1, kind: Input, settings: $NAMESPACE}`)
	return "compositionRef: {name: $NAMESPACE}\n"
}
