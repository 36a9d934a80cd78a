package tutorial

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/netclaim/netclaim/test/internal/process"
	"github.com/netclaim/netclaim/test/tools"
)

// demoIsUp is what the tutorial tells its reader to wait for.
const demoIsUp = "The demo runs until you press Ctrl-C"

// clone stands for the reader's clone. It links to this one's files, and has a bin of its own.
var clone string

func TestMain(m *testing.M) {
	if err := run(m); err != nil {
		log.Fatal(err)
	}
}

func run(m *testing.M) (err error) {
	root, err := tools.Root()
	if err != nil {
		return err
	}
	var remove func() error
	if clone, remove, err = process.TempDir("netclaim-tutorial-"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, remove()) }()
	for _, folder := range []string{"docs", "examples", "hack"} {
		if err := os.Symlink(filepath.Join(root, folder), filepath.Join(clone, folder)); err != nil {
			return err
		}
	}

	logs := filepath.Join(root, "bin", "logs", fmt.Sprint("tutorial-", os.Getpid()))
	stop, err := startDemo(context.Background(), logs)
	if err != nil {
		return err
	}
	status := m.Run()
	stop()
	if status != 0 {
		log.Printf("The demo's logs are in %s", logs)
		return nil
	}
	return os.RemoveAll(logs)
}

// startDemo runs the program that `make demo` runs. With make in between, the demo would outlive a test that is killed.
func startDemo(ctx context.Context, logs string) (stop func(), err error) {
	path, err := tools.Path(ctx, tools.Demo)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(logs, 0o750); err != nil {
		return nil, err
	}
	demo := &process.Process{
		Path: path,
		Args: []string{"-dir", filepath.Join(clone, "bin", "demo"), "-logs", logs},
		// It builds programs, so it needs the user's settings for Go.
		Env: slices.Concat(os.Environ(), process.SafeEnv()),
		Log: filepath.Join(logs, "demo.log"),
	}
	if err := demo.Start(ctx); err != nil {
		return nil, err
	}
	// A first run builds every tool, so the wait has no limit of its own.
	for {
		exited := demo.PID() == 0
		printed, err := os.ReadFile(demo.Log)
		switch {
		case err != nil || exited:
			demo.Stop()
			return nil, errors.Join(fmt.Errorf("the demo did not start:\n%s", printed), err)
		case strings.Contains(string(printed), demoIsUp):
			return demo.Stop, nil
		}
		time.Sleep(200 * time.Millisecond)
	}
}
