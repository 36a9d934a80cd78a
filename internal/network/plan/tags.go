package plan

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/spec"
	"github.com/netclaim/netclaim/internal/network/zone"
)

// A TagSource is what asks for a tag.
type TagSource int

// Sources of tags.
const (
	// Own tags are netclaim's, under aws.netclaim.dev/.
	Own TagSource = iota
	FromPlatform
	FromSpec
	// Implied tags are those that netclaim works out: the default name, and what clusters look for.
	Implied
	// Kept tags were on an adopted resource.
	Kept
)

// A Tag is an AWS tag.
type Tag struct {
	Key, Value string
	Source     TagSource
}

// Tags lists all tags of a resource, sorted by key. An adopted resource keeps those that it had, and gets no implied ones.
func (p *Plan) Tags(r *Resource) []Tag {
	tags, adopted := p.AskedTags(r), p.Memory.Adoption.Of(r.Key)
	if len(adopted.Tags)+len(adopted.Untagged) == 0 {
		return tags
	}
	tags = slices.DeleteFunc(tags, func(t Tag) bool {
		_, kept := adopted.Tags[t.Key]
		return kept || adopted.Tenure == ForDeletion || slices.Contains(adopted.Untagged, t.Key)
	})
	for key, value := range adopted.Tags {
		tags = append(tags, Tag{key, value, Kept})
	}
	slices.SortFunc(tags, byKey)
	return tags
}

func byKey(a, b Tag) int { return cmp.Compare(a.Key, b.Key) }

// AskedTags lists the tags that a resource would get if it were new, sorted by key.
func (p *Plan) AskedTags(r *Resource) []Tag {
	ofKind := tagsOfKind(&p.Spec.ResourceTags, r.Kind)
	tags := make([]Tag, 0, 6+len(p.Spec.Tags)+len(ofKind)+len(r.Tags)+len(r.ImpliedTags)+len(p.platform.Tags))
	tags = p.appendOwnTags(tags, r)
	add := func(layer api.Tags, source TagSource) {
		for key, value := range layer {
			tags = append(tags, Tag{key, value, source})
		}
	}
	add(p.platform.Tags, FromPlatform)
	add(r.Tags, FromSpec)
	add(r.ImpliedTags, Implied)
	if template, named := ofKind[api.TagName]; named {
		tags = append(tags, Tag{api.TagName, p.expand(template, r), FromSpec})
	}
	add(ofKind, FromSpec)
	add(p.Spec.Tags, FromSpec)
	name := Tag{api.TagName, strings.ReplaceAll(p.Name+"-"+r.Key, "/", "-"), Implied}
	if template := cmp.Or(p.Spec.NameTemplate, p.platform.NameTemplate); template != "" {
		name.Value = cmp.Or(p.expand(template, r), name.Value)
	}
	if p.Spec.NameTemplate != "" {
		name.Source = FromSpec
	}
	tags = append(tags, name)
	// Of two with the same key, the earlier wins.
	slices.SortStableFunc(tags, byKey)
	return slices.CompactFunc(tags, func(a, b Tag) bool { return a.Key == b.Key })
}

func (p *Plan) appendOwnTags(tags []Tag, r *Resource) []Tag {
	tags = append(tags, Tag{api.TagNetwork, p.Name, Own}, Tag{api.TagResource, r.Key, Own})
	switch {
	case r.Peer != "":
		tags = append(tags, Tag{api.TagPeer, r.Peer, Own})
	case p.platform.Installation == "":
	case r.Kind == KindVPC:
		tags = append(tags, Tag{api.TagInstallation, p.platform.Installation, Own}, Tag{api.TagKind, p.kind, Own})
	case r.Kind == KindSubnet && r.Primary:
		tags = append(tags, Tag{api.TagPlace, r.Tier + PrimarySuffix, Own})
	case r.Kind == KindSubnet:
		tags = append(tags, Tag{api.TagPlace, r.Tier, Own})
	}
	return tags
}

// PrimarySuffix ends the place tag of a primary subnet.
const PrimarySuffix = " primary"

// withoutOverridden forgets what an adopted resource had of each tag that the spec or the platform now gives.
func (p *Plan) withoutOverridden(r *Resource, adopted Adopted) Adopted {
	if adopted.Tenure != "" || len(adopted.Tags)+len(adopted.Untagged) == 0 {
		return adopted
	}
	sources := map[string]TagSource{}
	for _, t := range p.AskedTags(r) {
		sources[t.Key] = t.Source
	}
	given := func(key string) bool { return sources[key] == FromSpec || sources[key] == FromPlatform }
	adopted.Tags = maps.Clone(adopted.Tags)
	maps.DeleteFunc(adopted.Tags, func(key, _ string) bool { return given(key) })
	adopted.Untagged = slices.DeleteFunc(slices.Clone(adopted.Untagged), func(key string) bool {
		_, asked := sources[key]
		// A running Karpenter must not come to find another of the VPC's old subnets.
		lapses := !asked && (key != api.TagKarpenter || p.Memory.Adoption.Karpenter == "")
		return lapses || given(key) && !r.Kind.Traits().RarelyTagged
	})
	return adopted
}

func tagsOfKind(all *api.ResourceTags, k Kind) api.Tags {
	switch k {
	case KindVPC:
		return all.VPC
	case KindSubnet:
		return all.Subnet
	case KindTable:
		return all.RouteTable
	case KindInternetGateway, KindEgressGateway:
		return all.InternetGateway
	case KindNAT, KindPrivateNAT:
		return all.NATGateway
	case KindAddress:
		return all.ElasticIP
	case KindGroup, KindDefaultGroup:
		return all.SecurityGroup
	case KindEndpoint:
		return all.Endpoint
	case KindAttachment:
		return all.TransitGatewayAttachment
	case KindVPNGateway:
		return all.VPNGateway
	case KindPeering, KindAcceptance:
		return all.Peering
	case KindACL, KindDefaultACL:
		return all.NetworkACL
	case KindDHCPOptions:
		return all.DHCPOptions
	case KindFlowLog, KindLogGroup, KindLogRole:
		return all.FlowLog
	case KindDBSubnetGroup, KindCacheSubnetGroup:
		return all.SubnetGroup
	default:
		return nil
	}
}

func (p *Plan) hasTemplate(r *Resource) bool {
	return p.Spec.NameTemplate+p.platform.NameTemplate+tagsOfKind(&p.Spec.ResourceTags, r.Kind)[api.TagName] != ""
}

// expand fills in a name template. A placeholder that the resource has no value for goes, with the separator before it.
func (p *Plan) expand(template string, r *Resource) string {
	namespace, network := api.SplitName(p.Name)
	z, _ := zone.Find(p.zones, r.Zone)
	values := map[string]string{
		"{namespace}": namespace, "{network}": network, "{kind}": string(r.Kind), "{tier}": r.Tier, "{zone}": z.String(), "{zoneId}": z.ID,
	}
	if r.Place == (Place{}) {
		values["{name}"] = NameIn(r.Key)
	}
	name := spec.Placeholder.ReplaceAllStringFunc(template, func(match string) string {
		separator, placeholder, _ := strings.Cut(match, "{")
		if value := values["{"+placeholder]; value != "" {
			return separator + value
		}
		return ""
	})
	if strings.HasPrefix(template, "{") {
		name = strings.TrimLeft(name, "-_./ ")
	}
	return name
}
