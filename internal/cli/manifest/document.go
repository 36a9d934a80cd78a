package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/netclaim/netclaim/internal/object"
)

// A Document is an object, and where it was read.
type Document struct {
	object.Object
	file, place string
	node        *yaml.Node
}

// Where names the file and the document.
func (d Document) Where() string { return d.file + ", " + d.place }

// Problem places a message. One that starts with a field's path gets the line
// of that field, or of the nearest thing around it that is written.
func (d Document) Problem(message string) error {
	path, _, _ := strings.Cut(message, ": ")
	return d.at(lineOf(d.node, path), message)
}

func (d Document) at(line int, message string) error {
	if line == 0 {
		return fmt.Errorf("%s: %s: %s", d.file, d.place, message)
	}
	return fmt.Errorf("%s:%d: %s: %s", d.file, line, d.place, message)
}

var parserError = regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)`)

// syntax places an error in parsing data, and names the causes that an editor does not show.
func (d Document) syntax(err error, data []byte) error {
	if fault, ok := errors.AsType[lineError](err); ok {
		return d.at(fault.line, fault.text)
	}
	if parts := parserError.FindStringSubmatch(err.Error()); parts != nil {
		line, _ := strconv.Atoi(parts[1])
		message := "is not YAML: " + parts[2]
		if before, _, found := bytes.Cut(data, []byte("\u00a0")); found {
			message += fmt.Sprintf("; line %d has a no-break space, which YAML does not take for a space", 1+bytes.Count(before, []byte("\n")))
		} else if strings.Contains(message, "cannot start any token") {
			message += "; indent with spaces and not tabs, and quote text that starts with ` or @"
		}
		return d.at(line, message)
	}
	return d.at(0, err.Error())
}

// items returns what a list holds, or else the document itself.
func (d Document) items() []Document {
	if !strings.HasSuffix(d.Text("kind"), "List") || d.Object["items"] == nil {
		return []Document{d}
	}
	_, list := child(d.node, "items")
	var docs []Document
	for i, o := range d.List("items") {
		_, node := child(list, strconv.Itoa(i))
		docs = append(docs, Document{o, d.file, fmt.Sprintf("%s, item %d", d.place, i+1), node}.items()...)
	}
	return docs
}

// A step of a path is a field's name, or an index or a key in brackets.
var pathStep = regexp.MustCompile(`\[[^]]*]|[^.[]+`)

func lineOf(n *yaml.Node, path string) int {
	if n == nil {
		return 0
	}
	line := n.Line
	for _, step := range pathStep.FindAllString(path, -1) {
		var at int
		if at, n = child(n, strings.Trim(step, "[]")); n == nil {
			break
		}
		line = at
	}
	return line
}

// child returns an entry of a map or a list, and the line on which it starts.
func child(n *yaml.Node, name string) (int, *yaml.Node) {
	if n == nil {
		return 0, nil
	}
	if i, err := strconv.Atoi(name); err == nil && n.Kind == yaml.SequenceNode && i >= 0 && i < len(n.Content) {
		return n.Content[i].Line, n.Content[i]
	}
	for i := 0; n.Kind == yaml.MappingNode && i < len(n.Content); i += 2 {
		if n.Content[i].Value == name {
			return n.Content[i].Line, n.Content[i+1]
		}
	}
	return 0, nil
}
