package offline

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"maps"
	"slices"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/object"
)

// Apply does what Crossplane does with a response, and reports whether any composed object changed.
func (c *Cluster) Apply(rsp *fnv1.RunFunctionResponse) (changed bool, err error) {
	desired := rsp.GetDesired().GetResources()
	for _, key := range sortedKeys(c.Composed) {
		o := c.Composed[key]
		if desired[key] != nil {
			continue
		}
		if protect.InUse(o) {
			return changed, fmt.Errorf("cannot delete %s: a Usage protects it", key)
		}
		if o.Controller() != "" {
			o.Get("metadata").Set("deletionTimestamp", cmp.Or(o.Text("metadata", "deletionTimestamp"), c.timestamp()))
		}
		c.Others, changed = append(c.Others, o), true
		delete(c.Composed, key)
	}
	for _, key := range sortedKeys(desired) {
		changed = c.applyOne(key, object.From(desired[key].GetResource()).Clone()) || changed
	}
	c.applyComposite(rsp)
	return changed, nil
}

func (c *Cluster) applyOne(key string, want object.Object) bool {
	xr, meta := c.Composite, want.Get("metadata")
	meta.Ensure("annotations").Set(managed.AnnotationKey, key)
	meta.Ensure("labels").Set("crossplane.io/composite", xr.Name()).
		Set("crossplane.io/claim-name", xr.Label("crossplane.io/claim-name")).Set("crossplane.io/claim-namespace", xr.Label("crossplane.io/claim-namespace"))
	meta.SetList("ownerReferences", object.New(xr.Text("apiVersion"), xr.Text("kind")).
		Set("name", xr.Name()).Set("uid", xr.Text("metadata", "uid")).SetBool("controller", true).SetBool("blockOwnerDeletion", true))

	have := c.Composed[key]
	if have == nil {
		// A key that is added back lands on its old object, if that is still there.
		i := slices.IndexFunc(c.Others, func(o object.Object) bool { return object.RefTo(o) == object.RefTo(want) })
		if i >= 0 {
			have = c.Others[i]
			c.Others = slices.Delete(c.Others, i, i+1)
		}
	}
	if have == nil {
		c.Composed[key], c.applied[key] = want.Clone(), want
		c.Composed[key].Get("metadata").Set("creationTimestamp", c.timestamp()).SetInt("generation", 1)
		return true
	}
	if c.Composed[key] != nil && object.Equal(c.applied[key].Value(), want.Value()) && object.Contains(have.Value(), want.Value()) {
		return false
	}
	before := have.Clone()
	if have.Annotation(managed.AnnotationExternalName) != c.applied[key].Annotation(managed.AnnotationExternalName) {
		// The provider has taken the field over, so it stays when the function stops writing it.
		delete(c.applied[key].Get("metadata", "annotations"), managed.AnnotationExternalName)
	}
	merge(have, c.applied[key], want.Clone())
	if !object.Equal(before["spec"], have["spec"]) {
		have.Get("metadata").SetInt("generation", int(have.At("metadata", "generation").GetNumberValue())+1)
	}
	c.Composed[key], c.applied[key] = have, want
	return !object.Equal(before.Value(), have.Value())
}

// merge is server-side apply with one manager and atomic lists.
func merge(have, last, want object.Object) {
	for name := range last {
		if want[name] == nil {
			delete(have, name)
		}
	}
	for name, value := range want {
		if value.GetStructValue() != nil && have.Get(name) != nil {
			merge(have.Get(name), last.Get(name), want.Get(name))
		} else {
			have[name] = value
		}
	}
}

var statusWords = map[fnv1.Status]string{fnv1.Status_STATUS_CONDITION_TRUE: "True", fnv1.Status_STATUS_CONDITION_FALSE: "False"}

func (c *Cluster) applyComposite(rsp *fnv1.RunFunctionResponse) {
	composite := rsp.GetDesired().GetComposite()
	status := object.Object{}
	maps.Copy(status, object.From(composite.GetResource()).Get("status"))
	if conditions := c.Composite.At("status", "conditions"); conditions != nil {
		status["conditions"] = conditions
	}
	c.Composite.SetObject("status", status)

	ready := composite.GetReady() != fnv1.Ready_READY_FALSE
	for _, r := range rsp.GetDesired().GetResources() {
		ready = ready && r.GetReady() == fnv1.Ready_READY_TRUE
	}
	if ready {
		c.SetCondition(c.Composite, "Ready", "True", "Available", "")
	} else {
		c.SetCondition(c.Composite, "Ready", "False", "Creating", "")
	}
	for _, cond := range rsp.GetConditions() {
		c.SetCondition(c.Composite, cond.GetType(), cmp.Or(statusWords[cond.GetStatus()], "Unknown"), cond.GetReason(), cond.GetMessage())
	}
	if details := composite.GetConnectionDetails(); len(details) > 0 {
		c.Details = details
	}
}

// SetCondition sets a condition of an object, and its time if that changes it.
func (c *Cluster) SetCondition(o object.Object, kind, status, reason, message string) {
	conditions := o.List("status", "conditions")
	i := slices.IndexFunc(conditions, func(cond object.Object) bool { return cond.Text("type") == kind })
	if i < 0 {
		i, conditions = len(conditions), append(conditions, nil)
	}
	if was := conditions[i]; was.Text("status") != status || was.Text("reason") != reason || was.Text("message") != message {
		conditions[i] = object.Object{}.Set("type", kind).Set("status", status).Set("reason", reason).Set("message", message).Set("lastTransitionTime", c.timestamp())
	}
	if generation := o.At("metadata", "generation"); generation != nil {
		conditions[i]["observedGeneration"] = generation
	}
	o.Ensure("status").SetList("conditions", conditions...)
}

// SyncClaim updates the claim's Secret, which Crossplane does only while the composite is Ready.
func (c *Cluster) SyncClaim() {
	name := c.Claim.Text("spec", "writeConnectionSecretToRef", "name")
	if name == "" || c.Claim.Deleting() || !c.Composite.Condition("Ready").True() {
		return
	}
	secret := c.Find("Secret", c.Claim.Namespace(), name)
	if secret == nil {
		secret = object.New("v1", "Secret")
		secret.Ensure("metadata").Set("name", name).Set("namespace", c.Claim.Namespace()).
			SetList("ownerReferences", object.Object{}.Set("uid", c.Claim.Text("metadata", "uid")).SetBool("controller", true))
		c.Others = append(c.Others, secret)
	}
	for key, value := range c.Details {
		secret.Ensure("data").SetExactly(key, base64.StdEncoding.EncodeToString(value))
	}
}
