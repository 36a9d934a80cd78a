package accept

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/observe"
)

// A Source is where a mistake was made.
type Source int

// Sources, in the order in which they are checked.
const (
	InInput Source = iota
	InSettings
	InSpec
	// InAWS is a difference between the spec and the VPC that it adopts.
	InAWS
	// Twin is a VPC that is in the way, or that is another network's.
	Twin
)

// A Refusal holds the problems that were found in one source.
type Refusal struct {
	Source   Source
	Problems field.ErrorList
}

func checkInput(snap *observe.Snapshot) field.ErrorList {
	requested, namespaced := snap.RequestedProvider, snap.Composite.Namespace() != ""
	var detail string
	switch {
	case snap.Provider != requested:
		detail = fmt.Sprintf("the network was built with %s, and a change to %s would replace all of it; "+
			"put the Composition back, or create another network and move to it", snap.Provider.Name, requested.Name)
	case requested.Namespaced && !namespaced:
		detail = "upjet-namespaced serves namespaced composites; use the kind Network, or the provider upjet"
	case !requested.Namespaced && namespaced:
		detail = fmt.Sprintf("a namespaced composite cannot compose the resources of %s; "+
			"use upjet-namespaced, or a NetworkClaim", requested.Name)
	case namespaced && !snap.Caller.KnowsNamespaces && !snap.Composite.Rendered:
		detail = "upjet-namespaced needs Crossplane v2.3 or later; upgrade Crossplane, or use a NetworkClaim"
	default:
		return nil
	}
	return field.ErrorList{field.Forbidden(field.NewPath("input", "provider"), detail)}
}

func checkSecret(snap *observe.Snapshot) field.ErrorList {
	name, path := snap.SecretName(), field.NewPath("spec", api.FieldSecretRef, "name")
	switch {
	case name != "" && len(validation.IsDNS1123Subdomain(name)) > 0:
		return field.ErrorList{field.Invalid(path, name, "is not a Secret's name; use lower-case letters, digits, - and .")}
	case snap.SecretTaken():
		return field.ErrorList{field.Invalid(path, name, "is a Secret that is not this network's; choose another name")}
	}
	return nil
}

// followsFrom finds the problems that arise only because the schema left a value out.
func followsFrom(schemaErrors field.ErrorList) func(*field.Error) bool {
	var doubtful []string
	for _, e := range schemaErrors {
		if strings.HasPrefix(e.Field, "spec.tiers") || strings.HasPrefix(e.Field, "spec.subnets") {
			doubtful = append(doubtful, "spec.egress.mode")
		}
		if e.Type != field.ErrorTypeTypeInvalid && e.Type != field.ErrorTypeNotSupported {
			continue
		}
		doubtful = append(doubtful, e.Field+".")
		if entry, ok := strings.CutSuffix(e.Field, ".protocol"); ok {
			doubtful = append(doubtful, entry+".fromPort")
		}
	}
	return func(problem *field.Error) bool {
		return slices.ContainsFunc(doubtful, func(prefix string) bool { return strings.HasPrefix(problem.Field, prefix) })
	}
}

// firstOfEachField leaves out a later problem of the same field, which only follows from the first.
func firstOfEachField(problems field.ErrorList) field.ErrorList {
	var kept field.ErrorList
	for i, problem := range problems {
		follows := func(first *field.Error) bool {
			independent := first.Type == field.ErrorTypeForbidden && problem.Type == first.Type && first.Detail != problem.Detail
			return first.Field == problem.Field && !independent
		}
		if !slices.ContainsFunc(problems[:i], follows) {
			kept = append(kept, problem)
		}
	}
	return kept
}
