// Package fn is the composition function.
package fn

import (
	"context"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/netclaim/netclaim/internal/function/accept"
	"github.com/netclaim/netclaim/internal/function/emit"
	"github.com/netclaim/netclaim/internal/function/lifecycle"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/function/order"
	"github.com/netclaim/netclaim/internal/function/report"
)

// A Function expands a network's spec into AWS resources.
type Function struct {
	fnv1.UnimplementedFunctionRunnerServiceServer

	// Debug, if set, is told of each call.
	Debug func(message string, keysAndValues ...any)
}

// RunFunction answers one call from Crossplane. What goes wrong is in the response, never in the error.
func (f *Function) RunFunction(_ context.Context, req *fnv1.RunFunctionRequest) (*fnv1.RunFunctionResponse, error) {
	rsp, pass := Run(req, time.Now())
	if f.Debug != nil {
		f.Debug("Ran the function", "tag", req.GetMeta().GetTag(), "state", pass.Life.State,
			"observed", len(req.GetObserved().GetResources()), "desired", len(rsp.GetDesired().GetResources()),
			"problems", len(pass.Verdict.Problems), "ttl", rsp.GetMeta().GetTtl().AsDuration())
	}
	return rsp, nil
}

// Run is one pass: a pure function of the request and the time. It also returns the result of each phase,
// for callers in the same process. The response shares memory with the request, and takes over its desired state.
func Run(req *fnv1.RunFunctionRequest, now time.Time) (*fnv1.RunFunctionResponse, emit.Pass) {
	snap, needs, err := observe.Read(req, now)
	if err != nil {
		return emit.Halt(req, needs, report.Failure(snap, err)), emit.Pass{Snapshot: snap}
	}
	life := lifecycle.Of(snap)
	if life.State == lifecycle.Restoring {
		return emit.Halt(req, needs, report.Restore(snap)), emit.Pass{Snapshot: snap, Life: life}
	}
	intent := accept.Spec(snap, life)
	decision := order.Steps(snap, life, intent)
	verdict := report.Judge(snap, life, intent, decision)

	pass := emit.Pass{Snapshot: snap, Life: life, Intent: intent, Decision: decision, Verdict: verdict}
	if halt, applies := report.UnseenRefusal(snap, verdict); applies {
		return emit.Halt(req, needs, halt), pass
	}
	rsp, err := emit.Respond(req, needs, pass)
	if err != nil {
		return emit.Halt(req, needs, report.Failure(snap, err)), pass
	}
	return rsp, pass
}
