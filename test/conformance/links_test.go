package conformance

import (
	"fmt"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/ec2"

	"github.com/netclaim/netclaim/test/e2e"
)

func aVPCAlwaysHasDHCPOptions(t *testing.T, n *network) {
	want := map[string]string{"domain-name": "eu-west-1.compute.internal", "domain-name-servers": "AmazonProvidedDNS", "ntp-servers": "10.0.0.9"}
	n.change(isolated + "dhcpOptions: {ntpServers: [10.0.0.9]}")
	equal(t, "with only a time server", want, n.dhcp())

	delete(want, "ntp-servers")
	equal(t, "the calls that remove the options", []string{"CreateDhcpOptions", "AssociateDhcpOptions", "DeleteDhcpOptions"},
		about(n.change(isolated), "Dhcp"))
	equal(t, "with none", want, n.dhcp())

	n.delete()
	equal(t, "what is left", nil, n.holdings())
}

// The provider's own poll comes only after any test's patience has ended.
func theAnswerToAPeeringIsSeenBeforeThePoll(t *testing.T, n *network) {
	_, peer := n.neighbours()
	key := "peering/" + peer
	says := func(phrase string) {
		t.Helper()
		n.Eventually(func() error {
			if c := n.Conditions(n.o); !strings.Contains(c.Get("Provisioned").Message, phrase) {
				return fmt.Errorf("want %q in %s", phrase, c)
			}
			return nil
		})
	}
	n.submit(isolated + fmt.Sprintf("peerings: [{name: peer, vpcId: %s}]", peer))
	says("the other side has yet to accept")
	first := n.id(key)
	e2e.Call(n.Fixture, n.EC2.RejectVpcPeeringConnection, &ec2.RejectVpcPeeringConnectionInput{VpcPeeringConnectionId: &first})
	says("the other side rejected " + first)

	second := n.id(key)
	e2e.Call(n.Fixture, n.EC2.AcceptVpcPeeringConnection, &ec2.AcceptVpcPeeringConnectionInput{VpcPeeringConnectionId: &second})
	n.Eventually(n.settled)
	equal(t, "the peering", []string{second, "active"}, []string{n.id(key), n.Picture().Peerings[second].State})
}
