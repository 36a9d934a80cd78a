package verify

import (
	"cmp"
	"slices"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

// A Network is someone else's network, in netclaim's terms.
type Network struct {
	VPCID string
	// Shared says that another account owns the VPC, so that its tags, NAT
	// gateways and endpoints cannot be seen.
	Shared              bool
	CIDRBlock           string
	SecondaryCIDRBlocks []string
	IPv6CIDRBlocks      []string
	// Subnets are sorted by zone, and within a zone as they were listed.
	Subnets []Subnet
	// NATPublicIPs belong to the NAT gateways that the subnets go out through.
	NATPublicIPs []string
}

// A Subnet is one subnet of a Network.
type Subnet struct {
	ID             string
	Zone           string
	ZoneID         string
	CIDRBlock      string
	IPv6CIDRBlocks []string
	Type           api.SubnetType
	// Pods says that the subnet is tagged for the VPC CNI's pods.
	Pods bool
	// Primary is true of one subnet of each zone and type, unless all are for pods.
	Primary      bool
	RouteTableID string
	// Egress is the target of the default route, and empty for an Isolated subnet.
	Egress string
}

// roleTags are the tags by which load balancers find each type of subnet.
var roleTags = map[api.SubnetType]string{api.Public: api.TagRoleELB, api.Private: api.TagRoleInternal}

// hasRole follows the load balancer controller, which takes "1" or nothing as the value.
func hasRole(s facts.Subnet, tag string) bool {
	value, ok := s.Tags[tag]
	return ok && (value == "" || value == "1")
}

// forPods reports whether a subnet is set aside for pods. One that also takes
// load balancers is a node subnet that the CNI may use as well.
func forPods(s facts.Subnet) bool {
	value, ok := s.Tags[api.TagRoleCNI]
	return ok && value != "0" && !hasRole(s, api.TagRoleELB) && !hasRole(s, api.TagRoleInternal)
}

func (j *judge) subnet(id string) (facts.Subnet, bool) {
	return find(j.obs.Subnets, func(s facts.Subnet) bool { return s.ID == id })
}

// wayOut returns the route that decides a subnet's type.
func wayOut(s facts.Subnet, t facts.RouteTable) (facts.Route, bool) {
	if s.CIDRBlock == "" {
		return routeTo(t, everywhereV6)
	}
	return defaultRoute(t)
}

func (j *judge) describe(primaries []string) Network {
	vpc := j.obs.VPC
	n := Network{
		VPCID: vpc.ID, Shared: vpc.Shared, CIDRBlock: vpc.CIDRBlock,
		SecondaryCIDRBlocks: vpc.SecondaryCIDRBlocks, IPv6CIDRBlocks: vpc.IPv6CIDRBlocks,
	}
	for _, s := range j.obs.Subnets {
		sub := j.describeSubnet(s)
		n.Subnets = append(n.Subnets, sub)
		if nat, ok := j.nat(sub.Egress); ok && nat.State == facts.StateAvailable {
			n.NATPublicIPs = append(n.NATPublicIPs, nat.PublicIPs...)
		}
	}
	slices.SortStableFunc(n.Subnets, func(a, b Subnet) int {
		return cmp.Or(cmp.Compare(a.Zone, b.Zone), slices.Index(j.obs.SubnetIDs, a.ID)-slices.Index(j.obs.SubnetIDs, b.ID))
	})
	j.choosePrimaries(n.Subnets, primaries)

	n.NATPublicIPs = slices.Compact(slices.Sorted(slices.Values(n.NATPublicIPs)))
	return n
}

func (j *judge) describeSubnet(s facts.Subnet) Subnet {
	table, _, _ := j.tableOf(s.ID)
	sub := Subnet{
		ID: s.ID, Zone: s.Zone, ZoneID: s.ZoneID,
		CIDRBlock: s.CIDRBlock, IPv6CIDRBlocks: s.IPv6CIDRBlocks,
		Type: api.Isolated, Pods: forPods(s), RouteTableID: table.ID,
	}
	if r, ok := wayOut(s, table); ok {
		sub.Type, sub.Egress = api.Private, r.Target
		if isKind(r.Target, "igw") {
			sub.Type = api.Public
		}
	}
	return sub
}

// A slot is a zone and type, which has one primary.
type slot struct {
	zone string
	kind api.SubnetType
}

// choosePrimaries keeps the previous primaries whatever their tags have since
// become, because a running cluster was given them.
func (j *judge) choosePrimaries(subnets []Subnet, previous []string) {
	filled := map[slot]bool{}
	for _, eligible := range []func(Subnet) bool{
		func(s Subnet) bool { return slices.Contains(previous, s.ID) },
		j.tagged,
		func(s Subnet) bool { return !s.Pods },
	} {
		for i, s := range subnets {
			if at := (slot{s.Zone, s.Type}); !filled[at] && eligible(s) {
				filled[at], subnets[i].Primary, subnets[i].Pods = true, true, false
			}
		}
	}
}

// tagged reports whether a subnet has the role tag of its type. Isolated
// subnets need none, but take internal load balancers where there is no gateway.
func (j *judge) tagged(s Subnet) bool {
	seen, _ := j.subnet(s.ID)
	return hasRole(seen, cmp.Or(roleTags[s.Type], api.TagRoleInternal))
}
