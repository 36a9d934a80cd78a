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

	// PrefixLength sets the smallest, largest and default size of a lease.
	// +optional
	PrefixLength PrefixLengths `json:"prefixLength,omitzero"`

	// Namespaces lists the namespaces that may lease from the pool. A * matches any text. If you leave it out, only
	// the platform's own XNetworks can use the pool.
	// +kubebuilder:validation:MaxItems=1024
	// +kubebuilder:validation:items:Pattern=`^[a-z0-9*-]{1,63}$`
	// +listType=set
	Namespaces []string `json:"namespaces,omitempty"`

	// MaxLeasesPerNamespace limits how many ranges one namespace can hold, including those of orphaned networks. By
	// default there is no limit.
	// +kubebuilder:validation:Minimum=0
	MaxLeasesPerNamespace *int32 `json:"maxLeasesPerNamespace,omitempty"`
}

// PrefixLengths bound the size of a lease. A smaller length is a larger range.
// +kubebuilder:validation:XValidation:rule="!has(self.min) || !has(self.max) || self.min <= self.max",message="min must not exceed max: min is the length of the largest range"
// +kubebuilder:validation:XValidation:rule="!has(self.default) || ((!has(self.min) || self.min <= self.default) && (!has(self.max) || self.default <= self.max))",message="default must lie between min and max"
type PrefixLengths struct {
	// Min is the shortest prefix length allowed, which gives the largest range. The default is 16.
	// +kubebuilder:validation:Minimum=16
	// +kubebuilder:validation:Maximum=28
	Min int32 `json:"min,omitempty"`

	// Max is the longest prefix length allowed, which gives the smallest range. The default is 28.
	// +kubebuilder:validation:Minimum=16
	// +kubebuilder:validation:Maximum=28
	Max int32 `json:"max,omitempty"`

	// Default is the prefix length for leases that do not ask for one. If you leave it out, it is the allowed length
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

	// Holder identifies the network that the range is for, and stays the same after a restore from backup. Within a
	// namespace, each holder has one range.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=1024
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="holder is immutable"
	Holder string `json:"holder"`

	// Namespace is the namespace that the lease counts against. It is empty for the platform's own networks. A
	// namespaced lease ignores this and uses its own namespace.
	// +kubebuilder:validation:MaxLength=63
	Namespace string `json:"namespace,omitempty"`

	// PrefixLength is the size to lease. The pool sets the default.
	PrefixLength int32 `json:"prefixLength,omitempty"`

	// CIDRBlock asks for exactly this range. It overrides prefixLength and avoid.
	CIDRBlock string `json:"cidrBlock,omitempty"`

	// InUse says that a VPC may already have the range. The pool then gives the range to no one else, even if it
	// refuses this lease. If a granted lease is deleted while in use, the pool keeps its range for the holder's next
	// lease.
	InUse bool `json:"inUse,omitempty"`

	// Avoid lists ranges that the pool must not overlap when it chooses one.
	// +kubebuilder:validation:MaxItems=256
	Avoid []string `json:"avoid,omitempty"`
}

// LeaseObservation is what a lease was granted.
type LeaseObservation struct {
	// CIDRBlock is the granted range.
	CIDRBlock string `json:"cidrBlock,omitempty"`
}
