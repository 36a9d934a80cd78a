package modeltest

import (
	"cmp"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

const everything = "-1 -1 -1"

var presets = map[string][]string{
	"": {everything}, "AmazonVPC": {everything},
	"Calico":  {"tcp 10250 10250", "tcp 179 179", "4 -1 -1", "udp 4789 4789", "tcp 5473 5473", "udp 51820 51821"},
	"Cilium":  {"tcp 10250 10250", "udp 8472 8472", "udp 6081 6081", "tcp 4240 4240", "tcp 4244 4244", "udp 51871 51871", "icmp 8 -1"},
	"Flannel": {"tcp 10250 10250", "udp 8472 8472", "udp 8285 8285"},
}

func trafficWords(t api.Traffic) string {
	switch t.Protocol {
	case "all":
		return everything
	case "icmp":
		return words("icmp", *t.FromPort, -1)
	case "udp":
		return words("udp", *t.FromPort, *cmp.Or(t.ToPort, t.FromPort))
	}
	return words("tcp", *t.FromPort, *cmp.Or(t.ToPort, t.FromPort))
}

func (x *expectation) rule(direction, group, traffic, peer, description string) {
	name := words(direction, "group", group, traffic, peer)
	// Two entries may come to one rule, which then has the description of one that gives any.
	x.picture[name] = cmp.Or(x.picture[name], description)
}

func (x *expectation) groups() {
	groups := map[string]api.SecurityGroup{"nodes": {}}
	if slices.ContainsFunc(x.spec.Endpoints, func(e api.Endpoint) bool { return slices.Contains(groupsOf(e), "endpoints") }) {
		groups["endpoints"] = api.SecurityGroup{Egress: []api.Rule{}}
		for _, r := range append([]string{x.first}, x.spec.SecondaryCIDRBlocks...) {
			x.rule("ingress", "endpoints", "tcp 443 443", r, "")
		}
	}
	for _, g := range x.spec.SecurityGroups {
		groups[g.Name] = g
	}
	for name, g := range groups {
		x.tagged("group "+name, "", nil)
		for direction, rules := range map[string][]api.Rule{"ingress": g.Ingress, "egress": g.Egress} {
			for _, r := range rules {
				for _, peer := range slices.Concat(r.CIDRBlocks, r.PrefixListIDs, r.SecurityGroupIDs) {
					x.rule(direction, name, trafficWords(r.Traffic), peer, r.Description)
				}
				for _, peer := range r.SecurityGroups {
					x.rule(direction, name, trafficWords(r.Traffic), "group "+peer, r.Description)
				}
			}
		}
		if g.Egress == nil {
			if x.rule("egress", name, everything, anywhere, ""); x.v6 {
				x.rule("egress", name, everything, "::/0", "")
			}
		}
	}
	cni := cmp.Or(x.spec.CNI, &api.CNI{})
	for _, traffic := range presets[cni.Preset] {
		x.rule("ingress", "nodes", traffic, "group nodes", "")
	}
	for _, r := range cni.IngressRules {
		x.rule("ingress", "nodes", trafficWords(r.Traffic), "group nodes", r.Description)
	}
}

var protocolNumbers = strings.NewReplacer("tcp", "6", "udp", "17", "icmp", "1")

func (x *expectation) acls() {
	for _, a := range x.spec.NetworkACLs {
		x.tagged("acl "+a.Name, "", nil)
		x.join("acl "+a.Name, a.Tiers...)
		for egress, rules := range map[bool][]api.ACLRule{false: a.Ingress, true: a.Egress} {
			for _, r := range rules {
				x.picture[words("acl-rule acl", a.Name, egress, r.RuleNumber)] = words(
					strings.ToLower(cmp.Or(r.Action, "Allow")), protocolNumbers.Replace(trafficWords(r.Traffic)), r.CIDRBlock)
			}
		}
	}
}

func (x *expectation) extras() {
	if l := x.spec.FlowLogs; l != nil {
		format, _, _ := strings.Cut(cmp.Or(l.Format, "${version}"), " ")
		destination, role := l.DestinationARN, l.RoleARN
		if destination == "" {
			destination, role = "log-group", "log-role"
			x.tagged("log-group", words(l.RetentionDays), nil)
			x.tagged("log-role", "", nil)
			x.picture["log-policy"] = "log-role"
		}
		traffic, interval := strings.ToUpper(cmp.Or(l.TrafficType, "All")), cmp.Or(l.MaxAggregationInterval, 600)
		x.tagged("flow-log", words(destination, role, traffic, interval, format, l.FileFormat == "Parquet"), nil)
	}
	if o := x.spec.DHCPOptions; o != nil {
		name := words("dhcp-options", cmp.Or(o.DomainName, x.spec.Region+".compute.internal"), cmp.Or(strings.Join(o.DomainNameServers, ","), "AmazonProvidedDNS"), strings.Join(o.NTPServers, ","))
		x.tagged(name, "", nil)
		x.picture["dhcp-association"] = name
	}
}
