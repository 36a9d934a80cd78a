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
	// LegacyAPIVersion has the only Usage of Crossplane v1, which is cluster-scoped. v2 still obeys it.
	LegacyAPIVersion = "apiextensions.crossplane.io/v1beta1"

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
	// ChainKey, PrivateChainKey and GuestChainKey are the barriers of a chain.
	ChainKey        = keyPrefix + "subnets"
	PrivateChainKey = keyPrefix + "private-subnets"
	GuestChainKey   = keyPrefix + "other-subnets"
)

// IsUsage reports whether a key names a Usage.
func IsUsage(key string) bool { return strings.HasPrefix(key, keyPrefix) }

// InUse reports whether some Usage protects an object.
func InUse(o object.Object) bool { return o.Label(LabelInUse) == "true" }

// Replays reports whether dropping a Usage carries out a delete that it has refused.
func Replays(usage object.Object) bool { return usage.At("spec", "replayDeletion").GetBoolValue() }

// Protects reports whether a Usage is of the object that r names, at whichever version.
func Protects(usage object.Object, r object.Ref) bool {
	of := usage.Get("spec", "of")
	sameKind := object.Group(of.Text("apiVersion")) == object.Group(r.APIVersion) && of.Text("kind") == r.Kind
	return sameKind && of.Text("resourceRef", "name") == r.Name
}

// A Set is the Usages that a network wants in one pass, by key.
type Set struct {
	Usages map[string]object.Object
	owner  managed.Owner
	// observed are the Usages that the network has.
	observed map[string]object.Object
	// current says that Crossplane has the kinds of APIVersion.
	current bool
}

// NewSet returns an empty set. Current says that Crossplane has the kinds of APIVersion.
func NewSet(owner managed.Owner, observed map[string]object.Object, current bool) *Set {
	return &Set{map[string]object.Object{}, owner, observed, current}
}

func (s *Set) put(key string, ref object.Ref) object.Object {
	usage := s.owner.NewObject(ref.APIVersion, ref.Kind, ref.Name)
	usage.Get("metadata").Set("namespace", ref.Namespace)
	s.Usages[key] = usage
	return usage
}

// add makes a Usage in the namespace of what it protects.
func (s *Set) add(key string, of object.Ref) object.Object {
	ref := object.Ref{APIVersion: APIVersion, Kind: KindUsage, Namespace: of.Namespace, Name: s.owner.LastingName(key)}
	switch was := s.observed[key]; {
	case of.Namespace != "":
	case was != nil && was.Namespace() == "":
		// If its kind changed with an upgrade, Crossplane would forget the old Usage, and that would refuse for good.
		ref.APIVersion, ref.Kind = was.Text("apiVersion"), was.Text("kind")
	case s.current:
		ref.Kind = KindCluster
	default:
		ref.APIVersion = LegacyAPIVersion
	}
	usage := s.put(key, ref)
	usage.Ensure("spec").SetObject("of", selector(of))
	return usage
}

func selector(r object.Ref) object.Object {
	return object.New(r.APIVersion, r.Kind).SetObject("resourceRef", object.Object{}.Set("name", r.Name))
}

// Refuse makes a delete of an object fail with a reason, until the Usage is dropped. It returns the Usage.
func (s *Set) Refuse(key string, of object.Ref, reason string) object.Ref {
	usage := s.add(key, of)
	usage.Get("spec").Set("reason", reason)
	return object.RefTo(usage)
}

// Until makes a delete of an object fail while another is there. It returns the Usage's key.
func (s *Set) Until(name string, of, by object.Ref) string {
	s.add(keyPrefix+name, of).Get("spec").SetObject("by", selector(by))
	return keyPrefix + name
}

// Replay has Crossplane repeat a refused delete as soon as the Usage goes.
// The garbage collector would back off for minutes.
func (s *Set) Replay(key string) { s.Usages[key].Get("spec").SetBool("replayDeletion", true) }

// Keep adds a Usage as it is.
func (s *Set) Keep(key string, was object.Object) {
	maps.Copy(s.put(key, object.RefTo(was)).Ensure("spec"), was.Get("spec"))
}

// Retire is for a Usage that is no longer wanted. It keeps that in the set only until it is safe to drop.
func (s *Set) Retire(key string, was object.Object) {
	if !Replays(was) && !InUse(was) {
		return
	}
	s.Keep(key, was)
	// Dropping it would otherwise carry out any refused delete of the past, dry runs included.
	s.Usages[key].Get("spec").SetBool("replayDeletion", false)
	if InUse(was) {
		Unprotect(s.Usages[key])
	}
}

// Unprotect takes back the in-use label of an object that no Usage names any more. Dropping a protected object fails
// the whole pass, and Crossplane can leave the label behind when several Usages go at once.
func Unprotect(o object.Object) { o.Get("metadata", "labels").Set(LabelInUse, "false") }
