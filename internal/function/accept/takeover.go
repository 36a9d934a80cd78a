package accept

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/lifecycle"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/function/record"
	"github.com/netclaim/netclaim/internal/network/adopt"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/policy"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// This file decides whether a network builds a VPC or takes one over. Until that is known nothing is composed but the survey.

// maxAnswerAge is how old an answer may be when it is acted on.
const maxAnswerAge = 2 * time.Minute

// A Lookup is what must be read from AWS before a spec can be carried out.
type Lookup struct {
	Spec      *api.NetworkSpec
	Twins     *facts.TwinQuery
	Inventory *facts.InventoryQuery
	// Again says that the answer is too old.
	Again bool
}

// Digest changes with the question and with the spec, so that each edit is held against a survey of its own.
func (l *Lookup) Digest() string {
	return managed.Digest(record.Encode([]any{l.Spec, l.Twins, l.Inventory}), 12)
}

func (l *Lookup) answeredBy(survey *observe.Survey, now time.Time) bool {
	asked, answered := observe.ParseRevision(survey.Asked.Revision), observe.ParseRevision(survey.Facts.Revision)
	return asked.Lookup == l.Digest() && answered.Lookup == asked.Lookup && survey.Fresh(now) && survey.Failure == nil
}

// A takeover is the search for a network's VPC in one pass.
type takeover struct {
	snap   *observe.Snapshot
	limits policy.Policy
	next   *record.Record
	// target is the ID of the VPC to take over. It is empty while there is none.
	target string
	lookup Lookup
	// deleted says that the network was deleted before it had a VPC. Taking one over now could only cost that VPC.
	deleted bool
}

// newTakeover returns nil for a network that has nothing to look for.
func newTakeover(snap *observe.Snapshot, life lifecycle.Life, limits policy.Policy, built, next *record.Record) *takeover {
	t := &takeover{snap: snap, limits: limits, next: next, lookup: Lookup{Spec: &next.Spec}}
	isNew := !snap.HasVPC() && (built == nil || built.Spec.Existing != nil)
	t.deleted = isNew && life.Deleting
	switch {
	case snap.Composite.Rendered || next.Spec.Existing != nil:
		return nil
	case built != nil && !snap.Record.Known() && snap.Origin != "":
		// What was kept of the VPC was in the record, so it is found again.
		t.target = snap.VPCID()
	case !isNew:
		return nil
	case next.Spec.Adopt != nil:
		t.target = next.Spec.Adopt.VPCID
	case len(limits.Recovery) > 0 || slices.Contains(snap.FactsConfigs, next.Spec.ProviderConfigName):
		t.lookup.Twins = &facts.TwinQuery{Network: snap.Owner.FullName(), Installation: limits.Installation}
		t.target = t.recoverable()
	default:
		return nil
	}
	return t
}

// mayAdopt reports whether the spec may turn out to describe a running VPC, and so must not be judged as a new one's.
func (t *takeover) mayAdopt() bool { return t != nil && (t.target != "" || t.limits.Recovers()) }

func (t *takeover) isOwn(installation, kind string) bool {
	return t.limits.Recovers() && installation == t.limits.Installation && kind == t.snap.Kind()
}

// recoverable goes by the last answer, however old. The next one is asked for together with that VPC's inventory.
func (t *takeover) recoverable() string {
	survey := &t.snap.Survey.Value
	if twins := survey.Facts.Twins; len(twins) == 1 && t.isOwn(twins[0].Installation, twins[0].Kind) && !survey.FoundNoVPC() {
		return twins[0].ID
	}
	return ""
}

// decide returns the memory of the VPC that is taken over, or nil for a network that builds its own. Where neither
// can go ahead, it returns the intent that says why.
func (t *takeover) decide(in plan.Input) (*plan.Memory, *Intent) {
	if t.target != "" {
		t.lookup.Inventory = adopt.Query(t.target, in.Spec)
	}
	survey, stop := &t.snap.Survey.Value, &Intent{Lookup: &t.lookup}
	if t.deleted || t.snap.Incomplete || !t.lookup.answeredBy(survey, t.snap.Now) {
		return nil, stop
	}
	var memory *plan.Memory
	switch {
	case t.target != "":
		memory, stop.Refusals = t.match(in)
	case len(survey.Facts.Twins) > 0:
		stop.Refusals = []Refusal{{Twin, field.ErrorList{t.describeTwins()}}}
	}
	t.lookup.Again = len(stop.Refusals) == 0 && t.snap.Now.Sub(survey.Facts.ObservedAt.Time) > maxAnswerAge
	if len(stop.Refusals) > 0 || t.lookup.Again {
		return nil, stop
	}
	return memory, nil
}

func (t *takeover) match(in plan.Input) (*plan.Memory, []Refusal) {
	inventory := t.snap.Survey.Value.Facts.Inventory
	if inventory == nil {
		return nil, []Refusal{{InAWS, field.ErrorList{field.Forbidden(spec.Root.Child("adopt"), "provider-netclaim is too old to read a VPC for adoption; upgrade it")}}}
	}
	if t.snap.HasRival {
		return nil, []Refusal{{Twin, field.ErrorList{field.Forbidden(spec.Root.Child("adopt"), t.target+
			" is managed or being adopted by another network of this control plane; delete that one with deletionPolicy: Orphan first")}}}
	}
	tags := inventory.VPC.Tags
	named := tags[api.TagNetwork] == t.snap.Owner.FullName()
	recovered := named && t.isOwn(tags[api.TagInstallation], tags[api.TagKind])
	if origin := t.snap.Origin; origin != "" {
		recovered = origin == managed.Recovered
	}
	result := adopt.Match(in, inventory, adopt.Options{Primaries: t.next.Primaries, Recovered: recovered})
	if len(result.Differences) > 0 {
		return nil, []Refusal{{InAWS, result.Differences}}
	}
	return &result.Memory, nil
}

func (t *takeover) describeTwins() *field.Error {
	var ids []string
	for _, twin := range t.snap.Survey.Value.Facts.Twins {
		ids = append(ids, twin.ID)
	}
	return field.Forbidden(field.NewPath("metadata", "name"), fmt.Sprintf(
		"AWS already has %s, tagged %s=%s, so nothing is built. To take it over, add adopt: {vpcId: %s} to the spec. "+
			"To build another, give this network another name, or remove that tag",
		strings.Join(ids, " and "), api.TagNetwork, t.snap.Owner.FullName(), ids[0]))
}

// ignoreOwnVPC has spec.adopt mean nothing where it names the VPC that the network was built or recovered with.
func ignoreOwnVPC(snap *observe.Snapshot, built *record.Record, next *api.NetworkSpec) {
	if built == nil || built.Spec.Adopt != nil || cmp.Or(next.Adopt, &api.Adopt{}).VPCID != snap.VPCID() {
		return
	}
	if !snap.Record.Known() && snap.Origin != "" {
		built.Spec.Adopt = next.Adopt
		return
	}
	next.Adopt = nil
}
