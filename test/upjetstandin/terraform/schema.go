package terraform

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"

	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"
	"github.com/zclconf/go-cty/cty/msgpack"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// Values are the arguments or the state of a resource, by Terraform's names, as JSON would hold them.
type Values = map[string]any

// A Schema describes one type of resource.
type Schema struct {
	Name       string
	Attributes []Attribute
	// Type also has the nested blocks.
	Type cty.Type

	blocks []nestedBlock
}

// An Attribute that is Computed keeps its value when the arguments leave it out.
type Attribute struct {
	Name     string `json:"name"`
	Type     []byte `json:"type"`
	Required bool   `json:"required"`
	Optional bool   `json:"optional"`
	Computed bool   `json:"computed"`
}

type block struct {
	Attributes []Attribute   `json:"attributes"`
	Blocks     []nestedBlock `json:"blockTypes"`
}

type nestedBlock struct {
	Name    string `json:"typeName"`
	Nesting string `json:"nesting"`
	Block   block  `json:"block"`
}

// A catalogue is the plugin's answer to GetSchema. Only what is used of it is decoded.
type catalogue struct{ protoreflect.Message }

// All plugins have the same schemas, and they take seconds to fetch.
var fetched struct {
	sync.Mutex
	all catalogue
}

func (p *Provider) schemas(ctx context.Context) (catalogue, error) {
	fetched.Lock()
	defer fetched.Unlock()
	if fetched.all.Message == nil {
		answer, err := p.invoke(ctx, "GetSchema", request{})
		if err != nil {
			return catalogue{}, err
		}
		fetched.all = catalogue{answer.ProtoReflect()}
	}
	return fetched.all, nil
}

func (c catalogue) field(name protoreflect.Name) protoreflect.Value {
	return c.Get(c.Descriptor().Fields().ByName(name))
}

func (c catalogue) provider() (*Schema, error) { return newSchema("aws", c.field("provider")) }

// Schema returns the schema of a type of resource, such as aws_vpc.
func (p *Provider) Schema(ctx context.Context, name string) (*Schema, error) {
	all, err := p.schemas(ctx)
	if err != nil {
		return nil, err
	}
	return newSchema(name, all.field("resource_schemas").Map().Get(protoreflect.ValueOfString(name).MapKey()))
}

func newSchema(name string, message protoreflect.Value) (*Schema, error) {
	if !message.IsValid() {
		return nil, fmt.Errorf("the plugin has no schema for %s", name)
	}
	var wire struct {
		Block block `json:"block"`
	}
	if err := decode(message.Message().Interface(), &wire); err != nil {
		return nil, err
	}
	t, err := wire.Block.objectType()
	return &Schema{Name: name, Attributes: wire.Block.Attributes, Type: t, blocks: wire.Block.Blocks}, err
}

func (b block) objectType() (cty.Type, error) {
	types := map[string]cty.Type{}
	for _, a := range b.Attributes {
		t, err := ctyjson.UnmarshalType(a.Type)
		if err != nil {
			return cty.NilType, fmt.Errorf("cannot read the type of %s: %w", a.Name, err)
		}
		types[a.Name] = t
	}
	for _, nested := range b.Blocks {
		t, err := nested.Block.objectType()
		if err != nil {
			return cty.NilType, err
		}
		switch nested.Nesting {
		case "LIST":
			t = cty.List(t)
		case "SET":
			t = cty.Set(t)
		}
		types[nested.Name] = t
	}
	return cty.Object(types), nil
}

// nested returns the type of the items in a list or set of blocks.
func (s *Schema) nested(name string) cty.Type { return s.Type.AttributeType(name).ElementType() }

// value makes what is left out null, except that a list of blocks is then empty, as in Terraform's language.
func (s *Schema) value(values Values) (cty.Value, error) {
	text, err := json.Marshal(values)
	if err != nil {
		return cty.NilVal, fmt.Errorf("cannot encode the values of %s: %w", s.Name, err)
	}
	v, err := ctyjson.Unmarshal(text, s.Type)
	if err != nil {
		return cty.NilVal, fmt.Errorf("the values do not fit %s: %w", s.Name, err)
	}
	fields := v.AsValueMap()
	for _, b := range s.blocks {
		switch t := s.Type.AttributeType(b.Name); {
		case !fields[b.Name].IsNull():
		case t.IsListType():
			fields[b.Name] = cty.ListValEmpty(t.ElementType())
		case t.IsSetType():
			fields[b.Name] = cty.SetValEmpty(t.ElementType())
		}
	}
	return cty.ObjectVal(fields), nil
}

// values returns nil for a resource that does not exist.
func (s *Schema) values(d *dynamic) (Values, error) {
	if d == nil {
		return nil, nil
	}
	v, err := msgpack.Unmarshal(d.Msgpack, s.Type)
	if err != nil {
		return nil, fmt.Errorf("cannot decode the state of %s: %w", s.Name, err)
	}
	text, err := ctyjson.Marshal(cty.UnknownAsNull(v), s.Type)
	if err != nil {
		return nil, fmt.Errorf("cannot convert the state of %s: %w", s.Name, err)
	}
	var values Values
	return values, json.Unmarshal(text, &values)
}

func (s *Schema) encode(v cty.Value) *dynamic {
	data, _ := msgpack.Marshal(v, s.Type) // Every value here was made for this type.
	return &dynamic{data}
}

// state is value for a resource that may not exist.
func (s *Schema) state(values Values) (cty.Value, error) {
	if values == nil {
		return cty.NullVal(s.Type), nil
	}
	return s.value(values)
}
