package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/netclaim/netclaim/test/internal/process"
	"github.com/netclaim/netclaim/test/tools"
)

// A function is one that serves only the benchmark. None has TLS, since the peer's has none.
type function struct {
	process       *process.Process
	conn          *grpc.ClientConn
	port, metrics process.Port
}

func startFunction(ctx context.Context, path string, args ...string) (*function, error) {
	f := &function{}
	err := process.Reserve(&f.port, &f.metrics)
	if err != nil {
		return nil, err
	}
	if f.conn, err = dial(f.port.Address(), insecure.NewCredentials()); err != nil {
		return nil, err
	}
	f.process = &process.Process{
		Path: path, Args: append(args, "--address", f.port.Address(), "--metrics-address", f.metrics.Address()),
		Log: os.DevNull, Ready: f.port.Listening,
	}
	if err := f.process.Start(ctx); err != nil {
		f.stop()
		return nil, err
	}
	return f, nil
}

func startNetclaim(ctx context.Context) (*function, error) {
	path, err := tools.Path(ctx, tools.Function)
	if err != nil {
		return nil, err
	}
	return startFunction(ctx, path, "--insecure")
}

func buildEmptyFunction(ctx context.Context) (string, error) {
	root, err := tools.Root()
	if err != nil {
		return "", err
	}
	path := filepath.Join(root, "bin", "test", "emptyfunction")
	cmd := exec.CommandContext(ctx, "go", "build", "-o", path, "./hack/emptyfunction")
	cmd.Dir, cmd.Env = root, append(os.Environ(), "CGO_ENABLED=0")
	if out, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("cannot build the empty function: %w\n%s", err, out)
	}
	return path, nil
}

func (f *function) stop() {
	_ = f.conn.Close() // It fails only if it is closed already.
	f.process.Kill()
}

// calling is a trial of one call.
func calling(ctx context.Context, conn *grpc.ClientConn, e exchange) trial {
	return func() (time.Duration, error) {
		err := e.send(ctx, conn)
		return e.end.Sub(e.start), err
	}
}

// allocated returns how many bytes the function has allocated since it started.
func (f *function) allocated(ctx context.Context) (float64, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+f.metrics.Address()+"/metrics", nil)
	if err != nil {
		return 0, err
	}
	rsp, err := http.DefaultClient.Do(req)
	if err != nil {
		return 0, fmt.Errorf("cannot read the function's metrics: %w", err)
	}
	defer rsp.Body.Close()
	metrics, err := io.ReadAll(rsp.Body)
	total, missing := numberAfter(metrics, "go_memstats_alloc_bytes_total ")
	return total, errors.Join(err, missing)
}

// numberAfter reads the line that starts with a label.
func numberAfter(text []byte, label string) (number float64, err error) {
	_, rest, _ := bytes.Cut(text, []byte("\n"+label))
	if _, err := fmt.Sscan(string(rest), &number); err != nil {
		return 0, fmt.Errorf("cannot find a number after %q: %w", label, err)
	}
	return number, nil
}
