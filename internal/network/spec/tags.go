package spec

import (
	"iter"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/schema"
)

const maxTagKey = 127

// IsAWSTag reports whether a tag is one that only AWS may write, as CloudFormation's are.
func IsAWSTag(key string) bool { return strings.HasPrefix(strings.ToLower(key), "aws:") }

// IsOwnTag reports whether a tag is one of netclaim's.
func IsOwnTag(key string) bool { return strings.HasPrefix(key, api.Group+"/") }

// IsProviderTag reports whether a tag is one that the upjet providers add by themselves.
func IsProviderTag(key string) bool { return strings.HasPrefix(key, "crossplane-") }

// CheckTags checks tags that go on every resource.
func CheckTags(tags api.Tags, path *field.Path) field.ErrorList {
	p := parser{}
	p.tags(tags, path, true)
	return p.problems
}

// AllowsTag reports whether a spec may give a tag to every resource, or else to the VPC or a subnet.
func AllowsTag(key, value string, everywhere bool) bool {
	p := parser{}
	p.tags(api.Tags{key: value}, Root, everywhere)
	return len(p.problems) == 0
}

func (p *parser) tags(tags api.Tags, path *field.Path, everywhere bool) api.Tags {
	for _, key := range slices.Sorted(maps.Keys(tags)) {
		switch {
		case strings.TrimSpace(key) == "":
			p.invalid(path, key, "a tag needs a key; give it one")
		case utf8.RuneCountInString(key) > maxTagKey:
			p.invalid(path, string([]rune(key)[:32])+"...", "a tag's key has at most %d characters; shorten it", maxTagKey)
		case IsAWSTag(key):
			p.forbid(path.Key(key), "keys that start with aws: are AWS's own; rename it")
		case IsOwnTag(key), IsProviderTag(key):
			p.forbid(path.Key(key), "keys that start with %s/ or crossplane- are set by netclaim and the provider; rename it", api.Group)
		case strings.HasPrefix(key, api.TagClusterPrefix) && (everywhere || tags[key] == "owned"),
			strings.HasPrefix(key, "sigs.k8s.io/cluster-api-provider-aws/cluster/") && tags[key] == "owned", key == "KubernetesCluster":
			p.forbid(path.Key(key), "would have a cluster treat the network's resources as its own; list the cluster in spec.cluster.names")
		}
	}
	return tags
}

// EachKind yields the tags of each kind of resource, with the kind's name in the spec.
func EachKind(all *api.ResourceTags) iter.Seq2[string, api.Tags] {
	return func(yield func(string, api.Tags) bool) {
		if all == nil {
			return
		}
		for f, value := range reflect.ValueOf(*all).Fields() {
			name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
			if !yield(name, value.Interface().(api.Tags)) {
				return
			}
		}
	}
}

func (p *parser) resourceTags() {
	p.out.NameTemplate = p.in.NameTemplate
	p.problems = append(p.problems, CheckTemplate(p.in.NameTemplate, Root.Child("nameTemplate"))...)
	for kind, tags := range EachKind(p.in.ResourceTags) {
		path := Root.Child("resourceTags", kind)
		// A cluster takes any other resource with its tag for one of its own.
		p.tags(tags, path, kind != "subnet" && kind != "vpc")
		p.problems = append(p.problems, CheckTemplate(tags[api.TagName], path.Key(api.TagName))...)
	}
	if p.in.ResourceTags != nil {
		p.out.ResourceTags = *p.in.ResourceTags
	}
}

// Placeholder matches one of a name template's placeholders, with the separator before it.
var Placeholder = regexp.MustCompile(`([-_./ ]?)(\{[^{}]*\})`)

var placeholders = []string{"{namespace}", "{network}", "{kind}", "{name}", "{tier}", "{zone}", "{zoneId}"}

// CheckTemplate checks a template for the Name tag.
func CheckTemplate(template string, path *field.Path) field.ErrorList {
	p := parser{}
	for _, match := range Placeholder.FindAllStringSubmatch(template, -1) {
		if !slices.Contains(placeholders, match[2]) {
			p.invalid(path, template, "has the unknown placeholder %s; %s", match[2], schema.Suggest(match[2], placeholders))
		}
	}
	return p.problems
}
