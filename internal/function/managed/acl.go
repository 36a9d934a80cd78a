package managed

import (
	"cmp"

	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
	"github.com/netclaim/netclaim/internal/object"
)

// This file spells and reads network ACLs, which only the upjet providers have.

var protocolNumbers = map[string]string{"tcp": "6", "udp": "17", "icmp": "1", "icmpv6": "58"}

// setACLTraffic writes the fields that a rule has both as a resource and in a list.
func setACLTraffic(rule object.Object, r spec.ACLRule) object.Object {
	rule.Set("protocol", cmp.Or(protocolNumbers[r.Protocol], r.Protocol)).
		SetRange(pick(r.Range.Addr().Is6(), "ipv6CidrBlock", "cidrBlock"), r.Range)
	if r.HasPorts() {
		rule.SetInt("fromPort", r.From).SetInt("toPort", r.To)
	} else if r.IsICMP() {
		rule.SetInt("icmpType", r.From).SetInt("icmpCode", r.To)
	}
	return rule
}

func upjetACLRule(f form, r plan.ACLRule) {
	f.id("networkAclId", r.ACL).SetInt("ruleNumber", r.Number).SetBool("egress", r.Egress).Set("ruleAction", pick(r.Deny, "deny", "allow"))
	setACLTraffic(f.Object, r.ACLRule)
}

func upjetDefaultACL(f form, acl plan.DefaultACL) {
	rules := map[bool][]object.Object{}
	for _, r := range acl.Rules {
		rule := object.Object{}.SetInt("ruleNo", r.Number).Set("action", pick(r.Deny, "deny", "allow")).SetInt("fromPort", 0).SetInt("toPort", 0)
		rules[r.Egress] = append(rules[r.Egress], setACLTraffic(rule, r))
	}
	// An empty list is written too, because a field that is left out is not seen to differ.
	f.Set("defaultNetworkAclId", f.r.Name).SetList("ingress", rules[false]...).SetList("egress", rules[true]...)
	f.ids("subnetIds", acl.Subnets)
}

func readACL(o observedObject, e *plan.ObservedResource) {
	e.Members, e.HasList = o.atProvider().Texts("subnetIds"), len(o.forProvider().Texts("subnetIds")) > 0
}

func readACLRule(o observedObject, e *plan.ObservedResource) {
	asked := o.forProvider()
	number := func(name string) int { return int(asked[name].GetNumberValue()) }
	traffic := spec.Traffic{Protocol: spec.ProtocolName(asked.Text("protocol")), From: -1, To: -1}
	if traffic.HasPorts() {
		traffic.From, traffic.To = number("fromPort"), number("toPort")
	} else if traffic.IsICMP() {
		traffic.From, traffic.To = number("icmpType"), number("icmpCode")
	}
	e.Name = asked.Text("networkAclId")
	e.ACLRule = spec.ACLRule{
		Traffic: traffic, Egress: asked["egress"].GetBoolValue(), Deny: asked.Text("ruleAction") == "deny",
		Number: number("ruleNumber"), Range: cidr.OrZero(cmp.Or(asked.Text("cidrBlock"), asked.Text("ipv6CidrBlock"))),
	}
}
