package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/netclaim/netclaim/test/controlplane"
)

const recordAnnotation = "aws.netclaim.dev/record"

// waitRemade waits until another object has taken the place of each, and is Ready.
func (s subject) waitRemade(objects ...*Object) {
	s.t.Helper()
	s.Eventually(func() error {
		present := s.Managed(s.o.GetName())
		for _, old := range objects {
			key := old.GetAnnotations()[keyAnnotation]
			remade := func(o *Object) bool {
				ready := controlplane.ConditionsOf(o).Get("Ready").Status == "True"
				return o.GetAnnotations()[keyAnnotation] == key && o.GetUID() != old.GetUID() && ready
			}
			if !slices.ContainsFunc(present, remade) {
				return fmt.Errorf("%s has no new object that is Ready", key)
			}
		}
		return nil
	})
}

// deleteObjects deletes managed resources by hand, and waits until they have been made again.
func (s subject) deleteObjects(objects ...*Object) {
	s.t.Helper()
	for _, o := range objects {
		s.Delete(o)
	}
	s.waitRemade(objects...)
	s.settle()
}

// butTags leaves out the writes by which provider-aws tags a resource with the name of its new object.
func (l writeLog) butTags() writeLog {
	return slices.DeleteFunc(slices.Clone(l), func(w keyedWrite) bool { return strings.HasSuffix(w.Action, "Tags") })
}

func TestALostRecordIsRebuiltWithTheSameZonesAndAccount(t *testing.T) {
	f := parallel(t)
	other := env.NewFixture(t)
	defaultTo := func(config string) {
		f.ownSettings(`providerConfig: ` + config + `, access: [{namespaces: [$NAMESPACE], providerConfigs: ["e2e-*"]}]`)
	}
	apply := func(zones string) *Object {
		return f.Apply(`
			apiVersion: aws.netclaim.dev/v1alpha1
			kind: NetworkClaim
			metadata: {name: net}
			spec: {compositionRef: {name: $NAMESPACE}, region: eu-west-1, cidrBlock: 10.0.0.0/16, tiers: [{name: data, type: Isolated}], ` + zones + `}`)
	}
	defaultTo(f.Namespace)
	s := subject{f, apply("availabilityZones: [euw1-az2, euw1-az3]")}
	s.settle()
	apply("availabilityZoneCount: 2")
	s.settle()
	whole, vpc, since := f.Picture(), s.resource("vpc"), f.mark()
	defaultTo(other.Namespace)

	// A pass that is under way puts the record back.
	f.Eventually(func() error {
		f.Patch(vpc, `metadata: {annotations: {`+recordAnnotation+`: "{"}}`)
		return lacks(f.Conditions(s.o).Get("Provisioned").Message, "cannot read the annotation "+recordAnnotation, "remove it")
	})
	f.Patch(vpc, `metadata: {annotations: {`+recordAnnotation+`: null}}`)
	f.prod(s.composite())
	s.settle()
	s.sound()

	f.Consistently(func() error { return differ("writes", nil, since().lines()) })
	f.must(lacks(s.resource("vpc").GetAnnotations()[recordAnnotation], `"availabilityZoneCount":2`, `"`+f.Namespace+`"`))
	equal(t, "AWS", whole, f.Picture())
	equal(t, "writes in the new default account", nil, other.AWS.Writes())
	for _, o := range s.Managed("net") {
		equal(t, "the provider config of "+controlplane.Name(o), f.Namespace, controlplane.Field(o, "spec", "providerConfigRef", "name"))
	}
}

func TestObjectsDeletedUnderOrphanAreBoundToTheirOldResources(t *testing.T) {
	f := parallel(t)
	s := f.build(isolated + orphan)
	s.sound()
	whole, secret, since := f.Picture(), f.WaitSecret("net"), f.mark()

	s.deleteObjects(s.resource("vpc"))
	equal(t, "AWS after the VPC's object was deleted", whole.IDs(), f.Picture().IDs())

	s.deleteObjects(s.Managed("net")...)
	s.sound()
	equal(t, "AWS after every object was deleted", outline(whole), outline(f.Picture()))
	equal(t, "writes", nil, since().butTags().lines())
	equal(t, "the Secret", secret, f.Secret("net"))
}

func TestADeletedObjectKeepsItsSubnetAndOnlyAnAnnotationReplaces(t *testing.T) {
	f := parallel(t)
	s := f.build(isolated)
	owner, before := accountOwner{f}, s.published()
	node := owner.networkInterface(before.Isolated[0])

	s.deleteObjects(s.resource(dataSubnet))
	owner.deleteInterface(node)
	since := f.mark()
	f.prod(s.resource(dataSubnet))
	equal(t, "the IDs", before.ResourceIDs, s.published().ResourceIDs)

	// Other resources depend on a subnet, so only the rule is replaced.
	const rule = "egress/nodes/all/0.0.0.0/0"
	oldRule := s.resource(rule)
	for _, key := range []string{dataSubnet, rule} {
		f.Patch(s.resource(key), "metadata: {annotations: {aws.netclaim.dev/replace: "+before.ResourceIDs[key]+"}}")
	}
	s.says("Valid", "AcceptedWithWarnings", dataSubnet, "aws.netclaim.dev/replace is ignored")
	s.waitRemade(oldRule)
	s.settle()
	s.says("Verified", "Sound")
	equal(t, "writes", []string{"RevokeSecurityGroupEgress group/nodes", "AuthorizeSecurityGroupEgress group/nodes"}, since().butTags().lines())
	equal(t, "the subnets in AWS", before.Isolated, ids(f.Picture().Subnets))
	equal(t, "the rule has a new ID", true, s.published().ResourceIDs[rule] != before.ResourceIDs[rule])
}

func TestARangeEditedInAnObjectIsPutBackAndNeverPublished(t *testing.T) {
	f := parallel(t)
	s := f.build(isolated)
	s.sound()
	_, subnet := theOnly(f, f.Picture().Subnets)
	object, soFar, since := s.resource(dataSubnet), s.follow(), f.mark()

	const falseRange = "10.0.250.0/24"
	f.Patch(object, "spec: {forProvider: {cidrBlock: "+falseRange+"}}")
	f.Eventually(func() error {
		f.must(f.Plane.Refresh(f.ctx, object))
		return differ("the object's range", subnet.CIDR, controlplane.Field(object, "spec", "forProvider", "cidrBlock"))
	})
	s.sound()
	for _, subnets := range soFar().values(func(o *Object) string { return fmt.Sprint(statusOf(o)["subnets"]) }) {
		f.must(lacks(subnets, "cidrBlock:"+subnet.CIDR))
	}
	equal(t, "writes", nil, since().lines())
}

func statusOf(o *Object) map[string]any {
	status, _ := o.Object["status"].(map[string]any)
	return status
}

func TestUpjetBindsADeletedObjectToItsOldResource(t *testing.T) {
	onBothUpjetKinds(t, func(t *testing.T, n *upjetNetwork) {
		built := len(n.change(isolated + orphan))
		n.waitUsages()
		before := n.published().ResourceIDs
		// A Network's VPC is protected by a Usage.
		n.deleteObjects(slices.DeleteFunc(n.Managed("net"), func(o *Object) bool {
			return o.GetKind() != "Subnet" && (o.GetKind() != "VPC" || n.kind == "Network")
		})...)
		equal(t, "what was created or deleted", nil, n.log(built).about("Create", "Delete"))
		equal(t, "the IDs", before, n.published().ResourceIDs)
		equal(t, "the subnet in the Secret", n.id(dataSubnet), n.Secret("net")["isolatedSubnetIds"])
	})
}
