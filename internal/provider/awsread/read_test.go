package awsread

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/internal/provider/survey"
)

func equal(t *testing.T, want, got any, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func wholeVPC() facts.SurveyObservation {
	return facts.SurveyObservation{
		Zones: []facts.Zone{
			{Name: "eu-west-1a", ID: "euw1-az1", Type: "availability-zone", State: "available"},
			{Name: "eu-west-1b", ID: "euw1-az2", Type: "availability-zone", State: "available"},
		},
		VPC: &facts.VPC{
			ID: "vpc-1", OwnerID: "111", CIDRBlock: "10.0.0.0/16", SecondaryCIDRBlocks: []string{"100.64.0.0/16"},
			IPv6CIDRBlocks: []string{"2001:db8::/56"}, DNSSupport: new(true), DNSHostnames: new(false),
		},
		Subnets: []facts.Subnet{
			{ID: "subnet-a", Zone: "eu-west-1a", ZoneID: "euw1-az1", CIDRBlock: "10.0.0.0/24"},
			{ID: "subnet-b", Zone: "eu-west-1b", FreeAddresses: 9, Tags: map[string]string{"kubernetes.io/cluster/c": "shared"}},
		},
		RouteTables: []facts.RouteTable{
			{ID: "rtb-1", Main: true},
			{ID: "rtb-2", Associations: []facts.Association{{ID: "as-a", SubnetID: "subnet-a"}}, Routes: []facts.Route{
				{Destination: "0.0.0.0/0", Target: "eni-1", InstanceID: "i-1", Blackhole: true},
				{Destination: "10.8.0.0/16", Target: "vgw-1", Propagated: true},
				{Destination: "pl-1", Target: "vpce-1"},
			}},
			{ID: "rtb-3", Associations: []facts.Association{{ID: "as-z", SubnetID: "subnet-z"}}},
		},
		InternetGatewayIDs: []string{"igw-1"},
		NATGateways: []facts.NATGateway{
			{ID: "nat-1", SubnetID: "subnet-a", State: "available", PublicIPs: []string{"192.0.2.1"}},
			{ID: "nat-2", SubnetID: "subnet-a", State: "failed", Private: true, Failure: "no gateway"},
		},
		Endpoints: []facts.Endpoint{
			{ID: "vpce-1", Service: "sts", State: "available", Ours: true},
			{ID: "vpce-2", Service: "com.amazonaws.eu-west-1.guardduty-data"},
		},
		SecurityGroups: []facts.SecurityGroup{{ID: "sg-1", Name: "default"}, {ID: "sg-2", Name: "nodes", Ours: true, Rules: []facts.Rule{
			{ID: "sgr-1", Traffic: "tcp/80-443", Peer: "sg-9", Kubernetes: true},
			{ID: "sgr-2", Egress: true, Traffic: "all", Peer: "0.0.0.0/0"},
		}}},
		ForeignInterfaces: &facts.Interfaces{Count: 2, Sample: []facts.Interface{
			{ID: "eni-1", InstanceID: "i-1"}, {ID: "eni-2", Description: "Interface for NAT Gateway nat-2"},
		}},
	}
}

func TestReadsAWholeVPCAcrossPages(t *testing.T) {
	got, err := newServer(t).read(t, "vpc-1")
	equal(t, wholeVPC(), got, err)
}

func TestReadsOnlyZonesWithoutAVPC(t *testing.T) {
	got, err := newServer(t).read(t, "")
	equal(t, facts.SurveyObservation{Zones: wholeVPC().Zones}, got, err)
}

func TestReadsOnlyWhatNamedSubnetsUse(t *testing.T) {
	s := newServer(t)
	s.lists["DescribeSubnets"].items[1] = x("subnetId", "subnet-stray", "vpcId", "vpc-2")
	want := wholeVPC()
	want.Subnets, want.RouteTables, want.SecurityGroups, want.ForeignInterfaces = want.Subnets[1:], want.RouteTables[:2], nil, nil
	want.MissingSubnetIDs, want.StraySubnetIDs = []string{"subnet-gone"}, []string{"subnet-stray"}
	got, err := s.read(t, "vpc-1", "subnet-stray", "subnet-gone", "subnet-b")
	// TestWhatTrafficMeetsIsReadOfNamedSubnets has these.
	want.VPC.NameServers, want.NetworkACLs, want.SecurityGroups, want.Endpoints[0] = got.VPC.NameServers, got.NetworkACLs, got.SecurityGroups, got.Endpoints[0]
	equal(t, want, got, err)
}

func TestSamplesManyInterfaces(t *testing.T) {
	s, many := newServer(t), list{element: "networkInterfaceSet"}
	for i := range 9 {
		many.items = append(many.items, x("networkInterfaceId", fmt.Sprint("eni-", i)))
	}
	s.lists["DescribeNetworkInterfaces"] = many
	got, err := s.read(t, "vpc-1")
	if err != nil || got.ForeignInterfaces.Count != 9 || len(got.ForeignInterfaces.Sample) != facts.SampleSize {
		t.Errorf("got %+v, %v", got.ForeignInterfaces, err)
	}
}

func TestCountsEachSubnetsForeignInterfacesBeyondTheSample(t *testing.T) {
	s, interfaces := newServer(t), list{element: "networkInterfaceSet"}
	add := func(subnet string, ids ...string) {
		for _, id := range ids {
			interfaces.items = append(interfaces.items, x("networkInterfaceId", id, "subnetId", subnet))
		}
	}
	add("subnet-a", "eni-nat", "eni-guard", "eni-z2", "eni-z1")
	add("subnet-b", "eni-sts")
	add("subnet-just-deleted", "eni-1", "eni-2", "eni-3", "eni-4", "eni-5")
	s.lists["DescribeNetworkInterfaces"] = interfaces
	want := wholeVPC().Subnets
	want[0].ForeignInterfaces, want[0].ForeignInterfaceID = 2, "eni-z1"
	got, err := s.read(t, "vpc-1")
	equal(t, want, got.Subnets, err)
}

func TestTheAccountIsThatOfTheAssumedRole(t *testing.T) {
	s := newServer(t)
	got, err := s.reader.Account(t.Context(), s.access, "eu-west-1")
	equal(t, "111", got, err)

	s.access.RoleARN = "arn:aws:iam::222:role/survey"
	got, err = s.reader.Account(t.Context(), s.access, "eu-west-1")
	equal(t, "222", got, err)

	s.refuse["GetCallerIdentity"] = "AccessDenied"
	_, err = s.reader.Account(t.Context(), s.access, "eu-west-1")
	equal(t, "cannot call sts:GetCallerIdentity (AccessDenied: No)", fmt.Sprint(err), nil)
}

func TestWhatASharedVPCHidesIsNoFailure(t *testing.T) {
	s := newServer(t)
	delete(s.lists, "DescribeSecurityGroups")
	s.refuse["DescribeNatGateways"], s.refuse["DescribeVpcAttribute"] = "UnauthorizedOperation", "UnauthorizedOperation"
	s.refuse["DescribeDhcpOptions"] = "UnauthorizedOperation"
	want := wholeVPC().VPC
	want.Shared, want.DNSSupport, want.DNSHostnames = true, nil, nil
	got, err := s.read(t, "vpc-1", "subnet-a", "subnet-b")
	equal(t, want, got.VPC, err)
}

func TestFailuresAreNamedAndStable(t *testing.T) {
	for _, tc := range []struct{ action, code, reason, message string }{
		{"DescribeNatGateways", "UnauthorizedOperation", facts.ReasonDenied, "ec2:DescribeNatGateways (UnauthorizedOperation: No): allow"},
		{"DescribeSubnets", "RequestLimitExceeded", facts.ReasonThrottled, "backoff"},
		{"DescribeAvailabilityZones", "AuthFailure", facts.ReasonNoCredentials, `ProviderConfig "default"`},
		{"DescribeVpcs", "InvalidVpcID.NotFound", facts.ReasonVPCNotFound, "no VPC vpc-1 in eu-west-1"},
		{"DescribeRouteTables", "InternalError", facts.ReasonAWSError, "InternalError"},
		{"AssumeRole", "AccessDenied", facts.ReasonDenied, "trust policy"},
	} {
		t.Run(tc.code, func(t *testing.T) {
			s := newServer(t)
			s.access.RoleARN, s.refuse[tc.action] = "arn:aws:iam::111:role/survey", tc.code
			_, err := s.read(t, "vpc-1")
			if f, ok := errors.AsType[*survey.Error](err); !ok || f.Reason != tc.reason || !strings.Contains(f.Message, tc.message) {
				t.Fatalf("got %#v", err)
			}
			_, again := s.read(t, "vpc-1")
			equal(t, err, again, nil)

			clear(s.refuse)
			got, err := s.read(t, "vpc-1")
			equal(t, wholeVPC(), got, err)
		})
	}
}

func TestCredentials(t *testing.T) {
	s := newServer(t)
	expect := func(want ...string) {
		t.Helper()
		s.calls = nil
		_, err := s.read(t, "")
		var got []string
		for _, c := range s.calls {
			_, rest, _ := strings.Cut(c.authorization, "Credential=")
			key, _, _ := strings.Cut(rest, "/")
			got = append(got, key+c.Get("ExternalId"))
		}
		equal(t, want, got, err)
	}
	expect("static")

	s.access.AccessKeyID = "rotated"
	expect("rotated")

	s.access.RoleARN, s.access.ExternalID = "arn:aws:iam::111:role/survey", "+external"
	expect("rotated+external", "assumed")
	expect("assumed")

	s.access = survey.Access{Name: "default", Endpoint: s.access.Endpoint}
	_, err := s.read(t, "")
	if f, ok := errors.AsType[*survey.Error](err); !ok || f.Reason != facts.ReasonNoCredentials {
		t.Errorf("with no identity, got %#v", err)
	}

	t.Setenv("AWS_ACCESS_KEY_ID", "injected")
	t.Setenv("AWS_SECRET_ACCESS_KEY", "s")
	s.access.Name = "other"
	expect("injected")
}

func TestTheIAMPolicyIsExact(t *testing.T) {
	text, err := os.ReadFile("../../../package/provider/iam-policy.json")
	if err != nil {
		t.Fatal(err)
	}
	var policy struct{ Statement []struct{ Action []string } }
	if err := json.Unmarshal(text, &policy); err != nil || len(policy.Statement) != 1 {
		t.Fatalf("want one statement, got %+v, %v", policy, err)
	}

	var declared []string
	for method := range reflect.TypeFor[describer]().Methods() {
		if !strings.HasPrefix(method.Name, "Describe") && !strings.HasPrefix(method.Name, "Get") {
			t.Errorf("%s is not a read", method.Name)
		}
		declared = append(declared, "ec2:"+method.Name)
	}
	equal(t, declared, policy.Statement[0].Action, nil)

	s := newServer(t)
	_, errWhole := s.read(t, "vpc-1")
	_, errNamed := s.read(t, "vpc-1", "subnet-a")
	_, errInventory := s.inventory(t)
	err = errors.Join(errWhole, errNamed, errInventory)
	var made []string
	for _, c := range s.calls {
		made = append(made, "ec2:"+c.Get("Action"))
	}
	slices.Sort(made)
	equal(t, declared, slices.Compact(made), err)
}
