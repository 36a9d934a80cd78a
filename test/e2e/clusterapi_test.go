package e2e

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"testing"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/tools"
)

// An awsCluster is the part of Cluster API's object that its network code fills in.
type awsCluster struct {
	Spec struct {
		Network struct {
			Subnets []struct {
				ID           string `json:"id"`
				IsPublic     bool   `json:"isPublic"`
				NATGatewayID string `json:"natGatewayId"`
			} `json:"subnets"`
		} `json:"network"`
	} `json:"spec"`
}

func TestClusterAPIAcceptsThePublishedBlockAndNothingIsRewritten(t *testing.T) {
	f := parallel(t)
	s, before := f.buildProven("%s", f.Example("clusters/capa.yaml"))
	status := s.published()
	manifest, err := json.Marshal(map[string]any{
		"metadata": map[string]string{"name": "orders", "namespace": f.Namespace}, "spec": s.o.Object["status"].(map[string]any)["capa"],
	})
	f.must(err)

	manifest = f.reconcileAsClusterAPI(manifest)
	var cluster awsCluster
	f.must(json.Unmarshal(manifest, &cluster))
	var public, private, nats []string
	for _, subnet := range cluster.Spec.Network.Subnets {
		if subnet.IsPublic {
			public, nats = append(public, subnet.ID), append(nats, subnet.NATGatewayID)
		} else {
			private = append(private, subnet.ID)
		}
	}
	equal(t, "the subnets that it takes for public", sorted(status.Public), sorted(public))
	equal(t, "the subnets that it takes for private", sorted(status.Private), sorted(private))
	equal(t, "the NAT gateways that it finds", sorted(ids(before.NATs)), sorted(nats))

	// Each side looks twice more. A tag that either wanted otherwise would go back and forth.
	since := f.mark()
	for range 2 {
		s.leavesAlone(since)
		manifest = f.reconcileAsClusterAPI(manifest)
		equal(t, "AWS after Cluster API", before, f.Picture())
	}
}

func (f *Fixture) reconcileAsClusterAPI(cluster []byte) []byte {
	f.t.Helper()
	path, err := tools.Path(f.ctx, tools.ClusterAPI)
	f.must(err)
	key, secret := f.AWS.Keys(awsproxy.Test)
	cmd := exec.CommandContext(f.ctx, path, "-endpoint", f.Plane.AWS.URL, "-key", key)
	cmd.Env = []string{
		"AWS_EC2_METADATA_DISABLED=true", "AWS_ACCESS_KEY_ID=" + key, "AWS_SECRET_ACCESS_KEY=" + secret, "AWS_ENDPOINT_URL=" + f.Plane.AWS.URL,
		"HOME=" + f.t.TempDir(),
	}
	cmd.Stdin, cmd.Stderr = bytes.NewReader(cluster), f.t.Output()
	out, err := cmd.Output()
	f.must(err)
	return out
}
