package v1alpha1

import (
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/netclaim/netclaim/apis/provider/facts"
)

// LeaseSpec asks for a range.
// +kubebuilder:validation:XValidation:rule="has(self.forProvider.__namespace__) == has(oldSelf.forProvider.__namespace__) && (!has(self.forProvider.__namespace__) || self.forProvider.__namespace__ == oldSelf.forProvider.__namespace__)",message="forProvider.namespace is immutable"
type LeaseSpec struct {
	// DeletionPolicy says what happens to the range when the lease is deleted. Delete releases it, unless
	// forProvider.inUse is set. Orphan keeps it reserved until you delete its AddressAllocation.
	// +kubebuilder:default=Delete
	DeletionPolicy xpv2.DeletionPolicy `json:"deletionPolicy,omitempty"`

	ForProvider facts.LeaseParameters `json:"forProvider"`
}

// LeaseStatus holds the granted range, or why there is none.
type LeaseStatus struct {
	xpv2.ConditionedStatus `json:",inline"`

	// +optional
	AtProvider facts.LeaseObservation `json:"atProvider,omitzero"`
}

// An AddressLease asks an AddressPool for a range that overlaps no other.
// +kubebuilder:printcolumn:name="READY",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].status"
// +kubebuilder:printcolumn:name="REASON",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].reason"
// +kubebuilder:printcolumn:name="POOL",type=string,JSONPath=".spec.forProvider.pool"
// +kubebuilder:printcolumn:name="RANGE",type=string,JSONPath=".status.atProvider.cidrBlock"
// +kubebuilder:printcolumn:name="HOLDER",type=string,JSONPath=".spec.forProvider.holder",priority=1
// +kubebuilder:printcolumn:name="AGE",type=date,JSONPath=".metadata.creationTimestamp"
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster,categories={crossplane,managed,netclaim}
// +kubebuilder:subresource:status
type AddressLease struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec LeaseSpec `json:"spec"`
	// +optional
	Status LeaseStatus `json:"status,omitzero"`
}

// AddressLeaseList is a list of AddressLease objects.
// +kubebuilder:object:root=true
type AddressLeaseList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []AddressLease `json:"items"`
}

// Parts returns the spec and status, which both scopes share.
func (l *AddressLease) Parts() (*LeaseSpec, *LeaseStatus) { return &l.Spec, &l.Status }
