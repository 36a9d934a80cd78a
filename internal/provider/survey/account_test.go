package survey

import (
	"strings"
	"testing"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"

	"github.com/netclaim/netclaim/apis/provider/facts"
)

func TestOnlyAnAccountThatSawAVPCSaysThatItIsGone(t *testing.T) {
	own := &facts.VPC{ID: "vpc-1", OwnerID: "111"}
	shared := &facts.VPC{ID: "vpc-1", OwnerID: "999", Shared: true}
	for name, tc := range map[string]struct {
		seen            *facts.VPC
		then, now       string
		reason, message string
	}{
		"same account":           {own, "111", "111", facts.ReasonVPCNotFound, "no such VPC"},
		"another account":        {own, "111", "222", facts.ReasonWrongAccount, "credentials for account 111"},
		"STS fails":              {own, "111", "", facts.ReasonAWSError, "STS is down"},
		"never seen":             {nil, "111", "222", facts.ReasonVPCNotFound, "no such VPC"},
		"another VPC was seen":   {&facts.VPC{ID: "vpc-0", OwnerID: "111"}, "111", "222", facts.ReasonVPCNotFound, ""},
		"same participant":       {shared, "111", "111", facts.ReasonVPCNotFound, "no such VPC"},
		"another participant":    {shared, "111", "222", facts.ReasonWrongAccount, "credentials for account 111"},
		"the owner, once shared": {shared, "111", "999", facts.ReasonVPCNotFound, "no such VPC"},
		"unknown participant":    {shared, "", "111", facts.ReasonAWSError, "is not known"},
	} {
		t.Run(name, func(t *testing.T) {
			inBothScopes(t, func(t *testing.T, b *bench) {
				b.obs, b.account = facts.SurveyObservation{VPC: tc.seen.DeepCopy()}, tc.then
				_, _, err := b.run()
				must(t, err)
				if tc.seen != shared && b.accountCalls > 0 {
					t.Error("a good survey of an account's own VPC called STS")
				}

				b.err, b.account = &Error{facts.ReasonVPCNotFound, "no such VPC"}, tc.now
				// The second failure must still know what the last good survey saw.
				for range 2 {
					status, _, _ := b.run()
					c := status.GetCondition(xpv2.TypeReady)
					if string(c.Reason) != tc.reason || !strings.Contains(c.Message, tc.message) {
						t.Errorf("got %s: %s", c.Reason, c.Message)
					}
				}
			})
		})
	}
}
