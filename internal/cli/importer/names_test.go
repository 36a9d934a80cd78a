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
		if got := tierName(s, c.vpc); got != c.want {
			t.Errorf("%q in %q: got %q, want %q", c.subnet, c.vpc, got, c.want)
		}
	}
}
