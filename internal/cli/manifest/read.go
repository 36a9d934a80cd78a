// Package manifest reads and writes files of Kubernetes objects, and remembers
// where each object came from so that a problem can point there.
package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/netclaim/netclaim/internal/object"
)

// Stdin is the name that stands for standard input.
const Stdin = "-"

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
	return load(name, true)
}

// LoadFound is Load for a file that was found in a folder. It passes over a document that is no object, such as a JSON patch.
func LoadFound(name string) ([]Document, error) { return load(name, false) }

func load(name string, onlyObjects bool) ([]Document, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, unreadable(name, err)
	}
	defer f.Close()
	return readStream(name, f, onlyObjects)
}

func unreadable(name string, err error) error {
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = onPath.Err
	}
	return fmt.Errorf("%s: cannot read it: %w", name, err)
}

// Read reads a stream of YAML or JSON documents. A list gives way to its items.
func Read(name string, r io.Reader) ([]Document, error) { return readStream(name, r, true) }

func readStream(name string, r io.Reader, onlyObjects bool) ([]Document, error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), maxBytes+1))
	switch {
	case err != nil:
		return nil, unreadable(name, err)
	case len(data) > maxBytes:
		return nil, fmt.Errorf("%s: is larger than %d MiB; split it, or fetch fewer objects", name, maxBytes>>20)
	case bytes.Count(data, []byte("\n"))+bytes.Count(data, []byte(",")) > maxEntries:
		return nil, fmt.Errorf("%s: has more than %d lines and list entries; split it, or fetch fewer objects", name, maxEntries)
	}
	return documents(name, data, onlyObjects)
}

// documents decodes a file. Blank documents get no number, so a comment above the first --- changes none.
func documents(name string, data []byte, onlyObjects bool) ([]Document, error) {
	var docs []Document
	var aliases aliasCount
	number := 1
	for source, err := range split(data) {
		d := Document{file: name, place: fmt.Sprintf("document %d", number), source: source}
		if err != nil {
			return nil, d.unreadable(err)
		}
		value, err := source.decode(&aliases)
		if err != nil {
			return nil, d.unreadable(err)
		}
		if _, blank := value.GetKind().(*structpb.Value_NullValue); blank {
			continue
		}
		if value.GetStructValue() == nil && onlyObjects {
			return nil, d.ProblemAt("", "is not a Kubernetes object; write a map with apiVersion, kind, metadata and spec")
		}
		d.Object = object.From(value.GetStructValue())
		docs = append(docs, d.items()...)
		number++
	}
	return docs, nil
}
