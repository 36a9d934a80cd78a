package compose

import (
	"fmt"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/order"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

func (p *pass) desired() *fnv1.State {
	if p.rsp.GetDesired() == nil {
		p.rsp.Desired = &fnv1.State{}
	}
	return p.rsp.GetDesired()
}

func (p *pass) desiredComposite() *fnv1.Resource {
	if p.desired().GetComposite() == nil {
		p.desired().Composite = &fnv1.Resource{}
	}
	return p.desired().GetComposite()
}

func (p *pass) desire(key string, o object.Object, ready bool) {
	if p.desired().GetResources() == nil {
		p.desired().Resources = make(map[string]*fnv1.Resource, len(p.Steps)+len(p.helpers))
	}
	r := &fnv1.Resource{Resource: o.Struct(), Ready: fnv1.Ready_READY_FALSE}
	if ready {
		r.Ready = fnv1.Ready_READY_TRUE
	}
	p.desired().Resources[key] = r
}

// withholdReady is for when no resource shows that the network is not ready.
// It is the only override that the function makes: saying Ready would speak for other steps too.
func (p *pass) withholdReady() {
	p.desiredComposite().Ready = fnv1.Ready_READY_FALSE
}

// emit writes every object of the network to the response.
func (p *pass) emit() error {
	pace, nudged, unready := p.pace(), false, false
	var anchor object.Object
	for _, s := range p.Steps {
		if s.Action == order.Omit || plan.KindOf(s.Key) == plan.KindLease && s.Existing == nil && !p.survey.installed {
			continue
		}
		if theirs := p.req.GetDesired().GetResources()[s.Key]; theirs != nil && object.From(theirs.GetResource()).Label(managed.LabelID) == "" {
			return fmt.Errorf("cannot compose %q: an earlier step of the pipeline has a resource of that name; rename that one", s.Key)
		}
		o := p.emitter.Object(s)
		nudged = p.emitter.Nudge(s, o, pace.nudge) || nudged
		ready := s.Works || s.Resource != nil && s.Resource.Optional
		p.desire(s.Key, o, ready)
		unready = unready || !ready
		if s.Key == plan.VPCKey {
			anchor = o
		}
	}
	if survey := p.surveyObject(); survey != nil {
		p.desire(surveyKey, survey, true)
		if p.isExisting() {
			anchor = survey
		}
	}
	for key, usage := range p.usages() {
		p.desire(key, usage, true)
	}
	p.emitConnection()
	if !p.ready && (!unready || p.desiredComposite().GetReady() == fnv1.Ready_READY_TRUE) {
		p.withholdReady()
	}
	p.rsp.Meta.Ttl = durationpb.New(pace.ttl(nudged))
	return p.writeRecord(anchor)
}
