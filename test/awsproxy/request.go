package awsproxy

import (
	"fmt"
	"maps"
	"net/url"
	"strings"
)

// A request is an EC2 call, in the parameters of the query protocol.
type request struct{ url.Values }

// call builds a request from an action, and names and values in turn.
func call(action string, pairs ...string) request {
	q := request{url.Values{"Action": {action}, "Version": {"2016-11-15"}}}
	for i := 0; i+1 < len(pairs); i += 2 {
		q.Set(pairs[i], pairs[i+1])
	}
	return q
}

// where builds a Describe request with one filter.
func where(action, filter, value string) request {
	return call(action, "Filter.1.Name", filter, "Filter.1.Value.1", value)
}

func (q request) action() string { return q.Get("Action") }

func (q request) isRead() bool {
	return strings.HasPrefix(q.action(), "Describe") || strings.HasPrefix(q.action(), "Get") || strings.HasPrefix(q.action(), "List")
}

// list returns the values of name.1, name.2 and so on.
func (q request) list(name string) []string {
	var values []string
	for i := 1; q.Has(member(name, i)); i++ {
		values = append(values, q.Get(member(name, i)))
	}
	return values
}

func (q request) setList(name string, values []string) {
	for i, value := range values {
		q.Set(member(name, i+1), value)
	}
}

// without returns a copy that lacks the named parameters and their members.
func (q request) without(names ...string) request {
	rest := request{maps.Clone(q.Values)}
	for _, name := range names {
		maps.DeleteFunc(rest.Values, func(key string, _ []string) bool {
			return key == name || strings.HasPrefix(key, name+".")
		})
	}
	return rest
}

// done is the answer to a write that returns nothing.
func (q request) done() *node {
	return element(q.action()+"Response", leaf("return", "true"))
}

func member(list string, i int) string { return fmt.Sprintf("%s.%d", list, i) }
