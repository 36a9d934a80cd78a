package modeltest

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/fn"
	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/object"
)

// A scene is a request to start from, taken from a network that has settled or is in the middle of an edit.
type scene struct {
	*run
	request *fnv1.RunFunctionRequest
	// needed are the keys of what stands in AWS and is in the spec.
	needed []string
}

const sceneCount = 20

var scenes = sync.OnceValue(func() []scene {
	var out []scene
	for seed := 0; len(out) < sceneCount; seed++ {
		r := newRun(newDice(seed), setups[len(out)%len(setups)], seed%3 == 0)
		if r.begin(&draft{NetworkSpec: firstSpec(r.dice, r.upjet, r.pools, 8).NetworkSpec}); r.refused {
			continue
		}
		if r.settle(); len(out) >= sceneCount/2 {
			e := r.editor(r.accepted)
			e.egress()
			e.tier()
			e.mend()
			r.rough = true
			r.write(&draft{NetworkSpec: e.NetworkSpec})
			if r.goOn(4); r.refused || r.waiting {
				continue
			}
		}
		s := scene{run: r, request: must(r.cluster.Call()).Request}
		for _, m := range r.objects {
			if m.res != nil && !m.dying && r.want.allows(r.aws.identify(m.kind, m.key, m.res.fields)) && !r.usesDoomed(m.res.fields) {
				s.needed = append(s.needed, m.key)
			}
		}
		out = append(out, s)
	}
	return out
})

func isFatal(rsp *fnv1.RunFunctionResponse) bool {
	return slices.ContainsFunc(rsp.GetResults(), func(r *fnv1.Result) bool { return r.GetSeverity() == fnv1.Severity_SEVERITY_FATAL })
}

// call runs the function, and checks that Crossplane could be sent the answer.
func (s scene) call(t *testing.T, req *fnv1.RunFunctionRequest) offline.Pass {
	t.Helper()
	p := offline.Pass{Request: req}
	p.Response, p.Pass = fn.Run(req, s.cluster.Now)
	if _, err := proto.Marshal(p.Response); err != nil {
		t.Fatalf("the response cannot be sent: %v", err)
	}
	return p
}

func (s scene) checkKeeps(t *testing.T, p offline.Pass, keys []string, why string) {
	t.Helper()
	for _, key := range keys {
		if p.Request.GetObserved().GetResources()[key] != nil && p.Response.GetDesired().GetResources()[key] == nil && !isFatal(p.Response) {
			t.Fatalf("%s is dropped with no fatal result, after %s\n%s", key, why, s.story(0))
		}
	}
}

// FuzzSpec gives any spec to a new network and to one that stands.
func FuzzSpec(f *testing.F) {
	for seed := range scaled(400) {
		d := newDice(seed)
		e := firstSpec(d, d.chance(50), d.chance(20), d.IntN(12))
		if d.chance(30) {
			pick(d, slices.Concat(mistakes, rebuilds)...).apply(e)
		}
		spec := must(object.Encode(e.NetworkSpec))
		for range d.IntN(3) {
			damage(spec, d.Uint32(), uint8(d.Uint32()), pick(d, oddTexts...))
		}
		f.Add(uint8(seed), asJSON(spec.Struct().AsMap()))
	}
	f.Add(uint8(0), `{"region": "eu-west-1", "existing": {"vpcId": "vpc-0a", "subnetIds": ["subnet-0a"]}}`)

	f.Fuzz(func(t *testing.T, which uint8, text string) {
		var fields map[string]any
		if json.Unmarshal([]byte(text), &fields) != nil {
			return // The API server passes on only objects.
		}
		s := scenes()[int(which)%sceneCount]
		composite := s.cluster.Composite.Clone()
		spec := object.From(must(structpb.NewStruct(fields)))
		if claim := composite.At("spec", "claimRef"); claim != nil {
			spec["claimRef"] = claim
		}
		observed := &fnv1.State{Composite: &fnv1.Resource{Resource: composite.SetObject("spec", spec).Struct()}}
		req := &fnv1.RunFunctionRequest{
			Meta: s.request.GetMeta(), Input: s.request.GetInput(), Observed: observed,
			RequiredResources: s.request.GetRequiredResources(), RequiredSchemas: s.request.GetRequiredSchemas(),
		}
		s.call(t, req)

		observed.Resources = s.request.GetObserved().GetResources()
		p := s.call(t, req)
		// Nothing that stands is dropped in the pass that first sees an edit, whatever that asks for.
		s.checkKeeps(t, p, s.needed, "the spec "+text)
		if len(p.Problems())+len(p.Intent.Waits) == 0 {
			return
		}
		for _, key := range s.needed {
			if object.From(p.Response.GetDesired().GetResources()[key].GetResource()).Label(api.Group+"/leaving") != "" {
				t.Fatalf("%s is marked for removal by a spec that is not accepted: %s", key, text)
			}
		}
	})
}

// FuzzObserved damages what Crossplane has observed. Every six bytes of the script are one wound.
// A removal takes two passes, so the answer is applied and the function asked again.
func FuzzObserved(f *testing.F) {
	for seed := range scaled(500) {
		d := newDice(seed)
		script := make([]byte, woundSize*(1+d.IntN(4)))
		for i := range script {
			script[i] = byte(d.Uint32())
		}
		f.Add(uint8(seed), script, pick(d, oddTexts...))
	}
	f.Fuzz(func(t *testing.T, which uint8, script []byte, text string) {
		s := scenes()[int(which)%sceneCount]
		req := proto.CloneOf(s.request)
		wounds := wound(req, script, strings.ToValidUTF8(text, "?"))
		// An object that is being deleted is beyond keeping, and one with another name and no label is someone else's.
		needed := without(slices.Clone(s.needed), func(key string) bool {
			o := object.From(req.GetObserved().GetResources()[key].GetResource())
			return o.Deleting() || o.Label(api.Group+"/network-id") == "" && o.Name() != "" && o.Name() != s.cluster.Composed[key].Name()
		})
		for range 3 {
			p := s.call(t, req)
			if s.checkKeeps(t, p, needed, strings.Join(wounds, "; ")); isFatal(p.Response) {
				return
			}
			applyMetadata(p)
		}
	})
}

// applyMetadata stores the marks, the record and the status of a response in its request, and leaves the rest damaged.
func applyMetadata(p offline.Pass) {
	observed := p.Request.GetObserved()
	for key, r := range p.Response.GetDesired().GetResources() {
		if o := object.From(observed.GetResources()[key].GetResource()); o != nil {
			for _, part := range []string{"labels", "annotations"} {
				maps.Copy(o.Ensure("metadata").Ensure(part), object.From(r.GetResource()).Get("metadata", part))
			}
		}
	}
	if status := object.From(p.Response.GetDesired().GetComposite().GetResource())["status"]; status != nil {
		object.From(observed.GetComposite().GetResource())["status"] = status
		observed.Composite.ConnectionDetails = p.Response.GetDesired().GetComposite().GetConnectionDetails()
	}
}
