// Command bench measures netclaim on the local control plane, beside another composition if it is
// given one, and prints a Markdown table.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/klog/v2"
)

type options struct {
	rounds, longRounds, calls, claims, resources, files, fleet, raisedRate int
	natTime, breaker, window, patience                                     time.Duration
	logs                                                                   string
	peer                                                                   struct{ manifests, claim, function, address string }
	command                                                                struct{ before, timed string }
	selected                                                               []string
}

// A setup is the sort of plane that a row runs on.
type setup string

const (
	defaults setup = ""
	noPlane  setup = "none"
	// raised has provider-aws's rate limit raised.
	raised setup = "raised"
	// recommended also has the poll that the install page recommends.
	recommended setup = "recommended"
)

// A row is one or more lines of the table.
type row struct {
	name    string
	setup   setup
	measure func(context.Context, *bench) error
}

// rows run in this order. Those that leave a plane slower come last on it.
var rows = []row{
	{name: "command", setup: noPlane, measure: commandRow},
	{name: "fleet", setup: recommended, measure: fleetRow},
	{name: "ready", measure: readyRow},
	{name: "call", measure: callRow},
	{name: "slow-nat", measure: slowNATRow},
	{name: "delete", measure: deleteRow},
	{name: "egress", measure: egressRow},
	{name: "edits", measure: editsRow},
	{name: "existing", measure: existingRow},
	{name: "pool", measure: poolRow},
	{name: "features", measure: featuresRow},
	{name: "providers", measure: providersRow},
	{name: "largest", setup: raised, measure: largestRow},
	{name: "load", setup: raised, measure: loadRow},
}

func main() {
	log.SetFlags(log.Ltime)
	// client-go would report each watch that ends with its row.
	klog.SetLogger(logr.Discard())
	o, err := parse()
	if err != nil {
		log.Fatal(err)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err = run(ctx, o)
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func parse() (o options, err error) {
	var names []string
	for _, r := range rows {
		names = append(names, r.name)
	}
	chosen := flag.String("rows", strings.Join(names, ","), "The rows to measure.")
	skipped := flag.String("skip", "", "Rows to leave out.")
	flag.IntVar(&o.rounds, "rounds", 3, "Rounds of ready, delete and command.")
	flag.IntVar(&o.longRounds, "long-rounds", 1, "Rounds of slow-nat, egress, edits, existing, pool, features and providers.")
	flag.IntVar(&o.calls, "calls", 300, "Calls to each function, in call and largest.")
	flag.IntVar(&o.claims, "claims", 50, "Claims at once, in load. It is compared with a tenth as many.")
	flag.IntVar(&o.fleet, "fleet", 100, "Networks in one account, in fleet.")
	flag.IntVar(&o.resources, "resources", 400, "Resources of the largest network.")
	flag.IntVar(&o.files, "file-claims", 1000, "Claims in one file, in command. It is compared with a tenth as many.")
	flag.IntVar(&o.raisedRate, "raised-rate", 100, "provider-aws's reconciles per second, in largest, load and fleet.")
	flag.DurationVar(&o.natTime, "nat-time", 90*time.Second, "How long a NAT gateway takes, in slow-nat.")
	flag.DurationVar(&o.breaker, "breaker", 5*time.Minute+30*time.Second, "How long fleet waits for Crossplane's circuit breaker to close.")
	flag.DurationVar(&o.window, "window", 10*time.Minute, "How long it then counts.")
	flag.DurationVar(&o.patience, "patience", 15*time.Minute, "How long to wait for any one thing.")
	flag.StringVar(&o.logs, "logs", "", "A folder to keep the plane's logs in.")
	flag.StringVar(&o.peer.manifests, "peer-manifests", "", "The peer's XRD and Composition: files or folders, between commas.")
	flag.StringVar(&o.peer.claim, "peer-claim", "", "A file with the peer's claim, which names its provider config as $PROVIDER_CONFIG. "+
		"To compare like with like it has three zones, six subnets and one NAT gateway.")
	flag.StringVar(&o.peer.function, "peer-function", "", "The name by which the peer's Composition calls its function.")
	flag.StringVar(&o.peer.address, "peer-address", "", "Where that function is running, with --insecure.")
	flag.StringVar(&o.command.timed, "peer-command", "", "A shell command that builds the same network with another tool, to time in ready. "+
		"It runs in an empty folder, with AWS_ENDPOINT_URL and keys for the mock.")
	flag.StringVar(&o.command.before, "peer-prepare", "", "A shell command to run there first, which is not timed.")
	flag.Parse()

	skip := list(*skipped)
	for _, name := range slices.Concat(list(*chosen), skip) {
		if !slices.Contains(names, name) {
			return o, fmt.Errorf("cannot measure %q: the rows are %s", name, strings.Join(names, ", "))
		}
	}
	o.selected = slices.DeleteFunc(list(*chosen), func(name string) bool { return slices.Contains(skip, name) })
	if peer := []string{o.peer.manifests, o.peer.claim, o.peer.function, o.peer.address}; slices.Contains(peer, "") && slices.Max(peer) != "" {
		return o, errors.New("cannot measure a peer without all four of its flags")
	}
	if min(o.rounds, o.longRounds, o.calls, o.claims, o.files, o.fleet-1) < 1 || o.window <= 0 {
		return o, errors.New("cannot measure with a count or a window of zero")
	}
	return o, nil
}

func list(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' })
}

// run goes on after a row that fails, so that a long run is not lost.
func run(ctx context.Context, o options) error {
	b := &bench{options: o}
	fmt.Print("| Figure | netclaim | Compared with |\n|---|---|---|\n")
	var errs []error
	for _, r := range rows {
		if !slices.Contains(o.selected, r.name) || ctx.Err() != nil {
			continue
		}
		if r.setup != noPlane {
			if err := b.usePlane(ctx, r.setup); err != nil {
				errs = append(errs, err)
				break
			}
		}
		name, start := r.name, time.Now()
		if err := r.measure(ctx, b); err != nil {
			errs = append(errs, fmt.Errorf("cannot measure %s", name))
			line(name, "failed", "")
			log.Print(err)
		}
		log.Printf("%s took %s", name, time.Since(start).Round(time.Second))
	}
	return errors.Join(append(errs, ctx.Err(), b.closePlane())...)
}
