// Package v1alpha1 holds what the platform tells the function: its input in the
// Composition, and its settings in an EnvironmentConfig.
//
// +groupName=fn.netclaim.dev
package v1alpha1

// The input's identity.
const (
	Group      = "fn.netclaim.dev"
	APIVersion = Group + "/v1alpha1"
	Kind       = "Input"
)

// The kind that holds the settings.
const (
	SettingsAPIVersion = "apiextensions.crossplane.io/v1beta1"
	SettingsKind       = "EnvironmentConfig"
)

// DefaultSettings is the name of the EnvironmentConfig, unless the input gives another.
const DefaultSettings = "netclaim"

// Input configures the function's step in a pipeline.
type Input struct {
	// The AWS provider to build with. The default is provider-aws, and
	// upjet-namespaced for a namespaced composite.
	// +kubebuilder:validation:Enum=provider-aws;upjet;upjet-namespaced
	Provider string `json:"provider,omitempty"`

	// The name of the EnvironmentConfig that holds the settings. The default is netclaim.
	Settings string `json:"settings,omitempty"`

	// If you use the function in a composite of your own kind, the field of its spec that holds the network's spec.
	// The function writes the network's status to the status field of the same name.
	Field string `json:"field,omitempty"`
}
