package v1alpha1

import (
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// ProviderConfigSpec says how to reach AWS.
type ProviderConfigSpec struct {
	Credentials Credentials `json:"credentials"`

	// AssumeRole names a role to assume with the credentials.
	AssumeRole *AssumeRole `json:"assumeRole,omitempty"`

	// Endpoint replaces AWS's own endpoints for EC2 and STS.
	Endpoint *Endpoint `json:"endpoint,omitempty"`
}

// Credentials say where the AWS credentials come from.
// +kubebuilder:validation:XValidation:rule="(self.source == 'Secret') == has(self.secretRef)",message="secretRef goes with source Secret, and only with it"
type Credentials struct {
	// Source is Secret, or InjectedIdentity for the AWS SDK's default chain:
	// the environment, IRSA, EKS Pod Identity and the instance's role.
	// +kubebuilder:validation:Enum=Secret;InjectedIdentity
	Source xpv2.CredentialsSource `json:"source"`

	// SecretRef names a Secret's key that holds an AWS credentials file with a [default] profile. The AWS providers
	// use the same format.
	SecretRef *xpv2.SecretKeySelector `json:"secretRef,omitempty"`
}

// AssumeRole names an IAM role.
type AssumeRole struct {
	// RoleARN is the role to assume.
	// +kubebuilder:validation:Pattern=`^arn:`
	RoleARN string `json:"roleARN"`
	// ExternalID is the value that the role's trust policy asks for, if any.
	ExternalID string `json:"externalID,omitempty"`
}

// An Endpoint stands in for AWS's own.
type Endpoint struct {
	// URL is where requests go.
	// +kubebuilder:validation:Pattern=`^https?://`
	URL string `json:"url"`
}

// A ProviderConfig gives surveys their AWS credentials. Name it after the AWS
// provider's ProviderConfig for the same account.
// +kubebuilder:printcolumn:name="SOURCE",type=string,JSONPath=".spec.credentials.source"
// +kubebuilder:printcolumn:name="ROLE",type=string,JSONPath=".spec.assumeRole.roleARN"
// +kubebuilder:printcolumn:name="AGE",type=date,JSONPath=".metadata.creationTimestamp"
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster,categories={crossplane,provider,netclaim}
type ProviderConfig struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec ProviderConfigSpec `json:"spec"`
}

// ProviderConfigList is a list of ProviderConfig objects.
// +kubebuilder:object:root=true
type ProviderConfigList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []ProviderConfig `json:"items"`
}
