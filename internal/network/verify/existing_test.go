package verify

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

func TestExistingFindings(t *testing.T) {
	aim := func(target string) func(*survey) {
		return func(s *survey) { s.NATGateways, s.RouteTables[private].Routes[0].Target = nil, target }
	}
	runVerdicts(t, map[string]verdictCase{
		"sound":           {edit: func(*survey) {}},
		"zones only":      {edit: func(s *survey) { *s = survey{} }},
		"own NAT box":     {edit: aim("eni-1")},
		"transit gateway": {edit: aim("tgw-1")},
		"no gateway at all": {edit: func(s *survey) {
			s.Subnets, s.RouteTables, s.NATGateways, s.InternetGatewayIDs = s.Subnets[1:], s.RouteTables[2:], nil, nil
		}},
		"shared from another account": {edit: func(s *survey) {
			s.VPC.Shared, s.VPC.DNSSupport, s.NATGateways, s.InternetGatewayIDs = true, nil, nil, nil
			s.Subnets[public].Tags, s.Subnets[private].Tags = nil, nil
		}},
		"firewall before the internet gateway": {edit: func(s *survey) { s.RouteTables[public].Routes[0].Target = "vpce-9" }},
		"propagated route behind a dead static one": {edit: func(s *survey) {
			s.NATGateways, s.RouteTables[private].Routes[0].Blackhole = nil, true
			addRoute(private, facts.Route{Destination: everywhereV4, Target: "vgw-1", Propagated: true})(s)
		}},
		"missing subnet": {func(s *survey) { s.MissingSubnetIDs = []string{"subnet-x"} }, []string{"!subnet-x does not exist…spec.existing.subnetIds"}},
		"stray subnet": {
			func(s *survey) { s.StraySubnetIDs = []string{"subnet-x"} },
			[]string{"!subnet-x is not in vpc-1"},
		},
		"no subnets": {func(s *survey) { s.Subnets, s.SubnetIDs = nil, nil }, []string{"!vpc-1 has no subnets"}},
		"DNS off": {func(s *survey) { s.VPC.DNSSupport, s.VPC.DNSHostnames = new(false), new(false) }, []string{
			"!aws ec2 modify-vpc-attribute --vpc-id vpc-1 --enable-dns-support --region eu-west-1", "--enable-dns-hostnames",
		}},
		"eight free addresses": {edit: func(s *survey) { s.Subnets[private].FreeAddresses = 8 }},
		"seven free addresses": {func(s *survey) { s.Subnets[private].FreeAddresses = 7 }, []string{"subnet-priv has too few free addresses: 7"}},
		"role tags": {func(s *survey) { s.Subnets[public].Tags, s.Subnets[private].Tags[api.TagRoleInternal] = nil, "yes" }, []string{
			"create-tags --resources subnet-priv --tags Key=kubernetes.io/role/internal-elb,Value=1",
			"create-tags --resources subnet-pub --tags Key=kubernetes.io/role/elb,Value=1",
		}},
		"public tag on a private subnet": {func(s *survey) { s.Subnets[private].Tags[api.TagRoleELB] = "1" }, []string{"subnet-priv is tagged…delete-tags"}},
		"tagged for this cluster too": {edit: func(s *survey) {
			s.Subnets[private].Tags[api.TagClusterPrefix+"other"], s.Subnets[private].Tags[api.TagClusterPrefix+"mine"] = "owned", "shared"
		}},
		"tagged for another cluster": {
			func(s *survey) { s.Subnets[private].Tags[api.TagClusterPrefix+"other"] = "shared" },
			[]string{"only for other clusters (other)…Key=kubernetes.io/cluster/mine,Value=shared"},
		},
		"stopped NAT box": {
			func(s *survey) { aim("eni-1")(s); s.RouteTables[private].Routes[0].Blackhole = true },
			[]string{"!rtb-priv…eni-1 is a blackhole…replace-route --route-table-id rtb-priv --destination-cidr-block 0.0.0.0/0"},
		},
		"IPv6 blackhole": {func(s *survey) {
			s.Subnets[private].IPv6CIDRBlocks = []string{"2001:db8::/64"}
			addRoute(private, facts.Route{Destination: everywhereV6, Target: "eigw-1", Blackhole: true})(s)
		}, []string{"!--destination-ipv6-cidr-block ::/0"}},
		"failed NAT gateway": {
			func(s *survey) { s.NATGateways[0].State, s.NATGateways[0].Failure = "failed", "no gateway" },
			[]string{`!nat-1…has failed: AWS says "no gateway"`},
		},
		"pending NAT gateway":             {func(s *survey) { s.NATGateways[0].State = "pending" }, []string{"!nat-1 is pending…wait"}},
		"NAT gateway in a private subnet": {func(s *survey) { s.NATGateways[0].SubnetID = "subnet-priv" }, []string{"!nat-1 lies in subnet-priv"}},
		"NAT gateway with no way out":     {func(s *survey) { s.NATGateways[0].SubnetID = "subnet-iso" }, []string{"!create-route…rtb-main…--gateway-id igw-1"}},
		"detached gateway is found once":  {func(s *survey) { s.InternetGatewayIDs = nil }, []string{"!attach-internet-gateway --internet-gateway-id igw-1 --vpc-id vpc-1"}},
		"no route table":                  {func(s *survey) { s.RouteTables = s.RouteTables[:2] }, []string{"!subnet-iso has no route table"}},
	}, func(s survey) []Finding {
		_, findings := Existing(s, Options{Region: "eu-west-1", ClusterNames: []string{"mine"}})
		return findings
	})
}

func TestExistingDescribesTheNetwork(t *testing.T) {
	subnet := func(id, block string, kind api.SubnetType, table, egress string) Subnet {
		return Subnet{ID: id, Zone: "eu-west-1a", ZoneID: "euw1-az1", CIDRBlock: block, Type: kind, Primary: true, RouteTableID: table, Egress: egress}
	}
	want := Network{
		VPCID: "vpc-1", CIDRBlock: "10.0.0.0/16",
		Subnets: []Subnet{
			subnet("subnet-pub", "10.0.0.0/24", api.Public, "rtb-pub", "igw-1"),
			subnet("subnet-priv", "10.0.1.0/24", api.Private, "rtb-priv", "nat-1"),
			subnet("subnet-iso", "10.0.2.0/24", api.Isolated, "rtb-main", ""),
		},
		NATPublicIPs: []string{"192.0.2.1"},
	}
	got, _ := Existing(sound(), Options{})
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestExistingPrimaries(t *testing.T) {
	for name, tc := range map[string]struct {
		tags     map[string]string
		previous []string
		want     string
	}{
		"first listed":        {want: "b"},
		"role tag":            {tags: map[string]string{"a": api.TagRoleInternal}, want: "a"},
		"never a pod subnet":  {tags: map[string]string{"b": api.TagRoleCNI}, want: "c"},
		"previous one stays":  {tags: map[string]string{"a": api.TagRoleInternal, "c": api.TagRoleCNI}, previous: []string{"c"}, want: "c"},
		"previous one is out": {previous: []string{"x"}, want: "b"},
	} {
		t.Run(name, func(t *testing.T) {
			s := survey{
				VPC: &facts.VPC{}, SubnetIDs: []string{"b", "c", "a"},
				RouteTables: []facts.RouteTable{{Main: true, Routes: []facts.Route{{Destination: everywhereV4, Target: "tgw-1"}}}},
			}
			for _, id := range []string{"a", "b", "c"} {
				s.Subnets = append(s.Subnets, facts.Subnet{ID: id, CIDRBlock: "10.0.0.0/24", Tags: map[string]string{tc.tags[id]: "1"}})
			}
			n, _ := Existing(s, Options{Primaries: tc.previous})
			var got string
			for _, sub := range n.Subnets {
				if sub.Primary && sub.Type == api.Private {
					got += sub.ID
				}
			}
			if got != tc.want {
				t.Errorf("private primaries are %q, want %q", got, tc.want)
			}
		})
	}
}
