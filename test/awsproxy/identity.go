package awsproxy

import (
	"crypto/sha512"
	"encoding/base64"
	"fmt"
)

func (a *Account) arn(c Caller) string { return fmt.Sprintf("arn:aws:iam::%s:user/%s", a.ID, c) }

// identify answers the one call of STS that is served. No Fault hits it, as it needs no permission.
func (a *Account) identify(c Caller, q request) (*node, error) {
	if q.action() != "GetCallerIdentity" {
		return nil, refuse("InvalidAction", "Of STS, only GetCallerIdentity is served.")
	}
	return element("GetCallerIdentityResponse", element("GetCallerIdentityResult",
		leaf("Account", a.ID), leaf("Arn", a.arn(c)), leaf("UserId", a.accessKey(c)))), nil
}

// answer returns the error with which a fault refuses a call.
func (a *Account) answer(f Fault, c Caller, q request) Error {
	if !f.Encoded {
		return f.Error
	}
	a.denials++
	encoded := sha512.Sum512(fmt.Append(nil, a.ID, a.denials))
	f.Error.Message += fmt.Sprintf(" User: %s is not authorized to perform: ec2:%s because no identity-based policy "+
		"allows the ec2:%[2]s action. Encoded authorization failure message: %s",
		a.arn(c), q.action(), base64.RawURLEncoding.EncodeToString(encoded[:]))
	return f.Error
}
