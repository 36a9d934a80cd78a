package fn_test

import (
	"strings"
	"testing"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

func TestCrossplanesFieldsAreNotSuggested(t *testing.T) {
	t.Parallel()
	for _, f := range api.CrossplaneFields {
		n := claim.start(t, "xyzzy: 1, "+f.Name[:len(f.Name)-2]+": 1", open)
		n.pass()
		equal(t, "the number of problems", len(n.last.Problems()), 2)
		for _, problem := range n.last.Problems() {
			_, offered, _ := strings.Cut(problem, "unknown field; ")
			if offered == "" || strings.Contains(offered, f.Name) {
				t.Errorf("got %s; want a suggestion other than %s", problem, f.Name)
			}
		}
	}
}

func TestAnUnrelatedFieldIsNotSuggested(t *testing.T) {
	t.Parallel()
	wantRefusals(t, claim, []refusal{
		{"azs: [a]", "spec.azs: …choose from addressPool, "},
		{"natGateway: true", "spec.natGateway: …choose from addressPool, "},
		{"ngress: {}", `spec.ngress: …did you mean "egress"?`},
	})
}

func TestARefusalNamesAFieldThatWasWritten(t *testing.T) {
	t.Parallel()
	const large, eks = "tiers: [{name: a, type: Isolated, prefixLength: 17}]", "cluster: {type: EKS}, "
	wantRefusals(t, upjetClaim, []refusal{
		{"tiers: [{name: app}]", "spec.tiers: Forbidden: Private subnets use NAT gateways by default"},
		{"subnets: [{name: app, availabilityZone: eu-west-1a}]", "spec.subnets: Forbidden: Private subnets use NAT gateways"},
		{"egress: {targets: [{natGatewayId: nat-1}]}", "spec.egress.targets: Forbidden: needs mode: External; add that"},
		{eks + "availabilityZoneCount: 1", "spec.availabilityZoneCount: Forbidden: …EKS needs subnets in two zones"},
		{eks + "egress: {mode: None}", "spec.egress: Forbidden: …add endpoints for"},
		{eks + "cidrBlock: 10.0.0.0/24", "spec.cidrBlock: Forbidden: …a /28 is too small"},
		{"addressPool: {name: p}, " + large, "spec.addressPool: Forbidden: the address pool's default size, a /20, is too small"},
		{"endpoints: [{service: s3, privateDns: true}]", "spec.endpoints[0].privateDns: Forbidden: s3 gets a Gateway endpoint by default"},
		{"networkAcls: [{name: a, tiers: [public]}, {name: public}]", "spec.networkAcls[1].name: …already has the ACL a"},
		{"cni: {ingressRules: [{protocol: all, toPort: 80}]}", "spec.cni.ingressRules[0].toPort: Forbidden: "},
		{"cni: {ingressRules: [{protocol: icmp, toPort: 3}]}", "spec.cni.ingressRules[0]: Forbidden: for ICMP"},
		{"flowLogs: {destinationArn: 'arn:aws:logs:eu-west-1:123456789012:log-group:a'}", "spec.flowLogs.roleArn: Required value: "},
		{"tags: {'aws:a.b[0]': c}", "spec.tags[aws:a.b[0]]: Forbidden: "},
		{
			"subnets: [{name: a, type: Public, availabilityZone: eu-west-1a}, {name: b, type: Public, availabilityZone: euw1-az2}]",
			"spec.subnets: Forbidden: eu-west-1a and euw1-az2 may be the same zone",
		},
	})

	n := claim.start(t, "cidrBlock: null, "+large, settings("defaultAddressPool: p"))
	n.pass()
	wantFit(t, n.last.Problems(), "spec.tiers: Forbidden: the address pool's default size")
}

func TestARefusedEditNamesAFieldThatWasWrittenOrRemoved(t *testing.T) {
	t.Parallel()
	const hub = "transitGateway: {id: tgw-1}"
	for _, c := range []struct{ was, now, want string }{
		{
			"tiers: [{name: a, type: Public}, {name: b, type: Isolated}]", "tiers: [{name: a, type: Public}, {name: b}]",
			"spec.tiers[1].type: Required value: b was built with Isolated",
		},
		{hub, hub + ", availabilityZoneCount: 2", "spec.availabilityZoneCount: Forbidden: cannot change while"},
		{hub + ", availabilityZoneCount: 2", hub, "spec.availabilityZoneCount: Required value: cannot change while"},
		{"", "subnets: [{name: a, type: Public, availabilityZone: euw1-az1}]", "spec.subnets: Forbidden: this edit would delete the default tiers"},
		{"", "addressPool: {name: p}", `spec.addressPool.name: Invalid value: "p": cannot be added once the network is built`},
	} {
		n := claim.build(t, c.was, open)
		n.write(c.now)
		n.pass()
		wantFit(t, n.last.Problems(), c.want)
	}
}
