package fn_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/netclaim/netclaim/internal/function/protect"
)

// linked lists what an endpoint is joined to, of the keys that start so, on whichever provider.
func (n *network) linked(endpoint, prefix string) []string {
	var ids []string
	for _, o := range n.Composed {
		if asked := o.Get("spec", "forProvider"); asked.Text("vpcEndpointId") == n.id(endpoint) {
			ids = append(ids, asked.Text("subnetId"), asked.Text("securityGroupId"))
		}
	}
	own := n.Composed[endpoint].Get("spec", "forProvider")
	ids = slices.Concat(ids, own.Texts("subnetIds"), own.Texts("securityGroupIds"))
	return slices.DeleteFunc(n.keys(prefix), func(key string) bool { return !slices.Contains(ids, n.id(key)) })
}

const callers = "securityGroups: [{name: callers, ingress: [{fromPort: 443, securityGroups: [nodes]}]}], "

func TestAnEndpointGoesWhereItIsTold(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, twoZones+callers+"endpoints: [{service: sts, tier: private, availabilityZones: [euw1-az2], securityGroups: [callers]}]")
		wantWords(t, "subnets", n.linked("endpoint/sts", "subnet/"), "subnet/private/euw1-az2")
		wantWords(t, "groups", n.linked("endpoint/sts", "group/"), "group/callers")
		wantWords(t, "the built-in tier and group", slices.Concat(n.keys("subnet/endpoints"), n.keys("group/endpoints")), "")
		n.wantOrder("+ingress/callers/tcp:443/group/nodes", "+endpoint/sts")
	})
}

func TestAnEndpointKeepsItsOldGroupUntilTheNewOneAdmitsTraffic(t *testing.T) {
	const rule, old = "ingress/callers/tcp:443/group/nodes", "ingress/endpoints/tcp:443/10.0.0.0/16"
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, small+"endpoints: [{service: sts}]")
		n.write(small + callers + "endpoints: [{service: sts, securityGroups: [callers]}]")
		n.stall(rule)
		equal(t, "in the old group", slices.Contains(n.linked("endpoint/sts", "group/"), "group/endpoints"), true)
		equal(t, "the old rule", n.keys(old), []string{old})
		n.settle()
		n.wantSettled()
		wantWords(t, "groups", n.linked("endpoint/sts", "group/"), "group/callers")
		wantWords(t, "the old group", n.keys("group/endpoints"), "")
	})
}

const guests = twoZones + "endpoints: [{service: sts, tier: private}], transitGateway: {id: tgw-1, tier: private, destinationCidrBlocks: [10.9.0.0/16]}, "

func TestWhatLiesAmongWorkloadsGoesAfterTheOtherSubnetsAndBeforeItsOwn(t *testing.T) {
	t.Parallel()
	for _, f := range []flavour{claim, upjetClaim} {
		n := f.build(t, guests+"tiers: [{name: jobs}, "+defaultTiers+", {name: db, type: Isolated}]", open)
		n.deleteClaim()
		n.settle()
		wantWords(t, "left", n.keys(""), "")
		n.wantOrder("-subnet/db/euw1-az1", "-endpoint/sts", "-"+privateSubnet, "-route/private/euw1-az1/0.0.0.0/0", "-nat/euw1-az1", "-subnet/public/euw1-az1")
		n.wantOrder("-subnet/db/euw1-az1", "-attachment/tgw-1", "-"+privateSubnet)
	}
}

func TestATierKeepsItsEndpointWhileSomethingRunsInIt(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		const public = small + "tiers: [{name: public, type: Public}"
		n := f.verified(t, public+", {name: private}], endpoints: [{service: sts, tier: private}]")
		occupied, empty := n.occupied(), n.asBuilt()
		n.write(public + "]")
		n.settle()
		n.answer(occupied)
		n.want("Provisioned=False/RemovalStuck: …" + privateSubnet + ": it holds network interfaces")
		wantWords(t, "the endpoint's subnets", n.linked("endpoint/sts", "subnet/"), privateSubnet)

		n.answer(empty)
		n.wantOrder("-endpoint/sts", "-"+privateSubnet, "-nat/euw1-az1")
	})
}

func TestAChainLetsWhatLiesAmongWorkloadsGoBeforeItsSubnets(t *testing.T) {
	t.Parallel()
	n := platform.build(t, guests+"tiers: [{name: jobs}, "+defaultTiers+"]")
	barrier := n.Composed[protect.GuestChainKey].Name()
	for _, key := range []string{"endpoint/sts", "attachment/tgw-1"} {
		equal(t, key+" waits for", n.Composed["usage/"+key].Text("spec", "by", "resourceRef", "name"), barrier)
	}
	wantWords(t, "the barrier waits for", n.keys(protect.GuestChainKey+"/"),
		"usage/other-subnets/subnet/jobs/euw1-az1 usage/other-subnets/subnet/jobs/euw1-az2")
}

func TestOnUpjetAnEndpointChangesItsTierOnlyAtAQuietTime(t *testing.T) {
	t.Parallel()
	const before, moved = small + "endpoints: [{service: sts}]", small + "endpoints: [{service: sts, tier: private"
	wantRefusedEdits(t, upjetClaim, []refusedEdit{{before, moved + "}]", "spec.endpoints[0].tier: …acceptInterruption: true"}})
	for f, edit := range map[flavour]string{claim: moved + "}]", upjetClaim: moved + ", acceptInterruption: true}]"} {
		n := f.build(t, before)
		n.edit(edit)
		wantWords(t, "subnets", n.linked("endpoint/sts", "subnet/"), privateSubnet)
	}
}

func TestServicesHaveTheNamesOfTheirPartition(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ region, endpoint, key, want string }{
		{"cn-northwest-1", "service: ecr.api", "ecr.api", "cn.com.amazonaws.cn-northwest-1.ecr.api"},
		{"cn-northwest-1", "service: logs", "logs", "com.amazonaws.cn-northwest-1.logs"},
		{"cn-north-1", "service: s3", "s3/gateway", "com.amazonaws.cn-north-1.s3"},
		{"cn-north-1", "service: s3, type: Interface", "s3", "cn.com.amazonaws.cn-north-1.s3"},
		{"cn-north-1", "service: com.amazonaws.cn-north-1.sts", "sts", "com.amazonaws.cn-north-1.sts"},
		{"eusc-de-east-1", "service: ecr.dkr", "ecr.dkr", "eu.amazonaws.eusc-de-east-1.ecr.dkr"},
		{"eusc-de-east-1", "service: eu.amazonaws.eusc-de-east-1.sts", "sts", "eu.amazonaws.eusc-de-east-1.sts"},
		{"us-isob-east-1", "service: ec2", "ec2", "gov.sgov.sc2s.us-isob-east-1.ec2"},
		{"eu-west-1", "service: iam", "iam", "com.amazonaws.iam"},
		{"eu-west-1", "service: s3express, type: Gateway", "s3express/gateway", "com.amazonaws.eu-west-1.s3express"},
	} {
		n := claim.start(t, "region: "+c.region+", availabilityZones: ["+c.region+"a], endpoints: [{"+c.endpoint+"}]")
		n.pass()
		equal(t, c.region+" "+c.endpoint, n.field("endpoint/"+c.key, "serviceName"), c.want)
	}
}

func TestS3MayHaveBothSortsOfEndpoint(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		inboundOnly := func(n *network) []any {
			var values []any
			for _, value := range n.Composed["endpoint/s3"].Get("spec", "forProvider", "dnsOptions") {
				values = append(values, value.AsInterface())
			}
			return values
		}
		const named = "{service: s3, type: Interface, privateDns: true}"
		n := f.build(t, small+"endpoints: ["+named+", {service: s3}]")
		n.wantOrder("+endpoint/s3/gateway", "+endpoint/s3")
		equal(t, "beside a gateway", inboundOnly(n), []any{true})
		equal(t, "alone", inboundOnly(f.build(t, small+"endpoints: ["+named+"]")), []any{false})
	})
}

func TestTheEndpointsGroupOpensEachServicesPorts(t *testing.T) {
	t.Parallel()
	var ports []string
	for _, key := range claim.build(t, small+"endpoints: [{service: email-smtp}]").keys("ingress/endpoints/") {
		ports = append(ports, strings.Split(key, "/")[2])
	}
	wantWords(t, "ports", ports, "tcp:25 tcp:443 tcp:465 tcp:587 tcp:2465 tcp:2587")
}

func TestUnsoundEndpointsAreRefused(t *testing.T) {
	t.Parallel()
	wantRefusals(t, upjetClaim, []refusal{
		{"endpoints: [{service: sts, tier: privat}]", `spec.endpoints[0].tier: …did you mean "private"?`},
		{"endpoints: [{service: sts, securityGroups: [node]}]", `spec.endpoints[0].securityGroups[0]: …did you mean "nodes"?`},
		{"endpoints: [{service: s3, tier: private}]", "spec.endpoints[0]: …has no interfaces"},
		{"endpoints: [{service: s3}, {service: s3, type: Gateway}]", "spec.endpoints[1].service: …earlier entry of this type"},
		{"endpoints: [{service: sts, policy: '5'}]", "spec.endpoints[0].policy: …has no Statement"},
		{"defaultSecurityGroup: Keep, endpoints: [{service: sts, securityGroups: [nodes]}]", "spec.endpoints[0].securityGroups: …default group"},
		{
			twoZones + "tiers: [{name: a, type: Isolated, availabilityZones: [euw1-az1]}], endpoints: [{service: sts, tier: a, availabilityZones: [euw1-az2]}]",
			"spec.endpoints[0].availabilityZones[0]: …has no subnet of the tier a",
		},
	})
	n := claim.build(t, small+"endpoints: [{service: secretmanager}, {service: sqs}, {service: bedrock}]")
	wantFit(t, n.last.Intent.Warnings, `spec.endpoints[0].service: …did you mean "secretsmanager"?`)
}

func TestAGatewayComesAndGoesBesideARunningInterfaceEndpoint(t *testing.T) {
	t.Parallel()
	const alone = small + "endpoints: [{service: s3, type: Interface, privateDns: true}"
	const both = alone + ", {service: s3}]"
	n := claim.build(t, alone+"]")
	wantWords(t, "touched on provider-aws", n.edit(both), "+endpoint/s3/gateway")
	wantWords(t, "touched as it goes", n.edit(alone+"]"), "-endpoint/s3/gateway")
	wantRefusedEdits(t, claim, []refusedEdit{{both, alone + "]", "spec.endpoints[0]: …would have to replace it"}})

	n = upjetClaim.build(t, alone+"]")
	n.edit(both)
	n.wantOrder("+endpoint-table/s3/private/euw1-az1", "~endpoint/s3")
	n.edit(alone + "]")
	n.wantOrder("~endpoint/s3", "-endpoint/s3/gateway")
}
