package spec

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

const maxTagKey = 127

// CheckTags checks tags that go on every resource.
func CheckTags(tags api.Tags, path *field.Path) field.ErrorList {
	p := parser{}
	p.tags(tags, path, true)
	return p.problems
}

func (p *parser) tags(tags api.Tags, path *field.Path, everywhere bool) api.Tags {
	for _, key := range slices.Sorted(maps.Keys(tags)) {
		switch {
		case strings.TrimSpace(key) == "":
			p.invalid(path, key, "a tag needs a key; give it one")
		case utf8.RuneCountInString(key) > maxTagKey:
			p.invalid(path, string([]rune(key)[:32])+"...", "a tag's key has at most %d characters; shorten it", maxTagKey)
		case strings.HasPrefix(strings.ToLower(key), "aws:"):
			p.forbid(path.Key(key), "keys that start with aws: are AWS's own; rename it")
		case strings.HasPrefix(key, api.Group+"/"), strings.HasPrefix(key, "crossplane-"):
			p.forbid(path.Key(key), "keys that start with %s/ or crossplane- are set by netclaim and the provider; rename it", api.Group)
		case strings.HasPrefix(key, api.TagClusterPrefix) && (everywhere || tags[key] == "owned"),
			strings.HasPrefix(key, "sigs.k8s.io/cluster-api-provider-aws/cluster/") && tags[key] == "owned", key == "KubernetesCluster":
			p.forbid(path.Key(key), "would have a cluster treat the network's resources as its own; list the cluster in spec.cluster.names")
		}
	}
	return tags
}
