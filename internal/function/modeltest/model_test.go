package modeltest

import (
	"flag"
	"fmt"
	"reflect"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

var (
	onlySeed  = flag.Int("seed", -1, "play only this sequence, and tell all its history")
	firstSeed = flag.Int("from", 0, "the seed of the first sequence")
	sequences = flag.Int("sequences", 500, "how many sequences to play; -short plays a fifth")
)

// scaled is how many cases of a full run's to try.
func scaled(full int) int {
	if testing.Short() {
		return full / 5
	}
	return full
}

// inParallel calls do with each number below n, on every core.
func inParallel(n int, do func(i int)) {
	// Little lives for long, so by default the collector would take half the time.
	defer debug.SetGCPercent(debug.SetGCPercent(1000))
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				do(i)
			}
		})
	}
	workers.Wait()
}

func TestEdits(t *testing.T) {
	// A generator whose edits were all refused would prove nothing.
	wanted := []string{"put back", "respell", "restore", "delete under Delete", "delete under Orphan"}
	wanted = append(wanted, routeBridged, ruleWidened, aclRuleReplaced, logMoved, subnetHanded)
	for _, e := range edits {
		wanted = append(wanted, e.name)
	}
	for f := range reflect.TypeFor[api.NetworkSpec]().Fields() {
		// The model builds its own VPC. The fields for one that it did not build have tests in fn.
		if name, _, _ := strings.Cut(f.Tag.Get("json"), ","); !slices.Contains([]string{"existing", "adopt", "dnsHostnames"}, name) {
			wanted = append(wanted, name)
		}
	}
	playAll(t, startEdits, wanted, scaled(*sequences)/200)
}

func startEdits(seed int) (r *run, play func()) {
	r = newSequence(seed)
	return r, r.play
}

// A start sets up the sequence of a seed.
type start func(seed int) (r *run, play func())

// playAll plays the sequences, in which each wanted thing must happen at least so often.
func playAll(t *testing.T, sequence start, wanted []string, least int) {
	t.Helper()
	if *onlySeed >= 0 {
		r, play := sequence(*onlySeed)
		v := r.attempt(play)
		if t.Log(r.story(len(r.history))); v != nil {
			t.Errorf("broken: %s: %s", v.check, v.detail)
		}
		return
	}
	var mu sync.Mutex
	seen, broken, passes := map[string]int{}, map[check]int{}, 0
	inParallel(scaled(*sequences), func(i int) {
		r, play := sequence(*firstSeed + i)
		v := r.attempt(play)
		mu.Lock()
		defer mu.Unlock()
		passes += r.passes
		for _, what := range r.seen {
			seen[what]++
		}
		if v == nil {
			return
		}
		// One fault breaks many sequences, and a few stories are enough.
		report := fmt.Sprintf("-seed %d breaks %q: %.400s", *firstSeed+i, v.check, v.detail)
		if broken[v.check]++; broken[v.check] <= 2 {
			report += "\n" + r.story(12)
		}
		t.Error(report)
	})
	t.Logf("%d sequences, %d passes", scaled(*sequences), passes)

	for _, what := range wanted {
		if seen[what] < least {
			t.Errorf("%q was carried out %d times; want at least %d", what, seen[what], least)
		}
	}
}
