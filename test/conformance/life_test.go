package conformance

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/netclaim/netclaim/test/e2e"
)

const (
	private = "subnet/private/euw1-az1"
	public  = "subnet/public/euw1-az1"
	natKey  = "nat/euw1-az1"
)

// everything has each kind but the two that only an interface endpoint has.
const everything = oneZone + `secondaryCidrBlocks: [10.1.0.0/16]
	ipv6: {enabled: true, dns64: true}
	endpoints: [{service: s3}]
	transitGateway: {id: %[1]s, destinationCidrBlocks: [10.8.0.0/16]}
	peerings: [{name: peer, vpcId: %[2]s, accept: true, destinationCidrBlocks: [10.9.0.0/16]}]
	tags: {edition: %[3]s}
	flowLogs: {destinationArn: "arn:aws:s3:::%[3]s"}
	dhcpOptions: {domainName: %[3]s.example}
	securityGroups: [{name: web, ingress: [{fromPort: %[4]d, cidrBlocks: [10.0.0.0/8]}]}]
	networkAcls:
	- name: private
	  ingress: [{ruleNumber: 100, fromPort: %[4]d, cidrBlock: 10.0.0.0/16}]
	  egress: [{ruleNumber: 100, protocol: all, cidrBlock: 0.0.0.0/0}]`

func everyKindIsCreatedEditedRepairedAndDeleted(t *testing.T, n *network) {
	transit, peer := n.neighbours()
	hub, before := str(transit.TransitGatewayId), n.holdings()
	check := func(edition string, port int32) {
		t.Helper()
		equal(t, "the private routes", map[string]string{
			"0.0.0.0/0": n.id(natKey), "64:ff9b::/96": n.id(natKey), "::/0": n.id("egress-gateway"),
			"10.8.0.0/16": hub, "10.9.0.0/16": n.id("peering/" + peer), "a prefix list": n.id("endpoint/s3/gateway"),
		}, n.routes(private))
		equal(t, "the public way out", n.id("internet-gateway"), n.routes(public)["0.0.0.0/0"])
		equal(t, "the open ports", []int32{port}, n.openPorts(n.id("group/web")))
		equal(t, "the default group's open ports", nil, n.openPorts(n.id("default-group")))
		equal(t, "the ACL", []string{fmt.Sprint("egress=false 100 allow 10.0.0.0/16 ", port), "egress=true 100 allow 0.0.0.0/0"}, n.aclRules(private))
		equal(t, "the DHCP options", map[string]string{"domain-name": edition + ".example", "domain-name-servers": "AmazonProvidedDNS"}, n.dhcp())

		p := n.Picture()
		vpc, logs := p.VPCs[n.id("vpc")], slices.Collect(maps.Values(p.FlowLogs))
		equal(t, "the VPC", []any{[]string{"10.0.0.0/16", "10.1.0.0/16"}, true, true}, []any{vpc.CIDRs, vpc.DNSSupport, vpc.DNSHostnames})
		equal(t, "the flow logs", []any{1, "arn:aws:s3:::" + edition}, []any{len(logs), logs[0].Destination})
		equal(t, "the peering", "active", p.Peerings[n.id("peering/"+peer)].State)
		equal(t, "the attachment", []string{n.id("subnet/transit/euw1-az1")}, p.Attachments[n.id("attachment/"+hub)].Subnets)
		for _, tags := range []e2e.Tags{vpc.Tags, p.Subnets[n.id(private)].Tags, p.NATs[n.id(natKey)].Tags, p.Groups[n.id("group/web")].Tags} {
			equal(t, "the tag on "+tags["Name"], edition, tags["edition"])
		}
		subnet := e2e.Call(n.Fixture, n.EC2.DescribeSubnets, &ec2.DescribeSubnetsInput{SubnetIds: []string{n.id(private)}}).Subnets[0]
		equal(t, "IPv6 ranges and DNS64", []any{1, true}, []any{len(subnet.Ipv6CidrBlockAssociationSet), aws.ToBool(subnet.EnableDns64)})
	}

	equal(t, "refused calls of the create", nil, about(n.change(fmt.Sprintf(everything, hub, peer, "first", 443)), " "))
	check("first", 443)
	built := n.holdings()
	n.rests()

	equal(t, "refused calls of the edit", nil, about(n.change(fmt.Sprintf(everything, hub, peer, "second", 8443)), " "))
	check("second", 8443)
	equal(t, "what the edit kept", without(built, "fl-", "dopt-"), without(n.holdings(), "fl-", "dopt-"))

	n.vandalise()
	n.poll()
	n.settle()
	check("second", 8443)
	equal(t, "how much the account holds", len(built), len(n.holdings()))
	n.rests()

	calls := n.delete()
	equal(t, "what is left", before, n.holdings())
	if n.scope == cluster {
		// Crossplane takes a Network apart, and leaves it to AWS to keep the VPC until it is empty.
		equal(t, "deletes that came too early", nil, about(calls, "DependencyViolation"))
	}
}

// vandalise changes or deletes by hand what the provider should put back.
func (n *network) vandalise() {
	n.t.Helper()
	f, id := n.Fixture, func(key string) *string { return aws.String(n.id(key)) }
	p := n.Picture()
	e2e.Call(f, n.EC2.ReplaceRoute, &ec2.ReplaceRouteInput{
		RouteTableId: id("table/private/euw1-az1"), DestinationCidrBlock: aws.String("0.0.0.0/0"), GatewayId: id("internet-gateway"),
	})
	e2e.Call(f, n.EC2.DeleteRoute, &ec2.DeleteRouteInput{RouteTableId: id("table/public/euw1-az1"), DestinationCidrBlock: aws.String("0.0.0.0/0")})
	e2e.Call(f, n.EC2.ModifyVpcEndpoint, &ec2.ModifyVpcEndpointInput{
		VpcEndpointId: id("endpoint/s3/gateway"), RemoveRouteTableIds: []string{n.id("table/private/euw1-az1")},
	})
	e2e.Call(f, n.EC2.DeleteNetworkAclEntry, &ec2.DeleteNetworkAclEntryInput{NetworkAclId: id("acl/private"), RuleNumber: aws.Int32(100), Egress: aws.Bool(true)})
	e2e.Call(f, n.EC2.DeleteFlowLogs, &ec2.DeleteFlowLogsInput{FlowLogIds: slices.Collect(maps.Keys(p.FlowLogs))})
	e2e.Call(f, n.EC2.AssociateDhcpOptions, &ec2.AssociateDhcpOptionsInput{VpcId: id("vpc"), DhcpOptionsId: aws.String("default")})
	e2e.Call(f, n.EC2.ModifyVpcAttribute, &ec2.ModifyVpcAttributeInput{VpcId: id("vpc"), EnableDnsHostnames: &types.AttributeBooleanValue{Value: aws.Bool(false)}})
	e2e.Call(f, n.EC2.DeleteTags, &ec2.DeleteTagsInput{
		Resources: []string{n.id(private), n.id(natKey), n.id("group/web")}, Tags: []types.Tag{{Key: aws.String("edition")}},
	})
}

func without(ids []string, prefixes ...string) []string {
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return slices.Contains(about(ids, prefixes...), id) })
}

func anInterfaceEndpointIsReplacedForItsPrivateDNS(t *testing.T, n *network) {
	const spec, key = isolated + "endpoints: [{service: sts, privateDns: %t}]", "endpoint/sts"
	check := func(privateDNS bool) {
		t.Helper()
		endpoints := n.Picture().Endpoints
		e := endpoints[n.id(key)]
		equal(t, "endpoints, private DNS, subnets and groups",
			[]any{1, privateDNS, []string{n.id("subnet/endpoints/euw1-az1")}, []string{n.id("group/endpoints")}},
			[]any{len(endpoints), e.PrivateDNS, e.Subnets, e.Groups})
	}
	n.change(fmt.Sprintf(spec, true))
	check(true)
	n.rests()

	first := n.id(key)
	n.submit(fmt.Sprintf(spec, false))
	n.waitReplaced(key, first)
	check(false)
	n.rests()

	n.delete()
	equal(t, "what is left", nil, n.holdings())
}

func egressMovesToARegionalGatewayAndBack(t *testing.T, n *network) {
	moves := func(spec string) []string { return about(n.change(spec), "NatGateway", "Route") }
	n.change(oneZone)
	for _, next := range []struct{ spec, gateway string }{{oneZone + "egress: {mode: Regional}", "nat/regional"}, {oneZone, natKey}} {
		equal(t, "the calls that lead to "+next.gateway, []string{"CreateNatGateway", "ReplaceRoute", "DeleteNatGateway"}, moves(next.spec))
		equal(t, "the way out", n.id(next.gateway), n.routes(private)["0.0.0.0/0"])
		n.rests()
	}
}
