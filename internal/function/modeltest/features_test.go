package modeltest

import (
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

// This file holds the edits of what a network has beside its subnets and their way out.

const denyAll = `{"Statement":[{"Action":"*","Effect":"Deny","Principal":"*","Resource":"*"}]}`

func (e *editor) endpoint() {
	endpoint := pick(e.dice,
		api.Endpoint{Service: "s3"}, api.Endpoint{Service: "s3"}, api.Endpoint{Service: "s3", Type: "Interface"},
		api.Endpoint{Service: "sts", AcceptInterruption: true}, api.Endpoint{Service: "sts", PrivateDNS: new(false)},
	)
	endpoint.Policy = pick(e.dice, "", "", denyAll)
	e.Endpoints = put(e.dice, e.Endpoints, endpoint, func(e api.Endpoint) string { return e.Service })
}

func (e *editor) route() {
	r := pick(e.dice, api.Route{Name: "office", DestinationCIDRBlock: "192.168.0.0/16"}, api.Route{Name: "lab", DestinationCIDRBlock: "172.16.0.0/16"})
	if e.upjet && e.chance(20) {
		r.DestinationCIDRBlock, r.DestinationPrefixListID = "", "pl-0"+r.Name
	}
	switch {
	case len(e.Peerings) > 0 && e.chance(50):
		r.Peering = e.Peerings[0].Name
	case e.chance(15):
		r.VPNGatewayID = "vgw-0a"
	case e.chance(20):
		r.VPCPeeringConnectionID = "pcx-0a"
	default:
		r.Target = e.target()
	}
	if e.chance(60) {
		r.Tiers = some(e.dice, tierNames(e.NetworkSpec)...)
	}
	e.Routes = put(e.dice, e.Routes, r, func(r api.Route) string { return r.Name })
}

func (e *editor) transitGateway() {
	if e.TransitGateway != nil && e.chance(50) {
		e.TransitGateway = nil
		return
	}
	e.TransitGateway = &api.TransitGateway{ID: pick(e.dice, "tgw-0a", "tgw-0b"), DestinationCIDRBlocks: pick(e.dice, nil, []string{"172.17.0.0/16"})}
}

func (e *editor) peering() {
	p := pick(e.dice, api.Peering{}, api.Peering{Accept: true}, api.Peering{OwnerID: "111122223333"}, api.Peering{Region: "eu-west-2"})
	p.Name, p.VPCID, p.DestinationCIDRBlocks = "partner", pick(e.dice, "vpc-0a", "vpc-0b"), pick(e.dice, nil, []string{"172.18.0.0/16"})
	e.Peerings = put(e.dice, e.Peerings, p, func(p api.Peering) string { return p.Name })
}

func (e *editor) flowLogs() {
	e.FlowLogs = pick(e.dice, nil, &api.FlowLogs{}, &api.FlowLogs{RetentionDays: 30},
		&api.FlowLogs{DestinationARN: "arn:aws:s3:::logs", FileFormat: "Parquet"},
		&api.FlowLogs{DestinationARN: "arn:aws:s3:::logs"},
		&api.FlowLogs{DestinationARN: "arn:aws:s3:::logs", TrafficType: "Reject", MaxAggregationInterval: 60, Format: "${srcaddr}"},
		&api.FlowLogs{DestinationARN: "arn:aws:logs:eu-west-1:111122223333:log-group:flows", RoleARN: "arn:aws:iam::111122223333:role/flows"},
	)
}

func (e *editor) traffic() api.Traffic {
	return pick(e.dice,
		api.Traffic{FromPort: new(443)}, api.Traffic{FromPort: new(443)}, api.Traffic{Protocol: "udp", FromPort: new(53), ToPort: new(54)},
		api.Traffic{Protocol: "icmp", FromPort: new(8)}, api.Traffic{Protocol: "all"},
	)
}

func (e *editor) rules() []api.Rule {
	var rules []api.Rule
	for range e.IntN(3) {
		r := api.Rule{NodeRule: api.NodeRule{Traffic: e.traffic(), Description: pick(e.dice, "", "", "for the office")}}
		switch {
		case e.chance(40):
			r.SecurityGroups = []string{pick(e.dice, "nodes", "web", "db")}
		case e.chance(15):
			r.PrefixListIDs = []string{"pl-0a"}
		case e.chance(16):
			r.SecurityGroupIDs = []string{"sg-0a"}
		case e.IPv6 != nil && e.chance(30):
			r.CIDRBlocks = []string{"2001:db8:1::/48"}
		default:
			r.CIDRBlocks = some(e.dice, "10.0.0.0/8", "192.168.0.0/16")
		}
		rules = append(rules, r)
	}
	return rules
}

func (e *editor) group() {
	g := api.SecurityGroup{Name: pick(e.dice, "nodes", "web", "web", "db"), Ingress: e.rules()}
	if g.Name == "db" {
		g.Description = "databases"
	}
	if e.chance(40) {
		g.Egress = append([]api.Rule{}, e.rules()...)
	}
	e.SecurityGroups = put(e.dice, e.SecurityGroups, g, func(g api.SecurityGroup) string { return g.Name })
}

func (e *editor) namesNoGroup(r api.Rule) bool {
	return slices.ContainsFunc(r.SecurityGroups, func(name string) bool {
		return name != "nodes" && !slices.ContainsFunc(e.SecurityGroups, func(g api.SecurityGroup) bool { return g.Name == name })
	})
}

func (e *editor) cni() {
	e.CNI = &api.CNI{Preset: pick(e.dice, "", "AmazonVPC", "Calico", "Cilium", "Flannel", "None")}
	if e.chance(40) {
		e.CNI.IngressRules = []api.NodeRule{{Traffic: e.traffic()}}
	}
}

func (e *editor) acl() {
	rules := func() []api.ACLRule {
		var rules []api.ACLRule
		for i := range e.IntN(3) {
			rules = append(rules, api.ACLRule{RuleNumber: 100 + i, Traffic: e.traffic(), Action: pick(e.dice, "", "Deny"), CIDRBlock: "10.0.0.0/8"})
		}
		return rules
	}
	a := api.NetworkACL{Name: pick(e.dice, "inner", "inner", "outer"), Tiers: []string{pick(e.dice, tierNames(e.NetworkSpec)...)}, Ingress: rules(), Egress: rules()}
	e.NetworkACLs = put(e.dice, e.NetworkACLs, a, func(a api.NetworkACL) string { return a.Name })
	e.NetworkACLs = without(e.NetworkACLs, func(other api.NetworkACL) bool { return other.Name != a.Name && other.Tiers[0] == a.Tiers[0] })
}

// changeACLs edits the ACLs that are there: it renames one, swaps their tiers, or changes what a number allows.
func (e *editor) changeACLs() {
	tiers := tierNames(e.NetworkSpec)
	if len(e.NetworkACLs) == 0 {
		for i, name := range []string{"inner", "outer"}[:min(2, len(tiers))] {
			rule := api.ACLRule{RuleNumber: 100, Traffic: e.traffic(), CIDRBlock: "10.0.0.0/8"}
			e.NetworkACLs = append(e.NetworkACLs, api.NetworkACL{Name: name, Tiers: tiers[i : i+1], Ingress: []api.ACLRule{rule}})
		}
		return
	}
	a, b := &e.NetworkACLs[0], &e.NetworkACLs[len(e.NetworkACLs)-1]
	switch how := e.IntN(6); {
	case how == 0:
		a.Name = pick(e.dice, without([]string{"inner", "outer", "other"}, func(name string) bool { return name == a.Name || name == b.Name })...)
	case how == 1:
		a.Tiers, b.Tiers = b.Tiers, a.Tiers
	case how == 2 && a != b:
		a.Tiers = append(a.Tiers, b.Tiers...)
		e.NetworkACLs = e.NetworkACLs[:len(e.NetworkACLs)-1]
	case how == 3 || len(a.Ingress) == 0:
		// A new first rule renumbers the others.
		a.Ingress = slices.Insert(a.Ingress, 0, api.ACLRule{Traffic: e.traffic(), Action: pick(e.dice, "", "Deny"), CIDRBlock: "10.0.0.0/8"})
		for i := range a.Ingress {
			a.Ingress[i].RuleNumber = 100 + i
		}
	default:
		a.Ingress[e.IntN(len(a.Ingress))].Traffic = pick(e.dice, e.traffic(), api.Traffic{Protocol: "all"})
	}
}
