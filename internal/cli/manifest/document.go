package manifest

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/netclaim/netclaim/internal/object"
)

// A Document is an object, and where it was read.
type Document struct {
	object.Object
	file, place string
	source      source
	// steps lead from the top of the source to an item of a list.
	steps []string
}

// Where names the file and the document.
func (d Document) Where() string { return d.file + ", " + d.place }

// Problem is ProblemAt for a message that may start with a field's path and a colon.
func (d Document) Problem(message string) error {
	path, _, _ := strings.Cut(message, ": ")
	return d.ProblemAt(path, message)
}

// A step of a path is a field's name, or an index or a key in brackets.
var pathStep = regexp.MustCompile(`\[[^]]*]|[^.[]+`)

// ProblemAt places a message at the line of a field, or of the nearest thing around it that is written. The path is
// spelled as in field.Error.Field, and an empty one stands for the whole object. It is not added to the message.
func (d Document) ProblemAt(path, message string) error {
	steps := slices.Clone(d.steps)
	for _, step := range pathStep.FindAllString(path, -1) {
		steps = append(steps, strings.Trim(step, "[]"))
	}
	return d.at(d.source.lineOf(steps), message)
}

// unreadable places an error in decoding the document.
func (d Document) unreadable(err error) error {
	fault, _ := errors.AsType[lineError](err)
	return d.at(fault.line, err.Error())
}

// Printable spells out the control characters in a user's text, which could otherwise forge a line or steer a terminal.
func Printable(text string) string {
	return notPrintable.ReplaceAllStringFunc(text, func(r string) string { return strings.Trim(strconv.QuoteToASCII(r), `"`) })
}

var notPrintable = regexp.MustCompile(`[\pC\p{Zl}\p{Zp}]`)

func (d Document) at(line int, message string) error {
	message = Printable(message)
	if line == 0 {
		return fmt.Errorf("%s: %s: %s", d.file, d.place, message)
	}
	return fmt.Errorf("%s:%d: %s: %s", d.file, line, d.place, message)
}

// items returns what a list holds, or else the document itself.
func (d Document) items() []Document {
	if !strings.HasSuffix(d.Text("kind"), "List") || d.Object["items"] == nil {
		return []Document{d}
	}
	var docs []Document
	for i, o := range d.List("items") {
		item := d
		item.Object = o
		item.place = fmt.Sprintf("%s, item %d", d.place, i+1)
		item.steps = slices.Concat(d.steps, []string{"items", strconv.Itoa(i)})
		docs = append(docs, item.items()...)
	}
	return docs
}

// lineOf follows steps as far as they are written. It returns 0 for JSON, and where lines are not known.
func (s source) lineOf(steps []string) int {
	if s.isJSON || s.tree == nil {
		return 0
	}
	n, err := s.tree()
	if err != nil {
		return 0
	}
	line := n.Line
	for _, step := range steps {
		at, next := child(n, step)
		if next == nil {
			break
		}
		line, n = at, next
	}
	return s.linesBefore + line
}

// child returns an entry of a map or a list, and the line on which it starts.
func child(n *yaml.Node, name string) (int, *yaml.Node) {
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
