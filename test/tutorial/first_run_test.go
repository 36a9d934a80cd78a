package tutorial

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

const (
	firstRun  = "hack/first-run/run.sh"
	cleanedUp = "Nothing of this run is left in AWS."
	swept     = "Deleting what is left with the AWS CLI"
)

var namespaceOfRun = regexp.MustCompile(`netclaim-first-run-[0-9a-f]{8}`)

// rehearsal returns the guide's commands for the mock. Each pair of edits is a text in them and its replacement.
func rehearsal(t *testing.T, edits ...string) string {
	t.Helper()
	return strings.NewReplacer(edits...).Replace(stepsOf(t, readPage(t, "guides/first-run-on-aws.md"))[0].commands)
}

// answering runs commands, types an answer to their question, and returns what they print.
func answering(t *testing.T, answer, commands string) (output string, succeeded bool) {
	t.Helper()
	shell := terminal(t, commands)
	shell.Stdin = strings.NewReader(answer + "\n")
	out, err := shell.CombinedOutput()
	t.Logf("\n%s", out)
	return string(out), err == nil
}

func wantPrinted(t *testing.T, output string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(output, text) {
			t.Errorf("the script did not print %q", text)
		}
	}
}

func wantNotPrinted(t *testing.T, output, text string) {
	t.Helper()
	if strings.Contains(output, text) {
		t.Errorf("the script printed %q", text)
	}
}

// wantNothingLeft looks for the run's name in AWS and in the cluster, without the filters that the script relies on.
func wantNothingLeft(t *testing.T, output string) {
	t.Helper()
	namespace := namespaceOfRun.FindString(output)
	if namespace == "" {
		t.Fatal("the script did not name its namespace")
	}
	everything := onDemo(t, `
		for kind in vpcs addresses internet-gateways; do aws ec2 describe-$kind --output text; done
		aws ec2 describe-nat-gateways --query "NatGateways[?State!='deleted']" --output text
		kubectl get networkclaims,xnetworks,managed --all-namespaces --show-labels
		kubectl get namespaces --field-selector status.phase=Active
		kubectl get environmentconfig netclaim -o jsonpath='{.data}'`)
	for line := range strings.Lines(everything) {
		if strings.Contains(line, namespace) {
			t.Errorf("the script left this behind: %s", line)
		}
	}
}

// copyProviderConfigs gives both providers another config for the demo's account.
func copyProviderConfigs(t *testing.T, name string) {
	t.Helper()
	onDemo(t, `for group in netclaim.dev aws.crossplane.io; do
		kubectl get providerconfig.$group default -o yaml |
			kubectl patch --local -f - --type merge -o yaml -p 'metadata: {name: `+name+`, resourceVersion: null, uid: null}' |
			kubectl create -f -
	done`)
}

func TestTheFirstRunBuildsEditsImportsAndDeletes(t *testing.T) {
	t.Parallel()
	output, succeeded := answering(t, "yes", rehearsal(t))
	if !succeeded {
		t.Error("the script failed")
	}
	wantPrinted(t, output, "$0.05 an hour", "netclaim built, edited, imported and deleted vpc-", cleanedUp)
	wantNotPrinted(t, output, swept)
	wantNothingLeft(t, output)
}

// Between the two claims nothing manages the VPC, so only the script itself can delete it.
func TestTheFirstRunCleansUpAfterAFailedAdoption(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	const wrongImport = "#!/bin/sh\nbin/demo/bin/netclaim \"$@\" | sed s,10.213.0.0/16,10.212.0.0/16,\n"
	if err := os.WriteFile(filepath.Join(dir, "netclaim"), []byte(wrongImport), 0o700); err != nil {
		t.Fatal(err)
	}
	copyProviderConfigs(t, "sandbox")
	command := fmt.Sprintf("PATH=%q:$PATH %s --provider-config sandbox", dir, firstRun)
	output, succeeded := answering(t, "yes", rehearsal(t, firstRun, command))
	if succeeded {
		t.Error("the script succeeded")
	}
	wantPrinted(t, output, "netclaim refused the claim: spec.cidrBlock", swept, cleanedUp)
	wantNothingLeft(t, output)
}

func TestTheFirstRunCleansUpAfterAnInterrupt(t *testing.T) {
	t.Parallel()
	shell := terminal(t, rehearsal(t, firstRun, "exec 2>&1 "+firstRun))
	shell.Stdin = strings.NewReader("yes\n")
	printed, err := shell.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := shell.Start(); err != nil {
		t.Fatal(err)
	}
	var output strings.Builder
	for lines := bufio.NewScanner(printed); lines.Scan(); {
		fmt.Fprintln(&output, lines.Text())
		if strings.HasPrefix(lines.Text(), "==> Editing") {
			// Ctrl-C goes to the whole process group.
			if err := syscall.Kill(-shell.Process.Pid, syscall.SIGINT); err != nil {
				t.Error(err)
			}
		}
	}
	t.Logf("\n%s", &output)
	if shell.Wait() == nil {
		t.Error("the script succeeded")
	}
	wantPrinted(t, output.String(), "==> Editing", cleanedUp)
	wantNotPrinted(t, output.String(), "==> Importing")
	wantNothingLeft(t, output.String())
}

func TestTheFirstRunStopsBeforeItChangesAnything(t *testing.T) {
	t.Parallel()
	copyProviderConfigs(t, "role")
	onDemo(t, `kubectl patch providerconfig.aws.crossplane.io role --type merge \
		-p 'spec: {assumeRole: {roleARN: "arn:aws:iam::111122223333:role/elsewhere"}}'`)
	cases := []struct{ reason, answer, from, to, want string }{
		{"another account", "yes", `"$account"`, "111122223333", "not 111122223333"},
		{"a role", "yes", "--region", "--provider-config role --region", "cannot tell which account"},
		{"no kubeconfig", "yes", "--kubeconfig bin/demo/kubeconfig", "", "usage:"},
		{"no consent", "no", firstRun, firstRun, "Nothing was changed."},
	}
	for _, c := range cases {
		t.Run(c.reason, func(t *testing.T) {
			output, succeeded := answering(t, c.answer, rehearsal(t, c.from, c.to))
			if succeeded {
				t.Error("the script succeeded")
			}
			wantPrinted(t, output, c.want)
			wantNotPrinted(t, output, "==>")
		})
	}
}
