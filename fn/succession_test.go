package fn_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/record"
	"github.com/netclaim/netclaim/internal/object"
)

const (
	privateTable = "table/private/euw1-az1"
	lowHalf      = "route/private/euw1-az1/0.0.0.0/1"
	highHalf     = "route/private/euw1-az1/128.0.0.0/1"
)

func outBy(target string) string {
	return small + "tiers: [{name: private}], egress: {mode: External, targets: [{networkInterfaceId: " + target + "}]}"
}

func routeBy(target string, destinations ...string) string {
	var routes []string
	for i, to := range destinations {
		routes = append(routes, fmt.Sprintf("{name: r%d, destinationCidrBlock: %s, networkInterfaceId: %s}", i, to, target))
	}
	return small + "tiers: [{name: private}], egress: {mode: None}, routes: [" + strings.Join(routes, ", ") + "]"
}

// wantRoutes checks the private table's objects, each written DESTINATION=TARGET.
func (n *network) wantRoutes(words string) {
	n.t.Helper()
	var got []string
	for _, key := range n.keys("route/private/") {
		got = append(got, strings.TrimPrefix(key, "route/private/euw1-az1/")+"="+strings.Join(n.targets(key), ","))
	}
	wantWords(n.t, "routes", got, words)
}

func TestEachStepOfARoutesMoveWaitsForAReadOfItsTable(t *testing.T) {
	t.Parallel()
	n := claim.build(t, outBy("eni-1"), open)
	n.write(outBy("eni-2"))
	n.stall(highHalf)
	n.wantRoutes("0.0.0.0/0=eni-1 0.0.0.0/1=eni-2 128.0.0.0/1=eni-2")
	n.stall(privateTable)
	n.wantRoutes("0.0.0.0/0=eni-1 0.0.0.0/1=eni-2 128.0.0.0/1=eni-2")
	n.want("Provisioned=False/Updating: updating " + privateRoute + " (waits for " + highHalf + " to carry its traffic)")
	equal(t, "the table is nudged", n.Composed[privateTable].Annotation("aws.netclaim.dev/nudge") != "", true)

	n.Reconcile(n.Composed[privateTable])
	n.stall(privateTable)
	n.wantRoutes("0.0.0.0/0=eni-2 0.0.0.0/1=eni-2 128.0.0.0/1=eni-2")
	n.want("Provisioned=False/Removing: " + lowHalf + " stays for " + privateRoute)
	n.settle()
	n.wantSettled()
	n.wantRoutes("0.0.0.0/0=eni-2")
}

func TestABridgeOutlastsAnotherEditAndALostRecord(t *testing.T) {
	t.Parallel()
	n := claim.build(t, outBy("eni-1"), open)
	n.write(outBy("eni-2"))
	n.stall(privateRoute)
	n.wantRoutes("0.0.0.0/1=eni-2 128.0.0.0/1=eni-2")
	n.write(outBy("eni-3"))
	n.stall(privateRoute)
	n.wantRoutes("0.0.0.0/1=eni-2 128.0.0.0/1=eni-2")

	delete(n.Composed["vpc"].Get("metadata", "annotations"), record.Annotation)
	n.settle()
	n.want("Valid=True")
	n.wantRoutes("0.0.0.0/0=eni-3")
}

func TestAMoveToABadTargetLeavesTheRouteAndCanBeCorrected(t *testing.T) {
	t.Parallel()
	for _, next := range []string{"eni-1", "eni-2"} {
		n := claim.build(t, outBy("eni-1"), open)
		old := n.id(privateRoute)
		n.write(outBy("eni-bad"))
		n.stall(lowHalf, highHalf)
		n.fail(lowHalf, "InvalidNetworkInterfaceID.NotFound")
		n.fail(highHalf, "InvalidNetworkInterfaceID.NotFound")
		n.stall(lowHalf, highHalf)
		n.want("Provisioned=False/ResourceFailed: …InvalidNetworkInterfaceID.NotFound")
		equal(t, "the old route", n.id(privateRoute), old)

		n.write(outBy(next))
		n.stall(lowHalf, highHalf)
		wantWords(t, "bridges that still lead to the bad target", n.keys(lowHalf), "")
		n.settle()
		n.wantSettled()
		n.wantRoutes("0.0.0.0/0=" + next)
	}
}

// provider-aws takes a failed read for a deleted route. The new object then finds the old route, and calls itself ready.
func TestARouteThatWasNotReallyDeletedIsReplacedAgain(t *testing.T) {
	t.Parallel()
	n := claim.build(t, outBy("eni-1"), open)
	n.write(outBy("eni-2"))
	n.stall(privateTable)
	n.Reconcile(n.Composed[privateTable])
	n.stall(privateTable)
	adopter := n.Composed[privateRoute]
	delete(adopter.Get("metadata", "annotations"), "crossplane.io/external-create-succeeded")
	n.stall(privateTable)
	equal(t, "the object that adopted the old route is deleted", adopter.Deleting(), true)
	n.wantRoutes("0.0.0.0/0=eni-2 0.0.0.0/1=eni-2 128.0.0.0/1=eni-2")
	n.settle()
	n.wantRoutes("0.0.0.0/0=eni-2")
}

func TestSomeoneElsesRouteIsNotTakenForABridge(t *testing.T) {
	t.Parallel()
	n := claim.build(t, outBy("eni-1"), open)
	n.Composed[privateTable].Get("status", "atProvider").SetList("routes",
		object.Object{}.Set("destinationCidrBlock", "0.0.0.0/1").Set("networkInterfaceId", "eni-9").Set("state", "active"))
	n.write(outBy("eni-2"))
	n.stall(privateTable)
	n.wantRoutes("0.0.0.0/0=eni-1")
	n.want("Provisioned=False/Updating: …the route to 0.0.0.0/1 in " + n.id(privateTable) + " to be deleted")
}

func TestBridgesLeaveOutWhatIsRoutedAlready(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ destinations, bridges string }{
		{"10.0.0.0/15", "10.1.0.0/16"},
		{"192.168.0.0/31", "192.168.0.0/32 192.168.0.1/32"},
		{"192.168.0.0/16 192.168.0.0/17", "192.168.128.0/17 192.168.0.0/18 192.168.64.0/18"},
	} {
		destinations := strings.Fields(c.destinations)
		n := claim.build(t, routeBy("eni-1", destinations...), open)
		var bridges []string
		for _, event := range n.edit(routeBy("eni-2", destinations...)) {
			if to, added := strings.CutPrefix(event, "+route/private/euw1-az1/"); added {
				bridges = append(bridges, to)
			}
		}
		wantWords(t, "bridges for "+c.destinations, bridges, c.bridges)
		n.wantRoutes(strings.Join(destinations, "=eni-2 ") + "=eni-2")
	}
}

func TestManyRoutesMoveAFewAtATime(t *testing.T) {
	t.Parallel()
	var destinations []string
	for i := range 12 {
		destinations = append(destinations, fmt.Sprintf("172.16.%d.0/24", i))
	}
	n := claim.build(t, routeBy("eni-1", destinations...), open)
	n.write(routeBy("eni-2", destinations...))
	n.stall(privateTable)
	equal(t, "routes and bridges", len(n.keys("route/")), 12+8)
	n.settle()
	n.wantSettled()
	n.wantRoutes(strings.Join(destinations, "=eni-2 ") + "=eni-2")
}

func TestTheRouteToOneAddressMovesOnlyWhereThatLeavesNoGap(t *testing.T) {
	t.Parallel()
	from, to := routeBy("eni-1", "192.168.0.1/32"), routeBy("eni-2", "192.168.0.1/32")
	wantRefusedEdits(t, claim, []refusedEdit{
		{from, to, "spec.routes[0].destinationCidrBlock: …without a break…remove the route in one edit and add it again in the next"},
	})
	n := claim.build(t, from, open)
	n.edit(routeBy("eni-1"))
	n.edit(to)
	n.wantRoutes("192.168.0.1/32=eni-2")

	const key = "route/private/euw1-az1/192.168.0.1/32"
	n = claim.start(t, from, open)
	n.stall(key)
	n.fail(key, "InvalidNetworkInterfaceID.NotFound")
	n.write(to)
	n.pass()
	n.want("Valid=True")

	wantWords(t, "upjet", upjetClaim.build(t, from, open).edit(to), "~"+key)
}

func TestARouteStaysUntilOneThatOverlapsItWorks(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, routeBy("eni-1", "172.16.0.0/16", "192.168.0.0/16"), open)
		n.write(routeBy("eni-1", "172.16.0.0/12"))
		n.stall("route/private/euw1-az1/172.16.0.0/12")
		n.wantRoutes("172.16.0.0/12=eni-1 172.16.0.0/16=eni-1")
		n.settle()
		n.wantRoutes("172.16.0.0/12=eni-1")
	})
}

func TestARuleStaysForItsSuccessorUnlessItIsOnlyNarrowed(t *testing.T) {
	const (
		office = "cidrBlocks: [10.1.0.0/16]"
		https  = "fromPort: 443, " + office
	)
	web := func(rule string) string {
		return small + "egress: {mode: None}, cni: {preset: None}, securityGroups: [{name: web, ingress: [{" + rule + "}]}]"
	}
	onEachProvider(t, func(t *testing.T, f flavour) {
		for _, c := range []struct {
			from, to string
			stays    bool
		}{
			{https, "fromPort: 443, cidrBlocks: [10.0.0.0/8]", true},
			{https, "fromPort: 400, toPort: 500, " + office, true},
			{https, "protocol: all, " + office, true},
			{"fromPort: 80, toPort: 90, " + office, "fromPort: 90, toPort: 99, " + office, true},
			{"protocol: icmp, fromPort: 3, toPort: 4, " + office, "protocol: icmp, fromPort: 3, " + office, true},
			{"fromPort: 443, securityGroups: [nodes]", "fromPort: 443, cidrBlocks: [10.0.0.0/16]", true},
			{"fromPort: 443, prefixListIds: [pl-1]", "fromPort: 443, cidrBlocks: [0.0.0.0/0]", true},
			{"fromPort: 22, cidrBlocks: [0.0.0.0/0]", "fromPort: 22, " + office, false},
			{"fromPort: 22, cidrBlocks: [0.0.0.0/0]", "fromPort: 22, securityGroups: [nodes]", false},
			{"protocol: all, " + office, https, false},
			{https, "fromPort: 8443, " + office, false},
			{https, "protocol: udp, " + https, false},
			{https, "fromPort: 443, cidrBlocks: [10.2.0.0/16]", false},
		} {
			n := f.build(t, web(c.from), open)
			old := n.keys("ingress/")[0]
			n.write(web(c.to))
			n.pass()
			added := slices.DeleteFunc(n.keys("ingress/"), func(key string) bool { return key == old })
			n.fail(added[0], "RulesPerSecurityGroupLimitExceeded")
			n.stall(added...)
			equal(t, fmt.Sprintf("{%s} stays while {%s} fails", c.from, c.to), n.Composed[old] != nil, c.stays)
			n.settle()
			equal(t, "rules in the end", n.keys("ingress/"), added)
		}
	})
}

func TestAFlowLogToANewDestinationComesBeforeTheOldOneGoes(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		logTo := func(fields string) string { return small + "flowLogs: {destinationArn: 'arn:aws:s3:::" + fields + "}" }
		n := f.build(t, logTo("a'"), open)
		n.write(logTo("b'"))
		n.pass()
		added := n.keys("flow-log/")
		n.stall(added...)
		wantWords(t, "logs while the new one is pending", n.keys("flow-log"), "flow-log "+added[0])
		wantWords(t, "once it works", n.settle(), "-flow-log +"+added[0])

		// AWS has one log for a destination.
		n.edit(logTo("b', trafficType: Reject"))
		n.wantOrder("-"+added[0], "+flow-log")
		equal(t, "traffic", n.field("flow-log", "trafficType"), "REJECT")
	})
}

func TestAnEndpointsPrivateNameComesAfterItsRuleAndGoesBeforeIt(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		const endpoint, rule, subnet = "endpoint/sts", "ingress/endpoints/tcp:443/10.0.0.0/16", "subnet/endpoints/euw1-az1"
		for _, slow := range []string{rule, subnet} {
			n := f.build(t, small)
			n.write(small + "endpoints: [{service: sts, acceptInterruption: true}]")
			n.stall(slow)
			equal(t, "the endpoint waits for "+slow, n.paused(endpoint), true)
			n.settle()
			warned := slices.ContainsFunc(n.events, func(e string) bool { return strings.Contains(e, "calls to sts will fail") })
			equal(t, "a warning that the name comes before the interfaces", warned, f != claim)

			n.write(small)
			n.stall(endpoint)
			equal(t, "the rule stays while the endpoint does", n.Composed[rule] != nil, true)
			n.settle()
			n.wantSettled()
		}
	})
}

func TestUpjetTakesNoNameThatIsInUseUnlessTheEditAcceptsThat(t *testing.T) {
	onUpjet(t, func(t *testing.T, f flavour) {
		const sts, refusal = "endpoints: [{service: s3}, {service: sts}]", "spec.endpoints[1]: …calls to sts will fail…acceptInterruption: true"
		for _, from := range []string{"", "endpoints: [{service: sts, privateDns: false}]"} {
			n := f.build(t, small+from)
			n.write(small + sts)
			n.wantRefused("EditRefused", refusal)

			n.edit(small + "endpoints: [{service: s3}, {service: sts, acceptInterruption: true}]")
			wantWords(t, "touched by taking the field out again", n.edit(small+sts), "")
		}

		lost := f.build(t, small)
		lost.write(small + sts)
		lost.loseRecord()
		lost.settle()
		wantFit(t, lost.last.Problems(), refusal)

		// With no way out, no call to the service has ever worked.
		const closed = small + "tiers: [{name: data, type: Isolated}], "
		f.build(t, closed).edit(closed + sts)
	})
}

func TestAnEndpointKeepsAnInterfaceWhileItsZonesAreSwapped(t *testing.T) {
	t.Parallel()
	const rest, link = "egress: {mode: None}, endpoints: [{service: sts}]", "endpoint-subnet/sts/endpoints/"
	n := upjetClaim.build(t, "availabilityZones: [euw1-az1], "+rest)
	n.write("availabilityZones: [euw1-az2], " + rest)
	n.stall(link + "euw1-az2")
	wantWords(t, "while the new one is pending", n.keys(link), link+"euw1-az1 "+link+"euw1-az2")
	n.settle()
	wantWords(t, "in the end", n.keys(link), link+"euw1-az2")
}

func aclRules(rules ...string) string {
	return small + "egress: {mode: None}, networkAcls: [{name: private, ingress: [{" + strings.Join(rules, "}, {") + "}]}]"
}

func TestAnACLRuleIsReplacedBehindACopy(t *testing.T) {
	t.Parallel()
	const (
		rule  = "acl-rule/private/ingress/"
		https = "fromPort: 443, cidrBlock: 10.0.0.0/16"
		wider = "fromPort: 443, cidrBlock: 10.0.0.0/8"
		deny  = "action: Deny, protocol: all, cidrBlock: 0.0.0.0/0"
	)
	for name, c := range map[string]struct {
		from, to []string
		// copied is the copy's number, and waits whether rule 100 stays for it.
		copied string
		waits  bool
	}{
		"widened":         {[]string{"100, " + https}, []string{"100, " + wider}, "101", true},
		"narrowed":        {[]string{"100, " + wider}, []string{"100, " + https}, "", false},
		"a narrowed deny": {[]string{"100, action: Deny, " + wider}, []string{"100, action: Deny, " + https}, "101", true},
		"turned to deny":  {[]string{"100, " + https}, []string{"100, action: Deny, " + https}, "", false},
		"before a deny":   {[]string{"100, " + https, "101, " + deny}, []string{"100, " + wider, "101, " + deny}, "99", true},
		"renumbered":      {[]string{"100, " + https}, []string{"100, fromPort: 22, cidrBlock: 10.0.0.0/16", "200, " + https}, "200", true},
	} {
		t.Run(name, func(t *testing.T) {
			spec := func(rules []string) string {
				return aclRules(strings.Split("ruleNumber: "+strings.Join(rules, "|ruleNumber: "), "|")...)
			}
			n := upjetClaim.build(t, spec(c.from))
			old := n.Composed[rule+"100"]
			n.write(spec(c.to))
			n.stall(rule+"99", rule+"101", rule+"200")
			equal(t, "the old rule stays", !old.Deleting(), c.waits)
			if c.waits {
				n.settle()
				n.wantOrder("+"+rule+c.copied, "-"+rule+"100", "+"+rule+"100")
			}
			n.settle()
			n.wantSettled()
			equal(t, "rules in the end", len(n.keys(rule)), len(c.to))
		})
	}
	between := func(middle string) string {
		return aclRules("ruleNumber: 99, action: Deny, fromPort: 443, cidrBlock: 10.0.9.0/24", "ruleNumber: 100, "+middle, "ruleNumber: 101, "+deny)
	}
	wantRefusedEdits(t, upjetClaim, []refusedEdit{{between(https), between(wider), "spec.networkAcls[0]: …100…without a break…under another number"}})
}

func TestAnOldACLStopsListingASubnetBeforeTheNewOneTakesIt(t *testing.T) {
	t.Parallel()
	named := func(name string) string {
		return small + "networkAcls: [{name: " + name + ", tiers: [private], ingress: [{ruleNumber: 100, fromPort: 443, cidrBlock: 10.0.0.0/8}]}]"
	}
	n := upjetClaim.build(t, named("old"))
	subnet := n.id("subnet/private/euw1-az1")
	wantLists := func(when, old, next string) {
		t.Helper()
		wantWords(t, "the old list "+when, n.Composed["acl/old"].Texts("spec", "forProvider", "subnetIds"), old)
		wantWords(t, "the new list "+when, n.Composed["acl/new"].Texts("spec", "forProvider", "subnetIds"), next)
		wantWords(t, "the old rules "+when, n.keys("acl-rule/old/"), "acl-rule/old/ingress/100")
	}
	n.write(named("new"))
	n.stall("acl-rule/new/ingress/100")
	wantLists("until the new rules work", subnet, "")
	n.stall("acl/old")
	wantLists("until the provider has seen the old list go", "", "")
	n.Reconcile(n.Composed["acl/old"])
	n.stall("acl/old")
	wantLists("until the old ACL has been read again", "", subnet)
	equal(t, "the old ACL is marked", n.Composed["acl/old"].Label(managed.LabelLeaving), "")
	n.settle()
	n.wantSettled()
	wantWords(t, "what is left", n.keys("acl"), "acl/new acl-rule/new/ingress/100")
}
