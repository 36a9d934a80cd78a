package report

import (
	"cmp"
	"maps"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/lifecycle"
	"github.com/netclaim/netclaim/internal/function/order"
	"github.com/netclaim/netclaim/internal/network/consumer"
	"github.com/netclaim/netclaim/internal/network/plan"
)

// builtStatus updates each part of the status whose resources all work. The rest keeps its last complete value.
func (j judge) builtStatus() api.NetworkStatus {
	status := j.snap.Composite.Status
	if j.PolicyApplied && len(j.snap.Resources) > 0 {
		status.DeletionPolicy = j.life.Policy
	}
	planned, accepted := j.intent.Plan, j.intent.Record
	if planned == nil {
		return status
	}
	if j.snap.HasVPC() && j.snap.Resources[plan.VPCKey].Started && accepted.Range.IsValid() {
		status.Region, status.ProviderConfigName = accepted.Spec.Region, accepted.Spec.ProviderConfigName
		status.CIDRBlock = accepted.Range.String()
	}
	if accepted.RangeV6.IsValid() {
		status.IPv6CIDRBlock = accepted.RangeV6.String()
	}
	status.VPCID = cmp.Or(j.snap.Resources.ID(plan.VPCKey), status.VPCID)
	status.KarpenterDiscovery = planned.Karpenter()

	if _, ok := j.gate(plan.GateSubnets); ok && j.newSubnetsAreRouted() {
		status.SubnetStatus = consumer.Status(planned.Spec.Cluster.Type, &planned.Layout)
	}
	if groups, ok := j.gate(plan.GateGroups); ok {
		status.SecurityGroupIDs = map[string]string{}
		for _, s := range groups {
			status.SecurityGroupIDs[plan.Suffix(s.Key)] = s.Observed.ID
		}
	}
	if gateways, ok := j.gate(plan.GateNATAddresses); ok {
		status.NATPublicIPs = nil
		for _, s := range gateways {
			status.NATPublicIPs = append(status.NATPublicIPs, s.Observed.PublicIPs...)
		}
	}
	if groups, ok := j.gate(plan.GateSubnetGroups); ok {
		status.SubnetGroups = subnetGroupNames(groups)
	}
	return status
}

func subnetGroupNames(groups []*order.Step) map[string]api.SubnetGroupNames {
	byTier := map[string]api.SubnetGroupNames{}
	for _, s := range groups {
		names := byTier[s.Resource.Tier]
		if s.Resource.Kind == plan.KindDBSubnetGroup {
			names.RDS = s.Observed.ID
		} else {
			names.ElastiCache = s.Observed.ID
		}
		byTier[s.Resource.Tier] = names
	}
	return byTier
}

// gate returns the planned resources that a part of the status waits for, and whether they all work.
func (j judge) gate(g plan.Gate) (steps []*order.Step, open bool) {
	open = true
	for _, s := range j.Steps {
		if s.Resource != nil && s.Traits().Gates == g {
			steps, open = append(steps, s), open && !s.BlocksReady
		}
	}
	return steps, open
}

// newSubnetsAreRouted passes over a route that is being moved: its subnet is published already.
func (j judge) newSubnetsAreRouted() bool {
	routes, _ := j.gate(plan.GateNewSubnet)
	return !slices.ContainsFunc(routes, func(s *order.Step) bool {
		return s.BlocksReady && s.Resource.IsDefaultRoute() && !j.wasPublished(s.Resource.Serves[0])
	})
}

func (j judge) wasPublished(subnetKey string) bool {
	_, _, published := j.snap.Composite.Status.Subnet(j.snap.Resources.ID(subnetKey))
	return published
}

// withoutDeadIDs takes out of a status what a survey or a provider has found to be gone from AWS.
func (j judge) withoutDeadIDs(status api.NetworkStatus) api.NetworkStatus {
	dead := map[string]bool{}
	for _, f := range status.Findings {
		dead[f.GoneID] = true
	}
	for key, e := range j.snap.Resources {
		if was := j.snap.Composite.Status.ResourceIDs[key]; e.Lost || e.ID != "" && e.ID != was {
			dead[was] = true
		}
	}
	delete(dead, "")
	switch {
	case len(dead) == 0:
	case dead[j.snap.Composite.Status.ResourceIDs[plan.VPCKey]]:
		status.SubnetStatus, status.SecurityGroupIDs, status.NATPublicIPs, status.SubnetGroups = api.SubnetStatus{}, nil, nil, nil
		if dead[status.VPCID] {
			status.VPCID = ""
		}
	default:
		status.SubnetStatus = consumer.Without(status.SubnetStatus, dead)
		status.SecurityGroupIDs = maps.Clone(status.SecurityGroupIDs)
		maps.DeleteFunc(status.SecurityGroupIDs, func(_, id string) bool { return dead[id] })
	}
	return status
}

// resourceIDs keeps an ID until the function itself deletes the resource, or the spec no longer has it.
// It is what a missing object is bound to again.
func (j judge) resourceIDs() map[string]string {
	known, ids := j.snap.Composite.Status.ResourceIDs, map[string]string{}
	if j.intent.Plan == nil && j.life.Work != lifecycle.RemoveAll {
		for key, e := range j.snap.Missing {
			ids[key] = e.ID
		}
	}
	for _, s := range j.Steps {
		id := cmp.Or(j.snap.AWSID(s.Key), known[s.Key])
		if s.Observed != nil && s.Observed.Terminating {
			id = known[s.Key]
		}
		if id != "" && !s.DeleteDespiteOrphan {
			ids[s.Key] = id
		}
	}
	return ids
}

func (j judge) resourceStatuses() []api.ResourceStatus {
	var entries []api.ResourceStatus
	for _, s := range j.Steps {
		if s.State == order.Ready {
			continue
		}
		_, kind, _ := j.snap.Provider.TypeOf(plan.KindOf(s.Key))
		entries = append(entries, api.ResourceStatus{
			Name: s.Key, Kind: kind, ID: j.snap.AWSID(s.Key), Status: string(s.State), Reason: s.Reason,
		})
	}
	slices.SortFunc(entries, func(a, b api.ResourceStatus) int { return cmp.Compare(a.Name, b.Name) })
	return entries
}
