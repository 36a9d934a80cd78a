package upjetstandin

import (
	"fmt"
	"strings"
)

// A kind is what Terraform, upjet and AWS know of one kind of resource, as of provider-upjet-aws v2.6.0.
// Its lists are of fields, between spaces.
type kind struct {
	// resource is Terraform's name for it.
	resource string
	prefix   string
	required string
	// foundBySpec says that upjet makes up its ID from the spec, and so needs no external name to find it.
	foundBySpec bool
	// named says that its external name is its name in AWS. idFrom are the fields from which upjet makes the rest of its ID.
	named  bool
	idFrom string
	// forceNew cannot change in place.
	forceNew string
	// resets are cleared by leaving them out of the spec. Any other field then keeps its value.
	resets string
	// neverCopied are spared by late initialisation.
	neverCopied string
	// holds name resources that AWS will not delete before this one, and partOf one that takes this one with it.
	holds, partOf string
	untagged      bool
	// fill adds what AWS chooses: to Fields if a spec could have said it, and else to Outputs.
	fill func(a *Account, r *Resource)
}

func words(list string) []string { return strings.Fields(list) }

const routeTargets = "gatewayId egressOnlyGatewayId natGatewayId transitGatewayId networkInterfaceId vpcEndpointId vpcPeeringConnectionId"

func endpointLink(resource, to, holds, alsoForceNew string) kind {
	return kind{
		resource: resource, prefix: "a-vpce", required: "vpcEndpointId " + to, forceNew: "vpcEndpointId " + to + " " + alsoForceNew,
		holds: holds, partOf: "vpcEndpointId", untagged: true, foundBySpec: to != "securityGroupId",
	}
}

func groupRule(resource string) kind {
	return kind{
		resource: resource, prefix: "sgr", required: "securityGroupId ipProtocol", forceNew: "securityGroupId", resets: "description",
		holds: "referencedSecurityGroupId", partOf: "securityGroupId",
	}
}

const aclRuleFields = "networkAclId ruleNumber egress protocol ruleAction cidrBlock ipv6CidrBlock fromPort toPort icmpType icmpCode"

var kinds = map[string]kind{
	"VPC": {
		resource: "aws_vpc",
		prefix:   "vpc", forceNew: "cidrBlock ipv4IpamPoolId ipv4NetmaskLength", neverCopied: "cidrBlock ipv6CidrBlock", fill: fillVPC,
	},
	"VPCIPv4CidrBlockAssociation": {
		resource: "aws_vpc_ipv4_cidr_block_association",
		prefix:   "vpc-cidr-assoc", required: "vpcId cidrBlock", forceNew: "vpcId cidrBlock", partOf: "vpcId", untagged: true,
	},
	"InternetGateway": {
		resource: "aws_internet_gateway",
		prefix:   "igw", required: "vpcId", holds: "vpcId",
	},
	"EgressOnlyInternetGateway": {
		resource: "aws_egress_only_internet_gateway",
		prefix:   "eigw", required: "vpcId", forceNew: "vpcId", holds: "vpcId",
	},
	"Subnet": {
		resource: "aws_subnet",
		prefix:   "subnet", required: "vpcId cidrBlock", forceNew: "vpcId cidrBlock availabilityZone availabilityZoneId",
		neverCopied: "availabilityZoneId", holds: "vpcId", fill: fillSubnet,
	},
	"RouteTable": {
		resource: "aws_route_table",
		prefix:   "rtb", required: "vpcId", forceNew: "vpcId", holds: "vpcId",
	},
	"RouteTableAssociation": {
		resource: "aws_route_table_association",
		prefix:   "rtbassoc", required: "subnetId routeTableId", forceNew: "subnetId", holds: "routeTableId", partOf: "subnetId", untagged: true,
	},
	"Route": {
		resource: "aws_route",
		prefix:   "r", required: "routeTableId", forceNew: "routeTableId destinationCidrBlock destinationIpv6CidrBlock destinationPrefixListId",
		resets: routeTargets, foundBySpec: true, partOf: "routeTableId", untagged: true,
	},
	"EIP": {
		resource: "aws_eip",
		prefix:   "eipalloc", forceNew: "domain",
		fill: func(a *Account, r *Resource) {
			r.Fields.offer("publicIpv4Pool", "amazon")
			r.Outputs.offer("publicIp", a.publicIP())
		},
	},
	"NATGateway": {
		resource: "aws_nat_gateway",
		prefix:   "nat", forceNew: "subnetId allocationId connectivityType availabilityMode vpcId",
		holds: "subnetId allocationId vpcId", fill: fillNAT,
	},
	"SecurityGroup": {
		resource: "aws_security_group",
		prefix:   "sg", required: "vpcId", forceNew: "vpcId name description", neverCopied: "name", holds: "vpcId",
	},
	"SecurityGroupIngressRule": groupRule("aws_vpc_security_group_ingress_rule"),
	"SecurityGroupEgressRule":  groupRule("aws_vpc_security_group_egress_rule"),
	"DefaultSecurityGroup": {
		resource: "aws_default_security_group",
		prefix:   "sg", required: "vpcId", forceNew: "vpcId", partOf: "vpcId",
	},
	"VPCEndpoint": {
		resource: "aws_vpc_endpoint",
		prefix:   "vpce", required: "vpcId serviceName", forceNew: "vpcId serviceName vpcEndpointType privateDnsEnabled", neverCopied: "subnetConfiguration", holds: "vpcId",
		fill: func(_ *Account, r *Resource) {
			r.Fields.offer("policy", `{"Statement":[{"Action":"*","Effect":"Allow","Principal":"*","Resource":"*"}]}`)
			r.Outputs.offer("state", "available")
		},
	},
	"VPCEndpointRouteTableAssociation":    endpointLink("aws_vpc_endpoint_route_table_association", "routeTableId", "", ""),
	"VPCEndpointSubnetAssociation":        endpointLink("aws_vpc_endpoint_subnet_association", "subnetId", "subnetId", ""),
	"VPCEndpointSecurityGroupAssociation": endpointLink("aws_vpc_endpoint_security_group_association", "securityGroupId", "securityGroupId", "replaceDefaultAssociation"),
	"TransitGatewayVPCAttachment": {
		resource: "aws_ec2_transit_gateway_vpc_attachment",
		prefix:   "tgw-attach", required: "vpcId transitGatewayId subnetIds", forceNew: "vpcId transitGatewayId", holds: "vpcId subnetIds",
		fill: func(_ *Account, r *Resource) { r.Fields.offer("dnsSupport", "enable") },
	},
	"VPCPeeringConnection": {
		resource: "aws_vpc_peering_connection",
		prefix:   "pcx", required: "vpcId peerVpcId", forceNew: "vpcId peerVpcId peerOwnerId peerRegion", partOf: "vpcId",
		fill: func(_ *Account, r *Resource) {
			r.Fields.offer("peerRegion", r.Fields.Text("region"))
			r.Outputs.offer("acceptStatus", "active")
		},
	},
	"FlowLog": {
		resource: "aws_flow_log",
		prefix:   "fl", required: "vpcId", neverCopied: "logDestination logFormat logGroupName", partOf: "vpcId",
		forceNew: "vpcId iamRoleArn logDestination logDestinationType logFormat maxAggregationInterval trafficType",
	},
	"NetworkACL": {
		resource: "aws_network_acl",
		prefix:   "acl", required: "vpcId", forceNew: "vpcId", holds: "vpcId",
		fill: func(a *Account, r *Resource) {
			for _, subnet := range r.Fields.Texts("subnetIds") {
				a.leaveACLs(subnet, r)
			}
		},
	},
	"NetworkACLRule": {
		resource: "aws_network_acl_rule",
		prefix:   "nacl", required: "networkAclId ruleNumber protocol ruleAction", forceNew: aclRuleFields, partOf: "networkAclId", untagged: true,
	},
	"VPCDHCPOptions": {
		resource: "aws_vpc_dhcp_options",
		prefix:   "dopt", forceNew: "domainName domainNameServers ntpServers",
	},
	"VPCDHCPOptionsAssociation": {
		resource: "aws_vpc_dhcp_options_association",
		prefix:   "dopt-assoc", required: "vpcId dhcpOptionsId", forceNew: "vpcId", holds: "dhcpOptionsId", partOf: "vpcId", untagged: true,
	},
}

func fillVPC(a *Account, r *Resource) {
	r.Fields.offer("instanceTenancy", "default")
	if bits, fromIPAM := r.Fields["ipv4NetmaskLength"]; fromIPAM {
		r.Fields.offer("cidrBlock", fmt.Sprintf("10.200.0.0/%v", bits))
	}
	if r.Fields["assignGeneratedIpv6CidrBlock"] == true {
		r.Fields.offer("ipv6CidrBlock", fmt.Sprintf("2001:db8:%x:100::/56", a.serial))
		r.Fields.offer("ipv6CidrBlockNetworkBorderGroup", r.Fields.Text("region"))
	}
}

// zoneNames are as in the mock of AWS, from which provider-netclaim reports the same account's zones.
var zoneNames = map[string]string{"euw1-az1": "eu-west-1b", "euw1-az2": "eu-west-1c", "euw1-az3": "eu-west-1a"}

func fillSubnet(_ *Account, r *Resource) {
	r.Fields.offer("privateDnsHostnameTypeOnLaunch", "ip-name")
	for id, name := range zoneNames {
		if id == r.Fields.Text("availabilityZoneId") || name == r.Fields.Text("availabilityZone") {
			r.Fields["availabilityZoneId"], r.Fields["availabilityZone"] = id, name
		}
	}
}

func fillNAT(a *Account, r *Resource) {
	address := a.resources[r.Fields.Text("allocationId")]
	if address == nil {
		r.Outputs.offer("regionalNatGatewayAddress", []any{map[string]any{"publicIp": a.publicIP()}})
		return
	}
	r.Fields.offer("availabilityMode", "zonal")
	r.Outputs.offer("publicIp", address.Outputs.Text("publicIp"))
	address.Fields["networkInterface"] = interfaceOf(r)
}

func interfaceOf(nat *Resource) string { return "eni" + strings.TrimPrefix(nat.ID, "nat") }
