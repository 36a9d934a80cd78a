package fn_test

import (
	"slices"
	"strings"
	"testing"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/object"
)

func crd(plural, group, version string) string {
	return "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: " + plural + "." + group + "}, " +
		"spec: {versions: [{name: " + version + ", served: true}]}, status: {conditions: [{type: Established, status: 'True'}]}}"
}

// onV1 starts a network on Crossplane v1, whose platform lists clusters as consumers.
func (f flavour) onV1(t *testing.T, spec string, others ...string) *network {
	t.Helper()
	n := f.start(t, spec, others...)
	n.put(listsClusters, crd("clusters", "example.org", "v1"), crd("usages", "apiextensions.crossplane.io", "v1beta1"))
	n.Legacy = true
	return n
}

func (f flavour) buildOnV1(t *testing.T, spec string, others ...string) *network {
	t.Helper()
	n := f.onV1(t, spec, others...)
	n.settle()
	n.wantSettled()
	return n
}

// askedKinds lists the kinds that the last pass required, and fails the test if v1 would not understand a requirement.
//
//nolint:staticcheck // It has only the deprecated fields.
func (n *network) askedKinds() []string {
	n.t.Helper()
	asked := n.last.Response.GetRequirements()
	equal(n.t, "requirements in fields that it does not know", len(asked.GetResources())+len(asked.GetSchemas()), 0)
	var kinds []string
	for key, selector := range asked.GetExtraResources() {
		equal(n.t, "the namespace of "+key, selector.GetNamespace(), "")
		kinds = append(kinds, selector.GetKind())
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

func (n *network) usageTypes() []string {
	var types []string
	for _, key := range n.keys("usage/") {
		types = append(types, n.Composed[key].Text("apiVersion")+"/"+n.Composed[key].Text("kind"))
	}
	slices.Sort(types)
	return slices.Compact(types)
}

const legacyUsage = protect.LegacyAPIVersion + "/Usage"

func TestAnOlderRenderIsAskedInItsOwnFields(t *testing.T) {
	t.Parallel()
	n := platform.onV1(t, small, cluster("", "network: net"), pool, crd("addresspools", facts.Group, facts.Version))
	delete(n.Composite.Get("metadata"), "creationTimestamp")
	n.pass()
	wantWords(t, "required", n.askedKinds(), "AddressPool Address Cluster CustomResourceDefinition EnvironmentConfig "+
		"InternetGateway NATGateway Route RouteTable SecurityGroup Subnet VPC")
	equal(t, "a consumer is found", n.Composed[protect.InUseKey] != nil, true)
	equal(t, "the range is leased from", n.field("lease/10.0.0.0/16", "pool"), "corp")
	equal(t, "the lease is paused", n.paused("lease/10.0.0.0/16"), false)
}

func TestAnOlderRenderFailsOnARefusalThatItWouldNotShow(t *testing.T) {
	t.Parallel()
	n := platform.onV1(t, "cidrBlock: bad")
	delete(n.Composite.Get("metadata"), "creationTimestamp")
	p, _ := n.Call()
	wantFit(t, fatal(p.Response), "spec.cidrBlock: ")
}

func TestACallerThatNeverAnswersSeesTheWholeNetworkAndStartsNothing(t *testing.T) {
	t.Parallel()
	n := claim.onV1(t, small)
	n.pass()
	unanswered := n.again(func(req *fnv1.RunFunctionRequest) { req.ExtraResources = nil }) //nolint:staticcheck // As v1 has it.
	equal(t, "resources", len(unanswered.GetDesired().GetResources()), len(n.Composed))
	for key, r := range unanswered.GetDesired().GetResources() {
		equal(t, key+" is paused", managed.Paused(object.From(r.GetResource())), !protect.IsUsage(key))
	}
}

func TestV1ListsClaimsOnlyForADeletion(t *testing.T) {
	t.Parallel()
	for _, f := range []flavour{claim, upjetClaim} {
		n := f.onV1(t, small)
		// A claim of the same name in another namespace, which is being deleted.
		n.put("{apiVersion: aws.netclaim.dev/v1alpha1, kind: NetworkClaim, spec: {resourceRef: {name: " + n.Composite.Name() + "}}, " +
			"metadata: {name: net, namespace: team-b, deletionTimestamp: '2025-01-01T00:00:00Z'}}")
		for _, spec := range []string{small, small + "securityGroups: [{name: web}]", small, small + "cidrBlock: bad"} {
			n.write(spec)
			for range 16 {
				n.round()
				equal(t, "claims are listed", slices.Contains(n.askedKinds(), api.KindClaim), false)
			}
			n.want("Ready=True")
		}
		wantWords(t, "Usages", n.usageTypes(), legacyUsage)
		wantWords(t, "groups", n.keys("group/"), "group/nodes")
		equal(t, "observed generation", n.status().ObservedGeneration, 0)

		n.Composite.Get("metadata").Ensure("annotations").Set(protect.AnnotationAttempt, "Background")
		wantWords(t, "touched after a refused delete of the composite", n.settle(), "")

		n.deleteClaim()
		n.settle()
		n.wantOrder("-subnet/private/euw1-az1", "-route/private/euw1-az1/0.0.0.0/0", "-nat/euw1-az1", "-subnet/public/euw1-az1", "-internet-gateway")
		wantWords(t, "Usages", n.keys("usage/"), "")
	}
}

func TestOnV1AClaimInUseSaysSoAndStaysWhole(t *testing.T) {
	t.Parallel()
	consumer := cluster("team-a", "network: net")
	n := claim.buildOnV1(t, small, consumer)
	equal(t, "refusal", n.status().DeletionRefusal, "in use by Cluster team-a/prod")
	wantWords(t, "Usages", n.keys("usage/"), protect.GuardKey)

	n.Remove(parse(t, consumer))
	n.settle()
	equal(t, "refusal with no consumer", n.status().DeletionRefusal, "")

	n.put(consumer)
	n.deleteClaim()
	wantWords(t, "touched", n.settle(), "")
	n.want("Provisioned=False/DeletionBlocked: …in use by Cluster team-a/prod")
}

func TestV1FindsConsumersOfKindsThatHaveNoCRD(t *testing.T) {
	t.Parallel()
	n := claim.buildOnV1(t, small)
	// Requiring the mistyped kind would fail every pass.
	n.put(settings("consumers: [{apiVersion: apps/v1, kind: Deployment}, {apiVersion: v1, kind: Configmap}]"),
		"{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: team-a, labels: {"+api.LabelNetwork+": net}}}")
	n.settle()
	equal(t, "refusal", n.status().DeletionRefusal, "in use by Deployment team-a/web")
	wantWords(t, "required", n.askedKinds(), "CustomResourceDefinition Deployment EnvironmentConfig")
	n.want("Valid=True/Accepted: …sees no kind Configmap of v1")
}

func TestWhatKeepsADeletedClaimsNetworkWholeOnV1(t *testing.T) {
	t.Parallel()
	for want, arrange := range map[string]func(n *network){
		"DeletionBlocked: …paused": func(n *network) {
			n.Claim.Get("metadata").Ensure("annotations").Set(managed.AnnotationPaused, "true")
		},
		"DeletionBlocked: …Usage keep": func(n *network) {
			n.put("{apiVersion: apiextensions.crossplane.io/v1beta1, kind: Usage, metadata: {name: keep}," +
				" spec: {of: {apiVersion: aws.netclaim.dev/v1alpha1, kind: XNetwork, resourceRef: {name: " + n.Composite.Name() + "}}}}")
		},
		"ClaimMissing": func(n *network) { n.Claim = nil },
	} {
		t.Run(want, func(t *testing.T) {
			n := claim.buildOnV1(t, small)
			n.deleteClaim()
			arrange(n)
			wantWords(t, "touched", n.settle(), "")
			n.want("Provisioned=False/" + want)
			equal(t, "a kind that v1 lacks is required", slices.Contains(n.askedKinds(), protect.KindCluster), false)
		})
	}
}

func TestOnV1ASubnetStaysWhileTheClaimsSecretMayNameIt(t *testing.T) {
	t.Parallel()
	const subnet, tiers = "subnet/db/euw1-az1", small + "tiers: [" + defaultTiers
	n := claim.buildOnV1(t, tiers+", {name: db, type: Isolated}]")
	id := n.id(subnet)
	n.write(tiers + "], securityGroups: [{name: web}]")
	n.stall("group/web")
	n.want("Ready=False")
	equal(t, "the composite's details name it", strings.Contains(string(n.Details["subnetsByZone"]), id), false)
	equal(t, "its ID", n.id(subnet), id)

	n.settle()
	wantWords(t, "subnets of the tier", n.keys("subnet/db/"), "")
}

func TestAnUpgradeFromV1KeepsEveryUsage(t *testing.T) {
	t.Parallel()
	consumers := map[flavour]string{claim: cluster("team-a", "network: net"), platform: cluster("", "network: net")}
	for f, consumer := range consumers {
		n := f.buildOnV1(t, small, consumer)
		before := map[string]object.Ref{}
		for key, o := range n.Composed {
			before[key] = object.RefTo(o)
		}
		wantWords(t, "Usages", n.usageTypes(), legacyUsage)

		n.Legacy, n.Installed = false, []string{"example.org/v1/Cluster", legacyUsage}
		wantWords(t, "touched", n.settle(), "")
		for key, ref := range before {
			equal(t, key, object.RefTo(n.Composed[key]), ref)
		}
		equal(t, "the status's refusal", n.status().DeletionRefusal, "")
		wantFit(t, []string{n.Composed[protect.InUseKey].Text("spec", "reason")}, "in use by Cluster")

		// A new Usage in a chain must name the old ones by the kind that they have.
		n.edit(small + "tiers: [" + defaultTiers + ", {name: db, type: Isolated}]")
		for _, key := range n.keys("usage/subnets/") {
			equal(t, key+" protects", n.Composed[key].Text("spec", "of", "apiVersion"), protect.LegacyAPIVersion)
		}
	}
}

func TestANetworkIsRefusedByNameOnAnOlderCrossplane(t *testing.T) {
	t.Parallel()
	n := namespaced.onV1(t, small)
	n.settle()
	n.want("Valid=False/InvalidInput: input.provider: upjet-namespaced needs Crossplane v2.3 or later")
	wantWords(t, "composed", n.keys(""), "")
}
