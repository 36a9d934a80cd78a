package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	runsNetclaim = regexp.MustCompile(`(^|\| *|<\()(netclaim|go run \./cmd/netclaim) `)
	// Tests have no cluster and no history, so a stand-in prints what these would: nothing built, and the basic claim.
	standIns = `kubectl() { echo '{"kind": "List", "items": []}'; }; git() { cat examples/basic.yaml; }; `
)

// The netclaim on the PATH is this test's own binary.
func TestCommandsInTheDocsSucceed(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip("the docs' commands need bash")
	}
	// Commands may write files, so they run in a copy of what they may read.
	dir := t.TempDir()
	for _, folder := range []string{"examples", "docs"} {
		if err := os.CopyFS(filepath.Join(dir, folder), os.DirFS(filepath.Join(root, folder))); err != nil {
			t.Fatal(err)
		}
	}
	ran := 0
	eachBlock(t, "sh", func(t *testing.T, block string) {
		for line := range strings.Lines(strings.ReplaceAll(block, "\\\n", "")) {
			if line = strings.TrimSpace(line); !runsNetclaim.MatchString(line) {
				continue
			}
			shell := exec.CommandContext(t.Context(), "bash", "-o", "pipefail", "-c", standIns+strings.ReplaceAll(line, "go run ./cmd/netclaim", "netclaim"))
			shell.Dir, shell.Env = dir, append(os.Environ(), "GORACE=atexit_sleep_ms=0")
			if output, err := shell.CombinedOutput(); err != nil {
				t.Errorf("%s: %v\n%.2000s", line, err, output)
			}
			ran++
		}
	})
	if ran == 0 {
		t.Error("the docs show no command")
	}
}

// A VPC whose subnets share a table needs each route once, and only a look at it could tell.
func TestAClaimThatAdoptsIsPlannedWholeThoughNewTablesWouldPassTheLimit(t *testing.T) {
	var routes []string
	for i := range 60 {
		routes = append(routes, fmt.Sprintf("{name: r%[1]d, tiers: [a, b, c], destinationCidrBlock: 172.16.%[1]d.0/24, vpcPeeringConnectionId: pcx-0123456789abcdef0}", i))
	}
	claim := `
apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: net, namespace: team-a}
spec:
  region: eu-west-1
  cidrBlock: 10.0.0.0/16
  availabilityZoneCount: 3
  adopt: {vpcId: vpc-0123456789abcdef0}
  egress: {mode: None}
  tiers: [{name: a}, {name: b}, {name: c}]
  routes: [` + strings.Join(routes, ", ") + "]"
	if shown := netclaim(t, claim, "plan", "-"); !strings.Contains(shown, "172.16.59.0/24") {
		t.Errorf("the last route is missing from:\n%s", shown)
	}
}
