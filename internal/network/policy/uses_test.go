package policy

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	input "github.com/netclaim/netclaim/input/v1alpha1"
)

// harmless holds the ends of the paths of the text fields that can name nothing outside the network.
// A new text field must be listed here, or else be checked by uses.
var harmless = strings.Fields(`
	.name .description .tags .tiers .peering .securityGroups .cluster.names
	.region .availabilityZone .availabilityZones .egress.zones
	.cidrBlock .cidrBlocks .secondaryCidrBlocks .within .destinationCidrBlock .destinationCidrBlocks
	.type .role .mode .preset .protocol .action .verification .trafficType .deletionPolicy .defaultSecurityGroup
	.endpoints.policy .flowLogs.format .domainName .domainNameServers .ntpServers
	.tier .routedTiers .destinationTier .privateNat .propagateTo .subnetGroups .ipv6 .nameTemplate .fileFormat
	.sharedEndpointsCidrBlock .internalCidrBlocks
	.existing.subnetIds .peerings.ownerId .network.kind
`) // The last three only narrow down what is named beside them, and checked.

// eachText calls visit for every text field under v, while that field alone holds the value.
func eachText(v reflect.Value, path, value string, visit func(path string)) {
	defer v.SetZero()
	switch v.Kind() {
	case reflect.String:
		v.SetString(value)
		visit(path)
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		eachText(v.Elem(), path, value, visit)
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		eachText(v.Index(0), path, value, visit)
	case reflect.Map:
		entry := reflect.New(v.Type().Elem()).Elem()
		eachText(entry, path, value, func(path string) {
			v.Set(reflect.MakeMap(v.Type()))
			v.SetMapIndex(reflect.ValueOf("key"), entry)
			visit(path)
		})
	case reflect.Struct:
		for f, inner := range v.Fields() {
			name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
			eachText(inner, strings.TrimSuffix(path+"."+name, "."), value, visit)
		}
	default:
	}
}

func TestNoFieldNamesAnOutsideThingUnchecked(t *testing.T) {
	const outsider = "com.example.outsider"
	closed := Policy{Namespace: "team-a"}
	opened := Policy{Namespace: "team-a", Settings: input.Settings{Access: []input.Access{
		{Namespaces: []string{"team-a"}, Resources: []string{outsider}, ProviderConfigs: []string{outsider}, Adopt: []string{outsider}, PeerWith: []string{outsider + "/*"}},
	}}}
	var s api.NetworkSpec
	unused := slices.Clone(harmless)
	eachText(reflect.ValueOf(&s).Elem(), "spec", outsider, func(path string) {
		ends := func(end string) bool { return strings.HasSuffix(path, end) }
		unused = slices.DeleteFunc(unused, ends)
		if slices.ContainsFunc(harmless, ends) || strings.HasPrefix(path, "spec.resourceTags.") {
			return
		}
		if problems, _ := closed.Check(&s, nil); len(problems) != 1 || !strings.Contains(problems[0].Detail, "is not open to namespace team-a") {
			t.Errorf("%s escapes the platform's check: add it to uses, or to harmless if it can name nothing outside the network", path)
		}
		if problems, _ := opened.Check(&s, nil); len(problems) > 0 {
			t.Errorf("%s is refused although it is open: %v", path, problems)
		}
	})
	if len(unused) > 0 {
		t.Errorf("harmless lists fields that the spec does not have: %q", unused)
	}
}
