package e2e

import (
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/netclaim/netclaim/test/awsproxy"
)

const noEgress = "egress: {mode: None}\n"

func TestSecondaryRangeComesBeforeItsPodTierAndOutlivesIt(t *testing.T) {
	f := parallel(t)
	const base = oneZone + noEgress + "cluster: {names: [blue]}\n"
	s := f.build(base + "tiers: [{name: private}]")
	vpc, private := s.published().VPCID, s.published().Private

	// Cluster API adds this tag. The provider would remove it if the network had not declared it.
	accountOwner{f}.tag(private[0], "kubernetes.io/cluster/blue=shared")
	before := s.prove(f.mark())
	equal(t, "the consumer's tag", "shared", before.Subnets[private[0]].Tags["kubernetes.io/cluster/blue"])

	got, writes := s.change(base + `
		secondaryCidrBlocks: [100.64.0.0/16]
		tiers: [{name: pods, role: Pods, within: 100.64.0.0/16}, {name: private}]`)
	pods := got.Subnets[s.published().Pods[0]]
	equal(t, "the VPC's ranges", []string{"10.0.0.0/16", "100.64.0.0/16"}, got.VPCs[vpc].CIDRs)
	equal(t, pods.CIDR+" is in the new range", true, netip.MustParsePrefix("100.64.0.0/16").Overlaps(netip.MustParsePrefix(pods.CIDR)))
	equal(t, "the pod subnet's roles", []string{"1", ""}, []string{pods.Tags["kubernetes.io/role/cni"], pods.Tags["kubernetes.io/role/internal-elb"]})
	equal(t, "the subnets that a cluster was given", private, s.published().Private)
	writes.allBefore(t, "AssociateVpcCidrBlock", "CreateSubnet")

	got, writes = s.change(base + "tiers: [{name: private}]")
	equal(t, "AWS with both removed", before, got)
	writes.allBefore(t, "DeleteSubnet", "DisassociateVpcCidrBlock")
}

func TestPeeringIsAcceptedOnlyWithThePlatformsSay(t *testing.T) {
	f := parallel(t)
	const base = oneZone + noEgress + "tiers: [{name: private}, {name: data, type: Isolated}]\n"
	peer := accountOwner{f}.vpc("10.9.0.0/16")
	f.Allow(Access{Resources: []string{peer}})
	since := f.mark()
	s := subject{f, f.Claim("net", base+"peerings: [{name: shared, vpcId: "+peer+", destinationCidrBlocks: [10.9.0.0/24]}]")}
	s.says("Provisioned", "WaitingForAcceptance", "pcx-")

	s.submit(base + "peerings: [{name: shared, vpcId: " + peer + ", accept: true, destinationCidrBlocks: [10.9.0.0/24]}]")
	s.says("Valid", "EditRefused", "spec.peerings[0].accept", "acceptPeering")
	id, peering := theOnly(f, f.Picture().Peerings)
	equal(t, "the peering on the tenant's say", "pending-acceptance", peering.State)
	equal(t, "writes that name it", nil, since().naming(id))

	f.Allow(Access{AcceptPeering: []string{peer}})
	got := s.prove(since)
	private, data := s.published().Private[0], s.published().Isolated[0]
	equal(t, "the peering on the platform's say", "active", got.Peerings[id].State)
	equal(t, "private routes", map[string]string{"10.9.0.0/24": id}, targetsOf(got, private))
	equal(t, "isolated routes", nil, targetsOf(got, data))

	since = f.mark()
	got, _ = s.change(base+`
		peerings: [{name: renamed, vpcId: %s, accept: true, remoteDnsResolution: true}]
		routes: [{name: backups, tiers: [data], destinationCidrBlock: 10.9.1.0/24, peering: renamed}]`, peer)
	equal(t, "private routes", nil, targetsOf(got, private))
	equal(t, "a route for one tier", map[string]string{"10.9.1.0/24": id}, targetsOf(got, data))
	equal(t, "remote DNS resolution is turned on", true, len(since().naming("RequesterPeeringConnectionOptions.AllowDnsResolutionFromRemoteVpc=true")) > 0)

	got, writes := s.change(base)
	equal(t, "peerings", nil, got.Peerings)
	equal(t, "writes that remove it", []string{"DeleteRoute", "DeleteVpcPeeringConnection"}, writes.actions())
}

func TestFlowLogsMoveFromABucketToALogGroup(t *testing.T) {
	const (
		bucket = "arn:aws:s3:::flows/team-a"
		group  = "arn:aws:logs:eu-west-1:123456789012:log-group:flows"
		role   = "arn:aws:iam::123456789012:role/flows"
	)
	f := parallel(t)
	f.Allow(Access{Resources: []string{"arn:aws:s3:::flows/*", group, role}})
	s, got := f.buildProven(isolated+"flowLogs: {destinationArn: %q}", bucket)
	vpc := s.published().VPCID
	_, log := theOnly(f, got.FlowLogs)
	equal(t, "the log to a bucket", FlowLog{vpc, "ALL", "s3", bucket, "", log.Tags}, log)

	// provider-aws does not notice that AWS has not created the new log.
	f.AWS.Set(func(b *awsproxy.Behaviour) { b.FlowLogFailure = "Access Denied for LogDestination" })
	since := f.mark()
	s.submit(isolated + fmt.Sprintf("flowLogs: {destinationArn: %q, roleArn: %q, trafficType: Reject}", group, role))
	s.says("Provisioned", "ResourceFailed", "AWS did not create the flow log", "check that "+group+" exists")
	f.Consistently(func() error { return differ("logs while the new one fails", got.FlowLogs, f.Picture().FlowLogs) })

	f.AWS.Set(func(b *awsproxy.Behaviour) { b.FlowLogFailure = "" })
	for _, o := range s.providerObjects() {
		if o.GetKind() == "FlowLog" {
			f.ageOne(o)
		}
	}
	got = s.prove(since)
	_, log = theOnly(f, got.FlowLogs)
	equal(t, "the log to a group", FlowLog{vpc, "REJECT", "cloud-watch-logs", group, role, log.Tags}, log)
	since().allBefore(t, "CreateFlowLogs", "DeleteFlowLogs")

	got, _ = s.change(isolated)
	equal(t, "flow logs", nil, got.FlowLogs)
}

func TestPrivateEKSNetworkReachesAWSThroughEndpoints(t *testing.T) {
	f := parallel(t)
	const (
		base      = inVPC + noEgress + "availabilityZoneCount: 2\n"
		forEKS    = base + "cluster: {type: EKS}\n"
		endpoints = "endpoints: [{service: ec2}, {service: ecr.api}, {service: ecr.dkr}, {service: sts}, {service: s3, policy: %q}]\n"
		readOnly  = `{"Statement":[{"Action":["s3:GetObject"],"Effect":"Allow","Principal":"*","Resource":"*"}]}`
	)
	f.AWS.Set(func(b *awsproxy.Behaviour) { b.RewritesPolicies = true })
	s := subject{f, f.Claim("net", forEKS+"tiers: [{name: private}]")}
	s.says("Valid", "InvalidSpec", "add endpoints for ec2, ecr.api, ecr.dkr, s3, sts")

	before, writes := s.change(forEKS+endpoints+"tiers: [{name: private}]", readOnly)
	status := s.published()
	equal(t, "the subnets for EKS", status.Private, status.EKS.VPCConfig.SubnetIDs)
	equal(t, "gateways", nil, append(ids(before.Gateways), ids(before.NATs)...))
	equal(t, "endpoints", endpointsFor(before, status, status.Private), endpointsByService(before))
	equal(t, "who may call the interface endpoints", []string{"tcp 10.0.0.0/16"}, httpsSources(before.Groups[status.Groups["endpoints"]]))
	equal(t, "writes of the policy", []string{"CreateVpcEndpoint"}, writes.naming("GetObject"))

	got, writes := s.change(forEKS+endpoints+"tiers: [{name: private}, {name: data, type: Isolated}]", "")
	equal(t, "endpoints with another tier", endpointsFor(got, status, slices.Concat(status.Private, s.published().Isolated)), endpointsByService(got))
	equal(t, "their IDs", sorted(ids(before.Endpoints)), sorted(ids(got.Endpoints)))
	equal(t, "another policy is written", true, len(writes.naming("PolicyDocument")) > len(writes.naming("GetObject")))

	got, _ = s.change(base + "tiers: [{name: private}, {name: data, type: Isolated}]")
	equal(t, "endpoints", nil, got.Endpoints)
	equal(t, "subnets", sorted(slices.Concat(status.Private, s.published().Isolated)), sorted(ids(got.Subnets)))
	equal(t, "groups", []string{status.Groups["nodes"]}, ids(got.Groups))
}

// endpointsFor returns the endpoints that EKS needs, with the gateway endpoint serving these subnets.
func endpointsFor(p Picture, status publication, served []string) map[string]Endpoint {
	var tables []string
	for _, subnet := range served {
		tables = append(tables, p.Subnets[subnet].RouteTable)
	}
	want := map[string]Endpoint{"s3": {VPC: status.VPCID, Type: "Gateway", RouteTables: sorted(tables)}}
	for _, service := range []string{"ec2", "ecr.api", "ecr.dkr", "sts"} {
		want[service] = Endpoint{
			VPC: status.VPCID, Type: "Interface", PrivateDNS: true,
			Subnets: sorted(status.ByTier["endpoints"]), Groups: []string{status.Groups["endpoints"]},
		}
	}
	return want
}

func endpointsByService(p Picture) map[string]Endpoint {
	all := map[string]Endpoint{}
	for e := range maps.Values(p.Endpoints) {
		service := strings.TrimPrefix(e.Service, "com.amazonaws."+Region+".")
		e.Service, e.Tags = "", nil
		all[service] = e
	}
	return all
}

func httpsSources(g SecurityGroup) (sources []string) {
	for _, r := range g.Ingress {
		if r.From == 443 && r.To == 443 {
			sources = append(sources, r.Protocol+" "+r.Peer)
		}
	}
	return sources
}
