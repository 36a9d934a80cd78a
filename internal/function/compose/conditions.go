package compose

import (
	"fmt"
	"slices"
	"strings"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/order"
)

const (
	yes     = fnv1.Status_STATUS_CONDITION_TRUE
	no      = fnv1.Status_STATUS_CONDITION_FALSE
	unknown = fnv1.Status_STATUS_CONDITION_UNKNOWN
)

// A condition goes to the composite and its claim. Its message holds no time
// and no count of passes, so that it changes only when something has happened.
type condition struct {
	kind            string
	status          fnv1.Status
	reason, message string
	// warn raises an event as well, when the message is new.
	warn bool
}

func (p *pass) isNews(c condition) bool {
	was := p.xr.Condition(c.kind)
	return was.Reason() != c.reason || was.Message() != c.message
}

func (p *pass) report(conditions ...condition) {
	target := fnv1.Target_TARGET_COMPOSITE_AND_CLAIM
	for _, c := range conditions {
		p.rsp.Conditions = append(p.rsp.Conditions, &fnv1.Condition{Type: c.kind, Status: c.status, Reason: c.reason, Message: &c.message, Target: &target})
		if c.warn && p.isNews(c) {
			p.rsp.Results = append(p.rsp.Results, &fnv1.Result{Severity: fnv1.Severity_SEVERITY_WARNING, Reason: &c.reason, Message: c.message, Target: &target})
		}
	}
}

func (p *pass) valid() condition {
	switch {
	case len(p.Problems) > 0 && p.stored != nil:
		return condition{api.ConditionValid, no, p.refusal, lines(p.Problems) + "\nThe last accepted spec is still being carried out.", true}
	case len(p.Problems) > 0:
		return condition{api.ConditionValid, no, p.refusal, lines(p.Problems), true}
	}
	warnings := slices.Clone(p.Warnings)
	for _, s := range p.Steps {
		if s.Resource != nil && s.Resource.Optional && s.State == order.Failed {
			warnings = append(warnings, s.Key+": "+s.Reason)
		}
	}
	if len(warnings) > 0 {
		return condition{api.ConditionValid, yes, api.ReasonAcceptedWithWarnings, lines(warnings), true}
	}
	message := "the spec is sound"
	if unseen := p.deletion.unseen; len(unseen) > 0 && !p.unfetched {
		message += "; Crossplane sees no kind " + some(unseen) + ", so no such consumer is looked for"
	}
	return condition{api.ConditionValid, yes, api.ReasonAccepted, message, false}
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
func lines(texts []string) string {
	const limit = 16 << 10
	var b strings.Builder
	for i, text := range texts {
		if i > 0 {
			b.WriteByte('\n')
		}
		if i > 0 && b.Len()+len(text) > limit {
			fmt.Fprintf(&b, "and %d more", len(texts)-i)
			break
		}
		b.WriteString(text)
	}
	return b.String()
}
