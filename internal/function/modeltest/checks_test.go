package modeltest

import (
	"net/netip"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

// A check is a promise that a sequence can break.
type check string

const (
	unnamedStays   check = "what an edit does not name stays as it is"
	fixedStays     check = "what AWS cannot change stays as it was created"
	rangesFit      check = "ranges lie in the VPC and do not overlap"
	noEarlyReuse   check = "no key is used again while its old object is there"
	listsAreWhole  check = "no published list is partial"
	publishedLives check = "no published ID is of something deleted"
	staysReleased  check = "nothing released is paused again"
	targetIsReady  check = "a route moves only to a ready target"
	gatewayIsLast  check = "the old gateway goes last"
	stuckKeepsAll  check = "a subnet keeps what it works by until it is gone"
	refusalIsInert check = "a refused edit changes nothing"
	verdictIsRight check = "mistakes are refused, and sound edits accepted"
	reallyDeleted  check = "what an edit removes is really deleted"
	policyHolds    check = "deleting the claim does what its policy says"
	recordsStay    check = "flow records are never deleted"
	settles        check = "the network settles"
	holdsItsSpec   check = "a settled network holds exactly its last accepted spec"
	staysQuiet     check = "a settled network writes nothing"
	wordsAreFree   check = "saying the same thing another way touches nothing"
)

func prefix(s string) netip.Prefix {
	p, _ := netip.ParsePrefix(s)
	return p
}

// inspect looks at what a pass has done to the composed objects.
func (r *run) inspect() {
	for _, o := range r.cluster.All() {
		kind, key := o.Text("kind"), o.Annotation(annotationKey)
		if id := kind + "/" + o.Name(); key != "" && r.byName[id] == nil {
			r.checkKeyIsFree(key)
			r.byName[id] = &managed{Object: o, kind: kind, key: key}
			r.objects = append(r.objects, r.byName[id])
		}
	}
	var dropped []*managed
	for _, m := range r.objects {
		switch listed := r.cluster.Composed[m.key].Name() == m.Name(); {
		case m.dying && listed && m.inAWS():
			r.fail(noEarlyReuse, "%s is asked for while it is being deleted", m.key)
		case m.dying:
		case !listed:
			dropped = append(dropped, m)
		case m.inAWS():
			r.inspectKept(m)
		}
	}
	for _, m := range dropped {
		if m.res != nil {
			r.log("the function drops %s", m.key)
			r.checkDrop(m)
		}
	}
	for _, m := range dropped {
		if m.dying = true; m.res != nil {
			m.res.doomed = true
		}
	}
	for _, m := range dropped {
		if m.res != nil && !r.outlastsItsZone(m, m.res) {
			r.checkSuccessors(m.res)
		}
	}
}

func (r *run) checkKeyIsFree(key string) {
	if slices.ContainsFunc(r.objects, func(old *managed) bool { return old.key == key && old.inAWS() }) {
		r.fail(noEarlyReuse, "%s has a second object", key)
	}
}

// unnamed is the check that an uncalled-for change breaks.
func (r *run) unnamed() check {
	if r.refused {
		return refusalIsInert
	}
	return unnamedStays
}

func (r *run) inspectKept(m *managed) {
	if m.key == "log-group" && !m.orphans() {
		r.fail(recordsStay, "deleting the object would delete the log group")
	}
	if m.released && m.paused() {
		r.fail(staysReleased, "%s is paused", m.key)
	}
	if m.res != nil && m.kind != kindLease {
		if id := m.Annotation(annotationID); id != "" && id != m.res.id {
			r.fail(fixedStays, "%s is given the ID %s", m.key, id)
		}
		// The provider's claim on this annotation outlasts the function's.
		m.Get("metadata", "annotations").Set(annotationID, m.res.id)
	}
	releasing := !m.released && !m.paused()
	if m.seen == m.generation() && !releasing {
		return
	}
	was := m.asked
	m.asked, m.seen, m.released = fieldsOf(m.Object), m.generation(), !m.paused()
	r.aws.noteHosts(m)
	if !m.released {
		return
	}
	if m.kind == "Subnet" {
		r.checkRange(m)
	}
	if m.kind == "Route" && (releasing || was.text(targetFields...) != m.asked.text(targetFields...)) {
		r.checkTarget(m.key, r.aws.nameOf(m.asked.text(targetFields...)))
	}
	if releasing && m.asked.on("privatednsenabled") {
		r.checkNewName(m)
	}
	if m.res != nil {
		r.checkFixed(m)
		r.checkChange(m, was)
	}
}

func (r *run) checkFixed(m *managed) {
	res := m.res
	for _, field := range differing(res.fields, m.asked) {
		if !canChange(m.kind, field, r.upjet) || field == "ipv6cidrblock" && res.Text(field) != "" {
			r.fail(fixedStays, "%s of %s is now %v; it was created with %v", field, m.key, m.asked.Object[field].AsInterface(), res.Object[field].AsInterface())
		}
	}
	if config := m.Text("spec", "providerConfigRef", "name"); config != res.config {
		r.fail(fixedStays, "%s moves from the provider config %s to %s", m.key, res.config, config)
	}
	if m.kind == "Subnet" {
		if m.asked.zone() != res.zone() {
			r.fail(fixedStays, "%s moves to %s", m.key, m.asked.zone())
		}
		// The provider's claim on these fields outlasts the function's.
		m.fillInZone(res.zone())
	}
}

// checkChange lets an object be changed only in what was not as the spec wants it.
func (r *run) checkChange(m *managed, was fields) {
	_, before := r.aws.describe(m.kind, m.key, was)
	_, after := r.aws.describe(m.kind, m.key, m.asked)
	for name, what := range before {
		if now, kept := after[name]; kept && now == what {
			continue
		}
		_, other, isLink := strings.Cut(name, " with ")
		if isLink && m.res.is("acl") && m.asked.Object["subnetids"] == nil {
			continue // An ACL with no list keeps what it holds.
		}
		if r.want.allows(name, what) && !r.usesDoomed(was) {
			r.fail(r.unnamed(), "%s was %q as the spec wants, and is now %q or left out", name, what, after[name])
		} else if used := r.aws.named(other); isLink && used != nil {
			r.checkUnlink(m.res, used)
		}
	}
}

func (r *run) usesDoomed(f fields) bool {
	return slices.ContainsFunc(r.aws.uses(f), func(used *resource) bool { return used.doomed })
}

func (r *run) checkRange(m *managed) {
	block, v6 := prefix(m.asked.Text("cidrblock")), prefix(m.asked.Text("ipv6cidrblock"))
	if !slices.ContainsFunc(r.aws.live, func(res *resource) bool {
		return (res.is("vpc") || res.is("range")) && !res.doomed && res.block.Contains(block.Addr()) && res.block.Bits() <= block.Bits()
	}) {
		r.fail(rangesFit, "%s has %s, which is in no range of the VPC", m.key, block)
	}
	for _, other := range r.objects {
		if other == m || other.kind != "Subnet" || !other.released {
			continue
		}
		if asked := other.Get("spec", "forProvider"); prefix(asked.Text("cidrBlock")).Overlaps(block) || prefix(asked.Text("ipv6CidrBlock")).Overlaps(v6) {
			r.fail(rangesFit, "%s has %s and %s, and overlaps %s", m.key, block, v6, other.key)
		}
	}
}

// checkTarget wants one of the targets that a route may have to be working.
func (r *run) checkTarget(route string, targets ...string) {
	for _, name := range targets {
		if strings.HasPrefix(name, "tgw-") {
			name = "attachment " + name
		}
		outside := strings.Contains(name, "-0") && !strings.Contains(name, " ")
		if res := r.aws.named(name); outside || res != nil && res.available {
			return
		}
	}
	r.fail(targetIsReady, "%s moves to %v", route, targets)
}

var replaceable = []string{"Route", "VPCEndpoint", "FlowLog", "NetworkACLRule", "TransitGatewayRouteTableAssociation"}

// outlastsItsZone is true of what is not taken up again when its zone comes back under another spelling.
func (r *run) outlastsItsZone(m *managed, res *resource) bool {
	return !res.is("subnet") && m.Label(api.LabelZone) != "" && !slices.Contains(r.want.zoneKeys, m.Label(api.LabelZone))
}

func (r *run) checkDrop(m *managed) {
	res := m.res
	if !m.Deleting() || m.orphans() && !r.deleting && !res.is("log-group") {
		r.fail(reallyDeleted, "%s is dropped, but stays in AWS", m.key)
	}
	name, what := r.aws.identify(res.kind, res.key, res.fields)
	switch {
	case !r.want.has(name) || r.outlastsItsZone(m, res) || r.usesDoomed(res.fields) && !res.is("table"):
		r.checkUnused(res)
	case r.want.allows(name, what) || !slices.Contains(replaceable, m.kind):
		r.fail(r.unnamed(), "%s is dropped, though the last accepted spec has it", m.key)
	case m.kind == "Route":
		r.checkTarget(m.key, strings.Split(r.want.picture[name], either)...)
	}
}
