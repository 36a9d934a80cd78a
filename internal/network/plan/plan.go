// Package plan works out the resources of a network and the edges between them.
// It knows networks, and nothing of Crossplane or of any provider. What already
// exists wins over any calculation.
package plan

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/consumer"
	"github.com/netclaim/netclaim/internal/network/spec"
	"github.com/netclaim/netclaim/internal/network/zone"
)

// Abilities are the ways in which providers differ that shape a plan.
type Abilities struct {
	// InlineLinks says that a table lists its subnet, and an endpoint its tables,
	// subnets and group. Otherwise each link is a resource.
	InlineLinks bool
	// FixedAttachments says that an attachment's subnets cannot change.
	FixedAttachments bool
	// FixedRoutes says that a route's target cannot change, and that only its table tells where it leads.
	FixedRoutes bool
	// PeersInRegion says that a peering works only within the network's region.
	PeersInRegion bool
	// AllTags says that the provider removes any tag that it is not given, even one that only AWS may write.
	AllTags bool
	// IgnoresIPv6 says that the provider leaves alone whatever IPv6 a VPC has.
	IgnoresIPv6 bool
}

// A Pool is an address pool of the platform's.
type Pool struct {
	Name        string
	Ranges      []netip.Prefix
	DefaultBits int
	// Exclusions are the ranges that it never leases.
	Exclusions []netip.Prefix
	// Closed says that it does not serve this network's namespace.
	Closed bool
}

// Platform is what the platform's settings add to a spec. It is stored in the record, so these names are permanent.
type Platform struct {
	Tags         api.Tags `json:"platformTags,omitempty"`
	NameTemplate string   `json:"platformNameTemplate,omitempty"`
	NoPublicIPs  bool     `json:"noPublicIps,omitempty"`
	RoleBoundary string   `json:"roleBoundary,omitempty"`
	Installation string   `json:"installation,omitempty"`
}

// Input is all that a plan is made from.
type Input struct {
	Spec *spec.Network
	// Name tells this network from every other: NAMESPACE/NAME, or NAME.
	Name string
	// Kind is that of the object that asks for the network.
	Kind string
	// Salt is random, and not of the tenant's choosing.
	Salt      string
	Platform  Platform
	Abilities Abilities
	Observed  Observed
	Memory    Memory
	Pools     []Pool
	// ReleasesLeases says that the function will be there to release each lease when its range is gone.
	ReleasesLeases bool
	// AccountZones are the account's real zones, where they could be read.
	AccountZones []zone.Offer
	// Survey is the last one of the VPC, or zero. Offline says that there will be none.
	Survey  facts.SurveyObservation
	Offline bool
	// Deleting says that the whole network is about to be deleted in AWS.
	Deleting bool
	// Peers are the networks that the spec names and that can be seen, by their full names.
	Peers map[string]Peer
	// MayAgree lets a link begin. It is for a plan that is still to be judged, since a link's routes can make it unfit.
	MayAgree bool
}

// unseen reports whether the spec adopts a VPC that cannot be looked at. What depends on that VPC is not held against it.
func (in *Input) unseen() bool {
	return in.Offline && in.Spec.Adopt != nil && in.Memory.Adoption == nil
}

// A Plan is a network's resources.
type Plan struct {
	Spec      *spec.Network
	Name      string
	Resources []*Resource
	// Objectless are the parts of an adopted network that get no object, and Referred stands in for them.
	Objectless []*Resource
	Referred   Observed
	// Layout is the network as a cluster sees it.
	Layout consumer.Network
	// Provisional says that the VPC's range is not known yet, and Placeholder stands in for it.
	Provisional bool
	Memory      Memory
	// Holds maps the key of each resource that is not planned, but must stay for now, to the key that it stays for.
	Holds map[string]string
	// Rereads are the keys of the resources whose provider must look at AWS again before the plan can go on.
	Rereads []string
	// AwaitedPeers says, for each link that does not work both ways yet, what it waits for.
	AwaitedPeers []string

	platform Platform
	kind     string
	zones    []zone.Zone
	// limit is the most resources that the plan may have.
	limit int
	// objections are to the edit, and not to the plan: see Review.
	objections field.ErrorList
	doubts     []spec.Doubt
	warnings   []string
}

// Obstacles keep a spec from being carried out.
type Obstacles struct {
	// Problems need another edit.
	Problems field.ErrorList
	// Waits go away by themselves.
	Waits []string
	// UnlistedZones says that the account's own list of zones could help.
	UnlistedZones bool
}

// Any reports whether there is an obstacle.
func (o Obstacles) Any() bool {
	return len(o.Problems)+len(o.Waits) > 0
}

type planner struct {
	Input
	Obstacles
	plan  *Plan
	byKey map[string]*Resource

	zones   []zone.Zone // Sorted by name.
	subnets []*subnet   // By zone.
	// hasPrimary holds the types of which some subnet is primary.
	hasPrimary map[api.SubnetType]bool
	// attached holds, by the ID of a transit gateway, the keys of all that a route to it waits for.
	attached map[string][]string
	peers    []*linkPlan
	// had holds every subnet that exists, and lingering those that the spec no longer has.
	had, lingering []*ObservedResource
	// apart plans every subnet on a table of its own, and contents holds what came of that.
	apart    bool
	contents map[string]string
}

func newPlanner(in Input) *planner {
	return &planner{
		Input: in, byKey: make(map[string]*Resource, len(in.Observed)), had: in.Observed.OfKind(KindSubnet),
		plan: &Plan{
			Spec: in.Spec, Name: in.Name, platform: in.Platform, kind: in.Kind, Memory: Memory{Adoption: in.Memory.Adoption},
			limit: MaxResources,
		},
	}
}

// planRouting plans the VPC, its subnets and their routes. It reports whether there is anything to go on with.
func (p *planner) planRouting() bool {
	p.chooseZones()
	p.vpc()
	if len(p.zones) == 0 || len(p.plan.Layout.Ranges) == 0 {
		return false
	}
	p.layOut()
	p.allocate()
	p.choosePrimaries()
	// From here on the order of the spec must not show.
	slices.SortFunc(p.subnets, func(a, b *subnet) int {
		return cmp.Or(cmp.Compare(a.zone.String(), b.zone.String()), cmp.Compare(a.tier.Name, b.tier.Name))
	})
	if !p.apart {
		p.shareTables()
	}
	p.addSubnets()
	p.links()
	p.peerLinks()
	p.vpnGateway()
	p.egress()
	p.extraRoutes()
	return true
}

// Build plans a network. The plan is nil where an obstacle left no whole one.
func Build(in Input) (*Plan, Obstacles) {
	p := newPlanner(in.takeStock())
	if len(p.sharedTables()) > 0 {
		p.contents = contents(p.Input)
	}
	if !p.planRouting() {
		return nil, p.Obstacles
	}
	p.bridgeRoutes()
	p.groups()
	p.endpoints()
	p.acls()
	p.defaultACL()
	p.subnetGroups()
	p.flowLog()
	p.dhcpOptions()
	p.holdPredecessors()
	p.concludeLinks()
	p.splitTables()
	p.keepTargets()
	p.keepLeftRoutes()
	if p.Any() {
		return nil, p.Obstacles
	}
	p.findDeadEnds()
	p.describePaths()
	p.remember()
	return p.plan, p.Obstacles
}

func (p *planner) chooseZones() {
	if p.Spec.Region == "" {
		return
	}
	choice, problems := zone.Choose(p.Spec.Zones, zone.Knowledge{Used: usedZones(p.had), Order: p.Memory.Zones, Account: p.AccountZones})
	if choice.Wait != "" {
		p.Waits = append(p.Waits, choice.Wait)
		return
	}
	if p.Problems, p.UnlistedZones = problems, choice.Unlisted; len(problems) > 0 {
		return
	}
	for _, z := range choice.Zones {
		p.plan.Memory.Zones = append(p.plan.Memory.Zones, z.Key)
	}
	p.zones = slices.SortedFunc(slices.Values(choice.Zones), func(a, b zone.Zone) int { return cmp.Compare(a.String(), b.String()) })
	p.plan.zones = p.zones
}

// among reports whether a list of zones has z. An empty list has all.
func among(zones []string, z zone.Zone) bool {
	return len(zones) == 0 || slices.ContainsFunc(zones, z.Is)
}

// zoneKey returns the key of the network's zone that has this name or ID.
func (p *planner) zoneKey(spelling string) string {
	z, _ := zone.Find(p.zones, spelling)
	return z.Key
}

// add puts a resource in the plan, needing the IDs of the given others.
func (p *planner) add(key string, spec any, needs ...string) *Resource {
	r := &Resource{Key: key, Kind: KindOf(key), Spec: spec}
	for _, n := range needs {
		r.Needs = append(r.Needs, Need{Key: n})
	}
	p.plan.Resources = append(p.plan.Resources, r)
	p.byKey[key] = r
	return r
}

// after makes r wait until the given others work.
func (r *Resource) after(keys ...string) *Resource {
	for _, key := range keys {
		r.Needs = append(r.Needs, Need{Key: key, Ready: true})
	}
	return r
}

// naming gives r the IDs of others, which may be removed before it.
func (r *Resource) naming(keys ...string) *Resource {
	for _, key := range keys {
		r.Needs = append(r.Needs, Need{Key: key, Loose: true})
	}
	return r
}

func (r *Resource) serving(keys ...string) *Resource {
	r.Serves = append(r.Serves, keys...)
	return r
}

func (r *Resource) at(place Place) *Resource {
	r.Place = place
	return r
}

func (p *planner) refuse(path *field.Path, value any, format string, args ...any) {
	p.Problems = append(p.Problems, field.Invalid(path, value, fmt.Sprintf(format, args...)))
}

// object refuses an edit, but not a spec that has been accepted already. A problem is told once.
func (p *planner) object(problem *field.Error) {
	if !slices.ContainsFunc(p.plan.objections, func(told *field.Error) bool { return told.Error() == problem.Error() }) {
		p.plan.objections = append(p.plan.objections, problem)
	}
}

// collide reports a conflict with something that exists. If that is on its way
// out the edit only waits; otherwise the user must take it away first.
func (p *planner) collide(with *ObservedResource, path *field.Path, value any, format string, args ...any) {
	if with.Leaving || with.Terminating {
		p.Waits = append(p.Waits, with.Key+" is not gone yet")
		return
	}
	p.refuse(path, value, format, args...)
}
