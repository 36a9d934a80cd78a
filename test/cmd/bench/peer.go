package main

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"time"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/internal/process"
)

// commanding is a trial of another tool, such as Terraform. It runs in an empty folder, and can reach only a new
// account of the mock.
func (b *bench) commanding(ctx context.Context) trial {
	return func() (took time.Duration, err error) {
		account, err := b.openAccount(ctx)
		if err != nil {
			return 0, err
		}
		dir, remove, err := process.TempDir("netclaim-bench-")
		if err != nil {
			return 0, err
		}
		defer func() { err = errors.Join(err, remove()) }()
		key, secret := account.Keys(awsproxy.Terraform)
		run := func(script string) error {
			cmd := exec.CommandContext(ctx, "sh", "-ec", script)
			cmd.Dir, cmd.Env = dir, append(process.SafeEnv(), "HOME="+dir, "AWS_REGION="+region,
				"AWS_ACCESS_KEY_ID="+key, "AWS_SECRET_ACCESS_KEY="+secret, "AWS_ENDPOINT_URL="+b.plane.AWS.URL)
			if out, err := cmd.CombinedOutput(); err != nil {
				return fmt.Errorf("cannot run %s: %w\n%s", script, err, out)
			}
			return nil
		}
		if err := run(b.command.before); err != nil {
			return 0, err
		}
		if took, err = timed(func() error { return run(b.command.timed) }); err == nil && len(account.Writes()) == 0 {
			return 0, errors.New("cannot compare with a command that built nothing in the mock")
		}
		return took, err
	}
}
