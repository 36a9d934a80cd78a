package fn_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/netclaim/netclaim/internal/function/managed"
)

// These tests are about what provider-aws gets wrong by itself.

func TestAnEndpointPolicyIsSentAsAWSShowsIt(t *testing.T) {
	t.Parallel()
	const stored = `{"Statement":[{"Action":"s3:GetObject","Effect":"Allow"}],"Version":"2008-10-17"}`
	for written, want := range map[string]string{
		`{"Statement": [{"Effect": "Allow", "Action": ["s3:GetObject"]}]}`:                                                                             stored,
		`{"Statement": {"Effect": "Allow", "Action": "s3:GetObject"}}`:                                                                                 stored,
		`{"Version": "2012-10-17", "Statement": [{"Action": ["b", "a"], "Condition": {"Bool": {"k": [true]}, "NumericEquals": {"<": 123456789012}}}]}`: `{"Statement":[{"Action":["b","a"],"Condition":{"Bool":{"k":"true"},"NumericEquals":{"<":"123456789012"}}}],"Version":"2012-10-17"}`,
		// These keep their text.
		`{ "Version": "2012-10-17", "Statement": [{"Action": "*"}] }`: "",
	} {
		if want == "" {
			want = written
		}
		spec := small + "endpoints: [{service: s3, policy: " + strconv.Quote(written) + "}]"
		equal(t, written, claim.build(t, spec).field("endpoint/s3/gateway", "policyDocument"), want)
		equal(t, "on upjet", upjetClaim.build(t, spec).field("endpoint/s3/gateway", "policy"), want)
	}
}

func TestAPeeringToAnotherRegionIsRefusedUnlessItIsThere(t *testing.T) {
	t.Parallel()
	const near, far = small + "peerings: [{name: a, vpcId: vpc-1}]", small + "peerings: [{name: a, vpcId: vpc-1, region: us-east-1}]"
	const refusal = "spec.peerings[0].region: …another region…vpcPeeringConnectionId, or build with the provider upjet"
	wantRefusedEdits(t, claim, []refusedEdit{{small, far, refusal}, {near, far, refusal}})
	upjetClaim.build(t, far, open)

	// An earlier release built this one.
	n := claim.build(t, near, open)
	annotate(n.Composed["peering/vpc-1"], "aws.netclaim.dev/asked-for", "/us-east-1")
	id := n.id("peering/vpc-1")
	n.edit(far)
	equal(t, "the peering", n.id("peering/vpc-1"), id)
}

func TestRemoteDNSResolutionIsSetInPlace(t *testing.T) {
	t.Parallel()
	const off, on = small + "peerings: [{name: a, vpcId: vpc-1}]", small + "peerings: [{name: a, vpcId: vpc-1, remoteDnsResolution: true}]"
	n := claim.build(t, off, open)
	id := n.id("peering/vpc-1")
	for _, spec := range []string{on, off} {
		wantWords(t, "touched", n.edit(spec), "~peering/vpc-1")
		option := n.Composed["peering/vpc-1"].At("spec", "forProvider", "requesterPeeringOptions", "allowDNSResolutionFromRemoteVPC")
		equal(t, "the option", option.GetBoolValue(), spec == on)
	}
	equal(t, "the peering", n.id("peering/vpc-1"), id)
	wantRefusedEdits(t, upjetClaim, []refusedEdit{{off, on, "spec.peerings[0].remoteDnsResolution: …only through provider-aws"}})
}

func TestAFlowLogThatAWSDidNotCreateIsReported(t *testing.T) {
	t.Parallel()
	const spec = small + "flowLogs: {destinationArn: 'arn:aws:s3:::logs'}"
	const failure = "Provisioned=False/ResourceFailed: flow-log: AWS did not create the flow log…check that arn:aws:s3:::logs exists"
	attempt := func(n *network) {
		annotate(n.Composed["flow-log"], "crossplane.io/external-create-succeeded", n.Now.Format(time.RFC3339))
		n.SetCondition(n.Composed["flow-log"], "Synced", "True", "ReconcileSuccess", "")
		n.SetCondition(n.Composed["flow-log"], "Ready", "False", "Creating", "")
		n.pass()
	}
	n := claim.start(t, spec, open)
	n.stall("flow-log")
	n.want("Provisioned=False/Creating")
	attempt(n)
	n.want(failure)
	n.settle()
	n.wantSettled()

	// A log that was deleted in AWS keeps its old ID, so only a second attempt shows that the first one failed.
	attempt(n)
	n.want("Provisioned=False/Creating")
	n.Now = n.Now.Add(31 * time.Second)
	attempt(n)
	n.want(failure)

	// A correction does not wait for the provider to stop trying.
	n = claim.start(t, spec, open)
	n.stall("flow-log")
	n.write(small + "flowLogs: {destinationArn: 'arn:aws:s3:::logs', trafficType: Reject}")
	attempt(n)
	attempt(n)
	equal(t, "the failed log is marked", n.Composed["flow-log"].Label(managed.LabelLeaving) != "", true)
}
