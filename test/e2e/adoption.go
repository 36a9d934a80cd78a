package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os/exec"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"
	gocmp "github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/tools"
)

// An Import is what netclaim import printed.
type Import struct {
	// Spec is the claim's, less its Secret.
	Spec   map[string]any
	Report string
}

// With returns the spec as Claim takes it, with some fields, written in YAML, in place of its own.
func (i Import) With(fields string) string {
	spec := map[string]any{}
	// Both are YAML that a test wrote, or that was read already.
	text, _ := yaml.Marshal(i.Spec)
	for _, layer := range [][]byte{text, []byte(fields)} {
		var part map[string]any
		_ = yaml.Unmarshal(layer, &part)
		for name, value := range part {
			spec[name] = value
		}
	}
	text, _ = yaml.Marshal(spec)
	return string(text)
}

// Netclaim runs the command with read-only keys to the fixture's account, and no way to any other.
func (f *Fixture) Netclaim(args ...string) (stdout, stderr string, err error) {
	f.t.Helper()
	path, err := tools.Path(f.ctx, tools.Netclaim)
	f.must(err)
	key, secret := f.AWS.Keys(awsproxy.ProviderNetclaim)
	command, home := exec.CommandContext(f.ctx, path, args...), f.t.TempDir()
	command.Env = []string{
		"HOME=" + home, "AWS_EC2_METADATA_DISABLED=true", "AWS_ENDPOINT_URL=" + f.Plane.AWS.URL, "AWS_ACCESS_KEY_ID=" + key, "AWS_SECRET_ACCESS_KEY=" + secret,
	}
	var out, problems strings.Builder
	command.Stdout, command.Stderr = &out, &problems
	err = command.Run()
	return out.String(), problems.String(), err
}

// Import describes a VPC for a provider, and opens to the namespace what the command says that it needs.
func (f *Fixture) Import(vpc, provider string) Import {
	f.t.Helper()
	out, report, err := f.Netclaim("import", vpc, "--region", Region, "--namespace", f.Namespace, "--name", "net", "--provider", provider)
	if err != nil {
		f.t.Fatalf("netclaim import: %v: %s", err, report)
	}
	f.t.Logf("netclaim import:\n%s%s", out, report)
	var claim struct{ Spec map[string]any }
	f.must(yaml.Unmarshal([]byte(out), &claim))
	delete(claim.Spec, "writeConnectionSecretToRef")
	var access []Access
	_, entry, _ := strings.Cut(report, "settings' access:\n")
	f.must(yaml.Unmarshal([]byte(entry), &access))
	f.Allow(access[0])
	return Import{claim.Spec, report}
}

// KeepsAllButOwnTags returns a function that fails the test if anything in the account has changed since, other than
// netclaim's and the provider's own tags and the security groups that are new. It also holds each write to that.
func (f *Fixture) KeepsAllButOwnTags() (check func()) {
	f.t.Helper()
	before, from := f.describeAll(nil), len(f.AWS.Writes())
	return func() {
		f.t.Helper()
		var added []string
		for _, w := range f.AWS.Writes()[from:] {
			switch {
			case w.Action == "CreateSecurityGroup":
				added = append(added, w.Created)
			case slices.Contains(added, w.Params.Get("GroupId")), w.Action == "CreateTags" && w.Error == "", w.Caller == awsproxy.Test:
			case !slices.Contains(restatements, w.Action):
				f.t.Errorf("adoption wrote %s", w)
			}
		}
		if diff := gocmp.Diff(before, f.describeAll(added)); diff != "" {
			f.t.Errorf("adoption changed AWS: -before, +after:\n%s", diff)
		}
	}
}

// restatements are the calls by which provider-aws says again what is so, whenever it writes a tag or polls.
var restatements = []string{"ModifyVpcTenancy", "ModifyVpcAttribute", "ModifySubnetAttribute", "AttachInternetGateway", "ModifyVpcPeeringConnectionOptions"}

// describeAll returns all that EC2 says of the account, but for own tags and some groups.
func (f *Fixture) describeAll(without []string) any {
	f.t.Helper()
	c := f.EC2
	vpcs := Call(f, c.DescribeVpcs, nil).Vpcs
	all := []any{
		vpcs, Call(f, c.DescribeSubnets, nil).Subnets, Call(f, c.DescribeRouteTables, nil).RouteTables,
		Call(f, c.DescribeInternetGateways, nil).InternetGateways, Call(f, c.DescribeNatGateways, nil).NatGateways,
		Call(f, c.DescribeAddresses, nil).Addresses, Call(f, c.DescribeVpcEndpoints, nil).VpcEndpoints,
		Call(f, c.DescribeSecurityGroups, nil).SecurityGroups, Call(f, c.DescribeSecurityGroupRules, nil).SecurityGroupRules,
		Call(f, c.DescribeNetworkAcls, nil).NetworkAcls, Call(f, c.DescribeDhcpOptions, nil).DhcpOptions,
		Call(f, c.DescribeVpcPeeringConnections, nil).VpcPeeringConnections, Call(f, c.DescribeVpnGateways, nil).VpnGateways,
		Call(f, c.DescribeTransitGatewayVpcAttachments, nil).TransitGatewayVpcAttachments, Call(f, c.DescribeFlowLogs, nil).FlowLogs,
	}
	for _, vpc := range vpcs {
		in := &ec2.DescribeVpcAttributeInput{VpcId: vpc.VpcId, Attribute: types.VpcAttributeNameEnableDnsHostnames}
		all = append(all, Call(f, c.DescribeVpcAttribute, in).EnableDnsHostnames)
	}
	text, err := json.Marshal(all)
	f.must(err)
	var plain any
	f.must(json.Unmarshal(text, &plain))
	return essence(plain, without)
}

// essence sorts each list, and drops from a value what is empty, own tags, and what belongs to some groups.
func essence(v any, groups []string) any {
	switch v := v.(type) {
	case map[string]any:
		key, _ := v["Key"].(string)
		group, _ := v["GroupId"].(string)
		if strings.HasPrefix(key, "aws.netclaim.dev/") || strings.HasPrefix(key, "crossplane-") || slices.Contains(groups, group) {
			return nil
		}
		for name := range v {
			// The mock gives the time of the call for the last three.
			if v[name] = essence(v[name], groups); v[name] == nil || slices.Contains([]string{"CreationTime", "CreationTimestamp", "ExpirationTime"}, name) {
				delete(v, name)
			}
		}
	case []any:
		var kept []any
		for _, item := range v {
			if item = essence(item, groups); item != nil {
				kept = append(kept, item)
			}
		}
		if kept == nil {
			return nil
		}
		slices.SortFunc(kept, func(a, b any) int { return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
		return kept
	}
	return v
}
