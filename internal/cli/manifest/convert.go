package manifest

import (
	"fmt"
	"math"

	"go.yaml.in/yaml/v3"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/netclaim/netclaim/internal/object"
)

// Limits on what the aliases of one file stand for.
const (
	maxAliasedValues = 250_000
	maxAliasedBytes  = 16 << 20
	maxDepth         = 100
)

// kubectl reads YAML 1.1, where these words are booleans too. A file must mean here what it will mean there.
var booleans = map[string]bool{
	"y": true, "Y": true, "yes": true, "Yes": true, "YES": true, "on": true, "On": true, "ON": true,
	"n": false, "N": false, "no": false, "No": false, "NO": false, "off": false, "Off": false, "OFF": false,
}

// A converter turns YAML nodes into values.
type converter struct {
	depth int
	// alias is the outermost alias being expanded.
	alias                       *yaml.Node
	aliasedValues, aliasedBytes int
}

// A lineError is a fault in the text of a document.
type lineError struct {
	line int
	text string
}

func (e lineError) Error() string { return e.text }

func faultAt(n *yaml.Node, format string, args ...any) error {
	return lineError{n.Line, fmt.Sprintf(format, args...)}
}

func (c *converter) value(n *yaml.Node) (*structpb.Value, error) {
	c.depth++
	defer func() { c.depth-- }()
	if c.depth > maxDepth {
		return nil, faultAt(n, "is nested more than %d deep, or holds an alias of itself", maxDepth)
	}
	if c.alias != nil {
		if c.aliasedValues, c.aliasedBytes = c.aliasedValues+1, c.aliasedBytes+len(n.Value); c.aliasedValues > maxAliasedValues || c.aliasedBytes > maxAliasedBytes {
			return nil, faultAt(c.alias, "the file's aliases stand for more than %d values or %d MiB; use fewer", maxAliasedValues, maxAliasedBytes>>20)
		}
	}
	switch n.Kind {
	case yaml.AliasNode:
		if c.alias == nil {
			c.alias = n
			defer func() { c.alias = nil }()
		}
		return c.value(n.Alias)
	case yaml.MappingNode:
		return c.mapping(n)
	case yaml.SequenceNode:
		items := make([]*structpb.Value, len(n.Content))
		for i, item := range n.Content {
			var err error
			if items[i], err = c.value(item); err != nil {
				return nil, err
			}
		}
		return structpb.NewListValue(&structpb.ListValue{Values: items}), nil
	default:
		return scalar(n)
	}
}

func (c *converter) mapping(n *yaml.Node) (*structpb.Value, error) {
	out := make(object.Object, len(n.Content)/2)
	var merged []*structpb.Value
	for i := 0; i < len(n.Content); i += 2 {
		key := n.Content[i]
		name, err := c.key(key)
		if err != nil {
			return nil, err
		}
		value, err := c.value(n.Content[i+1])
		switch {
		case err != nil:
			return nil, err
		case key.Tag == "!!merge" && value.GetListValue() != nil:
			merged = append(merged, value.GetListValue().GetValues()...)
		case key.Tag == "!!merge":
			merged = append(merged, value)
		case out[name] != nil:
			return nil, faultAt(key, "the key %.64q is given twice; remove one, or put --- between two documents", name)
		default:
			out[name] = value
		}
	}
	for _, from := range merged {
		if from.GetStructValue() == nil {
			return nil, faultAt(n, "<< merges only maps")
		}
		for name, value := range from.GetStructValue().GetFields() {
			if out[name] == nil {
				out[name] = value
			}
		}
	}
	return out.Value(), nil
}

// key refuses one that kubectl would respell without a word, as it does on to true and 0123 to 83.
func (c *converter) key(n *yaml.Node) (string, error) {
	value, err := c.value(n)
	if err != nil {
		return "", err
	}
	switch value.GetKind().(type) {
	case *structpb.Value_StringValue:
		return value.GetStringValue(), nil
	case *structpb.Value_ListValue, *structpb.Value_StructValue:
		return "", faultAt(n, "has a map or a list as a key; if this is a template, fill it in first")
	}
	if read := fmt.Sprint(value.AsInterface()); read != n.Value {
		return "", faultAt(n, "YAML does not read the key %s as text; put it in quotes", n.Value)
	}
	return n.Value, nil
}

func scalar(n *yaml.Node) (*structpb.Value, error) {
	if truth, ok := booleans[n.Value]; ok && n.Style == 0 {
		return structpb.NewBoolValue(truth), nil
	}
	switch n.Tag {
	case "!!null", "!!bool", "!!int", "!!float", "!!binary":
		var read any
		if err := n.Decode(&read); err != nil {
			return nil, faultAt(n, "%.64q is not a %s", n.Value, n.Tag)
		}
		value, err := structpb.NewValue(read)
		if number := value.GetNumberValue(); err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
			return nil, faultAt(n, "JSON cannot hold the value %.64s; put it in quotes", n.Value)
		}
		return value, nil
	}
	return structpb.NewStringValue(n.Value), nil
}
