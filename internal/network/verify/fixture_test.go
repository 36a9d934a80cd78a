package verify

import (
	"strings"
	"testing"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

type survey = facts.SurveyObservation

// Positions in the lists of sound().
const (
	public, private, isolated = 0, 1, 2
)

// sound is one zone with a subnet of each type, the isolated one on the main table.
func sound() survey {
	subnet := func(id, block, tag string) facts.Subnet {
		return facts.Subnet{ID: id, Zone: "eu-west-1a", ZoneID: "euw1-az1", CIDRBlock: block, FreeAddresses: 251, Tags: map[string]string{tag: "1"}}
	}
	table := func(id, subnet, target string) facts.RouteTable {
		return facts.RouteTable{
			ID:           id,
			Associations: []facts.Association{{ID: "rtbassoc-" + subnet, SubnetID: "subnet-" + subnet}},
			Routes:       []facts.Route{{Destination: everywhereV4, Target: target}},
		}
	}
	return survey{
		VPCID:     "vpc-1",
		SubnetIDs: []string{"subnet-pub", "subnet-priv", "subnet-iso"},
		VPC:       &facts.VPC{ID: "vpc-1", CIDRBlock: "10.0.0.0/16", DNSSupport: new(true), DNSHostnames: new(true)},
		Subnets: []facts.Subnet{
			subnet("subnet-pub", "10.0.0.0/24", api.TagRoleELB),
			subnet("subnet-priv", "10.0.1.0/24", api.TagRoleInternal),
			subnet("subnet-iso", "10.0.2.0/24", api.TagName),
		},
		RouteTables:        []facts.RouteTable{table("rtb-pub", "pub", "igw-1"), table("rtb-priv", "priv", "nat-1"), {ID: "rtb-main", Main: true}},
		InternetGatewayIDs: []string{"igw-1"},
		NATGateways:        []facts.NATGateway{{ID: "nat-1", SubnetID: "subnet-pub", State: "available", PublicIPs: []string{"192.0.2.1"}}},
		Endpoints:          []facts.Endpoint{{ID: "vpce-1", Service: "com.amazonaws.eu-west-1.s3", State: "available"}, {ID: "vpce-2", Service: "x", State: "failed"}},
		SecurityGroups:     []facts.SecurityGroup{{ID: "sg-1", Ours: true, Rules: []facts.Rule{{ID: "sgr-1", Traffic: "all", Peer: "sg-1"}}}},
	}
}

func addRoute(table int, r facts.Route) func(*survey) {
	return func(s *survey) { s.RouteTables[table].Routes = append(s.RouteTables[table].Routes, r) }
}

// A verdictCase edits the sound survey. Each wanted finding is a list of
// fragments joined by "…", and starts with "!" when it breaks traffic.
type verdictCase struct {
	edit func(*survey)
	want []string
}

func runVerdicts(t *testing.T, cases map[string]verdictCase, judge func(survey) []Finding) {
	t.Helper()
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			s := sound()
			tc.edit(&s)
			got := judge(s)
			if len(got) != len(tc.want) {
				t.Fatalf("got findings %q, want %q", got, tc.want)
			}
			for i, want := range tc.want {
				want, breaks := strings.CutPrefix(want, "!")
				if got[i].Breaks != breaks {
					t.Errorf("%q: Breaks is %t", got[i], got[i].Breaks)
				}
				for fragment := range strings.SplitSeq(want, "…") {
					if !strings.Contains(got[i].String(), fragment) {
						t.Errorf("%q lacks %q", got[i], fragment)
					}
				}
			}
		})
	}
}
