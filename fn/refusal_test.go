package fn_test

import (
	"fmt"
	"strings"
	"testing"
)

// many joins n copies of an entry, in which %d is its number.
func many(n int, entry string) string {
	entries := make([]string, n)
	for i := range entries {
		entries[i] = strings.ReplaceAll(entry, "%d", fmt.Sprint(i))
	}
	return strings.Join(entries, ", ")
}

// manyRules is a group that opens each of so many ports to each of so many ranges.
func manyRules(ports, ranges int) string {
	return "securityGroups: [{name: a, ingress: [" + many(ports, "{fromPort: %d, cidrBlocks: ["+many(ranges, "10.1.%d.0/24")+"]}") + "]}]"
}

// A refusal is a spec, and a pattern for each of its problems, between bars: the field, then the cause and the fix.
type refusal struct{ spec, want string }

func wantRefusals(t *testing.T, f flavour, table []refusal) {
	t.Helper()
	for _, c := range table {
		name, _, _ := strings.Cut(c.want, ":")
		t.Run(name, func(t *testing.T) {
			n := f.start(t, c.spec, open)
			n.pass()
			t.Logf("%.200s", c.spec)
			wantFit(t, n.last.Problems(), strings.Split(c.want, " | ")...)
			n.want("Valid=False/InvalidSpec: " + strings.Join(n.last.Problems(), "\n"))
			n.want("Provisioned=False/NothingBuilt")
			n.want("Ready=False")
			wantWords(t, "composed", n.keys(""), "")
			n.wantSuggestionsAccepted(c.spec)
		})
	}
}

func TestAMalformedSpecIsRefused(t *testing.T) {
	t.Parallel()
	wantRefusals(t, claim, []refusal{
		{"availabilityZoneCont: 2", `spec.availabilityZoneCont: …did you mean "availabilityZoneCount"?`},
		{"cidrBlock: null, cidr: 10.0.0.0/16", `spec.cidr: …did you mean "cidrBlock"? | spec.cidrBlock: …like 10.0.0.0/16`},
		{"egress: {xyzzy: 1}", "spec.egress.xyzzy: …choose from addressesPerGateway, allocationIds, mode, targets, tier, zones"},
		{"egress: {mode: single}", `spec.egress.mode: …"PerZone", "Single"`},
		{"egress: Single", "spec.egress: …must be a map, but is text"},
		{"availabilityZones: eu-west-1a", "spec.availabilityZones: …must be a list"},
		{`availabilityZoneCount: "2"`, "spec.availabilityZoneCount: …without quotes"},
		{"availabilityZoneCount: 2.5", "spec.availabilityZoneCount: …must be a whole number"},
		{"availabilityZoneCount: 0", "spec.availabilityZoneCount: …from 1 to 12"},
		{"availabilityZones: []", "spec.availabilityZones: …list at least one"},
		{"availabilityZones: [eu-west-1a, eu-west-1a]", "spec.availabilityZones[1]: …listed twice; remove"},
		{"tags: {cost-centre: 1234}", "spec.tags[cost-centre]: …put it in quotes"},
		{"tags: {a: " + strings.Repeat("x", 257) + "}", "spec.tags[a]: …at most 256 characters"},
		{"region: null", "spec.region: Required value: …such as eu-west-1"},
		{"tiers: [{type: Public}]", "spec.tiers[0].name: Required value: …lower-case"},
		{"tiers: [{name: a, type: Public}, {name: a, type: Public}]", "spec.tiers[1].name: …listed twice; remove or rename"},
		{"tiers: [public]", "spec.tiers[0]: …must be a map, but is text"},
		{"tiers: [{name: a, type: public}]", `spec.tiers[0].type: …"Public"`},
		{"tiers: [" + many(17, "{name: t%d}") + "]", "spec.tiers: …at most 16; remove 1"},
		{"deletionPolicy: Keep", `spec.deletionPolicy: …"Delete", "Orphan"`},
	})
}

func TestUnsoundRangesAreRefused(t *testing.T) {
	t.Parallel()
	const single = "egress: {mode: None}, subnets: [{name: a, availabilityZone: eu-west-1a, "
	wantRefusals(t, claim, []refusal{
		{"cidrBlock: null", "spec.cidrBlock: …like 10.0.0.0/16, or set spec.addressPool"},
		{"cidrBlock: 10.0.0.0", "spec.cidrBlock: …write it like 10.0.0.0/16"},
		{"cidrBlock: 10.0.0.5/16", "spec.cidrBlock: …host bits set; use 10.0.0.0/16"},
		{"cidrBlock: 10.0.0.0/8", "spec.cidrBlock: …use a /16 at most, like 10.0.0.0/16"},
		{"cidrBlock: 10.0.0.0/28, availabilityZoneCount: 2", "spec.cidrBlock: …too small for 4 subnets…use a /26 or larger"},
		{"cidrBlock: 10.0.0.0/29", "spec.cidrBlock: …use a /28 at least"},
		{"cidrBlock: '2001:db8::/56'", "spec.cidrBlock: …must be an IPv4 range…spec.ipv6.enabled"},
		{"cidrBlock: 169.254.0.0/16", "spec.cidrBlock: …reserved; use a private range"},
		{"cidrBlock: 240.0.0.0/16", "spec.cidrBlock: …reserved; use a private range"},
		{"cidrBlock: 10.0.0.0/16, addressPool: {name: p}", "spec.addressPool: …with spec.cidrBlock; remove one"},
		{"addressPool: {name: My Pool}", "spec.addressPool.name: …lower-case"},
		{"addressPool: {name: p, prefixLength: 28}", "spec.addressPool.prefixLength: …use a /25 or larger"},
		{"secondaryCidrBlocks: [10.0.128.0/17]", "spec.secondaryCidrBlocks[0]: …overlaps 10.0.0.0/16; use a range outside"},
		{"secondaryCidrBlocks: [192.168.0.0/16]", "spec.secondaryCidrBlocks[0]: …take it from 100.64.0.0/10"},
		{"cidrBlock: 100.64.0.0/16, secondaryCidrBlocks: [10.0.0.0/16]", "spec.secondaryCidrBlocks[0]: …a range from 10.0.0.0/8"},
		{"cidrBlock: 10.1.0.0/16, secondaryCidrBlocks: [10.0.0.0/16]", "spec.secondaryCidrBlocks[0]: …a range from 10.0.0.0/16"},
		{"cidrBlock: 172.16.0.0/16, secondaryCidrBlocks: [172.31.0.0/16]", "spec.secondaryCidrBlocks[0]: …a range from 172.31.0.0/16"},
		{"secondaryCidrBlocks: [198.19.0.0/16]", "spec.secondaryCidrBlocks[0]: …a range from 198.19.0.0/16"},
		{"secondaryCidrBlocks: [bad, 10.0.128.0/17]", "spec.secondaryCidrBlocks[0]: …write it like | spec.secondaryCidrBlocks[1]: …overlaps"},
		{"tiers: [{name: a, type: Public, within: 100.64.0.0/16}]", "spec.tiers[0].within: …add it to spec.secondaryCidrBlocks"},
		{"tiers: [{name: a, type: Public, prefixLength: 17}]", "spec.cidrBlock: …no /17 is left for a; …smaller subnets with prefixLength"},
		{"secondaryCidrBlocks: [100.64.0.0/24], tiers: [{name: a, type: Public, prefixLength: 25, within: 100.64.0.0/24}]", "spec.tiers[0]: …no /25 is left in 100.64.0.0/24 for a; ask for smaller"},
		{single + "cidrBlock: 10.1.0.0/24}]", "spec.subnets[0].cidrBlock: …choose a part of 10.0.0.0/16"},
		{single + "cidrBlock: 10.0.0.0/24, prefixLength: 25}]", "spec.subnets[0].prefixLength: …contradicts spec.subnets[0].cidrBlock; remove one"},
		{single + "cidrBlock: 10.0.0.0/20}, {name: b, availabilityZone: eu-west-1a, cidrBlock: 10.0.1.0/24}]", "spec.subnets[1].cidrBlock: …overlaps a (10.0.0.0/20); choose another"},
		{single + "cidrBlock: 10.0.0.0/24}], addressPool: {name: p}", "spec.subnets[0].cidrBlock: …give prefixLength"},
	})
}

func TestUnsoundZonesAndTiersAreRefused(t *testing.T) {
	t.Parallel()
	const inB = "subnets: [{name: a, type: Public, availabilityZone: eu-west-1b}"
	wantRefusals(t, claim, []refusal{
		{"region: euwest-1", `spec.region: …did you mean "eu-west-1"?`},
		{"region: eu-wset-1", `spec.region: …check the spelling, or list spec.availabilityZones`},
		{"region: us-west-1, availabilityZoneCount: 3", "spec.availabilityZoneCount: …us-west-1 has 2 usable zones; use a count of at most 2"},
		{"availabilityZoneCount: 2, availabilityZones: [eu-west-1a]", "spec.availabilityZoneCount: …with spec.availabilityZones; remove one"},
		{"availabilityZones: [us-east-1a]", "spec.availabilityZones[0]: …not a zone of eu-west-1; use a name like eu-west-1a or an ID like euw1-az1"},
		{"availabilityZones: [use1-az1]", "spec.availabilityZones[0]: …not a zone of eu-west-1"},
		{"region: cn-north-1, availabilityZones: [euw1-az1]", "spec.availabilityZones[0]: …use a name like cn-north-1a"},
		{"availabilityZones: [eu-west-1a, euw1-az2]", "spec.availabilityZones: …every zone by name, or every zone by ID"},
		{"availabilityZones: [eu-west-1a], " + inB + "]", "spec.subnets[0].availabilityZone: …not among the network's zones (eu-west-1a); name one of those"},
		{"availabilityZoneCount: 1, " + inB + ", {name: b, availabilityZone: eu-west-1c}]", "spec.availabilityZoneCount: …already use 2 zones; raise availabilityZoneCount"},
		{"region: ap-northeast-1, availabilityZoneCount: 2, subnets: [{name: a, type: Public, availabilityZone: ap-northeast-1a}]", "spec.availabilityZones: …list them all"},
		{"subnets: [{name: a, type: Public}]", "spec.subnets[0].availabilityZone: Required value"},
		{"tiers: []", "spec.tiers: …list a tier, or remove the field"},
		{"tiers: [{name: Web_1, type: Public}]", "spec.tiers[0].name: …like app-1"},
		{"tiers: [{name: a, type: Public}], " + inB + "]", "spec.subnets[0].name: …also the name of spec.tiers[0]; rename one"},
		{"tiers: [{name: transit, type: Public}]", "spec.tiers[0].name: …choose another name"},
		{"subnets: [{name: endpoints, availabilityZone: eu-west-1a}]", "spec.subnets[0].name: …built-in tier; choose another"},
		{"tiers: [{name: a, type: Public, role: Primary}, {name: b, type: Public, role: Primary}]", "spec.tiers[1].role: …spec.tiers[0] is also Primary…remove one"},
		{"providerConfigName: Not A Name", "spec.providerConfigName: …lower-case"},
	})
}

func TestUnsoundRoutingIsRefused(t *testing.T) {
	t.Parallel()
	const (
		ab       = "availabilityZones: [eu-west-1a, eu-west-1b], "
		external = ab + "egress: {mode: External, targets: "
		route    = "routes: [{name: r, destinationCidrBlock: 10.9.0.0/16, "
	)
	wantRefusals(t, claim, []refusal{
		{"tiers: [{name: private}], egress: {mode: Single}", "spec.egress.mode: …add a Public tier or subnet, or choose None or External"},
		{"egress: {mode: None, zones: [euw1-az1]}", "spec.egress.zones: …spec.egress.mode None; remove it, or choose PerZone or Single"},
		{"egress: {targets: [{natGatewayId: nat-1}]}", "spec.egress.targets: …needs mode: External"},
		{"tiers: [{name: a, type: Public}], egress: {zones: [euw1-az1]}", "spec.egress.zones: …no Private subnet; remove it or add one"},
		{"egress: {mode: Single, zones: [euw1-az1, euw1-az2]}", "spec.egress.zones: …list one zone, or choose PerZone"},
		{ab + "egress: {zones: [eu-west-1c]}", "spec.egress.zones[0]: …not among the network's zones"},
		{"subnets: [{name: a, type: Public, availabilityZone: euw1-az1}, {name: b, availabilityZone: euw1-az2}], egress: {zones: [euw1-az2]}", "spec.egress.zones[0]: …no Public subnet…name another zone"},
		{"egress: {allocationIds: {euw1-az1: 192.0.2.1}}", "spec.egress.allocationIds[euw1-az1]: …like eipalloc-"},
		{"egress: {allocationIds: {euw1-az1: eipalloc-1, euw1-az2: eipalloc-1}}", "spec.egress.allocationIds[euw1-az2]: …an address of its own"},
		{"egress: {zones: [euw1-az1], allocationIds: {euw1-az2: eipalloc-1}}", "spec.egress.allocationIds: …name that zone in spec.egress.zones"},
		{"egress: {mode: External}", "spec.egress.targets: …add a target such as transitGatewayId"},
		{external + "[{}]}", "spec.egress.targets[0]: …set one of transitGatewayId"},
		{external + "[{natGatewayId: nat-1, instanceId: i-1}]}", "spec.egress.targets[0].instanceId: …with spec.egress.targets[0].natGatewayId"},
		{external + "[{natGatewayId: eni-1}]}", "spec.egress.targets[0].natGatewayId: …like nat-"},
		{external + "[{natGatewayId: nat-1}, {natGatewayId: nat-2}]}", "spec.egress.targets[1].availabilityZone: …give each zone one"},
		{external + "[{natGatewayId: nat-1, availabilityZone: eu-west-1a}]}", `spec.egress.targets: …eu-west-1b…add one for it`},
		{"routes: [{name: r, natGatewayId: nat-1}]", "spec.routes[0].destinationCidrBlock: …like 10.20.0.0/16"},
		{"routes: [{name: r, natGatewayId: nat-1, destinationCidrBlock: 0.0.0.0/0}]", "spec.routes[0].destinationCidrBlock: …use spec.egress.mode External"},
		{"routes: [{name: r, natGatewayId: nat-1, destinationCidrBlock: 10.0.1.0/24}]", "spec.routes[0].destinationCidrBlock: …the VPC's own range"},
		{"routes: [{name: r, natGatewayId: nat-1, destinationCidrBlock: '2001:db8::/32'}]", "spec.routes[0].destinationCidrBlock: …spec.ipv6.enabled is not set"},
		{route + "natGatewayId: nat-1, destinationPrefixListId: pl-1}]", "spec.routes[0].destinationPrefixListId: …with spec.routes[0].destinationCidrBlock; remove one"},
		{route + "natGatewayId: nat-1, tiers: [privat]}]", `spec.routes[0].tiers[0]: …did you mean "private"?`},
		{route + "peering: hbu}], peerings: [{name: hub, vpcId: vpc-1}]", `spec.routes[0].peering: …names no entry of spec.peerings; did you mean "hub"?`},
		{external + "[" + many(2, "{natGatewayId: nat-%d, availabilityZone: eu-west-1a}") + ", {natGatewayId: nat-9}]}", "spec.egress.targets[1].availabilityZone: …already has a target; give each zone one"},
		{route + "natGatewayId: nat-1, tiers: [public]}], transitGateway: {id: tgw-1, destinationCidrBlocks: [10.9.0.0/16]}", "spec.routes[0].destinationCidrBlock: …another route in public; remove one"},
		{"tiers: [{name: a, type: Isolated}], transitGateway: {id: tgw-1, destinationCidrBlocks: [10.9.0.0/16]}", "spec.transitGateway.destinationCidrBlocks[0]: …write it in spec.routes"},
		{"transitGateway: {id: hub}", "spec.transitGateway.id: …like tgw-"},
		{"peerings: [{name: a, vpcId: vpc-1, ownerId: '123'}]", "spec.peerings[0].ownerId: …twelve digits"},
		{"peerings: [{name: a, vpcId: vpc-1, region: Ireland}]", "spec.peerings[0].region: …not an AWS region"},
		{"peerings: [{name: a, vpcId: vpc-1, region: us-east-1, accept: true}]", "spec.peerings[0].accept: …have the other side accept | spec.peerings[0].region: …another region"},
		{"peerings: [{name: a, vpcId: vpc-1}, {name: b, vpcId: vpc-1}]", "spec.peerings[1].vpcId: …already peered…remove one"},
	})
}

func TestUnsoundRulesTagsAndServicesAreRefused(t *testing.T) {
	t.Parallel()
	rule := func(fields string) string { return "securityGroups: [{name: web, ingress: [{" + fields + "}]}]" }
	const at, peer = "spec.securityGroups[0].ingress[0]", "cidrBlocks: [10.0.0.0/8], "
	wantRefusals(t, claim, []refusal{
		{`securityGroups: [{name: web, description: "Bob's"}]`, `spec.securityGroups[0].description: …does not allow "'" here; use only`},
		{rule(peer + `fromPort: 1, description: "Bob's"`), at + `.description: …use only`},
		{rule("fromPort: 443"), at + ": …set cidrBlocks, securityGroups, securityGroupIds or prefixListIds"},
		{rule("fromPort: 443, securityGroups: [node]"), at + `.securityGroups[0]: …did you mean "nodes"?`},
		{rule("fromPort: 443, prefixListIds: [s3]"), at + ".prefixListIds[0]: …like pl-"},
		{rule("fromPort: 443, cidrBlocks: [10.0.0.5/16]"), at + ".cidrBlocks[0]: …use 10.0.0.0/16"},
		{rule(peer + "protocol: http"), at + ".protocol: …must be tcp, udp"},
		{rule(peer + "protocol: udp"), at + ".fromPort: …use fromPort 0 and toPort 65535"},
		{rule(peer + "fromPort: 70000"), at + ".fromPort: …to 65535"},
		{rule(peer + "fromPort: 90, toPort: 80"), at + ".toPort: …swap them"},
		{rule(peer + "fromPort: 90, toPort: -1"), at + ".toPort: …leave it out for one port"},
		{rule(peer + "protocol: icmp, fromPort: 443"), at + ".fromPort: …the type…leave them out"},
		{rule(peer + "protocol: all, fromPort: 443"), at + ".fromPort: …opens every port…remove the ports"},
		{rule(peer + "protocol: 50"), at + ".protocol: …put it in quotes"},
		{"cni: {ingressRules: [{protocol: udp}]}", "spec.cni.ingressRules[0].fromPort: …needs a port"},
		{"tags: {'aws:x': a}", "spec.tags[aws:x]: …rename it"},
		{"tags: {' ': a}", "spec.tags: …needs a key"},
		{"tags: {" + strings.Repeat("k", 128) + ": a}", "spec.tags: …at most 127 characters; shorten it"},
		{"tags: {aws.netclaim.dev/network: other}", "spec.tags[aws.netclaim.dev/network]: …rename it"},
		{"tags: {kubernetes.io/cluster/a: shared}", "spec.tags[kubernetes.io/cluster/a]: …spec.cluster.names"},
		{"tiers: [{name: a, type: Public, tags: {kubernetes.io/cluster/a: owned}}]", "spec.tiers[0].tags[kubernetes.io/cluster/a]: …spec.cluster.names"},
		{"tags: {" + many(46, "k%d: v") + "}", "spec.tags: …at most 40; remove 6"},
		{"tags: {" + many(40, "k%d: v") + "}, tiers: [{name: a, type: Public, tags: {x: a, z: b}}]", "spec.tags: …46 tags…remove 1"},
		{"cluster: {names: [my cluster]}", "spec.cluster.names[0]: …letters, digits"},
		{"endpoints: [{service: S3}]", "spec.endpoints[0].service: …like s3 or ecr.api"},
		{"endpoints: [{service: sts, type: Gateway}]", "spec.endpoints[0].type: …only s3, s3express and dynamodb"},
		{"endpoints: [{service: s3, type: Gateway, privateDns: true}]", "spec.endpoints[0].privateDns: …is Gateway; remove it"},
		{"endpoints: [{service: dynamodb, type: Interface, privateDns: true}]", "spec.endpoints[0].privateDns: …cannot be used for dynamodb"},
		{"tags: {KubernetesCluster: prod}", "spec.tags[KubernetesCluster]: …spec.cluster.names"},
		{"tags: {sigs.k8s.io/cluster-api-provider-aws/cluster/prod: owned}", "spec.tags[sigs.k8s.io…spec.cluster.names"},
		{"endpoints: [{service: s3}, {service: com.amazonaws.eu-west-1.s3}]", "spec.endpoints[1].service: …same service…remove one"},
		{"endpoints: [{service: s3, policy: allow}]", "spec.endpoints[0].policy: …give an IAM policy"},
		{"tiers: [{name: a, type: Public}, {name: endpoints, prefixLength: 28}], endpoints: [" + many(12, "{service: s%d0}") + "]", "spec.endpoints: …shorter prefixLength"},
		{"flowLogs: {destinationArn: logs}", "spec.flowLogs.destinationArn: …like arn:aws:s3:::logs"},
		{"flowLogs: {destinationArn: 'arn:aws:s3:::logs', roleArn: 'arn:aws:iam::111122223333:role/r'}", "spec.flowLogs.roleArn: …is a bucket; remove it"},
		{"flowLogs: {destinationArn: 'arn:aws:logs:eu-west-1:111122223333:log-group:g'}", "spec.flowLogs.roleArn: …needs the ARN of a role"},
		{"existing: {vpcId: main, subnetIds: [a]}", "spec.existing.vpcId: …like vpc- | spec.existing.subnetIds[0]: …like subnet-"},
		{"existing: {vpcId: vpc-1, subnetIds: [subnet-1]}, egress: {mode: None}, tags: {a: b}", "spec.egress: …never modifies that VPC; remove it | spec.tags: …never modifies that VPC; remove it"},
	})
}

func TestUnsoundUpjetFeaturesAreRefused(t *testing.T) {
	t.Parallel()
	const dns64 = "ipv6: {enabled: true, dns64: true}, "
	for _, f := range []flavour{upjetClaim, namespaced} {
		wantRefusals(t, f, []refusal{
			{dns64 + "egress: {mode: None}", "spec.ipv6.dns64: …NAT gateway…spec.egress…or turn dns64 off"},
			{dns64 + "tiers: [{name: a, type: Public}]", "spec.ipv6.dns64: …needs Private subnets"},
			{dns64 + "egress: {mode: External, targets: [{transitGatewayId: tgw-1}]}", "spec.ipv6.dns64: …NAT gateway"},
			{"ipv6: {enabled: false, dns64: true}", "spec.ipv6.dns64: …needs spec.ipv6.enabled"},
			{"egress: {mode: External, targets: [{instanceId: i-1}]}", "spec.egress.targets[0].instanceId: …provider-aws can; name its network interface"},
			{"ipamPool: {id: pool, prefixLength: 20}", "spec.ipamPool.id: …like ipam-pool-"},
			{"ipamPool: {id: ipam-pool-1, prefixLength: 28}", "spec.ipamPool.prefixLength: …use a /25 or larger"},
			{"networkAcls: [{name: web}]", "spec.networkAcls[0].tiers: …names no tier or subnet; list those that the ACL applies to"},
			{"networkAcls: [{name: public}, {name: b, tiers: [public]}]", "spec.networkAcls[1].tiers[0]: …already has the ACL public"},
			{"networkAcls: [{name: public, ingress: [" + many(2, "{ruleNumber: 5, fromPort: %d, cidrBlock: 0.0.0.0/0}") + "]}]", "spec.networkAcls[0].ingress[1].ruleNumber: …listed twice"},
			{"dhcpOptions: {domainNameServers: [dns.example.com], ntpServers: [time.example.com]}", "spec.dhcpOptions.domainNameServers[0]: …AmazonProvidedDNS | spec.dhcpOptions.ntpServers[0]: …IP address"},
		})
	}
}

func TestWhatProviderAWSLacksIsRefusedByName(t *testing.T) {
	t.Parallel()
	for field, spec := range map[string]string{
		"ipv6":                              "ipv6: {enabled: true}",
		"egress.mode":                       "egress: {mode: Regional}",
		"networkAcls":                       "networkAcls: [{name: public}, {name: private}]",
		"dhcpOptions":                       "dhcpOptions: {domainName: example.com}",
		"ipamPool":                          "ipamPool: {id: ipam-pool-1, prefixLength: 20}",
		"defaultSecurityGroup":              "defaultSecurityGroup: Empty",
		"routes[0].destinationPrefixListId": "routes: [{name: r, destinationPrefixListId: pl-1, natGatewayId: nat-1}]",
	} {
		wantRefusals(t, claim, []refusal{{spec, "spec." + field + ": …provider-aws cannot…upjet"}})
		upjetClaim.build(t, spec, open)
	}
}

func TestEveryProblemIsToldAtOnce(t *testing.T) {
	t.Parallel()
	n := claim.start(t, "regoin: x, tags: {'aws:x': a}, transitGateway: {id: tgw-1}, tiers: [{name: a, type: Public, within: 100.64.0.0/16}]")
	n.settle()
	// One from each stage: the schema, the spec, the settings and the plan.
	wantFit(t, n.last.Problems(), "spec.regoin: ", "spec.tags[aws:x]: ", "spec.transitGateway.id: ", "spec.tiers[0].within: ")
	equal(t, "events", n.events, []string{strings.Join(n.last.Problems(), "\n")})

	n.edit("")
}
