package awsproxy

import "strings"

// checkTags refuses a write of a tag that starts with aws:, which only AWS's own services may make.
func checkTags(caller Caller, q request) error {
	if caller == CloudFormation || q.isRead() {
		return nil
	}
	for name := range q.Values {
		isKey := strings.Contains(name, "Tag.") && strings.HasSuffix(name, ".Key")
		if key := q.Get(name); isKey && strings.HasPrefix(strings.ToLower(key), "aws:") {
			return refuse("InvalidParameterValue", "Value ( %s ) for parameter key is invalid. Tag keys starting with 'aws:' are reserved for internal use", key)
		}
	}
	return nil
}
