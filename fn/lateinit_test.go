package fn_test

import (
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/object"
)

// These tests play upjet's part by hand. test/conformance plays the same on its real engine.

const (
	firstNAT  = "nat/euw1-az1"
	hubSpec   = "availabilityZones: [euw1-az1], transitGateway: {id: tgw-1, destinationCidrBlocks: [10.8.0.0/16]}"
	hubLink   = "attachment/tgw-1"
	propagate = "transitGatewayDefaultRouteTablePropagation"
)

func onUpjet(t *testing.T, test func(t *testing.T, f flavour)) {
	t.Helper()
	t.Parallel()
	for _, f := range []flavour{upjetClaim, namespaced} {
		t.Run(f.provider, func(t *testing.T) { test(t, f) })
	}
}

func may(o object.Object, action string) bool {
	return slices.Contains(o.Texts("spec", "managementPolicies"), action)
}

func (n *network) externalName(key string) string {
	return n.Composed[key].Annotation(managed.AnnotationExternalName)
}

// lateInitialise leaves an object as an earlier release did, with these fields copied into its spec.
func (n *network) lateInitialise(key, fields string) {
	n.t.Helper()
	spec := n.Composed[key].Get("spec")
	spec.SetTexts("managementPolicies", append(spec.Texts("managementPolicies"), "LateInitialize"))
	maps.Copy(spec.Get("forProvider"), parse(n.t, fields))
}

func TestASettledNetworkCopiesNothing(t *testing.T) {
	onUpjet(t, func(t *testing.T, f flavour) {
		n := f.start(t, hubSpec, open)
		n.pass()
		equal(t, "a new VPC may save its ID", may(n.Composed["vpc"], "LateInitialize"), true)
		n.settle()
		for key, o := range n.Composed {
			if managed.Serving(o.Text("apiVersion")) != nil {
				equal(t, "the policies of "+key, o.Texts("spec", "managementPolicies"), []string{"Observe", "Create", "Update", "Delete"})
			}
		}
	})
}

func TestCopiesAreShedWhileTheProviderMayNotAct(t *testing.T) {
	onUpjet(t, func(t *testing.T, f flavour) {
		n := f.build(t, hubSpec, open)
		asked := n.Composed[hubLink].Get("spec", "forProvider").Clone()
		// Without dnsSupport, Terraform would turn DNS on again.
		n.lateInitialise(hubLink, "{"+propagate+": true, dnsSupport: disable}")
		n.lateInitialise("default-group", "{ingress: [{fromPort: 22}]}")
		n.lateInitialise("vpc", "{ipv6CidrBlockNetworkBorderGroup: eu-west-1}")

		n.pass()
		for _, key := range []string{hubLink, "default-group", "vpc"} {
			equal(t, "the policies of "+key, n.Composed[key].Texts("spec", "managementPolicies"), []string{"Observe", "Delete"})
		}
		equal(t, "the copy is taken over", n.Composed[hubLink].At("spec", "forProvider", propagate).AsInterface(), any(false))
		n.want("Ready=True")

		n.pass()
		equal(t, "the attachment", n.Composed[hubLink].Get("spec", "forProvider").Struct().AsMap(), asked.Set("dnsSupport", "disable").Struct().AsMap())
		equal(t, "the default group has rules", n.Composed["default-group"].At("spec", "forProvider", "ingress") != nil, false)
		equal(t, "the provider may update", may(n.Composed[hubLink], "Update"), true)
		n.want("Ready=True")
		wantWords(t, "what is touched afterwards", slices.DeleteFunc(n.settle(), func(event string) bool { return event[0] == '~' }), "")
		n.wantSettled()
	})
}

func TestAHoldInTheMiddleOfSheddingKeepsTheProviderFromActing(t *testing.T) {
	onUpjet(t, func(t *testing.T, f flavour) {
		n := f.build(t, hubSpec, open)
		n.lateInitialise(hubLink, "{"+propagate+": true}")
		n.pass()
		n.Composite.Get("metadata").Ensure("annotations").Set("aws.netclaim.dev/hold", "INC-1")
		n.pass()
		equal(t, "the attachment is paused", n.paused(hubLink), true)
		blanked := n.Composed[hubLink].At("spec", "forProvider", propagate) != nil
		equal(t, "the provider may act on a blanked field", blanked && may(n.Composed[hubLink], "Update"), false)
	})
}

func TestANATGatewayWithCopiedAddressesGetsANewObjectAndStays(t *testing.T) {
	onUpjet(t, func(t *testing.T, f flavour) {
		n := f.build(t, "availabilityZones: [euw1-az1]")
		old, id := n.Composed[firstNAT], n.id(firstNAT)
		n.lateInitialise(firstNAT, "{secondaryAllocationIds: [eipalloc-2]}")
		n.settle()
		n.wantSettled()
		equal(t, "the old object is deleted and orphans its gateway", []bool{old.Deleting(), managed.Orphans(old)}, []bool{true, true})
		equal(t, "the new object's ID", n.externalName(firstNAT), id)
		equal(t, "its addresses", n.Composed[firstNAT].Texts("spec", "forProvider", "secondaryAllocationIds"), nil)
	})
}

func TestTheIDOfARepairedResourceIsSaved(t *testing.T) {
	for name, bound := range map[string]bool{"as created": false, "as bound to an old ID": true} {
		t.Run(name, func(t *testing.T) {
			onUpjet(t, func(t *testing.T, f flavour) {
				n := f.build(t, "availabilityZones: [euw1-az1]")
				nat := n.Composed[firstNAT]
				if bound {
					nat.Get("metadata", "annotations").Set("aws.netclaim.dev/bound-id", n.id(firstNAT))
				}
				nat.Get("status", "atProvider").Set("id", "nat-new")
				n.pass()
				equal(t, "the external name", n.externalName(firstNAT), "nat-new")
			})
		})
	}
}

func TestAnIDThatTheProviderSavesIsNotOverwritten(t *testing.T) {
	onUpjet(t, func(t *testing.T, f flavour) {
		n := f.build(t, "availabilityZones: [euw1-az1]")
		nat := n.Composed[firstNAT]
		nat.Get("metadata").Set("resourceVersion", "7").Get("annotations").Set("crossplane.io/external-create-succeeded", n.Now.Format(time.RFC3339))
		n.SetCondition(nat, "Ready", "False", "Creating", "")
		n.pass()
		applied := object.From(n.last.Response.GetDesired().GetResources()[firstNAT].GetResource())
		equal(t, "the provider may save the new ID", may(applied, "LateInitialize"), true)
		equal(t, "the version that the old ID is applied to", applied.Text("metadata", "resourceVersion"), "7")

		// The provider saves the name first, and the status only at its next look.
		nat.Get("metadata", "annotations").Set(managed.AnnotationExternalName, "nat-new")
		n.pass()
		equal(t, "the external name", n.externalName(firstNAT), "nat-new")
	})
}
