package spec

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/service"
)

var serviceShape = regexp.MustCompile(`^[a-z0-9][a-z0-9.-]*$`)

func (p *parser) endpoints() {
	for i, in := range p.in.Endpoints {
		e, own := p.endpoint(in, Root.Child("endpoints").Index(i))
		path, same := e.Path, func(other Endpoint) bool { return other.Name == e.Name && other.Gateway == e.Gateway }
		switch {
		case !serviceShape.MatchString(in.Service):
			p.invalid(path.Child("service"), in.Service, "must be a service name like s3 or ecr.api")
		case e.Gateway && !service.HasGateway(e.Name):
			p.invalid(path.Child("type"), in.Type, "only s3, s3express and dynamodb have gateway endpoints; remove it")
		case e.Gateway && e.PrivateDNS && in.Type == "" && e.Name != "dynamodb":
			p.forbid(path.Child("privateDns"), "%s gets a Gateway endpoint by default, which has no private DNS; "+
				"remove it, or add type: Interface", e.Name)
		case e.Gateway && e.PrivateDNS && in.Type != "":
			p.forbid(path.Child("privateDns"), "cannot be used when %s is Gateway; remove it", path.Child("type"))
		case e.Name == "dynamodb" && e.PrivateDNS:
			p.forbid(path.Child("privateDns"), "cannot be used for dynamodb; remove it, and use the endpoint's own host name, or a Gateway endpoint")
		case slices.ContainsFunc(p.out.Endpoints, same):
			p.invalid(path.Child("service"), in.Service, "is the same service as an earlier entry of this type; remove one")
		default:
			p.out.Endpoints = append(p.out.Endpoints, e)
		}
		if likely := service.Misspelt(e.Name); own && likely != "" {
			p.out.Warnings = append(p.out.Warnings, fmt.Sprintf("%s: %q is not a service that netclaim knows; did you mean %q?", path.Child("service"), in.Service, likely))
		}
		p.endpointPolicy(in.Policy, path.Child("policy"))
	}
}

// endpoint fills in an endpoint's defaults, and reports whether its service is AWS's own.
func (p *parser) endpoint(in api.Endpoint, path *field.Path) (e Endpoint, own bool) {
	name, own := service.Short(p.in.Region, in.Service)
	gatewayByDefault := IsGatewayByDefault(name)
	e = Endpoint{
		Name: name, Gateway: in.Type == "Gateway" || in.Type == "" && gatewayByDefault, Policy: in.Policy,
		Tags: p.tags(in.Tags, path.Child("tags"), true), AcceptInterruption: in.AcceptInterruption, Path: path,
	}
	e.Service, e.PrivateDNS = service.Full(p.in.Region, in.Service, e.Gateway), own && !gatewayByDefault && !e.Gateway
	if in.PrivateDNS != nil {
		e.PrivateDNS = *in.PrivateDNS
	}
	if e.Gateway {
		if in.Tier != "" || len(in.AvailabilityZones)+len(in.SecurityGroups) > 0 {
			p.forbid(path, "a Gateway endpoint has no interfaces; remove tier, availabilityZones and securityGroups, or set type: Interface")
		}
		p.tierNames(in.RoutedTiers, path.Child("routedTiers"))
		e.RoutedTiers = in.RoutedTiers
		return e, own
	}
	if len(in.RoutedTiers) > 0 {
		p.forbid(path.Child("routedTiers"), "is only for a Gateway endpoint, since every subnet reaches an Interface one; remove it")
	}
	e.Tier, e.Zones = p.hostTier(in.Tier, EndpointTier, path.Child("tier")), p.mentionAll(in.AvailabilityZones, path.Child("availabilityZones"))
	if e.Groups = in.SecurityGroups; len(e.Groups) == 0 {
		e.Groups = []string{EndpointsGroup}
	}
	return e, own
}

// IsGatewayByDefault reports whether a service gets a gateway endpoint unless the spec asks for another.
func IsGatewayByDefault(name string) bool { return name == "s3" || name == "dynamodb" }

// Routes reports whether the endpoint puts a route in the tables of a tier.
func (e Endpoint) Routes(tier string) bool {
	if len(e.RoutedTiers) > 0 {
		return slices.Contains(e.RoutedTiers, tier)
	}
	return e.Gateway && !IsLinkTier(tier)
}

func (p *parser) endpointPolicy(policy string, path *field.Path) {
	var document struct{ Statement json.RawMessage }
	switch {
	case policy == "":
	case !json.Valid([]byte(policy)):
		p.forbid(path, "is not JSON; give an IAM policy document")
	case json.Unmarshal([]byte(policy), &document) != nil || document.Statement == nil:
		p.out.Doubts = append(p.out.Doubts, Doubt{"policy " + policy, field.Forbidden(path, "has no Statement; give an IAM policy document")})
	}
}
