package spec

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/schema"
)

const kubelet = 10250

// presets are the ports that each plugin's documentation lists for traffic between nodes.
var presets = map[string][]Traffic{
	"AmazonVPC": {Everything},
	// BGP, IP in IP, VXLAN, Typha, WireGuard.
	"Calico": {TCP(kubelet), TCP(179), {"4", -1, -1}, udp(4789), TCP(5473), {"udp", 51820, 51821}},
	// VXLAN, Geneve, health checks, Hubble, WireGuard, ping.
	"Cilium": {TCP(kubelet), udp(8472), udp(6081), TCP(4240), TCP(4244), udp(51871), {"icmp", 8, -1}},
	// VXLAN, the UDP backend.
	"Flannel": {TCP(kubelet), udp(8472), udp(8285)},
}

// maxRules bounds the work on a spec whose lists multiply out to far more than a network may have.
const maxRules = 1000

func (p *parser) groups() {
	written := slices.Clone(p.in.SecurityGroups)
	builtIn := func(g api.SecurityGroup) {
		if !slices.ContainsFunc(written, func(w api.SecurityGroup) bool { return w.Name == g.Name }) {
			written = append(written, g)
		}
	}
	builtIn(api.SecurityGroup{Name: NodesGroup})
	if p.out.HasInterfaceEndpoints() {
		builtIn(api.SecurityGroup{Name: EndpointsGroup})
	}
	var names []string
	for _, g := range written {
		names = append(names, g.Name)
	}

	rules := 0
	for i, in := range written {
		g := Group{Name: in.Name, Description: in.Description, Path: Root.Child("securityGroups").Index(i)}
		p.name(in.Name, g.Path.Child("name"))
		p.description(in.Description, g.Path.Child("description"))
		if in.Name == NodesGroup {
			g.Rules = p.nodeRules()
		}
		for j, r := range in.Ingress {
			g.Rules = append(g.Rules, p.rules(r, false, names, g.Path.Child("ingress").Index(j))...)
		}
		for j, r := range in.Egress {
			g.Rules = append(g.Rules, p.rules(r, true, names, g.Path.Child("egress").Index(j))...)
		}
		// An endpoint only answers, so its group needs no way out.
		if in.Egress == nil && (in.Name != EndpointsGroup || !p.out.HasInterfaceEndpoints()) {
			g.Rules = append(g.Rules, Rule{Traffic: Everything, Egress: true, Peer: Peer{Range: Anywhere}})
			if p.out.IPv6 {
				g.Rules = append(g.Rules, Rule{Traffic: Everything, Egress: true, Peer: Peer{Range: AnywhereV6}})
			}
		}
		if rules += len(g.Rules); rules > maxRules {
			p.forbid(Root.Child("securityGroups"), "comes to more than %d rules, one for each peer of each entry; use wider ranges or a prefix list", maxRules)
			return
		}
		p.out.Groups = append(p.out.Groups, g)
	}

	_, cannotEmpty := p.lacks[DefaultGroup]
	p.out.EmptyDefaultGroup = !cannotEmpty && p.in.DefaultSecurityGroup != "Keep"
	if p.in.DefaultSecurityGroup == "Empty" {
		p.use(DefaultGroup, Root.Child("defaultSecurityGroup"))
	}
}

func (p *parser) nodeRules() []Rule {
	cni, self := cmp.Or(p.in.CNI, &api.CNI{}), Peer{Group: NodesGroup}
	var rules []Rule
	for _, t := range presets[cmp.Or(cni.Preset, "AmazonVPC")] {
		rules = append(rules, Rule{Traffic: t, Peer: self})
	}
	for i, r := range cni.IngressRules {
		rule := p.rule(r, Root.Child("cni", "ingressRules").Index(i))
		rule.Peer = self
		rules = append(rules, rule)
	}
	return rules
}

func (p *parser) rule(in api.NodeRule, path *field.Path) Rule {
	p.description(in.Description, path.Child("description"))
	return Rule{Traffic: p.traffic(in.Traffic, path), Description: in.Description}
}

// rules makes one rule for each peer, so that adding a peer disturbs no other.
func (p *parser) rules(in api.Rule, egress bool, groups []string, path *field.Path) []Rule {
	rule := p.rule(in.NodeRule, path)
	rule.Egress = egress
	var rules []Rule
	with := func(peer Peer) {
		rule.Peer = peer
		rules = append(rules, rule)
	}
	for i, s := range in.CIDRBlocks {
		if r, ok := p.prefix(s, path.Child("cidrBlocks").Index(i)); ok {
			with(Peer{Range: r})
		}
	}
	for i, id := range in.PrefixListIDs {
		p.id(id, "pl", path.Child("prefixListIds").Index(i))
		with(Peer{PrefixList: id})
	}
	for i, name := range in.SecurityGroups {
		if !slices.Contains(groups, name) {
			p.invalid(path.Child("securityGroups").Index(i), name, "names no security group of this network; %s", schema.Suggest(name, groups))
		}
		with(Peer{Group: name})
	}
	if len(in.CIDRBlocks)+len(in.PrefixListIDs)+len(in.SecurityGroups) == 0 {
		p.require(path, "names no peer; set cidrBlocks, securityGroups or prefixListIds")
	}
	return rules
}

var notInDescription = regexp.MustCompile(`[^a-zA-Z0-9 ._:/()#,@\[\]+=&;{}!$*-]`)

func (p *parser) description(s string, path *field.Path) {
	if bad := notInDescription.FindString(s); bad != "" {
		p.invalid(path, s, "AWS does not allow %q here; use only letters, digits, spaces and ._-:/()#,@[]+=&;{}!$*", bad)
	}
}

func (p *parser) acls() {
	guardedBy := map[string]string{}
	for i, in := range p.in.NetworkACLs {
		path := Root.Child("networkAcls").Index(i)
		p.use(NetworkACLs, Root.Child("networkAcls"))
		p.name(in.Name, path.Child("name"))
		acl := ACL{Name: in.Name, Tiers: in.Tiers, Path: path}
		p.tierNames(in.Tiers, path.Child("tiers"))
		if len(in.Tiers) == 0 {
			if acl.Tiers = []string{in.Name}; p.tier(in.Name) == nil {
				p.require(path.Child("tiers"), fmt.Sprintf("%q names no tier or subnet; list those that the ACL guards", in.Name))
			}
		}
		for j, tier := range acl.Tiers {
			if other, twice := guardedBy[tier]; twice {
				p.invalid(path.Child("tiers").Index(j), tier, "is also guarded by the ACL %s; a subnet has one", other)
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
