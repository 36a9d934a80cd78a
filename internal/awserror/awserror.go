// Package awserror makes AWS's errors fit for a condition, whose message must not change while its cause does not.
package awserror

import (
	"fmt"
	"regexp"
	"strings"
)

const maxLength = 500

// perAttempt matches what differs each time that the same call fails in the same way.
var perAttempt = regexp.MustCompile(`RequestID: [^, ]*(, )?|,? request id: [\w-]*|\.? ?Encoded authorization failure message:? ?[\w-]*`)

// Clean returns an error's text on one line, cut to length, without request IDs and encoded messages.
func Clean(text string) string {
	line := strings.Join(strings.Fields(text), " ")
	return fmt.Sprintf("%.*s", maxLength, perAttempt.ReplaceAllString(line, ""))
}
