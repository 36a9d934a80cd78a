package awsproxy_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/sts"

	"github.com/netclaim/netclaim/test/awsproxy"
)

func TestSTSNamesTheAccountThatOwnsTheVPC(t *testing.T) {
	w := newWorld(t)
	keys := w.Client(awsproxy.ProviderNetclaim, region).Options().Credentials
	client := sts.New(sts.Options{Region: region, BaseEndpoint: &server.URL, Credentials: keys})
	identity, err := client.GetCallerIdentity(t.Context(), &sts.GetCallerIdentityInput{})
	if err != nil {
		t.Fatal(err)
	}
	vpc := do(t, w.ec2.DescribeVpcs, &ec2.DescribeVpcsInput{VpcIds: []string{*w.vpc}}).Vpcs[0]
	equal(t, "the caller and the owner", []string{w.ID, w.ID}, []string{*identity.Account, *vpc.OwnerId})

	if _, err := client.GetSessionToken(t.Context(), &sts.GetSessionTokenInput{}); err == nil {
		t.Error("another call of STS was answered")
	}
}

func TestOnlyTheEncodedPartOfADenialDiffers(t *testing.T) {
	w := newWorld(t)
	w.Set(func(b *awsproxy.Behaviour) { b.Faults = []awsproxy.Fault{{Error: awsproxy.ErrDenied, Encoded: true}} })
	deny := func() (plain, encoded string) {
		_, err := w.Client(awsproxy.ProviderAWS, region).DeleteSubnet(t.Context(), &ec2.DeleteSubnetInput{SubnetId: w.subnet})
		plain, encoded, _ = strings.Cut(fmt.Sprint(err), "Encoded authorization failure message: ")
		return plain, encoded
	}
	plain, first := deny()
	again, second := deny()
	equal(t, "the plain part", plain, again)
	if !strings.Contains(plain, "ec2:DeleteSubnet") || first == second {
		t.Errorf("got %q, with %q and then %q", plain, first, second)
	}
}
