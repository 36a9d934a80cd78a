package service

import (
	"cmp"
	"encoding/json"
	"reflect"
	"strconv"
	"strings"
)

// The default policies, as AWS shows them. provider-aws compares them exactly.
const (
	AllowAll        = `{"Statement":[{"Action":"*","Effect":"Allow","Principal":"*","Resource":"*"}]}`
	AllowAllGateway = `{"Version":"2008-10-17","Statement":[{"Effect":"Allow","Principal":"*","Action":"*","Resource":"*"}]}`
)

// SamePolicy reports whether AWS would store two endpoint policies alike. An empty one is the default.
func SamePolicy(a, b string) bool {
	decode := func(text string) (policy any) {
		if json.Unmarshal([]byte(PolicyAsStored(cmp.Or(text, AllowAll))), &policy) != nil {
			return text
		}
		return policy
	}
	return reflect.DeepEqual(decode(a), decode(b))
}

// PolicyAsStored rewrites an endpoint's policy as AWS does when it stores one. A provider that finds the two
// different writes the policy at every poll. A policy that needs no rewriting keeps its text.
func PolicyAsStored(text string) string {
	var policy map[string]any
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	if decoder.Decode(&policy) != nil || policy == nil {
		return text
	}
	before := encodePolicy(policy)
	if policy["Version"] == nil {
		// IAM reads a policy with no version as this one, in which ${...} is plain text.
		policy["Version"] = "2008-10-17"
	}
	if statement, single := policy["Statement"].(map[string]any); single {
		policy["Statement"] = []any{statement}
	}
	statements, _ := policy["Statement"].([]any)
	for i, statement := range statements {
		statements[i] = plainValues(statement)
	}
	if after := encodePolicy(policy); after != before {
		return after
	}
	return text
}

// plainValues turns each list of one into its item, and each number or boolean into text.
func plainValues(value any) any {
	switch v := value.(type) {
	case map[string]any:
		for name := range v {
			v[name] = plainValues(v[name])
		}
	case []any:
		for i := range v {
			v[i] = plainValues(v[i])
		}
		if len(v) == 1 {
			return v[0]
		}
	case bool:
		return strconv.FormatBool(v)
	case json.Number:
		return v.String()
	}
	return value
}

func encodePolicy(policy map[string]any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	// The policy was read from JSON.
	_ = encoder.Encode(policy)
	return strings.TrimSpace(text.String())
}
