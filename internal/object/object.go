// Package object reads and builds Kubernetes objects in the form that the
// function's protocol carries them. Converting whole objects to Go types and
// back would cost more than all the rest of a call.
package object

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/types/known/structpb"
)

// An Object is a Kubernetes object, or a part of one. What is absent, or of
// another type than asked for, reads as the zero value.
type Object map[string]*structpb.Value

// From wraps a struct of the protocol.
func From(s *structpb.Struct) Object { return s.GetFields() }

// Struct returns the object for the protocol.
func (o Object) Struct() *structpb.Struct { return &structpb.Struct{Fields: o} }

// At returns the value at a path of field names.
func (o Object) At(path ...string) *structpb.Value {
	for _, name := range path[:len(path)-1] {
		o = o[name].GetStructValue().GetFields()
	}
	return o[path[len(path)-1]]
}

// Get returns the object at a path.
func (o Object) Get(path ...string) Object { return o.At(path...).GetStructValue().GetFields() }

// Text returns the string at a path.
func (o Object) Text(path ...string) string { return o.At(path...).GetStringValue() }

// Time returns the timestamp at a path.
func (o Object) Time(path ...string) time.Time {
	text := o.Text(path...)
	if text == "" {
		return time.Time{}
	}
	t, _ := time.Parse(time.RFC3339, text)
	return t
}

// Texts returns the list of strings at a path.
func (o Object) Texts(path ...string) []string {
	var out []string
	for _, v := range o.At(path...).GetListValue().GetValues() {
		out = append(out, v.GetStringValue())
	}
	return out
}

// List returns the list of objects at a path.
func (o Object) List(path ...string) []Object {
	values := o.At(path...).GetListValue().GetValues()
	out := make([]Object, len(values))
	for i, v := range values {
		out[i] = v.GetStructValue().GetFields()
	}
	return out
}

// Group is an apiVersion without its version. It is not for core kinds, which have no group.
func Group(apiVersion string) string {
	group, _, _ := strings.Cut(apiVersion, "/")
	return group
}

// Name is the object's name.
func (o Object) Name() string { return o.Text("metadata", "name") }

// Namespace is the object's namespace.
func (o Object) Namespace() string { return o.Text("metadata", "namespace") }

// Label is the value of a label.
func (o Object) Label(key string) string { return o.Text("metadata", "labels", key) }

// Annotation is the value of an annotation.
func (o Object) Annotation(key string) string { return o.Text("metadata", "annotations", key) }

// Generation counts the changes of the object's spec.
func (o Object) Generation() int64 { return int64(o.At("metadata", "generation").GetNumberValue()) }

// Deleting reports whether the object has been deleted.
func (o Object) Deleting() bool { return o.Text("metadata", "deletionTimestamp") != "" }

// Controller is the UID of the object that controls this one.
func (o Object) Controller() string {
	for _, owner := range o.List("metadata", "ownerReferences") {
		if owner["controller"].GetBoolValue() {
			return owner.Text("uid")
		}
	}
	return ""
}

// A Condition is one entry of an object's status.conditions.
type Condition Object

// Condition returns the condition of a type.
func (o Object) Condition(kind string) Condition {
	for _, v := range o.At("status", "conditions").GetListValue().GetValues() {
		if c := From(v.GetStructValue()); c.Text("type") == kind {
			return Condition(c)
		}
	}
	return nil
}

// True reports whether the condition holds.
func (c Condition) True() bool { return Object(c).Text("status") == "True" }

// False reports whether the condition is known not to hold.
func (c Condition) False() bool { return Object(c).Text("status") == "False" }

// Reason is the condition's reason.
func (c Condition) Reason() string { return Object(c).Text("reason") }

// Message is the condition's message.
func (c Condition) Message() string { return Object(c).Text("message") }

// Since is when the condition's status, reason or message last changed.
func (c Condition) Since() time.Time { return Object(c).Time("lastTransitionTime") }

// Behind reports whether the condition is about an older spec than o has.
func (c Condition) Behind(o Object) bool {
	seen := c["observedGeneration"].GetNumberValue()
	return seen > 0 && seen < o.At("metadata", "generation").GetNumberValue()
}

// Decode stores the object in a Go type, passing over unknown fields.
func (o Object) Decode(into any) error {
	data, err := json.Marshal(o.Struct().AsMap())
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}

// Equal is proto.Equal without its reflection, which takes longer than a whole pass.
func Equal(a, b *structpb.Value) bool {
	switch x := a.GetKind().(type) {
	case *structpb.Value_StructValue:
		return b.GetStructValue() != nil && maps.EqualFunc(x.StructValue.GetFields(), b.GetStructValue().GetFields(), Equal)
	case *structpb.Value_ListValue:
		return b.GetListValue() != nil && slices.EqualFunc(x.ListValue.GetValues(), b.GetListValue().GetValues(), Equal)
	}
	return a == b || b.GetStructValue() == nil && b.GetListValue() == nil && a.AsInterface() == b.AsInterface()
}

// Contains reports whether have holds all that want does. A zero value may be
// absent, because a controller that rewrites an object leaves those out.
func Contains(have, want *structpb.Value) bool {
	switch w := want.GetKind().(type) {
	case *structpb.Value_StructValue:
		fields := have.GetStructValue().GetFields()
		for name, v := range w.StructValue.GetFields() {
			if !Contains(fields[name], v) {
				return false
			}
		}
	case *structpb.Value_ListValue:
		items := have.GetListValue().GetValues()
		if len(items) != len(w.ListValue.GetValues()) {
			return false
		}
		for i, v := range w.ListValue.GetValues() {
			if !Contains(items[i], v) {
				return false
			}
		}
	case *structpb.Value_StringValue:
		return have.GetStringValue() == w.StringValue
	case *structpb.Value_NumberValue:
		return have.GetNumberValue() == w.NumberValue
	case *structpb.Value_BoolValue:
		return have.GetBoolValue() == w.BoolValue
	}
	return true
}
