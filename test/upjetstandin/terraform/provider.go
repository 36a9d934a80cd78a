// Package terraform runs the Terraform AWS provider against the mock AWS, and calls it over version 5 of the
// plugin protocol, as Terraform itself would.
package terraform

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"os"
	"regexp"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/netclaim/netclaim/test/internal/process"
	"github.com/netclaim/netclaim/test/tools"
)

// The plugin refuses to start without this constant, which is the same for all providers and no secret.
const magicCookie = "TF_PLUGIN_MAGIC_COOKIE=d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2"

// maxMessage has room for the schemas of all of AWS, which come in one answer.
const maxMessage = 256 << 20

var handshake = regexp.MustCompile(`(?m)^1\|5\|unix\|([^|]+)\|grpc`)

// Access is how to reach one account of the mock AWS.
type Access struct{ URL, Region, Key, Secret string }

// A Provider is one running plugin. It serves one account, and takes about 500 MiB.
type Provider struct {
	process   *process.Process
	conn      *grpc.ClientConn
	removeDir func() error
}

// Start starts the plugin with its output in a new file, log. The context covers only the start.
func Start(ctx context.Context, access Access, log string) (*Provider, error) {
	if err := checkLoopback(access.URL); err != nil {
		return nil, err
	}
	path, err := tools.TerraformAWS(ctx)
	if err != nil {
		return nil, err
	}
	dir, removeDir, err := process.TempDir("netclaim-plugin-")
	if err != nil {
		return nil, err
	}
	p := &Provider{removeDir: removeDir, process: &process.Process{
		Path: path, Log: log,
		Env: []string{
			magicCookie, "PLUGIN_PROTOCOL_VERSIONS=5", "PLUGIN_UNIX_SOCKET_DIR=" + dir, "AWS_ENDPOINT_URL=" + access.URL,
			// Each logger traces by default, which costs more than the work does.
			"TF_LOG_SDK=error", "TF_LOG_PROVIDER_AWS=error",
		},
	}}
	p.process.Ready = p.dial
	if err := p.process.Start(ctx); err != nil {
		return nil, errors.Join(err, p.Close())
	}
	if err := p.configure(ctx, access); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot configure the Terraform provider: %w", err), p.Close())
	}
	return p, nil
}

// Close kills the plugin.
func (p *Provider) Close() error {
	p.process.Kill()
	var err error
	if p.conn != nil {
		err = p.conn.Close()
	}
	return errors.Join(err, p.removeDir())
}

func checkLoopback(endpoint string) error {
	if u, err := url.Parse(endpoint); err == nil {
		if address, err := netip.ParseAddr(u.Hostname()); err == nil && address.IsLoopback() {
			return nil
		}
	}
	return fmt.Errorf("cannot use the endpoint %q: it is not a loopback address", endpoint)
}

// dial connects to the socket that the plugin names in its first line of output.
func (p *Provider) dial(context.Context) error {
	output, err := os.ReadFile(p.process.Log)
	if err != nil {
		return err
	}
	match := handshake.FindSubmatch(output)
	if match == nil {
		return errors.New("it has not named its socket")
	}
	p.conn, err = grpc.NewClient("unix://"+string(match[1]), grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(maxMessage)))
	return err
}

func (p *Provider) configure(ctx context.Context, access Access) error {
	all, err := p.schemas(ctx)
	if err != nil {
		return err
	}
	schema, err := all.provider()
	if err != nil {
		return err
	}
	endpoints := Values{}
	for service := range schema.nested("endpoints").AttributeTypes() {
		endpoints[service] = access.URL
	}
	config, err := schema.value(Values{
		"region": access.Region, "access_key": access.Key, "secret_key": access.Secret, "endpoints": []any{endpoints},
		"skip_metadata_api_check": "true", "skip_region_validation": true, "max_retries": 2,
	})
	if err != nil {
		return err
	}
	return p.call(ctx, "Configure", request{TerraformVersion: "1.5.7", Config: schema.encode(config)}, &response{})
}
