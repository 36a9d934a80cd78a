package manifest

import (
	"bytes"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	k8syaml "k8s.io/apimachinery/pkg/util/yaml"
)

// A lineError is a fault in the text of a document. Its line counts from the top of the file, and is 0 if unknown.
type lineError struct {
	line int
	text string
}

func (e lineError) Error() string { return e.text }

func (s source) faultAt(n *yaml.Node, format string, args ...any) error {
	return lineError{s.linesBefore + n.Line, fmt.Sprintf(format, args...)}
}

var parserError = regexp.MustCompile(`^(?:yaml: )?(?:unmarshal errors:\s*)?(?:line (\d+): )?(.*)`)

// syntaxError places an error of the library, and names the causes that an editor does not show.
func (s source) syntaxError(err error) error {
	parts := parserError.FindStringSubmatch(err.Error())
	format := "YAML"
	if k8syaml.IsJSONBuffer(s.text) {
		format = "JSON or YAML"
	}
	message := fmt.Sprintf("is not %s: %.200s", format, parts[2])
	if before, _, found := bytes.Cut(s.text, []byte("\u00a0")); found {
		line := s.linesBefore + bytes.Count(before, newline) + 1
		message += fmt.Sprintf("; line %d has a no-break space, which YAML does not take for a space", line)
	} else if strings.Contains(message, "cannot start any token") {
		message += "; indent with spaces and not tabs, and quote text that starts with ` or @"
	}
	if bytes.HasPrefix(s.text, []byte("```")) {
		message = "is not YAML: remove the ``` lines of Markdown around it"
	}
	line, err := strconv.Atoi(parts[1])
	if err != nil {
		return lineError{0, message}
	}
	return lineError{s.linesBefore + line, message}
}

var notFinite = regexp.MustCompile(`(?i)^[-+]?\.(inf|nan)$`)

// findFault looks for why the library refused a document that parses, since its own errors for these have no line
// or the wrong one. It returns nil if it finds nothing.
func (s source) findFault(root *yaml.Node) error {
	return walk(root, func(n *yaml.Node) error {
		if n.Tag == "!!float" && notFinite.MatchString(n.Value) {
			return s.faultAt(n, "JSON cannot hold the value %s; put it in quotes", n.Value)
		}
		if n.Kind == yaml.MappingNode {
			return s.findBadKey(n)
		}
		return nil
	})
}

func (s source) findBadKey(mapping *yaml.Node) error {
	seen := map[string]bool{}
	for i := 0; i < len(mapping.Content); i += 2 {
		switch key := mapping.Content[i]; {
		case key.Tag == "!!merge":
			continue
		case key.Kind == yaml.MappingNode || key.Kind == yaml.SequenceNode:
			return s.faultAt(key, "has a map or a list as a key; if this is a template, fill it in first")
		case key.Tag == "!!null":
			return s.faultAt(key, "YAML does not read the key %s as text; put it in quotes", key.Value)
		case seen[key.Value]:
			return s.faultAt(key, "the key %.64q is given twice; remove one, or put --- between two documents", key.Value)
		default:
			seen[key.Value] = true
		}
	}
	return nil
}

// walk visits a node and all that is written inside it, up to the first error. It does not follow aliases.
func walk(n *yaml.Node, visit func(*yaml.Node) error) error {
	if err := visit(n); err != nil {
		return err
	}
	for _, inner := range n.Content {
		if err := walk(inner, visit); err != nil {
			return err
		}
	}
	return nil
}
