// Package protect makes the Usages that keep a network from being taken apart
// while it is in use, or in the wrong order.
package protect

import (
	"maps"
	"strings"

	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/object"
)

// Crossplane's names.
const (
	APIVersion  = "protection.crossplane.io/v1beta1"
	KindUsage   = "Usage"
	KindCluster = "ClusterUsage"

	// LabelInUse is on whatever a Usage protects. Without it the webhook is not asked.
	LabelInUse = "crossplane.io/in-use"
	// AnnotationAttempt is on whatever a Usage has kept from being deleted.
	AnnotationAttempt = "usage.crossplane.io/deletion-attempt-with-policy"
)

const keyPrefix = "usage/"

// Keys of the Usages that a network has one of.
const (
	GuardKey = keyPrefix + "guard"
	InUseKey = keyPrefix + "in-use"
)

// IsUsage reports whether a key names a Usage.
func IsUsage(key string) bool { return strings.HasPrefix(key, keyPrefix) }

// A Ref names an object.
type Ref struct{ APIVersion, Kind, Namespace, Name string }

// RefTo names o.
func RefTo(o object.Object) Ref {
	return Ref{o.Text("apiVersion"), o.Text("kind"), o.Namespace(), o.Name()}
}

// String names the object in a message.
func (r Ref) String() string {
	return r.Kind + " " + strings.TrimPrefix(r.Namespace+"/"+r.Name, "/")
}

func (r Ref) object() object.Object {
	return object.New(r.APIVersion, r.Kind).SetObject("resourceRef", object.Object{}.Set("name", r.Name))
}

// Protects reports whether a Usage is of the object that r names, at whichever version.
func Protects(usage object.Object, r Ref) bool {
	of := usage.Get("spec", "of")
	return object.Group(of.Text("apiVersion")) == object.Group(r.APIVersion) && of.Text("kind") == r.Kind && of.Text("resourceRef", "name") == r.Name
}

// A Set is the Usages that a network wants in one pass, by key.
type Set struct {
	Owner  managed.Owner
	Usages map[string]object.Object
}

// add makes a Usage in the namespace of what it protects, and returns its spec.
func (s *Set) add(key string, of Ref) (object.Object, Ref) {
	ref := Ref{APIVersion, KindCluster, of.Namespace, s.Owner.LastingName(key)}
	if of.Namespace != "" {
		ref.Kind = KindUsage
	}
	usage := s.Owner.NewObject(ref.APIVersion, ref.Kind, ref.Name)
	usage.Get("metadata").Set("namespace", ref.Namespace)
	if s.Usages == nil {
		s.Usages = map[string]object.Object{}
	}
	s.Usages[key] = usage
	return usage.Ensure("spec").SetObject("of", of.object()), ref
}

// Refuse makes a delete of an object fail with a reason, until the Usage is dropped.
func (s *Set) Refuse(key string, of Ref, reason string) Ref {
	spec, ref := s.add(key, of)
	spec.Set("reason", reason)
	return ref
}

// Until makes a delete of an object fail while another is there.
func (s *Set) Until(key string, of, by Ref) object.Object {
	spec, _ := s.add(keyPrefix+key, of)
	return spec.SetObject("by", by.object())
}

// Retire returns what to emit for a Usage that is no longer wanted, or nil once it can be dropped.
func (s *Set) Retire(was object.Object) object.Object {
	replays, protected := was.At("spec", "replayDeletion").GetBoolValue(), was.Label(LabelInUse) == "true"
	if !replays && !protected {
		return nil
	}
	usage := s.Keep(was)
	// Dropping it would otherwise carry out any refused delete of the past, dry runs included.
	usage.Get("spec").SetBool("replayDeletion", false)
	if protected {
		// Dropping a protected object fails the whole pass, and Crossplane can leave
		// this label behind when several Usages go at once.
		usage.Get("metadata", "labels").Set(LabelInUse, "false")
	}
	return usage
}

// Keep returns a Usage as it is.
func (s *Set) Keep(was object.Object) object.Object {
	usage := s.Owner.NewObject(APIVersion, was.Text("kind"), was.Name())
	usage.Get("metadata").Set("namespace", was.Namespace())
	maps.Copy(usage.Ensure("spec"), was.Get("spec"))
	return usage
}
