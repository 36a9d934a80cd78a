package plan

import (
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// This file plans the rules of a network ACL. AWS has one rule for each number, and a rule changes only by being
// replaced. So a copy of the new rule, under a free number nearby, is its bridge.

const maxRuleNumber = 32766

func aclRuleKey(aclKey string, rule spec.ACLRule) string {
	return KindACLRule.Key(Suffix(aclKey), string(directionOf(rule.Egress)), strconv.Itoa(rule.Number))
}

// addACLRule has the rule outlast its ACL, which without it would deny everything.
func (p *planner) addACLRule(aclKey string, rule spec.ACLRule) *Resource {
	return p.add(aclRuleKey(aclKey, rule), ACLRule{rule, aclKey}).naming(aclKey).serving(aclKey)
}

// aclRules plans an ACL's rules and their bridges, and returns the rules.
func (p *planner) aclRules(aclKey string, in spec.ACL) []*Resource {
	var rules, changed []*Resource
	for _, rule := range in.Rules {
		r := p.addACLRule(aclKey, rule)
		rules = append(rules, r)
		if e := p.Observed[r.Key]; e.inAWS() && e.Name == p.Observed.ID(aclKey) && e.ACLRule != rule {
			changed = append(changed, r)
		}
	}
	bridges := map[*Resource]*Resource{}
	for _, r := range changed {
		rule := r.Spec.(ACLRule).ACLRule
		if slices.ContainsFunc(changed, func(old *Resource) bool { return continues(p.Observed[old.Key].ACLRule, rule) }) {
			bridges[r] = p.aclBridge(r)
		}
	}
	for _, r := range changed {
		for _, next := range p.pendingSuccessors(p.Observed[r.Key]) {
			switch bridge, needsOne := bridges[next]; {
			case next.Bridge:
			case !needsOne:
				r.Wait = next.Key + " to carry its traffic"
			case bridge == nil:
				p.object(field.Invalid(in.Path, next.Spec.(ACLRule).Number,
					"this rule cannot change without a break, because no number between it and the rules that it must stay between is free for a copy; "+
						"add the new rule under another number, and remove this one"))
			case !p.works(bridge):
				r.Wait = bridge.Key + " to carry its traffic"
			}
		}
	}
	return rules
}

// aclBridge returns nil where there is no number for it.
func (p *planner) aclBridge(r *Resource) *Resource {
	want := r.Spec.(ACLRule)
	copied := want.ACLRule
	copied.Number = p.bridgeNumber(r)
	if copied.Number == 0 {
		return nil
	}
	bridge := p.addACLRule(want.ACL, copied).serving(r.Key)
	bridge.Bridge = true
	return bridge
}

// bridgeNumber returns the number of r's bridge, or else the nearest free one that gives the same verdicts, or zero.
func (p *planner) bridgeNumber(r *Resource) int {
	want := r.Spec.(ACLRule)
	for _, e := range p.unplanned(KindACLRule) {
		same := e.ACLRule
		same.Number = want.Number
		if !e.Terminating && slices.Contains(e.Serves, r.Key) && same == want.ACLRule {
			return e.ACLRule.Number
		}
	}
	opposes := func(other spec.ACLRule) bool { return other.Deny != want.Deny && overlap(other, want.ACLRule) }
	for _, step := range []int{1, -1} {
		next := want.ACLRule
		for next.Number += step; next.Number >= 1 && next.Number <= maxRuleNumber; next.Number += step {
			key := aclRuleKey(want.ACL, next)
			planned, observed := p.byKey[key], p.Observed[key]
			if planned == nil && observed == nil {
				return next.Number
			}
			if planned != nil && opposes(planned.Spec.(ACLRule).ACLRule) || observed != nil && opposes(observed.ACLRule) {
				break
			}
		}
	}
	return 0
}

func overlap(a, b spec.ACLRule) bool {
	return a.Egress == b.Egress && a.Overlaps(b.Traffic) && a.Range.Overlaps(b.Range)
}

// continues reports whether both rules give some traffic the same verdict.
func continues(old, next spec.ACLRule) bool { return old.Deny == next.Deny && overlap(old, next) }

// aclRuleTakesOver is false where r only narrows what the old rule allows.
func aclRuleTakesOver(_ *planner, e *ObservedResource, r *Resource) bool {
	old, next := e.ACLRule, r.Spec.(ACLRule)
	same := old.Traffic == next.Traffic && old.Range == next.Range
	narrows := !same && old.Covers(next.Traffic) && cidr.Covers(old.Range, next.Range)
	return e.Uses(next.ACL) && continues(old, next.ACLRule) && (old.Deny || !narrows)
}

func (p *planner) aclRuleConfirmed(e *ObservedResource, r *Resource) bool {
	want := r.Spec.(ACLRule)
	return e.ACLRule == want.ACLRule && e.Name == p.Observed.ID(want.ACL)
}
