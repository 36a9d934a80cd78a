package report

import (
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// A Condition goes to the composite and its claim. Its message holds no count
// of passes, so that it changes only when something has happened.
type Condition struct {
	Type            string
	Status          metav1.ConditionStatus
	Reason, Message string
	// Warning is the text of an event to raise, if the condition is new.
	Warning string
}

// trouble is a condition that says the same in an event.
func trouble(kind string, status metav1.ConditionStatus, reason, message string) Condition {
	return Condition{Type: kind, Status: status, Reason: reason, Message: message, Warning: message}
}

const (
	yes     = metav1.ConditionTrue
	no      = metav1.ConditionFalse
	unknown = metav1.ConditionUnknown
)

func (j judge) isNews(c Condition) bool {
	was := j.snap.Composite.Condition(c.Type)
	return was.Reason() != c.Reason || was.Message() != c.Message
}

func (j judge) warnings(conditions ...Condition) []Event {
	var events []Event
	for _, c := range conditions {
		if c.Warning != "" && j.isNews(c) {
			events = append(events, Event{true, c.Reason, c.Warning})
		}
	}
	return events
}

// some names the first few of many.
func some(names []string) string {
	const shown = 3
	if len(names) <= shown {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
}

// lines lists as many texts as fit a condition.
func lines[T any](items []T) string {
	const limit = 16 << 10
	var b strings.Builder
	for i, item := range items {
		text := fmt.Sprint(item)
		if i > 0 {
			b.WriteByte('\n')
		}
		if i > 0 && b.Len()+len(text) > limit {
			fmt.Fprintf(&b, "and %d more", len(items)-i)
			break
		}
		b.WriteString(text)
	}
	return b.String()
}
