package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/ec2"

	"github.com/netclaim/netclaim/test/awsproxy"
)

const (
	publicRole  = "kubernetes.io/role/elb=1"
	privateRole = "kubernetes.io/role/internal-elb=1"
)

func existingSpec(verification, vpc string, subnets ...string) string {
	return fmt.Sprintf("region: eu-west-1\nexisting: {verification: %s, vpcId: %s, subnetIds: [%s]}\n", verification, vpc, strings.Join(subnets, ", "))
}

func neverWritten(f *Fixture) {
	f.t.Helper()
	equal(f.t, "the providers' writes", nil, f.AWS.Writes(awsproxy.ProviderAWS, awsproxy.ProviderNetclaim))
}

func TestExistingNetworkIsPublishedAndNeverWritten(t *testing.T) {
	f := parallel(t)
	owner := accountOwner{f}
	vpc := owner.vpc("10.0.0.0/16")
	public := owner.subnet(vpc, "a", "10.0.0.0/24", publicRole)
	privateA, privateB := owner.subnet(vpc, "a", "10.0.1.0/24", privateRole), owner.subnet(vpc, "b", "10.0.2.0/24", privateRole)
	owner.routeOut(vpc, public, owner.internetGateway(vpc))
	owner.route(owner.mainTable(vpc), "0.0.0.0/0", owner.publicNAT(public))
	_, address := theOnly(f, f.Picture().Addresses)
	// With one item to a page, a reader that stops at the first sees next to nothing.
	f.AWS.Set(func(b *awsproxy.Behaviour) { b.PageSize = 1 })

	s := subject{f, f.Claim("net", existingSpec("Enforce", vpc, public, privateA))}
	s.says("Valid", "InvalidSpec", "spec.existing.vpcId", "is not open to namespace")
	equal(t, "reads while the VPC is closed to the namespace", 0, f.AWS.Reads(awsproxy.ProviderNetclaim))

	f.Allow(Access{Resources: []string{vpc}})
	s.sound()
	equal(t, "the Secret", map[string]string{
		"region": Region, "vpcId": vpc, "cidrBlock": "10.0.0.0/16", "availabilityZones": "eu-west-1a",
		"subnetIds": public + "," + privateA, "publicSubnetIds": public, "privateSubnetIds": privateA,
		"isolatedSubnetIds": "", "podSubnetIds": "", "securityGroupIds": "{}",
		"subnetsByZone": fmt.Sprintf(`{"eu-west-1a":{"private":%q,"public":%q}}`, privateA, public),
	}, f.WaitSecret("net"))

	s.submit(existingSpec("Enforce", vpc, public, privateA) + "tags: {team: a}")
	s.says("Valid", "EditRefused", "spec.tags", "never modifies")

	s.submit(existingSpec("Enforce", vpc, privateB, public, privateA) + "cluster: {type: EKS, names: [blue]}")
	f.Eventually(func() error {
		return differ("the subnets for EKS", []string{privateA, privateB}, s.published().EKS.VPCConfig.SubnetIDs)
	})
	s.sound()
	equal(t, "the addresses that traffic leaves by", []string{address.IP}, s.published().NATPublicIPs)

	f.Delete(s.o)
	f.WaitGone(s.o)
	neverWritten(f)
}

func TestExistingNetworksWithoutNATGatewaysAreSound(t *testing.T) {
	f := parallel(t)
	owner := accountOwner{f}
	vpc, transit := owner.vpc("10.0.0.0/16"), owner.transitGateway()
	closed := owner.subnet(vpc, "a", "10.0.0.0/24")
	viaBox, viaTransit := owner.subnet(vpc, "a", "10.0.1.0/24", privateRole), owner.subnet(vpc, "b", "10.0.2.0/24", privateRole)
	Call(f, f.EC2.CreateTransitGatewayVpcAttachment, &ec2.CreateTransitGatewayVpcAttachmentInput{TransitGatewayId: &transit, VpcId: &vpc, SubnetIds: []string{viaTransit}})
	owner.routeOut(vpc, viaBox, owner.instance(closed))
	owner.routeOut(vpc, viaTransit, transit)
	f.Allow(Access{Resources: []string{vpc}})

	s := subject{f, f.Claim("net", existingSpec("Enforce", vpc, closed, viaBox, viaTransit))}
	s.sound()
	got := s.published()
	equal(t, "public, private and isolated subnets", [][]string{nil, {viaBox, viaTransit}, {closed}}, [][]string{got.Public, got.Private, got.Isolated})
}

func TestSharedSubnetsAreSoundThoughTagsAndGatewaysAreHidden(t *testing.T) {
	f := parallel(t)
	owner := accountOwner{f}
	vpc := owner.vpc("10.0.0.0/16")
	public, private := owner.subnet(vpc, "a", "10.0.0.0/24", publicRole), owner.subnet(vpc, "a", "10.0.1.0/24", privateRole)
	owner.routeOut(vpc, public, owner.internetGateway(vpc))
	nat := owner.publicNAT(public)
	owner.routeOut(vpc, private, nat)
	f.AWS.Set(func(b *awsproxy.Behaviour) { b.Shared = true })
	f.Allow(Access{Resources: []string{vpc}})

	s := subject{f, f.Claim("net", existingSpec("Enforce", vpc, public, private))}
	s.sound()
	got := s.published()
	equal(t, "public and private subnets, and NAT addresses", [][]string{{public}, {private}, nil}, [][]string{got.Public, got.Private, got.NATPublicIPs})

	// The state of a route is what a participant can still see.
	Call(f, f.EC2.DeleteNatGateway, &ec2.DeleteNatGatewayInput{NatGatewayId: &nat})
	s.resurvey()
	s.says("Verified", "Findings", "the route to "+nat+" is a blackhole")
	neverWritten(f)
}

func TestEachFindingIsReportedAndOnlyEnforceWithholdsTheNetwork(t *testing.T) {
	f := parallel(t)
	owner := accountOwner{f}
	vpc, otherVPC := owner.vpc("172.20.0.0/16"), owner.vpc("10.1.0.0/16")
	owner.setDNS(vpc, false)
	const missing = "subnet-0123456789abcdef0"
	stray := owner.subnet(otherVPC, "a", "10.1.0.0/24")
	public := owner.subnet(vpc, "a", "172.20.0.0/24", publicRole)
	untagged := owner.subnet(vpc, "a", "172.20.1.0/24")
	mistagged := owner.subnet(vpc, "b", "172.20.2.0/24", privateRole, publicRole)
	othersOnly := owner.subnet(vpc, "c", "172.20.3.0/24", privateRole, "kubernetes.io/cluster/green=shared")
	pendingOut := owner.subnet(vpc, "c", "172.20.4.0/24")
	full := owner.subnet(vpc, "a", "172.20.5.0/28")

	owner.routeOut(vpc, public, owner.internetGateway(vpc))
	box := owner.networkInterface(public)
	blackholed := owner.routeOut(vpc, untagged, box)
	owner.deleteInterface(box)
	walledIn := owner.publicNAT(full)
	owner.routeOut(vpc, mistagged, walledIn)
	for range 4 {
		owner.networkInterface(full)
	}
	// AWS takes a route to a gateway that is pending, which may then fail.
	f.AWS.Set(func(b *awsproxy.Behaviour) { b.NATPending, b.NATFailure = awsproxy.Forever, "No capacity" })
	failed := owner.publicNAT(public)
	owner.routeOut(vpc, othersOnly, failed)
	f.AWS.Set(func(b *awsproxy.Behaviour) { b.NATPending, b.NATFailure = 0, "" })
	f.AWS.Set(func(b *awsproxy.Behaviour) { b.NATPending = awsproxy.Forever })
	pending := owner.publicNAT(public)
	owner.routeOut(vpc, pendingOut, pending)

	findings := []struct{ reason, resource, problem, fix string }{
		{"a subnet that is not there", missing, "does not exist", "correct spec.existing.subnetIds"},
		{"a subnet of another VPC", stray, "is not in " + vpc, "correct spec.existing.subnetIds"},
		{"no DNS resolution", vpc, "DNS resolution turned off", "--enable-dns-support"},
		{"no DNS hostnames", vpc, "DNS hostnames turned off", "--enable-dns-hostnames"},
		{"no room for a load balancer", full, "too few free addresses", "free some addresses"},
		{"no role tag", untagged, "lacks the tag kubernetes.io/role/internal-elb", "create-tags --resources " + untagged},
		{"the public role on a private subnet", mistagged, "is tagged kubernetes.io/role/elb", "delete-tags --resources " + mistagged},
		{"another cluster's tag", othersOnly, "only for other clusters (green)", "Key=kubernetes.io/cluster/blue"},
		{"a route to nothing", blackholed, box + " is a blackhole", "replace-route --route-table-id " + blackholed},
		{"a NAT gateway with no way out", walledIn, "no route to an internet gateway", "put the NAT gateway in a public subnet"},
		{"a failed NAT gateway", failed, `AWS says "No capacity"`, "replace-route"},
		{"a pending NAT gateway", pending, "is pending", "wait nat-gateway-available"},
		{"a range that the cluster uses itself", vpc, "overlaps 172.20.0.1/32", "use a range outside it"},
	}

	f.Allow(Access{Resources: []string{vpc}})
	claims := map[string]subject{}
	for _, mode := range []string{"Enforce", "Warn"} {
		claims[mode] = subject{f, f.Claim(strings.ToLower(mode),
			existingSpec(mode, vpc, missing, stray, public, untagged, mistagged, othersOnly, pendingOut, full)+"cluster: {type: ROSA, names: [blue]}")}
	}
	for mode, s := range claims {
		message := f.WaitForReason(s.o, "Verified", "Findings").Message
		for _, want := range findings {
			found := false
			for line := range strings.Lines(message) {
				problem, fix, _ := strings.Cut(line, ". Fix: ")
				found = found || strings.Contains(problem, want.resource) && strings.Contains(problem, want.problem) && strings.Contains(fix, want.fix)
			}
			if !found {
				t.Errorf("%s does not report %s: want %+v in:\n%s", mode, want.reason, want, message)
			}
		}
	}
	f.WaitReady(claims["Warn"].o)
	equal(t, "the VPC in the Secret under Warn", vpc, f.WaitSecret("warn")["vpcId"])
	enforced := claims["Enforce"]
	equal(t, "Ready under Enforce", "False", string(f.Conditions(enforced.o).Get("Ready").Status))
	equal(t, "the Secret under Enforce", nil, f.Secret("enforce"))
	equal(t, "subnets in the status under Enforce", nil, enforced.published().ByTier)

	owner.setDNS(vpc, true)
	enforced.submit(existingSpec("Enforce", vpc, public))
	enforced.sound()
	equal(t, "the Secret once nothing is found", public, f.WaitSecret("enforce")["subnetIds"])
	neverWritten(f)
}

func TestFailedSurveySaysWhyAndRecoversByItself(t *testing.T) {
	f := parallel(t)
	owner := accountOwner{f}
	vpc := owner.vpc("10.0.0.0/16")
	subnet := owner.subnet(vpc, "a", "10.0.0.0/24")
	f.Allow(Access{Resources: []string{"vpc-*"}})

	const mistyped = "vpc-0123456789abcdef0"
	s := subject{f, f.Claim("net", existingSpec("Enforce", mistyped, subnet))}
	s.says("Verified", "VPCNotFound", mistyped)
	s.submit(existingSpec("Enforce", vpc, subnet))
	s.sound()

	for _, c := range []struct {
		reason, phrase string
		fault          awsproxy.Fault
		// ready is whether the claim stays so: not knowing is no finding, but a missing VPC is.
		ready string
	}{
		{"Throttled", "RequestLimitExceeded", awsproxy.Fault{Error: awsproxy.ErrThrottled}, "True"},
		{"Denied", "ec2:DescribeRouteTables", awsproxy.Fault{Action: "DescribeRouteTables", Error: awsproxy.ErrDenied}, "True"},
		{"VPCNotFound", vpc, awsproxy.Fault{Action: "DescribeVpcs", Error: awsproxy.Error{
			Status: http.StatusBadRequest, Code: "InvalidVpcID.NotFound", Message: "The vpc ID '" + vpc + "' does not exist",
		}}, "False"},
	} {
		f.AWS.Set(func(b *awsproxy.Behaviour) { b.Faults = []awsproxy.Fault{c.fault} })
		s.resurvey()
		s.says("Verified", c.reason, c.phrase)
		f.Eventually(func() error {
			return differ("Ready when "+c.reason, c.ready, string(f.Conditions(s.o).Get("Ready").Status))
		})
		f.AWS.Set(func(b *awsproxy.Behaviour) { b.Faults = nil })
		s.sound()
	}
}
