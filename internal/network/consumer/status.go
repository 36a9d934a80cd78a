package consumer

import (
	"cmp"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/cidr"
)

// Status lists the network's subnets, by zone and in the shape that a cluster of this type takes.
func Status(t api.ClusterType, n *Network) api.SubnetStatus {
	out := api.SubnetStatus{
		PublicSubnetIDs:   IDs(n.Primaries(api.Public)),
		PrivateSubnetIDs:  IDs(n.Primaries(api.Private)),
		IsolatedSubnetIDs: IDs(n.Primaries(api.Isolated)),
		SubnetIDsByTier:   map[string][]string{},
	}
	for i, s := range n.Subnets {
		if i == 0 || s.Zone != n.Subnets[i-1].Zone {
			out.Subnets = append(out.Subnets, api.ZoneStatus{AvailabilityZone: s.Zone.String(), AvailabilityZoneID: s.Zone.ID})
		}
		addToZone(&out.Subnets[len(out.Subnets)-1], s)
		if s.Role == api.RolePods {
			out.PodSubnetIDs = append(out.PodSubnetIDs, s.ID)
		}
		if s.InTier {
			out.SubnetIDsByTier[s.Name] = append(out.SubnetIDsByTier[s.Name], s.ID)
		}
	}
	for _, z := range out.Subnets {
		slices.SortFunc(z.All, func(a, b api.SubnetEntry) int { return cmp.Compare(a.Name, b.Name) })
	}
	if len(n.withRole(api.RoleNodes)) > 0 {
		out.NodeSubnetIDs = IDs(n.nodes())
	}
	if len(n.given()) == 0 && (t != api.EKS || len(n.controlPlane()) == 0) {
		return out
	}
	switch t {
	case api.EKS:
		// The schema requires the list, even where no zone suits a control plane.
		config := api.EKSVPCConfig{SubnetIDs: append([]string{}, IDs(n.controlPlane())...), EndpointPrivateAccess: n.closed()}
		out.EKS = &api.EKSStatus{Region: n.Region, VPCConfig: config}
	case api.ROSA:
		out.ROSA = &api.ROSAStatus{Private: rosa(n, "Private", n.private())}
		if len(out.PublicSubnetIDs) > 0 {
			out.ROSA.Public = rosa(n, "Public", n.given())
		}
	case api.CAPA:
		out.CAPA = &api.CAPAStatus{Region: n.Region, Network: api.CAPANetwork{VPC: api.CAPARef{ID: n.VPCID}}}
		for _, id := range IDs(n.given()) {
			out.CAPA.Network.Subnets = append(out.CAPA.Network.Subnets, api.CAPARef{ID: id})
		}
	case api.KOps:
		out.KOps = kops(n)
	}
	return out
}

func addToZone(z *api.ZoneStatus, s Subnet) {
	entry := api.SubnetEntry{Name: s.Name, Type: s.Type, ID: s.ID}
	if s.Range.IsValid() {
		entry.CIDRBlock = s.Range.String()
	}
	if s.RangeV6.IsValid() {
		entry.IPv6CIDRBlock = s.RangeV6.String()
	}
	z.All = append(z.All, entry)
	if s.Primary && s.Type == api.Public {
		z.PublicSubnet = s.ID
	}
	if s.Primary && s.Type == api.Private {
		z.PrivateSubnet = s.ID
	}
}

func rosa(n *Network, access string, subnets []Subnet) *api.ROSAForm {
	machines, ok := n.machineRange()
	if !ok || len(subnets) == 0 {
		return nil
	}
	return &api.ROSAForm{
		Region: n.Region, EndpointAccess: access, Subnets: IDs(subnets), AvailabilityZones: zonesOf(subnets),
		Network: api.ROSANetwork{MachineCIDR: machines.String()},
	}
}

func kops(n *Network) *api.KOpsStatus {
	out := &api.KOpsStatus{NetworkID: n.VPCID, NetworkCIDR: n.Ranges[0].String(), AdditionalNetworkCIDRs: cidr.Strings(n.Ranges[1:])}
	for _, s := range n.given() {
		out.Subnets = append(out.Subnets, api.KOpsSubnet{
			Name: s.Name + "-" + s.Zone.String(), ID: s.ID, Zone: s.Zone.String(), CIDR: s.Range.String(),
			Type: KOpsType(s.Type, len(n.private()) > 0), Egress: "External",
		})
	}
	return out
}

// KOpsType is what kops calls a subnet, in its spec and in the SubnetType tag.
func KOpsType(t api.SubnetType, hasPrivate bool) string {
	switch {
	case t != api.Public:
		return "Private"
	case hasPrivate:
		return "Utility"
	}
	return "Public"
}
