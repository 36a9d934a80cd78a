package manifest

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"iter"

	k8syaml "k8s.io/apimachinery/pkg/util/yaml"
)

var newline = []byte("\n")

// split cuts a file into documents. Apimachinery's YAMLOrJSONDecoder would do it in one call, but that is not strict,
// tells no lines, and expands aliases before they can be counted.
func split(data []byte) iter.Seq2[source, error] {
	// The reader drops an unterminated last line if it fills the buffer exactly.
	if !bytes.HasSuffix(data, newline) {
		data = append(data, '\n')
	}
	return func(yield func(source, error) bool) {
		unread := bytes.NewReader(data)
		buffer := bufio.NewReader(unread)
		reader := k8syaml.NewYAMLReader(buffer)
		// Each turn also passes one --- line.
		for lines := 0; ; lines++ {
			text, err := reader.Read()
			if errors.Is(err, io.EOF) {
				return
			}
			if err != nil {
				read := data[:len(data)-unread.Len()-buffer.Buffered()]
				yield(source{}, lineError{bytes.Count(read, newline), "has text after ---; move it to the next line"})
				return
			}
			for len(text) > 0 {
				first, isJSON := firstValue(text)
				if !yield(newSource(first, lines, isJSON), nil) {
					return
				}
				lines += bytes.Count(first, newline)
				text = text[len(first):]
			}
		}
	}
}

// firstValue returns the JSON object that text starts with, since those follow each other with no --- between them.
// Anything else is one YAML document.
func firstValue(text []byte) (value []byte, isJSON bool) {
	if !k8syaml.IsJSONBuffer(text) {
		return text, false
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	if err := decoder.Decode(&struct{}{}); err != nil {
		return text, false
	}
	return text[:decoder.InputOffset()], true
}
