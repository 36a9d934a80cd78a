package awsproxy

import (
	"math"
	"path"
	"time"
)

// Forever is a delay that lasts until the test shortens it.
const Forever = time.Duration(math.MaxInt64)

// Behaviour is how an account differs from a quick and faultless AWS.
//
// Shortening a delay also shortens the waits that are under way. Lengthening one affects only new ones.
type Behaviour struct {
	// NATPending is how long a new NAT gateway stays pending.
	NATPending time.Duration
	// NATDeleting is how long a deleted NAT gateway goes on holding its subnet and address.
	NATDeleting time.Duration
	// NATFailure, if set, is the message with which new NAT gateways fail when their wait is over.
	NATFailure string
	// GatewayAttaching is how long an internet gateway's attachment stays in the state attaching.
	// A NAT gateway that is created meanwhile fails.
	GatewayAttaching time.Duration
	// AttachmentsNeedAcceptance keeps new transit gateway attachments in pendingAcceptance until
	// AcceptTransitGatewayVpcAttachment is called.
	AttachmentsNeedAcceptance bool
	// FlowLogFailure, if set, is the message with which new flow logs are listed as unsuccessful. That is no error.
	FlowLogFailure string
	// RewritesPolicies shows an endpoint's policy in other words than it was sent in.
	RewritesPolicies bool
	// DeletedAttachmentsLinger shows a deleted attachment, in the state deleted, to a caller that asks
	// for its ID. AWS does that for some time, and Terraform waits to see it.
	DeletedAttachmentsLinger bool

	// ClosedZones are the IDs of zones that the account can neither see nor use.
	ClosedZones []string
	Quotas      Quotas

	// Shared makes the account look to the providers as if it had been lent its subnets by
	// SharedOwner: they see no tags, NAT gateways, addresses, interfaces, groups, endpoints or
	// attachments. The Test caller plays the owner, and sees all.
	Shared bool
	// PageSize splits every list that provider-netclaim reads into pages, as EC2 may at any time.
	// provider-aws is spared, because it never asks for a second page.
	PageSize int

	// Faults fail calls before they have any effect. The Test caller is spared.
	Faults []Fault
	// Seed decides which calls a Fault with OneIn hits.
	Seed uint64
}

// A Fault makes some calls fail.
type Fault struct {
	// Caller limits the fault to one provider.
	Caller Caller
	// Action is a pattern such as "CreateSubnet" or "Describe*". Empty matches all.
	Action string
	// OneIn fails one matching call in so many, at random. Zero fails them all.
	OneIn int
	Error Error
	// Encoded goes on from the Error's message as EC2 does when IAM denies a call: with the user, the
	// action, and an encoded authorization message that differs each time.
	Encoded bool
}

func (f Fault) matches(caller Caller, action string) bool {
	named, err := path.Match(f.Action, action)
	return (f.Caller == "" || f.Caller == caller) && (f.Action == "" || err == nil && named)
}
