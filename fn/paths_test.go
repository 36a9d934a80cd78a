package fn_test

import (
	"testing"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/internal/function/record"
)

const (
	eksIn2       = twoZones + "cluster: {type: EKS}, "
	closedEKS    = eksIn2 + "egress: {mode: None}, "
	eksEndpoints = "{service: ec2}, {service: ecr.api}, {service: ecr.dkr}, {service: sts}"
	https        = "{ruleNumber: 1, fromPort: 443, cidrBlock: 0.0.0.0/0}"
	replies      = "{ruleNumber: 2, fromPort: 1024, toPort: 65535, cidrBlock: 0.0.0.0/0}"
)

func acl(tier, ingress, egress string) string {
	return "networkAcls: [{name: " + tier + ", ingress: [" + ingress + "], egress: [" + egress + "]}], "
}

func TestTheHopThatBreaksIsNamed(t *testing.T) {
	t.Parallel()
	const both, nodes = https + ", " + replies, "…nodes of private in euw1-az1 cannot reach "
	wantRefusals(t, upjetClaim, []refusal{
		{eksIn2 + acl("public", "", ""), "spec.networkAcls: " + nodes + "ec2, ecr.api, ecr.dkr, s3, sts: the ACL public does not let TCP 443 in from 10.0.0.0/20"},
		{eksIn2 + acl("public", https, both), "spec.networkAcls: …the ACL public does not let the replies on TCP 1024-65535 in from the internet"},
		{
			eksIn2 + acl("public", https+", {ruleNumber: 2, fromPort: 32768, toPort: 65535, cidrBlock: 0.0.0.0/0}", both),
			"spec.networkAcls: …the replies on TCP 1024-65535 in from the internet",
		},
		{eksIn2 + acl("private", both, https), "spec.networkAcls: " + nodes + "the control plane: the ACL private does not let the replies on TCP 32768-60999 out to"},
		{
			eksIn2 + acl("private", both, "{ruleNumber: 1, action: Deny, protocol: all, cidrBlock: 0.0.0.0/0}, {ruleNumber: 9, protocol: all, cidrBlock: 0.0.0.0/0}"),
			"spec.networkAcls: …does not let TCP 443 out to the internet",
		},
		{eksIn2 + "defaultNetworkAcl: {}", "spec.defaultNetworkAcl: …the default ACL does not let TCP 443 out"},
		{eksIn2 + "securityGroups: [{name: nodes, egress: []}]", "spec.securityGroups: …the security group nodes does not let TCP 443 out to the internet"},
		{eksIn2 + "securityGroups: [{name: nodes, egress: [{fromPort: 443, securityGroupIds: [sg-1]}]}]", "spec.securityGroups: …out to the internet"},
		{
			eksIn2 + "tiers: [{name: private}, {name: transit, type: Isolated}], egress: {mode: External, targets: [{transitGatewayId: tgw-1}]}, " + acl("transit", "", ""),
			"spec.networkAcls: …the ACL transit does not let TCP 443 in",
		},
		{
			closedEKS + "peerings: [{name: a, vpcId: vpc-1}], routes: [{name: a, tiers: [private], destinationCidrBlock: 0.0.0.0/0, peering: a}]",
			"spec.routes: …routes to a peering, which leads no further",
		},
		{
			eksIn2 + "tiers: [" + defaultTiers + ", {name: control, role: ControlPlane, availabilityZones: [euw1-az1]}]",
			"spec.tiers: …role: ControlPlane in two zones",
		},
		{"region: us-west-2, availabilityZones: [us-west-2a, us-west-2-lax-1a], cluster: {type: EKS}", "spec.availabilityZones: …that are not Local Zones"},
		{closedEKS + "endpoints: [" + eksEndpoints + ", {service: s3, type: Interface}]", "spec.endpoints: " + nodes + "s3: its endpoint has no private DNS"},
		{
			// The name leads to the endpoint, although there is a way out.
			eksIn2 + "securityGroups: [{name: web}], endpoints: [{service: sts, securityGroups: [web]}]",
			"spec.securityGroups: " + nodes + "sts: the security group web does not let TCP 443 in",
		},
		{eksIn2 + "tiers: [{name: a, type: Public, mapPublicIpOnLaunch: false}]", "spec.tiers: …gives instances no public address"},
		{eksIn2 + "dhcpOptions: {domainNameServers: [10.9.0.2]}", "spec.dhcpOptions: …add AmazonProvidedDNS"},
		{eksIn2 + "tiers: [{name: control, prefixLength: 28}, " + defaultTiers + "]", "spec.tiers: …a /28 is too small…role: ControlPlane"},
		{twoZones + "egress: {mode: None}, cluster: {type: EKS, sharedEndpointsCidrBlock: 10.8.0.0/16}", "spec.egress: …has no route to 10.8.0.0/16"},
		{"cluster: {type: ROSA}, egress: {mode: None}", "spec.egress: …ROSA nodes…add endpoints for ecr.api, ecr.dkr, s3, sts"},
		{"cluster: {type: CAPA}, egress: {mode: None}", "spec.egress: …add endpoints for ec2, secretsmanager"},
		{"cluster: {type: KOps}, egress: {mode: None}", "spec.egress: …add endpoints for ec2, s3"},
		{
			"cluster: {type: CAPA}, subnets: [{name: a, type: Public, availabilityZone: euw1-az1}, {name: b, availabilityZone: euw1-az2}]",
			"spec.subnets: …euw1-az2 has none",
		},
		{"cluster: {type: KOps, internalCidrBlocks: [10.0.128.0/17]}", "spec.cidrBlock: …overlaps 10.0.128.0/17"},
	})
}

func TestANetworkInWhichNodesCanJoinIsAccepted(t *testing.T) {
	t.Parallel()
	const both = https + ", " + replies
	for spec, private := range map[string]bool{
		eksIn2 + acl("public", both, both):                                                                false,
		eksIn2 + acl("private", both, both):                                                               false,
		eksIn2 + "dhcpOptions: {domainNameServers: [10.9.0.2, 10.0.0.2]}":                                 false,
		eksIn2 + callers + "endpoints: [{service: sts, securityGroups: [callers]}]":                       false,
		closedEKS + "endpoints: [" + eksEndpoints + ", {service: s3}]":                                    true,
		closedEKS + "endpoints: [" + eksEndpoints + ", {service: s3, type: Interface, privateDns: true}]": true,
		twoZones + "egress: {mode: None}, transitGateway: {id: tgw-1, destinationCidrBlocks: [10.8.0.0/13]}, " +
			"cluster: {type: EKS, sharedEndpointsCidrBlock: 10.8.0.0/16}": true,
		closedEKS + "routes: [{name: a, destinationCidrBlock: 0.0.0.0/1, natGatewayId: nat-1}, {name: b, destinationCidrBlock: 128.0.0.0/1, natGatewayId: nat-1}]": false,
	} {
		n := upjetClaim.build(t, spec, open)
		n.want("Valid=True/Accepted:")
		equal(t, spec+": the cluster needs its private endpoint", n.status().EKS.VPCConfig.EndpointPrivateAccess, private)
	}
	claim.build(t, small+"secondaryCidrBlocks: [100.64.0.0/16], cluster: {type: KOps, internalCidrBlocks: [172.20.0.0/14]}")
}

func TestANewCheckOnlyWarnsARunningNetwork(t *testing.T) {
	t.Parallel()
	const closed, bucket = small + "egress: {mode: None}, ", "flowLogs: {destinationArn: 'arn:aws:s3:::logs', format: "
	const stored = closed + "cluster: {type: KOps}, " + bucket + "srcaddr}, "
	n := claim.build(t, closed+"cluster: {type: ROSA, sharedEndpointsCidrBlock: 10.8.0.0/16}, transitGateway: {id: tgw-1, destinationCidrBlocks: [10.8.0.0/16]}, "+
		bucket+"'${srcaddr}'}", open)
	// The record becomes one that a release without these checks has left.
	vpc := n.Composed["vpc"]
	r, err := record.Read(vpc)
	if err != nil {
		t.Fatal(err)
	}
	r.Spec.Cluster.Type, r.Spec.Cluster.SharedEndpointsCIDRBlock, r.Spec.TransitGateway, r.Spec.FlowLogs.Format = "KOps", "", nil, "srcaddr"
	r.Write(vpc)

	n.edit(stored)
	n.want("Valid=True/AcceptedWithWarnings: spec.flowLogs.format: …spec.egress: …add endpoints for ec2, s3")
	equal(t, "another edit is carried out", len(n.edit(stored+"tags: {team: a}")) > 0, true)
	n.write(stored + "tags: {team: a}, endpoints: [{service: s3, type: Interface}]")
	n.wantRefused("EditRefused", "spec.endpoints: …its endpoint has no private DNS")
}

func TestThePathsOfAnExistingNetworkAreFollowedAlike(t *testing.T) {
	t.Parallel()
	const spec = "cluster: {type: KOps}"
	shut := func(s *survey) { s.NetworkACLs = []facts.NetworkACL{{ID: "acl-1", SubnetIDs: []string{"subnet-1"}}} }
	for want, spoil := range map[string]func(*survey){
		"the ACL acl-1 does not let TCP 443 in from 10.7.2.0/24": shut,
		"ec2: the security group sg-1 does not let TCP 443 in": func(s *survey) {
			s.SecurityGroups = []facts.SecurityGroup{{ID: "sg-1", Rules: []facts.Rule{{Traffic: "tcp/443", Peer: "192.168.0.0/16"}}}}
			s.Endpoints = []facts.Endpoint{{
				Service: "com.amazonaws.eu-west-1.ec2", State: facts.StateAvailable, Type: "Interface", PrivateDNS: true,
				SubnetIDs: []string{"subnet-9"}, GroupIDs: []string{"sg-1"},
			}}
		},
	} {
		found := theirs()
		spoil(&found)
		n := claim.borrow(t, existing("")+spec, found)
		n.want("Verified=False/Findings: …" + want)
		n.want("Ready=False")
	}

	n := claim.borrow(t, existing("")+spec, theirs())
	found := theirs()
	shut(&found)
	n.answer(found)
	n.want("Verified=False/Findings: …the ACL acl-1")
	n.want("Ready=True")
}

func TestWhatClusterAPIAndKopsAddIsDeclared(t *testing.T) {
	t.Parallel()
	const prefix = "sigs.k8s.io/cluster-api-provider-aws/"
	n := claim.build(t, small+"cluster: {type: CAPA, names: [blue]}")
	wantWords(t, "the gateway", append(n.consumerTags("nat/euw1-az1"), n.tags("nat/euw1-az1")["Name"]), "blue-nat "+prefix+"role=common "+prefix+"cluster/blue=owned")

	n = claim.build(t, small+"cluster: {type: KOps}, tiers: [{name: a, type: Public}]")
	wantWords(t, "kops", n.consumerTags("subnet/a/euw1-az1"), "SubnetType=Public kubernetes.io/role/elb=1 kubernetes.io/role/internal-elb=1")
}
