package consumer

import (
	"cmp"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

// Without returns a status that lacks some subnets, in every list.
func Without(s api.SubnetStatus, gone map[string]bool) api.SubnetStatus {
	ids := func(list []string) []string { return except(list, gone, func(id string) string { return id }) }
	out := api.SubnetStatus{
		PublicSubnetIDs: ids(s.PublicSubnetIDs), PrivateSubnetIDs: ids(s.PrivateSubnetIDs),
		IsolatedSubnetIDs: ids(s.IsolatedSubnetIDs), PodSubnetIDs: ids(s.PodSubnetIDs), NodeSubnetIDs: ids(s.NodeSubnetIDs),
		SubnetIDsByTier: map[string][]string{},
	}
	for tier, list := range s.SubnetIDsByTier {
		out.SubnetIDsByTier[tier] = ids(list)
	}
	for _, z := range s.Subnets {
		z.All = except(z.All, gone, func(e api.SubnetEntry) string { return e.ID })
		z.PublicSubnet, z.PrivateSubnet = cmp.Or(ids([]string{z.PublicSubnet})...), cmp.Or(ids([]string{z.PrivateSubnet})...)
		out.Subnets = append(out.Subnets, z)
	}
	if s.EKS != nil {
		out.EKS = new(*s.EKS)
		out.EKS.VPCConfig.SubnetIDs = ids(s.EKS.VPCConfig.SubnetIDs)
	}
	if s.ROSA != nil {
		form := func(f *api.ROSAForm) *api.ROSAForm {
			if f == nil {
				return nil
			}
			rest := *f
			rest.Subnets = ids(f.Subnets)
			return &rest
		}
		out.ROSA = &api.ROSAStatus{Public: form(s.ROSA.Public), Private: form(s.ROSA.Private)}
	}
	if s.CAPA != nil {
		out.CAPA = new(*s.CAPA)
		out.CAPA.Network.Subnets = except(s.CAPA.Network.Subnets, gone, func(r api.CAPARef) string { return r.ID })
	}
	if s.KOps != nil {
		out.KOps = new(*s.KOps)
		out.KOps.Subnets = except(s.KOps.Subnets, gone, func(k api.KOpsSubnet) string { return k.ID })
	}
	return out
}

// except never returns nil, because the schema requires some of these lists.
func except[T any](list []T, gone map[string]bool, id func(T) string) []T {
	return slices.DeleteFunc(append([]T{}, list...), func(item T) bool { return gone[id(item)] })
}
