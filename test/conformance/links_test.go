package conformance

import (
	"fmt"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/ec2"

	"github.com/netclaim/netclaim/test/awsproxy"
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

// The other side is always a claim, so a Network is linked across scopes too.
func networksOfTwoAccountsLinkByName(t *testing.T, web *network) {
	const tier = "region: eu-west-1\navailabilityZones: [euw1-az1]\ntiers: [{name: app}]\negress: {mode: None}\n"
	db := newNetwork(t, cluster)
	ranges := map[*network]string{web: "10.0.0.0/16", db: "10.1.0.0/16"}
	others := map[*network]*network{web: db, db: web}
	for n, other := range others {
		n.Allow(e2e.Access{PeerWith: []string{other.Namespace + "/net"}})
		n.submit(tier + fmt.Sprintf("cidrBlock: %s\npeerings: [{name: other, network: {namespace: %s, name: net}}]", ranges[n], other.Namespace))
	}
	web.Eventually(web.settled)
	db.Eventually(db.settled)

	targets := func(n *network) (found []string) {
		for _, table := range n.Picture().RouteTables {
			if route, routed := table.Routes[ranges[others[n]]]; routed {
				found = append(found, route.Target)
			}
		}
		return found
	}
	calls := func(n *network) (actions []string) {
		for _, w := range n.AWS.Writes(awsproxy.Terraform) {
			actions = append(actions, strings.TrimSpace(w.Action+" "+w.Error))
		}
		return about(actions, "Peering")
	}
	requester, accepter := web, db
	if db.id("vpc") < web.id("vpc") {
		requester, accepter = db, web
	}
	connection := requester.id("peering/" + accepter.id("vpc"))
	equal(t, "the routes' targets", [][]string{{connection}, {connection}}, [][]string{targets(web), targets(db)})
	equal(t, "the connection", "active", requester.Picture().Peerings[connection].State)
	accepter.restart()
	equal(t, "each account's calls", [][]string{{"CreateVpcPeeringConnection"}, {"AcceptVpcPeeringConnection"}}, [][]string{calls(requester), calls(accepter)})

	accepter.change(tier + "cidrBlock: " + ranges[accepter])
	requester.Eventually(func() error {
		return differ("what is left of the link", 0, len(targets(web))+len(targets(db))+len(requester.Picture().Peerings))
	})
}
