// Package manifest reads and writes files of Kubernetes objects, and remembers
// where each object came from so that a problem can point there.
package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/netclaim/netclaim/internal/object"
)

// Stdin is the name that stands for standard input.
const Stdin = "-"

// Limits of one file.
const (
	maxBytes = 32 << 20
	// maxEntries bounds memory, since a parsed value takes a hundred times the two bytes that can spell it.
	maxEntries = 1_000_000
)

// Name is what messages call a file.
func Name(file string) string {
	if file == Stdin {
		return "<stdin>"
	}
	return file
}

// Load reads the objects of a file, or of stdin.
func Load(name string, stdin io.Reader) ([]Document, error) {
	if name == Stdin {
		return Read(Name(name), stdin)
	}
	f, err := os.Open(name)
	if err != nil {
		return nil, unreadable(name, err)
	}
	defer f.Close()
	return Read(name, f)
}

func unreadable(name string, err error) error {
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = onPath.Err
	}
	return fmt.Errorf("%s: cannot read it: %w", name, err)
}

// Read reads a stream of YAML or JSON documents. A list gives way to its items.
func Read(name string, r io.Reader) ([]Document, error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), maxBytes+1))
	switch {
	case err != nil:
		return nil, unreadable(name, err)
	case len(data) > maxBytes:
		return nil, fmt.Errorf("%s: is larger than %d MiB; split it, or fetch fewer objects", name, maxBytes>>20)
	case bytes.Count(data, []byte("\n"))+bytes.Count(data, []byte(",")) > maxEntries:
		return nil, fmt.Errorf("%s: has more than %d lines and list entries; split it, or fetch fewer objects", name, maxEntries)
	}
	next := yamlStream(data)
	// YAML has no spelling for a stream of JSON values, nor for some of JSON's escapes.
	if !bytes.Contains(data, []byte("\n---")) && json.NewDecoder(bytes.NewReader(data)).Decode(&struct{}{}) == nil {
		next = jsonStream(data)
	}
	var docs []Document
	for number := 1; ; number++ {
		value, node, err := next()
		d := Document{Object: object.From(value.GetStructValue()), file: name, place: fmt.Sprintf("document %d", number), node: node}
		switch _, blank := value.GetKind().(*structpb.Value_NullValue); {
		case errors.Is(err, io.EOF):
			return docs, nil
		case err != nil:
			return nil, d.syntax(err, data)
		case blank:
		case value.GetStructValue() == nil:
			return nil, d.Problem("is not a Kubernetes object; write a map with apiVersion, kind, metadata and spec")
		default:
			docs = append(docs, d.items()...)
		}
	}
}

// A stream returns its next document, or io.EOF. The node is nil where lines are not known.
type stream func() (*structpb.Value, *yaml.Node, error)

func yamlStream(data []byte) stream {
	decoder, c := yaml.NewDecoder(bytes.NewReader(data)), &converter{}
	return func() (*structpb.Value, *yaml.Node, error) {
		var document yaml.Node
		if err := decoder.Decode(&document); err != nil {
			return nil, nil, err
		}
		value, err := c.value(document.Content[0])
		return value, document.Content[0], err
	}
}

func jsonStream(data []byte) stream {
	decoder := json.NewDecoder(bytes.NewReader(data))
	return func() (*structpb.Value, *yaml.Node, error) {
		var raw json.RawMessage
		if err := decoder.Decode(&raw); err != nil {
			return nil, nil, fmt.Errorf("is not JSON: %w", err)
		}
		value := &structpb.Value{}
		if err := value.UnmarshalJSON(raw); err != nil {
			// The library varies its prefix on purpose.
			_, cause, _ := strings.Cut(err.Error(), "): ")
			return nil, nil, fmt.Errorf("is not sound JSON: %s", cause)
		}
		return value, nil, nil
	}
}
