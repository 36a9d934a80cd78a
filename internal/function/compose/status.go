package compose

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/order"
	"github.com/netclaim/netclaim/internal/network/consumer"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/schema"
	"github.com/netclaim/netclaim/internal/object"
)

// readStatus reads what was last published. A status that cannot be read counts as none.
func (p *pass) readStatus() {
	was := maps.Clone(p.part(p.xr, "status"))
	delete(was, "resources")
	delete(was, "conditions")
	if len(was) > 0 && was.Decode(&p.was) != nil {
		p.was = api.NetworkStatus{}
	}
}

// publish updates each part of the status whose resources all work. The rest keeps its last complete value.
func (p *pass) publish() {
	p.status = p.was
	if p.policyApplied() {
		p.status.DeletionPolicy = p.deletion.policy
	}
	if p.Plan == nil {
		return
	}
	if first := p.firstRange(); first.IsValid() {
		p.status.Region, p.status.ProviderConfigName, p.status.CIDRBlock = p.accepted.Spec.Region, p.accepted.Spec.ProviderConfigName, first.String()
	}
	if v6 := p.accepted.RangeV6; v6.IsValid() {
		p.status.IPv6CIDRBlock = v6.String()
	}
	p.status.VPCID, p.status.KarpenterDiscovery = cmp.Or(p.world.ID(plan.VPCKey), p.was.VPCID), p.Plan.Karpenter()

	subnets, groups, gateways := true, true, true
	groupIDs := map[string]string{}
	var ips []string
	for _, s := range p.Steps {
		switch spec := s.Resource.Spec.(type) {
		case plan.VPC, plan.Subnet, plan.Table:
			subnets = subnets && s.Works
		case plan.Route:
			// A route that is being moved belongs to a subnet that is published already.
			subnets = subnets && (s.Works || !spec.Default || p.wasPublished(s.Resource.Serves[0]))
		case plan.Link:
			subnets = subnets && (s.Works || s.Resource.Kind != plan.KindAssociation)
		case plan.Group:
			groups, groupIDs[plan.Suffix(s.Key)] = groups && s.Works, p.world.ID(s.Key)
		case plan.NAT:
			if gateways = gateways && s.Works; gateways {
				ips = append(ips, s.Existing.PublicIPs...)
			}
		}
	}
	if subnets {
		p.status.SubnetStatus = consumer.Status(p.Plan.Spec.Cluster.Type, &p.Plan.Layout)
	}
	if groups {
		p.status.SecurityGroupIDs = groupIDs
	}
	if gateways {
		p.status.NATPublicIPs = ips
	}
}

func (p *pass) wasPublished(subnetKey string) bool {
	id := p.world.ID(subnetKey)
	return slices.ContainsFunc(p.was.Subnets, func(z api.ZoneStatus) bool {
		return slices.ContainsFunc(z.All, func(s api.SubnetEntry) bool { return s.ID == id })
	})
}

// observedGeneration lets a GitOps tool tell old conditions from new. Crossplane
// stamps a claim's new generation on the composite's old conditions.
func (p *pass) observedGeneration() int64 {
	generation := func(o object.Object) int64 { return int64(o.At("metadata", "generation").GetNumberValue()) }
	switch {
	case p.claimRef == nil:
		return generation(p.xr)
	case p.provisioned.status != yes && !p.provisioned.warn && len(p.Problems) == 0:
		// There is no verdict yet, and watching the claim would add passes to every change.
		return p.was.ObservedGeneration
	}
	claim := p.get(*p.claimRef)
	asked, seen := p.part(claim, "spec"), p.part(p.xr, "spec")
	for name, field := range schema.Network().Properties["spec"].Properties {
		// Crossplane's fields have no type in the schema, and differ between a claim and its composite.
		if field.Type != "" && name != "writeConnectionSecretToRef" && !object.Equal(asked[name], seen[name]) {
			return cmp.Or(p.was.ObservedGeneration, max(generation(claim)-1, 0))
		}
	}
	return generation(claim)
}

// policyApplied reports whether deleting the composite now would do what the deletion policy says.
func (p *pass) policyApplied() bool {
	if len(p.world) == 0 {
		return p.isExisting()
	}
	for key, e := range p.world {
		if !e.Dying && !e.Leaving && managed.Orphans(p.objects[key]) != (p.deletion.policy == api.Orphan) {
			return false
		}
	}
	return true
}

// writeStatus adds our fields to whatever earlier steps put in the composite.
func (p *pass) writeStatus() error {
	status, err := object.Encode(&p.status)
	if err != nil {
		return fmt.Errorf("cannot write the status: %w", err)
	}
	if len(p.Steps) > 0 {
		entries := make([]object.Object, len(p.Steps))
		for i, s := range slices.SortedFunc(slices.Values(p.Steps), func(a, b *order.Step) int { return cmp.Compare(a.Key, b.Key) }) {
			entries[i] = p.entry(s)
		}
		status.SetList("resources", entries...)
	}
	composite := p.desiredComposite()
	root := object.From(composite.GetResource())
	if root == nil {
		root = object.Object{}
		composite.Resource = root.Struct()
	}
	into := root.Ensure("status")
	if p.input.Field != "" {
		into = into.Ensure(p.input.Field)
	}
	maps.Copy(into, status)
	return nil
}

// entry is an api.ResourceStatus.
func (p *pass) entry(s *order.Step) object.Object {
	_, kind, _ := p.provider.TypeOf(plan.KindOf(s.Key))
	entry := object.Object{}.Set("name", s.Key).Set("kind", kind).Set("status", string(s.State)).Set("reason", s.Reason)
	// Where AWS gives no ID, a provider uses the object's name.
	if e := s.Existing; e != nil && e.ID != p.objects[s.Key].Name() {
		entry.Set("id", e.ID)
	}
	return entry
}
