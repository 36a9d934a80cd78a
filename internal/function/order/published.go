package order

import (
	"slices"
	"strings"

	"github.com/netclaim/netclaim/internal/network/plan"
)

// published holds the IDs and addresses that users can still read somewhere.
type published map[string]bool

func (c scheduler) published() published {
	p := published{}
	if c.life.Deleting {
		return p // A claim that is being deleted is given no more updates, so waiting would never end.
	}
	status := &c.snap.Composite.Status
	for _, z := range status.Subnets {
		for _, subnet := range z.All {
			p[subnet.ID] = true
		}
	}
	for _, id := range status.SecurityGroupIDs {
		p[id] = true
	}
	for _, names := range status.SubnetGroups {
		p[names.RDS], p[names.ElastiCache] = true, true
	}
	for _, ip := range status.NATPublicIPs {
		p[ip] = true
	}
	// A detail is a list with commas, or JSON.
	for _, detail := range c.snap.PublishedDetails() {
		for word := range strings.FieldsFuncSeq(detail, func(r rune) bool { return r == ',' || r == '"' }) {
			p[word] = true
		}
	}
	delete(p, "")
	return p
}

func (c scheduler) isPublished(e *plan.ObservedResource, p published) bool {
	// A claim's Secret is read only once the resource has been marked.
	inSecret := e.Kind.Traits().Gates == plan.GateSubnets || e.Kind.Traits().Gates == plan.GateGroups
	unknown := !e.Leaving || inSecret && c.snap.SecretMayLag()
	unread := c.snap.Composite.ClaimRef != nil && !c.life.Deleting && unknown && e.ID != ""
	named := p[e.ID] || slices.ContainsFunc(e.PublicIPs, func(ip string) bool { return p[ip] })
	return e.Kind.Traits().Published && (named || unread)
}
