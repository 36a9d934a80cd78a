package fn_test

import (
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/object"
)

// secret is what the tenant's connection Secret holds.
func (n *network) secret() map[string]string {
	values := map[string]string{}
	for key, value := range n.Find("Secret", n.flavour.namespace, "net").Get("data") {
		text, err := base64.StdEncoding.DecodeString(value.GetStringValue())
		if err != nil {
			n.t.Fatal(err)
		}
		values[key] = string(text)
	}
	return values
}

func TestTheStatusAndTheSecretListSubnetsByZone(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, "availabilityZones: [eu-west-1c, eu-west-1a], securityGroups: [{name: web}], "+
			"tiers: ["+defaultTiers+", {name: db, type: Isolated}, {name: pods, role: Pods}, {name: batch}]")
		ids := func(tier string) []string {
			return []string{n.id("subnet/" + tier + "/eu-west-1a"), n.id("subnet/" + tier + "/eu-west-1c")}
		}
		list := func(tier string) string { return strings.Join(ids(tier), ",") }
		inZone := func(i int) string {
			return fmt.Sprintf(`{"batch":%q,"db":%q,"pods":%q,"private":%q,"public":%q}`, ids("batch")[i], ids("db")[i], ids("pods")[i], ids("private")[i], ids("public")[i])
		}
		equal(t, "Secret", n.secret(), map[string]string{
			"region": "eu-west-1", "vpcId": n.id("vpc"), "cidrBlock": "10.0.0.0/16", "availabilityZones": "eu-west-1a,eu-west-1c",
			"subnetIds": list("public") + "," + list("private"), "publicSubnetIds": list("public"), "privateSubnetIds": list("private"),
			"isolatedSubnetIds": list("db"), "podSubnetIds": list("pods"),
			"securityGroupIds": fmt.Sprintf(`{"nodes":%q,"web":%q}`, n.id("group/nodes"), n.id("group/web")),
			"subnetsByZone":    `{"eu-west-1a":` + inZone(0) + `,"eu-west-1c":` + inZone(1) + "}",
		})

		s := n.status()
		equal(t, "tiers", s.SubnetIDsByTier, map[string][]string{"public": ids("public"), "private": ids("private"), "db": ids("db"), "pods": ids("pods"), "batch": ids("batch")})
		equal(t, "lists", [][]string{s.PublicSubnetIDs, s.PrivateSubnetIDs, s.IsolatedSubnetIDs, s.PodSubnetIDs}, [][]string{ids("public"), ids("private"), ids("db"), ids("pods")})
		equal(t, "NAT addresses", len(s.NATPublicIPs), 2)
		equal(t, "resources that are not ready", s.Resources, nil)
		equal(t, "IDs", len(s.ResourceIDs), len(n.aws))
		for key, id := range s.ResourceIDs {
			equal(t, key, id, n.id(key))
		}

		keys := slices.Sorted(maps.Keys(n.secret()))
		n.edit("availabilityZones: [eu-west-1c, eu-west-1a]")
		equal(t, "keys once there are no pod subnets", slices.Sorted(maps.Keys(n.secret())), keys)
		equal(t, "pod subnets", n.secret()["podSubnetIds"], "")
	})
}

func TestAListIsCompleteOrAbsent(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.start(t, "availabilityZoneCount: 2")
		n.stall("subnet/private/euw1-az2")
		equal(t, "subnets while one is missing", n.status().SubnetStatus, api.SubnetStatus{})
		equal(t, "Secret while one is missing", n.secret(), nil)

		n.settle()
		status, secret := n.status().SubnetStatus, n.secret()
		n.write("availabilityZoneCount: 3")
		n.stall("nat/euw1-az3")
		equal(t, "subnets while a new zone has no way out", n.status().SubnetStatus, status)
		equal(t, "Secret while a new zone has no way out", n.secret(), secret)
	})
}

func TestAnIDLeavesTheSecretBeforeItsResourceGoes(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		const subnet = "subnet/private/euw1-az3"
		n := f.build(t, "")
		id := n.id(subnet)
		n.write("availabilityZoneCount: 2")
		if n.Claim != nil {
			for range 8 {
				n.pass()
			}
			n.want("Provisioned=False/Removing")
			equal(t, "the subnet stays while the Secret lags", n.Composed[subnet] != nil, true)
		}
		n.stall(subnet)
		equal(t, "the subnet is deleted", n.Composed[subnet] == nil, true)
		equal(t, "the Secret names it", strings.Contains(fmt.Sprint(n.secret()), id), false)
		n.want("Ready=True")
	})
}

func TestAStuckSubnetKeepsItsWayOut(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		const subnet = "subnet/private/euw1-az3"
		n := f.build(t, "")
		stuck := n.Composed[subnet]
		n.write("availabilityZoneCount: 2")
		n.stall(subnet)
		n.SetCondition(stuck, "Synced", "False", "ReconcileError", "DependencyViolation")
		n.stall(subnet)
		n.want("Provisioned=False/RemovalStuck: cannot delete " + subnet + ": DependencyViolation")
		n.want("Ready=True")
		wantWords(t, "touched", n.settle(), wholeZone("-", "euw1-az3"))
	})
}

func TestADependencyThatFaltersDisturbsNothing(t *testing.T) {
	faults := map[string]func(n *network, key string){
		"readiness":    func(n *network, key string) { n.SetCondition(n.Composed[key], "Ready", "False", "Unavailable", "") },
		"its provider": func(n *network, key string) { n.fail(key, "throttled") },
		"its status and ID": func(n *network, key string) {
			delete(n.Composed[key], "status")
			delete(n.Composed[key].Get("metadata", "annotations"), "crossplane.io/external-name")
		},
	}
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, small+"endpoints: [{service: s3}, {service: sts}], transitGateway: {id: tgw-1, destinationCidrBlocks: [10.9.0.0/16]}", open)
		sound, before := n.last.Response.GetDesired(), n.status()
		for faltering := range n.aws {
			for lost, fault := range faults {
				kept := n.Composed[faltering].Clone()
				fault(n, faltering)
				p, err := n.Call()
				if err != nil {
					t.Fatal(err)
				}
				n.Composed[faltering] = kept

				desired := p.Response.GetDesired()
				for key, r := range sound.GetResources() {
					was, now := object.From(r.GetResource()), object.From(desired.GetResources()[key].GetResource())
					if now == nil || now.Annotation("crossplane.io/paused") == "true" || !object.Contains(now.At("spec", "forProvider"), was.At("spec", "forProvider")) {
						t.Errorf("when %s loses %s, %s is dropped, paused or blanked", faltering, lost, key)
					}
				}
				var after api.NetworkStatus
				if err := object.From(desired.GetComposite().GetResource()).Get("status").Decode(&after); err != nil {
					t.Fatal(err)
				}
				after.Resources = before.Resources
				equal(t, "status when "+faltering+" loses "+lost, after, before)
			}
		}
	})
}

func TestResourcesAreLabelledAndTagged(t *testing.T) {
	onEachProvider(t, func(t *testing.T, f flavour) {
		n := f.build(t, small+"tags: {team: a, use: all}, tiers: [{name: public, type: Public, tags: {use: edge}}]", settings("tags: {owner: platform}"))
		for key, o := range n.Composed {
			equal(t, "labels of "+key, o.Label(api.LabelNetworkNamespace)+"/"+o.Label(api.LabelNetwork), "team-a/net")
			if tags := n.tags(key); len(tags) > 0 {
				equal(t, "tags of "+key, []string{tags["team"], tags["owner"], tags[api.TagNetwork], tags[api.TagResource]}, []string{"a", "platform", "team-a/net", key})
			}
		}
		const key = "subnet/public/euw1-az1"
		subnet := n.Composed[key]
		equal(t, "labels", []string{subnet.Label(api.LabelZone), subnet.Label(api.LabelTier), subnet.Label(api.LabelType), subnet.Label(api.LabelPrimary)},
			[]string{"euw1-az1", "public", "Public", "true"})
		equal(t, "tags", n.tags(key), map[string]string{
			"Name": "team-a-net-subnet-public-euw1-az1", api.TagNetwork: "team-a/net", api.TagResource: key,
			"team": "a", "use": "edge", "owner": "platform", "kubernetes.io/role/elb": "1",
		})
	})
}

func TestThePlatformsNetworkHasAnEmptyNamespaceLabel(t *testing.T) {
	t.Parallel()
	label := platform.build(t, small).Composed["vpc"].At("metadata", "labels", api.LabelNetworkNamespace)
	equal(t, "label", label.AsInterface(), any(""))
}

func TestANetworkLeavesSomeoneElsesSecretAlone(t *testing.T) {
	t.Parallel()
	n := namespaced.start(t, small, "{apiVersion: v1, kind: Secret, metadata: {name: net, namespace: team-a}}")
	n.settle()
	n.want("Provisioned=False/SecretTaken: the Secret net is not this network's; name another in spec.writeConnectionSecretToRef")
	n.want("Ready=False")
	wantWords(t, "Secrets", n.keys("secret/"), "")

	n.edit(small + "writeConnectionSecretToRef: null")
	equal(t, "the default Secret", n.Find("Secret", "team-a", "net-connection").Label(managed.LabelID), n.Composed["vpc"].Label(managed.LabelID))
}

func TestAClaimsSecretMustBeOneThatCrossplaneWillWrite(t *testing.T) {
	t.Parallel()
	secret := func(rest string) string {
		return "{apiVersion: v1, kind: Secret, metadata: {name: net, namespace: team-a" + rest + "}"
	}
	const taken = "Valid=False/InvalidSecret: spec.writeConnectionSecretToRef.name: …not this network's"
	for other, want := range map[string]string{
		secret("}"): taken,
		secret(", ownerReferences: [{uid: other, controller: true}]}, type: connection.crossplane.io/v1alpha1"): taken,
		secret("}, type: connection.crossplane.io/v1alpha1"):                                                    "Valid=True",
	} {
		n := claim.start(t, small, other)
		n.settle()
		n.want(want)
	}
	n := claim.start(t, small+"writeConnectionSecretToRef: {name: My Secret}")
	n.pass()
	n.want(`Valid=False/InvalidSecret: spec.writeConnectionSecretToRef.name: Invalid value: "My Secret"`)
}
