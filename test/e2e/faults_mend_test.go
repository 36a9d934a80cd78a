package e2e

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/controlplane"
)

// These are the two faults of provider-aws that netclaim cannot undo. The claim's commands must.

var awsCommand = regexp.MustCompile(`aws ec2 (delete-route|revoke-security-group-ingress)((?: --[a-z-]+ [^ \n]+)+)`)

// mend runs the commands with which the claim says to put a route or a rule right, and returns their verbs.
func (s subject) mend() (verbs []string) {
	s.t.Helper()
	for _, command := range awsCommand.FindAllStringSubmatch(s.Conditions(s.o).Get("Verified").Message, -1) {
		flags := map[string]*string{}
		for pair := range slices.Chunk(strings.Fields(command[2]), 2) {
			flags[strings.TrimPrefix(pair[0], "--")] = &pair[1]
		}
		var err error
		switch client := s.AWS.Client(awsproxy.Test, str(flags["region"])); command[1] {
		case "delete-route":
			_, err = client.DeleteRoute(s.ctx, &ec2.DeleteRouteInput{RouteTableId: flags["route-table-id"], DestinationCidrBlock: flags["destination-cidr-block"]})
		default:
			_, err = client.RevokeSecurityGroupIngress(s.ctx, &ec2.RevokeSecurityGroupIngressInput{
				GroupId: flags["group-id"], SecurityGroupRuleIds: []string{str(flags["security-group-rule-ids"])},
			})
		}
		// Until the next survey the claim still names what has been mended, and that command then fails.
		if err == nil {
			s.t.Logf("Ran %s", command[0])
			verbs = append(verbs, command[1])
		}
	}
	return verbs
}

func TestWhatAFailedReadLeavesIsNamedWithItsMend(t *testing.T) {
	f := parallel(t)
	pool := f.addressPool("10.206.0.0/16", "")
	defer f.Delete(pool.o)
	before, after := layout{"1", "1", 443}, layout{"1", "1", 80}
	gateway := *Call(f, f.EC2.CreateVpnGateway, &ec2.CreateVpnGatewayInput{Type: types.GatewayTypeIpsec1}).VpnGateway.VpnGatewayId
	f.Allow(Access{Resources: []string{gateway}})
	s := f.build(before.spec() + "\n\t\troutes: [{name: office, tiers: [private], destinationCidrBlock: 192.168.0.0/16, vpnGatewayId: " + gateway + "}]")
	doomed := slices.DeleteFunc(s.providerObjects(), func(o *Object) bool {
		return !slices.Contains([]string{"route/private/euw1-az1/192.168.0.0/16", "ingress/nodes/tcp:443/group/nodes"}, o.GetAnnotations()[keyAnnotation])
	})
	equal(t, "resources that the edit deletes", 2, len(doomed))
	// The edit would wait for any of these whose read had failed first.
	needed := []*Object{s.resource("route/private/euw1-az1/0.0.0.0/0"), s.resource("table/private/euw1-az1"), s.resource("group/nodes")}
	for _, o := range needed {
		f.Eventually(func() error {
			f.Patch(o, pause)
			return differ("Synced", "ReconcilePaused", f.Conditions(o).Get("Synced").Reason)
		})
	}

	f.AWS.Set(func(aws *awsproxy.Behaviour) {
		aws.Faults = []awsproxy.Fault{
			{Caller: awsproxy.ProviderAWS, Action: "DescribeRouteTables", Error: awsproxy.ErrDenied},
			{Caller: awsproxy.ProviderAWS, Action: "DescribeSecurityGroupRules", Error: awsproxy.ErrDenied},
		}
	})
	s.submit(after.spec())
	for _, o := range doomed {
		was := o.GetUID()
		f.Eventually(func() error {
			return differ(controlplane.Name(o)+" is gone", true, f.Plane.Gone(f.ctx, o) == nil || o.GetUID() != was)
		})
	}
	f.AWS.Set(func(aws *awsproxy.Behaviour) { aws.Faults = nil })
	for _, o := range needed {
		f.Patch(o, resume)
	}

	var verbs []string
	f.Eventually(func() error {
		verbs = slices.Compact(sorted(append(verbs, s.mend()...)))
		return differ("commands run", []string{"delete-route", "revoke-security-group-ingress"}, verbs)
	})
	equal(t, "what AWS holds", after.planned(), outline(f.Picture()))
	f.WaitFor(s.o, "Verified", "True")
}

func TestACreateThatTheProviderDiedInIsNamedWithItsMend(t *testing.T) {
	f := env.NewFixture(t)
	// The provider stays in the create for as long as the SDK tries again.
	f.AWS.Set(func(aws *awsproxy.Behaviour) {
		aws.Faults = []awsproxy.Fault{{Action: "CreateVpc", Error: awsproxy.ErrThrottled}}
	})
	s := subject{f, f.Claim("net", isolated)}
	f.Eventually(func() error {
		for _, vpc := range s.providerObjects() {
			if vpc.GetKind() == "VPC" && isBeingCreated(vpc) {
				f.Plane.Kill(controlplane.ProviderAWS)
				f.must(f.Plane.Refresh(f.ctx, vpc))
				f.must(f.Plane.Restart(f.ctx, controlplane.ProviderAWS))
				return differ("was killed in time", true, isBeingCreated(vpc))
			}
		}
		return errors.New("the provider is not creating the VPC")
	})
	f.AWS.Set(func(aws *awsproxy.Behaviour) { aws.Faults = nil })

	s.says("Provisioned", "ResourceFailed", "vpc: the provider stopped while creating it", "kubectl annotate")
	equal(t, "what AWS holds meanwhile", nil, f.Picture().IDs())
	f.followAdvice(controlplane.ConditionsOf(s.o).Get("Provisioned").Message)
	f.WaitReady(s.o)
	equal(t, "VPCs", 1, len(f.Picture().VPCs))
}

// isBeingCreated compares times that are all written alike.
func isBeingCreated(o *Object) bool {
	return o.GetAnnotations()[createPending] > o.GetAnnotations()["crossplane.io/external-create-failed"]
}
