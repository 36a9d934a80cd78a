package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"k8s.io/client-go/tools/clientcmd"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/tools"
)

// A variable of the reader's own, such as AWS_PROFILE or AWS_ENDPOINT_URL_EC2, could lead past the mock. So all go.
const envScript = `# Source this file to point kubectl, aws and netclaim at the demo. Close the shell to undo it.
for netclaim_variable in $(env | sed -n 's/^\(AWS_[A-Za-z0-9_]*\)=.*/\1/p'); do unset "$netclaim_variable"; done
unset netclaim_variable
export PATH=%[1]s/bin:"$PATH"
export KUBECONFIG=%[1]s/kubeconfig KUBECACHEDIR=%[1]s/cache
export AWS_ENDPOINT_URL=%[2]s AWS_ACCESS_KEY_ID=%[3]s AWS_SECRET_ACCESS_KEY=%[4]s
export AWS_CONFIG_FILE=/dev/null AWS_SHARED_CREDENTIALS_FILE=/dev/null AWS_EC2_METADATA_DISABLED=true
export AWS_REGION=eu-west-1 AWS_PAGER=
export no_proxy="127.0.0.1,${no_proxy:-${NO_PROXY:-}}"
`

// writeEnv fills dir with what a shell needs to use the demo, and returns the file to source. The files outlive the
// demo, so that a shell which sources them too late reaches nothing, and not the reader's own cluster or account.
func writeEnv(ctx context.Context, plane *controlplane.Plane, dir string) (string, error) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return "", fmt.Errorf("cannot resolve %s: %w", dir, err)
	}
	if err := linkPrograms(ctx, filepath.Join(absolute, "bin")); err != nil {
		return "", err
	}
	if err := writeKubeconfig(plane, filepath.Join(absolute, "kubeconfig")); err != nil {
		return "", err
	}
	key, secret := plane.DefaultAccount.Keys(awsproxy.Test)
	file, script := filepath.Join(dir, "env"), fmt.Sprintf(envScript, shellQuote(absolute), plane.AWS.URL, key, secret)
	if err := os.WriteFile(file, []byte(script), 0o600); err != nil {
		return "", fmt.Errorf("cannot write the demo's environment: %w", err)
	}
	return file, nil
}

// linkPrograms gathers the reader's programs in one folder. Their own folders hold more, such as a Python.
func linkPrograms(ctx context.Context, dir string) error {
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return fmt.Errorf("cannot create a folder for the demo's programs: %w", err)
	}
	for _, program := range []tools.Program{tools.Kubectl, tools.AWS, tools.Netclaim} {
		path, err := tools.Path(ctx, program)
		if err != nil {
			return err
		}
		link := filepath.Join(dir, string(program))
		if err := os.Remove(link); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("cannot remove an earlier demo's link: %w", err)
		}
		if err := os.Symlink(path, link); err != nil {
			return fmt.Errorf("cannot link %s: %w", program, err)
		}
	}
	return nil
}

// writeKubeconfig copies the administrator's kubeconfig, with the claim's namespace as the default one.
func writeKubeconfig(plane *controlplane.Plane, file string) error {
	config, err := clientcmd.LoadFromFile(plane.Kubeconfig)
	if err != nil {
		return fmt.Errorf("cannot read the control plane's kubeconfig: %w", err)
	}
	config.Contexts[config.CurrentContext].Namespace = namespace
	if err := clientcmd.WriteToFile(*config, file); err != nil {
		return fmt.Errorf("cannot write the demo's kubeconfig: %w", err)
	}
	return nil
}

func shellQuote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }
