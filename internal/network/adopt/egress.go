package adopt

import (
	"slices"
	"strconv"
	"strings"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/plan"
)

// This file finds the gateways to the internet, and their addresses.

func (m *matcher) internetGateway(r *plan.Resource) find {
	if len(m.InternetGateways) == 0 {
		return m.differ(r, "the VPC has no internet gateway, so no subnet of it is Public")
	}
	return find{Resource: m.InternetGateways[0]}
}

func (m *matcher) egressGateway(*plan.Resource) find {
	if len(m.EgressGateways) == 0 {
		return find{Adopted: plan.Adopted{Tenure: plan.Omitted}}
	}
	return find{Resource: m.EgressGateways[0]}
}

// hostOf returns the planned Public subnet that a NAT gateway is in, or nil.
func (m *matcher) hostOf(nat facts.NATDetail) *plan.Resource {
	host := First(m.plan.Resources, func(r *plan.Resource) bool { return r.Kind == plan.KindSubnet && m.id(r.Key) == nat.SubnetID })
	if host == nil || nat.SubnetID == "" || nat.Private || (*host).Type != api.Public {
		return nil
	}
	return *host
}

// usedGateways lists, for each route that the spec sends to one of its own NAT gateways, the gateway that AWS sends it to.
func (m *matcher) usedGateways() (routes []*plan.Resource, gateways []*facts.NATDetail) {
	for _, r := range slices.Concat(m.plan.Resources, m.plan.Objectless) {
		route, _ := r.Spec.(plan.Route)
		if !route.Default || plan.KindOf(route.Target.Key) != plan.KindNAT || m.id(r.Serves[0]) == "" {
			continue
		}
		if nat := ByID(m.NATGateways, m.WayOut(m.id(r.Serves[0]))); nat != nil {
			routes, gateways = append(routes, r), append(gateways, nat)
		}
	}
	return routes, gateways
}

func (m *matcher) nat(r *plan.Resource, want plan.NAT) find {
	fits := func(nat facts.NATDetail) bool {
		if want.Subnet == "" {
			return nat.SubnetID == ""
		}
		host := m.hostOf(nat)
		return host != nil && host.Zone == r.Zone
	}
	_, used := m.usedGateways()
	found := First(m.NATGateways, fits)
	if i := slices.IndexFunc(used, func(nat *facts.NATDetail) bool { return fits(*nat) }); i >= 0 {
		found = used[i]
	}
	switch {
	case found == nil && want.Subnet == "":
		return m.differ(r, "the VPC has no regional NAT gateway; choose the mode that it has")
	case found == nil:
		return m.differ(r, "no Public subnet of the spec has a NAT gateway in %s; choose the mode and the zones that the VPC has", r.Zone)
	case want.Subnet == "":
		return find{Resource: found.Resource}
	case len(found.Addresses) == 0:
		return m.differ(r, "%s has no address", found.ID)
	case want.Address.ID != "":
		m.compare(r, found.ID, "the address", found.Addresses[0].ID, want.Address.ID)
	}
	if len(want.More) > 0 {
		m.compare(r, found.ID, "addressesPerGateway", len(found.Addresses), 1+len(want.More))
	}
	return find{Resource: found.Resource, Unbound: plan.Unbound{Zone: r.Zone, Needs: []string{m.hostOf(*found).Key}}}
}

// suggestGateways tells the next plan which zone's gateway each route leads to, where the spec leaves that open.
func (m *matcher) suggestGateways() {
	routes, gateways := m.usedGateways()
	for i, r := range routes {
		host := m.hostOf(*gateways[i])
		if host == nil {
			continue
		}
		key := plan.NATKey(host.Zone, "")
		for _, a := range gateways[i].Addresses {
			if m.in.Spec.Egress.Owns(a.ID) {
				key = plan.NATKey(host.Zone, a.ID)
			}
		}
		if m.id(key) == "" {
			m.resources[key] = plan.Adopted{ID: gateways[i].ID, Unbound: &plan.Unbound{Zone: host.Zone, Needs: []string{host.Key}}}
		}
		if found := m.resources[r.Key]; found.ID == "" {
			m.resources[r.Key] = plan.Adopted{ID: r.Key, Unbound: &plan.Unbound{Needs: []string{key}, Target: gateways[i].ID}}
		}
	}
	// A gateway that no route was seen to use would otherwise keep its place as the only one.
	if m.in.Spec.Egress.Mode == api.EgressSingle && len(gateways) > 0 {
		for key, r := range m.resources {
			if plan.KindOf(key) == plan.KindNAT && !slices.ContainsFunc(gateways, func(g *facts.NATDetail) bool { return g.ID == r.ID }) {
				delete(m.resources, key)
			}
		}
	}
}

func (m *matcher) address(r *plan.Resource) find {
	user := First(m.plan.Resources, func(other *plan.Resource) bool {
		nat, _ := other.Spec.(plan.NAT)
		return nat.Address.Key == r.Key || slices.Contains(nat.More, r.Key)
	})
	nat := ByID(m.NATGateways, m.id((*user).Key))
	if nat == nil {
		return find{}
	}
	// A further address has its number at the end of its key.
	number, err := strconv.Atoi(r.Key[strings.LastIndex(r.Key, "/")+1:])
	if err != nil {
		number = 1
	}
	if number > len(nat.Addresses) {
		return find{}
	}
	return find{Resource: nat.Addresses[number-1]}
}

func (m *matcher) privateNAT(r *plan.Resource, want plan.PrivateNAT) find {
	found := First(m.NATGateways, func(nat facts.NATDetail) bool { return nat.Private && nat.SubnetID == m.id(want.Subnet) })
	if found == nil {
		return m.differ(r, "%s has no private NAT gateway", m.id(want.Subnet))
	}
	return find{Resource: found.Resource}
}
