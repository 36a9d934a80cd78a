package fn_test

import (
	"testing"
	"time"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

// theirs is a sound network of someone else's: one zone, with the private subnet on the main table.
func theirs() survey {
	subnet := func(id, block, tag string) facts.Subnet {
		return facts.Subnet{ID: id, Zone: "eu-west-1a", ZoneID: "euw1-az1", CIDRBlock: block, FreeAddresses: 200, Tags: map[string]string{tag: "1"}}
	}
	out := func(target string) []facts.Route { return []facts.Route{{Destination: "0.0.0.0/0", Target: target}} }
	return survey{
		VPC:     &facts.VPC{ID: "vpc-1", CIDRBlock: "10.7.0.0/16", DNSSupport: new(true), DNSHostnames: new(true)},
		Subnets: []facts.Subnet{subnet("subnet-1", "10.7.1.0/24", api.TagRoleELB), subnet("subnet-2", "10.7.2.0/24", api.TagRoleInternal)},
		RouteTables: []facts.RouteTable{
			{ID: "rtb-1", Associations: []facts.Association{{ID: "rtbassoc-1", SubnetID: "subnet-1"}}, Routes: out("igw-1")},
			{ID: "rtb-2", Main: true, Routes: out("nat-1")},
		},
		InternetGatewayIDs: []string{"igw-1"},
		NATGateways:        []facts.NATGateway{{ID: "nat-1", SubnetID: "subnet-1", State: facts.StateAvailable, PublicIPs: []string{"192.0.2.1"}}},
	}
}

func existing(fields string) string {
	return "existing: {vpcId: vpc-1, subnetIds: [subnet-1, subnet-2], " + fields + "}, "
}

func (f flavour) borrow(t *testing.T, spec string, found survey) *network {
	t.Helper()
	n := f.start(t, spec, open).withProvider()
	n.settle()
	n.want("Verified=Unknown/Surveying")
	n.want("Ready=False")
	n.answer(found)
	return n
}

func TestAnExistingNetworkIsPublishedAsOurOwnAndOnlyRead(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.borrow(t, existing("")+"cluster: {type: ROSA}", theirs())
		n.wantSettled()
		n.want("Verified=True")
		equal(t, "Secret", n.secret(), map[string]string{
			"region": "eu-west-1", "vpcId": "vpc-1", "cidrBlock": "10.7.0.0/16", "availabilityZones": "eu-west-1a",
			"subnetIds": "subnet-1,subnet-2", "publicSubnetIds": "subnet-1", "privateSubnetIds": "subnet-2", "isolatedSubnetIds": "", "podSubnetIds": "",
			"securityGroupIds": "{}", "subnetsByZone": `{"eu-west-1a":{"private":"subnet-2","public":"subnet-1"}}`,
		})
		equal(t, "ROSA's subnets", n.status().ROSA.Public.Subnets, []string{"subnet-1", "subnet-2"})
		equal(t, "NAT addresses", n.status().NATPublicIPs, []string{"192.0.2.1"})
		equal(t, "made in AWS", len(n.aws), 0)

		n.write("existing: {vpcId: vpc-2, subnetIds: [subnet-3]}")
		n.wantRefused("EditRefused", `spec.existing.vpcId: …from "vpc-1"`)
		n.write("")
		n.wantRefused("EditRefused", `spec.existing.vpcId: …from "vpc-1"`)

		n.edit(existing(""))
		n.Now = n.Now.Add(time.Hour)
		n.pass()
		n.want("Verified=Unknown/SurveyStale")
		n.want("Ready=True")
	})
}

func TestFindingsWithholdAnExistingNetworkUnlessTheyOnlyWarn(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		untagged := theirs()
		untagged.Subnets[0].Tags = nil
		for _, c := range []struct {
			spec  string
			found survey
			want  string
		}{
			{"", untagged, "Subnet subnet-1…lacks the tag kubernetes.io/role/elb…create-tags"},
			{"cluster: {type: EKS}", theirs(), "vpc-1…EKS needs subnets in two zones"},
		} {
			n := f.borrow(t, existing("")+c.spec, c.found)
			n.want("Verified=False/Findings: " + c.want)
			n.want("Ready=False")
			equal(t, "subnets under Enforce", n.status().SubnetStatus, api.SubnetStatus{})
			equal(t, "Secret under Enforce", n.secret(), nil)

			n.edit(existing("verification: Warn") + c.spec)
			n.want("Verified=False/Findings: " + c.want)
			equal(t, "subnets under Warn", n.secret()["subnetIds"], "subnet-1,subnet-2")
			equal(t, "events", len(n.events), 1)
		}
	})
}

func TestAMistypedExistingVPCCanBeCorrected(t *testing.T) {
	t.Parallel()
	n := claim.start(t, "existing: {vpcId: vpc-9, subnetIds: [subnet-1]}", open)
	n.settle()
	n.want("Verified=Unknown/ProviderNotInstalled")
	n.want("Ready=False")

	n.withProvider().settle()
	n.SetCondition(n.Composed["survey"], "Synced", "False", facts.ReasonVPCNotFound, "no vpc-9")
	n.settle()
	n.want("Verified=False/VPCNotFound")
	n.write(existing(""))
	n.settle()
	n.answer(theirs())
	n.wantSettled()
}

func TestAnExistingNetworkKeepsItsPrimariesWhenSubnetsAreAdded(t *testing.T) {
	t.Parallel()
	n := claim.borrow(t, existing(""), theirs())
	n.write("existing: {vpcId: vpc-1, subnetIds: [subnet-0, subnet-1, subnet-2, subnet-3]}")
	n.settle()
	n.want("Verified=Unknown/Surveying")

	more := theirs()
	private, pods := more.Subnets[1], more.Subnets[1]
	private.ID, private.CIDRBlock = "subnet-0", "10.7.0.0/24"
	pods.ID, pods.CIDRBlock, pods.Tags = "subnet-3", "10.7.3.0/24", map[string]string{api.TagRoleCNI: "1"}
	more.Subnets = []facts.Subnet{private, more.Subnets[0], more.Subnets[1], pods}
	n.answer(more)
	n.wantSettled()
	equal(t, "tiers", n.status().SubnetIDsByTier, map[string][]string{"public": {"subnet-1"}, "private": {"subnet-2"}, "pods": {"subnet-3"}})
}

func TestASubnetThatLosesItsRouteStaysPublishedAndIsAFinding(t *testing.T) {
	t.Parallel()
	n := claim.borrow(t, existing(""), theirs())
	cut := theirs()
	cut.RouteTables[1].Routes = nil
	n.answer(cut)
	n.want("Verified=False/Findings: Subnet subnet-2…was published as Private")
	n.want("Ready=False")
	equal(t, "private subnets", n.status().PrivateSubnetIDs, []string{"subnet-2"})
}
