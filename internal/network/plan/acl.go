package plan

import (
	"cmp"
	"slices"

	"github.com/netclaim/netclaim/internal/network/spec"
)

// This file decides which subnets each network ACL lists.
//
// An ACL takes each subnet that it lists, and sends any other that it holds to the default ACL, which allows
// everything. One that has no list does neither. So a subnet moves in three steps: the old ACL drops its list, the
// new one takes the subnet, and the old one gets a list again, or goes, once a read of it shows the subnet gone.

// An acl is a network ACL that is planned, or exists, or both.
type acl struct {
	key string
	// planned is nil where the spec no longer has it.
	planned  *Resource
	observed *ObservedResource
	// wants holds the subnets that the spec gives it, and has those that it holds or has been told to take.
	wants, has []string
	// complete says that its rules work. Until then it would deny what they allow.
	complete bool
}

func (p *planner) acls() {
	var all []*acl
	for _, in := range p.Spec.ACLs {
		a := p.newACL(KindACL.Key(in.Name))
		a.planned, a.wants = p.add(a.key, nil, VPCKey).serving(AnySubnet), p.tierKeys(in.Tiers...)
		a.complete = !slices.ContainsFunc(p.aclRules(a.key, in), func(r *Resource) bool { return !p.works(r) })
		all = append(all, a)
	}
	if len(all) == 0 {
		return
	}
	for _, e := range p.unplanned(KindACL) {
		all = append(all, p.newACL(e.Key))
	}
	slices.SortFunc(all, func(a, b *acl) int { return cmp.Compare(a.key, b.key) })

	taker, givers := nextHandover(all)
	released := !slices.ContainsFunc(givers, func(g *acl) bool { return g.observed.HasList || !g.observed.Current })
	for _, a := range all {
		switch heir := a.heir(all); {
		case slices.Contains(givers, a):
			p.dropList(a)
		case a.planned != nil:
			p.listSubnets(a, all, a == taker && released)
		case heir != nil:
			p.hold(a.key, heir.key)
		}
	}
	if taker != nil && released {
		for _, a := range append(givers, taker) {
			p.reread(a.key)
		}
	}
}

func (p *planner) newACL(key string) *acl {
	a := &acl{key: key, observed: p.Observed[key]}
	e := a.observed
	if !e.Stays() || e.ID == "" && e.Failure != "" {
		return a
	}
	for _, s := range p.had {
		if slices.Contains(e.Members, s.ID) || e.Uses(s.Key) && (e.HasList || !e.Current) {
			a.has = append(a.has, s.Key)
		}
	}
	return a
}

// owes reports whether a has a subnet that the spec gives to another ACL.
func (a *acl) owes(to *acl) bool {
	return a != to && slices.ContainsFunc(a.has, func(s string) bool { return slices.Contains(to.wants, s) })
}

// heir returns the first ACL that a owes a subnet, or nil.
func (a *acl) heir(all []*acl) *acl {
	if i := slices.IndexFunc(all, a.owes); i >= 0 {
		return all[i]
	}
	return nil
}

// nextHandover picks the one ACL that takes subnets from others now. Two that swap could not both be without a list.
func nextHandover(all []*acl) (taker *acl, givers []*acl) {
	for _, a := range all {
		owing := slices.DeleteFunc(slices.Clone(all), func(other *acl) bool { return !other.owes(a) })
		begun := slices.ContainsFunc(a.wants, func(s string) bool { return slices.Contains(a.has, s) && anyHas(owing, s) })
		if begun {
			return a, owing
		}
		if taker == nil && a.complete && len(owing) > 0 {
			taker, givers = a, owing
		}
	}
	return taker, givers
}

func anyHas(acls []*acl, subnet string) bool {
	return slices.ContainsFunc(acls, func(a *acl) bool { return slices.Contains(a.has, subnet) })
}

// dropList also plans an ACL that the spec no longer has, which would otherwise go on taking its subnets back.
func (p *planner) dropList(a *acl) {
	r := a.planned
	if r == nil {
		r = p.add(a.key, nil, VPCKey).serving(AnySubnet)
		for _, rule := range p.unplanned(KindACLRule) {
			if rule.Stays() && rule.Uses(a.key) {
				p.hold(rule.Key, a.key)
			}
		}
	}
	r.naming(a.has...).Spec = ACL{}
	r.Partial = "it hands subnets to another ACL"
}

func (p *planner) listSubnets(a *acl, all []*acl, takes bool) {
	var subnets []string
	for _, s := range a.wants {
		switch {
		case slices.Contains(a.has, s):
			subnets = append(subnets, s)
		case !a.complete:
			a.planned.Partial = "its subnets wait for its rules"
		case takes || !anyHas(all, s):
			subnets = append(subnets, s)
		default:
			a.planned.Partial = "its subnets wait for their old ACL to let go"
		}
	}
	for _, s := range a.has {
		lingers := p.byKey[s] == nil && p.Observed[s].ID != ""
		owed := slices.ContainsFunc(all, func(other *acl) bool { return other != a && slices.Contains(other.wants, s) })
		if lingers || owed {
			subnets = append(subnets, s)
		}
	}
	slices.Sort(subnets)
	a.planned.naming(subnets...).Spec = ACL{Subnets: subnets}
}

// defaultACL lists each subnet that the spec gives no other ACL, because the provider never rests while the
// default ACL holds one that it does not list.
func (p *planner) defaultACL() {
	in := p.Spec.DefaultACL
	if in == nil {
		return
	}
	key := string(KindDefaultACL)
	var subnets []string
	for _, s := range p.subnets {
		if p.Spec.OnDefaultACL(s.tier.Name) {
			subnets = append(subnets, s.key)
		}
	}
	for _, s := range p.lingering {
		if s.inAWS() && p.Observed[key].Uses(s.Key) {
			subnets = append(subnets, s.Key)
		}
	}
	slices.Sort(subnets)
	rules := slices.SortedFunc(slices.Values(in.Rules), func(a, b spec.ACLRule) int { return a.Number - b.Number })
	r := p.add(key, DefaultACL{Rules: rules, Subnets: subnets}, VPCKey).naming(subnets...).serving(AnySubnet)
	// An object that is born with the ID changes the rules that differ. Without it the provider would first revoke them all.
	p.named(r, cmp.Or(p.Observed[VPCKey], &ObservedResource{}).DefaultACL)
}
