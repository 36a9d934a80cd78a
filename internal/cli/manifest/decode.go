package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	yamlv2 "go.yaml.in/yaml/v2"
	"google.golang.org/protobuf/types/known/structpb"
	"sigs.k8s.io/yaml"
)

// decode returns the value of a document. Its aliases are added to the file's count.
func (s source) decode(aliases *aliasCount) (*structpb.Value, error) {
	text, err := s.toJSON(aliases)
	if err != nil {
		return nil, err
	}
	value := &structpb.Value{}
	if err := value.UnmarshalJSON(text); err != nil {
		// The library varies its prefix on purpose.
		cause := strings.TrimSpace(strings.TrimPrefix(err.Error(), "proto:"))
		if _, afterPosition, found := strings.Cut(cause, "): "); found {
			cause = afterPosition
		}
		return nil, fmt.Errorf("is not valid JSON: %.200s", cause)
	}
	if s.isJSON && deeperThan(value, maxDepth) {
		return nil, fmt.Errorf("is nested more than %d deep", maxDepth)
	}
	return value, nil
}

func (s source) toJSON(aliases *aliasCount) ([]byte, error) {
	if s.isJSON {
		return s.text, nil
	}
	root, err := s.parse()
	if err != nil {
		return nil, err
	}
	if err := s.checkLimits(root, nil, 1, aliases); err != nil {
		return nil, err
	}
	text, err := yaml.YAMLToJSONStrict(s.text)
	if err == nil {
		return text, nil
	}
	if fault := s.findFault(root); fault != nil {
		return nil, fault
	}
	// Strict decoding takes a key that overrides a merged one for a duplicate. kubectl allows it.
	if _, duplicate := errors.AsType[*yamlv2.TypeError](err); duplicate && bytes.Contains(s.text, []byte("<<")) {
		text, err = yaml.YAMLToJSON(s.text)
	}
	if err != nil {
		return nil, s.syntaxError(err)
	}
	return text, nil
}
