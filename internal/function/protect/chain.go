package protect

import (
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/order"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// ChainKey is there whenever a network has a chain.
const ChainKey = keyPrefix + "subnets"

// Chain orders the deletion of a network that the function will not see deleted.
//
// A Usage joins only two objects, so two Usages of the VPC serve as barriers.
// One lasts while any subnet for workloads does, and holds everything back. The
// other lasts while a private one does, and holds back the NAT gateways, which
// must leave the public subnets before those can go. AWS enforces the rest.
func (s *Set) Chain(steps []*order.Step, objects map[string]object.Object) {
	if objects[plan.VPCKey] == nil {
		return
	}
	vpc := RefTo(objects[plan.VPCKey])
	const reason = "it belongs to a network; delete or edit that"
	all, private := s.Refuse(ChainKey, vpc, reason), s.Refuse(keyPrefix+"private-subnets", vpc, reason)
	replay(s.Usages[ChainKey].Get("spec"))
	replay(s.Usages[keyPrefix+"private-subnets"].Get("spec"))

	for _, step := range steps {
		e := step.Existing
		if e == nil {
			continue
		}
		self := RefTo(objects[e.Key])
		switch {
		case e.HoldsWorkloads():
			replay(s.Until("subnets/"+e.Key, all, self))
			if e.Type == api.Private {
				replay(s.Until("private-subnets/"+e.Key, private, self))
			}
		case e.Dying || step.Doomed || e.Kind == plan.KindVPC || e.Kind == plan.KindSubnet:
		case e.Kind == plan.KindLease:
			replay(s.Until(e.Key, self, vpc))
		case e.Kind == plan.KindNAT:
			replay(s.Until(e.Key, self, private))
		default:
			replay(s.Until(e.Key, self, all))
		}
	}
}

// replay has Crossplane repeat the refused delete at once; the garbage collector would back off for minutes.
func replay(spec object.Object) { spec.SetBool("replayDeletion", true) }

// Pin keeps a namespaced network whole while its consumers exist, also when its
// namespace is deleted. That deletes every object in it, and only a Usage with
// a `by` outlasts its own deletion.
func (s *Set) Pin(inUse Ref, consumers []Ref, steps []*order.Step, objects map[string]object.Object) {
	for _, c := range consumers {
		s.Until("in-use/by/"+c.Kind+"/"+c.Name, inUse, c)
	}
	for _, step := range steps {
		if e := step.Existing; e != nil && e.Kind == plan.KindSubnet && !e.Dying && !step.Doomed {
			s.Until("in-use/"+e.Key, RefTo(objects[e.Key]), inUse)
		}
	}
}
