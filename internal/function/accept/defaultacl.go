package accept

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/netclaim/netclaim/internal/network/spec"
)

// The default ACL's rules are one list, which the provider changes in its own order. This file finds the edits of it
// that interrupt traffic.

var defaultACLPath = spec.Root.Child("defaultNetworkAcl")

func newDefaultRules(was, next *spec.Network) []interruption {
	if next.DefaultACL == nil {
		return nil
	}
	old, rules := defaultRules(was), next.DefaultACL.Rules
	if len(old) == len(rules) && !slices.ContainsFunc(old, func(r spec.ACLRule) bool { return !slices.Contains(rules, r) }) {
		return nil
	}
	var found *interruption
	ofRules := cmp.Or(closedWay(old, rules), replacedRule(old, rules))
	for _, t := range next.Tiers {
		switch {
		case found != nil || !slices.ContainsFunc(was.Tiers, func(before spec.Tier) bool { return before.Name == t.Name }):
		case was.OnDefaultACL(t.Name) != next.OnDefaultACL(t.Name):
			found = &interruption{
				path: defaultACLPath, effect: t.Name + " may be filtered by the wrong rules while it moves between the default ACL and its own",
				otherwise: "move it in one edit, and change these rules in another",
			}
		case next.OnDefaultACL(t.Name):
			found = ofRules
		}
	}
	if found == nil {
		return nil
	}
	found.accepted = next.DefaultACL.AcceptInterruption
	return []interruption{*found}
}

// defaultRules returns the rules of a network's default ACL. Unless the spec has some, they are those that AWS gives it.
func defaultRules(n *spec.Network) []spec.ACLRule {
	if n.DefaultACL != nil {
		return n.DefaultACL.Rules
	}
	var rules []spec.ACLRule
	for _, egress := range []bool{false, true} {
		rules = append(rules, spec.ACLRule{Number: 100, Traffic: spec.Everything, Range: spec.Anywhere, Egress: egress})
		if n.IPv6 {
			rules = append(rules, spec.ACLRule{Number: 101, Traffic: spec.Everything, Range: spec.AnywhereV6, Egress: egress})
		}
	}
	return rules
}

// closedWay finds a direction and an address family that loses its last Allow, as it does when a list is left out.
func closedWay(old, rules []spec.ACLRule) *interruption {
	for _, gone := range old {
		allows := func(r spec.ACLRule) bool {
			return !r.Deny && r.Egress == gone.Egress && r.Range.Addr().Is6() == gone.Range.Addr().Is6()
		}
		if gone.Deny || slices.ContainsFunc(rules, allows) {
			continue
		}
		list, family := "ingress", "IPv4"
		if gone.Egress {
			list = "egress"
		}
		if gone.Range.Addr().Is6() {
			family = "IPv6"
		}
		return &interruption{
			path:      defaultACLPath.Child(list),
			effect:    "no rule allows any " + family + " " + list + ", so the subnets on the default ACL will lose it all, replies included",
			otherwise: "add rules for the traffic that you need",
		}
	}
	return nil
}

// replacedRule finds a rule that goes while one comes that may be meant to take its place.
func replacedRule(old, rules []spec.ACLRule) *interruption {
	for _, gone := range old {
		replaces := func(r spec.ACLRule) bool {
			alike := r.Egress == gone.Egress && r.Deny == gone.Deny && r.Range.Overlaps(gone.Range) && r.Overlaps(gone.Traffic)
			return alike && !slices.Contains(old, r)
		}
		if !slices.Contains(rules, gone) && slices.ContainsFunc(rules, replaces) {
			return &interruption{
				path:      defaultACLPath,
				effect:    fmt.Sprintf("for a moment neither rule %d nor its replacement will apply, because this provider removes rules before it adds any", gone.Number),
				otherwise: "add the new rules under other numbers in one edit, and remove the old ones in the next",
			}
		}
	}
	return nil
}
