package importer

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/adopt"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/service"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// This file describes security groups and network ACLs.

// addGroups describes netclaim's own groups and those of the endpoints. Any other belongs with its workload.
func (d *draft) addGroups() {
	guardsEndpoint := func(name string) bool {
		return slices.ContainsFunc(d.spec.Endpoints, func(e api.Endpoint) bool {
			isInterface := e.Type == "Interface" || e.Type == "" && !spec.IsGatewayByDefault(e.Service)
			return slices.Contains(e.SecurityGroups, name) || isInterface && e.SecurityGroups == nil && name == spec.EndpointsGroup
		})
	}
	names := map[string]string{}
	for _, g := range d.SecurityGroups {
		name := adopt.GroupName(g)
		if name != "" && d.leftOut[g.ID] == "" && (builtKind(g.Resource) == plan.KindGroup || guardsEndpoint(name)) {
			names[g.ID] = name
		}
		if builtKind(g.Resource) == plan.KindDefaultGroup && len(g.Rules) == 0 && d.Provider.Lacks[spec.DefaultGroup] == "" {
			d.spec.DefaultSecurityGroup = "Empty"
		}
	}
	groups := slices.DeleteFunc(slices.Clone(d.SecurityGroups), func(g facts.GroupDetail) bool { return names[g.ID] == "" })
	slices.SortFunc(groups, func(a, b facts.GroupDetail) int { return cmp.Compare(names[a.ID], names[b.ID]) })
	for _, g := range groups {
		d.addGroup(g, names, names[g.ID] == spec.EndpointsGroup && guardsEndpoint(spec.EndpointsGroup))
	}
}

func (d *draft) addGroup(g facts.GroupDetail, names map[string]string, builtInEndpoints bool) {
	entry, rules := api.SecurityGroup{Name: names[g.ID], Egress: []api.Rule{}}, slices.Clone(g.Rules)
	// drop takes out a rule that the spec has without listing it, and reports whether there was one.
	drop := func(egress bool, traffic spec.Traffic, peer string) bool {
		before := len(rules)
		rules = slices.DeleteFunc(rules, func(r facts.RuleDetail) bool {
			return r.Egress == egress && adopt.TrafficOf(r.Traffic) == traffic && r.Peer == peer && r.Description == ""
		})
		return len(rules) < before
	}
	if entry.Name == spec.NodesGroup && !drop(false, spec.Everything, g.ID) {
		d.spec.CNI = &api.CNI{Preset: "None"}
	}
	if builtInEndpoints {
		for _, block := range append([]string{d.spec.CIDRBlock}, d.spec.SecondaryCIDRBlocks...) {
			drop(false, spec.TCP(service.HTTPS), block)
		}
	}
	for _, r := range rules {
		if d.canWrite(r) {
			list := map[bool]*[]api.Rule{false: &entry.Ingress, true: &entry.Egress}[r.Egress]
			*list = withRule(*list, r, names)
		}
	}
	if d.isDefaultEgress(entry.Egress, builtInEndpoints) {
		entry.Egress = nil
	}
	if implied := entry.Name == spec.NodesGroup || builtInEndpoints; !implied || entry.Ingress != nil || entry.Egress != nil {
		d.describes(spec.Root.Child("securityGroups").Index(len(d.spec.SecurityGroups)), g.ID)
		d.spec.SecurityGroups = append(d.spec.SecurityGroups, entry)
	} else {
		// The spec has it without an entry, after those that it lists.
		d.describes(spec.Root.Child("securityGroups"), g.ID)
	}
}

func (d *draft) canWrite(r facts.RuleDetail) bool {
	if strings.Contains(r.Peer, ":") && d.spec.IPv6 == nil {
		d.leftOut[r.ID] = "it is for IPv6, which the spec does not have"
	}
	return !r.Kubernetes && d.leftOut[r.ID] == ""
}

func (d *draft) isDefaultEgress(rules []api.Rule, builtInEndpoints bool) bool {
	if builtInEndpoints || len(rules) != 1 {
		return builtInEndpoints && len(rules) == 0
	}
	everywhere := []string{spec.Anywhere.String()}
	if d.spec.IPv6 != nil {
		everywhere = append(everywhere, spec.AnywhereV6.String())
	}
	return reflect.DeepEqual(rules[0], api.Rule{NodeRule: api.NodeRule{Traffic: api.Traffic{Protocol: "all"}}, CIDRBlocks: everywhere})
}

// withRule adds a rule's peer to the entry that has its traffic and description.
func withRule(entries []api.Rule, r facts.RuleDetail, groupNames map[string]string) []api.Rule {
	head := api.NodeRule{Traffic: trafficOf(adopt.TrafficOf(r.Traffic)), Description: r.Description}
	i := slices.IndexFunc(entries, func(e api.Rule) bool { return reflect.DeepEqual(e.NodeRule, head) })
	if i < 0 {
		i, entries = len(entries), append(entries, api.Rule{NodeRule: head})
	}
	list, peer := &entries[i].CIDRBlocks, r.Peer
	switch {
	case groupNames[peer] != "":
		list, peer = &entries[i].SecurityGroups, groupNames[peer]
	case facts.KindOfID(peer) == "sg":
		list = &entries[i].SecurityGroupIDs
	case facts.KindOfID(peer) == "pl":
		list = &entries[i].PrefixListIDs
	}
	*list = slices.Sorted(slices.Values(append(*list, peer)))
	return entries
}

func trafficOf(t spec.Traffic) api.Traffic {
	traffic := api.Traffic{Protocol: t.Protocol}
	if t == spec.Everything {
		traffic.Protocol = "all"
	}
	if t.From != -1 {
		traffic.FromPort = &t.From
	}
	if t.To != -1 && (t.To != t.From || t.IsICMP()) {
		traffic.ToPort = &t.To
	}
	return traffic
}

func (d *draft) addACLs() {
	taken := map[string]bool{}
	for _, acl := range d.NetworkACLs {
		if acl.Default && isUntouched(acl) && builtKind(acl.Resource) == "" || !d.can(spec.NetworkACLs, acl.ID) {
			continue
		}
		ingress, egress := d.aclRules(acl)
		tiers := d.tiersWhere(func(s facts.SubnetDetail) bool { return slices.Contains(acl.SubnetIDs, s.ID) })
		switch {
		case acl.Default:
			d.describes(spec.Root.Child("defaultNetworkAcl"), acl.ID)
			d.spec.DefaultNetworkACL = &api.DefaultNetworkACL{Ingress: ingress, Egress: egress}
		case len(tiers) > 0:
			entry := api.NetworkACL{Name: uniqueName(taken, plan.Suffix(adopt.BuiltAs(acl.Resource)), tiers[0]), Ingress: ingress, Egress: egress}
			if !slices.Equal(tiers, []string{entry.Name}) {
				entry.Tiers = tiers
			}
			d.describes(spec.Root.Child("networkAcls").Index(len(d.spec.NetworkACLs)), acl.ID)
			d.spec.NetworkACLs = append(d.spec.NetworkACLs, entry)
		}
	}
}

// isUntouched reports whether a default ACL allows everything, as AWS makes it.
func isUntouched(acl facts.ACLDetail) bool {
	allowsAll := func(egress bool) bool {
		return slices.ContainsFunc(acl.Rules, func(r facts.ACLRuleDetail) bool { return r.Egress == egress && r.CIDRBlock == spec.Anywhere.String() })
	}
	return allowsAll(false) && allowsAll(true) && !slices.ContainsFunc(acl.Rules, func(r facts.ACLRuleDetail) bool {
		return r.Deny || adopt.TrafficOf(r.Traffic) != spec.Everything
	})
}

func (d *draft) aclRules(acl facts.ACLDetail) (ingress, egress []api.ACLRule) {
	for _, r := range acl.Rules {
		rule := api.ACLRule{Traffic: trafficOf(adopt.TrafficOf(r.Traffic)), RuleNumber: int(r.Number), CIDRBlock: r.CIDRBlock}
		if r.Deny {
			rule.Action = "Deny"
		}
		switch {
		case strings.Contains(r.CIDRBlock, ":") && d.spec.IPv6 == nil:
		case r.Egress:
			egress = append(egress, rule)
		default:
			ingress = append(ingress, rule)
		}
	}
	return ingress, egress
}
