package policy

import (
	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/service"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// A sort is a kind of thing that the settings limit.
type sort int

const (
	region sort = iota
	addressRange
	tag
	providerConfig
	outside    // The ID or ARN of something that the claim did not create.
	acceptance // A VPC on whose behalf a peering is accepted.
	adoption   // A VPC to take over.
	link       // A network that may lie in another namespace.
	publicIPs  // A subnet that asks to give out public addresses.
	role       // An IAM role that the network would create.
)

// A use is one value of a spec that the settings have a say in.
type use struct {
	sort       sort
	key, value string
	path       *field.Path
}

func (u use) same(other use) bool {
	return u.sort == other.sort && u.key == other.key && u.value == other.value
}

type list []use

func (l *list) add(s sort, value string, path *field.Path) {
	if value != "" {
		*l = append(*l, use{sort: s, value: value, path: path})
	}
}

func (l *list) tags(tags api.Tags, path *field.Path) {
	for _, key := range sortedKeys(tags) {
		*l = append(*l, use{tag, key, tags[key], path.Key(key)})
	}
}

func (l *list) target(t api.Target, path *field.Path) {
	l.add(outside, t.TransitGatewayID, path.Child("transitGatewayId"))
	l.add(outside, t.NATGatewayID, path.Child("natGatewayId"))
	l.add(outside, t.NetworkInterfaceID, path.Child("networkInterfaceId"))
	l.add(outside, t.InstanceID, path.Child("instanceId"))
	l.add(outside, t.VPCEndpointID, path.Child("vpcEndpointId"))
}

func (l *list) rules(rules []api.Rule, path *field.Path) {
	for i, r := range rules {
		for j, id := range r.PrefixListIDs {
			l.add(outside, id, path.Index(i).Child("prefixListIds").Index(j))
		}
		for j, id := range r.SecurityGroupIDs {
			l.add(outside, id, path.Index(i).Child("securityGroupIds").Index(j))
		}
	}
}

func (l *list) shape(s api.SubnetShape, path *field.Path) {
	l.tags(s.Tags, path.Child("tags"))
	if s.MapPublicIPOnLaunch != nil && *s.MapPublicIPOnLaunch {
		*l = append(*l, use{publicIPs, s.Name, "true", path.Child("mapPublicIpOnLaunch")})
	}
}

func uses(s *api.NetworkSpec) []use {
	var l list
	root := spec.Root
	l.add(region, s.Region, root.Child("region"))
	l.add(providerConfig, s.ProviderConfigName, root.Child("providerConfigName"))
	l.add(addressRange, s.CIDRBlock, root.Child("cidrBlock"))
	for i, r := range s.SecondaryCIDRBlocks {
		l.add(addressRange, r, root.Child("secondaryCidrBlocks").Index(i))
	}
	l.tags(s.Tags, root.Child("tags"))
	for kind, tags := range spec.EachKind(s.ResourceTags) {
		l.tags(tags, root.Child("resourceTags", kind))
	}
	for i, e := range s.Endpoints {
		l.tags(e.Tags, root.Child("endpoints").Index(i).Child("tags"))
	}
	for i, t := range s.Tiers {
		l.shape(t.SubnetShape, root.Child("tiers").Index(i))
	}
	for i, t := range s.Subnets {
		l.shape(t.SubnetShape, root.Child("subnets").Index(i))
	}
	if s.FlowLogs != nil && s.FlowLogs.DestinationARN+s.FlowLogs.RoleARN == "" {
		l.add(role, "no destinationArn", root.Child("flowLogs"))
	}
	l.outsideThings(s)
	return l
}

// outsideThings leaves out two sorts of ID that only narrow down a VPC named
// beside them: existing.subnetIds and a peering's ownerId.
func (l *list) outsideThings(s *api.NetworkSpec) {
	root := spec.Root
	if s.Existing != nil {
		l.add(outside, s.Existing.VPCID, root.Child("existing", "vpcId"))
	}
	if s.Adopt != nil {
		l.add(adoption, s.Adopt.VPCID, root.Child("adopt", "vpcId"))
	}
	if s.IPAMPool != nil {
		l.add(outside, s.IPAMPool.ID, root.Child("ipamPool", "id"))
	}
	if t, path := s.TransitGateway, root.Child("transitGateway"); t != nil {
		l.add(outside, t.ID, path.Child("id"))
		l.add(outside, t.AssociationRouteTableID, path.Child("associationRouteTableId"))
		for i, id := range t.PropagationRouteTableIDs {
			l.add(outside, id, path.Child("propagationRouteTableIds").Index(i))
		}
	}
	if s.FlowLogs != nil {
		l.add(outside, s.FlowLogs.DestinationARN, root.Child("flowLogs", "destinationArn"))
		l.add(outside, s.FlowLogs.RoleARN, root.Child("flowLogs", "roleArn"))
	}
	if s.Egress != nil {
		for _, z := range sortedKeys(s.Egress.AllocationIDs) {
			l.add(outside, s.Egress.AllocationIDs[z], root.Child("egress", "allocationIds").Key(z))
		}
		for i, t := range s.Egress.Targets {
			l.target(t.Target, root.Child("egress", "targets").Index(i))
		}
	}
	for i, r := range s.Routes {
		path := root.Child("routes").Index(i)
		l.target(r.Target, path)
		l.add(outside, r.VPCPeeringConnectionID, path.Child("vpcPeeringConnectionId"))
		l.add(outside, r.VPNGatewayID, path.Child("vpnGatewayId"))
		l.add(outside, r.DestinationPrefixListID, path.Child("destinationPrefixListId"))
	}
	for i, peering := range s.Peerings {
		path := root.Child("peerings").Index(i)
		l.add(outside, peering.VPCID, path.Child("vpcId"))
		if n := peering.Network; n != nil && n.Namespace+n.Kind != "" {
			l.add(link, n.From(""), path.Child("network"))
		}
		if peering.Accept {
			l.add(acceptance, peering.VPCID, path.Child("accept"))
		}
	}
	for i, e := range s.Endpoints {
		if _, own := service.Short(s.Region, e.Service); !own {
			l.add(outside, e.Service, root.Child("endpoints").Index(i).Child("service"))
		}
	}
	for i, g := range s.SecurityGroups {
		l.rules(g.Ingress, root.Child("securityGroups").Index(i).Child("ingress"))
		l.rules(g.Egress, root.Child("securityGroups").Index(i).Child("egress"))
	}
}
