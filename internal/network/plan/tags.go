package plan

import (
	"cmp"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/spec"
	"github.com/netclaim/netclaim/internal/network/zone"
)

// A Tag is an AWS tag.
type Tag struct{ Key, Value string }

// Tags lists all tags of a resource, sorted by key.
func (p *Plan) Tags(r *Resource) []Tag {
	ofKind := tagsOfKind(&p.Spec.ResourceTags, r.Kind)
	tags := make([]Tag, 0, 4+len(p.Spec.Tags)+len(ofKind)+len(r.Tags)+len(p.platform.Tags))
	tags = append(tags, Tag{api.TagNetwork, p.Name}, Tag{api.TagResource, r.Key})
	add := func(layer api.Tags) {
		for key, value := range layer {
			tags = append(tags, Tag{key, value})
		}
	}
	add(p.platform.Tags)
	add(r.Tags)
	if template, named := ofKind[api.TagName]; named {
		tags = append(tags, Tag{api.TagName, p.expand(template, r)})
	}
	add(ofKind)
	add(p.Spec.Tags)
	name := strings.ReplaceAll(p.Name+"-"+r.Key, "/", "-")
	if template := cmp.Or(p.Spec.NameTemplate, p.platform.NameTemplate); template != "" {
		name = cmp.Or(p.expand(template, r), name)
	}
	tags = append(tags, Tag{api.TagName, name})
	// Of two with the same key, the earlier wins.
	slices.SortStableFunc(tags, func(a, b Tag) int { return cmp.Compare(a.Key, b.Key) })
	return slices.CompactFunc(tags, func(a, b Tag) bool { return a.Key == b.Key })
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
	case KindPeering:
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
	namespace, network, namespaced := strings.Cut(p.Name, "/")
	if !namespaced {
		namespace, network = "", namespace
	}
	z, _ := zone.Find(p.zones, r.Zone)
	values := map[string]string{
		"{namespace}": namespace, "{network}": network, "{kind}": string(r.Kind), "{tier}": r.Tier, "{zone}": z.String(), "{zoneId}": z.ID,
	}
	if r.Place == (Place{}) {
		values["{name}"], _, _ = strings.Cut(Suffix(r.Key), "/")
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
