package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// AllocationSpec is the whole record of a granted range.
type AllocationSpec struct {
	// CIDRBlock is the range.
	// +kubebuilder:validation:Pattern=`^([0-9]{1,3}\.){3}[0-9]{1,3}/[0-9]{1,2}$`
	// +kubebuilder:validation:MaxLength=18
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="cidrBlock is immutable"
	CIDRBlock string `json:"cidrBlock"`
	// Pool names the AddressPool that granted it.
	Pool string `json:"pool"`
	// Namespace is the network's namespace. It is empty for the platform's own networks.
	Namespace string `json:"namespace,omitempty"`
	// Holder is the lease's holder.
	Holder string `json:"holder"`
	// Lease is the name of the AddressLease, as NAMESPACE/NAME for a namespaced one.
	Lease string `json:"lease,omitempty"`
	// Orphaned says that the lease is gone and the network was left in AWS.
	Orphaned bool `json:"orphaned,omitempty"`
}

// An AddressAllocation is the durable record of a granted range. It has no
// owner and no status, so it outlasts its lease and survives any restore.
// Deleting an orphaned one releases the range.
// +kubebuilder:printcolumn:name="RANGE",type=string,JSONPath=".spec.cidrBlock"
// +kubebuilder:printcolumn:name="POOL",type=string,JSONPath=".spec.pool"
// +kubebuilder:printcolumn:name="TENANT",type=string,JSONPath=".spec.namespace"
// +kubebuilder:printcolumn:name="HOLDER",type=string,JSONPath=".spec.holder"
// +kubebuilder:printcolumn:name="ORPHANED",type=boolean,JSONPath=".spec.orphaned"
// +kubebuilder:printcolumn:name="LEASE",type=string,JSONPath=".spec.lease",priority=1
// +kubebuilder:printcolumn:name="AGE",type=date,JSONPath=".metadata.creationTimestamp"
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster,categories={crossplane,netclaim}
type AddressAllocation struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec AllocationSpec `json:"spec"`
}

// AddressAllocationList is a list of AddressAllocation objects.
// +kubebuilder:object:root=true
type AddressAllocationList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []AddressAllocation `json:"items"`
}
