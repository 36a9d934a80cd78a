package tutorial

import (
	"context"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/internal/process"
)

// watchdog kills the shell and all that it started once a pipe closes, as that does however the test ends.
const watchdog = "{ read -r -u 3 || kill -KILL 0; } >/dev/null 2>&1 &\n"

// terminal returns a shell in the clone that stops at the first command that fails. It knows no cluster or account
// until the script sources the demo's environment.
func terminal(t *testing.T, script string) *exec.Cmd {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), controlplane.Patience)
	t.Cleanup(cancel)
	lifeline, held, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = lifeline.Close(), held.Close() })
	shell := exec.CommandContext(ctx, "bash", "-e", "-o", "pipefail", "-c", watchdog+script)
	shell.Dir, shell.ExtraFiles = clone, []*os.File{lifeline}
	// A reader may have a profile set. It does not exist here, so every call to AWS fails unless the demo unsets it.
	shell.Env = append(process.SafeEnv(), "HOME="+t.TempDir(), "AWS_PROFILE=production")
	shell.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	shell.Cancel = func() error { return syscall.Kill(-shell.Process.Pid, syscall.SIGKILL) }
	return shell
}

// onDemo runs commands against the demo, and returns what they print.
func onDemo(t *testing.T, script string) string {
	t.Helper()
	out, err := terminal(t, "source bin/demo/env\n"+script).CombinedOutput()
	if err != nil {
		t.Fatalf("cannot run %s: %v\n%s", script, err, out)
	}
	return strings.TrimSpace(string(out))
}
