package manifest

import (
	"bytes"
	"errors"
	"io"
	"sync"

	"go.yaml.in/yaml/v3"
)

// A source is the text of one document.
type source struct {
	text        []byte
	linesBefore int
	isJSON      bool
	// tree is parse, remembered. Only a document with a problem to place keeps its nodes in memory.
	tree func() (*yaml.Node, error)
}

func newSource(text []byte, linesBefore int, isJSON bool) source {
	s := source{text: text, linesBefore: linesBefore, isJSON: isJSON}
	s.tree = sync.OnceValues(s.parse)
	return s
}

// parse returns the nodes of a YAML document, which have lines and in which aliases are not yet expanded.
func (s source) parse() (*yaml.Node, error) {
	decoder := yaml.NewDecoder(bytes.NewReader(s.text))
	var document yaml.Node
	if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
		return &yaml.Node{}, nil
	} else if err != nil {
		return nil, s.syntaxError(err)
	}
	// sigs.k8s.io/yaml would drop the rest without a word.
	if err := decoder.Decode(&yaml.Node{}); !errors.Is(err, io.EOF) {
		return nil, s.faultAt(document.Content[0], "is followed by text that kubectl would ignore; "+
			"indent no line less than the first, put --- between documents, and end lines with LF or CRLF")
	}
	return document.Content[0], nil
}
