package v1alpha1

import "github.com/netclaim/netclaim/apis/v1alpha1"

// Settings are the platform's limits and defaults: the data of an
// EnvironmentConfig. They are not in the Composition, because the package
// manager overwrites that and a tenant could pick an older revision.
// In a pattern, * stands for any text.
type Settings struct {
	// The provider config of networks that name none. The default is "default".
	ProviderConfig string `json:"providerConfig,omitempty"`

	// Patterns of the regions that networks may use. The default is all.
	AllowedRegions []string `json:"allowedRegions,omitempty"`

	// Ranges that a network's own ranges must lie in. The default is any.
	AllowedRanges []string `json:"allowedRanges,omitempty"`

	// Tags for every resource, which networks cannot override.
	Tags v1alpha1.Tags `json:"tags,omitempty"`

	// The nameTemplate of networks that have none.
	// +kubebuilder:validation:MaxLength=128
	NameTemplate string `json:"nameTemplate,omitempty"`

	// False keeps the public subnets of every network from giving instances a public address.
	MapPublicIPOnLaunch *bool `json:"mapPublicIpOnLaunch,omitempty"`

	// Whether networks may create the IAM role of their flow logs. The default is no.
	Roles *Roles `json:"roles,omitempty"`

	// The AddressPool of networks that name no range.
	DefaultAddressPool string `json:"defaultAddressPool,omitempty"`

	// Kinds whose labelled objects keep a network from being deleted.
	// +kubebuilder:validation:MaxItems=32
	Consumers []ConsumerKind `json:"consumers,omitempty"`

	// This control plane's name, which is tagged on each VPC. A VPC with another's name is never
	// taken for one of this control plane's.
	// +kubebuilder:validation:MaxLength=63
	Installation string `json:"installation,omitempty"`

	// Patterns of the namespaces whose new networks take back the VPC that this installation built for them.
	Recovery []string `json:"recovery,omitempty"`

	// What tenants may name. With no entry for a namespace: only the default provider config.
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
	// Patterns of the namespaces.
	Namespaces []string `json:"namespaces"`

	// Patterns of the provider configs that they may name.
	ProviderConfigs []string `json:"providerConfigs,omitempty"`

	// Patterns of the IDs, ARNs and endpoint services that they may name.
	Resources []string `json:"resources,omitempty"`

	// Patterns of the VPC IDs that they may adopt. resources does not open this.
	Adopt []string `json:"adopt,omitempty"`

	// Patterns of the VPC IDs on whose behalf they may accept a peering.
	AcceptPeering []string `json:"acceptPeering,omitempty"`

	// Patterns of the networks, as NAMESPACE/NAME or an XNetwork's NAME, that they may name in
	// peerings[].network. It is needed for another namespace, provider config or account.
	PeerWith []string `json:"peerWith,omitempty"`
}
