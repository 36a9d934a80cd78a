package conformance

import (
	"fmt"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/netclaim/netclaim/test/e2e"
)

// This file reads and changes the account through the EC2 API, where e2e.Picture does not.

var str = aws.ToString

func filter(name, value string) []types.Filter {
	return []types.Filter{{Name: &name, Values: []string{value}}}
}

// neighbours makes a transit gateway and a VPC for the network to join, and lets it.
func (n *network) neighbours() (hub *types.TransitGateway, peer string) {
	n.t.Helper()
	n.Allow(e2e.Access{Resources: []string{"*"}, AcceptPeering: []string{"*"}})
	hub = e2e.Call(n.Fixture, n.EC2.CreateTransitGateway, &ec2.CreateTransitGatewayInput{}).TransitGateway
	return hub, str(e2e.Call(n.Fixture, n.EC2.CreateVpc, &ec2.CreateVpcInput{CidrBlock: aws.String("10.9.0.0/16")}).Vpc.VpcId)
}

// holdings lists the IDs of all that the account holds, but for what AWS makes by itself.
func (n *network) holdings() []string {
	n.t.Helper()
	ids := n.Picture().IDs()
	for _, acl := range e2e.Call(n.Fixture, n.EC2.DescribeNetworkAcls, nil).NetworkAcls {
		if !aws.ToBool(acl.IsDefault) {
			ids = append(ids, str(acl.NetworkAclId))
		}
	}
	for _, options := range e2e.Call(n.Fixture, n.EC2.DescribeDhcpOptions, nil).DhcpOptions {
		ids = append(ids, str(options.DhcpOptionsId))
	}
	for _, g := range e2e.Call(n.Fixture, n.EC2.DescribeEgressOnlyInternetGateways, nil).EgressOnlyInternetGateways {
		ids = append(ids, str(g.EgressOnlyInternetGatewayId))
	}
	return slices.Sorted(slices.Values(ids))
}

// routes maps each destination of a subnet's table to its target.
func (n *network) routes(subnetKey string) map[string]string {
	n.t.Helper()
	p, routes := n.Picture(), map[string]string{}
	for to, route := range p.RouteTables[p.Subnets[n.id(subnetKey)].RouteTable].Routes {
		if strings.HasPrefix(to, "pl-") {
			to = "a prefix list"
		}
		if routes[to] = route.Target; route.Blackhole {
			routes[to] = "blackhole"
		}
	}
	return routes
}

// dhcp returns the options that the VPC has.
func (n *network) dhcp() map[string]string {
	n.t.Helper()
	id := str(e2e.Call(n.Fixture, n.EC2.DescribeVpcs, &ec2.DescribeVpcsInput{VpcIds: []string{n.id("vpc")}}).Vpcs[0].DhcpOptionsId)
	options := map[string]string{}
	for _, set := range e2e.Call(n.Fixture, n.EC2.DescribeDhcpOptions, nil).DhcpOptions {
		for _, c := range set.DhcpConfigurations {
			if str(set.DhcpOptionsId) == id {
				options[str(c.Key)] = str(c.Values[0].Value)
			}
		}
	}
	return options
}

// aclRules returns the rules of the ACL that a subnet is on.
func (n *network) aclRules(subnetKey string) []string {
	n.t.Helper()
	in := &ec2.DescribeNetworkAclsInput{Filters: filter("association.subnet-id", n.id(subnetKey))}
	var rules []string
	for _, e := range e2e.Call(n.Fixture, n.EC2.DescribeNetworkAcls, in).NetworkAcls[0].Entries {
		rule := fmt.Sprintf("egress=%t %d %s %s", aws.ToBool(e.Egress), aws.ToInt32(e.RuleNumber), e.RuleAction, str(e.CidrBlock))
		if e.PortRange != nil && str(e.Protocol) != "-1" {
			rule += fmt.Sprint(" ", aws.ToInt32(e.PortRange.From))
		}
		if aws.ToInt32(e.RuleNumber) < 32767 {
			rules = append(rules, rule)
		}
	}
	return slices.Sorted(slices.Values(rules))
}

// openPorts returns the first port of each of a group's ingress rules.
func (n *network) openPorts(group string) []int32 {
	n.t.Helper()
	var ports []int32
	for _, r := range e2e.Call(n.Fixture, n.EC2.DescribeSecurityGroupRules, nil).SecurityGroupRules {
		if str(r.GroupId) == group && !aws.ToBool(r.IsEgress) {
			ports = append(ports, aws.ToInt32(r.FromPort))
		}
	}
	return slices.Sorted(slices.Values(ports))
}

func ssh() []types.IpPermission {
	return []types.IpPermission{{
		IpProtocol: aws.String("tcp"), FromPort: aws.Int32(22), ToPort: aws.Int32(22), IpRanges: []types.IpRange{{CidrIp: aws.String("0.0.0.0/0")}},
	}}
}

func (n *network) openSSH(group string) {
	n.t.Helper()
	e2e.Call(n.Fixture, n.EC2.AuthorizeSecurityGroupIngress, &ec2.AuthorizeSecurityGroupIngressInput{GroupId: &group, IpPermissions: ssh()})
}

func (n *network) closeSSH(group string) {
	n.t.Helper()
	e2e.Call(n.Fixture, n.EC2.RevokeSecurityGroupIngress, &ec2.RevokeSecurityGroupIngressInput{GroupId: &group, IpPermissions: ssh()})
}

func (n *network) deleteNAT(id string) {
	n.t.Helper()
	e2e.Call(n.Fixture, n.EC2.DeleteNatGateway, &ec2.DeleteNatGatewayInput{NatGatewayId: &id})
}

// addAddress gives a NAT gateway a second address.
func (n *network) addAddress(nat string) {
	n.t.Helper()
	address := e2e.Call(n.Fixture, n.EC2.AllocateAddress, &ec2.AllocateAddressInput{Domain: types.DomainTypeVpc})
	e2e.Call(n.Fixture, n.EC2.AssociateNatGatewayAddress,
		&ec2.AssociateNatGatewayAddressInput{NatGatewayId: &nat, AllocationIds: []string{str(address.AllocationId)}})
}

func (n *network) stopPropagation(hub *types.TransitGateway, attachment string) {
	n.t.Helper()
	e2e.Call(n.Fixture, n.EC2.DisableTransitGatewayRouteTablePropagation, &ec2.DisableTransitGatewayRouteTablePropagationInput{
		TransitGatewayAttachmentId: &attachment, TransitGatewayRouteTableId: hub.Options.PropagationDefaultRouteTableId,
	})
}

func (n *network) propagations(hub *types.TransitGateway) int {
	n.t.Helper()
	in := &ec2.GetTransitGatewayRouteTablePropagationsInput{TransitGatewayRouteTableId: hub.Options.PropagationDefaultRouteTableId}
	return len(e2e.Call(n.Fixture, n.EC2.GetTransitGatewayRouteTablePropagations, in).TransitGatewayRouteTablePropagations)
}

// waitReplaced waits until the network has settled with another resource in place of one that is gone.
func (n *network) waitReplaced(key, gone string) {
	n.t.Helper()
	n.Eventually(func() error {
		if id := n.status().ResourceIDs[key]; id == "" || id == gone {
			return fmt.Errorf("%s has not been made again: %s", key, n.Conditions(n.o))
		}
		return nil
	})
	n.settle()
}
