package manifest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"

	yaml "go.yaml.in/yaml/v2"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/netclaim/netclaim/internal/object"
)

// Marshal returns objects as a YAML stream, in the style of kubectl and with the library behind it.
func Marshal(objects []object.Object) ([]byte, error) {
	var out []byte
	for _, o := range objects {
		text, err := yaml.Marshal(plain(o.Value()))
		if bytes.Contains(text, []byte("<<: ")) {
			// The library leaves this key unquoted, which makes it a merge. JSON is YAML too.
			text, err = json.Marshal(o.Struct().AsMap())
			text = append(text, '\n')
		}
		if err != nil {
			return nil, fmt.Errorf("cannot write %s as YAML: %w", o.Name(), err)
		}
		out = append(append(out, "---\n"...), text...)
	}
	return out, nil
}

// MarshalInOrder returns a value as one YAML document, with its fields in the order of its Go type, and names first.
func MarshalInOrder(v any) ([]byte, error) {
	text, err := json.Marshal(v)
	if err != nil {
		return nil, err
	}
	var fields yaml.MapSlice
	escape := func(r []byte) []byte { return fmt.Appendf(nil, `\u%04x`, bytes.Runes(r)[0]) }
	if err := yaml.Unmarshal(onlyInJSON.ReplaceAllFunc(text, escape), &fields); err != nil {
		return nil, err
	}
	return yaml.Marshal(namesFirst(fields))
}

// onlyInJSON matches the characters that JSON leaves as they are, and that YAML needs escaped.
var onlyInJSON = regexp.MustCompile(`[\x7f-\x9f\x{feff}\x{fffe}\x{ffff}]`)

func namesFirst(v any) any {
	switch v := v.(type) {
	case yaml.MapSlice:
		for i := range v {
			v[i].Value = namesFirst(v[i].Value)
		}
		if i := slices.IndexFunc(v, func(item yaml.MapItem) bool { return item.Key == "name" || item.Key == "ruleNumber" }); i > 0 {
			return slices.Concat(v[i:i+1], v[:i], v[i+1:])
		}
	case []any:
		for i := range v {
			v[i] = namesFirst(v[i])
		}
	}
	return v
}

// plain saves the detour through JSON that sigs.k8s.io/yaml takes, which doubles the time of a render.
func plain(v *structpb.Value) any {
	switch kind := v.GetKind().(type) {
	case *structpb.Value_StructValue:
		fields := kind.StructValue.GetFields()
		out := make(yaml.MapSlice, 0, len(fields))
		for _, name := range slices.Sorted(maps.Keys(fields)) {
			out = append(out, yaml.MapItem{Key: name, Value: plain(fields[name])})
		}
		return out
	case *structpb.Value_ListValue:
		out := make([]any, len(kind.ListValue.GetValues()))
		for i, item := range kind.ListValue.GetValues() {
			out[i] = plain(item)
		}
		return out
	case *structpb.Value_NumberValue:
		if n := kind.NumberValue; n == math.Trunc(n) && math.Abs(n) < 1<<53 {
			return int64(n)
		}
	}
	return v.AsInterface()
}
