package adopt

import (
	"cmp"
	"slices"
	"strings"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// A VPC is an inventory, with the look-ups that adopting and importing share.
type VPC struct {
	*facts.Inventory
	// tables holds each subnet's table, by the subnet's ID.
	tables map[string]*facts.RouteTableDetail
}

// Index prepares an inventory for look-ups.
func Index(inventory *facts.Inventory) *VPC {
	v := &VPC{Inventory: inventory, tables: map[string]*facts.RouteTableDetail{}}
	main := cmp.Or(First(v.RouteTables, func(t facts.RouteTableDetail) bool { return t.Main }), &facts.RouteTableDetail{})
	for _, s := range v.Subnets {
		v.tables[s.ID] = main
	}
	for i, t := range v.RouteTables {
		for _, a := range t.Associations {
			v.tables[a.SubnetID] = &v.RouteTables[i]
		}
	}
	return v
}

// First returns the first item that matches, or nil.
func First[T any](list []T, match func(T) bool) *T {
	if i := slices.IndexFunc(list, match); i >= 0 {
		return &list[i]
	}
	return nil
}

// ByID returns the entry that has an ID, or nil.
func ByID[T interface{ Base() facts.Resource }](list []T, id string) *T {
	return First(list, func(entry T) bool { return entry.Base().ID == id })
}

// TableOf returns the table that serves a subnet.
func (v *VPC) TableOf(subnetID string) *facts.RouteTableDetail {
	return cmp.Or(v.tables[subnetID], &facts.RouteTableDetail{})
}

// subnetsOf lists the IDs of the subnets that a table serves.
func (v *VPC) subnetsOf(tableID string) []string {
	var ids []string
	for _, s := range v.Subnets {
		if v.tables[s.ID].ID == tableID {
			ids = append(ids, s.ID)
		}
	}
	return ids
}

// RouteTo returns the route that someone put in a table for a destination. It is zero if there is none.
func RouteTo(t *facts.RouteTableDetail, destination string) facts.Route {
	return *cmp.Or(First(t.Routes, func(r facts.Route) bool { return r.Destination == destination && !r.Propagated }), &facts.Route{})
}

// WayOut returns the target of a subnet's default route, or nothing if it has none that works.
func (v *VPC) WayOut(subnetID string) string {
	if r := RouteTo(v.TableOf(subnetID), spec.Anywhere.String()); !r.Blackhole {
		return r.Target
	}
	return ""
}

// BuiltAs returns the key under which netclaim last managed a resource, or nothing.
func BuiltAs(r facts.Resource) string { return r.Tags[api.TagResource] }

// TierOf returns the tier in which netclaim last had a subnet, or nothing.
func TierOf(s facts.SubnetDetail) string {
	inKey := plan.NameIn(BuiltAs(s.Resource))
	return cmp.Or(strings.TrimSuffix(s.Tags[api.TagPlace], plan.PrimarySuffix), inKey)
}

// TrafficOf spells a rule's traffic as a spec does.
func TrafficOf(t facts.Traffic) spec.Traffic {
	traffic := spec.Traffic{Protocol: spec.ProtocolName(t.Protocol), From: -1, To: -1}
	if traffic.HasPorts() || traffic.IsICMP() {
		traffic.From, traffic.To = int(t.From), int(t.To)
	}
	return traffic
}
