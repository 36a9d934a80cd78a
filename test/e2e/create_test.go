package e2e

import (
	"encoding/json"
	"errors"
	"maps"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/netclaim/netclaim/test/controlplane"
)

func TestBasicClaimWorksWhenReadyAndLeavesNothing(t *testing.T) {
	f := parallel(t)
	example, err := controlplane.ReadFiles("../../examples/basic.yaml")
	f.must(err)
	s := subject{f, example[0]}
	s.o.SetNamespace(f.Namespace)
	f.must(unstructured.SetNestedField(s.o.Object, f.Namespace, "spec", "providerConfigName"))
	f.must(f.Plane.Apply(f.ctx, s.o))

	f.WaitReady(s.o)
	// No write follows this mark, so the picture is that of the moment when the claim turned Ready.
	sinceReady := f.mark()
	p := f.Picture()
	id := p.idsByKey()

	equal(t, "how many resources AWS holds", 1+1+1+3*(2+2+2), len(p.IDs()))
	vpc := p.VPCs[id["vpc"]]
	equal(t, "the VPC", VPC{[]string{"10.0.0.0/16"}, true, true, vpc.Tags}, vpc)
	equal(t, "the internet gateway's VPC", id["vpc"], p.Gateways[id["internet-gateway"]].VPC)
	nodes := id["group/nodes"]
	equal(t, "ingress", []Rule{{"-1", -1, -1, nodes, ""}}, p.Groups[nodes].Ingress)
	equal(t, "egress", []Rule{{"-1", -1, -1, "0.0.0.0/0", ""}}, p.Groups[nodes].Egress)
	for resource, tags := range p.tagsByID() {
		equal(t, "the network tag of "+resource, f.Namespace+"/payments", tags["aws.netclaim.dev/network"])
	}

	byZone := map[string]map[string]string{}
	for _, zone := range []string{"euw1-az1", "euw1-az2", "euw1-az3"} {
		publicID, privateID := id["subnet/public/"+zone], id["subnet/private/"+zone]
		public, private, nat := p.Subnets[publicID], p.Subnets[privateID], p.NATs[p.Egress(privateID)]
		equal(t, "the subnets' zones", []string{zone, zone}, []string{public.ZoneID, private.ZoneID})
		equal(t, zone+": the public subnet's way out", id["internet-gateway"], p.Egress(publicID))
		equal(t, zone+": the private subnet's way out", NATGateway{publicID, id["address/"+zone], "available", nat.Tags}, nat)
		equal(t, zone+": public addresses", []bool{true, false}, []bool{public.PublicIPs, private.PublicIPs})
		roles := func(s Subnet) []string {
			return []string{s.Tags["kubernetes.io/role/elb"], s.Tags["kubernetes.io/role/internal-elb"]}
		}
		equal(t, zone+": role tags", [][]string{{"1", ""}, {"", "1"}}, [][]string{roles(public), roles(private)})
		equal(t, zone+": the private subnet has a sixteenth of the VPC", true, netip.MustParsePrefix(private.CIDR).Bits() <= 20)
		byZone[public.Zone] = map[string]string{"public": publicID, "private": privateID}
	}

	zones := slices.Sorted(maps.Keys(byZone))
	list := func(tier string) string {
		var ids []string
		for _, zone := range zones {
			ids = append(ids, byZone[zone][tier])
		}
		return strings.Join(ids, ",")
	}
	byZoneJSON, err := json.Marshal(byZone)
	f.must(err)
	equal(t, "the Secret", map[string]string{
		"region": Region, "vpcId": id["vpc"], "cidrBlock": "10.0.0.0/16", "availabilityZones": strings.Join(zones, ","),
		"subnetIds": list("public") + "," + list("private"), "publicSubnetIds": list("public"), "privateSubnetIds": list("private"),
		"isolatedSubnetIds": "", "podSubnetIds": "", "securityGroupIds": `{"nodes":"` + nodes + `"}`, "subnetsByZone": string(byZoneJSON),
	}, f.Secret("payments-network"))

	var status struct {
		PrivateSubnetIDs []string `json:"privateSubnetIds"`
		NATPublicIPs     []string `json:"natPublicIps"`
	}
	f.Read(s.o, "status", &status)
	var ips []string
	for _, address := range p.Addresses {
		ips = append(ips, address.IP)
	}
	equal(t, "status.privateSubnetIds", list("private"), strings.Join(status.PrivateSubnetIDs, ","))
	equal(t, "status.natPublicIps", sorted(ips), sorted(status.NATPublicIPs))

	s.settle()
	s.leavesAlone(sinceReady)

	f.Delete(s.o)
	s.waitErased()
	f.Eventually(func() error { return differ("the Secret", nil, f.Secret("payments-network")) })
}

func TestBadInputBuildsNothingUntilItIsCorrected(t *testing.T) {
	f := parallel(t)
	s := subject{f, f.Claim("net", inVPC+`availabilityZones: [us-east-1a]
		securityGroups: [{name: web, ingress: [{protocol: tcp, fromPort: 443, securityGroups: [node]}]}]
		tags: {"aws:x": a}`)}
	s.says("Valid", "InvalidSpec", "spec.availabilityZones[0]", "spec.securityGroups[0].ingress[0].securityGroups[0]", "nodes", "spec.tags")
	s.submit(inVPC + `subnets:
		- {name: a, type: Isolated, availabilityZone: eu-west-1a, cidrBlock: 10.0.0.0/24}
		- {name: b, type: Isolated, availabilityZone: eu-west-1a, cidrBlock: 10.0.0.128/25}`)
	s.says("Valid", "InvalidSpec", "spec.subnets[1].cidrBlock", "overlaps")
	s.says("Provisioned", "NothingBuilt")
	equal(t, "Ready", "False", f.Conditions(s.o).Get("Ready").Status)
	equal(t, "managed resources", nil, namesOf(s.providerObjects()))
	equal(t, "writes", nil, f.writeLog().lines())

	// Until something is built, the range can still be corrected.
	const listed = "region: eu-west-1\ncidrBlock: 10.1.0.0/16\navailabilityZones: [eu-west-1a]\ntiers: [{name: data, type: Isolated}]\n"
	s.edit(listed)
	p := f.Picture()
	equal(t, "the subnet's zone", "eu-west-1a", p.Subnets[f.WaitSecret("net")["isolatedSubnetIds"]].Zone)
	for _, o := range []*Object{s.composite(), s.o} {
		equal(t, "the count on "+o.GetKind(), nil, o.Object["spec"].(map[string]any)["availabilityZoneCount"])
	}

	needsV2(t, "validation rules at the root of an XRD")
	for patch, want := range map[string]string{
		"availabilityZoneCount: 1":  "not both",
		"region: us-east-1":         "region cannot change",
		"cidrBlock: 10.2.0.0/16":    "cidrBlock cannot change",
		"providerConfigName: other": "providerConfigName cannot change",
		"cidrblock: 10.1.0.0/16":    `unknown field "spec.cidrblock"`,
	} {
		refused(t, f.TryPatch(s.o, "spec: {"+patch+"}"), want)
	}
	_, err := f.TryClaim("both", listed+"availabilityZoneCount: 1")
	refused(t, err, "not both")
}

func TestClaimsOfOneNameInOneAccountShareNothing(t *testing.T) {
	f := parallel(t)
	neighbour := env.NewFixture(t)
	first := f.build(isolated)
	alone, since := f.Picture(), f.mark()

	second := subject{neighbour, neighbour.Apply(`
		apiVersion: aws.netclaim.dev/v1alpha1
		kind: NetworkClaim
		metadata: {name: net}
		spec:
		  providerConfigName: ` + f.Namespace + "\n  " + strings.ReplaceAll(isolated, "\n", "\n  "))}
	second.settle()
	both := f.Picture()
	equal(t, "how many resources AWS holds", 2*len(alone.IDs()), len(both.IDs()))
	for id, group := range both.Groups {
		equal(t, "the ingress of "+id, []Rule{{"-1", -1, -1, id, ""}}, group.Ingress)
		equal(t, "the network of "+id, both.VPCs[group.VPC].Tags[LabelNetwork], group.Tags[LabelNetwork])
	}

	neighbour.Delete(second.o)
	neighbour.WaitGone(second.o)
	equal(t, "AWS without the second", alone, f.Picture())
	for _, w := range since() {
		equal(t, "whether the first network was the target of "+w.line(), false, slices.Contains(alone.IDs(), targetOf(w.Write)))
	}
	f.WaitReady(first.o)
}

func TestSettingsRefuseNewUsesAndStopNothingThatRuns(t *testing.T) {
	f := parallel(t)
	const open = "access: [{namespaces: [$NAMESPACE], providerConfigs: [$NAMESPACE]}], "
	spec := f.ownSettings("allowedRanges: [172.16.0.0/12], tags: {owner: platform}") + isolated
	s := subject{f, f.Claim("net", spec+"tags: {owner: me}")}
	s.says("Valid", "InvalidSpec", "spec.providerConfigName", `providerConfigs: ["`+f.Namespace, "spec.cidrBlock", "172.16.0.0/12", "spec.tags[owner]")
	equal(t, "writes", nil, f.writeLog().lines())

	f.ownSettings(open + "tags: {owner: platform}")
	s.edit(spec + "tags: {team: a}")
	taggedFor := func(team string) (err error) {
		for id, tags := range f.Picture().tagsByID() {
			err = errors.Join(err, differ("the tags of "+id, []string{"platform", team}, []string{tags["owner"], tags["team"]}))
		}
		return err
	}
	f.must(taggedFor("a"))

	since := f.mark()
	f.ownSettings("allowedRegions: [us-east-1], allowedRanges: [172.16.0.0/12], tags: {owner: platform}")
	s.says("Valid", "AcceptedWithWarnings", "spec.region", "spec.cidrBlock", "spec.providerConfigName", "no longer allowed")
	s.submit(spec + "tags: {team: a}\nsecondaryCidrBlocks: [100.64.0.0/16]")
	s.says("Valid", "EditRefused", "spec.secondaryCidrBlocks[0]", "172.16.0.0/12")
	equal(t, "Ready", "True", f.Conditions(s.o).Get("Ready").Status)
	equal(t, "writes under the tighter limits", nil, since().lines())

	s.edit(spec + "tags: {team: b}")
	f.must(taggedFor("b"))
}
