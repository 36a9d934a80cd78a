package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/netclaim/netclaim/test/awsproxy"
)

func TestDatabasesGetTheirSubnetGroupsAndTheFlowLogOutlivesTheNetwork(t *testing.T) {
	f := parallel(t)
	f.AllowRoles()
	spec := f.Example("databases.yaml")
	s, got := f.buildProven("%s", spec)
	vpc := s.published().VPCID
	logGroup, role := "/netclaim/flow-logs/"+vpc, "netclaim-flow-logs-"+vpc
	groups := func() map[string][]string {
		subnets := sorted(s.published().Isolated)
		return map[string][]string{"netclaim-rds-" + vpc + "-data": subnets, "netclaim-elasticache-" + vpc + "-data": subnets}
	}
	services := f.Services()
	equal(t, "subnet groups", groups(), services.SubnetGroups)
	equal(t, "log groups", map[string]int{logGroup: 30}, services.LogGroups)
	equal(t, "roles", []string{role}, ids(services.Roles))
	f.must(lacks(services.Roles[role].Trust, "vpc-flow-logs.amazonaws.com", "aws:SourceAccount", f.AWS.ID, "aws:SourceArn"))
	groupARN := "arn:aws:logs:" + Region + ":" + f.AWS.ID + ":log-group:" + logGroup
	f.must(lacks(strings.Join(services.Roles[role].Policies, ""), "logs:PutLogEvents", groupARN))
	_, log := theOnly(f, got.FlowLogs)
	equal(t, "the log", FlowLog{vpc, "ALL", "cloud-watch-logs", groupARN, "arn:aws:iam::" + f.AWS.ID + ":role/" + role, log.Tags}, log)

	s.change("%s", strings.NewReplacer("Count: 2", "Count: 3", "Days: 30", "Days: 90").Replace(spec))
	equal(t, "subnet groups with a third zone", groups(), f.Services().SubnetGroups)

	s.deleteOnceFree()
	s.waitErased()
	equal(t, "what is left beside EC2", awsproxy.Services{LogGroups: map[string]int{logGroup: 90}}, f.Services())
}

func TestTheFirewallExampleSendsEachZoneThroughItsOwnEndpointAndBack(t *testing.T) {
	f := parallel(t)
	s, before := f.buildProven("%s", f.Example("firewall.yaml", "routes"))
	id, spec := s.published().ResourceIDs, f.Example("firewall.yaml")
	firewalls := map[string]string{}
	for i, zone := range []string{"euw1-az1", "euw1-az2"} {
		firewalls[zone] = *Call(f, f.EC2.CreateVpcEndpoint, &ec2.CreateVpcEndpointInput{
			VpcId: new(id["vpc"]), VpcEndpointType: types.VpcEndpointTypeGatewayLoadBalancer,
			ServiceName: new("com.amazonaws.vpce." + Region + ".vpce-svc-1"), SubnetIds: []string{id["subnet/firewall/"+zone]},
		}).VpcEndpoint.VpcEndpointId
		spec = strings.ReplaceAll(spec, fmt.Sprint("vpce-0123456789abcdef", i+1), firewalls[zone])
		f.Allow(Access{Resources: []string{firewalls[zone]}})
	}

	keptRoutes := f.keepsRoutes()
	got, _ := s.change("%s", spec)
	keptRoutes()
	for zone, firewall := range firewalls {
		private := id["subnet/private/"+zone]
		equal(t, "the way out of "+zone, map[string]string{"0.0.0.0/0": firewall}, targetsOf(got, private))
		equal(t, "the way on from the firewall", before.Egress(private), got.Egress(id["subnet/firewall/"+zone]))
		equal(t, "the way back", map[string]string{"0.0.0.0/0": id["internet-gateway"], got.Subnets[private].CIDR: firewall},
			targetsOf(got, id["subnet/public/"+zone]))
	}
}

func TestListedSubnetsBecomeATierThatHoldsAnEndpointAndStillGoesInOrder(t *testing.T) {
	f := parallel(t)
	const network = `
		apiVersion: aws.netclaim.dev/v1alpha1
		kind: XNetwork
		metadata: {name: $NAMESPACE}
		spec: {providerConfigName: $NAMESPACE, region: eu-west-1, cidrBlock: 10.0.0.0/16, egress: {mode: None}, %s}`
	const tier = "availabilityZones: [euw1-az1], tiers: [{name: apps, cidrBlocks: {euw1-az1: 10.0.7.0/24}}"
	s := subject{f, f.Apply(fmt.Sprintf(network, "subnets: [{name: one, type: Private, availabilityZone: euw1-az1, cidrBlock: 10.0.7.0/24}]"))}
	s.settle()
	before, since := f.Picture(), f.mark()

	f.Apply(fmt.Sprintf(network, tier+"]"))
	equal(t, "what AWS holds", before.IDs(), s.prove(since).IDs())
	for _, action := range since().actions() {
		equal(t, action+" is about tags", true, strings.HasSuffix(action, "Tags"))
	}
	equal(t, "the tier", ids(before.Subnets), s.published().ByTier["apps"])

	f.Apply(fmt.Sprintf(network, tier+", {name: data, type: Isolated}], endpoints: [{service: sts, tier: apps}]"))
	_, endpoint := theOnly(f, s.prove(since).Endpoints)
	equal(t, "the endpoint's subnets", ids(before.Subnets), endpoint.Subnets)

	since = f.mark()
	s.deleteOnceFree()
	s.waitErased()
	// The endpoint serves the other subnet to the last, and AWS keeps its own until it has left.
	done := slices.DeleteFunc(since(), func(w keyedWrite) bool {
		return w.Error != "" || w.Action != "DeleteSubnet" && w.Action != "DeleteVpcEndpoints"
	})
	equal(t, "the order", []string{"DeleteSubnet", "DeleteVpcEndpoints", "DeleteSubnet"}, done.actions())
}
