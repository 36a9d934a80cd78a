package fn_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"sigs.k8s.io/yaml"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/awstest"
	"github.com/netclaim/netclaim/internal/function/managed"
)

// shop is a running VPC. Its public subnets are on the main table, and its private ones share another.
func shop(t *testing.T) *facts.Inventory {
	t.Helper()
	const text = `
vpc: {id: vpc-1, ownerId: "1", cidrBlock: 10.0.0.0/16, dnsHostnames: true, tags: {Name: shop, "aws:cloudformation:stack-name": shop}}
subnets:
- {id: subnet-1, zone: eu-west-1a, zoneId: euw1-az1, cidrBlock: 10.0.1.0/24, publicIps: true}
- {id: subnet-2, zone: eu-west-1b, zoneId: euw1-az2, cidrBlock: 10.0.2.0/24, publicIps: true}
- {id: subnet-3, zone: eu-west-1a, zoneId: euw1-az1, cidrBlock: 10.0.3.0/24, tags: {karpenter.sh/discovery: shop, kubernetes.io/cluster/shop: owned}}
- {id: subnet-4, zone: eu-west-1b, zoneId: euw1-az2, cidrBlock: 10.0.4.0/24, publicIps: true, aRecords: true}
routeTables:
- {id: rtb-1, main: true, routes: [{destination: 0.0.0.0/0, target: igw-1}]}
- id: rtb-2
  associations: [{id: rtbassoc-3, subnetId: subnet-3}, {id: rtbassoc-4, subnetId: subnet-4}]
  routes: [{destination: 0.0.0.0/0, target: nat-1}]
internetGateways: [{id: igw-1, tags: {"aws:cloudformation:stack-name": shop}}]
natGateways: [{id: nat-1, subnetId: subnet-1, addresses: [{id: eipalloc-1}]}]
securityGroups: [{id: sg-1, name: default, rules: [{id: sgr-1, protocol: "-1", egress: true, peer: 0.0.0.0/0}]}]
`
	inventory := &facts.Inventory{}
	if err := yaml.UnmarshalStrict([]byte(text), inventory); err != nil {
		t.Fatal(err)
	}
	return inventory
}

const (
	shopPublic  = "{name: public, type: Public, cidrBlocks: {eu-west-1a: 10.0.1.0/24, eu-west-1b: 10.0.2.0/24}}"
	shopPrivate = "{name: private, cidrBlocks: {eu-west-1a: 10.0.3.0/24, eu-west-1b: 10.0.4.0/24}}"
	adoptsShop  = "adopt: {vpcId: vpc-1}, tiers: [" + shopPublic + ", " + shopPrivate + "], "
	shopSpec    = adoptsShop + "egress: {mode: Single}, "
	sharedRoute = "route/shared/rtb-2/0.0.0.0/0"
)

var opensAdoption = settings(`access: [{namespaces: ["*"], resources: ["*"], adopt: [vpc-1]}]`)

// settleOver runs until nothing changes, in an account that holds these VPCs.
func (n *network) settleOver(vpcs ...*facts.Inventory) {
	n.t.Helper()
	for range 3 {
		n.round()
		awstest.AnswerLookup(n.Cluster, vpcs...)
	}
	n.settle()
}

func (f flavour) adopting(t *testing.T, spec string, vpc *facts.Inventory, others ...string) *network {
	t.Helper()
	n := f.start(t, spec, append([]string{opensAdoption}, others...)...)
	awstest.Install(n.Cluster)
	n.settleOver(vpc)
	return n
}

// adopt also has a survey see the VPC, which then has the network's own group too.
func (f flavour) adopt(t *testing.T, spec string, vpc *facts.Inventory) *network {
	t.Helper()
	n := f.adopting(t, spec, vpc)
	n.wantSettled()
	vpc.SecurityGroups = append(vpc.SecurityGroups, facts.GroupDetail{Resource: facts.Resource{ID: n.id("group/nodes")}, Name: "nodes"})
	n.answer(awstest.Survey(vpc))
	n.want("Verified=True")
	return n
}

func foreignTags(tags map[string]string) (pairs []string) {
	for key, value := range tags {
		if !strings.HasPrefix(key, api.Group) {
			pairs = append(pairs, key+"="+value)
		}
	}
	return pairs
}

func TestAdoptionBindsWhatAWSHasAndChangesNothing(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.adopt(t, shopSpec+"cluster: {type: EKS, names: [shop]}", shop(t))
		for key, id := range map[string]string{
			"vpc": "vpc-1", "subnet/private/eu-west-1b": "subnet-4", "table/shared/rtb-2": "rtb-2", "nat/eu-west-1a": "nat-1", "address/eu-west-1a": "eipalloc-1",
		} {
			equal(t, key, n.id(key), id)
		}
		wantWords(t, "tables with objects", n.keys("table/"), "table/shared/rtb-2")
		wantWords(t, "default groups", n.keys("default-group"), "")
		equal(t, "the main table's route", n.field("route/shared/rtb-1/0.0.0.0/0", "routeTableId"), "rtb-1")
		wantWords(t, "a tagged subnet's tags", foreignTags(n.tags("subnet/private/eu-west-1a")), "karpenter.sh/discovery=shop kubernetes.io/cluster/shop=owned")
		wantWords(t, "an untagged subnet's tags", foreignTags(n.tags("subnet/private/eu-west-1b")), "")
		equal(t, "the group that Karpenter must not find", n.tags("group/nodes")[api.TagKarpenter], "")
		equal(t, "what Karpenter selects", n.status().KarpenterDiscovery, "shop")
		equal(t, "a private subnet that gave out addresses still does", n.givesPublicIPs("subnet/private/eu-west-1b"), true)
		if f == claim {
			wantWords(t, "the VPC's tags", foreignTags(n.tags("vpc")), "Name=shop aws:cloudformation:stack-name=shop")
			wantWords(t, "internet gateways with objects", n.keys("internet-gateway"), "")
		} else {
			wantWords(t, "the VPC's tags", foreignTags(n.tags("vpc")), "Name=shop")
			equal(t, "A records", n.Composed["subnet/private/eu-west-1b"].At("spec", "forProvider", "enableResourceNameDnsARecordOnLaunch").GetBoolValue(), true)
		}
	})
}

func TestEachDifferenceIsListedAndNothingIsBound(t *testing.T) {
	t.Parallel()
	for spec, want := range map[string]string{
		shopSpec + "cidrBlock: 10.1.0.0/16":                                       "spec.cidrBlock: vpc-1 has the range 10.0.0.0/16",
		shopSpec + "secondaryCidrBlocks: [100.64.0.0/16]":                         "spec.secondaryCidrBlocks: the VPC does not have",
		shopSpec + "tags: {Name: other}":                                          `spec.adopt: vpc-1 has the tag Name="shop", and the spec gives it "other"`,
		shopSpec + "dnsHostnames: false":                                          "spec.dnsHostnames: vpc-1 has DNS hostnames set to true",
		shopSpec + "defaultSecurityGroup: Empty":                                  "spec.defaultSecurityGroup: the default group sg-1 has rules",
		shopSpec + "endpoints: [{service: s3}]":                                   "spec.endpoints[0]: the VPC has no endpoint",
		shopSpec + "ipv6: {enabled: true}":                                        "spec.ipv6: vpc-1 has no IPv6 range",
		shopSpec + "peerings: [{name: a, vpcId: vpc-2}]":                          "spec.peerings[0]: the VPC has not asked vpc-2",
		adoptsShop + "egress: {mode: None}":                                       "spec.tiers[1]: subnet-3 has a default route to nat-1, and the spec gives it no default route",
		adoptsShop + "egress: {mode: PerZone}":                                    "spec.tiers[1]: private in eu-west-1a and private in eu-west-1b share the route table rtb-2",
		adoptsShop + "egress: {mode: Single, zones: [eu-west-1b]}":                "spec.egress: no Public subnet of the spec has a NAT gateway in eu-west-1b",
		adoptsShop + "egress: {mode: External, targets: [{natGatewayId: nat-2}]}": "spec.tiers[1]: rtb-2…sends 0.0.0.0/0 to nat-1, and the spec sends it to nat-2",
		"adopt: {vpcId: vpc-1}, availabilityZones: [eu-west-1a]":                  "spec.tiers: the VPC has no subnet 10.0.0.0/20 for private",
	} {
		n := upjetClaim.adopting(t, spec, shop(t))
		n.want("Valid=False/DiffersFromAWS: …" + want)
		wantWords(t, "objects for "+spec, slices.DeleteFunc(n.keys(""), func(key string) bool { return strings.HasPrefix(key, "usage/") }), "survey")
	}
}

func TestAdoptionWaitsForAFreshAnswer(t *testing.T) {
	t.Parallel()
	n := claim.start(t, shopSpec, opensAdoption)
	n.settle()
	n.want("Provisioned=False/CannotReadAWS: provider-netclaim is not installed")
	awstest.Install(n.Cluster)
	n.settleOver()
	n.want("Provisioned=False/CannotReadAWS: …this account sees no VPC vpc-1")

	awstest.AnswerLookup(n.Cluster, shop(t))
	n.Now = n.Now.Add(10 * time.Minute)
	n.settle()
	n.want("Provisioned=False/Creating: waiting for provider-netclaim to read vpc-1")

	awstest.AnswerLookup(n.Cluster, shop(t))
	n.write(shopSpec + "deletionPolicy: Orphan")
	n.settle()
	wantWords(t, "objects on the answer to another spec", n.keys("vpc"), "")
	n.settleOver(shop(t))
	n.wantSettled()
}

func TestResourcesDoNotOpenAdoption(t *testing.T) {
	t.Parallel()
	n := claim.adopting(t, shopSpec, shop(t), open)
	n.want(`Valid=False/InvalidSpec: spec.adopt.vpcId…adopt: ["vpc-1"]`)
	wantWords(t, "surveys", n.keys("survey"), "")
}

func TestAVPCThatAnotherNetworkHasIsNotAdopted(t *testing.T) {
	t.Parallel()
	vpc := shop(t)
	vpc.VPC.Tags[api.TagNetwork] = "team-b/old"
	for _, rival := range []string{
		`{apiVersion: ec2.aws.upbound.io/v1beta1, kind: VPC, metadata: {name: old, labels: {aws.netclaim.dev/network: old}, annotations: {crossplane.io/external-name: vpc-1}}, spec: {forProvider: {region: eu-west-1}}}`,
		`{apiVersion: m.netclaim.dev/v1alpha1, kind: NetworkSurvey, metadata: {name: old, namespace: team-b, labels: {aws.netclaim.dev/adopts: vpc-1}}}`,
	} {
		n := claim.adopting(t, shopSpec, vpc, rival)
		n.want("Valid=False/AlreadyExists: spec.adopt: vpc-1 is managed or being adopted by another network")
		n.Remove(parse(t, rival))
		n.settleOver(vpc)
		n.wantSettled()
	}
}

func TestAClaimThatIsDeletedFirstAdoptsNothing(t *testing.T) {
	t.Parallel()
	n := claim.start(t, shopSpec, opensAdoption)
	awstest.Install(n.Cluster)
	n.round()
	n.round()
	awstest.AnswerLookup(n.Cluster, shop(t))
	n.deleteClaim()
	n.settle()
	wantWords(t, "what was bound", n.history, "")
}

func TestWhatWasKeptOutlastsEditsAndTheRecord(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		const tagged = "subnet/private/eu-west-1a"
		vpc := shop(t)
		n := f.adopt(t, shopSpec, vpc)
		wantWords(t, "touched by removing adopt", n.edit(strings.Replace(shopSpec, "adopt: {vpcId: vpc-1}, ", "", 1)), "")
		n.edit(shopSpec + "cluster: {names: [shop]}")
		equal(t, "the cluster's own tag", n.tags(tagged)["kubernetes.io/cluster/shop"], "owned")
		equal(t, "Karpenter's tag on a subnet that had none", n.tags("subnet/private/eu-west-1b")[api.TagKarpenter], "")

		n.edit(shopSpec + "resourceTags: {vpc: {Name: store}}")
		equal(t, "a name that the spec gives", n.tags("vpc")["Name"], "store")
		n.write(strings.Replace(shopSpec, "vpc-1", "vpc-2", 1))
		n.settle()
		n.want("Valid=False/EditRefused: spec.adopt.vpcId")

		n.edit(shopSpec)
		vpc.VPC.Tags["Name"] = n.tags("vpc")["Name"]
		vpc.SecurityGroups = awstest.Inventory(n.Cluster).SecurityGroups
		n.loseRecord()
		wantWords(t, "touched while the record is lost", n.settle(), "")
		before := n.aws
		n.settleOver(vpc)
		n.want("Valid=True")
		for key := range before {
			equal(t, "the ID of "+key, n.id(key), before[key].Text("id"))
		}
		equal(t, "a kept tag", n.tags(tagged)[api.TagKarpenter], "shop")
	})
}

func TestAWSsOwnTagsAreNotAskedOfAReplacement(t *testing.T) {
	t.Parallel()
	vpc := shop(t)
	vpc.NATGateways[0].Tags = map[string]string{"aws:cloudformation:stack-name": "shop", "team": "a"}
	n := claim.adopt(t, shopSpec, vpc)
	n.loseInAWS("nat/eu-west-1a")
	n.pass()
	wantWords(t, "tags", foreignTags(n.tags("nat/eu-west-1a")), "team=a")
}

func TestWhatIsLeftAloneIsListedAndKeepsTheNetwork(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		vpc := shop(t)
		vpc.Subnets = append(vpc.Subnets, facts.SubnetDetail{Resource: facts.Resource{ID: "subnet-9"}, Zone: "eu-west-1a", CIDRBlock: "10.0.9.0/24"})
		vpc.RouteTables[1].Routes = append(vpc.RouteTables[1].Routes, facts.Route{Destination: "172.16.0.0/16", Target: "pcx-9"})
		n := f.adopt(t, shopSpec, vpc)
		equal(t, "left alone", n.status().LeftAlone, []string{"subnet 10.0.9.0/24, subnet-9", "route by pcx-9 in rtb-2 172.16.0.0/16"})
		wantFit(t, []string{n.last.Verdict.InUseReason}, "holding subnet-9, which netclaim does not manage")
		wantWords(t, "routes of a table that also serves that subnet", n.keys("route/shared/rtb-1"), "")

		vpc.Subnets = vpc.Subnets[:4]
		n.answer(awstest.Survey(vpc))
		equal(t, "left alone", n.status().LeftAlone, []string{"route by pcx-9 in rtb-2 172.16.0.0/16"})
		equal(t, "in use", n.last.Verdict.InUseReason, "")
	})
}

func TestAGatewayThatWasOnlyReferredToIsDeletedWithTheNetwork(t *testing.T) {
	t.Parallel()
	vpc := shop(t)
	n := claim.adopt(t, shopSpec, vpc)
	n.deleteClaim()
	n.settle()
	equal(t, "its ID", n.id("internet-gateway"), "igw-1")
	equal(t, "its tags", n.tags("internet-gateway"), vpc.InternetGateways[0].Tags)
	equal(t, "it is orphaned", managed.Orphans(n.Composed["internet-gateway"]), false)
	n.answer(awstest.Survey(vpc))
	n.wantOrder("-nat/eu-west-1a", "-internet-gateway", "-vpc")
}

func TestAnEditWaitsUntilAllIsTakenOver(t *testing.T) {
	t.Parallel()
	n := claim.start(t, shopSpec, opensAdoption)
	awstest.Install(n.Cluster)
	n.round()
	awstest.AnswerLookup(n.Cluster, shop(t))
	n.stall("nat/eu-west-1a")
	n.write(adoptsShop + "egress: {mode: None}")
	n.stall("nat/eu-west-1a")
	n.want("Provisioned=False/…still being taken over")
	n.settle()
	n.wantOrder("+"+sharedRoute, "-"+sharedRoute, "-nat/eu-west-1a")
}

func TestDNSHostnamesCanBeOff(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, small+"dnsHostnames: false")
		equal(t, "hostnames", awstest.Inventory(n.Cluster).VPC.DNSHostnames, false)
		n.write(small + "dnsHostnames: false, endpoints: [{service: sts, acceptInterruption: true}]")
		n.wantRefused("EditRefused", "spec.dnsHostnames: Forbidden")
	})
}

func TestAnAdoptedRouteThatItsProviderHasNotJudgedIsNudged(t *testing.T) {
	t.Parallel()
	n := claim.adopt(t, shopSpec, shop(t))
	delete(n.Composed[sharedRoute], "status")
	n.SetCondition(n.Composed[sharedRoute], "Synced", "True", "ReconcileSuccess", "")
	n.pass()
	equal(t, "the nudges", n.last.Verdict.Pace.Nudge, map[string]bool{sharedRoute: true})
}
