package fn_test

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/structpb"
	"sigs.k8s.io/yaml"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/record"
	"github.com/netclaim/netclaim/internal/object"
)

// A capture is a network that an earlier release built on a real control plane. See test/cmd/capture.
type capture struct {
	Time      time.Time          `json:"time"`
	Provider  string             `json:"provider"`
	Pools     []*structpb.Struct `json:"pools"`
	Settings  *structpb.Struct   `json:"settings"`
	Composite *structpb.Struct   `json:"composite"`
	Details   map[string]string  `json:"connectionDetails"`
	Resources map[string]struct {
		Object  *structpb.Struct `json:"object"`
		Applied []string         `json:"applied"`
	} `json:"resources"`
}

func (c capture) cluster(later time.Duration) *offline.Cluster {
	xr := object.From(c.Composite)
	// Not every capture names its provider.
	cluster := offline.New(xr, cmp.Or(c.Provider, "provider-aws"))
	cluster.Composite, cluster.Now, cluster.Details = xr, c.Time.Add(later), map[string][]byte{}
	if ref := xr.Get("spec", "claimRef"); ref != nil {
		cluster.Claim = object.New(ref.Text("apiVersion"), ref.Text("kind")).SetObject("spec", xr.Get("spec").Clone())
		cluster.Claim.Ensure("metadata").Set("namespace", ref.Text("namespace")).Set("name", ref.Text("name"))
		cluster.Claim.Get("spec").Ensure("resourceRef").Set("name", xr.Name())
	}
	cluster.Others, cluster.Installed = []object.Object{object.From(c.Settings)}, []string{facts.APIVersion + "/" + facts.KindPool}
	for _, pool := range c.Pools {
		cluster.Others = append(cluster.Others, object.From(pool))
	}
	for key, r := range c.Resources {
		cluster.Composed[key] = object.From(r.Object)
	}
	for key, value := range c.Details {
		cluster.Details[key] = []byte(value)
	}
	return cluster
}

func TestAnUpgradeChangesNothingInASettledNetwork(t *testing.T) {
	files, err := filepath.Glob("testdata/settled/*/*.yaml")
	if err != nil || len(files) == 0 {
		t.Fatalf("cannot find any captures: %v", err)
	}
	for _, file := range files {
		t.Run(strings.TrimPrefix(file, "testdata/settled/"), func(t *testing.T) {
			text, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			var c capture
			if err := yaml.UnmarshalStrict(text, &c); err != nil {
				t.Fatal(err)
			}
			for _, later := range []time.Duration{0, 365 * 24 * time.Hour} {
				pass, err := c.cluster(later).Call()
				if err != nil {
					t.Fatal(err)
				}
				c.wantUnchanged(t, pass)
			}
		})
	}
}

func (c capture) wantUnchanged(t *testing.T, pass offline.Pass) {
	t.Helper()
	desired := pass.Response.GetDesired()
	equal(t, "problems and waits", slices.Concat(pass.Problems(), pass.Intent.Waits), nil)
	equal(t, "keys", slices.Sorted(maps.Keys(desired.GetResources())), slices.Sorted(maps.Keys(c.Resources)))
	for key, r := range desired.GetResources() {
		was, now := c.Resources[key], object.From(r.GetResource())
		same := withoutShedding(t, object.From(was.Object), withoutAdditions(t, object.From(was.Object), now), was.Applied)
		if !object.Contains(object.From(was.Object).Value(), same.Value()) {
			t.Errorf("%s would change to %v", key, now.Struct().AsMap())
		}
		for _, path := range was.Applied {
			if now.At(strings.Fields(path)...) == nil {
				t.Errorf("%s would lose its field %s", key, path)
			}
		}
		equal(t, "the readiness of "+key, r.GetReady().String(), "READY_TRUE")
	}

	// A release may publish more, but nothing else in place of what was published. A Network has no
	// connection details: its Secret is one of the resources above.
	for key, was := range c.Details {
		equal(t, "the connection detail "+key, string(desired.GetComposite().GetConnectionDetails()[key]), was)
	}
	status := object.From(desired.GetComposite().GetResource()).Get("status")
	for name, was := range object.From(c.Composite).Get("status") {
		if name == "resources" {
			// It lists only what is not ready. The IDs are in a map.
			for _, r := range object.From(c.Composite).List("status", name) {
				equal(t, "the ID of "+r.Text("name"), status.Text("resourceIds", r.Text("name")), r.Text("id"))
			}
		} else if !slices.Contains([]string{"conditions", "connectionDetails", "claimConditionTypes", "observedGeneration"}, name) && !object.Contains(status[name], was) {
			t.Errorf("status.%s would change from %v to %v", name, was.AsInterface(), status[name].AsInterface())
		}
	}
}

// withoutAdditions takes out of a desired object what this release adds to those of earlier ones. The record may gain
// fields, and must keep all that it has.
func withoutAdditions(t *testing.T, was, now object.Object) object.Object {
	t.Helper()
	now = now.Clone()
	annotations := now.Get("metadata", "annotations")
	if text := was.Annotation(record.Annotation); text != "" {
		if !object.Contains(parse(t, now.Annotation(record.Annotation)).Value(), parse(t, text).Value()) {
			t.Errorf("the record %s would become %s", text, now.Annotation(record.Annotation))
		}
		delete(annotations, record.Annotation)
		delete(annotations, record.AnnotationSum)
	}
	delete(now.Get("metadata", "labels"), managed.LabelHasSettings)
	if now.Text("kind") == facts.KindLease {
		delete(now.Get("spec", "forProvider"), "inUse")
	}
	return now
}

// withoutShedding takes out of a desired object the end of late initialisation. Fields that were never applied may
// change, but only while the provider may not act on them.
func withoutShedding(t *testing.T, was, now object.Object, applied []string) object.Object {
	t.Helper()
	if !may(was, "LateInitialize") {
		return now
	}
	want := slices.DeleteFunc(was.Texts("spec", "managementPolicies"), func(policy string) bool {
		return policy == "LateInitialize" || !may(now, "Update") && (policy == "Create" || policy == "Update")
	})
	equal(t, "the policies of "+was.Name(), now.Texts("spec", "managementPolicies"), want)
	maps.DeleteFunc(now.Get("spec", "forProvider"), func(name string, _ *structpb.Value) bool {
		asked := func(path string) bool { return strings.HasPrefix(path+" ", "spec forProvider "+name+" ") }
		return !may(now, "Update") && !slices.ContainsFunc(applied, asked)
	})
	delete(now.Get("spec"), "managementPolicies")
	return now
}
