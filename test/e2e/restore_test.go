package e2e

import (
	"errors"
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/netclaim/netclaim/test/controlplane"
)

// A backup holds objects as Velero restores them: with no status, owner references or UID.
type backup struct {
	// composed are the managed resources and the Usages.
	composed         []*Object
	composite, claim *Object
}

func (s subject) composed() []*Object {
	s.t.Helper()
	var usages unstructured.UnstructuredList
	apiVersion, kind := s.clusterUsage()
	usages.SetAPIVersion(apiVersion)
	usages.SetKind(kind + "List")
	s.must(s.Plane.Client.List(s.ctx, &usages, client.MatchingLabels{LabelNamespace: s.Namespace}))
	objects := s.Managed(s.o.GetName())
	for i := range usages.Items {
		objects = append(objects, &usages.Items[i])
	}
	return objects
}

func (s subject) backUp() backup {
	s.t.Helper()
	b := backup{composite: s.composite(), composed: s.composed(), claim: s.o.DeepCopy()}
	for _, o := range append([]*Object{b.claim, b.composite}, b.composed...) {
		delete(o.Object, "status")
		for _, name := range []string{"uid", "resourceVersion", "generation", "creationTimestamp", "ownerReferences", "managedFields"} {
			unstructured.RemoveNestedField(o.Object, "metadata", name)
		}
	}
	return b
}

// lose removes the network from the cluster with no word to AWS, as the loss of a cluster would.
func (s subject) lose() {
	s.t.Helper()
	owners := []*Object{s.o, s.composite()}
	for _, o := range owners {
		s.Patch(o, pause)
		s.WaitForReason(o, "Synced", "ReconcilePaused")
	}
	for _, o := range slices.Concat(s.composed(), owners) {
		s.Eventually(func() error {
			if err := s.TryPatch(o, `metadata: {finalizers: null, annotations: {crossplane.io/paused: "true"}}`); err != nil {
				return client.IgnoreNotFound(err)
			}
			if err := s.TryDelete(o); err != nil {
				return client.IgnoreNotFound(err)
			}
			return s.Plane.Gone(s.ctx, o)
		})
	}
	s.Eventually(func() error { return differ("the Secret", nil, s.Secret("net")) })
}

func (f *Fixture) restore(objects ...*Object) {
	f.t.Helper()
	for _, o := range objects {
		f.must(f.Plane.Client.Create(f.ctx, o.DeepCopy()))
	}
}

// wake waits until Crossplane has looked at a restored composite. Unlike one in a new cluster, this
// Crossplane still has its circuit breaker open for that name, and may have dropped the creation.
func (s subject) wake() {
	s.t.Helper()
	s.Eventually(func() error {
		xr := s.composite()
		if len(controlplane.ConditionsOf(xr)) > 0 {
			return nil
		}
		s.prod(xr)
		return errors.New("the composite has no conditions")
	})
}

func TestARestoreWritesNothingToAWS(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		spec    string
		restore func(s subject, b backup)
	}{
		"in order": {oneZone, func(s subject, b backup) {
			s.restore(slices.Concat(b.composed, []*Object{b.composite, b.claim})...)
			s.wake()
		}},
		"the composite before its resources": {isolated, func(s subject, b backup) {
			s.restore(b.composite, b.claim)
			s.wake()
			s.says("Provisioned", "RestoreIncomplete", "restore the managed resources")
			equal(s.t, "managed resources meanwhile", nil, namesOf(s.providerObjects()))
			s.restore(b.composed...)
		}},
		"the claim before its composite": {isolated, func(s subject, b backup) {
			s.restore(append(b.composed, b.claim)...)
			s.wake()
			s.says("Provisioned", "RestoreIncomplete", "apply the composite "+b.composite.GetName())
			s.must(s.Plane.Apply(s.ctx, b.composite))
		}},
	} {
		t.Run(name, func(t *testing.T) {
			f := parallel(t)
			s := f.build(c.spec)
			whole, secret, resources := f.Picture(), f.WaitSecret("net"), namesOf(s.providerObjects())
			b, since := s.backUp(), f.mark()

			s.lose()
			c.restore(s, b)
			s.settle()
			s.leavesAlone(since)
			equal(t, "managed resources", resources, namesOf(s.providerObjects()))
			equal(t, "the Secret", secret, f.WaitSecret("net"))
			equal(t, "AWS", whole, f.Picture())

			// The restored network is the claim's own again.
			f.Delete(s.o)
			s.waitErased()
		})
	}
}
