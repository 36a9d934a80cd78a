package fn_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/protect"
)

var listsClusters = settings("consumers: [{apiVersion: example.org/v1, kind: Cluster}, {apiVersion: example.org/v1, kind: NotInstalled}]")

func cluster(namespace, labels string) string {
	labels = strings.NewReplacer("network:", api.LabelNetwork+":", "in:", api.LabelNetworkNamespace+":").Replace(labels)
	return "{apiVersion: example.org/v1, kind: Cluster, metadata: {name: prod, namespace: '" + namespace + "', labels: {" + labels + "}}}"
}

func (f flavour) usedBy(t *testing.T, consumer string) *network {
	t.Helper()
	n := f.start(t, small, listsClusters, consumer)
	n.Installed = []string{"example.org/v1/Cluster"}
	n.settle()
	n.wantSettled()
	return n
}

// deleteClaim leaves things as they are once the guard has refused the claim's delete of its composite.
func (n *network) deleteClaim() {
	n.Claim.Get("metadata").Set("deletionTimestamp", n.Now.Format(time.RFC3339))
	n.Composite.Get("metadata").Ensure("annotations").Set(protect.AnnotationAttempt, "Foreground")
}

func TestAConsumerIsALabelledObjectOfTheSameTenant(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		reason            string
		network           flavour
		namespace, labels string
		want              string
	}{
		{"in the claim's namespace", claim, "team-a", "network: net", "in use by Cluster team-a/prod"},
		{"in the Network's namespace", namespaced, "team-a", "network: net", "in use by Cluster team-a/prod"},
		{"cluster-scoped, and names the namespace", claim, "", "network: net, in: team-a", "in use by Cluster prod"},
		{"of the platform's network", platform, "", "network: net", "in use by Cluster prod"},
		{"of another network", claim, "team-a", "network: other", ""},
		{"cluster-scoped, and names no namespace", claim, "", "network: net", ""},
		{"another tenant cannot hold this network", claim, "team-b", "network: net, in: team-a", ""},
		{"of a claim with the platform network's name", platform, "", "network: net, in: team-a", ""},
	} {
		t.Run(c.reason, func(t *testing.T) {
			consumer := cluster(c.namespace, c.labels)
			n := c.network.usedBy(t, consumer)
			usage := n.Composed[protect.InUseKey]
			equal(t, "refusal", usage.Text("spec", "reason"), c.want)
			if c.want != "" {
				equal(t, "protected", usage.Text("spec", "of", "kind")+" "+usage.Text("spec", "of", "resourceRef", "name"), c.network.kind+" net")
			}
			n.Remove(parse(t, consumer))
			n.settle()
			wantWords(t, "Usages once the consumer is gone", n.keys(protect.InUseKey), "")
		})
	}
}

func TestAClaimThatIsDeletedAnywayStaysWholeWhileItIsUsed(t *testing.T) {
	t.Parallel()
	for _, f := range []flavour{claim, upjetClaim} {
		consumer := cluster("team-a", "network: net")
		n := f.usedBy(t, consumer)
		n.deleteClaim()
		wantWords(t, "touched", n.settle(), "")
		n.want("Provisioned=False/DeletionBlocked: …in use by Cluster team-a/prod")
		wantFit(t, []string{n.Composed[protect.GuardKey].Text("spec", "reason")}, "…in use by Cluster team-a/prod")

		n.put(settings("consumers: broken"))
		wantWords(t, "touched while the settings cannot be read", n.settle(), "")

		n.put(listsClusters)
		n.Remove(parse(t, consumer))
		n.settle()
		n.wantOrder("-subnet/private/euw1-az1", "-route/private/euw1-az1/0.0.0.0/0", "-nat/euw1-az1", "-subnet/public/euw1-az1", "-internet-gateway")
		wantWords(t, "left for Crossplane to delete", slices.DeleteFunc(n.keys(""), func(key string) bool { return key == "vpc" }), "")
	}
}

func TestAUsageWrittenByHandHoldsADeletion(t *testing.T) {
	t.Parallel()
	n := claim.build(t, small)
	n.put("{apiVersion: protection.crossplane.io/v1beta1, kind: ClusterUsage, metadata: {name: keep}, " +
		"spec: {reason: r, of: {apiVersion: aws.netclaim.dev/v1alpha1, kind: XNetwork, resourceRef: {name: " + n.Composite.Name() + "}}}}")
	n.deleteClaim()
	wantWords(t, "touched", n.settle(), "")
	n.want("Provisioned=False/DeletionBlocked: …ClusterUsage keep")
}

func TestForeignInterfacesCountAsAConsumer(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.verified(t, small)
		occupied := n.asBuilt()
		occupied.ForeignInterfaces = &facts.Interfaces{Count: 1, Sample: []facts.Interface{{ID: "eni-1"}}}
		refusal := func() string { return n.Composed[protect.InUseKey].Text("spec", "reason") }

		n.answer(occupied)
		wantFit(t, []string{refusal()}, "in use by network interfaces…eni-1…aws.netclaim.dev/allow-deletion=true")
		n.Composite.Get("metadata").Ensure("annotations").Set(api.AnnotationAllowDeletion, "true")
		n.settle()
		equal(t, "with the annotation", refusal(), "")
		n.edit(small + "deletionPolicy: Orphan")
		equal(t, "when deletion would destroy nothing", refusal(), "")
		n.edit(small)
		n.answer(occupied)
		equal(t, "protected again", refusal() != "", true)
		n.answer(n.asBuilt())
		equal(t, "once the interface is gone", refusal(), "")
	})
}

func TestOrphanHoldsEvenWhenSetLateBesideAMistake(t *testing.T) {
	t.Parallel()
	for _, f := range []flavour{claim, upjetClaim} {
		n := f.build(t, small)
		// The claim's last edit never reaches the composite.
		n.Claim.Get("spec").Set("deletionPolicy", "Orphan")
		n.Composite.Get("spec").Set("cidrBlock", "bad")
		n.deleteClaim()
		wantWords(t, "touched", n.settle(), "")
		wantWords(t, "Usages", n.keys("usage/"), "")
		for key := range n.aws {
			equal(t, key+" is orphaned", managed.Orphans(n.Composed[key]), true)
		}
	}
}

func TestANetworkWithNoClaimKeepsAllThatItsSubnetsWorkBy(t *testing.T) {
	t.Parallel()
	for _, f := range []flavour{platform, namespaced} {
		n := f.build(t, small)
		for key := range n.aws {
			// Only the subnets can be deleted at once.
			equal(t, key+" is protected", n.Composed[key].Label(protect.LabelInUse) == "true", !strings.HasPrefix(key, "subnet/"))
		}
	}
}

func TestAMistypedPolicyDoesNotTurnOrphanOff(t *testing.T) {
	t.Parallel()
	n := claim.build(t, small+"deletionPolicy: Orphan")
	n.write(small + "deletionPolicy: orphan")
	n.wantRefused("EditRefused", "spec.deletionPolicy: ")
	equal(t, "the VPC is orphaned", managed.Orphans(n.Composed["vpc"]), true)
}

func TestAResourceThatAUsageProtectsIsNotDropped(t *testing.T) {
	t.Parallel()
	n := claim.build(t, small+"securityGroups: [{name: web}]")
	n.Composed["group/web"].Get("metadata", "labels").Set(protect.LabelInUse, "true")
	usage := "{apiVersion: protection.crossplane.io/v1beta1, kind: ClusterUsage, metadata: {name: keep}, " +
		"spec: {of: {apiVersion: ec2.aws.crossplane.io/v1beta1, kind: SecurityGroup, resourceRef: {name: " + n.Composed["group/web"].Name() + "}}}}"
	n.put(usage)
	n.write(small)
	n.settle()
	n.want("Provisioned=False/RemovalStuck: cannot delete group/web: a Usage protects it")
	n.want("Ready=True")

	n.Remove(parse(t, usage))
	n.settle()
	wantWords(t, "groups once only the label is left", n.keys("group/"), "group/nodes")
}

func TestADyingSubnetKeepsItsEndpointsAttachmentAndACL(t *testing.T) {
	t.Parallel()
	const subnet, endpoints = "subnet/private/euw1-az2", "endpoints: [{service: s3}, {service: sts}]"
	for f, spec := range map[flavour]string{
		claim:      endpoints,
		upjetClaim: endpoints + ", transitGateway: {id: tgw-1}, networkAcls: [{name: private}]",
	} {
		n := f.build(t, "availabilityZoneCount: 2, "+spec, open)
		n.write(small + spec)
		n.history = nil
		n.stall(subnet)
		for _, event := range n.history {
			// An interface endpoint serves the whole VPC from the zones that stay.
			if !strings.Contains(event, "endpoints/") && event != "~endpoint/sts" {
				t.Errorf("%s: %s while the subnet is not gone", f.provider, event)
			}
		}
		n.settle()
		n.wantSettled()
		wantWords(t, "subnets of the tier", n.keys("subnet/private/"), "subnet/private/euw1-az1")
	}
}
