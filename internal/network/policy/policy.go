// Package policy holds a spec to the platform's settings.
package policy

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	input "github.com/netclaim/netclaim/input/v1alpha1"
	"github.com/netclaim/netclaim/internal/glob"
	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/schema"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// A Policy is the platform's settings, as they apply to one network.
type Policy struct {
	input.Settings
	// Name is the EnvironmentConfig's.
	Name string
	// Namespace is the tenant's. It is empty for the platform's own network.
	Namespace string
}

var policyARN = regexp.MustCompile(`^arn:[a-z-]+:iam::([0-9]{12}|aws):policy/.+$`)

// Decode reads the data of an EnvironmentConfig strictly.
func Decode(data map[string]any) (input.Settings, field.ErrorList) {
	var s input.Settings
	path := field.NewPath("data")
	problems, _ := schema.Settings().Decode(data, path, &s)
	problems = append(problems, spec.CheckTags(s.Tags, path.Child("tags"))...)
	problems = append(problems, spec.CheckTemplate(s.NameTemplate, path.Child("nameTemplate"))...)
	if s.Roles != nil && s.Roles.PermissionsBoundary != "" && !policyARN.MatchString(s.Roles.PermissionsBoundary) {
		problems = append(problems, field.Invalid(path.Child("roles", "permissionsBoundary"), s.Roles.PermissionsBoundary, "must be the ARN of an IAM policy"))
	}
	for i, r := range s.AllowedRanges {
		if _, err := cidr.Parse(r); err != nil {
			problems = append(problems, field.Invalid(path.Child("allowedRanges").Index(i), r, err.Error()))
		}
	}
	for i, c := range s.Consumers {
		if strings.Count(c.APIVersion, "/") > 1 {
			problems = append(problems, field.Invalid(path.Child("consumers").Index(i).Child("apiVersion"), c.APIVersion, "must be GROUP/VERSION"))
		}
	}
	if name := s.ProviderConfig; name != "" && len(validation.IsDNS1123Subdomain(name)) > 0 {
		problems = append(problems, field.Invalid(path.Child("providerConfig"), name, "must be the name of a provider config"))
	}
	if s.Installation != "" && len(validation.IsDNS1123Label(s.Installation)) > 0 {
		problems = append(problems, field.Invalid(path.Child("installation"), s.Installation, "must be lower-case letters, digits and inner hyphens, like prod-1"))
	}
	if len(s.Recovery) > 0 && s.Installation == "" {
		problems = append(problems, field.Required(path.Child("installation"), "data.recovery takes back only VPCs that are tagged with this name; "+
			"set it to the name that the lost control plane had"))
	}
	return s, problems
}

func (p Policy) providerConfig() string {
	return cmp.Or(p.ProviderConfig, "default")
}

// Platform returns the settings that shape a network's resources, given those that it was built with.
func (p Policy) Platform(built plan.Platform) plan.Platform {
	platform, roles := plan.Platform{Tags: p.Tags, NameTemplate: p.NameTemplate, NoPublicIPs: p.noPublicIPs()}, cmp.Or(p.Roles, &input.Roles{})
	platform.Installation, platform.RoleBoundary = p.Installation, roles.PermissionsBoundary
	if !roles.Create {
		// Forbidding new roles must not free those that exist.
		platform.RoleBoundary = cmp.Or(platform.RoleBoundary, built.RoleBoundary)
	}
	return platform
}

// Recovers reports whether a new network of the namespace takes back the VPC that this installation built for it.
func (p Policy) Recovers() bool { return glob.Any(p.Recovery, p.Namespace) }

// Opening returns the entry of the settings' access that a tenant's spec needs.
func Opening(namespace string, s *api.NetworkSpec) input.Access {
	access := input.Access{Namespaces: []string{namespace}}
	lists := map[sort]*[]string{outside: &access.Resources, adoption: &access.Adopt, acceptance: &access.AcceptPeering}
	for _, u := range uses(s) {
		if list := lists[u.sort]; list != nil && !slices.Contains(*list, u.value) {
			*list = append(*list, u.value)
		}
	}
	return access
}

func (p Policy) noPublicIPs() bool { return p.MapPublicIPOnLaunch != nil && !*p.MapPublicIPOnLaunch }

// Default fills in what the platform decides. A network that is built keeps
// what it was built with, whatever the settings say now.
func (p Policy) Default(s, built *api.NetworkSpec) {
	if built != nil {
		s.ProviderConfigName = cmp.Or(s.ProviderConfigName, built.ProviderConfigName)
		s.Adopt = cmp.Or(s.Adopt, built.Adopt)
	}
	s.ProviderConfigName = cmp.Or(s.ProviderConfigName, p.providerConfig())
	switch {
	case s.CIDRBlock != "" || s.AddressPool != nil || s.IPAMPool != nil || s.Existing != nil:
	case built != nil && built.Existing == nil:
		s.CIDRBlock, s.AddressPool = built.CIDRBlock, built.AddressPool
	case p.DefaultAddressPool != "":
		s.AddressPool = &api.AddressPoolRef{Name: p.DefaultAddressPool}
	}
}

// Check refuses the uses of s that the settings do not allow. A use that built
// already has is only warned of, so that a tightened limit stops no running network.
func (p Policy) Check(s, built *api.NetworkSpec) (problems field.ErrorList, warnings []string) {
	var old []use
	for _, u := range uses(s) {
		why := p.refusal(u)
		if why == "" {
			continue
		}
		if old == nil && built != nil {
			old = uses(built)
		}
		const outdated = "is no longer allowed by the platform's settings; the network keeps running"
		switch had := slices.ContainsFunc(old, u.same); {
		case had && u.sort == role:
			warnings = append(warnings, fmt.Sprintf("%s: creating an IAM role %s", u.path, outdated))
		case had:
			warnings = append(warnings, fmt.Sprintf("%s: %q %s", u.path, u.value, outdated))
		case u.sort == role: // The user wrote no value.
			problems = append(problems, field.Forbidden(u.path, why))
		default:
			problems = append(problems, field.Invalid(u.path, u.value, why))
		}
	}
	return problems, warnings
}

func (p Policy) refusal(u use) string {
	switch u.sort {
	case region:
		if len(p.AllowedRegions) > 0 && !glob.Any(p.AllowedRegions, u.value) {
			return "is not a region that the platform allows; use " + strings.Join(p.AllowedRegions, " or ")
		}
	case addressRange:
		r, err := cidr.Parse(u.value)
		if _, ok := cidr.Containing(cidr.Must(p.AllowedRanges...), r); err == nil && !ok && len(p.AllowedRanges) > 0 {
			return "is outside the ranges that the platform allows; take it from " + strings.Join(p.AllowedRanges, " or ")
		}
	case tag:
		if enforced, ok := p.Tags[u.key]; ok && enforced != u.value {
			return fmt.Sprintf("the platform sets this tag to %q; remove it", enforced)
		}
		if u.key == api.TagKarpenter && p.Namespace != "" {
			return "Karpenter searches the whole account for this tag, so netclaim gives it a value that no other network has; " +
				"remove it, set spec.cluster, and select on status.karpenterDiscovery"
		}
	case publicIPs:
		if p.noPublicIPs() {
			return "the platform does not allow subnets to assign public addresses; remove it"
		}
	case role:
		if p.Roles == nil || !p.Roles.Create {
			return fmt.Sprintf("netclaim would create an IAM role, which the platform has not allowed; name a destinationArn, "+
				"or the platform can allow it in the EnvironmentConfig %s with: data: {roles: {create: true}}", p.Name)
		}
	case providerConfig:
		if u.value != p.providerConfig() {
			return p.closed(u.value, "providerConfigs", func(a input.Access) []string { return a.ProviderConfigs })
		}
	case outside:
		return p.closed(u.value, "resources", func(a input.Access) []string { return a.Resources })
	case adoption:
		return p.closed(u.value, "adopt", func(a input.Access) []string { return a.Adopt })
	case acceptance:
		return p.closed(u.value, "acceptPeering", func(a input.Access) []string { return a.AcceptPeering })
	case link:
		if namespace, _ := api.SplitName(u.value); namespace != p.Namespace {
			return p.LinkRefusal(u.value)
		}
	}
	return ""
}

// LinkRefusal says why the namespace may not link to a network of another namespace, provider config or account.
// It is empty if it may.
func (p Policy) LinkRefusal(network string) string {
	return p.closed(network, "peerWith", func(a input.Access) []string { return a.PeerWith })
}

// closed is the one check of what a tenant may name. It returns the refusal, with the lines that would lift it.
func (p Policy) closed(value, list string, patterns func(input.Access) []string) string {
	if p.Namespace == "" || slices.ContainsFunc(p.Access, func(a input.Access) bool {
		return glob.Any(a.Namespaces, p.Namespace) && glob.Any(patterns(a), value)
	}) {
		return ""
	}
	return fmt.Sprintf("is not open to namespace %s; the platform can open it in the EnvironmentConfig %s with: data: {access: [{namespaces: [%q], %s: [%q]}]}",
		p.Namespace, p.Name, p.Namespace, list, value)
}

func sortedKeys[M ~map[string]string](m M) []string {
	return slices.Sorted(maps.Keys(m))
}
