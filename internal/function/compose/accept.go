package compose

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/policy"
	"github.com/netclaim/netclaim/internal/network/schema"
	"github.com/netclaim/netclaim/internal/network/spec"
)

var inputPath = field.NewPath("input")

// The kind that holds the settings.
const (
	SettingsAPIVersion = "apiextensions.crossplane.io/v1beta1"
	SettingsKind       = "EnvironmentConfig"
)

func (p *pass) refuse(reason string, problems ...string) {
	if len(problems) > 0 {
		p.refusal = cmp.Or(p.refusal, reason)
		p.Problems = append(p.Problems, problems...)
	}
}

func (p *pass) readSettings() {
	config := p.get(protect.Ref{APIVersion: SettingsAPIVersion, Kind: SettingsKind, Name: p.policy.Name})
	if config == nil {
		return
	}
	var problems field.ErrorList
	p.policy.Settings, problems = policy.Decode(config.Get("data").Struct().AsMap())
	p.badSettings = len(problems) > 0
	for _, problem := range problems {
		p.refuse(api.ReasonInvalidSettings, fmt.Sprintf("%s %s: %s", SettingsKind, p.policy.Name, problem))
	}
}

// accept plans the composite's spec, or else the last accepted one.
func (p *pass) accept() {
	if p.accepted = p.stored; p.deletion.dismantle || p.deletion.handedOver {
		return
	}
	if len(p.Problems) == 0 && p.tryNew() {
		return
	}
	p.Warnings = nil
	if p.stored == nil || p.stored.Spec.Existing != nil {
		return
	}
	// It was judged when it was accepted; what has been learnt since must not stop it.
	if network, problems := spec.Parse(&p.stored.Spec, p.provider.Lacks); len(problems) == 0 {
		in := p.planInput(network, p.stored.PlatformTags)
		in.AccountZones = nil
		if p.Plan, _ = plan.Build(in); p.Plan != nil {
			next := *p.stored
			next.Memory, p.accepted = p.Plan.Memory, &next
		}
	}
}

// built is the record of a network that it is too late to start anew.
func (p *pass) built(next *api.NetworkSpec) *record {
	if vpc := p.world[plan.VPCKey]; p.stored != nil && (vpc != nil && (vpc.Released || next.Existing != nil) || len(p.stored.Primaries) > 0) {
		return p.stored
	}
	return nil
}

func (p *pass) planInput(network *spec.Network, platformTags api.Tags) plan.Input {
	in := plan.Input{
		Spec: network, Name: p.owner.FullName(), Salt: p.owner.Salt, PlatformTags: platformTags,
		Abilities: p.provider.Abilities, World: p.world, Pools: p.survey.pools, AccountZones: p.accountZones(network.Region),
	}
	if built := p.built(&api.NetworkSpec{}); built != nil {
		in.Memory = built.Memory
	}
	return in
}

// tryNew reports whether the composite's spec can be carried out.
func (p *pass) tryNew() bool {
	next := &record{PlatformTags: p.policy.Tags}
	misread, usable := p.decode(&next.Spec)
	if !usable {
		p.refuseSpec(misread)
		return false
	}
	var was *api.NetworkSpec
	built := p.built(&next.Spec)
	if built != nil {
		was, next.Primaries = &built.Spec, built.Primaries
	}
	p.policy.Default(&next.Spec, was)
	forbidden, warnings := p.policy.Check(&next.Spec, was)
	network, unsound := spec.Parse(&next.Spec, p.provider.Lacks)
	problems := slices.Concat(unsound, forbidden)
	var fixed field.ErrorList
	if built != nil {
		fixed = spec.CheckEdit(was, &next.Spec, plan.BuiltRange(p.world, built.Memory))
	}

	var planned *plan.Plan
	var obstacles plan.Obstacles
	if network.Existing == nil && len(fixed) == 0 {
		if planned, obstacles = plan.Build(p.planInput(network, next.PlatformTags)); planned != nil {
			obstacles.Problems = planned.Review()
		}
	}
	if len(misread)+len(problems) == 0 && obstacles.UnlistedZones && p.survey.installed {
		p.survey.zonesOnly = &next.Spec
	}
	problems = slices.DeleteFunc(slices.Concat(problems, fixed, obstacles.Problems), followsFrom(misread))
	if p.refuseSpec(append(misread, problems...)); len(p.Problems) > 0 {
		return false
	}
	if p.Waits = slices.Compact(obstacles.Waits); len(p.Waits) > 0 {
		return false
	}
	p.Plan, p.accepted, p.Warnings = planned, next, warnings
	if planned != nil {
		next.Memory = planned.Memory
		p.Warnings = slices.Concat(warnings, planned.Warnings(), zoneWarning(built, next))
	}
	return true
}

func (p *pass) decode(into *api.NetworkSpec) (problems field.ErrorList, usable bool) {
	written := p.part(p.xr, "spec").Struct()
	if len(p.owner.Name) > validation.LabelValueMaxLength {
		return field.ErrorList{field.TooLong(field.NewPath("metadata", "name"), "", validation.LabelValueMaxLength)}, false
	}
	// Crossplane's own list of resources grows with the network, and is not the user's.
	fields := make(map[string]any, len(written.GetFields()))
	size := 0
	for name, value := range written.GetFields() {
		if name == "resourceRefs" || name == "crossplane" {
			continue
		}
		if size += proto.Size(value); size > maxSpecBytes {
			return field.ErrorList{field.Forbidden(spec.Root, fmt.Sprintf("is larger than %d KiB; use fewer rules or shorter policies", maxSpecBytes>>10))}, false
		}
		fields[name] = value.AsInterface()
	}
	return schema.Network().Properties["spec"].Decode(fields, spec.Root, into)
}

// followsFrom finds the problems that arise only because the schema left a value out.
func followsFrom(misread field.ErrorList) func(*field.Error) bool {
	var doubtful []string
	for _, m := range misread {
		if strings.HasPrefix(m.Field, "spec.tiers") || strings.HasPrefix(m.Field, "spec.subnets") {
			doubtful = append(doubtful, "spec.egress.mode")
		}
		if m.Type != field.ErrorTypeTypeInvalid && m.Type != field.ErrorTypeNotSupported {
			continue
		}
		doubtful = append(doubtful, m.Field+".")
		if entry, ok := strings.CutSuffix(m.Field, ".protocol"); ok {
			doubtful = append(doubtful, entry+".fromPort")
		}
	}
	return func(problem *field.Error) bool {
		return slices.ContainsFunc(doubtful, func(prefix string) bool { return strings.HasPrefix(problem.Field, prefix) })
	}
}

// refuseSpec reports one problem for each field: a later one only follows from the first.
func (p *pass) refuseSpec(problems field.ErrorList) {
	reason := api.ReasonInvalidSpec
	if p.stored != nil {
		reason = api.ReasonEditRefused
	}
	for i, problem := range problems {
		follows := func(first *field.Error) bool {
			independent := first.Type == field.ErrorTypeForbidden && problem.Type == first.Type && first.Detail != problem.Detail
			return first.Field == problem.Field && !independent
		}
		if slices.ContainsFunc(problems[:i], follows) {
			continue
		}
		text := problem.Error()
		if p.input.Field != "" {
			text = strings.ReplaceAll(text, "spec.", "spec."+p.input.Field+".")
		}
		p.refuse(reason, text)
	}
}

func zoneWarning(built, next *record) []string {
	if c := next.Spec.Cluster; built == nil || c == nil || c.Type != api.EKS || slices.Equal(built.Zones, next.Zones) {
		return nil
	}
	return []string{"the zones have changed, and so will status.eks; a running EKS cluster keeps the zones that it was created with"}
}

// firstRange is the VPC's range, once that is settled.
func (p *pass) firstRange() netip.Prefix {
	if p.accepted == nil || p.world[plan.VPCKey] == nil || !p.world[plan.VPCKey].Released {
		return netip.Prefix{}
	}
	return p.accepted.Range
}
