package plan

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// This file gives each subnet its route table. A subnet that netclaim builds has a table of its own, so that no edit
// moves it. Adopted subnets go on sharing a table for as long as the spec gives them the same routes. One whose routes
// come to differ gets a table of its own, and moves only when that works. The shared table does not change meanwhile.

// A SharedTable is a table that serves several subnets, or is the VPC's main one, or also serves a gateway.
type SharedTable struct {
	// Subnets are the keys of those that it serves, and Unassociated of those that it serves as the main table.
	Subnets      []string `json:"subnets"`
	Unassociated []string `json:"unassociated,omitempty"`
	// Contents is a digest of the routes that it was last planned with. It is empty until it has been adopted.
	Contents string `json:"contents,omitempty"`
	// Frozen says that it also serves subnets that are not the network's. Its routes then get no objects.
	Frozen bool `json:"frozen,omitempty"`
}

// SharedTableKey is the key of the shared table that has an ID.
func SharedTableKey(id string) string { return KindTable.Key("shared", id) }

// ownTableKey is the key of a subnet's own table.
func ownTableKey(subnetKey string) string { return KindTable.Key(Suffix(subnetKey)) }

// AssociationKey is the key of the resource that ties a subnet to its table, on a provider that has such.
func AssociationKey(subnetKey string) string { return KindAssociation.Key(Suffix(subnetKey)) }

// tableOf returns the key of the table that a resource puts a route in, or nothing.
func tableOf(r *Resource) string {
	switch s := r.Spec.(type) {
	case Route:
		return s.Table
	case Link:
		if KindOf(s.To) == KindTable {
			return s.To
		}
	}
	return ""
}

func (in *Input) sharedTables() map[string]SharedTable {
	if in.Memory.Adoption == nil {
		return nil
	}
	return in.Memory.Adoption.Tables
}

// tableNow returns the key of the table that a subnet was last known to be on.
func (in *Input) tableNow(subnetKey string) string {
	for key, t := range in.sharedTables() {
		if slices.Contains(t.Subnets, subnetKey) {
			return key
		}
	}
	return ownTableKey(subnetKey)
}

func (in *Input) surveyed(tableID string) facts.RouteTable {
	if i := slices.IndexFunc(in.Survey.RouteTables, func(t facts.RouteTable) bool { return t.ID == tableID }); i >= 0 {
		return in.Survey.RouteTables[i]
	}
	return facts.RouteTable{}
}

// shownRoutes stands in for the object of a table that has none.
func (in *Input) shownRoutes(tableID string) []ShownRoute {
	var routes []ShownRoute
	for _, r := range in.surveyed(tableID).Routes {
		if destination, err := netip.ParsePrefix(r.Destination); err == nil && !r.Propagated {
			routes = append(routes, ShownRoute{Destination: destination, Targets: []string{r.Target, r.InstanceID}, Active: !r.Blackhole})
		}
	}
	return routes
}

// contents returns, by subnet, a digest of what each subnet's own table would hold. It leaves out the routes that
// IPv6 implies, which do a subnet without IPv6 no harm.
func contents(in Input) map[string]string {
	p := newPlanner(in)
	p.apart = true
	if !p.planRouting() {
		return nil
	}
	entries := map[string][]string{}
	for _, r := range p.plan.Resources {
		route, isRoute := r.Spec.(Route)
		switch {
		case r.Kind == KindVPNPropagation:
			entries[tableOf(r)] = append(entries[tableOf(r)], string(r.Kind))
		case isRoute && (route.Path != nil || route.Default):
			entries[route.Table] = append(entries[route.Table], route.Destination.String()+" "+route.Target.Key+route.Target.ID)
		}
	}
	digests := map[string]string{}
	for _, s := range p.subnets {
		for _, e := range p.Spec.Endpoints {
			if e.Routes(s.tier.Name) {
				entries[s.table] = append(entries[s.table], e.Name)
			}
		}
		slices.Sort(entries[s.table])
		digests[s.key] = fmt.Sprintf("%.6x", sha256.Sum256([]byte(strings.Join(entries[s.table], "\n"))))
	}
	return digests
}

// shareTables decides which subnets stay on each shared table.
func (p *planner) shareTables() {
	tables := p.sharedTables()
	for _, key := range slices.Sorted(maps.Keys(tables)) {
		t := tables[key]
		t.Subnets = slices.DeleteFunc(slices.Clone(t.Subnets), func(s string) bool { return p.Observed[s] == nil || p.hasMoved(s) })
		t.Unassociated = slices.DeleteFunc(slices.Clone(t.Unassociated), func(s string) bool { return !slices.Contains(t.Subnets, s) })
		members := slices.DeleteFunc(slices.Clone(p.subnets), func(s *subnet) bool { return !slices.Contains(t.Subnets, s.key) })
		t.Contents = p.nextContents(key, t, members)
		for _, s := range members {
			if stays := p.contents[s.key] == t.Contents || tables[key].Contents == ""; stays && !p.isMoving(s.key) {
				s.table = key
			} else {
				s.leaves = key
				p.inheritOmission(s)
			}
		}
		if tables[key] = t; len(t.Subnets) == 0 {
			delete(tables, key)
		}
	}
}

// inheritOmission keeps a subnet from gaining, with a table of its own, the way out for IPv6 that it did not have.
func (p *planner) inheritOmission(s *subnet) {
	adoption, anywhere := p.Memory.Adoption, spec.AnywhereV6.String()
	if adoption.Of(routeKey(s.leaves, anywhere)).Tenure == Omitted {
		adoption.Resources[routeKey(s.table, anywhere)] = Adopted{Tenure: Omitted}
	}
}

// nextContents changes a table in place only if all its subnets want the same of it, and none has begun to leave.
func (p *planner) nextContents(key string, t SharedTable, members []*subnet) string {
	if len(members) == 0 {
		return t.Contents
	}
	first := p.contents[members[0].key]
	differs := slices.IndexFunc(members, func(s *subnet) bool { return p.contents[s.key] != first })
	leaving := slices.ContainsFunc(members, func(s *subnet) bool { return p.Observed[ownTableKey(s.key)].Stays() })
	switch {
	case t.Contents == "" && differs >= 0:
		p.object(field.Forbidden(members[differs].tier.Path, fmt.Sprintf("%s and %s share the route table %s, and the spec gives them different routes",
			members[0], members[differs], p.Observed.ID(key))))
	case t.Contents != "" && (differs >= 0 || leaving || t.Frozen):
		return t.Contents
	}
	return first
}

// isMoving reports whether the provider has been told to put a subnet on its own table. That is not taken back.
func (p *planner) isMoving(subnetKey string) bool {
	e := p.Observed[AssociationKey(subnetKey)]
	return e.Stays() && e.Uses(ownTableKey(subnetKey))
}

func (p *planner) hasMoved(subnetKey string) bool {
	e := p.Observed[AssociationKey(subnetKey)]
	return p.isMoving(subnetKey) && e.Works() && e.Current
}

// served lists the subnets that work by a subnet's table.
func (p *planner) served(s *subnet) []string {
	if t, shared := p.sharedTables()[s.table]; shared {
		return t.Subnets
	}
	return []string{s.key}
}

func (p *planner) addTable(s *subnet) {
	if p.byKey[s.table] == nil {
		// A provider that lists a table's subnets would fail to associate one that AWS has deleted.
		subnets := slices.DeleteFunc(slices.Clone(p.served(s)), func(key string) bool { return p.Observed[key] != nil && p.Observed[key].Terminating })
		table := p.add(s.table, Table{Subnets: subnets}, VPCKey).at(s.place()).serving(p.served(s)...)
		if p.Abilities.InlineLinks {
			table.naming(subnets...)
		}
	}
	if !p.Abilities.InlineLinks && !slices.Contains(p.sharedTables()[s.table].Unassociated, s.key) {
		p.add(AssociationKey(s.key), Link{s.key, s.table}, s.table).naming(s.key).at(s.place()).serving(s.key)
	}
}

// splitTables has each subnet that leaves a shared table wait for its own, and keeps the old one whole until then.
func (p *planner) splitTables() {
	for _, s := range p.subnets {
		if s.leaves == "" {
			continue
		}
		association := p.byKey[AssociationKey(s.key)]
		if association == nil {
			p.objectToSplit(s)
			continue
		}
		for key, e := range p.Observed {
			if p.byKey[key] == nil && (key == s.leaves || e.Uses(s.leaves) && e.Kind != KindAssociation) {
				p.hold(key, association.Key)
			}
		}
		if !p.isMoving(s.key) {
			p.awaitOwnTable(s, association)
		}
	}
}

func (p *planner) awaitOwnTable(s *subnet, association *Resource) {
	// A survey that shows the new table is newer than the edit.
	if fresh := p.Offline || p.surveyed(p.Observed.ID(s.table)).ID != ""; !p.losesNothing(s) || !fresh {
		association.Wait = "survey"
	}
	for _, r := range p.plan.Resources {
		if (r.Key == s.table || tableOf(r) == s.table) && r != association && !p.isReferred(r) && !p.works(r) {
			association.Wait = r.Key
		}
	}
}

func (p *planner) objectToSplit(s *subnet) {
	cause, fix := ", and this edit would give it other routes than the rest", "Make the same change for all subnets on that table"
	if p.sharedTables()[s.leaves].Frozen {
		cause, fix = ", whose routes netclaim leaves alone because it also served a subnet that the spec lacks", "Adopt the VPC again with all subnets of that table"
	}
	p.object(field.Forbidden(s.tier.Path, fmt.Sprintf("%s shares the route table %s%s; provider-aws cannot move a subnet to another table "+
		"without a break. %s, or move the network to an upjet provider", s, p.Observed.ID(s.leaves), cause, fix)))
}

// losesNothing objects to a move that would cost a subnet a route that netclaim does not manage.
func (p *planner) losesNothing(s *subnet) bool {
	shared, safe := p.surveyed(p.Observed.ID(s.leaves)), true
	object := func(format string, args ...any) {
		safe = false
		p.object(field.Forbidden(s.tier.Path, fmt.Sprintf("this edit would move %s from the route table %s to one of its own, ",
			s, p.Observed.ID(s.leaves))+fmt.Sprintf(format, args...)))
	}
	if shared.ID == "" && !p.Offline {
		object("which waits until provider-netclaim has read that table")
	}
	for _, r := range shared.Routes {
		planned := p.byKey[routeKey(s.table, r.Destination)]
		managed := p.Observed[routeKey(s.leaves, r.Destination)] != nil || planned != nil && !p.isReferred(planned)
		if !managed && !r.Blackhole && !r.Propagated && (!r.IsEndpoints() || !p.managesLink(s, r.Target)) {
			object("which would lack the route to %s by %s; delete that route, or write it in the spec in this same edit", r.Destination, r.Target)
		}
	}
	for _, gateway := range shared.PropagatingGatewayIDs {
		if !p.managesLink(s, gateway) {
			object("which would not learn the routes of %s, since the spec does not say that it does", gateway)
		}
	}
	return safe
}

// managesLink reports whether the spec links an endpoint or a VPN gateway to a subnet's new table, or did to its old one.
func (p *planner) managesLink(s *subnet, id string) bool {
	for _, r := range p.plan.Resources {
		if link, isLink := r.Spec.(Link); isLink && link.To == s.table && p.Observed.ID(link.From) == id {
			return true
		}
	}
	for _, e := range p.Observed {
		if e.Uses(s.leaves) && e.Kind != KindRoute && slices.ContainsFunc(e.Needs, func(n Need) bool { return p.Observed.ID(n.Key) == id }) {
			return true
		}
	}
	return false
}
