package awsread

import (
	"errors"
	"fmt"
	"net"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/ratelimit"
	"github.com/aws/aws-sdk-go-v2/aws/retry"
	"github.com/aws/smithy-go"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/internal/awserror"
	"github.com/netclaim/netclaim/internal/provider/survey"
)

// classify returns the reason for an error, or nothing if it is unknown.
func classify(err error) string {
	// The SDK runs out of retries only under sustained throttling or faults.
	if _, ok := errors.AsType[ratelimit.QuotaExceededError](err); ok {
		return facts.ReasonThrottled
	}
	answer, ok := errors.AsType[smithy.APIError](err)
	if !ok {
		return ""
	}
	if _, ok := retry.DefaultThrottleErrorCodes[answer.ErrorCode()]; ok {
		return facts.ReasonThrottled
	}
	switch answer.ErrorCode() {
	case "UnauthorizedOperation", "AccessDenied", "AccessDeniedException", "OptInRequired", "Blocked":
		return facts.ReasonDenied
	case "AuthFailure", "InvalidClientTokenId", "SignatureDoesNotMatch", "ExpiredToken", "RequestExpired":
		return facts.ReasonNoCredentials
	case "InvalidVpcID.NotFound", "InvalidVpcID.Malformed":
		return facts.ReasonVPCNotFound
	}
	return ""
}

// cause quotes an error without what differs from one attempt to the next:
// request IDs, encoded messages and local ports.
func cause(err error) string {
	if answer, ok := errors.AsType[smithy.APIError](err); ok {
		return answer.ErrorCode() + ": " + strings.TrimRight(awserror.Clean(answer.ErrorMessage()), ". ")
	}
	if lookup, ok := errors.AsType[*net.DNSError](err); ok {
		return "cannot resolve " + lookup.Name
	}
	if socket, ok := errors.AsType[*net.OpError](err); ok {
		return socket.Err.Error()
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err.Error()
}

func credentialsFailure(access survey.Access, err error) *survey.Error {
	f := &survey.Error{Reason: classify(err), Message: fmt.Sprintf("cannot get credentials for %s (%s)", access, cause(err))}
	switch {
	case f.Reason == facts.ReasonThrottled:
	case access.Name == "":
		f.Reason = facts.ReasonNoCredentials
		f.Message += ": sign in as for the AWS CLI, such as with AWS_PROFILE"
	case f.Reason == facts.ReasonDenied:
		f.Message += ": allow the provider's identity in the role's trust policy"
	default:
		f.Reason = facts.ReasonNoCredentials
		f.Message += ": give the provider an identity, or name a Secret with valid keys"
	}
	return f
}

func callFailure(access survey.Access, err error) *survey.Error {
	if f, ok := errors.AsType[*survey.Error](err); ok {
		return f
	}
	action := "EC2"
	if call, ok := errors.AsType[*smithy.OperationError](err); ok {
		action = "ec2:" + call.OperationName
	}
	f := &survey.Error{Reason: classify(err), Message: fmt.Sprintf("cannot call %s (%s)", action, cause(err))}
	switch f.Reason {
	case facts.ReasonDenied:
		f.Message += fmt.Sprintf(": allow it to the identity of %s", access)
	case facts.ReasonNoCredentials:
		f.Message += fmt.Sprintf(": check the credentials of %s, and that the account has the region turned on", access)
	case facts.ReasonThrottled:
		if access.Name != "" {
			f.Message += ": the survey is tried again, with backoff"
		}
	case "":
		f.Reason = facts.ReasonAWSError
	}
	return f
}
