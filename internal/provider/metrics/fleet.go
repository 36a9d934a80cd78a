package metrics

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	namespaced "github.com/netclaim/netclaim/apis/provider/namespaced/v1alpha1"
	"github.com/netclaim/netclaim/apis/provider/v1alpha1"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

// A network is a composite, under the kind and the name that its user knows.
type network struct {
	kind, name string
	composite
}

type composite struct {
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		ClaimRef *metav1.ObjectMeta `json:"claimRef"`
	} `json:"spec"`
	Status struct {
		Conditions []metav1.Condition   `json:"conditions"`
		Findings   []api.Finding        `json:"findings"`
		Capacity   []api.SubnetCapacity `json:"capacity"`
	} `json:"status"`
}

func (n network) isReady() bool { return meta.IsStatusConditionTrue(n.Status.Conditions, "Ready") }

func (n network) ownConditions() []metav1.Condition {
	return slices.DeleteFunc(slices.Clone(n.Status.Conditions), func(c metav1.Condition) bool {
		return !slices.Contains([]string{api.ConditionValid, api.ConditionProvisioned, api.ConditionVerified}, c.Type)
	})
}

// listNetworks passes over a kind that is not installed.
func listNetworks(ctx context.Context, kube client.Reader) (networks []network, err error) {
	taken := map[[2]string]bool{}
	for _, kind := range []string{api.KindComposite, api.KindNetwork} {
		list := &unstructured.UnstructuredList{}
		list.SetAPIVersion(api.APIVersion)
		list.SetKind(kind + "List")
		if failure := kube.List(ctx, list); failure != nil && !meta.IsNoMatchError(failure) {
			err = errors.Join(err, fmt.Errorf("cannot list the kind %s: %w", kind, failure))
		}
		for _, item := range list.Items {
			n := network{kind: kind, name: path.Join(item.GetNamespace(), item.GetName())}
			err = errors.Join(err, runtime.DefaultUnstructuredConverter.FromUnstructured(item.Object, &n.composite))
			// A second composite of one claim goes by its own name, since two equal series would fail the scrape.
			if ref := n.Spec.ClaimRef; ref != nil && !taken[[2]string{ref.Namespace, ref.Name}] {
				n.kind, n.name = api.KindClaim, path.Join(ref.Namespace, ref.Name)
				taken[[2]string{ref.Namespace, ref.Name}] = true
			}
			networks = append(networks, n)
		}
	}
	return networks, err
}

// listSurveys returns when AWS was last read for each composite, or else when that was first asked for.
func listSurveys(ctx context.Context, kube client.Reader) (map[types.UID]time.Time, error) {
	var ofComposites v1alpha1.NetworkSurveyList
	var ofNetworks namespaced.NetworkSurveyList
	err := errors.Join(kube.List(ctx, &ofComposites), kube.List(ctx, &ofNetworks))
	times := map[types.UID]time.Time{}
	note := func(o metav1.Object, status v1alpha1.SurveyStatus) {
		if owner := metav1.GetControllerOf(o); owner != nil {
			times[owner.UID] = cmp.Or(status.AtProvider.ObservedAt, new(o.GetCreationTimestamp())).Time
		}
	}
	for _, s := range ofComposites.Items {
		note(&s, s.Status)
	}
	for _, s := range ofNetworks.Items {
		note(&s, s.Status)
	}
	return times, err
}
