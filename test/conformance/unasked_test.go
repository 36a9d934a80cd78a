package conformance

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/ec2/types"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/netclaim/netclaim/test/e2e"
	"github.com/netclaim/netclaim/test/upjetstandin"
)

// The tests here are about what others do to a network, and netclaim has no word on.

func (n *network) attach() (hub *types.TransitGateway, attachmentKey string) {
	n.t.Helper()
	hub, _ = n.neighbours()
	n.change(oneZone + fmt.Sprintf("transitGateway: {id: %s, destinationCidrBlocks: [10.8.0.0/16]}", str(hub.TransitGatewayId)))
	equal(n.t, "propagations", 1, n.propagations(hub))
	return hub, "attachment/" + str(hub.TransitGatewayId)
}

// undoByHand closes the default group and stops the hub's propagation, and checks that both last.
func (n *network) undoByHand(hub *types.TransitGateway, attachmentKey string) {
	n.t.Helper()
	since := n.mark()
	n.closeSSH(n.id("default-group"))
	n.stopPropagation(hub, n.id(attachmentKey))
	n.poll()
	n.restart()
	equal(n.t, "the provider's writes", nil, since())
	equal(n.t, "the default group's open ports", nil, n.openPorts(n.id("default-group")))
	equal(n.t, "propagations", 0, n.propagations(hub))
	n.Eventually(n.settled)
}

// loseNAT deletes the NAT gateway, and checks that it comes back with its address.
func (n *network) loseNAT() {
	n.t.Helper()
	gone := n.id(natKey)
	n.deleteNAT(gone)
	n.waitReplaced(natKey, gone)
	equal(n.t, "the new gateway's address", n.id("address/euw1-az1"), n.Picture().NATs[n.id(natKey)].Address)
	equal(n.t, "the way out", n.id(natKey), n.routes(private)["0.0.0.0/0"])
}

func theProviderEnforcesOnlyWhatWasAskedFor(_ *testing.T, n *network) {
	hub, attachment := n.attach()
	n.openSSH(n.id("default-group"))
	n.addAddress(n.id(natKey))
	n.poll()
	n.undoByHand(hub, attachment)
	n.loseNAT()
}

func anUpgradeShedsWhatLateInitialisationCopied(t *testing.T, n *network) {
	hub, attachment := n.attach()
	objects, asked := n.objects(), map[string][]string{}
	for key, o := range objects {
		asked[key] = fields(o)
	}

	// Earlier releases left late initialisation on for all but these kinds.
	resume := n.pause()
	n.openSSH(n.id("default-group"))
	n.addAddress(n.id(natKey))
	for _, o := range objects {
		switch o.GetKind() {
		case "Route", "EIP", "SecurityGroupIngressRule", "SecurityGroupEgressRule":
		default:
			n.Patch(o, "spec: {managementPolicies: [Observe, Create, Update, Delete, LateInitialize]}")
		}
	}
	n.Eventually(func() error {
		return differ("the copies of a rule, a propagation and an address", []bool{true, true, true}, []bool{
			has(n.refresh(objects["default-group"]), "ingress"),
			has(n.refresh(objects[attachment]), "transitGatewayDefaultRouteTablePropagation"),
			has(n.refresh(objects[natKey]), "secondaryAllocationIds"),
		})
	})

	since, held := n.mark(), n.holdings()
	resume()
	n.Eventually(func() error {
		for key, o := range objects {
			if err := differ("the fields of "+key, asked[key], fields(n.refresh(o))); err != nil {
				return err
			}
		}
		return nil
	})
	n.settle()
	equal(t, "the upgrade's writes", nil, since())
	equal(t, "what the account holds", held, n.holdings())

	n.undoByHand(hub, attachment)
	n.loseNAT()
}

// harmlessCopies are Crossplane's tags, and the values that Terraform would enforce as its defaults anyway.
var harmlessCopies = []string{"tags", "applianceModeSupport", "dnsSupport", "instanceTenancy"}

// copies lists the fields of spec.forProvider that the provider owns, by the API server's account.
func (n *network) copies() []string {
	n.t.Helper()
	var copies []string
	for key, o := range n.objects() {
		for _, entry := range o.GetManagedFields() {
			var owned struct {
				Spec struct {
					ForProvider map[string]any `json:"f:forProvider"`
				} `json:"f:spec"`
			}
			n.must(json.Unmarshal(entry.FieldsV1.Raw, &owned))
			for path := range owned.Spec.ForProvider {
				name := strings.TrimPrefix(path, "f:")
				if entry.Manager == upjetstandin.FieldManager && !slices.Contains(harmlessCopies, name) && has(o, name) {
					copies = append(copies, key+" "+name)
				}
			}
		}
	}
	return copies
}

// has reports whether an object's spec.forProvider has a value for a field.
func has(o *e2e.Object, field string) bool {
	value, found, _ := unstructured.NestedFieldNoCopy(o.Object, "spec", "forProvider", field)
	object, isObject := value.(map[string]any)
	return found && (!isObject || len(object) > 0)
}
