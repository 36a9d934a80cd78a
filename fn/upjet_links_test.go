package fn_test

import (
	"slices"
	"testing"
	"time"
)

func TestPrivateDNSReplacesAnEndpoint(t *testing.T) {
	onUpjet(t, func(t *testing.T, f flavour) {
		const key = "endpoint/sts"
		n := f.build(t, "availabilityZoneCount: 1, endpoints: [{service: sts}]")
		was := n.id(key)
		n.edit("availabilityZoneCount: 1, endpoints: [{service: sts, privateDns: false}]")
		equal(t, "the endpoint is the same", n.id(key) == was, false)
		for _, link := range n.keys("endpoint-") {
			equal(t, "the endpoint of "+link, n.field(link, "vpcEndpointId"), n.id(key))
		}
	})
}

// dhcp returns the domain name and the name servers of the set that the VPC is on.
func (n *network) dhcp() []string {
	n.t.Helper()
	sets := n.keys("dhcp-options/")
	if len(sets) != 1 || n.field("dhcp-association", "dhcpOptionsId") != n.id(sets[0]) {
		n.t.Fatalf("want the VPC on its only set of options, got %q", sets)
	}
	return append([]string{n.field(sets[0], "domainName")}, n.Composed[sets[0]].Texts("spec", "forProvider", "domainNameServers")...)
}

func TestDHCPOptionsFallBackOnTheRegions(t *testing.T) {
	for region, domain := range map[string]string{"eu-west-1": "eu-west-1.compute.internal", "us-east-1": "ec2.internal"} {
		t.Run(region, func(t *testing.T) {
			onUpjet(t, func(t *testing.T, f flavour) {
				base, defaults := "availabilityZoneCount: 1, region: "+region, []string{domain, "AmazonProvidedDNS"}
				n := f.build(t, base)
				equal(t, "what a network that never had options has", n.keys("dhcp"), nil)
				n.edit(base + ", dhcpOptions: {ntpServers: [10.0.0.9]}")
				equal(t, "with only a time server", n.dhcp(), defaults)
				n.edit(base + ", dhcpOptions: {domainName: example.com, domainNameServers: [10.0.0.8]}")
				equal(t, "with its own", n.dhcp(), []string{"example.com", "10.0.0.8"})
				touched := n.edit(base)
				equal(t, "with none", n.dhcp(), defaults)
				equal(t, "the association is deleted", slices.Contains(touched, "-dhcp-association"), false)
			})
		})
	}
}

func TestAnUpgradeKeepsDHCPOptionsWithNoDomainName(t *testing.T) {
	onUpjet(t, func(t *testing.T, f flavour) {
		// The key that earlier releases gave this set.
		const old = "dhcp-options/32cadf7b"
		n := f.build(t, "availabilityZoneCount: 1, dhcpOptions: {ntpServers: [10.0.0.9]}")
		key := n.keys("dhcp-options/")[0]
		set := n.Composed[key]
		delete(n.Composed, key)
		delete(n.Composite.Get("status", "resourceIds"), key)
		delete(set.Get("spec", "forProvider"), "domainName")
		set.Get("metadata", "annotations").Set("crossplane.io/composition-resource-name", old)
		n.Composed[old] = set
		n.settle()
		equal(t, "the sets", n.keys("dhcp-options/"), []string{old})
		equal(t, "the options", n.dhcp(), []string{"", "AmazonProvidedDNS"})
	})
}

func TestAPendingPeeringIsLookedAtEveryMinuteAndARejectionIsTold(t *testing.T) {
	onUpjet(t, func(t *testing.T, f flavour) {
		const key = "peering/vpc-1"
		n := f.build(t, "availabilityZoneCount: 1, peerings: [{name: far, vpcId: vpc-1}]", open)
		shown, first := n.Composed[key].Get("status", "atProvider"), n.id(key)
		wantNudges := func() {
			t.Helper()
			n.pass()
			n.Now = n.Now.Add(24 * time.Hour)
			nudges := map[string]bool{}
			for end := n.Now.Add(3 * time.Minute); n.Now.Before(end); n.Now = n.Now.Add(n.last.Response.GetMeta().GetTtl().AsDuration()) {
				n.pass()
				nudges[n.Composed[key].Annotation("aws.netclaim.dev/nudge")] = true
			}
			if len(nudges) < 4 || len(nudges) > 9 {
				t.Errorf("want 4 to 9 nudges in three minutes of the second day, got %d", len(nudges))
			}
		}
		shown.Set("acceptStatus", "pending-acceptance")
		wantNudges()
		n.want("Provisioned=False/WaitingForAcceptance")

		shown.Set("id", "pcx-second")
		wantNudges()
		n.want("Provisioned=False/ResourceFailed: …the other side rejected " + first + "…accept pcx-second")

		shown.Set("acceptStatus", "active")
		n.settle()
		n.wantSettled()
		equal(t, "the first request", n.Composed[key].Annotation("aws.netclaim.dev/first-request"), "")
	})
}
