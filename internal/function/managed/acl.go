package managed

import (
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// This file reads network ACLs, which only the upjet providers have.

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
		Number: number("ruleNumber"), Range: parseRange(asked.Text("cidrBlock"), asked.Text("ipv6CidrBlock")),
	}
}
