package main

import (
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/netclaim/netclaim/test/controlplane"
)

// A snapshot is all that the function is shown of one network.
type snapshot struct {
	Time      time.Time              `json:"time"`
	Provider  string                 `json:"provider"`
	Pools     []*controlplane.Object `json:"pools"`
	Settings  *controlplane.Object   `json:"settings"`
	Composite *controlplane.Object   `json:"composite"`
	Details   map[string]string      `json:"connectionDetails"`
	Resources map[string]composed    `json:"resources"`
}

type composed struct {
	Object *controlplane.Object `json:"object"`
	// Applied are the paths of the fields that the function has set, with spaces between names.
	// Crossplane would remove any that it no longer sets.
	Applied []string `json:"applied"`
}

// take returns an error until the network has settled.
func take(ctx context.Context, plane *controlplane.Plane, network, settings *controlplane.Object, pools []*controlplane.Object) (*snapshot, error) {
	if _, err := plane.Holds(ctx, network, "Ready", "True"); err != nil {
		return nil, err
	}
	xr := network.DeepCopy()
	if network.GetKind() == "NetworkClaim" {
		xr.SetKind("XNetwork")
		xr.SetNamespace("")
		xr.SetName(controlplane.Field(network, "spec", "resourceRef", "name"))
	}
	if _, err := plane.Holds(ctx, xr, "Provisioned", "True"); err != nil {
		return nil, err
	}
	provider, verdict := providerOf(xr), "Sound"
	if provider != providerAWS {
		// networks.yaml says why.
		verdict = "NoProviderConfig"
	}
	if conditions := controlplane.ConditionsOf(xr); conditions.Get("Verified").Reason != verdict {
		return nil, fmt.Errorf("%s has no Verified condition with the reason %s: %s", controlplane.Name(xr), verdict, conditions)
	}

	details, err := connectionDetails(ctx, plane, xr)
	if err != nil {
		return nil, err
	}
	resources, err := composedResources(ctx, plane, xr)
	if err != nil {
		return nil, err
	}
	for _, o := range append([]*controlplane.Object{xr, settings}, pools...) {
		o.SetManagedFields(nil)
	}
	return &snapshot{
		Time: time.Now().UTC().Truncate(time.Second), Provider: provider, Settings: settings, Pools: pools,
		Composite: xr, Details: details, Resources: resources,
	}, nil
}

const providerAWS = "provider-aws"

// providerOf returns the provider that the composite's Composition gives the function.
func providerOf(xr *controlplane.Object) string {
	switch {
	case xr.GetKind() == "Network":
		return "upjet-namespaced"
	case controlplane.Field(xr, "spec", "compositionRef", "name") == controlplane.UpjetComposition:
		return "upjet"
	}
	return providerAWS
}

// connectionDetails returns none for a Network, whose Secret is one of its composed resources.
func connectionDetails(ctx context.Context, plane *controlplane.Plane, xr *controlplane.Object) (map[string]string, error) {
	details := map[string]string{}
	if xr.GetKind() == "Network" {
		return details, nil
	}
	var secret corev1.Secret
	key := client.ObjectKey{Namespace: controlplane.Namespace, Name: controlplane.Field(xr, "spec", "writeConnectionSecretToRef", "name")}
	if err := plane.Client.Get(ctx, key, &secret); err != nil {
		return nil, fmt.Errorf("cannot read the connection details: %w", err)
	}
	for name, value := range secret.Data {
		details[name] = string(value)
	}
	return details, nil
}

// composedResources returns the composite's resources by key, or an error until all have settled.
func composedResources(ctx context.Context, plane *controlplane.Plane, xr *controlplane.Object) (map[string]composed, error) {
	path := []string{"spec", "resourceRefs"}
	if xr.GetKind() == "Network" {
		path = []string{"spec", "crossplane", "resourceRefs"}
	}
	refs, _, err := unstructured.NestedSlice(xr.Object, path...)
	if err != nil {
		return nil, fmt.Errorf("cannot read the composite's resources: %w", err)
	}
	resources := map[string]composed{}
	for _, item := range refs {
		ref := &controlplane.Object{Object: item.(map[string]any)}
		o := &controlplane.Object{}
		o.SetGroupVersionKind(ref.GroupVersionKind())
		o.SetNamespace(xr.GetNamespace())
		o.SetName(controlplane.Field(ref, "name"))
		if err := refreshSettled(ctx, plane, o); err != nil {
			return nil, err
		}
		applied, err := appliedFields(o)
		if err != nil {
			return nil, err
		}
		o.SetManagedFields(nil)
		resources[o.GetAnnotations()["crossplane.io/composition-resource-name"]] = composed{o, applied}
	}
	return resources, nil
}

// refreshSettled refreshes o, and returns an error until it is Ready. A Secret has no conditions, and
// the composite's Verified condition has already told how the survey ended.
func refreshSettled(ctx context.Context, plane *controlplane.Plane, o *controlplane.Object) error {
	if o.GetKind() == "Secret" || o.GetKind() == "NetworkSurvey" {
		return plane.Refresh(ctx, o)
	}
	_, err := plane.Holds(ctx, o, "Ready", "True")
	return err
}

// A fieldSet is the FieldsV1 form of managed fields.
type fieldSet map[string]fieldSet

var addedByCrossplane = regexp.MustCompile(`^metadata (ownerReferences|generateName|\w+ crossplane\.io/(composite|composition|claim-))`)

func appliedFields(o *controlplane.Object) ([]string, error) {
	var set fieldSet
	for _, entry := range o.GetManagedFields() {
		if strings.HasPrefix(entry.Manager, "apiextensions.crossplane.io/composed") {
			if err := json.Unmarshal(entry.FieldsV1.Raw, &set); err != nil {
				return nil, fmt.Errorf("cannot read the managed fields of %s: %w", controlplane.Name(o), err)
			}
		}
	}
	return slices.DeleteFunc(slices.Sorted(slices.Values(set.paths())), addedByCrossplane.MatchString), nil
}

// paths stops at lists.
func (s fieldSet) paths() []string {
	var paths []string
	for key, inner := range s {
		name, isField := strings.CutPrefix(key, "f:")
		if !isField {
			continue
		}
		rest := inner.paths()
		if len(rest) == 0 {
			paths = append(paths, name)
		}
		for _, path := range rest {
			paths = append(paths, name+" "+path)
		}
	}
	return paths
}
