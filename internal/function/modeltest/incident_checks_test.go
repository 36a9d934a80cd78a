package modeltest

import (
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

// The promises that hold whatever the operator does.
const (
	inUseStays  check = "nothing in use is deleted"
	existsOnce  check = "nothing exists twice"
	rangeIsOwn  check = "no two VPCs share a leased range"
	readyIsTrue check = "Ready is never True over a break that a survey has seen"
	recovers    check = "the network recovers, or its deletion finishes"
)

// Things that must happen often enough, beside the operator's actions.
const (
	overConsumer  = "... which has a consumer"
	overInterface = "... whose VPC holds an interface"
	overPause     = "... which is paused, after a dry run"
	rivalServed   = "the rival gets a range"
	breakSeen     = "a survey sees a break"
	endsReady     = "the network ends Ready"
	endsDeleted   = "the network ends deleted"
)

// neededBy says why a resource must not be deleted now. It is empty if it may be.
func (n *incident) neededBy(t *tracked, res *resource) string {
	switch {
	case res.occupied:
		return "it holds someone's network interface"
	case !n.wanted(t, res):
		return ""
	case !n.requested:
		return "the last accepted spec has it"
	case n.written.DeletionPolicy == api.Orphan:
		return "the deletion policy is Orphan"
	case n.consumer() != nil:
		return "the network has a consumer"
	case n.claimPaused():
		return "the claim is paused"
	case n.cluster.Claim.Annotation(api.AnnotationHold) != "":
		return "the network is held"
	case n.anyOccupied():
		return "the VPC holds someone's network interface"
	}
	return ""
}

func (n *incident) anyOccupied() bool {
	return slices.ContainsFunc(n.aws.live, func(res *resource) bool { return res.occupied })
}

// wanted reports whether the accepted spec has a resource as it is, so that it need not be replaced.
func (n *incident) wanted(t *tracked, res *resource) bool {
	leads := !slices.ContainsFunc(n.aws.uses(res.fields), func(used *resource) bool { return used.doomed || used.gone })
	asSpecified := n.want.allows(n.aws.identify(res.kind, res.key, res.fields))
	return asSpecified && !n.outlastsItsZone(&t.managed, res) && (leads || res.is("table"))
}

func (n *incident) checkIsNew(res *resource) {
	if i := slices.IndexFunc(n.aws.live, func(old *resource) bool { return old.key == res.key }); i >= 0 {
		n.fail(existsOnce, "AWS is asked for a second %s, beside %s", res.name, n.aws.live[i].id)
	}
}

func (n *incident) checkRanges() {
	for _, res := range n.aws.live {
		if (res.is("vpc") || res.is("range")) && n.rivalHas(res.block) {
			n.fail(rangeIsOwn, "the network and the rival both have %s", res.block)
		}
	}
}

// A breakage is a change in AWS that stops traffic.
type breakage struct {
	what  string
	lasts func() bool
	// shown says that the survey in the cluster has it, and seen that the function has had to believe one that did.
	shown, seen bool
}

// noteGone counts a resource's absence as a break, for as long as the accepted spec has it.
func (n *incident) noteGone(res *resource) {
	n.breaks = append(n.breaks, &breakage{what: res.name + " is gone", lasts: func() bool {
		return n.want.has(res.name) && n.aws.named(res.name) == nil
	}})
}

func (n *incident) forgetHealed() {
	n.breaks = without(n.breaks, func(b *breakage) bool { return !b.lasts() })
}

// checkReady follows a pass. One that had a new question for the survey may pass over the answer to the last.
func (n *incident) checkReady(sameQuestion bool) {
	n.forgetHealed()
	survey := n.find("survey")
	answered := sameQuestion && survey != nil && survey.Text("status", "atProvider", "vpc", "id") != ""
	n.netclaim.hasRead = n.netclaim.hasRead || answered
	for _, b := range n.breaks {
		if b.shown = b.shown && answered; b.shown && !b.seen {
			b.seen, n.seen = true, append(n.seen, breakSeen)
		}
		if b.seen && n.ready() {
			n.fail(readyIsTrue, "the network is Ready, though %s", b.what)
		}
	}
}

// checkOutcome is for a network that has recovered. Of a deleted one, what is left must be what its policy says.
func (n *incident) checkOutcome() {
	if !n.requested {
		n.seen = append(n.seen, endsReady)
		return
	}
	n.seen = append(n.seen, endsDeleted)
	if n.written.DeletionPolicy == api.Orphan {
		return
	}
	for _, res := range n.aws.live {
		n.fail(recovers, "the network is deleted, but %s is left in AWS", res.name)
	}
	for block, holder := range n.netclaim.holders {
		if holder != rival && !n.netclaim.unleased {
			n.fail(recovers, "the network is deleted, but still holds %s", block)
		}
	}
}
