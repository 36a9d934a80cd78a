package main

import (
	"fmt"

	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/netclaim/netclaim/apis/v1alpha1"
	input "github.com/netclaim/netclaim/input/v1alpha1"
)

type manifest[S any] struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Metadata   named  `json:"metadata"`
	Spec       S      `json:"spec"`
}

type named struct {
	Name string `json:"name"`
}

type names = extv1.CustomResourceDefinitionNames

type definitionSpec struct {
	Group                        string              `json:"group"`
	Scope                        string              `json:"scope,omitempty"`
	Names                        names               `json:"names"`
	ClaimNames                   *names              `json:"claimNames,omitempty"`
	DefaultCompositeDeletePolicy string              `json:"defaultCompositeDeletePolicy,omitempty"`
	DefaultCompositionRef        named               `json:"defaultCompositionRef"`
	Versions                     []definitionVersion `json:"versions"`
}

type definitionVersion struct {
	Name          string                                 `json:"name"`
	Served        bool                                   `json:"served"`
	Referenceable bool                                   `json:"referenceable"`
	Columns       []extv1.CustomResourceColumnDefinition `json:"additionalPrinterColumns"`
	Schema        extv1.CustomResourceValidation         `json:"schema"`
}

const (
	compositeName  = "xnetworks." + v1alpha1.Group
	namespacedName = "networks." + v1alpha1.Group
)

// claimDefinition is a v1 XRD, since only those offer claims.
func claimDefinition(s schemas) manifest[definitionSpec] {
	d := definition("v1", compositeName, s.spec, s.status)
	d.Spec.Names = names{Kind: v1alpha1.KindComposite, Plural: "xnetworks"}
	d.Spec.ClaimNames = &names{Kind: v1alpha1.KindClaim, Plural: "networkclaims"}
	// The claim outlives its resources, so it can say what is left.
	d.Spec.DefaultCompositeDeletePolicy = "Foreground"
	return d
}

func namespacedDefinition(s schemas) manifest[definitionSpec] {
	d := definition("v2", namespacedName, withSecretRef(s.spec), s.status)
	d.Spec.Scope = "Namespaced"
	d.Spec.Names = names{Kind: v1alpha1.KindNetwork, Plural: "networks"}
	return d
}

// withSecretRef adds the field that Crossplane gives to claims but not to namespaced composites.
func withSecretRef(spec props) props {
	spec = *spec.DeepCopy()
	spec.Properties["writeConnectionSecretToRef"] = props{
		Type: "object",
		Description: "The Secret to write the network's IDs to. If you leave it out, a claim gets no Secret, " +
			"and a Network gets one called NAME-connection.",
		Required: []string{"name"},
		Properties: map[string]props{
			"name": {Type: "string", Description: "The Secret's name.", MaxLength: new(int64(253)), Pattern: `^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$`},
		},
	}
	return spec
}

// statePath shows the first of these reasons that any condition has, and else the reason of Provisioned. The function
// cannot choose it, because a claim that is paused or being deleted gets no more updates from its composite.
// The space makes the API server read a union of filters, and not one filter.
const statePath = ".status.conditions[ ?(@.reason=='Deleting'),?(@.reason=='ReconcilePaused'),?(@.reason=='Held')," +
	"?(@.reason=='VPCNotFound'),?(@.reason=='Findings'),?(@.reason=='LowOnAddresses'),?(@.type=='Provisioned')].reason"

func definition(version, name string, spec, status props) manifest[definitionSpec] {
	schema := &props{
		Type:         "object",
		Description:  "An AWS network that a Kubernetes cluster can be put in.",
		Required:     []string{"spec"},
		Properties:   map[string]props{"spec": spec, "status": status},
		XValidations: extv1.ValidationRules{immutable("region"), immutable("cidrBlock"), immutable("providerConfigName")},
	}
	column := func(name, path string) extv1.CustomResourceColumnDefinition {
		return extv1.CustomResourceColumnDefinition{Name: name, Type: "string", JSONPath: path}
	}
	condition := func(kind, field string) string {
		return fmt.Sprintf(".status.conditions[?(@.type=='%s')].%s", kind, field)
	}
	return manifest[definitionSpec]{
		APIVersion: "apiextensions.crossplane.io/" + version,
		Kind:       "CompositeResourceDefinition",
		Metadata:   named{name},
		Spec: definitionSpec{
			Group:                 v1alpha1.Group,
			DefaultCompositionRef: named{name},
			Versions: []definitionVersion{{
				Name: v1alpha1.Version, Served: true, Referenceable: true,
				Schema: extv1.CustomResourceValidation{OpenAPIV3Schema: schema},
				Columns: []extv1.CustomResourceColumnDefinition{
					column("REGION", ".spec.region"),
					column("CIDR", ".status.cidrBlock"),
					column("VPC", ".status.vpcId"),
					column("VALID", condition(v1alpha1.ConditionValid, "status")),
					column("STATE", statePath),
					column("VERIFIED", condition(v1alpha1.ConditionVerified, "status")),
				},
			}},
		},
	}
}

// immutable compares with the status and not with the old spec, so that a value
// that was refused, and never built, can still be corrected.
func immutable(field string) extv1.ValidationRule {
	return extv1.ValidationRule{
		Rule: fmt.Sprintf("!has(self.spec.%[1]s) || !has(oldSelf.status) || !has(oldSelf.status.%[1]s) || self.spec.%[1]s == oldSelf.status.%[1]s"+
			" || (has(oldSelf.spec.%[1]s) && self.spec.%[1]s == oldSelf.spec.%[1]s)", field),
		FieldPath: ".spec." + field,
		Message:   field + " cannot change once the network is built; create another network and move to it",
	}
}

type compositionSpec struct {
	CompositeTypeRef typeRef `json:"compositeTypeRef"`
	Mode             string  `json:"mode"`
	Pipeline         []step  `json:"pipeline"`
	SecretsNamespace string  `json:"writeConnectionSecretsToNamespace,omitempty"`
}

type typeRef struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
}

type step struct {
	Step        string    `json:"step"`
	FunctionRef named     `json:"functionRef"`
	Input       stepInput `json:"input"`
}

type stepInput struct {
	typeRef
	input.Input
}

func composition(provider string) manifest[compositionSpec] {
	c := manifest[compositionSpec]{
		APIVersion: "apiextensions.crossplane.io/v1",
		Kind:       "Composition",
		Metadata:   named{compositeName},
		Spec: compositionSpec{
			CompositeTypeRef: typeRef{v1alpha1.APIVersion, v1alpha1.KindComposite},
			Mode:             "Pipeline",
			// Without this a claim gets no Secret, and no error either.
			SecretsNamespace: "crossplane-system",
			Pipeline: []step{{
				Step:        "network",
				FunctionRef: named{"function-netclaim"},
				Input:       stepInput{typeRef{input.APIVersion, input.Kind}, input.Input{Provider: provider}},
			}},
		},
	}
	if provider == "upjet-namespaced" {
		c.Metadata.Name, c.Spec.CompositeTypeRef.Kind, c.Spec.SecretsNamespace = namespacedName, v1alpha1.KindNetwork, ""
	}
	return c
}

func inputCRD(s schemas) manifest[extv1.CustomResourceDefinitionSpec] {
	return manifest[extv1.CustomResourceDefinitionSpec]{
		APIVersion: "apiextensions.k8s.io/v1",
		Kind:       "CustomResourceDefinition",
		Metadata:   named{"inputs." + input.Group},
		Spec: extv1.CustomResourceDefinitionSpec{
			Group: input.Group,
			Scope: extv1.NamespaceScoped,
			Names: names{Kind: input.Kind, ListKind: input.Kind + "List", Plural: "inputs", Singular: "input"},
			Versions: []extv1.CustomResourceDefinitionVersion{{
				Name: v1alpha1.Version, Served: true, Storage: true,
				Schema: &extv1.CustomResourceValidation{OpenAPIV3Schema: new(withTypeMeta(s.input))},
			}},
		},
	}
}
