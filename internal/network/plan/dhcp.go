package plan

import (
	"crypto/sha256"
	"fmt"
)

func (p *planner) dhcpOptions() {
	if options := p.Spec.DHCP; options != nil {
		// A set of options cannot change, so each has its own key and the VPC moves between them.
		key := KindDHCPOptions.Key(fmt.Sprintf("%.4x", sha256.Sum256(fmt.Appendf(nil, "%q %q %q", options.DomainName, options.DomainNameServers, options.NTPServers))))
		p.add(key, *options, VPCKey)
		p.add(string(KindDHCPAssociation), Link{VPCKey, key}, VPCKey, key).serving(AnySubnet)
	}
}
