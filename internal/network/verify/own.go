package verify

import (
	"fmt"
	"slices"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/plan"
)

// Expected is what AWS should hold for a network that netclaim built. An entry
// whose ID is still empty is passed over.
type Expected struct {
	// Region goes into the commands of fixes.
	Region string
	// NoHostnames says that the spec turns DNS hostnames off.
	NoHostnames     bool
	InternetGateway Resource
	NATGateways     []Resource
	Subnets         []ExpectedSubnet
	Routes          []ExpectedRoute
	Groups          []ExpectedGroup
	Endpoints       []Resource
	Propagations    []ExpectedPropagation
	// Managed holds the keys and IDs of all that has an object, or that an adoption left alone. A route or rule among them
	// is no leftover, even if it is on its way in or out.
	Managed map[string]bool
}

// A Resource is something that netclaim built.
type Resource struct {
	// Key is its key in the plan.
	Key string
	// ID is its AWS ID.
	ID string
	// Object names its managed resource for kubectl, such as
	// "natgateway.ec2.aws.crossplane.io/x" or "-n team-a natgateway.ec2.aws.m.upbound.io/x".
	Object string
}

// An ExpectedSubnet is a subnet with the route table that should serve it.
type ExpectedSubnet struct {
	Resource
	RouteTableKey, RouteTableID string
	PublicIPs                   bool
}

// An ExpectedPropagation has a table learn the routes of a virtual private gateway.
type ExpectedPropagation struct{ Key, GatewayID, RouteTableID string }

// An ExpectedRoute is a route that should exist.
type ExpectedRoute struct {
	// Key, ID and Object are as in Resource.
	Key, ID, Object string
	RouteTableID    string
	Destination     string
	// Target is an AWS ID. Empty, any target will do.
	Target string
}

// An ExpectedGroup is a security group with all of its rules.
type ExpectedGroup struct {
	Resource
	Rules []Resource
}

func (r Resource) named(kind string) string { return fmt.Sprintf("%s %s (%s)", kind, r.Key, r.ID) }

// ReplaceCommand has netclaim replace a resource. It names the ID, so that it does nothing
// once the resource has been made again.
func ReplaceCommand(object, id string) string {
	return fmt.Sprintf("kubectl annotate --overwrite %s %s=%s", object, api.AnnotationReplace, id)
}

// gone reports a resource that AWS no longer has.
func (j *judge) gone(r Resource, kind string) {
	j.findings = append(j.findings, Finding{
		Key: r.Key, GoneID: r.ID, Resource: r.named(kind), Problem: "is gone", Breaks: true, Fix: madeAgain,
	})
}

const madeAgain = "none is needed, because netclaim has the provider create it again; if this lasts, see the condition Provisioned"

// Own finds where AWS differs from what netclaim built. The survey must be of
// the whole VPC, and taken after the last change. One with no VPC gives nothing.
func Own(obs facts.SurveyObservation, want Expected) []Finding {
	if obs.VPC == nil {
		return nil
	}
	j := &judge{obs: obs, region: want.Region, key: plan.VPCKey}
	if want.NoHostnames {
		j.obs.VPC = new(*obs.VPC)
		j.obs.VPC.DNSHostnames = nil
	}
	j.checkDNS()
	j.checkOwnGateways(want)
	for _, s := range want.Subnets {
		j.checkOwnSubnet(s)
	}
	for _, r := range want.Routes {
		j.checkOwnRoute(r)
	}
	for _, p := range want.Propagations {
		j.checkPropagation(p)
	}
	j.checkLeftoverRoutes(want)
	for _, g := range want.Groups {
		j.checkOwnGroup(g, want)
	}
	for _, e := range want.Endpoints {
		if e.ID != "" && Lacks(&j.obs, plan.KindEndpoint, e.ID) {
			j.gone(e, "Endpoint")
		}
	}
	return j.verdict()
}

func (j *judge) checkOwnGateways(want Expected) {
	j.key = want.InternetGateway.Key
	if igw := want.InternetGateway; igw.ID != "" && !slices.Contains(j.obs.InternetGatewayIDs, igw.ID) {
		j.broken(igw.named("Internet gateway"), "is not attached to the VPC",
			j.ec2("attach-internet-gateway --internet-gateway-id %s --vpc-id %s", igw.ID, j.obs.VPC.ID))
	}
	for _, r := range want.NATGateways {
		j.key = r.Key
		nat, _ := j.nat(r.ID)
		switch {
		case r.ID == "":
		case Lacks(&j.obs, plan.KindNAT, r.ID):
			j.gone(r, "NAT gateway")
		case nat.State == facts.StatePending:
			j.broken(r.named("NAT gateway"), natProblem(nat), j.ec2("wait nat-gateway-available --nat-gateway-ids %s", r.ID))
		case natProblem(nat) != "":
			j.broken(r.named("NAT gateway"), natProblem(nat), ReplaceCommand(r.Object, r.ID))
		}
	}
}

func (j *judge) checkOwnSubnet(s ExpectedSubnet) {
	if s.ID == "" {
		return
	}
	j.key = s.Key
	if Lacks(&j.obs, plan.KindSubnet, s.ID) {
		j.gone(s.Resource, "Subnet")
		return
	}
	if seen, _ := j.subnet(s.ID); seen.PublicIPs != nil && *seen.PublicIPs && !s.PublicIPs {
		j.amiss(s.named("Subnet"), "gives instances a public address, which the spec does not ask for",
			j.ec2("modify-subnet-attribute --subnet-id %s --no-map-public-ip-on-launch", s.ID))
	}
	table, association, _ := j.tableOf(s.ID)
	switch {
	case s.RouteTableID == "" || table.ID == s.RouteTableID:
	case association == "":
		j.broken(s.named("Subnet"), "is not associated with its route table "+s.RouteTableID,
			j.ec2("associate-route-table --subnet-id %s --route-table-id %s", s.ID, s.RouteTableID))
	default:
		j.broken(s.named("Subnet"), fmt.Sprintf("is associated with %s, not with its route table %s", table.ID, s.RouteTableID),
			j.ec2("replace-route-table-association --association-id %s --route-table-id %s", association, s.RouteTableID))
	}
}

func (j *judge) checkOwnRoute(want ExpectedRoute) {
	if want.RouteTableID == "" {
		return
	}
	j.key = want.Key
	name := fmt.Sprintf("Route %s (%s in %s)", want.Key, want.Destination, want.RouteTableID)
	table, tableExists := find(j.obs.RouteTables, func(t facts.RouteTable) bool { return t.ID == want.RouteTableID })
	fix := func(verb string) string {
		if target, ok := targetFlag(want.Target); ok && tableExists {
			return j.ec2("%s %s %s", verb, routeFlags(table.ID, want.Destination), target)
		}
		return madeAgain
	}
	r, ok := find(table.Routes, func(r facts.Route) bool { return r.Destination == want.Destination && !r.Propagated })
	switch {
	case !ok:
		j.broken(name, "is missing", fix("create-route"))
	case want.Target != "" && want.Target != r.Target && want.Target != r.InstanceID:
		j.broken(name, fmt.Sprintf("leads to %s, not to %s", r.Target, want.Target), fix("replace-route"))
	case r.Blackhole:
		j.broken(name, fmt.Sprintf("is a blackhole: %s is gone, stopped or detached", r.Target),
			"bring the target back or name another in the spec; if the route stays so, "+ReplaceCommand(want.Object, want.ID))
	}
}

func (j *judge) checkPropagation(want ExpectedPropagation) {
	j.key = want.Key
	table, ok := find(j.obs.RouteTables, func(t facts.RouteTable) bool { return t.ID == want.RouteTableID })
	if ok && want.GatewayID != "" && !slices.Contains(table.PropagatingGatewayIDs, want.GatewayID) {
		j.broken("Route table "+table.ID, "does not learn the routes of "+want.GatewayID,
			j.ec2("enable-vgw-route-propagation --route-table-id %s --gateway-id %s", table.ID, want.GatewayID))
	}
}

// checkLeftoverRoutes finds routes in our tables that nothing asks for, as an
// AWS provider leaves behind when it takes a failed read for a deleted route.
func (j *judge) checkLeftoverRoutes(want Expected) {
	type place struct{ table, destination string }
	keyOf, wanted := map[string]string{}, map[place]bool{}
	for _, s := range want.Subnets {
		keyOf[s.RouteTableID] = s.RouteTableKey
	}
	for _, r := range want.Routes {
		wanted[place{r.RouteTableID, r.Destination}] = true
	}
	for _, t := range j.obs.RouteTables {
		key, ours := keyOf[t.ID]
		j.key = key
		for _, r := range t.Routes {
			known := wanted[place{t.ID, r.Destination}] || want.Managed[plan.KindRoute.Key(plan.Suffix(key), r.Destination)] ||
				want.Managed[plan.RouteID(t.ID, r.Destination)]
			if ours && !known && !consumersRoute(r) {
				j.amiss("Route table "+t.ID, fmt.Sprintf("has a route that the spec does not ask for: %s to %s", r.Destination, r.Target),
					"add it to the spec, or "+j.ec2("delete-route %s", routeFlags(t.ID, r.Destination)))
			}
		}
	}
}

// consumersRoute reports whether a route is of a kind that others add by
// right: by propagation, for a gateway endpoint, or for a node's pods.
func consumersRoute(r facts.Route) bool {
	toNode := isKind(r.Target, "eni") || isKind(r.Target, "i")
	return r.Propagated ||
		r.IsEndpoints() ||
		(toNode && r.Destination != everywhereV4 && r.Destination != everywhereV6)
}

func (j *judge) checkOwnGroup(want ExpectedGroup, all Expected) {
	if want.ID == "" {
		return
	}
	group, ok := find(j.obs.SecurityGroups, func(g facts.SecurityGroup) bool { return g.ID == want.ID })
	if !ok {
		j.gone(want.Resource, "Security group")
		return
	}
	if !group.Ours {
		// Its rules were not read. The AWS provider puts the tag back by itself.
		return
	}
	wanted := map[string]bool{}
	for _, r := range want.Rules {
		j.key, wanted[r.ID] = r.Key, true
		if r.ID != "" && !slices.ContainsFunc(group.Rules, func(seen facts.Rule) bool { return seen.ID == r.ID }) {
			j.broken(r.named("Rule"), "is missing from "+want.ID, madeAgain)
		}
	}
	if wanted[""] {
		// Any unknown rule may be the one whose ID is awaited.
		return
	}
	j.key = want.Key
	for _, r := range group.Rules {
		if wanted[r.ID] || all.Managed[r.ID] || consumersRule(r, all.Groups) {
			continue
		}
		direction, way := "ingress", "from"
		if r.Egress {
			direction, way = "egress", "to"
		}
		j.amiss(want.named("Security group"), fmt.Sprintf("has a rule that the spec does not ask for: %s %s %s", r.Traffic, way, r.Peer),
			j.ec2("revoke-security-group-%s --group-id %s --security-group-rule-ids %s", direction, want.ID, r.ID))
	}
}

// consumersRule reports whether a rule is of a kind that a cluster adds by right: Kubernetes has
// marked it, or it names a group of someone else's.
func consumersRule(r facts.Rule, ours []ExpectedGroup) bool {
	return r.Kubernetes ||
		(isKind(r.Peer, "sg") && !slices.ContainsFunc(ours, func(g ExpectedGroup) bool { return g.ID == r.Peer }))
}
