package verify

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/consumer"
	"github.com/netclaim/netclaim/internal/network/spec"
	"github.com/netclaim/netclaim/internal/network/zone"
)

// Layout is the network as a cluster sees it. It names the subnets as the default tiers would be named,
// and the rest by their IDs.
func (n Network) Layout(region string) *consumer.Network {
	layout := &consumer.Network{Region: region, VPCID: n.VPCID, Ranges: []netip.Prefix{cidr.OrZero(n.CIDRBlock)}, EndpointsHidden: n.Shared}
	for _, r := range n.SecondaryCIDRBlocks {
		layout.Ranges = append(layout.Ranges, cidr.OrZero(r))
	}
	hasPods := map[string]bool{}
	for _, s := range n.Subnets {
		subnet := consumer.Subnet{
			Key: s.ID, Name: s.ID, ID: s.ID, Zone: zone.Zone{Name: s.Zone, ID: s.ZoneID}, Type: s.Type,
			Primary: s.Primary, Range: cidr.OrZero(s.CIDRBlock), RangeV6: cidr.OrZero(cmp.Or(s.IPv6CIDRBlocks...)),
		}
		if s.Pods {
			subnet.Role = api.RolePods
		}
		if s.Primary {
			subnet.Name, subnet.InTier = strings.ToLower(string(s.Type)), true
		} else if s.Pods && !hasPods[s.Zone] {
			subnet.Name, subnet.InTier, hasPods[s.Zone] = "pods", true, true
		}
		layout.Subnets = append(layout.Subnets, subnet)
	}
	return layout
}

// Retyped finds the published subnets whose default route has changed so that they would leave their list.
func (n Network) Retyped(published *api.SubnetStatus) []Finding {
	lists := map[api.SubnetType][]string{
		api.Public: published.PublicSubnetIDs, api.Private: published.PrivateSubnetIDs, api.Isolated: published.IsolatedSubnetIDs,
	}
	var findings []Finding
	for _, s := range n.Subnets {
		for typ, ids := range lists {
			if typ != s.Type && slices.Contains(ids, s.ID) {
				findings = append(findings, Finding{
					Resource: "Subnet " + s.ID,
					Problem:  fmt.Sprintf("was published as %s, and its route table %s now makes it %s", typ, s.RouteTableID, s.Type),
					Fix:      "put its default route back, or set spec.existing.verification to Warn once to accept the change",
				})
			}
		}
	}
	return findings
}

// Suits finds what keeps a cluster out of someone else's network.
func Suits(cluster spec.Cluster, layout *consumer.Network) []Finding {
	var findings []Finding
	for _, c := range consumer.Check(cluster, layout) {
		findings = append(findings, Finding{
			Resource: layout.VPCID, Problem: "does not suit spec.cluster.type: " + c.Cause, Fix: c.Fix, SparesRunning: c.ID != "",
		})
	}
	return findings
}
