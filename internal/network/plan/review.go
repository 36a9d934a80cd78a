package plan

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/consumer"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// Limits of one network. They keep every call to the function under Crossplane's 4 MiB.
const (
	MaxResources = 400
	// MaxTagBytes counts the keys and values of all tags on all resources.
	MaxTagBytes = 256 << 10
	// MaxTags is AWS's 50 less the five that providers use.
	MaxTags = 45
)

// Review finds what makes a whole plan unfit: its size, and the needs of its cluster.
// It is for a new spec. One that has been accepted is carried out regardless.
func (p *Plan) Review() (field.ErrorList, []spec.Doubt) {
	problems, doubts := slices.Clone(p.objections), slices.Concat(p.Spec.Doubts, p.doubts)
	for _, c := range consumer.Check(p.Spec.Cluster, &p.Layout) {
		problem := field.Forbidden(spec.Root.Child(c.Field), fmt.Sprintf("does not suit spec.cluster.type: %s; %s", c.Cause, c.Fix))
		if c.ID == "" {
			problems = append(problems, problem)
		} else {
			doubts = append(doubts, spec.Doubt{ID: c.ID, Problem: problem})
		}
	}
	return append(problems, p.checkLimits()...), doubts
}

// plainTag matches what IAM, RDS, ElastiCache and CloudWatch allow in a tag. EC2 allows anything.
var plainTag = regexp.MustCompile(`^[\pL\pZ\pN_.:/=+@-]*$`)

const maxTagValue = 256

func (p *Plan) checkTag(r *Resource, t Tag, all []Tag) *field.Error {
	unfit := r.Name != "" && r.Kind != KindDefaultACL && !plainTag.MatchString(t.Key+t.Value)
	switch {
	case r.Kind == KindLogRole && slices.ContainsFunc(all, func(other Tag) bool { return other.Key != t.Key && strings.EqualFold(other.Key, t.Key) }):
		return field.Invalid(spec.Root.Child("tags"), t.Key,
			"the tag "+t.Key+" would go on an IAM role beside a key that differs only in case, which IAM refuses; "+
				"remove one, or move it to spec.resourceTags for the other kinds")
	case unfit && t.Key == api.TagName && p.hasTemplate(r):
		return field.Forbidden(spec.Root.Child("nameTemplate"),
			fmt.Sprintf("the name template gives %s the name %q, and AWS allows only letters, digits, spaces and _.:/=+-@ there; change it", r.Key, t.Value))
	case unfit:
		return field.Invalid(spec.Root.Child("tags").Key(t.Key), t.Value,
			"the tag "+t.Key+" would go on "+r.Key+", where AWS allows only letters, digits, spaces and _.:/=+-@; "+
				"change it, or move it to spec.resourceTags for the other kinds")
	case t.Key == api.TagName && utf8.RuneCountInString(t.Value) > maxTagValue && p.hasTemplate(r):
		return field.Forbidden(spec.Root.Child("nameTemplate"),
			fmt.Sprintf("the name template gives %s a name of more than %d characters; shorten it", r.Key, maxTagValue))
	}
	return nil
}

func (p *Plan) checkLimits() (problems field.ErrorList) {
	if len(p.lasting()) > p.limit {
		return append(problems, field.Forbidden(spec.Root,
			fmt.Sprintf("comes to more than %d resources; use fewer zones, tiers, routes or rules, or split it into two networks", MaxResources)))
	}
	most, bytes, fullest := 0, 0, ""
	for _, r := range p.lasting() {
		tags := p.Tags(r)
		tags = slices.DeleteFunc(tags, func(t Tag) bool { return t.Source == Kept && spec.IsAWSTag(t.Key) })
		if len(tags) > most {
			most, fullest = len(tags), r.Key
		}
		for _, t := range tags {
			bytes += len(t.Key) + len(t.Value)
			if problem := p.checkTag(r, t, tags); problem != nil && len(problems) == 0 {
				problems = append(problems, problem)
			}
		}
	}
	if kept := p.Memory.Adoption.Of(fullest); most > MaxTags && len(kept.Tags) > 0 {
		problems = append(problems, field.Forbidden(spec.Root.Child("tags"),
			fmt.Sprintf("with netclaim's own, %s would have %d tags, and providers leave room for %d; remove %d of its tags", kept.ID, most, MaxTags, most-MaxTags)))
	} else if most > MaxTags {
		problems = append(problems, field.Forbidden(spec.Root.Child("tags"),
			fmt.Sprintf("with the tier's, the platform's and netclaim's own, a subnet would have %d tags, and the limit is %d; remove %d", most, MaxTags, most-MaxTags)))
	}
	if bytes > MaxTagBytes {
		problems = append(problems, field.Forbidden(spec.Root.Child("tags"),
			fmt.Sprintf("over all %d resources the tags come to %d KiB, and the limit is %d; use fewer or shorter tags", len(p.Resources), bytes>>10, MaxTagBytes>>10)))
	}
	return problems
}

// lasting lists the resources without the bridges, so that a spec is judged alike while it is being carried out.
func (p *Plan) lasting() []*Resource {
	return slices.DeleteFunc(slices.Clone(p.Resources), func(r *Resource) bool { return r.Bridge })
}

// A quota is one of AWS's defaults, as it applies to one thing.
type quota struct {
	what  string
	limit int
}

// Warnings names the default quotas that this network exceeds by itself, and what looks like a slip.
func (p *Plan) Warnings() []string {
	counts := map[quota]int{}
	for _, r := range p.lasting() {
		switch s := r.Spec.(type) {
		case Route:
			counts[quota{"routes in " + s.Table, 50}]++
		case Rule:
			counts[quota{string(r.Kind) + " rules in " + s.Group, 60}]++
		case ACLRule:
			counts[quota{string(directionOf(s.Egress)) + " rules in " + s.ACL, 20}]++
		default:
			if r.Kind == KindAddress {
				counts[quota{"Elastic IPs", 5}]++
			}
		}
	}
	maps.DeleteFunc(counts, func(q quota, n int) bool { return n <= q.limit })
	var warnings []string
	for q, n := range counts {
		warnings = append(warnings, fmt.Sprintf("%d %s exceed AWS's default quota of %d; ask AWS to raise it", n, q.what, q.limit))
	}
	slices.Sort(warnings)
	return slices.Concat(warnings, p.warnings, p.Spec.Warnings)
}
