package survey

import (
	"context"
	"fmt"
	"time"

	"github.com/netclaim/netclaim/apis/provider/facts"
)

// A Reader reads facts from AWS. It is an interface so that this package does
// not compile the EC2 SDK.
type Reader interface {
	// Read fills in the facts, and leaves the echoed parameters and the times
	// empty. It returns a *Error for errors whose cause it knows.
	Read(ctx context.Context, access Access, params facts.SurveyParameters) (facts.SurveyObservation, error)
	// ReadShared is Read from lists that other surveys read too. It returns when they were begun, which is not before since.
	ReadShared(ctx context.Context, access Access, params facts.SurveyParameters, since time.Time) (facts.SurveyObservation, time.Time, error)
	// Account returns the ID of the AWS account that access leads to.
	Account(ctx context.Context, access Access, region string) (string, error)
}

// Access is a ProviderConfig with its Secret read.
type Access struct {
	// Name is the ProviderConfig's. It is empty for the command, which has none.
	Name string
	// AccessKeyID is empty for the SDK's default chain.
	AccessKeyID, SecretAccessKey, SessionToken string
	// RoleARN is empty when no role is assumed.
	RoleARN, ExternalID string
	// Endpoint is empty for AWS's own.
	Endpoint string
}

// String says whose access it is, and never shows a key.
func (a Access) String() string {
	if a.Name == "" {
		return "this shell"
	}
	return fmt.Sprintf("ProviderConfig %q", a.Name)
}

// An Error is why a survey could not be taken, as its conditions show it.
type Error struct {
	// Reason is one of the survey reasons of package facts.
	Reason string
	// Message stays the same while the cause does, so it holds no request ID.
	Message string
}

func (e *Error) Error() string { return e.Message }
