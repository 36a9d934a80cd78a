package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/controlplane"
)

func TestFindingsStandAndSurveysGoOnThroughAStuckRemoval(t *testing.T) {
	f := parallel(t)
	const tiers = oneZone + "tiers: [{name: public, type: Public}, {name: private}"
	s := f.build(tiers + ", {name: data, type: Isolated}]")
	s.sound()
	s.rowShows(map[string]string{"STATE": "Available", "VERIFIED": "True", "READY": "True"})
	before := f.Picture()
	id := before.idsByKey()
	routeTo := func(in ec2.ReplaceRouteInput) {
		in.RouteTableId, in.DestinationCidrBlock = new(id["table/private/euw1-az1"]), new("0.0.0.0/0")
		Call(f, f.EC2.ReplaceRoute, &in)
		s.resurvey()
	}

	routeTo(ec2.ReplaceRouteInput{GatewayId: new(id["internet-gateway"])})
	f.WaitFor(s.o, "Ready", "False")
	soFar := s.follow()
	node := accountOwner{f}.networkInterface(id[dataSubnet])
	s.submit(tiers + "]")
	// Crossplane updates a claim's Secret only while the network is Ready.
	s.says("Provisioned", "Removing", dataSubnet+" stays until it has left the status and the Secret")

	Call(f, f.EC2.AuthorizeSecurityGroupIngress, &ec2.AuthorizeSecurityGroupIngressInput{
		GroupId: new(id["group/nodes"]),
		IpPermissions: []types.IpPermission{
			{IpProtocol: new("tcp"), FromPort: new(int32(22)), ToPort: new(int32(22)), IpRanges: []types.IpRange{{CidrIp: new("0.0.0.0/0")}}},
		},
	})
	s.resurvey()
	s.says("Verified", "Findings", "leads to "+id["internet-gateway"], "has a rule that the spec does not ask for")

	// Nor does a survey that fails clear a finding.
	f.fail(awsproxy.Fault{Caller: awsproxy.ProviderNetclaim, Error: awsproxy.ErrDenied})
	s.resurvey()
	f.WaitForReason(s.survey(), "Ready", "Denied")
	s.waitPass()
	equal(t, "Ready while the route is wrong", []string{"False"}, soFar().readiness())
	equal(t, "Verified meanwhile", []string{"Findings"}, soFar().reasons("Verified"))

	// A survey clears the route though the edit is not finished. The open port stops no traffic.
	f.fail()
	routeTo(ec2.ReplaceRouteInput{NatGatewayId: new(id["nat/euw1-az1"])})
	f.WaitReady(s.o)
	s.says("Provisioned", "RemovalStuck", dataSubnet, node)
	s.says("Verified", "Findings", "has a rule that the spec does not ask for")
	accountOwner{f}.deleteInterface(node)
	s.resurvey()
	s.settle()
	s.rowShows(map[string]string{"STATE": "Findings", "VERIFIED": "False", "READY": "True"})
}

func TestAStuckRemovalCanBeUndoneAndAnEmptyTierIsNeverStuck(t *testing.T) {
	f := parallel(t)
	const both = oneZone + "tiers: [{name: data, type: Isolated}, {name: cache, type: Isolated}]\n"
	const cache = "subnet/cache/euw1-az1"
	s := f.build(both)
	owner, before, since := accountOwner{f}, s.published(), f.mark()
	node := owner.networkInterface(before.ResourceIDs[cache])

	s.submit(isolated)
	s.says("Provisioned", "RemovalStuck", cache, node, "put it back in the spec")
	s.edit(both + "tags: {team: a}")
	equal(t, "the tiers with the removal undone", before.ByTier, s.published().ByTier)
	f.Eventually(func() error {
		return differ("the tag of the same edit", "a", f.Picture().VPCs[before.VPCID].Tags["team"])
	})

	owner.deleteInterface(node)
	s.resurvey()
	s.nextSurvey()
	s.sound()
	equal(t, "the IDs once the interface has gone", before.ResourceIDs, s.published().ResourceIDs)
	equal(t, "deletions", nil, since().deletions().lines())

	soFar := s.follow()
	s.edit(isolated + "tags: {team: a}")
	equal(t, "the states of an empty tier's removal", []string{"Available", "Removing", "Available"}, soFar().reasons("Provisioned"))
	equal(t, "subnets", before.ByTier["data"], ids(f.Picture().Subnets))
}

func TestAZoneThatTheAccountLacksIsRefusedBeforeAnythingIsBuilt(t *testing.T) {
	f := parallel(t)
	s := subject{f, f.Claim("net", inVPC+"tiers: [{name: data, type: Isolated}]\navailabilityZones: [eu-west-1a, eu-west-1x]")}
	s.says("Valid", "InvalidSpec", `"eu-west-1x": is not a zone that this account can use`)
	s.says("Provisioned", "NothingBuilt")
	equal(t, "managed resources", nil, namesOf(s.providerObjects()))
	equal(t, "writes", nil, f.writeLog().lines())
}

func TestASecretThatIsTakenOrMisnamedIsNotValid(t *testing.T) {
	needsV2(t, "way for a function to read a claim's Secret")
	f := parallel(t)
	f.Apply(`{apiVersion: v1, kind: Secret, metadata: {name: net}, stringData: {password: theirs}}`)
	s := subject{f, f.Claim("net", isolated)}
	// Crossplane first tries to write the Secret when the composite is Ready.
	f.WaitReady(s.composite())
	s.says("Valid", "InvalidSecret", "spec.writeConnectionSecretToRef.name", "is not this network's")

	f.Patch(s.o, "spec: {writeConnectionSecretToRef: {name: My Secret}}")
	s.says("Valid", "InvalidSecret", `"My Secret": is not a Secret's name`)
	s.rowShows(map[string]string{"VALID": "False"})

	f.Patch(s.o, "spec: {writeConnectionSecretToRef: {name: free}}")
	s.sound()
	equal(t, "the VPC in the Secret", s.published().VPCID, f.WaitSecret("free")["vpcId"])
	equal(t, "the other Secret", map[string]string{"password": "theirs"}, f.Secret("net"))
}

func TestADenialThatDiffersEachTimeHasOneStableMessage(t *testing.T) {
	f := parallel(t)
	f.fail(awsproxy.Fault{Action: "CreateVpc", Error: awsproxy.ErrDenied, Encoded: true})
	s := subject{f, f.Claim("net", isolated)}
	s.says("Provisioned", "ResourceFailed", "not authorized to perform: ec2:CreateVpc")
	vpc := s.resource("vpc")
	retry := func() {
		was := f.Conditions(vpc).Get("Synced").Message
		f.prod(vpc)
		f.Eventually(func() error { return differ("a new denial", true, f.Conditions(vpc).Get("Synced").Message != was) })
		s.waitPass()
	}
	// Until Crossplane's cache has the new condition, a pass may write the old one back for a moment.
	retry()
	retry()

	const retries = 4
	soFar := s.follow()
	for range retries {
		retry()
	}
	messages := soFar().values(func(o *Object) string { return controlplane.ConditionsOf(o).Get("Provisioned").Message })
	equal(t, "the messages", messages[:1], messages)
	s.toldOnce("Warning", "ResourceFailed", "ec2:CreateVpc")
}

// described counts lines of kubectl describe.
type described struct {
	// conditionsEnd is the last line of the conditions, and total the last before the events.
	conditionsEnd, total int
}

func (s subject) describe() described {
	s.t.Helper()
	text := s.kubectl("describe", s.o.GetKind(), s.o.GetName())
	lines := strings.Split(text, "\n")
	start := slices.Index(lines, "  Conditions:")
	if start < 0 {
		s.t.Fatalf("want conditions in:\n%s", text)
	}
	length := slices.IndexFunc(lines[start+1:], func(line string) bool { return !strings.HasPrefix(line, "    ") })
	return described{start + 1 + length, slices.Index(lines, "Events:")}
}

func TestDescribeShowsTheConditionsEarlyWhateverTheNetworksSize(t *testing.T) {
	f := parallel(t)
	const zones = inVPC + "tiers: [{name: data, type: Isolated}]\navailabilityZoneCount: "
	s := f.build(zones + "1")
	s.sound()
	small := s.describe()
	s.edit(zones + "2")
	s.sound()
	large := s.describe()

	// A zone adds a subnet and its table here, which is the most lines that a resource can take.
	const added, linesForEach = 2, 7
	if large.conditionsEnd > 100 || large.conditionsEnd != small.conditionsEnd || large.total-small.total > added*linesForEach {
		t.Errorf("the description has %+v with one zone, and %+v with two", small, large)
	}
}
