// Package fn is the composition function.
package fn

import (
	"context"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/netclaim/netclaim/internal/function/compose"
)

// A Function expands a network's spec into AWS resources.
type Function struct {
	fnv1.UnimplementedFunctionRunnerServiceServer

	// Debug, if set, is told of each call.
	Debug func(message string, keysAndValues ...any)
}

// RunFunction answers one call from Crossplane. What goes wrong is in the response, never in the error.
func (f *Function) RunFunction(_ context.Context, req *fnv1.RunFunctionRequest) (*fnv1.RunFunctionResponse, error) {
	rsp, outcome := Run(req, time.Now())
	if f.Debug != nil {
		f.Debug("Ran the function", "tag", req.GetMeta().GetTag(), "observed", len(req.GetObserved().GetResources()),
			"desired", len(rsp.GetDesired().GetResources()), "problems", len(outcome.Problems), "ttl", rsp.GetMeta().GetTtl().AsDuration())
	}
	return rsp, nil
}

// Run is the function at a given time. It also returns what it decided, for callers in the same process.
// The response shares memory with the request, and takes over its desired state.
func Run(req *fnv1.RunFunctionRequest, now time.Time) (*fnv1.RunFunctionResponse, compose.Outcome) {
	rsp := &fnv1.RunFunctionResponse{Meta: &fnv1.ResponseMeta{Tag: req.GetMeta().GetTag()}, Desired: req.GetDesired(), Context: req.GetContext()}
	outcome, err := compose.Run(req, rsp, now)
	if err != nil {
		// Crossplane applies and deletes nothing after a fatal result.
		rsp.Results = append(rsp.Results, &fnv1.Result{Severity: fnv1.Severity_SEVERITY_FATAL, Message: err.Error()})
	}
	return rsp, outcome
}
