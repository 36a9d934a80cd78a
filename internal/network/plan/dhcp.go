package plan

import (
	"cmp"
	"crypto/sha256"
	"fmt"
)

// dhcpOptions plans the VPC's set of options. A set cannot change, so each has its own key and the VPC moves between them.
func (p *planner) dhcpOptions() {
	options, wanted := p.wantedDHCPOptions()
	if !wanted {
		return
	}
	key := DHCPKey(options)
	p.add(key, options, VPCKey)
	p.add(string(KindDHCPAssociation), Link{VPCKey, key}, VPCKey, key).serving(AnySubnet)
}

func (p *planner) wantedDHCPOptions() (options DHCPOptions, wanted bool) {
	defaults := DefaultDHCPOptions(p.Spec.Region)
	if p.Spec.DHCP == nil {
		// Deleting the association would leave the VPC with no options at all, and not with those that it began with.
		return defaults, stays(p.Observed[string(KindDHCPAssociation)])
	}
	options = *p.Spec.DHCP
	// Earlier releases made sets with no domain name. An upgrade does not replace one.
	if !stays(p.Observed[DHCPKey(options)]) {
		options.DomainName = cmp.Or(options.DomainName, defaults.DomainName)
	}
	return options, true
}

// stays reports whether AWS may have the resource, and is not deleting it.
func stays(e *ObservedResource) bool {
	return e != nil && (e.Started || e.ID != "") && !e.Terminating
}

// DHCPKey is the key of the set that has these options.
func DHCPKey(o DHCPOptions) string {
	return KindDHCPOptions.Key(fmt.Sprintf("%.4x", sha256.Sum256(fmt.Appendf(nil, "%q %q %q", o.DomainName, o.DomainNameServers, o.NTPServers))))
}

// DefaultDHCPOptions are those that AWS gives a new VPC.
func DefaultDHCPOptions(region string) DHCPOptions {
	options := DHCPOptions{DomainName: region + ".compute.internal", DomainNameServers: []string{"AmazonProvidedDNS"}}
	if region == "us-east-1" {
		options.DomainName = "ec2.internal"
	}
	return options
}
