package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/controlplane"
)

// A fleet's networks are each built with one spec, and then edited to another. What the edit places could not be
// worked out from the second spec alone.
func fleet() (first, edited []string) {
	const pooled = "region: eu-west-1\naddressPool: {name: $NAMESPACE}\navailabilityZoneCount: 1\n"
	for i := range 10 {
		base, a, b := oneZone, "{name: b, type: Isolated}", "{name: a, type: Isolated}"
		if i%2 == 0 {
			base = pooled
		}
		one, two := base+"tiers: ["+a+"]\n", base+"tiers: ["+b+", "+a+"]\n"
		switch i {
		case 1:
			one, two = base, base+"cluster: {names: [prod]}\nendpoints: [{service: s3}]\n"
		case 3:
			one, two = inVPC+"availabilityZones: [eu-west-1c]\ntiers: ["+a+"]\n", inVPC+"availabilityZoneCount: 2\ntiers: ["+a+"]\n"
		case 5:
			two = one + "securityGroups: [{name: web, ingress: [{fromPort: 443, cidrBlocks: [0.0.0.0/0]}]}]\n"
		}
		first, edited = append(first, one), append(edited, two)
	}
	return first, edited
}

func (f *Fixture) applyFleet(specs []string) (secrets []map[string]string, networks []subject) {
	f.t.Helper()
	networks = make([]subject, len(specs))
	// The other way round, so that a pool would hand out other ranges.
	for i, spec := range slices.Backward(specs) {
		networks[i] = subject{f, f.Claim(fmt.Sprint("net-", i), spec)}
	}
	for _, s := range networks {
		s.settle()
		f.Eventually(func() error {
			var status struct {
				IsolatedSubnetIDs []string `json:"isolatedSubnetIds"`
			}
			s.Read(s.o, "status", &status)
			return differ("the Secret's subnets", strings.Join(status.IsolatedSubnetIDs, ","), f.WaitSecret(s.o.GetName())["isolatedSubnetIds"])
		})
		secrets = append(secrets, f.Secret(s.o.GetName()))
	}
	return secrets, networks
}

func TestAFleetIsRecoveredFromItsFilesAlone(t *testing.T) {
	t.Parallel()
	var account *awsproxy.Account
	// onNewPlane throws the plane away afterwards. Each has a fixture of the same name, in the same account.
	onNewPlane := func(name string, test func(t *testing.T, f *Fixture)) {
		t.Run(name, func(t *testing.T) {
			e, err := Start(t.Context(), controlplane.Options{Crossplane: crossplane, AWS: env.Plane.AWS, ProviderAWSRate: 50})
			if err != nil {
				t.Fatal(err)
			}
			t.Cleanup(func() { _ = e.Plane.Close() })
			e.Patience = env.Patience
			f := e.NewFixture(t)
			if account == nil {
				account = f.AWS
			}
			f.must(e.Plane.UseAccount(f.ctx, f.Namespace, account))
			f.AWS, f.EC2 = account, account.Client(awsproxy.Test, Region)
			f.EditSettings(func(s *Settings) { s.Installation = "prod" })
			f.addressPool("10.64.0.0/16", "")
			test(t, f)
		})
	}

	first, edited := fleet()
	var secrets []map[string]string
	onNewPlane("before", func(_ *testing.T, f *Fixture) {
		for i, spec := range first {
			f.Claim(fmt.Sprint("net-", i), spec)
		}
		f.applyFleet(first)
		secrets, _ = f.applyFleet(edited)
	})
	onNewPlane("after", func(t *testing.T, f *Fixture) {
		before, since := f.Picture(), f.mark()
		confirm := f.EditSettings(func(s *Settings) { s.Recovery = []string{f.Namespace} })
		recovered, networks := f.applyFleet(edited)
		equal(t, "Secrets", secrets, recovered)
		equal(t, "writes", nil, since().lines())
		equal(t, "AWS", before, f.Picture())
		equal(t, "warnings", "Accepted", f.WaitForReason(networks[0].o, "Valid", "Accepted").Reason)

		s := networks[0]
		f.Eventually(func() error {
			return lacks(errorText(f.DryRunDelete(s.o)), "the control plane that it was recovered from")
		})
		confirm()
		f.Eventually(func() error { return f.TryDelete(s.o) })
		f.WaitGone(s.o)
		equal(t, "VPCs", len(before.VPCs)-1, len(f.Picture().VPCs))
	})
}
