package e2e

import (
	"slices"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/netclaim/netclaim/test/awsproxy"
)

const (
	dataSubnet = "subnet/data/euw1-az1"

	pause  = `metadata: {annotations: {crossplane.io/paused: "true"}}`
	resume = `metadata: {annotations: {crossplane.io/paused: null}}`
)

// fail has AWS fail these calls from now on, and no others.
func (f *Fixture) fail(faults ...awsproxy.Fault) {
	f.AWS.Set(func(b *awsproxy.Behaviour) { b.Faults = faults })
}

// protect writes a Usage of a cluster-scoped object, as an administrator would.
func (f *Fixture) protect(o *Object) *Object {
	f.t.Helper()
	apiVersion, kind := f.clusterUsage()
	usage := f.Apply(`
		apiVersion: ` + apiVersion + `
		kind: ` + kind + `
		metadata: {name: $NAMESPACE}
		spec:
		  reason: held by hand
		  of: {apiVersion: ` + o.GetAPIVersion() + `, kind: ` + o.GetKind() + `, resourceRef: {name: ` + o.GetName() + `}}`)
	f.WaitReady(usage)
	return usage
}

func TestAUsageOfTheVPCOrAPauseKeepsTheWholeNetwork(t *testing.T) {
	f := parallel(t)
	s := f.build(isolated)
	xr, since := subject{f, s.composite()}, f.mark()

	usage := f.protect(s.resource("vpc"))
	s.waitRefusal(usage.GetKind() + " " + f.Namespace)
	f.Delete(usage)
	f.WaitGone(usage)
	f.Eventually(func() error { return f.DryRunDelete(s.o.DeepCopy()) })

	// A refusal leaves its mark, which must not pass for a deletion that is under way.
	xr.waitRefusal("NetworkClaim")
	f.Patch(s.o, pause)
	f.WaitForReason(s.o, "Synced", "ReconcilePaused")
	f.Delete(s.o)
	xr.says("Provisioned", "DeletionBlocked", "nothing is deleted while the claim is paused")
	s.rowShows(map[string]string{"STATE": "ReconcilePaused"})
	f.Consistently(func() error { return differ("writes", nil, since().lines()) })

	// Now it is too late to refuse the request, so the deletion waits.
	usage = f.protect(s.resource("vpc"))
	f.Patch(s.o, resume)
	xr.says("Provisioned", "DeletionBlocked", "in use by "+usage.GetKind()+" "+f.Namespace)
	equal(t, "writes", nil, since().lines())
	f.Delete(usage)
	s.waitErased()
}

func TestADeletionWhoseClaimIsForcedAwayEndsAndFreesTheName(t *testing.T) {
	f := parallel(t)
	s := f.build(isolated)
	xr, vpc, since := s.composite(), s.resource("vpc"), f.mark()

	f.fail(awsproxy.Fault{Action: "DeleteVpc", Error: awsproxy.ErrDenied})
	f.Delete(s.o)
	f.waitWrite(since, "DeleteVpc vpc UnauthorizedOperation")
	f.Patch(s.o, "metadata: {finalizers: null}")
	f.WaitGone(s.o)
	f.fail()
	f.prod(vpc)

	f.WaitGone(xr)
	s.waitErased()
	equal(t, "what was created meanwhile", nil, slices.DeleteFunc(since(), func(w keyedWrite) bool { return w.Created == "" }).lines())
	equal(t, "Usages left", nil, namesOf(s.composed()))

	s = f.build(isolated)
	id, _ := theOnly(f, f.Picture().VPCs)
	equal(t, "the VPC of the next claim of that name", id, s.published().VPCID)
}

func TestOnlyASurveyTakenAfterTheRequestLetsADeletionBegin(t *testing.T) {
	f := parallel(t)
	owner, s := accountOwner{f}, f.build(isolated)
	s.sound()
	xr, survey, status, since := subject{f, s.composite()}, s.survey(), s.published(), f.mark()

	// The last survey is fresh and shows an empty network, when the deletion is asked for.
	f.Patch(survey, pause)
	node := owner.networkInterface(status.Isolated[0])
	f.Delete(s.o)
	xr.says("Provisioned", "Deleting", "checking that nothing uses the network")
	f.Patch(survey, resume)
	xr.says("Provisioned", "DeletionBlocked", node)
	s.shows("nothing is deleted", node)
	s.rowShows(map[string]string{"STATE": "Deleting"})

	f.Patch(survey, pause)
	xr.says("Verified", "SurveyStale")
	f.Consistently(func() error { return differ("writes", nil, since().lines()) })
	xr.says("Provisioned", "DeletionBlocked", node)

	owner.deleteInterface(node)
	f.Patch(survey, resume)
	s.waitErased()
}

func TestGuardDutysLeftoversAreNamedBeforeAnythingIsDeleted(t *testing.T) {
	f := parallel(t)
	s := f.build(isolated)
	s.sound()
	survey, status, since := s.survey(), s.published(), f.mark()

	// With no survey to see them first, the request is accepted.
	f.Patch(survey, pause)
	group := Call(f, f.EC2.CreateSecurityGroup, &ec2.CreateSecurityGroupInput{
		VpcId: &status.VPCID, GroupName: new("GuardDutyManagedSecurityGroup-" + status.VPCID), Description: new("GuardDuty"),
	}).GroupId
	endpoint := Call(f, f.EC2.CreateVpcEndpoint, &ec2.CreateVpcEndpointInput{
		VpcId: &status.VPCID, VpcEndpointType: types.VpcEndpointTypeInterface, ServiceName: new("com.amazonaws.eu-west-1.guardduty-data"),
		SubnetIds: status.Isolated, SecurityGroupIds: []string{*group},
	}).VpcEndpoint.VpcEndpointId
	f.Delete(s.o)
	f.Patch(survey, resume)

	deleteGroup := "aws ec2 delete-security-group --group-id " + *group + " --region " + Region
	s.shows("nothing is deleted", "aws ec2 delete-vpc-endpoints --vpc-endpoint-ids "+*endpoint+" --region "+Region, deleteGroup)
	Call(f, f.EC2.DeleteVpcEndpoints, &ec2.DeleteVpcEndpointsInput{VpcEndpointIds: []string{*endpoint}})
	s.resurvey()
	subject{f, s.composite()}.says("Provisioned", "DeletionBlocked", "run `"+deleteGroup)
	equal(t, "writes", nil, since().lines())

	Call(f, f.EC2.DeleteSecurityGroup, &ec2.DeleteSecurityGroupInput{GroupId: group})
	s.resurvey()
	s.waitErased()
}
