// Package schema decodes untyped input strictly. It checks the input against
// the same generated schema that the API server has, because `crossplane render`
// and the command have no API server, and it reports every problem at once.
package schema

import (
	"encoding/json"
	"fmt"
	"sync"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/netclaim/netclaim/apis"
)

// A Schema is the part of JSON Schema that the generator writes.
type Schema struct {
	Description   string             `json:"description"`
	Type          string             `json:"type"`
	Properties    map[string]*Schema `json:"properties"`
	Required      []string           `json:"required"`
	Items         *Schema            `json:"items"`
	Values        values             `json:"additionalProperties"`
	Enum          []any              `json:"enum"`
	Minimum       *float64           `json:"minimum"`
	Maximum       *float64           `json:"maximum"`
	MaxLength     int                `json:"maxLength"`
	MinItems      int                `json:"minItems"`
	MaxItems      int                `json:"maxItems"`
	MaxProperties int                `json:"maxProperties"`
	ListType      string             `json:"x-kubernetes-list-type"`
	ListKeys      []string           `json:"x-kubernetes-list-map-keys"`
}

// values is the schema of a map's values; nil where the object is closed.
type values struct{ schema *Schema }

func (v *values) UnmarshalJSON(data []byte) error {
	if string(data) == "false" {
		return nil
	}
	return json.Unmarshal(data, &v.schema)
}

// The generated schemas, parsed on first use.
var (
	Network  = lazy(apis.NetworkSchema)
	Settings = lazy(apis.SettingsSchema)
	Input    = lazy(apis.InputSchema)
)

func lazy(data []byte) func() *Schema {
	return sync.OnceValue(func() *Schema {
		s := &Schema{}
		if err := json.Unmarshal(data, s); err != nil {
			panic(fmt.Errorf("cannot parse a built-in schema: %w", err))
		}
		return s
	})
}

// Decode checks value, which it may change, and stores its sound parts in into.
// Usable is false when so much was left out that further checks would mislead.
func (s *Schema) Decode(value map[string]any, path *field.Path, into any) (problems field.ErrorList, usable bool) {
	c := checker{}
	c.check(s, value, path)
	if c.oversized {
		return c.problems, false
	}
	data, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(data, into)
	}
	if err != nil {
		return append(c.problems, field.InternalError(path, err)), false
	}
	return c.problems, true
}
