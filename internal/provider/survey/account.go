package survey

import (
	"context"
	"errors"
	"fmt"

	"github.com/netclaim/netclaim/apis/provider/facts"
)

// doubtAbsence returns the error to report for a failed read. EC2 gives one
// answer for a VPC that is gone and for one in another account, so a VPC that
// was seen before is VPCNotFound only to an account that would still see it.
func (r *reconciler) doubtAbsence(
	ctx context.Context, access Access, params facts.SurveyParameters, last *facts.VPC, readErr error,
) error {
	failure, ok := errors.AsType[*Error](readErr)
	if !ok || failure.Reason != facts.ReasonVPCNotFound {
		return readErr
	}
	if last == nil || last.ID != params.VPCID {
		return readErr
	}

	unknown := func(why any) error {
		return &Error{facts.ReasonAWSError, fmt.Sprintf(
			"cannot tell whether VPC %s is gone, or ProviderConfig %q now points to a different account: %v",
			last.ID, access.Name, why)}
	}
	account, err := r.aws.Account(ctx, access, params.Region)
	if err != nil {
		return unknown(err)
	}
	reader := last.OwnerID
	if last.Shared {
		reader = last.ParticipantID
	}
	switch {
	case account == reader, account == last.OwnerID:
		return readErr
	case reader == "":
		return unknown("the account that last read the VPC is not known")
	}
	return &Error{facts.ReasonWrongAccount, fmt.Sprintf(
		"ProviderConfig %q leads to account %s, which cannot see VPC %s: give it credentials for account %s, "+
			"where the VPC was last seen", access.Name, account, last.ID, reader)}
}
