package adopt

import (
	"maps"
	"slices"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// keepTags works out how a resource's tags stay as they are, but for netclaim's own and the platform's.
func (m *matcher) keepTags(r *plan.Resource, found facts.Resource, adopted plan.Adopted) plan.Adopted {
	allTags, traits := m.in.Abilities.AllTags, r.Kind.Traits()
	switch {
	case allTags && traits.TaggedOnce:
		return adopted
	case allTags && traits.RewritesTags && slices.ContainsFunc(slices.Collect(maps.Keys(found.Tags)), spec.IsAWSTag):
		adopted.Tenure, adopted.Tags = plan.Referred, found.Tags
		return adopted
	}
	m.tags[r.Key] = found.Tags
	kept := api.Tags{}
	for key, value := range found.Tags {
		if !spec.IsOwnTag(key) && (allTags || !spec.IsAWSTag(key) && !spec.IsProviderTag(key)) {
			kept[key] = value
		}
	}
	for _, t := range m.plan.AskedTags(r) {
		value, has := found.Tags[t.Key]
		switch {
		case t.Source == plan.Own || has && value == t.Value || !has && t.Source == plan.FromPlatform:
			delete(kept, t.Key)
		case !has && (t.Source == plan.Implied || traits.RarelyTagged):
			adopted.Untagged = append(adopted.Untagged, t.Key)
		case t.Source == plan.Implied:
		case t.Source == plan.FromPlatform:
			m.differ(r, "%s has the tag %s=%q, which the platform sets to %q; change it in AWS", found.ID, t.Key, value, t.Value)
		case has:
			m.differ(r, "%s has the tag %s=%q, and the spec gives it %q", found.ID, t.Key, value, t.Value)
		default:
			m.differ(r, "%s lacks the tag %s; take it out of the spec, and add it again in a later edit", found.ID, t.Key)
		}
	}
	_, discoverable := found.Tags[api.TagKarpenter]
	if r.Kind == plan.KindSubnet && !discoverable && m.in.Memory.Adoption.Karpenter != "" && !slices.Contains(adopted.Untagged, api.TagKarpenter) {
		adopted.Untagged = append(adopted.Untagged, api.TagKarpenter)
	}
	if len(kept) > 0 {
		adopted.Tags = kept
	}
	return adopted
}
