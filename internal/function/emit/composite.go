package emit

import (
	"fmt"
	"maps"
	"slices"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/netclaim/netclaim/internal/function/order"
	"github.com/netclaim/netclaim/internal/object"
)

// writeComposite adds the status, the connection details and readiness to whatever earlier steps put in the composite.
func (p Pass) writeComposite(composite *fnv1.Resource) error {
	status, err := object.Encode(&p.Verdict.Status)
	if err != nil {
		return fmt.Errorf("cannot write the status: %w", err)
	}
	if composite.GetResource().GetFields() == nil {
		composite.Resource = object.Object{}.Struct()
	}
	into := object.From(composite.GetResource()).Ensure("status")
	if name := p.Snapshot.Input.Field; name != "" {
		into = into.Ensure(name)
	}
	maps.Copy(into, status)

	if p.Verdict.Details != nil && p.takesDetails() {
		details := maps.Clone(p.Verdict.Details)
		maps.Copy(details, composite.GetConnectionDetails())
		composite.ConnectionDetails = details
	}

	// Readiness is withheld only where no resource shows it already. Saying Ready would speak for other steps too.
	shown := slices.ContainsFunc(p.Decision.Steps, func(s *order.Step) bool { return s.BlocksReady && s.Emitted() })
	if !p.Verdict.Ready && (!shown || composite.GetReady() == fnv1.Ready_READY_TRUE) {
		composite.Ready = fnv1.Ready_READY_FALSE
	}
	return nil
}

// takesDetails is false for a v2 composite. Crossplane discards its details, and a later step may put them
// in a Secret with no namespace.
func (p Pass) takesDetails() bool {
	xr := &p.Snapshot.Composite
	foreignV2 := p.Snapshot.Input.Field != "" && xr.Get("spec", "crossplane") != nil
	return xr.Namespace() == "" && !foreignV2
}
