package conformance

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/netclaim/netclaim/test/upjetstandin"
)

func TestTheQuickStandInReplacesWhatTerraformDoes(t *testing.T) {
	n := newNetwork(t, cluster)
	got := map[string][]string{}
	for title, sample := range samples {
		kind, _, _ := strings.Cut(title, " ")
		after := upjetstandin.Fields{}
		for field, values := range sample {
			after[field] = values[0]
		}
		for field, values := range sample {
			before := maps.Clone(after)
			before[field] = values[1]
			replaces, err := n.provider.Replaces(t.Context(), kind, before, after)
			if err != nil {
				t.Errorf("cannot plan a change of %s of a %s: %v", field, title, err)
			}
			if slices.Contains(replaces, field) {
				got[kind] = append(got[kind], field)
			}
		}
		got[kind] = slices.Sorted(slices.Values(got[kind]))
	}
	equal(t, "the fields that replace each kind", got, upjetstandin.ForceNew())
}

// A change is two values of a field.
type change []any

var (
	id      = change{"id-1", "id-2"}
	text    = change{"one", "two"}
	toggle  = change{false, true}
	number  = change{100, 200}
	ipv4    = change{"10.0.0.0/24", "10.0.1.0/24"}
	ipv6    = change{"2001:db8::/64", "2001:db8:0:1::/64"}
	ids     = change{[]any{"id-1"}, []any{"id-2"}}
	servers = change{[]any{"10.0.0.2"}, []any{"10.0.0.3"}}
	tags    = change{map[string]any{"a": "1"}, map[string]any{"a": "2"}}

	ruleSample = map[string]change{
		"securityGroupId": id, "ipProtocol": {"tcp", "udp"}, "fromPort": number, "toPort": number, "cidrIpv4": ipv4, "description": text, "tags": tags,
	}
)

// samples has every field that netclaim writes. A title starts with the kind.
var samples = map[string]map[string]change{
	"VPC":                         {"cidrBlock": ipv4, "enableDnsSupport": toggle, "enableDnsHostnames": toggle, "assignGeneratedIpv6CidrBlock": toggle, "tags": tags},
	"VPC from IPAM":               {"ipv4IpamPoolId": id, "ipv4NetmaskLength": {16, 20}},
	"VPCIPv4CidrBlockAssociation": {"vpcId": id, "cidrBlock": ipv4},
	"InternetGateway":             {"vpcId": id, "tags": tags},
	"EgressOnlyInternetGateway":   {"vpcId": id, "tags": tags},
	"Subnet": {
		"vpcId": id, "cidrBlock": ipv4, "availabilityZone": text, "availabilityZoneId": id, "ipv6CidrBlock": ipv6,
		"mapPublicIpOnLaunch": toggle, "assignIpv6AddressOnCreation": toggle, "enableDns64": toggle, "tags": tags,
	},
	"RouteTable":            {"vpcId": id, "tags": tags},
	"RouteTableAssociation": {"subnetId": id, "routeTableId": id},
	"Route": {
		"routeTableId": id, "destinationCidrBlock": ipv4, "destinationIpv6CidrBlock": ipv6, "destinationPrefixListId": id,
		"gatewayId": id, "egressOnlyGatewayId": id, "natGatewayId": id, "transitGatewayId": id, "networkInterfaceId": id,
		"vpcEndpointId": id, "vpcPeeringConnectionId": id,
	},
	"EIP": {"domain": {"vpc", "standard"}, "tags": tags},
	"NATGateway": {
		"subnetId": id, "allocationId": id, "vpcId": id, "connectivityType": {"public", "private"},
		"availabilityMode": {"zonal", "regional"}, "tags": tags,
	},
	"SecurityGroup":            {"vpcId": id, "name": text, "description": text, "tags": tags},
	"SecurityGroupIngressRule": ruleSample,
	"SecurityGroupEgressRule":  ruleSample,
	"DefaultSecurityGroup":     {"vpcId": id, "tags": tags},
	"VPCEndpoint": {
		"vpcId": id, "serviceName": text, "vpcEndpointType": {"Interface", "Gateway"}, "privateDnsEnabled": toggle,
		"policy": {`{"Id":"1"}`, `{"Id":"2"}`}, "tags": tags,
	},
	"VPCEndpointRouteTableAssociation":    {"vpcEndpointId": id, "routeTableId": id},
	"VPCEndpointSubnetAssociation":        {"vpcEndpointId": id, "subnetId": id},
	"VPCEndpointSecurityGroupAssociation": {"vpcEndpointId": id, "securityGroupId": id, "replaceDefaultAssociation": toggle},
	"TransitGatewayVPCAttachment":         {"vpcId": id, "transitGatewayId": id, "subnetIds": ids, "ipv6Support": {"disable", "enable"}, "tags": tags},
	"VPCPeeringConnection":                {"vpcId": id, "peerVpcId": id, "peerOwnerId": id, "peerRegion": text, "autoAccept": toggle, "tags": tags},
	"FlowLog": {
		"vpcId": id, "iamRoleArn": id, "logDestination": id, "logDestinationType": {"s3", "cloud-watch-logs"}, "logFormat": text,
		"maxAggregationInterval": {60, 600}, "trafficType": {"ALL", "REJECT"}, "tags": tags,
	},
	"NetworkACL": {"vpcId": id, "subnetIds": ids, "tags": tags},
	"NetworkACLRule": {
		"networkAclId": id, "ruleNumber": number, "egress": toggle, "protocol": {"6", "17"}, "ruleAction": {"allow", "deny"},
		"cidrBlock": ipv4, "ipv6CidrBlock": ipv6, "fromPort": number, "toPort": number, "icmpType": number, "icmpCode": number,
	},
	"VPCDHCPOptions":            {"domainName": text, "domainNameServers": servers, "ntpServers": servers, "tags": tags},
	"VPCDHCPOptionsAssociation": {"vpcId": id, "dhcpOptionsId": id},
}
