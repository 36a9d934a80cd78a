package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/netclaim/netclaim/test/awsproxy"
)

// surveyed is the part of a survey's facts that these tests read.
type surveyed struct {
	ObservedAt        metav1.Time `json:"observedAt"`
	ForeignInterfaces struct {
		Count int `json:"count"`
	} `json:"foreignInterfaces"`
	RouteTables []struct {
		ID     string `json:"id"`
		Routes []struct {
			Target string `json:"target"`
		} `json:"routes"`
	} `json:"routeTables"`
}

// routes reports whether a table has a route to the target.
func (s surveyed) routes(table, target string) bool {
	for _, t := range s.RouteTables {
		for _, r := range t.Routes {
			if t.ID == table && r.Target == target {
				return true
			}
		}
	}
	return false
}

func (s subject) survey() *Object {
	s.t.Helper()
	surveys := slices.DeleteFunc(s.Managed(s.o.GetName()), func(o *Object) bool { return o.GetKind() != "NetworkSurvey" })
	if len(surveys) != 1 {
		s.t.Fatalf("want one survey, got %v", namesOf(surveys))
	}
	return surveys[0]
}

// nextSurvey waits for the first survey that begins from now on. It does nothing to hasten it.
func (s subject) nextSurvey() surveyed {
	s.t.Helper()
	now, survey := time.Now(), s.survey()
	var status struct {
		AtProvider surveyed `json:"atProvider"`
	}
	s.Eventually(func() error {
		s.Read(survey, "status", &status)
		return differ("a new survey has been taken", true, status.AtProvider.ObservedAt.After(now))
	})
	return status.AtProvider
}

// resurvey has the provider read AWS now, and not at its next poll.
func (s subject) resurvey() {
	s.t.Helper()
	s.prod(s.survey())
}

func TestWhatIsBrokenBehindCrossplanesBackShowsAfterOneSurvey(t *testing.T) {
	f := parallel(t)
	s := f.build(oneZone)
	s.sound()
	before := f.Picture()
	nat, _ := theOnly(f, before.NATs)
	internet, _ := theOnly(f, before.Gateways)
	private, nodes := s.published().Private[0], s.published().Groups["nodes"]
	table := before.Subnets[private].RouteTable

	// provider-aws notices neither of these.
	Call(f, f.EC2.ReplaceRoute, &ec2.ReplaceRouteInput{RouteTableId: &table, DestinationCidrBlock: new("0.0.0.0/0"), GatewayId: &internet})
	Call(f, f.EC2.AuthorizeSecurityGroupIngress, &ec2.AuthorizeSecurityGroupIngressInput{GroupId: &nodes, IpPermissions: []types.IpPermission{
		{IpProtocol: new("tcp"), FromPort: new(int32(22)), ToPort: new(int32(22)), IpRanges: []types.IpRange{{CidrIp: new("0.0.0.0/0")}}},
	}})
	equal(t, "the next survey shows the route", true, s.nextSurvey().routes(table, internet))
	s.says("Verified", "Findings",
		"leads to "+internet+", not to "+nat, "replace-route --route-table-id "+table+" --destination-cidr-block 0.0.0.0/0 --nat-gateway-id "+nat,
		"has a rule that the spec does not ask for", "revoke-security-group-ingress --group-id "+nodes)
	f.WaitFor(s.o, "Ready", "False")

	Call(f, f.EC2.ReplaceRoute, &ec2.ReplaceRouteInput{RouteTableId: &table, DestinationCidrBlock: new("0.0.0.0/0"), NatGatewayId: &nat})
	s.resurvey()
	// A rule too many stops no traffic.
	f.WaitReady(s.o)
	s.says("Verified", "Findings", "has a rule that the spec does not ask for")

	// Paused, provider-aws cannot be the first to notice, however slow the machine.
	for _, o := range []*Object{s.resource("nat/euw1-az1"), s.resource("route/private/euw1-az1/0.0.0.0/0")} {
		// A pass of the function that is under way can undo the patch.
		f.Eventually(func() error {
			f.Patch(o, `metadata: {annotations: {crossplane.io/paused: "true"}}`)
			return differ("Synced", "ReconcilePaused", f.Conditions(o).Get("Synced").Reason)
		})
	}
	Call(f, f.EC2.DeleteNatGateway, &ec2.DeleteNatGatewayInput{NatGatewayId: &nat})
	s.resurvey()
	s.says("Verified", "Findings", "NAT gateway nat/euw1-az1 ("+nat+") is gone", "is a blackhole")
	f.WaitFor(s.o, "Ready", "False")
}

func TestOthersInterfacesHoldANetworkAndItsStuckSubnetKeepsItsWaysOut(t *testing.T) {
	f := parallel(t)
	owner := accountOwner{f}
	transit := owner.transitGateway()
	f.Allow(Access{Resources: []string{transit}})
	s, before := f.buildProven(oneZone+`
		tiers: [{name: private}]
		endpoints: [{service: s3}, {service: sts}]
		egress: {mode: External, targets: [{transitGatewayId: %s}]}`, transit)
	vpc, private := s.published().VPCID, s.published().Private[0]
	mayDelete := func() error { return f.DryRunDelete(s.o.DeepCopy()) }
	heldBy := func(id string) {
		t.Helper()
		s.resurvey()
		s.waitRefusal(id, "aws.netclaim.dev/allow-deletion=true")
	}

	guardDuty := Call(f, f.EC2.CreateVpcEndpoint, &ec2.CreateVpcEndpointInput{
		VpcId: &vpc, VpcEndpointType: types.VpcEndpointTypeInterface, ServiceName: new("com.amazonaws.eu-west-1.guardduty-data"), SubnetIds: []string{private},
	}).VpcEndpoint
	node := owner.networkInterface(private)
	heldBy(node)

	// The interfaces of GuardDuty, the endpoint and the attachment are still there.
	owner.deleteInterface(node)
	equal(t, "interfaces that count in the next survey", 0, s.nextSurvey().ForeignInterfaces.Count)
	s.waitRefusal("delete-vpc-endpoints --vpc-endpoint-ids " + *guardDuty.VpcEndpointId)
	Call(f, f.EC2.DeleteVpcEndpoints, &ec2.DeleteVpcEndpointsInput{VpcEndpointIds: []string{*guardDuty.VpcEndpointId}})
	s.resurvey()
	f.Eventually(mayDelete)

	node = owner.networkInterface(private)
	heldBy(node)
	f.Patch(s.o, `metadata: {annotations: {aws.netclaim.dev/allow-deletion: "true"}}`)
	f.Eventually(mayDelete)
	stuck := s.resource("subnet/private/euw1-az1")
	since := f.mark()
	f.Delete(s.o)
	s.shows("subnet/private/euw1-az1", "DependencyViolation")
	equal(t, "AWS while the subnet is stuck", before, f.Picture())
	equal(t, "writes while it is stuck", []string{"DeleteSubnet"}, slices.Compact(since().actions()))

	owner.deleteInterface(node)
	f.prod(stuck)
	s.waitErased()
}

func TestAccountsZonesCorrectTheBuiltInTable(t *testing.T) {
	f := parallel(t)
	f.AWS.Set(func(b *awsproxy.Behaviour) { b.ClosedZones = []string{"euw1-az1"} })
	s := subject{f, f.Claim("net", isolated)}
	s.sound()
	id, subnet := theOnly(f, f.Picture().Subnets)
	equal(t, "the zone, with the table's first one closed", "euw1-az2", subnet.ZoneID)

	since := f.mark()
	s.submit(inVPC + "tiers: [{name: data, type: Isolated}]\navailabilityZones: [" + subnet.Zone + ", eu-west-1z]")
	s.says("Valid", "EditRefused", `"eu-west-1z": is not a zone that this account can use`)

	f.AWS.Set(func(b *awsproxy.Behaviour) { b.ClosedZones = nil })
	s.resurvey()
	s.says("Valid", "EditRefused", "eu-west-1a", "eu-west-1b", "eu-west-1c")
	s.submit(isolated)
	s.sound()
	equal(t, "the subnets once the first zone is open", []string{id}, s.published().Isolated)
	equal(t, "writes once it is open", nil, since().lines())
}

func TestRegionThatIsNewerThanTheTableGetsTheAccountsZones(t *testing.T) {
	f := parallel(t)
	subject{f, f.Claim("net", strings.Replace(isolated, Region, awsproxy.NewRegion, 1))}.sound()
	_, subnet := theOnly(f, f.PictureOf(awsproxy.NewRegion).Subnets)
	equal(t, "the zone, which is not the Local Zone", "euf1-az1", subnet.ZoneID)
}
