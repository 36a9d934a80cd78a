// Package compose runs one pass of the function, in one direction:
//
//	request -> spec and what exists -> plan -> steps -> objects -> status
//
// The response is a pure function of the request and the time.
package compose

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	input "github.com/netclaim/netclaim/input/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/order"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/policy"
	"github.com/netclaim/netclaim/internal/network/schema"
	"github.com/netclaim/netclaim/internal/object"
)

// An Outcome is what a pass decided, for callers in the same process.
type Outcome struct {
	// Problems says why the spec, the settings or the input was refused.
	Problems []string
	// Waits says why a sound edit is not being carried out yet.
	Waits    []string
	Warnings []string
	// Plan is the one being carried out, which is the last accepted one after a refusal. It may be nil.
	Plan  *plan.Plan
	Steps []*order.Step
}

type pass struct {
	req *fnv1.RunFunctionRequest
	rsp *fnv1.RunFunctionResponse
	now time.Time
	Outcome

	// What the request holds.
	input    input.Input
	xr       object.Object
	claimRef *protect.Ref
	owner    managed.Owner
	policy   policy.Policy
	provider *managed.Provider
	cluster
	survey survey
	// was is the status that the last pass published.
	was api.NetworkStatus
	// badSettings says that the settings were refused.
	badSettings bool
	// unfetched says that Crossplane has yet to supply something that was asked for.
	unfetched bool

	// What is decided.
	refusal string // The reason for Problems.
	// accepted is the spec being carried out. It is nil where there has never been one.
	accepted *record
	deletion deletion
	emitter  *managed.Emitter
	status   api.NetworkStatus
	// ready is whether the network works, and provisioned says how its resources are doing.
	ready       bool
	provisioned condition
	// secretTaken says why the connection Secret cannot be written.
	secretTaken string
}

// Run adds the network to rsp, which holds the desired state of earlier steps.
// After an error the response must be made fatal.
func Run(req *fnv1.RunFunctionRequest, rsp *fnv1.RunFunctionResponse, now time.Time) (Outcome, error) {
	p := &pass{req: req, rsp: rsp, now: now, xr: object.From(req.GetObserved().GetComposite().GetResource())}
	err := p.run()
	if err != nil && len(rsp.GetConditions()) == 0 {
		// A fatal result never reaches the claim.
		p.report(condition{api.ConditionProvisioned, no, api.ReasonHalted, err.Error(), true})
	}
	return p.Outcome, err
}

func (p *pass) run() error {
	if err := p.identify(); err != nil {
		return err
	}
	if err := p.observe(); err != nil {
		return err
	}
	if held, err := p.awaitRestore(); held {
		return err
	}
	p.readSettings()
	p.readSurvey()
	p.readDeletion()
	p.accept()

	p.build()
	p.publish()
	p.remove()
	p.summarize()
	p.emitter.Parting = p.letGo()
	verified := p.verify()
	if err := p.emit(); err != nil {
		return err
	}
	valid := p.valid()
	p.report(valid, p.provisioned, verified)
	// Crossplane writes the status before the conditions, so the generation waits until they are there.
	if p.status.ObservedGeneration = p.was.ObservedGeneration; !p.isNews(valid) && !p.isNews(p.provisioned) {
		p.status.ObservedGeneration = p.observedGeneration()
	}
	return p.writeStatus()
}

// identify reads the input, and whose network this is.
func (p *pass) identify() error {
	if p.xr.Name() == "" {
		return errors.New("cannot compose a network: the request has no composite resource with a name")
	}
	if problems, _ := schema.Input().Decode(p.req.GetInput().AsMap(), inputPath, &p.input); len(problems) > 0 {
		// Without its input the function cannot tell where the spec is.
		err := fmt.Errorf("cannot read the Composition's input: %w", problems.ToAggregate())
		p.report(condition{api.ConditionValid, no, api.ReasonInvalidInput, err.Error(), true})
		return err
	}
	kind, namespace, name := p.xr.Text("kind"), p.xr.Namespace(), p.xr.Name()
	if ref := p.xr.Get("spec", "claimRef"); ref.Text("name") != "" && namespace == "" {
		p.claimRef = &protect.Ref{APIVersion: ref.Text("apiVersion"), Kind: ref.Text("kind"), Namespace: ref.Text("namespace"), Name: ref.Text("name")}
		namespace, name = p.claimRef.Namespace, p.claimRef.Name
	}
	p.owner = managed.NewOwner(kind, namespace, name, p.xr)
	p.policy = policy.Policy{Name: cmp.Or(p.input.Settings, input.DefaultSettings), Namespace: namespace}
	return nil
}

// part returns the network's part of an object's spec or status.
func (p *pass) part(o object.Object, name string) object.Object {
	if p.input.Field != "" {
		return o.Get(name, p.input.Field)
	}
	return o.Get(name)
}

// build decides the steps of what the plan holds.
func (p *pass) build() {
	p.emitter = &managed.Emitter{
		Provider: p.provider, Owner: p.owner, Plan: p.Plan, World: p.world, Objects: p.objects, Now: p.now,
		Orphan: p.deletion.policy == api.Orphan,
	}
	if p.accepted != nil {
		p.emitter.ProviderConfig = p.accepted.Spec.ProviderConfigName
	}
	switch {
	case p.Plan != nil:
		p.Steps = order.Build(p.Plan.Resources, p.world, dropper{p.emitter, p})
	case !p.deletion.dismantle:
		p.Steps = order.Freeze(p.world)
	}
}

// remove decides the steps of the rest.
func (p *pass) remove() {
	if p.Plan != nil || p.deletion.dismantle {
		p.Steps = append(p.Steps, order.Remove(order.Removal{World: p.world, Provider: dropper{p.emitter, p}, Built: p.Steps, Held: p.held()})...)
	}
}
