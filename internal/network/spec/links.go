package spec

import (
	"cmp"
	"encoding/json"
	"net/netip"
	"regexp"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

var (
	serviceShape = regexp.MustCompile(`^[a-z0-9][a-z0-9.-]*$`)
	accountShape = regexp.MustCompile(`^[0-9]{12}$`)
	bucketARN    = regexp.MustCompile(`^arn:[a-z-]+:s3:::[^/]+(/.*)?$`)
	logGroupARN  = regexp.MustCompile(`^arn:[a-z-]+:logs:[a-z0-9-]+:[0-9]{12}:log-group:.+$`)
	roleARN      = regexp.MustCompile(`^arn:[a-z-]+:iam::[0-9]{12}:role/.+$`)
)

// ServiceName returns an endpoint service's short and full name, and whether it is AWS's own.
func ServiceName(region, service string) (short, full string, own bool) {
	prefix := "com.amazonaws." + region + "."
	if short, ok := strings.CutPrefix(strings.TrimPrefix(service, "cn."), prefix); ok {
		return short, service, true
	}
	switch first, _, _ := strings.Cut(service, "."); first {
	case "aws":
		return service, service, true
	case "com", "cn":
		return service, service, false
	}
	return service, prefix + service, true
}

func (p *parser) endpoints() {
	for i, in := range p.in.Endpoints {
		path := Root.Child("endpoints").Index(i)
		name, service, own := ServiceName(p.in.Region, in.Service)
		hasGateway := name == "s3" || name == "dynamodb"
		e := Endpoint{Name: name, Service: service, Policy: in.Policy, Gateway: hasGateway && in.Type != "Interface", PrivateDNS: own && !hasGateway}
		e.AcceptInterruption, e.Path = in.AcceptInterruption, path
		if in.PrivateDNS != nil {
			e.PrivateDNS = *in.PrivateDNS
		}
		switch {
		case !serviceShape.MatchString(in.Service):
			p.invalid(path.Child("service"), in.Service, "must be a service name like s3 or ecr.api")
		case in.Type == "Gateway" && !hasGateway:
			p.invalid(path.Child("type"), in.Type, "only s3 and dynamodb have gateway endpoints; remove it")
		case e.Gateway && e.PrivateDNS:
			p.forbid(path.Child("privateDns"), "cannot be used when %s is Gateway; remove it", path.Child("type"))
		case hasGateway && e.PrivateDNS:
			p.forbid(path.Child("privateDns"), "cannot be used for %s; remove it, and use the endpoint's own host name, or a Gateway endpoint", name)
		case slices.ContainsFunc(p.out.Endpoints, func(other Endpoint) bool { return other.Name == name }):
			p.invalid(path.Child("service"), in.Service, "is the same service as an earlier entry; remove one")
		default:
			p.out.Endpoints = append(p.out.Endpoints, e)
		}
		if in.Policy != "" && !json.Valid([]byte(in.Policy)) {
			p.forbid(path.Child("policy"), "is not JSON; give an IAM policy document")
		}
	}
}

func (p *parser) peerings() {
	for i, in := range p.in.Peerings {
		path := Root.Child("peerings").Index(i)
		p.name(in.Name, path.Child("name"))
		p.id(in.VPCID, "vpc", path.Child("vpcId"))
		if in.Region != "" {
			p.regionName(in.Region, path.Child("region"))
		}
		in.Region = cmp.Or(in.Region, p.in.Region)
		if in.OwnerID != "" && !accountShape.MatchString(in.OwnerID) {
			p.invalid(path.Child("ownerId"), in.OwnerID, "must be an account's twelve digits")
		}
		if in.RemoteDNSResolution {
			p.use(RemoteDNS, path.Child("remoteDnsResolution"))
		}
		if in.Accept && (in.OwnerID != "" || in.Region != p.in.Region) {
			p.forbid(path.Child("accept"), "cannot be used with %s or another %s; remove it, and have the other side accept", path.Child("ownerId"), path.Child("region"))
		}
		if slices.ContainsFunc(p.out.Peerings, func(other Peering) bool { return other.VPCID == in.VPCID }) {
			p.invalid(path.Child("vpcId"), in.VPCID, "is already peered by an earlier entry; remove one")
			continue
		}
		p.out.Peerings = append(p.out.Peerings, Peering{Peering: in, Path: path})
		p.routeAll(in.DestinationCIDRBlocks, Target{Kind: ToPeering, PeerVPC: in.VPCID}, path)
	}
}

// defaultLogFormat is AWS's. It is written out so that removing a format is a visible change.
const defaultLogFormat = "${version} ${account-id} ${interface-id} ${srcaddr} ${dstaddr} ${srcport} ${dstport} " +
	"${protocol} ${packets} ${bytes} ${start} ${end} ${action} ${log-status}"

func (p *parser) flowLog() {
	in, path := p.in.FlowLogs, Root.Child("flowLogs")
	if in == nil {
		return
	}
	log := &FlowLog{
		DestinationType: "cloud-watch-logs", Destination: strings.TrimSuffix(in.DestinationARN, ":*"), Role: in.RoleARN,
		Traffic: strings.ToUpper(cmp.Or(in.TrafficType, "All")), Format: cmp.Or(in.Format, defaultLogFormat), Interval: cmp.Or(in.MaxAggregationInterval, 600),
	}
	switch {
	case bucketARN.MatchString(in.DestinationARN):
		log.DestinationType = "s3"
		if in.RoleARN != "" {
			p.forbid(path.Child("roleArn"), "cannot be used when spec.flowLogs.destinationArn is a bucket; remove it")
		}
	case !logGroupARN.MatchString(in.DestinationARN):
		p.invalid(path.Child("destinationArn"), in.DestinationARN, "must be the ARN of a bucket, like arn:aws:s3:::logs, or of a CloudWatch log group")
	case !roleARN.MatchString(in.RoleARN):
		p.invalid(path.Child("roleArn"), in.RoleARN, "spec.flowLogs.destinationArn is a log group, which needs the ARN of a role that may write to it")
	}
	p.out.FlowLog = log
}

func (p *parser) dhcp() {
	in, path := p.in.DHCPOptions, Root.Child("dhcpOptions")
	if in == nil {
		return
	}
	p.use(DHCPOptions, path)
	const amazon = "AmazonProvidedDNS"
	for i, s := range in.DomainNameServers {
		if _, err := netip.ParseAddr(s); err != nil && s != amazon {
			p.invalid(path.Child("domainNameServers").Index(i), s, "must be an IP address or %s", amazon)
		}
	}
	for i, s := range in.NTPServers {
		if _, err := netip.ParseAddr(s); err != nil {
			p.invalid(path.Child("ntpServers").Index(i), s, "must be an IP address")
		}
	}
	p.out.DHCP = &api.DHCPOptions{DomainName: in.DomainName, DomainNameServers: in.DomainNameServers, NTPServers: in.NTPServers}
	if len(in.DomainNameServers) == 0 {
		// An option set that names no server leaves the VPC without DNS.
		p.out.DHCP.DomainNameServers = []string{amazon}
	}
}
