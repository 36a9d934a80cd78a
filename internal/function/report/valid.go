package report

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	input "github.com/netclaim/netclaim/input/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/accept"
	"github.com/netclaim/netclaim/internal/function/order"
)

// A Problem is one cause of a refusal, as it is shown.
type Problem struct {
	// Field is the path of the spec's field that is wrong. It is empty for the platform's own mistakes.
	Field   string
	Message string
}

func (p Problem) String() string { return p.Message }

func (j judge) problems() []Problem {
	var problems []Problem
	for _, refusal := range j.intent.Refusals {
		for _, e := range refusal.Problems {
			problems = append(problems, j.show(refusal.Source, e))
		}
	}
	for _, e := range j.intent.SecretProblems {
		problems = append(problems, Problem{e.Field, e.Error()})
	}
	return problems
}

func (j judge) show(source accept.Source, e *field.Error) Problem {
	switch source {
	case accept.InInput:
		return Problem{Message: e.Field + ": " + e.Detail}
	case accept.InSettings:
		return Problem{Message: fmt.Sprintf("%s %s: %s", input.SettingsKind, j.snap.SettingsName(), e)}
	}
	shown := Problem{e.Field, e.Error()}
	if source != accept.InSpec && e.Type == field.ErrorTypeForbidden {
		shown.Message = e.Field + ": " + e.Detail
	}
	if j.snap.Input.Field != "" {
		nest := strings.NewReplacer("spec.", "spec."+j.snap.Input.Field+".")
		return Problem{nest.Replace(shown.Field), nest.Replace(shown.Message)}
	}
	return shown
}

func (j judge) valid(problems []Problem) Condition {
	if len(problems) > 0 {
		message := lines(problems)
		if j.snap.Record.Known() && len(j.intent.Refusals) > 0 {
			message += "\nnetclaim keeps running the last valid spec."
		}
		return trouble(api.ConditionValid, no, j.refusalReason(), message)
	}
	warnings := slices.Clone(j.intent.Warnings)
	for _, s := range j.Steps {
		if s.Optional() && s.State == order.Failed {
			warnings = append(warnings, s.Key+": "+s.Reason)
		}
		if j.cannotReplace(s) {
			warnings = append(warnings, s.Key+": the annotation "+api.AnnotationReplace+" is ignored, because other resources depend on this one")
		}
	}
	if len(warnings) > 0 {
		return trouble(api.ConditionValid, yes, api.ReasonAcceptedWithWarnings, lines(warnings))
	}
	return Condition{Type: api.ConditionValid, Status: yes, Reason: api.ReasonAccepted, Message: "the spec is valid" + j.unseenKinds()}
}

func (j judge) cannotReplace(s *order.Step) bool {
	asked := j.snap.Objects[s.Key].Annotation(api.AnnotationReplace)
	return asked != "" && s.State == order.Ready && asked == s.Observed.ID && !s.Traits().Replaceable
}

func (j judge) refusalReason() string {
	if len(j.intent.Refusals) == 0 {
		return api.ReasonInvalidSecret
	}
	switch source := j.intent.Refusals[0].Source; {
	case source == accept.InInput:
		return api.ReasonInvalidInput
	case source == accept.InSettings:
		return api.ReasonInvalidSettings
	case source == accept.InAWS:
		return api.ReasonDiffersFromAWS
	case source == accept.Twin:
		return api.ReasonAlreadyExists
	case j.snap.Record.Known() || len(j.snap.Resources) > 0:
		return api.ReasonEditRefused
	}
	return api.ReasonInvalidSpec
}

func (j judge) unseenKinds() string {
	var kinds []string
	for _, k := range j.snap.Users.UnseenKinds {
		kinds = append(kinds, k.Kind+" of "+k.APIVersion)
	}
	if len(kinds) == 0 || j.snap.Incomplete {
		return ""
	}
	return "; Crossplane sees no kind " + some(kinds) + ", so such objects do not protect the network from deletion"
}
