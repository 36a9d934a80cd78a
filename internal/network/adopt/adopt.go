// Package adopt pairs a spec with a running VPC. It finds each planned resource by what it is, lists where the two
// differ, and works out what must be kept so that taking the VPC over changes nothing.
package adopt

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// Options are what is known beside the spec and the VPC.
type Options struct {
	// Primaries are the IDs of subnets that have been published as primary.
	Primaries []string
	// Recovered is as in plan.Adoption.
	Recovered bool
}

// A Result is a spec held against a VPC.
type Result struct {
	// Memory has the spec planned as an adoption of the VPC. It is of no use beside differences.
	Memory      plan.Memory
	Differences field.ErrorList
	// Tags holds, by key, all tags of each resource that was found and whose tags the provider manages.
	Tags map[string]map[string]string
}

// Query says what must be read of a VPC to hold it against a spec.
func Query(vpcID string, n *spec.Network) *facts.InventoryQuery {
	q := &facts.InventoryQuery{VPCID: vpcID, AcceptedPeerings: len(n.Links) > 0}
	for _, g := range n.Groups {
		q.Groups = append(q.Groups, g.Name)
	}
	for _, t := range n.TransitGateways {
		q.TransitTableIDs = append(q.TransitTableIDs, t.Propagations...)
		if t.Association != "" && !slices.Contains(t.Propagations, t.Association) {
			q.TransitTableIDs = append(q.TransitTableIDs, t.Association)
		}
	}
	return q
}

// maxRounds is more than it takes to find the subnets, then their tables, then the gateways that those lead to.
const maxRounds = 8

// Match holds a spec against a VPC. What is found changes the plan, as a NAT gateway's subnet does,
// so it plans and looks again until nothing new is found.
func Match(in plan.Input, inventory *facts.Inventory, options Options) Result {
	vpc := Index(inventory)
	links, unclear := findLinks(in, vpc)
	if differences := append(checkVPC(in, vpc), unclear...); len(differences) > 0 {
		return Result{Differences: differences}
	}
	in.Observed, in.Deleting, in.Memory = nil, false, seed(in, vpc, options)
	in.Peers, in.Memory.Links = nil, links
	var m *matcher
	for round := 0; ; round++ {
		if round == maxRounds {
			return Result{Differences: append(m.differences, field.Forbidden(spec.Root, "matches the VPC's resources in more than one way"))}
		}
		planned, obstacles := plan.Build(in)
		if planned == nil {
			return Result{Differences: refusals(obstacles)}
		}
		m = &matcher{VPC: vpc, in: in, plan: planned, options: options, resources: map[string]plan.Adopted{}, tags: map[string]map[string]string{}}
		next := m.match()
		if reflect.DeepEqual(next, in.Memory) {
			break
		}
		in.Memory = next
	}
	in.Memory.Adoption.LeftAlone = m.leftAlone()
	unfit, _ := m.plan.Review()
	if len(m.lacking) > 0 && len(m.differences) == 0 {
		m.differAt(spec.Root, "the VPC has no resource that matches %s", m.lacking[0])
	}
	return Result{Memory: in.Memory, Differences: slices.Concat(unfit, m.differences), Tags: m.tags}
}

func refusals(obstacles plan.Obstacles) field.ErrorList {
	problems := obstacles.Problems
	for _, wait := range obstacles.Waits {
		problems = append(problems, field.Forbidden(spec.Root, wait))
	}
	return problems
}

// A matcher looks for the resources of one plan.
type matcher struct {
	*VPC
	in      plan.Input
	plan    *plan.Plan
	options Options

	// resources holds what has been found, and lacking the keys of what should have been.
	resources map[string]plan.Adopted
	lacking   []string
	tags      map[string]map[string]string
	// routes holds the IDs, as a Leftover has them, of the routes and links to tables that the plan accounts for.
	routes      []string
	differences field.ErrorList
}

// A find is a planned resource as AWS has it. The zero value is for one that AWS lacks.
type find struct {
	Resource facts.Resource
	plan.Adopted
	plan.Unbound
	// added says that AWS lacks it, and that adding it touches nothing.
	added bool
	// untagged says that its kind takes no tags.
	untagged bool
}

// match returns the memory with which to plan again.
func (m *matcher) match() plan.Memory {
	all := slices.Concat(m.plan.Resources, m.plan.Objectless)
	slices.SortStableFunc(all, func(a, b *plan.Resource) int { return rank(a.Kind) - rank(b.Kind) })
	for _, r := range all {
		if slices.ContainsFunc(r.Needs, func(n plan.Need) bool { return slices.Contains(m.lacking, n.Key) }) && r.Kind != plan.KindRoute {
			// That difference has been told, and any here would only follow from it.
			m.lacking = append(m.lacking, r.Key)
		} else if finder := finders[r.Kind]; finder != nil {
			m.note(r, finder(m, r))
		}
	}
	m.checkDefaultRoutes()

	next := plan.Memory{Range: m.in.Memory.Range, RangeV6: m.in.Memory.RangeV6, Account: m.in.Memory.Account, Zones: m.plan.Memory.Zones}
	next.Subnets, next.Links = maps.Clone(m.plan.Memory.Subnets), m.in.Memory.Links
	maps.DeleteFunc(next.Subnets, func(key string, _ plan.SubnetMemory) bool { return m.id(key) == "" })
	next.Adoption = &plan.Adoption{Recovered: m.options.Recovered, Resources: m.resources, Tables: m.sharedTables(), Karpenter: m.in.Memory.Adoption.Karpenter}
	m.suggestGateways()
	return next
}

// order puts each kind after those whose IDs it needs. A kind that is not listed goes where the empty one is.
var order = []plan.Kind{
	plan.KindVPC, plan.KindRange, plan.KindSubnet, plan.KindTable, plan.KindInternetGateway, "",
	plan.KindAddress, plan.KindAssociation, plan.KindVPNPropagation, plan.KindRoute, plan.KindIngress, plan.KindEgress,
	plan.KindEndpoint, plan.KindEndpointTable, plan.KindEndpointSubnet, plan.KindEndpointGroup,
}

func rank(k plan.Kind) int {
	if i := slices.Index(order, k); i >= 0 {
		return i
	}
	return slices.Index(order, "")
}

func (m *matcher) note(r *plan.Resource, f find) {
	switch {
	case f.Tenure == plan.Omitted:
		m.resources[r.Key] = f.Adopted
		return
	case f.added:
		return
	case f.Resource.ID == "":
		m.lacking = append(m.lacking, r.Key)
		return
	case f.Resource.Unsupported != "":
		m.differ(r, "%s has %s, which netclaim cannot manage", f.Resource.ID, f.Resource.Unsupported)
	}
	adopted := f.Adopted
	adopted.ID = f.Resource.ID
	if !f.untagged && adopted.Tenure == "" {
		adopted = m.keepTags(r, f.Resource, adopted)
	}
	if adopted.Tenure == "" {
		for _, n := range r.Needs {
			if plan.KindOf(n.Key) != plan.KindSubnet || r.Kind != plan.KindNAT {
				f.Needs = append(f.Needs, n.Key)
			}
		}
		adopted.Unbound = &f.Unbound
	}
	m.resources[r.Key] = adopted
}

// id returns the ID of what has been found for a key, or nothing.
func (m *matcher) id(key string) string { return m.resources[key].ID }

func (m *matcher) ids(keys []string) []string {
	ids := make([]string, len(keys))
	for i, key := range keys {
		ids[i] = cmp.Or(m.id(key), "a new "+key)
	}
	slices.Sort(ids)
	return ids
}

func (m *matcher) differ(r *plan.Resource, format string, args ...any) find {
	return m.differAt(m.pathOf(r), format, args...)
}

// differAt notes a difference once. It returns the find of a resource that AWS lacks.
func (m *matcher) differAt(path *field.Path, format string, args ...any) find {
	difference := field.Forbidden(path, fmt.Sprintf(format, args...))
	if !slices.ContainsFunc(m.differences, func(told *field.Error) bool {
		return told.Field == difference.Field && told.Detail == difference.Detail
	}) {
		m.differences = append(m.differences, difference)
	}
	return find{}
}

// compare notes a setting that AWS has otherwise than the spec.
func (m *matcher) compare(r *plan.Resource, id, setting string, found, wanted any) {
	if has, asks := fmt.Sprint(found), fmt.Sprint(wanted); has != asks {
		m.differ(r, "%s has %s %s, and the spec gives it %s", id, setting, cmp.Or(has, "unset"), cmp.Or(asks, "none"))
	}
}

// finders says how each kind is found. One that is not here is added: it lies outside EC2, or only accepts a connection that is there.
var finders = map[plan.Kind]func(*matcher, *plan.Resource) find{
	plan.KindVPC: as((*matcher).vpc), plan.KindRange: as((*matcher).secondaryRange), plan.KindSubnet: as((*matcher).subnet),
	plan.KindTable: as((*matcher).table), plan.KindAssociation: as((*matcher).association), plan.KindRoute: as((*matcher).route),
	plan.KindInternetGateway: (*matcher).internetGateway, plan.KindEgressGateway: (*matcher).egressGateway,
	plan.KindNAT: as((*matcher).nat), plan.KindPrivateNAT: as((*matcher).privateNAT), plan.KindAddress: (*matcher).address,
	plan.KindGroup: (*matcher).group, plan.KindIngress: as((*matcher).rule), plan.KindEgress: as((*matcher).rule),
	plan.KindDefaultGroup: (*matcher).defaultGroup, plan.KindACL: as((*matcher).acl), plan.KindACLRule: as((*matcher).aclRule),
	plan.KindDefaultACL: as((*matcher).defaultACL), plan.KindEndpoint: as((*matcher).endpoint),
	plan.KindEndpointTable: as((*matcher).endpointLink), plan.KindEndpointSubnet: as((*matcher).endpointLink),
	plan.KindEndpointGroup: as((*matcher).endpointLink), plan.KindAttachment: as((*matcher).attachment),
	plan.KindHubAssociation: as((*matcher).hubLink), plan.KindHubPropagation: as((*matcher).hubLink),
	plan.KindPeering: as((*matcher).peering), plan.KindVPNGateway: as((*matcher).vpnGateway),
	plan.KindVPNPropagation: as((*matcher).vpnPropagation), plan.KindFlowLog: as((*matcher).flowLog),
	plan.KindDHCPOptions: as((*matcher).dhcpOptions), plan.KindDHCPAssociation: as((*matcher).dhcpAssociation),
}

// as adapts a finder that takes one type of plan spec.
func as[S any](finder func(*matcher, *plan.Resource, S) find) func(*matcher, *plan.Resource) find {
	return func(m *matcher, r *plan.Resource) find { return finder(m, r, r.Spec.(S)) }
}

// link is the find of something that joins two resources and takes no tags.
func link(id string) find { return find{Resource: facts.Resource{ID: id}, untagged: true} }
