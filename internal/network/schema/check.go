package schema

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

// maxProblems bounds the work spent on input that is nothing like a spec.
const maxProblems = 200

type checker struct {
	problems  field.ErrorList
	oversized bool
}

func (c *checker) refuse(err *field.Error) bool {
	c.problems = append(c.problems, err)
	c.oversized = c.oversized || len(c.problems) >= maxProblems
	return false
}

func (c *checker) tooMany(path *field.Path, n, limit int) bool {
	c.oversized = true
	return c.refuse(field.Invalid(path, field.OmitValueType{}, fmt.Sprintf("has %d entries, and must have at most %d; remove %d", n, limit, n-limit)))
}

// check reports whether value can stay. It removes the parts of value that cannot.
func (c *checker) check(s *Schema, value any, path *field.Path) bool {
	if s.Type == "" {
		return true
	}
	if got := typeOf(value); got != s.Type {
		return c.refuse(field.TypeInvalid(path, field.OmitValueType{}, wrongType(s.Type, got)))
	}
	if len(s.Enum) > 0 && !slices.Contains(s.Enum, value) {
		allowed := make([]string, len(s.Enum))
		for i, v := range s.Enum {
			allowed[i] = fmt.Sprint(v)
		}
		return c.refuse(field.NotSupported(path, fmt.Sprintf("%.64s", fmt.Sprint(value)), allowed))
	}
	switch v := value.(type) {
	case map[string]any:
		return c.object(s, v, path)
	case []any:
		return c.list(s, v, path)
	case string:
		if s.MaxLength > 0 && utf8.RuneCountInString(v) > s.MaxLength {
			return c.refuse(field.Invalid(path, field.OmitValueType{}, fmt.Sprintf("is too long; use at most %d characters", s.MaxLength)))
		}
	case float64:
		if s.Minimum != nil && s.Maximum != nil && (v < *s.Minimum || v > *s.Maximum) {
			return c.refuse(field.Invalid(path, v, fmt.Sprintf("must be from %g to %g", *s.Minimum, *s.Maximum)))
		}
	}
	return true
}

func (c *checker) object(s *Schema, object map[string]any, path *field.Path) bool {
	if s.MaxProperties > 0 && len(object) > s.MaxProperties {
		return c.tooMany(path, len(object), s.MaxProperties)
	}
	// The API server takes null for absent.
	maps.DeleteFunc(object, func(_ string, v any) bool { return v == nil })
	for _, name := range s.Required {
		if v, ok := object[name]; !ok || v == "" {
			c.refuse(field.Required(path.Child(name), s.Properties[name].Description))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(object)) {
		ok := true
		switch known := s.Properties[name]; {
		case len(c.problems) >= maxProblems:
			return false
		case known != nil:
			ok = c.check(known, object[name], path.Child(name))
		case s.Values.schema != nil:
			ok = c.check(s.Values.schema, object[name], path.Key(name))
		case len(s.Properties) > 0:
			short := fmt.Sprintf("%.64s", name)
			choices := slices.DeleteFunc(slices.Collect(maps.Keys(s.Properties)), api.IsCrossplaneField)
			ok = c.refuse(field.Forbidden(path.Child(short), "unknown field; "+Suggest(short, choices)))
		}
		if !ok {
			delete(object, name)
		}
	}
	return true
}

func (c *checker) list(s *Schema, list []any, path *field.Path) bool {
	if s.MaxItems > 0 && len(list) > s.MaxItems {
		return c.tooMany(path, len(list), s.MaxItems)
	}
	if len(list) < s.MinItems {
		return c.refuse(field.Required(path, "is empty; list at least one"))
	}
	seen := map[any]bool{}
	for i := 0; i < len(list) && len(c.problems) < maxProblems; i++ {
		at := path.Index(i)
		if !c.check(s.Items, list[i], at) {
			list[i] = nil // Later entries keep their index.
			continue
		}
		var key any
		switch s.ListType {
		case "set":
			key = list[i]
		case "map":
			entry, _ := list[i].(map[string]any)
			key, at = entry[s.ListKeys[0]], at.Child(s.ListKeys[0])
		}
		if key != nil && seen[key] {
			c.refuse(field.Invalid(at, key, "is listed twice; remove or rename one"))
		}
		seen[key] = true
	}
	return true
}

func typeOf(value any) string {
	switch v := value.(type) {
	case map[string]any:
		return "object"
	case []any:
		return "array"
	case string:
		return "string"
	case bool:
		return "boolean"
	case float64:
		if v == math.Trunc(v) {
			return "integer"
		}
		return "number"
	}
	return "null"
}

var typeWords = map[string]string{
	"object": "a map", "array": "a list", "string": "text", "boolean": "true or false",
	"integer": "a whole number", "number": "a fraction", "null": "empty",
}

func wrongType(want, got string) string {
	message := fmt.Sprintf("must be %s, but is %s", typeWords[want], typeWords[got])
	switch {
	case want == "string" && (got == "boolean" || got == "integer" || got == "number"):
		return message + "; put it in quotes"
	case got == "string" && (want == "boolean" || want == "integer"):
		return message + "; write it without quotes"
	}
	return message
}

// Suggest proposes the choice that a mistyped word was meant to be, or lists them all.
func Suggest(word string, choices []string) string {
	choices = slices.Sorted(slices.Values(choices))
	best, least := "", max(2, len(word)/3)+1
	for _, choice := range choices {
		a, b := strings.ToLower(word), strings.ToLower(choice)
		distance := levenshtein.ComputeDistance(a, b)
		if len(a) >= 4 && (strings.HasPrefix(b, a) || strings.HasSuffix(b, a)) {
			distance = min(distance, 2)
		}
		// A word that starts differently is another word, as azs is to tags, unless very little else differs.
		unrelated := a != "" && !strings.HasPrefix(b, a[:1]) && !strings.HasSuffix(b, a) && distance > max(1, len(a)/4)
		if distance < least && !unrelated {
			best, least = choice, distance
		}
	}
	switch {
	case best != "":
		return fmt.Sprintf("did you mean %q?", best)
	case len(choices) == 0:
		return "there are none to choose from"
	}
	return "choose from " + strings.Join(choices, ", ")
}
