package accept

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/netclaim/netclaim/internal/network/spec"
)

// standIns maps a field that may be left out to the fields that then decide the same thing, the likeliest first.
var standIns = map[string][]string{
	"spec.availabilityZones":        {"spec.availabilityZoneCount", "spec.subnets", "spec.tiers", "spec.region"},
	"spec.availabilityZoneCount":    {"spec.subnets", "spec.tiers"},
	"spec.cidrBlock":                {"spec.addressPool", "spec.ipamPool"},
	"spec.addressPool.prefixLength": {"spec.addressPool", "spec.tiers", "spec.subnets"},
	"spec.tiers":                    {"spec.subnets", "spec.cidrBlock", "spec.addressPool", "spec.ipamPool"},
	"spec.egress.mode":              {"spec.tiers", "spec.subnets"},
	"spec.endpoints":                {"spec.egress", "spec.cluster"},
	"spec.routes":                   {"spec.egress", "spec.cluster"},
}

// inOwnFields moves each problem of a field that the user did not write to one that they did. The checks see the spec
// with its defaults filled in, so they cannot tell the two apart.
func (j judgement) inOwnFields(problems field.ErrorList) field.ErrorList {
	if len(problems) == 0 {
		return nil
	}
	var before any
	if j.built != nil {
		// Without the earlier spec, a removed field is only treated as one that was never written.
		data, _ := json.Marshal(j.built.Spec)
		_ = json.Unmarshal(data, &before)
	}
	now, moved := j.snap.Composite.Spec.Struct().AsMap(), slices.Clone(problems)
	for i, problem := range problems {
		// The schema sees only what is written, and a required field is one that the user is asked to add.
		if !slices.Contains(j.schemaErrors, problem) && problem.Type != field.ErrorTypeRequired {
			moved[i] = relocate(problem, now, before)
		}
	}
	return moved
}

func relocate(problem *field.Error, now, before any) *field.Error {
	at := func(path string, typ field.ErrorType) *field.Error {
		return &field.Error{Type: typ, Field: path, BadValue: "", Detail: problem.Detail}
	}
	for _, path := range append([]string{problem.Field}, standIns[problem.Field]...) {
		written, had, own := writtenPart(now, path) == path, writtenPart(before, path) == path, path == problem.Field
		switch {
		case own && written, own && had && problem.Type == field.ErrorTypeForbidden:
			return problem
		case written:
			return at(path, field.ErrorTypeForbidden)
		case had: // This edit removed the field, so its value is a default.
			return at(path, field.ErrorTypeRequired)
		}
	}
	return at(writtenPart(now, problem.Field), field.ErrorTypeForbidden)
}

// writtenPart returns the longest start of a field's path that a spec has.
func writtenPart(value any, path string) string {
	rest, inSpec := strings.CutPrefix(path, spec.Root.String())
	if !inSpec {
		return path
	}
	return strings.TrimSuffix(path, unwrittenPart(value, rest))
}

// unwrittenPart matches the path against the keys, and does not split it, because a tag's key may hold dots and brackets.
func unwrittenPart(value any, path string) string {
	steps := map[string]any{}
	switch v := value.(type) {
	case map[string]any:
		for name, child := range v {
			steps["."+name], steps["["+name+"]"] = child, child
		}
	case []any:
		for i, child := range v {
			steps["["+strconv.Itoa(i)+"]"] = child
		}
	}
	for _, step := range slices.Backward(slices.Sorted(maps.Keys(steps))) {
		rest, found := strings.CutPrefix(path, step)
		ends := rest == "" || rest[0] == '.' || rest[0] == '['
		if found && ends && steps[step] != nil {
			return unwrittenPart(steps[step], rest)
		}
	}
	return path
}
