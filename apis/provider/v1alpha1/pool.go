package v1alpha1

import (
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/netclaim/netclaim/apis/provider/facts"
)

// PoolStatus shows how much of a pool is in use.
type PoolStatus struct {
	xpv2.ConditionedStatus `json:",inline"`

	// Leases counts the ranges that this pool has granted, orphaned ones included.
	// +optional
	Leases int32 `json:"leases"`
	// Orphaned counts the ranges that are kept for orphaned networks.
	// +optional
	Orphaned int32 `json:"orphaned"`
	// Addresses counts the pool's addresses, less its exclusions.
	// +optional
	Addresses int64 `json:"addresses"`
	// FreeAddresses counts the addresses that are not leased, from this pool or any other.
	// +optional
	FreeAddresses int64 `json:"freeAddresses"`
	// Used is the share of the addresses that is leased, such as 25%.
	Used string `json:"used,omitempty"`
	// LargestFree is the size of the largest free range, such as /17.
	LargestFree string `json:"largestFree,omitempty"`
}

// An AddressPool hands out ranges that overlap no others.
// +kubebuilder:printcolumn:name="READY",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].status"
// +kubebuilder:printcolumn:name="RANGES",type=string,JSONPath=".spec.cidrBlocks"
// +kubebuilder:printcolumn:name="LEASES",type=integer,JSONPath=".status.leases"
// +kubebuilder:printcolumn:name="ORPHANED",type=integer,JSONPath=".status.orphaned"
// +kubebuilder:printcolumn:name="USED",type=string,JSONPath=".status.used"
// +kubebuilder:printcolumn:name="LARGEST-FREE",type=string,JSONPath=".status.largestFree"
// +kubebuilder:printcolumn:name="AGE",type=date,JSONPath=".metadata.creationTimestamp"
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster,categories={crossplane,netclaim}
// +kubebuilder:subresource:status
type AddressPool struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec facts.PoolSpec `json:"spec"`
	// +optional
	Status PoolStatus `json:"status,omitzero"`
}

// AddressPoolList is a list of AddressPool objects.
// +kubebuilder:object:root=true
type AddressPoolList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []AddressPool `json:"items"`
}
