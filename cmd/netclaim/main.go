// Command netclaim runs the composition function on files, with no cluster.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/posener/complete"
	"github.com/willabides/kongplete"

	"github.com/netclaim/netclaim/internal/cli/manifest"
	"github.com/netclaim/netclaim/internal/function/managed"
)

//go:generate sh -c "go run . plan ../../examples/basic.yaml -o svg > ../../docs/network.svg"

// version is set by a release's build, with -ldflags "-X main.version=...".
var version string

// Exit statuses.
const (
	exitRefused = 1
	exitUsage   = 2
	exitRemoval = 3
)

type cli struct {
	Render     renderCommand     `cmd:"" help:"Print the composite and every resource that it composes."`
	Plan       planCommand       `cmd:"" help:"Show a network's subnets, routes and billed resources, or what an edit does."`
	Import     importCommand     `cmd:"" help:"Print a claim that would take over a running VPC."`
	Completion completionCommand `cmd:"" help:"Print a shell's completion script."`

	Version kong.VersionFlag `help:"Print the version."`
}

// A console is the process's standard streams.
type console struct {
	in       io.Reader
	out, err io.Writer
}

func (c *console) warn(network string, warnings []string) {
	for _, warning := range warnings {
		fmt.Fprintf(c.err, "warning: %s: %s\n", manifest.Printable(network), manifest.Printable(warning))
	}
}

const description = `See what a NetworkClaim, an XNetwork or a Network becomes, with no cluster, Docker or credentials.
Only import reads AWS.

Examples:

	netclaim plan claim.yaml
	netclaim plan claim.yaml --from old.yaml
	netclaim plan claim.yaml -o svg > network.svg
	netclaim render claim.yaml --provider upjet
	netclaim import vpc-0123456789abcdef0 --region eu-west-1

Exit status: 1 if input is refused, 2 for a wrong command line, 3 for --fail-on-removal.`

func main() {
	// Nearly all that a network allocates is garbage at once, and little is live, so the default would collect all the time.
	debug.SetGCPercent(300)
	debug.SetMemoryLimit(512 << 20)
	os.Exit(run(os.Args[1:], &console{os.Stdin, os.Stdout, os.Stderr}))
}

func run(args []string, c *console) int {
	var providers []string
	for _, p := range managed.Providers {
		providers = append(providers, p.Name)
	}
	parser := kong.Must(&cli{}, kong.Name("netclaim"), kong.Description(description), kong.Writers(c.out, c.err),
		kong.Vars{"version": "netclaim " + buildVersion(), "providers": strings.Join(providers, ",")})
	kongplete.Complete(parser, kongplete.WithPredictor("file", complete.PredictFiles("*")))
	if len(args) == 0 {
		args = []string{"--help"}
	}
	ctx, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(c.err, "netclaim: %v\nSee netclaim --help.\n", err)
		return exitUsage
	}
	if err = ctx.Run(c); err == nil {
		return 0
	}
	fmt.Fprintln(c.err, err)
	switch {
	case errors.Is(err, errStdinTwice):
		return exitUsage
	case errors.Is(err, errRemoval):
		return exitRemoval
	}
	return exitRefused
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return cmp.Or(version, info.Main.Version)
	}
	return version
}
