package fn_test

import (
	"strings"
	"testing"
)

func (n *network) providerConfig() string {
	return n.Composed["vpc"].Text("spec", "providerConfigRef", "name")
}

func TestWhatTheSettingsDoNotAllowIsRefused(t *testing.T) {
	t.Parallel()
	const tgw, peering = "transitGateway: {id: tgw-1}", "peerings: [{name: a, vpcId: vpc-1, accept: true}]"
	for _, c := range []struct{ reason, settings, spec, want string }{
		{"a region", "allowedRegions: [us-*, eu-central-1]", "", "spec.region: …use us-* or eu-central-1"},
		{"a range only partly inside", "allowedRanges: [10.0.0.0/17]", "", "spec.cidrBlock: …take it from 10.0.0.0/17"},
		{"a secondary range", "allowedRanges: [10.0.0.0/8]", "secondaryCidrBlocks: [100.64.0.0/16]", "spec.secondaryCidrBlocks[0]: …outside the ranges"},
		{"an enforced tag", "tags: {owner: a}", "tags: {owner: b}", `spec.tags[owner]: …sets this tag to "a"; remove it`},
		{"an enforced tag on a tier", "tags: {owner: a}", "tiers: [{name: a, type: Public, tags: {owner: b}}]", "spec.tiers[0].tags[owner]: …remove it"},
		{"the default provider config, once replaced", "providerConfig: prod", "providerConfigName: default", `spec.providerConfigName: …providerConfigs: ["default"]`},
		{"another namespace's access", "access: [{namespaces: [team-b], resources: ['*']}]", tgw, "spec.transitGateway.id: …not open to namespace team-a"},
		{"two entries do not combine", "access: [{namespaces: [team-a]}, {namespaces: [b], resources: ['*']}]", tgw, "spec.transitGateway.id: "},
		{"an open peer is not thereby accepted", "access: [{namespaces: [team-a], resources: ['*']}]", peering, `spec.peerings[0].accept: …acceptPeering: ["vpc-1"]`},
	} {
		for _, f := range []flavour{claim, namespaced} {
			t.Run(c.reason, func(t *testing.T) {
				n := f.start(t, c.spec, settings(c.settings))
				n.pass()
				wantFit(t, n.last.Problems(), c.want)
				wantWords(t, "composed", n.keys(""), "")
			})
		}
	}
}

func TestARefusalShowsTheLinesThatLiftIt(t *testing.T) {
	t.Parallel()
	for _, spec := range []string{"providerConfigName: prod", "flowLogs: {destinationArn: 'arn:aws:s3:::logs/a'}", "endpoints: [{service: com.amazonaws.vpce.eu-west-1.vpce-svc-1}]"} {
		n := claim.start(t, small+spec)
		n.pass()
		n.want("Valid=False/InvalidSpec: …in the EnvironmentConfig netclaim with: data: {")
		_, lines, _ := strings.Cut(n.last.Problems()[0], "with: data: {")
		n.put(settings(strings.TrimSuffix(lines, "}")))
		n.settle()
		n.wantSettled()
	}
}

func TestThePlatformsOwnNetworkMayNameAnything(t *testing.T) {
	t.Parallel()
	n := platform.build(t, small+"providerConfigName: prod, peerings: [{name: a, vpcId: vpc-1, accept: true}]")
	equal(t, "provider config", n.providerConfig(), "prod")
}

func TestANetworkKeepsTheDefaultsThatItWasBuiltWith(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		equal(t, "with no settings", f.build(t, small).providerConfig(), "default")

		n := f.build(t, small, settings("providerConfig: prod"))
		n.put(settings("providerConfig: staging"))
		wantWords(t, "touched", n.settle(), "")
		equal(t, "provider config", n.providerConfig(), "prod")
	})
}

func TestTheInputNamesTheSettings(t *testing.T) {
	t.Parallel()
	n := claim.start(t, small, settings("providerConfig: usual"), strings.Replace(settings("providerConfig: special"), "netclaim", "other", 1))
	n.Input.Set("settings", "other")
	n.settle()
	equal(t, "provider config", n.providerConfig(), "special")
}

func TestSettingsAreReadStrictlyAndStopNoRunningNetwork(t *testing.T) {
	t.Parallel()
	for data, want := range map[string]string{
		"allowedRegion: [eu-west-1]":                `data.allowedRegion: …did you mean "allowedRegions"?`,
		"allowedRegions: eu-west-1":                 "data.allowedRegions: …must be a list",
		"allowedRanges: [10.0.0.1/8]":               "data.allowedRanges[0]: …use 10.0.0.0/8",
		"tags: {'aws:x': a}":                        "data.tags[aws:x]: …rename it",
		"providerConfig: Prod Account":              "data.providerConfig: …name of a provider config",
		"consumers: [{apiVersion: a/b/c, kind: A}]": "data.consumers[0].apiVersion: …GROUP/VERSION",
		"consumers: [{apiVersion: a/b}]":            "data.consumers[0].kind: Required value",
		"access: [{resources: ['*']}]":              "data.access[0].namespaces: Required value",
	} {
		t.Run(data, func(t *testing.T) {
			n := claim.start(t, small, settings(data))
			n.settle()
			n.want("Valid=False/InvalidSettings: EnvironmentConfig netclaim: " + want)
			wantWords(t, "composed", n.keys(""), "")

			n = claim.build(t, small, settings("tags: {owner: platform}"))
			n.put(settings(data))
			n.wantRefused("InvalidSettings", "EnvironmentConfig netclaim: "+want)
		})
	}
}

func TestATightenedLimitRefusesOnlyNewUses(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		const spec = small + "transitGateway: {id: tgw-1}, "
		n := f.build(t, spec, open)
		n.put(settings("allowedRegions: [us-*], allowedRanges: [172.16.0.0/12]"))
		wantWords(t, "touched", n.settle(), "")
		n.want("Valid=True/AcceptedWithWarnings: spec.region: …\nspec.cidrBlock: …\nspec.transitGateway.id: …no longer allowed")
		wantWords(t, "another edit", n.edit(spec+"securityGroups: [{name: web, egress: []}]"), "+group/web")
		equal(t, "events over all those passes", len(n.events), 1)

		n.write(spec + "securityGroups: [{name: web, egress: []}], secondaryCidrBlocks: [10.1.0.0/16]")
		n.wantRefused("EditRefused", "spec.secondaryCidrBlocks[0]: …outside the ranges")
	})
}

func TestANewlyEnforcedTagWinsOverARunningNetworks(t *testing.T) {
	t.Parallel()
	n := upjetClaim.build(t, small+"tags: {owner: tenant}")
	n.put(settings("tags: {owner: platform}"))
	n.settle()
	n.wantSettled()
	equal(t, "tag", n.tags("vpc")["owner"], "platform")
}

func TestALikelyQuotaGetsOneWarning(t *testing.T) {
	t.Parallel()
	routes := func(n int) string {
		return small + "tiers: [{name: a, type: Public}], routes: [" + many(n, "{name: r%d, destinationCidrBlock: 10.1.%d.0/24, natGatewayId: nat-1}") + "]"
	}
	acl := func(n int) string {
		return small + "networkAcls: [{name: public, egress: [" + many(n, "{ruleNumber: 1%d, fromPort: %d, cidrBlock: 0.0.0.0/0}") + "]}]"
	}
	for _, c := range []struct{ within, beyond, want string }{
		{"region: us-east-1, availabilityZoneCount: 5", "region: us-east-1, availabilityZoneCount: 6", "6 Elastic IPs exceed AWS's default quota of 5; ask AWS to raise it"},
		{small + manyRules(1, 60), small + manyRules(1, 61), "61 ingress rules in group/a exceed…60"},
		{routes(49), routes(50), "51 routes in table/a/euw1-az1 exceed…50"},
		{acl(20), acl(21), "21 egress rules in acl/public exceed…20"},
	} {
		n := upjetClaim.start(t, c.within, open)
		n.pass()
		n.write(c.beyond)
		for range 3 {
			n.pass()
		}
		n.want("Valid=True/AcceptedWithWarnings")
		wantFit(t, n.events, c.want)
	}
}
