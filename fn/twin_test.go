package fn_test

import (
	"testing"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/awstest"
)

const (
	named      = "installation: prod, "
	recovering = named + "recovery: [team-*]"
)

// leftBy returns the VPC that a control plane with some settings built for a network.
func (f flavour) leftBy(t *testing.T, data string) *facts.Inventory {
	t.Helper()
	return awstest.Inventory(f.build(t, small, settings(data)).Cluster)
}

func (f flavour) beside(t *testing.T, data string, vpcs ...*facts.Inventory) *network {
	t.Helper()
	n := f.start(t, small, settings(data))
	// The IDs of what it builds must differ from those of the VPCs that are there.
	n.Composite.Get("metadata").Set("uid", "another")
	awstest.Install(n.Cluster, "default")
	n.settleOver(vpcs...)
	return n
}

func TestANewNetworkWaitsForTheLookOnlyWhereItCanBeMade(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		data, config string
		waits        bool
	}{{"", "default", true}, {"", "other", false}, {named + "recovery: [elsewhere]", "other", true}} {
		n := claim.start(t, small, settings(c.data))
		awstest.Install(n.Cluster, c.config)
		n.settle()
		equal(t, "waits with the config "+c.config, n.id("vpc") == "", c.waits)
		if c.waits {
			n.SetCondition(n.Composed["survey"], "Synced", "False", facts.ReasonDenied, "no")
			n.settle()
			n.want("Provisioned=False/CannotReadAWS: …check that no VPC has this network's name yet: no")
		}
		n.settleOver()
		n.wantSettled()
	}
}

func TestATwinStopsANewNetwork(t *testing.T) {
	t.Parallel()
	ours, other := claim.leftBy(t, named), claim.leftBy(t, named)
	other.VPC.ID = "vpc-2"
	for reason, c := range map[string]struct {
		data string
		vpcs []*facts.Inventory
	}{
		"no installation":           {"", []*facts.Inventory{claim.leftBy(t, "")}},
		"no recovery":               {named, []*facts.Inventory{ours}},
		"recovery of other tenants": {named + "recovery: [team-b]", []*facts.Inventory{ours}},
		"a name alone":              {recovering, []*facts.Inventory{claim.leftBy(t, "")}},
		"another kind":              {recovering, []*facts.Inventory{namespaced.leftBy(t, named)}},
		"two VPCs":                  {recovering, []*facts.Inventory{ours, other}},
	} {
		t.Run(reason, func(t *testing.T) {
			n, id := claim.beside(t, c.data, c.vpcs...), c.vpcs[0].VPC.ID
			n.want("Valid=False/AlreadyExists: metadata.name: AWS already has " + id + "…adopt: {vpcId: " + id + "}…another name")
			wantWords(t, "VPCs", n.keys("vpc"), "")
			n.settleOver()
			n.wantSettled()
		})
	}
}

func TestAnotherInstallationsVPCIsNotRecovered(t *testing.T) {
	t.Parallel()
	theirs := claim.leftBy(t, "installation: staging")
	n := claim.beside(t, recovering, theirs)
	n.wantSettled()
	equal(t, "it has a VPC of its own", n.id("vpc") != theirs.VPC.ID, true)
	equal(t, "tags", []string{n.tags("vpc")[api.TagInstallation], n.tags("vpc")[api.TagKind]}, []string{"prod", api.KindClaim})
}

func TestARecoveredNetworkIsNotDeletedWhileItsNamespaceIsListed(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		vpc := f.leftBy(t, named)
		n := f.beside(t, recovering, vpc)
		n.wantSettled()
		equal(t, "the VPC", n.id("vpc"), vpc.VPC.ID)
		annotate(n.Composite, api.AnnotationAllowDeletion, "true")
		n.settle()
		wantFit(t, []string{n.last.Verdict.InUseReason}, "possibly still managed by the control plane that it was recovered from")
		n.put(settings(named))
		n.settle()
		equal(t, "in use", n.last.Verdict.InUseReason, "")
	})
}

func TestRecoveryNeedsAnInstallation(t *testing.T) {
	t.Parallel()
	claim.beside(t, "recovery: [team-a]").want("Valid=False/InvalidSettings: …data.installation: Required")
}

func TestABuiltNetworkAdoptsNoOtherVPC(t *testing.T) {
	t.Parallel()
	n := upjetClaim.build(t, small, settings(`access: [{namespaces: ["*"], adopt: ["*"]}]`))
	wantWords(t, "touched by naming its own", n.edit(small+"adopt: {vpcId: "+n.id("vpc")+"}"), "")
	n.write(small + "adopt: {vpcId: vpc-1}")
	n.wantRefused("EditRefused", "spec.adopt.vpcId…already has a VPC of its own")
}
