// Package v1alpha1 holds the one spec and status of NetworkClaim, XNetwork and
// Network, and the names of the labels and conditions that users rely on.
//
// No field has a default in the schema. The function applies defaults, so that
// an object means the same whenever it was stored, and under `crossplane render`.
//
// +groupName=aws.netclaim.dev
package v1alpha1

// The API's group, version and kinds.
const (
	Group      = "aws.netclaim.dev"
	Version    = "v1alpha1"
	APIVersion = Group + "/" + Version

	KindClaim     = "NetworkClaim"
	KindComposite = "XNetwork"
	KindNetwork   = "Network"
)

// Labels on composed resources. A consumer names its network with the first two.
const (
	LabelNetwork          = Group + "/network"
	LabelNetworkNamespace = Group + "/network-namespace"
	LabelZone             = Group + "/zone"
	LabelTier             = Group + "/tier"
	LabelType             = Group + "/type"
	LabelPrimary          = Group + "/primary"
)

// Annotations that people write.
const (
	// AnnotationAllowDeletion is "true" to let a network, or a subnet that an edit removes, be deleted whatever the
	// survey finds in it. On one of a network's objects it lets that object be deleted by hand.
	AnnotationAllowDeletion = Group + "/allow-deletion"
	// AnnotationHold, on a network, pauses all of its resources. Its value is shown as the reason.
	AnnotationHold = Group + "/hold"
	// AnnotationReplace, on a managed resource, has netclaim replace it, but only while its AWS ID is the value.
	AnnotationReplace = Group + "/replace"
)
