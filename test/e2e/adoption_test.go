package e2e

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/controlplane"
)

const deleteInAWS = "deletionPolicy: Delete\n"

// adopt imports a VPC, applies the claim, and fails the test if that changes AWS.
func (f *Fixture) adopt(vpc string) (subject, Import) {
	f.t.Helper()
	imported, unchanged := f.Import(vpc, "provider-aws"), f.KeepsAllButOwnTags()
	s := f.build(imported.With(""))
	s.says("Verified", "Sound")
	unchanged()
	return s, imported
}

func TestARunningVPCIsAdoptedEditedAndDeleted(t *testing.T) {
	t.Parallel()
	for _, name := range slices.Sorted(maps.Keys(Shapes)) {
		t.Run(name, func(t *testing.T) {
			f := parallel(t)
			vpc := Shapes[name](f)
			s, imported := f.adopt(vpc.ID)
			equal(t, "the VPC in the Secret", vpc.ID, f.WaitSecret("net")["vpcId"])
			equal(t, "the name on the VPC", f.Namespace+"/net", f.Picture().VPCs[vpc.ID].Tags["aws.netclaim.dev/network"])

			before, keepsRoutes := f.Picture(), f.keepsRoutes()
			extra := map[string]any{"name": "extra", "type": "Isolated", "availabilityZones": []string{"eu-west-1a"}}
			imported.Spec["tiers"] = append(imported.Spec["tiers"].([]any), extra)
			s.edit(imported.With(deleteInAWS + "resourceTags: {subnet: {edited: yes please}}"))
			keepsRoutes()
			after := f.Picture()
			equal(t, "subnets", len(before.Subnets)+1, len(after.Subnets))
			for id, was := range before.Subnets {
				was.Tags["edited"] = "yes please"
				equal(t, "the subnet "+id, was, after.Subnets[id])
			}

			if vpc.Clear != nil {
				f.Eventually(func() error { return lacks(errorText(f.DryRunDelete(s.o)), "which netclaim does not manage") })
				vpc.Clear()
			}
			f.Eventually(func() error { return f.TryDelete(s.o) })
			f.WaitGone(s.o)
			after = f.Picture()
			_, remains := after.VPCs[vpc.ID]
			equal(t, "what is left", []any{false, 0}, []any{remains, len(after.Subnets) + len(after.Gateways) + len(after.Addresses)})
		})
	}
}

func errorText(err error) string {
	if err == nil {
		return "no error"
	}
	return err.Error()
}

func TestASharedTableIsMovedWholeAndNotSplitOnProviderAWS(t *testing.T) {
	f := parallel(t)
	o := accountOwner{f}
	vpc := o.vpc("10.0.0.0/16")
	public, private := o.tier(vpc, "ab", 0, "public-%s"), o.tier(vpc, "ab", 10, "private-%s")
	o.table(vpc, o.internetGateway(vpc), public...)
	o.route(o.mainTable(vpc), "0.0.0.0/0", o.publicNAT(public[0]))
	s, imported := f.adopt(vpc)

	since := f.mark()
	s.submit(imported.With("egress: {mode: PerZone}"))
	s.says("Valid", "EditRefused", "private in eu-west-1b shares the route table "+o.mainTable(vpc), "provider-aws cannot move a subnet")
	equal(t, "writes", nil, since().lines())

	keepsRoutes := f.keepsRoutes()
	s.edit(imported.With("egress: {mode: Single, zones: [eu-west-1b]}"))
	keepsRoutes()
	p := f.Picture()
	main := Call(f, f.EC2.DescribeRouteTables, &ec2.DescribeRouteTablesInput{RouteTableIds: []string{o.mainTable(vpc)}}).RouteTables[0]
	out := slices.IndexFunc(main.Routes, func(r types.Route) bool { return r.NatGatewayId != nil })
	equal(t, "where the private subnets go out", []any{2, public[1]}, []any{len(main.Routes), p.NATs[*main.Routes[out].NatGatewayId].Subnet})
	equal(t, "subnets", len(public)+len(private), len(p.Subnets))
}

func TestNothingIsBoundUntilTheSpecAgrees(t *testing.T) {
	f := parallel(t)
	vpc := sharedTables(f).ID
	since, wrong := f.mark(), inVPC+"adopt: {vpcId: "+vpc+"}\n"
	s := subject{f, f.Claim("net", wrong)}
	s.says("Valid", "InvalidSpec", "spec.adopt.vpcId", "is not open to namespace", "adopt: [")

	imported := f.Import(vpc, "provider-aws")
	s.submit(imported.With("egress: {mode: PerZone}\ntags: {env: prod}"))
	s.says("Valid", "DiffersFromAWS", "has a NAT gateway in eu-west-1b", "lacks the tag env")
	equal(t, "objects", nil, namesOf(s.providerObjects()))

	// A second claim of the same VPC waits behind the first, and is refused for good once that has it.
	second := subject{f, f.Claim("second", imported.With(""))}
	second.says("Valid", "AlreadyExists", "another network of this control plane")
	equal(t, "writes", nil, since().lines())
	s.edit(imported.With(""))
	second.says("Valid", "AlreadyExists", "another network of this control plane")
	equal(t, "the second claim's objects", nil, namesOf(second.providerObjects()))
}

func TestKillingAControllerDuringAdoptionChangesNothing(t *testing.T) {
	f := env.NewFixture(t)
	vpc := sharedTables(f).ID
	imported, unchanged := f.Import(vpc, "provider-aws"), f.KeepsAllButOwnTags()
	// The new group is not adopted, and a provider that dies while creating one needs a person's help.
	f.AWS.Set(func(aws *awsproxy.Behaviour) {
		aws.Faults = []awsproxy.Fault{{Action: "DescribeSecurityGroups", Caller: awsproxy.ProviderAWS, Error: awsproxy.ErrDenied}}
	})
	s := subject{f, f.Claim("net", imported.With(""))}
	// Each is killed as soon as the adoption has got a step further.
	bound := -1
	for _, c := range []controlplane.Component{controlplane.Provider, controlplane.Crossplane, controlplane.ProviderAWS, controlplane.Function} {
		f.Eventually(func() error {
			objects := len(f.Managed("net"))
			further := objects > max(bound, 0) || f.Conditions(s.o).Get("Provisioned").Reason == "ResourceFailed" && bound == objects
			if further {
				bound = objects
			}
			return differ("has got further", true, further)
		})
		f.Plane.Kill(c)
		t.Logf("Killed %s at %d objects", c, bound)
		time.Sleep(time.Second)
		f.must(f.Plane.Restart(f.ctx, c))
	}
	f.AWS.Set(func(aws *awsproxy.Behaviour) { aws.Faults = nil })
	s.prod(s.providerObjects()...)
	s.settle()
	s.says("Verified", "Sound")
	unchanged()
}

func TestAClaimIsEditedFromExistingToAdopt(t *testing.T) {
	f := parallel(t)
	vpc := sharedTables(f).ID
	f.Allow(Access{Resources: []string{vpc}})
	subnets := strings.Join(slices.Sorted(maps.Keys(f.Picture().Subnets)), ", ")
	s := f.build("region: eu-west-1\nexisting: {vpcId: " + vpc + ", subnetIds: [" + subnets + "], verification: Warn}")
	before, imported, unchanged := f.WaitSecret("net"), f.Import(vpc, "provider-aws"), f.KeepsAllButOwnTags()

	s.submit(imported.With("egress: {mode: None}"))
	s.says("Valid", "DiffersFromAWS", "gives it no default route")
	f.WaitReady(s.o)
	s.edit(imported.With(""))
	unchanged()
	after := f.Secret("net")
	for _, name := range []string{"vpcId", "subnetIds", "publicSubnetIds", "privateSubnetIds"} {
		equal(t, name, before[name], after[name])
	}
}

func TestAnOrphanedNetworkGetsNoTwinAndIsTakenOverUnderAnotherName(t *testing.T) {
	f := parallel(t)
	spec := oneZone + orphan + "cluster: {names: [prod]}\n"
	s := f.build(spec)
	was := f.WaitSecret("net")
	s.leavesAWS(f.Picture(), f.mark())

	since, unchanged := f.mark(), f.KeepsAllButOwnTags()
	again := subject{f, f.Claim("net", spec)}
	again.says("Valid", "AlreadyExists", "AWS already has "+was["vpcId"], "adopt: {vpcId: "+was["vpcId"]+"}")
	f.Delete(again.o)
	f.WaitGone(again.o)
	equal(t, "writes", nil, since().lines())

	f.Allow(Access{Adopt: []string{was["vpcId"]}})
	renamed := subject{f, f.Claim("renamed", spec+"adopt: {vpcId: "+was["vpcId"]+"}")}
	renamed.settle()
	unchanged()
	equal(t, "the Secret", was, f.WaitSecret("renamed"))
	equal(t, "the name on the VPC", f.Namespace+"/renamed", f.Picture().VPCs[was["vpcId"]].Tags["aws.netclaim.dev/network"])
}

func TestImportSaysWhyItCannotRead(t *testing.T) {
	f := parallel(t)
	vpc := onTheMainTable(f).ID
	fails := func(region, id string, phrases ...string) {
		t.Helper()
		out, problem, err := f.Netclaim("import", id, "--region", region)
		refused(t, err, "exit status 1")
		equal(t, "the output", "", out)
		f.must(lacks(problem, phrases...))
	}
	fails("us-east-1", vpc, "sees no VPC "+vpc+" in us-east-1", "the region")
	fails(Region, "vpc-0123456789abcdef0", "sees no VPC vpc-0123456789abcdef0")
	f.AWS.Set(func(aws *awsproxy.Behaviour) {
		aws.Faults = []awsproxy.Fault{{Action: "DescribeFlowLogs", Error: awsproxy.ErrDenied}}
	})
	fails(Region, vpc, "cannot call ec2:DescribeFlowLogs", "allow it")
}
