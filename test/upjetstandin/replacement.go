package upjetstandin

import (
	"context"
	"slices"
)

// ForceNew returns, by kind, the sorted fields that the quick back end refuses to change.
func ForceNew() map[string][]string {
	byKind := map[string][]string{}
	for name, k := range kinds {
		byKind[name] = slices.Sorted(slices.Values(words(k.forceNew)))
	}
	return byKind
}

// Replaces returns the fields for whose change Terraform would replace a resource of a kind.
func (s *Session) Replaces(ctx context.Context, kind string, before, after Fields) ([]string, error) {
	resource, err := s.plugin.Schema(ctx, kinds[kind].resource)
	if err != nil {
		return nil, err
	}
	convert := &shape{Schema: resource}
	state := convert.arguments(before)
	state["id"], state["region"] = "id-0", s.region
	plan, err := s.plugin.Plan(ctx, resource, state, convert.arguments(after))
	if err != nil {
		return nil, err
	}
	fields := make([]string, len(plan.Replace))
	for i, name := range plan.Replace {
		fields[i] = camel(name)
	}
	return fields, nil
}
