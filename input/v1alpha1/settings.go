package v1alpha1

import "github.com/netclaim/netclaim/apis/v1alpha1"

// Settings are the platform's limits and defaults. They go in the data of an EnvironmentConfig. They are not in
// the Composition, because the package manager overwrites that and a tenant could pick an older revision. In a
// pattern, * matches any text.
type Settings struct {
	// The provider config for networks that do not set providerConfigName. The default is "default".
	ProviderConfig string `json:"providerConfig,omitempty"`

	// Patterns of the regions that networks may use. The default is all.
	AllowedRegions []string `json:"allowedRegions,omitempty"`

	// Ranges that a network's own ranges must lie in. The default is any.
	AllowedRanges []string `json:"allowedRanges,omitempty"`

	// Tags for every resource, which networks cannot override.
	Tags v1alpha1.Tags `json:"tags,omitempty"`

	// The nameTemplate for networks that do not set one.
	// +kubebuilder:validation:MaxLength=128
	NameTemplate string `json:"nameTemplate,omitempty"`

	// Set this to false to stop all networks' public subnets from giving instances a public address.
	MapPublicIPOnLaunch *bool `json:"mapPublicIpOnLaunch,omitempty"`

	// Whether networks may create an IAM role for their flow logs. By default they may not.
	Roles *Roles `json:"roles,omitempty"`

	// The AddressPool for networks that do not say where their range comes from.
	DefaultAddressPool string `json:"defaultAddressPool,omitempty"`

	// Kinds of object that use networks, such as clusters. A network cannot be deleted while an object of one of these
	// kinds is labelled as using it.
	// +kubebuilder:validation:MaxItems=32
	Consumers []ConsumerKind `json:"consumers,omitempty"`

	// A name for this control plane, which netclaim puts in a tag on each VPC. netclaim never mistakes a VPC tagged
	// with a different name for one of its own.
	// +kubebuilder:validation:MaxLength=63
	Installation string `json:"installation,omitempty"`

	// Patterns of the namespaces to recover after losing the control plane. A new network in one of them takes back
	// the VPC that this installation built for it.
	Recovery []string `json:"recovery,omitempty"`

	// The provider configs, AWS resources and networks that each namespace may refer to. A namespace with no entry may
	// use only the default provider config.
	Access []Access `json:"access,omitempty"`
}

// Roles is about the IAM roles that networks create.
type Roles struct {
	// Lets a network create a role that can write only to its own log group.
	Create bool `json:"create"`

	// The ARN of a policy to set as each role's permissions boundary.
	PermissionsBoundary string `json:"permissionsBoundary,omitempty"`
}

// A ConsumerKind is a kind of object that uses networks.
type ConsumerKind struct {
	// Its group and version, such as eks.aws.upbound.io/v1beta2.
	APIVersion string `json:"apiVersion"`

	// Its kind, such as Cluster.
	Kind string `json:"kind"`
}

// Access opens things to some namespaces.
type Access struct {
	// Patterns of the namespaces that this entry applies to.
	Namespaces []string `json:"namespaces"`

	// Patterns of the provider configs that these namespaces may use.
	ProviderConfigs []string `json:"providerConfigs,omitempty"`

	// Patterns of the AWS IDs, ARNs and endpoint services that these namespaces may refer to.
	Resources []string `json:"resources,omitempty"`

	// Patterns of the IDs of the VPCs that these namespaces may adopt. Listing a VPC in resources does not allow
	// adopting it.
	Adopt []string `json:"adopt,omitempty"`

	// Patterns of the IDs of the VPCs on whose behalf these namespaces may accept a peering.
	AcceptPeering []string `json:"acceptPeering,omitempty"`

	// Patterns of the networks that these namespaces may name in peerings[].network, as NAMESPACE/NAME or an
	// XNetwork's NAME. You need this only for a network in another namespace or account, or with another provider
	// config.
	PeerWith []string `json:"peerWith,omitempty"`
}
