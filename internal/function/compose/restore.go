package compose

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/object"
)

const restorePoll = 10 * time.Second

// awaitRestore holds everything while the composite and its resources do not
// match, so that no second network is built beside the first.
func (p *pass) awaitRestore() (held bool, err error) {
	refs := append(p.xr.List("spec", "resourceRefs"), p.xr.List("spec", "crossplane", "resourceRefs")...)
	message := p.missingResources(refs)
	if message == "" {
		message = p.missingComposite()
	}
	if message == "" {
		return false, nil
	}
	p.report(condition{api.ConditionProvisioned, no, api.ReasonRestoreIncomplete, message, true})
	if len(refs)+len(p.req.GetObserved().GetResources()) > 0 {
		// Any other answer would overwrite the composite's list of its resources.
		return true, errors.New(message)
	}
	p.rsp.Meta.Ttl = durationpb.New(restorePoll)
	p.withholdReady()
	return true, nil
}

// missingResources finds a restored composite that is ahead of its resources.
func (p *pass) missingResources(refs []object.Object) string {
	var missing []string
	have := map[string]bool{}
	for _, r := range p.req.GetObserved().GetResources() {
		o := object.From(r.GetResource())
		if o.Controller() != "" && p.controls(o) {
			return "" // A pass has been through since the restore.
		}
		have[o.Name()] = true
	}
	for _, ref := range refs {
		name := ref.Text("name")
		if managed.Serving(ref.Text("apiVersion")) != nil && !have[name] && p.owner.MadeBefore(name) {
			missing = append(missing, ref.Text("kind")+" "+name)
		}
	}
	if len(missing) == 0 {
		return ""
	}
	return fmt.Sprintf("the composite %s was restored, but %s cannot be found, or still name an old owner; restore the managed resources without owner references. "+
		"If one is gone for good, remove it from the composite's resourceRefs", p.xr.Name(), some(missing))
}

// missingComposite finds resources that were restored, or left, without the composite that lists them.
func (p *pass) missingComposite() string {
	if len(p.strays) == 0 {
		return ""
	}
	var names []string
	for _, o := range p.strays {
		names = append(names, o.Text("kind")+" "+o.Name())
	}
	slices.Sort(names)
	if !slices.ContainsFunc(p.strays, func(o object.Object) bool { return !o.Deleting() }) {
		return fmt.Sprintf("an earlier network of this name is still being deleted (%s); this one is built once that is gone", some(names))
	}
	return fmt.Sprintf("%s are labelled as this network's, but its composite does not list them, so nothing is built; "+
		"apply the composite %s from the backup, with its resourceRefs", some(names), p.strays[0].Label("crossplane.io/composite"))
}
