// Package alerts_test runs the alert rules in Prometheus, on the metrics that provider-netclaim's own test expects.
package alerts_test

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/netclaim/netclaim/test/internal/process"
	"github.com/netclaim/netclaim/test/tools"
)

const config = `
global: {scrape_interval: 1s, evaluation_interval: 1s}
rule_files: [%q]
scrape_configs:
- {job_name: one, static_configs: [{targets: [%[2]q]}]}
- {job_name: another-replica, static_configs: [{targets: [%[2]q]}]}
`

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// startPrometheus has it scrape a target, and returns its address.
func startPrometheus(t *testing.T, rules, target string) string {
	t.Helper()
	path, err := tools.Path(t.Context(), tools.Prometheus)
	must(t, err)
	var port process.Port
	must(t, process.Reserve(&port))
	dir := t.TempDir()
	file := filepath.Join(dir, "prometheus.yaml")
	must(t, os.WriteFile(file, fmt.Appendf(nil, config, rules, target), 0o600))
	prometheus := &process.Process{
		Path: path, Args: []string{"--config.file", file, "--storage.tsdb.path", dir, "--web.listen-address", port.Address()},
		Log: filepath.Join(dir, "log"), Ready: port.Serving("/-/ready"),
	}
	t.Cleanup(prometheus.Kill)
	must(t, prometheus.Start(t.Context()))
	return port.Address()
}

// active lists the alerts that are pending or firing, each with its summary.
func active(ctx context.Context, address string) ([]string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+address+"/api/v1/alerts", nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var answer struct {
		Data struct {
			Alerts []struct{ Labels, Annotations map[string]string }
		}
	}
	err = json.NewDecoder(response.Body).Decode(&answer)
	var alerts []string
	for _, a := range answer.Data.Alerts {
		alerts = append(alerts, a.Labels["alertname"]+": "+a.Annotations["summary"])
	}
	slices.Sort(alerts)
	return alerts, err
}

func waitFor(t *testing.T, address string, want ...string) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); ; time.Sleep(200 * time.Millisecond) {
		got, err := active(t.Context(), address)
		diff := gocmp.Diff(want, got)
		if err == nil && diff == "" {
			return
		}
		if time.Now().After(deadline) {
			t.Fatal(cmp.Or(err, fmt.Errorf("-want +got:\n%s", diff)))
		}
	}
}

func TestEachTroubleRaisesItsAlertAndNoOther(t *testing.T) {
	root, err := tools.Root()
	must(t, err)
	var down atomic.Bool
	provider := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if down.Load() {
			http.Error(w, "down", http.StatusServiceUnavailable)
			return
		}
		http.ServeFile(w, r, filepath.Join(root, "internal/provider/metrics/testdata/fleet.prom"))
	}))
	defer provider.Close()
	address := startPrometheus(t, filepath.Join(root, "install/monitoring/alerts.yaml"), strings.TrimPrefix(provider.URL, "http://"))

	waitFor(t, address,
		"NetclaimDeletionStuck: leaving, or a part of it, cannot be deleted",
		"NetclaimDeletionStuck: shop/blocked, or a part of it, cannot be deleted",
		"NetclaimEditRefused: The spec of shop/refused is refused",
		"NetclaimNetworkBroken: shop/broken does not work",
		"NetclaimNetworkNotReady: shop/broken is not Ready",
		"NetclaimNetworkNotReady: sound-2 is not Ready",
		"NetclaimPoolNearlyFull: The pool tight has 6.25% of its addresses free",
		"NetclaimSubnetNearlyFull: private in eu-west-1a of shop/full has 9.386% of its addresses free",
		"NetclaimSurveyStale: AWS has not been read for shop/stale in 30m 0s",
	)
	down.Store(true)
	waitFor(t, address, "NetclaimMetricsMissing: provider-netclaim is down, is not scraped, or cannot list networks")
}
