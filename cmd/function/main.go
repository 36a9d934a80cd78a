// Command function serves the composition function.
package main

import (
	"fmt"
	"os"
	"runtime/debug"

	"github.com/alecthomas/kong"
	function "github.com/crossplane/function-sdk-go"

	"github.com/netclaim/netclaim/fn"
)

type cli struct {
	Debug          bool   `short:"d" help:"Log each call."`
	Network        string `default:"tcp" help:"The network to listen on."`
	Address        string `default:":9443" help:"The address to listen at."`
	TLSCertsDir    string `env:"TLS_SERVER_CERTS_DIR" help:"The folder with tls.key, tls.crt, and the ca.crt that clients are checked against."`
	Insecure       bool   `help:"Serve without mTLS, ignoring --tls-certs-dir."`
	MetricsAddress string `default:":8080" help:"The address to serve metrics at. Empty serves none."`
	// During an edit a request holds the old resources beside the new, and a refused call would stop the edit for good.
	MaxRecvMessageSize int `default:"32" help:"The largest request, in MiB."`
}

// Run serves until the process is stopped.
func (c *cli) Run() error {
	f := &fn.Function{}
	if c.Debug {
		log, err := function.NewLogger(true)
		if err != nil {
			return fmt.Errorf("cannot set up logging: %w", err)
		}
		f.Debug = log.Debug
	}
	return function.Serve(f,
		function.Listen(c.Network, c.Address),
		function.MTLSCertificates(c.TLSCertsDir),
		function.Insecure(c.Insecure),
		function.WithMetricsServer(c.MetricsAddress),
		function.MaxRecvMessageSize(c.MaxRecvMessageSize<<20))
}

func main() {
	if os.Getenv("GOGC") == "" {
		// Almost nothing outlives a call, so by default Go would collect in most of them.
		debug.SetGCPercent(200)
	}
	ctx := kong.Parse(&cli{}, kong.Name("function-netclaim"), kong.Description("A Crossplane composition function that builds AWS networks."))
	ctx.FatalIfErrorf(ctx.Run())
}
