package awsread

import (
	"testing"

	"github.com/netclaim/netclaim/apis/provider/facts"
)

func TestWhatTrafficMeetsIsReadOfNamedSubnets(t *testing.T) {
	obs, err := newServer(t).read(t, "vpc-1", "subnet-a")
	equal(t, []string{"10.9.0.2"}, obs.VPC.NameServers, err)
	equal(t, []facts.NetworkACL{{ID: "acl-1", SubnetIDs: []string{"subnet-a"}, Rules: []facts.ACLRule{
		{Egress: true, Traffic: "tcp/1024-65535", CIDRBlock: "10.0.0.0/8"}, {Deny: true, Traffic: "all", CIDRBlock: "0.0.0.0/0"},
	}}}, obs.NetworkACLs, err)
	equal(t, facts.Endpoint{
		ID: "vpce-1", Service: "sts", State: "available", Ours: true,
		Type: "Interface", PrivateDNS: true, SubnetIDs: []string{"subnet-b"}, GroupIDs: []string{"sg-2"},
	}, obs.Endpoints[0], err)
	equal(t, []any{1, 2}, []any{len(obs.SecurityGroups), len(obs.SecurityGroups[0].Rules)}, err)
}

func TestAnOlderIAMPolicyLeavesOutOnlyWhatItDenies(t *testing.T) {
	s := newServer(t)
	for _, action := range []string{"DescribeNetworkAcls", "DescribeDhcpOptions", "DescribeSecurityGroupRules"} {
		s.refuse[action] = "UnauthorizedOperation"
	}
	obs, err := s.read(t, "vpc-1", "subnet-a")
	equal(t, []int{0, 0, 0, 2}, []int{len(obs.NetworkACLs), len(obs.VPC.NameServers), len(obs.SecurityGroups), len(obs.Endpoints)}, err)
}
