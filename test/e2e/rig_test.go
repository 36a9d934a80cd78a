package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/controlplane"
)

// The tests here use nothing of netclaim's. When they fail, the fault is in the plane or the proxy.

// byHand writes provider-aws's managed resources as a network would, under the name by-hand.
type byHand struct {
	*Fixture
	objects map[string]*Object
}

// add creates or changes a resource, waits until it is Ready, and returns its ID.
func (h byHand) add(name, kind, forProvider string, args ...any) string {
	h.t.Helper()
	version := "v1alpha1"
	if slices.Contains(strings.Fields("VPC VPCCIDRBlock Subnet InternetGateway Address NATGateway RouteTable SecurityGroup"), kind) {
		version = "v1beta1"
	}
	o := h.Apply(fmt.Sprintf(`
		apiVersion: ec2.aws.crossplane.io/%s
		kind: %s
		metadata: {name: $NAMESPACE-%s, labels: {%s: by-hand}}
		spec:
		  providerConfigRef: {name: $NAMESPACE}
		  forProvider: {region: eu-west-1, %s}`, version, kind, name, LabelNetwork, fmt.Sprintf(forProvider, args...)))
	h.WaitReady(o)
	h.objects[name] = o
	return o.GetAnnotations()["crossplane.io/external-name"]
}

// poke has provider-aws look at every resource now, and not at its next poll.
func (h byHand) poke() {
	h.t.Helper()
	for _, o := range h.objects {
		h.Patch(o, fmt.Sprintf(`metadata: {annotations: {poked: %q}}`, time.Now()))
	}
}

func TestProviderAWSRunsEveryKindThroughTheProxy(t *testing.T) {
	f := parallel(t)
	h := byHand{f, map[string]*Object{}}
	const (
		tagged    = `tags: [{key: team, value: a}]`
		atBirth   = `tagSpecifications: [{resourceType: %s, tags: [{key: team, value: a}]}]`
		logGroup  = "arn:aws:logs:eu-west-1:123456789012:log-group:flows"
		logRole   = "arn:aws:iam::123456789012:role/flows"
		logBucket = "arn:aws:s3:::flows/team-a"
	)
	team := Tags{"team": "a"}

	transit := *Call(f, f.EC2.CreateTransitGateway, &ec2.CreateTransitGatewayInput{}).TransitGateway.TransitGatewayId
	peer := *Call(f, f.EC2.CreateVpc, &ec2.CreateVpcInput{CidrBlock: new("10.9.0.0/16")}).Vpc.VpcId

	vpc := h.add("vpc", "VPC", `cidrBlock: 10.0.0.0/16, enableDnsSupport: true, enableDnsHostNames: true, `+tagged)
	h.add("range", "VPCCIDRBlock", `vpcId: %s, cidrBlock: 100.64.0.0/16`, vpc)
	public := h.add("public", "Subnet", `vpcId: %s, availabilityZoneId: euw1-az1, cidrBlock: 10.0.0.0/24, mapPublicIPOnLaunch: true, `+tagged, vpc)
	private := h.add("private", "Subnet", `vpcId: %s, availabilityZoneId: euw1-az2, cidrBlock: 100.64.0.0/24, `+tagged, vpc)
	gateway := h.add("gateway", "InternetGateway", `vpcId: %s, `+tagged, vpc)
	address := h.add("address", "Address", `domain: vpc, `+tagged)
	publicTable := h.add("public-table", "RouteTable", `vpcId: %s, ignoreRoutes: true, associations: [{subnetId: %s}], `+tagged, vpc, public)
	table := h.add("table", "RouteTable", `vpcId: %s, ignoreRoutes: true, associations: [{subnetId: %s}], `+tagged, vpc, private)
	group := h.add("group", "SecurityGroup", `vpcId: %s, groupName: nodes, description: Nodes, ignoreIngress: true, ignoreEgress: true, `+tagged, vpc)
	other := h.add("other", "SecurityGroup", `vpcId: %s, groupName: other, description: Other, ignoreIngress: true, ignoreEgress: true, `+tagged, vpc)
	f.Eventually(func() error { return differ("the gateway's VPC", vpc, f.Picture().Gateways[gateway].VPC) })
	nat := h.add("nat", "NATGateway", `subnetId: %s, allocationId: %s, `+tagged, public, address)
	attachment := h.add("attachment", "TransitGatewayVPCAttachment", `vpcId: %s, transitGatewayId: %s, subnetIds: [%s], `+atBirth,
		vpc, transit, private, "transit-gateway-attachment")
	peering := h.add("peering", "VPCPeeringConnection", `vpcID: %s, peerVPCID: %s, peerRegion: eu-west-1, acceptRequest: true, `+atBirth,
		vpc, peer, "vpc-peering-connection")
	toBucket := h.add("to-bucket", "FlowLog", `vpcId: %s, trafficType: ALL, logDestinationType: s3, s3BucketLogDestination: %q, `+tagged, vpc, logBucket)
	toGroup := h.add("to-group", "FlowLog", `vpcId: %s, trafficType: REJECT, logDestinationType: cloud-watch-logs, cloudWatchLogDestination: %q, deliverLogsPermissionArn: %q, `+tagged,
		vpc, logGroup, logRole)

	appliance := *Call(f, f.EC2.CreateNetworkInterface, &ec2.CreateNetworkInterfaceInput{SubnetId: &public}).NetworkInterface.NetworkInterfaceId
	instance := *Call(f, f.EC2.RunInstances, &ec2.RunInstancesInput{
		SubnetId: &public, ImageId: new("ami-12345678"), InstanceType: types.InstanceTypeT3Micro, MinCount: new(int32(1)), MaxCount: new(int32(1)),
	}).Instances[0].InstanceId
	h.add("out", "Route", `routeTableId: %s, destinationCIDRBlock: 0.0.0.0/0, gatewayId: %s`, publicTable, gateway)
	routes := map[string]Route{}
	for i, r := range []struct{ to, field, target string }{
		{"0.0.0.0/0", "natGatewayId", nat},
		{"10.6.0.0/16", "transitGatewayId", transit},
		{"10.7.0.0/16", "networkInterfaceID", appliance},
		{"10.8.0.0/16", "instanceId", instance},
		{"10.9.0.0/16", "vpcPeeringConnectionId", peering},
	} {
		h.add(fmt.Sprint("route-", i), "Route", `routeTableId: %s, destinationCIDRBlock: %s, %s: %s`, table, r.to, r.field, r.target)
		routes[r.to] = Route{Target: r.target}
	}

	// The second round edits descriptions, and moves each endpoint.
	var s3, sts string
	for _, round := range []struct{ description, table, subnet string }{{"first", table, public}, {"second", publicTable, private}} {
		const rule = `securityGroupId: %s, description: %s, type: %s, protocol: %q, fromPort: %d, toPort: %[5]d, %s: %s`
		h.add("from-range", "SecurityGroupRule", rule, group, round.description, "ingress", "tcp", 443, "cidrBlock", "10.0.0.0/8")
		h.add("from-self", "SecurityGroupRule", rule, group, round.description, "ingress", "-1", -1, "sourceSecurityGroupId", group)
		h.add("from-other", "SecurityGroupRule", rule, group, round.description, "ingress", "udp", 53, "sourceSecurityGroupId", other)
		h.add("from-list", "SecurityGroupRule", rule, group, round.description, "ingress", "tcp", 80, "prefixListId", "pl-12345678")
		h.add("to-all", "SecurityGroupRule", rule, group, round.description, "egress", "-1", -1, "cidrBlock", "0.0.0.0/0")
		s3 = h.add("s3", "VPCEndpoint", `vpcId: %s, serviceName: com.amazonaws.eu-west-1.s3, vpcEndpointType: Gateway, routeTableIds: [%s], `+atBirth,
			vpc, round.table, "vpc-endpoint")
		sts = h.add("sts", "VPCEndpoint", `vpcId: %s, serviceName: com.amazonaws.eu-west-1.sts, vpcEndpointType: Interface, privateDNSEnabled: true, subnetIds: [%s], securityGroupIds: [%s], `+atBirth,
			vpc, round.subnet, other, "vpc-endpoint")
	}

	f.Eventually(func() error {
		got := f.Picture()
		publicRoutes := map[string]Route{"0.0.0.0/0": {Target: gateway}}
		for to := range got.RouteTables[publicTable].Routes {
			if strings.HasPrefix(to, "pl-") {
				publicRoutes[to] = Route{Target: s3}
			}
		}
		return differ("AWS", Picture{
			VPCs: map[string]VPC{
				vpc:  {CIDRs: []string{"10.0.0.0/16", "100.64.0.0/16"}, DNSSupport: true, DNSHostnames: true, Tags: team},
				peer: {CIDRs: []string{"10.9.0.0/16"}, DNSSupport: true},
			},
			Subnets: map[string]Subnet{
				public:  {VPC: vpc, Zone: "eu-west-1b", ZoneID: "euw1-az1", CIDR: "10.0.0.0/24", RouteTable: publicTable, PublicIPs: true, Tags: team},
				private: {VPC: vpc, Zone: "eu-west-1c", ZoneID: "euw1-az2", CIDR: "100.64.0.0/24", RouteTable: table, Tags: team},
			},
			RouteTables: map[string]RouteTable{publicTable: {vpc, publicRoutes, team}, table: {vpc, routes, team}},
			Gateways:    map[string]InternetGateway{gateway: {vpc, team}},
			NATs:        map[string]NATGateway{nat: {public, address, "available", team}},
			Addresses:   map[string]Address{address: {controlplane.Field(h.objects["address"], "status", "atProvider", "publicIp"), team}},
			Groups: map[string]SecurityGroup{
				other: {VPC: vpc, Name: "other", Description: "Other", Tags: team},
				group: {
					VPC: vpc, Name: "nodes", Description: "Nodes", Tags: team,
					Egress: []Rule{{"-1", -1, -1, "0.0.0.0/0", "second"}},
					Ingress: []Rule{
						{"-1", -1, -1, group, "second"},
						{"tcp", 443, 443, "10.0.0.0/8", "second"},
						{"tcp", 80, 80, "pl-12345678", "second"},
						{"udp", 53, 53, other, "second"},
					},
				},
			},
			Endpoints: map[string]Endpoint{
				s3:  {VPC: vpc, Service: "com.amazonaws.eu-west-1.s3", Type: "Gateway", RouteTables: []string{publicTable}, Tags: team},
				sts: {VPC: vpc, Service: "com.amazonaws.eu-west-1.sts", Type: "Interface", PrivateDNS: true, Subnets: []string{private}, Groups: []string{other}, Tags: team},
			},
			Attachments: map[string]Attachment{attachment: {vpc, transit, "available", []string{private}, team}},
			Peerings:    map[string]Peering{peering: {vpc, peer, "active", team}},
			FlowLogs: map[string]FlowLog{
				toBucket: {vpc, "ALL", "s3", logBucket, "", team},
				toGroup:  {vpc, "REJECT", "cloud-watch-logs", logGroup, logRole, team},
			},
		}, got)
	})

	// provider-aws sets an active peering's options each time that it looks at it, on AWS too.
	changes := func() []awsproxy.Write {
		return slices.DeleteFunc(f.AWS.Writes(), func(w awsproxy.Write) bool { return w.Action == "ModifyVpcPeeringConnectionOptions" })
	}
	h.poke()
	for _, o := range h.objects {
		f.WaitReady(o)
		f.WaitFor(o, "Synced", "True")
	}
	settled, reads := len(changes()), f.AWS.Reads(awsproxy.ProviderAWS)
	f.Age("by-hand")
	f.Eventually(func() error {
		return differ("has read each resource again", true, f.AWS.Reads(awsproxy.ProviderAWS) >= reads+len(h.objects))
	})
	f.Consistently(func() error { return differ("writes once settled", nil, changes()[settled:]) })

	Call(f, f.EC2.TerminateInstances, &ec2.TerminateInstancesInput{InstanceIds: []string{instance}})
	Call(f, f.EC2.DeleteNetworkInterface, &ec2.DeleteNetworkInterfaceInput{NetworkInterfaceId: &appliance})
	for _, o := range h.objects {
		f.Delete(o)
	}
	f.Eventually(func() error { return differ("managed resources left", 0, len(f.Managed("by-hand"))) })
	equal(t, "what is left in AWS", []string{peer}, f.Picture().IDs())
}

func TestConsistentlyWaitsForTheFunctionAndTheProvider(t *testing.T) {
	f := parallel(t)
	s := f.build(isolated + "tags: {team: a}")
	whole, vpc := f.Picture(), s.resource("vpc")

	// Only a pass puts the label back, and only provider-aws the tag.
	Call(f, f.EC2.DeleteTags, &ec2.DeleteTagsInput{Resources: []string{whole.idsByKey()["vpc"]}, Tags: []types.Tag{{Key: new("team")}}})
	f.Patch(vpc, "metadata: {labels: {"+LabelNetwork+": null}}")
	f.Consistently(func() error { return differ("the VPC's object exists", true, f.exists(vpc)) })
	equal(t, "the label", "net", vpc.GetLabels()[LabelNetwork])
	equal(t, "AWS", whole, f.Picture())
}

func TestUsageWebhookRefusesADeletion(t *testing.T) {
	needsV2(t, "namespaced Usage")
	f := parallel(t)
	held := f.Apply(`{apiVersion: v1, kind: ConfigMap, metadata: {name: held}}`)
	f.WaitReady(f.Apply(`
		apiVersion: protection.crossplane.io/v1beta1
		kind: Usage
		metadata: {name: hold}
		spec:
		  reason: still needed
		  of: {apiVersion: v1, kind: ConfigMap, resourceRef: {name: held}}`))
	if err := f.TryDelete(held); err == nil || !strings.Contains(err.Error(), "still needed") {
		t.Errorf("want the Usage's reason, got %v", err)
	}
}

func TestComponentsComeBackAfterACrash(t *testing.T) {
	f := env.NewFixture(t)
	for _, c := range []controlplane.Component{controlplane.Crossplane, controlplane.ProviderAWS, controlplane.Function, controlplane.Provider} {
		f.Plane.Kill(c)
		equal(t, fmt.Sprint(c, " runs when killed"), false, f.Plane.PID(c) != 0)
		f.must(f.Plane.Restart(t.Context(), c))
	}
	vpc := byHand{f, map[string]*Object{}}.add("vpc", "VPC", "cidrBlock: 10.0.0.0/16")
	equal(t, "what is in AWS", []string{vpc}, f.Picture().IDs())
}

func TestEditsOfTheSettingsAreUndoneOneByOne(t *testing.T) {
	f := parallel(t)
	allowed := func() (resources []string) {
		config := &Object{}
		config.SetAPIVersion("apiextensions.crossplane.io/v1beta1")
		config.SetKind("EnvironmentConfig")
		config.SetName("netclaim")
		var settings Settings
		f.Read(config, "data", &settings)
		for _, access := range settings.Access {
			if slices.Contains(access.Namespaces, f.Namespace) {
				resources = append(resources, access.Resources...)
			}
		}
		return resources
	}
	undo := f.Allow(Access{Resources: []string{"tgw-1"}})
	f.Allow(Access{Resources: []string{"tgw-2"}})
	equal(t, "after two edits", []string{"tgw-1", "tgw-2"}, allowed())
	undo()
	equal(t, "after undoing the first", []string{"tgw-2"}, allowed())
}
