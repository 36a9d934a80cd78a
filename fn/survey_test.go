package fn_test

import (
	"slices"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

type survey = facts.SurveyObservation

// answer does what provider-netclaim would on finding this in AWS. The facts last an hour.
func (n *network) answer(s survey) {
	n.t.Helper()
	o := n.Composed["survey"]
	s.VPCID, s.SubnetIDs, s.Revision = n.field("survey", "vpcId"), o.Texts("spec", "forProvider", "subnetIds"), n.field("survey", "revision")
	s.ObservedAt, s.ValidUntil = &metav1.Time{Time: n.Now}, &metav1.Time{Time: n.Now.Add(time.Hour)}
	found, err := object.Encode(&s)
	if err != nil {
		n.t.Fatal(err)
	}
	o.Ensure("status").SetObject("atProvider", found)
	n.SetCondition(o, "Synced", "True", "ReconcileSuccess", "")
	n.settle()
}

// asBuilt is the survey of a network that AWS holds just as it was asked to.
func (n *network) asBuilt() survey {
	s := survey{VPC: &facts.VPC{ID: n.id("vpc"), DNSSupport: new(true), DNSHostnames: new(true)}, InternetGatewayIDs: []string{n.id("internet-gateway")}}
	for _, key := range n.keys("subnet/") {
		place := plan.Suffix(key)
		s.Subnets = append(s.Subnets, facts.Subnet{ID: n.id(key)})
		s.RouteTables = append(s.RouteTables, facts.RouteTable{
			ID: n.id("table/" + place), Associations: []facts.Association{{ID: "rtbassoc-1", SubnetID: n.id(key)}},
			Routes: []facts.Route{{Destination: "0.0.0.0/0", Target: n.id(n.targets("route/" + place + "/0.0.0.0/0")[0])}},
		})
	}
	for _, key := range n.keys("nat/") {
		s.NATGateways = append(s.NATGateways, facts.NATGateway{ID: n.id(key), State: facts.StateAvailable})
	}
	nodes := facts.SecurityGroup{ID: n.id("group/nodes"), Ours: true}
	for _, key := range slices.Concat(n.keys("ingress/nodes/"), n.keys("egress/nodes/")) {
		nodes.Rules = append(nodes.Rules, facts.Rule{ID: n.id(key)})
	}
	s.SecurityGroups = []facts.SecurityGroup{nodes}
	if n.Composed["endpoint/sts"] != nil {
		s.Endpoints = []facts.Endpoint{{ID: n.id("endpoint/sts"), Ours: true}}
		s.SecurityGroups = append(s.SecurityGroups, facts.SecurityGroup{ID: n.id("group/endpoints")})
	}
	return s
}

func (f flavour) verified(t *testing.T, spec string) *network {
	t.Helper()
	n := f.start(t, spec).withProvider()
	n.settle()
	n.want("Verified=Unknown/Surveying")
	n.wantSettled()
	n.answer(n.asBuilt())
	n.want("Verified=True/Sound")
	return n
}

func TestVerifiedCatchesWhatTheProvidersMiss(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.verified(t, small)
		for _, c := range []struct {
			fault             func(*survey)
			event, fix, ready string
		}{
			{func(s *survey) { s.NATGateways[0].State = facts.StateFailed }, "NAT gateway nat/euw1-az1", "…aws.netclaim.dev/replace=nat-", "False"},
			{func(s *survey) { s.RouteTables[0].Routes[0].Blackhole = true }, "Route route/private/euw1-az1/0.0.0.0/0…blackhole", "", "False"},
			{func(s *survey) { s.RouteTables[0].Routes[0].Target = "tgw-9" }, "Route route/private…leads to tgw-9", "…replace-route", "False"},
			{func(s *survey) {
				s.SecurityGroups[0].Rules = append(s.SecurityGroups[0].Rules, facts.Rule{ID: "sgr-9", Traffic: "tcp/22", Peer: "0.0.0.0/0"})
			}, "Security group group/nodes", "…sgr-9", "True"},
		} {
			s := n.asBuilt()
			c.fault(&s)
			n.events = nil
			n.answer(s)
			n.want("Verified=False/Findings: " + c.event + c.fix)
			n.want("Ready=" + c.ready)
			wantFit(t, n.events, c.event)

			n.SetCondition(n.Composed["survey"], "Synced", "False", facts.ReasonThrottled, "slow down")
			n.pass()
			n.want("Verified=False/Findings")
			n.want("Ready=" + c.ready)

			n.answer(n.asBuilt())
			n.want("Verified=True")
			n.wantSettled()
		}
	})
}

func TestAnOldSurveyRaisesNoAlarm(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.verified(t, "availabilityZoneCount: 2, egress: {mode: Single}")
		n.write("availabilityZoneCount: 2")
		n.stall("nat/euw1-az2")
		n.want("Verified=Unknown/Surveying")
		n.settle()
		n.want("Verified=Unknown/Surveying")
		wantFit(t, n.events)

		n.answer(n.asBuilt())
		n.Now = n.Now.Add(time.Hour)
		n.pass()
		n.want("Verified=Unknown/SurveyStale: …check that provider-netclaim is running")
		n.wantSettled()
	})
}

func TestANetworkIsReadyWithoutASurvey(t *testing.T) {
	t.Parallel()
	n := claim.build(t, small)
	n.want("Verified=Unknown/ProviderNotInstalled")
	wantWords(t, "surveys", n.keys("survey"), "")

	n.withProvider().settle()
	for reason, want := range map[string]string{
		facts.ReasonNoCredentials: "Unknown/NoCredentials", facts.ReasonDenied: "Unknown/Denied", facts.ReasonThrottled: "Unknown/Throttled",
		facts.ReasonAWSError: "Unknown/SurveyFailed", facts.ReasonVPCNotFound: "False/VPCNotFound",
	} {
		n.SetCondition(n.Composed["survey"], "Synced", "False", reason, "the provider's words")
		n.pass()
		n.want("Verified=" + want + ": the provider's words")
		n.wantSettled()
	}
}

func TestTheAccountsZonesCorrectTheTable(t *testing.T) {
	t.Parallel()
	account := func(region, prefix string) survey {
		zone := func(letter, number string) facts.Zone {
			return facts.Zone{Name: region + letter, ID: prefix + "-az" + number, State: facts.StateAvailable}
		}
		closed := zone("a", "1")
		closed.State = "unavailable"
		local := facts.Zone{Name: region + "-lax-1a", ID: prefix + "-alax1-az1", Type: "local-zone"}
		return survey{Zones: []facts.Zone{local, closed, zone("b", "2"), zone("c", "3"), zone("d", "4")}}
	}

	n := claim.start(t, "region: eu-east-9").withProvider()
	n.settle()
	n.want("Valid=False")
	n.answer(account("eu-east-9", "eue9"))
	n.wantSettled()
	wantWords(t, "zones of a new region", n.zoneIDs(), "eue9-az2 eue9-az3 eue9-az4")

	n = claim.start(t, small).withProvider()
	n.settle()
	n.answer(account("eu-west-1", "euw1"))
	wantWords(t, "a chosen zone stays", n.zoneIDs(), "euw1-az1")
	n.write("availabilityZones: [euw1-az1, eu-west-1z]")
	n.wantRefused("EditRefused", "spec.availabilityZones[1]: …not a zone that this account can use; it has eu-west-1b, eu-west-1c, eu-west-1d")

	n = claim.start(t, small).withProvider()
	n.stall("subnet/public/euw1-az1", "subnet/private/euw1-az1", "vpc")
	n.answer(account("eu-west-1", "euw1"))
	n.wantSettled()
	wantWords(t, "a closed zone that holds nothing yet is given up", n.zoneIDs(), "euw1-az2")
}

func TestASurveyJustAfterAChangeRaisesNoAlarm(t *testing.T) {
	t.Parallel()
	n := claim.start(t, small).withProvider()
	n.settle()
	lagging := n.asBuilt()
	lagging.NATGateways = nil
	n.Now = n.Composed["survey"].Time("metadata", "annotations", observe.AnnotationAskedAt).Add(time.Second)
	n.answer(lagging)
	n.want("Verified=Unknown/Surveying")
	n.wantSettled()
}

func TestANewNetworksZonesAreCheckedBeforeAnythingIsBuilt(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		const spec = "availabilityZones: [eu-west-1a, eu-west-1x]"
		waiting := func() *network {
			n := f.start(t, spec).withProvider()
			n.pass()
			n.pass()
			n.want("Provisioned=False/Creating: waiting for provider-netclaim to read the account's zones")
			return n
		}
		n := waiting()
		n.answer(survey{Zones: []facts.Zone{{Name: "eu-west-1a", ID: "euw1-az1"}, {Name: "eu-west-1b", ID: "euw1-az2"}}})
		n.want("Valid=False/InvalidSpec: spec.availabilityZones[1]: …not a zone that this account can use")
		wantWords(t, "VPCs", n.keys("vpc"), "")
		n.edit("availabilityZones: [eu-west-1a, eu-west-1b]")

		n = waiting()
		n.SetCondition(n.Composed["survey"], "Synced", "False", facts.ReasonNoProviderConfig, "")
		n.pass()
		wantWords(t, "VPCs where the zones cannot be read", n.keys("vpc"), "vpc")
	})
}
