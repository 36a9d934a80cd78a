package metrics

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"
	"sigs.k8s.io/yaml"

	namespaced "github.com/netclaim/netclaim/apis/provider/namespaced/v1alpha1"
	"github.com/netclaim/netclaim/apis/provider/v1alpha1"
)

// scrapeFleet returns what Prometheus would get, where listing the kind Network ends with the given error.
func scrapeFleet(t *testing.T, listing error) string {
	t.Helper()
	scheme, objects := runtime.NewScheme(), []*unstructured.Unstructured{}
	text, err := os.ReadFile("testdata/fleet.yaml")
	if err := errors.Join(err, yaml.Unmarshal(text, &objects), v1alpha1.AddToScheme(scheme), namespaced.AddToScheme(scheme)); err != nil {
		t.Fatal(err)
	}
	list := func(ctx context.Context, kube client.WithWatch, list client.ObjectList, options ...client.ListOption) error {
		if listing != nil && list.GetObjectKind().GroupVersionKind().Kind == "NetworkList" {
			return listing
		}
		return kube.List(ctx, list, options...)
	}
	kube := fake.NewClientBuilder().WithScheme(scheme).WithInterceptorFuncs(interceptor.Funcs{List: list})
	for _, o := range objects {
		kube.WithObjects(o)
	}
	registry, response := prometheus.NewRegistry(), httptest.NewRecorder()
	registry.MustRegister(Collector{Kube: kube.Build(), Now: func() time.Time { return time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC) }})
	promhttp.HandlerFor(registry, promhttp.HandlerOpts{}).ServeHTTP(response, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil))
	return response.Body.String()
}

// The test of the alert rules serves the same file to Prometheus.
func TestAFleetsMetrics(t *testing.T) {
	want, err := os.ReadFile("testdata/fleet.prom")
	if diff := cmp.Diff(string(want), scrapeFleet(t, nil)); err != nil || diff != "" {
		t.Errorf("-want +got:\n%s%v", diff, err)
	}
}

func TestAKindThatCannotBeListedCostsOnlyItsOwnMetrics(t *testing.T) {
	for want, err := range map[string]error{"0": errors.New("forbidden"), "1": &meta.NoKindMatchError{}} {
		got := scrapeFleet(t, err)
		if !strings.Contains(got, "netclaim_metrics_complete "+want) || !strings.Contains(got, "shop/sound") || strings.Contains(got, "shop/full") {
			t.Errorf("after %v:\n%s", err, got)
		}
	}
}
