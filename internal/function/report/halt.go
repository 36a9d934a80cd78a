package report

import (
	"errors"
	"fmt"
	"slices"
	"time"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/object"
)

// A Halt ends a pass with no resource changed.
type Halt struct {
	Condition Condition
	Events    []Event
	// Fatal says that Crossplane must not act on the response at all. Otherwise the function is called again in RetryIn.
	Fatal   bool
	RetryIn time.Duration
}

// Failure explains an error on a condition, because a fatal result never reaches the claim.
func Failure(snap *observe.Snapshot, err error) Halt {
	c := trouble(api.ConditionProvisioned, no, api.ReasonHalted, err.Error())
	if _, ok := errors.AsType[*observe.InputError](err); ok {
		c.Type, c.Reason = api.ConditionValid, api.ReasonInvalidInput
	}
	return Halt{Condition: c, Events: judge{snap: snap}.warnings(c), Fatal: true}
}

// UnseenRefusal is for an older render command. That would show a refused spec as a composite that is Ready,
// because it has no resources, and would not show why.
func UnseenRefusal(snap *observe.Snapshot, v Verdict) (h Halt, applies bool) {
	unseen := !snap.Caller.ShowsConditions && snap.Composite.Rendered && !snap.Incomplete && len(v.Problems) > 0
	return Halt{Condition: v.Conditions[0], Fatal: true}, unseen && snap.ComposesNothing()
}

// Restore holds everything while the composite and its resources do not match,
// so that no second network is built beside the first.
func Restore(snap *observe.Snapshot) Halt {
	c := trouble(api.ConditionProvisioned, no, api.ReasonRestoreIncomplete, describeRestore(snap))
	// Any answer but a fatal one would overwrite the composite's list of its resources.
	return Halt{Condition: c, Events: judge{snap: snap}.warnings(c), Fatal: snap.Restore.ListsResources, RetryIn: restoreTTL}
}

func describeRestore(snap *observe.Snapshot) string {
	var names []string
	for _, ref := range snap.Restore.Missing {
		names = append(names, ref.String())
	}
	if len(names) > 0 {
		return fmt.Sprintf("the composite %s was restored, but %s cannot be found, or still name an old owner; "+
			"restore the managed resources without owner references. "+
			"If one is gone for good, remove it from the composite's resourceRefs", snap.Composite.Name(), some(names))
	}
	strays := snap.Restore.Strays
	for _, o := range strays {
		names = append(names, o.Text("kind")+" "+o.Name())
	}
	slices.Sort(names)
	if !slices.ContainsFunc(strays, func(o object.Object) bool { return !o.Deleting() }) {
		return fmt.Sprintf("an earlier network of this name is still being deleted (%s); this one is built once that is gone", some(names))
	}
	return fmt.Sprintf("%s are labelled as this network's, but its composite does not list them, so nothing is built; "+
		"apply the composite %s from the backup, with its resourceRefs. If that composite is still there and has lost its claim, "+
		"remove its spec.claimRef to free the name", some(names), strays[0].Label("crossplane.io/composite"))
}
