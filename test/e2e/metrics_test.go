package e2e

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
)

func (f *Fixture) providerMetrics() string {
	f.t.Helper()
	request, err := http.NewRequestWithContext(f.ctx, http.MethodGet, f.Plane.ProviderMetrics, nil)
	f.must(err)
	response, err := http.DefaultClient.Do(request)
	f.must(err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	f.must(err)
	return string(text)
}

func TestASubnetThatFillsUpShowsOnTheClaimAndInTheMetrics(t *testing.T) {
	f := parallel(t)
	o := f.Claim("net", oneZone+"tiers: [{name: data, type: Isolated, prefixLength: 28}]\n")
	f.WaitForReason(o, "Verified", "Sound")
	var status struct {
		IsolatedSubnetIDs []string `json:"isolatedSubnetIds"`
	}
	f.Read(o, "status", &status)
	subnet := status.IsolatedSubnetIDs[0]
	for range 8 {
		_, err := f.EC2.CreateNetworkInterface(f.ctx, &ec2.CreateNetworkInterfaceInput{SubnetId: &subnet})
		f.must(err)
	}
	f.must(lacks(f.WaitForReason(o, "Verified", "LowOnAddresses").Message, "add {name: data-2, type: Isolated} to spec.tiers"))

	labels := fmt.Sprintf(`{kind="NetworkClaim",network="%s/net"`, f.Namespace)
	f.Eventually(func() error {
		text := f.providerMetrics()
		return errors.Join(
			lacks(text, "netclaim_metrics_complete 1"), lacks(text, "netclaim_network_ready"+labels+"} 1"), lacks(text, "netclaim_network_survey_age_seconds"+labels),
			lacks(text, fmt.Sprintf(`netclaim_subnet_free_addresses%s,subnet=%q,tier="data",zone="eu-west-1b"} 3`, labels, subnet)),
		)
	})
}
