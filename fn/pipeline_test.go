package fn_test

import (
	"maps"
	"slices"
	"testing"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/google/go-cmp/cmp"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/testing/protocmp"

	"github.com/netclaim/netclaim/fn"
	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/object"
)

// again repeats the last call, with a change to its request.
func (n *network) again(change func(*fnv1.RunFunctionRequest)) *fnv1.RunFunctionResponse {
	req := proto.CloneOf(n.last.Request)
	change(req)
	rsp, _ := fn.Run(req, n.Now)
	return rsp
}

func equalProto(t *testing.T, what string, got, want proto.Message) {
	t.Helper()
	if diff := cmp.Diff(want, got, protocmp.Transform()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func fatal(rsp *fnv1.RunFunctionResponse) []string {
	var messages []string
	for _, r := range rsp.GetResults() {
		if r.GetSeverity() == fnv1.Severity_SEVERITY_FATAL {
			messages = append(messages, r.GetMessage())
		}
	}
	return messages
}

const bucket = "{apiVersion: s3.aws.upbound.io/v1beta1, kind: Bucket, metadata: {name: logs}, spec: {forProvider: {region: eu-west-1}}}"

func TestOtherStepsAreLeftAlone(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		refused := f.start(t, "cidrBlock: bad")
		refused.settle()
		for state, n := range map[string]*network{"settled": f.build(t, small), "refused": refused} {
			theirs := &fnv1.State{
				Composite: &fnv1.Resource{Resource: parse(t, "{status: {bucket: logs}}").Struct(), ConnectionDetails: map[string][]byte{"token": []byte("t")}},
				Resources: map[string]*fnv1.Resource{"bucket": {Resource: parse(t, bucket).Struct()}},
			}
			context := parse(t, "{example.org/key: value}").Struct()
			rsp := n.again(func(req *fnv1.RunFunctionRequest) {
				req.Desired, req.Context = proto.CloneOf(theirs), proto.CloneOf(context)
				req.Observed.Resources = map[string]*fnv1.Resource{"bucket": {Resource: parse(t, bucket).Struct()}, "dropped": {Resource: parse(t, bucket).Struct()}}
				maps.Copy(req.GetObserved().GetResources(), n.last.Request.GetObserved().GetResources())
			})
			composite := rsp.GetDesired().GetComposite()
			wantFit(t, fatal(rsp))
			equalProto(t, state+": their resource, with its readiness unset", rsp.GetDesired().GetResources()["bucket"], theirs.GetResources()["bucket"])
			equal(t, state+": what they dropped stays dropped", rsp.GetDesired().GetResources()["dropped"] == nil, true)
			equalProto(t, state+": context", rsp.GetContext(), context)
			equal(t, state+": their status", object.From(composite.GetResource()).Text("status", "bucket"), "logs")
			equal(t, state+": their detail", string(composite.GetConnectionDetails()["token"]), "t")
			equal(t, state+": readiness", composite.GetReady(), map[string]fnv1.Ready{"refused": fnv1.Ready_READY_FALSE}[state])
		}
	})
}

func TestAnotherStepsResourceIsNeverOverwritten(t *testing.T) {
	t.Parallel()
	n := claim.start(t, small)
	n.pass()
	rsp := n.again(func(req *fnv1.RunFunctionRequest) {
		req.Desired = &fnv1.State{Resources: map[string]*fnv1.Resource{"vpc": {Resource: parse(t, bucket).Struct()}}}
	})
	wantFit(t, fatal(rsp), `cannot compose "vpc": an earlier step…rename that one`)
}

func TestTheNetworkCanBeAFieldOfAnotherKind(t *testing.T) {
	t.Parallel()
	manifest := func(spec string) object.Object {
		o := platform.manifest(t, spec)
		return o.SetObject("spec", object.Object{}.Set("size", "large").SetObject("network", o.Get("spec")))
	}
	n := &network{Cluster: offline.New(manifest(small), ""), t: t}
	n.Input.Set("field", "network")
	n.settle()
	n.wantSettled()
	wantWords(t, "status fields", slices.Collect(maps.Keys(n.Composite.Get("status"))), "conditions network")
	equal(t, "VPC", n.Composite.Text("status", "network", "vpcId"), n.id("vpc"))

	n.Edit(manifest(small + "availabilityZones: [eu-west-1a]"))
	wantWords(t, "touched", n.settle(), "")
	wantFit(t, n.last.Problems(), "spec.network.availabilityZoneCount: …with spec.network.availabilityZones")
}

func TestAQuietCallHasNoResultAndEveryCondition(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, small)
		wantFit(t, n.events)
		tagged := func(req *fnv1.RunFunctionRequest) { req.Meta.Tag = "tag" }
		rsp := n.again(tagged)
		equal(t, "tag", rsp.GetMeta().GetTag(), "tag")
		equalProto(t, "the same request again", n.again(tagged), rsp)

		var types []string
		for _, c := range rsp.GetConditions() {
			types = append(types, c.GetType())
			equal(t, c.GetType()+" reaches the claim with a reason", c.GetTarget() == fnv1.Target_TARGET_COMPOSITE_AND_CLAIM && c.GetReason() != "", true)
		}
		wantWords(t, "conditions", types, "Valid Provisioned Verified")
	})
}

func TestNothingIsDroppedBeforeRequirementsAreFetched(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, small+"transitGateway: {id: tgw-1}", open)
		rsp := n.again(func(req *fnv1.RunFunctionRequest) { req.RequiredResources, req.RequiredSchemas = nil, nil })
		wantFit(t, fatal(rsp))
		equal(t, "desired", slices.Sorted(maps.Keys(rsp.GetDesired().GetResources())), n.keys(""))
	})
}

func TestTheTTLIsShortOnlyWhileProgressIsExpected(t *testing.T) {
	t.Parallel()
	n := claim.start(t, small)
	after := func(reason string, elapsed, least, most time.Duration) {
		t.Helper()
		n.Now = n.Now.Add(elapsed)
		n.pass()
		if ttl := n.last.Response.GetMeta().GetTtl().AsDuration(); ttl < least || ttl > most {
			t.Errorf("%s: the TTL is %s, want %s to %s", reason, ttl, least, most)
		}
	}
	after("a new network", 0, time.Millisecond, time.Second)
	after("AWS is slow", 3*time.Minute, 2*time.Second, 9*time.Second)
	after("nothing has happened for an hour", time.Hour, time.Minute, time.Minute)
	n.SetCondition(n.Composite, "Responsive", "False", "WatchCircuitOpen", "")
	after("events are being dropped", time.Minute, 2*time.Second, 9*time.Second)
	n.SetCondition(n.Composite, "Responsive", "True", "WatchCircuitClosed", "")
	n.settle()
	after("settled", time.Minute, time.Minute, time.Minute)
	n.SetCondition(n.Composite, "Responsive", "False", "WatchCircuitOpen", "")
	after("an event is dropped if it closely follows another", time.Minute, 20*time.Second, 30*time.Second)
	after("the breaker has closed, though its condition stays", 5*time.Minute, time.Minute, time.Minute)
	n.fail("vpc", "AWS says no")
	after("a new failure", 0, time.Millisecond, time.Second)
	after("an old failure, which the provider retries by itself", time.Hour, 2*time.Minute, 10*time.Minute)
}

func TestANetworkRestsUntilItsSurveyExpiresOnlyWhereCrossplaneWatchesForIt(t *testing.T) {
	t.Parallel()
	n := claim.verified(t, small)
	ttl := func() time.Duration {
		n.pass()
		return n.last.Response.GetMeta().GetTtl().AsDuration()
	}
	equal(t, "at rest", ttl(), 8*time.Minute+30*time.Second)
	equal(t, "the context", n.last.Response.GetContext() == nil, true)
	// Before v2.4 every pass begins like this.
	n.Restart()
	equal(t, "where the first call has no answers", ttl(), time.Minute)

	n.Now = n.Composed["survey"].Time("status", "atProvider", "validUntil").Add(-2 * time.Minute)
	wait := ttl()
	equal(t, "shortly before the survey expires", wait, 2*time.Minute+time.Second)
	n.Now = n.Now.Add(wait)
	n.pass()
	n.want("Verified=Unknown/SurveyStale")

	n.put(listsClusters)
	n.answer(n.asBuilt())
	equal(t, "while a kind of consumer may yet be installed", ttl(), time.Minute)
}

func TestWhatCannotBeUnderstoodIsFatalSoThatNothingIsDeleted(t *testing.T) {
	t.Parallel()
	n := claim.build(t, small)
	observed := func(req *fnv1.RunFunctionRequest, key string) object.Object {
		return object.From(req.GetObserved().GetResources()[key].GetResource())
	}
	for want, change := range map[string]func(*fnv1.RunFunctionRequest){
		"cannot compose a network: the request has no composite": func(req *fnv1.RunFunctionRequest) { req.Reset() },
		`cannot read the Composition's input: input.provder: …did you mean "provider"?`: func(req *fnv1.RunFunctionRequest) {
			object.From(req.GetInput()).Set("provder", "upjet")
		},
		`cannot read the composed resource "firewall/a": …later release`: func(req *fnv1.RunFunctionRequest) {
			req.Observed.Resources["firewall/a"] = req.GetObserved().GetResources()["nat/euw1-az1"]
		},
		`cannot read the composed resource "nat/euw1-az1": it is damaged`: func(req *fnv1.RunFunctionRequest) {
			delete(observed(req, "nat/euw1-az1"), "spec")
		},
		"cannot read the annotation aws.netclaim.dev/record…remove it": func(req *fnv1.RunFunctionRequest) {
			observed(req, "vpc").Get("metadata", "annotations").Set("aws.netclaim.dev/record", "{")
		},
	} {
		wantFit(t, fatal(n.again(change)), want)
	}

	delete(n.Composed["vpc"].Get("metadata", "annotations"), "aws.netclaim.dev/record")
	wantWords(t, "touched once the record is removed", n.settle(), "")
	n.wantSettled()
}

func TestRunFunctionAnswersInTheResponse(t *testing.T) {
	t.Parallel()
	rsp, err := (&fn.Function{}).RunFunction(t.Context(), &fnv1.RunFunctionRequest{Meta: &fnv1.RequestMeta{Tag: "tag"}})
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "tag", rsp.GetMeta().GetTag(), "tag")
	wantFit(t, fatal(rsp), "cannot compose a network")
}
