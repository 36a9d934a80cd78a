package managed

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/object"
)

// Labels and annotations that netclaim stores on what it composes. They outlast
// upgrades and restores, so their names and formats are permanent.
const (
	// LabelID is on everything that a network composes, and is the same after a restore.
	LabelID = api.Group + "/network-id"
	// LabelLeaving, with the same value, finds a resource once the composite no longer lists it.
	LabelLeaving = api.Group + "/leaving"

	// LabelHasSettings shows that the platform has had settings under the default name.
	LabelHasSettings = api.Group + "/has-settings"

	// LabelOrigin is on every resource of an adopted network, and so outlasts the record.
	LabelOrigin = api.Group + "/origin"

	// annotationBoundID is the ID that the function gave an object, as opposed to one that its provider did.
	annotationBoundID  = api.Group + "/bound-id"
	annotationNeeds    = api.Group + "/needs"
	annotationServes   = api.Group + "/serves"
	annotationAskedFor = api.Group + "/asked-for"
	annotationNudge    = api.Group + "/nudge"
)

// An Origin is how a network came by a VPC that it did not build.
type Origin string

// Origins.
const (
	Adopted   Origin = "adopted"
	Recovered Origin = "recovered"
)

// Crossplane's own.
const (
	AnnotationKey = "crossplane.io/composition-resource-name"

	AnnotationPaused          = "crossplane.io/paused"
	AnnotationExternalName    = "crossplane.io/external-name"
	annotationCreatePending   = "crossplane.io/external-create-pending"
	annotationCreateFailed    = "crossplane.io/external-create-failed"
	annotationCreateSucceeded = "crossplane.io/external-create-succeeded"
)

// An Owner is the network that objects are made for.
type Owner struct {
	// Name and Namespace are the claim's, or else the composite's.
	Name, Namespace string
	// ID is made of those, and Salt of the composite's UID.
	ID, Salt string
	// Composite is the composite's name, and Home its namespace if it has one.
	Composite, Home string
}

// NewOwner describes a network. Kind tells apart networks of one name.
func NewOwner(kind, namespace, name string, composite object.Object) Owner {
	return Owner{
		Name: name, Namespace: namespace, Composite: composite.Name(), Home: composite.Namespace(),
		ID:   Digest(kind+"/"+namespace+"/"+name, 32),
		Salt: Digest(composite.Text("metadata", "uid")+"/"+composite.Namespace()+"/"+composite.Name(), 16),
	}
}

// Digest is a hash of s in so many hexadecimal digits.
func Digest(s string, digits int) string {
	sum := sha256.Sum256([]byte(s))
	return hex.EncodeToString(sum[:digits/2])
}

// FullName tells the network from every other, in words.
func (w Owner) FullName() string {
	return strings.TrimPrefix(w.Namespace+"/"+w.Name, "/")
}

const (
	saltInName = 8
	keyInName  = 6
	maxName    = 63
)

// resourceName shows which composite first made a resource, and so whether one that is missing awaits a restore.
func (w Owner) resourceName(key string) string {
	return w.objectName(key, w.Salt[:saltInName]+Digest(key, keyInName))
}

// Made reports whether this very composite chose a resource's name.
func (w Owner) Made(name string) bool {
	return len(name) > keyInName && strings.HasSuffix(name[:len(name)-keyInName], w.Salt[:saltInName])
}

// Crossplane's own names, which other steps' resources have, end in twelve digits.
var ownSuffix = regexp.MustCompile(`-[0-9a-f]{14}$`)

// MadeBefore reports whether the composite that this one was restored from chose a resource's name.
func (w Owner) MadeBefore(name string) bool {
	return ownSuffix.MatchString(name) && !w.Made(name)
}

// LastingName is the same after a restore, so that a restored copy and a new one are one object.
func (w Owner) LastingName(key string) string {
	return w.objectName(key, Digest(w.ID+"/"+w.Composite+"/"+key, saltInName+keyInName))
}

func (w Owner) objectName(key, suffix string) string {
	words := strings.FieldsFunc(strings.ToLower(w.Composite+"-"+key), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	readable := strings.Join(words, "-")
	return strings.TrimSuffix(readable[:min(len(readable), maxName-len(suffix)-1)], "-") + "-" + suffix
}

// NewObject starts an object of the network's. The namespace label is there even
// when empty, so that a selector can tell an XNetwork from claims of its name.
func (w Owner) NewObject(apiVersion, kind, name string) object.Object {
	labels := object.Object{}.Set(LabelID, w.ID).Set(api.LabelNetwork, w.Name).SetExactly(api.LabelNetworkNamespace, w.Namespace)
	return object.New(apiVersion, kind).SetObject("metadata", object.Object{}.Set("name", name).Set("namespace", w.Home).SetObject("labels", labels))
}
