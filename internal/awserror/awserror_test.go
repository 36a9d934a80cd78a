package awserror

import (
	"strings"
	"testing"
)

func TestClean(t *testing.T) {
	for text, want := range map[string]string{
		"StatusCode: 400, RequestID: 7a62c49f-347e, api error VpcLimitExceeded":                                     "StatusCode: 400, api error VpcLimitExceeded",
		"You are not authorized. Encoded authorization failure message: aB-9_x":                                     "You are not authorized",
		"UnauthorizedOperation: no. Encoded authorization failure message: aB\n\tstatus code: 403, request id: 1-a": "UnauthorizedOperation: no status code: 403",
		"one\n\ttwo":             "one two",
		strings.Repeat("é", 600): strings.Repeat("é", 500),
	} {
		if got := Clean(text); got != want {
			t.Errorf("Clean(%q) = %q, want %q", text, got, want)
		}
	}
}
