package v1alpha1

// Condition types.
const (
	// ConditionValid is about the spec.
	ConditionValid = "Valid"
	// ConditionProvisioned is about the composed resources.
	ConditionProvisioned = "Provisioned"
	// ConditionVerified is about what AWS really holds.
	ConditionVerified = "Verified"
)

// Reasons of the Valid condition.
const (
	ReasonAccepted             = "Accepted"
	ReasonAcceptedWithWarnings = "AcceptedWithWarnings"
	ReasonInvalidSpec          = "InvalidSpec"
	ReasonEditRefused          = "EditRefused"
	ReasonInvalidSettings      = "InvalidSettings"
	ReasonInvalidSecret        = "InvalidSecret"
	ReasonInvalidInput         = "InvalidInput"
	ReasonAlreadyExists        = "AlreadyExists"
	ReasonDiffersFromAWS       = "DiffersFromAWS"
)

// Reasons of the Provisioned condition.
const (
	ReasonAvailable            = "Available"
	ReasonNothingBuilt         = "NothingBuilt"
	ReasonCreating             = "Creating"
	ReasonUpdating             = "Updating"
	ReasonRemoving             = "Removing"
	ReasonRemovalStuck         = "RemovalStuck"
	ReasonEditWaiting          = "EditWaiting"
	ReasonWaitingForAcceptance = "WaitingForAcceptance"
	ReasonWaitingForPeer       = "WaitingForPeer"
	ReasonWaitingForRange      = "WaitingForRange"
	ReasonCannotReadAWS        = "CannotReadAWS"
	ReasonResourceFailed       = "ResourceFailed"
	ReasonRestoreIncomplete    = "RestoreIncomplete"
	ReasonHalted               = "Halted"
	ReasonSecretTaken          = "SecretTaken"
	ReasonHeld                 = "Held"
	ReasonClaimMissing         = "ClaimMissing"
	ReasonDeleting             = "Deleting"
	ReasonDeletionBlocked      = "DeletionBlocked"
)

// NeedsAttention reports whether a reason of the Provisioned condition is one that does not pass by itself.
func NeedsAttention(reason string) bool {
	switch reason {
	case ReasonResourceFailed, ReasonRemovalStuck, ReasonSecretTaken, ReasonDeletionBlocked, ReasonHeld, ReasonClaimMissing,
		ReasonCannotReadAWS:
		return true
	}
	return false
}

// Reasons of the Verified condition.
const (
	ReasonSound                = "Sound"
	ReasonFindings             = "Findings"
	ReasonLowOnAddresses       = "LowOnAddresses"
	ReasonSurveying            = "Surveying"
	ReasonSurveyFailed         = "SurveyFailed"
	ReasonSurveyStale          = "SurveyStale"
	ReasonNotCompared          = "NotCompared"
	ReasonProviderNotInstalled = "ProviderNotInstalled"
)

// Reasons of events that go with no condition.
const (
	ReasonRepaired  = "Repaired"
	ReasonReplaced  = "Replaced"
	ReasonUnmanaged = "Unmanaged"
)
