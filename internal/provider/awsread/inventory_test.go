package awsread

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/netclaim/netclaim/apis/provider/facts"
)

func (s *server) inventory(t *testing.T) (*facts.Inventory, error) {
	s.lists["DescribeTransitGatewayVpcAttachments"] = list{"transitGatewayVpcAttachments", []string{x("transitGatewayAttachmentId", "tgw-attach-1", "state", "available")}}
	query := &facts.InventoryQuery{VPCID: "vpc-1", TransitTableIDs: []string{"tgw-rtb-1"}}
	seen, err := s.reader.Read(t.Context(), s.access, facts.SurveyParameters{Region: "eu-west-1", Inventory: query})
	return seen.Inventory, err
}

func tags(pairs ...string) string {
	var each []string
	for pair := range slices.Chunk(pairs, 2) {
		each = append(each, x("key", pair[0], "value", pair[1]))
	}
	return x("tagSet", items(each...))
}

func TestAnotherInstallationsVPCIsNoTwin(t *testing.T) {
	s := newServer(t)
	const network, installation = "aws.netclaim.dev/network", "aws.netclaim.dev/installation"
	s.lists["DescribeVpcs"] = list{"vpcSet", []string{
		x("vpcId", "vpc-ours") + tags(network, "a/net", installation, "prod", "aws.netclaim.dev/kind", "Network"),
		x("vpcId", "vpc-theirs") + tags(network, "a/net", installation, "staging"),
		x("vpcId", "vpc-nameless") + tags(network, "a/net"),
		x("vpcId", "vpc-other") + tags(network, "a/network"),
	}}
	for name, want := range map[string][]facts.Twin{
		"prod": {{ID: "vpc-nameless"}, {ID: "vpc-ours", Installation: "prod", Kind: "Network"}},
		"":     {{ID: "vpc-nameless"}},
	} {
		seen, err := s.reader.Read(t.Context(), s.access, facts.SurveyParameters{Region: "eu-west-1", Twins: &facts.TwinQuery{Network: "a/net", Installation: name}})
		equal(t, want, seen.Twins, err)
	}
}

func TestAnInventoryTakesNoCallForEachSubnet(t *testing.T) {
	calls := func(subnets int) int {
		s := newServer(t)
		var page []string
		for i := range subnets {
			page = append(page, x("subnetId", fmt.Sprint("subnet-", i), "vpcId", "vpc-1", "cidrBlock", fmt.Sprintf("10.0.%d.0/24", i)))
		}
		s.lists["DescribeSubnets"] = list{"subnetSet", []string{strings.Join(page, "</item><item>")}}
		found, err := s.inventory(t)
		equal(t, subnets, len(found.Subnets), err)
		return len(s.calls)
	}
	equal(t, calls(2), calls(200), nil)
}

func TestAnInventoryNamesWhatCannotBeManaged(t *testing.T) {
	vpc := x("vpcId", "vpc-1", "cidrBlock", "10.0.0.0/16")
	for want, item := range map[string]string{
		"dedicated tenancy": vpc + x("ownerId", "111", "instanceTenancy", "dedicated"),
		anotherOwner:        vpc + x("ownerId", "999"),
		"":                  vpc + x("ownerId", "111", "instanceTenancy", "default"),
	} {
		s := newServer(t)
		s.lists["DescribeVpcs"] = list{"vpcSet", []string{item}}
		found, err := s.inventory(t)
		equal(t, want, found.VPC.Unsupported, err)
	}
}
