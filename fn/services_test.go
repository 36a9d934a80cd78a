package fn_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

const dataTier = "tiers: [{name: data, type: Isolated, subnetGroups: [RDS, ElastiCache]}], "

func TestATiersSubnetGroupsAreNamedAfterTheVPC(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.start(t, twoZones+dataTier)
		n.stall("vpc")
		equal(t, "a name before the VPC has an ID", n.Composed["db-subnet-group/data"].Annotation(managed.AnnotationExternalName), "")
		n.settle()
		name, cache := "netclaim-rds-"+n.id("vpc")+"-data", "netclaim-elasticache-"+n.id("vpc")+"-data"
		equal(t, "the status", n.status().SubnetGroups, map[string]api.SubnetGroupNames{"data": {RDS: name, ElastiCache: cache}})
		members := func(key string) []string { return n.Composed[key].Texts("spec", "forProvider", "subnetIds") }
		equal(t, "the subnets", members("cache-subnet-group/data"), n.status().SubnetIDsByTier["data"])

		n.edit("availabilityZoneCount: 3, " + dataTier)
		equal(t, "with another zone", members("db-subnet-group/data"), n.status().SubnetIDsByTier["data"])

		n.Remove(n.Composed["db-subnet-group/data"])
		n.settle()
		equal(t, "a lost object takes its group back", n.id("db-subnet-group/data"), name)

		wantWords(t, "touched", n.edit("tiers: [{name: data, type: Isolated, subnetGroups: [RDS]}]"), "-cache-subnet-group/data")
		equal(t, "the status", n.status().SubnetGroups, map[string]api.SubnetGroupNames{"data": {RDS: name}})
	})
}

func TestAKindThatIsNotInstalledIsRefusedByName(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		apiVersion, kind, _ := managed.Named(f.provider).TypeOf(plan.KindCacheSubnetGroup)
		n := f.build(t, twoZones+"tiers: [{name: data, type: Isolated}]")
		n.Uninstalled = []string{apiVersion + "/" + kind}
		n.write(twoZones + dataTier)
		n.wantRefused("EditRefused", "spec.tiers[0].subnetGroups: Forbidden: needs the kind "+kind+" of "+apiVersion+", which is not installed")

		n.Uninstalled = nil
		n.edit(twoZones + dataTier)
		n.Uninstalled = []string{apiVersion + "/" + kind}
		n.Remove(n.Composed["cache-subnet-group/data"])
		n.settle()
		n.want("Provisioned=False/ResourceFailed: cache-subnet-group/data: its kind is no longer installed")
		wantWords(t, "composed", n.keys("cache-subnet-group"), "")
	})
}

func TestV1FindsAGatewaysKindByItsCRD(t *testing.T) {
	t.Parallel()
	n := upjetClaim.onV1(t, small+"vpnGateway: {}")
	n.settle()
	n.want("Valid=False/InvalidSpec: spec.vpnGateway: …not installed")
	n.put(crd("vpngateways", "ec2.aws.upbound.io", "v1beta1"))
	n.settle()
	n.wantSettled()
}

// policy reads a policy that a provider takes as text or as an object.
func (n *network) policy(key string, names ...string) (p plan.PolicyDocument) {
	n.t.Helper()
	for _, name := range names {
		value := n.Composed[key].At("spec", "forProvider", name)
		text := []byte(value.GetStringValue())
		if value.GetStructValue() != nil {
			text, _ = value.MarshalJSON()
		}
		if len(text) > 0 && json.Unmarshal(text, &p) == nil && len(p.Statement) == 1 {
			return p
		}
	}
	n.t.Fatalf("%s has no policy of one statement", key)
	return p
}

func TestFlowLogsNeedNoSetUp(t *testing.T) {
	const boundary = "arn:aws:iam::111122223333:policy/boundary"
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, small)
		n.write(small + "flowLogs: {retentionDays: 30}")
		n.wantRefused("EditRefused", "spec.flowLogs: …data: {roles: {create: true}}")

		n.put(settings("roles: {create: true, permissionsBoundary: '" + boundary + "'}"))
		wantWords(t, "touched", n.settle(), "+flow-log +log-group +log-policy +log-role")
		n.wantOrder("+log-role", "+log-policy", "+flow-log")
		vpc := n.id("vpc")
		group := "arn:aws:logs:eu-west-1:" + offline.Account + ":log-group:/netclaim/flow-logs/" + vpc
		equal(t, "the names", []string{n.id("log-group"), n.id("log-role")}, []string{"/netclaim/flow-logs/" + vpc, "netclaim-flow-logs-" + vpc})
		equal(t, "the log", []string{n.field("flow-log", "logDestination"), n.field("flow-log", "iamRoleArn") + n.field("flow-log", "deliverLogsPermissionArn")},
			[]string{group, "arn:aws:iam::" + offline.Account + ":role/netclaim-flow-logs-" + vpc})
		equal(t, "the boundary", n.field("log-role", "permissionsBoundary"), boundary)
		equal(t, "where the role may write", n.policy("log-policy", "policy", "document").Statement[0].Resource, group+":*")
		equal(t, "who may assume it", n.policy("log-role", "assumeRolePolicy", "assumeRolePolicyDocument").Statement[0].Condition, &plan.Condition{
			StringEquals: map[string]string{"aws:SourceAccount": offline.Account},
			ArnLike:      map[string]string{"aws:SourceArn": "arn:aws:ec2:eu-west-1:" + offline.Account + ":vpc-flow-log/*"},
		})
		wantWords(t, "touched by another retention", n.edit(small+"flowLogs: {retentionDays: 90}"), "~log-group")

		for tags, want := range map[string]string{
			"tags: {Env: a, env: b}": "spec.tags: …differs only in case", "nameTemplate: '{network}!'": "spec.nameTemplate: …AWS allows only",
		} {
			n.write(small + "flowLogs: {retentionDays: 90}, " + tags)
			n.wantRefused("EditRefused", want)
		}
		n.edit(small + "flowLogs: {retentionDays: 90}")

		n.put(settings(""))
		wantWords(t, "touched once new roles are forbidden", n.settle(), "")
		equal(t, "the boundary then", n.field("log-role", "permissionsBoundary"), boundary)
	})
}

func TestTheRecordsAreNeverDeleted(t *testing.T) {
	t.Parallel()
	for _, f := range []flavour{claim, upjetClaim} {
		for how, end := range map[string]func(*network){"edit": func(n *network) { n.write(small) }, "deletion": (*network).deleteClaim} {
			n := f.build(t, small+"flowLogs: {}", open)
			end(n)
			for range 40 {
				if i := slices.IndexFunc(n.All(), isLogGroup); i >= 0 && !managed.Orphans(n.All()[i]) {
					t.Fatalf("%s on %s: deleting the object would delete the log group", how, f.provider)
				}
				n.round()
			}
			wantWords(t, "left after the "+how, n.keys("log-"), "")
			n.wantOrder("-flow-log", "-log-policy", "-log-role")
		}
	}
}

func isLogGroup(o object.Object) bool { return o.Annotation(managed.AnnotationKey) == "log-group" }

func TestFlowLogsGoToFirehoseOrParquet(t *testing.T) {
	const bucket, stream = "flowLogs: {destinationArn: 'arn:aws:s3:::logs'", "arn:aws:firehose:eu-west-1:111122223333:deliverystream/flows"
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, small+"flowLogs: {destinationArn: '"+stream+"'}", open)
		equal(t, "a stream", n.field("flow-log", "logDestinationType"), "kinesis-data-firehose")

		n = f.build(t, small+bucket+", fileFormat: Parquet, perHourPartition: true}", open)
		options := func() any {
			return n.Composed["flow-log"].At("spec", "forProvider", "destinationOptions").AsInterface()
		}
		equal[any](t, "Parquet", options(), map[string]any{"fileFormat": "parquet", "hiveCompatiblePartitions": false, "perHourPartition": true})
		parquet := n.id("flow-log")
		n.edit(small + bucket + "}")
		equal(t, "plain text is a new log", []any{options(), n.id("flow-log") == parquet}, []any{nil, false})
	})
}

func TestUnsoundLogsAndGroupsAreRefused(t *testing.T) {
	t.Parallel()
	wantRefusals(t, claim, []refusal{
		{"flowLogs: {fileFormat: Parquet}", "spec.flowLogs: …only for a bucket"},
		{"flowLogs: {destinationArn: 'arn:aws:s3:::logs', retentionDays: 7}", "spec.flowLogs.retentionDays: …only for the log group that netclaim makes"},
		{"flowLogs: {roleArn: 'arn:aws:iam::111122223333:role/a'}", "spec.flowLogs.roleArn: …netclaim then makes the role"},
		{"flowLogs: {retentionDays: 10}", "spec.flowLogs.retentionDays: "},
		{"flowLogs: {format: srcaddr dstaddr}", "spec.flowLogs.format: …fields separated by spaces"},
		{"flowLogs: {destinationArn: 'arn:aws-cn:s3:::logs'}", "spec.flowLogs.destinationArn: …in the partition aws-cn, and eu-west-1 is in aws"},
		{dataTier + "tags: {team: 'a & b'}", "spec.tags[team]: …would go on cache-subnet-group/data"},
	})
}

func defaultACL(rules ...string) string {
	list := "[" + strings.Join(rules, ", ") + "]"
	return small + "defaultNetworkAcl: {ingress: " + list + ", egress: " + list
}

func TestTheDefaultACLChangesWithNoGapOrSaysSo(t *testing.T) {
	t.Parallel()
	const (
		all   = "{ruleNumber: 100, protocol: all, cidrBlock: 0.0.0.0/0}"
		noSSH = "{ruleNumber: 90, action: Deny, fromPort: 22, cidrBlock: 0.0.0.0/0}"
		inner = "{ruleNumber: 110, protocol: all, cidrBlock: 10.0.0.0/8}"
	)
	n := upjetClaim.build(t, small)
	n.write(defaultACL(inner) + "}")
	n.wantRefused("EditRefused", "spec.defaultNetworkAcl: …neither rule 100…in one edit, and remove the old ones in the next")

	wantWords(t, "touched", n.edit(defaultACL(all, noSSH, inner)+"}"), "+default-acl")
	acl := func() object.Object { return n.Composed["default-acl"].Get("spec", "forProvider") }
	equal(t, "it is born with the ID", n.id("default-acl"), n.Composed["vpc"].Text("status", "atProvider", "defaultNetworkAclId"))
	equal(t, "the first rule", acl().List("ingress")[0].Struct().AsMap(),
		map[string]any{"ruleNo": 90.0, "action": "deny", "protocol": "6", "fromPort": 22.0, "toPort": 22.0, "cidrBlock": "0.0.0.0/0"})

	n.write(defaultACL(noSSH, inner) + "}, networkAcls: [{name: public}]")
	n.wantRefused("EditRefused", "spec.defaultNetworkAcl: …public may be filtered by the wrong rules…move it in one edit")
	n.edit(defaultACL(all, noSSH, inner) + "}, networkAcls: [{name: public}]")
	n.edit(defaultACL(noSSH, inner) + "}, networkAcls: [{name: public}]")
	equal(t, "the subnets that have no other", acl().Texts("subnetIds"), []string{n.id(privateSubnet)})
	n.write(small)
	n.wantRefused("EditRefused", "spec.defaultNetworkAcl: …its rules would stay in AWS")
	n.edit(defaultACL(all) + ", acceptInterruption: true}")
	wantWords(t, "touched", n.edit(small), "-default-acl")
}

func TestTheDefaultACLClosesNoWayUnasked(t *testing.T) {
	t.Parallel()
	const all, dualStack = "{ruleNumber: 100, protocol: all, cidrBlock: 0.0.0.0/0}", "ipv6: {enabled: true}, "
	wantRefusedEdits(t, upjetClaim, []refusedEdit{
		{small, small + "defaultNetworkAcl: {ingress: [" + all + "]}", "spec.defaultNetworkAcl: …no rule allows any IPv4 egress"},
		{dualStack + small, dualStack + defaultACL(all) + "}", "spec.defaultNetworkAcl.ingress: …no rule allows any IPv6"},
		{dualStack + defaultACL(all) + "}", dualStack + small, "spec.defaultNetworkAcl: …to and from 0.0.0.0/0 and ::/0"},
	})
	n := upjetClaim.build(t, dualStack+defaultACL(all)+"}")
	n.want("Valid=True/AcceptedWithWarnings: spec.defaultNetworkAcl: has no rule for IPv6")
}

func TestARuleMayNameAnOutsideGroup(t *testing.T) {
	const spec, rule = small + "securityGroups: [{name: db, ingress: [{fromPort: 5432, securityGroupIds: [sg-1]}]}]", "ingress/db/tcp:5432/sg-1"
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, small)
		n.write(spec)
		n.wantRefused("EditRefused", "spec.securityGroups[0].ingress[0].securityGroupIds[0]: …is not open to namespace team-a")
		n.put(open)
		n.settle()
		equal(t, "the peer", n.field(rule, "sourceSecurityGroupId")+n.field(rule, "referencedSecurityGroupId"), "sg-1")
	})
}
