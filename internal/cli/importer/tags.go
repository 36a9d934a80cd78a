package importer

import (
	"maps"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/adopt"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
)

const maxTags = 40

// addTags writes the tags that all resources share, those that a tier's subnets share, and the VPC's own.
// Adoption keeps the rest without their being written.
func (d *draft) addTags(found adopt.Result) {
	var everywhere []map[string]string
	keys := map[string]string{}
	for key, tags := range found.Tags {
		if keys[found.Memory.Adoption.Of(key).ID] = key; !plan.KindOf(key).Traits().RarelyTagged {
			everywhere = append(everywhere, tags)
		}
	}
	d.spec.Tags = d.writable(shared(everywhere), true)
	delete(d.spec.Tags, api.TagName)
	kept := func(id string) map[string]string { return found.Memory.Adoption.Of(keys[id]).Tags }
	for _, t := range d.tiers {
		var each []map[string]string
		for _, id := range t.ids() {
			each = append(each, kept(id))
		}
		if t.entry.Tags = d.writable(shared(each), false); !t.single {
			// A zone that is added later should get a name of its own.
			delete(t.entry.Tags, api.TagName)
		}
	}
	ofVPC := d.writable(kept(d.spec.Adopt.VPCID), false)
	if strings.ContainsAny(ofVPC[api.TagName], "{}") {
		delete(ofVPC, api.TagName)
	}
	if len(ofVPC) > 0 {
		d.spec.ResourceTags = &api.ResourceTags{VPC: ofVPC}
	}
}

// shared returns the tags that every set has.
func shared(sets []map[string]string) map[string]string {
	if len(sets) == 0 {
		return nil
	}
	common := maps.Clone(sets[0])
	maps.DeleteFunc(common, func(key, value string) bool {
		return slices.ContainsFunc(sets, func(set map[string]string) bool { other, has := set[key]; return !has || other != value })
	})
	return common
}

// writable leaves out the tags that the spec has already, and those that a tenant's spec may not have.
func (d *draft) writable(tags map[string]string, everywhere bool) api.Tags {
	written := api.Tags{}
	for _, key := range slices.Sorted(maps.Keys(tags)) {
		_, already := d.spec.Tags[key]
		// YAML would read the key << as a merge.
		if !already && key != "<<" && key != api.TagKarpenter && spec.AllowsTag(key, tags[key], everywhere) && len(written) < maxTags {
			written[key] = tags[key]
		}
	}
	return written
}
