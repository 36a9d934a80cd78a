package fn_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/function/record"
	"github.com/netclaim/netclaim/internal/object"
)

// These tests take away, or edit by hand, something that the function relies on.

const (
	privateSubnet = "subnet/private/euw1-az1"
	privateRoute  = "route/private/euw1-az1/0.0.0.0/0"
)

func annotate(o object.Object, name, value string) {
	o.Get("metadata").Ensure("annotations").Set(name, value)
}

func (n *network) loseRecord() {
	delete(n.Composed["vpc"].Get("metadata", "annotations"), record.Annotation)
}

func TestMissingSettingsLiftNothing(t *testing.T) {
	t.Parallel()
	limited := settings("allowedRanges: [172.16.0.0/12]")
	for reason, lose := range map[string]func(n *network){
		"deleted":  func(n *network) { n.Remove(parse(t, limited)) },
		"mistyped": func(n *network) { n.Input.Set("settings", "netclam") },
	} {
		t.Run(reason, func(t *testing.T) {
			held := claim.usedBy(t, cluster("team-a", "network: net"))
			held.deleteClaim()
			held.settle()
			lose(held)
			wantWords(t, "touched", held.settle(), "")
			held.want("Provisioned=False/DeletionBlocked: …in use by Cluster team-a/prod")
			held.Remove(parse(t, cluster("team-a", "network: net")))
			wantWords(t, "touched while other kinds cannot be looked for", held.settle(), "")
			held.want("Provisioned=False/DeletionBlocked: …settings")

			refused := claim.start(t, small, limited)
			refused.settle()
			lose(refused)
			wantWords(t, "built", refused.settle(), "")
			refused.want("Valid=False/InvalidSettings: EnvironmentConfig …is missing")
		})
	}
}

func TestANewNetworkLearnsFromOthersThatThereWereSettings(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		other := f
		other.name = "other"
		for want, neighbour := range map[string]*network{
			"Valid=True":                  other.build(t, small),
			"Valid=False/InvalidSettings": other.build(t, small, open),
		} {
			n := f.start(t, small)
			n.Others = []object.Object{neighbour.Composed["vpc"]}
			n.pass()
			n.want(want)
		}
	})
}

func TestARestoredNetworkRemembersThatThereWereSettings(t *testing.T) {
	t.Parallel()
	n := claim.build(t, small, settings("tags: {owner: platform}"))
	n.restore()
	n.Remove(parse(t, open))
	wantWords(t, "touched", n.settle(), "")
	n.want("Valid=False/InvalidSettings")
}

func TestAMistypedConsumerKindStillHolds(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		consumer := cluster("team-a", "network: net")
		wrongVersion := settings("consumers: [{apiVersion: example.org/v2, kind: Cluster}]")
		refusal := func(n *network) string { return n.Composed[protect.InUseKey].Text("spec", "reason") }

		n := f.usedBy(t, consumer)
		n.put(wrongVersion)
		n.settle()
		equal(t, "a consumer that was found before", refusal(n), "in use by Cluster team-a/prod")
		n.put(settings(""))
		n.settle()
		equal(t, "once the platform lists no kind", refusal(n), "")

		n = f.build(t, small, wrongVersion, consumer,
			"{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: clusters.example.org}, "+
				"spec: {versions: [{name: v2, served: false}, {name: v1, served: true}]}, status: {conditions: [{type: Established, status: 'True'}]}}")
		equal(t, "one that is found at the served version", refusal(n), "in use by Cluster team-a/prod")
	})
}

func TestALostRecordIsRebuiltFromTheObjects(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		for reason, lose := range map[string]func(*network){
			"removed": (*network).loseRecord,
			"edited": func(n *network) {
				vpc := n.Composed["vpc"]
				annotate(vpc, record.Annotation, strings.Replace(vpc.Annotation(record.Annotation), "euw1-az3", "euw1-az1", 1))
			},
		} {
			n := f.start(t, "availabilityZones: [euw1-az2, euw1-az3], cidrBlock: null", pool,
				settings("providerConfig: prod, defaultAddressPool: corp")).withProvider()
			n.settle()
			n.edit("availabilityZoneCount: 2, cidrBlock: null")
			was := n.Composed["vpc"].Annotation(record.Annotation)
			n.put(settings("providerConfig: staging, defaultAddressPool: other"))
			lose(n)
			wantWords(t, "touched when the record is "+reason, n.settle(), "")
			n.want("Ready=True")
			equal(t, "provider config", n.providerConfig(), "prod")
			equal(t, "record", n.Composed["vpc"].Annotation(record.Annotation), was)
		}
	})
}

func TestWithNoRecordARefusedEditStaysRefused(t *testing.T) {
	t.Parallel()
	for edit, want := range map[string]string{
		small + "tiers: [{name: public, type: Public}]": "spec: …netclaim has lost its record of the last valid spec…would remove",
		small + "region: us-east-1":                     "spec.region: …cannot change",
		small + "transitGateway: {id: tgw-1}":           "spec.transitGateway.id: …not open",
	} {
		n := claim.build(t, small)
		n.write(edit)
		n.loseRecord()
		wantWords(t, "touched", n.settle(), "")
		wantFit(t, n.last.Problems(), want)
		n.want("Ready=True")
		wantWords(t, "touched when the spec is put back", n.edit(small), "")
	}
}

func TestAMissingObjectIsBoundToItsOldID(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		// The first tier leaves a hole, which a subnet that was planned anew would take.
		const spec = small + "deletionPolicy: Orphan, tiers: [" + defaultTiers
		n := f.build(t, spec+", {name: a}]")
		n.edit(spec + "]")
		before := n.status()
		for _, keys := range [][]string{{"vpc"}, {privateSubnet}, {"nat/euw1-az1"}, {"vpc", privateSubnet, "address/euw1-az1", "group/nodes"}} {
			for _, key := range keys {
				n.Remove(n.Composed[key])
			}
			n.settle()
			n.wantSettled()
			equal(t, fmt.Sprint("the IDs after losing ", keys), n.status().ResourceIDs, before.ResourceIDs)
			equal(t, "subnets", n.status().SubnetStatus, before.SubnetStatus)
			equal(t, "range", n.field(privateSubnet, "cidrBlock"), before.Subnets[0].All[0].CIDRBlock)
		}

		n.Remove(n.Composed["vpc"])
		delete(n.Composite, "status")
		n.settle()
		equal(t, "the VPC that the subnets name", n.status().VPCID, before.VPCID)
	})
}

func TestAnOldIDIsNeverWrittenOverANewOne(t *testing.T) {
	t.Parallel()
	const nat = "nat/euw1-az1"
	n := claim.build(t, small)
	n.Remove(n.Composed[nat])
	n.settle()
	desired := func() object.Object {
		n.pass()
		return object.From(n.last.Response.GetDesired().GetResources()[nat].GetResource())
	}
	n.Composed[nat].Get("metadata").Set("resourceVersion", "7")
	equal(t, "the version that the apply depends on", desired().Text("metadata", "resourceVersion"), "7")
	annotate(n.Composed[nat], managed.AnnotationExternalName, "nat-new")
	equal(t, "the ID that is applied once the provider has another", desired().Annotation(managed.AnnotationExternalName), "nat-new")
}

func TestAPassDoesNotUndoAPauseThatCameAfterItsRead(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		// A route that an edit adds is born paused.
		n := f.build(t, small+"egress: {mode: None}")
		n.edit(small)
		for _, o := range n.Composed {
			o.Get("metadata").Set("resourceVersion", "7")
		}
		n.pass()
		var unpausing []string
		for key, r := range n.last.Response.GetDesired().GetResources() {
			if o := object.From(r.GetResource()); o.Annotation(managed.AnnotationPaused) == "false" {
				unpausing = append(unpausing, key)
				equal(t, "the version that the apply of "+key+" depends on", o.Text("metadata", "resourceVersion"), "7")
			}
		}
		equal(t, "a route is among them", slices.Contains(unpausing, "route/private/euw1-az1/0.0.0.0/0"), true)
	})
}

func TestAnObjectThatGoesBetweenReadAndApplyKeepsItsID(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, small+"deletionPolicy: Orphan")
		for _, key := range []string{"vpc", privateSubnet, "nat/euw1-az1"} {
			id := n.id(key)
			p, err := n.Call()
			if err == nil {
				n.Remove(n.Composed[key])
				_, err = n.Apply(p.Response)
			}
			if err != nil {
				t.Fatal(err)
			}
			// The provider is slow, so the next pass finds the new object not ready.
			n.pass()
			equal(t, "the ID of "+key, n.Composed[key].Annotation(managed.AnnotationExternalName), id)
			n.settle()
			n.wantSettled()
		}
	})
}

func TestAnIDIsAppliedUntilItsObjectGoes(t *testing.T) {
	t.Parallel()
	n := claim.build(t, small)
	applied := func() string {
		return object.From(n.last.Response.GetDesired().GetResources()["vpc"].GetResource()).Annotation(managed.AnnotationExternalName)
	}
	id := n.id("vpc")
	n.fail("vpc", "throttled")
	n.pass()
	equal(t, "the ID of a VPC that is failing", applied(), id)
	n.Claim.Get("metadata").Set("deletionTimestamp", n.Now.Format(time.RFC3339))
	n.stall("vpc", privateSubnet)
	equal(t, "the ID of a VPC that is leaving", applied(), id)
}

func TestAnObjectThatIsDeletedByHandLeavesItsResource(t *testing.T) {
	t.Parallel()
	for forced, orphans := range map[string]bool{"": true, "true": false} {
		n := claim.build(t, small)
		subnet := n.Composed[privateSubnet]
		subnet.Get("metadata").Set("deletionTimestamp", n.Now.Format(time.RFC3339))
		annotate(subnet, api.AnnotationAllowDeletion, forced)
		n.pass()
		equal(t, "orphaned when forced is "+forced, managed.Orphans(subnet), orphans)
	}
}

func TestARemovedResourceWhoseObjectWentFirstIsReported(t *testing.T) {
	t.Parallel()
	n := claim.build(t, small+"securityGroups: [{name: web, egress: []}]")
	id := n.id("group/web")
	n.Remove(n.Composed["group/web"])
	n.edit(small)
	wantFit(t, n.events, "AWS may still have group/web ("+id+")")
}

func TestAPatchedRangeIsPutBack(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, small)
		before, block := n.status(), n.field(privateSubnet, "cidrBlock")
		n.Composed[privateSubnet].Get("spec", "forProvider").Set("cidrBlock", "10.0.200.0/24")
		n.Composed["vpc"].Get("spec", "forProvider").Set("cidrBlock", "10.9.0.0/16")
		n.pass()
		n.want("Valid=True")
		equal(t, "published", n.status().SubnetStatus, before.SubnetStatus)
		equal(t, "objects", []string{n.field(privateSubnet, "cidrBlock"), n.field("vpc", "cidrBlock")}, []string{block, "10.0.0.0/16"})
	})
}

func TestASpecIsCarriedOutOnlyOnceItIsRecorded(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, small)
		n.write(small + "endpoints: [{service: s3}], tags: {team: a}")
		for range 5 {
			// The API server refuses each apply of the VPC.
			vpc := n.Composed["vpc"].Clone()
			n.pass()
			n.Composed["vpc"] = vpc
		}
		equal(t, "the endpoint is paused", n.paused("endpoint/s3/gateway"), true)
		equal(t, "a subnet's tag", n.tags(privateSubnet)["team"], "")
		n.settle()
		n.wantSettled()
	})
}

func TestTheRecordAlwaysFitsItsAnnotation(t *testing.T) {
	t.Parallel()
	endpoints := func(character string) string {
		policy := `policy: '{"Statement": [], "Id": "` + strings.Repeat(character, 19000) + `"}'`
		return small + "endpoints: [{service: s3, " + policy + "}, {service: sts, " + policy + "}, {service: ec2, " + policy + "}]"
	}
	n := claim.build(t, small)
	n.edit(endpoints("<"))
	if size := len(n.Composed["vpc"].Annotation(record.Annotation)); size > record.MaxBytes {
		t.Errorf("the record has %d bytes", size)
	}
	n.write(small + "cidrBlock: bad")
	n.wantRefused("EditRefused", "spec.cidrBlock: ")

	// JSON takes six bytes for each line separator.
	n.write(small + "endpoints: [{service: s3}, {service: sts}, {service: ec2}]")
	for _, e := range n.Composite.List("spec", "endpoints") {
		e.Set("policy", `{"Statement": [], "Id": "`+strings.Repeat("\u2028", 13900)+`"}`)
	}
	n.wantRefused("EditRefused", "spec: …takes more than 240 KiB as JSON")
}

func TestNothingIsStartedBeforeRequirementsAreFetched(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.start(t, small)
		n.pass()
		rsp := n.again(func(req *fnv1.RunFunctionRequest) { req.RequiredResources, req.RequiredSchemas = nil, nil })
		vpc := object.From(rsp.GetDesired().GetResources()["vpc"].GetResource())
		equal(t, "the VPC is paused", managed.Paused(vpc), true)
	})
}
