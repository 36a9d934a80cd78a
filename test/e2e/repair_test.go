package e2e

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/controlplane"
)

// heals waits until the resource has another ID than this, and the network is sound. It does nothing to hasten that.
func (s subject) heals(key, deadID string) (id string) {
	s.t.Helper()
	s.Eventually(func() error {
		id = s.published().ResourceIDs[key]
		return differ("whether "+key+" has a new ID", true, id != "" && id != deadID)
	})
	s.sound()
	return id
}

// deletions are the calls that asked AWS to delete or release something.
func (l writeLog) deletions() writeLog {
	return slices.DeleteFunc(slices.Clone(l), func(w keyedWrite) bool {
		return !strings.HasPrefix(w.Action, "Delete") && !strings.HasPrefix(w.Action, "Release")
	})
}

func (s subject) compositesSecret() (secret corev1.Secret) {
	s.t.Helper()
	name := controlplane.Field(s.composite(), "spec", "writeConnectionSecretToRef", "name")
	s.must(s.Plane.Client.Get(s.ctx, client.ObjectKey{Namespace: "crossplane-system", Name: name}, &secret))
	return secret
}

func TestASubnetDeletedInAWSComesBackWithItsRange(t *testing.T) {
	f := parallel(t)
	s := f.build(oneZone + "tiers: [{name: data, type: Isolated}, {name: cache, type: Isolated}]")
	s.sound()
	before := f.Picture()
	dead, soFar, since := before.idsByKey()[dataSubnet], s.follow(), f.mark()

	deleted := time.Now()
	Call(f, f.EC2.DeleteSubnet, &ec2.DeleteSubnetInput{SubnetId: &dead})
	id := s.heals(dataSubnet, dead)
	t.Logf("The subnet was asked for again after %s, and the network was sound after %s.",
		since()[0].Time.Sub(deleted).Round(time.Second), time.Since(deleted).Round(time.Second))
	after := f.Picture()
	equal(t, "AWS", outline(before), outline(after))
	equal(t, "the new subnet's range", before.Subnets[dead].CIDR, after.Subnets[id].CIDR)
	equal(t, "deletions", nil, since().deletions().lines())
	s.toldOnce("Normal", "Repaired", dataSubnet, dead)
	for _, o := range soFar() {
		if controlplane.ConditionsOf(o).Get("Ready").Status != "True" && strings.Contains(fmt.Sprint(statusOf(o)["subnets"]), dead) {
			t.Errorf("the dead ID is published beside %s", controlplane.ConditionsOf(o))
			break
		}
	}

	// While it cannot be made again, the subnet is blamed, and its ID is withheld.
	s.settle()
	f.fail(awsproxy.Fault{Action: "CreateSubnet", Error: awsproxy.ErrDenied})
	Call(f, f.EC2.DeleteSubnet, &ec2.DeleteSubnetInput{SubnetId: &id})
	s.resurvey()
	s.says("Verified", "Findings", "Subnet "+dataSubnet+" ("+id+") is gone")
	f.WaitFor(s.o, "Ready", "False")
	equal(t, "the tier's subnets", nil, s.published().ByTier["data"])
	// Crossplane copies this to the claim's Secret only while the network is Ready.
	equal(t, "the subnets in the composite's Secret", `{"eu-west-1b":{"cache":"`+before.idsByKey()["subnet/cache/euw1-az1"]+`"}}`,
		string(s.compositesSecret().Data["subnetsByZone"]))
	f.fail()
	id = s.heals(dataSubnet, id)
	f.Eventually(func() error { return lacks(f.Secret("net")["subnetsByZone"], id) })
	equal(t, "AWS", outline(before), outline(f.Picture()))
}

func TestANATGatewayDeletedInAWSComesBackAndNoEventHoldsACommand(t *testing.T) {
	f := parallel(t)
	s := f.build(oneZone)
	s.sound()
	dead, was := theOnly(f, f.Picture().NATs)

	Call(f, f.EC2.DeleteNatGateway, &ec2.DeleteNatGatewayInput{NatGatewayId: &dead})
	s.resurvey()
	id := s.heals("nat/euw1-az1", dead)
	after := f.Picture()
	equal(t, "the private subnet's way out", id, after.Egress(s.published().Private[0]))
	equal(t, "the new gateway's address", was.Address, after.NATs[id].Address)
	s.toldOnce("Normal", "Repaired", dead)
	for _, e := range s.events("") {
		if strings.Contains(e.Message, "kubectl ") || strings.Contains(e.Message, "aws ec2 ") {
			t.Errorf("the event %s holds a command: %s", e.Reason, e.Message)
		}
	}
}

func TestAnAttachmentDeletedInAWSComesBackWithAWarning(t *testing.T) {
	f := parallel(t)
	transit := accountOwner{f}.transitGateway()
	settings := f.ownSettings("access: [{namespaces: [$NAMESPACE], providerConfigs: [$NAMESPACE], resources: [" + transit + "]}]")
	s := f.build(settings + isolated + "transitGateway: {id: " + transit + "}")
	s.sound()
	dead, _ := theOnly(f, f.Picture().Attachments)
	var key string
	for k, id := range s.published().ResourceIDs {
		if id == dead {
			key = k
		}
	}

	Call(f, f.EC2.DeleteTransitGatewayVpcAttachment, &ec2.DeleteTransitGatewayVpcAttachmentInput{TransitGatewayAttachmentId: &dead})
	// No survey reads attachments, so this stands for the provider's poll.
	f.prod(s.resource(key))
	id := s.heals(key, dead)
	equal(t, "attachments", []string{id}, ids(f.Picture().Attachments))
	s.toldOnce("Warning", "Replaced", dead, id, "acceptance and the hub's routes to it were lost")
}

func TestAHoldPausesEveryResourceAndLeavesDriftAlone(t *testing.T) {
	f := parallel(t)
	s := f.build(isolated)
	s.sound()
	before, status := f.Picture(), s.published()
	const rule = "egress/nodes/all/0.0.0.0/0"

	f.Patch(s.o, "metadata: {annotations: {aws.netclaim.dev/hold: incident 7}}")
	s.says("Provisioned", "Held", "incident 7")
	for _, o := range s.providerObjects() {
		f.WaitForReason(o, "Synced", "ReconcilePaused")
	}
	s.rowShows(map[string]string{"STATE": "Held"})
	s.waitRefusal("on hold")

	since := f.mark()
	Call(f, f.EC2.RevokeSecurityGroupEgress, &ec2.RevokeSecurityGroupEgressInput{
		GroupId: new(status.Groups["nodes"]), SecurityGroupRuleIds: []string{status.ResourceIDs[rule]},
	})
	f.Patch(s.o, "spec: {tags: {team: a}}")
	s.resurvey()
	s.says("Verified", "Findings", rule, "is missing")
	f.prod(s.providerObjects()...)
	f.Consistently(func() error { return differ("writes", nil, since().lines()) })

	f.Patch(s.o, "metadata: {annotations: {aws.netclaim.dev/hold: null}}")
	s.heals(rule, status.ResourceIDs[rule])
	s.settle()
	equal(t, "AWS once the hold is lifted", outline(before), outline(f.Picture()))
	f.Eventually(func() error { return differ("the tag that waited", "a", f.Picture().VPCs[status.VPCID].Tags["team"]) })
	equal(t, "resources that are not paused", len(s.providerObjects()), len(f.awsResources()))
}

func TestASurveyWithAnotherAccountsCredentialsCostsNothing(t *testing.T) {
	f := parallel(t)
	other := env.NewFixture(t)
	s := f.build(isolated)
	s.sound()
	uids := func() map[string]bool {
		all := map[string]bool{}
		for _, o := range s.Managed("net") {
			all[string(o.GetUID())] = true
		}
		return all
	}
	useKeysOf := func(account *Fixture) {
		f.Patch(clusterObject(providerAPI, "ProviderConfig", f.Namespace), "spec: {credentials: {secretRef: {name: aws-"+account.Namespace+"}}}")
		s.resurvey()
	}
	objects, status, secret, soFar, since := uids(), s.published(), f.WaitSecret("net"), s.follow(), f.mark()

	useKeysOf(other)
	s.says("Verified", "WrongAccount", other.AWS.ID, f.AWS.ID)
	f.Consistently(func() error { return differ("writes", nil, since().lines()) })
	equal(t, "the status", status, s.published())
	equal(t, "the Secret", secret, f.Secret("net"))

	useKeysOf(f)
	s.sound()
	equal(t, "Ready throughout", []string{"True"}, soFar().readiness())
	equal(t, "the same objects", true, maps.Equal(objects, uids()))
	equal(t, "writes in the other account", nil, other.AWS.Writes())
}
