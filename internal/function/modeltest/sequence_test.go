package modeltest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/protect"
)

// patience is far more passes than the longest chain of changes takes.
const patience = 80

func newSequence(seed int) *run {
	d := newDice(seed)
	return newRun(d, setups[seed%len(setups)], d.chance(15))
}

// play builds a network, edits it, and then deletes it or lets it settle.
func (r *run) play() {
	first := firstSpec(r.dice, r.upjet, r.pools, r.IntN(4))
	if r.theme == "" && r.chance(20) {
		r.theme = pick(r.dice, "egress", "route", "flow logs", "group", "cni", "acl change", "acl change", "acl change", "placed endpoint", "placed attachment")
	}
	if r.theme != "" {
		first.theme = r.theme
		first.edit()
	}
	plain := firstSpec(r.dice, r.upjet, r.pools, 0)
	if r.begin(&draft{NetworkSpec: first.NetworkSpec, edit: "create"}); r.refused {
		r.begin(&draft{NetworkSpec: plain.NetworkSpec, edit: "create", sure: true})
	}
	r.rough = r.chance(30)
	r.goOn(pick(r.dice, 0, 2, 4, patience, patience, patience))

	before := r.accepted
	for range 2 + r.IntN(5) {
		r.rough = r.chance(85)
		next := r.nextDraft(before)
		before = r.accepted
		if r.write(next); r.chance(6) {
			r.restore()
		}
		r.pass()
		// An edit is most likely to go wrong while the last one is deleting something.
		for i, hasty := pick(r.dice, 0, 1, 2, 3, 5, 8, 12), r.chance(50); i > 0 && (!hasty || !r.anyDying()); i-- {
			if r.goOn(1) {
				break
			}
		}
		if r.chance(4) {
			r.restore()
		}
	}
	if r.kind == api.KindClaim && r.chance(30) {
		r.deleteClaim()
		return
	}
	r.settle()
	r.checkSettled()
	r.checkQuiet(staysQuiet)
	if !r.refused {
		r.checkRespelling()
	}
}

// begin writes a first spec, and goes on until it is accepted or refused. One that names zones waits for the account's.
func (r *run) begin(d *draft) {
	r.write(d)
	r.pass()
	for i := 0; r.want == nil && !r.refused; i++ {
		if i == patience {
			r.fail(settles, "the first spec is neither accepted nor refused")
		}
		r.tick()
		r.pass()
	}
}

func (r *run) anyDying() bool {
	return slices.ContainsFunc(r.objects, func(m *managed) bool { return m.dying && m.inAWS() })
}

func (r *run) editor(from *draft) *editor {
	byName := slices.ContainsFunc(r.want.zoneKeys, func(key string) bool { return key != zoneID(key) })
	return &editor{
		dice: r.dice, NetworkSpec: deepCopy(from.NetworkSpec), zones: r.want.zones, upjet: r.upjet, byName: byName != r.chance(15), theme: r.theme,
	}
}

func (r *run) nextDraft(before *draft) *draft {
	if before != r.accepted && (r.chance(20) || r.anyDying() && r.chance(40)) {
		return &draft{NetworkSpec: deepCopy(before.NetworkSpec), edit: "put back"}
	}
	e := r.editor(r.accepted)
	chosen := e.edit()
	d := &draft{NetworkSpec: e.NetworkSpec, edit: chosen.name, sure: chosen.sure}
	// These come with a sound change, which must not be carried out either.
	var more edit
	switch {
	case r.chance(10):
		more, d.wrong = pick(r.dice, mistakes...), true
	case r.chance(12):
		// Before the VPC is asked for, its region can change, and the model knows only one.
		if more = pick(r.dice, rebuilds...); r.aws.named("vpc") == nil {
			return d
		}
	case r.chance(30):
		more = edit{name: "more", apply: func(e *editor) { e.edit() }}
	default:
		return d
	}
	more.apply(e)
	d.edit, d.sure = d.edit+" and "+more.name, false
	return d
}

// goOn runs so many passes, or until there is nothing left to do.
func (r *run) goOn(passes int) (done bool) {
	for range passes {
		r.tick()
		published := r.published
		idle := !slices.ContainsFunc(r.objects, func(m *managed) bool { return m.dying || m.synced != m.generation() })
		if !r.pass() && idle && r.cluster.Composite.Condition(api.ConditionProvisioned).True() && published["subnets"] == r.published["subnets"] {
			return true
		}
	}
	return false
}

// settle lets the weather clear and whatever ran in the subnets leave.
func (r *run) settle() {
	r.rough = false
	r.log("* all goes well from here")
	if !r.goOn(patience) {
		r.fail(settles, "it is stuck: %s", r.undone())
	}
	r.cluster.SyncClaim()
}

// undone lists what the status says is not ready.
func (r *run) undone() string {
	var lines []string
	for _, entry := range r.cluster.Composite.List("status", "resources") {
		if entry.Text("status") != "Ready" {
			lines = append(lines, words(entry.Text("name"), entry.Text("status"), entry.Text("reason")))
		}
	}
	return strings.Join(lines, "; ")
}

func (r *run) checkSettled() {
	if valid := r.cluster.Composite.Condition(api.ConditionValid); valid.True() == r.refused || r.refused && (r.written.sure || r.written == r.accepted) {
		r.fail(verdictIsRight, "%q ends with: %s", r.written.edit, valid.Message())
	}
	if differences := r.want.differences(r.aws.picture()); len(differences) > 0 {
		r.fail(holdsItsSpec, "%s", strings.Join(differences, "; "))
	}
	if !r.cluster.Composite.Condition("Ready").True() {
		r.fail(settles, "it is not Ready")
	}
	for _, m := range r.objects {
		if m.inAWS() && m.orphans() != (r.written.DeletionPolicy == api.Orphan || m.key == "log-group") {
			r.fail(policyHolds, "%s does not have the policy", m.key)
		}
	}
	r.checkBuildable(r.want)
	r.checkPublished(true)
}

func (r *run) checkQuiet(c check) {
	status := r.cluster.Composite.Get("status").Clone()
	r.cluster.Now = r.cluster.Now.Add(time.Hour)
	if r.pass() || !proto.Equal(status.Struct(), r.cluster.Composite.Get("status").Struct()) {
		r.fail(c, "an object or the status has changed, or there is an event")
	}
}

func (r *run) checkRespelling() {
	e := r.editor(r.accepted)
	e.respell()
	r.write(&draft{NetworkSpec: e.NetworkSpec, edit: "respell"})
	writes, objects, published := r.aws.writes, len(r.objects), r.published
	if r.pass(); r.refused || r.waiting || len(r.objects) != objects {
		r.fail(wordsAreFree, "it is not accepted, or adds an object")
	}
	for _, m := range r.objects {
		if m.synced != m.generation() || m.dying || m.Label(api.Group+"/leaving") != "" {
			r.fail(wordsAreFree, "%s is touched", m.key)
		}
	}
	if r.tick(); r.aws.writes != writes || !maps.Equal(published, r.published) {
		r.fail(wordsAreFree, "AWS is written to, or a published list changes")
	}
}

// restore is what comes of a backup: no status, no owner, and another UID. A backup leaves out what is being deleted.
func (r *run) restore() {
	if r.anyDying() {
		return
	}
	r.log("* restore")
	r.seen = append(r.seen, "restore")
	for _, m := range r.objects {
		delete(m.Object, "status")
		delete(m.Get("metadata"), "ownerReferences")
		m.synced, m.unwantedFor = 0, 0
	}
	delete(r.cluster.Composite, "status")
	r.cluster.Composite.Get("metadata").Set("uid", fmt.Sprint("restored-", r.passes))
	r.cluster.Details, r.published = nil, publication{}
	if r.chance(50) {
		r.tick()
	}
}

func (r *run) deleteClaim() {
	c, policy := r.cluster, cmp.Or(r.written.DeletionPolicy, api.Delete)
	if r.chance(30) {
		// The policy was set a second before, and has not reached the composite.
		policy = pick(r.dice, api.Delete, api.Orphan)
		c.Claim.Get("spec").Set("deletionPolicy", string(policy))
	}
	r.log("* delete the claim under %s", policy)
	r.seen = append(r.seen, "delete under "+string(policy))
	c.Claim.Get("metadata").Set("deletionTimestamp", c.Now.Format(time.RFC3339))
	c.Composite.Get("metadata").Ensure("annotations").Set(protect.AnnotationAttempt, "Foreground")
	r.deleting, r.emptying = true, policy == api.Delete
	roughFor := r.IntN(8)
	for i := 0; c.Composed[protect.GuardKey] != nil; i++ {
		if r.rough = i < roughFor; i == patience {
			r.fail(settles, "the deletion is stuck: %s", r.undone())
		}
		r.pass()
		r.tick()
	}

	// Crossplane now deletes all that is left, in no order.
	var kept []*resource
	for _, m := range r.objects {
		if m.res != nil && !m.dying && policy == api.Orphan && r.want.has(m.res.name) {
			kept = append(kept, m.res)
		}
		m.dying = true
	}
	r.rough = false
	clear(r.guarded)
	for range patience {
		r.tick()
	}
	for _, res := range kept {
		if res.gone && !res.is("log-group") {
			r.fail(policyHolds, "%s is deleted", res.name)
		}
	}
	for _, res := range r.aws.live {
		if policy == api.Delete {
			r.fail(policyHolds, "%s is left in AWS", res.name)
		} else if !slices.Contains(kept, res) {
			r.fail(reallyDeleted, "%s is left in AWS", res.name)
		}
	}
}
