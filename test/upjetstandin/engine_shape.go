package upjetstandin

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/zclconf/go-cty/cty"
	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/netclaim/netclaim/test/upjetstandin/terraform"
)

// A shape converts between one kind's objects and Terraform's values, by the schemas of both.
type shape struct {
	*terraform.Schema
	forProvider, atProvider extv1.JSONSchemaProps
}

func (s *Session) shape(ctx context.Context, kind schema.GroupVersionKind) (*shape, error) {
	e := s.engine
	e.mu.Lock()
	defer e.mu.Unlock()
	if known := e.shapes[kind]; known != nil {
		return known, nil
	}
	resource, err := s.plugin.Schema(ctx, kindOf(kind).resource)
	if err != nil {
		return nil, err
	}
	root, err := e.openAPI(ctx, kind)
	if err != nil {
		return nil, fmt.Errorf("cannot read the CRD of %s: %w", kind, err)
	}
	e.shapes[kind] = &shape{resource, root["spec"].Properties["forProvider"], root["status"].Properties["atProvider"]}
	return e.shapes[kind], nil
}

func (e *Engine) openAPI(ctx context.Context, kind schema.GroupVersionKind) (map[string]extv1.JSONSchemaProps, error) {
	mapping, err := e.live.RESTMapper().RESTMapping(kind.GroupKind())
	if err != nil {
		return nil, err
	}
	o := &unstructured.Unstructured{}
	o.SetGroupVersionKind(extv1.SchemeGroupVersion.WithKind("CustomResourceDefinition"))
	if err := e.live.Get(ctx, client.ObjectKey{Name: mapping.Resource.GroupResource().String()}, o); err != nil {
		return nil, err
	}
	var crd extv1.CustomResourceDefinition
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(o.Object, &crd); err != nil {
		return nil, err
	}
	i := slices.IndexFunc(crd.Spec.Versions, func(v extv1.CustomResourceDefinitionVersion) bool { return v.Name == kind.Version })
	return crd.Spec.Versions[i].Schema.OpenAPIV3Schema.Properties, nil
}

// arguments converts the fields of an object. It leaves out references and selectors, which Terraform does not have.
func (s *shape) arguments(fields Fields) terraform.Values {
	return toTerraform(map[string]any(fields), s.Type).(terraform.Values)
}

func toTerraform(value any, t cty.Type) any {
	object, isObject := value.(map[string]any)
	list, isList := value.([]any)
	switch {
	case isObject && t.IsObjectType():
		values := terraform.Values{}
		for name, fieldType := range t.AttributeTypes() {
			if field, ok := object[camel(name)]; ok {
				values[name] = toTerraform(field, fieldType)
			}
		}
		return values
	case isObject && !t.IsMapType():
		// A CRD has an object where Terraform has a list of at most one.
		return toTerraform([]any{value}, t)
	case isList:
		items := make([]any, len(list))
		for i, item := range list {
			items[i] = toTerraform(item, t.ElementType())
		}
		return items
	}
	return value
}

// observation converts a state to status.atProvider.
func (s *shape) observation(state terraform.Values) Fields {
	fields, _ := fromTerraform(state, s.atProvider, func(value any) bool { return value == nil || isEmptyList(value) }).(map[string]any)
	return fields
}

// copied returns what late initialisation takes from a state: each argument that is not zero.
func (s *shape) copied(state terraform.Values, k kind) Fields {
	fields, _ := fromTerraform(state, s.forProvider, isZero).(map[string]any)
	maps.DeleteFunc(fields, func(name string, _ any) bool { return slices.Contains(words(k.neverCopied), name) })
	return fields
}

// fromTerraform keeps what the CRD has a place for, and returns nil if that is nothing.
func fromTerraform(value any, crd extv1.JSONSchemaProps, omit func(any) bool) any {
	if omit(value) {
		return nil
	}
	switch v := value.(type) {
	case map[string]any:
		fields := map[string]any{}
		for name, field := range v {
			if crd.AdditionalProperties != nil {
				fields[name] = field
			} else if place, ok := crd.Properties[camel(name)]; ok {
				fields[camel(name)] = fromTerraform(field, place, omit)
			}
		}
		maps.DeleteFunc(fields, func(_ string, field any) bool { return field == nil })
		if len(fields) == 0 {
			return nil
		}
		return fields
	case []any:
		if crd.Items == nil {
			return fromTerraform(v[0], crd, omit)
		}
		var items []any
		for _, item := range v {
			if converted := fromTerraform(item, *crd.Items.Schema, omit); converted != nil {
				items = append(items, converted)
			}
		}
		if items == nil {
			return nil
		}
		return items
	case float64:
		// The API server gives whole numbers back as integers, and a status must equal its stored self.
		if v == float64(int64(v)) {
			return int64(v)
		}
	}
	return value
}

// camel spells one of Terraform's names as a CRD does.
func camel(name string) string {
	parts := strings.Split(name, "_")
	for i := 1; i < len(parts); i++ {
		parts[i] = string(unicode.ToUpper(rune(parts[i][0]))) + parts[i][1:]
	}
	return strings.Join(parts, "")
}
