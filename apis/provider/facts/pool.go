package facts

// PoolSpec says which ranges a pool hands out, and to whom.
type PoolSpec struct {
	// CIDRBlocks are the IPv4 ranges to lease from.
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=256
	// +kubebuilder:validation:items:Pattern=`^([0-9]{1,3}\.){3}[0-9]{1,3}/[0-9]{1,2}$`
	// +listType=set
	CIDRBlocks []string `json:"cidrBlocks"`

	// Exclusions are ranges in use elsewhere, which this pool never leases.
	// +kubebuilder:validation:MaxItems=1024
	// +kubebuilder:validation:items:Pattern=`^([0-9]{1,3}\.){3}[0-9]{1,3}/[0-9]{1,2}$`
	// +listType=set
	Exclusions []string `json:"exclusions,omitempty"`

	// PrefixLength bounds the size of a lease.
	// +optional
	PrefixLength PrefixLengths `json:"prefixLength,omitzero"`

	// Namespaces may lease from the pool. A * matches any run of characters.
	// Absent, the pool serves no namespace, only the platform's own XNetworks.
	// +kubebuilder:validation:MaxItems=1024
	// +kubebuilder:validation:items:Pattern=`^[a-z0-9*-]{1,63}$`
	// +listType=set
	Namespaces []string `json:"namespaces,omitempty"`

	// MaxLeasesPerNamespace counts orphaned leases too. Absent, there is no limit.
	// +kubebuilder:validation:Minimum=0
	MaxLeasesPerNamespace *int32 `json:"maxLeasesPerNamespace,omitempty"`
}

// PrefixLengths bound the size of a lease. A smaller length is a larger range.
// +kubebuilder:validation:XValidation:rule="!has(self.min) || !has(self.max) || self.min <= self.max",message="min must not exceed max: min is the length of the largest range"
// +kubebuilder:validation:XValidation:rule="!has(self.default) || ((!has(self.min) || self.min <= self.default) && (!has(self.max) || self.default <= self.max))",message="default must lie between min and max"
type PrefixLengths struct {
	// Min is the length of the largest range. Absent, it is 16.
	// +kubebuilder:validation:Minimum=16
	// +kubebuilder:validation:Maximum=28
	Min int32 `json:"min,omitempty"`

	// Max is the length of the smallest range. Absent, it is 28.
	// +kubebuilder:validation:Minimum=16
	// +kubebuilder:validation:Maximum=28
	Max int32 `json:"max,omitempty"`

	// Default is for leases that name no size. Absent, it is the allowed length
	// nearest to 20.
	// +kubebuilder:validation:Minimum=16
	// +kubebuilder:validation:Maximum=28
	Default int32 `json:"default,omitempty"`
}

// OrDefaults fills in the lengths that are absent.
func (p PrefixLengths) OrDefaults() PrefixLengths {
	if p.Min == 0 {
		p.Min = 16
	}
	if p.Max == 0 {
		p.Max = 28
	}
	if p.Default == 0 {
		p.Default = min(max(20, p.Min), p.Max)
	}
	return p
}

// LeaseParameters ask a pool for a range.
type LeaseParameters struct {
	// Pool names the AddressPool. It is not read again once a range is granted.
	// +kubebuilder:validation:MinLength=1
	Pool string `json:"pool"`

	// Holder says what the range is for, in words that outlast a restore.
	// Within a namespace, one holder has one range.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=1024
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="holder is immutable"
	Holder string `json:"holder"`

	// Namespace is the tenant's, and absent for the platform's own network. A
	// namespaced lease ignores it and counts against its own namespace.
	// +kubebuilder:validation:MaxLength=63
	Namespace string `json:"namespace,omitempty"`

	// PrefixLength is the size to lease. Absent, the pool's default applies.
	PrefixLength int32 `json:"prefixLength,omitempty"`

	// CIDRBlock asks for exactly this range, whatever prefixLength and avoid say.
	CIDRBlock string `json:"cidrBlock,omitempty"`

	// InUse says that a VPC may have the range. The range is then kept from others
	// even if the lease is refused. Deleting a granted lease that is in use does
	// not release its range, which waits for the holder's next lease.
	InUse bool `json:"inUse,omitempty"`

	// Avoid lists ranges to keep clear of when the pool chooses.
	// +kubebuilder:validation:MaxItems=256
	Avoid []string `json:"avoid,omitempty"`
}

// LeaseObservation is what a lease was granted.
type LeaseObservation struct {
	// CIDRBlock is the granted range.
	CIDRBlock string `json:"cidrBlock,omitempty"`
}
