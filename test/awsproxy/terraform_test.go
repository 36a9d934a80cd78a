package awsproxy_test

import (
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"
)

// These are the refusals on which the conformance suite relies, and which a sound network never meets.

func TestASubnetsIPv6RangeMustBeFreeAndTheVPCs(t *testing.T) {
	w := newWorld(t)
	dns64 := &ec2.ModifySubnetAttributeInput{SubnetId: w.subnet, EnableDns64: &types.AttributeBooleanValue{Value: new(true)}}
	refused(t, "InvalidParameterValue", w.ec2.ModifySubnetAttribute, dns64)
	refused(t, "InvalidSubnet.Range", w.ec2.AssociateSubnetCidrBlock,
		&ec2.AssociateSubnetCidrBlockInput{SubnetId: w.subnet, Ipv6CidrBlock: new("2001:db8::/64")})

	given := do(t, w.ec2.AssociateVpcCidrBlock, &ec2.AssociateVpcCidrBlockInput{VpcId: w.vpc, AmazonProvidedIpv6CidrBlock: new(true)})
	block := strings.Replace(*given.Ipv6CidrBlockAssociation.Ipv6CidrBlock, "/56", "/64", 1)
	do(t, w.ec2.AssociateSubnetCidrBlock, &ec2.AssociateSubnetCidrBlockInput{SubnetId: w.subnet, Ipv6CidrBlock: &block})
	do(t, w.ec2.ModifySubnetAttribute, dns64)
	refused(t, "InvalidSubnet.Conflict", w.ec2.CreateSubnet,
		&ec2.CreateSubnetInput{VpcId: w.vpc, CidrBlock: new("10.0.1.0/24"), Ipv6CidrBlock: &block})
}

func TestDHCPOptionsAreInUseOnlyWhileAVPCHasThem(t *testing.T) {
	w := newWorld(t)
	var sets []*string
	for range 2 {
		options := []types.NewDhcpConfiguration{{Key: new("domain-name"), Values: []string{"example.com"}}}
		id := do(t, w.ec2.CreateDhcpOptions, &ec2.CreateDhcpOptionsInput{DhcpConfigurations: options}).DhcpOptions.DhcpOptionsId
		do(t, w.ec2.AssociateDhcpOptions, &ec2.AssociateDhcpOptionsInput{VpcId: w.vpc, DhcpOptionsId: id})
		sets = append(sets, id)
	}
	do(t, w.ec2.DeleteDhcpOptions, &ec2.DeleteDhcpOptionsInput{DhcpOptionsId: sets[0]})
	refused(t, inUse, w.ec2.DeleteDhcpOptions, &ec2.DeleteDhcpOptionsInput{DhcpOptionsId: sets[1]})
}

func TestAMissingACLHasItsOwnCode(t *testing.T) {
	w := newWorld(t)
	refused(t, "InvalidNetworkAclID.NotFound", w.ec2.DescribeNetworkAcls, &ec2.DescribeNetworkAclsInput{NetworkAclIds: []string{"acl-0"}})
}
