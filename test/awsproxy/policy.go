package awsproxy

import (
	"regexp"
	"strings"
)

var listOfOne = regexp.MustCompile(`\[\s*("[^"]*")\s*\]`)

// rewritePolicy shows an endpoint's policy as S3 is reported to store it: with a version, and with no list of one string.
func (r *region) rewritePolicy(endpoint *node) {
	policy := endpoint.text("policyDocument")
	if !r.account.behaviour.RewritesPolicies || policy == "" {
		return
	}
	if !strings.Contains(policy, `"Version"`) {
		policy = strings.Replace(policy, "{", `{"Version":"2008-10-17",`, 1)
	}
	endpoint.set("policyDocument", listOfOne.ReplaceAllString(policy, "$1"))
}
