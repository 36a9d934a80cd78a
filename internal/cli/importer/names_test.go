package importer

import (
	"testing"

	"github.com/netclaim/netclaim/apis/provider/facts"
)

func TestATierIsNamedFromItsSubnets(t *testing.T) {
	for _, c := range []struct{ vpc, subnet, want string }{
		{"shop", "shop-private-eu-west-1a", "private"},
		{"shop-vpc", "shop-subnet-public1-eu-west-1a", "public"},
		{"eksctl-prod-cluster/VPC", "eksctl-prod-cluster/SubnetPrivateEUWEST1A", "private"},
		{"Stack/Vpc", "Stack/Vpc/IngressSubnet2", "ingress"},
		{"", "Private Subnet One", "private"},
		{"prod", "prod_db_euw1-az1", "db"},
		{"", "app data (1a)", "app-data"},
		{"shop", "shop", "shop"},
		{"", "サブネット", ""},
	} {
		s := facts.SubnetDetail{Resource: facts.Resource{Tags: map[string]string{"Name": c.subnet}}, Zone: "eu-west-1a", ZoneID: "euw1-az1"}
		if got := tierName(s, c.vpc, false); got != c.want {
			t.Errorf("%q in %q: got %q, want %q", c.subnet, c.vpc, got, c.want)
		}
	}
}

func TestANumberIsKeptOnlyWhereItTellsTiersApart(t *testing.T) {
	for names, want := range map[[4]string][4]string{
		{"team0-a", "team0-b", "team1-a", "team1-b"}:         {"team-0", "team-0", "team-1", "team-1"},
		{"private-1", "private-2", "private-3", "private-4"}: {"private", "private", "private", "private"},
		{"app-1-a", "app-1-b", "db-1-a", "db-1-b"}:           {"app", "app", "db", "db"},
	} {
		var subnets []facts.SubnetDetail
		for i, name := range names {
			zone := []string{"eu-west-1a", "eu-west-1b"}[i%2]
			subnets = append(subnets, facts.SubnetDetail{Resource: facts.Resource{ID: name, Tags: map[string]string{"Name": name}}, Zone: zone})
		}
		for i, name := range names {
			if got := tierNames(subnets, "")[name]; got != want[i] {
				t.Errorf("%s among %s: got %q, want %q", name, names, got, want[i])
			}
		}
	}
}
