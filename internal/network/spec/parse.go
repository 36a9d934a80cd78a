package spec

import (
	"fmt"
	"net/netip"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/schema"
	"github.com/netclaim/netclaim/internal/network/zone"
)

// A Feature is something that not every AWS provider can deliver.
type Feature int

// Features.
const (
	IPv6 Feature = iota
	RegionalNAT
	NetworkACLs
	DHCPOptions
	IPAM
	DefaultGroup
	PrefixListRoutes
	InstanceRoutes
	RemoteDNS
	NATAddresses
	VPNGateways
	TransitTables
)

// Lacks maps each feature that a provider cannot deliver to what its user is told.
type Lacks map[Feature]string

type parser struct {
	in       *api.NetworkSpec
	lacks    Lacks
	out      Network
	problems field.ErrorList
}

// Parse defaults and checks a spec that has passed the schema. Even with
// problems it returns as much as it could read, so that planning can add its own.
func Parse(in *api.NetworkSpec, lacks Lacks) (*Network, field.ErrorList) {
	p := &parser{in: in, lacks: lacks}
	p.region()
	p.cluster()
	p.source()
	if in.Existing != nil {
		p.existing()
		return &p.out, p.problems
	}
	p.secondaryRanges()
	p.ipv6()
	p.tiers()
	p.egress()
	p.endpoints()
	p.peerings()
	p.transitGateway()
	p.routes()
	p.linkTiers()
	p.vpnGateway()
	p.groups()
	p.acls()
	p.defaultACL()
	p.flowLog()
	p.dhcp()
	p.hostnames()
	p.out.Tags = p.tags(in.Tags, Root.Child("tags"), true)
	p.resourceTags()
	return &p.out, p.problems
}

func (p *parser) invalid(path *field.Path, value any, format string, args ...any) {
	p.problems = append(p.problems, field.Invalid(path, value, fmt.Sprintf(format, args...)))
}

func (p *parser) forbid(path *field.Path, format string, args ...any) {
	p.problems = append(p.problems, field.Forbidden(path, fmt.Sprintf(format, args...)))
}

func (p *parser) require(path *field.Path, detail string) {
	p.problems = append(p.problems, field.Required(path, detail))
}

// doubt notes a problem that a running network may keep. Its ID leaves out the path, which changes with a list's order.
func (p *parser) doubt(check string, path *field.Path, value, format string, args ...any) {
	p.out.Doubts = append(p.out.Doubts, Doubt{check + " " + value, field.Invalid(path, value, fmt.Sprintf(format, args...))})
}

func (p *parser) use(f Feature, path *field.Path) {
	if why, lacking := p.lacks[f]; lacking {
		p.forbid(path, "%s", why)
	}
}

func (p *parser) name(name string, path *field.Path) {
	if len(validation.IsDNS1123Label(name)) > 0 {
		p.invalid(path, name, "must be lower-case letters, digits and inner hyphens, like app-1")
	}
}

func (p *parser) id(id, prefix string, path *field.Path) {
	rest, ok := strings.CutPrefix(id, prefix+"-")
	if !ok || rest == "" || strings.Trim(rest, "0123456789abcdefghijklmnopqrstuvwxyz-") != "" {
		p.invalid(path, id, "must be an ID like %s-0123456789abcdef0", prefix)
	}
}

// prefix reads a range that traffic goes to or comes from.
func (p *parser) prefix(s string, path *field.Path) (netip.Prefix, bool) {
	r, err := cidr.Parse(s)
	switch {
	case err != nil:
		p.invalid(path, s, "%v", err)
	case r.Addr().Is6() && !p.out.IPv6:
		p.invalid(path, s, "is an IPv6 range, but spec.ipv6.enabled is not set; set it or use an IPv4 range")
	default:
		return r, true
	}
	return netip.Prefix{}, false
}

func (p *parser) zone(s string, path *field.Path) []zone.Mention {
	if p.out.Region == "" {
		return nil
	}
	if err := zone.Check(p.out.Region, s); err != nil {
		p.invalid(path, s, "%v", err)
		return nil
	}
	return []zone.Mention{{Zone: s, Path: path}}
}

func (p *parser) regionName(s string, path *field.Path) bool {
	if !zone.IsRegion(s) {
		p.invalid(path, s, "is not an AWS region; %s", schema.Suggest(s, zone.Regions()))
	}
	return zone.IsRegion(s)
}

func (p *parser) region() {
	if p.regionName(p.in.Region, Root.Child("region")) {
		p.out.Region, p.out.Zones.Region = p.in.Region, p.in.Region
	}
	if name := p.in.ProviderConfigName; name != "" {
		p.objectName(name, Root.Child("providerConfigName"))
	}
}

func (p *parser) objectName(name string, path *field.Path) {
	if len(validation.IsDNS1123Subdomain(name)) > 0 {
		p.invalid(path, name, "must be the name of a Kubernetes object: lower-case letters, digits, hyphens and dots")
	}
}

var clusterName = regexp.MustCompile(`^[0-9A-Za-z][0-9A-Za-z._-]*$`)

func (p *parser) cluster() {
	if p.in.Cluster == nil {
		return
	}
	in, path := p.in.Cluster, Root.Child("cluster")
	p.out.Cluster = Cluster{Type: in.Type, Names: in.Names}
	for i, name := range in.Names {
		if !clusterName.MatchString(name) {
			p.invalid(path.Child("names").Index(i), name, "must be a cluster's name: letters, digits, dots, hyphens and underscores")
		}
	}
	if in.SharedEndpointsCIDRBlock != "" {
		p.out.Cluster.SharedEndpoints = p.rangeV4(in.SharedEndpointsCIDRBlock, path.Child("sharedEndpointsCidrBlock"))
	}
	for i, s := range in.InternalCIDRBlocks {
		if r := p.rangeV4(s, path.Child("internalCidrBlocks").Index(i)); r.IsValid() {
			p.out.Cluster.Internal = append(p.out.Cluster.Internal, r)
		}
	}
}

func (p *parser) rangeV4(s string, path *field.Path) netip.Prefix {
	r, err := cidr.Parse(s)
	switch {
	case err != nil:
		p.invalid(path, s, "%v", err)
	case !r.Addr().Is4():
		p.invalid(path, s, "must be an IPv4 range, like 10.200.0.0/16")
	default:
		return r
	}
	return netip.Prefix{}
}

// ClusterOf reads the cluster of a spec that has been accepted.
func ClusterOf(in *api.NetworkSpec) Cluster {
	p := &parser{in: in}
	p.cluster()
	return p.out.Cluster
}
