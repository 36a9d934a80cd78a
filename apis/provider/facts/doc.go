// Package facts holds the plain data that provider-netclaim and the function
// exchange. It imports no more than metav1, because the function and the
// command import it and must start quickly.
// +kubebuilder:object:generate=true
package facts

// The provider's API groups, version and kinds.
const (
	Group           = "netclaim.dev"
	NamespacedGroup = "m.netclaim.dev"
	Version         = "v1alpha1"

	APIVersion           = Group + "/" + Version
	NamespacedAPIVersion = NamespacedGroup + "/" + Version

	KindSurvey = "NetworkSurvey"
	KindPool   = "AddressPool"
	KindLease  = "AddressLease"
	KindConfig = "ProviderConfig"
)

// Reasons for which a NetworkSurvey is neither Ready nor Synced.
const (
	ReasonNoProviderConfig = "NoProviderConfig"
	ReasonNoCredentials    = "NoCredentials"
	ReasonDenied           = "Denied"
	ReasonThrottled        = "Throttled"
	ReasonVPCNotFound      = "VPCNotFound"
	ReasonWrongAccount     = "WrongAccount"
	ReasonAWSError         = "AWSError"
)

// Reasons for which an AddressLease is not Ready.
const (
	ReasonPoolNotFound        = "PoolNotFound"
	ReasonPoolInvalid         = "PoolInvalid"
	ReasonPoolFull            = "PoolFull"
	ReasonNamespaceNotAllowed = "NamespaceNotAllowed"
	ReasonLimitReached        = "LimitReached"
	ReasonSizeNotAllowed      = "SizeNotAllowed"
	ReasonRangeInvalid        = "RangeInvalid"
	ReasonRangeOutsidePool    = "RangeOutsidePool"
	ReasonRangeExcluded       = "RangeExcluded"
	ReasonRangeTaken          = "RangeTaken"
	ReasonRangeChanged        = "RangeChanged"
	ReasonHolderInUse         = "HolderInUse"
)
