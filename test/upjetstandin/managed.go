package upjetstandin

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	xpv1 "github.com/crossplane/crossplane-runtime/apis/common/v1"
	"github.com/crossplane/crossplane-runtime/pkg/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const finalizer = "finalizer.managedresource.crossplane.io"

// A managed is one object during one reconcile.
type managed struct {
	*unstructured.Unstructured
	client client.Client
	// stored is the object as the API server has it.
	stored *unstructured.Unstructured

	Spec struct {
		ForProvider        Fields                  `json:"forProvider"`
		ProviderConfigRef  xpv1.Reference          `json:"providerConfigRef"`
		DeletionPolicy     xpv1.DeletionPolicy     `json:"deletionPolicy"`
		ManagementPolicies xpv1.ManagementPolicies `json:"managementPolicies"`
	}
	Status struct {
		xpv1.ConditionedStatus `json:",inline"`
		AtProvider             Fields `json:"atProvider,omitempty"`
	}
}

func (c *controller) load(ctx context.Context, req request) (*managed, error) {
	m := &managed{Unstructured: &unstructured.Unstructured{}, client: c.client}
	m.SetGroupVersionKind(req.kind)
	if err := c.client.Get(ctx, req.name, m.Unstructured); err != nil {
		return nil, err
	}
	m.stored = m.DeepCopy()
	return m, errors.Join(m.decode("spec", &m.Spec), m.decode("status", &m.Status))
}

func (m *managed) kind() kind { return kindOf(m.GroupVersionKind()) }

func (m *managed) key() string { return m.GetAnnotations()["crossplane.io/composition-resource-name"] }

func (m *managed) decode(field string, into any) error {
	content, _, _ := unstructured.NestedMap(m.Object, field)
	return runtime.DefaultUnstructuredConverter.FromUnstructured(content, into)
}

func (m *managed) may(action xpv1.ManagementAction) bool {
	return slices.Contains(m.Spec.ManagementPolicies, action) || slices.Contains(m.Spec.ManagementPolicies, xpv1.ManagementActionAll)
}

// deletes lets a list of policies that is not the default win over the deletion policy.
func (m *managed) deletes() bool {
	if slices.Contains(m.Spec.ManagementPolicies, xpv1.ManagementActionAll) {
		return m.Spec.DeletionPolicy != xpv1.DeletionOrphan
	}
	return m.may(xpv1.ManagementActionDelete)
}

// save does what the provider's own updates do: it adds the finalizer and Crossplane's tags, and
// loses empty lists, which its Go types omit.
func (m *managed) save(ctx context.Context) error {
	meta.AddFinalizer(m, finalizer)
	spec := m.Spec.ForProvider
	maps.DeleteFunc(spec, func(_ string, value any) bool { return isEmptyList(value) })
	if !m.kind().untagged {
		spec.offer("tags", map[string]any{})
		maps.Copy(spec["tags"].(map[string]any), map[string]any{
			"crossplane-kind":           strings.ToLower(m.GroupVersionKind().GroupKind().String()),
			"crossplane-name":           m.GetName(),
			"crossplane-providerconfig": m.Spec.ProviderConfigRef.Name,
		})
	}
	if err := unstructured.SetNestedMap(m.Object, spec, "spec", "forProvider"); err != nil || reflect.DeepEqual(m.Object, m.stored.Object) {
		return err
	}
	if err := m.client.Update(ctx, m.Unstructured); err != nil {
		return err
	}
	m.stored = m.DeepCopy()
	return nil
}

// release lets a deleted object go.
func (m *managed) release(ctx context.Context) error {
	if !meta.FinalizerExists(m, finalizer) {
		return nil
	}
	meta.RemoveFinalizer(m, finalizer)
	return m.client.Update(ctx, m.Unstructured)
}

// conclude reports how an operation went, and returns its error so that it is tried again.
func (m *managed) conclude(ctx context.Context, operation string, err error) error {
	if err == nil {
		return m.report(ctx, xpv1.ReconcileSuccess())
	}
	err = fmt.Errorf("%s failed: %w", operation, err)
	return errors.Join(err, m.report(ctx, xpv1.ReconcileError(err)))
}

func (m *managed) report(ctx context.Context, synced xpv1.Condition) error {
	m.Status.SetConditions(synced)
	for i, c := range m.Status.Conditions {
		if c.Type == xpv1.TypeSynced {
			m.Status.Conditions[i].ObservedGeneration = m.GetGeneration()
		}
	}
	return m.saveStatus(ctx)
}

func (m *managed) saveStatus(ctx context.Context) error {
	status, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&m.Status)
	if err != nil || reflect.DeepEqual(status, m.stored.Object["status"]) {
		return err
	}
	m.Object["status"] = status
	return m.client.Status().Update(ctx, m.Unstructured)
}
