// Package emit is the last phase of a pass. It writes what the others have decided into the response,
// beside the desired state of the pipeline's earlier steps.
package emit

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/types/known/durationpb"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/netclaim/netclaim/internal/function/accept"
	"github.com/netclaim/netclaim/internal/function/lifecycle"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/function/order"
	"github.com/netclaim/netclaim/internal/function/report"
	"github.com/netclaim/netclaim/internal/object"
)

// A Pass holds the result of each phase.
type Pass struct {
	Snapshot *observe.Snapshot
	Life     lifecycle.Life
	Intent   accept.Intent
	Decision order.Decision
	Verdict  report.Verdict
}

// Respond returns the response to a request. It shares memory with the request, and takes over its desired state.
// After an error the response must be a halt.
func Respond(req *fnv1.RunFunctionRequest, needs *fnv1.Requirements, p Pass) (*fnv1.RunFunctionResponse, error) {
	rsp := newResponse(req, needs)
	if err := addResources(rsp.GetDesired(), p.resources()); err != nil {
		return nil, err
	}
	if err := p.writeComposite(rsp.GetDesired().GetComposite()); err != nil {
		return nil, err
	}
	tell(rsp, p.Verdict.Conditions, p.Verdict.Events)
	rsp.Meta.Ttl = durationpb.New(p.Verdict.Pace.TTL)
	return rsp, nil
}

// Halt returns a response that changes no resource.
func Halt(req *fnv1.RunFunctionRequest, needs *fnv1.Requirements, h report.Halt) *fnv1.RunFunctionResponse {
	rsp := newResponse(req, needs)
	tell(rsp, []report.Condition{h.Condition}, h.Events)
	if h.Fatal {
		// Crossplane applies and deletes nothing after a fatal result.
		rsp.Results = append(rsp.Results, &fnv1.Result{Severity: fnv1.Severity_SEVERITY_FATAL, Message: h.Condition.Message})
		return rsp
	}
	rsp.Meta.Ttl = durationpb.New(h.RetryIn)
	rsp.Desired.Composite.Ready = fnv1.Ready_READY_FALSE
	return rsp
}

func newResponse(req *fnv1.RunFunctionRequest, needs *fnv1.Requirements) *fnv1.RunFunctionResponse {
	desired := cmp.Or(req.GetDesired(), &fnv1.State{})
	desired.Composite = cmp.Or(desired.GetComposite(), &fnv1.Resource{})
	return &fnv1.RunFunctionResponse{
		Meta: &fnv1.ResponseMeta{Tag: req.GetMeta().GetTag()}, Desired: desired, Context: observe.PassOn(req), Requirements: needs,
	}
}

func addResources(desired *fnv1.State, resources map[string]composed) error {
	for _, key := range slices.Sorted(maps.Keys(desired.GetResources())) {
		theirs := object.From(desired.GetResources()[key].GetResource())
		if _, clash := resources[key]; clash && theirs.Label(managed.LabelID) == "" {
			return fmt.Errorf("cannot compose %q: an earlier step of the pipeline has a resource of that name; rename that one", key)
		}
	}
	if desired.GetResources() == nil {
		desired.Resources = make(map[string]*fnv1.Resource, len(resources))
	}
	for key, c := range resources {
		r := &fnv1.Resource{Resource: c.Struct(), Ready: fnv1.Ready_READY_TRUE}
		if c.blocksReady {
			r.Ready = fnv1.Ready_READY_FALSE
		}
		desired.Resources[key] = r
	}
	return nil
}

var statuses = map[metav1.ConditionStatus]fnv1.Status{
	metav1.ConditionTrue:    fnv1.Status_STATUS_CONDITION_TRUE,
	metav1.ConditionFalse:   fnv1.Status_STATUS_CONDITION_FALSE,
	metav1.ConditionUnknown: fnv1.Status_STATUS_CONDITION_UNKNOWN,
}

func tell(rsp *fnv1.RunFunctionResponse, conditions []report.Condition, events []report.Event) {
	target := new(fnv1.Target_TARGET_COMPOSITE_AND_CLAIM)
	for _, c := range conditions {
		rsp.Conditions = append(rsp.Conditions, &fnv1.Condition{
			Type: c.Type, Status: statuses[c.Status], Reason: c.Reason, Message: &c.Message, Target: target,
		})
	}
	for _, e := range events {
		result := &fnv1.Result{Severity: fnv1.Severity_SEVERITY_NORMAL, Reason: &e.Reason, Message: e.Message, Target: target}
		if e.Warning {
			result.Severity = fnv1.Severity_SEVERITY_WARNING
		}
		rsp.Results = append(rsp.Results, result)
	}
}
