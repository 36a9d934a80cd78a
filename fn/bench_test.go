package fn_test

import (
	"fmt"
	"strings"
	"testing"

	"google.golang.org/protobuf/types/known/structpb"
	"sigs.k8s.io/yaml"

	"github.com/netclaim/netclaim/fn"
	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/object"
)

// BenchmarkSettled times one call on a settled network, without gRPC.
func BenchmarkSettled(b *testing.B) {
	var tiers []string
	for i := range 15 {
		tiers = append(tiers, fmt.Sprintf("{name: t%d, prefixLength: 24}", i))
	}
	large := "region: us-east-1, availabilityZoneCount: 6, tiers: [{name: public, type: Public}, " + strings.Join(tiers, ", ") + "]"
	for _, c := range []struct{ name, provider, spec string }{
		{"basic", "provider-aws", "region: eu-west-1"},
		{"basic-upjet", "upjet", "region: eu-west-1"},
		{"large", "provider-aws", large},
		{"production", "upjet", production(1)},
		{"large-production", "upjet", production(12)},
	} {
		b.Run(c.name, func(b *testing.B) {
			manifest := &structpb.Struct{}
			text := "{apiVersion: aws.netclaim.dev/v1alpha1, kind: NetworkClaim, metadata: {name: net}, spec: {cidrBlock: 10.0.0.0/16, " + c.spec + "}}"
			if err := yaml.Unmarshal([]byte(text), manifest); err != nil {
				b.Fatal(err)
			}
			cluster := offline.New(object.From(manifest), c.provider)
			pass, err := cluster.Settle(nil)
			if err != nil || len(pass.Problems()) > 0 {
				b.Fatal(err, pass.Problems())
			}
			b.ReportAllocs()
			for b.Loop() {
				fn.Run(pass.Request, cluster.Now)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(pass.Decision.Steps)), "ns/resource")
		})
	}
}

// production is a spec with so many tiers for nodes, each of whose paths is followed through an ACL and endpoints.
func production(nodeTiers int) string {
	tiers := []string{"{name: public, type: Public}", "{name: private}", "{name: data, type: Isolated, subnetGroups: [RDS]}"}
	for i := range nodeTiers {
		tiers = append(tiers, fmt.Sprintf("{name: n%d, role: Nodes, cidrBlocks: {euw1-az1: 10.0.%d.0/24}, prefixLength: 24}", i, 200+i))
	}
	const open = "[{ruleNumber: 1, protocol: all, cidrBlock: 0.0.0.0/0}]"
	return `region: eu-west-1, availabilityZoneCount: 3, cluster: {type: EKS}, nameTemplate: "{network}-{tier}-{zone}", tiers: [` + strings.Join(tiers, ", ") + "], " +
		"endpoints: [{service: s3}, {service: sts, tier: private}], defaultNetworkAcl: {ingress: " + open + ", egress: " + open + "}"
}
