package spec

import (
	"cmp"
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
	if p.out.UsesEndpointsGroup() {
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
		if in.Egress == nil && (in.Name != EndpointsGroup || !p.out.UsesEndpointsGroup()) {
			g.Rules = append(g.Rules, Rule{Traffic: Everything, Egress: true, Peer: Peer{Range: Anywhere}})
			if p.out.IPv6 {
				g.Rules = append(g.Rules, Rule{Traffic: Everything, Egress: true, Peer: Peer{Range: AnywhereV6}})
			}
		}
		if rules += len(g.Rules); rules > maxRules {
			p.forbid(Root.Child("securityGroups"), "comes to more than %d rules, counting each source and destination as one; use wider ranges or a prefix list", maxRules)
			return
		}
		p.out.Groups = append(p.out.Groups, g)
	}

	_, cannotEmpty := p.lacks[DefaultGroup]
	// Whatever runs in an adopted VPC may depend on the default group's rules.
	keeps := p.in.DefaultSecurityGroup == "Keep" || p.in.DefaultSecurityGroup == "" && p.in.Adopt != nil
	p.out.EmptyDefaultGroup = !cannotEmpty && !keeps
	if p.in.DefaultSecurityGroup == "Empty" {
		p.use(DefaultGroup, Root.Child("defaultSecurityGroup"))
	}
	for _, e := range p.out.Endpoints {
		p.groupNames(e.Groups, names, e.Path.Child("securityGroups"))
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
	for i, id := range in.SecurityGroupIDs {
		p.id(id, "sg", path.Child("securityGroupIds").Index(i))
		with(Peer{GroupID: id})
	}
	p.groupNames(in.SecurityGroups, groups, path.Child("securityGroups"))
	for _, name := range in.SecurityGroups {
		with(Peer{Group: name})
	}
	if len(in.CIDRBlocks)+len(in.PrefixListIDs)+len(in.SecurityGroups)+len(in.SecurityGroupIDs) == 0 {
		p.require(path, "names no source or destination; set cidrBlocks, securityGroups, securityGroupIds or prefixListIds")
	}
	return rules
}

func (p *parser) groupNames(names, known []string, path *field.Path) {
	for i, name := range names {
		if !slices.Contains(known, name) {
			p.invalid(path.Index(i), name, "names no security group of this network; %s", schema.Suggest(name, known))
		}
	}
}

var notInDescription = regexp.MustCompile(`[^a-zA-Z0-9 ._:/()#,@\[\]+=&;{}!$*-]`)

func (p *parser) description(s string, path *field.Path) {
	if bad := notInDescription.FindString(s); bad != "" {
		p.invalid(path, s, "AWS does not allow %q here; use only letters, digits, spaces and ._-:/()#,@[]+=&;{}!$*", bad)
	}
}
