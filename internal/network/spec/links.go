package spec

import (
	"cmp"
	"net/netip"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/zone"
)

var accountShape = regexp.MustCompile(`^[0-9]{12}$`)

func (p *parser) peerings() {
	for i, in := range p.in.Peerings {
		path := Root.Child("peerings").Index(i)
		p.name(in.Name, path.Child("name"))
		if in.Network != nil {
			p.link(in, path)
			continue
		}
		if in.VPCID == "" {
			p.require(path.Child("vpcId"), "name the other side: set vpcId, or network for another netclaim network")
			continue
		}
		p.id(in.VPCID, "vpc", path.Child("vpcId"))
		if in.Region != "" {
			p.regionName(in.Region, path.Child("region"))
		}
		in.Region = cmp.Or(in.Region, p.in.Region)
		if zone.IsRegion(in.Region) && zone.Partition(in.Region) != zone.Partition(p.in.Region) {
			p.doubt("peering across partitions", path.Child("region"), in.Region,
				"is in the partition %s, and AWS cannot peer VPCs across partitions; use a VPN", zone.Partition(in.Region))
		}
		if in.OwnerID != "" && !accountShape.MatchString(in.OwnerID) {
			p.invalid(path.Child("ownerId"), in.OwnerID, "must be an account's twelve digits")
		}
		if in.RemoteDNSResolution {
			p.use(RemoteDNS, path.Child("remoteDnsResolution"))
		}
		if in.Accept && (in.OwnerID != "" || in.Region != p.in.Region) {
			p.forbid(path.Child("accept"), "cannot be used with an ownerId or another region; remove it, and have the other side accept")
		}
		if slices.ContainsFunc(p.out.Peerings, func(other Peering) bool { return other.VPCID == in.VPCID }) {
			p.invalid(path.Child("vpcId"), in.VPCID, "is already peered by an earlier entry; remove one")
			continue
		}
		p.out.Peerings = append(p.out.Peerings, Peering{Peering: in, Path: path})
		p.routeAll(in.DestinationCIDRBlocks, Target{Kind: ToPeering, PeerVPC: in.VPCID}, path)
	}
}

func (p *parser) link(in api.Peering, path *field.Path) {
	at := path.Child("network")
	for _, other := range []struct {
		name string
		set  bool
	}{{"vpcId", in.VPCID != ""}, {"ownerId", in.OwnerID != ""}, {"region", in.Region != ""}, {"accept", in.Accept}} {
		if other.set {
			p.forbid(path.Child(other.name), "cannot be used with %s, because netclaim takes it from that network; remove it", at)
		}
	}
	if in.RemoteDNSResolution {
		p.forbid(path.Child("remoteDnsResolution"), "cannot be used with %s; remove it, or name the other side by vpcId", at)
	}
	p.objectName(in.Network.Name, at.Child("name"))
	switch namespace := in.Network.Namespace; {
	case namespace != "" && in.Network.Kind != "":
		p.forbid(at.Child("namespace"), "cannot be used with %s, since an XNetwork has no namespace; remove one of them", at.Child("kind"))
	case namespace != "":
		p.name(namespace, at.Child("namespace"))
	}
	link := Link{Name: in.Name, Network: *in.Network, Path: at}
	if len(in.DestinationCIDRBlocks) == 0 && !slices.ContainsFunc(p.in.Routes, func(r api.Route) bool { return r.Peering == in.Name }) {
		if link.Tiers = p.routedTiers(""); len(link.Tiers) == 0 {
			p.invalid(at, in.Network.Name, "would be routed in no subnet, since all are Isolated; add an entry to spec.routes with peering: %s, and name the tiers", in.Name)
		}
	}
	p.out.Links = append(p.out.Links, link)
	p.routeAll(in.DestinationCIDRBlocks, Target{Kind: ToPeering, Link: in.Name}, path)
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

func (p *parser) hostnames() {
	p.out.NoHostnames = p.in.DNSHostnames != nil && !*p.in.DNSHostnames
	privateDNS := slices.ContainsFunc(p.out.Endpoints, func(e Endpoint) bool { return e.PrivateDNS })
	if p.out.NoHostnames && (privateDNS || p.out.Cluster.Type != "") {
		p.forbid(Root.Child("dnsHostnames"),
			"cannot be false, because clusters and endpoints with private DNS need host names; remove it")
	}
}
