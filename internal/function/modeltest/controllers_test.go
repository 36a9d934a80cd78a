package modeltest

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/object"
)

// This file plays the controllers: slow, out of order and, in rough weather, failing.

// Crossplane's annotations.
const (
	annotationKey     = "crossplane.io/composition-resource-name"
	annotationPaused  = "crossplane.io/paused"
	annotationID      = "crossplane.io/external-name"
	annotationCreated = "crossplane.io/external-create-succeeded"
)

// A managed is what the model knows of a composed object.
type managed struct {
	object.Object
	kind, key string
	// res is nil until AWS has been asked.
	res *resource
	// asked holds the fields of the generation seen, and synced is the one that its controller is done with.
	asked           fields
	seen, synced    float64
	released, dying bool
	// stalledUntil is the pass before which its controller does not look at it.
	stalledUntil int
	// readAt is when its controller last looked at AWS, and nudge the annotation that it then had.
	readAt time.Time
	nudge  string
	// unwantedFor counts the passes for which it has outlived its place in the spec.
	unwantedFor int
}

func (m *managed) generation() float64 { return m.At("metadata", "generation").GetNumberValue() }

func (m *managed) paused() bool { return m.Annotation(annotationPaused) == "true" }

// inAWS tells resources and leases from Usages, Secrets and surveys.
func (m *managed) inAWS() bool {
	return m.kind == kindLease || strings.Contains(m.Text("apiVersion"), ".aws.")
}

func (m *managed) orphans() bool {
	if policies := m.Texts("spec", "managementPolicies"); len(policies) > 0 {
		return !slices.Contains(policies, "Delete")
	}
	return m.Text("spec", "deletionPolicy") == "Orphan"
}

// tick lets some time pass, in which each controller may or may not get to each object.
func (r *run) tick() {
	r.cluster.Now = r.cluster.Now.Add(pick(r.dice, time.Second, time.Minute, 4*time.Minute))
	if !r.rough || r.chance(60) {
		r.cluster.SyncClaim()
	}
	objects := slices.Clone(r.objects)
	shuffle(r.dice, objects)
	for _, m := range objects {
		switch {
		case r.rough && (r.passes < m.stalledUntil || r.chance(20)):
		case r.rough && (m.dying || m.synced != m.generation()) && r.chance(5):
			m.stalledUntil = r.passes + r.IntN(10)
		case m.dying:
			r.finalize(m)
		case m.res != nil && m.kind != kindLease && r.rough && r.chance(1):
			r.upset(m)
		case m.synced == m.generation() && !r.readsAgain(m):
		case !m.inAWS():
			r.cluster.Reconcile(m.Object)
			m.synced = m.generation()
			if m.kind == facts.KindSurvey && r.chance(50) {
				m.Ensure("status").SetObject("atProvider", accountZones())
			}
		case !m.paused():
			r.reconcile(m)
		case m.Condition("Synced") == nil:
			r.cluster.Reconcile(m.Object)
		}
	}
}

// readsAgain is for the kinds whose status tells of other resources. They show a change only at a poll or a nudge.
func (r *run) readsAgain(m *managed) bool {
	nudged, since := m.Annotation(api.Group+"/nudge") != m.nudge, r.cluster.Now.Sub(m.readAt)
	switch {
	case m.res.is("table") && !r.upjet:
		return nudged || m.res.changed && since >= time.Minute
	case m.res.is("acl"):
		return nudged || since >= 10*time.Minute
	}
	return false
}

// showOthers writes what a table or an ACL holds in AWS into its status.
func (r *run) showOthers(o object.Object, res *resource) {
	switch found := o.Get("status", "atProvider"); {
	case res.is("acl"):
		delete(found, "subnetIds")
		found.SetTexts("subnetIds", res.Texts("subnetids"))
	case res.is("table") && !r.upjet:
		var routes []object.Object
		for _, route := range r.aws.live {
			if route.Text("routetableid") != res.id {
				continue
			}
			target, state := route.text(targetFields...), "active"
			if r.aws.byID[target] != nil && r.aws.byID[target].gone {
				state = "blackhole"
			}
			// Which field names the target makes no difference to where the route leads.
			routes = append(routes, object.Object{}.Set("destinationCidrBlock", route.Text("destinationcidrblock")).Set("gatewayId", target).Set("state", state))
		}
		found.SetList("routes", routes...)
		res.changed = false
	}
}

// upset makes a resource look broken until its controller next gets to it.
func (r *run) upset(m *managed) {
	m.synced = 0
	how := pick(r.dice, "readiness", "sync", "status")
	r.log("%s loses its %s", m.key, how)
	switch how {
	case "readiness":
		r.cluster.SetCondition(m.Object, "Ready", "False", "Unavailable", "")
	case "sync":
		r.refuse(m, "observe failed: RequestLimitExceeded")
	default:
		delete(m.Object, "status")
	}
}

func (r *run) refuse(m *managed, message string) {
	r.cluster.SetCondition(m.Object, "Synced", "False", "ReconcileError", message)
}

func (r *run) reconcile(m *managed) {
	if r.rough && r.chance(4) {
		r.refuse(m, "RequestLimitExceeded")
		return
	}
	asked := fieldsOf(m.Object)
	for _, used := range r.aws.uses(asked) {
		// AWS keeps the default ACL when its object goes.
		if used.gone && !used.is("default-acl") && (m.res == nil || !slices.Contains(r.aws.uses(m.res.fields), used)) {
			r.refuse(m, "NotFound: "+used.name)
			return
		}
	}
	sameLog := func(res *resource) bool { return res.Text("logdestination") == asked.Text("logdestination") }
	if m.kind == "FlowLog" && m.res == nil && slices.ContainsFunc(r.aws.live, sameLog) {
		r.refuse(m, "FlowLogAlreadyExists")
		return
	}
	if m.kind == "Subnet" {
		m.fillInZone(asked.zone())
	}
	shown := m.Get("status", "atProvider").Clone()
	r.cluster.Reconcile(m.Object)
	if m.res == nil {
		r.create(m, asked)
	} else {
		r.update(m, asked)
	}
	m.readAt, m.nudge = r.cluster.Now, m.Annotation(api.Group+"/nudge")
	r.showOthers(m.Object, m.res)
	if m.res.is("address") || m.res.is("nat") && r.upjet {
		m.Get("status", "atProvider").Set("publicIp", m.res.publicIP)
	} else if m.res.is("nat") {
		m.Get("status", "atProvider").SetList("natGatewayAddresses", object.Object{}.Set("publicIp", m.res.publicIP))
	}
	slow := m.res.is("nat") || m.res.is("attachment") || m.res.is("peering") || m.res.is("internet-gateway") || m.res.is("range")
	if !m.res.available && m.kind != kindLease && r.rough && (slow && r.chance(50) || r.chance(10)) {
		r.showPending(m)
		return
	}
	if m.kind == "Route" && r.upjet && r.rough && shown != nil && r.chance(30) {
		// Updates are asynchronous, and Synced comes first.
		m.Get("status").SetObject("atProvider", shown)
		return
	}
	for _, name := range []string{"state", "status", "acceptStatus"} {
		delete(m.Get("status", "atProvider"), name)
	}
	m.res.available, m.synced = true, m.generation()
}

// showPending is how each kind says that AWS is not done. Some are Ready all the same.
func (r *run) showPending(m *managed) {
	switch found := m.Get("status", "atProvider"); {
	case m.res.is("peering") && r.upjet:
		found.Set("acceptStatus", "pending-acceptance")
	case m.res.is("peering"):
		found.SetObject("status", object.Object{}.Set("code", "pending-acceptance"))
	case m.res.is("attachment") && !r.upjet:
		found.Set("state", pick(r.dice, "pending", "pendingAcceptance"))
	case m.res.is("internet-gateway") && !r.upjet:
		delete(found, "attachments")
	default:
		r.cluster.SetCondition(m.Object, "Ready", "False", "Creating", "")
	}
}

func accountZones() object.Object {
	var found facts.SurveyObservation
	for _, id := range allZones {
		found.Zones = append(found.Zones, facts.Zone{Name: zoneNames[id], ID: id})
	}
	return must(object.Encode(&found))
}

// fillInZone is late initialisation.
func (m *managed) fillInZone(id string) {
	m.Get("spec", "forProvider").Set("availabilityZoneId", id).Set("availabilityZone", zoneNames[id])
}

func (r *run) create(m *managed, asked fields) {
	res := &resource{
		id: m.Annotation(annotationID), kind: m.kind, key: m.key, fields: asked,
		subnetType: m.Label(api.LabelType), config: m.Text("spec", "providerConfigRef", "name"),
	}
	res.name, _ = r.aws.identify(m.kind, m.key, asked)
	switch {
	case res.is("lease"):
		res.id, res.block = fmt.Sprint("lease-", r.aws.writes), netip.MustParsePrefix(leased(asked))
	case res.is("vpc"), res.is("range"), res.is("subnet"):
		res.block = netip.MustParsePrefix(leased(asked))
		res.occupied = res.holdsWorkloads() && r.chance(30)
	case res.is("nat"), res.is("address"):
		res.publicIP = fmt.Sprintf("198.18.%d.%d", r.aws.writes/256, r.aws.writes%256)
		r.aws.byID[res.publicIP] = res
	case res.is("acl"):
		r.moveSubnets(res, nil, asked.Texts("subnetids"))
	}
	m.res = res
	r.aws.add(res)
	r.routed(res)
	r.log("AWS creates %s", res.name)
}

// update passes over what cannot change, silently.
func (r *run) update(m *managed, asked fields) {
	if m.res.is("acl") && asked.Object["subnetids"] == nil {
		asked.SetTexts("subnetids", m.res.Texts("subnetids"))
	} else if m.res.is("acl") {
		r.moveSubnets(m.res, m.res.Texts("subnetids"), asked.Texts("subnetids"))
	}
	for _, field := range differing(m.res.fields, asked) {
		if !canChange(m.kind, field, r.upjet) || strings.HasPrefix(field, "availabilityzone") {
			continue
		}
		if r.aws.writes++; asked.Object[field] == nil {
			delete(m.res.Object, field)
		} else {
			m.res.Object[field] = asked.Object[field]
		}
	}
	r.routed(m.res)
}

func differing(a, b fields) []string {
	var names []string
	for name, value := range a.Object {
		if other := b.Object[name]; !object.Contains(value, other) || !object.Contains(other, value) {
			names = append(names, name)
		}
	}
	for name := range b.Object {
		if a.Object[name] == nil && !object.Contains(nil, b.Object[name]) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// finalize works on an object that has been deleted.
func (r *run) finalize(m *managed) {
	switch res := m.res; {
	case res.is("log-group") && !res.gone:
		// It is never deleted, and is no longer the network's. The same name would find it again.
		r.aws.remove(res)
	case res == nil || m.orphans():
	case m.paused():
		return
	case !res.gone:
		if res.occupied = res.occupied && r.rough; r.aws.obstacle(res) != "" {
			r.refuse(m, "delete failed: DependencyViolation: "+r.aws.obstacle(res))
			return
		}
		if res.is("acl") {
			r.moveSubnets(res, res.Texts("subnetids"), nil)
		}
		r.aws.remove(res)
		r.log("AWS deletes %s", res.name)
		fallthrough
	default:
		// provider-aws keeps its finalizer until three minutes after creation.
		young := !r.upjet && r.cluster.Now.Sub(m.Time("metadata", "annotations", annotationCreated)) < 3*time.Minute
		if young || r.rough && r.chance(30) {
			return
		}
	}
	r.cluster.Remove(m.Object)
	r.objects = without(r.objects, func(other *managed) bool { return other == m })
	delete(r.byName, m.kind+"/"+m.Name())
}
