package awsproxy

import (
	"slices"
	"time"
)

// A region holds what the proxy must remember about one account's resources there: what moto gets
// wrong, and what it would be slow to ask moto on every call. Maps are keyed by resource ID.
type region struct {
	account *Account
	name    string

	waits        []*wait
	zones        []*node
	subnets      map[string]subnet
	ipv6         map[string]*subnetIPv6
	gateways     map[string]*gatewayAttachment
	nats         map[string]*natGateway
	endpoints    map[string]*endpoint
	attachments  map[string]*transitAttachment
	interfaces   map[string]*serviceInterface
	descriptions map[string]string
	flowLogTypes map[string]string
	propagating  map[string][]string
	// gone holds the interfaces, instances, peerings and attachments that were deleted. Routes may still name them.
	gone map[string]bool
}

func newRegion(a *Account, name string) *region {
	return &region{
		account:      a,
		name:         name,
		subnets:      map[string]subnet{},
		ipv6:         map[string]*subnetIPv6{},
		gateways:     map[string]*gatewayAttachment{},
		nats:         map[string]*natGateway{},
		endpoints:    map[string]*endpoint{},
		attachments:  map[string]*transitAttachment{},
		interfaces:   map[string]*serviceInterface{},
		descriptions: map[string]string{},
		flowLogTypes: map[string]string{},
		propagating:  map[string][]string{},
		gone:         map[string]bool{},
	}
}

// do answers a call as AWS would.
func (r *region) do(q request) (*node, error) {
	switch q.action() {
	case "DeleteVpc":
		return r.deleteVPC(q)
	case "DescribeVpcs":
		return r.describeVPCs(q)
	case "AssociateDhcpOptions":
		return r.associateDHCPOptions(q)
	case "DisassociateVpcCidrBlock":
		return r.disassociateRange(q)
	case "DescribeAvailabilityZones":
		return r.describeZones(q)
	case "CreateSubnet":
		return r.createSubnet(q)
	case "DeleteSubnet":
		return r.deleteSubnet(q)
	case "DescribeSubnets":
		return r.describeSubnets(q)
	case "ModifySubnetAttribute":
		return r.modifySubnet(q)
	case "AssociateSubnetCidrBlock":
		return r.associateIPv6Range(q)
	case "DisassociateSubnetCidrBlock":
		return r.disassociateIPv6Range(q)
	case "DescribeNetworkAcls":
		return r.describeACLs(q)
	case "AttachInternetGateway":
		return r.attachGateway(q)
	case "DetachInternetGateway":
		return r.detachGateway(q)
	case "DescribeInternetGateways":
		return r.amend(q, "internetGatewaySet", r.amendGateway)
	case "CreateNatGateway":
		return r.createNAT(q)
	case "DeleteNatGateway":
		return r.deleteNAT(q)
	case "DescribeNatGateways":
		return r.describeNATs(q)
	case "AssociateNatGatewayAddress", "DisassociateNatGatewayAddress":
		return r.changeNATAddresses(q)
	case "ReleaseAddress":
		return r.releaseAddress(q)
	case "CreateRoute":
		return r.createRoute(q)
	case "DeleteRouteTable":
		return r.deleteRouteTable(q)
	case "DescribeRouteTables":
		return r.amend(q, "routeTableSet", r.amendRouteTable)
	case "DescribeVpcPeeringConnections":
		return r.describePeerings(q)
	case "DeleteVpcPeeringConnection":
		return r.deleteTargets(q, q.Get("VpcPeeringConnectionId"))
	case "TerminateInstances":
		return r.terminateInstances(q)
	case "AuthorizeSecurityGroupIngress", "AuthorizeSecurityGroupEgress":
		return r.authorize(q)
	case "ModifySecurityGroupRules":
		return r.modifyRules(q)
	case "DescribeSecurityGroupRules":
		return r.amend(q, "securityGroupRuleSet", r.amendRule)
	case "DeleteSecurityGroup":
		return r.deleteGroup(q)
	case "DeleteNetworkInterface":
		return r.deleteInterface(q)
	case "DescribeNetworkInterfaces":
		return r.amend(q, "networkInterfaceSet", r.amendInterface)
	case "CreateVpcEndpoint":
		return r.createEndpoint(q)
	case "ModifyVpcEndpoint":
		return r.modifyEndpoint(q)
	case "DeleteVpcEndpoints":
		return r.deleteEndpoints(q)
	case "DescribeVpcEndpoints":
		return r.describeEndpoints(q)
	case "CreateTransitGatewayVpcAttachment":
		return r.createAttachment(q)
	case "AcceptTransitGatewayVpcAttachment":
		return r.acceptAttachment(q)
	case "DeleteTransitGatewayVpcAttachment":
		return r.deleteAttachment(q)
	case "DescribeTransitGatewayVpcAttachments":
		return r.describeAttachments(q)
	case "DescribeTransitGatewayAttachments":
		return r.amend(q, "transitGatewayAttachments", r.amendAttachment)
	case "EnableTransitGatewayRouteTablePropagation":
		return r.setPropagation(q, true)
	case "DisableTransitGatewayRouteTablePropagation":
		return r.setPropagation(q, false)
	case "GetTransitGatewayRouteTablePropagations":
		return r.listPropagations(q), nil
	case "AssociateTransitGatewayRouteTable":
		return r.setAssociation(q, true)
	case "DisassociateTransitGatewayRouteTable":
		return r.setAssociation(q, false)
	case "GetTransitGatewayRouteTableAssociations":
		return r.listAssociations(q), nil
	case "EnableVgwRoutePropagation":
		return r.setVPNPropagation(q, true)
	case "DisableVgwRoutePropagation":
		return r.setVPNPropagation(q, false)
	case "CreateFlowLogs":
		return r.createFlowLogs(q)
	case "DescribeFlowLogs":
		return r.amend(q, "flowLogSet", r.amendFlowLog)
	default:
		return r.moto(q)
	}
}

// moto answers a call as moto does.
func (r *region) moto(q request) (*node, error) {
	if r.name == NewRegion {
		return r.askStandIn(q)
	}
	return r.account.server.backend.send(r.account.ID, r.name, q)
}

// tell makes a call of moto whose answer is of no use.
func (r *region) tell(q request) error {
	_, err := r.moto(q)
	return err
}

// amend asks moto for a list and corrects each item.
func (r *region) amend(q request, list string, correct func(item *node)) (*node, error) {
	rsp, err := r.moto(q)
	for _, item := range rsp.items(list) {
		correct(item)
	}
	return rsp, err
}

// A wait is a change that AWS makes by itself after a while. It takes effect on the first call after
// its time, so nothing runs in the background.
type wait struct {
	since time.Time
	// setting is the field of the account's Behaviour that the delay came from.
	setting *time.Duration
	delay   time.Duration
	end     func() error
}

func (r *region) after(setting *time.Duration, end func() error) {
	r.waits = append(r.waits, &wait{since: r.account.now(), setting: setting, delay: *setting, end: end})
}

func (r *region) shortenWaits() {
	for _, w := range r.waits {
		w.delay = min(w.delay, *w.setting)
	}
}

func (r *region) endWaits() error {
	for {
		i := slices.IndexFunc(r.waits, func(w *wait) bool { return r.account.now().Sub(w.since) >= w.delay })
		if i < 0 {
			return nil
		}
		over := r.waits[i]
		r.waits = slices.Delete(r.waits, i, i+1)
		if err := over.end(); err != nil {
			return err
		}
	}
}
