package manifest

import (
	"cmp"

	"go.yaml.in/yaml/v3"
	"google.golang.org/protobuf/types/known/structpb"
)

// Limits of one file.
const (
	maxBytes = 32 << 20
	// maxEntries bounds memory, since a parsed value takes a hundred times the two bytes that can spell it.
	maxEntries       = 1_000_000
	maxAliasedValues = 250_000
	maxAliasedBytes  = 16 << 20
	maxDepth         = 100
)

// An aliasCount is what the aliases of a file stand for. The library's own limit is for one document, and takes no
// account of how long a text is.
type aliasCount struct{ values, bytes int }

// checkLimits follows a node as decoding would, and fails as soon as it passes a limit.
// Alias is the outermost alias that led to the node, if any did.
func (s source) checkLimits(n, alias *yaml.Node, depth int, count *aliasCount) error {
	if depth > maxDepth {
		return s.faultAt(n, "is nested more than %d deep, or holds an alias of itself", maxDepth)
	}
	if alias != nil {
		count.values++
		count.bytes += len(n.Value)
		if count.values > maxAliasedValues || count.bytes > maxAliasedBytes {
			return s.faultAt(alias, "the file's aliases stand for more than %d values or %d MiB; use fewer",
				maxAliasedValues, maxAliasedBytes>>20)
		}
	}
	if n.Kind == yaml.AliasNode {
		return s.checkLimits(n.Alias, cmp.Or(alias, n), depth+1, count)
	}
	for _, inner := range n.Content {
		if err := s.checkLimits(inner, alias, depth+1, count); err != nil {
			return err
		}
	}
	return nil
}

func deeperThan(v *structpb.Value, depth int) bool {
	if depth == 0 {
		return true
	}
	for _, field := range v.GetStructValue().GetFields() {
		if deeperThan(field, depth-1) {
			return true
		}
	}
	for _, item := range v.GetListValue().GetValues() {
		if deeperThan(item, depth-1) {
			return true
		}
	}
	return false
}
