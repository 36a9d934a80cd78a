package compose

import (
	"cmp"
	"fmt"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/order"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// The function is not called for a composite that is being deleted. So a claim's
// composite has a guard: a Usage that refuses its deletion. The function then
// sees the claim's deletion, takes the network apart as it would for an edit,
// and drops the guard last. A composite with no claim has a chain of Usages.

// A deletion is how things stand with deleting the whole network.
type deletion struct {
	policy api.DeletionPolicy
	// consumers are the labelled objects that use the network.
	consumers []protect.Ref
	// unseen names the kinds of consumer that Crossplane does not know.
	unseen []string
	// users says in words what keeps the network from being deleted.
	users string
	// chained says that Usages order the deletion, and not the function.
	chained bool
	// claimless says that the composite names a claim that is not there.
	claimless bool
	// asked says that the claim has been deleted, and dismantle that the function is now removing everything.
	asked, dismantle bool
	// handedOver says that Crossplane may be deleting the resources by now, so none that is missing must be made again.
	handedOver bool
}

func (p *pass) readDeletion() {
	d := &p.deletion
	// Another step's resources may be what keeps a subnet from going, and only Crossplane can delete those.
	d.chained = p.claimRef == nil || p.shared || p.helpers[protect.ChainKey] != nil
	subject := p.xr
	if p.claimRef != nil && p.xr.Annotation(protect.AnnotationAttempt) != "" {
		claim := p.get(*p.claimRef)
		if claim.Text("spec", "resourceRef", "name") != p.xr.Name() {
			claim = nil // A later claim of that name, which has a composite of its own.
		}
		// A claim that is being deleted no longer passes edits on, so the policy is read from the claim itself.
		if d.claimless, d.asked = claim == nil, claim.Deleting(); d.asked {
			subject = claim
		}
	}
	d.policy = api.DeletionPolicy(p.part(subject, "spec").Text("deletionPolicy"))
	if d.policy != api.Orphan && d.policy != api.Delete {
		if d.policy != "" && p.stored != nil {
			d.policy = cmp.Or(p.stored.Spec.DeletionPolicy, api.Delete)
		} else {
			d.policy = api.Delete
		}
	}

	if p.stored != nil && p.stored.Dismantling {
		d.asked, d.dismantle = true, true
		return
	}
	p.findUsers(subject)
	hasVPC := p.world[plan.VPCKey] != nil
	gone := !hasVPC && p.stored == nil
	d.dismantle = d.asked && d.users == "" && !p.unfetched && d.policy == api.Delete && (hasVPC && !d.chained || gone)
	d.handedOver = d.asked && (gone || p.helpers[protect.GuardKey] == nil)
}

func (p *pass) findUsers(subject object.Object) {
	d := &p.deletion
	for _, kind := range p.policy.Consumers {
		q := query{kind.APIVersion, kind.Kind, api.LabelNetwork, p.owner.Name}
		found, installed := p.listIfInstalled(q)
		if !installed && d.asked && p.hasCRD(q) {
			found = p.list(q)
		} else if !installed {
			d.unseen = append(d.unseen, kind.Kind+" of "+kind.APIVersion)
		}
		for _, o := range found {
			if p.consumes(o) {
				d.consumers = append(d.consumers, protect.RefTo(o))
			}
		}
	}
	var users []string
	for _, c := range d.consumers {
		users = append(users, c.String())
	}
	if d.asked {
		// Crossplane still obeys the kind that ClusterUsage replaced.
		older, _ := p.listIfInstalled(query{apiVersion: "apiextensions.crossplane.io/v1beta1", kind: protect.KindUsage})
		for _, usage := range append(older, p.list(query{apiVersion: protect.APIVersion, kind: protect.KindCluster})...) {
			if usage.Label(managed.LabelID) == "" && protect.Protects(usage, protect.RefTo(p.xr)) {
				users = append(users, protect.RefTo(usage).String())
			}
		}
	}
	slices.Sort(users)
	switch {
	case len(users) > 0:
		d.users = "in use by " + some(slices.Compact(users))
	case p.badSettings && p.stored != nil && (d.asked || p.helpers[protect.InUseKey] != nil):
		d.users = "possibly in use: that cannot be checked until the platform's settings are mended"
	case d.policy == api.Delete && subject.Annotation(api.AnnotationAllowDeletion) != "true":
		d.users = p.occupants()
	}
}

func (p *pass) consumes(o object.Object) bool {
	named := o.Label(api.LabelNetworkNamespace)
	switch {
	case o.Label(managed.LabelID) != "" || o.Text("metadata", "uid") != "" && p.controls(o):
		return false // What goes with the network cannot keep it.
	case p.owner.Namespace == "":
		return named == ""
	}
	return cmp.Or(o.Namespace(), named) == p.owner.Namespace
}

// occupants names other people's network interfaces, by a survey that is fresh.
func (p *pass) occupants() string {
	found := p.survey.facts.ForeignInterfaces
	if found == nil || found.Count == 0 || !p.surveyIsFresh() || p.world[plan.VPCKey] == nil {
		return ""
	}
	var ids []string
	for _, i := range found.Sample {
		ids = append(ids, i.ID)
	}
	return fmt.Sprintf("in use by network interfaces that are not its own, such as %s; remove what owns them, or annotate the network with %s=true",
		cmp.Or(ids...), api.AnnotationAllowDeletion)
}

// letGo reports whether Crossplane may now delete the composite, and with it whatever is left.
func (p *pass) letGo() bool {
	d := &p.deletion
	switch {
	case !d.asked || d.users != "" || p.unfetched:
		return false
	case d.dismantle && d.policy == api.Delete:
		return p.world[plan.VPCKey] == nil
	}
	if !p.policyReached() {
		return false
	}
	// What an edit removes must really go, unless that waits for an addition that has long been failing.
	failing := slices.Contains([]string{api.ReasonResourceFailed, api.ReasonWaitingForAcceptance, api.ReasonWaitingForRange}, p.provisioned.reason)
	return d.chained || d.handedOver || failing && p.quiet() > hopeful || !slices.ContainsFunc(p.Steps, func(s *order.Step) bool {
		return s.Resource == nil && s.State == order.Removing || s.Doomed || plan.KindOf(s.Key) == plan.KindRoute && s.Action != order.Pause && !s.Works
	})
}

// policyReached reports whether every object that is not being removed has the deletion policy.
func (p *pass) policyReached() bool {
	return !slices.ContainsFunc(p.Steps, func(s *order.Step) bool {
		e := s.Existing
		return e != nil && !e.Dying && !s.Doomed && managed.Orphans(p.objects[s.Key]) != (p.deletion.policy == api.Orphan)
	})
}

// usages returns the Usages to emit, by key.
func (p *pass) usages() map[string]object.Object {
	d, set, self := &p.deletion, protect.Set{Owner: p.owner}, protect.RefTo(p.xr)
	if p.accepted == nil && len(p.world)+len(p.helpers) == 0 {
		return nil
	}
	if p.claimRef != nil && !p.letGo() {
		set.Refuse(protect.GuardKey, self, p.guardReason())
	}
	if d.chained {
		set.Chain(p.Steps, p.objects)
	}
	switch {
	case d.users == "" || d.asked:
	case p.claimRef == nil:
		if inUse := set.Refuse(protect.InUseKey, self, d.users); p.owner.Home != "" {
			set.Pin(inUse, d.consumers, p.Steps, p.objects)
		}
	case p.helpers[protect.GuardKey].Condition("Ready").True() && !d.claimless:
		// The claim passes its in-use label on. If that came first, the guard would not own the label and would lose it.
		set.Refuse(protect.InUseKey, *p.claimRef, d.users)
	}

	out := map[string]object.Object{}
	for key, was := range p.helpers {
		switch {
		case !protect.IsUsage(key) || set.Usages[key] != nil || was.Deleting() || key == protect.InUseKey && d.asked:
		case p.unfetched || !p.controls(was):
			out[key] = set.Keep(was)
		default:
			if retiring := set.Retire(was); retiring != nil {
				out[key] = retiring
			}
		}
	}
	for key, usage := range set.Usages {
		out[key] = usage
	}
	return out
}

// guardReason is all that a claim shows while it is being deleted.
func (p *pass) guardReason() string {
	switch d := &p.deletion; {
	case d.claimless:
		return fmt.Sprintf("its claim, %s, is missing; restore that, or remove spec.claimRef to manage the composite by itself", p.claimRef)
	case !d.asked:
		return fmt.Sprintf("it belongs to %s; delete that, and the network is taken apart in order", p.claimRef)
	case p.provisioned.reason == api.ReasonDeleting:
		return "the network is being taken apart in order"
	case d.users == "" && !d.dismantle:
		return "the last edit is finished first: " + p.provisioned.message
	}
	return p.provisioned.message
}
