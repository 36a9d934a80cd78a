package spec

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

func (p *parser) acls() {
	guardedBy := map[string]string{}
	for i, in := range p.in.NetworkACLs {
		path := Root.Child("networkAcls").Index(i)
		p.use(NetworkACLs, Root.Child("networkAcls"))
		p.name(in.Name, path.Child("name"))
		acl := ACL{Name: in.Name, Tiers: in.Tiers, Path: path}
		p.tierNames(in.Tiers, path.Child("tiers"))
		if len(in.Tiers) == 0 {
			if acl.Tiers = []string{in.Name}; in.Name != "" && p.tier(in.Name) == nil {
				p.require(path.Child("tiers"), fmt.Sprintf("%q names no tier or subnet; list those that the ACL applies to", in.Name))
			}
		}
		for j, tier := range acl.Tiers {
			at := path.Child("tiers").Index(j)
			if len(in.Tiers) == 0 {
				at = path.Child("name")
			}
			if other, twice := guardedBy[tier]; twice {
				p.invalid(at, tier, "already has the ACL %s, and a subnet can have only one; remove it from one of them", other)
			}
			guardedBy[tier] = in.Name
		}
		acl.Rules = append(p.aclRules(in.Ingress, false, path.Child("ingress")), p.aclRules(in.Egress, true, path.Child("egress"))...)
		p.out.ACLs = append(p.out.ACLs, acl)
	}
}

func (p *parser) aclRules(in []api.ACLRule, egress bool, path *field.Path) []ACLRule {
	var rules []ACLRule
	for i, r := range in {
		if peer, ok := p.prefix(r.CIDRBlock, path.Index(i).Child("cidrBlock")); ok {
			rules = append(rules, ACLRule{Traffic: p.traffic(r.Traffic, path.Index(i)), Egress: egress, Deny: r.Action == "Deny", Number: r.RuleNumber, Range: peer})
		}
	}
	return rules
}

func (p *parser) defaultACL() {
	in, path := p.in.DefaultNetworkACL, Root.Child("defaultNetworkAcl")
	if in == nil {
		return
	}
	p.use(NetworkACLs, path)
	rules := append(p.aclRules(in.Ingress, false, path.Child("ingress")), p.aclRules(in.Egress, true, path.Child("egress"))...)
	p.out.DefaultACL = &DefaultACL{Rules: rules, AcceptInterruption: in.AcceptInterruption}
}

// ACLOf returns a tier's own ACL, or nil.
func (n *Network) ACLOf(tier string) *ACL {
	if i := slices.IndexFunc(n.ACLs, func(a ACL) bool { return slices.Contains(a.Tiers, tier) }); i >= 0 {
		return &n.ACLs[i]
	}
	return nil
}

// OnDefaultACL reports whether a tier has no ACL of its own.
func (n *Network) OnDefaultACL(tier string) bool { return n.ACLOf(tier) == nil }
