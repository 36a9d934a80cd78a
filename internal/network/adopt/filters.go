package adopt

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// This file finds security groups and network ACLs, with their rules.

// GroupName is the name by which a spec finds a group: the one that netclaim last gave it, or else its own.
// Someone else's group is never taken for the nodes group, which a spec has without asking.
func GroupName(g facts.GroupDetail) string {
	if key := BuiltAs(g.Resource); plan.KindOf(key) == plan.KindGroup {
		return plan.Suffix(key)
	}
	if name := api.NameFrom(g.Name); g.Name != facts.DefaultGroupName && name != spec.NodesGroup {
		return name
	}
	return ""
}

// group adds one that AWS lacks, since nothing is in a new group.
func (m *matcher) group(r *plan.Resource) find {
	named := slices.DeleteFunc(slices.Clone(m.SecurityGroups), func(g facts.GroupDetail) bool { return GroupName(g) != plan.Suffix(r.Key) })
	switch len(named) {
	case 0:
		return find{added: true}
	case 1:
		return find{Resource: named[0].Resource, Unbound: plan.Unbound{Name: named[0].Name, Description: named[0].Description}}
	}
	return m.differ(r, "%s and %s both go by this name; tag the one that is meant with %s=%s, and the other with another name",
		named[0].ID, named[1].ID, api.TagResource, r.Key)
}

func (m *matcher) rule(r *plan.Resource, want plan.Rule) find {
	g := ByID(m.SecurityGroups, m.id(want.Group))
	if g == nil {
		return find{added: true}
	}
	peer := want.Peer.String()
	if want.PeerGroup != "" {
		peer = m.ids([]string{want.PeerGroup})[0]
	}
	found := First(g.Rules, func(rule facts.RuleDetail) bool {
		return rule.Egress == want.Egress && rule.Peer == peer && TrafficOf(rule.Traffic) == want.Traffic
	})
	if found == nil {
		return m.differ(r, "%s has no %s rule for %s and %s", g.ID, r.Kind, want.Traffic, peer)
	}
	m.compare(r, found.ID, "the description", found.Description, want.Description)
	return find{Resource: found.Resource, untagged: m.in.Abilities.AllTags}
}

func (m *matcher) defaultGroup(r *plan.Resource) find {
	g := cmp.Or(First(m.SecurityGroups, func(g facts.GroupDetail) bool { return g.Name == facts.DefaultGroupName }), &facts.GroupDetail{})
	if len(g.Rules) > 0 {
		return m.differ(r, "the default group %s has rules, which Empty would revoke; write Keep", g.ID)
	}
	return find{Resource: g.Resource}
}

// DefaultACL returns the ACL that every VPC has.
func (v *VPC) DefaultACL() facts.ACLDetail {
	return *cmp.Or(First(v.NetworkACLs, func(a facts.ACLDetail) bool { return a.Default }), &facts.ACLDetail{})
}

// aclRuleOf spells a rule as a spec does.
func aclRuleOf(r facts.ACLRuleDetail) spec.ACLRule {
	return spec.ACLRule{Traffic: TrafficOf(r.Traffic), Egress: r.Egress, Deny: r.Deny, Number: int(r.Number), Range: cidr.OrZero(r.CIDRBlock)}
}

// acl goes by the spec's subnets, because a plan lists them only once it knows that the ACL has them.
func (m *matcher) acl(r *plan.Resource, _ plan.ACL) find {
	var keys []string
	for _, s := range m.plan.Layout.Subnets {
		if own := m.in.Spec.ACLOf(s.Name); own != nil && own.Name == plan.Suffix(r.Key) {
			keys = append(keys, s.Key)
		}
	}
	if slices.ContainsFunc(keys, func(key string) bool { return m.id(key) == "" }) {
		return find{}
	}
	ids := m.ids(keys)
	found := First(m.NetworkACLs, func(a facts.ACLDetail) bool {
		return !a.Default && len(ids) > 0 && slices.Contains(a.SubnetIDs, ids[0])
	})
	if found == nil {
		return m.differ(r, "the subnets %s have no ACL of their own", ids)
	}
	m.compare(r, found.ID, "the subnets", found.SubnetIDs, ids)
	f := find{Resource: found.Resource}
	if len(r.Needs) == 1 {
		f.Needs = keys
	}
	return f
}

func (m *matcher) aclRule(r *plan.Resource, want plan.ACLRule) find {
	acl := ByID(m.NetworkACLs, m.id(want.ACL))
	if !slices.ContainsFunc(acl.Rules, func(rule facts.ACLRuleDetail) bool { return aclRuleOf(rule) == want.ACLRule }) {
		return m.differ(r, "%s has no such rule as %s", acl.ID, r.Key)
	}
	return link(fmt.Sprintf("%s/%t/%d", acl.ID, want.Egress, want.Number))
}

func (m *matcher) defaultACL(r *plan.Resource, want plan.DefaultACL) find {
	acl := m.DefaultACL()
	m.compare(r, acl.ID, "the subnets", acl.SubnetIDs, m.ids(want.Subnets))
	var found []spec.ACLRule
	for _, rule := range acl.Rules {
		if found = append(found, aclRuleOf(rule)); !slices.Contains(want.Rules, aclRuleOf(rule)) {
			m.differ(r, "%s has a rule %d for %s that is missing or different in the spec", acl.ID, rule.Number, rule.CIDRBlock)
		}
	}
	for _, rule := range want.Rules {
		if !slices.Contains(found, rule) {
			m.differ(r, "%s lacks the spec's rule %d for %s, or has a different rule of that number", acl.ID, rule.Number, rule.Range)
		}
	}
	return find{Resource: acl.Resource}
}
