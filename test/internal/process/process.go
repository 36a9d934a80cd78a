// Package process runs the servers of a test so that none outlives it or reaches a real AWS account.
package process

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"
)

const (
	startTimeout = 3 * time.Minute
	stopTimeout  = 10 * time.Second
	probeEvery   = 50 * time.Millisecond
	tailLines    = 20
)

// A Process is a program that can be started and stopped many times.
type Process struct {
	Path string
	Args []string
	Env  []string
	// Log is the file that its output is appended to.
	Log string
	// Ready returns nil once the program serves. It may be nil.
	Ready func(context.Context) error

	mu      sync.Mutex
	current *run
}

type run struct {
	process *os.Process
	exited  chan struct{}
	err     error
}

// Start starts the program unless it is running, and waits until it is ready.
func (p *Process) Start(ctx context.Context) error {
	r, err := p.launch()
	if err != nil || p.Ready == nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	for {
		err := p.Ready(ctx)
		if err == nil {
			return nil
		}
		select {
		case <-r.exited:
			return p.failure(errors.Join(errors.New("it exited"), r.err))
		case <-ctx.Done():
			return p.failure(errors.Join(ctx.Err(), err))
		case <-time.After(probeEvery):
		}
	}
}

// Run runs the program to its end.
func (p *Process) Run(ctx context.Context) error {
	r, err := p.launch()
	if err != nil {
		return err
	}
	defer context.AfterFunc(ctx, p.Kill)()
	<-r.exited
	if r.err != nil {
		return p.failure(r.err)
	}
	return nil
}

// Stop asks the program to end, and kills it if it does not.
func (p *Process) Stop() { p.end(syscall.SIGTERM) }

// Kill ends the program with no chance to finish what it is doing.
func (p *Process) Kill() { p.end(syscall.SIGKILL) }

// PID returns the ID of the running process, or zero.
func (p *Process) PID() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.running() {
		return 0
	}
	return p.current.process.Pid
}

func (p *Process) running() bool {
	if p.current == nil {
		return false
	}
	select {
	case <-p.current.exited:
		return false
	default:
		return true
	}
}

func (p *Process) launch() (*run, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.running() {
		return p.current, nil
	}
	log, err := os.OpenFile(p.Log, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		return nil, fmt.Errorf("cannot open a log: %w", err)
	}
	defer log.Close()

	cmd := exec.Command(p.Path, p.Args...)
	cmd.Env = slices.Concat(SafeEnv(), p.Env)
	cmd.Stdout, cmd.Stderr = log, log
	cmd.SysProcAttr = childAttributes()

	r := &run{exited: make(chan struct{})}
	started := make(chan error)
	go func() {
		// The kernel kills the child when the thread that started it ends, not only the process.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		err := cmd.Start()
		started <- err
		if err == nil {
			r.err = cmd.Wait()
			close(r.exited)
		}
	}()
	if err := <-started; err != nil {
		return nil, fmt.Errorf("cannot start %s: %w", p.Path, err)
	}
	r.process = cmd.Process
	p.current = r
	return r, nil
}

func (p *Process) end(signal syscall.Signal) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.running() {
		return
	}
	// A signal fails only when the process has just ended by itself.
	_ = p.current.process.Signal(signal)
	select {
	case <-p.current.exited:
	case <-time.After(stopTimeout):
		_ = p.current.process.Kill()
		<-p.current.exited
	}
}

func (p *Process) failure(cause error) error {
	log, _ := os.ReadFile(p.Log) // Without its log the cause is still worth reporting.
	lines := strings.Split(strings.TrimSpace(string(log)), "\n")
	tail := strings.Join(lines[max(0, len(lines)-tailLines):], "\n")
	return fmt.Errorf("cannot run %s: %w\nThe end of %s:\n%s", filepath.Base(p.Path), cause, p.Log, tail)
}

// SafeEnv returns an environment in which a program finds none of the user's AWS accounts or
// clusters. It is built up from nothing because these programs read settings from many variables.
func SafeEnv() []string {
	env := []string{
		"AWS_EC2_METADATA_DISABLED=true",
		"AWS_ACCESS_KEY_ID=unset",
		"AWS_SECRET_ACCESS_KEY=unset",
		"AWS_CONFIG_FILE=" + os.DevNull,
		"AWS_SHARED_CREDENTIALS_FILE=" + os.DevNull,
		"KUBECONFIG=" + os.DevNull,
	}
	for _, name := range []string{"PATH", "TMPDIR", "GOCOVERDIR", "GOGC"} {
		if value, ok := os.LookupEnv(name); ok {
			env = append(env, name+"="+value)
		}
	}
	return env
}
