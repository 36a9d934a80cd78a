package modeltest

import (
	"net/netip"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

// This file holds the checks of make before break. They judge a drop when it is made, and count on nothing that has
// been dropped, since AWS may delete that at any moment.

const (
	alwaysRouted   check = "an address that both specs route always has a route"
	alwaysAllowed  check = "a rule stays until the wider one that replaces it is in AWS"
	revokedAtOnce  check = "a rule that is only narrowed or removed goes at once"
	alwaysLogged   check = "a flow log stays until the one for the new destination is in AWS"
	neverOnDefault check = "a subnet that both specs guard is never on the default ACL"
	nameLeadsOn    check = "a private name is taken after its subnets and its rule, and given up before the rule"
)

// Things that must happen often enough for these checks to mean anything.
const (
	routeBridged    = "a route is replaced behind a bridge"
	ruleWidened     = "a rule is widened"
	aclRuleReplaced = "an ACL rule is replaced behind another"
	logMoved        = "a flow log moves"
	subnetHanded    = "a subnet moves between ACLs"
)

// standing lists what AWS holds of a sort, and is not about to delete.
func (r *run) standing(sort string) []*resource {
	return without(slices.Clone(r.aws.live), func(res *resource) bool { return !res.is(sort) || res.doomed })
}

// checkSuccessors is for a resource that has just been dropped.
func (r *run) checkSuccessors(res *resource) {
	switch {
	case res.gone || r.usesDoomed(res.fields):
	case res.is("route"):
		r.checkStillRouted(res)
	case res.is("ingress"), res.is("egress"), res.is("acl-rule"):
		r.checkStillAllowed(res)
		r.checkEndpointRule(res)
	case res.is("flow-log") && r.want.has(res.name):
		if strings.HasPrefix(r.want.picture[res.name], r.aws.nameInARN(res.Text("logdestination"))+" ") {
			return // AWS has one log for a destination.
		}
		if r.seen = append(r.seen, logMoved); len(r.standing("flow-log")) == 0 {
			r.fail(alwaysLogged, "%s goes, and there is no other", res.key)
		}
	}
}

func (r *run) checkStillRouted(res *resource) {
	inTable := words("route", r.aws.nameOf(res.Text("routetableid"))) + " "
	destination := func(name string) netip.Prefix {
		rest, ok := strings.CutPrefix(name, inTable)
		if !ok {
			return netip.Prefix{}
		}
		return prefix(rest)
	}
	lost := destination(res.name)
	for name := range r.want.picture {
		both := destination(name)
		if !both.Overlaps(lost) {
			continue
		}
		if both.Bits() < lost.Bits() {
			both = lost
		}
		for _, address := range ends(both) {
			if !slices.ContainsFunc(r.standing("route"), func(other *resource) bool { return destination(other.name).Contains(address) }) {
				r.fail(alwaysRouted, "%s goes, and no other route has %s", res.name, address)
			}
		}
	}
	if r.want.has(res.name) {
		r.seen = append(r.seen, routeBridged)
	}
}

// ends returns the first and the last address of a range.
func ends(block netip.Prefix) []netip.Addr {
	bytes := block.Addr().AsSlice()
	for bit := block.Bits(); bit < block.Addr().BitLen(); bit++ {
		bytes[bit/8] |= 0x80 >> (bit % 8)
	}
	last, _ := netip.AddrFromSlice(bytes)
	return []netip.Addr{block.Addr(), last}
}

// A grant is a rule of a group or of an ACL, in the picture's words. Only rules of one list can replace each other.
type grant struct{ list, traffic, peer string }

func grantOf(name, what string) (grant, bool) {
	switch w := strings.Fields(name); w[0] {
	case "ingress", "egress":
		return grant{words(w[0], w[2]), words(w[3], w[4], w[5]), strings.Join(w[6:], " ")}, len(w) > 6 && w[3] != "(gone)"
	case "acl-rule":
		rule := strings.Fields(what)
		return grant{words(w[2], w[3], rule[0]), words(rule[1], rule[2], rule[3]), rule[4]}, true
	}
	return grant{}, false
}

func (g grant) covers(other grant) bool {
	peer := g.peer == other.peer || g.peer == anywhere && prefix(other.peer).Addr().Is4()
	return g.list == other.list && peer && (g.traffic == other.traffic || g.traffic == everything)
}

func (r *run) grantOf(res *resource) grant {
	g, _ := grantOf(r.aws.identify(res.kind, res.key, res.fields))
	return g
}

func (r *run) wantsGrant(match func(grant) bool) bool {
	for name, what := range r.want.picture {
		if g, ok := grantOf(name, what); ok && match(g) {
			return true
		}
	}
	return false
}

func (r *run) checkStillAllowed(res *resource) {
	old := r.grantOf(res)
	if !r.wantsGrant(func(g grant) bool { return g.covers(old) }) {
		return
	}
	sort, _, _ := strings.Cut(res.name, " ")
	if !slices.ContainsFunc(r.standing(sort), func(other *resource) bool { return r.grantOf(other).covers(old) }) {
		r.fail(alwaysAllowed, "%s goes, and no other rule covers %v", res.name, old)
	}
	if !res.is("acl-rule") {
		r.seen = append(r.seen, ruleWidened)
	} else if r.want.has(res.name) {
		r.seen = append(r.seen, aclRuleReplaced)
	}
}

// passesToRevoke is how many it takes to record an edit, mark a rule, record that, and drop the rule.
const passesToRevoke = 4

// checkRevocations follows a whole pass. Without a claim a Usage goes first, which takes as long as its controller does.
func (r *run) checkRevocations() {
	for _, m := range r.objects {
		rule := m.res.is("ingress") || m.res.is("egress")
		if !rule || m.dying || r.want.has(m.res.name) || r.kind != api.KindClaim || r.deleting {
			m.unwantedFor = 0
			continue
		}
		old := r.grantOf(m.res)
		succeeds := func(g grant) bool {
			shared := g.traffic == old.traffic || g.traffic == everything || old.traffic == everything
			return g.list == old.list && shared && !old.covers(g)
		}
		if m.unwantedFor++; r.wantsGrant(succeeds) || old.list == "ingress endpoints" {
			m.unwantedFor = 0
		}
		if m.unwantedFor > passesToRevoke {
			r.fail(revokedAtOnce, "%s is still there", m.res.name)
		}
	}
}

func (r *run) endpointRule() string {
	return "ingress group endpoints tcp 443 443 " + r.aws.named("vpc").block.String()
}

func (r *run) checkEndpointRule(res *resource) {
	named := func(other *resource) bool {
		return other.on("privatednsenabled") && r.aws.picture().has(other.name+" with group endpoints")
	}
	if !r.emptying && res.name == r.endpointRule() && slices.ContainsFunc(r.aws.live, named) {
		r.fail(nameLeadsOn, "%s goes while an endpoint has its private name", res.name)
	}
}

// checkNewName is for an endpoint that is released to take its private name.
func (r *run) checkNewName(m *managed) {
	var needed []string
	for _, e := range without(slices.Clone(r.want.spec.Endpoints), func(e api.Endpoint) bool { return "endpoint/"+e.Service != m.key }) {
		if slices.Contains(groupsOf(e), "endpoints") {
			needed = append(needed, r.endpointRule())
		}
		for _, s := range r.want.hosts(e) {
			needed = append(needed, "subnet "+s.place)
		}
	}
	for _, name := range needed {
		if r.aws.named(name) == nil {
			r.fail(nameLeadsOn, "%s is released before %s is there", m.key, name)
		}
	}
}

// guards reports whether the accepted spec gives a subnet an ACL.
func (r *run) guards(subnetID string) bool {
	return slices.ContainsFunc(r.want.spec.NetworkACLs, func(a api.NetworkACL) bool {
		return r.want.has("acl " + a.Name + " with " + r.aws.nameOf(subnetID))
	})
}

// moveSubnets does what Terraform does with an ACL's list: it takes those listed, and lets go of the rest.
func (r *run) moveSubnets(acl *resource, had, listed []string) {
	for _, id := range had {
		if !slices.Contains(listed, id) && r.guarded[id] && !r.aws.byID[id].doomed {
			r.fail(neverOnDefault, "%s lets go of %s", acl.name, r.aws.nameOf(id))
		}
	}
	for _, id := range listed {
		if !slices.Contains(had, id) {
			r.guarded[id] = r.guards(id)
		}
		for _, other := range r.aws.live {
			if held := other.Texts("subnetids"); other != acl && other.is("acl") && slices.Contains(held, id) {
				r.seen = append(r.seen, subnetHanded)
				delete(other.Object, "subnetids")
				other.SetTexts("subnetids", without(held, func(s string) bool { return s == id }))
			}
		}
	}
}
