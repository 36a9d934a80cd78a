package terraform

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/msgpack"
)

// Read returns a resource's state as AWS has it now, or nil if it is gone.
func (p *Provider) Read(ctx context.Context, s *Schema, state Values) (Values, error) {
	current, err := s.value(state)
	if err != nil {
		return nil, err
	}
	var rsp response
	if err := p.call(ctx, "ReadResource", request{TypeName: s.Name, CurrentState: s.encode(current)}, &rsp); err != nil {
		return nil, err
	}
	return s.values(rsp.NewState)
}

// A Plan is what it takes to make a resource as its arguments say.
type Plan struct {
	// Changed names the attributes that differ, and Replace those of them that cannot change in place.
	Changed, Replace []string

	schema *Schema
	apply  request
}

// Plan compares arguments with a state, which is nil for a resource that does not exist.
func (p *Provider) Plan(ctx context.Context, s *Schema, state, arguments Values) (*Plan, error) {
	prior, priorErr := s.state(state)
	config, configErr := s.value(arguments)
	if err := errors.Join(priorErr, configErr); err != nil {
		return nil, err
	}
	req := request{TypeName: s.Name, PriorState: s.encode(prior), Config: s.encode(config), ProposedNewState: s.encode(s.propose(prior, config))}
	var rsp response
	if err := p.call(ctx, "PlanResourceChange", req, &rsp); err != nil {
		return nil, err
	}
	planned, err := msgpack.Unmarshal(rsp.PlannedState.Msgpack, s.Type)
	if err != nil {
		return nil, fmt.Errorf("cannot decode the plan of %s: %w", s.Name, err)
	}

	req.ProposedNewState, req.PlannedState, req.PlannedPrivate = nil, rsp.PlannedState, rsp.PlannedPrivate
	plan := &Plan{schema: s, apply: req}
	for name, value := range planned.AsValueMap() {
		if prior.IsNull() || !value.RawEquals(prior.GetAttr(name)) {
			plan.Changed = append(plan.Changed, name)
		}
	}
	for _, path := range rsp.RequiresReplace {
		if name := path.Steps[0].AttributeName; name != "id" && slices.Contains(plan.Changed, name) {
			plan.Replace = append(plan.Replace, name)
		}
	}
	slices.Sort(plan.Changed)
	slices.Sort(plan.Replace)
	return plan, nil
}

// propose keeps the value of each computed attribute that the arguments leave out.
func (s *Schema) propose(prior, config cty.Value) cty.Value {
	if prior.IsNull() {
		return config
	}
	fields := config.AsValueMap()
	for _, a := range s.Attributes {
		if a.Computed && fields[a.Name].IsNull() {
			fields[a.Name] = prior.GetAttr(a.Name)
		}
	}
	return cty.ObjectVal(fields)
}

// Apply carries out a plan. Beside an error it may return the state of what it has made so far.
func (p *Provider) Apply(ctx context.Context, plan *Plan) (Values, error) {
	var rsp response
	applyErr := p.call(ctx, "ApplyResourceChange", plan.apply, &rsp)
	state, err := plan.schema.values(rsp.NewState)
	return state, errors.Join(applyErr, err)
}

// Destroy deletes a resource.
func (p *Provider) Destroy(ctx context.Context, s *Schema, state Values) error {
	prior, err := s.value(state)
	if err != nil {
		return err
	}
	nothing := s.encode(cty.NullVal(s.Type))
	return p.call(ctx, "ApplyResourceChange", request{TypeName: s.Name, PriorState: s.encode(prior), PlannedState: nothing, Config: nothing}, &response{})
}
