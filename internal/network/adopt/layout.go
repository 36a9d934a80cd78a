package adopt

import (
	"cmp"
	"slices"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// This file finds the VPC, its subnets, and their tables and routes.

func (m *matcher) vpc(_ *plan.Resource, want plan.VPC) find {
	vpc := m.Inventory.VPC
	if vpc.DNSHostnames == want.NoHostnames {
		m.differAt(spec.Root.Child("dnsHostnames"), "%s has DNS hostnames set to %t; write that, or change it in AWS", vpc.ID, vpc.DNSHostnames)
	}
	return find{Resource: vpc.Resource, Unbound: plan.Unbound{DefaultACL: m.DefaultACL().ID}}
}

func (m *matcher) secondaryRange(r *plan.Resource, want plan.Range) find {
	found := First(m.Inventory.VPC.SecondaryRanges, func(s facts.SecondaryRange) bool { return s.CIDRBlock == want.Range.String() })
	if found == nil {
		return m.differ(r, "the VPC does not have the range %s", want.Range)
	}
	return link(found.ID)
}

func (m *matcher) subnet(r *plan.Resource, want plan.Subnet) find {
	s := First(m.Subnets, func(s facts.SubnetDetail) bool { return s.CIDRBlock == want.Range.String() })
	switch {
	case s == nil:
		return m.differ(r, "the VPC has no subnet %s for %s in %s; give the range that it has, or leave that subnet out", want.Range, r.Tier, r.Zone)
	case r.Zone != s.Zone && r.Zone != s.ZoneID:
		return m.differ(r, "%s (%s) is in %s, and the spec puts it in %s", s.ID, s.CIDRBlock, s.Zone, r.Zone)
	}
	f := find{Resource: s.Resource, Unbound: plan.Unbound{ZoneName: s.Zone, ZoneID: s.ZoneID}}
	// A subnet that is not Public cannot say that it gives out public addresses.
	f.Options.PublicIPs = s.PublicIPs && r.Type != api.Public && m.tier(r.Tier).MapPublicIPOnLaunch == nil
	m.compare(r, s.ID, "mapPublicIpOnLaunch", s.PublicIPs, want.PublicIPs || f.Options.PublicIPs)
	if m.in.Abilities.IgnoresIPv6 {
		return f
	}
	if want.RangeV6.IsValid() && want.RangeV6.String() != s.IPv6CIDRBlock {
		m.differ(r, "%s has no IPv6 range; set ipv6: None", s.ID)
	}
	if want.DNS64 && !s.DNS64 {
		m.differAt(spec.Root.Child("ipv6", "dns64"), "%s has DNS64 turned off", s.ID)
	}
	bySpec := m.in.Spec.DNS64 && r.Type == api.Private
	f.Options.DNS64, f.Options.NoIPv6Addresses = s.DNS64 && !bySpec, want.RangeV6.IsValid() && !s.IPv6Addresses
	f.Options.ARecords, f.Options.AAAARecords = s.ARecords, s.AAAARecords
	return f
}

// sharedTables lists the tables that are not simply one subnet's own.
func (m *matcher) sharedTables() map[string]plan.SharedTable {
	tables := map[string]plan.SharedTable{}
	for _, s := range m.plan.Layout.Subnets {
		subnet := s.Key
		id := m.id(subnet)
		t := m.TableOf(id)
		if id == "" || !m.isShared(t) {
			continue
		}
		key := plan.SharedTableKey(t.ID)
		shared := tables[key]
		shared.Subnets = append(shared.Subnets, subnet)
		if associationOf(t, id) == "" {
			shared.Unassociated = append(shared.Unassociated, subnet)
		}
		shared.Frozen = len(shared.Subnets) < len(m.subnetsOf(t.ID))
		tables[key] = shared
	}
	return tables
}

func (m *matcher) isShared(t *facts.RouteTableDetail) bool {
	return t.Main || len(t.GatewayIDs) > 0 || len(t.Associations) > 1
}

func associationOf(t *facts.RouteTableDetail, subnetID string) string {
	return cmp.Or(First(t.Associations, func(a facts.Association) bool { return a.SubnetID == subnetID }), &facts.Association{}).ID
}

// table only refers to one that also serves something else. A provider would take that association away.
func (m *matcher) table(r *plan.Resource, want plan.Table) find {
	id := m.id(want.Subnets[0])
	t := m.TableOf(id)
	if id == "" || m.isShared(t) && r.Key != plan.SharedTableKey(t.ID) {
		return find{} // The next plan has it as a shared table.
	}
	f := find{Resource: t.Base()}
	if t.Main || len(t.GatewayIDs) > 0 || m.in.Memory.Adoption.Tables[r.Key].Frozen {
		f.Tenure = plan.Referred
	}
	return f
}

func (m *matcher) association(_ *plan.Resource, want plan.Link) find {
	return link(associationOf(m.TableOf(m.id(want.From)), m.id(want.From)))
}

func (m *matcher) route(r *plan.Resource, want plan.Route) find {
	t, destination := ByID(m.RouteTables, m.id(want.Table)), want.Destination.String()
	if t == nil {
		return find{}
	}
	found, target := RouteTo(t, destination), cmp.Or(want.Target.ID, m.id(want.Target.Key))
	impliedV6 := want.Path == nil && want.Destination.Range == spec.AnywhereV6
	switch {
	case impliedV6 && (target == "" || found.Target != target):
		return find{Adopted: plan.Adopted{Tenure: plan.Omitted}}
	case found.Destination == "":
		return m.differ(r, "%s, the route table of %s in %s, has no route to %s", t.ID, r.Tier, r.Zone, destination)
	case target == "":
		m.routes = append(m.routes, plan.RouteID(t.ID, destination))
		return find{}
	case found.Target != target && found.InstanceID != target || found.Blackhole:
		return m.differ(r, "%s, the route table of %s in %s, sends %s to %s, and the spec sends it to %s",
			t.ID, r.Tier, r.Zone, destination, describeTarget(found), target)
	}
	m.routes = append(m.routes, plan.RouteID(t.ID, destination))
	if m.in.Memory.Adoption.Tables[want.Table].Frozen {
		return find{added: true}
	}
	f := link(plan.RouteID(t.ID, destination))
	f.Target = target
	return f
}

func describeTarget(r facts.Route) string {
	if r.Blackhole {
		return "a blackhole"
	}
	return r.Target
}

// checkDefaultRoutes finds a subnet with a way out that the spec does not give it. Its type would be untrue.
func (m *matcher) checkDefaultRoutes() {
	for _, r := range m.plan.Resources {
		subnet, isSubnet := r.Spec.(plan.Subnet)
		if !isSubnet || m.id(r.Key) == "" {
			continue
		}
		planned := slices.ContainsFunc(slices.Concat(m.plan.Resources, m.plan.Objectless), func(other *plan.Resource) bool {
			return other.IsDefaultRoute() && other.Spec.(plan.Route).Table == subnet.Table
		})
		if way := m.WayOut(m.id(r.Key)); way != "" && !planned {
			m.differ(r, "%s has a default route to %s, and the spec gives it no default route; change its type, or spec.egress", m.id(r.Key), way)
		}
	}
}
