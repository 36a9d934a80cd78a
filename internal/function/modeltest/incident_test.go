package modeltest

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	input "github.com/netclaim/netclaim/input/v1alpha1"
	"github.com/netclaim/netclaim/internal/object"
)

// An incident is a run in which an operator does more than edit the spec. It has the run's AWS and its reading
// of the spec, and controllers of its own, which know nothing but what the objects say.
type incident struct {
	*run
	// tracked holds every composed object, the oldest first.
	tracked  []*tracked
	netclaim netclaim
	settings object.Object

	// faulty says that the last pass ended in a fatal result.
	faulty bool
	// requested says that the claim's deletion has been asked for, and collected that the composite has gone.
	requested, collected bool
	// removedClaim is a claim that has lost its finalizer, and so is gone.
	removedClaim object.Object
	breaks       []*breakage
	// calmSteps counts the steps since the operator stopped.
	calmSteps int
}

// Only a claim is deleted under the function's eyes, so most networks are claims.
var incidentSetups = []setup{
	{api.KindClaim, "provider-aws"}, {api.KindClaim, "upjet"}, {api.KindClaim, "provider-aws"}, {api.KindClaim, "upjet"},
	{api.KindClaim, "provider-aws"}, {api.KindClaim, "upjet"}, {api.KindClaim, "provider-aws"}, {api.KindClaim, "upjet"},
	{api.KindComposite, "provider-aws"}, {api.KindNetwork, "upjet-namespaced"},
}

var consumerKind = input.ConsumerKind{APIVersion: "eks.example.org/v1", Kind: "Cluster"}

func newIncident(seed int) *incident {
	d := newDice(seed)
	n := &incident{run: newRun(d, incidentSetups[seed%len(incidentSetups)], d.chance(50))}
	c := n.cluster
	n.netclaim.holders = map[string]string{}
	n.settings = c.Find(input.SettingsKind, "", input.DefaultSettings)
	n.settings.Get("data").SetList("consumers", must(object.Encode(&consumerKind)))

	crd := object.New("apiextensions.k8s.io/v1", "CustomResourceDefinition")
	crd.Ensure("metadata").Set("name", "clusters.eks.example.org")
	crd.Ensure("spec").SetList("versions", object.Object{}.Set("name", "v1").SetBool("served", true))
	c.SetCondition(crd, "Established", "True", "InitialNamesAccepted", "")
	c.Others = append(c.Others, crd)
	c.Installed = []string{
		consumerKind.APIVersion + "/" + consumerKind.Kind, facts.APIVersion + "/" + facts.KindPool,
		facts.APIVersion + "/" + kindLease, facts.NamespacedAPIVersion + "/" + kindLease,
	}
	return n
}

// play builds a small network, lets the operator loose on it, and then wants it to recover.
func (n *incident) play() {
	first := firstSpec(n.dice, n.upjet, n.pools, 0)
	if n.chance(60) {
		first.AvailabilityZones = first.AvailabilityZones[:min(1, len(first.AvailabilityZones))]
		first.AvailabilityZoneCount = pointerIf(first.AvailabilityZones == nil, 1)
	}
	n.write(&draft{NetworkSpec: first.NetworkSpec, edit: "create", sure: true})
	if n.kind == api.KindClaim && n.chance(20) {
		n.until("the VPC", func() bool { return n.aws.named("vpc") != nil })
	} else {
		n.until("Ready", n.recovered)
	}

	n.rough = n.chance(50)
	for range 3 + n.IntN(4) {
		n.act()
		for range pick(n.dice, 0, 0, 1, 1, 2, 3, 5) {
			n.step(pick(n.dice, time.Second, 11*time.Second, 11*time.Second, 70*time.Second))
		}
	}
	// What is going to give way must have the time to.
	for range 3 {
		n.step(70 * time.Second)
	}

	n.rough = false
	n.log("* the operator stops")
	n.until("recovery", func() bool {
		n.undo()
		return n.recovered()
	})
	n.checkOutcome()
}

func pointerIf(set bool, value int) *int {
	if !set {
		return nil
	}
	return &value
}

// until lets time pass, and more of it whenever nothing happens.
func (n *incident) until(what string, done func() bool) {
	wait := 11 * time.Second
	for i := 0; !done(); i++ {
		if i == patience {
			var messages []string
			for _, c := range n.cluster.Composite.List("status", "conditions") {
				messages = append(messages, c.Text("message"))
			}
			n.fail(recovers, "%s never comes: %s; AWS has %q", what, strings.Join(messages, "; "), n.differences())
		}
		writes := n.aws.writes
		if n.step(wait) || n.aws.writes != writes {
			wait = 11 * time.Second
		} else {
			wait = min(6*wait, 11*time.Minute)
		}
	}
}

// step lets the controllers work, and then runs a pass. It reports whether the pass changed an object.
func (n *incident) step(wait time.Duration) bool {
	n.cluster.Now = n.cluster.Now.Add(wait)
	n.syncClaim()
	objects := slices.Clone(n.tracked)
	shuffle(n.dice, objects)
	for _, t := range objects {
		switch {
		case n.rough && n.chance(20):
		case t.kind == kindLease:
			n.reconcileLease(t)
		case t.kind == facts.KindSurvey:
			n.reconcileSurvey(t)
		case t.inAWS():
			n.reconcileResource(t)
		default:
			n.reconcileUsage(t)
		}
	}
	n.serveRival()
	n.forgetHealed()
	return !n.collected && n.reconcileComposite()
}

// recovered reports whether the network is Ready and whole, or else gone.
func (n *incident) recovered() bool {
	if n.requested {
		return n.collected && len(n.tracked) == 0
	}
	for _, kind := range []string{"Ready", api.ConditionValid, api.ConditionProvisioned, api.ConditionVerified} {
		if !n.cluster.Composite.Condition(kind).True() {
			return false
		}
	}
	busy := func(t *tracked) bool { return t.Deleting() }
	return !n.faulty && n.accepted == n.written && !slices.ContainsFunc(n.tracked, busy) && len(n.differences()) == 0
}

// differences lists how AWS differs from the accepted spec. Leases are the pool's, and not in AWS.
func (n *incident) differences() []string {
	want := maps.Clone(n.want.picture)
	maps.DeleteFunc(want, func(name, _ string) bool { return strings.HasPrefix(name, "lease ") })
	return want.differences(n.aws.picture())
}
