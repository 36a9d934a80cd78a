package awsread

import (
	"testing"
	"time"

	"github.com/netclaim/netclaim/apis/provider/facts"
)

func TestSurveysShareTheirListsAndEachSeesOnlyItsVPC(t *testing.T) {
	s := newServer(t)
	inEach := func(element, id string) list {
		return list{element, []string{x(id, "of-1", "vpcId", "vpc-1"), x(id, "of-2", "vpcId", "vpc-2")}}
	}
	s.lists = map[string]list{
		"DescribeVpcs":    {"vpcSet", []string{x("vpcId", "vpc-1"), x("vpcId", "vpc-2")}},
		"DescribeSubnets": inEach("subnetSet", "subnetId"), "DescribeRouteTables": inEach("routeTableSet", "routeTableId"),
		"DescribeNatGateways": inEach("natGatewaySet", "natGatewayId"), "DescribeVpcEndpoints": inEach("vpcEndpointSet", "vpcEndpointId"),
		"DescribeSecurityGroups": inEach("securityGroupInfo", "groupId"), "DescribeNetworkInterfaces": inEach("networkInterfaceSet", "networkInterfaceId"),
		"DescribeInternetGateways": {"internetGatewaySet", []string{x("internetGatewayId", "of-2", "attachmentSet", items(x("vpcId", "vpc-2")))}},
	}
	read := func(vpcID string, since time.Time) (facts.SurveyObservation, time.Time, error) {
		s.calls = nil
		return s.reader.ReadShared(t.Context(), s.access, facts.SurveyParameters{Region: "eu-west-1", VPCID: vpcID}, since)
	}
	for _, id := range []string{"vpc-1", "vpc-2", "vpc-gone"} {
		_, _, _ = read(id, time.Time{}) // The first survey only makes the VPC known.
	}

	since := time.Now()
	first, began, err := read("vpc-1", since)
	equal(t, []any{false, 0}, []any{began.Before(since), len(first.InternetGatewayIDs)}, err)
	second, same, err := read("vpc-2", since)
	equal(t, []any{began, "DescribeVpcAttribute", 2}, []any{same, s.calls[0].Get("Action"), len(s.calls)}, err)
	equal(t, []any{
		[]facts.Subnet{{ID: "of-2"}}, []facts.RouteTable{{ID: "of-2"}}, []facts.NATGateway{{ID: "of-2"}}, []facts.Endpoint{{ID: "of-2"}},
		[]facts.SecurityGroup{{ID: "of-2"}}, []facts.Interface{{ID: "of-2"}}, []string{"of-2"},
	}, []any{
		second.Subnets, second.RouteTables, second.NATGateways, second.Endpoints, second.SecurityGroups, second.ForeignInterfaces.Sample, second.InternetGatewayIDs,
	}, nil)
	_, _, err = read("vpc-gone", since)
	equal(t, facts.ReasonVPCNotFound, callFailure(s.access, err).Reason, nil)

	_, later, err := read("vpc-2", time.Now())
	equal(t, true, later.After(began) && len(s.calls) > 2, err)
}

func TestOneSurveysErrorIsNotTheNexts(t *testing.T) {
	s, since := newServer(t), time.Now()
	read := func() (facts.SurveyObservation, error) {
		seen, _, err := s.reader.ReadShared(t.Context(), s.access, facts.SurveyParameters{Region: "eu-west-1", VPCID: "vpc-1"}, since)
		return seen, err
	}
	s.refuse["DescribeSubnets"] = "RequestLimitExceeded"
	if _, err := read(); err == nil {
		t.Fatal("the survey did not fail")
	}
	clear(s.refuse)
	got, err := read()
	equal(t, wholeVPC(), got, err)
}

func TestAnAdoptedVPCsEndpointsAreReadWithTheirLinks(t *testing.T) {
	s := newServer(t)
	got, err := s.reader.Read(t.Context(), s.access, facts.SurveyParameters{Region: "eu-west-1", VPCID: "vpc-1", AdoptedIDs: []string{"vpc-1"}})
	if err != nil {
		t.Fatal(err)
	}
	equal(t, []string{"subnet-b"}, got.Endpoints[0].SubnetIDs, nil)
}
