// Package metrics describes every network and pool to Prometheus. It reads them anew for each scrape, so a series
// ends with its network, and nothing is watched where nobody scrapes.
package metrics

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/go-logr/logr"
	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/netclaim/netclaim/apis/provider/v1alpha1"
)

// timeout is under Prometheus's default of ten seconds.
const timeout = 8 * time.Second

// A gauge is the name, the help and the labels of one metric.
type gauge struct{ *prometheus.Desc }

func newGauge(name, help string, labels ...string) gauge {
	return gauge{prometheus.NewDesc("netclaim_"+name, help, labels, nil)}
}

// The label namespace is not used, because Prometheus gives it the provider's own.
func ofNetwork(name, help string, labels ...string) gauge {
	return newGauge(name, help, append([]string{"kind", "network"}, labels...)...)
}

var (
	complete     = newGauge("metrics_complete", "Whether all networks, surveys and pools could be read for this scrape.")
	ready        = ofNetwork("network_ready", "Whether the network is Ready.")
	deleting     = ofNetwork("network_deleting", "Whether the network is being deleted.")
	condition    = ofNetwork("network_condition", "1, with the status and reason of Valid, Provisioned or Verified.", "type", "status", "reason")
	findings     = ofNetwork("network_findings", "How many things are wrong in AWS.", "breaks_traffic")
	surveyAge    = ofNetwork("network_survey_age_seconds", "How old the stored survey is, or for how long there has been none.")
	subnetUsable = ofNetwork("subnet_addresses", "The subnet's usable IPv4 addresses.", "subnet", "tier", "zone")
	subnetFree   = ofNetwork("subnet_free_addresses", "The subnet's free IPv4 addresses, rounded down.", "subnet", "tier", "zone")
	subnetLow    = ofNetwork("subnet_low_on_addresses", "Whether the subnet is running out of addresses.", "subnet", "tier", "zone")
	poolSize     = newGauge("pool_addresses", "The addresses that the pool can hand out.", "pool")
	poolFree     = newGauge("pool_free_addresses", "The pool's addresses that no lease holds.", "pool")
)

// A Collector is a prometheus.Collector.
type Collector struct {
	// Kube must read unstructured objects from the API server, as a manager's client does.
	Kube client.Reader
	Log  logr.Logger
	Now  func() time.Time
}

// Describe sends nothing, so that registering does not read the cluster.
func (Collector) Describe(chan<- *prometheus.Desc) {}

// Collect sends what it can read. A failure is a metric too, since an error would cost the scrape all the others.
func (c Collector) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	s := scrape(out)
	networks, unreadNetworks := listNetworks(ctx, c.Kube)
	surveyed, unreadSurveys := listSurveys(ctx, c.Kube)
	for _, n := range networks {
		s.network(n, surveyed, c.Now())
	}
	var pools v1alpha1.AddressPoolList
	err := errors.Join(unreadNetworks, unreadSurveys, c.Kube.List(ctx, &pools))
	for _, p := range pools.Items {
		s.set(poolSize, float64(p.Status.Addresses), p.Name)
		s.set(poolFree, float64(p.Status.FreeAddresses), p.Name)
	}
	if err != nil {
		c.Log.Error(err, "Cannot read all that the metrics describe")
	}
	s.set(complete, number(err == nil))
}

type scrape chan<- prometheus.Metric

func (s scrape) set(g gauge, value float64, labels ...string) {
	s <- prometheus.MustNewConstMetric(g.Desc, prometheus.GaugeValue, value, labels...)
}

func (s scrape) network(n network, surveyed map[types.UID]time.Time, now time.Time) {
	set := func(g gauge, value float64, labels ...string) {
		s.set(g, value, append([]string{n.kind, n.name}, labels...)...)
	}
	set(ready, number(n.isReady()))
	set(deleting, number(n.DeletionTimestamp != nil))
	for _, c := range n.ownConditions() {
		set(condition, 1, c.Type, string(c.Status), c.Reason)
	}
	counts := map[bool]float64{true: 0, false: 0}
	for _, f := range n.Status.Findings {
		counts[f.BreaksTraffic]++
	}
	for breaks, count := range counts {
		set(findings, count, strconv.FormatBool(breaks))
	}
	if at, known := surveyed[n.UID]; known {
		set(surveyAge, now.Sub(at).Seconds())
	}
	for _, c := range n.Status.Capacity {
		set(subnetUsable, float64(c.UsableAddresses), c.ID, c.Name, c.AvailabilityZone)
		set(subnetFree, float64(c.FreeAddresses), c.ID, c.Name, c.AvailabilityZone)
		set(subnetLow, number(c.Low), c.ID, c.Name, c.AvailabilityZone)
	}
}

func number(truth bool) float64 {
	if truth {
		return 1
	}
	return 0
}
