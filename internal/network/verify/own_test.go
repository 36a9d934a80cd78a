package verify

import (
	"testing"

	"github.com/netclaim/netclaim/apis/provider/facts"
)

func built() Expected {
	return Expected{
		Region:          "eu-west-1",
		InternetGateway: Resource{Key: "igw", ID: "igw-1"},
		NATGateways:     []Resource{{Key: "nat-a", ID: "nat-1", Object: "natgateway/n"}},
		Subnets: []ExpectedSubnet{
			{Resource{Key: "public-a", ID: "subnet-pub"}, "table/public-a", "rtb-pub", true},
			{Resource{Key: "private-a", ID: "subnet-priv"}, "table/private-a", "rtb-priv", false},
		},
		Routes: []ExpectedRoute{
			{Key: "in", RouteTableID: "rtb-pub", Destination: everywhereV4},
			{Key: "out", ID: "r-1", Object: "route/r", RouteTableID: "rtb-priv", Destination: everywhereV4, Target: "nat-1"},
		},
		Groups: []ExpectedGroup{{Resource{Key: "nodes", ID: "sg-1"}, []Resource{{Key: "self", ID: "sgr-1", Object: "rule/s"}}}},
	}
}

func addRule(r facts.Rule) func(*survey) {
	return func(s *survey) { s.SecurityGroups[0].Rules = append(s.SecurityGroups[0].Rules, r) }
}

func TestOwnFindings(t *testing.T) {
	const route = "--route-table-id rtb-priv --destination-cidr-block 0.0.0.0/0 --nat-gateway-id nat-1 --region eu-west-1"
	runVerdicts(t, map[string]verdictCase{
		"sound":               {edit: func(*survey) {}},
		"zones only":          {edit: func(s *survey) { *s = survey{} }},
		"any target will do":  {edit: func(s *survey) { s.RouteTables[public].Routes[0].Target = "igw-2" }},
		"DNS off":             {func(s *survey) { s.VPC.DNSSupport = new(false) }, []string{"!--enable-dns-support"}},
		"detached gateway":    {func(s *survey) { s.InternetGatewayIDs = nil }, []string{"!igw (igw-1)…attach-internet-gateway"}},
		"NAT gateway gone":    {func(s *survey) { s.NATGateways = nil }, []string{"!nat-a (nat-1) is gone…none is needed"}},
		"NAT gateway deleted": {func(s *survey) { s.NATGateways[0].State = "deleted" }, []string{"!nat-a (nat-1) is gone"}},
		"NAT gateway failed": {
			func(s *survey) { s.NATGateways[0].State, s.NATGateways[0].Failure = "failed", "address in use" },
			[]string{"!address in use…kubectl annotate --overwrite natgateway/n aws.netclaim.dev/replace=nat-1"},
		},
		"subnet gone":   {func(s *survey) { s.Subnets = s.Subnets[1:] }, []string{"!public-a (subnet-pub) is gone"}},
		"missing route": {func(s *survey) { s.RouteTables[private].Routes = nil }, []string{"!is missing…aws ec2 create-route " + route}},
		"wrong target":  {func(s *survey) { s.RouteTables[private].Routes[0].Target = "tgw-1" }, []string{"!leads to tgw-1…aws ec2 replace-route " + route}},
		"blackhole":     {func(s *survey) { s.RouteTables[private].Routes[0].Blackhole = true }, []string{"!Route out…blackhole…route/r aws.netclaim.dev/replace=r-1"}},
		"no association": {
			func(s *survey) { s.RouteTables[private].Associations = nil },
			[]string{"!associate-route-table --subnet-id subnet-priv --route-table-id rtb-priv"},
		},
		"wrong association": {func(s *survey) {
			s.RouteTables[isolated].Associations, s.RouteTables[private].Associations = s.RouteTables[private].Associations, nil
		}, []string{"!replace-route-table-association --association-id rtbassoc-priv --route-table-id rtb-priv"}},
		"leftover route": {
			addRoute(private, facts.Route{Destination: "10.9.0.0/16", Target: "pcx-1"}),
			[]string{"delete-route --route-table-id rtb-priv --destination-cidr-block 10.9.0.0/16"},
		},
		"route in a table that is not ours": {edit: addRoute(isolated, facts.Route{Destination: "10.9.0.0/16", Target: "pcx-1"})},
		"gateway endpoint's route":          {edit: addRoute(private, facts.Route{Destination: "pl-1", Target: "vpce-1"})},
		"propagated route":                  {edit: addRoute(private, facts.Route{Destination: "10.9.0.0/16", Target: "vgw-1", Propagated: true})},
		"route to a dead node's pods":       {edit: addRoute(private, facts.Route{Destination: "100.96.1.0/24", Target: "eni-1", Blackhole: true})},
		"group gone":                        {func(s *survey) { s.SecurityGroups = nil }, []string{"!nodes (sg-1) is gone"}},
		"group whose rules were not read":   {edit: func(s *survey) { s.SecurityGroups[0] = facts.SecurityGroup{ID: "sg-1"} }},
		"missing rule":                      {func(s *survey) { s.SecurityGroups[0].Rules = nil }, []string{"!self (sgr-1) is missing…none is needed"}},
		"leftover ingress": {
			addRule(facts.Rule{ID: "sgr-2", Traffic: "tcp/22", Peer: everywhereV4}),
			[]string{"tcp/22 from 0.0.0.0/0…revoke-security-group-ingress --group-id sg-1 --security-group-rule-ids sgr-2"},
		},
		"leftover egress to our own group": {addRule(facts.Rule{ID: "sgr-2", Egress: true, Traffic: "all", Peer: "sg-1"}), []string{"all to sg-1…revoke-security-group-egress"}},
		"load balancer controller's rule":  {edit: addRule(facts.Rule{ID: "sgr-2", Peer: "10.0.0.0/24", Kubernetes: true})},
		"rule for someone else's group":    {edit: addRule(facts.Rule{ID: "sgr-2", Peer: "sg-elb"})},
	}, func(s survey) []Finding { return Own(s, built()) })
}

func TestOwnPassesOverWhatHasNoIDYet(t *testing.T) {
	want := built()
	want.InternetGateway.ID, want.NATGateways[0].ID, want.Groups[0].Rules[0].ID = "", "", ""
	want.Subnets = append(want.Subnets, ExpectedSubnet{})
	want.Routes = append(want.Routes, ExpectedRoute{Destination: everywhereV4})
	want.Groups = append(want.Groups, ExpectedGroup{})
	if got := Own(sound(), want); len(got) > 0 {
		t.Errorf("got findings %q", got)
	}
}

func TestOwnTakesAnInstanceForItsInterface(t *testing.T) {
	s, want := sound(), built()
	s.RouteTables[private].Routes[0] = facts.Route{Destination: everywhereV4, Target: "eni-1", InstanceID: "i-1"}
	want.Routes[1].Target = "i-1"
	if got := Own(s, want); len(got) > 0 {
		t.Errorf("got findings %q", got)
	}
}
