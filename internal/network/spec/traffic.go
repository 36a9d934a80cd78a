package spec

import (
	"cmp"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

// Traffic is a protocol and its ports, in the one spelling that AWS answers with.
type Traffic struct {
	Protocol string
	From, To int // -1 where they do not apply. For ICMP, the type and the code.
}

// Everything is all traffic.
var Everything = Traffic{Protocol: "-1", From: -1, To: -1}

// TCP is one TCP port.
func TCP(port int) Traffic { return Traffic{"tcp", port, port} }

func udp(port int) Traffic { return Traffic{"udp", port, port} }

// HasPorts reports whether From and To are ports.
func (t Traffic) HasPorts() bool { return t.Protocol == "tcp" || t.Protocol == "udp" }

// IsICMP reports whether From and To are a type and a code.
func (t Traffic) IsICMP() bool { return t.Protocol == "icmp" || t.Protocol == "icmpv6" }

// String is part of a rule's key, so it never changes.
func (t Traffic) String() string {
	switch {
	case t == Everything:
		return "all"
	case t.From == -1:
		return t.Protocol
	case t.To == -1 || t.HasPorts() && t.From == t.To:
		return t.Protocol + ":" + strconv.Itoa(t.From)
	}
	return t.Protocol + ":" + strconv.Itoa(t.From) + "-" + strconv.Itoa(t.To)
}

// TrafficOf is the inverse of String.
func TrafficOf(text string) Traffic {
	protocol, ports, hasPorts := strings.Cut(text, ":")
	t := Traffic{Protocol: ProtocolName(protocol), From: -1, To: -1}
	if !hasPorts {
		return t
	}
	from, to, isRange := strings.Cut(ports, "-")
	// String writes only numbers there.
	t.From, _ = strconv.Atoi(from)
	if isRange {
		t.To, _ = strconv.Atoi(to)
	} else if t.HasPorts() {
		t.To = t.From
	}
	return t
}

// Covers reports whether all of the other traffic is part of t.
func (t Traffic) Covers(other Traffic) bool {
	switch {
	case t == Everything || t.Protocol != other.Protocol:
		return t == Everything
	case t.HasPorts():
		return t.From <= other.From && other.To <= t.To
	}
	return t.From == -1 || t.From == other.From && (t.To == -1 || t.To == other.To)
}

// Overlaps reports whether some packet is part of both.
func (t Traffic) Overlaps(other Traffic) bool {
	if t.HasPorts() && t.Protocol == other.Protocol {
		return t.From <= other.To && other.From <= t.To
	}
	return t.Covers(other) || other.Covers(t)
}

// ProtocolName spells a protocol's name or number as Traffic does.
func ProtocolName(protocol string) string { return cmp.Or(protocolNames[protocol], protocol) }

var protocolNames = map[string]string{
	"all": "-1", "-1": "-1", "tcp": "tcp", "6": "tcp", "udp": "udp", "17": "udp", "icmp": "icmp", "1": "icmp", "icmpv6": "icmpv6", "58": "icmpv6",
}

func (p *parser) traffic(in api.Traffic, path *field.Path) Traffic {
	name := strings.ToLower(cmp.Or(in.Protocol, "tcp"))
	number, err := strconv.ParseUint(name, 10, 8)
	if err == nil {
		name = strconv.FormatUint(number, 10)
	} else if protocolNames[name] == "" {
		p.invalid(path.Child("protocol"), in.Protocol, "must be tcp, udp, icmp, icmpv6, all, or a number from 0 to 255")
		return Everything
	}
	t := Traffic{Protocol: ProtocolName(name), From: -1, To: -1}
	from, to := *cmp.Or(in.FromPort, &t.From), *cmp.Or(in.ToPort, &t.To)

	switch {
	case t.HasPorts():
		t.From, t.To = from, *cmp.Or(in.ToPort, &from)
		p.ports(t, path)
	case t.IsICMP():
		if t.From, t.To = from, to; from > 255 || to > 255 || from == -1 && to != -1 {
			p.invalid(path.Child("fromPort"), from, "for ICMP, fromPort is the type and toPort its code, each from 0 to 255; leave them out for all")
		}
	case from > 0 || to > 0 && to != 65535:
		at := path.Child("fromPort")
		if in.FromPort == nil {
			at = path.Child("toPort")
		}
		p.forbid(at, "cannot be used with %s %s, which opens every port whatever range is given; "+
			"remove the ports, or use tcp or udp", path.Child("protocol"), name)
	}
	return t
}

func (p *parser) ports(t Traffic, path *field.Path) {
	switch {
	case t.From < 0:
		p.require(path.Child("fromPort"), t.Protocol+" needs a port; for all of them use fromPort 0 and toPort 65535")
	case t.To < 0:
		p.invalid(path.Child("toPort"), t.To, "is not a port; leave it out for one port, or use 65535 for the rest")
	case t.To < t.From:
		p.invalid(path.Child("toPort"), t.To, "is below fromPort; swap them")
	}
}
